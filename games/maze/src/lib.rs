//! Maze: a turn-based dungeon, in the window and in the terminal.
//!
//! `rules` takes moves and yields events. In the window, `controls` makes the moves, `effects` answers the
//! events with sound and motion, `coach` picks a tip, and `view` paints the result where `stage` has placed it.
//! In text, `terminal` does all that. This file joins them to the [`Game`] contract.

mod bot;
mod coach;
mod controls;
mod effects;
mod info;
mod rules;
mod stage;
mod terminal;
mod text;
mod view;

use isocade_engine::prelude::*;
use isocade_engine::terminal::Terminal;
use serde::{Deserialize, Serialize};

use coach::Coach;
use controls::Controls;
use effects::Effects;
use rules::{Cell, Mode, Phase, Run, View};
use stage::Stage;

/// One play of Maze.
#[derive(Debug)]
pub struct Maze {
    run: Run,
    view: View,
    live: Live,
}

/// All that the window adds to the rules: the transient part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Live {
    effects: Effects,
    controls: Controls,
    coach: Coach,
    /// The one in use, which decides how a question is put.
    device: Device,
}

impl Live {
    fn at_rest(run: &Run) -> Self {
        Self {
            effects: Effects::new(run),
            controls: Controls::default(),
            coach: Coach::default(),
            device: Device::Keyboard,
        }
    }
}

impl Maze {
    fn around(run: Run, setup: &Setup, live: Option<Live>) -> Self {
        let live = live.unwrap_or_else(|| Live::at_rest(&run));
        Self { run, view: View::chosen(&setup.options), live }
    }

    fn stage(&self, screen: &Screen) -> Stage {
        Stage::new(screen, self.view, self.run.plan.size())
    }

    fn explore(&mut self, stage: &Stage, offset: IVec2, tick: &mut Tick) {
        for action in self.live.controls.moves(tick, &self.run, stage, offset) {
            match self.run.play(action) {
                Ok(events) => self.live.effects.show(events, &self.run, stage.lattice, tick),
                Err(refusal) => self.live.effects.refuse(refusal, tick),
            }
        }
    }
}

impl Game for Maze {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Run;
    type Transient = Live;
    type Profile = ();
    type Cache = view::Cache;
    type Bot = ();

    fn new(setup: &Setup, (): ()) -> Self {
        Self::around(Run::new(Mode::chosen(&setup.options), setup.seed), setup, None)
    }

    fn rules(&self) -> impl Serialize {
        &self.run
    }

    fn transient(&self) -> impl Serialize {
        &self.live
    }

    fn restore(setup: &Setup, (): (), saved: Run, live: Option<Live>) -> Result<Self, Invalid> {
        Ok(Self::around(saved.validated(Mode::chosen(&setup.options))?, setup, live))
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        let stage = self.stage(screen);
        self.live.controls.lay_out(
            &self.run,
            &stage,
            stage.offset(self.live.effects.focus(1.0)),
            screen.lang,
            layout,
        );
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.live.device = tick.screen.device;
        let stage = self.stage(tick.screen);
        let offset = stage.offset(self.live.effects.focus(1.0));
        self.live.effects.tick(&self.run, self.view, stage.lattice, tick);
        match (self.run.phase(), controls::answer(tick)) {
            (Phase::Exploring, _) => self.explore(&stage, offset, tick),
            (Phase::Won, _) | (_, None) => {}
            (_, Some(false)) => tick.leave(),
            (_, Some(true)) => {
                self.run.carry_on();
                self.live.effects.begin_level(&self.run, tick);
            }
        }
        if self.run.phase() != Phase::Exploring {
            self.live.controls = Controls::default();
        }
        self.live.coach.tick(&self.run);
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(&self.run, &self.live, self.view, &self.stage(&canvas.screen), cache, canvas);
    }

    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        (!self.live.controls.is_guide_open).then(|| self.stage(screen).lesson)
    }

    fn status(&self) -> Status {
        match self.run.phase() {
            Phase::Exploring | Phase::Cleared => Status::Playing,
            Phase::Caught => Status::Lost,
            Phase::Won => Status::Won,
        }
    }

    fn can_carry_on(&self) -> bool {
        self.run.phase() == Phase::Caught
    }

    fn stake(&self) -> Stake {
        match self.run.phase() {
            Phase::Won if self.live.effects.has_had_its_moment() => Stake::Nothing,
            Phase::Exploring | Phase::Cleared if self.run.mode == Mode::Endless => Stake::Run,
            _ => Stake::Play,
        }
    }

    fn score(&self) -> u32 {
        self.run.score
    }

    fn ranking(&self) -> Ranking {
        match self.run.phase() {
            // The first capture on this level has entered the same score.
            Phase::Caught if self.run.level_retries > 0 => Ranking::Unranked,
            _ if self.run.retries > 0 => Ranking::Marked,
            _ => Ranking::Ranked,
        }
    }

    fn medals(&self) -> [bool; 3] {
        info::medals_earned(&self.run)
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        let is_due = self.status() != Status::Playing && self.live.effects.has_had_its_moment();
        is_due.then(|| text::ending(&self.run, self.live.device, lang)).flatten()
    }

    fn report(&self, _: &Screen) -> impl Serialize {
        let Run { level, turns, retries, ref attempt, .. } = self.run;
        State {
            level,
            turns,
            extra_turns: attempt.extra_turns,
            bombs: attempt.bombs,
            board: self.run.board(),
            phase: attempt.phase,
            player: attempt.hero,
            enemies: attempt.enemies.iter().map(|enemy| enemy.cell).collect(),
            held: attempt.held,
            par: self.run.plan.par(),
            retries,
        }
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
struct State {
    level: u32,
    turns: u32,
    extra_turns: u32,
    bombs: u32,
    board: Vec<String>,
    phase: Phase,
    player: Cell,
    enemies: Vec<Cell>,
    held: u32,
    par: u32,
    retries: u32,
}
