//! What a newcomer is told, and when.

use isocade_marbles::rules::mishap::is_tiring;
use isocade_marbles::rules::{Kind, Track};
use isocade_shell::testing::Play;

use crate::{GAME, assert_shows, piece, play_on, routed};

fn shows(play: &mut Play, words: &str) -> bool {
    play.report().text.iter().any(|line| line.contains(words))
}

#[test]
fn each_hint_goes_once_it_has_been_followed() {
    let steps = [
        ("Place the spawner", "tap 320 200"),
        ("on this arrow", "tap @piece-curve\ntap @next\nwait 30\ntap @next"),
        ("add a ramp", "tap @piece-ramp\ntap @next\nwait 30\ntap @next\nwait 30\ntap @next"),
        ("add a finish", "tap @piece-finish\ntap @next"),
        ("Let them roll", "tap @play\ntap @play"),
    ];
    let mut play = GAME.play("device touch");
    for (hint, answer) in steps {
        assert_shows(play.script("wait 40"), hint);
        assert!(!shows(play.script(answer), hint), "{hint:?} stays");
    }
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
    assert_shows(play.script("tap @play").bot_to_end().script("wait 60"), "Out of speed");
    assert_shows(play.script("wait 120"), "ran out of speed");
    assert_shows(play.script("tap @play\nwait 60"), "Out of speed");
    assert!(!shows(play.script("tap @clear"), "Out of speed"));
}

#[test]
fn a_gap_is_pointed_at() {
    let track = Track::new([piece(Kind::Spawner, 4, 4, 5, 0), piece(Kind::Finish, 2, 8, 0, 0)]).unwrap();
    let mut play = play_on(&track);
    assert_shows(play.script("tap @play").bot_to_end().script("wait 60"), "The track stops here");
}

#[test]
fn keys_and_pads_get_one_legend() {
    for device in ["keyboard", "pad"] {
        let text = GAME.play(&format!("size 480x360\ndevice {device}\nwait 20")).report().text;
        assert_eq!(text.iter().filter(|line| *line == "Piece").count(), 1, "{text:?}");
    }
}
