//! Codes, ghosts and their files, with the real games.

use isocade::GAMES;
use isocade_engine::{Lang, Share};
use isocade_shell::Output;
use isocade_shell::store::Slot;
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::testing::{Disk, Play};
use serde_json::{Value, json};

use crate::ALL;

const LOSE: &str = "until status \"lost\" within 9000\nwait 400";

/// What the button `id` of the sharing page hands to the host.
fn shared(play: &mut Play, id: &str) -> String {
    let app = &mut play.runner.app;
    app.tick(&[isocade_engine::input::Event::Choose {
        id: isocade_engine::ui::Id::new(id),
        is_backward: false,
    }]);
    let text = app.outputs().find_map(|output| match output {
        Output::Share(Share::Link(code)) => Some(code),
        Output::Share(Share::File { contents, .. }) => String::from_utf8(contents).ok(),
        _ => None,
    });
    text.unwrap_or_else(|| panic!("@{id} shared nothing"))
}

fn paste(text: &str) -> String {
    format!("paste {}\nwait 1", json!(text))
}

fn fallen_santa() -> Play {
    ALL.play(&format!("game santa\nseed 2\n{LOSE}\ntap @share"))
}

#[test]
fn every_modes_result_gives_a_friend_the_same_start() {
    for game in isocade_shell::with_cup(GAMES) {
        for mode in game.editions().map(|edition| edition.info) {
            let header = format!(
                "game {}\nseed 77\n{}",
                mode.id,
                mode.extras.edition.map_or(String::new(), |_| format!("set mode={}", mode.first_mode()))
            );
            let play = ALL.play(&header);
            let start = play.position();
            let code = play.runner.app.challenge_code().unwrap();
            assert!(code.len() < 64, "{code}");
            let mut friend = ALL.play(&format!(
                "game menu\n{}",
                paste(&format!("Try https://example.org/#{}.", code.to_uppercase()))
            ));
            assert!(!friend.shows("rules have changed"), "{code}");
            assert_tidy(&mut friend.runner.app, &code);
            friend.script(&format!("choose @accept\nwait 1\nexpect to_beat {}", play.score()));
            assert_eq!(friend.position(), start, "{code}");
        }
    }
}

#[test]
fn what_a_profile_or_a_restart_decided_goes_into_the_code() {
    let veteran = json!({"version": 1, "profile": {"done": [0, 1, 2, 3]}});
    let starts = [
        (
            format!("game santa\nset mode=deliveries\nseed 4\nstored santa-deliveries-profile {veteran}"),
            "/route",
        ),
        ("game bac\nseed 4\ntap @pause\ntap @restart\ntap @confirm".to_owned(), "/round/letter"),
    ];
    for (start, part) in starts {
        let play = ALL.play(&start);
        let code = play.runner.app.challenge_code().unwrap();
        assert!(code.contains("districts=shuffled") || code.contains("letter="), "{code}");
        let friend = ALL.play(&format!("game menu\n{}\nchoose @accept\nwait 1", paste(&code)));
        assert_eq!(friend.position().pointer(part).unwrap(), play.position().pointer(part).unwrap());
    }
}

#[test]
fn a_file_brings_a_ghost_and_the_challenge_stores_no_score() {
    let mut sender = fallen_santa();
    let (code, file, score) = (shared(&mut sender, "link"), shared(&mut sender, "ghost"), sender.score());
    let frame_of = |text: &str| {
        let mut friend =
            Disk::default().boot(&ALL, &format!("game menu\n{}\ntap @accept\nwait 110", paste(text)));
        let frame = friend.app.report().frame_hash;
        friend.script(&format!(
            "expect to_beat {score}\nwait 3000\ntap @restart\nexpect seed 2\nexpect to_beat {score}"
        ));
        assert!(friend.app.shelf().records("santa").is_none_or(|records| records.scores.is_empty()));
        frame
    };
    assert_ne!(frame_of(&code), frame_of(&file), "the ghost is not to be seen");
    // As an editor on Windows would save it.
    let edited = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&file).unwrap()).unwrap();
    assert_eq!(frame_of(&edited.replace('\n', "\r\n")), frame_of(&file));
}

#[test]
fn a_bad_code_or_file_is_refused_with_its_cause_and_changes_nothing() {
    let mut sender = fallen_santa();
    let (code, file) = (shared(&mut sender, "link"), shared(&mut sender, "ghost"));
    let document: Value = serde_json::from_str(&file).unwrap();
    let edited = |edit: fn(&mut Value)| {
        let mut copy = document.clone();
        edit(&mut copy);
        copy.to_string()
    };
    // Whole, but with moves that these rules take elsewhere.
    let other_rules = edited(|file| {
        file["ghosts"][0]["moves"] = json!(r#"[[0,{"Steer":-1}]]"#);
        file["check"] =
            json!(format!("{:016x}", isocade_engine::math::stable_hash(file["ghosts"].to_string().bytes())));
    });
    let cases = [
        (code[..code.len() - 2].to_owned(), "damaged"),
        (code.replace(".2.", ".3."), "damaged"),
        (code.replace("iso1", "iso2"), "newer"),
        (format!("{code}{}", "a".repeat(500)), "too large"),
        ("hello".to_owned(), "not a challenge"),
        (file[..file.len() / 2].to_owned(), "damaged"),
        (edited(|file| file["version"] = json!(2)), "newer"),
        (edited(|file| file["ghosts"][0]["moves"] = json!("[[")), "damaged"),
        (other_rules, "rules have changed"),
    ];
    for (text, cause) in cases {
        let mut runner =
            Disk::default().boot(&ALL, &format!("game menu\ntap @dailies\ntap @friend\n{}", paste(&text)));
        let shown = runner.app.report().text.concat();
        assert!(shown.contains("cannot be opened") && shown.contains(cause), "{text}: {shown}");
        assert_eq!(runner.close().slots(), []);
    }
}

#[test]
fn your_best_run_on_a_level_is_kept_and_runs_beside_you() {
    let level = "game snake\nset mode=gardens\nset stage=1";
    // The bot's inputs, played as a person's.
    let mut bots = ALL.play(level);
    while !bots.has_target("next") {
        bots.bot(10);
    }
    let script = bots.runner.observer.script();
    let ghosts = ALL.play(&script).script("wait 1").stored("snake-gardens-ghosts");
    assert_eq!(ghosts["own"][0]["course"]["options"]["stage"], "1");
    assert_eq!(bots.stored("snake-gardens-ghosts"), Value::Null);

    let frame =
        |stored: &str| ALL.play(&format!("{level}\n{stored}\nkey Right\nwait 125")).report().frame_hash;
    assert_ne!(frame(&format!("stored {} {ghosts}", Slot::Ghosts("snake-gardens"))), frame(""));
}

#[test]
fn racing_your_own_result_keeps_its_seed_and_its_record() {
    for lang in Lang::ALL {
        let mut play = fallen_santa();
        let score = play.score();
        play.script(&format!("tap @race\nexpect seed 2\nexpect to_beat {score}\n{LOSE}"));
        assert_eq!(play.stored("santa-records")["scores"].as_array().map(Vec::len), Some(1));
        let mut reopened =
            ALL.play(&format!("game santa\nlang {}\nsize 480x360\nstate {}", lang.code(), play.save()));
        assert_tidy(&mut reopened.script(&format!("expect to_beat {score}")).runner.app, "the result");
    }
}
