//! Any numbers at all: no panic, nothing outside the clip, the same pixels at every level, and no residue.

use glam::{Vec3, ivec2};
use isocade_raster::solid::{Billboard, Camera, DepthBuffer, Light, Mesh, Pass, Pose, Shape, Spot, Style};
use isocade_raster::{Color, Image, Rect, simd};
use proptest::prelude::*;

const BACKDROP: Color = Color::hex(0x305070);

fn numbers() -> impl Strategy<Value = f32> {
    const SPECIAL: [f32; 12] = [
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        f32::MIN,
        1e-42,
        1e-12,
        0.0,
        -0.0,
        1e-3,
        7e4,
        -1e6,
    ];
    prop_oneof![24 => -40.0f32..40.0, 2 => -3e3f32..3e3, 1 => -1e6f32..1e6, 2 => prop::sample::select(&SPECIAL[..])]
}

fn factors() -> impl Strategy<Value = f32> {
    prop_oneof![6 => -1.5f32..1.5, 1 => numbers()]
}

/// One drawing call and everything that it takes.
#[derive(Clone, Debug)]
struct Call {
    kind: u8,
    look: u8,
    points: [Vec3; 4],
    factors: [f32; 5],
}

fn calls() -> impl Strategy<Value = Call> {
    let points = prop::array::uniform4(prop::array::uniform3(numbers()).prop_map(Vec3::from));
    (0u8..10, any::<u8>(), points, prop::array::uniform5(factors()))
        .prop_map(|(kind, look, points, factors)| Call { kind, look, points, factors })
}

impl Call {
    fn draw(&self, scene: &mut Pass, texture: &Image) {
        let Self { points: points @ [a, b, c, d], factors: [x, y, z, angle, amount], look, .. } = *self;
        let styles = [Style::FLAT, Style::UNLIT, Style::TOON, Style::GLOSSY, Style::JELLY, Style::PHONG];
        let mut style = styles[usize::from(look) % styles.len()].flash(Color::WHITE, amount).bands(look % 7);
        style = if look & 8 == 0 { style.outline(Color::BLACK) } else { style.snapped() };
        style = match look >> 5 {
            0 => style.opacity(amount),
            1 | 2 => style.texture(texture),
            _ => style.dither(amount),
        };
        let pose = Pose::at(d).stretched(Vec3::new(x, y, z)).turned_y(angle);
        let ball = || Mesh::from(Shape::sphere_with_sides(a.x, 6).tiled(b.x, b.y));
        match self.kind {
            0 => scene.mesh(&Shape::triangle([a, b, c]).two_sided().into(), Vec3::ZERO, style),
            1 => {
                scene.mesh(&Shape::triangle([a, b, a.lerp(b, x) + y * 1e-2]).two_sided().into(), pose, style)
            }
            2 => scene.mesh(&Shape::cuboid_between(a, b).into(), pose, style),
            3 => scene.mesh(&ball(), pose, style),
            4 => scene.mesh(&Shape::sweep(&points.map(Vec3::truncate), &[a, b, c]).into(), pose, style),
            5 => scene.ellipsoid(pose.stretched(a), style),
            6 => scene.shadow(Spot::round(a, b.x).reach(b.y, b.z).softness(amount).on_backdrop()),
            7 => scene.light_pool(Spot::rectangle(a, b.x, b.y, b.z).strength(amount), Color::WHITE),
            8 => scene.cast_shadow(&ball(), pose, x, amount),
            _ => scene.outlined(Color::BLACK, |scene| {
                scene.billboard(Billboard::standing(texture).flipped(x > 0.0).opacity(amount), a);
                scene
                    .billboard(Billboard::floating(texture).part(Rect::new(b.x as i32, 1, b.y as i32, 9)), c);
                scene.sphere(b, d.x, style);
            }),
        }
        std::hint::black_box(scene.is_visible(a));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn drawing_is_contained_and_portable(
        calls in prop::collection::vec(calls(), 1..6),
        (width, height) in (0..90, 0..70),
        clip in prop::array::uniform4(-5..25),
        (yaw, pitch, scale, direction) in (factors(), factors(), factors(), prop::array::uniform3(factors())),
        texture_side in 0..6,
    ) {
        let texture = Image::from_fn(texture_side, 5, |x, y| Color::hex(0xe08040).with_alpha((x * 90 + y * 60) as u8));
        let camera = Camera::new(yaw, pitch, scale).panned(ivec2(width, height) / 2);
        let light = Light { direction: direction.into(), ..Light::DAY };
        // One depth buffer serves every level, so anything left behind in it would show too.
        let (mut depth_buffer, mut pictures) = (DepthBuffer::default(), Vec::new());
        simd::for_each_level(|name| {
            let mut image = Image::from_fn(width, height, |_, _| BACKDROP);
            image.set_clip(Rect::new(clip[0], clip[1], width - clip[0] - clip[2], height - clip[1] - clip[3]));
            let mut scene = depth_buffer.begin(&mut image, &camera, &light);
            calls.iter().for_each(|call| call.draw(&mut scene, &texture));
            pictures.push((name, image));
        });
        let scalar = &pictures[0].1;
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let pixel = scalar.row(y)[x as usize];
            prop_assert!(pixel >> 24 == 255, "{x}, {y} is not opaque");
            prop_assert!(pixel == BACKDROP.pixel() || scalar.clip().encloses(Rect::new(x, y, 1, 1)), "{x}, {y} is outside");
        }
        for (name, picture) in &pictures {
            prop_assert!(picture == scalar, "{name} differs from scalar");
        }
    }
}
