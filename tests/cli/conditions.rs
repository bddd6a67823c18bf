//! The steps that ask about a run or play it: `expect`, `until`, `bot`, further pads and attract mode.

use serde_json::{Value, json};

use crate::sandbox::{Outcome, Sandbox};

fn run(arguments: &str, script: &str) -> Outcome {
    Sandbox::new().feed(&format!("run {arguments} --script -"), script)
}

#[test]
fn each_operator_holds_on_one_side_only() {
    let header = "seed 18446744073709551615\nwait 5";
    let holding = [
        "tick == 5.0",
        "tick != 4",
        "tick < 5.5",
        "tick <=5",
        "tick > 4",
        "tick >= 5",
        "seed > 18446744073709551614",
        "status CONTAINS \"lay\"",
        "text contains \"oal\"",
        "targets contains {\"id\": \"pause\"}",
        "sounds.none < 1",
    ];
    run("snake", &format!("{header}\n{}", holding.map(|it| format!("expect {it}\n")).concat())).json();
    for failing in [
        "tick == 4",
        "tick != 5",
        "tick < 5",
        "tick <= 4",
        "tick > 5",
        "tick >= 6",
        "status > 1",
        "no.such.path != 1",
        "tick contains 5",
        "text contains \"Goals\"",
        "targets contains {\"id\": \"paus\"}",
    ] {
        run("snake", &format!("{header}\nexpect {failing}")).fails(1, "<stdin>:3: expected");
    }
}

#[test]
fn until_stops_on_the_first_tick_that_meets_it() {
    assert_eq!(run("snake", "until tick >= 7 within 7\nuntil tick 7 within 0").json()["tick"], 7);
    run("snake", "until status != \"x within 3\" within 1").json();
    run("snake", "until tick >= 7 within 6")
        .fails(1, "expected tick to be at least 7 within 6 ticks, but it is 6");
}

#[test]
fn the_report_says_which_step_failed() {
    let outcome = run("snake", "expect score 0\nwait 2\nexpect score >= 10\nwait 2");
    let report: Value = serde_json::from_str(&outcome.fails(1, ":3:").stdout).unwrap();
    let message = "expected score to be at least 10, but it is 0";
    let failed = json!({"line": 3, "step": "expect", "path": "score", "op": ">=", "expected": 10, "actual": 0, "message": message});
    assert_eq!((&report["failed"], &report["tick"]), (&failed, &json!(2)));
    assert_eq!(run("snake", "expect score 0").json().get("failed"), None);
}

#[test]
fn the_bot_step_plays_as_the_flag_does_and_checks_do_nothing_under_run() {
    let whole = run("snake --bot --ticks 600", "wait 0").json();
    assert!(whole["score"].as_u64() > Some(0));
    assert_eq!(run("snake", "bot 201\nshot a\nhear a\nwatch a\nbot 399").json(), whole);
    assert_eq!(run("snake --bot --ticks 399", "bot 201").json(), whole);
    assert_eq!(run("snake", "key Up\nwait 298\nexpect status \"lost\"\nbot 50").json()["tick"], 300);
}

#[test]
fn the_third_and_fourth_pads_play_alone_but_have_no_seat_in_a_duel() {
    run("snake", "pad3 Up\nwait 20\nexpect state.direction \"up\"\nstick4 -1 0\nwait 20\nexpect state.direction \"left\"").json();
    run("snake", "pad4 Up\nunplug4\nwait 1\nexpect status \"paused\"").json();
    let duel = |steps| run("snake --set players=2", steps).json()["state"].take();
    assert_eq!(duel("pad3 Up\npad4 Down\nwait 20"), duel("wait 24"));
}

#[test]
fn attract_mode_is_reached_headless_and_recorded() {
    let sandbox = Sandbox::new();
    let script =
        "attract 5\nwait 299\nexpect attract false\nwait 100\nexpect attract true\nexpect game != \"menu\"";
    let report = sandbox.feed("run menu --script - --record again.txt", script).json();
    assert_eq!(sandbox.run("run --script again.txt").json(), report);
    run("snake", "attract 5").fails(2, "<stdin>:1: attract mode starts from the launcher");
}
