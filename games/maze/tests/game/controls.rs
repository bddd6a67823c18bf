//! Each device is enough alone, and no press is lost.

use crate::GAME;
use crate::position::{at_the_exit, header, play};

/// Waits, bombs, walks the 24 steps to the exit and goes on to level 2.
fn clear_a_level(frame: &str, [wait, bomb, right, down, yes]: [&str; 5]) {
    let walk = format!("{right}\n").repeat(17) + &format!("{down}\n").repeat(7);
    GAME.play(&format!("{}\nsize {frame}", header("", "")))
        .script(&format!("{wait}\n{bomb}\nexpect state.bombs 0\n{walk}expect state.turns 26"))
        .script(&format!("{yes}\nexpect state.level 2\nexpect state.turns 26\nexpect state.bombs 1"));
}

#[test]
fn taps_alone_even_while_the_view_scrolls() {
    for frame in ["640x360", "480x360", "360x480", "360x780"] {
        clear_a_level(frame, ["tap @wait", "tap @bomb", "tap @right", "tap @down", "tap @next"]);
    }
}

#[test]
fn swipes_alone() {
    let (right, down) = ("drag 100 400 160 400 4", "drag 100 400 100 460 4");
    clear_a_level("360x780", ["tap @wait", "tap @bomb", right, down, "tap @next"]);
}

#[test]
fn keys_alone() {
    clear_a_level("640x360", ["key Period", "key B", "key Right", "key S", "key Enter"]);
}

#[test]
fn pad_alone() {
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

#[test]
fn the_bot_wins_through_real_inputs() {
    GAME.play("seed 2").bot_to_end().script("expect status \"won\"\nexpect state.retries 0");
}

/// The frame pixel in the middle of the cell that lies `cells` from the hero at the start, at 640x360.
fn ahead(cells: [i32; 2]) -> String {
    let report = play("").report();
    let right = report.targets.iter().find(|target| target.id == *"right").unwrap().rect.center();
    let [across, down] = [cells[0] - 1, cells[1]];
    format!("{} {}", right.x + 28 * across - 7 * down, right.y + 4 * across + 21 * down)
}

#[test]
fn a_tap_on_a_distant_cell_walks_there_and_round_a_trap() {
    play("")
        .script(&format!("tap {}\nwait 90\nexpect state.player [7, 1]\nexpect state.turns 6", ahead([6, 0])));
    play("..T")
        .script(&format!("tap {}\nwait 240\nexpect state.phase \"cleared\"", ahead([17, 7])))
        .script("expect state.turns 24\nexpect sounds.trap 0");
}

#[test]
fn a_walk_stops_for_an_enemy_and_for_any_other_input() {
    for seed in 0..8 {
        let mut play = GAME.play(&header(&format!("seed {seed}"), ".......E"));
        let state = play.script(&format!("tap {}\nwait 150", ahead([16, 0]))).state();
        let gap = state["enemies"][0][0].as_i64().unwrap() - state["player"][0].as_i64().unwrap();
        assert!((2..=3).contains(&gap), "seed {seed}: {state}");
    }
    play("")
        .script(&format!("tap {}\nwait 9\nkey Space\nwait 60\nexpect state.player [3, 1]", ahead([9, 0])));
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
