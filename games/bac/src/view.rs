//! Paints a notebook on a desk, from back to front.

mod art;
mod cover;
mod desk;
mod footer;
mod keys;
mod letter;
mod marks;
mod notebook;
mod slate;
mod writing;

use isocade_engine::prelude::*;

pub use cover::cover;

use crate::PetitBac;
use crate::lexicon::Letter;
use crate::pen::Stop;
use crate::rules::Phase;
use crate::stage::Stage;

/// What stands still.
#[derive(Debug, Default)]
pub struct Cache {
    wood: Picture,
    /// The desk and the notebook, which is open or not.
    scene: Picture<(Stage, bool)>,
    slate: Picture,
    tile: Picture<Option<Letter>>,
}

pub fn draw(game: &PetitBac, cache: &mut Cache, canvas: &mut Canvas) {
    let (stage, size) = (game.stage(&canvas.screen), canvas.screen.bounds.size());
    let is_open = !matches!(game.contest.phase, Phase::Handover(_));
    let scene = cache.scene.get(size, (stage, is_open), |image| {
        image.copy_from(cache.wood.get(size, (), desk::wood), IVec2::ZERO);
        desk::props(image, &stage);
        if is_open { notebook::open(image, &stage) } else { notebook::shut(image, stage.cover()) }
    });
    canvas.copy_from(scene, IVec2::ZERO);
    if is_open {
        notebook::headings(game, &stage, canvas);
    }
    match game.contest.phase {
        Phase::Handover(seat) => notebook::name_tag(game, seat.into(), &stage, canvas),
        Phase::Writing(_) => {
            desk::life(&stage, canvas.time(game.show.phase_age), canvas);
            writing::draw(game, &stage, canvas);
        }
        Phase::Marked(_) | Phase::Closed => {
            marks::draw(game, &stage, canvas);
            footer::draw(game, &stage, canvas);
        }
    }
    if is_open && game.show.has_turned && !canvas.screen.reduced_motion {
        notebook::turning_page(&stage, canvas.time(game.show.phase_age), canvas);
    }
    slate::draw(game, &stage, cache, canvas);
    keys::draw(game, &stage, canvas);
    marks::tools(game, &stage, canvas);
    let fraction = canvas.fraction;
    game.show.sparks.draw(canvas, Vec2::ZERO, fraction);
    game.show.shake.apply(canvas);
    match game.pen.stop {
        Some(Stop::Submit) => canvas.focus_ring(stage.submit, 6),
        Some(Stop::NewLetter) => canvas.focus_ring(stage.new_letter, 6),
        None => {}
    }
}
