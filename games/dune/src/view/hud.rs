//! What sits over the picture: the resources, and whoever is speaking.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, ORANGE, PAPER, RED, SAND, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use super::places;
use crate::SandsOfArrakis;
use crate::figures::Figure;
use crate::stage::{PORTRAIT, RESOURCES, Stage};
use crate::story::{Change, Person};

const SLOT_WIDTH: i32 = RESOURCES.x / 3;
const FLOAT_TICKS: f32 = 80.0;
/// With this little water, the next desert scene can kill.
const LOW_WATER: i32 = 3;
const ENTRANCE_TICKS: f32 = 20.0;
const BLINK_PERIOD_TICKS: f32 = 230.0;
const BLINK_TICKS: f32 = 7.0;

pub fn draw_resources(game: &SandsOfArrakis, stage: &Stage, canvas: &mut Canvas) {
    let plate = stage.resources(&canvas.screen);
    let (at, float_pixels) = (plate.origin(), if plate.y > stage.picture.center().y { -14.0 } else { 14.0 });
    canvas.plate(plate);
    let age = canvas.time(game.reading.age) / FLOAT_TICKS;
    for (figure, slot) in Figure::RESOURCES.into_iter().zip(0..) {
        let (at, value) = (at + ivec2(11 + slot * SLOT_WIDTH, 5), game.run.figures.get(figure));
        draw_emblem(figure, at.as_vec2() + vec2(0.0, 5.0), canvas);
        let is_low = figure == Figure::Water && value <= LOW_WATER;
        let (color, mark) = if is_low { (RED[4], "!") } else { (PAPER, "") };
        canvas.text(at + ivec2(8, 0), TextStyle::new(Face::Bold, color), format_args!("{value}{mark}"));
        let moved = game.run.changes.iter().map(|&change| match change {
            Change::Figure(changed, amount) if changed == figure => amount,
            Change::Thirst(measures) if figure == Figure::Water => measures.saturating_neg(),
            _ => 0,
        });
        let moved = moved.fold(0, i32::saturating_add);
        if moved != 0 && age < 1.0 {
            let style = TextStyle::hud(Face::Bold).color(if moved > 0 { GREEN[4] } else { RED[4] });
            canvas.text(
                at + ivec2(2, (float_pixels * (1.0 + math::ease_out(age))) as i32),
                style,
                format_args!("{moved:+}"),
            );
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

/// A bust in an arched niche, which rose into the picture `age` ticks ago.
pub fn draw_portrait(person: Person, picture: Rect, time: f32, age: f32, canvas: &mut Canvas) {
    let drop = (1.0 - math::ease_out(age / ENTRANCE_TICKS)) * PORTRAIT.y as f32;
    let corner = picture.intersection(canvas.screen.safe);
    let at = ivec2(corner.right() - PORTRAIT.x - 3, corner.bottom() - PORTRAIT.y + drop as i32);
    let is_blinking = time % BLINK_PERIOD_TICKS > BLINK_PERIOD_TICKS - BLINK_TICKS;
    let source =
        Rect::new(person as i32 * PORTRAIT.x, i32::from(is_blinking) * PORTRAIT.y, PORTRAIT.x, PORTRAIT.y);
    canvas.blit_with(places::portraits(), at, Blit { source: Some(source), ..Blit::default() });
    let plate = Rect::new(at.x + 18, at.y + PORTRAIT.y - 17, PORTRAIT.x - 36, 15);
    canvas.fill_round_rect(plate, 3, INK);
    canvas.stroke_round_rect(plate, 3, 1, WOOD[4]);
    canvas.label(plate, TextStyle::new(Face::Bold, SAND[4]).centered(), person.name().get(canvas.lang()));
}
