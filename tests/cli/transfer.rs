//! `export`, `import` and `daily`.

use serde_json::{Value, json};

use crate::formats::with_fixtures;
use crate::sandbox::Sandbox;

fn files(sandbox: &Sandbox, folder: &str) -> Vec<(String, Vec<u8>)> {
    let names = sandbox.list(folder).into_iter().filter(|name| name.ends_with(".json"));
    names.map(|name| (name.clone(), sandbox.read(&format!("{folder}/{name}")))).collect()
}

fn exported(sandbox: &Sandbox, folder: &str) -> Value {
    sandbox.run(&format!("export {folder}.json --data-dir {folder}")).text();
    sandbox.json(&format!("{folder}.json"))["isocade"].take()
}

#[test]
fn the_first_releases_folder_moves_whole_and_a_second_import_changes_nothing() {
    let sandbox = with_fixtures("v1-folder");
    let sent = exported(&sandbox, "data");
    sandbox.run("import data.json --data-dir other").text();
    let (received, before) = (exported(&sandbox, "other"), files(&sandbox, "other"));
    assert_eq!(before.len(), files(&sandbox, "data").len());
    for (slot, document) in sent.as_object().unwrap().iter().filter(|(slot, _)| !slot.ends_with("-profile")) {
        assert_eq!(&received[slot], document, "{slot}");
    }
    for (game, key) in [("dune", "endings"), ("bac", "words"), ("santa", "best_distance")] {
        let slot = format!("{game}-profile");
        assert_eq!(received[&slot]["profile"][key], sent[&slot]["profile"][key], "{slot}");
    }
    for file in ["data.json", "other.json"] {
        sandbox.run(&format!("import {file} --data-dir other")).text();
        assert!(files(&sandbox, "other") == before, "{file}");
    }
}

#[test]
fn two_devices_lose_nothing_to_each_other() {
    let sandbox = Sandbox::new();
    for (folder, seed, medals, done, table) in
        [("a", 1, [true, false, false], 3, 1), ("b", 2, [false, true, false], 7, 2)]
    {
        let scores = json!([{"points": 10 * seed, "seed": seed, "initials": folder}]);
        let write = |name: &str, document: Value| {
            sandbox.write(&format!("{folder}/{name}.json"), document.to_string())
        };
        write("snake-records", json!({"version": 1, "scores": scores, "medals": medals}));
        write("santa-profile", json!({"version": 1, "profile": {"best_distance": done}}));
        write("billiards-profile", json!({"version": 1, "profile": {"timed": [table]}}));
        write(
            "dailies",
            json!({"version": 1, "days": {format!("2027-01-0{seed}"): [{"score": 5, "goal": 5}, null, null]}}),
        );
        sandbox
            .feed(
                &format!("run marbles --data-dir {folder} --script -"),
                format!("tap 390 200\ntap @piece-ramp\n{}", "tap @next\n".repeat(seed)),
            )
            .json();
        sandbox
            .feed(&format!("run maze --seed {seed} --data-dir {folder} --script -"), "key Right\nkey Down")
            .json();
    }
    let theirs = exported(&sandbox, "b");
    sandbox.run("import b.json --data-dir a").text();
    let both = exported(&sandbox, "a");
    assert_eq!(both["snake-records"]["scores"].as_array().unwrap().len(), 2);
    assert_eq!(both["snake-records"]["medals"], json!([true, true, false]));
    assert_eq!(both["santa-profile"]["profile"]["best_distance"], 7);
    assert_eq!(both["billiards-profile"]["profile"]["timed"], json!([1, 2]));
    assert_eq!(both["dailies"]["days"].as_object().unwrap().len(), 2);
    assert_eq!(
        both["marbles-profile"]["profile"]["recent"][0]["pieces"],
        theirs["marbles-profile"]["profile"]["track"]
    );
    assert_eq!([&both["maze-save"]["seed"], &both["maze-classic-away-1"]["seed"]], [1, 2]);
}

#[test]
fn an_import_never_pushes_out_a_game_that_was_put_away() {
    let sandbox = Sandbox::new();
    for (folder, seed) in [("a", 1), ("a", 2), ("a", 3), ("a", 4), ("b", 5)] {
        sandbox
            .feed(&format!("run maze --seed {seed} --data-dir {folder} --script -"), "key Right\nkey Down");
    }
    let before = exported(&sandbox, "a");
    exported(&sandbox, "b");
    let outcome = sandbox.run("import b.json --data-dir a");
    assert!(outcome.status == Some(0) && outcome.stderr.contains("no room for 1"), "{outcome:?}");
    assert_eq!(exported(&sandbox, "a"), before);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let sandbox = with_fixtures("v1-folder");
    let (good, before) = (exported(&sandbox, "data"), files(&sandbox, "data"));
    let with = |slot: &str, document: Value| {
        let mut documents = good.clone();
        (documents["billiards-records"]["medals"], documents[slot]) = (json!([true, true, true]), document);
        json!({"version": 1, "isocade": documents}).to_string().into_bytes()
    };
    let cases = [
        (sandbox.read("data.json")[..2000].to_vec(), "not valid JSON"),
        (sandbox.read("data/snake-save.json"), "not a file that Isocade exported"),
        (br#"{"version": 2, "isocade": {}}"#.to_vec(), "newer"),
        (with("chess-records", json!({"version": 1})), "\"chess-records\", which this Isocade does not know"),
        (with("snake-records", json!({"version": 1, "scores": 3})), "snake-records: scores"),
        (vec![b' '; (16 << 20) + 1], "16 MB"),
    ];
    for (bytes, cause) in cases {
        sandbox.write("bad.json", bytes);
        sandbox.run("import bad.json --data-dir data").fails(2, cause);
        assert!(files(&sandbox, "data") == before, "{cause}");
    }
    sandbox.run("export data/settings.json --data-dir data").fails(2, "in the data folder");
}

#[test]
fn a_days_challenges_follow_from_its_date_and_can_be_run() {
    let sandbox = Sandbox::new();
    let day = sandbox.run("daily --json --date 2027-03-04").json();
    assert_ne!(day, sandbox.run("daily --json --date 2027-03-05").json());
    assert_eq!(day.as_array().unwrap().len(), 3);
    for challenge in day.as_array().unwrap() {
        let set = |(key, value): (&String, &Value)| format!(" --set {key}={}", value.as_str().unwrap());
        let options: String = challenge["options"].as_object().unwrap().iter().map(set).collect();
        let run = format!(
            "run {} --seed {}{options} --bot --ticks 10200",
            challenge["game"].as_str().unwrap(),
            challenge["seed"]
        );
        assert!(sandbox.run(&run).json()["score"].as_u64() >= challenge["goal"].as_u64(), "{run}");
    }
    sandbox.run("daily --date 2027-02-30").fails(2, "2027-01-31");
}
