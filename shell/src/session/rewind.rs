//! Rewinding, by holding whatever pauses: Escape, Start or the corner. No game has those for itself.

use isocade_engine::Cue;
use isocade_engine::input::{Event, MouseButton, Pad, Phase};
use isocade_engine::palette::{BLUE, GOLD, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Overlay, Session};
use crate::store::Shelf;
use crate::tape::MOMENT_TICKS;
use crate::{hud, text};

/// Longer than the slowest tap, since rewinding stars the score.
const HOLD_TICKS: u32 = seconds(0.75);
/// A shorter press shows nothing.
const SHOWN_TICKS: u32 = seconds(0.25);
/// It goes back at twice the speed of play.
const STEP_TICKS: u32 = MOMENT_TICKS as u32 / 2;
/// The result screen's button goes back this far before the loss.
const RETRY_MOMENTS: u8 = (seconds(2.5) as usize / MOMENT_TICKS) as u8;
/// A finger may drift this far off the corner.
const SLOP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Holder {
    Key,
    Pad(Pad),
    Finger(u32),
    Mouse,
    /// The result screen's button, with the moments still to go.
    Retry(u8),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hold {
    holder: Holder,
    ticks: u32,
}

impl Holder {
    fn is_let_go_by(self, event: &Event) -> bool {
        match (self, event) {
            (_, Event::Focus(false))
            | (Self::Key, Event::Key { key: Key::Escape, down: false })
            | (Self::Mouse, Event::Mouse { button: MouseButton::Left, down: false }) => true,
            (
                Self::Pad(own),
                Event::Button { pad, button: PadButton::Start, down: false } | Event::Unplug(pad),
            ) => own == *pad,
            (Self::Finger(own), Event::Touch { finger, phase: Phase::Up | Phase::Cancel, .. }) => {
                own == *finger
            }
            _ => false,
        }
    }
}

impl Hold {
    /// Fills a gauge under the corner, until rewinding begins.
    pub fn draw(self, canvas: &mut Canvas, info: &GameInfo) {
        if (SHOWN_TICKS..HOLD_TICKS).contains(&self.ticks) {
            let plate = canvas.screen.corner(info.pause_corner, 0).offset(0, 48);
            canvas.fill_rimmed(plate, 8, &[INK, BLUE[3], NIGHT[0]]);
            Icon::Rewind.paint(canvas, plate.center() - ivec2(0, 5), PAPER);
            let share = math::progress(canvas.time(self.ticks), SHOWN_TICKS as f32, HOLD_TICKS as f32);
            canvas.gauge(plate.inset(5).cut_bottom(7), share, &GOLD);
        }
    }
}

impl Session {
    /// Whether its last seconds are kept.
    pub(super) fn has_tape(&self, screen: &Screen) -> bool {
        self.info().real_time
            && !self.is_cup()
            && !screen.kiosk
            && self.attempt.is_none()
            && !self.play.pace.is_untaped
    }

    /// Not against other people, whether on the sofa or by a challenge, and not out of a win.
    pub(super) fn can_rewind(&self, screen: &Screen) -> bool {
        let is_open = matches!(self.play.standing().status, Status::Playing | Status::Lost);
        self.play.pace.rewinds
            && self.has_tape(screen)
            && is_open
            && !self.is_shared()
            && self.to_beat.is_none()
    }

    /// Leaves the play as a save would give it back.
    #[cfg(feature = "testing")]
    pub fn forget_tape(&mut self) {
        self.tape = crate::tape::Tape::default();
    }

    pub fn is_rewinding(&self) -> bool {
        self.flow.overlay == Some(Overlay::Rewind)
    }

    /// Follows the press on whatever pauses, once this tick's `events` have had their usual effect.
    pub(super) fn follow_hold(&mut self, events: &[Event], was_in_play: bool, screen: &Screen) {
        let corner = self.play.layout.find("pause").filter(|_| was_in_play).map(|widget| widget.rect);
        let (has_paused, mouse) = (was_in_play && self.shows_pause_menu(), self.flow.input.hover());
        let is_on = |at: Vec2, slop: i32| corner.is_some_and(|corner| corner.inset(-slop).contains(at));
        for event in events {
            let holder = match *event {
                Event::Key { key: Key::Escape, down: true } => has_paused.then_some(Holder::Key),
                Event::Button { pad, button: PadButton::Start, down: true } => {
                    has_paused.then_some(Holder::Pad(pad))
                }
                Event::Touch { finger, phase: Phase::Down, position } => {
                    is_on(position, 0).then_some(Holder::Finger(finger))
                }
                Event::Mouse { button: MouseButton::Left, down: true } => {
                    mouse.filter(|&at| is_on(at, 0)).map(|_| Holder::Mouse)
                }
                _ => None,
            };
            let has_strayed = |holder: Holder| match (holder, event) {
                (Holder::Finger(own), &Event::Touch { finger, position, .. }) => {
                    own == finger && !is_on(position, SLOP)
                }
                (Holder::Mouse, &Event::MouseMove(at)) => !is_on(at, SLOP),
                _ => false,
            };
            self.flow.hold = self.flow.hold.or(holder.map(|holder| Hold { holder, ticks: 0 }));
            self.flow
                .hold
                .take_if(|it| it.holder.is_let_go_by(event) || (was_in_play && has_strayed(it.holder)));
        }
        let is_apt = matches!(self.flow.overlay, None | Some(Overlay::Pause | Overlay::Result));
        if !(self.is_rewinding() || (is_apt && self.can_rewind(screen) && !self.tape.is_empty())) {
            self.flow.hold = None;
        }
        let Some(hold) = &mut self.flow.hold else { return };
        hold.ticks = hold.ticks.saturating_add(1);
        if hold.ticks == HOLD_TICKS {
            self.show(Some(Overlay::Rewind));
        }
    }

    /// Goes back to just before a loss.
    pub(super) fn rewind_loss(&mut self, cues: &mut Vec<Cue>) {
        if self.tape.is_empty() {
            return cues.push(Cue::Sound("ui-deny", Tone::default()));
        }
        self.flow.hold = Some(Hold { holder: Holder::Retry(RETRY_MOMENTS), ticks: HOLD_TICKS });
        self.show(Some(Overlay::Rewind));
    }

    pub(super) fn stop_rewinding(&mut self, shelf: &mut Shelf) {
        self.resume();
        self.follow_status(shelf);
        self.checkpoint(shelf);
    }

    pub(super) fn tick_rewind(&mut self, cues: &mut Vec<Cue>) {
        let Some(hold) = &mut self.flow.hold else { return };
        if !self.flow.overlay_ticks.is_multiple_of(STEP_TICKS) {
            return;
        }
        let has_moved = self.tape.step_back(&mut self.play);
        if let Holder::Retry(left) = &mut hold.holder {
            *left = if has_moved { *left - u8::from(!self.play.is_over()) } else { 0 };
        }
        self.flow.hold.take_if(|hold| hold.holder == Holder::Retry(0));
        if has_moved {
            (self.is_rewound, self.flow.game_focus) = (true, self.tape.focus);
            let tone = Tone { pitch: 0.6 + self.tape.share(), ..Tone::default() };
            cues.push(Cue::Sound("ui-tally", tone));
        }
    }
}

/// Says how, under the pause menu.
pub fn draw_advice(canvas: &mut Canvas) {
    let (safe, lang) = (canvas.screen.safe, canvas.lang());
    let words = match canvas.screen.device {
        Device::Keyboard => text::rewind::BY_KEY,
        Device::Pad => text::rewind::BY_PAD,
        Device::Touch | Device::Mouse => text::rewind::BY_CORNER,
    };
    hud::draw_strip(canvas, safe, &NIGHT, words.get(lang));
}

/// Makes the play look like a tape running back, of which this `share` is left.
pub fn draw(canvas: &mut Canvas, share: f32, age: f32) {
    let bounds = canvas.bounds();
    for band in 0..if canvas.screen.reduced_motion { 0 } else { 3 } {
        let y = (band * bounds.h / 3 - (age * 2.5) as i32).rem_euclid(bounds.h);
        canvas.dither_rect(Rect { y, h: 3 + 2 * band, ..bounds }, BLUE[5], 0.3);
    }
    canvas.stroke_round_rect(bounds, 0, 4, BLUE[3].with_alpha(170));
    let mut plate = canvas.screen.safe.inset(10).cut_bottom(34).centered(190, 34);
    canvas.fill_rimmed(plate, 8, &[INK, BLUE[3], NIGHT[0]]);
    Icon::Rewind.paint(canvas, plate.cut_left(36).center(), PAPER);
    let (mut body, words) = (plate.inset(5), text::rewind::REWINDING.get(canvas.lang()));
    canvas.gauge(body.cut_bottom(7), share, &BLUE);
    canvas.label(body, TextStyle::new(Face::Bold, PAPER), words);
}
