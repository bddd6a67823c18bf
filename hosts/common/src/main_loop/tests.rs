use isocade_engine::glam::{uvec2, vec2};
use isocade_engine::input::Device;
use isocade_engine::sounds::Command;
use isocade_engine::{Haptic, Share};
use isocade_registry::GAMES;
use isocade_shell::script::Script;
use isocade_shell::{App, Launch};

use super::*;
use crate::viewport::{Pane, Turn};

/// A 1280x720 surface, with a mixer that never has room.
#[derive(Default)]
struct Stub {
    songs: u32,
    documents: u32,
    flushed_documents: u32,
}

impl Host for Stub {
    fn pane(&self, app: &App) -> Option<Pane> {
        Pane::new(uvec2(1280, 720), app.settings().scaling, Turn::Upright)
    }

    fn present(&mut self, _: Frame) -> Shown {
        Shown::Done
    }

    fn play(&mut self, command: Command) -> bool {
        self.songs += u32::from(matches!(command, Command::Song(_)));
        false
    }

    fn store(&mut self, _: Output, _: &mut App) {
        self.documents += 1;
    }

    fn flush(&mut self) {
        self.flushed_documents = self.documents;
    }

    fn vibrate(&mut self, _: Haptic, _: &Pads, _: Device) {}

    fn share(&mut self, _: Share, _: &mut Driver) -> Result<(), String> {
        Ok(())
    }
}

fn start(script: &str, is_replay: bool) -> MainLoop<Stub> {
    let script: Script = script.parse().unwrap();
    let app = App::new(Launch::new(GAMES, script.header.clone())).unwrap();
    MainLoop::new(Stub::default(), Driver::new(app, is_replay.then_some(script)), Pacer::default())
}

#[test]
fn fingers_get_small_numbers_and_keep_their_fractions() {
    use Phase::{Cancel, Down, Move};
    let mut main_loop = start("", false);
    for (id, phase) in [(u64::MAX, Down), (9, Down), (4, Move), (u64::MAX, Cancel), (5, Down), (9, Move)] {
        main_loop.touch(id, phase, vec2(101.0, 20.5));
    }
    let expected = [(0, Down), (1, Down), (0, Cancel), (0, Down), (1, Move)];
    let expected =
        expected.map(|(finger, phase)| Event::Touch { finger, phase, position: vec2(50.5, 10.25) });
    assert_eq!(main_loop.driver.pending(), expected);
}

#[test]
fn a_song_that_the_mixer_refused_is_sent_again() {
    let mut main_loop = start("game snake", false);
    (0..3).for_each(|_| main_loop.tick());
    assert_eq!(main_loop.host.songs, 3);
}

#[test]
fn closing_stores_a_play_but_not_a_replay_and_waits_for_the_writes() {
    for is_replay in [false, true] {
        let mut main_loop = start("game snake\nwait 10", is_replay);
        (0..10).for_each(|_| main_loop.tick());
        main_loop.close();
        assert_eq!(main_loop.host.documents == 0, is_replay);
        assert_eq!(main_loop.host.flushed_documents, main_loop.host.documents);
    }
}

#[test]
fn a_lower_game_speed_slows_only_the_ticks_of_a_real_time_game() {
    for (game, speed, expected) in
        [("burger", 50, 60), ("burger", 75, 90), ("burger", 100, 120), ("blobs", 50, 120)]
    {
        let mut main_loop = start(&format!("game {game}"), false);
        main_loop.driver.app.edit_settings(|settings| settings.speed = speed);
        for frame in 1..=120 {
            let now = Duration::from_micros(frame * 16_667);
            main_loop.request_frame();
            assert!(main_loop.advance(now, now));
        }
        let ticks = main_loop.driver.app.report().tick;
        assert!(ticks.abs_diff(expected) <= 1, "{ticks} ticks of {game} at {speed}");
    }
}
