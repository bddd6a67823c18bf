//! Makes choices, opens sheets, and hurries and scrolls the text.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::widgets::choice_id;
use crate::layout::{Places, Sheet, page};
use crate::rules::story::Letter;
use crate::rules::{Move, Position};

const WHEEL_PIXELS: f32 = 42.0;
const HELD_PIXELS_PER_TICK: f32 = 5.0;
/// How much of the text stays in view when a page is turned.
const PAGE_OVERLAP: i32 = 28;
/// The share of the way to its goal that the scroll covers in a tick.
const SCROLL_EASE: f32 = 0.3;
const SHEETS: [(&str, Sheet); 5] = [
    ("figures", Sheet::Figures),
    ("journal", Sheet::Journal),
    ("endings", Sheet::Endings),
    ("epilogue", Sheet::Epilogue),
    ("back", Sheet::Scene),
];

/// How far the scene has been presented.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// Of its prose, unless the reader hurries it.
    pub written_bytes: usize,
    /// Whether the slip has been up for long enough to be read.
    pub is_slip_stale: bool,
}

/// Where the reader has got to in one scene.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub sheet: Sheet,
    /// Whether the last page has been read, so that the result screen may come up.
    pub is_finished: bool,
    /// In pixels.
    pub scroll: Tween<f32>,
    scroll_goal: f32,
    is_slip_put_away: bool,
    is_skipped: bool,
}

impl Controls {
    pub fn is_slip_open(&self) -> bool {
        self.sheet == Sheet::Scene && !self.is_slip_put_away
    }

    pub fn revealed_bytes(&self, progress: Progress) -> usize {
        if self.is_skipped { usize::MAX } else { progress.written_bytes }
    }

    pub fn read(
        &mut self,
        position: &Position,
        progress: Progress,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) {
        let (places, now) = (Places::new(tick.screen, position, self.sheet), self.scroll.now);
        let speed = 1.0 + (self.scroll_goal - now).abs() * SCROLL_EASE;
        self.scroll.move_to(math::approach(now, self.scroll_goal, speed));
        // With some of the text still to be shown, Confirm means "go on" and not a choice.
        let is_hurrying = tick.input.pressed(Action::Confirm) && {
            let extent = page::measure(position, &places, tick.screen.lang);
            self.revealed_bytes(progress) < extent.bytes
                || self.scroll_goal < extent.overflow(places.column()) as f32
        };
        if tick.activated("finish") {
            self.is_finished = self.sheet != Sheet::Epilogue || !is_hurrying;
        }
        let chosen = Letter::ALL.into_iter().find(|&letter| tick.activated(choice_id(letter)));
        if let Some(letter) = chosen.filter(|_| !is_hurrying) {
            moves.push(Move::Choose(letter));
        } else if let Some((_, sheet)) = SHEETS.into_iter().find(|(id, _)| tick.activated(id)) {
            self.sheet = if sheet == self.sheet { Sheet::Scene } else { sheet };
            (self.scroll, self.scroll_goal, self.is_skipped) = (Tween::default(), 0.0, true);
            if self.sheet == Sheet::Epilogue {
                tick.focus("finish");
            }
        } else {
            self.move_text(position, &places, progress, tick);
        }
    }

    /// The reader is getting on with the scene: the writing finishes, and a slip that has had its time goes.
    fn press_on(&mut self, progress: Progress) {
        self.is_skipped = true;
        self.is_slip_put_away |= self.sheet == Sheet::Scene && progress.is_slip_stale;
    }

    fn move_text(&mut self, position: &Position, places: &Places, progress: Progress, tick: &Tick) {
        let input = tick.input;
        // Someone who looks through the choices is done waiting.
        let urges = [Direction::Up, Direction::Down];
        if self.sheet == Sheet::Scene && urges.into_iter().any(|way| input.pressed(way)) {
            self.press_on(progress);
        }
        let mut pixels = -input.wheel() * WHEEL_PIXELS;
        let mut turns_page = input.pressed(Action::Cancel) || input.pressed(Action::Confirm);
        let may_have_slip = places.slip_room().is_some() && self.sheet == Sheet::Scene;
        for gesture in input.gestures() {
            match *gesture {
                Gesture::Move(contact, by) if contact.dragged => pixels -= by.y,
                Gesture::Tap(at) if may_have_slip && places.picture.contains(at) => {
                    self.is_slip_put_away ^= true
                }
                Gesture::Tap(_) => turns_page = true,
                _ => {}
            }
        }
        // The directions along which the buttons lie are the focus's; the others scroll.
        let (back, on) = match places.has_choices {
            true => (Direction::Left, Direction::Right),
            false => (Direction::Up, Direction::Down),
        };
        // A and D choose, and must not also scroll as the movement keys that they are.
        let is_letter = input.held(Key::A) || input.held(Key::D);
        let held =
            |direction, shoulder| f32::from(input.held(direction) && !is_letter || input.held(shoulder));
        pixels += (held(on, PadButton::R) - held(back, PadButton::L)) * HELD_PIXELS_PER_TICK;
        if pixels != 0.0 || turns_page {
            let extent = page::measure(position, places, tick.screen.lang);
            if turns_page && self.revealed_bytes(progress) >= extent.bytes {
                pixels += (places.text.h - PAGE_OVERLAP) as f32;
            }
            self.press_on(progress);
            let limit = (extent.height - places.column().h).max(0) as f32;
            self.scroll_goal = (self.scroll_goal.min(limit) + pixels).clamp(0.0, limit);
        }
    }
}
