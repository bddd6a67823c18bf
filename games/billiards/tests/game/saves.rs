//! The lasting part of a save.

use isocade_shell::run::Runner;
use serde_json::{Value, json};

use crate::{GAME, wait_for_rest};

/// Table 3 in the middle of its second shot, as the first release wrote it.
const FIXTURE: &str = include_str!("../fixtures/rolling.json");

#[test]
fn the_first_format_opens_and_plays_on() {
    let save: Value = serde_json::from_str(FIXTURE).unwrap();
    let mut play = GAME.play(&format!("state {save}\nexpect state.table 3\nexpect state.moving true"));
    wait_for_rest(play.script("expect state.shots 2"));
    play.bot_to_end().script("expect status \"won\"");
}

#[test]
fn each_impossible_field_is_refused_by_name() {
    let fixture: Value = serde_json::from_str(FIXTURE).unwrap();
    let faults = [
        ("/table", json!(13), "table is 13"),
        ("/table", json!(4), "table disagrees"),
        ("/reds", json!(0), "reds is 0"),
        ("/reds", json!(9), "number of balls"),
        ("/ticks_left", json!(6001), "ticks_left is 6001"),
        ("/ticks_left", json!(null), "disagrees with the mode"),
        ("/ticks_left", json!(0), "outcome disagrees"),
        ("/outcome", json!("cleared"), "bombs left"),
        ("/streak", json!(6), "streak is 6"),
        ("/scratches", json!(3), "scratches is 3"),
        ("/balls/0/velocity", json!([1e9, 0]), "energy"),
        ("/balls/0/position", json!([10, 9.5]), "ball 0 is off the cloth"),
        ("/balls/0/position", fixture["rules"]["round"]["balls"][7]["position"].clone(), "0 and 7 overlap"),
        ("/balls/0/pocketed", json!(true), "ball 0 is pocketed"),
    ];
    for (path, value, cause) in faults {
        let mut save = fixture.clone();
        *save["rules"]["round"].pointer_mut(path).unwrap() = value;
        let error = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(path).to_string();
        assert!(error.contains(cause), "{path}: {error:?}");
    }
}
