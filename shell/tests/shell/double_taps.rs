//! A second tap never acts on what the first one uncovered.

use isocade_shell::testing::{Disk, Play};

use crate::{GAME, boot};

/// Two presses on the middle of `@id`, `gap` ticks apart.
fn press_twice(play: &mut Play, id: &str, gap: u32, press: fn(f32, f32) -> String) {
    let at = play.middle_of(id);
    play.script(&format!("{}\nwait {gap}\n{}", press(at.x, at.y), press(at.x + 3.0, at.y - 2.0)));
}

fn tap(x: f32, y: f32) -> String {
    format!("tap {x} {y}")
}

fn click(x: f32, y: f32) -> String {
    format!("mouse move {x} {y}\nmouse left down\nwait 1\nmouse left up\nwait 1")
}

#[test]
fn a_quick_second_press_is_ignored_where_the_screen_has_changed() {
    for press in [tap, click] {
        for (gap, screen) in [(7, "title"), (30, "launcher")] {
            let mut play = GAME.title_card("");
            press_twice(play.script("tap @records\nwait 30"), "back", gap, press);
            assert_eq!(play.state()["screen"], screen, "{gap} ticks apart");
        }
    }
}

#[test]
fn fast_play_on_one_target_stays_fast() {
    let mut play = GAME.play("");
    press_twice(&mut play, "fruit", 1, tap);
    assert_eq!(play.score(), 20);
}

#[test]
fn a_target_tapped_by_name_is_always_meant_even_in_a_recording() {
    let mut play = GAME.title_card("");
    play.script("tap @records\ntap @back\ntap @back\nexpect state.screen \"launcher\"");
    assert_eq!(GAME.play(&play.runner.observer.script()).state()["screen"], "launcher");
}

#[test]
fn a_host_does_not_sleep_between_two_taps() {
    let mut play = GAME.title_card("");
    play.script("wait 60\ntap 1 100");
    assert!(!play.runner.app.is_still());
    assert!(play.script("wait 30").runner.app.is_still());
}

#[test]
fn a_recording_that_starts_between_two_taps_leaves_out_the_second() {
    let mut runner = boot(Disk::default(), "");
    let at = runner.app.targets().iter().find(|target| target.id == *"play").unwrap().rect.middle();
    runner.script(&format!("{0}\nwait 7\n{0}", tap(at.x, at.y)));
    assert!(!runner.close().replay.contains("down"));
}

#[test]
fn a_swipe_does_not_press_the_button_under_it() {
    let mut play = GAME.play("wait 200");
    let at = play.middle_of("restart");
    play.script(&format!("drag {} {} {} {1} 4\nexpect status \"lost\"", at.x - 15.0, at.y, at.x + 15.0));
    play.script(&format!("wait 30\ndrag {} {} {} {1} 4\nexpect status \"playing\"", at.x, at.y, at.x + 8.0));
}
