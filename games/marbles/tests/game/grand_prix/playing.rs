//! Playing by pad, keys and touch.

use serde_json::json;

use super::GAME;

#[test]
fn a_tap_places_the_piece_on_its_spot_and_a_later_one_nudges() {
    let mut play = GAME.play("");
    play.assert_says("Place your bumper!").script("tap @spot-3");
    assert_eq!(play.position()["race"]["pieces"][0], json!({"kind": "bumper", "owner": 0, "lane": 2}));
    play.script("wait 480\nexpect state.phase \"racing\"");
    assert_eq!(play.state()["nudges"][0], true);
    assert_eq!(play.script("tap 320 200").state()["nudges"][0], false);
}

#[test]
fn a_double_press_on_the_last_piece_does_not_spend_the_nudge() {
    let mut play =
        GAME.play("set players=4\npad2 South\npad3 South\npad4 South\npad South\nwait 8\npad South");
    assert_eq!(
        (&play.state()["phase"], &play.state()["nudges"]),
        (&json!("lights"), &json!([true, true, true, true]))
    );
    play.assert_says("Heat 1/3");
}

#[test]
fn each_half_of_the_keyboard_places_its_own_piece() {
    let mut play = GAME.play("set players=2\nkey Enter");
    let is_held = |play: &isocade_shell::testing::Play| {
        [0, 1].map(|seat| !play.position()["race"]["racers"][seat]["cursor"].is_null())
    };
    assert_eq!(is_held(&play), [true, false]);
    assert_eq!(is_held(play.script("key Space")), [false, false]);
}

#[test]
fn the_bot_beats_easy_computers_and_an_idle_player_loses_to_hard_ones() {
    let mut play = GAME.play("set computers=easy");
    assert_eq!((play.bot_to_end().status(), play.figure("pieces")), ("won", 12.0));
    assert_eq!(GAME.play("set computers=hard\nwait 5400").status(), "lost");
}

#[test]
fn a_save_with_a_piece_of_nobodys_is_refused() {
    let mut position = GAME.play("pad South").position();
    position["race"]["pieces"][0] = json!({"kind": "spring", "owner": 4, "lane": 0});
    let position: super::Position = serde_json::from_value(position).unwrap();
    let options = isocade_engine::Options::new(GAME.info().options);
    let refusal =
        isocade_engine::Rules::validated(position, &isocade_engine::Setup { seed: 0, options }, &());
    assert_eq!(refusal.unwrap_err().0, "a piece's owner is 4, outside 0 to 3");
}
