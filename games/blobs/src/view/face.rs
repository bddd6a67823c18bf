//! Faces. Every feature is snapped to whole pixels and mirrored exactly, so it stays crisp at any size.

use isocade_engine::palette::{BLUE, INK, PINK};
use isocade_engine::prelude::*;

use super::blob::{Blob, Mood};
use super::body::skin;

/// A pen that knows the face's scale.
struct Pen<'a> {
    image: &'a mut Image,
    /// The blob's radius, in pixels.
    unit: f32,
    ink: Color,
}

pub fn paint(image: &mut Image, blob: &Blob) {
    let (unit, radii) = (blob.radius, blob.radii());
    let team = if blob.unturned > 0.5 { blob.side.other() } else { blob.side };
    let (colors, (jelly, _)) = skin(team, blob.colour);
    let turn = blob.gaze * vec2(0.13, 0.07) + vec2(blob.lean * 0.3, 0.0);
    // Features squash with the body, though not with every breath.
    let squash = (blob.stretch + 0.12).min(1.0);
    let middle = (blob.middle() + (turn - vec2(0.0, 0.4 * (1.0 - squash))) * unit).round();
    let eye = (vec2(0.27, 0.35 * squash) * unit).round().max(Vec2::ONE);
    let apart = (radii.x * 0.39).round().max(eye.x + 1.0);
    let mut pen = Pen { image, unit, ink: colors[0] };
    for side in [-1.0, 1.0] {
        let cheek = middle + vec2(side * (apart + eye.x * 0.5), eye.y + unit * 0.08).round();
        pen.image.fill_ellipse(cheek, vec2(0.16, 0.09) * unit, PINK[4].mix(colors[5], 0.3));
        pen.eye(blob, middle + vec2(side * apart, -(unit * 0.03).round()), eye, side, jelly);
    }
    pen.mouth(blob, middle + vec2(0.0, eye.y + 1.0));
    if blob.mood == Mood::Worried {
        pen.drop(blob.middle() + vec2(0.74, -0.5) * radii);
    }
}

impl Pen<'_> {
    /// `side` is -1 for the eye on the left.
    fn eye(&mut self, blob: &Blob, at: Vec2, radii: Vec2, side: f32, skin: Color) {
        let bow = radii.y * 0.55;
        match blob.mood {
            Mood::Shut => self.curve(at, radii.x, self.bold(), |x| bow * (1.0 - x * x)),
            Mood::Joyful => self.curve(at, radii.x, self.bold(), |x| bow * (1.4 * x * x - 1.0)),
            Mood::Straining => {
                for slope in [-bow, bow] {
                    self.curve(at, radii.x - 1.0, self.bold(), |x| slope * (1.0 + side * x) * 0.6);
                }
            }
            _ => self.open_eye(blob, at, radii, side, skin),
        }
    }

    fn open_eye(&mut self, blob: &Blob, at: Vec2, radii: Vec2, side: f32, skin: Color) {
        let is_scared = matches!(blob.mood, Mood::Worried | Mood::Shocked);
        let pupil = if is_scared { radii * 0.45 } else { radii * 0.75 - 0.8 }.round().max(Vec2::ONE);
        let squint = vec2(-side * 0.5 * (1.0 - blob.gaze.length()).max(0.0), 0.0);
        let look = at + ((blob.gaze + squint) * (radii - pupil) * 1.05).round();
        self.image.fill_ellipse(at, radii + self.fine() as f32, self.ink);
        self.image.fill_ellipse(at, radii, Color::WHITE);
        self.image.fill_ellipse(look, pupil, INK);
        if !is_scared {
            let glint = (pupil.x * 0.4).round().max(1.0);
            if pupil.x > 3.0 {
                let iris = look + vec2(0.0, (pupil.y * 0.6).round());
                self.image.fill_ellipse(iris, pupil * vec2(0.55, 0.26), skin.mix(self.ink, 0.25));
            }
            self.image.fill_circle(look - (pupil * vec2(0.36, 0.44)).round(), glint, Color::WHITE);
        }
        let slant = match blob.mood {
            Mood::Sly => -0.22,
            Mood::Sad => 0.36,
            _ => return,
        };
        let lid = |x: f32| radii.y * (side * x * slant - 0.5);
        let socket = radii + self.fine() as f32;
        for column in -socket.x as i32..socket.x as i32 {
            let x = (column as f32 + 0.5) / socket.x;
            let (top, bottom) = ((-socket.y * (1.0 - x * x).sqrt()).floor() as i32, lid(x).round() as i32);
            self.image.fill_rect(Rect::new(at.x as i32 + column, at.y as i32 + top, 1, bottom - top), skin);
        }
        self.curve(at, socket.x, self.fine(), lid);
        if blob.mood == Mood::Sad {
            self.drop(at + radii * vec2(side * 0.9, 1.2));
        }
    }

    fn mouth(&mut self, blob: &Blob, at: Vec2) {
        let (width, depth, fine) =
            ((self.unit * 0.16).round().max(2.0), (self.unit * 0.11).max(1.4), self.fine());
        match (blob.mood, blob.character % 4) {
            (Mood::Eager | Mood::Joyful, _) => self.grin(at, vec2(width + 1.0, self.unit * 0.29)),
            (Mood::Calm, 1) => self.grin(at, vec2(width, (self.unit * 0.22).max(3.0))),
            (Mood::Calm, 2) if width > 2.0 => {
                self.curve(at, width + 1.0, fine, |x| depth * math::arc(x.abs()) * 0.9)
            }
            (Mood::Calm | Mood::Shut, _) => {
                self.curve(at, width, fine, |x| depth * (0.8 - 1.5 * x * x * x.abs()))
            }
            (Mood::Sly, _) => self.curve(at, width, fine, |x| depth * (1.0 - x * x * 0.6 - x * 0.6)),
            (Mood::Shocked, _) => {
                let half = (self.unit * 0.13).round() as i32;
                let gape = Rect::new(at.x as i32 - half, at.y as i32, 2 * half, 2 * half + 1);
                self.image.fill_round_rect(gape, half, self.ink);
            }
            (Mood::Worried | Mood::Sad | Mood::Straining, _) => {
                self.curve(at, width, fine, |x| depth * (0.9 + x * x));
            }
        }
    }

    /// The lower half of an ellipse, with a tongue.
    fn grin(&mut self, at: Vec2, radii: Vec2) {
        let clip = self.image.clip();
        self.image.set_clip(clip.intersection(Rect { y: at.y as i32, ..clip }));
        self.image.fill_ellipse(at, radii, self.ink);
        self.image.set_clip(clip);
        let tongue = (radii * vec2(0.5, 0.24)).max(vec2(1.0, 0.6));
        self.image.fill_ellipse(at + vec2(0.0, radii.y.round() - 1.0 - tongue.y), tongue, PINK[4]);
    }

    /// A tear, or sweat.
    fn drop(&mut self, at: Vec2) {
        let (at, radius) = (at.round(), self.unit * 0.12);
        for (margin, color) in [(1.0, BLUE[1]), (0.0, BLUE[5])] {
            let width = radius + margin;
            self.image.fill_circle(at, width, color);
            let point = [at - vec2(width, 0.0), at - vec2(0.0, 2.4 * width), at + vec2(width, 0.0)];
            self.image.fill_polygon(&point, color);
        }
    }

    /// The graph of `drop`, which takes -1 to 1 across and gives pixels down.
    fn curve(&mut self, at: Vec2, half_width: f32, thickness: i32, drop: impl Fn(f32) -> f32) {
        let last = half_width as i32 - 1;
        let row = |column: i32| drop((column as f32 + 0.5) / half_width).round() as i32;
        for column in -last - 1..=last {
            // Reaching down to a lower neighbour leaves no gap on a steep slope.
            let lowest = row((column - 1).max(-last - 1)).max(row((column + 1).min(last)));
            let height = thickness.max(lowest - row(column));
            self.image
                .fill_rect(Rect::new(at.x as i32 + column, at.y as i32 + row(column), 1, height), self.ink);
        }
    }

    fn fine(&self) -> i32 {
        1 + (self.unit / 30.0) as i32
    }

    fn bold(&self) -> i32 {
        2 + (self.unit / 28.0) as i32
    }
}
