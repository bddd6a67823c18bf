//! Saves: old ones open, bad ones are refused, and a search carries on as if it had never stopped.

use isocade_shell::run::Runner;
use isocade_shell::testing::Play;
use serde_json::Value;

use crate::{GAME, position};

#[test]
fn the_first_format_still_opens() {
    let rules: Value = serde_json::from_str(include_str!("../fixtures/rules-1.json")).unwrap();
    let mut play = GAME.play_from(rules, "");
    play.script("expect state.fen \"x4o/1x4/1x4/2x3/6/5x o 0 2\"\nwait 60\nexpect state.turn \"red\"");
}

#[test]
fn a_refusal_names_the_cause() {
    let refusal = |start: &str, moves: &[&str]| {
        let (mut launch, _) = GAME.launch("");
        let mut save: Value = serde_json::from_str(&GAME.play("").save()).unwrap();
        save["rules"] = position(start, moves);
        launch.header.state = Some(save);
        Runner::new(launch).err().unwrap().to_string()
    };
    assert!(refusal("x4o/6/6/6/6/o4x x 0 1", &["a6d6"]).contains("d6 is out of reach"));
    assert!(refusal("x4o/6 x", &[]).contains("bad start position"));
}

/// Saves at several ticks after `script`, and checks that `key` of the state changes on the same tick.
fn assert_same_moment(script: &str, key: &str, save_ticks: &[u32]) {
    let finish = |play: &mut Play| {
        let before = play.state()[key].clone();
        assert!((0..120).any(|_| play.script("wait 1").state()[key] != before), "{key} never changed");
        let report = play.report();
        (report.tick, report.state, report.frame_hash)
    };
    let mut unbroken = GAME.play(script);
    let saves: Vec<_> =
        save_ticks.iter().map(|ticks| unbroken.script(&format!("wait {ticks}")).save()).collect();
    let expected = finish(&mut unbroken);
    for save in saves {
        assert_eq!(finish(&mut GAME.play(&format!("state {save}"))), expected);
    }
}

#[test]
fn the_computer_moves_on_the_same_tick_after_a_load() {
    assert_same_moment("set level=master\ntap @a8\ntap @b7", "last_move", &[0, 27, 24]);
    assert_same_moment("set level=hard\ntap @a8\ntap @b7", "last_move", &[1, 40]);
}

#[test]
fn a_hint_appears_on_the_same_tick_after_a_load() {
    assert_same_moment("key H", "hint", &[0, 13, 13]);
}
