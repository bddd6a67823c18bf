//! Paints an open book: a page of text with the choices at its foot, and a moving picture.

mod choices;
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
use crate::reading::Sheet;
use crate::stage::{PICTURE, Stage};
use crate::story::SceneId;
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
    thumbnails: Picture,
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
        Self {
            scenery: None,
            ridges: Picture::default(),
            thumbnails: Picture::default(),
            passage,
            paragraphs: None,
        }
    }
}

pub fn draw(game: &SandsOfArrakis, stage: &Stage, cache: &mut Cache, canvas: &mut Canvas) {
    let (slip, ref stage) = place_slip(game, stage, canvas.lang(), cache);
    let scene = game.run.scene;
    cache.scenery.take_if(|(painted, _)| *painted != scene);
    let (_, scenery) = cache.scenery.get_or_insert_with(|| (scene, Scenery::paint(scene.place, &scene.look)));
    canvas.clipped(stage.picture, |canvas| {
        draw_picture(game, stage.picture, scenery, canvas);
        hud::draw_speaker(game, stage.portrait(), slip.filter(|it| it.overlaps(stage.picture)), canvas);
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
    page::draw(game, stage, paper, cache, canvas);
    if game.has_choices_in_view() {
        choices::draw(game, stage, canvas);
    }
}

/// Where the slip is, if it shows, and the stage that it leaves.
fn place_slip(game: &SandsOfArrakis, stage: &Stage, lang: Lang, cache: &mut Cache) -> (Option<Rect>, Stage) {
    let Some(height) = slip::height(game, stage, lang, &mut cache.passage) else { return (None, *stage) };
    match stage.under_slip(height) {
        // It may have been on the page, and must not jump to the picture only to roll up there.
        Some(_) if game.reading.sheet != Sheet::Scene => (None, *stage),
        Some(rest) if page::has_room(game, lang, rest.column(), cache) => {
            (Some(slip::on_page(game, stage, height)), rest)
        }
        _ => (slip::over_picture(game, stage, height), *stage),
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
