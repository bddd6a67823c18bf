//! The garden, painted once for each size of frame and relit as the hours pass.
//!
//! One convention keeps play readable: on the lawn, only what matters has an outline or casts a shadow.

mod daylight;
mod edges;
mod grounds;
pub mod lawn;
mod ornaments;
pub mod plants;
mod pond;

use isocade_engine::prelude::*;

use super::Scene;
use crate::day::Hour;
use crate::rules::{Arena, Field};
use crate::stage::Stage;

pub use pond::Pond;

/// The width of the kerb and hedge together, or of the verge that replaces them.
const BORDER_PIXELS: i32 = 19;

#[derive(Debug, Default)]
pub struct Cache {
    image: Image,
    painted_for: Option<(IVec2, Stage, Field)>,
    /// How many [`daylight`] passes the image has had.
    passes: u32,
}

pub fn draw(canvas: &mut Canvas, Scene { round, effects, stage }: Scene, cache: &mut Cache) {
    let (size, field) = (canvas.size(), round.settings.field);
    let passes = daylight::passes_due(round.points(), effects.hour_age);
    // Passes cannot be undone, so a new morning needs a new picture.
    if cache.painted_for != Some((size, *stage, field)) || cache.passes > passes {
        cache.image.reset(size.x, size.y);
        paint(&mut cache.image, stage, field);
        (cache.painted_for, cache.passes) = (Some((size, *stage, field)), 0);
    }
    for pass in cache.passes..passes {
        daylight::apply(&mut cache.image, pass);
        // Passes dim the lanterns with all else, so they are lit afresh as each dark hour settles.
        if daylight::hour_reached_by(pass) >= Some(Hour::Dusk) && field.arena != Arena::Wrap {
            edges::paint_lanterns(&mut cache.image, stage.lawn);
        }
    }
    cache.passes = passes;
    canvas.copy_from(&cache.image, IVec2::ZERO);
}

fn paint(image: &mut Image, stage: &Stage, field: Field) {
    grounds::paint(image, stage);
    if field.arena == Arena::Wrap {
        lawn::paint(image, stage.lawn, stage.cell, BORDER_PIXELS - 3);
        edges::paint_openings(image, stage);
    } else {
        lawn::paint(image, stage.lawn, stage.cell, 0);
        edges::paint_walls(image, stage, field);
        edges::paint_hedge(image, stage.lawn);
    }
}
