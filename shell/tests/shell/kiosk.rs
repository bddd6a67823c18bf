//! The locked launcher and attract mode.

use isocade_shell::Kiosk;
use isocade_shell::run::Runner;
use isocade_shell::store::Slot;
use isocade_shell::testing::Disk;

use crate::{BOTH, boot};

const CONFIG: &str = r#"{"games": ["ripe"], "lang": "fr", "idle_seconds": 20, "exit_code": "Open42",
                         "options": {"ripe": {"goal": 5}}}"#;

fn kiosk(disk: Disk, steps: &str) -> Runner<Disk> {
    let (mut launch, script) = disk.launch(&BOTH, &format!("game menu\n{steps}"));
    launch.kiosk = Some(Kiosk::parse(CONFIG.as_bytes(), launch.games).unwrap());
    let mut runner = Runner::new(launch).unwrap().observed_by(disk);
    runner.play(script).unwrap();
    runner
}

fn target_ids(runner: &Runner<Disk>) -> Vec<String> {
    runner.app.targets().iter().map(|target| target.id.to_string()).collect()
}

#[test]
fn a_visitor_finds_only_the_owners_games_and_no_way_out() {
    assert_eq!(target_ids(&kiosk(Disk::default(), "")), ["game-ripe", "language"]);
    let paused = kiosk(Disk::default(), "key Escape\nkey Enter\nkey Enter\nkey Escape");
    assert_eq!(target_ids(&paused), ["resume", "restart", "quit"]);
    let quits = |steps, typed: &str| {
        let mut runner = kiosk(Disk::default(), steps);
        typed.chars().for_each(|letter| runner.app.watch_typing(letter));
        runner.tick();
        runner.observer.has_quit
    };
    assert!(!quits("", "open4 2"));
    assert!(quits("wait 1300", "éoopen42"));
}

#[test]
fn an_abandoned_game_is_cleared_and_the_waking_press_chooses_nothing() {
    let visit = "tap @language\ntap @game-ripe\ntap @play\ntap @fruit\ntap @pause\nwait 1300\nkey Enter";
    let mut runner = kiosk(Disk::default(), visit);
    assert_eq!(target_ids(&runner), ["game-ripe", "language"]);
    assert_eq!((runner.app.lang().code(), runner.app.report().game), ("fr", "menu"));
    assert!(runner.observer.files.is_empty());
}

#[test]
fn bots_play_between_score_tables_and_store_nothing() {
    let owners = boot(Disk::default(), "tap @play\ntap @fruit\ntap @pause").observer;
    let mut runner = kiosk(owners.clone(), "wait 1520\nexpect status \"won\"\nexpect score 50");
    runner.play("wait 300\nexpect state.screen \"scores\"".parse().unwrap()).unwrap();
    assert!(!runner.app.report().text.contains(&"50".to_owned()));
    runner
        .play("wait 370\nexpect state.picked 0\npad South\ntap @game-ripe\ntap @play".parse().unwrap())
        .unwrap();
    assert_eq!(runner.observer, owners);

    runner.play("tap @fruit\nwait 200".parse().unwrap()).unwrap();
    assert!(runner.observer.files[&Slot::Records("ripe")].contains("\"points\": 10"));
    assert_eq!(runner.observer.files[&Slot::Save("ripe")], owners.files[&Slot::Save("ripe")]);
}

#[test]
fn a_bad_configuration_names_its_key() {
    let refusal =
        |text: &str| Kiosk::parse(text.as_bytes(), BOTH.launch("").0.games).unwrap_err().to_string();
    assert!(refusal(r#"{"volum": 3}"#).starts_with("volum: unknown field"));
    assert!(refusal(r#"{"lang": "de"}"#).starts_with("lang: unknown variant"));
    assert_eq!(refusal(r#"{"rotation": 45}"#), "rotation is 45; use 0, 90, 180 or 270");
    assert_eq!(refusal(r#"{"games": ["pong"]}"#), "unknown game \"pong\"; the games are ripe, brittle");
    assert_eq!(
        refusal(r#"{"options": {"ripe": {"goal": 0}}}"#),
        "ripe: option goal cannot be \"0\"; use 1 to 99"
    );
}

#[test]
fn nothing_that_a_visitor_types_or_chooses_is_stored() {
    let visit = "tap @game-ripe\ntap @option-goal\ntap @play\ntype 4242\ntap @fruit\nwait 200\ntap @quit";
    let disk = kiosk(Disk::default(), &format!("{visit}\ntap @game-ripe\ntap @play\ntype open")).close();
    assert_eq!((disk.replay.as_str(), disk.files.len()), ("", 1));
    let shelf = disk.launch(&BOTH, "").0.shelf;
    assert!(shelf.records("ripe").is_some_and(|records| records.best() == 10 && records.options.is_empty()));
}
