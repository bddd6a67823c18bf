//! Sands of Arrakis: interactive fiction, and unofficial fan fiction, in the world of Dune.
//!
//! `story` is the book, read from data files, and `rules` is one run through it. `text` turns a run into
//! passages, which `view` sets beside a picture and `terminal` prints. This file joins them to the [`Game`]
//! contract.

mod bot;
mod controls;
mod figures;
mod gallery;
mod info;
mod reading;
mod rules;
mod stage;
mod story;
mod terminal;
mod text;
mod view;

use isocade_engine::prelude::*;
use isocade_engine::terminal::Terminal;
use serde::Serialize;

use figures::Figures;
use gallery::Gallery;
use reading::{Reading, Sheet};
use rules::Run;
use stage::Stage;
use story::{DeedId, Letter, Omen, Place, SceneId};

/// The pause between the last choice and the ending's tune.
const RESULT_TICKS: u32 = 10;
const WORM_SHAKE_PIXELS: f32 = 6.0;

/// One play of Sands of Arrakis.
#[derive(Debug)]
pub struct SandsOfArrakis {
    run: Run,
    reading: Reading,
    gallery: Gallery,
}

impl SandsOfArrakis {
    fn has_choices_in_view(&self) -> bool {
        self.reading.sheet == Sheet::Scene && self.run.status() == Status::Playing
    }

    fn stage(&self, screen: &Screen) -> Stage {
        Stage::new(screen, if self.has_choices_in_view() { self.run.scene.choices.len() } else { 1 })
    }

    fn choose(&mut self, letter: Letter, tick: &mut Tick) {
        if self.run.choose(letter).is_err() {
            return;
        }
        self.reading.begin_scene();
        tick.sound("choice");
        let first_open = self.run.choices().find(|(_, branch)| self.run.lock(branch).is_none());
        tick.focus(first_open.map_or("epilogue", |(letter, _)| letter.target()));
        if self.run.scene.place == Place::Worm {
            tick.sound("worm");
            tick.haptic(Haptic::LONG);
            self.reading.shake.kick(WORM_SHAKE_PIXELS);
        }
        for (sound, omen) in [("gain", Omen::Good), ("loss", Omen::Bad)] {
            if self.run.changes.iter().any(|change| change.omen() == omen) {
                tick.sound(sound);
            }
        }
        if self.gallery.note(self.run.scene) {
            tick.store_profile(&self.gallery);
        }
    }
}

impl Game for SandsOfArrakis {
    const INFO: &'static GameInfo = &info::INFO;
    const GALLERY: Option<isocade_engine::Gallery> = Some(info::GALLERY);

    type Rules = Run;
    type Transient = Reading;
    type Profile = Gallery;
    type Cache = view::Cache;
    type Bot = ();

    fn new(setup: &Setup, gallery: Gallery) -> Self {
        Self { run: Run::new(setup.seed), reading: Reading::default(), gallery }
    }

    fn rules(&self) -> impl Serialize {
        &self.run
    }

    fn transient(&self) -> impl Serialize {
        &self.reading
    }

    fn restore(_: &Setup, mut gallery: Gallery, run: Run, reading: Option<Reading>) -> Result<Self, Invalid> {
        let run = run.validated()?;
        gallery.note(run.scene);
        Ok(Self { run, reading: reading.unwrap_or_default(), gallery })
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        if !self.reading.is_finished {
            controls::lay_out(&self.run, self.reading.sheet, &self.stage(screen), screen, layout);
        }
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.reading.tick();
        if tick.activated("finish") {
            self.reading.is_finished =
                self.reading.sheet != Sheet::Epilogue || !controls::is_hurrying(self, tick);
        }
        match Letter::ALL.into_iter().find(|letter| tick.activated(letter.target())) {
            Some(letter) if !controls::is_hurrying(self, tick) => self.choose(letter, tick),
            _ => controls::read(self, tick),
        }
        if let Some(fate) = self.run.scene.fate.filter(|_| self.reading.age == RESULT_TICKS) {
            tick.sound(if fate.is_won { "win" } else { "lose" });
        }
        let wind = self.run.scene.place.wind();
        if wind > 0.0 {
            tick.sound_loop("wind", Tone { gain: wind, pitch: 0.6 + wind, ..Tone::default() });
        }
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(self, &self.stage(&canvas.screen), cache, canvas);
    }

    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        // Whoever has made a choice knows how, and its outcome needs the room.
        self.run.trail.is_empty().then(|| self.stage(screen).lesson_area())
    }

    fn status(&self) -> Status {
        self.run.status()
    }

    fn stake(&self) -> Stake {
        if self.reading.is_finished { Stake::Nothing } else { Stake::Play }
    }

    fn score(&self) -> u32 {
        self.run.score()
    }

    fn medals(&self) -> [bool; 3] {
        info::medals_earned(&self.run)
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        self.reading.is_finished.then(|| text::ending(&self.run, &self.gallery, lang))
    }

    fn report(&self, _: &Screen) -> impl Serialize {
        let Run { scene, figures, ref deeds, .. } = self.run;
        State { scene, ending: scene.fate.map(|_| scene), figures, deeds, sheet: self.reading.sheet }
    }

    fn bot(&self, (): &mut (), hands: &mut Hands) {
        bot::play(&self.run, hands);
    }

    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        Some(self)
    }
}

/// The `state` of the run report.
#[derive(Serialize)]
struct State<'a> {
    scene: SceneId,
    ending: Option<SceneId>,
    #[serde(flatten)]
    figures: Figures,
    deeds: &'a [DeedId],
    sheet: Sheet,
}
