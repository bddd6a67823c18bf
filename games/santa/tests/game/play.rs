//! Whole plays: cues, the ending, the flag, the cocoa and saves.

use isocade_shell::run::Runner;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::{Value, json};

use crate::{GAME, figure};

/// A run at 329 m, as the first release saved it.
pub const SAVE: &str = include_str!("../first-release.json");

#[test]
fn a_bottle_glugs_and_vibrates_and_a_fall_whistles() {
    let mut play = GAME.play("");
    play.bot(300).script(
        "expect score 60\nexpect sounds.glug 1\nexpect sounds.crunch 1\nexpect haptics.short 1\nexpect haptics.long 0
         stick 1 0\nwait 120\nexpect status \"lost\"\nexpect sounds.fall 1\nexpect haptics.long 1",
    );
    let sounds = json!(play.report().sounds);
    assert!(sounds["step"].as_u64() > Some(10) && sounds["hiccup"].as_u64() > Some(1), "{sounds}");
}

#[test]
fn a_chimney_bonks_and_an_aerial_says_oops() {
    for (kind, expected) in [
        ("chimney", "expect state.fall \"chimney\"\nexpect sounds.bonk 1\nexpect haptics.short 1"),
        ("aerial", "expect state.stumbling true\nexpect sounds.oops 1\nexpect status \"playing\""),
    ] {
        let mut save: Value = serde_json::from_str(&GAME.play("").save()).unwrap();
        save["rules"]["roof"]["houses"][1]["things"] =
            json!([{"kind": kind, "x": 0, "z": 2, "touched": false}]);
        GAME.play(&format!("state {save}\nwait 45\n{expected}"));
    }
}

#[test]
fn restart_comes_only_after_the_fall_and_plants_the_flag() {
    let mut play = GAME.play("");
    let has_restart =
        |report: Value| report["targets"].as_array().unwrap().iter().any(|it| it["id"] == "restart");
    assert!(!has_restart(json!(play.bot(200).report())));
    play.script("stick 1 0\nwait 120\nstick 0 0\nwait 240");
    let distance = figure(&play, "distance");
    assert!(play.report().text.iter().any(|text| text == "Ho ho… ouch!"));
    play.script(&format!("tap @restart\nexpect score 0\nexpect state.flag {distance}"));
    play.bot(600).script("expect sounds.flag 1");
}

#[test]
fn a_press_skips_the_tumble() {
    for press in ["tap 300 200", "key Space", "pad South"] {
        let mut play = GAME.play("key Left down\nwait 120\nkey Left up");
        let shows_result = |text: Vec<String>| text.iter().any(|text| text == "Farthest");
        assert!(!shows_result(play.script("wait 20").report().text));
        assert!(shows_result(play.script(press).script("wait 20").report().text), "{press}");
    }
}

#[test]
fn a_long_run_earns_all_three_medals() {
    let mut save: Value = serde_json::from_str(SAVE).unwrap();
    save["rules"]["roof"]["passed"] = json!(38);
    save["rules"]["bottles"] = json!(12);
    GAME.play(&format!("state {save}\nwait 1\nexpect sounds.ui-medal 3"));
    GAME.play("wait 100\nexpect sounds.ui-medal 0");
}

#[test]
fn cocoa_changes_the_words_and_not_the_run() {
    let [mut wine, mut cocoa] =
        ["wine", "cocoa"].map(|drink| GAME.play(&format!("size 480x360\nlang fr\nset drink={drink}")));
    assert_eq!(wine.bot(1500).state(), cocoa.bot(1500).state());
    assert!(cocoa.report().text.iter().any(|text| text == "Excès de sucre"));
    assert_tidy(&mut cocoa.runner.app, "cocoa");
    let text = cocoa.script("stick 1 0\nwait 400").report().text;
    assert!(text.iter().any(|text| text == "Tasses") && !text.iter().any(|text| text == "Bouteilles"));
}

#[test]
fn a_save_of_the_first_release_still_opens() {
    let mut play = GAME.play(&format!("state {}", SAVE.replace('\n', "")));
    assert_eq!((play.score(), figure(&play, "distance")), (1660, 329.0));
    assert_eq!(play.script("wait 10").status(), "playing");
}

#[test]
fn a_value_out_of_range_is_refused_by_name() {
    for (path, name) in
        [("/santa/z", "santa.z"), ("/sway/peak", "sway.peak"), ("/roof/houses/1/things/0/x", "a thing's x")]
    {
        let mut save: Value = serde_json::from_str(SAVE).unwrap();
        *save["rules"].pointer_mut(path).unwrap() = json!(99.0);
        let refusal =
            Runner::new(GAME.launch(&format!("state {save}")).0).err().expect("refused").to_string();
        assert!(refusal.contains(&format!("{name} is 99")), "{refusal}");
    }
}
