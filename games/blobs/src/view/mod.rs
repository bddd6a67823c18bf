//! The picture: sky, island, marks on the tiles, blobs, sparks, the scores and the lessons, in that order.

mod blob;
mod body;
mod captains;
mod cover;
mod crowd;
mod face;
mod garden;
mod hud;
mod island;
mod marks;
mod sky;
mod targets;
mod teaching;
mod tile;

use isocade_engine::prelude::*;

pub use self::cover::cover;
use crate::game::BlobWars;
use crate::geometry::{Board, Places};
use crate::rules::{Cell, CellSet, Move, Position, Side};
use crate::show::Deed;

/// What is kept between frames.
#[derive(Default)]
pub struct Cache {
    sky: sky::Sky,
    island: Picture<(Board, CellSet)>,
    perch: Picture,
    moulds: body::Moulds,
}

/// What every part of one frame needs to know.
struct Moment<'a> {
    game: &'a BlobWars,
    position: &'a Position,
    board: Board,
    /// The show's clock, between ticks.
    time: f32,
    /// 0 if the player asked for reduced motion, and otherwise 1.
    liveliness: f32,
    /// The blobs that are about to move.
    chosen: CellSet,
    /// The legal cell that the player is pointing at.
    aim: Option<Cell>,
    /// The enemies that the selected blob could convert, and those that it would by landing on `aim`.
    threatened: CellSet,
    doomed: CellSet,
    /// What everyone is looking at.
    spotlight: Option<Cell>,
    /// The winner, and the ticks since the cheering began.
    cheer: Option<(Option<Side>, f32)>,
}

impl<'a> Moment<'a> {
    fn new(game: &'a BlobWars, board: Board, canvas: &Canvas) -> Self {
        let (position, show, controls) = (game.contest.position(), &game.show, &game.controls);
        let time = |ticks| if show.is_asleep() { ticks as f32 } else { canvas.time(ticks) };
        let (targets, enemies) = (controls.targets(position), position.blobs(game.contest.person().other()));
        let aim = controls.pointed.filter(|&cell| targets.contains(cell));
        let queued = game.queued.and_then(Move::ends).map(|(from, _)| from);
        let mover = show.acts.iter().rfind(|act| matches!(act.deed, Deed::Ooze { .. } | Deed::Leap { .. }));
        Self {
            game,
            position,
            board,
            time: time(show.clock),
            liveliness: if canvas.screen.reduced_motion { 0.0 } else { 1.0 },
            chosen: [controls.selected, game.computer_choice(), queued].into_iter().flatten().collect(),
            aim,
            threatened: targets.grown() & enemies,
            doomed: aim.map_or(CellSet::EMPTY, CellSet::around) & enemies,
            spotlight: controls.selected.or(game.computer_choice()).or(mover.map(|act| act.cell)),
            cheer: position
                .outcome()
                .zip(show.cheer_ticks())
                .map(|(outcome, ticks)| (outcome.winner, time(ticks))),
        }
    }
}

pub fn draw(game: &BlobWars, cache: &mut Cache, canvas: &mut Canvas) {
    let places = game.places(&canvas.screen);
    let Places { board, .. } = places;
    let (moment, show) = (Moment::new(game, board, canvas), &game.show);
    let floor = moment.position.floor();

    cache.sky.draw(canvas, moment.time);
    let island = cache.island.get(canvas.size(), (board, floor), |image| {
        island::paint(image, &board, floor);
        island::shade_holes(image, &board, moment.position.holes());
    });
    canvas.blit(island, IVec2::ZERO);
    teaching::draw_on_tiles(&moment, canvas);
    marks::draw_on_tiles(&moment, canvas);

    cache.moulds.stock([board.blob_radius(), places.captain_radius as f32]);
    captains::draw(&moment, &places, &mut cache.perch, &mut cache.moulds, canvas);
    crowd::draw(&moment, &mut cache.moulds, canvas);
    show.spray.0.draw(canvas, board.middle.as_vec2());
    targets::draw_flight(&moment, canvas);
    marks::draw_overhead(&moment, canvas);
    show.shake.apply(canvas);
    hud::draw(&moment, &places, canvas);
    teaching::draw(&moment, &places, canvas);
}
