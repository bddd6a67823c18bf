//! What a question earns: points, paper balls and medals.

use isocade_engine::party::{SEATS, Strength};

use super::{ASKING_TICKS, Event, MOST_POINTS, Phase, Position, SHORTEST_OPEN_TICKS};

/// For the right word, from the first to find it. Their gaps differ, so that totals seldom tie.
const RIGHT_POINTS: [i32; SEATS] = [25, 18, 13, 10];
/// Enough that the quickest blind guess loses points on the whole.
const WRONG_POINTS: i32 = -10;
const MEDAL_STREAK: u8 = 3;

impl Position {
    /// What `seat`'s pick is worth. Picks on one tick share the better place.
    pub fn gain(&self, seat: usize) -> i32 {
        let points = match self.place(seat) {
            Some(place) => RIGHT_POINTS[place],
            None => self.pupils[seat].pick.map_or(0, |_| WRONG_POINTS),
        };
        if self.is_double { 2 * points } else { points }
    }

    /// Its place among those who are right, from 0.
    pub fn place(&self, seat: usize) -> Option<usize> {
        let right_at = |seat: usize| self.pupils[seat].pick.filter(|it| it.0 == self.right()).map(|it| it.1);
        let own = right_at(seat)?;
        Some((0..SEATS).filter_map(right_at).filter(|&other| other < own).count())
    }

    pub(super) fn mark(&mut self, events: &mut Vec<Event>) {
        let gains: [i32; SEATS] = std::array::from_fn(|seat| self.gain(seat));
        for (seat, gain) in gains.into_iter().enumerate() {
            let (is_first, pupil) = (self.place(seat) == Some(0), &mut self.pupils[seat]);
            pupil.points = pupil.points.saturating_add_signed(gain).min(MOST_POINTS);
            pupil.streak = if is_first { pupil.streak.saturating_add(1) } else { 0 };
            pupil.has_slipped |= gain < 0;
            // A ball that is still in the air has hit nobody.
            pupil.incoming.take_if(|&mut (_, lands)| lands > self.age);
        }
        events.push(Event::Marked);
        if self.ticks_left < self.marked_ticks() + ASKING_TICKS + SHORTEST_OPEN_TICKS {
            self.ticks_left = 0;
            self.enter(Phase::Over);
        } else {
            self.enter(Phase::Marked);
            for seat in (0..SEATS).filter(|&seat| gains.iter().all(|&other| other >= gains[seat])) {
                self.give_ball(seat, events);
            }
        }
        self.lineup.people().for_each(|(seat, _)| self.award_medals(seat));
    }

    fn award_medals(&mut self, seat: usize) {
        let pupil = self.pupils[seat];
        let others = || (0..SEATS).filter(|&other| other != seat).map(|other| &self.pupils[other]);
        let has_hit = others()
            .any(|it| it.incoming.is_some_and(|(by, _)| seat == usize::from(by)) && it.hit_at().is_some());
        let has_won = self.phase == Phase::Over && others().all(|other| other.points < pupil.points);
        let feats = [
            has_hit && self.place(seat) == Some(0),
            pupil.streak >= MEDAL_STREAK,
            has_won && !pupil.has_slipped && self.lineup.0.contains(&Some(Strength::Hard)),
        ];
        self.medals.iter_mut().zip(feats).for_each(|(medal, feat)| *medal |= feat);
    }
}
