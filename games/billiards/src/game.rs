//! The game as the shell sees it.

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::bot::Bot;
use crate::controls::{Controls, Hand};
use crate::layout::{self, View};
use crate::lesson::Lesson;
use crate::progress::Progress;
use crate::rules::tuning::{MAX_UNDOS, SILVER_TICKS};
use crate::rules::{CUE, Event, LAST_TABLE, Outcome, Round};
use crate::show::Show;
use crate::{info, sound, view};

/// The lasting part of a save.
#[derive(Debug, Serialize, Deserialize)]
pub struct Saved {
    pub(crate) round: Round,
    /// In practice, the round before each of the latest shots, oldest first.
    history: Vec<Round>,
}

/// Blast Billiards.
#[derive(Debug)]
pub struct Billiards {
    pub(crate) saved: Saved,
    /// Where the balls will stop, which is what the next shot is aimed from.
    pub(crate) settled: Round,
    pub(crate) controls: Controls,
    pub(crate) show: Show,
    pub(crate) lesson: Lesson,
    progress: Progress,
    /// Whether the player has aimed, or the clock has run without waiting for that.
    has_begun: bool,
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    time_left: Option<f64>,
    bombs_left: usize,
    scratches: u32,
    moving: bool,
    cue: Vec2,
    table: u32,
    shots: u32,
    streak: u32,
    aim_degrees: f32,
    power: Option<f32>,
    spin: [i8; 2],
    outcome: Option<Outcome>,
}

fn is_timed(setup: &Setup) -> bool {
    setup.options.get("mode") == "timed"
}

impl Billiards {
    fn from_saved(saved: Saved, progress: Progress, seed: u64) -> Self {
        let round = &saved.round;
        let settled = round.settled();
        let (controls, show) = (Controls::opening(&settled), Show::new(round, seed));
        let has_begun = *round != Round::new(round.table, round.ticks_left.is_some());
        Self { settled, controls, show, lesson: Lesson::of(round), saved, progress, has_begun, seed }
    }

    /// Whether there will be another shot to aim, clock permitting.
    pub(crate) fn has_next_shot(&self) -> bool {
        self.saved.round.outcome.is_none() && self.settled.outcome.is_none()
    }

    fn undo(&mut self, tick: &mut Tick) {
        if let Some(round) = self.saved.history.pop() {
            self.show.rewind(&round);
            self.settled = round.settled();
            self.saved.round = round;
            self.controls.hand = Hand::Free;
            tick.sound("rewind");
        }
    }

    fn play(&mut self, tick: &mut Tick) {
        let Saved { round, history } = &mut self.saved;
        let mut events = Vec::new();
        if round.is_ready()
            && let Some(shot) = self.controls.take_shot()
        {
            if round.ticks_left.is_none() {
                history.drain(..history.len().saturating_sub(MAX_UNDOS - 1));
                history.push(round.clone());
            }
            self.lesson.note_shot(round);
            round.shoot(shot, &mut |event| events.push(event));
            self.settled = round.settled();
        }
        round.tick(&mut |event| events.push(event));
        self.show.tick(round, tick);
        for event in events {
            self.show.react(event, round, tick.screen);
            sound::react(event, round, tick);
            if event == Event::Ended(Outcome::Cleared) {
                tick.remember("table", self.progress.win(round));
                tick.store_profile(&self.progress);
            }
        }
        sound::sustain(round, tick);
    }
}

impl Game for Billiards {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Saved;
    type Transient = (Controls, Show, Lesson, bool);
    type Profile = Progress;
    type Cache = view::Cache;
    type Bot = Bot;

    fn new(setup: &Setup, progress: Progress) -> Self {
        let round = Round::new(setup.options.number("table"), is_timed(setup));
        Self::from_saved(Saved { round, history: Vec::new() }, progress, setup.seed)
    }

    fn restart(&self, setup: &Setup, progress: Progress) -> Self {
        Self { lesson: self.lesson, ..Self::new(setup, progress) }
    }

    fn rules(&self) -> impl Serialize {
        &self.saved
    }

    fn transient(&self) -> impl Serialize {
        (&self.controls, &self.show, self.lesson, self.has_begun)
    }

    fn restore(
        setup: &Setup,
        progress: Progress,
        saved: Saved,
        transient: Option<Self::Transient>,
    ) -> Result<Self, Invalid> {
        let undos = if is_timed(setup) { 0 } else { MAX_UNDOS };
        Invalid::range("the length of history", saved.history.len(), 0, undos)?;
        for round in saved.history.iter().chain([&saved.round]) {
            round.validate()?;
            Invalid::unless(
                round.table == setup.options.number("table"),
                "table disagrees with the options",
            )?;
            Invalid::unless(
                round.ticks_left.is_some() == is_timed(setup),
                "ticks_left disagrees with the mode",
            )?;
        }
        let mut game = Self::from_saved(saved, progress, setup.seed);
        if let Some(transient) = transient {
            (game.controls, game.show, game.lesson, game.has_begun) = transient;
        }
        Ok(game)
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        let Saved { round, history } = &self.saved;
        if round.outcome.is_none() {
            let picked = (self.controls.hand == Hand::Picking).then_some(self.controls.spin);
            layout::add_spin(screen, picked, layout);
        }
        if round.ticks_left.is_none() {
            layout::add_undo(screen, !history.is_empty(), layout);
        }
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.has_begun = true;
        if tick.activated("next") {
            tick.start_with("table", self.saved.round.table + 1);
        } else if tick.activated("undo") {
            self.undo(tick);
        } else if self.saved.round.outcome.is_none() {
            self.controls.update(tick);
        }
        self.play(tick);
    }

    /// The player may line up during a countdown, but a release then is dropped. One that is also the first aim
    /// is kept, since it starts the clock.
    fn get_ready(&mut self, tick: &mut Tick) {
        let is_aiming = self.controls.update(tick);
        if self.has_begun && matches!(self.controls.hand, Hand::Released(_)) {
            self.controls.hand = Hand::Free;
        }
        self.has_begun |= is_aiming;
        self.show.smoulder(&self.saved.round, tick.screen);
    }

    fn awaits_first_move(&self) -> bool {
        !self.has_begun
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(self, cache, canvas);
    }

    /// The shell's strip would cover a pocket, so the game teaches on its rails.
    fn lesson_area(&self, _: &Screen) -> Option<Rect> {
        None
    }

    fn status(&self) -> Status {
        match self.saved.round.outcome {
            None => Status::Playing,
            Some(Outcome::Cleared) => Status::Won,
            Some(Outcome::TimeUp | Outcome::BlackBomb) => Status::Lost,
        }
    }

    fn can_carry_on(&self) -> bool {
        self.saved.round.is_lost() && !self.saved.history.is_empty()
    }

    fn stake(&self) -> Stake {
        let is_at_stake = match self.status() {
            Status::Playing => true,
            Status::Won => !self.show.has_finished(&self.saved.round),
            Status::Lost | Status::Draw => self.can_carry_on(),
        };
        if is_at_stake { Stake::Play } else { Stake::Nothing }
    }

    fn score(&self) -> u32 {
        self.saved.round.score
    }

    fn ranking(&self) -> Ranking {
        if self.saved.round.ticks_left.is_some() { Ranking::Ranked } else { Ranking::Unranked }
    }

    fn medals(&self) -> [bool; 3] {
        let round = &self.saved.round;
        let spare = round.ticks_left.filter(|_| self.status() == Status::Won);
        spare.map_or([false; 3], |ticks| [true, ticks >= SILVER_TICKS, round.table == LAST_TABLE])
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        let Saved { round, history } = &self.saved;
        let outcome = round.outcome.filter(|_| self.show.has_finished(round))?;
        Some(info::ending(round, outcome, !history.is_empty(), lang))
    }

    fn report(&self, screen: &Screen) -> impl Serialize {
        let (round, aim) = (&self.saved.round, self.controls.aim());
        Report {
            time_left: round.ticks_left.map(|ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND)),
            bombs_left: round.bombs_left(),
            scratches: round.scratches,
            moving: round.is_moving(),
            cue: screen.to_output(View::of(screen).pixel(round.balls[CUE].position)),
            table: round.table,
            shots: round.shots,
            streak: round.streak,
            aim_degrees: aim.angle.to_degrees(),
            power: self.controls.power(),
            spin: [aim.spin.side, aim.spin.follow],
            outcome: round.outcome,
        }
    }

    fn bot(&self, memory: &mut Bot, hands: &mut Hands) {
        let is_spinning = self.controls.spin != Default::default();
        if !(hands.tap_widget("no-spin") || is_spinning && hands.tap_widget("spin")) {
            memory.play(&self.saved.round, self.seed, hands);
        }
    }
}
