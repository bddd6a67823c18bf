//! The game as the shell sees it.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::desk::{Desk, Notice, Popup};
use crate::profile::Profile;
use crate::rules::{History, Race, SavedRace, Track, Workshop, catalogue, exchange};
use crate::{bot, info, layout, text, view};

/// Marble Race Creator.
pub struct Marbles {
    pub(crate) seed: u64,
    /// How many marbles race outside puzzles.
    pub(crate) marble_count: u32,
    pub(crate) workshop: Workshop,
    /// The sandbox's track, while the player is in a puzzle.
    pub(crate) shelved: Track,
    pub(crate) race: Option<Race>,
    /// Races started, so that each draws other lots.
    pub(crate) races: u32,
    pub(crate) profile: Profile,
    pub(crate) desk: Desk,
}

/// The lasting part of a save.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pieces: Track,
    /// From 1; absent in the sandbox.
    puzzle: Option<u32>,
    shelved: Track,
    races: u32,
    race: Option<SavedRace>,
}

impl Marbles {
    /// A play on `workshop`. Whatever `profile` had on its grids instead goes to the library.
    fn around(setup: &Setup, mut profile: Profile, workshop: Workshop, shelved: Track) -> Self {
        let mut desk = Desk::new(setup.seed);
        desk.open(&workshop);
        if workshop.puzzle().is_some() {
            profile.replace(None, &shelved);
        }
        if profile.replace(workshop.puzzle(), workshop.track()) {
            desk.say(Notice::Replaced);
        }
        let marble_count = setup.options.number("marbles");
        Self { seed: setup.seed, marble_count, workshop, shelved, race: None, races: 0, profile, desk }
    }

    pub(crate) fn track(&self) -> &Track {
        self.workshop.track()
    }

    /// Whether the bar of pieces is on screen.
    pub(crate) fn has_bar(&self) -> bool {
        self.race.is_none() && !matches!(self.desk.popup, Some(Popup::Library(_) | Popup::Naming(..)))
    }

    /// The race, once it is over.
    pub(crate) fn result(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| race.is_over())
    }
}

impl Game for Marbles {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Saved;
    type Transient = (Desk, History);
    type Profile = Profile;
    type Cache = view::Cache;
    type Bot = bot::Memory;

    fn new(setup: &Setup, profile: Profile) -> Self {
        let showpiece = (setup.options.number("track") as usize).checked_sub(1);
        let showpiece = showpiece.and_then(|index| catalogue::showpieces().get(index));
        let track = showpiece.cloned().unwrap_or_else(|| profile.own_track());
        let (workshop, shelved) = match catalogue::puzzle(setup.options.number("puzzle")) {
            Some(puzzle) => (profile.workshop(puzzle), track),
            None => (Workshop::sandbox(track), Track::default()),
        };
        Self::around(setup, profile, workshop, shelved)
    }

    /// The track is kept. After a race that a marble finished, the next starts at once.
    fn restart(&self, setup: &Setup, profile: Profile) -> Self {
        let mut game = Self::around(setup, profile, self.workshop.clone(), self.shelved.clone());
        game.desk.lens = self.desk.lens.clone();
        game.desk.lens.leave_race(self.track());
        if self.status() == Status::Won {
            game.start_race();
        }
        game
    }

    fn rules(&self) -> impl Serialize {
        Saved {
            pieces: self.track().clone(),
            puzzle: self.workshop.puzzle().map(|puzzle| puzzle.number),
            shelved: self.shelved.clone(),
            races: self.races,
            race: self.race.as_ref().map(Race::save),
        }
    }

    fn transient(&self) -> impl Serialize {
        (&self.desk, self.workshop.history())
    }

    fn restore(
        setup: &Setup,
        profile: Profile,
        saved: Saved,
        transient: Option<(Desk, History)>,
    ) -> Result<Self, Invalid> {
        let puzzle = saved.puzzle.map(catalogue::stored_puzzle).transpose()?;
        let race = saved.race.map(|race| Race::restore(&saved.pieces, race)).transpose()?;
        let (desk, history) = transient.unzip();
        let workshop =
            Workshop::resume(saved.pieces, puzzle, history.unwrap_or_default()).map_err(Invalid::because)?;
        let mut game =
            Self { races: saved.races, race, ..Self::around(setup, profile, workshop, saved.shelved) };
        match (desk, &game.race) {
            (Some(desk), _) => game.desk = desk,
            (None, Some(race)) => game.desk.watch(race, game.workshop.track()),
            (None, None) => {}
        }
        Ok(game)
    }

    fn import(setup: &Setup, profile: Profile, document: Value) -> Result<Self, Invalid> {
        let track = profile.receive(&exchange::from_document(&document).map_err(Invalid::because)?);
        let mut game = Self::around(setup, profile, Workshop::sandbox(track), Track::default());
        game.desk.announce_import();
        Ok(game)
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(self, screen, layout);
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.desk.begin_tick();
        self.take_input(tick);
        self.run_race(tick);
        self.keep_work(tick);
        // The scene holds still under a finger that is aiming.
        if self.race.is_some() || tick.input.contacts().next().is_none() {
            self.desk.lens.glide(tick.screen.reduced_motion);
        }
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(self, cache, canvas);
    }

    fn is_still(&self) -> bool {
        self.desk.is_still() && self.race.as_ref().is_none_or(|_| self.desk.has_shown_standings())
    }

    /// Keys and pads have a legend that stays, in the same strip.
    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        let is_free = self.race.is_none() && self.desk.popup.is_none() && !self.is_strip_taken();
        (is_free && matches!(screen.device, Device::Touch | Device::Mouse)).then(|| layout::field(screen))
    }

    fn status(&self) -> Status {
        let Some(race) = self.result() else { return Status::Playing };
        let needed = if self.workshop.puzzle().is_some() { race.marbles().len() } else { 1 };
        if race.finished() >= needed { Status::Won } else { Status::Lost }
    }

    fn can_carry_on(&self) -> bool {
        // Everything but a showpiece and a solved puzzle is the player's work in progress.
        !catalogue::is_showpiece(self.track())
            && (self.workshop.puzzle().is_none() || self.status() == Status::Lost)
    }

    fn stake(&self) -> Stake {
        if self.status() == Status::Playing { Stake::Kept(text::TRACK_STAYS) } else { Stake::Nothing }
    }

    fn score(&self) -> u32 {
        self.points()
    }

    fn ranking(&self) -> Ranking {
        match self.status() == Status::Won && !self.is_borrowed() {
            true if self.is_pasted() => Ranking::Marked,
            true => Ranking::Ranked,
            false => Ranking::Unranked,
        }
    }

    fn medals(&self) -> [bool; 3] {
        self.feats()
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        self.result().filter(|_| self.desk.has_shown_standings()).map(|race| self.verdict(race, lang))
    }

    fn report(&self, _screen: &Screen) -> impl Serialize {
        let race = self.race.as_ref();
        let order = race.map(Race::standings).unwrap_or_default();
        let times: Vec<_> =
            race.iter().flat_map(|race| order.iter().map(|&it| race.marbles()[it].time())).collect();
        json!({
            "mode": if race.is_some() { "race" } else { "build" },
            "pieces": self.track().pieces().len(),
            "finished": race.map_or(0, Race::finished),
            "fallen": race.map_or(0, Race::fallen),
            "order": order.iter().map(|number| number + 1).collect::<Vec<_>>(),
            "times": times,
            "zoom": self.desk.lens.zoom(),
            "view": self.desk.lens.quarters(),
            "following": self.desk.lens.is_following,
            "tool": self.desk.tool,
            "cursor": [self.desk.cursor.cell.x, self.desk.cursor.cell.y, self.desk.cursor.level],
            "puzzle": self.workshop.puzzle().map(|puzzle| puzzle.number),
            "seconds": race.map_or(0.0, Race::seconds),
            "code": exchange::to_code(self.track()),
        })
    }

    fn bot(&self, memory: &mut bot::Memory, hands: &mut Hands) {
        bot::plan(self, memory, hands);
    }
}
