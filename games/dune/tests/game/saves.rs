//! Old saves open, and bad ones are refused by name.

use isocade_shell::run::Runner;
use isocade_shell::testing::Play;
use serde_json::{Value, json};

use crate::GAME;

const FIRST_RELEASE: &str = include_str!("../fixtures/save-v1.json");

/// Plays `script` from `scene`, with the starting figures.
pub fn at(scene: &str, script: &str) -> Play {
    moved(GAME.play(""), scene, script)
}

/// The same after a first choice, so that the page no longer lists the starting figures.
pub fn midway(scene: &str, script: &str) -> Play {
    moved(GAME.play(if scene == "arrival" { "" } else { "key B" }), scene, script)
}

fn moved(play: Play, scene: &str, script: &str) -> Play {
    let mut position = play.position();
    position["scene"] = json!(scene);
    GAME.play_from(position, script)
}

#[test]
fn a_save_of_the_first_release_plays_on() {
    let mut play = GAME.play(&format!("state {FIRST_RELEASE}\nexpect state.scene \"briefing\""));
    play.script("expect state.resources.credits 20\nexpect state.deeds.0 \"stillsuit\"");
    assert_ne!(play.bot_to_end().status(), "playing");
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let cases = [
        ("/scene", json!("atlantis"), "no scene \"atlantis\""),
        ("/scene", json!("arrival"), "scene arrival is played twice"),
        ("/resources/water", json!(-1), "water is -1"),
        ("/skills/combat", json!(i32::MAX), "combat is 2147483647"),
        ("/deeds/0", json!("crown"), "no deed \"crown\""),
        ("/deeds", json!(["proof", "proof"]), "deed proof is listed twice"),
        ("/trail/0/choice", json!("D"), "scene arrival has no choice D"),
    ];
    for (path, value, cause) in cases {
        let mut save: Value = serde_json::from_str(FIRST_RELEASE).unwrap();
        *save["rules"].pointer_mut(path).unwrap() = value;
        let refusal = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(path).to_string();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}
