//! The picture: the classic scene on a midnight cloth, dressed with this mode's furniture, bombs and bar.

mod bombs;
mod cover;
mod furniture;
pub mod held;
mod hud;
mod icons;
mod lesson;
mod offer;

use isocade_engine::glam::DVec2;
use isocade_engine::prelude::*;

pub use self::cover::cover;
use super::rules::{LAST_RACK, Perk, Position, Rack};
use super::show::Show;
use crate::rules::physics::Furniture;
use crate::rules::{CUE, Round, Shot};
use crate::view::room::Scenery;
use crate::view::venue::Shades;
use crate::view::{self as table, Dressing, Scene};

#[rustfmt::skip]
const FELT: Shades =
    &[0x0b0a20, 0x100f2e, 0x15153c, 0x191d4a, 0x1d2658, 0x213066, 0x253b73, 0x2a487f, 0x31568a, 0x3b6594, 0x48769e, 0x5b8aa9];
/// The classic table whose room and crest each rack borrows: two from each venue.
const SCENERY: [u32; LAST_RACK as usize] = [1, 2, 4, 6, 7, 9, 11, 12];

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    table: table::Cache,
    slick: Picture,
    /// Where the cue ball will stop, with what that was worked out from.
    foreseen: Option<(Round, Shot, Option<DVec2>)>,
}

/// All that this mode's part of a frame is drawn from.
#[derive(Clone, Copy)]
struct Stage<'a> {
    scene: Scene<'a>,
    position: &'a Position,
    rack: &'a Rack,
    show: &'a Show,
    /// What the crystal ball shows.
    foreseen: Option<DVec2>,
    /// The picture of the slick patch, and the pixel in its middle.
    slick: Option<(&'a Image, IVec2)>,
}

/// Paints the whole frame.
pub fn draw(scene: Scene, position: &Position, show: &Show, cache: &mut Cache, canvas: &mut Canvas) {
    let is_foreseeing = position.rack.has(Perk::CrystalBall) && table::is_guided(scene, canvas.screen.device);
    let foreseen = is_foreseeing.then(|| cache.foresee(&position.settled, scene.controls.aim())).flatten();
    let slick = position.rack.furniture.slick.map(|disc| {
        let radius = disc.radius as f32 * scene.places.scale;
        let picture = cache.slick.get(IVec2::splat(2 * radius as i32 + 2), (), furniture::paint_slick);
        (picture, scene.places.pixel(disc.center).round().as_ivec2())
    });
    let stage = Stage { scene, position, rack: &position.rack, show, foreseen, slick };
    table::draw(scene, &stage, &mut cache.table, canvas);
    offer::draw(canvas, stage);
}

impl Cache {
    /// Where the cue ball will lie after `shot`, unless that scratches.
    fn foresee(&mut self, rack: &Rack, shot: Shot) -> Option<DVec2> {
        self.foreseen.take_if(|(from, aimed, _)| *from != rack.round || *aimed != shot);
        let foresee = || {
            let after = rack.after(shot).round;
            let is_up = after.scratches == rack.round.scratches && !after.balls[CUE].pocketed;
            (rack.round.clone(), shot, is_up.then_some(after.balls[CUE].position))
        };
        self.foreseen.get_or_insert_with(foresee).2
    }
}

impl Dressing for Stage<'_> {
    fn scenery(&self) -> Scenery {
        (SCENERY[self.rack.number() as usize - 1], FELT)
    }

    fn coming_scenery(&self) -> Option<Scenery> {
        SCENERY
            .get(self.rack.number() as usize)
            .filter(|_| self.rack.is_cleared())
            .map(|&number| (number, FELT))
    }

    fn furniture(&self) -> &Furniture {
        &self.position.settled.furniture
    }

    fn charges_for_a_scratch(&self) -> bool {
        !self.rack.has(Perk::Insurance)
    }

    fn draw_on_cloth(&self, canvas: &mut Canvas) {
        if let Some((picture, middle)) = self.slick {
            canvas.blit(picture, middle - picture.size() / 2);
        }
    }

    fn draw_under_balls(&self, canvas: &mut Canvas) {
        bombs::draw_under(canvas, *self);
        furniture::draw(canvas, *self);
    }

    fn draw_over_balls(&self, canvas: &mut Canvas) {
        bombs::draw_over(canvas, *self);
        if let Some(point) = self.foreseen {
            hud::draw_foreseen(canvas, self.scene.places, point);
        }
    }

    fn draw_over_cue(&self, canvas: &mut Canvas) {
        bombs::draw_numbers(canvas, *self);
    }

    fn draw_rules(&self, canvas: &mut Canvas) {
        lesson::draw(canvas, *self);
    }

    fn draw_bar(&self, canvas: &mut Canvas) {
        hud::draw_bar(canvas, *self);
    }
}
