//! Where things are: the camera, the height of the track, and the spots that can be tapped.

use isocade_engine::party;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use super::rules::circuit::EXTENT;
use super::rules::tuning::MARBLE_RADIUS;
use super::rules::{Circuit, Position, Race};

/// The shares of a lap between which a belt lifts the marbles. All the rest runs downhill.
pub const LIFT: (f32, f32) = (0.13, 0.33);
/// The height of the track at the foot of the lift, and at its top.
const HEIGHTS: (f32, f32) = (0.55, 1.9);
/// How much higher the floor is at a kerb than in the middle.
const DISH: f32 = 0.2;
/// The height of each place's step on the podium, and how far it is to the right of the middle.
pub const STEPS: [(f32, f32); 4] = [(1.5, -1.1), (1.05, -3.3), (0.7, 1.1), (0.3, 3.3)];

/// It shows all of any circuit, and looks down more steeply where the frame is narrow.
pub fn camera(screen: &Screen) -> Camera {
    /// For the height of the far side, and the near side's posts.
    const HEADROOM_PX: f32 = 46.0;
    let field = party::field(screen);
    let room = (field.size().as_vec2() - vec2(10.0, HEADROOM_PX)).max(Vec2::splat(50.0)) / (2.0 * EXTENT);
    let scale = room.x.min(room.y / 0.62);
    let squash = (room.y / scale).min(0.84);
    let pitch = math::atan2(squash, (1.0 - squash * squash).sqrt());
    Camera::new(0.0, pitch, scale).looking_at(Vec3::Y * 1.1, field.center() + ivec2(0, 2))
}

/// The point of the floor at `place`.
pub fn floor(circuit: &Circuit, place: Vec2) -> Vec3 {
    let (station, share) = (circuit.at(place.x), circuit.share(place.x));
    let rise = match share {
        _ if (LIFT.0..LIFT.1).contains(&share) => math::progress(share, LIFT.0, LIFT.1),
        _ => 1.0 - (share + f32::from(share < LIFT.0) - LIFT.1) / (1.0 + LIFT.0 - LIFT.1),
    };
    let (point, out) = (station.middle + station.across * place.y, place.y / station.half_width);
    let height = math::lerp(HEIGHTS.0, HEIGHTS.1, math::ease_in_out(rise)) + DISH * (out * out).min(1.0);
    vec3(point.x, height, point.y)
}

/// The middle of a marble that rests at `place`.
pub fn resting(circuit: &Circuit, place: Vec2) -> Vec3 {
    floor(circuit, place) + Vec3::Y * MARBLE_RADIUS
}

/// Where a piece floats, when it is held over `point`.
pub fn held(point: Vec2) -> Vec3 {
    vec3(point.x, 1.7 - 0.06 * point.y, point.y)
}

/// The foot of the podium's step for `place`.
pub fn step(circuit: &Circuit, place: usize) -> Vec3 {
    vec3(STEPS[place].1, 0.0, circuit.infield().y + 0.1)
}

fn spot_pixel(circuit: &Circuit, camera: &Camera, spot: usize) -> Vec2 {
    camera.project(floor(circuit, circuit.spot(spot)))
}

/// The free spot nearest to `pixel`.
pub fn spot_at(race: &Race, screen: &Screen, pixel: Vec2) -> Option<usize> {
    let camera = camera(screen);
    race.free_spots().min_by_key(|&spot| spot_pixel(&race.circuit, &camera, spot).distance(pixel).to_bits())
}

pub fn lay_out(Position { lineup, race, .. }: &Position, screen: &Screen, layout: &mut Layout) {
    // The lesson would lie over the grid, so the sign in the infield gives it.
    layout.lesson = None;
    if lineup.people().any(|(seat, _)| race.racers[seat].cursor.is_some()) {
        let camera = camera(screen);
        for spot in race.free_spots() {
            let rect = Rect::around(spot_pixel(&race.circuit, &camera, spot).as_ivec2(), 16, 16);
            layout.add(Widget::world(format_args!("spot-{}", spot + 1), rect));
        }
    }
}
