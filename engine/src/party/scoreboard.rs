//! The strip of faces, points and time along the top of every party mode.

use glam::{Vec2, ivec2, vec2};
use isocade_fonts::Face;
use isocade_raster::{Image, Rect};
use isocade_sounds::Tone;
use serde::{Deserialize, Serialize};

use super::face::Mood;
use super::lineup::places;
use super::roster::{Player, Roster};
use crate::draw::{Align, Canvas, Plates, TextStyle};
use crate::input::SEATS;
use crate::palette::{GOLD, INK, NIGHT, PAPER, RED};
use crate::ui::BUTTON_SIDE;
use crate::{Age, Ending, Lang, Screen, TICKS_PER_SECOND, Tick, fill, math, words};

const PLATE_HEIGHT: i32 = 40;
const CLOCK_WIDTH: i32 = 48;
const WIDEST_PLATE: i32 = 124;
const GAP: i32 = 4;
/// How long a face answers a change in its points.
const MOOD_TICKS: f32 = 50.0;
const LAST_SECONDS: u32 = 5;

/// The part of the safe area that the scoreboard leaves to the game. `@pause` goes in the top right corner.
pub fn field(screen: &Screen) -> Rect {
    let mut area = screen.safe;
    area.y = Places::new(screen).plates[0].bottom() + GAP;
    Rect { h: screen.safe.bottom() - area.y, ..area }
}

struct Places {
    plates: [Rect; SEATS],
    clock: Rect,
}

impl Places {
    fn new(screen: &Screen) -> Self {
        let mut area = screen.safe.inset(Screen::MARGIN);
        let top = area.cut_top(BUTTON_SIDE + GAP).cut_top(PLATE_HEIGHT).offset(0, 2);
        if screen.is_portrait() {
            let row = area.cut_top(PLATE_HEIGHT);
            let plates = std::array::from_fn(|seat| row.column(seat as i32, SEATS as i32, GAP));
            return Self { plates, clock: top.centered(CLOCK_WIDTH, PLATE_HEIGHT) };
        }
        let room = top.w - BUTTON_SIDE - GAP;
        let pitch = ((room - CLOCK_WIDTH) / SEATS as i32).min(WIDEST_PLATE + GAP);
        let width = SEATS as i32 * pitch + CLOCK_WIDTH;
        let left = (top.center().x - width / 2).min(top.x + room - width);
        let plate = |seat: usize| {
            let x = left + seat as i32 * pitch + if seat < SEATS / 2 { 0 } else { CLOCK_WIDTH + GAP };
            Rect { x, w: pitch - GAP, ..top }
        };
        Self {
            plates: std::array::from_fn(plate),
            clock: Rect { x: left + 2 * pitch, w: CLOCK_WIDTH, ..top },
        }
    }
}

/// It belongs in a mode's `Show`. Points must stay under 1,000 to fit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scoreboard {
    points: [u32; SEATS],
    ticks_left: u32,
    /// For each seat, how long ago its points changed, and whether they rose.
    changes: [(Age, bool); SEATS],
}

impl Scoreboard {
    /// At rest on these figures.
    pub fn new(points: [u32; SEATS], ticks_left: u32) -> Self {
        Self { points, ticks_left, changes: [(Age::OLD, false); SEATS] }
    }

    /// Where `seat`'s plate is, for points to fly to.
    pub fn plate(screen: &Screen, seat: usize) -> Rect {
        Places::new(screen).plates[seat]
    }

    /// Follows the figures for a tick, and sounds the last seconds.
    pub fn tick(&mut self, points: [u32; SEATS], ticks_left: u32, tick: &mut Tick) {
        for ((change, old), new) in self.changes.iter_mut().zip(self.points).zip(points) {
            change.0.tick();
            if new != old {
                *change = (Age::default(), new > old);
            }
        }
        let (before, now) = (whole_seconds(self.ticks_left), whole_seconds(ticks_left));
        if now + 1 == before && (1..=LAST_SECONDS).contains(&now) {
            let pitch = math::semitones((LAST_SECONDS - now) as f32);
            tick.sound_with("ui-count", Tone { pitch, ..Tone::default() });
        }
        (self.points, self.ticks_left) = (points, ticks_left);
    }

    /// The headline of the result: who won. The shell adds the podium.
    pub fn ending(&self, roster: &Roster, lang: Lang) -> Ending {
        roster.ending(self.points, lang)
    }

    /// Draws it over the scene.
    pub fn draw(&self, canvas: &mut Canvas, roster: &Roster) {
        let (Places { plates, clock }, ranks) = (Places::new(&canvas.screen), places(self.points));
        let has_leader = ranks.iter().filter(|&&rank| rank == 0).count() == 1;
        for (seat, player) in roster.players.iter().enumerate() {
            self.draw_plate(canvas, plates[seat], seat, player, has_leader && ranks[seat] == 0);
        }
        let seconds = whole_seconds(self.ticks_left);
        let ramp = if seconds <= 2 * LAST_SECONDS { &RED } else { &NIGHT };
        canvas.fill_rimmed(clock, 8, &[INK, ramp[3], ramp[0]]);
        canvas.label(clock, TextStyle::new(Face::Heading, PAPER).centered(), seconds);
    }

    fn draw_plate(&self, canvas: &mut Canvas, plate: Rect, seat: usize, player: &Player, is_leading: bool) {
        let ((age, has_risen), ramp) = (self.changes[seat], player.ramp());
        let age = age.at(canvas.fraction);
        let mood = match has_risen {
            _ if age >= MOOD_TICKS => Mood::Calm,
            true => Mood::Glad,
            false => Mood::Sad,
        };
        // People's plates are the bright ones, so that each finds theirs first.
        let (rim, ground) = if player.is_computer { (ramp[1], NIGHT[0]) } else { (ramp[4], ramp[0]) };
        canvas.fill_rimmed(plate, 8, &[INK, rim, rim, ground]);
        let hop = (3.0 * math::arc((age / 12.0).min(1.0))).round();
        let face = (plate.origin() + ivec2(19, 23)).as_vec2();
        player.paint_face(canvas, face - vec2(0.0, hop), 12.0, mood);
        player.paint_badge(canvas, face + vec2(-12.0, 11.0), 5.0);
        if is_leading {
            paint_crown(canvas, face + vec2(0.0, -14.0 - hop), 13.0);
        }
        let right = ivec2(plate.right() - 7, plate.y);
        let name = TextStyle::new(Face::Bold, if player.is_computer { NIGHT[5] } else { ramp[5] });
        canvas.text(right + ivec2(0, 5), name.aligned(Align::Right), player.name());
        let points = TextStyle::new(Face::Heading, if mood == Mood::Glad { GOLD[4] } else { PAPER });
        canvas.text(right + ivec2(0, 19), points.aligned(Align::Right), self.points[seat]);
    }
}

impl Roster {
    /// The headline of a result with these `points`.
    pub fn ending(&self, points: [u32; SEATS], lang: Lang) -> Ending {
        let mut winners = self.players.iter().zip(places(points)).filter(|&(_, place)| place == 0);
        match (winners.next(), winners.next()) {
            (Some((winner, _)), None) => Ending::new(fill!(words::party::WINS, lang, name = winner.name())),
            _ => Ending::new(words::party::TIE.get(lang)),
        }
    }
}

/// The leader's crown, `width` across, with its band just under `base`.
pub fn paint_crown(image: &mut Image, base: Vec2, width: f32) {
    let outline =
        [(-5.0, 2.0), (-6.5, -5.0), (-3.0, -2.0), (0.0, -6.5), (3.0, -2.0), (6.5, -5.0), (5.0, 2.0)];
    let unit = width / 13.0;
    for (scale, color) in [(unit + 0.35, INK), (unit, GOLD[4])] {
        image.fill_polygon(
            &outline.map(|(x, y)| base + vec2(x * scale, (y + 1.5) * scale - 1.5 * unit)),
            color,
        );
    }
}

fn whole_seconds(ticks: u32) -> u32 {
    ticks.div_ceil(TICKS_PER_SECOND)
}
