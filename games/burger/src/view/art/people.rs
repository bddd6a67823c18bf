//! Staff and customers.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Mesh, Pose, Shape, Style};

use super::{block, drum, slab};
use crate::rules::Role;

const WHITE: Color = Color::WHITE;
pub const SKINS: [Color; 4] = [SAND[4], SAND[3], WOOD[4], WOOD[3]];
pub const HAIRS: [Color; 5] = [WOOD[1], GOLD[3], STONE[0], ORANGE[2], STONE[4]];
pub const PAINTS: [Color; 7] = [RED[3], BLUE[3], GOLD[3], TEAL[3], PURPLE[3], PINK[3], ORANGE[3]];

models! {
    LEG = [slab(0.07, [-0.26, 0.0], 0.07, WHITE), block([-0.07, 0.07], [-0.32, -0.25], [-0.07, 0.12], STONE[1])];
    ARM = [slab(0.055, [-0.3, 0.03], 0.06, WHITE)];
    TORSO = [slab(0.18, [0.3, 0.66], 0.12, WHITE)];
    HEAD = [slab(0.2, [0.66, 1.02], 0.18, WHITE), block([0.06, 0.13], [0.78, 0.88], [0.18, 0.19], INK).paired()];
    SHORT_HAIR = [slab(0.22, [0.95, 1.08], 0.2, WHITE), block([-0.22, 0.22], [0.78, 0.96], [-0.2, -0.04], WHITE)];
    LONG_HAIR = [
        slab(0.22, [0.95, 1.08], 0.2, WHITE),
        block([-0.23, 0.23], [0.58, 0.96], [-0.22, 0.02], WHITE),
        block([-0.09, 0.09], [1.08, 1.2], [-0.16, 0.02], WHITE),
    ];
    FARMER = [
        drum([0.37, 0.35], [1.0, 1.04], GOLD[4]),
        drum([0.21, 0.21], [1.04, 1.1], RED[3]),
        drum([0.2, 0.16], [1.1, 1.22], GOLD[4]),
        slab(0.19, [0.28, 0.46], 0.13, BLUE[2]),
        slab(0.11, [0.46, 0.62], 0.135, BLUE[2]),
    ];
    RANCHER = [
        slab(0.33, [1.0, 1.05], 0.26, WOOD[3]),
        block([0.29, 0.35], [1.0, 1.12], [-0.26, 0.26], WOOD[3]).paired(),
        slab(0.16, [1.05, 1.24], 0.16, WOOD[2]),
        slab(0.19, [0.58, 0.67], 0.15, RED[3]),
        block([-0.21, 0.21], [0.6, 1.0], [-0.21, -0.06], ORANGE[2]),
    ];
    COOK = [
        slab(0.19, [0.98, 1.18], 0.18, WHITE),
        Shape::bevelled(0.52, 0.2, 0.5, 0.07).at(0.0, 1.16, 0.0),
        block([-0.14, 0.14], [0.24, 0.6], [0.12, 0.14], RED[3]),
        block([-0.1, 0.1], [0.71, 0.76], [0.18, 0.2], WOOD[1]),
    ];
}

/// How someone is dressed.
#[derive(Clone, Copy)]
pub struct Outfit {
    pub skin: Color,
    shirt: Color,
    trousers: Color,
    headgear: (&'static Mesh, Color),
}

impl Outfit {
    pub fn customer(look: u8) -> Self {
        let look = usize::from(look);
        let hair: &Mesh = if look % 3 == 0 { &LONG_HAIR } else { &SHORT_HAIR };
        Self {
            skin: SKINS[look % SKINS.len()],
            shirt: PAINTS[look % PAINTS.len()],
            trousers: [BLUE[1], STONE[2], WOOD[2]][look / 16 % 3],
            headgear: (hair, HAIRS[look % HAIRS.len()]),
        }
    }

    /// For the member of staff who is number `rank` in their role.
    pub fn staff(role: Role, rank: usize) -> Self {
        let (uniform, shirt, trousers): (&Mesh, _, _) = match role {
            Role::Farmer => (&FARMER, RED[4], BLUE[2]),
            Role::Rancher => (&RANCHER, TEAL[4], WOOD[2]),
            Role::Cook => (&COOK, WHITE, STONE[2]),
        };
        let skin = SKINS[(3 * rank + role as usize) % SKINS.len()];
        Self { skin, shirt, trousers, headgear: (uniform, WHITE) }
    }

    pub fn draw_head(&self, solids: &mut solid::Pass, pose: Pose) {
        solids.mesh(&HEAD, pose, Style::FLAT.tint(self.skin));
        solids.mesh(self.headgear.0, pose, Style::FLAT.tint(self.headgear.1));
    }
}

/// How someone moves. Angles are in radians, forward from hanging down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gait {
    pub step: f32,
    /// `None` swings them against the legs.
    pub arms: Option<[f32; 2]>,
}

pub fn person(solids: &mut solid::Pass, pose: Pose, outfit: Outfit, gait: Gait) {
    let arms = gait.arms.unwrap_or([-gait.step, gait.step]);
    solids.outlined(INK, |solids| {
        outfit.draw_head(solids, pose);
        solids.mesh(&TORSO, pose, Style::FLAT.tint(outfit.shirt));
        for (side, arm) in [1.0, -1.0].into_iter().zip(arms) {
            let hip = Pose::at(vec3(0.09 * side, 0.32, 0.0)).turned_x(-gait.step * side);
            solids.mesh(&LEG, pose * hip, Style::FLAT.tint(outfit.trousers));
            let shoulder = Pose::at(vec3(0.235 * side, 0.61, 0.0)).turned_x(-arm);
            solids.mesh(&ARM, pose * shoulder, Style::FLAT.tint(outfit.skin));
        }
    });
}
