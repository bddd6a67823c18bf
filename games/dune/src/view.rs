//! Paints an open book: a moving picture, and a page of text with the choices at its foot.

mod choices;
mod hud;
mod life;
mod page;
mod places;
mod sheets;

use isocade_engine::fonts::Styled;
use isocade_engine::palette::{INK, WOOD};
use isocade_engine::prelude::*;

use crate::SandsOfArrakis;
use crate::reading::Sheet;
use crate::stage::{PICTURE, Stage};
use crate::story::Place;
pub use page::measure;
pub use places::cover;

const PAGE: Color = Color::hex(0x1d1424);
const DISSOLVE_TICKS: f32 = 18.0;
/// The row of a picture that stays in the middle when little of it shows.
const FOCUS_Y: i32 = 165;

#[derive(Debug)]
pub struct Cache {
    place: Picture<Place>,
    thumbnails: Picture,
    passage: Styled<Color>,
}

impl Default for Cache {
    fn default() -> Self {
        // Cleared text keeps its memory: this leaves room for more spans and bytes than any passage has.
        let mut passage = Styled::new();
        (0..64).for_each(|_| passage.push(format_args!("{:32}", ""), PAGE));
        passage.clear();
        Self { place: Picture::default(), thumbnails: Picture::default(), passage }
    }
}

pub fn draw(game: &SandsOfArrakis, stage: &Stage, cache: &mut Cache, canvas: &mut Canvas) {
    canvas.clipped(stage.picture, |canvas| {
        draw_picture(game, stage.picture, cache, canvas);
        // Inside the clip, or it would pull in the page's pixels from the previous frame.
        game.reading.shake.apply(canvas);
    });
    canvas.fill_rect(stage.page, PAGE);
    draw_binding(stage, canvas);
    hud::draw_resources(game, stage, canvas);
    page::draw(game, stage, cache, canvas);
    if game.reading.sheet == Sheet::Scene {
        choices::draw(game, stage, canvas);
    }
}

fn draw_picture(game: &SandsOfArrakis, area: Rect, cache: &mut Cache, canvas: &mut Canvas) {
    let (scene, previous) = (game.run.scene, game.run.trail.last().map(|step| step.scene));
    let (time, age) = (canvas.time(game.reading.clock), canvas.time(game.reading.age));
    let top = (FOCUS_Y - area.h / 2).clamp(0, (PICTURE.y - area.h).max(0));
    let origin = area.origin() - ivec2((PICTURE.x - area.w) / 2, top);
    let still = cache.place.get(PICTURE, scene.place, |image| places::paint(scene.place, image));
    canvas.blit(still, origin);
    let is_calm = canvas.screen.reduced_motion;
    life::Moment { still, origin, time, is_calm }.animate(places::life(scene.place), canvas);
    if previous.is_some_and(|previous| previous.place != scene.place) && age < DISSOLVE_TICKS {
        canvas.dither_rect(area, PAGE, 0.5 * (1.0 - age / DISSOLVE_TICKS));
    }
    if let Some(person) = scene.person {
        let is_new = previous.is_some_and(|previous| previous.person != scene.person);
        hud::draw_portrait(person, area, time, if is_new && !is_calm { age } else { f32::MAX }, canvas);
    }
}

/// A woven band between the picture and the page.
fn draw_binding(stage: &Stage, canvas: &mut Canvas) {
    let (along, length) =
        if canvas.screen.is_portrait() { (IVec2::X, stage.page.w) } else { (IVec2::Y, stage.page.h) };
    let (across, start) = (IVec2::ONE - along, stage.page.origin());
    for (offset, color) in [(-1, INK), (0, WOOD[4]), (1, WOOD[1]), (2, WOOD[1]), (3, WOOD[2])] {
        canvas.line(start + across * offset, start + across * offset + along * length, color);
    }
    for step in (0..length).step_by(3) {
        canvas.plot(start + along * step + across * (1 + step % 2), WOOD[5]);
    }
}
