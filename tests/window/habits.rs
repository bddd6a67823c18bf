//! What the machine and its settings do to the program: layouts, stalls and reduced motion.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::thread;
use std::time::Duration;

use crate::mirror::{self, settle};
use crate::program::Program;
use crate::xvfb::Xvfb;
use crate::{wait_for, wait_until};

/// X11's numbers for keys, whatever the layout makes of them.
const ESCAPE: u8 = 9;
const LEFT_CONTROL: u8 = 37;
const V: u8 = 55;
const CAPS_LOCK: u8 = 66;

fn playing_snake(xvfb: &Xvfb) -> Program<'_> {
    let program =
        Program::start(xvfb, "play snake --set arena=wrap --mute --presenter software --record play.txt");
    xvfb.xdotool("key Return");
    program.wait_for_title("Snake - Isocade");
    program
}

#[test]
fn caps_lock_pauses_where_the_system_has_swapped_it_with_escape() {
    let xvfb = Xvfb::new();
    xvfb.setxkbmap("us -option caps:swapescape");
    let program = playing_snake(&xvfb);
    // xdotool takes a single digit for a symbol.
    xvfb.xdotool(&format!("key 0{ESCAPE} key 0{ESCAPE} key {CAPS_LOCK}"));
    program.wait_until_asleep();
    assert_eq!(program.stop("TERM"), "");
    assert_eq!(xvfb.run("snake --script play.txt")["status"], "paused");
    let recording = fs::read_to_string(xvfb.path("play.txt")).unwrap();
    assert_eq!(recording.matches("key Escape down").count(), 1, "{recording}");
}

#[test]
fn ctrl_v_asks_the_clipboard_on_a_russian_layout() {
    let xvfb = Xvfb::new();
    xvfb.setxkbmap("ru");
    let program = Program::start(&xvfb, "--mute --presenter software");
    xvfb.xdotool(&format!("keydown {LEFT_CONTROL} key {V} keyup {LEFT_CONTROL}"));
    wait_until("word of the empty clipboard", || program.complaints().contains("from the clipboard"));
}

#[test]
fn a_stall_pauses_the_game_and_its_recording() {
    let xvfb = Xvfb::new();
    let program = playing_snake(&xvfb);
    xvfb.xdotool("key w");
    wait_until("three seconds of play", || xvfb.stored("snake-save").is_some());
    program.signal("STOP");
    thread::sleep(Duration::from_secs(1));
    program.signal("CONT");
    program.wait_until_asleep();
    assert_eq!(program.stop("TERM"), "");
    assert_eq!(xvfb.run("snake --script play.txt")["status"], "paused");
}

/// Whether the settings page shows reduced motion as on, with `script` in the place of gsettings.
fn reduces_motion(script: &str) -> bool {
    let (xvfb, mut mirror) = (Xvfb::new(), mirror::launcher());
    fs::create_dir(xvfb.path("bin")).unwrap();
    fs::write(xvfb.path("bin/gsettings"), format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(xvfb.path("bin/gsettings"), Permissions::from_mode(0o755)).unwrap();
    let program = Program::start(&xvfb, "--mute --presenter software");
    for id in ["settings", "reduced-motion"] {
        let at = mirror.app.targets().iter().find(|target| target.id == *id).unwrap().rect.middle() * 2.0;
        xvfb.xdotool(&format!("mousemove {} {} click 1", at.x, at.y));
        settle(&mut mirror, &format!("tap @{id}"));
        program.wait_until_asleep();
    }
    !wait_for("the opposite to be stored", || xvfb.stored("settings")?["reduced_motion"].as_bool())
}

#[test]
fn reduced_motion_follows_the_desktop_if_that_answers() {
    // The program does not wait for a slow answer, so a busy machine may need several tries.
    wait_until("reduced motion", || reduces_motion("echo false"));
    assert!(!reduces_motion("echo true"));
    assert!(!reduces_motion("sleep 2; echo false"));
}
