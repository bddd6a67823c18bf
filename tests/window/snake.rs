//! Snake, with the keyboard.

use std::fs;

use isocade_engine::glam::ivec2;
use isocade_shell::Launch;
use isocade_shell::run::Runner;
use isocade_shell::script::Script;
use serde_json::json;

use crate::mirror::{self, doubled, settle};
use crate::program::Program;
use crate::xvfb::{Xvfb, assert_same};
use crate::{PRESENTERS, wait_until};

/// Goes from the launcher into play, checking each screen on the way.
fn start<'a>(xvfb: &'a Xvfb, presenter: &str) -> Program<'a> {
    let program =
        Program::start(xvfb, &format!("play menu --mute --record play.txt --presenter {presenter}"));
    let mut mirror = mirror::launcher();
    settle(&mut mirror, "");
    xvfb.wait_to_show("the launcher", &doubled(&mut mirror.app));
    while mirror.app.report_without_drawing().state["focus"] != "game-snake" {
        xvfb.xdotool("key Tab");
        settle(&mut mirror, "key Tab");
        xvfb.wait_to_show("the next card in focus", &doubled(&mut mirror.app));
    }
    xvfb.xdotool("key Return");
    settle(&mut mirror, "key Enter");
    xvfb.wait_to_show("the title card of Snake", &doubled(&mut mirror.app));
    xvfb.xdotool("key KP_Enter");
    program
}

fn end_of_recording(xvfb: &Xvfb) -> Runner {
    let script: Script = fs::read_to_string(xvfb.path("play.txt")).unwrap().parse().unwrap();
    let mut runner = Runner::new(Launch::new(isocade::GAMES, script.header.clone())).unwrap();
    runner.play(script).unwrap();
    runner
}

#[test]
fn snake_is_played_to_a_result_and_replayed() {
    for presenter in PRESENTERS {
        let xvfb = Xvfb::new();
        let program = start(&xvfb, presenter);
        program.wait_for_title("Snake - Isocade");
        // A pause makes a save, which the end of the game removes.
        xvfb.xdotool("key d sleep 0.1 key Escape");
        wait_until("the pause", || xvfb.stored("snake-save").is_some());
        xvfb.xdotool("key Escape");
        wait_until("the crash", || {
            xvfb.xdotool("key w");
            xvfb.stored("snake-save").is_none()
        });
        assert_eq!(program.stop("INT"), "");

        let report = xvfb.run("snake --script play.txt");
        assert_eq!((&report["status"], &report["state"]["direction"]), (&json!("lost"), &json!("up")));
        assert_eq!(report["state"]["head"][1], 0);

        let mut replay = Program::start(&xvfb, &format!("replay play.txt --mute --presenter {presenter}"));
        xvfb.xdotool("key Left key r");
        xvfb.wait_to_show("the end of the replay", &doubled(&mut end_of_recording(&xvfb).app));
        replay.wait_until_asleep();
        xvfb.xdotool("key Escape");
        assert_eq!((replay.wait_for_exit().code(), replay.complaints()), (Some(0), String::new()));
    }
}

#[test]
fn sigterm_saves_the_very_frame_that_was_on_screen() {
    let xvfb = Xvfb::new();
    let program = start(&xvfb, "software");
    program.wait_for_title("Snake - Isocade");
    xvfb.xdotool("key d sleep 0.1 key Escape");
    wait_until("the save that a pause makes", || xvfb.stored("snake-save").is_some());
    program.wait_until_asleep();
    let (shown, earlier_save) = (xvfb.screenshot(ivec2(1280, 720)), xvfb.stored("snake-save").unwrap());
    assert_eq!(program.stop("TERM"), "");

    assert_same("the recorded pause", &shown, &doubled(&mut end_of_recording(&xvfb).app));
    let (recorded, saved) =
        (xvfb.run("snake --script play.txt"), xvfb.run("snake --load data/snake-save.json"));
    assert_eq!(recorded["status"], "paused");
    assert_eq!((&saved["tick"], &saved["state"]), (&recorded["tick"], &recorded["state"]));
    assert_ne!(earlier_save["tick"], recorded["tick"]);
}
