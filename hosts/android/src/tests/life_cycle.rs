use std::time::Duration;

use isocade_engine::Lang;
use isocade_engine::glam::{UVec2, ivec2};

use super::handset::{ARRIVAL, Android, DEPARTURE, Handset, LANDSCAPE, PORTRAIT, key};
use crate::controls::key_codes::BACK;
use crate::life_cycle::Step;
use crate::message::Message;

#[test]
fn a_surface_destroyed_and_recreated_loses_nothing() {
    let mut handset = Handset::playing("snake");
    let state = handset.state();
    handset.steps(DEPARTURE);
    let (frames, ticks) = (handset.android().frames, handset.app().report_without_drawing().tick);
    assert_eq!(handset.run(600), None, "the loop sleeps for good");
    assert_eq!((handset.android().frames, handset.app().report_without_drawing().tick), (frames, ticks));

    handset.steps(ARRIVAL);
    assert!(handset.android().frames > frames && handset.app().is_paused());
    assert_eq!(handset.state(), state);
    handset.tap("resume");
    handset.sit_out_countdown();
    assert_ne!(handset.state(), state);
}

#[test]
fn whichever_step_away_comes_first_pauses_silences_and_saves() {
    for step in DEPARTURE {
        let mut handset = Handset::playing("snake");
        handset.skip(20);
        let state = handset.state();
        handset.tell(Message::Step(step));
        assert!(handset.app().is_paused() && !handset.android().has_sound, "{step:?}");

        let mut next = handset.after_a_kill();
        next.tap("continue");
        assert_eq!(next.state(), state, "{step:?}");
    }
}

#[test]
fn steps_in_any_order_never_draw_without_a_surface_or_sound_unseen() {
    let mut handset = Handset::playing("snake");
    let state = handset.state();
    let mut flags = [true; 4];
    // A Gray code visits every state of the four flags, and at each one every flag is flipped and restored.
    let changes =
        (1_u32..=16).flat_map(|count| [0, 0, 1, 1, 2, 2, 3, 3, count.trailing_zeros().min(3) as usize]);
    for index in changes {
        flags[index] ^= true;
        handset.steps([[Step::Started, Step::Resumed, Step::Surface, Step::Focus][index](flags[index])]);
        assert_eq!(handset.android().has_sound, flags == [true; 4]);
    }
    assert_eq!(handset.state(), state);
}

#[test]
fn the_song_starts_again_on_each_new_mixer() {
    let mut handset = Handset::new();
    handset.steps(DEPARTURE.into_iter().chain(ARRIVAL));
    handset.skip(60);
    let songs = handset.android().songs;
    handset.tell(Message::SoundOpened);
    handset.run(2);
    assert_eq!(handset.android().songs, songs + 1);
}

#[test]
fn a_rotation_in_mid_game_pauses_and_loses_nothing() {
    let mut handset = Handset::playing("snake");
    let state = handset.state();
    handset.android().pixels = Some(Vec::new());
    for (size, frame) in
        [(LANDSCAPE, ivec2(800, 360)), (UVec2::ZERO, ivec2(800, 360)), (PORTRAIT, ivec2(360, 800))]
    {
        handset.resize(size);
        assert_eq!((handset.app().size().pixels(), handset.android().size), (frame, frame * 2));
        assert!(handset.app().is_paused());
        assert_eq!(handset.state(), state);
    }
    handset.tap("resume");
    assert!(!handset.app().is_paused());
}

#[test]
fn a_landscape_game_turns_the_screen_without_pausing_and_gives_it_back() {
    let mut handset = Handset::playing("santa");
    assert!(handset.android().screen_mode.is_landscape);
    handset.resize(LANDSCAPE);
    assert!(!handset.app().is_paused());
    handset.press(key(BACK));
    handset.tap("quit");
    assert!(!handset.android().screen_mode.is_landscape);
    assert!(!Handset::playing("snake").android().screen_mode.is_landscape);
}

#[test]
fn a_failing_surface_is_tried_until_it_works_and_then_a_menu_rests() {
    let mut handset = Handset::new();
    handset.skip(60);
    handset.android().is_surface_broken = true;
    handset.tell(Message::Redraw);
    assert!(handset.run(10) < Some(Duration::from_millis(17)));
    let frames = handset.android().frames;
    handset.android().is_surface_broken = false;
    assert!(handset.run(10) > Some(Duration::from_secs(1)));
    assert_eq!(handset.android().frames, frames + 1);
}

#[test]
fn the_screen_stays_on_only_for_a_game_that_someone_is_playing() {
    assert!(!Handset::new().android().screen_mode.stays_awake);
    let mut handset = Handset::playing("snake");
    assert!(handset.android().screen_mode.stays_awake);
    handset.press(key(BACK));
    assert!(!handset.android().screen_mode.stays_awake);
    handset.tap("resume");
    assert!(handset.android().screen_mode.stays_awake);
    handset.now += Duration::from_secs(6 * 60);
    handset.run(1);
    assert!(!handset.app().is_paused() && !handset.android().screen_mode.stays_awake);
}

#[test]
fn a_later_activity_in_the_same_process_carries_on() {
    let mut handset = Handset::playing("snake");
    let state = handset.state();
    handset.phone.close();
    let mut next = Handset::start(handset.folder, "en");
    assert!(!next.shows("already running"));
    next.tap("continue");
    assert_eq!(next.state(), state);
}

#[test]
fn full_screen_is_the_default_and_can_be_turned_off_for_good() {
    let mut handset = Handset::new();
    assert!(handset.android().screen_mode.is_fullscreen);
    handset.tap("settings");
    handset.tap("fullscreen");
    handset.steps(DEPARTURE);
    assert!(
        !handset.android().screen_mode.is_fullscreen
            && !handset.after_a_kill().android().screen_mode.is_fullscreen
    );
}

#[test]
fn the_language_follows_the_system_or_is_english() {
    for (code, lang) in [("fr", Lang::Fr), ("fil", Lang::En), ("", Lang::En)] {
        assert_eq!(Handset::start(tempfile::tempdir().unwrap(), code).app().lang(), lang);
    }
}

#[test]
fn a_stall_pauses_a_real_time_game_but_a_slow_first_frame_does_not() {
    let mut handset = Handset::new();
    handset.tap("game-santa");
    handset.tap("play");
    for is_paused in [false, true] {
        handset.now += Duration::from_secs(2);
        handset.run(40);
        assert_eq!(handset.app().is_paused(), is_paused);
    }
}

#[test]
fn reduced_motion_follows_the_system() {
    for reduces_motion in [true, false] {
        let android = Android { reduces_motion, ..Android::default() };
        let mut handset = Handset::on(android, tempfile::tempdir().unwrap(), "en");
        handset.tap("settings");
        handset.tap("reduced-motion");
        assert_eq!(
            handset.app().settings().reduced_motion,
            Some(!reduces_motion),
            "the tap chose the opposite"
        );
    }
}
