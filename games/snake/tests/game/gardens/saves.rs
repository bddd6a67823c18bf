//! Saves open, and bad saves and profiles are refused by name.

use isocade_snake::gardens::rules::Profile;
use serde_json::json;

use super::GAME;

const FIRST_RELEASE: &str = include_str!("../../fixtures/gardens-save-v1.json");

#[test]
fn a_save_of_the_first_release_plays_on() {
    let mut play = GAME.play(&format!("state {FIRST_RELEASE}"));
    play.script("expect state.stage 36\nexpect state.total_stars 3\nexpect state.moving true");
    play.bot(700).script("expect state.total_stars 6");
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let cases = [
        ("/stage", json!(41), "the level is 41"),
        ("/is_over", json!(true), "not home"),
        ("/records/35/stars", json!(4), "stars is 4"),
        ("/attempt/ticks", json!(1_000_000), "ticks is 1000000"),
        ("/attempt/wait", json!(13), "wait is 13"),
        ("/attempt/fate", json!("home"), "fate does not match"),
        ("/attempt/turns", json!(["up", "left", "up", "left"]), "the number of turns is 4"),
        ("/attempt/board/body", json!([[1, 1]]), "the length is 1"),
        ("/attempt/board/body/0", json!([i32::MAX, 0]), "outside the field"),
        ("/attempt/board/body/0", json!([10, 8]), "the body breaks"),
        ("/attempt/board/growth", json!(-100), "growth is -100"),
        ("/attempt/board/taken", json!(4096), "taken is 4096"),
        ("/attempt/board/pots", json!([]), "the number of pots is 0"),
        ("/attempt/board/pots/0", json!([3, 8]), "taken twice"),
        ("/attempt/board/hedgehogs/0/cell", json!([4, 0]), "in a wall"),
    ];
    GAME.assert_refuses_damage(FIRST_RELEASE, &cases);
}

#[test]
fn a_profile_is_checked_as_it_is_read() {
    let read = |level: &str, stars: u8| {
        serde_json::from_value::<Profile>(json!({level: {"stars": stars, "ticks": 400}}))
    };
    assert_eq!(read("40", 3).unwrap().stars(), 3);
    assert!(read("0", 3).unwrap_err().to_string().contains("the level is 0"));
    assert!(read("1", 0).unwrap_err().to_string().contains("stars is 0"));
}
