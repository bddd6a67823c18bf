//! What a newcomer is told, and when.

use isocade_marbles::rules::mishap::is_tiring;

use crate::{GAME, OWN_TRACK, play_on, routed};

#[test]
fn each_tip_goes_once_it_has_been_followed() {
    let steps = [
        ("Place the spawner", "tap 320 200"),
        ("on this arrow", "tap @piece-curve\ntap @next\nwait 30\ntap @next"),
        ("add a ramp", "tap @piece-ramp\ntap @next\nwait 30\ntap @next\nwait 30\ntap @next"),
        ("add a finish", "tap @piece-finish\ntap @next"),
        ("Let them roll", "tap @play\ntap @play"),
    ];
    let mut play = GAME.play("device touch");
    for (tip, answer) in steps {
        play.script("wait 40").assert_shows(tip);
        assert!(!play.script(answer).shows(tip), "{tip:?} stays");
    }
}

#[test]
fn a_tip_for_newcomers_stays_away_in_later_plays_and_a_warning_does_not() {
    let mut play =
        GAME.play(&format!("device touch\n{OWN_TRACK}\ntap @play\ntap @play\ntap @clear\nwait 40"));
    play.assert_shows("Place the spawner").script("tap @pause\ntap @restart\ntap @confirm\nwait 40");
    assert!(!play.shows("Place the spawner"));
    assert!(!play.script("tap 320 200\nwait 40").shows("on this arrow"));
    play.script("tap @piece-curve\ntap @next\nwait 30\ntap @next\nwait 40").assert_shows("add a ramp");
    play.script("tap @piece-finish\ntap @next\nwait 40\nexpect state.pieces 4");
    assert!(!play.shows("Let them roll"));
}

#[test]
fn two_level_curves_tire_a_marble_and_a_ramp_revives_it() {
    for (signs, expected) in [("S r", false), ("S - - -", false), ("S r l", true), ("S r l v", false)] {
        let track = routed(signs);
        assert_eq!(is_tiring(&track, track.open_ends()[0]), expected, "{signs}");
    }
}

#[test]
fn a_stall_is_explained_and_marked_until_the_track_changes() {
    let mut play = play_on(&routed("S r l ^ ^ F"));
    play.script("tap @play").bot_to_end().script("wait 60").assert_shows("Out of speed");
    play.script("wait 120").assert_shows("ran out of speed");
    play.script("tap @play\nwait 60").assert_shows("Out of speed");
    assert!(!play.script("tap @clear").shows("Out of speed"));
}

#[test]
fn keys_and_pads_get_one_legend() {
    for device in ["keyboard", "pad"] {
        let text = GAME.play(&format!("size 480x360\ndevice {device}\nwait 20")).report().text;
        assert_eq!(text.iter().filter(|line| *line == "Piece").count(), 1, "{text:?}");
    }
}
