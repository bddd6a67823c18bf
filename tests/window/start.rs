//! Starting and ending.

use std::fs;

use crate::mirror::{self, doubled};
use crate::program::{Program, isocade};
use crate::wait_until;
use crate::xvfb::Xvfb;

#[test]
fn no_display_is_one_clear_line() {
    let data = tempfile::tempdir().unwrap();
    let output = isocade().arg("--data-dir").arg(data.path()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.starts_with("isocade: cannot open a display: ") && !message.contains(".rs"), "{message}");
}

#[test]
fn an_idle_launcher_sleeps_and_its_quit_button_ends_the_program() {
    let (xvfb, mut mirror) = (Xvfb::new(), mirror::launcher());
    let mut program = Program::start(&xvfb, "--mute");
    mirror::settle(&mut mirror, "");
    xvfb.wait_to_show("the idle launcher", &doubled(&mut mirror.app));
    program.wait_until_asleep();

    xvfb.xdotool("key alt+Return");
    let settings =
        || fs::read_to_string(xvfb.path("data/settings.json")).unwrap_or_default().replace(' ', "");
    wait_until("the full-screen setting", || settings().contains(r#""fullscreen":true"#));
    xvfb.xdotool("key F11");
    wait_until("the windowed setting", || settings().contains(r#""fullscreen":false"#));

    let quit = mirror.app.targets().iter().find(|target| target.id == *"quit").unwrap().rect.middle() * 2.0;
    xvfb.xdotool(&format!("mousemove {} {} click 1", quit.x, quit.y));
    assert_eq!((program.wait_for_exit().code(), program.complaints()), (Some(0), String::new()));
}
