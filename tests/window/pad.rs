//! An arcade encoder that no database knows, emulated as an evdev device by umockdev and read through gilrs.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::poll;
use crate::program::isocade;
use crate::xvfb::{Xvfb, signal};

const NODE: &str = "/dev/input/event5";
const UDEV: &str = "P: /devices/virtual/input/input5/event5\nN: input/event5\nE: DEVNAME=/dev/input/event5\n\
                    E: ID_INPUT=1\nE: ID_INPUT_JOYSTICK=1\nE: SUBSYSTEM=input\nA: dev=13:69\n";
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
/// A joystick's numbered buttons, which have no place on a gamepad.
const BUTTONS: std::ops::Range<u16> = 0x120..0x128;

/// The device's answers to the questions that gilrs asks: eight buttons, and two axes from 0 to 255.
fn ioctls() -> String {
    let padded = |hex: &str, bytes: usize| format!("{hex:0<width$}", width = 2 * bytes);
    let axis = padded("8000000000000000FF000000000000000F", 24);
    let lines = [
        "EVIOCGID 0 0300091277770100".to_owned(),
        format!("EVIOCGNAME 8 {}", padded("456E636F646572", 128)),
        format!("EVIOCGBIT(1) 96 {}", padded(&(padded("", 36) + "FF"), 96)),
        format!("EVIOCGBIT(3) 8 {}", padded("03", 8)),
        format!("EVIOCGBIT(21) 16 {}", padded("", 16)),
        format!("EVIOCGKEY 96 {}", padded("", 96)),
        format!("EVIOCGABS 0 {axis}"),
        format!("EVIOCGABS(1) 0 {axis}\n"),
    ];
    lines.join("\n")
}

/// Holds a button, then answers the wizard: up, down, left, right and each button.
fn events() -> String {
    let pushes =
        [(1, 0), (1, 255), (0, 0), (0, 255)].map(|(axis, end)| [(EV_ABS, axis, end), (EV_ABS, axis, 128)]);
    let presses = BUTTONS.map(|button| [(EV_KEY, button, 1), (EV_KEY, button, 0)]);
    let answers = pushes.into_iter().chain(presses).flatten().zip((10_100..).step_by(100));
    // The wizard opens three seconds into the hold and waits six, which leaves three spare either way.
    let hold = [((0, 0, 0), 0), ((EV_KEY, BUTTONS.start, 1), 4000), ((EV_KEY, BUTTONS.start, 0), 10_000)];
    let line = |((kind, code, value), milliseconds): ((u16, u16, i32), u32)| {
        let time = format!("{}.{:03}001", milliseconds / 1000, milliseconds % 1000);
        format!("E: {time} {kind:04x} {code:04x} {value}\nE: {time} 0000 0000 0\n")
    };
    hold.into_iter().chain(answers).map(line).collect()
}

#[test]
fn an_unknown_encoder_is_set_up_with_nothing_but_itself() {
    let xvfb = Xvfb::new();
    for (name, text) in [("udev", UDEV.to_owned()), ("ioctls", ioctls()), ("events", events())] {
        fs::write(xvfb.path(name), text).unwrap();
    }
    let mut program = Command::new("umockdev-run")
        .args(["-d", "udev", "-i", &format!("{NODE}=ioctls"), "-e", &format!("{NODE}=events"), "--"])
        .arg(isocade().get_program())
        .args(["--mute", "--presenter", "software", "--data-dir", "data"])
        .current_dir(xvfb.path(""))
        .env("DISPLAY", &xvfb.display)
        .env_remove("WAYLAND_DISPLAY")
        .spawn()
        .expect("this test needs umockdev");
    let stored = poll(|| fs::read(xvfb.path("data/controls.json")).ok());
    signal(&program, "TERM");
    program.wait().unwrap();

    let stored: Value = serde_json::from_slice(&stored.expect("the wizard was completed")).unwrap();
    let bound = stored["pads"]["03000000091200007777000001000000"].as_object().unwrap();
    let meanings: Vec<_> = bound.values().map(|button| button.as_str().unwrap()).collect();
    assert_eq!(meanings.join(" "), "Right Left Up Down South Start East West North L R Select");
}
