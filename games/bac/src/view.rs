//! Paints a notebook on a desk, from back to front.

mod art;
mod backdrop;
mod cover;
mod desk;
mod doodles;
mod footer;
mod frieze;
mod keys;
mod letter;
mod marks;
mod my_words;
mod notebook;
mod notes;
mod ruler;
mod slate;
mod writing;

use isocade_engine::prelude::*;

pub use cover::cover;

use self::backdrop::Backdrop;
use crate::PetitBac;
use crate::lexicon::Letter;
use crate::pen::Stop;
use crate::rules::Phase;
use crate::stage::Stage;

/// What stands still.
#[derive(Debug, Default)]
pub struct Cache {
    backdrop: Backdrop,
    tile: Picture<Option<Letter>>,
}

pub fn draw(game: &PetitBac, cache: &mut Cache, canvas: &mut Canvas) {
    let (stage, size) = (game.stage(&canvas.screen), canvas.screen.bounds.size());
    let is_open = !matches!(game.contest.phase, Phase::Handover(_));
    let backdrop = cache.backdrop.get(game, stage, size);
    canvas.copy_from(backdrop, IVec2::ZERO);
    let my_words = game.my_words(&canvas.screen);
    let turn_age = match my_words {
        Some(page) => {
            my_words::draw(page, &game.profile.words, &stage, canvas);
            Some(page.age)
        }
        None => {
            sheet(game, &stage, canvas);
            (is_open && game.show.has_turned).then_some(game.show.phase_age)
        }
    };
    if let Some(age) = turn_age.filter(|_| !canvas.screen.reduced_motion) {
        notebook::turning_page(&stage, canvas.time(age), canvas);
        // The page passes under the slate.
        canvas.clipped(stage.slate, |canvas| canvas.copy_from(backdrop, IVec2::ZERO));
    }
    match my_words {
        Some(_) => my_words::title(&stage, canvas),
        None => notes::draw(game, &stage, canvas),
    }
    slate::draw(game, &stage, cache, canvas);
    if my_words.is_none() {
        overlay(game, &stage, canvas);
    }
}

/// What is on the notebook.
fn sheet(game: &PetitBac, stage: &Stage, canvas: &mut Canvas) {
    if !matches!(game.contest.phase, Phase::Handover(_)) && !canvas.screen.is_portrait() {
        notebook::headings(game, stage, canvas);
    }
    match game.contest.phase {
        Phase::Handover(seat) => notebook::name_tag(game, seat.into(), stage, canvas),
        Phase::Writing(_) => {
            let time = canvas.time(game.show.phase_age);
            desk::steam(stage, time, canvas);
            ruler::ladybird(stage, game.contest.round.letter, time, canvas);
            writing::draw(game, stage, canvas);
        }
        Phase::Marked(_) | Phase::Closed => {
            marks::draw(game, stage, canvas);
            footer::draw(game, stage, canvas);
        }
    }
}

/// What is over it: the keyboard, the rubber stamp and the sparks.
fn overlay(game: &PetitBac, stage: &Stage, canvas: &mut Canvas) {
    keys::draw(game, stage, canvas);
    marks::tools(game, stage, canvas);
    writing::take_back_tip(game, canvas);
    game.show.sparks.draw(canvas, Vec2::ZERO);
    game.show.shake.apply(canvas);
    match game.pen.stop {
        Some(Stop::Submit) => canvas.focus_ring(stage.submit, 6),
        Some(Stop::NewLetter) => canvas.focus_ring(stage.new_letter, 6),
        None => {}
    }
}
