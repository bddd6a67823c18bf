//! Paints an open book: a page of text with the choices at its foot, and a moving picture.

mod choices;
mod endings;
mod hud;
mod life;
mod light;
mod locations;
mod map;
mod page;
mod paper;
mod print;
mod scenery;
mod sheets;
mod slip;
mod vault;

use isocade_engine::fonts::Styled;
use isocade_engine::palette::INK;
use isocade_engine::prelude::*;

use crate::controls::Controls;
use crate::layout::page::{slip_on_page, slip_over_picture, under};
use crate::layout::setter::Extent;
use crate::layout::{PICTURE, Places};
use crate::rules::story::SceneId;
use crate::rules::{Position, Profile};
use crate::show::Show;
pub use endings::draw_grid as draw_gallery;
use scenery::Scenery;
pub use scenery::cover;

const DISSOLVE_TICKS: f32 = 18.0;
/// The row of a picture that stays in the middle when little of it shows.
const FOCUS_Y: i32 = 165;

/// What the length of a scene depends on: itself, the choices before it, the language, the width and the face.
type Setting = (SceneId, usize, Lang, i32, Face);

/// All that one frame is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub profile: &'a Profile,
    pub places: &'a Places,
    pub controls: &'a Controls,
    pub show: &'a Show,
}

#[derive(Debug)]
pub struct Cache {
    scenery: Option<(SceneId, Scenery)>,
    ridges: Picture<Color>,
    /// The passage in hand, as it is measured and as it is painted.
    plain: String,
    styled: Styled<Color>,
    /// The length of the page in paragraphs, for a scene, a number of choices made, a language and a width.
    paragraphs: Option<(Setting, Extent)>,
}

impl Default for Cache {
    fn default() -> Self {
        // Cleared text keeps its memory: this leaves room for more spans and bytes than any passage has.
        let mut styled = Styled::new();
        (0..64).for_each(|_| styled.push(format_args!("{:32}", ""), INK));
        let plain = String::with_capacity(styled.text().len());
        styled.clear();
        Self { scenery: None, ridges: Picture::default(), plain, styled, paragraphs: None }
    }
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position, places, show, .. } = scene;
    let ((head, slip), id) = (place_slip(scene, canvas.lang(), cache), position.scene);
    cache.scenery.take_if(|(painted, _)| *painted != id);
    let (_, scenery) = cache.scenery.get_or_insert_with(|| (id, Scenery::paint(id.location, &id.look)));
    canvas.clipped(places.picture, |canvas| {
        draw_picture(scene, scenery, canvas);
        hud::draw_speaker(scene, slip, canvas);
        // Inside the clip, or it would pull in the page's pixels from the previous frame.
        show.shake.apply(canvas);
    });
    paper::draw(places, scenery.glow, &mut cache.ridges, canvas);
    paper::draw_binding(position, places.binding, canvas);
    hud::draw_resources(scene, canvas);
    if let Some(slip) = slip {
        slip::draw(position, slip, cache, canvas);
    }
    page::draw(scene, head, cache, canvas);
    if places.has_choices {
        choices::draw(scene, canvas);
    }
}

/// The slip's place if it heads the page, or else its place over the picture, as far as it is unrolled there.
fn place_slip(scene: Scene, lang: Lang, cache: &mut Cache) -> (Option<Rect>, Option<Rect>) {
    let Scene { position, places, show, .. } = scene;
    let head = slip_on_page(position, places, lang, &mut cache.plain);
    let may_hang = head.is_some() && places.slip_room().is_some();
    if !may_hang || page::has_room(scene, lang, under(head, places), cache) {
        return (head, None);
    }
    let over = (show.slip > 0.0).then(|| slip_over_picture(position, places, lang, &mut cache.plain));
    (None, over.flatten().map(|slip| slip::unrolled(slip, show.slip)))
}

fn draw_picture(Scene { position, places, show, .. }: Scene, scenery: &Scenery, canvas: &mut Canvas) {
    let (area, time, age) = (places.picture, canvas.time(show.clock), canvas.time(show.age.0));
    let (look, is_calm) = (&position.scene.look, canvas.screen.reduced_motion);
    let wanted = ivec2(scenery::middle(look), FOCUS_Y) - area.size() / 2;
    let origin = area.origin() - wanted.min(PICTURE - area.size()).max(IVec2::ZERO);
    scenery.draw(origin, time, is_calm, canvas);
    if !position.trail.is_empty() && age < DISSOLVE_TICKS && !is_calm {
        canvas.dither_rect(area, INK, 0.5 * (1.0 - age / DISSOLVE_TICKS));
    }
}
