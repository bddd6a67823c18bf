//! Paints an open book: a page of text with the choices at its foot, and a moving picture.

mod choices;
mod endings;
mod hud;
mod instant;
mod life;
mod light;
mod page;
mod paper;
mod places;
mod scenery;
mod setter;
mod sheets;
mod slip;
mod vault;

use isocade_engine::fonts::Styled;
use isocade_engine::palette::INK;
use isocade_engine::prelude::*;

use crate::SandsOfArrakis;
use crate::stage::{PICTURE, Stage};
use crate::story::SceneId;
pub use endings::draw_grid as draw_gallery;
pub use page::measure;
use paper::Paper;
use scenery::Scenery;
pub use scenery::cover;

const DISSOLVE_TICKS: f32 = 18.0;
/// The row of a picture that stays in the middle when little of it shows.
const FOCUS_Y: i32 = 165;

#[derive(Debug)]
pub struct Cache {
    scenery: Option<(SceneId, Scenery)>,
    ridges: Picture<Color>,
    passage: Styled<Color>,
    /// The length of this scene when it is set in paragraphs.
    paragraphs: Option<(page::Key, setter::Extent)>,
}

impl Default for Cache {
    fn default() -> Self {
        // Cleared text keeps its memory: this leaves room for more spans and bytes than any passage has.
        let mut passage = Styled::new();
        (0..64).for_each(|_| passage.push(format_args!("{:32}", ""), INK));
        passage.clear();
        Self { scenery: None, ridges: Picture::default(), passage, paragraphs: None }
    }
}

pub fn draw(game: &SandsOfArrakis, stage: &Stage, cache: &mut Cache, canvas: &mut Canvas) {
    let (head, slip) = place_slip(game, stage, canvas.lang(), cache);
    let scene = game.run.scene;
    cache.scenery.take_if(|(painted, _)| *painted != scene);
    let (_, scenery) = cache.scenery.get_or_insert_with(|| (scene, Scenery::paint(scene.place, &scene.look)));
    canvas.clipped(stage.picture, |canvas| {
        draw_picture(game, stage.picture, scenery, canvas);
        hud::draw_speaker(game, stage.portrait(), slip, canvas);
        // Inside the clip, or it would pull in the page's pixels from the previous frame.
        game.reading.shake.apply(canvas);
    });
    let paper = Paper::lit_by(scenery.glow);
    paper.draw(stage, &mut cache.ridges, canvas);
    paper::draw_binding(&game.run, stage.binding, canvas);
    hud::draw_resources(game, stage, canvas);
    if let Some(slip) = slip {
        slip::draw(game, slip, &mut cache.passage, canvas);
    }
    page::draw(game, stage, head, paper, cache, canvas);
    if game.has_choices_in_view() {
        choices::draw(game, stage, canvas);
    }
}

/// The slip's height if it heads the page, or else its place if it shows over the picture.
fn place_slip(
    game: &SandsOfArrakis,
    stage: &Stage,
    lang: Lang,
    cache: &mut Cache,
) -> (Option<i32>, Option<Rect>) {
    let Some(height) = page::slip_height(game, stage, lang, &mut cache.passage) else { return (None, None) };
    if stage.slip_room().is_none() || page::has_room(game, lang, page::under(Some(height), stage), cache) {
        (Some(height), None)
    } else {
        (None, slip::over_picture(game, stage, lang, &mut cache.passage))
    }
}

fn draw_picture(game: &SandsOfArrakis, area: Rect, scenery: &Scenery, canvas: &mut Canvas) {
    let (time, age) = (canvas.time(game.reading.clock), canvas.time(game.reading.age));
    let (look, is_calm) = (&game.run.scene.look, canvas.screen.reduced_motion);
    let wanted = ivec2(scenery::middle(look), FOCUS_Y) - area.size() / 2;
    let origin = area.origin() - wanted.min(PICTURE - area.size()).max(IVec2::ZERO);
    scenery.draw(origin, time, is_calm, canvas);
    if !game.run.trail.is_empty() && age < DISSOLVE_TICKS && !is_calm {
        canvas.dither_rect(area, INK, 0.5 * (1.0 - age / DISSOLVE_TICKS));
    }
}
