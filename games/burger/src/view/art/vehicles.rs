//! Customers' cars, and the bus.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Mesh, Pose, Shape, Style};

use super::people::{HAIRS, Outfit, PAINTS, SKINS};
use super::{block, drum, several, slab};

const WHITE: Color = Color::WHITE;

fn wheels(z: f32) -> Shape {
    let wheel = drum([0.2, 0.2], [0.0, 0.14], STONE[0]).with(drum([0.09, 0.09], [0.0, 0.15], STONE[4]));
    wheel.turned_z(-math::FRAC_PI_2).at(0.36, 0.2, z).paired()
}

/// A window on the near side of the bus, with a face in it.
fn passenger(seat: f32) -> Shape {
    let (skin, hair) = (SKINS[seat as usize % SKINS.len()], HAIRS[seat as usize % HAIRS.len()]);
    Shape::group([
        block([0.6, 0.61], [0.8, 1.28], [-0.26, 0.26], BLUE[5]),
        block([0.6, 0.63], [0.8, 1.08], [-0.15, 0.15], skin),
        block([0.6, 0.64], [1.08, 1.18], [-0.17, 0.17], hair),
        several(2, |eye| block([0.63, 0.64], [0.92, 1.01], [-0.1, -0.04], INK).at(0.0, 0.0, 0.14 * eye)),
    ])
    .at(0.0, 0.0, 0.64 * seat - 1.28)
}

models! {
    SALOON = [
        Shape::bevelled(0.92, 0.36, 1.7, 0.07).at(0.0, 0.16, 0.0),
        block([-0.41, 0.41], [0.82, 0.89], [-0.58, 0.28], WHITE),
        block([0.34, 0.41], [0.5, 0.82], [-0.58, -0.46], WHITE).paired(),
        block([0.36, 0.41], [0.5, 0.82], [0.22, 0.28], WHITE).paired(),
    ];
    CONVERTIBLE = [
        Shape::bevelled(0.92, 0.36, 1.7, 0.07).at(0.0, 0.16, 0.0),
        block([-0.32, 0.32], [0.5, 0.53], [-0.5, 0.25], STONE[1]),
        block([0.3, 0.42], [0.5, 0.62], [-0.85, -0.5], WHITE).paired(),
    ];
    CABIN = [block([-0.39, 0.39], [0.5, 0.82], [-0.55, 0.26], BLUE[5])];
    WINDSCREEN = [block([-0.38, 0.38], [0.5, 0.74], [0.28, 0.33], BLUE[5])];
    CHASSIS = [
        wheels(0.52),
        wheels(-0.52),
        slab(0.42, [0.14, 0.24], 0.9, STONE[4]),
        block([0.2, 0.36], [0.3, 0.42], [0.8, 0.87], GOLD[5]).paired().glowing(),
        block([-0.14, 0.14], [0.28, 0.4], [0.8, 0.86], STONE[1]),
    ];
    pub BUS = [
        slab(0.6, [0.2, 0.72], 1.7, GOLD[3]),
        slab(0.6, [0.72, 1.34], 1.7, GOLD[4]),
        slab(0.615, [0.52, 0.62], 1.71, RED[3]),
        Shape::bevelled(1.24, 0.16, 3.44, 0.06).at(0.0, 1.32, 0.0),
        several(5, passenger),
        block([-0.52, 0.52], [0.78, 1.26], [1.7, 1.72], BLUE[4]),
        block([0.3, 0.52], [0.34, 0.48], [1.7, 1.73], GOLD[5]).paired().glowing(),
        block([-0.2, 0.2], [0.32, 0.48], [1.7, 1.72], STONE[1]),
        slab(0.56, [0.16, 0.28], 1.78, STONE[4]),
        several(2, |axle| {
            let wheel = drum([0.28, 0.28], [0.0, 0.16], STONE[0]).with(drum([0.13, 0.13], [0.0, 0.17], STONE[4]));
            wheel.turned_z(-math::FRAC_PI_2).at(0.48, 0.28, 2.1 * axle - 1.05).paired()
        }),
        block([-0.35, 0.3], [1.48, 1.7], [-1.35, -0.8], RED[3]),
        block([-0.3, 0.35], [1.48, 1.64], [-0.7, -0.25], TEAL[3]),
        block([-0.25, 0.25], [1.48, 1.56], [0.5, 1.1], STONE[4]),
    ];
}

pub fn car(solids: &mut solid::Pass, pose: Pose, look: u8) {
    let is_open = look.is_multiple_of(2);
    let (body, glass): (&Mesh, &Mesh) = if is_open { (&CONVERTIBLE, &WINDSCREEN) } else { (&SALOON, &CABIN) };
    solids.outlined(INK, |solids| {
        solids.mesh(body, pose, Style::FLAT.tint(PAINTS[usize::from(look / 2) % PAINTS.len()]));
        solids.mesh(glass, pose, Style::FLAT);
        solids.mesh(&CHASSIS, pose, Style::FLAT);
        if is_open {
            Outfit::customer(look / 2).draw_head(solids, pose * Pose::at(vec3(0.0, -0.08, -0.12)));
        }
    });
}
