//! Each device is enough alone, and no press is lost.

use isocade_engine::glam::ivec2;

use crate::{GAME, at_the_exit, header, play};

/// Waits, bombs, walks the 24 steps to the exit and goes on to level 2.
fn clear_a_level(frame: &str, [wait, bomb, right, down, yes]: [&str; 5]) {
    let walk = format!("{right}\n").repeat(17) + &format!("{down}\n").repeat(7);
    GAME.play(&format!("{}\nsize {frame}", header("", "")))
        .script(&format!("{wait}\n{bomb}\nexpect state.bombs 0\n{walk}expect state.turns 26"))
        .script(&format!("{yes}\nexpect state.level 2\nexpect state.turns 26\nexpect state.bombs 1"));
}

#[test]
fn taps_swipes_keys_or_pad_alone_even_while_the_view_scrolls() {
    for frame in ["640x360", "480x360", "360x480", "360x780"] {
        clear_a_level(frame, ["tap @wait", "tap @bomb", "tap @right", "tap @down", "tap @next"]);
    }
    let (right, down) = ("drag 100 400 160 400 4", "drag 100 400 100 460 4");
    clear_a_level("360x780", ["tap @wait", "tap @bomb", right, down, "tap @next"]);
    clear_a_level("640x360", ["key Period", "key B", "key Right", "key S", "key Enter"]);
    clear_a_level("640x360", ["pad South", "pad West", "pad Right", "pad Down", "pad South"]);
}

#[test]
fn presses_on_one_tick_each_take_their_turn_on_it() {
    play("")
        .script("key D down\nkey D up\nkey Right down\nkey Right up\nkey A down\nkey A up\nwait 1")
        .script("expect state.turns 3\nexpect state.player [2, 1]");
}

#[test]
fn a_held_key_runs_but_stops_short_of_a_trap() {
    play("......T").script("key D down\nwait 200\nexpect state.player [6, 1]\nexpect sounds.bump 0");
}

#[test]
fn n_leaves_from_either_question() {
    for start in [at_the_exit("", 1), header("", ".E")] {
        GAME.play(&start).script("key D\nwait 20\nkey N\nwait 2\nexpect state.screen \"launcher\"");
    }
}

/// A tap on the cell that lies this far from the hero at the start, at 640x360.
fn tap(across: i32, down: i32) -> String {
    let hero = play("").middle_of("right").as_ivec2() - ivec2(28, 4);
    format!("tap {} {}", hero.x + 28 * across - 7 * down, hero.y + 4 * across + 21 * down)
}

#[test]
fn a_tap_on_a_distant_cell_walks_there_and_round_a_trap() {
    play("").script(&tap(6, 0)).script("wait 90\nexpect state.player [7, 1]\nexpect state.turns 6");
    let arrival = "wait 240\nexpect state.phase \"cleared\"\nexpect state.turns 24\nexpect sounds.trap 0";
    play("..T").script(&tap(17, 7)).script(arrival);
}

#[test]
fn a_walk_stops_for_an_enemy_and_for_any_other_input() {
    for seed in 0..8 {
        let mut play = GAME.play(&header(&format!("seed {seed}"), ".......E"));
        play.script(&tap(16, 0)).script("wait 150");
        let gap = play.figure("enemies/0/0") - play.figure("player/0");
        assert!((2.0..=3.0).contains(&gap), "seed {seed}: {}", play.state());
    }
    play("").script(&tap(9, 0)).script("wait 9\nkey Space\nwait 60\nexpect state.player [3, 1]");
}

#[test]
fn a_held_swipe_walks_until_it_lifts_or_meets_a_trap() {
    let hold = "touch 0 down 200 200\nwait 1\ntouch 0 move 240 200\nwait 36";
    play("").script(hold).script("touch 0 up 240 200\nwait 60\nexpect state.player [5, 1]");
    play("......T").script(hold).script("wait 90\nexpect state.player [6, 1]\nexpect sounds.bump 0");
    // The finger turns long before the corner.
    play("").script(hold).script("touch 0 move 240 240\nwait 200\nexpect state.phase \"cleared\"");
}

#[test]
fn a_russian_keyboard_bombs_and_waits_by_position() {
    GAME.play("seed 1\nrawkey B down\ntext \"и\"\nwait 2\nrawkey B up\nwait 5\nexpect state.bombs 0");
    play("").script("rawkey Period down\ntext \"ю\"\nwait 2\nrawkey Period up\nexpect state.turns 1");
}
