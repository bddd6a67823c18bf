//! What holds for every game. [`contract_tests!`](crate::contract_tests) makes a test of each.

mod moves;
pub mod party;
mod screens;

use isocade_engine::prelude::*;
use isocade_engine::raster::simd;
use serde_json::Value;

pub use self::moves::moves_alone_repeat_a_play;
pub use self::screens::{
    assert_drawn_as_if_afresh, assert_tidy, each_device_alone_can_start_pause_and_leave,
    screens_are_tidy_in_every_language_and_size,
};
use super::monkey::Monkey;
use super::{Harness, Play, rounds};
use crate::run::Runner;
use crate::store::parse_json;

/// A header for `seed`: the default options for seed 0, and random ones otherwise.
fn varied_header(harness: &Harness, seed: u32) -> String {
    let mut random = Random::new(seed.into(), "options");
    let mut header = format!("seed {seed}\nrewind on\n");
    let is_tested =
        |mode: &String| harness.games[0].edition(mode).info.edition_id() == harness.info().edition_id();
    let options = harness.info().options;
    let is_anothers = |option: &GameOption| {
        let mode = harness.info().first_mode();
        !option.applies_to(mode) && options.iter().any(|it| it.key == option.key && it.applies_to(mode))
    };
    for option in options.iter().filter(|option| seed > 0 && !is_anothers(option)) {
        let mut values = option.offered_values();
        values.retain(|value| !option.is_mode() || is_tested(value));
        header.extend(random.pick(&values).map(|value| format!("set {}={value}\n", option.key)));
    }
    header
}

/// Gives each of `plays` the same random input for `ticks`, undoing most pauses so that the game moves.
fn pester(plays: &mut [&mut Play], monkey: &mut Monkey, ticks: u32) {
    for tick in 0..ticks {
        let app = &plays[0].runner.app;
        let events = match app.is_paused() && tick % 8 == 0 {
            true => {
                [true, false].map(|down| isocade_engine::input::Event::Key { key: Key::Escape, down }).into()
            }
            false => monkey.events(app),
        };
        for play in &mut *plays {
            events.iter().for_each(|event| play.runner.send(event.clone()));
            play.runner.tick();
        }
    }
}

/// Random input, between stretches of the bot's, for a million events under `scripts/soak`.
pub fn random_input_never_panics(harness: &Harness) {
    for seed in 0..rounds(8, 1000) {
        let (mut play, mut monkey) = (harness.play(&varied_header(harness, seed)), Monkey::new(seed.into()));
        for stretch in 0..20 {
            play.bot(if seed % 2 == 0 { 90 } else { 0 });
            pester(&mut [&mut play], &mut monkey, 50);
            let frame = play.runner.app.draw(stretch as f32 / 19.0);
            assert!(frame.pixels().iter().all(|pixel| pixel >> 24 == 0xff), "seed {seed}: unpainted pixels");
        }
    }
}

/// Saving at a random tick, loading and carrying on gives the frames of an unbroken run; and the lasting
/// part of the save loads alone, to the same score and status.
pub fn a_loaded_save_carries_on_exactly(harness: &Harness) {
    let (seeds, mut compared) = (rounds(8, 200), 0);
    for seed in 0..seeds {
        let (mut random, mut monkey) = (Random::new(seed.into(), "saves"), Monkey::new(seed.into()));
        let mut unbroken = harness.play(&varied_header(harness, seed));
        unbroken.bot(random.below(2400));
        pester(&mut [&mut unbroken], &mut monkey, random.below(2) * random.below(30));
        // The frame and the settings belong to the machine, not to the save.
        unbroken.script("size 640x360\ninsets 0 0 0 0\nwait 1");
        let Some(save) = unbroken.runner.app.save() else { continue };
        if parse_json(save.as_bytes()).is_ok_and(|save| save["tick"] != unbroken.report().tick) {
            // The monkey has been out to the launcher, whose ticks and fade are no part of a play.
            continue;
        }
        unbroken.runner.app.forget_tape();
        let stored = unbroken.runner.app.begin_recording().script();
        let stored: String = stored
            .lines()
            .filter(|line| line.starts_with("stored ") || line.starts_with("lang "))
            .map(|line| format!("{line}\n"))
            .collect();
        let mut loaded = harness.play(&format!("rewind on\n{stored}state {save}"));
        for stretch in 0..6 {
            if unbroken.runner.app.playing().is_none() {
                break;
            }
            let [a, b] = [&mut unbroken, &mut loaded].map(|play| {
                let report = play.report();
                (report.state, report.status, report.score, report.tick, report.text, report.frame_hash)
            });
            assert_eq!(a, b, "seed {seed}, stretch {stretch}");
            compared += u32::from(stretch == 2);
            match stretch % 2 {
                0 => [&mut unbroken, &mut loaded].into_iter().for_each(|play| play.runner.wait(37)),
                _ => pester(&mut [&mut unbroken, &mut loaded], &mut monkey, 20),
            }
        }

        let whole = harness.play(&format!("state {save}"));
        let mut lasting =
            harness.play(&format!("state {}", save.replace("\"seal\":\"", "\"seal\":\"broken")));
        let outcome = |play: &Play| (play.score(), play.runner.app.is_undecided());
        assert_eq!(outcome(&lasting), outcome(&whole), "seed {seed}, without the transient part");
        lasting.bot(120).report();
    }
    assert!(compared >= seeds * 3 / 4, "only {compared} of {seeds} seeds were compared after further input");
}

/// A damaged save is refused with a reason, or plays.
pub fn damaged_saves_never_panic(harness: &Harness) {
    let mut refused = 0;
    for seed in 0..rounds(4, 100) {
        let save = harness.play(&varied_header(harness, seed)).bot(200 + seed % 8 * 500).save();
        let (save, mut monkey) =
            (parse_json(save.as_bytes()).expect("a save is JSON"), Monkey::new(seed.into()));
        for round in 0..100 {
            let mut damaged: Value = save.clone();
            damaged["transient"].take();
            monkey.damage(if round % 8 == 0 { &mut damaged } else { &mut damaged["rules"] });
            // Shown only if the test fails, and then the last line is the save that did it.
            println!("{damaged}");
            let (mut launch, _) = harness.launch("");
            launch.header.state = Some(damaged);
            match Runner::new(launch) {
                Ok(mut runner) => {
                    runner.app.report();
                    runner.play_bot(60);
                    runner.wait(10);
                    runner.app.report();
                }
                Err(error) => refused += u32::from(!error.to_string().is_empty()),
            }
        }
    }
    assert!(refused > 0, "no damaged save was refused");
}

/// A run's recording, played as a script, ends on the same report.
pub fn a_recording_repeats_the_run(harness: &Harness) {
    for (seed, size) in (0..).zip(["640x360", "360x780", "480x360"]) {
        let mut bots = harness.play(&format!("size {size}\n{}", varied_header(harness, seed)));
        // Replayed, the bot's moves count as a person's, which the menus can tell.
        let mut play = harness.play(&bots.bot(900).runner.observer.script());
        assert_eq!(play.report(), bots.report(), "at {size}");
        let mut monkey = Monkey::new(seed.into());
        for _ in 0..100 {
            monkey.events(&play.runner.app).into_iter().for_each(|event| play.runner.send(event));
            play.runner.tick();
        }
        assert_eq!(harness.play(&play.runner.observer.script()).report(), play.report(), "at {size}");
    }
}

/// Neither the vector level nor what was drawn before changes a frame.
pub fn every_vector_level_and_a_cold_cache_give_the_same_pixels(harness: &Harness) {
    for seed in 0..2 {
        let header = varied_header(harness, seed);
        let mut warm = harness.play(&header);
        for _ in 0..90 {
            warm.bot(10).runner.app.draw(0.5);
        }
        let expected = warm.report().frame_hash;
        simd::for_each_level(|level| {
            assert_eq!(harness.play(&header).bot(900).report().frame_hash, expected, "seed {seed}, {level}");
        });

        let mut cold = harness.play(&header);
        let restart = if cold.bot(900).runner.app.is_undecided() {
            "tap @pause\ntap @restart\ntap @confirm"
        } else {
            "wait 600\ntap @restart"
        };
        let [cold, warm] = [cold, warm].map(|mut play| play.script(restart).bot(30).report().frame_hash);
        assert_eq!(warm, cold, "seed {seed}, after a restart");
    }
}

/// Waits for the app to fall still, and says whether it did. Nothing may then be left to happen.
fn falls_still(play: &mut Play) -> bool {
    let is_still = (0..seconds(40.0)).any(|_| {
        play.runner.tick();
        play.runner.app.is_still()
    });
    if is_still {
        let before = play.report();
        let after = play.script("wait 97").report();
        assert_eq!((before.state, before.frame_hash), (after.state, after.frame_hash));
    }
    is_still
}

/// A host stops ticking a game that says that it is still. A game may never be in play, but must be when paused.
pub fn a_still_game_does_not_change(harness: &Harness) {
    for bot_ticks in [10, 300, 600, 1200] {
        let mut play = harness.play("");
        let is_undecided = play.bot(bot_ticks).script("focus off\nwait 1").runner.app.is_undecided();
        if is_undecided {
            if !play.runner.app.is_paused() {
                play.script("tap @pause");
            }
            assert!(falls_still(&mut play), "paused after {bot_ticks} ticks, it never falls still");
            play.script("tap @resume");
        }
        assert!(is_undecided || bot_ticks > 10, "nothing was compared");
        falls_still(&mut play);
    }
}

/// A host also stops a game that says that it awaits its player. Without the focus, every game comes to that.
pub fn a_waiting_game_stays_where_it_is(harness: &Harness) {
    for bot_ticks in [0, 300, 1200] {
        let mut play = harness.play("hold on");
        let runner = &mut play.bot(bot_ticks).script("focus off\nwait 1").runner;
        let is_waiting = (0..seconds(120.0)).any(|_| {
            runner.tick();
            runner.app.awaits_player()
        });
        assert!(is_waiting, "left alone after {bot_ticks} ticks, it never waits");
        let before = (play.position(), play.status());
        assert_eq!((play.script("wait 600").position(), play.status()), before, "after {bot_ticks} ticks");
    }
}

/// Drawing uses the allocator only to paint a new picture, such as the next level, and then not a second time.
pub fn steady_drawing_allocates_nothing(harness: &Harness) {
    const FRAMES: usize = 400;
    /// A game may make its art over this many, so that its first frame need not wait for all of it.
    const OPENING_FRAMES: usize = 40;
    /// More than any string or list that a frame could be making.
    const PICTURE_BYTES: u64 = 16_000;
    let allocated = |play: &mut Play, fraction: f32| {
        allocation_counter::measure(|| _ = play.runner.app.draw(fraction)).bytes_total
    };
    // A rehearsal fills the caches that all plays share: glyphs, icons and models.
    let mut rehearsal = harness.play("");
    (0..=FRAMES).for_each(|_| _ = allocated(rehearsal.bot(3), 0.5));

    let (mut play, mut pictures) = (harness.play(""), 0);
    play.bot(3);
    (0..OPENING_FRAMES).for_each(|_| _ = allocated(&mut play, 0.5));
    for frame in 1..=FRAMES {
        let bytes = allocated(play.bot(3), 0.5);
        if bytes > 0 {
            assert!(bytes >= PICTURE_BYTES, "frame {frame} allocated {bytes} bytes");
            assert_eq!(allocated(&mut play, 0.5), 0, "frame {frame} allocated when drawn again");
            pictures += 1;
        }
    }
    assert!(pictures <= FRAMES / 40, "{pictures} of {FRAMES} frames painted a new picture");
}

/// The song is long and full enough, and sits at the collection's loudness.
pub fn the_song_passes_its_audit(harness: &Harness) {
    assert_eq!(crate::output::bank(Some(harness.info())).audit(), Ok(()));
}
