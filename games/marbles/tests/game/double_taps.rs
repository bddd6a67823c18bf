//! A quick second tap never acts on what the first one uncovered, and quick play stays quick.

use isocade_shell::testing::Play;

use crate::{GAME, OWN_TRACK};

/// Taps the middle of the target `id`, or the point `"X Y"`, `times` times at 150 ms.
fn tap_quickly(play: &mut Play, id: &str, times: usize) {
    let target = play.script("wait 40").runner.app.targets().into_iter().find(|it| it.id == *id);
    let point = target.map_or(id.to_owned(), |it| format!("{} {}", it.rect.center().x, it.rect.center().y));
    play.script(&format!("tap {point}\nwait 7\n").repeat(times));
}

#[test]
fn a_double_tap_does_what_one_tap_does() {
    let named = "tap @library\ntap @tab-slots\ntap @save";
    let overwriting = format!("{named}\ntap @close\ntap @undo\ntap @library\ntap @tab-slots");
    let naming = format!("{named}\ntap @rename");
    let cases = [
        ("tap @piece-rock", "200 240"),
        ("tap @undo", "next"),
        ("", "last"),
        ("tap @last", "120 250"),
        ("tap @last", "delete"),
        ("tap @last", "above"),
        ("tap @last", "close"),
        ("", "play"),
        ("tap @play", "play"),
        ("", "library"),
        ("tap @clear", "showpieces"),
        ("tap @library", "track-5"),
        ("tap @library", "close"),
        ("tap @library\ntap @tab-puzzles", "puzzle-6"),
        ("tap @library\ntap @tab-puzzles\ntap @puzzle-1\ntap @library", "sandbox"),
        ("tap @library\ntap @tab-slots", "save"),
        (&overwriting, "save"),
        (&format!("{overwriting}\ntap @save"), "save"),
        (&overwriting, "load"),
        (named, "rename"),
        (&naming, "done"),
        (&naming, "close"),
        ("tap @clear\ntap @library\ntap @tab-recent", "delete"),
        ("tap @clear\ntap @library\ntap @tab-recent", "load"),
    ];
    for (steps, id) in cases {
        let [once, twice] = [1, 2].map(|times| {
            let mut play = GAME.play(&format!("{OWN_TRACK}\n{steps}"));
            tap_quickly(&mut play, id, times);
            let report = play.script(&format!("wait {}", 9 * (2 - times))).report();
            (report.state, report.text, play.profile())
        });
        assert_eq!(once, twice, "{id}, after {steps:?}");
    }
}

#[test]
fn undoing_raising_and_typing_stay_quick() {
    let mut play = GAME.play(OWN_TRACK);
    tap_quickly(&mut play, "undo", 2);
    tap_quickly(play.script("expect state.pieces 2\nwait 40\ntap @last"), "raise", 3);
    assert_eq!(play.state()["cursor"][2], 8);
    tap_quickly(play.script("tap @library\ntap @tab-slots\ntap @save\ntap @rename"), "key-10", 3);
    play.assert_shows("AAA");
}

#[test]
fn a_second_tap_that_takes_its_time_is_heard() {
    assert!(GAME.play("tap @piece-rock\ntap 320 200\nwait 25\ntap 320 200").has_target("delete"));
}
