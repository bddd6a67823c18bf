//! Input while building: on the grid, in a piece's menu and on the buttons round them.

use isocade_engine::input::Contact;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::aim::{Aim, Cursor};
use super::hand::Hand;
use super::history::History;
use super::io::{Feedback, Io};
use crate::layout::Places;
use crate::layout::lens::Lens;
use crate::layout::library::Tab;
use crate::layout::widgets::Popup;
use crate::rules::{Edit, Fault, Move, Piece, Track, Workshop, fit};
use crate::text::Notice;

const TOOLBAR_BUTTON: PadButton = PadButton::Select;
/// The closest that a small machine opens.
const MACHINE_ZOOM: f32 = 1.375;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bench {
    pub hand: Hand,
    /// What the finger, mouse or cursor would do now.
    pub aim: Option<Aim>,
    pub popup: Option<Popup>,
    pub history: History,
    /// How many pieces have been placed. After each, a tap at the same spot means something else.
    pub placed: u32,
    /// Whether the held East button has been used for something, so that its release must not undo.
    pub has_shifted: bool,
    /// Whether a pointer has placed a piece on this tick. The cursor steps on from there, so it waits for the rules.
    #[serde(skip)]
    is_step_due: bool,
}

impl Bench {
    /// Turns to another track.
    pub fn open(&mut self, workshop: &Workshop, lens: &mut Lens) {
        // A machine is built and watched from one place, so the view leaves room for what is to come.
        match workshop.puzzle().filter(|puzzle| puzzle.feed.is_some()) {
            Some(machine) => lens.frame(&machine.solution, MACHINE_ZOOM),
            None => lens.frame(workshop.track(), 1.0),
        }
        (self.hand, self.popup, self.aim) = (Hand::new(workshop, Piece::cell_at(lens.focus())), None, None);
    }

    pub fn read(&mut self, lens: &mut Lens, io: &mut Io) {
        let (input, popup) = (io.tick.input, self.popup);
        if let Some(kind) = self.hand.read_bar(popup.is_some(), io) {
            self.popup = None;
            io.feedback.push(Feedback::Say(Notice::Tool(kind)));
            let pitch = math::semitones(kind as u8 as f32);
            io.tick.sound_with("select", Tone { pitch, ..Tone::default() });
        }
        match popup {
            Some(Popup::Piece(piece, anchor)) => self.use_menu(piece, anchor, lens, io),
            Some(_) => {
                let is_pointing = matches!(input.device(), Device::Touch | Device::Mouse);
                if is_pointing || input.pressed(Action::Cancel) || input.pressed(TOOLBAR_BUTTON) {
                    (self.popup, self.has_shifted) = (None, true);
                }
            }
            None => {
                for gesture in input.gestures() {
                    if let Gesture::Release(contact) = gesture
                        && let Some(aim) = self.aim_of(contact, io.position.track(), lens, io.tick.screen)
                    {
                        self.act(aim, io);
                    }
                }
                self.is_step_due = !io.moves.is_empty();
                if !self.is_step_due {
                    self.move_cursor(io.position.track(), lens, io.tick);
                    self.use_cursor(lens, io);
                }
            }
        }
        self.use_buttons(io);
    }

    fn use_buttons(&mut self, io: &mut Io) {
        if io.tick.activated("undo") {
            replay(self.history.undo(), Move::Undo, io);
        } else if io.tick.activated("redo") {
            replay(self.history.redo(), Move::Redo, io);
        } else if io.tick.activated("clear") {
            io.moves.push(Move::Clear);
        } else if io.tick.activated("play") {
            io.moves.push(Move::Start);
        } else if io.tick.activated("library") || io.tick.activated("showpieces") {
            let tab = if io.position.workshop.puzzle().is_some() { Tab::Puzzles } else { Tab::Showpieces };
            self.popup = Some(Popup::Library(tab));
            io.feedback.push(Feedback::Hush);
        }
    }

    fn move_cursor(&mut self, track: &Track, lens: &mut Lens, tick: &mut Tick) {
        let (input, before, hand) = (tick.input, self.hand.cursor, &mut self.hand);
        let mut rise = i32::from(input.repeated(Key::PageUp) || input.shortcut('h'))
            - i32::from(input.repeated(Key::PageDown) || input.shortcut('l'));
        self.has_shifted &= !input.pressed(PadButton::East);
        for direction in input.steps() {
            if input.held(PadButton::East) {
                self.has_shifted = true;
                rise -= direction.step().y;
                lens.step_zoom(direction.step().x);
            } else {
                let step = lens.downhill().step().rotate(direction.step());
                hand.move_to(hand.cursor.cell + step, track);
            }
        }
        if rise != 0 {
            hand.cursor = hand.cursor.perched(hand.cursor.level + rise);
        }
        if hand.cursor.center() != before.center() {
            tick.sound("ui-move");
            hand.reveal(lens, tick.screen);
        }
        if input.pressed(PadButton::West) || input.shortcut('t') {
            tick.sound("turn");
            hand.cursor.turns = (hand.cursor.turns + 1) % 12;
        }
    }

    fn use_cursor(&mut self, lens: &Lens, io: &mut Io) {
        let input = io.tick.input;
        let undoes = input.pressed(Key::Backspace) || (input.released(PadButton::East) && !self.has_shifted);
        if input.pressed(Action::Confirm) {
            self.act(self.hand.sight(io.position.track(), lens).at_cursor(), io);
        } else if undoes && self.history.undo().is_some() {
            replay(self.history.undo(), Move::Undo, io);
        } else if let Some(Aim::Select(piece)) = self.aim.filter(|_| input.pressed(Key::Delete)) {
            io.moves.push(Move::Remove(piece));
        } else if input.pressed(TOOLBAR_BUTTON) {
            self.popup = Some(Popup::Toolbar);
            io.tick.sound("ui-select");
        }
    }

    fn act(&mut self, aim: Aim, io: &mut Io) {
        match aim {
            Aim::Place(piece) => io.moves.push(Move::Place(piece)),
            Aim::Select(piece) if io.position.workshop.is_locked(piece) => {
                io.feedback.push(Feedback::Say(Notice::Fault(Fault::Locked)));
            }
            Aim::Select(piece) => {
                io.tick.sound("select");
                io.feedback.push(Feedback::Hush);
                (self.popup, self.hand.cursor.is_perched) =
                    (Some(Popup::Piece(piece, piece.origin())), false);
            }
        }
    }

    fn use_menu(&mut self, piece: Piece, anchor: Vec3, lens: &mut Lens, io: &mut Io) {
        let Io { position, places, tick, moves, feedback, .. } = io;
        let panel = places.menu_panel(anchor, &lens.camera(tick.screen));
        let is_outside = |gesture: &Gesture| match gesture {
            Gesture::Release(contact) => !contact.crowded && !panel.contains(contact.start),
            _ => false,
        };
        let rise = i32::from(tick.activated("raise")) - i32::from(tick.activated("lower"));
        if tick.activated("close") || tick.input.gestures().iter().any(is_outside) {
            (self.popup, self.has_shifted) = (None, true);
        } else if tick.activated("delete") || tick.input.pressed(Key::Delete) {
            moves.push(Move::Remove(piece));
        } else if tick.activated("above") {
            tick.sound("select");
            feedback.push(Feedback::Pulse);
            self.hand.cursor = Cursor { cell: piece.cell, ..Cursor::default() }.perched(piece.top());
            self.popup = None;
            self.hand.reveal(lens, tick.screen);
        } else if rise != 0 {
            moves.push(Move::Shift(piece, Piece { level: piece.level + rise, ..piece }));
        } else if tick.activated("rotate") {
            moves.push(Move::Shift(piece, fit::rotated(position.track(), piece)));
        }
    }

    /// Follows an edit that the rules have made.
    pub fn follow(&mut self, mv: &Move, workshop: &Workshop, lens: &mut Lens, screen: &Screen) {
        match *mv {
            Move::Place(piece) => {
                self.placed = self.placed.wrapping_add(1);
                self.hand.advance(piece, workshop, lens, screen);
            }
            Move::Shift(_, moved) => {
                if let Some(Popup::Piece(piece, _)) = &mut self.popup {
                    *piece = moved;
                }
                self.hand.cursor = Cursor { cell: moved.cell, level: moved.level, ..Cursor::default() };
            }
            Move::Remove(piece) => {
                self.popup = None;
                self.hand.move_to(piece.cell, workshop.track());
            }
            Move::Load(_) | Move::Import(_) => self.open(workshop, lens),
            _ => {
                self.popup.take_if(|popup| *popup != Popup::Toolbar);
                self.hand.rewind(workshop, lens, screen);
            }
        }
    }

    /// Once the track has had this tick's edits, takes any step that waited, and works out what is aimed at.
    pub fn take_aim(&mut self, track: &Track, lens: &mut Lens, tick: &mut Tick) {
        if std::mem::take(&mut self.is_step_due) {
            self.move_cursor(track, lens, tick);
        }
        let Tick { input, screen, .. } = *tick;
        let rows = screen.corner(Corner::TopLeft, 0).bottom()..Places::new(screen).bar.y;
        let (hover, sight) =
            (input.hover().filter(|it| rows.contains(&(it.y as i32))), self.hand.sight(track, lens));
        self.aim = match (input.contacts().next(), hover) {
            _ if self.popup.is_some() => None,
            (Some(contact), _) => self.aim_of(contact, track, lens, screen),
            (None, Some(point)) => sight.at(point, &lens.camera(screen)),
            (None, None) => {
                let has_cursor = matches!(input.device(), Device::Keyboard | Device::Pad);
                (has_cursor || self.hand.cursor.is_perched).then(|| sight.at_cursor())
            }
        };
    }

    /// The aim, or the piece whose menu is open.
    pub fn shown_aim(&self) -> Option<Aim> {
        if let Some(Popup::Piece(piece, _)) = self.popup { Some(Aim::Select(piece)) } else { self.aim }
    }

    /// A press that has had company is a pan or a pinch, and aims at nothing. Nor does one that has left the frame.
    fn aim_of(&self, contact: &Contact, track: &Track, lens: &Lens, screen: &Screen) -> Option<Aim> {
        let grid = Rect { h: Places::new(screen).bar.y, ..screen.bounds };
        let is_aiming = grid.contains(contact.start) && grid.contains(contact.position) && !contact.crowded;
        is_aiming.then(|| self.hand.sight(track, lens).at(contact.position, &lens.camera(screen)))?
    }
}

/// Undoes or redoes with `edit`, unless another move on this tick has put the history out of date.
fn replay(edit: Option<&Edit>, mv: fn(Edit) -> Move, io: &mut Io) {
    let edit = edit.filter(|_| io.moves.is_empty());
    io.moves.extend(edit.cloned().map(mv));
}
