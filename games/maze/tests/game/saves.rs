//! Old saves open, and bad ones are refused by name.

use isocade_shell::run::Runner;
use serde_json::{Value, json};

use crate::GAME;

const FIRST_RELEASE: &str = include_str!("../fixtures/save-v1.json");

#[test]
fn a_save_of_the_first_release_plays_on() {
    let mut play = GAME.play(&format!("state {FIRST_RELEASE}"));
    play.script("expect state.turns 15\nexpect state.player [7, 6]\nexpect state.par 68");
    assert_eq!(play.bot(700).state()["level"], 2);
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let cases = [
        ("/level", json!(4), "level is 4"),
        ("/level_turns", json!(16), "level_turns is 16"),
        ("/plan", json!([]), "the height is 0"),
        ("/plan/3", json!("###"), "rows differ in length"),
        ("/plan/1", json!("#..?##...#*#.....#.#"), "'?' is not a tile"),
        ("/plan/1", json!("....##...#*#.....#.#"), "the border is open at [0, 1]"),
        ("/plan/1", json!("#.T.##...#*#.....#.#"), "no way without a trap"),
        ("/plan/1", json!("#..>##...#*#.....#.#"), "the one exit must be at [18, 8]"),
        ("/attempt/hero", json!([i32::MAX, 1]), "is not on the floor"),
        ("/attempt/enemies/0/id", json!(9), "enemy 9 is repeated or not in the plan"),
        ("/attempt/stars/0", json!([1, 1]), "the star at [1, 1]"),
        ("/attempt/bombs", json!(2), "bombs is 2"),
        ("/attempt/phase", json!("won"), "phase does not match"),
    ];
    for (path, value, cause) in cases {
        let mut save: Value = serde_json::from_str(FIRST_RELEASE).unwrap();
        *save["rules"].pointer_mut(path).unwrap() = value;
        let refusal = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(path).to_string();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}
