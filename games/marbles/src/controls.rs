//! Turns touch, mouse, keys and pad into edits, races and moves of the view.
//!
//! A tick has two halves. [`Controls::read`] turns the input into moves. Once the rules have played them,
//! [`Controls::follow`] takes the cursor, the view, the undo history and the profile to where they led.

pub mod aim;
mod bench;
mod hand;
mod history;
mod io;
mod keeping;
mod library;
mod looking;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::bench::Bench;
pub use self::io::{Feedback, Io};
pub use self::keeping::keep_opening_tracks;

use crate::layout::lens::Lens;
use crate::layout::library::Tab;
use crate::layout::widgets::{Popup, Widgets};
use crate::rules::{Event, Move, Position, Profile, exchange};
use crate::text::Notice;

/// Race ticks in one tick, when hurried.
const HURRY: u32 = 3;
const PAN_PX_PER_TICK: f32 = 6.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Controls {
    pub lens: Lens,
    pub bench: Bench,
    pub is_hurried: bool,
    /// Whether the bench had this tick's input.
    #[serde(skip)]
    is_building: bool,
}

impl Controls {
    /// A restart keeps the view and the undo history of the `previous` play.
    pub fn new(position: &Position, previous: Option<&Self>) -> Self {
        let mut controls = Self::default();
        controls.bench.open(&position.workshop, &mut controls.lens);
        if let Some(previous) = previous {
            (controls.lens, controls.bench.history) = (previous.lens.clone(), previous.bench.history.clone());
            controls.lens.leave_race(position.track());
            controls.is_hurried = previous.is_hurried;
        }
        controls.watch(position);
        controls
    }

    /// Whether the bar of pieces is on screen.
    pub fn has_bar(&self, position: &Position) -> bool {
        position.race.is_none() && !matches!(self.bench.popup, Some(Popup::Library(_) | Popup::Naming(..)))
    }

    /// Whether the buttons down the right side are there, while building.
    pub fn has_view_buttons(&self) -> bool {
        matches!(self.bench.popup, None | Some(Popup::Toolbar))
    }

    pub fn widgets(&self, has_board: bool) -> Widgets<'_> {
        let Self { lens, bench: Bench { popup, hand, history, .. }, is_hurried, .. } = self;
        let (can_undo, can_redo) = (history.undo().is_some(), history.redo().is_some());
        let (popup, bar_scroll_px, is_hurried) = (*popup, hand.bar_scroll_px, *is_hurried);
        Widgets { lens, popup, bar_scroll_px, can_undo, can_redo, is_hurried, has_board }
    }

    pub fn read(
        &mut self,
        Context { position, profile, .. }: &mut Context<Position>,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) -> Vec<Feedback> {
        let (mut io, next_puzzle) = (Io::new(position, tick, moves), position.workshop.next_puzzle());
        self.begin_tick(position);
        let has_pasted = paste(profile, &mut io);
        self.is_building |= has_pasted;
        match self.bench.popup {
            // The rest of the input was meant for the track that is going.
            _ if has_pasted => {}
            _ if next_puzzle.is_some() && io.tick.activated("next-puzzle") => {
                library::open(next_puzzle, profile, &mut io)
            }
            Some(Popup::Library(tab)) => {
                self.bench.popup = library::browse(tab, profile, &mut io);
                self.bench.has_shifted |= self.bench.popup.is_none();
            }
            Some(Popup::Naming(slot, name)) => {
                self.bench.popup = Some(library::rename(slot, name, profile, io.tick))
            }
            _ => self.operate(&mut io),
        }
        io.feedback
    }

    pub fn begin_tick(&mut self, position: &Position) {
        self.lens.begin_tick();
        self.is_building = self.has_bar(position);
    }

    /// Reads the input that is meant for the grid, or for the race on it.
    pub fn operate(&mut self, io: &mut Io) {
        looking::read(&mut self.lens, io);
        match io.position.race {
            Some(_) => self.spectate(io),
            None => self.bench.read(&mut self.lens, io),
        }
    }

    fn spectate(&mut self, io: &mut Io) {
        if io.tick.activated("play") {
            return io.moves.push(Move::Stop);
        }
        if io.tick.activated("skip") {
            io.feedback.push(Feedback::SkipStandings);
        }
        // The view follows the leader, until a direction moves it.
        self.lens.is_following ^= io.tick.activated("follow");
        let push = io.tick.input.axis(Seat::Any);
        if push != Vec2::ZERO {
            self.lens.is_following = false;
            self.lens.pan(-push * PAN_PX_PER_TICK, io.position.track(), io.tick.screen);
        }
        self.is_hurried ^= io.tick.activated("hurry");
        io.moves.run_for(if self.is_hurried { HURRY } else { 1 });
    }

    /// Follows the `events` of a tick, and returns any news of the library. A player who leaves a race is shown
    /// its `mishap`.
    pub fn follow(
        &mut self,
        Context { position, profile, .. }: &mut Context<Position>,
        events: &[Event],
        mishap: Option<Vec3>,
        tick: &mut Tick,
    ) -> Option<Notice> {
        self.follow_grid(position, events, mishap, tick);
        let notice = keeping::follow(profile, position, events);
        if position.race.is_some() || !profile.has_overflowed {
            return notice;
        }
        profile.edit().has_overflowed = false;
        let oldest = Tab::Recent(profile.recent.len() - 1, true);
        (self.bench.popup, self.bench.aim) = (Some(Popup::Library(oldest)), None);
        Some(Notice::Full)
    }

    /// The part of [`follow`](Self::follow) that needs no library.
    pub fn follow_grid(
        &mut self,
        position: &Position,
        events: &[Event],
        mishap: Option<Vec3>,
        tick: &mut Tick,
    ) {
        let (screen, workshop) = (tick.screen, &position.workshop);
        for event in events {
            match event {
                Event::Edited(mv, inverse) => {
                    self.bench.history.record(mv, inverse.as_ref());
                    self.bench.follow(mv, workshop, &mut self.lens, screen);
                }
                Event::Opened(workshop, is_other) => {
                    if *is_other {
                        self.bench.history = Default::default();
                    }
                    self.lens.leave_race(workshop.track());
                    self.bench.open(workshop, &mut self.lens);
                }
                Event::Started => self.watch(position),
                Event::Stopped => {
                    self.lens.leave_race(workshop.track());
                    if let Some(place) = mishap {
                        self.lens.reveal(place, self.bench.hand.clearing(screen), screen);
                    }
                }
                _ => {}
            }
        }
        if self.is_building && position.race.is_none() {
            self.bench.take_aim(workshop.track(), &mut self.lens, tick);
        }
    }

    /// Ends a tick by moving the view, towards the `focus` of a race if there is one.
    pub fn glide(&mut self, position: &Position, focus: Option<Vec3>, tick: &Tick) {
        // The scene holds still under a finger that is aiming.
        if position.race.is_some() || tick.input.contacts().next().is_none() {
            self.lens.glide(focus, tick.screen.reduced_motion);
        }
    }

    /// Turns to the race, if there is one.
    fn watch(&mut self, position: &Position) {
        let Some(race) = &position.race else { return };
        (self.bench.popup, self.bench.aim) = (None, None);
        // A machine is run again and again, so it keeps its pace.
        self.is_hurried &= race.is_in_file();
        // A machine is understood as a whole, so the view stays where it is.
        match race.is_in_file() {
            true => self.lens.is_following = false,
            false => self.lens.enter_race(position.track(), race.marbles()[race.standings()[0]].position),
        }
    }
}

/// Imports any track that has been pasted, and says whether it did.
fn paste(profile: &Profile, io: &mut Io) -> bool {
    let Some(text) = io.tick.input.pasted().filter(|_| !io.tick.screen.kiosk) else { return false };
    match exchange::from_text(text) {
        Ok(track) => io.moves.extend([Move::OpenSandbox, Move::Import(profile.receive(&track))]),
        Err(fault) => io.feedback.push(Feedback::Say(Notice::Fault(fault))),
    }
    !io.moves.is_empty()
}
