//! Where people take the four seats: each presses a button, and may pick a face, a colour and initials.

mod view;

use isocade_engine::Cue;
use isocade_engine::input::{Press, Station};
use isocade_engine::party::{Character, Colour, Persona, Player, Roster, SEATS};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::view::{draw, lay_out};

pub const START: &str = "start";
/// Once all are ready, a latecomer still has this long.
const GRACE_TICKS: u32 = seconds(1.5);
/// One press too many must not shut the others out.
const ALONE_TICKS: u32 = seconds(4.0);
/// With every seat taken there is nobody to wait for, unless someone is choosing.
const FULL_HOUSE_TICKS: u32 = seconds(6.0);

/// The lines of a seat's card, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Field {
    Face,
    Colour,
    Letter(u8),
}

const FIELDS: [Field; 5] = [Field::Face, Field::Colour, Field::Letter(0), Field::Letter(1), Field::Letter(2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Guest {
    station: Station,
    persona: Persona,
    /// Their cursor's place among the fields, once they have moved it or changed anything.
    field: Option<u8>,
    is_ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    guests: [Option<Guest>; SEATS],
    /// Those of a play that is under way, who only have to take their seats again.
    returning: Option<Roster>,
    /// Ticks since anybody did anything.
    quiet: u32,
}

impl Lobby {
    pub fn new(returning: Option<Roster>) -> Self {
        Self { guests: [None; SEATS], returning, quiet: 0 }
    }

    /// With the people of a play that is under way in their seats.
    pub fn seated(roster: Roster) -> Self {
        let guest = |player: Player| {
            Some(Guest { station: player.station?, persona: player.persona, field: None, is_ready: false })
        };
        Self { guests: roster.players.map(guest), ..Self::new(Some(roster)) }
    }

    /// Frees the seat of a `station` that is gone.
    pub fn lose(&mut self, station: Station) {
        self.seat_of(station).into_iter().for_each(|seat| self.dismiss(seat));
    }

    pub fn is_for_new_play(&self) -> bool {
        self.returning.is_none()
    }

    /// How many seats are open to people.
    fn seats(&self) -> usize {
        self.returning.map_or(SEATS, |roster| roster.people())
    }

    pub fn is_empty(&self) -> bool {
        self.guests().next().is_none()
    }

    fn guests(&self) -> impl Iterator<Item = &Guest> + Clone {
        self.guests.iter().flatten()
    }

    /// How long until play starts by itself, if it is going to.
    fn ticks_left(&self) -> Option<u32> {
        let is_full = self.guests().count() == self.seats();
        // Those on the screen have no button of their own to be ready with, and tap Start.
        let has_buttons = !self.is_empty() && self.guests().all(|guest| guest.station != Station::Screen);
        let wait = match self.returning {
            Some(_) => is_full.then_some(0),
            None if has_buttons && self.guests().all(|guest| guest.is_ready) => {
                Some(if self.guests().count() == 1 { ALONE_TICKS } else { GRACE_TICKS })
            }
            None if has_buttons && is_full && self.guests().all(|it| it.is_ready || it.field.is_none()) => {
                Some(FULL_HOUSE_TICKS)
            }
            None => None,
        };
        wait.map(|wait| wait.saturating_sub(self.quiet))
    }

    pub fn is_still(&self) -> bool {
        self.ticks_left().is_none()
    }

    /// Takes a tick's input. `regulars` are the personas last used at each station. Returns the roster when play is
    /// to start.
    pub fn tick(
        &mut self,
        input: &Input,
        regulars: &[(Station, Persona)],
        cues: &mut Vec<Cue>,
    ) -> Option<Roster> {
        let before = self.guests;
        for (station, press) in input.presses() {
            match (self.seat_of(station), press) {
                (None, Press::Act | Press::Step(_)) => self.admit(station, None, regulars),
                (Some(seat), press) => self.press(seat, press),
                (None, Press::Back) => {}
            }
        }
        // Start joins, from a pad that has no seat yet.
        let newcomer = input.starters().find(|&station| self.seat_of(station).is_none());
        newcomer.into_iter().for_each(|station| self.admit(station, None, regulars));
        input.activations().for_each(|chosen| self.tap(chosen.id, regulars));
        if input.pressed(Key::Backspace) {
            let is_on_keys = |it: &Option<Guest>| {
                it.is_some_and(|it| matches!(it.station, Station::Letters | Station::Arrows))
            };
            self.guests.iter().rposition(is_on_keys).into_iter().for_each(|seat| self.dismiss(seat));
        }
        self.quiet = if self.guests == before { self.quiet.saturating_add(1) } else { 0 };
        cues.extend(sound(&before, &self.guests).map(|name| Cue::Sound(name, Tone::default())));
        let is_started = newcomer.is_none() && input.activations().any(|chosen| chosen.id == *START);
        (is_started || self.ticks_left() == Some(0)).then(|| self.roster())
    }

    /// The bot takes each seat that it will play, with that seat's usual pad.
    pub fn plan_bot(&self, hands: &mut Hands) {
        let seats = if self.is_for_new_play() { 1 } else { self.seats() };
        for is_down in [true, false] {
            (0..seats).for_each(|seat| hands.play_seat(seat, Vec2::ZERO, is_down));
            hands.wait(1);
        }
        if self.is_for_new_play() {
            hands.tap_widget(START);
        }
    }

    fn seat_of(&self, station: Station) -> Option<usize> {
        self.guests.iter().position(|guest| guest.is_some_and(|guest| guest.station == station))
    }

    /// Seats a newcomer: where they sat before or at the card that they `tapped`, if the play is under way.
    fn admit(&mut self, station: Station, tapped: Option<usize>, regulars: &[(Station, Persona)]) {
        let mut free = (0..self.seats()).filter(|&seat| self.guests[seat].is_none());
        let seated = match self.returning {
            Some(Roster { players }) => {
                let own = free.clone().find(|&seat| players[seat].station == Some(station));
                tapped.or(own).or(free.next()).map(|seat| (seat, players[seat].persona))
            }
            None => free.next().map(|seat| (seat, self.persona_for(station, regulars))),
        };
        if let Some((seat, persona)) = seated {
            self.guests[seat] = Some(Guest { station, persona, field: None, is_ready: false });
        }
    }

    /// What `station` was last time, but for whatever someone else has taken.
    fn persona_for(&self, station: Station, regulars: &[(Station, Persona)]) -> Persona {
        let taken = Vec::from_iter(self.guests().map(|guest| guest.persona));
        let alike = self.guests().filter(|guest| guest.station == station).count();
        let fresh = Persona::unlike(&taken);
        let Some(&(_, own)) = regulars.iter().filter(|regular| regular.0 == station).nth(alike) else {
            return fresh;
        };
        Persona {
            colour: if taken.iter().any(|other| other.colour == own.colour) {
                fresh.colour
            } else {
                own.colour
            },
            face: if taken.iter().any(|other| other.face == own.face) { fresh.face } else { own.face },
            ..own
        }
    }

    fn dismiss(&mut self, seat: usize) {
        self.guests[seat] = None;
        if self.is_for_new_play() {
            self.guests[seat..].rotate_left(1);
        }
    }

    fn press(&mut self, seat: usize, press: Press) {
        let is_fixed = !self.is_for_new_play();
        let Some(guest) = &mut self.guests[seat] else { return };
        match press {
            Press::Back if guest.is_ready => guest.is_ready = false,
            Press::Back => self.dismiss(seat),
            Press::Step(_) if is_fixed => self.move_along(seat),
            _ if is_fixed => {}
            Press::Act => guest.is_ready = guest.persona.initials.is_decent(),
            Press::Step(way) => {
                let field =
                    (i32::from(guest.field.unwrap_or(0)) + way.step().y).rem_euclid(FIELDS.len() as i32);
                self.change(seat, field as u8, way.step().x);
            }
        }
    }

    /// Takes someone who has come back with another device on to the next free seat, which may be theirs.
    fn move_along(&mut self, seat: usize) {
        let mut onward = (1..self.seats()).map(|steps| (seat + steps) % self.seats());
        let (Some(guest), Some(roster)) = (self.guests[seat], self.returning) else { return };
        let is_own = roster.players[seat].station == Some(guest.station);
        if let Some(free) = onward.find(|&other| self.guests[other].is_none() && !is_own) {
            self.guests[seat] = None;
            self.admit(guest.station, Some(free), &[]);
        }
    }

    /// Answers one of the widgets of [`lay_out`], whose ids end in a seat's number.
    fn tap(&mut self, id: isocade_engine::ui::Id, regulars: &[(Station, Persona)]) {
        let seat = |prefix: &str| id.number_after(prefix).map(|number| number - 1);
        if let Some(seat) = seat("join-") {
            self.admit(Station::Screen, Some(seat), regulars);
        }
        seat("leave-").into_iter().for_each(|seat| self.dismiss(seat));
        for (field, prefix) in (0..).zip(view::FIELD_IDS) {
            seat(prefix).into_iter().for_each(|seat| self.change(seat, field, 1));
        }
    }

    /// Puts a guest's cursor on `field`, and moves its value by `step`, past what the others have.
    fn change(&mut self, seat: usize, field: u8, step: i32) {
        let others = self.guests;
        let Some(guest) = &mut self.guests[seat] else { return };
        let others = others.iter().enumerate().filter(|&(other, _)| other != seat).filter_map(|(_, it)| *it);
        let persona = &mut guest.persona;
        match FIELDS[usize::from(field)] {
            _ if step == 0 => {}
            Field::Face => {
                persona.face =
                    next_free(&Character::ALL, persona.face, step, others.map(|it| it.persona.face))
            }
            Field::Colour => {
                persona.colour =
                    next_free(&Colour::ALL, persona.colour, step, others.map(|it| it.persona.colour));
            }
            Field::Letter(place) => persona.initials = persona.shown_initials().stepped(place.into(), step),
        }
        (guest.field, guest.is_ready) = (Some(field), false);
    }

    fn roster(&self) -> Roster {
        let Some(mut roster) = self.returning else {
            return Roster::of(&Vec::from_iter(self.guests().map(|guest| (guest.station, guest.persona))));
        };
        for (player, guest) in roster.players.iter_mut().zip(self.guests).take(self.seats()) {
            // Someone who is away keeps their station, unless another has it now.
            let kept = player.station.filter(|&station| self.seat_of(station).is_none());
            player.station = Some(guest.map(|guest| guest.station).or(kept).unwrap_or(Station::Screen));
        }
        roster
    }
}

fn next_free<T: Copy + PartialEq>(all: &[T], own: T, step: i32, taken: impl Iterator<Item = T> + Clone) -> T {
    let (start, count) = (all.iter().position(|&it| it == own).unwrap_or(0) as i32, all.len() as i32);
    let mut onward = (1..count).map(|steps| all[(start + steps * step).rem_euclid(count) as usize]);
    onward.find(|&it| taken.clone().all(|other| other != it)).unwrap_or(own)
}

fn sound(before: &[Option<Guest>], after: &[Option<Guest>]) -> Option<&'static str> {
    let progress =
        |guests: &[Option<Guest>]| guests.iter().flatten().map(|it| 1 + u8::from(it.is_ready)).sum::<u8>();
    match progress(after).cmp(&progress(before)) {
        std::cmp::Ordering::Greater => Some("ui-select"),
        std::cmp::Ordering::Less => Some("ui-back"),
        std::cmp::Ordering::Equal => (before != after).then_some("ui-move"),
    }
}
