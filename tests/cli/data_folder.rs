//! The data folder, on good days and bad.

use std::fs::{self, File};

use serde_json::json;

use crate::sandbox::{Outcome, Sandbox};

const SAVE: &str = "data/snake-save.json";
/// Takes up the stored game, as a player does.
pub const CONTINUE: &str = "tap @game-snake\nwait 20\ntap @continue\n";

/// A data folder whose save is at tick 40, with a backup at tick 20.
fn with_two_saves() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("run snake --data-dir data --seed 9 --ticks 20").json();
    sandbox.run(&format!("run --data-dir data --load {SAVE} --ticks 20")).json();
    sandbox
}

fn carry_on(sandbox: &Sandbox) -> Outcome {
    sandbox.feed("run menu --data-dir data --script -", CONTINUE)
}

fn contents(sandbox: &Sandbox) -> Vec<(String, Vec<u8>)> {
    sandbox
        .list("data")
        .into_iter()
        .map(|name| (name.clone(), sandbox.read(&format!("data/{name}"))))
        .collect()
}

#[test]
fn a_game_is_stored_with_one_backup_and_can_be_continued() {
    let sandbox = with_two_saves();
    assert_eq!(sandbox.list("data"), ["isocade.lock", "snake-save.json", "snake-save.json.bak"]);
    assert_eq!([&sandbox.json(SAVE)["tick"], &sandbox.json(&format!("{SAVE}.bak"))["tick"]], [40, 20]);
    let unbroken = sandbox.run("run snake --seed 9 --ticks 40").json();
    assert_eq!(carry_on(&sandbox).json()["state"], unbroken["state"]);
    sandbox.run("run snake --data-dir data --ticks 1").warns("replaces the game of snake in progress");
}

#[test]
fn a_finished_game_leaves_its_score_and_no_save_once_it_is_signed() {
    let sandbox = with_two_saves();
    sandbox.run("run snake --bot --ticks 900 --record scored.txt").json();
    let ended = sandbox.run("run --data-dir data --script scored.txt --ticks 600").warns("replaces");
    assert_eq!(sandbox.json("data/snake-records.json")["scores"][0]["points"], ended["score"]);
    assert_eq!(sandbox.json(SAVE)["summary"]["ended"], true);
    let signing = format!("{CONTINUE}wait 200\ntap @initials\ntype zoe\nkey Enter");
    sandbox.feed("run menu --data-dir data --script -", &signing).json();
    assert_eq!(sandbox.json("data/snake-records.json")["scores"][0]["initials"], "ZOE");
    assert!(!sandbox.list("data").iter().any(|name| name.contains("save")));
}

#[test]
fn a_removed_save_does_not_come_back_from_its_backup() {
    let sandbox = with_two_saves();
    fs::remove_file(sandbox.path(SAVE)).unwrap();
    carry_on(&sandbox).fails(2, "no target \"@continue\"");
}

#[test]
fn settings_are_kept_but_a_run_stays_in_english() {
    let sandbox = Sandbox::new();
    sandbox.feed("run menu --data-dir data --script -", "tap @settings\nwait 20\ntap @language\n").json();
    assert_eq!(sandbox.json("data/settings.json")["lang"], "fr");
    assert_eq!(sandbox.run("run snake --data-dir data").json(), sandbox.run("run snake").json());
}

#[test]
fn an_unusable_file_is_set_aside_for_good_and_its_backup_loaded() {
    let sandbox = with_two_saves();
    let (good, backup) = (sandbox.read(SAVE), sandbox.read(&format!("{SAVE}.bak")));
    let faults = [
        (good[..good.len() / 2].to_vec(), "not valid JSON"),
        (Vec::new(), "it is empty"),
        (vec![0xc3; 64], "not UTF-8"),
        (vec![b' '; 17 << 20], "16 MB"),
        (br#"{"version": 2}"#.to_vec(), "newer Isocade"),
    ];
    for (number, (bytes, words)) in (1..).zip(&faults) {
        sandbox.write(SAVE, bytes);
        sandbox.write(&format!("{SAVE}.bak"), &backup);
        let outcome = sandbox.run("run menu --data-dir data");
        outcome.warns(&format!(
            "backup was loaded. snake-save.json was set aside as snake-save.json.aside-{number}"
        ));
        outcome.warns(words);
        assert_eq!(sandbox.read(SAVE), backup);
    }
    assert_eq!(carry_on(&sandbox).json()["seed"], 9);
    assert!(
        (1..)
            .zip(&faults)
            .all(|(number, (bytes, _))| sandbox.read(&format!("{SAVE}.aside-{number}")) == *bytes)
    );
}

#[test]
fn a_newer_backup_is_set_aside_too() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", r#"{"version": 3}"#);
    sandbox.write("data/settings.json.bak", r#"{"version": 2}"#);
    let change_a_setting = "tap @settings\ntap @scanlines";
    sandbox
        .feed("run menu --data-dir data --script -", change_a_setting)
        .warns("settings.json.bak was set aside");
    let versions = ["", ".aside-1", ".bak.aside-1"]
        .map(|end| sandbox.json(&format!("data/settings.json{end}"))["version"].clone());
    assert_eq!(versions, [1, 3, 2]);
}

#[test]
fn a_save_that_breaks_the_rules_gives_way_to_its_backup() {
    let sandbox = with_two_saves();
    let mut save = sandbox.json(SAVE);
    save["rules"]["food"] = json!([99, 99]);
    sandbox.write(SAVE, save.to_string());
    sandbox.run("run menu --data-dir data").warns("set aside");
    assert_eq!((sandbox.json(&format!("{SAVE}.aside-1")), &sandbox.json(SAVE)["tick"]), (save, &json!(20)));
    assert_eq!(carry_on(&sandbox).json()["game"], "snake");
}

#[test]
fn a_second_copy_reads_everything_and_changes_nothing() {
    let sandbox = with_two_saves();
    sandbox.write("data/snake-records.json", "garbled");
    let before = contents(&sandbox);
    let first_copy = File::open(sandbox.path("data/isocade.lock")).unwrap();
    first_copy.lock().unwrap();
    let outcome = sandbox.feed("run menu --data-dir data --script - --ticks 900", CONTINUE);
    let last_words = outcome.stderr.lines().last().unwrap();
    assert!(
        last_words.starts_with("isocade: Progress could not be saved")
            && last_words.contains("already running")
    );
    assert!(outcome.stderr.contains("snake-records.json was left as it is"));
    assert_eq!((outcome.status, outcome.stdout.contains(r#""seed":9,"#)), (Some(1), true));
    sandbox.run("run menu --data-dir data --ticks 5").warns("already running");
    assert!(!sandbox.run("run snake --data-dir data").stderr.contains("replaces"));
    assert_eq!(contents(&sandbox), before);
}

#[test]
#[cfg(unix)]
fn a_full_disk_loses_nothing_and_is_reported_once() {
    let sandbox = with_two_saves();
    let before = contents(&sandbox);
    let outcome = sandbox.run_on_full_disk(&format!("run --data-dir data --load {SAVE} --bot --ticks 900"));
    assert!(outcome.fails(1, "could not be saved. data/snake-").stdout.contains(r#""tick":940,"#));
    assert_eq!((outcome.stderr.lines().count(), contents(&sandbox)), (1, before));
}

#[test]
fn a_folder_that_cannot_be_written_is_still_read() {
    let sandbox = with_two_saves();
    let before = sandbox.read(SAVE);
    // Permissions do not stop root, but nobody can open a folder as a lock file.
    fs::remove_file(sandbox.path("data/isocade.lock")).unwrap();
    fs::create_dir(sandbox.path("data/isocade.lock")).unwrap();
    assert!(carry_on(&sandbox).fails(1, "could not be saved").stdout.contains(r#""seed":9,"#));
    assert_eq!(sandbox.read(SAVE), before);
    for folder in [SAVE, &format!("{SAVE}/below")] {
        sandbox.run(&format!("run snake --ticks 5 --data-dir {folder}")).fails(1, "could not be saved");
        sandbox.run(&format!("run menu --ticks 5 --data-dir {folder}")).warns("cannot be saved");
    }
    assert_eq!(sandbox.read(SAVE), before);
}

#[test]
fn the_last_play_and_the_last_crash_are_kept_as_scripts() {
    use isocade_shell::Output;

    let sandbox = Sandbox::new();
    let (storage, _) = isocade_host::storage::Storage::open(Some(&sandbox.path("data")), isocade::GAMES);
    for ticks in 1..=50 {
        storage.apply(&Output::Replay { game: "snake", script: format!("wait {ticks}") });
    }
    storage.apply(&Output::Crash { game: "snake", script: "wait 7".to_owned() });
    storage.apply(&Output::Quit);
    drop(storage);
    let expected = [("isocade.lock", ""), ("snake-crash.txt", "wait 7"), ("snake-last.txt", "wait 50")];
    assert_eq!(contents(&sandbox), expected.map(|(name, text)| (name.to_owned(), text.into())));
}
