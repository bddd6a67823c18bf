//! The builders give closed surfaces that face outwards and hold the right volume.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use glam::{Vec3, vec2, vec3};
use isocade_raster::solid::{Mesh, Shape};

#[test]
fn solids_are_closed_and_have_their_volume() {
    let ell =
        [(0.0, 0.0), (2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0)].map(|(x, y)| vec2(x, y));
    let clockwise_ell: Vec<_> = ell.into_iter().rev().collect();
    let arch: Vec<_> = Shape::circle(3.0, 24)[..18].iter().map(|point| point.extend(0.0)).collect();
    // Round shapes are polygons inside their circles, so they fall a little short.
    let cases = [
        ("cuboid", Shape::cuboid(1.0, 2.0, 3.0), 6.0, 0.0),
        ("mirrored cuboid", Shape::cuboid(1.0, 2.0, 3.0).stretched(-1.0, 1.0, 1.0), 6.0, 0.0),
        ("bevelled", Shape::bevelled(2.0, 1.0, 2.0, 0.1), 4.0, 0.03),
        ("extrusion", Shape::extrusion(&ell, 2.0), 6.0, 0.0),
        ("clockwise extrusion downwards", Shape::extrusion(&clockwise_ell, -2.0), 6.0, 0.0),
        ("sweep", Shape::sweep(&ell, &[Vec3::ZERO, Vec3::X, vec3(2.0, 0.0, 0.0)]), 6.0, 0.0),
        ("sphere", Shape::sphere(1.0), 4.0 / 3.0 * PI, 0.05),
        ("ellipsoid", Shape::ellipsoid(1.0, 2.0, 3.0), 8.0 * PI, 0.05),
        ("dome", Shape::dome(1.0), 2.0 / 3.0 * PI, 0.06),
        ("cylinder", Shape::cylinder(1.0, 2.0), 2.0 * PI, 0.03),
        ("cone", Shape::cone(1.0, 3.0), PI, 0.03),
        ("capsule", Shape::capsule(1.0, 3.0), 7.0 / 3.0 * PI, 0.08),
        ("torus", Shape::torus(2.0, 0.5), PI * PI, 0.13),
        ("upright tube", Shape::tube(1.0, &[Vec3::ZERO, Vec3::Y]), PI, 0.11),
        ("tube through the vertical", Shape::tube(0.5, &arch), 0.25 * PI * 17.0 * PI / 4.0, 0.12),
    ];
    for (name, shape, ideal, shortfall) in cases {
        let (positions, triangles) = Mesh::from(shape).triangles();
        let mut edges = BTreeMap::new();
        for edge in triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]) {
            *edges.entry(edge).or_insert(0) += 1;
        }
        assert!(edges.keys().all(|&(from, to)| edges.get(&(to, from)) == Some(&1)), "{name} is not closed");
        let corners = triangles.iter().map(|triangle| triangle.map(|index| positions[index as usize]));
        let share = corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum::<f32>() / ideal;
        assert!((0.9999 - shortfall..1.0001).contains(&share), "{name} has {share} of its volume");
    }
}

#[test]
fn the_reference_sphere_has_352_triangles() {
    assert_eq!(Mesh::from(Shape::sphere(1.9)).triangles().1.len(), 352);
}

#[test]
fn steps_apply_in_order() {
    let (min, max) =
        Mesh::from(Shape::cuboid(2.0, 1.0, 2.0).at(0.0, 0.0, 5.0).turned_y(PI / 2.0).paired()).bounds();
    assert!(min.distance(vec3(-6.0, 0.0, -1.0)) < 1e-5 && max.distance(vec3(6.0, 1.0, 1.0)) < 1e-5);
}

#[test]
fn too_few_points_give_an_empty_mesh() {
    let square = Shape::circle(1.0, 4);
    let shapes = [
        Shape::lathe(&[], 0),
        Shape::extrusion(&square[..2], 1.0),
        Shape::sweep(&square, &[Vec3::X; 2]),
        Shape::sweep_along(&[], &[]),
        Shape::sphere(f32::NAN),
    ];
    assert_eq!(Mesh::new(shapes).triangles(), (Vec::new(), Vec::new()));
}
