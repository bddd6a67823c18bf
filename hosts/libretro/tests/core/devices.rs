//! Content, options, devices and the save folder.

use std::fs;

use isocade_engine::Lang;
use isocade_engine::input::{Event, Key};
use isocade_libretro::{Core, Source, options};

use crate::console::*;

/// The button that stands for a key that a bot presses.
pub fn held_for(event: &Event) -> Option<(Source, i16)> {
    let Event::Key { key, down: true } = *event else { return None };
    let ways = [(Key::Up, UP), (Key::Down, DOWN), (Key::Left, LEFT), (Key::Right, RIGHT)];
    ways.into_iter().find(|&(it, _)| it == key).map(|(_, way)| button(0, way))
}

fn state(console: &mut Console) -> serde_json::Value {
    console.core.app().report_without_drawing().state
}

#[test]
fn content_opens_a_title_card_and_none_the_launcher() {
    assert_eq!(state(&mut Console::new(""))["screen"], "launcher");
    assert_eq!(state(&mut Console::new("game snake\r\n"))["screen"], "title");
    for content in [&b""[..], b"game pong", b"snake", b"game snake\nset colour=7", b"\x89PNG\0\xff"] {
        let folder = tempfile::tempdir().unwrap();
        let mut front_end = StandIn { folder: Some(folder.path().to_owned()), ..StandIn::default() };
        assert!(Core::start(Some(content), &mut front_end).is_none());
        assert_eq!(front_end.messages, ["This file does not name a game of Isocade's."]);
    }
}

#[test]
fn options_change_the_language_and_the_frame_as_it_runs() {
    let mut console = Console::new("");
    for (shape, expected) in
        [("4:3", ([480, 360], 4.0 / 3.0)), ("1:1", ([480, 360], 1.0)), ("odd", ([640, 360], 16.0 / 9.0))]
    {
        console.front_end.options.extend([(options::SHAPE, shape), (options::LANGUAGE, "fr")]);
        console.front_end.has_new_options = true;
        console.frame(&[]);
        assert_eq!((console.front_end.shape, console.core.lang()), (Some(expected), Lang::Fr));
    }
}

#[test]
fn keys_sticks_and_touches_play() {
    let (arrow_up, stick_up) = ((Source::Key(273), 1), (Source::Stick { port: 0, axis: 1 }, -30_000));
    for held in [arrow_up, stick_up] {
        let mut console = Console::new("");
        ["game-snake", "play"].into_iter().for_each(|id| console.tap(id));
        console.skip(&vec![vec![held]; 20]);
        assert_eq!(state(&mut console)["direction"], "up");
    }
}

#[test]
fn a_key_that_is_also_a_pad_button_counts_once() {
    let focus_after = |held: &[(Source, i16)]| {
        let mut console = Console::new("");
        console.frame(held);
        state(&mut console)["focus"].clone()
    };
    let (key, pad) = ((Source::Key(275), 1), button(0, RIGHT));
    assert_ne!(focus_after(&[pad]), focus_after(&[]));
    assert_eq!(focus_after(&[key, pad]), focus_after(&[pad]));
}

#[test]
fn four_pads_take_four_seats() {
    let mut console = Console::new("game snake\nset mode=brawl");
    [0, 0, 1, 2, 3, 0, 1, 2, 3].into_iter().for_each(|port| console.press(port, SOUTH));
    console.wait(100);
    let seats = state(&mut console)["seats"].as_array().unwrap().clone();
    assert_eq!(Vec::from_iter(seats.iter().map(|seat| seat["is_computer"] == false)), [true; 4]);
}

#[test]
fn a_crash_is_heard_and_shakes_the_pad_for_a_while() {
    let mut console = Console::in_play("game snake\nseed 7");
    console.score(0);
    assert!(matches!(console.front_end.rumbles.last(), Some((0, 1..))));
    (0..30).for_each(|_| _ = console.frame(&[]));
    assert_eq!((console.front_end.rumbles.last(), console.front_end.samples.len()), (Some(&(0, 0)), 800));
    assert!(console.front_end.samples.iter().any(|&pair| pair != [0; 2]));
}

#[test]
fn a_play_is_kept_through_a_reset_and_a_restart() {
    let mut console = Console::in_play("game snake\nseed 7");
    console.press(0, UP);
    console.core.reset(&mut console.front_end);
    assert_eq!(state(&mut console)["screen"], "title");
    let mut console = Console::in_folder("", console.close());
    console.tap("continue");
    assert_eq!(console.core.app().report_without_drawing().seed, 7);
}

#[test]
fn an_export_is_written_and_remapping_is_left_to_the_front_end() {
    let mut console = Console::new("");
    ["settings", "data", "export", "back", "controls", "map-pad"].into_iter().for_each(|id| console.tap(id));
    assert_eq!(state(&mut console)["screen"], "controls");
    assert_eq!(console.front_end.messages[1..], ["Controls are set in the front end's own menu."]);
    assert!(stored(&console.close())["isocade-1"]["isocade"].is_object());
}

#[test]
fn a_save_folder_that_is_missing_or_cannot_be_written_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    // Permissions would not stop a test that runs as root.
    fs::write(folder.path().join("isocade"), "in the way").unwrap();
    for (path, words) in [(None, "missing"), (Some("gone"), "missing"), (Some(""), "isocade")] {
        let mut front_end = StandIn { folder: path.map(|it| folder.path().join(it)), ..StandIn::default() };
        let mut core = Core::start(None, &mut front_end).unwrap();
        core.run(&mut front_end);
        assert!(front_end.messages.iter().any(|it| it.contains(words)), "{:?}", front_end.messages);
        assert_ne!(front_end.frame_hash, 0);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
