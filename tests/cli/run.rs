//! The flags of `run`, and how they combine with a script's header.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_run_starts_in_play_reports_every_key_and_stores_nothing() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("run snake --ticks 1000").json();
    let keys: Vec<_> = report.as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(keys.join(" "), "frame_hash game haptics score seed sounds state status targets text tick");
    assert_eq!(json!([report["seed"], report["tick"], report["status"]]), json!([0, 1000, "lost"]));
    assert!(sandbox.list(".").is_empty());
}

#[test]
fn shared_flags_work_on_either_side_of_the_command() {
    let sandbox = Sandbox::new();
    let after = sandbox.run("run snake --seed 7 --lang fr --set field=20x15 --set arena=walls").json();
    assert_ne!(
        after["frame_hash"],
        sandbox.run("run snake --seed 7 --lang fr --set arena=walls").json()["frame_hash"]
    );
    for arguments in [
        "--seed 7 --lang fr --set field=20x15 --set arena=walls run snake",
        "--seed 1 --set field=20x15 --set arena=wrap run SNAKE --seed 7 --lang=FR --set arena=walls",
    ] {
        assert_eq!(sandbox.run(arguments).json(), after);
    }
}

#[test]
fn flags_override_the_header() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "h.txt",
        "game snake\nseed 3\nsize 480x360\nlang fr\nset field=20x15\nset arena=wrap\nwait 9\n",
    );
    let report = |arguments: &str| sandbox.run(arguments).json();
    assert_eq!(
        report("run --script h.txt"),
        report("run snake --seed 3 --size 480x360 --lang fr --set field=20x15 --set arena=wrap --ticks 9")
    );
    assert_eq!(
        report("run --script h.txt --seed 4 --size 360x640 --lang en --set arena=walls"),
        report("run snake --seed 4 --size 360x640 --set field=20x15 --set arena=walls --ticks 9")
    );
    assert_eq!(sandbox.feed("run snake --script -", "game menu\n").json()["game"], "snake");
}

#[test]
fn ticks_and_the_bot_come_after_the_script() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.feed("run snake --script - --ticks 5", "wait 10").json()["tick"], 15);
    let played = sandbox.feed("run snake --script - --bot --ticks 900 --record r.txt", "wait 10").json();
    assert!(played["tick"] == 910 && played["score"].as_u64() > Some(0));
    assert_eq!(sandbox.run("run --script r.txt").json(), played);
    assert_eq!(sandbox.feed("run snake --script - --bot", "wait 600").json()["tick"], 600);
    sandbox.run("run menu --bot").warns("no game is in play");
}

#[test]
fn saving_loading_and_carrying_on_equals_never_stopping() {
    let sandbox = Sandbox::new();
    let unbroken = sandbox.run("run snake --seed 5 --set arena=wrap --ticks 90").json();
    sandbox.run("run snake --seed 5 --set arena=wrap --ticks 30 --save s.json").json();
    sandbox.run("run snake --load s.json --ticks 30 --save s.json").json();
    let resumed = sandbox.run("run --load s.json --ticks 30 --record r.txt").json();
    for key in ["tick", "seed", "state", "frame_hash"] {
        assert_eq!(resumed[key], unbroken[key]);
    }
    assert_eq!(sandbox.run("run --script r.txt").json(), resumed);
    assert_eq!(sandbox.run("run snake --load s.json --seed 6").warns("--seed has no effect")["seed"], 5);
    sandbox
        .run("run snake --load s.json --set arena=walls")
        .fails(2, "s.json: the save was played with arena=wrap");
}

#[test]
fn a_bad_save_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.run("run snake --save good.json").json();
    let edited = |pointer, value| {
        let mut save = sandbox.json("good.json");
        *save.pointer_mut(pointer).unwrap() = value;
        save.to_string()
    };
    for (contents, words) in [
        (String::new(), "it is empty"),
        ("{\n\"game\":".to_owned(), "line 2"),
        (edited("/version", json!(2)), "newer Isocade"),
        (edited("/game", json!("dune")), "not of snake"),
        (edited("/rules/food", json!([99, 99])), "cannot load the save"),
    ] {
        sandbox.write("bad.json", contents);
        for command in ["run", "play"] {
            sandbox.run(&format!("{command} snake --load bad.json")).fails(2, "bad.json: ").fails(2, words);
        }
    }
    sandbox.run("run snake --load absent.json").fails(2, "cannot read absent.json");
}

#[test]
fn a_bad_option_says_what_is_allowed() {
    let sandbox = Sandbox::new();
    sandbox.run("run snake --set speed=warp").fails(2, "slow, normal, fast");
    sandbox.run("play snake --set colour=red").fails(2, "unknown option \"colour\"");
}

#[test]
fn a_script_that_is_empty_or_from_another_version_runs_with_a_warning() {
    Sandbox::new().run("run snake --script -").warns("<stdin>: the script is empty");
    let outcome = Sandbox::new().feed("run snake --script -", "version 0.0.1\nwait 3\n");
    assert_eq!(outcome.warns("version 0.0.1")["tick"], 3);
}

#[test]
fn a_recording_that_is_played_from_another_start_gets_a_warning() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("run snake --seed 4 --set arena=wrap --ticks 5 --record r.txt").json();
    let same =
        "run SNAKE --script r.txt --size 640x360 --lang en --seed 4 --set arena=walls --set ARENA=Wrap";
    assert_eq!(sandbox.run(same).json(), played);
    for (flags, words) in [
        ("--size 360x780", "r.txt: it was recorded with size 640x360, not 360x780"),
        ("--lang fr", "lang en, not fr"),
        ("--seed 5", "seed 4, not 5"),
        ("--set arena=walls", "set arena=wrap, not arena=walls"),
    ] {
        sandbox.run(&format!("run --script r.txt {flags}")).warns(words);
    }
    sandbox.run("run menu --record m.txt").json();
    sandbox.run("run snake --script m.txt").warns("game menu, not snake");
}
