//! The locked launcher and attract mode.

use isocade_shell::run::Runner;
use isocade_shell::store::Slot;
use isocade_shell::testing::Disk;
use isocade_shell::{Date, Kiosk, LocalTime};
use serde_json::{Value, json};

use crate::{BOTH, boot};

/// A kiosk with these `settings` over the usual ones, after `steps`.
pub fn kiosk_with(settings: Value, disk: Disk, steps: &str) -> Runner<Disk> {
    let mut config = json!({"games": ["ripe", "brittle"], "lang": "fr", "idle_seconds": 20, "exit_code": "Open42",
                            "options": {"ripe": {"goal": 5}}});
    settings.as_object().unwrap().iter().for_each(|(key, value)| config[key] = value.clone());
    let (mut launch, script) = disk.launch(&BOTH, &format!("game menu\n{steps}"));
    launch.kiosk = Some(Kiosk::parse(config.to_string().as_bytes(), launch.games).unwrap());
    disk.run(launch, script)
}

fn kiosk(disk: Disk, steps: &str) -> Runner<Disk> {
    kiosk_with(json!({}), disk, steps)
}

pub fn target_ids(runner: &Runner<Disk>) -> Vec<String> {
    runner.app.targets().iter().map(|target| target.id.to_string()).collect()
}

pub fn says(runner: &mut Runner<Disk>, words: &str) -> bool {
    runner.app.report().text.iter().any(|text| text.replace('\u{a0}', " ").contains(words))
}

/// A second of play.
pub const PICKING: &str = "wait 58\ntap @fruit\n";
const LAUNCHER: [&str; 4] = ["game-ripe", "game-brittle", "options", "language"];

#[test]
fn a_visitor_starts_a_game_with_one_press_and_finds_no_way_out() {
    assert_eq!(target_ids(&kiosk(Disk::default(), "")), LAUNCHER);
    let paused = kiosk(Disk::default(), "key Escape\nkey Enter\nkey Escape");
    assert_eq!(target_ids(&paused), ["resume", "restart", "quit"]);
}

#[test]
fn the_owners_options_are_locked_unless_they_say_otherwise() {
    let offers_goal = |settings| {
        let card = kiosk_with(settings, Disk::default(), "tap @options\ntap @game-ripe");
        target_ids(&card).contains(&"option-goal".to_owned())
    };
    assert!(!offers_goal(json!({})));
    assert!(offers_goal(json!({"lock_options": false})) && offers_goal(json!({"options": {}})));
    assert!(kiosk(Disk::default(), "tap @game-ripe").app.save().unwrap().contains(r#""goal":"5""#));
}

#[test]
fn a_kiosk_of_one_game_has_no_launcher() {
    let mut runner = kiosk_with(json!({"games": ["ripe"]}), Disk::default(), "key Escape\ntap @language");
    assert_eq!(
        (target_ids(&runner).join(" ").as_str(), runner.app.lang().code()),
        ("language records play", "en")
    );
    runner.script("tap @play\ntap @pause\ntap @quit\nexpect state.screen \"title\"");
    runner.script("wait 1300\nexpect attract true\ntap 9 9\nexpect state.screen \"title\"");
}

#[test]
fn a_demo_has_its_title_and_whoever_wakes_it_is_offered_its_game() {
    let mut runner = kiosk(Disk::default(), "wait 1230\nexpect attract true");
    let title = BOTH.info().short_title.get(runner.app.lang());
    assert!(says(&mut runner, title));
    runner.script("pad South\nexpect state.screen \"title\"\nexpect game \"ripe\"\nwait 1\npad South");
    assert!(runner.app.is_undecided());
}

#[test]
fn a_play_is_warned_of_its_limit_and_its_score_can_still_be_signed() {
    let settings = json!({"play_seconds": 17, "options": {"ripe": {"goal": 99}}});
    let mut runner = kiosk_with(settings, Disk::default(), "tap @game-ripe\ntap @fruit");
    assert!(!says(&mut runner, "Temps restant"));
    // A pause is not play.
    runner.script(&format!("tap @pause\nwait 600\ntap @resume\n{}", PICKING.repeat(16)));
    assert!(says(&mut runner, "Temps restant : 1 s") && runner.app.is_undecided());
    runner.script("wait 60");
    assert!(says(&mut runner, "Temps écoulé"));
    runner.script("tap @initials\ntype zoe\ntap @done\ntap @restart\nwait 30");
    assert!(runner.app.is_undecided());
    assert!(runner.observer.text(Slot::Records("ripe")).contains("ZOE"));
}

#[test]
fn it_sleeps_out_of_hours_or_when_deserted_and_never_to_a_visitor() {
    let at = |hour: u16| LocalTime { minute: 60 * hour, ..LocalTime::default() };
    let mut runner = kiosk_with(json!({"hours": "18:00-02:00", "sleep_seconds": 60}), Disk::default(), "");
    runner.app.set_clock(at(9));
    runner.script("wait 1190\nexpect state.screen \"launcher\"\nwait 90\nexpect state.screen \"asleep\"");
    assert!(runner.app.is_still() && runner.app.draw(1.0).pixels().iter().all(|pixel| pixel << 8 == 0));
    runner.script("tap 100 100\nexpect state.screen \"launcher\"\ntap @game-ripe\nwait 1300");
    assert!(runner.app.is_asleep());

    runner.app.set_clock(at(1));
    assert!(!runner.app.is_still());
    runner.script("wait 60\nexpect game \"ripe\"\nwait 3600\nexpect state.screen \"asleep\"");
}

#[test]
fn the_days_best_outlasts_a_restart_and_a_clock_that_jumps() {
    let day = |date: &str| LocalTime { date: date.parse::<Date>().unwrap(), minute: 0 };
    let mut runner = kiosk_with(json!({"options": {"ripe": {"goal": 1}}}), Disk::default(), "");
    runner.app.set_clock(day("2027-01-31"));
    runner.script("tap @game-ripe\ntap @fruit\nwait 200\ntap @quit");
    runner.app.set_clock(day("1970-01-01"));
    assert!(!says(&mut runner, "Du jour"));
    runner.script("tap @game-ripe\ntap @fruit\nwait 200");

    let mut runner = kiosk(runner.close(), "");
    runner.app.set_clock(day("2027-01-31"));
    assert!(says(&mut runner, "Du jour 10"));
}

#[test]
fn slurs_are_refused_as_initials_and_one_already_stored_is_not_shown() {
    let won = json!({"options": {"ripe": {"goal": 1}}});
    let mut runner =
        kiosk_with(won.clone(), Disk::default(), "tap @game-ripe\ntap @fruit\nwait 200\ntap @initials");
    for slur in ["kkk", "a55", "fdp"] {
        runner.script(&format!("type {slur}\nkey Enter\npad South\nkey Escape"));
        assert!(target_ids(&runner).contains(&"done".to_owned()), "{slur}");
        assert!(!runner.observer.text(Slot::Records("ripe")).contains(&slur.to_uppercase()));
    }
    runner.script("type kkl\nkey Enter");
    let mut disk = runner.close();
    disk.files.values_mut().for_each(|text| *text = text.replace("KKL", "KKK"));
    let mut runner = kiosk_with(won, disk, "tap @options\ntap @game-ripe\ntap @records");
    assert!(says(&mut runner, "---") && !says(&mut runner, "KKK"));
}

#[test]
fn an_abandoned_game_is_cleared_and_the_waking_press_chooses_nothing() {
    let visit = "tap @language\ntap @game-ripe\ntap @fruit\ntap @pause\nwait 1300\nkey Enter";
    let mut runner = kiosk(Disk::default(), visit);
    assert!(runner.app.playing().is_none() && !target_ids(&runner).contains(&"continue".to_owned()));
    assert_eq!((runner.app.lang().code(), runner.app.report().attract), ("fr", Some(false)));
    assert!(runner.observer.files.is_empty());
}

#[test]
fn bots_play_between_score_tables_and_store_nothing() {
    let owners = boot(Disk::default(), "tap @play\ntap @fruit\ntap @pause").observer;
    let only = json!({"games": ["ripe"]});
    let mut runner = kiosk_with(only, owners.clone(), "wait 1520\nexpect status \"won\"\nexpect score 50");
    runner.play("wait 300\nexpect state.screen \"scores\"".parse().unwrap()).unwrap();
    assert!(!runner.app.report().text.contains(&"50".to_owned()));
    runner.play("wait 370\nexpect state.picked 0\npad South\ntap @play".parse().unwrap()).unwrap();
    assert_eq!(runner.observer, owners);

    runner.play("tap @fruit\nwait 200".parse().unwrap()).unwrap();
    assert!(runner.observer.text(Slot::Records("ripe")).contains("\"points\": 10"));
    assert_eq!(runner.observer.text(Slot::Save("ripe")), owners.text(Slot::Save("ripe")));
}

#[test]
fn a_bad_configuration_names_its_key() {
    let refusal =
        |text: &str| Kiosk::parse(text.as_bytes(), BOTH.launch("").0.games).unwrap_err().to_string();
    assert!(refusal(r#"{"volum": 3}"#).starts_with("volum: unknown field"));
    assert!(refusal(r#"{"lang": "de"}"#).starts_with("lang: unknown variant"));
    for (key, value) in [
        ("hours", json!("9-18")),
        ("hours", json!("09:00-25:00")),
        ("resolution", json!("720p")),
        ("exit_buttons", json!(["L", "R", "L", "Turbo"])),
        ("exit_buttons", json!(["Start"])),
        ("pin", json!("12a4")),
        ("play_seconds", json!(0)),
        ("sleep_seconds", json!(-1)),
        ("title", json!("Bar 🍺")),
        ("title", json!(" ")),
    ] {
        assert!(refusal(&json!({key: value}).to_string()).contains(key), "{key}: {value}");
    }
    assert_eq!(refusal(r#"{"rotation": 45}"#), "rotation is 45; use 0, 90, 180 or 270");
    assert_eq!(refusal(r#"{"games": ["pong"]}"#), "unknown game \"pong\"; the games are ripe, brittle");
    assert_eq!(
        refusal(r#"{"options": {"ripe": {"goal": 0}}}"#),
        "ripe: option goal cannot be \"0\"; use 1 to 99"
    );
}

#[test]
fn nothing_that_a_visitor_types_or_chooses_is_stored() {
    let card = "tap @options\ntap @game-ripe\ntap @option-goal\ntap @play";
    let visit = format!("{card}\ntype 4242\ntap @fruit\nwait 200\ntap @quit\ntap @game-ripe\ntype open");
    let disk = kiosk_with(json!({"lock_options": false}), Disk::default(), &visit).close();
    assert!(
        disk.replay.is_empty()
            && disk.slots().iter().all(|it| [Slot::Cabinet, Slot::Records("ripe")].contains(it))
    );
    let shelf = disk.launch(&BOTH, "").0.shelf;
    assert!(
        shelf
            .records("ripe")
            .is_some_and(|records| records.scores[0].points == 10 && records.options.is_empty())
    );
}
