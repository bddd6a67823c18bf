//! Makes choices, skips those made before, opens sheets, and hurries and scrolls the text.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::widgets::{ACT_IDS, choice_id};
use crate::layout::{Places, Sheet, map, page};
use crate::rules::story::Letter;
use crate::rules::{Move, Position, Profile};

const WHEEL_PIXELS: f32 = 42.0;
const HELD_PIXELS_PER_TICK: f32 = 5.0;
/// How much of the text stays in view when a page is turned.
const PAGE_OVERLAP: i32 = 28;
/// The share of the way to its goal that the scroll covers in a tick.
const SCROLL_EASE: f32 = 0.3;
/// How long a skipped scene stays up: enough to know it again, and too long to make a flicker.
const SKIP_TICKS: u32 = seconds(0.4);
const SHEETS: [(&str, Sheet); 5] = [
    ("figures", Sheet::Figures),
    ("journal", Sheet::Journal),
    ("endings", Sheet::Endings),
    ("epilogue", Sheet::Epilogue),
    ("map", Sheet::Map),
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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub sheet: Sheet,
    /// Whether the last page has been read, so that the result screen may come up.
    pub is_finished: bool,
    /// In pixels.
    pub scroll: Tween<f32>,
    scroll_goal: f32,
    is_slip_put_away: bool,
    is_hurried: bool,
    /// While scenes are being skipped, the ticks that this one has left.
    skip_ticks: Option<u32>,
}

impl Controls {
    /// Turns to a new scene. One that has been read before is shown whole.
    pub fn begin_scene(&mut self, position: &Position, profile: &Profile) {
        let is_hurried = !profile.tried(position.origin, position.scene).is_empty();
        let skip_ticks = self.skip_ticks.map(|_| SKIP_TICKS);
        *self = Self { is_hurried, skip_ticks, ..Self::default() };
    }

    pub fn is_skipping(&self) -> bool {
        self.skip_ticks.is_some()
    }

    pub fn is_slip_open(&self) -> bool {
        self.sheet == Sheet::Scene && !self.is_slip_put_away
    }

    pub fn revealed_bytes(&self, progress: Progress) -> usize {
        if self.is_hurried { usize::MAX } else { progress.written_bytes }
    }

    pub fn read(
        &mut self,
        Context { position, profile, .. }: &Context<Position>,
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
        } else if tick.activated("ability") && !is_hurrying {
            moves.push(Move::UseAbility);
        } else if let Sheet::Replay(act) = self.sheet
            && tick.activated("replay")
        {
            moves.extend(profile.bookmark(position.origin, act).map(Move::ReplayFrom));
        } else if let Some(sheet) = self.sheet_asked_for(tick) {
            self.open(sheet, position, tick);
        } else if self.is_skipping() || tick.activated("skip") {
            self.skip(position, profile, tick, moves);
        } else {
            self.move_text(position, &places, progress, tick);
        }
    }

    fn sheet_asked_for(&self, tick: &Tick) -> Option<Sheet> {
        if tick.activated("back") {
            return Some(if matches!(self.sheet, Sheet::Replay(_)) { Sheet::Map } else { Sheet::Scene });
        }
        let named = SHEETS.into_iter().find(|(id, _)| tick.activated(id)).map(|(_, sheet)| sheet);
        let act = ACT_IDS.into_iter().position(|id| tick.activated(id)).map(Sheet::Replay);
        // A scene has no room for the map's button, but its key works there too.
        let sheet = named.or(act).or((tick.input.shortcut('m') && !self.is_finished).then_some(Sheet::Map))?;
        Some(if sheet == self.sheet { Sheet::Scene } else { sheet })
    }

    fn open(&mut self, sheet: Sheet, position: &Position, tick: &mut Tick) {
        let column = Places::new(tick.screen, position, sheet).column();
        let top =
            if sheet == Sheet::Map { map::scroll_to(position.origin, position.scene, column) } else { 0 };
        (self.sheet, self.is_hurried, self.skip_ticks) = (sheet, true, None);
        (self.scroll, self.scroll_goal) = (Tween::new(top as f32), top as f32);
        if sheet == Sheet::Epilogue {
            tick.focus("finish");
        }
    }

    /// Repeats the latest choice of one scene after another, until there is one to think about.
    fn skip(&mut self, position: &Position, profile: &Profile, tick: &mut Tick, moves: &mut Moves<Move>) {
        let is_stopped = tick.activated("stop") || self.is_skipping() && tick.input.interrupted();
        let left = self.skip_ticks.unwrap_or(0).saturating_sub(1);
        let habit = profile.habit(position).filter(|_| !is_stopped && left == 0);
        // The scene at which it ends keeps the Stop button for its turn too, against a late press.
        self.skip_ticks = (!is_stopped && left > 0 || habit.is_some()).then_some(left);
        moves.extend(habit.map(Move::Choose));
    }

    /// The reader is getting on with the scene: the writing finishes, and a slip that has had its time goes.
    fn press_on(&mut self, progress: Progress) {
        self.is_hurried = true;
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
