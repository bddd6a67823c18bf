//! Once a depth buffer has seen its image's size, drawing allocates nothing.

use glam::{Vec3, vec3};
use isocade_raster::reference::{Reference, SIZE, Workload};
use isocade_raster::solid::{Billboard, Camera, DepthBuffer, Layer, Light, Mesh, Pose, Shape, Spot, Style};
use isocade_raster::{Color, Image};

/// The allocations of frame 0, and of the frames after it.
fn allocations(mut draw: impl FnMut(u32)) -> [u64; 2] {
    [0..1, 1..20].map(|frames| allocation_counter::measure(|| frames.for_each(&mut draw)).count_total)
}

#[test]
fn the_reference_scenes_allocate_only_in_their_first_frame() {
    for workload in Workload::ALL {
        let (mut reference, mut image) = (Reference::new(workload), Image::new(SIZE.x, SIZE.y));
        assert_eq!(allocations(|frame| reference.draw(&mut image, frame))[1], 0, "{workload:?}");
    }
}

#[test]
fn no_drawing_call_allocates_as_the_scene_grows() {
    let (mut depth_buffer, mut layer, mut image) =
        (DepthBuffer::default(), Layer::default(), Image::new(200, 120));
    let texture = Image::from_fn(8, 8, |_, _| Color::WHITE);
    let (ground, model) = (Mesh::from(Shape::plane(20.0, 20.0)), Mesh::from(Shape::cone(0.5, 1.0)));
    let camera = Camera::isometric(32.0).looking_at(Vec3::ZERO, image.bounds().center());
    let [first, later] = allocations(|frame| {
        layer.update((frame / 4).into(), image.size(), &camera, &Light::DAY, |scene| {
            scene.mesh(&ground, Vec3::ZERO, Style::FLAT.texture(&texture));
        });
        let mut scene = depth_buffer.begin_with(&layer, &mut image, &camera, &Light::DAY);
        for at in (0..frame).map(|i| vec3(i as f32 * 0.3, 0.0, 0.0)) {
            scene.shadow(Spot::round(at, 1.0));
            scene.light_pool(Spot::rectangle(at, 1.0, 1.0, 0.5), Color::WHITE);
            scene.cast_shadow(&model, at, 0.0, 0.5);
            scene.mesh(&model, at, Style::TOON.outline(Color::BLACK));
            scene.mesh(&model, Pose::at(at).scaled(9.0), Style::PHONG.opacity(0.5));
            scene.outlined(Color::BLACK, |scene| scene.sphere(at, 0.5, Style::JELLY.texture(&texture)));
            scene.billboard(Billboard::standing(&texture), at);
        }
    });
    assert!(first > 0, "the counter is not counting");
    assert_eq!(later, 0);
}
