//! Teaching the program a pad or a keyboard.

use isocade_engine::input::{Key, PadButton};
use isocade_shell::Switch;
use isocade_shell::run::Runner;
use isocade_shell::store::{Bindings, Meaning};
use isocade_shell::testing::Disk;
use isocade_shell::testing::checks::assert_tidy;

use crate::boot;

fn switch(pad: Option<&str>, name: &str) -> Switch {
    Switch { pad: pad.map(str::to_owned), name: name.to_owned() }
}

fn press(runner: &mut Runner<Disk>, pad: Option<&str>, names: &str) {
    for name in names.split(' ') {
        assert_tidy(&mut runner.app, name);
        assert!(runner.app.capture_press(&switch(pad, name)), "{name}");
        runner.wait(2);
    }
}

#[test]
fn an_unknown_encoder_is_set_up_with_nothing_but_itself() {
    let mut runner = boot(Disk::default(), "game menu\nlang fr\nsize 360x480");
    runner.app.follow_button(&switch(Some("encoder"), "b1"), true, false);
    assert!(runner.app.report().text.iter().any(|text| text.contains("trois secondes")));
    runner.wait(181);
    assert!(!runner.app.capture_press(&switch(Some("another"), "b1")));
    press(&mut runner, Some("encoder"), "y- y+ x- x- x+ b1 b2 b1 b3");
    runner.wait(4 * 360);

    let restarted = boot(runner.observer, "game menu");
    let buttons: Vec<_> = restarted.app.bindings().pads["encoder"].values().copied().collect();
    use PadButton::*;
    assert_eq!(buttons, [South, Start, West, Right, Left, Down, Up]);
}

#[test]
fn a_wizard_that_is_left_alone_changes_nothing() {
    let mut runner = boot(Disk::default(), "game menu\ntap @settings\ntap @controls\ntap @map-keys");
    press(&mut runner, None, "I K J");
    runner.play("wait 360\nexpect state.screen \"controls\"".parse().unwrap()).unwrap();
    assert!(runner.observer.files.is_empty());
}

#[test]
fn new_keys_replace_the_old_and_can_be_reset() {
    let mut runner = boot(Disk::default(), "game menu\ntap @settings\ntap @controls");
    for keys in ["I K J L U P O", "T G F H U P O"] {
        runner.play("tap @map-keys".parse().unwrap()).unwrap();
        press(&mut runner, None, keys);
    }
    let keys = &runner.app.bindings().keys;
    assert_eq!((keys.len(), keys["T"], keys.get("I")), (7, Meaning::Key(Key::Up), None));
    runner.play("tap @map-reset".parse().unwrap()).unwrap();
    assert_eq!(*runner.app.bindings(), Bindings::default());
}
