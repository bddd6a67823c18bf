//! Picking, input during animations, and whole games on each device.

use isocade_blobs::rules::search::Level;
use isocade_blobs::rules::{Board, Cell, Side};
use isocade_engine::prelude::*;
use isocade_shell::testing::Play;
use serde_json::Value;

use crate::{GAME, arena, play_from};

const FRAMES: [&str; 4] = ["size 640x360", "size 480x360", "size 360x780", "size 360x480"];

fn tap_at(play: &mut Play, point: Vec2) -> Value {
    play.script(&format!("tap {} {}", point.x, point.y)).state()
}

fn board(play: &Play) -> Board {
    play.state()["fen"].as_str().unwrap().parse().unwrap()
}

#[test]
fn a_tap_on_a_target_picks_that_cell_whatever_stands_in_front() {
    let crowds = [
        "xxxxxxxx/x1xxx1xx/xxxxxxxx/xxxxoxxx/xxxxxxxx/x1xxx1xx/xxxxxxxx/xxxxxxxx x 0 1",
        "xxxxxx/x1xx1x/xxoxxx/xxxxxx/x1xx1x/xxxxxx x 0 1",
    ];
    for (frame, fen) in FRAMES.into_iter().flat_map(|frame| crowds.map(|fen| (frame, fen))) {
        let mut play = play_from(fen, frame);
        // Each tap finds the last blob still selected, and so legal cells nearby.
        for cell in board(&play).blobs(Side::Red).iter() {
            play.script(&format!("tap @{cell}\nexpect state.selected \"{cell}\""));
        }
        play.script("tap @a4\ntap @a1\nkey Backspace");
        let to = board(&play).empty().first().unwrap();
        play.script(&format!("tap @a1\ntap @{to}\nexpect state.last_move \"a1{to}\""));
    }
}

#[test]
fn a_body_selects_its_blob_unless_it_covers_a_legal_cell() {
    let mut play = play_from("7o/8/8/8/3x4/4x3/8/8 x 0 1", "");
    let head = play.middle_of("d4").lerp(play.middle_of("e5"), 0.6);
    assert_eq!(tap_at(&mut play, head)["selected"], "d4");
    play.script("tap @e3");
    assert_eq!(tap_at(&mut play, head)["last_move"], "e3e5");
}

#[test]
fn a_near_miss_takes_the_nearest_legal_cell() {
    for frame in FRAMES {
        let mut play = GAME.play(&format!("{frame}\ntap @a8"));
        let miss = play.middle_of("c7").lerp(play.middle_of("d7"), 0.65);
        assert_eq!(tap_at(&mut play, miss)["last_move"], "a8c7", "{frame}");
    }
}

#[test]
fn a_useless_cell_is_refused_and_changes_nothing() {
    let mut play = GAME.play("set holes=notches");
    let start = board(&play);
    play.script("tap @a1\ntap @b7\ntap @a8\ntap @d7\ntap @a8\ntap @d8\nexpect sounds.deny 4");
    play.script(
        "tap @a8\ntap @a8\nexpect state.selected null\ntap @a8\ntap 320 5\nexpect state.selected null",
    );
    assert_eq!(board(&play), start);
}

#[test]
fn a_blob_can_be_dragged_or_clicked_to_its_cell() {
    let mut play = GAME.play("set players=2");
    let [a8, c7, a1, b2] = ["a8", "c7", "a1", "b2"].map(|cell| play.middle_of(cell));
    play.script(&format!("drag {} {} {} {} 8\nexpect state.last_move \"a8c7\"", a8.x, a8.y, c7.x, c7.y));
    for at in [a1, b2] {
        play.script(&format!("mouse move {} {}\nmouse left down\nwait 1\nmouse left up\nwait 1", at.x, at.y));
    }
    assert_eq!(play.state()["last_move"], "a1b2");
}

#[test]
fn a_move_entered_at_any_moment_after_the_last_is_played() {
    for wait in (0..80).step_by(3) {
        let mut play = GAME.play(&format!("tap @a8\ntap @b7\nwait {wait}\ntap @b7\ntap @c7\nwait 200"));
        assert_eq!(play.state()["red"], 4, "after {wait} ticks");
        play.script("expect sounds.deny 0");
    }
}

#[test]
fn a_queued_move_that_has_become_illegal_is_refused() {
    // Blue's best reply takes a1 and b1.
    let mut play = play_from("5x/6/6/6/3o2/x5 x 0 1", "set level=hard");
    play.script("tap @a1\ntap @b1\ntap @b1\ntap @b3\nexpect state.queued \"b1b3\"\nwait 120");
    play.script("expect state.queued null\nexpect sounds.deny 1\nexpect state.turn \"red\"");
}

#[test]
fn a_press_hurries_a_queued_move_and_can_pick_the_blob_that_it_makes() {
    let mut play = GAME.play("tap @a8\ntap @b7\ntap @b7\ntap @c7");
    assert!((0..60).any(|_| play.script("wait 1").state()["turn"] == "red"));
    play.script("expect state.queued \"b7c7\"\ntap @c7");
    play.script("expect state.last_move \"b7c7\"\nexpect state.selected \"c7\"");
}

#[test]
fn the_cursor_follows_the_lines_of_the_board() {
    let mut play = GAME.play("");
    let walk = [
        ("Left", "a8"),
        ("Up", "b8"),
        ("Up", "c8"),
        ("Right", "c7"),
        ("Right", "c6"),
        ("Down", "b6"),
        ("Left", "b7"),
    ];
    for (way, cell) in walk {
        play.script(&format!("pad {way}\nexpect state.cursor \"{cell}\""));
    }
    play.script("stick 0.8 -0.5\nwait 2\nstick 0 0\nwait 1\nexpect state.cursor \"c7\"");
    play.script("pad R\nexpect state.cursor \"h1\"\npad L\nexpect state.cursor \"a8\"");
    play.script("pad South\npad R\npad East\nexpect state.selected null\nexpect state.cursor \"a8\"");
}

/// Plays a whole game as the `hard` level would, choosing each cell with `choose`.
fn win_with(choose: impl Fn(&mut Play, Cell)) {
    let mut play = GAME.play("set size=6\nset level=easy");
    while play.status() == "playing" {
        if board(&play).turn == Side::Red {
            let ply = arena::engine(Level::Hard.limits())(&board(&play), 0);
            let (from, to) = ply.ends().unwrap();
            choose(&mut play, from);
            choose(&mut play, to);
            assert_eq!(play.state()["last_move"], ply.to_string());
        }
        play.script("wait 50");
    }
    assert_eq!(play.status(), "won");
}

fn steer(play: &mut Play, cell: Cell, device: &str, confirm: &str) {
    for _ in 0..20 {
        let cursor: Cell = play.state()["cursor"].as_str().unwrap().parse().unwrap();
        if cursor == cell {
            play.script(&format!("{device} {confirm}"));
            return;
        }
        let place = |cell: Cell| -vec2(f32::from(cell.rank()), f32::from(cell.file()));
        let gap = place(cell) - place(cursor);
        play.script(&format!("{device} {:?}", Direction::nearest(gap)));
    }
    panic!("the cursor never reached {cell}");
}

#[test]
fn each_device_alone_wins_a_game() {
    win_with(|play, cell| _ = play.script(&format!("tap @{cell}")));
    win_with(|play, cell| steer(play, cell, "key", "Enter"));
    win_with(|play, cell| steer(play, cell, "pad", "South"));
}

#[test]
fn a_key_that_moves_the_cursor_undoes_nothing_on_a_bepo_keyboard() {
    let mut play = GAME.play("set players=2\ntap @h1\ntap @g2\nwait 60\nexpect state.red 3");
    let before = play.state()["cursor"].clone();
    play.script("rawkey S down\ntext \"u\"\nwait 2\nrawkey S up\nwait 30\nexpect state.red 3");
    assert_ne!(play.state()["cursor"], before);
}

#[test]
fn between_two_people_a_pad_plays_only_its_own_side() {
    let mut play = GAME.play("set players=2");
    let mut moves = |(pad, way): (&str, &str)| {
        let before = play.state()["fen"].take();
        play.script(&format!("{pad} L\n{pad} South\n{pad} {way}\n{pad} South\nwait 40"));
        play.state()["fen"] != before
    };
    let presses = [("pad2", "Left"), ("pad", "Left"), ("pad", "Left"), ("pad2", "Left")];
    assert_eq!(presses.map(&mut moves), [false, true, false, true]);
}
