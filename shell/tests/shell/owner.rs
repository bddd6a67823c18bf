//! A kiosk's owner: the ways in, and their menu.

use isocade_shell::Switch;
use isocade_shell::run::Runner;
use isocade_shell::store::Slot;
use isocade_shell::testing::Disk;
use serde_json::json;

use crate::kiosk::{PICKING, kiosk_with, says, target_ids};

fn typed(runner: &mut Runner<Disk>, text: &str) -> bool {
    text.chars().for_each(|letter| runner.app.watch_typing(letter));
    is_in(runner.script("wait 1"))
}

fn is_in(runner: &mut Runner<Disk>) -> bool {
    runner.app.report().state["screen"] == "owner"
}

fn owner(disk: Disk, steps: &str) -> Runner<Disk> {
    let mut runner = kiosk_with(json!({}), disk, "");
    assert!(typed(&mut runner, "open42"));
    runner.script(steps);
    runner
}

#[test]
fn the_code_and_the_buttons_open_the_menu_from_any_screen() {
    let buttons = json!({"exit_buttons": ["select", "L", "R", "South"], "sleep_seconds": 30});
    for steps in ["", "tap @game-ripe", "wait 1300", "wait 1900\nexpect state.screen \"asleep\""] {
        let mut runner = kiosk_with(buttons.clone(), Disk::default(), steps);
        assert!(!typed(&mut runner, "open4 2") && typed(&mut runner, "éoopen42"), "after {steps}");
        assert!(runner.script("wait 1\ntype x").observer.has_quit && !runner.app.wants_shutdown());

        let mut runner = kiosk_with(buttons.clone(), Disk::default(), steps);
        runner.script("pad Select\npad L\npad R\npad South");
        assert!(target_ids(&runner).contains(&"volume".to_owned()), "after {steps}");
    }
}

#[test]
fn a_stream_of_guesses_is_not_heard_but_the_code_is_after_a_pause() {
    let mut runner = kiosk_with(json!({}), Disk::default(), "");
    assert!(!typed(&mut runner, &format!("{}open42", "guess".repeat(40))));
    assert!(typed(runner.script("wait 120"), "open42"));
}

#[test]
fn each_wrong_pin_lengthens_the_wait_even_over_a_power_cut() {
    let keypad =
        |disk| kiosk_with(json!({"pin": "2468"}), disk, "touch 0 down 9 9\nwait 181\ntouch 0 up 9 9");
    let mut runner = keypad(Disk::default());
    runner.script(
        "type 1111\ntap @pin-enter\nwait 60\ntype 2\ntap @pin-enter\nwait 180\ntype 3\ntap @pin-enter",
    );
    let mut runner = keypad(runner.observer);
    assert!(says(&mut runner, "7 s"));
    assert!(!is_in(runner.script("type 2468\nwait 300\ntap @pin-enter")));
    assert!(is_in(runner.script("wait 120\ntap @pin-enter")));
    assert!(!says(&mut keypad(runner.observer), "Patientez"));

    let without = kiosk_with(json!({}), Disk::default(), "touch 0 down 9 9\nwait 181");
    assert!(without.app.is_at_launcher());
}

#[test]
fn choices_in_the_menu_last_until_the_file_changes_the_same_setting() {
    let steps = "tap @language\nkey Up\nkey Left\ntap @games\ntap @game-brittle\ntap @offer\ntap @back
                 tap @game-ripe\ntap @offer\ntap @option-goal\ntap @back\ntap @back\ntap @back";
    let runner = owner(Disk::default(), steps);
    let state = |runner: &Runner<Disk>| {
        (runner.app.lang().code(), runner.app.settings().music, runner.app.is_at_launcher())
    };
    assert_eq!(state(&runner), ("en", 7, false));
    let disk = runner.close();
    let mut runner = kiosk_with(json!({}), disk.clone(), "");
    assert_eq!(state(&runner), ("en", 7, false));
    assert!(runner.script("tap @play").app.save().unwrap().contains(r#""goal":"20""#));
    assert_eq!(state(&kiosk_with(json!({"volume": 2}), disk, "")), ("en", 2, false));
}

#[test]
fn it_counts_plays_and_clears_one_score_or_all_only_when_confirmed() {
    let play = format!("tap @game-ripe\n{}wait 200\ntap @quit\n", PICKING.repeat(25));
    let disk =
        kiosk_with(json!({"options": {"ripe": {"goal": 25}}}), Disk::default(), &play.repeat(3)).close();
    let mut runner = owner(disk, "tap @games");
    assert!(says(&mut runner, "Parties 3 · 0 h 01"));
    let left =
        |runner: &mut Runner<Disk>| runner.observer.text(Slot::Records("ripe")).matches("marked").count();
    assert_eq!(left(runner.script("tap @game-ripe\ntap @scores\ntap @score-2\ntap @cancel")), 3);
    assert_eq!(left(runner.script("tap @score-2\ntap @confirm")), 2);
    assert_eq!(left(runner.script("tap @back\ntap @back\ntap @back\ntap @clear-all\ntap @confirm")), 0);
    assert!(!runner.observer.text(Slot::Records("ripe")).contains("points"));
    assert!(!says(runner.script("tap @back"), "Du jour"));
}

#[test]
fn no_button_leaves_the_input_test_and_a_forgotten_menu_closes() {
    let mut runner = owner(Disk::default(), "tap @input-test\npad East\npad Start\npad South\nkey Escape");
    assert!(says(&mut runner, "Escape"));
    assert!(target_ids(runner.script("wait 361")).contains(&"volume".to_owned()));
    runner.script("wait 7200\nexpect attract true\nkey Enter");
    assert!(!is_in(&mut runner));
}

#[test]
fn a_visitor_can_set_up_a_pad_only_if_it_is_of_no_use_without() {
    let switch = |name: &str| Switch { pad: Some("encoder".to_owned()), name: name.to_owned() };
    let holds = |runner: &mut Runner<Disk>, has_meaning| {
        runner.app.follow_button(&switch("0"), true, has_meaning);
        runner.script("wait 185").app.report().state["screen"] == "remap"
    };
    let mut runner = kiosk_with(json!({}), Disk::default(), "wait 1300");
    assert!(!holds(&mut runner, true) && holds(&mut runner, false));
    assert!((0..12).all(|number| runner.app.capture_press(&switch(&number.to_string()))));
    runner.script("wait 1\nexpect state.screen \"launcher\"");
    assert!(runner.observer.slots().contains(&Slot::Controls) && !holds(&mut runner, false));
}
