//! The picture: sky, island, marks on the tiles, blobs, sparks, the scores and the tips, in that order.

pub mod blob;
pub mod body;
mod captains;
mod cover;
pub mod crowd;
mod face;
pub mod figure;
mod garden;
pub mod hud;
pub mod island;
mod marks;
mod review;
pub mod sky;
mod targets;
pub mod theme;
pub mod tile;
mod tips;
mod turf;

use isocade_engine::prelude::*;

pub use self::cover::cover;
use crate::controls::Controls;
use crate::layout::{Grid, Places};
use crate::rules::{Board, Cell, CellSet, Ply, Position, Side};
use crate::show::{Deed, Show};

/// What is kept between frames.
#[derive(Default)]
pub struct Cache {
    pub sky: sky::Sky,
    island: Picture<(Grid, CellSet)>,
    perch: Picture,
    pub moulds: body::Moulds,
}

/// All that one frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    position: &'a Position,
    board: &'a Board,
    places: &'a Places,
    grid: &'a Grid,
    controls: &'a Controls,
    show: &'a Show,
    /// The show's clock, between ticks.
    pub time: f32,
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

impl<'a> Scene<'a> {
    pub fn new(
        position: &'a Position,
        places: &'a Places,
        controls: &'a Controls,
        show: &'a Show,
        end_age: u32,
        canvas: &Canvas,
    ) -> Self {
        let board = position.board();
        let time = |ticks| if show.is_asleep() { ticks as f32 } else { canvas.time(ticks) };
        let (targets, enemies) = (controls.selection.targets(board), board.blobs(position.person().other()));
        let aim = controls.selection.pointed.filter(|&cell| targets.contains(cell));
        let (selected, computers) = (controls.selection.blob, controls.computer_choice());
        let queued = controls.queued.and_then(Ply::ends).map(|(from, _)| from);
        let mover = show.acts.iter().rfind(|act| matches!(act.deed, Deed::Ooze { .. } | Deed::Leap { .. }));
        Self {
            position,
            board,
            places,
            grid: &places.grid,
            controls,
            show,
            time: time(show.clock),
            liveliness: if canvas.screen.reduced_motion { 0.0 } else { 1.0 },
            chosen: [selected, computers, queued].into_iter().flatten().collect(),
            aim,
            threatened: targets.grown() & enemies,
            doomed: aim.map_or(CellSet::EMPTY, CellSet::around) & enemies,
            spotlight: selected.or(computers).or(mover.map(|act| act.cell)),
            cheer: board.outcome().map(|outcome| outcome.winner).zip(show.cheer_ticks(end_age).map(time)),
        }
    }
}

pub fn draw(scene: &Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let (grid, floor) = (scene.grid, scene.board.floor);

    cache.sky.draw(canvas, scene.time);
    let island = cache.island.get(canvas.size(), (*grid, floor), |image| {
        island::paint(image, grid, floor);
        island::shade_holes(image, grid, scene.board.holes());
    });
    canvas.blit(island, IVec2::ZERO);
    draw_play(scene, cache, canvas);
    match scene.position.reviewed() {
        Some(game) => review::draw(scene, game, canvas),
        None => hud::draw(scene, canvas),
    }
    tips::draw(scene, canvas);
}

/// All that is on and over the island, short of the words.
pub fn draw_play(scene: &Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { places, grid, show, .. } = *scene;
    tips::draw_on_tiles(scene, canvas);
    marks::draw_on_tiles(scene, canvas);

    cache.moulds.stock([grid.blob_radius(), places.captain_radius as f32]);
    if scene.position.reviewed().is_none() {
        captains::draw(scene, &mut cache.perch, &mut cache.moulds, canvas);
    }
    crowd::draw(scene, &mut cache.moulds, canvas);
    show.sparks.draw(canvas, grid.middle.as_vec2());
    targets::draw_flight(scene, canvas);
    marks::draw_overhead(scene, canvas);
    show.shake.apply(canvas);
}
