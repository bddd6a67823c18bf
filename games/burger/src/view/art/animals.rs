//! Cows, crows, hens and ducks.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Style};

use super::{block, slab};

const HIDE: Color = Color::WHITE;
const PATCH: Color = STONE[0];

models! {
    BODY = [
        slab(0.3, [0.28, 0.84], 0.48, HIDE),
        block([-0.02, 0.315], [0.52, 0.855], [-0.38, -0.04], PATCH),
        block([-0.315, 0.06], [0.6, 0.855], [0.1, 0.36], PATCH),
        block([0.1, 0.315], [0.34, 0.6], [0.14, 0.38], PATCH),
        block([-0.315, -0.08], [0.36, 0.68], [-0.495, -0.16], PATCH),
        block([-0.12, 0.12], [0.17, 0.28], [-0.26, -0.02], PINK[4]),
    ];
    HEAD = [
        block([-0.23, 0.23], [-0.16, 0.28], [-0.04, 0.36], HIDE),
        block([0.03, 0.24], [0.08, 0.29], [-0.05, 0.22], PATCH),
        block([-0.2, 0.2], [-0.13, 0.04], [0.36, 0.5], PINK[4]),
        block([0.06, 0.13], [-0.06, 0.0], [0.5, 0.51], PINK[1]).paired(),
        block([0.09, 0.17], [0.09, 0.19], [0.36, 0.37], INK).paired(),
        block([0.23, 0.39], [0.1, 0.21], [0.04, 0.14], PATCH).paired(),
    ];
    JAW = [block([-0.16, 0.16], [-0.22, -0.13], [0.2, 0.48], PINK[3])];
    /// The horns and bell of a grown cow.
    REGALIA = [
        block([0.12, 0.2], [0.28, 0.44], [0.1, 0.18], SAND[4]).paired(),
        block([-0.245, 0.245], [-0.19, 0.22], [-0.06, 0.03], RED[3]),
        block([-0.08, 0.08], [-0.37, -0.19], [0.03, 0.18], GOLD[3]),
    ];
    /// Two legs on a diagonal, which step together.
    LEGS = [(0.2, 0.34), (-0.2, -0.34)].map(|(x, z)| {
        slab(0.08, [0.09, 0.32], 0.08, HIDE).with(slab(0.08, [0.0, 0.09], 0.08, PATCH)).at(x, 0.0, z)
    });
    TAIL = [slab(0.03, [-0.3, 0.0], 0.03, HIDE), slab(0.05, [-0.44, -0.3], 0.05, PATCH)];
    pub CROW = [
        slab(0.11, [0.08, 0.28], 0.17, NIGHT[1]),
        block([-0.09, 0.09], [0.24, 0.42], [0.08, 0.26], NIGHT[2]),
        block([-0.03, 0.03], [0.28, 0.35], [0.26, 0.4], GOLD[3]),
        block([0.05, 0.1], [0.34, 0.39], [0.19, 0.27], PAPER).paired(),
        block([-0.07, 0.07], [0.2, 0.26], [-0.34, -0.17], NIGHT[1]),
    ];
    pub WING = [block([0.0, 0.42], [0.0, 0.04], [-0.12, 0.12], NIGHT[2])];
    pub HEN = [
        slab(0.12, [0.08, 0.3], 0.15, PAPER),
        block([-0.07, 0.07], [0.26, 0.44], [0.06, 0.2], PAPER),
        block([-0.03, 0.03], [0.44, 0.53], [0.07, 0.19], RED[3]),
        block([-0.03, 0.03], [0.33, 0.39], [0.2, 0.28], ORANGE[3]),
        block([-0.06, 0.06], [0.26, 0.4], [-0.22, -0.12], SAND[3]),
        slab(0.04, [0.0, 0.08], 0.02, ORANGE[3]),
    ];
    pub DUCK = [
        slab(0.12, [0.0, 0.16], 0.19, GOLD[4]),
        block([-0.08, 0.08], [0.14, 0.33], [0.06, 0.22], GOLD[4]),
        block([-0.05, 0.05], [0.18, 0.24], [0.22, 0.33], ORANGE[3]),
    ];
}

/// How a cow holds itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stance {
    /// From a newborn at 0 to full grown at 1.
    pub age: f32,
    /// From 0 for head up to 1 for nose in the grass.
    pub grazing: f32,
    /// From -1 to 1, as are the next two.
    pub chew: f32,
    pub step: f32,
    pub swish: f32,
}

pub fn cow(solids: &mut solid::Pass, pose: Pose, stance: Stance, style: Style) {
    let size = math::lerp(0.56, 1.08, stance.age);
    let pose = pose.scaled(size);
    // A calf's head is large for its body.
    let neck =
        Pose::at(vec3(0.0, 0.76 - 0.26 * stance.grazing, 0.46)).scaled(math::lerp(1.35, 1.0, stance.age));
    let head = pose * neck.turned_x(0.75 * stance.grazing);
    solids.outlined(INK, |solids| {
        solids.mesh(&BODY, pose, style);
        solids.mesh(&HEAD, head, style);
        solids.mesh(&JAW, head * Pose::at(vec3(0.05 * stance.chew, -0.04 * stance.chew.abs(), 0.0)), style);
        if stance.age >= 1.0 {
            solids.mesh(&REGALIA, head, style);
        }
        for side in [1.0, -1.0] {
            let step = stance.step * side;
            let legs = Pose::at(vec3(0.0, 0.06 * step.max(0.0), 0.12 * step)).stretched(vec3(side, 1.0, 1.0));
            solids.mesh(&LEGS, pose * legs, style);
        }
        solids.mesh(&TAIL, pose * Pose::at(vec3(0.0, 0.8, -0.52)).turned_z(0.6 * stance.swish), style);
    });
}
