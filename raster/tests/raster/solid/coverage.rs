//! The fill rule and the depth test.

use glam::{Vec2, Vec3, vec2, vec3};
use isocade_raster::solid::{Camera, Mesh, Pose, Shape, Style};
use isocade_raster::{Color, Image};
use proptest::prelude::*;

use super::support::{at_pixel, covered, front, render};

const SIDE: i32 = 61;

fn draw(shape: Shape) -> Image {
    render(SIDE, front(), |scene| scene.mesh(&shape.into(), Vec3::ZERO, Style::UNLIT))
}

/// How many of the shapes cover each pixel.
fn counts(shapes: impl IntoIterator<Item = Shape>) -> Vec<u32> {
    let mut counts = vec![0; (SIDE * SIDE) as usize];
    for image in shapes.into_iter().map(draw) {
        counts.iter_mut().zip(image.pixels()).for_each(|(count, &pixel)| *count += u32::from(pixel != 0));
    }
    counts
}

/// Offsets that often land exactly on pixel centres and edges, where the fill rule decides.
fn nudges() -> impl Strategy<Value = Vec2> {
    let nudge = || prop_oneof![(-6..=6).prop_map(|halves| halves as f32 / 2.0), -3.0f32..3.0];
    (nudge(), nudge()).prop_map(Vec2::from)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    /// The border triangles reach `far`, so small and large triangles share edges.
    #[test]
    fn a_tiling_covers_each_pixel_once(
        nudges in prop::collection::vec(nudges(), 36),
        far in prop::sample::select(vec![20.0f32, 110.0, 400.0, 90_000.0]),
    ) {
        let lines = [-far, 4.0, 21.0, 38.0, 55.0, 61.0 + far];
        let corner = |(i, j): (usize, usize)| {
            let at = vec2(lines[i], lines[j]) + nudges[6 * j + i];
            at_pixel(at.x, at.y)
        };
        let cells = (0..25).map(|cell| (cell % 5, cell / 5));
        let halves = cells.flat_map(|(i, j)| [[(i, j), (i, j + 1), (i + 1, j)], [(i + 1, j), (i, j + 1), (i + 1, j + 1)]]);
        prop_assert!(counts(halves.map(|half| Shape::triangle(half.map(corner)))).iter().all(|&count| count == 1));
    }

    #[test]
    fn a_quad_covers_what_its_two_triangles_do(origin in nudges(), u in nudges(), v in nudges(), scale in 1u8..30) {
        let (origin, u, v) = (origin + 20.0, u * f32::from(scale), v * 8.0);
        let [a, b, c, d] = [origin, origin + u, origin + u + v, origin + v].map(|at| at_pixel(at.x, at.y));
        prop_assume!(u.perp_dot(v).abs() > 1.0);
        prop_assert_eq!(counts([Shape::quad([a, b, c, d])]), counts([[a, b, c], [a, c, d]].map(Shape::triangle)));
    }

    #[test]
    fn a_convex_solid_has_no_pinholes(yaw in 0.0f32..7.0, pitch in -1.6f32..1.6, scale in 5.0f32..200.0) {
        let camera = Camera::new(yaw, pitch, scale).panned([SIDE / 2; 2].into());
        for shape in [Shape::sphere(1.0), Shape::cuboid(1.0, 1.0, 1.0), Shape::bevelled(1.0, 1.0, 1.0, 0.2)] {
            let image = render(SIDE, camera, |scene| scene.mesh(&shape.into(), Vec3::ZERO, Style::TOON));
            for y in 0..SIDE {
                prop_assert!(image.row(y).split(|&pixel| pixel == 0).filter(|run| !run.is_empty()).count() <= 1);
            }
        }
    }
}

#[test]
fn left_and_top_edges_own_the_centres_on_them() {
    let image =
        draw(Shape::quad([(2.5, 6.5), (5.5, 6.5), (5.5, 1.5), (2.5, 1.5)].map(|(x, y)| at_pixel(x, y))));
    let expected =
        |x, y| if (2..5).contains(&x) && (1..6).contains(&y) { Color::WHITE } else { Color::CLEAR };
    assert_eq!(image, Image::from_fn(SIDE, SIDE, expected));
}

#[test]
fn backs_are_hidden_unless_two_sided_and_a_mirror_keeps_fronts() {
    let front_face = [at_pixel(0.0, 0.0), at_pixel(0.0, 30.0), at_pixel(20.0, 0.0)];
    let back_face = Shape::triangle([front_face[0], front_face[2], front_face[1]]);
    assert_eq!(covered(&draw(back_face.clone())), 0);
    assert_eq!(covered(&draw(back_face.two_sided())), 300);
    let mirror = Pose::at(at_pixel(40.0, 0.0)).stretched(vec3(-1.0, 1.0, 1.0));
    let mesh = Mesh::from(Shape::triangle(front_face));
    assert_eq!(covered(&render(SIDE, front(), |scene| scene.mesh(&mesh, mirror, Style::FLAT))), 300);
}

#[test]
fn crossing_planes_meet_on_their_line_in_either_order() {
    let colors = [Color::hex(0xff0000), Color::hex(0x0000ff)];
    for size in [100.0, 5000.0] {
        let wall = Mesh::from(Shape::plane(size, size).turned_x(std::f32::consts::FRAC_PI_2));
        for order in [[0, 1], [1, 0]] {
            let image = render(SIDE, front(), |scene| {
                for i in order {
                    scene.mesh(
                        &wall,
                        Pose::at(at_pixel(30.0, 30.0)).turned_y([0.3, -0.3][i]),
                        Style::UNLIT.tint(colors[i]),
                    );
                }
            });
            assert_eq!(image, Image::from_fn(SIDE, SIDE, |x, _| colors[usize::from(x >= 30)]));
        }
    }
}

#[test]
fn an_exact_ellipsoid_covers_the_centres_inside_it() {
    let pose = Pose::at(at_pixel(30.2, 28.7)).stretched(vec3(25.0, 11.0, 4.0)).turned_z(0.5);
    let inside = |x: i32, y: i32| {
        let offset = at_pixel(x as f32 + 0.5, y as f32 + 0.5) - pose.point(Vec3::ZERO);
        (Vec2::from_angle(-0.5).rotate(offset.truncate()) / vec2(25.0, 11.0)).length() < 1.0
    };
    let image = render(SIDE, front(), |scene| scene.ellipsoid(pose, Style::UNLIT));
    assert_eq!(
        image,
        Image::from_fn(SIDE, SIDE, |x, y| if inside(x, y) { Color::WHITE } else { Color::CLEAR })
    );
}

#[test]
fn exact_and_meshed_ellipsoids_agree_in_light_and_depth() {
    let ball = Mesh::from(Shape::sphere_with_sides(1.0, 64));
    let pose = Pose::at(at_pixel(30.0, 30.0)).stretched(vec3(28.0, 15.0, 20.0)).turned_y(0.7).turned_z(0.4);
    let wall =
        Mesh::from(Shape::cuboid_between(vec3(0.0, -61.0, 0.0), vec3(30.0, 0.0, 12.0)).color(Color::BLACK));
    let [exact, meshed] = [true, false].map(|exact| {
        render(SIDE, front(), |scene| {
            scene.mesh(&wall, Vec3::ZERO, Style::UNLIT);
            if exact { scene.ellipsoid(pose, Style::PHONG) } else { scene.mesh(&ball, pose, Style::PHONG) }
        })
        .to_rgb()
    });
    let differing = exact.iter().zip(&meshed).filter(|&(a, &b)| a.abs_diff(b) > 4).count();
    assert!(differing < 3 * 12, "{differing} channels differ");
}
