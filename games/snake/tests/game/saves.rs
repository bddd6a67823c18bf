//! Old saves open, and bad ones are refused by name.

use isocade_shell::run::Runner;
use serde_json::{Value, json};

use crate::GAME;

const FIRST_RELEASE: &str = include_str!("../fixtures/save-v1.json");

#[test]
fn a_save_of_the_first_release_plays_on() {
    let mut play = GAME.play(&format!("state {FIRST_RELEASE}"));
    play.script("expect score 90\nexpect state.head [10, 14]\nexpect state.food [6, 10]");
    assert!(play.bot(300).score() > 90);
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let cases = [
        ("/snakes", json!([]), "the number of snakes is 0"),
        ("/progress", json!(60), "progress is 60"),
        ("/food", json!([20, 0]), "cell [20, 0] is outside the field"),
        ("/food", json!([10, 14]), "cell [10, 14] is taken twice"),
        ("/food", Value::Null, "food is missing"),
        ("/snakes/0/body", json!([[1, 1]]), "the length is 1"),
        ("/snakes/0/body/0", json!([0, 0]), "the body breaks between [0, 0]"),
        ("/snakes/0/vacated", json!([i32::MAX, i32::MIN]), "the body breaks"),
        ("/snakes/0/heading", json!("up"), "heading points into the neck"),
        ("/snakes/0/turns", json!(["up"]), "not a quarter turn"),
        ("/snakes/0/streak", json!(500), "streak is 500"),
    ];
    for (path, value, cause) in cases {
        let mut save: Value = serde_json::from_str(FIRST_RELEASE).unwrap();
        *save["rules"].pointer_mut(path).unwrap() = value;
        let refusal = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(path).to_string();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}

#[test]
fn a_crash_reaches_its_result_from_the_rules_alone() {
    let mut play = GAME.play("wait 155\nexpect status \"lost\"").reopened();
    assert!(play.script("wait 120").has_target("quit"));
}
