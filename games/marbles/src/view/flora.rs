//! Small things on the ground: shrubs, flowers, pebbles and bones.
//!
//! They are paint, so they are kept low and soft, and none looks like the cactus or the rock that a player places.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::terrain::{self, Floor, Soil};

/// Sizes here are in pixels at this scale.
const DRAWN_PX_PER_M: f32 = 90.0;
/// Nothing reaches further than this from its foot, on screen.
pub const REACH_M: f32 = 0.4;
/// No foot is further than this from the middle of its quarter.
const STRAY_M: f32 = 0.22;
const SAGE: [Color; 4] =
    [Color::hex(0x3f6658), Color::hex(0x5c8c62), Color::hex(0x86b06e), Color::hex(0xbcd68c)];
const PETALS: [&Ramp; 4] = [&PINK, &PURPLE, &ORANGE, &RED];
const SHADE: Color = SAND[0].with_alpha(60);

/// Paints what lies in `cell`: at most one thing to a quarter of it.
pub fn paint(image: &mut Image, floor: Floor, cell: IVec2) {
    let px_per_m = floor.px_per_m;
    let is_detailed = floor.is_detailed();
    let sight = image.clip().inset(-(REACH_M * px_per_m) as i32 - 3);
    let near = sight.inset(-(STRAY_M * px_per_m) as i32 - 2);
    for quarter in 0..if is_detailed { 4 } else { 1 } {
        if !near
            .contains(floor.pixel(cell.as_vec2() + ivec2(quarter % 2, quarter / 2).as_vec2() / 2.0 + 0.25))
        {
            continue;
        }
        let seed = ivec2(cell.x * 4 + quarter, cell.y * 64);
        let lot = |salt: i32| math::noise(seed.x, seed.y + salt);
        let place = cell.as_vec2()
            + (ivec2(quarter % 2, quarter / 2).as_vec2() + 0.2 + 0.6 * vec2(lot(0), lot(1))) / 2.0;
        let foot = floor.pixel(place).floor();
        if !sight.contains(foot) {
            continue;
        }
        let brush = &mut Brush { image, foot, scale: px_per_m / DRAWN_PX_PER_M, seed };
        // Only the first quarter has anything large, so that large things never crowd or pop in.
        let is_first = quarter == 0;
        match (terrain::soil_at(place), lot(2)) {
            (Soil::Water, ..0.2) if is_detailed => brush.lily(),
            (Soil::Water, _) => {}
            (Soil::Scrub, ..0.5) | (Soil::Sand, ..0.06) if is_first => brush.shrub(),
            (Soil::Scrub, ..0.75) | (Soil::Sand, ..0.13) if is_first => brush.agave(),
            _ if !is_detailed => {}
            (Soil::Clay, ..0.13) | (Soil::Sand, ..0.15) if is_first => brush.skull(),
            (Soil::Clay, ..0.22) | (Soil::Sand, ..0.17) if is_first => brush.ribs(),
            (Soil::Scrub, ..0.42) | (Soil::Sand, ..0.015) => brush.flowers(),
            (Soil::Scrub, ..0.9) => brush.tuft([SAGE[1], SAGE[3]]),
            (Soil::Sand, ..0.06) => brush.tuft([SAND[1], GOLD[2]]),
            (Soil::Clay, ..0.14) | (Soil::Sand, ..0.11) => brush.pebbles(),
            _ => brush.grit(),
        }
    }
}

/// Paints one thing, measured from its foot.
struct Brush<'a> {
    image: &'a mut Image,
    foot: Vec2,
    scale: f32,
    seed: IVec2,
}

impl Brush<'_> {
    /// From -1 to 1.
    fn lot(&self, salt: i32) -> f32 {
        2.0 * math::noise(self.seed.x, self.seed.y + 8 + salt) - 1.0
    }

    /// In whole sixteenths of a pixel, which add to the foot exactly wherever the view has panned.
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.foot + (vec2(x, y) * self.scale * 16.0).as_ivec2().as_vec2() / 16.0
    }

    fn pixel(&self, x: f32, y: f32) -> IVec2 {
        self.at(x, y).floor().as_ivec2()
    }

    fn oval(&mut self, (x, y): (f32, f32), radii: (f32, f32), color: Color) {
        self.image.fill_ellipse(self.at(x, y), Vec2::from(radii) * self.scale, color);
    }

    fn stroke(&mut self, from: (f32, f32), to: (f32, f32), radius: f32, color: Color) {
        self.image.fill_capsule(self.at(from.0, from.1), self.at(to.0, to.1), radius * self.scale, color);
    }

    fn petals(&self) -> &'static Ramp {
        PETALS[(self.lot(50).abs() * 3.99) as usize]
    }

    fn grit(&mut self) {
        for grain in 0..3 {
            let pixel = self.pixel(16.0 * self.lot(grain), 8.0 * self.lot(grain + 3));
            self.image.plot(pixel, if grain == 0 { SAND[5] } else { SAND[1].faded(0.45) });
        }
    }

    fn tuft(&mut self, colors: [Color; 2]) {
        for (blade, lean) in (0..).zip([-2.0_f32, 2.0, -1.0, 1.0, 0.0]) {
            let tip = self.pixel(3.2 * lean, 2.0 * lean.abs() - 10.0 + 2.0 * self.lot(blade));
            self.image.line(self.pixel(lean, 0.0), tip, colors[usize::from(blade == 2 || blade == 3)]);
        }
    }

    fn flowers(&mut self) {
        let petals = self.petals();
        for flower in 0..4 {
            let (x, y) = (7.0 * (flower as f32 - 1.5) + 2.0 * self.lot(flower), 6.0 * self.lot(flower + 4));
            self.image.line(self.pixel(x, y), self.pixel(x, y - 6.0), SAGE[1]);
            self.oval((x, y - 6.5), (3.2, 2.8), petals[2]);
            self.oval((x, y - 7.5), (3.0, 2.3), petals[4]);
            self.image.plot(self.pixel(x, y - 7.5), GOLD[5]);
        }
    }

    fn shrub(&mut self) {
        const CLUMPS: [(f32, f32, f32); 4] =
            [(1.0, -12.0, 9.5), (-11.0, -6.0, 8.0), (12.0, -5.5, 7.5), (1.0, -4.0, 8.0)];
        self.oval((3.0, 0.0), (22.0, 6.5), SHADE);
        for (x, y, radius) in CLUMPS {
            for (shade, (lift, size)) in
                SAGE.into_iter().zip([(0.0, 1.1), (1.0, 0.95), (2.6, 0.68), (4.2, 0.3)])
            {
                self.oval((x - 0.6 * lift, y - lift), (radius * size, radius * size * 0.8), shade);
            }
        }
        if self.lot(0) > -0.2 {
            for bloom in 0..8 {
                let place = (4.2 * (bloom as f32 - 3.5), -9.0 + 6.0 * self.lot(bloom + 1));
                self.oval(place, (1.7, 1.5), self.petals()[4 + bloom as usize % 2]);
            }
        }
    }

    fn agave(&mut self) {
        const TIPS: [(f32, f32); 7] = [
            (0.0, -23.0),
            (-10.0, -19.0),
            (11.0, -19.0),
            (-18.0, -11.0),
            (19.0, -10.0),
            (-16.0, 0.0),
            (15.0, 1.0),
        ];
        self.oval((2.0, 0.0), (16.0, 5.0), SHADE);
        for (x, y) in TIPS {
            for (side, color) in [(1.0, TEAL[1].mix(SAGE[1], 0.55)), (-1.0, TEAL[4].mix(SAGE[1], 0.55))] {
                let belly = vec2(x, y) * 0.4 + vec2(x, y).perp() * 0.17 * side * x.signum();
                self.image
                    .fill_polygon(&[self.at(0.0, 1.0), self.at(belly.x, belly.y), self.at(x, y)], color);
            }
        }
    }

    fn pebbles(&mut self) {
        for (pebble, size) in (0..).zip([5.0, 3.2, 2.2]) {
            let (x, y) = (8.0 * pebble as f32 * self.lot(0).signum(), 5.0 * self.lot(pebble + 1));
            self.oval((x + 0.5, y + 0.8), (size + 0.6, size * 0.7), SAND[1]);
            self.oval((x, y - 0.5), (size, size * 0.62), STONE[3].mix(SAND[2], 0.5));
            self.oval((x - 0.8, y - 1.4), (size * 0.6, size * 0.3), SAND[5]);
        }
    }

    fn lily(&mut self) {
        self.oval((0.0, 1.0), (7.0, 3.5), TEAL[2]);
        self.oval((0.0, 0.0), (7.0, 3.2), GREEN[4]);
        self.oval((1.0, -2.0), (2.6, 2.0), PINK[5]);
    }

    /// A longhorn's.
    fn skull(&mut self) {
        self.oval((2.0, 2.0), (13.0, 4.0), SHADE);
        for (grown, color) in [(1.1, SAND[1]), (0.0, PAPER)] {
            for side in [-1.0, 1.0] {
                self.stroke((5.0 * side, -11.0), (13.0 * side, -12.0), 1.8 + grown, color);
                self.stroke((13.0 * side, -12.0), (17.0 * side, -18.0), 1.1 + grown, color);
            }
            self.oval((0.0, -8.5), (7.0 + grown, 5.5 + grown), color);
            self.stroke((0.0, -6.0), (0.0, 0.0), 3.4 + grown, color);
        }
        for side in [-1.0, 1.0] {
            self.oval((3.4 * side, -7.5), (1.9, 2.1), SAND[0]);
            self.oval((1.3 * side, 0.5), (0.8, 1.3), SAND[1]);
        }
    }

    fn ribs(&mut self) {
        self.oval((2.0, 1.0), (20.0, 5.0), SHADE);
        for (grown, color) in [(1.0, SAND[1]), (0.0, PAPER)] {
            self.stroke((-18.0, -3.0), (17.0, 3.0), 1.4 + grown, color);
            for (x, height) in [(-12.0, 9.0), (-5.0, 13.0), (2.0, 12.0), (9.0, 8.0)] {
                let elbow = (x - 2.5, x / 6.0 - 0.6 * height);
                self.stroke((x, x / 6.0), elbow, 1.1 + grown, color);
                self.stroke(elbow, (x + 1.5, x / 6.0 - height), 0.9 + grown, color);
            }
        }
    }
}
