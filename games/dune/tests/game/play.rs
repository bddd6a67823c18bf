//! The opening, each device alone, and a win and a loss.

use isocade_shell::testing::Play;
use serde_json::json;

use crate::{GAME, saves};

fn shows(play: &mut Play, text: &str) -> bool {
    play.report().text.iter().any(|line| line.contains(text))
}

#[test]
fn it_opens_on_the_merchant_with_the_starting_figures() {
    let mut play = GAME.play("expect state.scene \"arrival\"\nexpect state.ending null");
    let state = play.state();
    assert_eq!(state["skills"], json!({"survival": 5, "diplomacy": 5, "combat": 5, "knowledge": 5}));
    assert_eq!(state["resources"], json!({"water": 10, "spice": 0, "credits": 100}));
    assert_eq!(state["reputation"], json!({"fremen": 0, "atreides": 50, "harkonnen": -50}));
    assert!(shows(&mut play, "Harkonnen\u{a0}-50") && shows(&mut play, "Diplomacy 50%"));
}

#[test]
fn the_first_choice_has_consequences() {
    let mut bought =
        GAME.play("tap @choice-a\nexpect state.resources.credits 20\nexpect state.scene \"gate-suit\"");
    bought.script("expect sounds.choice 1\nexpect sounds.gain 1\nexpect sounds.loss 1");
    assert!(shows(&mut bought, "Credits: -80") && shows(&mut bought, "Survival: +2"));
    assert!(shows(&mut GAME.play("lang fr\nkey B\nexpect state.scene \"gate-bare\""), "Eau\u{a0}: -1"));
    GAME.play("key C\nexpect state.resources.credits 100\nexpect state.scene \"gate-grudge\"");
    GAME.play("key D\nexpect state.scene \"arrival\"");
}

#[test]
fn confirm_finishes_the_writing_before_it_chooses() {
    for confirm in ["pad South", "key Space"] {
        let mut play = GAME.play(&format!("{confirm}\nexpect state.scene \"arrival\""));
        play.script(&format!("{confirm}\nexpect state.resources.credits 20"));
    }
    GAME.play("pad Down\npad South\nexpect state.scene \"gate-bare\"");
}

#[test]
fn a_locked_choice_says_what_it_needs() {
    let mut play = saves::at("rider", "key B\nexpect state.scene \"rider\"");
    assert!(shows(&mut play, "Needs: Tamsa’s trust"));
}

#[test]
fn each_device_alone_reads_the_sheets_and_reaches_the_result() {
    let touch = ["tap @choice-a", "tap @choice-b", "tap @choice-c", "tap @choice-d"];
    let devices = [
        (["tap @figures", "tap @journal", "tap @endings", "tap @back"], &touch[..], "tap @finish"),
        (["key F", "key J", "key E", "key Escape"], &["key A", "key B", "key C", "key D"], "key Enter"),
        (
            ["pad West", "pad North", "pad Right\npad South", "pad East"],
            &["pad Down\npad South"],
            "pad South",
        ),
    ];
    for (sheets, choices, finish) in devices {
        let mut play = GAME.play("");
        for (step, sheet) in sheets.into_iter().zip(["figures", "journal", "endings", "scene"]) {
            play.script(&format!("{step}\nexpect state.sheet \"{sheet}\""));
        }
        while play.status() == "playing" {
            let scene = play.state()["scene"].clone();
            let mut attempts = choices.iter().cycle().take(4);
            assert!(attempts.any(|choice| play.script(choice).state()["scene"] != scene), "stuck at {scene}");
        }
        assert!(shows(play.script(&format!("{finish}\nwait 60")), "Menu"), "{finish}");
    }
}

#[test]
fn text_can_be_hurried_and_scrolled_by_every_device() {
    let frame = |steps: &str| {
        let mut play = saves::at("orders", &format!("size 360x480\nlang fr\n{steps}"));
        let written = play.runner.app.transcribe().1;
        written.iter().find(|written| written.text == "Vers le sud").unwrap().rect.y
    };
    let top = frame("");
    assert_eq!(frame("tap 180 200\nwait 30"), top, "the first tap only finishes the writing");
    for steps in ["tap 180 200\ntap 180 200", "drag 180 260 180 180 6", "wheel -1", "key Right", "pad R"] {
        assert!(frame(&format!("{steps}\nwait 30")) < top, "{steps}");
    }
}

#[test]
fn a_win_enters_the_gallery() {
    let mut play = GAME.play("");
    assert_eq!(play.bot_to_end().status(), "won");
    assert!(play.report().sounds["worm"] > 0);
    assert!(shows(play.script("tap @restart\nwait 2\nkey J\nkey E"), "Endings found: 1 of 13"));
}

#[test]
fn a_bargain_with_vorsk_loses() {
    saves::at("last-orange", "key A\nexpect status \"lost\"\nexpect state.ending \"orangery\"");
}
