//! How players find themselves and their controls on screen.

use glam::{IVec2, Vec2, ivec2, vec2};
use isocade_fonts::Face;
use isocade_raster::{Color, Image, Rect};

use super::face::Mood;
use super::roster::{Colour, Player, Roster};
use super::scoreboard::field;
use crate::draw::{Canvas, Glyph, Plates, TextStyle, star_outline};
use crate::input::{Device, Input, PadButton};
use crate::palette::{INK, PAPER};
use crate::{Control, Text};

/// The line of a controls card for a seat's direction.
pub const fn steer(action: Text) -> Control {
    let (keys, pad) = (&[Glyph::WASD, Glyph::ARROWS], &[Glyph::Stick, Glyph::DPad]);
    Control { action, touch: &[Glyph::Swipe], mouse: &[Glyph::Drag], keys, pad }
}

/// The line of a controls card for a seat's button.
pub const fn act(action: Text) -> Control {
    let (keys, pad) = (&[Glyph::SPACE, Glyph::ENTER], &[Glyph::Button(PadButton::South)]);
    Control { action, touch: &[Glyph::Tap], mouse: &[Glyph::Click], keys, pad }
}

impl Colour {
    /// Fills its shape, which looks about as large as a circle of `radius`.
    pub fn fill_shape(self, image: &mut Image, center: Vec2, radius: f32, color: Color) {
        let mut polygon = |corners: [(f32, f32); 4]| {
            image.fill_polygon(&corners.map(|(x, y)| center + vec2(x, y) * radius), color);
        };
        match self {
            Self::Red => image.fill_circle(center, radius, color),
            Self::Blue => polygon([(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)]),
            Self::Gold => image.fill_polygon(&star_outline(radius * 1.35).map(|it| center + it), color),
            Self::White => polygon([(0.0, -1.25), (1.2, 0.85), (0.0, 0.85), (-1.2, 0.85)]),
            Self::Purple => polygon([(0.0, -1.25), (1.05, 0.0), (0.0, 1.25), (-1.05, 0.0)]),
            Self::Teal => {
                polygon([(-1.08, -0.1), (1.08, -0.1), (0.1, 1.12), (-0.1, 1.12)]);
                for side in [-0.52, 0.52] {
                    image.fill_circle(center + vec2(side, -0.42) * radius, 0.62 * radius, color);
                }
            }
        }
    }
}

impl Player {
    /// How far a [name tag](Self::draw_tag) reaches above its tip.
    pub const TAG_HEIGHT: i32 = 24;

    /// Paints their shape in their colour, with a dark rim.
    pub fn paint_badge(&self, image: &mut Image, center: Vec2, radius: f32) {
        let (colour, ramp) = (self.persona.colour, self.ramp());
        colour.fill_shape(image, center, radius + 1.6, INK);
        colour.fill_shape(image, center, radius, ramp[3]);
        colour.fill_shape(image, center, radius * 0.5, ramp[4]);
    }

    /// Paints their face. Ears reach 1.2 times `radius` to each side, and 1.4 times up.
    pub fn paint_face(&self, image: &mut Image, center: Vec2, radius: f32, mood: Mood) {
        self.persona.face.paint(image, center, radius, self.ramp(), mood);
    }

    /// Draws their shape and name over a pointer whose tip is at `tip`. It stays inside the frame, and off the scoreboard.
    pub fn draw_tag(&self, canvas: &mut Canvas, tip: IVec2) {
        let (ramp, width) = (self.ramp(), canvas.width_of(Face::Bold, self.name()) + 24);
        let corner = (tip - ivec2(width / 2, Self::TAG_HEIGHT))
            .clamp(ivec2(1, field(&canvas.screen).y - 3), canvas.size() - ivec2(width, 19) - 1);
        let body = Rect::new(corner.x, corner.y, width, 18);
        let root = vec2(tip.x.clamp(body.x + 8, body.right() - 8) as f32, body.bottom() as f32 - 1.0);
        let tail = |size: f32| [root - vec2(size, 0.0), root + vec2(size, 0.0), root + vec2(0.0, size)];
        canvas.fill_bubble(body, 5, [tail(7.5), tail(5.5)], INK, ramp[3]);
        canvas.fill_round_rect(body.inset(1), 4, ramp[0].mix(INK, 0.5));
        self.persona.colour.fill_shape(canvas, (body.origin() + ivec2(10, 9)).as_vec2(), 4.5, ramp[4]);
        canvas.text(body.origin() + ivec2(19, 4), TextStyle::new(Face::Bold, PAPER), self.name());
    }
}

/// Marks each corner of a shared touch screen's `field` with its player, and each sliding finger with its stick.
pub fn draw_touches(canvas: &mut Canvas, field: Rect, roster: &Roster, input: &Input) {
    const CORNER_RADIUS: f32 = 26.0;
    let (seating, bounds) = (roster.seating(), canvas.bounds());
    if seating.people == 0 {
        return;
    }
    let player_of = |seat: crate::input::Seat| &roster.players[seat.index().unwrap_or(0)];
    let has_joined_by_touch =
        |seat| player_of(seat).station.is_some() || canvas.screen.device == Device::Touch;
    if seating.on_screen().count() > 1 && seating.on_screen().all(has_joined_by_touch) {
        let field = field.inset(CORNER_RADIUS as i32 - 6);
        for seat in seating.on_screen() {
            let center = field.origin().as_vec2() + seat.corner() * field.size().as_vec2();
            canvas.stroke_circle(center, CORNER_RADIUS - 8.0, 2.0, player_of(seat).ramp()[4].with_alpha(170));
            player_of(seat).paint_badge(canvas, center, 6.0);
        }
    }
    for finger in input.contacts().filter(|finger| finger.dragged) {
        let Some(player) = seating.seat_at(finger.start, bounds).map(player_of) else { continue };
        canvas.stroke_circle(finger.anchor, CORNER_RADIUS, 2.0, player.ramp()[4].with_alpha(150));
        canvas.fill_circle(finger.position, 11.0, player.ramp()[3].with_alpha(150));
    }
}
