//! Old saves open, and bad ones are refused by name.

use isocade_shell::run::Runner;
use serde_json::{Value, json};

use crate::GAME;

const FIRST_RELEASE: &str = include_str!("../fixtures/save-v1.json");

#[test]
fn a_save_of_the_first_release_plays_on() {
    let mut play = GAME.play(&format!("state {FIRST_RELEASE}"));
    play.script("expect score 20\nexpect state.round 2\nexpect state.answers.country \"Bré\"");
    play.script("type sil\ntap @submit\nexpect score 30");
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let first: Value = serde_json::from_str(FIRST_RELEASE).unwrap();
    let cases = [
        ("/phase", json!({"writing": 1}), "the seat writing is 1"),
        ("/phase", json!({"marked": 2}), "the seat marked is 2"),
        ("/phase", json!({"marked": 0}), "a marked round has no marks"),
        ("/phase", json!("closed"), "closed before the last round"),
        ("/round/letter", json!("É"), "not a letter from A to Z"),
        ("/round/sheets", json!([]), "the number of sheets is 0"),
        ("/round/sheets/0/ticks_used", json!(7201), "ticks_used is 7201"),
        ("/round/sheets/0/answers/0", json!("a".repeat(61)), "over 60 characters"),
        ("/round/sheets/0/answers/0", json!("a\nb"), "cannot hold '\\n'"),
        ("/set_aside", first["rules"]["round"].clone(), "a round is set aside"),
        ("/past/0/sheets/1/marks", Value::Null, "a marked round has no marks"),
    ];
    for (path, value, cause) in cases {
        let mut save = first.clone();
        // The first release had no such field.
        save["rules"]["set_aside"] = Value::Null;
        *save["rules"].pointer_mut(path).unwrap() = value;
        let refusal = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(path).to_string();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}
