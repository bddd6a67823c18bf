//! Saves from earlier, and saves that someone has edited.

use isocade_shell::run::Runner;
use isocade_shell::store::parse_json;
use serde_json::{Value, json};

use crate::GAME;

/// The lasting part of a save of the first format. Every release must open it.
const FIXTURE: &str = include_str!("../saves/format-1.json");

fn open(document: Value) -> Result<Value, String> {
    let (mut launch, _) = GAME.launch("");
    launch.header.state = Some(document);
    let mut runner = Runner::new(launch).map_err(|error| error.to_string())?;
    runner.wait(600);
    Ok(runner.app.report().state)
}

fn fixture() -> Value {
    parse_json(FIXTURE.as_bytes()).unwrap()
}

#[test]
fn the_first_format_opens_and_trades_on() {
    let (state, rules) = (open(fixture()).unwrap(), &fixture()["rules"]);
    assert!(state["sold"].as_u64() > rules["sold"].as_u64());
    assert_eq!(state["plots"], rules["plots"].as_array().unwrap().len());
}

#[test]
fn an_edited_save_loads_like_the_clean_one() {
    let mut clean = fixture();
    clean["rules"]["money"] = json!(500);
    let mut fields: Vec<_> = clean["rules"].as_object().unwrap().iter().collect();
    fields.reverse();
    let fields: Vec<_> = fields.iter().map(|(key, value)| format!("\"{key}\": {value}")).collect();
    let rules = fields.join(",\r\n").replace("\"money\": 500", "\"money\": 500.0");
    let edited = format!("\u{feff}{{\"rules\": {{{rules}}},\r\n\"version\": 1, \"game\": \"burger\"}}\r\n");
    let wide: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = open(clean.clone()).unwrap();
    for bytes in [edited.as_bytes(), &wide] {
        assert_eq!(open(parse_json(bytes).unwrap()).unwrap(), expected);
    }
}

#[test]
fn a_value_out_of_range_is_refused_by_name() {
    for (field, value, cause) in [
        ("/money", json!(-1), "money is -1"),
        ("/money", json!(i64::MAX), "money is"),
        ("/burgers", json!(500), "burgers is 500"),
        ("/goals_met", json!(21), "goals_met is 21"),
        ("/won_at", json!(99_999), "won_at is 99999"),
        ("/levels/adverts", json!(6), "levels.adverts is 6"),
        ("/plots", json!([]), "the number of plots is 0"),
        ("/staff", json!([]), "the owner"),
        ("/staff/0/job", json!({"site": 9}), "site is 9"),
        ("/staff/0/distance", json!(1e30), "distance"),
        ("/setback", json!({"trouble": {"crows": 7}, "ticks_left": 1}), "plot is 7"),
        (
            "/party",
            json!({"wanted": 9, "served": 10, "is_accepted": true, "ticks_left": 1}),
            "party.served is 10",
        ),
        ("/seed", json!("maize"), "maize"),
    ] {
        let mut save = fixture();
        save["rules"]["won_at"] = Value::Null;
        save["rules"]["party"] = Value::Null;
        *save["rules"].pointer_mut(field).unwrap() = value;
        let message = open(save).unwrap_err();
        assert!(message.contains(cause), "{field}: {message}");
    }
}
