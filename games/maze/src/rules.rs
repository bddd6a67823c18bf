//! The rules: a [`Run`] takes one [`Move`] at a time and yields [`Event`]s. It knows no pixels or ticks, so
//! the window and the terminal play the same game.

mod generate;
mod plan;
mod settings;
mod validate;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use plan::{Cell, Distances, Plan, START, Symbol, steps_between};
pub use settings::{LAST_LEVEL, Mode, OPTIONS, View};

const BOMBS_PER_LEVEL: u32 = 1;
const TRAP_TURNS: u32 = 2;
/// A hunter smells the hero from this many steps away.
const SCENT_STEPS: u32 = 7;
/// Hunters are as fast as the hero, so they must sometimes stray, or none could be shaken off.
const PURSUIT_CHANCE: f32 = 0.7;
/// Counts stop here, so that no save or length of play can overflow them.
const MOST_COUNTED: u32 = 99_999;

/// What the player can do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Direction),
    Wait,
    Bomb,
}

/// Why a move took no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall(Direction),
    NoBomb,
    LevelOver,
}

/// What a turn brought, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped(Direction),
    Waited,
    /// The trap held the hero back.
    Struggled(Direction),
    PickedUp,
    Trapped,
    /// With the enemies that it destroyed.
    Bombed(Vec<Enemy>),
    Caught,
    /// With the points that the level gave.
    Escaped(u32),
}

/// Where a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Exploring,
    /// Waiting to retry.
    Caught,
    /// Waiting for the next level.
    Cleared,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    /// Its place among the plan's enemies, which outlasts the death of others.
    pub id: u8,
    pub cell: Cell,
    /// Whether it had the hero's scent when it last moved.
    pub is_hunting: bool,
}

/// One try at a level: all that a retry puts back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub phase: Phase,
    pub hero: Cell,
    pub enemies: Vec<Enemy>,
    pub stars: Vec<Cell>,
    pub bombs: u32,
    pub extra_turns: u32,
    /// Turns left in a trap.
    pub held: u32,
}

impl Attempt {
    fn new(plan: &Plan) -> Self {
        let enemies = (0..).zip(plan.find(Symbol::Enemy));
        Self {
            phase: Phase::Exploring,
            hero: START,
            enemies: enemies.map(|(id, cell)| Enemy { id, cell, is_hunting: false }).collect(),
            stars: plan.find(Symbol::Star).collect(),
            bombs: BOMBS_PER_LEVEL,
            extra_turns: 0,
            held: 0,
        }
    }

    pub fn has_enemy_at(&self, cell: Cell) -> bool {
        self.enemies.iter().any(|enemy| enemy.cell == cell)
    }

    /// Whether a bomb dropped now would reach `cell`: it clears the eight cells round the hero.
    pub fn is_in_blast(&self, cell: Cell) -> bool {
        (cell - self.hero).abs().max_element() <= 1
    }
}

/// A whole game, and the lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    /// From the options.
    #[serde(skip)]
    pub mode: Mode,
    pub level: u32,
    pub turns: u32,
    /// The turns spent on this level, in every attempt.
    pub level_turns: u32,
    pub score: u32,
    pub retries: u32,
    pub level_retries: u32,
    pub kills: u32,
    pub plan: Plan,
    pub attempt: Attempt,
    /// Apart from `wandering`, so that a seed gives the same levels however they are played.
    digging: Random,
    wandering: Random,
}

fn count(total: &mut u32, more: u32) {
    *total = (*total + more).min(MOST_COUNTED);
}

impl Run {
    pub fn new(mode: Mode, seed: u64) -> Self {
        let mut digging = Random::new(seed, "digging");
        let plan = generate::plan(mode.recipe(1), &mut digging);
        Self {
            mode,
            level: 1,
            turns: 0,
            level_turns: 0,
            score: 0,
            retries: 0,
            level_retries: 0,
            kills: 0,
            attempt: Attempt::new(&plan),
            plan,
            digging,
            wandering: Random::new(seed, "wandering"),
        }
    }

    pub fn phase(&self) -> Phase {
        self.attempt.phase
    }

    /// What reaching the exit now would score.
    pub fn par_left(&self) -> u32 {
        self.plan.par().saturating_sub(self.level_turns)
    }

    /// Whether `enemy` could meet the hero within a turn: a step each, along the corridors.
    pub fn is_threatened_by(&self, enemy: &Enemy) -> bool {
        self.plan.is_within(enemy.cell, self.attempt.hero, 2)
    }

    /// What `cell` shows. The hero's captor covers the hero.
    pub fn symbol_at(&self, cell: Cell) -> Symbol {
        match self.plan.at(cell) {
            _ if self.attempt.has_enemy_at(cell) => Symbol::Enemy,
            _ if self.attempt.hero == cell => Symbol::Hero,
            _ if self.attempt.stars.contains(&cell) => Symbol::Star,
            Symbol::Enemy | Symbol::Star => Symbol::Floor,
            fixture => fixture,
        }
    }

    /// The board as the terminal prints it.
    pub fn board(&self) -> Vec<String> {
        self.plan.rows(|cell| self.symbol_at(cell))
    }

    /// Takes a turn: the hero's action, then the enemies' reply.
    pub fn play(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        self.check(action)?;
        count(&mut self.turns, 1);
        count(&mut self.level_turns, 1);
        let (is_held, is_extra) = (self.attempt.held > 0, self.attempt.extra_turns > 0);
        self.attempt.held -= u32::from(is_held);
        self.attempt.extra_turns -= u32::from(is_extra);

        let mut events = match action {
            Move::Step(way) if is_held => vec![Event::Struggled(way)],
            Move::Step(way) => [Event::Stepped(way)].into_iter().chain(self.step(way)).collect(),
            Move::Wait => vec![Event::Waited],
            Move::Bomb => vec![self.bomb()],
        };
        if self.phase() == Phase::Exploring && !is_extra {
            self.move_enemies();
            events.extend(self.meet_enemy());
        }
        Ok(events)
    }

    /// Answers yes to the question that ends a level: retries it, or goes down to the next.
    pub fn carry_on(&mut self) {
        match self.phase() {
            Phase::Exploring | Phase::Won => return,
            Phase::Caught => {
                count(&mut self.retries, 1);
                count(&mut self.level_retries, 1);
            }
            Phase::Cleared => {
                count(&mut self.level, 1);
                (self.level_turns, self.level_retries) = (0, 0);
                self.plan = generate::plan(self.mode.recipe(self.level), &mut self.digging);
            }
        }
        self.attempt = Attempt::new(&self.plan);
    }

    fn check(&self, action: Move) -> Result<(), Refusal> {
        match action {
            _ if self.phase() != Phase::Exploring => Err(Refusal::LevelOver),
            Move::Step(way) if !self.plan.is_open(self.attempt.hero + way.step()) => Err(Refusal::Wall(way)),
            Move::Bomb if self.attempt.bombs == 0 => Err(Refusal::NoBomb),
            _ => Ok(()),
        }
    }

    /// Stepping onto an enemy loses at once, which also rules out swapping places with it.
    fn step(&mut self, way: Direction) -> Option<Event> {
        self.attempt.hero += way.step();
        self.meet_enemy().or_else(|| self.pick_up()).or_else(|| match self.plan.at(self.attempt.hero) {
            Symbol::Trap => {
                self.attempt.held = TRAP_TURNS;
                Some(Event::Trapped)
            }
            Symbol::Exit => Some(self.escape()),
            _ => None,
        })
    }

    fn meet_enemy(&mut self) -> Option<Event> {
        self.attempt.has_enemy_at(self.attempt.hero).then(|| {
            self.attempt.phase = Phase::Caught;
            Event::Caught
        })
    }

    fn pick_up(&mut self) -> Option<Event> {
        let index = self.attempt.stars.iter().position(|&star| star == self.attempt.hero)?;
        self.attempt.stars.remove(index);
        self.attempt.extra_turns += 1;
        Some(Event::PickedUp)
    }

    fn escape(&mut self) -> Event {
        let points = self.par_left();
        count(&mut self.score, points);
        self.attempt.phase = self.phase_at_exit();
        Event::Escaped(points)
    }

    fn phase_at_exit(&self) -> Phase {
        if self.mode == Mode::Classic && self.level == LAST_LEVEL { Phase::Won } else { Phase::Cleared }
    }

    fn bomb(&mut self) -> Event {
        let (victims, survivors): (Vec<Enemy>, _) =
            self.attempt.enemies.iter().partition(|enemy| self.attempt.is_in_blast(enemy.cell));
        self.attempt.enemies = survivors;
        self.attempt.bombs -= 1;
        count(&mut self.kills, victims.len() as u32);
        Event::Bombed(victims)
    }

    fn move_enemies(&mut self) {
        let scent = (self.mode == Mode::Endless).then(|| self.plan.distances(self.attempt.hero, |_| true));
        for index in 0..self.attempt.enemies.len() {
            let from = self.attempt.enemies[index].cell;
            let mut ways: Vec<Cell> = self.plan.neighbours(from).collect();
            // Enemies keep out of each other's cells where they can, so that each stays in sight.
            if ways.iter().any(|&cell| !self.attempt.has_enemy_at(cell)) {
                ways.retain(|&cell| !self.attempt.has_enemy_at(cell));
            }
            let trail = scent.as_ref().filter(|scent| scent.to(from) <= SCENT_STEPS);
            let to = match trail {
                Some(trail) if self.wandering.chance(PURSUIT_CHANCE) => {
                    ways.iter().min_by_key(|&&cell| trail.to(cell))
                }
                _ => self.wandering.pick(&ways),
            };
            let enemy = &mut self.attempt.enemies[index];
            (enemy.cell, enemy.is_hunting) = (to.copied().unwrap_or(from), trail.is_some());
        }
    }
}
