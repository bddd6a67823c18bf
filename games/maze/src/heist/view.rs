//! Paints the mode, and changes nothing.

mod art;
mod figures;
mod marks;
mod room;
mod scene;

use isocade_engine::palette::{GOLD, INK};
use isocade_engine::prelude::*;

pub use self::figures::cover;
pub use self::room::Cache;
pub use self::scene::Scene;
use crate::text::heist;

const BANNER_TICKS: f32 = 100.0;

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { show, places, .. } = scene;
    room::draw(canvas, scene, cache);
    marks::draw_floor(canvas, scene);
    figures::draw_treasure(canvas, scene);
    figures::draw(canvas, scene);
    marks::draw_warnings(canvas, scene);
    marks::draw_choices(canvas, scene);
    figures::draw_flights(canvas, scene);
    show.debris.sparks.draw(canvas, places.floor.origin().as_vec2());
    show.shake.apply(canvas);
    show.scoreboard.draw(canvas, scene.roster);
    figures::draw_tags(canvas, scene);
    show.floaters.draw(canvas, |cell| places.middle(cell));
    draw_banner(canvas, scene);
}

/// Announces the crown, over the back wall, where it hides no cell.
fn draw_banner(canvas: &mut Canvas, Scene { show, places, .. }: Scene) {
    let age = show.since_alarm.at(canvas.fraction);
    if age < BANNER_TICKS {
        let words = heist::ALARM.get(canvas.lang());
        let rise = (12.0 * (1.0 - math::pop(age / 14.0))) as i32;
        let middle = ivec2(places.floor.center().x, places.floor.y - 11 - rise);
        let plate = Rect::around(middle, canvas.width_of(Face::Heading, words) + 24, 26);
        canvas.fill_rimmed(plate, 8, &[INK, GOLD[3], palette::RED[1]]);
        canvas.label(plate, TextStyle::new(Face::Heading, GOLD[5]).centered(), words);
    }
}
