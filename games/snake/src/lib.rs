//! Snake, in a garden seen from above.
//!
//! One tick flows one way. `controls` turns input into turns, `rules` steps the round and yields events,
//! and `effects` answers those with sound and sparks. `view` paints the result where `stage` has placed it,
//! and changes nothing. `day` and `bests` give the player something to aim for, and leave the rules alone.
//! This file joins them all to the [`Game`] contract.

mod bests;
mod bot;
mod controls;
mod day;
mod effects;
mod info;
mod rules;
mod stage;
mod text;
mod view;

use isocade_engine::prelude::*;
use serde::Serialize;

use bests::Bests;
use effects::Effects;
use rules::{Cell, Event, Outcome, Round, Serpent, Settings};
use stage::Stage;

/// One play of Snake.
#[derive(Debug)]
pub struct Snake {
    round: Round,
    effects: Effects,
    bests: Bests,
}

impl Snake {
    fn around(round: Round, setup: &Setup, bests: Option<Bests>, effects: Option<Effects>) -> Self {
        let bests = bests.unwrap_or_default();
        // A round that is carried on may itself have set the best.
        let to_beat = bests.get(&round.settings).filter(|&best| best != round.points());
        let effects = effects.unwrap_or_else(|| Effects::new(setup.seed, to_beat));
        Self { round, effects, bests }
    }

    fn stage(&self, screen: &Screen) -> Stage {
        Stage::new(screen, &self.round.settings)
    }

    fn steer(&mut self, stage: &Stage, tick: &mut Tick) {
        for (player, direction) in controls::turns(tick.input, &self.round, stage) {
            self.effects.has_set_off = true;
            if self.round.steer(player, direction) {
                self.effects.turn(direction, tick);
            }
        }
    }
}

impl Game for Snake {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Round;
    type Transient = Effects;
    type Profile = Option<Bests>;
    type Cache = view::Cache;
    type Bot = bot::Memory;

    fn new(setup: &Setup, bests: Option<Bests>) -> Self {
        Self::around(Round::new(Settings::chosen(&setup.options), setup.seed), setup, bests, None)
    }

    fn rules(&self) -> impl Serialize {
        &self.round
    }

    fn transient(&self) -> impl Serialize {
        &self.effects
    }

    fn restore(
        setup: &Setup,
        bests: Option<Bests>,
        saved: Round,
        effects: Option<Effects>,
    ) -> Result<Self, Invalid> {
        let round = saved.validated(Settings::chosen(&setup.options))?;
        Ok(Self::around(round, setup, bests, effects))
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        if self.round.outcome().is_none() {
            controls::lay_out_stones(&self.stage(screen), layout);
        } else if self.effects.offers_retry(screen.device) {
            controls::lay_out_retry(&self.stage(screen), screen.lang, layout);
        }
    }

    fn tick(&mut self, tick: &mut Tick) {
        let stage = self.stage(tick.screen);
        self.effects.tick(&self.round, controls::is_pointing(tick.input));
        self.steer(&stage, tick);
        for event in self.round.tick() {
            self.effects.show(event, &self.round, &stage, tick);
            // At each meal, since a round may be left or restarted before it ends.
            let counts = matches!(event, Event::Ate(_) | Event::Ended(_));
            if counts && self.bests.enter(&self.round.settings, self.round.points()) {
                tick.store_profile(&self.bests);
            }
        }
        tick.music(effects::tempo(&self.round), 0.0, 1.0);
        controls::obey_retry(&self.round, tick);
    }

    fn get_ready(&mut self, tick: &mut Tick) {
        self.effects.idle();
        self.steer(&self.stage(tick.screen), tick);
    }

    fn awaits_first_move(&self) -> bool {
        self.effects.is_waiting(&self.round)
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(&self.round, &self.effects, &self.stage(&canvas.screen), cache, canvas);
    }

    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        let cells = self.round.snakes.iter().map(Serpent::head).chain(self.round.food);
        Some(self.stage(screen).lesson_area(cells))
    }

    fn rivals(&self) -> Option<[Rival; 2]> {
        let rival = |player, color| Rival { name: text::player_name(player), color };
        self.round.settings.is_duel.then(|| [rival(0, &palette::GOLD), rival(1, &palette::BLUE)])
    }

    fn status(&self) -> Status {
        match self.round.outcome() {
            None => Status::Playing,
            Some(Outcome::Crashed) => Status::Lost,
            Some(Outcome::Filled | Outcome::Winner(_)) => Status::Won,
            Some(Outcome::Tie) => Status::Draw,
        }
    }

    fn stake(&self) -> Stake {
        if self.round.outcome().is_some() {
            Stake::Nothing
        } else if self.round.settings.is_duel {
            Stake::Play
        } else {
            Stake::Run
        }
    }

    fn score(&self) -> u32 {
        self.round.points()
    }

    fn ranking(&self) -> Ranking {
        if self.round.settings.is_duel { Ranking::Unranked } else { Ranking::Ranked }
    }

    fn medals(&self) -> [bool; 3] {
        info::medals_earned(&self.round)
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        let outcome = self.round.outcome().filter(|_| self.effects.has_had_its_moment())?;
        Some(text::ending(&self.round, outcome, lang))
    }

    fn report(&self, _: &Screen) -> impl Serialize {
        State {
            first: Figures::of(&self.round.snakes[0]),
            second: self.round.snakes.get(1).map(Figures::of),
            food: self.round.food,
        }
    }

    fn bot(&self, memory: &mut bot::Memory, hands: &mut Hands) {
        bot::play(&self.round, memory, hands);
    }
}

/// The `state` of the run report.
#[derive(Serialize)]
struct State {
    #[serde(flatten)]
    first: Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<Figures>,
    food: Option<Cell>,
}

#[derive(Serialize)]
struct Figures {
    head: Cell,
    length: usize,
    direction: Direction,
    streak: u16,
    crashed: bool,
}

impl Figures {
    fn of(snake: &Serpent) -> Self {
        Self {
            head: snake.head(),
            length: snake.body.len(),
            direction: snake.heading,
            streak: snake.streak,
            crashed: snake.crashed,
        }
    }
}
