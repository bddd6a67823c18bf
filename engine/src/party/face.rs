//! The faces that players pick from, painted at any size and in any colour.

use glam::{Vec2, vec2};
use isocade_raster::{Color, Image};
use serde::{Deserialize, Serialize};

use crate::Initials;
use crate::palette::{INK, ORANGE, PAPER, PINK, Ramp, SAND};

/// A face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Character {
    /// Pointed ears and whiskers.
    Cat,
    /// Round ears and a muzzle.
    Bear,
    /// A tuft and a beak.
    Chick,
    /// Long ears.
    Rabbit,
    /// Eyes on top.
    Frog,
    /// Hanging ears.
    Dog,
    /// A snout.
    Pig,
    /// Horns.
    Imp,
}

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Open eyes and a small smile.
    Calm,
    /// Laughing.
    Glad,
    /// Downcast.
    Sad,
}

/// A part of a head's outline, on its right side and in radii. It is mirrored on the left.
#[derive(Clone, Copy)]
enum Part {
    Round(Vec2, Vec2),
    Pointed([Vec2; 3]),
}

const fn round(x: f32, y: f32, width: f32, height: f32) -> Part {
    Part::Round(vec2(x, y), vec2(width, height))
}

const HEAD: Part = round(0.0, 0.0, 1.0, 0.88);

impl Character {
    /// In the order in which they are given out.
    pub const ALL: [Self; 8] =
        [Self::Cat, Self::Bear, Self::Chick, Self::Rabbit, Self::Frog, Self::Dog, Self::Pig, Self::Imp];

    /// What a player who has given no initials is called.
    pub fn name(self) -> Initials {
        Initials::of([b"MIA", b"TED", b"PIP", b"HOP", b"BOB", b"REX", b"GUS", b"ZOE"][self as usize])
    }

    fn ear(self) -> Part {
        match self {
            Self::Cat => Part::Pointed([vec2(0.15, -0.7), vec2(0.92, -1.25), vec2(0.95, -0.2)]),
            Self::Bear => round(0.68, -0.72, 0.36, 0.36),
            Self::Chick => round(0.16, -0.95, 0.15, 0.3),
            Self::Rabbit => round(0.42, -0.88, 0.26, 0.52),
            Self::Frog => round(0.5, -0.68, 0.4, 0.4),
            Self::Dog => round(0.92, -0.1, 0.28, 0.62),
            Self::Pig => Part::Pointed([vec2(0.3, -0.8), vec2(1.12, -0.95), vec2(0.9, -0.25)]),
            Self::Imp => Part::Pointed([vec2(0.3, -0.75), vec2(0.72, -1.35), vec2(0.78, -0.45)]),
        }
    }

    /// Paints it round `center`. Ears reach 1.2 times `radius` to each side, and 1.4 times up.
    pub fn paint(self, image: &mut Image, center: Vec2, radius: f32, ramp: &Ramp, mood: Mood) {
        let mut brush = Brush { image, center, radius };
        let (ear, inside) = match self {
            Self::Dog => (ramp[1], None),
            Self::Imp => (SAND[5], None),
            Self::Frog | Self::Chick => (ramp[3], None),
            Self::Bear => (ramp[3], Some(ramp[1])),
            Self::Cat | Self::Rabbit | Self::Pig => (ramp[3], Some(PINK[4])),
        };
        [self.ear(), HEAD].into_iter().for_each(|part| brush.outline(part));
        brush.fill(self.ear(), ear);
        inside.into_iter().for_each(|color| brush.fill(self.ear().shrunk(0.5), color));
        brush.fill(HEAD, ramp[2]);
        brush.fill(round(0.0, -0.1, 0.94, 0.78), ramp[3]);
        brush.image.fill_ellipse(center + vec2(-0.35, -0.58) * radius, vec2(0.3, 0.12) * radius, ramp[4]);
        if self == Self::Dog {
            brush.fill(self.ear(), ear);
        }
        brush.eyes(if self == Self::Frog { vec2(0.5, -0.66) } else { vec2(0.42, -0.14) }, mood);
        self.paint_muzzle(&mut brush, ramp, mood);
    }

    fn paint_muzzle(self, brush: &mut Brush, ramp: &Ramp, mood: Mood) {
        match self {
            Self::Chick => {
                let gape = if mood == Mood::Glad { 0.68 } else { 0.52 };
                let beak = Part::Pointed([vec2(0.0, 0.1), vec2(0.32, 0.22), vec2(0.0, gape)]);
                brush.outline(beak);
                return brush.fill(beak, ORANGE[3]);
            }
            Self::Pig => {
                brush.fill(round(0.0, 0.26, 0.38, 0.25), PINK[4]);
                brush.fill(round(0.14, 0.26, 0.07, 0.11), PINK[1]);
            }
            Self::Bear | Self::Dog => {
                brush.fill(round(0.0, 0.38, 0.46, 0.36), ramp[5]);
                brush.fill(round(0.0, 0.19, 0.17, 0.11), INK);
            }
            Self::Cat | Self::Rabbit => brush.fill(round(0.0, 0.2, 0.12, 0.08), PINK[2]),
            Self::Frog | Self::Imp => brush.fill(round(0.68, 0.22, 0.15, 0.1), ramp[4]),
        }
        if self == Self::Cat {
            brush.stroke(&[vec2(0.62, 0.24), vec2(1.12, 0.16)]);
            brush.stroke(&[vec2(0.62, 0.38), vec2(1.08, 0.48)]);
        }
        let (y, width) = match self {
            Self::Frog => (0.24, 0.5),
            Self::Imp => (0.36, 0.36),
            Self::Pig => (0.62, 0.2),
            _ => (0.48, 0.24),
        };
        match mood {
            Mood::Calm => {
                brush.stroke(&[vec2(0.0, y + 0.05), vec2(width * 0.6, y + 0.02), vec2(width, y - 0.06)])
            }
            Mood::Sad => brush.stroke(&[vec2(0.0, y), vec2(width * 0.6, y + 0.03), vec2(width, y + 0.12)]),
            Mood::Glad => {
                brush.fill(round(0.0, y + 0.05, width, 0.17), INK);
                brush.fill(round(0.0, y + 0.13, width * 0.6, 0.08), PINK[3]);
            }
        }
    }
}

impl Part {
    fn shrunk(self, scale: f32) -> Self {
        match self {
            Self::Round(center, radii) => Self::Round(center, radii * scale.sqrt() * vec2(0.75, 1.0)),
            Self::Pointed(corners) => {
                let middle = corners.iter().sum::<Vec2>() / 3.0;
                Self::Pointed(corners.map(|corner| middle.lerp(corner, scale)))
            }
        }
    }
}

/// Paints both sides of a face at once.
struct Brush<'a> {
    image: &'a mut Image,
    center: Vec2,
    radius: f32,
}

impl Brush<'_> {
    fn scales(&self) -> [Vec2; 2] {
        [vec2(-self.radius, self.radius), Vec2::splat(self.radius)]
    }

    fn fill(&mut self, part: Part, color: Color) {
        for scale in self.scales() {
            match part {
                Part::Round(center, radii) => {
                    let radii = (radii * self.radius).max(Vec2::ONE);
                    self.image.fill_ellipse(self.center + center * scale, radii, color);
                    if center.x == 0.0 {
                        return;
                    }
                }
                Part::Pointed(corners) => {
                    self.image.fill_polygon(&corners.map(|it| self.center + it * scale), color)
                }
            }
        }
    }

    fn outline(&mut self, part: Part) {
        match part {
            Part::Round(center, radii) => self.fill(Part::Round(center, radii + 1.2 / self.radius), INK),
            Part::Pointed([a, b, c]) => self.line(&[a, b, c], 1.2),
        }
    }

    fn stroke(&mut self, points: &[Vec2]) {
        self.line(points, (self.radius * 0.045).max(0.55));
    }

    fn line(&mut self, points: &[Vec2], thickness: f32) {
        for (scale, ends) in
            self.scales().into_iter().flat_map(|it| points.windows(2).map(move |ends| (it, ends)))
        {
            self.image.fill_capsule(
                self.center + ends[0] * scale,
                self.center + ends[1] * scale,
                thickness,
                INK,
            );
        }
    }

    fn eyes(&mut self, at: Vec2, mood: Mood) {
        match mood {
            Mood::Glad => self.stroke(&[at + vec2(-0.18, 0.08), at + vec2(0.0, -0.1), at + vec2(0.18, 0.08)]),
            Mood::Calm | Mood::Sad => {
                self.fill(Part::Round(at, vec2(0.22, 0.25)), PAPER);
                self.fill(Part::Round(at + vec2(-0.03, 0.04), vec2(0.13, 0.17)), INK);
            }
        }
        if mood == Mood::Sad {
            self.stroke(&[at + vec2(-0.2, -0.3), at + vec2(0.26, -0.1)]);
        }
    }
}
