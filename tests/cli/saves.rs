//! `isocade saves`, and the games that a run puts away.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn listed(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.run("saves --json --data-dir data").json().as_array().unwrap().clone()
}

#[test]
fn an_absent_folder_lists_nothing_and_is_not_made() {
    let sandbox = Sandbox::new();
    assert!(listed(&sandbox).is_empty());
    assert!(sandbox.run("saves --data-dir data").text().starts_with("No game is stored"));
    assert!(sandbox.list(".").is_empty());
}

#[test]
fn a_run_puts_a_long_game_away_where_it_can_be_loaded_again() {
    let sandbox = Sandbox::new();
    let long = sandbox.feed("run cafe --seed 4 --data-dir data --script -", "key 2\nwait 1700\nkey 2").json();
    let before = listed(&sandbox);
    sandbox.run("run cafe --data-dir data").json();
    assert_eq!(listed(&sandbox), before, "a run with no tick replaces nothing");

    for _ in 0..5 {
        sandbox.run("run cafe --data-dir data --ticks 1").warns("is put away");
    }
    let plays = listed(&sandbox);
    let kinds: Vec<_> = plays.iter().map(|play| play["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["current", "put-away", "put-away", "put-away"]);
    let file = plays[3]["file"].as_str().unwrap();
    assert!(sandbox.run("saves --data-dir data").text().contains(file));
    assert_eq!(sandbox.run(&format!("run --load {file}")).json()["state"], long["state"]);

    sandbox.run(&format!("run --load {file} --data-dir data")).warns("is put away");
    let ticks: Vec<_> = listed(&sandbox).iter().map(|play| play["tick"].clone()).collect();
    assert_eq!(json!(ticks), json!([long["tick"], 1, 1, 1]));
}

#[test]
fn each_mode_keeps_its_own_game() {
    let sandbox = Sandbox::new();
    for mode in ["classic", "endless"] {
        sandbox.run(&format!("run maze --set mode={mode} --data-dir data --ticks 1")).json();
    }
    let plays: Vec<_> =
        listed(&sandbox).iter().map(|it| json!([it["game"], it["mode"], it["kind"]])).collect();
    assert_eq!(json!(plays), json!([["maze", "classic", "current"], ["maze", "endless", "current"]]));
    assert_eq!(sandbox.json("data/maze-save.json")["options"]["mode"], "endless");
}

#[test]
fn a_bot_earns_nothing_in_any_game_and_nor_does_whoever_continues() {
    let sandbox = Sandbox::new();
    for game in isocade::GAMES {
        sandbox.run(&format!("run {} --bot --data-dir data", game.info.id)).json();
    }
    sandbox.run("run marbles --set puzzle=1 --bot --data-dir data");
    let steps = "tap @game-burger\nwait 30\ntap @continue\nwait 300\nexpect status \"won\"";
    assert!(
        sandbox.feed("run menu --data-dir data --script -", steps).json()["sounds"]["ui-medal"].is_null()
    );
    let names = sandbox.list("data");
    assert!(!names.iter().any(|name| name.contains("records") || name.contains("profile")), "{names:?}");
}

#[test]
fn a_second_script_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "wait 1");
    sandbox.run("run snake --script a.txt --script a.txt").fails(2, "one --script");
}
