//! Projection, picking, pan and zoom.

use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
use isocade_raster::Rect;
use isocade_raster::solid::Camera;
use proptest::prelude::*;

fn cameras() -> impl Strategy<Value = Camera> {
    (-7.0f32..7.0, 0.2f32..1.57, 4.0f32..80.0, -900..900, -900..900)
        .prop_map(|(yaw, pitch, scale, x, y)| Camera::new(yaw, pitch, scale).panned(ivec2(x, y)))
}

fn points() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(-30.0f32..30.0).prop_map(Vec3::from)
}

proptest! {
    #[test]
    fn picking_inverts_projection(camera in cameras(), point in points()) {
        let pixel = camera.project(point);
        prop_assert!(camera.pick(pixel, point.y).unwrap().distance(point) < 1e-2);
        let ray = camera.ray(pixel);
        let hit = ray.at(ray.hit_box(point - 0.1, point + 0.1).unwrap());
        prop_assert!(((hit - point).abs().max_element() - 0.1).abs() < 1e-2);
        prop_assert!((hit - point).dot(camera.to_world(Vec3::Z)) > 0.0, "the near face is hit first");
        let beside = point + camera.to_world(Vec3::X) * 2.0;
        prop_assert!(ray.hit_box(beside - 1.0, beside + 1.0).is_none());
    }

    #[test]
    fn aiming_keeps_its_point(camera in cameras(), point in points()) {
        let pivot = vec2(320.0, 180.0);
        let aimed = camera.looking_at(point, pivot.as_ivec2());
        prop_assert_eq!(aimed.pixel(point), pivot.as_ivec2());
    }

    #[test]
    fn framing_just_fits_the_box(camera in cameras(), min in points()) {
        let (size, area) = (vec3(7.0, 2.0, 5.0), Rect::new(20, 40, 300, 200));
        let camera = camera.framing(min, min + size, area);
        let corners = (0..8).map(|i| camera.project(min + size * ivec2(i & 1, i >> 1 & 1).extend(i >> 2).as_vec3()));
        let reach = corners.map(|corner| (corner - area.center().as_vec2()).abs()).fold(Vec2::ZERO, Vec2::max);
        prop_assert!((reach - area.size().as_vec2() / 2.0).max_element().abs() < 1.0);
    }
}

#[test]
fn the_named_views_point_their_axes_as_documented() {
    let axes = |camera: Camera| [Vec3::X, Vec3::Z].map(|axis| camera.pixel(axis));
    assert_eq!(axes(Camera::isometric(32.0)), [ivec2(16, 8), ivec2(-16, 8)]);
    assert_eq!(axes(Camera::overhead(10.0)), [IVec2::X * 10, IVec2::Y * 10]);
}

#[test]
fn a_level_view_picks_no_ground() {
    assert_eq!(Camera::new(1.0, 0.0, 10.0).pick(vec2(5.0, 5.0), 0.0), None);
}
