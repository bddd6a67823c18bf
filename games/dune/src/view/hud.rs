//! What sits over the picture: the resources, and whoever is speaking.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, ORANGE, PAPER, RED, SAND, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::baked;
use isocade_engine::raster::flat::Blit;

use super::Scene;
use crate::layout::PORTRAIT;
use crate::layout::setter::FACE;
use crate::rules::story::Person;
use crate::rules::{Ability, Figure};
use crate::text;

/// Where the face starts in a portrait.
const FACE_CORNER: IVec2 = ivec2(24, 24);
const FLOAT_TICKS: f32 = 80.0;
/// With this little water, the next desert scene can kill.
const LOW_WATER: i32 = 3;
const ENTRANCE_TICKS: f32 = 20.0;
const BLINK_PERIOD_TICKS: f32 = 230.0;
const BLINK_TICKS: f32 = 7.0;

pub fn draw_resources(Scene { position, places, show, .. }: Scene, canvas: &mut Canvas) {
    let slots = places.resources();
    let float = match slots[0] {
        first if first.x == slots[1].x => vec2(30.0, 0.0),
        first if first.y > places.picture.center().y => vec2(0.0, -14.0),
        _ => vec2(0.0, 14.0),
    };
    canvas.plate(slots[0].union(slots[2]));
    let age = canvas.time(show.age.0) / FLOAT_TICKS;
    for (figure, slot) in Figure::RESOURCES.into_iter().zip(slots) {
        let (at, value) = (slot.origin() + ivec2(10, 5), position.figures.get(figure));
        draw_emblem(figure, at.as_vec2() + vec2(0.0, 5.0), canvas);
        let is_low = figure == Figure::Water && value <= LOW_WATER;
        let (color, mark) = if is_low { (RED[4], "!") } else { (PAPER, "") };
        canvas.text(at + ivec2(8, 0), TextStyle::new(Face::Bold, color), format_args!("{value}{mark}"));
        canvas.describe_as(slot, text::name(figure).get(canvas.lang()), value);
        let moved =
            position.changes.iter().map(|change| change.amount_of(figure)).fold(0, i32::saturating_add);
        let (moved, age) = match show.aided_at.zip(position.ability().map(Ability::price)) {
            Some((at, (resource, amount))) if resource == figure => (-amount, age - at as f32 / FLOAT_TICKS),
            _ => (moved, age),
        };
        if moved != 0 && age < 1.0 {
            let style = TextStyle::hud(Face::Bold).color(if moved > 0 { GREEN[4] } else { RED[4] });
            let drift = (float * (1.25 + 0.5 * math::ease_out(age))).as_ivec2();
            canvas.text(at + ivec2(2, 0) + drift, style, format_args!("{moved:+}"));
        }
    }
}

/// A drop, a heap or a coin.
pub fn draw_emblem(resource: Figure, at: Vec2, image: &mut Image) {
    let triangle = |half: f32, top: f32, base: f32| {
        [vec2(0.0, top), vec2(half, base), vec2(-half, base)].map(|corner| at + corner)
    };
    match resource {
        Figure::Water => {
            image.fill_polygon(&triangle(4.0, -7.0, 0.0), BLUE[4]);
            image.fill_circle(at + Vec2::Y, 4.0, BLUE[3]);
            image.fill_circle(at - vec2(1.0, 0.0), 1.5, BLUE[5]);
        }
        Figure::Spice => {
            image.fill_polygon(&triangle(6.0, -5.0, 4.0), ORANGE[2]);
            image.fill_polygon(&triangle(3.0, -5.0, 0.0), ORANGE[4]);
        }
        _ => {
            image.fill_circle(at, 5.0, GOLD[2]);
            image.stroke_circle(at, 5.0, 1.0, GOLD[4]);
            image.fill_circle(at, 1.5, GOLD[0]);
        }
    }
}

/// Everyone side by side, above the same with their eyes shut.
fn portraits() -> &'static Image {
    baked!("portraits")
}

/// The scene's person, who rises into an arched niche unless they were there already.
pub fn draw_speaker(Scene { position, places, show, .. }: Scene, slip: Option<Rect>, canvas: &mut Canvas) {
    let Some(person) = position.scene.person else { return };
    let place = places.portrait();
    let is_new = position.trail.last().is_some_and(|step| step.scene.person != Some(person));
    let risen = match is_new && !canvas.screen.reduced_motion {
        true => math::ease_out(canvas.time(show.age.0) / ENTRANCE_TICKS),
        false => 1.0,
    };
    // In a short picture they duck under the slip, so that the face still shows.
    let ducked = slip.map_or(0, |slip| slip.bottom() - place.y - FACE_CORNER.y).max(0);
    let at = place.origin() + ivec2(0, ducked.max(((1.0 - risen) * place.h as f32) as i32));
    let is_blinking = canvas.time(show.clock) % BLINK_PERIOD_TICKS > BLINK_PERIOD_TICKS - BLINK_TICKS;
    let source =
        Rect::new(person as i32 * PORTRAIT.x, i32::from(is_blinking) * PORTRAIT.y, PORTRAIT.x, PORTRAIT.y);
    canvas.blit_with(portraits(), at, Blit { source: Some(source), ..Blit::default() });
    let plate = Rect::new(at.x + 18, at.y + PORTRAIT.y - 17, PORTRAIT.x - 36, 15);
    if ducked == 0 {
        canvas.fill_round_rect(plate, 3, INK);
        canvas.stroke_round_rect(plate, 3, 1, WOOD[4]);
        let name = text::PEOPLE[person as usize].get(canvas.lang());
        canvas.label(plate, TextStyle::new(Face::Bold, SAND[4]).centered(), name);
    }
}

pub fn draw_face(person: Person, at: IVec2, image: &mut Image) {
    let source = Rect::new(person as i32 * PORTRAIT.x + FACE_CORNER.x, FACE_CORNER.y, FACE.x, FACE.y);
    let frame = Rect::new(at.x, at.y, FACE.x, FACE.y);
    image.blit_with(portraits(), at, Blit { source: Some(source), ..Blit::default() });
    image.stroke_rect(frame, WOOD[4]);
    image.stroke_rect(frame.inset(1), INK);
}
