//! Paints a classroom, from back to front.

mod board;
mod cover;
mod pupils;
mod room;

use isocade_engine::party::{Colour, Roster, SEATS};
use isocade_engine::prelude::*;

pub use cover::cover;

use super::layout::Places;
use super::rules::Position;
use super::show::Show;

/// What stands still.
#[derive(Debug, Default)]
pub struct Cache {
    room: Picture<(Places, [Colour; SEATS])>,
    board: board::Cache,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub places: &'a Places,
    pub roster: &'a Roster,
    pub show: &'a Show,
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { places, roster, show, .. } = scene;
    let key = (*places, roster.players.map(|player| player.persona.colour));
    let room = cache.room.get(canvas.size(), key, |image| room::paint(image, places, roster));
    canvas.copy_from(room, IVec2::ZERO);
    board::draw(scene, &mut cache.board, canvas);
    pupils::draw(scene, canvas);
    show.sparks.draw(canvas, Vec2::ZERO);
    show.floaters.draw(canvas, |at| at);
    show.shake.apply(canvas);
    show.scoreboard.draw(canvas, roster);
}
