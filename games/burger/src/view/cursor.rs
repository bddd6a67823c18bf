//! What keys and pad point at: an outline on the ground, and an arrow that bobs above it.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::Scene;
use crate::layout::thing::Thing;

pub fn focused(canvas: &Canvas, scene: Scene) -> Option<Thing> {
    let focus = canvas.focus().filter(|id| canvas.state_of(id).focused)?;
    Thing::all(scene.position).find(|thing| thing.id() == focus)
}

/// With no cursor to confuse it with, the thing that a tip is about gets the outline, in white.
pub fn draw_outline(image: &mut Image, scene: Scene, cursor: Option<Thing>) {
    if let Some(thing) = cursor.or(scene.show.guide.tip.value().and_then(|tip| tip.chore())) {
        outline(image, scene, thing, if cursor.is_some() { GOLD[4] } else { PAPER });
    }
}

/// The far sides stop short of the far corner, where they would be drawn over what stands inside.
fn outline(image: &mut Image, scene: Scene, thing: Thing, color: Color) {
    let half = thing.footprint() / 2.0 + 0.15 + 0.05 * math::wave(scene.time, 50.0);
    let far = if matches!(thing, Thing::Plot(_)) { -half } else { half - 0.15 * thing.footprint() };
    let path = [(-half.x, far.y), (-half.x, half.y), (half.x, half.y), (half.x, -half.y), (far.x, -half.y)]
        .map(|(x, z)| scene.camera.pixel(thing.center() + vec3(x, 0.05, z)).as_vec2());
    for (radius, color) in [(3.0, INK), (1.8, color)] {
        path.windows(2).for_each(|side| image.fill_capsule(side[0], side[1], radius, color));
    }
}

pub fn draw_pointer(canvas: &mut Canvas, scene: Scene, thing: Thing) {
    let has_bubble = thing != Thing::Restaurant && Thing::needy(scene.position).any(|needy| needy == thing);
    let bubble = thing.bubble(scene.camera);
    let bob = if canvas.screen.reduced_motion { 0.0 } else { (2.5 * math::wave(scene.time, 36.0)).round() };
    let tip =
        vec2(bubble.center().x as f32, bob + if has_bubble { bubble.y - 2 } else { bubble.bottom() } as f32);
    let arrow = [(0, 0), (-10, -11), (-4, -11), (-4, -19), (4, -19), (4, -11), (10, -11)]
        .map(|(x, y)| tip + ivec2(x, y).as_vec2());
    for index in 0..arrow.len() {
        canvas.fill_capsule(arrow[index], arrow[(index + 1) % arrow.len()], 1.8, INK);
    }
    canvas.fill_polygon(&arrow, GOLD[4]);
    canvas.fill_polygon(&[tip, tip - Vec2::Y * 19.0, arrow[4], arrow[5], arrow[6]], GOLD[3]);
}
