//! The kiosk's lock, the picture keys and remapped keys.

use std::fs::{self, File};

use serde_json::json;

use crate::desk::Desk;
use crate::program::Program;
use crate::{wait_for, wait_until};

#[test]
fn only_the_exit_code_closes_a_kiosk_even_on_a_remapped_key() {
    let desk = Desk::new();
    fs::write(desk.path("k.json"), r#"{"games": ["snake"], "rotation": 90, "exit_code": "zzz41"}"#).unwrap();
    fs::create_dir(desk.path("data")).unwrap();
    fs::write(desk.path("data/controls.json"), r#"{"version": 1, "keys": {"Digit1": {"pad": "L"}}}"#)
        .unwrap();
    let mut program = Program::start(&desk, "kiosk --mute --config k.json");
    wait_until("play", || {
        desk.xdotool("key Return");
        desk.xdotool(&format!("getwindowname {}", program.window)) == "Snake - Isocade"
    });
    desk.xdotool("key F12 key F11");
    // The snake is sent into the wall, and N leaves the result screen.
    wait_until("the launcher", || {
        desk.xdotool("key w key n");
        desk.xdotool(&format!("getwindowname {}", program.window)) == "Isocade"
    });
    desk.xdotool("key Escape key Escape");
    desk.xdotool("type zzz41");
    assert_eq!((program.wait_for_exit().code(), program.complaints()), (Some(0), String::new()));
    assert_eq!((desk.stored("snake-save"), desk.stored("settings")), (None, None));
    assert!(!desk.path("data/pictures").exists());
}

#[test]
fn remapped_keys_steer_and_the_picture_keys_save_files() {
    let desk = Desk::new();
    fs::create_dir(desk.path("data")).unwrap();
    fs::write(desk.path("data/controls.json"), include_str!("../cli/fixtures/v1/controls.json")).unwrap();
    let program = Program::start(&desk, "play snake --set arena=wrap --mute --record play.txt");
    desk.xdotool("key Control_L");
    program.wait_for_title("Snake - Isocade");
    desk.xdotool("key i");
    wait_until("three seconds of play", || desk.stored("snake-save").is_some());
    desk.xdotool("key F12 key F9");
    let clip = wait_for("the clip", || File::open(desk.path("data/pictures/snake-1.gif")).ok());
    let clip = gif::Decoder::new(clip).unwrap();
    assert_eq!((clip.width(), clip.height()), (480, 360));
    assert!(clip.into_iter().count() > 60);
    assert_eq!(program.stop("TERM"), "");
    assert!(fs::read(desk.path("data/pictures/snake-1.png")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(desk.run("snake --script play.txt")["state"]["direction"], json!("up"));
}
