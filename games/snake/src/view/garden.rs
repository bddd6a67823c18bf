//! The garden, painted once for each size of frame and relit as the hours pass.
//!
//! One convention keeps play readable: on the lawn, only what matters has an outline or casts a shadow.

mod daylight;
pub mod edges;
pub mod grounds;
pub mod lawn;
pub mod ornaments;
pub mod plants;
mod pond;
mod stamps;

use isocade_engine::prelude::*;

use super::Scene;
use crate::layout::Places;
use crate::rules::day::Hour;
use crate::rules::{Arena, Field};

pub use pond::Pond;
pub use stamps::Stamps;

/// The width of the kerb and hedge together, or of the verge that replaces them.
const BORDER_PIXELS: i32 = 19;

#[derive(Debug, Default)]
pub struct Cache {
    image: Image,
    painted_for: Option<(IVec2, Places, Field)>,
    /// How many [`daylight`] passes the image has had.
    passes: u32,
}

pub fn draw(canvas: &mut Canvas, Scene { position, show, places, .. }: Scene, cache: &mut Cache) {
    let (size, field) = (canvas.size(), position.config.field);
    let passes = daylight::passes_due(position.points(), show.hour_age.0);
    // Passes cannot be undone, so a new morning needs a new picture.
    if cache.painted_for != Some((size, *places, field)) || cache.passes > passes {
        cache.image.reset(size.x, size.y);
        paint(&mut cache.image, places, field);
        (cache.painted_for, cache.passes) = (Some((size, *places, field)), 0);
    }
    for pass in cache.passes..passes {
        daylight::apply(&mut cache.image, pass);
        // Passes dim the lanterns with all else, so they are lit afresh as each dark hour settles.
        if daylight::hour_reached_by(pass) >= Some(Hour::Dusk) && field.arena != Arena::Wrap {
            edges::paint_lanterns(&mut cache.image, places.lawn);
        }
    }
    cache.passes = passes;
    canvas.copy_from(&cache.image, IVec2::ZERO);
}

fn paint(image: &mut Image, places: &Places, field: Field) {
    grounds::paint(image, places);
    if field.arena == Arena::Wrap {
        lawn::paint(image, places.lawn, places.cell, BORDER_PIXELS - 3);
        edges::paint_openings(image, places);
    } else {
        lawn::paint(image, places.lawn, places.cell, 0);
        edges::paint_walls(image, places, field);
        edges::paint_hedge(image, places.lawn);
    }
}
