//! Plain saves and old ones open, and bad ones are refused by name.

use isocade_shell::run::Runner;
use isocade_shell::store::parse_json;

use crate::*;

#[test]
fn a_save_of_the_first_release_plays_on() {
    let mut play = GAME.play(&format!("state {}", include_str!("../fixtures/save-v1.json")));
    play.script("expect state.day 7");
    assert_eq!(play.bot_to_end().status(), "won");
}

#[test]
fn a_plain_save_loads_however_it_was_typed() {
    let retyped = "\u{feff}{\"reputation\": 30,\r\n\"day\": 1.0, \"balance\": 500,\r\n\
        \"inventory\": {\"sucre\": 30, \"cafe\u{301}\": 50, \"lait\": 20}}\r\n";
    let utf16: Vec<u8> = retyped.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [PLAIN_SAVE.as_bytes(), retyped.as_bytes(), &utf16] {
        let save = parse_json(bytes).unwrap();
        assert_eq!(GAME.play(&format!("state {save}")).state(), GAME.play("").state());
    }
    import("", json!({"balance": 0.1 + 0.2})).script("expect state.balance 0.3");
}

#[test]
fn the_reported_state_loads_as_a_save() {
    let state = GAME.play("").bot(4000).state();
    assert_eq!(GAME.play(&format!("state {state}")).state(), state);
}

#[test]
fn the_fullest_save_still_loads_after_a_day() {
    let fullest = json!({"balance": 1_000_000, "inventory": stock(100_000, 100_000, 100_000), "day": 2, "cups_sold": 2400});
    let save = import(&seed_of("farmer"), fullest).script(DAY).save();
    GAME.play(&format!("state {save}\nexpect state.balance 1000000"));
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let changed = [
        (json!({"balance": -1}), "balance is -1, outside 0 to 1000000"),
        (json!({"balance": 1e300}), "balance: 1e300 is too large"),
        (json!({"balance": 500.005}), "balance: 500.005 is not a whole number of cents"),
        (json!({"balance": "500"}), "balance: invalid type"),
        (json!({"day": 0}), "day is 0, outside 1 to 30"),
        (json!({"day": 31}), "day is 31"),
        (json!({"day": 1.5}), "day: invalid type"),
        (json!({"reputation": 101}), "reputation is 101, outside 1 to 100"),
        (json!({"inventory": {"café": 1, "lait": -1, "sucre": 1}}), "inventory.lait: invalid value"),
        (json!({"inventory": {"café": 1, "sucre": 1}}), "missing field `lait`"),
        (json!({"inventory": stock(u32::MAX, 0, 0)}), "inventory.café is 4294967295"),
        (json!({"upgrades": ["piano", "piano"]}), "twice"),
        (json!({"history": [{"balance": 1, "reputation": 1}]}), "the length of history is 1"),
        (json!({"outcome": "won"}), "outcome does not follow"),
    ];
    let other = [(json!({}), "missing field `balance`"), (json!([]), "not an object")];
    for (save, cause) in changed.map(|(changes, cause)| (books(changes), cause)).into_iter().chain(other) {
        let refusal = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(cause).to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
