//! Checks on what is on screen, and on getting from one screen to the next.

use isocade_engine::prelude::*;
use isocade_engine::ui::{BUTTON_SIDE, Kind};

use super::varied_header;
use crate::App;
use crate::testing::{Harness, Play};

/// The usual frames, the extremes, and phones with a notch.
const FRAMES: [&str; 7] = [
    "size 640x360",
    "size 480x360",
    "size 800x360",
    "size 360x480",
    "size 360x780",
    "size 360x780\ninsets 0 32 0 16\nwait 1",
    "size 780x360\ninsets 32 0 0 16\nwait 1",
];

/// Fails unless buttons are large enough, inside the safe area and apart, and all text fits and has its glyphs.
#[track_caller]
pub fn assert_tidy(app: &mut App, context: &str) {
    let mut faults = Vec::new();
    let targets: Vec<_> = app.targets().into_iter().filter(|target| target.kind != Kind::World).collect();
    for (index, target) in targets.iter().enumerate() {
        let (id, rect) = (target.id, target.rect);
        if target.kind == Kind::Button && rect.w.min(rect.h) < BUTTON_SIDE {
            faults.push(format!("@{id} is only {}x{}", rect.w, rect.h));
        }
        if !app.safe_area().encloses(rect) {
            faults.push(format!("@{id} leaves the safe area"));
        }
        let clashes = targets[..index].iter().filter(|other| other.rect.overlaps(rect) || other.id == id);
        faults.extend(clashes.map(|other| format!("@{id} overlaps or repeats @{}", other.id)));
    }
    for written in app.transcribe().1 {
        faults.extend((!written.fits).then(|| format!("{:?} does not fit", written.text)));
        let missing = written.text.chars().find(|&letter| letter != '\n' && !written.face.has_glyph(letter));
        faults.extend(missing.map(|letter| format!("{:?} has no glyph for {letter:?}", written.text)));
    }
    assert!(faults.is_empty(), "{}: {}", context.replace('\n', ", "), faults.join("; "));
}

/// Fails unless the frame is the one that a copy of the play draws, which has kept no scenery.
#[track_caller]
pub fn assert_drawn_as_if_afresh(harness: &Harness, play: &mut Play) {
    let (kept, save) = (play.report(), play.save());
    let fresh = harness.play(&format!("state {save}")).report();
    assert_eq!(kept.frame_hash, fresh.frame_hash, "at tick {} of {save}", kept.tick);
}

/// [`assert_tidy`] on the launcher, title card, records, play, pause menu and result screen.
pub fn screens_are_tidy_in_every_language_and_size(harness: &Harness) {
    let ended = harness.play("").bot_to_end().save();
    let underway =
        [0, 1, 2].map(|seed| harness.play(&varied_header(harness, seed)).bot(500 + 900 * seed).save());
    for (index, (frame, lang)) in
        FRAMES.into_iter().flat_map(|frame| Lang::ALL.map(|lang| (frame, lang))).enumerate()
    {
        let device = Device::ALL[index / 2 % Device::ALL.len()].name();
        let header = format!("lang {}\ndevice {device}\n{frame}", lang.code());
        let check = |play: &mut Play, steps: &str| {
            assert_tidy(&mut play.script(steps).runner.app, &format!("{header}, after {steps:?}"));
        };
        check(&mut harness.play(&format!("game menu\n{header}")), "");
        let mut card = harness.title_card(&header);
        check(&mut card, "");
        for option in harness
            .info()
            .options
            .iter()
            .filter(|it| it.on_card && it.applies_to(harness.info().first_mode()))
        {
            let step = format!("tap @option-{}", option.key);
            option.offered_values().iter().take(16).for_each(|_| check(&mut card, &step));
        }
        check(&mut card, "tap @records");
        let mut play = harness.play(&header);
        for steps in ["", "wait 60", "tap @pause", "tap @settings", "tap @back\ntap @restart"] {
            check(&mut play, steps);
        }
        for save in underway.iter().chain([&ended]) {
            let mut play = harness.play(&format!("state {save}\n{header}"));
            check(&mut play, "");
            check(&mut play, "wait 360");
        }
    }
}

/// From the launcher into play, through the pause menu and out, and back in by Continue.
pub fn each_device_alone_can_start_pause_and_leave(harness: &Harness) {
    let card = format!("tap @game-{}", harness.info().id);
    let routes = [
        [&*card, "tap @option-mode", "tap @play", "tap @pause", "tap @quit", "tap @continue"],
        ["key Enter", "type m", "key Enter", "key Escape", "key Up\nkey Enter", "key Enter\nkey Enter"],
        ["pad South", "pad R", "pad South", "pad Start", "pad Up\npad South", "pad South\npad South"],
    ];
    let joins = ["tap @join-1\ntap @start", "key Enter\nkey Enter", "pad South\npad South"];
    for ([open, turn, start, pause, leave, resume], join) in routes.into_iter().zip(joins) {
        let mut play = harness.play("game menu");
        let turns = format!("{turn}\n").repeat(harness.place_of_mode());
        play.script(&format!("{open}\nexpect state.screen \"title\"\n{turns}{start}\nwait 30"));
        if play.has_target("join-1") {
            play.script(&format!("{join}\nwait 270"));
        }
        assert_eq!(play.runner.app.playing().map(GameInfo::edition_id), Some(harness.info().edition_id()));
        let before = play.script(&format!("{pause}\nexpect status \"paused\"")).score();
        play.script(&format!("{leave}\nexpect state.screen \"launcher\"\n{resume}"));
        assert!(play.runner.app.is_undecided() && !play.runner.app.is_paused(), "by {resume:?}");
        assert_eq!(play.score(), before);
    }
}
