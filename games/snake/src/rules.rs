//! The rules: plain data, stepped by whole cells. Nothing here knows of pixels or devices.

mod config;
pub mod day;
mod field;
mod profile;
mod serpent;
mod turns;
mod validate;

use std::cmp::Ordering;

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use config::Config;
pub use field::{Arena, Cell, Field, Grid};
pub use profile::Profile;
pub use serpent::Serpent;
pub use turns::Turns;

pub const START_LENGTH: usize = 3;
pub const POINTS_PER_MEAL: u32 = 10;
const BRONZE_POINTS: u32 = 200;
const SILVER_STREAK: u16 = 10;
const GOLD_POINTS: u32 = 1000;

/// An index into [`Position::snakes`].
pub type Player = usize;

/// What a player can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Queues a turn for one of the next steps.
    Turn(Direction),
}

/// Something that happened on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A turn has been queued.
    Turned(Direction),
    /// Every snake has moved a cell.
    Stepped,
    Ate(Player),
    Crashed(Player),
    FoodAppeared(Cell),
    Ended(Outcome),
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A lone snake crashed.
    Crashed,
    /// A lone snake filled the field.
    Filled,
    /// A duel was won.
    Winner(Player),
    /// A duel was drawn.
    Tie,
}

/// Everything that decides a round, and so the lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The shell saves the options that these come from.
    #[serde(skip)]
    pub config: Config,
    /// One, or two in a duel.
    pub snakes: Vec<Serpent>,
    /// `None` once the field is full.
    pub food: Option<Cell>,
    /// Steps taken so far.
    pub steps: u32,
    /// The way to the next step, in sixtieths of a cell. Whole numbers keep the speed exact for ever.
    pub progress: u32,
    random: Random,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, _: &Profile) -> Self {
        let config = Config::chosen(&setup.options);
        let size = config.field.size;
        let snakes = if config.is_duel {
            // Either is the other turned half round, so that neither has the better start.
            let start = ivec2(size.x / 4, size.y / 2 - 1);
            vec![Serpent::new(start, Direction::Right), Serpent::new(size - 1 - start, Direction::Left)]
        } else {
            vec![Serpent::new(size / 2, Direction::Right)]
        };
        let random = Random::new(setup.seed, "food");
        let mut position = Self { config, snakes, food: None, steps: 0, progress: 0, random };
        position.place_food();
        position
    }

    fn validated(self, setup: &Setup, _: &Profile) -> Result<Self, Invalid> {
        let position = Self { config: Config::chosen(&setup.options), ..self };
        validate::check(&position).map(|()| position)
    }

    fn play(&mut self, seat: Seat, Move::Turn(direction): Move, events: &mut Vec<Event>) {
        let player = Player::from(self.config.is_duel && seat == Seat::Two);
        if self.outcome().is_none() && self.snakes[player].queue_turn(direction) {
            events.push(Event::Turned(direction));
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        self.progress += self.config.cells_per_second;
        if self.progress >= TICKS_PER_SECOND {
            self.progress -= TICKS_PER_SECOND;
            self.step(events);
            events.extend(self.outcome().map(Event::Ended));
        }
    }

    fn lap(&self) -> Option<Lap> {
        (!self.config.is_duel).then(|| Lap::of_play(self.standing()))
    }

    fn standing(&self) -> Standing {
        let (status, stake) = match self.outcome() {
            None => (Status::Playing, if self.config.is_duel { Stake::Play } else { Stake::Run }),
            Some(Outcome::Crashed) => (Status::Lost, Stake::Nothing),
            Some(Outcome::Filled | Outcome::Winner(_)) => (Status::Won, Stake::Nothing),
            Some(Outcome::Tie) => (Status::Draw, Stake::Nothing),
        };
        let standing = Standing { stake, ..Standing::new(status, self.points(), [false; 3]) };
        // Medals and records are for playing alone.
        let [snake] = &self.snakes[..] else { return Standing { ranking: Ranking::Unranked, ..standing } };
        let points = snake.points();
        let medals = [points >= BRONZE_POINTS, snake.best_streak >= SILVER_STREAK, points >= GOLD_POINTS];
        Standing { medals, ..standing }
    }
}

impl Position {
    /// Whether it has had a tick.
    pub fn has_begun(&self) -> bool {
        self.steps > 0 || self.progress > 0 || self.outcome().is_some()
    }

    /// `None` while play goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_full = self.food.is_none();
        match &self.snakes[..] {
            [first, second] if first.crashed || second.crashed || is_full => {
                let standing = |snake: &Serpent| (!snake.crashed).then_some(snake.body.len());
                Some(match standing(first).cmp(&standing(second)) {
                    Ordering::Greater => Outcome::Winner(0),
                    Ordering::Less => Outcome::Winner(1),
                    Ordering::Equal => Outcome::Tie,
                })
            }
            [only] if only.crashed => Some(Outcome::Crashed),
            _ => is_full.then_some(Outcome::Filled),
        }
    }

    /// The score: in a duel, the leader's.
    pub fn points(&self) -> u32 {
        self.snakes.iter().map(Serpent::points).max().unwrap_or(0)
    }

    /// How many steps a streak lasts without a meal: one for each row of the field.
    pub fn streak_steps(&self) -> u32 {
        self.config.field.size.y.unsigned_abs()
    }

    /// The cell that `snake` is heading for; `None` if that is the hedge or a wall.
    pub fn target(&self, snake: &Serpent) -> Option<Cell> {
        self.config.field.neighbour(snake.head(), snake.heading)
    }

    /// Moves every snake at once. If one crashes, none moves.
    fn step(&mut self, events: &mut Vec<Event>) {
        self.snakes.iter_mut().for_each(Serpent::take_turn);
        let targets: Vec<_> = (0..self.snakes.len()).map(|player| self.safe_target(player)).collect();
        if targets.contains(&None) {
            for (player, snake) in self.snakes.iter_mut().enumerate() {
                snake.crashed = targets[player].is_none();
                events.extend(snake.crashed.then_some(Event::Crashed(player)));
            }
            return;
        }
        self.steps = self.steps.saturating_add(1);
        let streak_steps = self.streak_steps();
        for (player, target) in targets.into_iter().flatten().enumerate() {
            if self.food == Some(target) {
                self.snakes[player].eat(target);
                events.push(Event::Ate(player));
            } else {
                self.snakes[player].slide(target, streak_steps);
            }
        }
        if self.snakes.iter().any(|snake| Some(snake.head()) == self.food) {
            self.place_food();
            events.extend(self.food.map(Event::FoodAppeared));
        }
        events.push(Event::Stepped);
    }

    /// The cell that `player` is heading for, unless going there is a crash.
    fn safe_target(&self, player: Player) -> Option<Cell> {
        let target = self.target(&self.snakes[player])?;
        let is_blocked = self.snakes.iter().enumerate().any(|(other, snake)| {
            let its_target = self.target(snake);
            let tail_stays = its_target == self.food;
            let mut staying = snake.body.iter().rev().skip(usize::from(!tail_stays));
            staying.any(|&cell| cell == target) || (other != player && its_target == Some(target))
        });
        (!is_blocked).then_some(target)
    }

    /// Picks from a list of the free cells, so that a crowded field takes no longer than an empty one.
    fn place_food(&mut self) {
        let field = self.config.field;
        let mut is_taken = Grid::new(field, false);
        for &cell in self.snakes.iter().flat_map(|snake| &snake.body) {
            is_taken[cell] = true;
        }
        let free: Vec<Cell> = field.cells().filter(|&cell| field.is_open(cell) && !is_taken[cell]).collect();
        self.food = self.random.pick(&free).copied();
    }
}
