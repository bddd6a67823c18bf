//! Play through each device, as a new user would.

use isocade_engine::prelude::*;
use isocade_marbles::rules::{Kind, Track};
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;

use crate::{GAME, paste, piece, play_on, routed, track_of};

const BY_TOUCH: &str = include_str!("scripts/first-track-by-touch.txt");
const BY_PAD: &str = include_str!("scripts/first-track-by-pad.txt");
const BY_KEYS: &str =
    "key Enter\nkey 4\nkey Enter\nkey 3\nkey T\nkey Enter\nkey 6\nkey Enter\nkey P\nwait 400";

fn inputs(script: &str) -> Vec<&str> {
    let steps = script.lines().filter_map(|line| line.split_whitespace().next());
    steps.filter(|step| !["#", "game", "wait", "expect"].contains(step)).collect()
}

#[test]
fn a_first_track_takes_one_device_alone_and_at_most_fifteen_taps() {
    assert!(inputs(BY_TOUCH).len() <= 15);
    for (script, device) in [(BY_TOUCH, "tap"), (BY_PAD, "pad"), (BY_KEYS, "key")] {
        assert!(inputs(script).iter().all(|&step| step == device), "{device}");
        let play = GAME.play(script);
        let track = track_of(&play);
        assert!(track.count(Kind::Ramp) > 0 && track.count(Kind::Curve) > 0, "{device}");
        assert_eq!((play.status(), play.figure("finished")), ("won", 4.0), "{device}");
    }
}

#[test]
fn a_direction_steps_on_from_a_piece_that_is_tapped_on_the_same_tick() {
    let cursor = |steps: &str| {
        GAME.play(&format!("touch 0 down 320 200\nwait 2\ntouch 0 up 320 200\n{steps}")).state()["cursor"]
            .take()
    };
    assert_eq!(cursor("key Right"), cursor("wait 1\nkey Right"));
}

#[test]
fn a_direction_does_not_pan_as_a_race_is_left() {
    let frame =
        |steps: &str| GAME.play(&format!("set track=1\npad North\nwait 60\n{steps}")).report().frame_hash;
    assert_eq!(frame("pad Left down\npad North"), frame("pad North"));
}

#[test]
fn a_new_spawner_is_high_enough_for_a_ramp_and_then_a_funnel() {
    let mut play = GAME.play("tap 320 200");
    for kind in ["ramp", "funnel", "finish"] {
        play.script(&format!("tap @piece-{kind}\nwait 40\ntap @next"));
    }
    play.script("expect state.pieces 4\ntap @play").bot_to_end().script("expect state.finished 4");
}

#[test]
fn digits_choose_pieces_by_their_key_s_position() {
    GAME.play("rawkey 4 down\ntext \"'\"\nwait 1\nrawkey 4 up\nexpect state.tool \"ramp\"");
}

#[test]
fn the_mouse_places_zooms_and_pans() {
    let click = "mouse left down\nwait 1\nmouse left up\nwait 1";
    let mut play = GAME.play(&format!("mouse move 320 180\n{click}\nwheel 2\nwait 1\nexpect state.pieces 1"));
    assert!(play.figure("zoom") > 1.2);
    let before = play.script("wait 60").middle_of("last");
    play.script("mouse right down\nmouse move 360 200\nwait 1\nmouse right up\nwait 1");
    assert_eq!(play.script("expect state.pieces 1").middle_of("last") - before, vec2(40.0, 20.0));
}

#[test]
fn one_finger_places_on_release_and_two_never_do() {
    let mut play = GAME.play("wait 400\ntouch 0 down 320 180\nwait 2\nexpect state.pieces 0");
    let ghost = play.report().frame_hash;
    play.script("touch 1 down 360 180\nwait 1");
    assert_ne!(play.report().frame_hash, ghost);
    play.script("touch 1 move 400 180\nwait 1\ntouch 1 up 400 180\nwait 1\ntouch 0 up 320 180\nwait 1");
    play.script("expect state.pieces 0\nexpect state.zoom 2\ndrag 300 150 340 200 5\nexpect state.pieces 1");
    play.script("expect sounds.place 1\nexpect haptics.short 1");
}

#[test]
fn a_drag_released_off_the_frame_places_nothing() {
    // Close enough for the map to go on past three edges.
    let mut play = play_on(&Track::new([piece(Kind::Straight, 12, 12, 0, 0)]).unwrap());
    for (x, y) in [(-6, 200), (646, 270), (320, -6)] {
        play.script(&format!("touch 0 down 200 200\nwait 2\ntouch 0 move {x} {y}\nwait 2"));
        play.script(&format!("touch 0 up {x} {y}\nwait 2\nexpect state.pieces 1"));
    }
    play.script("drag 200 200 6 200 4\nexpect state.pieces 2");
}

#[test]
fn sixteen_marbles_finish_from_one_spawner_and_are_ranked_in_full_before_the_result() {
    let track = paste(&routed("S v - v r v F"));
    let mut play = GAME.play(&format!("set marbles=16\nsize 480x360\nlang fr\n{track}\ntap @play"));
    play.bot_to_end().script("expect state.finished 16\nwait 120");
    assert_tidy(&mut play.runner.app, "the board");
    let text = play.report().text;
    assert_eq!(text.iter().filter(|line| line.ends_with("\u{a0}s")).count(), 16, "{text:?}");
    assert!(text.contains(&"16".to_owned()) && text.contains(&"Rose\u{a0}II".to_owned()));
    play.script("pad South\nwait 60").assert_shows("4. ");
}

#[test]
fn a_narrow_race_names_only_its_leaders_and_zooms_without_buttons() {
    let names = |play: &mut Play| {
        let is_name = |line: &&String| line.starts_with(char::is_alphabetic) && *line != "Build";
        play.report().text.iter().filter(is_name).count()
    };
    let mut play = GAME.play("set track=1\nset marbles=8\ndevice touch\ntap @play\nwait 30");
    assert_eq!(names(&mut play), 8);
    assert_eq!(names(play.script("size 480x360\nwait 1")), 4);
    assert!(!play.has_target("zoom-in"));
    play.script("pad R\nexpect state.zoom 2.5\nkey O\nexpect state.zoom 2.125");
}

#[test]
fn a_slot_can_be_tapped_where_it_floats_or_on_the_sand_below() {
    let floating = GAME.play("tap 320 200\ntap @next");
    let below = GAME.play("tap 320 200\ntap 352 216");
    let expected = Track::new([piece(Kind::Spawner, 4, 4, 6, 0), piece(Kind::Straight, 5, 4, 6, 0)]).unwrap();
    assert_eq!([track_of(&floating), track_of(&below)], [expected.clone(), expected]);
}

#[test]
fn the_menu_rotates_raises_lowers_builds_above_and_deletes() {
    let mut play = GAME
        .play("tap @piece-straight\ntap 320 200\ntap @last\ntap @rotate\ntap @raise\ntap @raise\ntap @lower");
    let moved = piece(Kind::Straight, 4, 4, 1, 1);
    assert_eq!(track_of(&play).pieces(), [moved]);
    play.script("tap @above\ntap @piece-channel\ntap @last");
    assert_eq!(track_of(&play).pieces(), [moved, piece(Kind::Channel, 4, 4, 3, 0)]);
    play.script("tap @last\ntap @lower").assert_shows("overlap");
    assert_eq!(track_of(play.script("tap @delete")).pieces(), [moved]);
}

#[test]
fn the_pad_sets_height_turn_and_zoom_and_undoes() {
    let shifted = "pad East down\npad Up\npad Up\npad Right\npad East up\nwait 1";
    let mut play =
        GAME.play(&format!("pad R\n{shifted}\npad Right\npad West\npad South\nexpect state.zoom 1.375"));
    assert_eq!(track_of(&play).pieces(), [piece(Kind::Straight, 4, 3, 2, 1)]);
    play.script("pad East\nexpect state.pieces 0\npad Select\npad South\npad South\nwait 1");
    assert!(track_of(&play).count(Kind::Finish) > 0, "Select reaches the showpieces");
}

#[test]
fn the_bar_scrolls_in_a_narrow_frame_without_placing() {
    GAME.play("size 480x360\ndrag 400 330 100 330 8\ntap @piece-pegs\nexpect state.tool \"pegs\"\nexpect state.pieces 0");
}

#[test]
fn a_race_says_what_is_missing() {
    let mut play = GAME.play("tap @play\nexpect state.mode \"build\"");
    play.assert_shows("a spawner and a finish");
    play.script("tap 320 200\ntap @play").assert_shows("needs a finish");
}

#[test]
fn a_race_with_no_finisher_points_at_the_gap_and_is_lost_and_the_track_is_kept() {
    let track = Track::new([piece(Kind::Spawner, 4, 4, 5, 0), piece(Kind::Finish, 2, 8, 0, 0)]).unwrap();
    let mut play = play_on(&track);
    play.script("tap @play").bot_to_end().script("wait 60").assert_shows("The track stops here");
    play.script("wait 600\nexpect status \"lost\"\nexpect score 0\nexpect sounds.fanfare 0");
    play.script("tap @play\nexpect status \"playing\"\nexpect state.mode \"build\"");
    assert_eq!(track_of(&play), track);
}

#[test]
fn play_resets_a_race_and_restart_runs_another() {
    let mut play = play_on(&routed("S v p v r F"));
    play.script("tap @play\nwait 100\nexpect state.mode \"race\"\ntap @play\nexpect state.mode \"build\"");
    play.script("tap @play\nwait 900\nexpect status \"won\"\nexpect sounds.fanfare 1");
    play.assert_shows("4. ");
    assert!(play.report().sounds.contains_key("clack") && play.report().sounds.contains_key("roll"));
    play.script("tap @restart\nexpect state.mode \"race\"\nexpect state.finished 0\nexpect state.pieces 6");
}

#[test]
fn hard_collisions_vibrate() {
    let report = GAME.play("set track=5\nset marbles=8\ntap @play\nwait 400").report();
    assert!(report.haptics.contains_key("short"));
}

#[test]
fn the_view_follows_the_leader_until_it_is_dragged() {
    let mut play = GAME.play("set track=1\ntap @play\nwait 200\nexpect state.following true");
    play.script("drag 300 200 360 220 5\nexpect state.following false");
    play.script("tap @follow\nexpect state.following true\ntap @turn-view\nexpect state.view 1");
}

#[test]
fn the_bot_builds_a_track_by_taps_and_races_it() {
    for (seed, size) in (0..).zip(["640x360", "480x360", "360x780"]) {
        let mut play = GAME.play(&format!("seed {seed}\nsize {size}"));
        assert_eq!(play.bot(3000).status(), "won", "at {size}");
        assert!(track_of(&play).pieces().len() >= 12 && play.score() > 300);
    }
}
