//! The show: the rules' events, spread over time as acts, sounds and sparks.
//!
//! The rules never wait for it. A blob is drawn where the position has it, bent by its latest [`Act`], so
//! moves may overlap freely. Left alone, the blobs fall asleep and the clock stops, which lets the host sleep.

mod act;
pub mod spray;
mod tips;

use isocade_engine::draw::{Shake, Sparks};
use isocade_engine::palette::{BLUE, RED, Ramp};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::act::{Act, Deed, FILL_TICKS, LEAP_TICKS, OOZE_TICKS, WOBBLE_TICKS};
pub use self::tips::{Tip, mark_learnt};
use crate::controls::{Controls, Intent};
use crate::layout::{Grid, spot};
use crate::rules::{Board, Cell, CellSet, Event, Ply, Position, Side};

/// Between one conversion of a ripple and the next.
const RIPPLE_TICKS: u32 = 3;
/// The chimes of a ripple climb a pentatonic scale.
const RIPPLE_SEMITONES: [f32; 8] = [-5.0, -2.0, 0.0, 3.0, 5.0, 7.0, 10.0, 12.0];
/// The conversions in one move that shake the island.
const QUAKE_CATCH: u32 = 4;
pub const CATCH_TICKS: u32 = 44;
const NOTICE_TICKS: u32 = seconds(2.0);
/// From the deciding move to the cheering.
const SUSPENSE_TICKS: u32 = 35;
const CHEER_TICKS: u32 = seconds(2.0);
/// With nothing happening, the blobs start to nod off after the first and are all asleep at the second.
const DROWSY_TICKS: u32 = seconds(13.0);
const ASLEEP_TICKS: u32 = seconds(17.0);
/// The share of the way left that the cursor and the bar cover in a tick.
const GLIDE: f32 = 0.4;

/// A side's colours.
pub fn ramp(side: Side) -> &'static Ramp {
    [&RED, &BLUE][side as usize]
}

/// The number that rises from a blob that has converted others.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Catch {
    pub by: Cell,
    pub count: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    pub clock: u32,
    idle_ticks: u32,
    /// Oldest first.
    pub acts: Vec<Act>,
    /// Who had to pass.
    pub pass: Timed<Side>,
    /// The end age at which the cheering starts. A game that opens already decided does not wait.
    cheer_delay: u32,
    pointed: Option<Cell>,
    /// The spot of the cursor's picture.
    pub cursor: Option<Tween<Vec2>>,
    /// Red's and blue's counts as the bar shows them.
    pub bar: Vec2,
    /// In pixels from the middle of the board.
    pub sparks: Sparks,
    pub catch: Timed<Catch>,
    pub shake: Shake,
    pub tip: Timed<Tip>,
    known_tips: tips::Known,
}

impl Show {
    pub fn new(board: &Board, seed: u64, seen: &Tips) -> Self {
        Self {
            clock: 0,
            idle_ticks: 0,
            acts: Vec::new(),
            pass: Timed::default(),
            cheer_delay: if board.outcome().is_some() { 0 } else { SUSPENSE_TICKS },
            pointed: None,
            cursor: None,
            bar: vec2(board.count(Side::Red) as f32, board.count(Side::Blue) as f32),
            sparks: Sparks::new(seed, 256),
            catch: Timed::default(),
            shake: Shake::default(),
            tip: Timed::default(),
            known_tips: tips::NAMES.map(|name| seen.has_seen(name)),
        }
    }

    /// Has the blob on `cell` start a deed now. It finishes a clone, jump or conversion first, instead.
    fn begin(&mut self, cell: Cell, deed: Deed) {
        let is_occupied = self.act_at(cell).is_some_and(|act| act.climax() > self.clock);
        if deed.climax_ticks() > 0 || !is_occupied {
            self.acts.push(Act { cell, deed, start: self.clock, order: 0 });
        }
        self.idle_ticks = 0;
    }

    /// Answers what the player did that was not a move.
    pub fn answer(&mut self, intent: Intent, tick: &mut Tick) {
        match intent {
            Intent::Selected(cell) => {
                self.begin(cell, Deed::Jiggle);
                tick.sound("select");
            }
            Intent::Refused(cell) => {
                self.begin(cell, Deed::Refuse);
                tick.sound("deny");
            }
            Intent::Stepped | Intent::Released | Intent::Play(_) => tick.sound("step"),
        }
    }

    /// Stages the events that led to `position`.
    pub fn perform(&mut self, events: &[Event], position: &Position, tick: &mut Tick) {
        let mut landing = self.clock;
        for &event in events {
            match event {
                Event::Cloned { from, to, .. } => {
                    self.begin(from, Deed::Strain { toward: to });
                    self.begin(to, Deed::Ooze { from });
                    landing = self.clock + OOZE_TICKS;
                    tick.sound_with("clone", tone_at(to));
                }
                Event::Jumped { from, to, .. } => {
                    self.begin(to, Deed::Leap { from });
                    landing = self.clock + LEAP_TICKS;
                    tick.sound_with("jump", tone_at(from));
                }
                Event::Converted { by, cells, .. } => self.ripple(by, cells, landing),
                Event::Passed(side) => {
                    self.pass.start(side);
                    tick.sound("pass");
                }
                Event::Ended(_) => {
                    self.pass.clear();
                    tick.sound(match position.status() {
                        Status::Won => "win",
                        Status::Lost => "lose",
                        Status::Draw | Status::Playing => "draw",
                    });
                }
                Event::Undone(_) => {
                    self.acts.clear();
                    self.pass.clear();
                    self.catch.clear();
                    tick.sound("undo");
                }
                Event::Browsed | Event::Retried => {
                    self.acts.clear();
                    self.sparks.clear();
                    self.idle_ticks = 0;
                    tick.sound(if event == Event::Browsed { "step" } else { "undo" });
                }
                Event::Removed(side, cell) => self.begin(cell, Deed::Vanish(side)),
                Event::Restored(cell) => self.begin(cell, Deed::Appear),
                Event::Hinted(Ply::Blob { from, .. }) => {
                    self.begin(from, Deed::Jiggle);
                    tick.sound("hint");
                }
                Event::Hinted(Ply::Pass) | Event::Refused(_) => tick.sound("deny"),
            }
        }
    }

    /// Turns the blobs on `cells` one after another, round the ring of `by`.
    fn ripple(&mut self, by: Cell, cells: CellSet, start: u32) {
        const RING: [(i8, i8); 8] = [(-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)];
        let neighbour = |(file, rank)| {
            Cell::new(by.file().wrapping_add_signed(file), by.rank().wrapping_add_signed(rank))
        };
        let turned = RING.into_iter().filter_map(neighbour).filter(|&cell| cells.contains(cell));
        self.acts.extend(turned.zip(0..).map(|(cell, order)| Act {
            cell,
            deed: Deed::Turn { by },
            start: start + u32::from(order) * RIPPLE_TICKS,
            order,
        }));
    }

    pub fn tick(
        &mut self,
        position: &Position,
        controls: &Controls,
        grid: &Grid,
        end_age: u32,
        tick: &mut Tick,
    ) {
        let (board, pointed) = (position.board(), controls.selection.pointed);
        let is_touched = !tick.input.is_idle() || !tick.input.gestures().is_empty();
        if is_touched || controls.is_thinking() || pointed != self.pointed {
            (self.idle_ticks, self.pointed) = (0, pointed);
        }
        if self.is_asleep() {
            return;
        }
        self.idle_ticks += 1;
        self.clock += 1;
        self.sparks.tick();
        self.catch.tick(CATCH_TICKS);
        self.shake.tick();
        self.pass.tick(NOTICE_TICKS);
        self.acts.retain(|act| self.clock <= act.climax() + WOBBLE_TICKS);
        for index in 0..self.acts.len() {
            self.punctuate(self.acts[index], grid, board, tick);
        }
        self.cursor = pointed.map(|cell| spot(grid.size, cell).as_vec2()).map(|goal| {
            let before = self.cursor.map_or(goal, |cursor| cursor.now);
            Tween { before, now: before.lerp(goal, GLIDE) }
        });
        let [red, blue] = self.tally(board);
        self.bar = self.bar.lerp(vec2(red as f32, blue as f32), GLIDE / 2.0);
        if let Some(winner) = board.outcome().and_then(|outcome| outcome.winner)
            && position.status() == Status::Won
            && self.cheer_ticks(end_age).is_some_and(|ticks| ticks < CHEER_TICKS / 2)
        {
            let reach = grid.half_tile.x * i32::from(grid.size.width());
            spray::confetti(&mut self.sparks, reach as f32, ramp(winner));
        }
        // No tip covers a move that is still playing out.
        let tip = tips::choose(position, controls.selection.blob, self.known_tips);
        self.tip.follow(tip.filter(|_| !self.is_busy()));
    }

    /// Makes the sounds and sparks that `act` calls for on this tick.
    fn punctuate(&mut self, act: Act, grid: &Grid, board: &Board, tick: &mut Tick) {
        let Some(side) = board.blob_at(act.cell) else { return };
        let (at, radius) = (grid.ground(act.cell) - grid.middle.as_vec2(), grid.blob_radius());
        let (colors, is_climax) = (ramp(side), self.clock == act.climax());
        match act.deed {
            Deed::Ooze { .. } if is_climax => spray::splash(&mut self.sparks, at, radius, colors, 6),
            Deed::Leap { .. } if is_climax => {
                spray::splash(&mut self.sparks, at, radius, colors, 12);
                tick.sound_with("land", tone_at(act.cell));
            }
            Deed::Turn { by } if self.clock == act.start => {
                spray::charm(&mut self.sparks, at - vec2(0.0, radius), radius, colors);
                let pitch = math::semitones(RIPPLE_SEMITONES[usize::from(act.order)]);
                tick.sound_with("convert", Tone { pitch, gain: 0.75, ..tone_at(act.cell) });
                if act.order == 0 {
                    let is_caught = |other: &&Act| other.deed == act.deed && other.start >= act.start;
                    let catch = self.acts.iter().filter(is_caught).count() as u32;
                    self.catch.start(Catch { by, count: catch });
                    self.shake.kick(if catch >= QUAKE_CATCH { catch as f32 * 0.6 } else { 0.0 });
                    tick.haptic(Haptic::SHORT);
                }
            }
            _ => {}
        }
    }

    /// What the blob on `cell` is doing.
    pub fn act_at(&self, cell: Cell) -> Option<&Act> {
        self.acts.iter().rfind(|act| act.cell == cell)
    }

    /// Red's and blue's counts as they look, which follow the position as each blob lands or turns.
    pub fn tally(&self, board: &Board) -> [u32; 2] {
        let mut tally = [0; 2];
        for side in [Side::Red, Side::Blue] {
            for cell in board.blobs(side).iter() {
                match self.act_at(cell).filter(|act| self.clock < act.climax()).map(|act| act.deed) {
                    Some(Deed::Ooze { .. }) => {}
                    Some(Deed::Turn { .. }) => tally[side.other() as usize] += 1,
                    _ => tally[side as usize] += 1,
                }
            }
        }
        tally
    }

    /// Whether a blob has yet to land or turn.
    pub fn is_busy(&self) -> bool {
        self.acts.iter().any(|act| self.clock < act.climax())
    }

    /// For how long the winners of a decided game have been cheering.
    pub fn cheer_ticks(&self, end_age: u32) -> Option<u32> {
        end_age.checked_sub(self.cheer_delay)
    }

    /// The end age at which they have cheered enough.
    pub fn result_delay(&self) -> u32 {
        self.cheer_delay + CHEER_TICKS
    }

    /// From 0, wide awake, to 1.
    pub fn drowsiness(&self) -> f32 {
        math::progress(self.idle_ticks as f32, DROWSY_TICKS as f32, ASLEEP_TICKS as f32)
    }

    pub fn is_asleep(&self) -> bool {
        self.idle_ticks >= ASLEEP_TICKS
    }
}

/// A sound from the side of the screen that `cell` is on.
fn tone_at(cell: Cell) -> Tone {
    Tone { pan: (f32::from(cell.file()) - f32::from(cell.rank())) / 12.0, ..Tone::default() }
}
