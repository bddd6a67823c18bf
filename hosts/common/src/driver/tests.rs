use isocade_engine::glam::vec2;
use isocade_engine::input::{Key, MouseButton};
use isocade_shell::script::Header;
use isocade_shell::{Launch, Output};

use super::*;

fn launcher(replay: Option<&str>) -> Driver {
    let app = App::new(Launch::new(isocade_registry::GAMES, Header::default())).unwrap();
    Driver::new(app, replay.map(|script| script.parse().unwrap()))
}

fn ticks_out_of_a_hundred(driver: &mut Driver) -> u64 {
    (0..100).for_each(|_| driver.tick().unwrap());
    driver.app.report_without_drawing().tick
}

#[test]
fn a_still_menu_ticks_only_to_start_its_song() {
    let mut driver = launcher(None);
    for ticks in [1, 2] {
        assert_eq!(ticks_out_of_a_hundred(&mut driver), ticks);
        assert!(driver.app.outputs().any(|output| matches!(output, Output::Audio(_))));
        driver.restart_audio();
    }
}

#[test]
fn a_replay_ignores_the_player_and_stops_at_its_end() {
    let mut driver = launcher(Some("wait 40"));
    driver.send(Event::Key { key: Key::Enter, down: true });
    assert_eq!(driver.events, []);
    assert_eq!(ticks_out_of_a_hundred(&mut driver), 40);
    assert!(driver.is_still());
}

#[test]
fn moves_merge_but_never_across_a_click() {
    let mut driver = launcher(None);
    let to = |x| Event::MouseMove(vec2(x, 0.0));
    let click = Event::Mouse { button: MouseButton::Left, down: true };
    [to(1.0), to(2.0), click.clone(), to(3.0), to(4.0)].into_iter().for_each(|event| driver.send(event));
    assert_eq!(driver.events, [to(2.0), click, to(4.0)]);
}

mod stalls {
    use super::*;

    const FRAME: Duration = Duration::from_millis(17);
    const STALL: Duration = Duration::from_secs(2);

    struct Host {
        driver: Driver,
        now: Duration,
    }

    impl Host {
        fn playing(game: &str) -> Self {
            let header = Header { game: Some(game.to_owned()), countdown: true, ..Header::default() };
            let driver = Driver::new(App::new(Launch::new(isocade_registry::GAMES, header)).unwrap(), None);
            Self { driver, now: Duration::ZERO }
        }

        /// Runs frames that are `gap` apart, and says whether the game is then paused.
        fn pauses(&mut self, frames: u32, gap: Duration) -> bool {
            for _ in 0..frames {
                self.now += gap;
                self.driver.watch_for_stall(self.now);
                self.driver.tick().unwrap();
            }
            self.driver.app.is_paused()
        }
    }

    #[test]
    fn a_stall_pauses_only_a_real_time_game() {
        for (game, is_real_time) in [("snake", true), ("blobs", false)] {
            let mut host = Host::playing(game);
            assert!(!host.pauses(100, FRAME) && !host.pauses(3, Duration::from_millis(400)));
            assert_eq!(host.pauses(1, STALL), is_real_time, "{game}");
        }
    }

    #[test]
    fn slow_first_frames_and_a_rest_are_no_stall() {
        let mut host = Host::playing("snake");
        assert!(!host.pauses(3, STALL) && !host.pauses(100, FRAME));
        host.driver.rest();
        assert!(!host.pauses(1, STALL));
        assert!(host.pauses(1, STALL));
        host.driver.send(Event::Key { key: Key::Escape, down: true });
        assert!(!host.pauses(3, STALL), "resuming is like starting");
    }
}

fn playing(game: &str) -> Driver {
    let header = Header { game: Some(game.to_owned()), ..Header::default() };
    Driver::new(App::new(Launch::new(isocade_registry::GAMES, header)).unwrap(), None)
}

/// Sends `events`, and counts the ticks until the driver is still, up to a minute's.
fn ticks_to_fall_still(driver: &mut Driver, events: &[Event]) -> usize {
    events.iter().for_each(|event| driver.send(event.clone()));
    (0..3600).take_while(|_| !driver.is_still() && driver.tick().is_ok()).count()
}

#[test]
fn a_game_that_waits_dozes_within_twenty_seconds_and_at_once_without_the_focus() {
    let driver = &mut playing("maze");
    assert!((1000..=1200).contains(&ticks_to_fall_still(driver, &[])));
    assert_eq!(ticks_to_fall_still(driver, &[Event::Focus(false)]), 1);
    assert!((1000..=1200).contains(&ticks_to_fall_still(driver, &[Event::Focus(true)])));
}

#[test]
fn the_computer_still_answers_a_player_who_has_gone_and_its_move_is_stored() {
    let driver = &mut playing("blobs");
    let mut playback = Playback::new("tap @a8\ntap @b8".parse().unwrap());
    while playback.next_tick(&mut driver.app, &mut driver.events).unwrap() {
        driver.tick().unwrap();
    }
    assert!((2..600).contains(&ticks_to_fall_still(driver, &[Event::Focus(false)])));
    let stored = driver.app.outputs().filter_map(|output| match output {
        Output::Store(slot, text) if slot.slot.to_string() == "blobs-save" => Some(text),
        _ => None,
    });
    let save: serde_json::Value = serde_json::from_str(&stored.last().unwrap()).unwrap();
    assert_eq!(save["rules"]["match"]["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn a_running_game_dozes_only_on_its_result() {
    let driver = &mut playing("snake");
    assert!(ticks_to_fall_still(driver, &[]) < 3600);
    assert_eq!(driver.app.report_without_drawing().status, "lost");
}
