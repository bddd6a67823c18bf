//! How turns sound and move. The rules are always ahead, and the pieces glide after them from wherever they
//! have got to, so no animation makes the player wait.

mod debris;

use isocade_engine::draw::{Floaters, Shake};
use isocade_engine::palette::GOLD;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::debris::Debris;
use crate::rules::{Cell, Enemy, Event, Phase, Refusal, Run, Symbol, View};
use crate::stage::Lattice;

const GLIDE_TICKS: f32 = 9.0;
/// From dropping a bomb to seeing it burst. The `bomb` sound has a fuse of the same length.
pub const FUSE_TICKS: u32 = 9;
/// The pause between the end of a game and the result screen.
const MOMENT_TICKS: u32 = seconds(1.5);
/// An age at which every animation is over.
const LONG_AGO: u32 = seconds(60.0);
/// The share of its way to the hero that the camera covers in a tick.
const CAMERA_PULL: f32 = 0.2;

/// A piece on its way to its cell.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Glide {
    from: Vec2,
    to: Cell,
    /// The cell before `to`.
    pub left: Cell,
    pub age: u32,
    pub facing: Direction,
}

impl Glide {
    fn resting(cell: Cell) -> Self {
        Self { from: cell.as_vec2(), to: cell, left: cell, age: LONG_AGO, facing: Direction::Down }
    }

    /// How far through its step it is at `age`, from 0 to 1.
    pub fn progress(age: f32) -> f32 {
        ((age + 1.0) / GLIDE_TICKS).min(1.0)
    }

    /// Where it is at `age`, in cells.
    pub fn place(&self, age: f32) -> Vec2 {
        let left = 1.0 - Self::progress(age);
        self.to.as_vec2().lerp(self.from, left * left)
    }

    fn head_for(&mut self, cell: Cell) {
        if cell != self.to {
            let facing = Direction::nearest((cell - self.to).as_vec2());
            *self = Self { from: self.place(self.age as f32), to: cell, left: self.to, age: 0, facing };
        }
    }
}

/// This level's bomb, once it has been dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Blast {
    pub cell: Cell,
    pub victims: Vec<Enemy>,
    pub age: u32,
}

/// Ages are in ticks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effects {
    pub clock: u32,
    pub hero: Glide,
    /// By [`Enemy::id`].
    pub enemies: Vec<Glide>,
    /// The cell that the camera looked at on the previous tick and on the latest.
    camera: [Vec2; 2],
    /// The age of the latest move that went nowhere: a lunge the way the hero faces, or else a hop.
    pub fidget: (Option<Direction>, u32),
    pub blast: Option<Blast>,
    pub level_age: u32,
    /// Since the level ended.
    pub ending_age: u32,
    pub debris: Debris,
    pub floaters: Floaters,
    pub shake: Shake,
}

impl Effects {
    /// Everything at rest.
    pub fn new(run: &Run) -> Self {
        let mut enemies: Vec<Glide> = run.plan.find(Symbol::Enemy).map(Glide::resting).collect();
        for enemy in &run.attempt.enemies {
            enemies[usize::from(enemy.id)] = Glide::resting(enemy.cell);
        }
        Self {
            clock: 0,
            hero: Glide::resting(run.attempt.hero),
            enemies,
            camera: [run.attempt.hero.as_vec2(); 2],
            fidget: (None, LONG_AGO),
            blast: None,
            level_age: LONG_AGO,
            ending_age: 0,
            debris: Debris::default(),
            floaters: Floaters::default(),
            shake: Shake::default(),
        }
    }

    pub fn begin_level(&mut self, run: &Run, tick: &mut Tick) {
        *self = Self { level_age: 0, ..Self::new(run) };
        tick.sound("enter");
    }

    /// Whether a bomb is going off, or its victims are still flying apart.
    pub fn is_blasting(&self) -> bool {
        self.blast.as_ref().is_some_and(|blast| blast.age < FUSE_TICKS + seconds(0.6))
    }

    pub fn has_had_its_moment(&self) -> bool {
        self.ending_age >= MOMENT_TICKS
    }

    /// The cell that the camera looks at, `fraction` of the way through the latest tick.
    pub fn focus(&self, fraction: f32) -> Vec2 {
        self.camera[0].lerp(self.camera[1], fraction)
    }

    /// Ages everything, ahead of this tick's moves.
    pub fn tick(&mut self, run: &Run, view: View, lattice: Lattice, tick: &mut Tick) {
        self.clock = self.clock.wrapping_add(1);
        let glides = self.enemies.iter_mut().chain([&mut self.hero]).map(|glide| &mut glide.age);
        let others = [&mut self.fidget.1, &mut self.level_age];
        let ending = (run.phase() != Phase::Exploring).then_some(&mut self.ending_age);
        for age in glides.chain(others).chain(ending).chain(self.blast.as_mut().map(|blast| &mut blast.age)) {
            *age = (*age + 1).min(LONG_AGO);
        }
        self.camera = [self.camera[1], self.camera[1].lerp(run.attempt.hero.as_vec2(), CAMERA_PULL)];
        self.debris.tick(view);
        self.floaters.tick();
        self.shake.tick();

        if let Some(blast) = self.blast.as_ref().filter(|blast| blast.age == FUSE_TICKS) {
            self.debris.explosion(lattice.middle(blast.cell.as_vec2()));
            for victim in &blast.victims {
                self.debris.remains(lattice.middle(victim.cell.as_vec2()));
            }
            self.shake.kick(7.0);
            tick.haptic(Haptic::LONG);
        }
    }

    pub fn refuse(&mut self, refusal: Refusal, tick: &mut Tick) {
        match refusal {
            Refusal::Wall(way) => self.lunge(way),
            Refusal::NoBomb => self.fidget = (None, 0),
            Refusal::LevelOver => return,
        }
        tick.sound("bump");
    }

    pub fn show(&mut self, events: Vec<Event>, run: &Run, lattice: Lattice, tick: &mut Tick) {
        let hero = run.attempt.hero;
        self.hero.head_for(hero);
        for enemy in &run.attempt.enemies {
            self.enemies[usize::from(enemy.id)].head_for(enemy.cell);
        }
        let at = lattice.middle(hero.as_vec2());
        for event in events {
            match event {
                Event::Stepped(way) => {
                    let foot = if run.turns.is_multiple_of(2) { 0.0 } else { 2.0 };
                    tick.sound_with("step", Tone { pitch: math::semitones(foot), ..Tone::default() });
                    self.debris.dust(lattice.middle((hero - way.step()).as_vec2()));
                }
                Event::Waited => {
                    self.fidget = (None, 0);
                    tick.sound("wait");
                }
                Event::Struggled(way) => {
                    self.lunge(way);
                    tick.sound("rattle");
                }
                Event::PickedUp => {
                    self.debris.twinkle(at, 14);
                    tick.sound("pickup");
                    tick.haptic(Haptic::SHORT);
                }
                Event::Trapped => {
                    self.debris.clash(at);
                    self.shake.kick(3.0);
                    tick.sound("trap");
                    tick.haptic(Haptic::SHORT);
                }
                Event::Bombed(victims) => {
                    self.blast = Some(Blast { cell: hero, victims, age: 0 });
                    self.fidget = (None, 0);
                    tick.sound("bomb");
                }
                Event::Caught => {
                    self.debris.clash(at);
                    self.shake.kick(5.0);
                    tick.sound("caught");
                    tick.haptic(Haptic::LONG);
                }
                Event::Escaped(points) => {
                    self.debris.twinkle(at, 36);
                    self.floaters.add(hero.as_vec2() - Vec2::Y, GOLD[4], format_args!("+{points}"));
                    tick.sound("exit");
                    if run.phase() == Phase::Won {
                        tick.sound("win");
                    }
                }
            }
        }
    }

    fn lunge(&mut self, way: Direction) {
        self.hero.facing = way;
        self.fidget = (Some(way), 0);
    }
}
