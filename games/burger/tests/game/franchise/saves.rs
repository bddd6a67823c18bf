//! Saves open, and bad saves and profiles are refused by name.

use isocade_burger::franchise::rules::Profile;
use serde_json::json;

use super::GAME;

const FIRST_RELEASE: &str = include_str!("../../saves/franchise-1.json");

#[test]
fn a_save_of_the_first_release_plays_on() {
    let mut play = GAME.play(&format!("state {FIRST_RELEASE}\nexpect state.stage 10"));
    play.bot_to_end().script("expect status \"won\"");
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let cases = [
        ("/phase", json!("closed"), "does not match the clock"),
        ("/outlet/stage", json!(13), "the site is 13"),
        ("/outlet/clock", json!(99_999), "clock is 99999"),
        ("/outlet/cash", json!(u32::MAX), "cash is"),
        ("/outlet/store/0", json!(49), "store is 49"),
        ("/outlet/levels/0", json!(4), "cook is 4"),
        ("/outlet/lots", json!([]), "the number of lots is 0"),
        ("/outlet/lots/1/farm", json!("soy"), "not offered"),
        ("/outlet/lots/1/growth", json!(99_999), "growth is 99999"),
        (
            "/outlet/bus",
            json!({"waiting": [0, 0, 0, 0], "passengers": 0, "beats_left": 0}),
            "beats_left is 0",
        ),
    ];
    GAME.assert_refuses_damage(FIRST_RELEASE, &cases);
}

#[test]
fn a_profile_is_checked_as_it_is_read() {
    let read = |site: &str, stars: u8| {
        serde_json::from_value::<Profile>(json!({site: {"stars": stars, "cash": 400}}))
    };
    assert_eq!(read("12", 3).unwrap().stars(), 3);
    assert!(read("0", 3).unwrap_err().to_string().contains("the site is 0"));
    assert!(read("1", 4).unwrap_err().to_string().contains("stars is 4"));
}
