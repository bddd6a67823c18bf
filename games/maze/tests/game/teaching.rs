//! What the dungeon explains, and when.

use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::json;

use crate::GAME;
use crate::position::{play, save};

fn says(play: &mut Play, words: &str) -> bool {
    play.script("wait 12").report().text.iter().any(|line| line.starts_with(words))
}

#[test]
fn the_first_level_explains_each_thing_as_it_comes_near_and_only_once() {
    let mut play = play(".....*.....T");
    assert!(says(&mut play, "Reach this door"));
    assert!(says(play.script("key D\nkey D"), "A star"));
    assert!(says(play.script(&"key D\n".repeat(3)), "Each turn uses up par"));
    assert!(says(play.script(&"key D\n".repeat(3)), "A trap"));
    assert!(!says(play.script("wait 150\nkey Space\nkey Space"), "A trap"));
}

#[test]
fn an_enemy_in_reach_of_the_bomb_is_pointed_out() {
    assert!(says(&mut play("...E"), "Enemies step"));
    assert!(says(&mut play(".E"), "One bomb"));
}

#[test]
fn no_tip_covers_a_blast() {
    let mut play = play("");
    assert!(!says(play.script("key B"), "Reach this door"));
    assert!(says(play.script("wait 60"), "Reach this door"));
}

#[test]
fn an_enemy_behind_a_wall_raises_no_alarm() {
    assert!(says(&mut play("..E"), "!"));
    let mut walled = save("", "..E");
    walled["rules"]["plan"][1] = json!(format!("#.#E{}#", ".".repeat(15)));
    assert!(!says(&mut GAME.play(&format!("state {walled}")), "!"));
}

#[test]
fn every_device_opens_and_closes_the_guide_without_taking_a_turn() {
    let ways = [
        ("480x360", "key H", "key Space"),
        ("360x480", "pad North", "pad South"),
        ("360x780", "tap @guide", "tap 180 300"),
    ];
    for (frame, open, close) in ways {
        let mut play = GAME.play(&format!("size {frame}\nlang fr"));
        assert!(says(play.script(open), "Un piège"));
        assert_tidy(&mut play.runner.app, frame);
        assert!(!says(play.script(close).script("expect state.turns 0"), "Un piège"));
    }
}
