//! Each rule, on a board made for it.

use isocade_shell::testing::checks::assert_tidy;
use serde_json::{Value, json};

use crate::{GAME, at_the_exit, header, play};

#[test]
fn a_game_starts_as_specified() {
    let state = GAME.play("expect state.level 1\nexpect state.bombs 1\nexpect state.extra_turns 0").state();
    let board: Vec<String> = serde_json::from_value(state["board"].clone()).unwrap();
    assert!(board.len() == 10 && board.iter().all(|row| row.len() == 20));
    assert_eq!((&board[1][1..2], &board[8][18..19], board.concat().matches('E').count()), ("@", ">", 2));
}

#[test]
fn actions_take_a_turn_and_walls_and_wrong_keys_take_none() {
    play("")
        .script("key W\nkey Left\nkey X\nexpect state.turns 0\nexpect sounds.bump 2")
        .script("key D\nkey Period\nkey Space\nkey B\nexpect state.turns 4\nexpect state.player [2, 1]")
        .script("key B\nexpect state.turns 4\nexpect sounds.step 1");
}

#[test]
fn every_enemy_steps_one_cell_after_each_action() {
    let cells = |state: Value| serde_json::from_value::<Vec<[i32; 2]>>(state["enemies"].clone()).unwrap();
    let mut play = GAME.play("seed 3");
    for _ in 0..6 {
        let before = cells(play.state());
        for (from, to) in before.iter().zip(cells(play.script("key Space").state())) {
            assert_eq!((from[0] - to[0]).abs() + (from[1] - to[1]).abs(), 1);
        }
    }
}

#[test]
fn meeting_an_enemy_loses_whoever_steps_and_nobody_swaps_places() {
    let steps = "key D\nexpect status \"lost\"\nexpect sounds.caught 1\nwait 12";
    play(".E").script(steps).assert_says("Game Over! Retry? (y/n)");
    play(".E#").script("key Space\nexpect status \"lost\"\nexpect state.enemies [[1, 1]]");
}

#[test]
fn a_star_gives_one_action_without_reply() {
    let mut play = play(".*........E");
    let before = play.script("key D\nexpect state.extra_turns 1\nexpect sounds.pickup 1").state();
    let after = play.script("key A\nexpect state.extra_turns 0\nexpect state.turns 2").state();
    assert_eq!(before["enemies"], after["enemies"]);
    assert_ne!(play.script("key D\nexpect state.extra_turns 0").state()["enemies"], after["enemies"]);
}

#[test]
fn a_trap_holds_for_two_turns() {
    play(".T")
        .script("key D\nexpect sounds.trap 1\nkey D\nkey D\nexpect state.player [2, 1]\nexpect state.turns 3")
        .script("key D\nexpect state.player [3, 1]");
    play(".T").script("key D").assert_says("Held: 2");
}

#[test]
fn a_bomb_destroys_only_adjacent_enemies() {
    let mut play = play(".EE");
    play.script("key B\nexpect state.bombs 0\nexpect sounds.bomb 1\nexpect status \"playing\"");
    assert_eq!(play.state()["enemies"].as_array().unwrap().len(), 1);
}

#[test]
fn the_exit_scores_what_is_left_of_the_par_and_leads_to_the_next_level() {
    let mut play = GAME.play(&at_the_exit("", 1));
    play.script("expect state.par 48\nkey D\nexpect score 17\nexpect sounds.exit 1\nwait 20");
    play.assert_says("Level Complete! Next? (y/n)");
    play.script("key A\nkey Y\nexpect state.level 2\nexpect state.turns 101\nexpect state.player [1, 1]");
    assert_eq!(play.state()["enemies"].as_array().unwrap().len(), 3);
}

#[test]
fn the_third_exit_wins_unless_the_game_is_endless() {
    let mut play = GAME.play(&at_the_exit("", 3));
    play.script("key D\nexpect status \"won\"\nwait 20").assert_says("You won in 101 turns!");
    play.script("key Y\nwait 200\nexpect status \"won\"").assert_says("You won in 101 turns!");

    let mut play = GAME.play(&at_the_exit("set mode=endless", 3));
    play.script("key D\nkey Y\nexpect state.level 4\nexpect status \"playing\"");
    assert_eq!(play.state()["board"][0], json!("#".repeat(26)));
}

#[test]
fn only_endless_enemies_hunt() {
    let captures = |mode: &str| {
        let start = |seed| GAME.play(&header(&format!("seed {seed}\nset mode={mode}"), ".....E"));
        (0..20).filter(|&seed| start(seed).script(&"key Space\n".repeat(7)).status() == "lost").count()
    };
    assert!(captures("classic") <= 6 && captures("endless") >= 12);
}

#[test]
fn a_retry_puts_the_level_back_and_keeps_the_turns() {
    let ways = [
        ("en", "key Y"),
        ("fr", "key O"),
        ("en", "wait 120\nkey Y"),
        ("fr", "wait 120\nkey O"),
        ("fr", "wait 120\nkey Y"),
        ("en", "wait 120\ntap @retry"),
        ("en", "wait 120\npad South"),
    ];
    for (lang, yes) in ways {
        let mut play = GAME.play(&format!("{}\nlang {lang}", header("", ".E")));
        let board = play.state()["board"].clone();
        play.script(&format!("key D\n{yes}\nexpect status \"playing\"\nexpect state.turns 1"));
        assert_eq!(play.state()["board"], board, "{yes}");
    }
}

#[test]
fn prompts_and_large_boards_are_tidy() {
    let large = |view| at_the_exit(&format!("set mode=endless\nset view={view}"), 9);
    for (start, wait) in [(large("dungeon"), 30), (large("ascii"), 30), (header("", ".E"), 200)] {
        for (size, lang) in
            ["480x360", "360x480", "360x780"].into_iter().flat_map(|it| [(it, "en"), (it, "fr")])
        {
            let mut play = GAME.play(&format!("{start}\nlang {lang}\nsize {size}"));
            for steps in [&format!("key D\nwait {wait}"), "key Y\nwait 30"] {
                assert_tidy(&mut play.script(steps).runner.app, &format!("{size}, {lang}, {steps}"));
            }
        }
    }
}
