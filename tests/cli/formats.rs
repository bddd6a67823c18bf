//! Files of every format version that has been released. Fixtures are added, and never changed.

use std::fs;

use isocade_host::storage::Storage;
use isocade_shell::store::Slot;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const TRANSIENT_KEYS: [&str; 9] =
    ["cursor", "caret", "field", "selected", "aim_degrees", "camera_x", "zoom", "tool", "power"];

pub fn with_fixtures(version: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(format!("{}/tests/cli/fixtures/{version}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    {
        let entry = entry.unwrap();
        sandbox.write(&format!("data/{}", entry.file_name().display()), fs::read(entry.path()).unwrap());
    }
    sandbox
}

/// A report, whatever was said of the version on the way.
fn report(sandbox: &Sandbox, arguments: &str) -> Value {
    let outcome = sandbox.run(arguments);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn a_version_1_folder_is_read_in_full() {
    let sandbox = with_fixtures("v1");
    let (storage, shelf) = Storage::open(Some(&sandbox.path("data")), isocade::GAMES);
    assert_eq!(storage.notices(), []);
    for slot in [
        Slot::Settings,
        Slot::Controls,
        Slot::Records("snake"),
        Slot::Profile("snake"),
        Slot::Save("snake"),
        Slot::Save("blobs"),
    ] {
        let read = shelf.document(slot).unwrap();
        for (key, value) in sandbox.json(&format!("data/{slot}.json")).as_object().unwrap() {
            assert_eq!(read[key], *value, "{slot}: {key}");
        }
    }
}

#[test]
fn version_1_saves_carry_on_where_they_stopped() {
    let sandbox = with_fixtures("v1");
    let snake = report(&sandbox, "run --load data/snake-save.json");
    assert_eq!(json!([snake["tick"], snake["score"], snake["state"]["head"]]), json!([900, 60, [19, 6]]));
    let blobs = report(&sandbox, "run --load data/blobs-save.json");
    assert_eq!(blobs["state"]["fen"], "x5o/6o/5o1/4oo1/4xx1/x6/1xx2xx x 0 8");
}

#[test]
fn a_recording_of_the_first_release_still_runs() {
    let played = report(&with_fixtures("v1"), "run --script data/snake-last.txt");
    assert_eq!(json!([played["game"], played["seed"], played["tick"]]), json!(["snake", 7, 900]));
}

/// Each game is made to add to its profile, so that the whole of it is read and written again.
#[test]
fn version_1_profiles_keep_all_that_they_held() {
    let sandbox = with_fixtures("v1");
    let profile = |game: &str| sandbox.json(&format!("data/{game}-profile.json"))["profile"].take();
    let play = |arguments: &str, script: &str| {
        sandbox.write("script.txt", script);
        report(&sandbox, &format!("run {arguments} --script script.txt --data-dir data"))
    };

    let before = profile("marbles");
    play("marbles --set track=3", "tap @library\ntap @tab-slots\ntap @slot-1\ntap @save");
    let after = profile("marbles");
    // The same track may be written as a list of pieces or as a code.
    let track = |json: &Value| serde_json::from_value::<isocade_marbles::rules::Track>(json.clone()).unwrap();
    assert_ne!(track(&after["slots"][0]["pieces"]), track(&before["slots"][0]["pieces"]));
    for slot in 1..5 {
        let [now, then] =
            [&after, &before].map(|it| (&it["slots"][slot]["name"], track(&it["slots"][slot]["pieces"])));
        assert_eq!(now, then);
    }
    assert_eq!(
        (track(&after["last_raced"]), &after["solved"]),
        (track(&before["last_raced"]), &before["solved"])
    );

    assert_eq!(play("santa", "")["state"]["flag"], 15);

    report(&sandbox, "run dune --seed 3 --bot --record dune.txt");
    let ending = report(&sandbox, "run --script dune.txt --data-dir data")["state"]["ending"].take();
    let endings = profile("dune")["endings"].take();
    assert!([json!([ending, "sand-name"]), json!(["sand-name", ending])].contains(&endings), "{endings}");

    let answers = format!("type Blurbia\nkey Enter\ntype blorg\n{}", "key Enter\n".repeat(5));
    let round = play("bac --set letter=B", &format!("{answers}wait 170\ntap @vouch-country"));
    assert_eq!(round["state"]["verdicts"]["animal"], "valid");
    assert_eq!(profile("bac")["words"].as_array().unwrap().len(), 2);
}

/// Whether `now` has all that `then` had. Reports and documents may gain keys.
fn holds_all(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(key, it)| holds_all(&now[key], it)),
        _ => now == then,
    }
}

/// The first release wrote this folder, with records and a game in progress for each of its ten games, and then
/// gave these reports on its saves.
#[test]
fn a_whole_folder_of_the_first_release_opens() {
    let sandbox = with_fixtures("v1-folder");
    let before: Vec<_> =
        sandbox.list("data").iter().map(|name| sandbox.read(&format!("data/{name}"))).collect();
    let (shelf, notices) = Storage::read(&sandbox.path("data"), isocade::GAMES);
    assert_eq!(notices, []);
    let stored = Slot::all(isocade::GAMES).filter(|slot| sandbox.path(&format!("data/{slot}.json")).exists());
    let opened = stored.inspect(|slot| {
        assert!(
            holds_all(&shelf.document(*slot).unwrap(), &sandbox.json(&format!("data/{slot}.json"))),
            "{slot}"
        );
    });
    assert_eq!(opened.count(), sandbox.list("data").iter().filter(|name| name.ends_with(".json")).count());
    assert_eq!(sandbox.run("saves --json --data-dir data").json().as_array().unwrap().len(), 10);
    assert!(sandbox.list("data").iter().map(|name| sandbox.read(&format!("data/{name}"))).eq(before));

    for line in include_str!("fixtures/v1-folder-reports.jsonl").lines() {
        let mut then: Value = serde_json::from_str(line).unwrap();
        let game = then["game"].as_str().unwrap().to_owned();
        // Cursors and cameras are in the part of a save that an upgrade drops.
        for key in TRANSIENT_KEYS {
            then["state"].as_object_mut().unwrap().remove(key);
        }
        then["tick"] = 4.into();
        let steps = format!("tap @game-{game}\ntap @continue");
        let now = sandbox.feed("run menu --data-dir data --script -", &steps).json();
        assert!(holds_all(&now, &then), "{now}\nwas {then}");
    }
}
