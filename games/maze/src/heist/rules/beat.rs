//! What happens on a beat: thieves step, leapers land, monsters catch, gold is taken, and more falls.

use isocade_engine::party::SEATS;

use super::position::{ALARM_BEAT, CHEST_BEATS, CHEST_GOLD, Event, MOST_POINTS, Position, REST_BEATS};
use super::vault::{CENTER, HOMES};
use crate::rules::{Cell, steps_between};

/// Gold in the boat is worth this many points.
const BANKED_WORTH: u32 = 2;
/// No treasure falls nearer than this many steps to a jetty, so nobody can live on their doorstep.
const COIN_STEPS: u32 = 3;
const CHEST_STEPS: u32 = 5;
/// Coins stop falling while this many cells have gold.
const MOST_PILES: usize = 12;
/// A sack spills over this many cells at most.
const SPILL_PILES: u32 = 6;

/// The lower has the right of way: points, then a draw, then the seat.
type Precedence = [(u32, u32, usize); SEATS];

impl Position {
    pub(super) fn strike_beat(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Beat);
        let (starts, points) = (self.thieves.map(|thief| thief.cell), self.points());
        let precedence: Precedence = std::array::from_fn(|seat| (points[seat], self.random.bits(), seat));
        let mut landings = std::array::from_fn(|seat| self.landing(seat));
        self.walk(&landings, &precedence, events);
        // The poorest lands last, and so on top.
        while let Some(seat) =
            (0..SEATS).filter(|&it| landings[it].is_some()).max_by_key(|&it| precedence[it])
        {
            self.land(seat, &mut landings, events);
        }
        let is_caught: [bool; SEATS] =
            std::array::from_fn(|it| self.is_deadly(starts[it], self.thieves[it].cell));
        (0..SEATS).filter(|&seat| is_caught[seat]).for_each(|seat| self.catch(seat, events));

        (self.beat, self.age) = (self.beat + 1, 0);
        self.move_guards(events);
        self.drop_treasure(events);
        (0..SEATS).for_each(|seat| self.collect(seat, events));
        events.extend(self.is_over().then_some(Event::Ended));
    }

    /// Moves all who are not leaping, and clears every choice.
    fn walk(&mut self, landings: &[Option<Cell>; SEATS], precedence: &Precedence, events: &mut Vec<Event>) {
        let walkers = || (0..SEATS).filter(|&seat| landings[seat].is_none());
        let from = self.thieves.map(|thief| thief.cell);
        let mut to = from;
        for (seat, way) in walkers().filter_map(|seat| Some((seat, self.thieves[seat].way()?))) {
            match self.reach(seat, way, 1) {
                Some(cell) => to[seat] = cell,
                None => events.push(Event::Bumped(seat, from[seat] + way.step())),
            }
        }
        let gives_way = |to: &[Cell; SEATS], seat: usize, other: usize| {
            let is_held = to[other] == from[other] || precedence[other] < precedence[seat];
            (to[other] == to[seat] && is_held) || (from[other], to[other]) == (to[seat], from[seat])
        };
        // Whoever is turned back may turn back another.
        while let Some(seat) = walkers().find(|&seat| {
            to[seat] != from[seat] && walkers().any(|it| it != seat && gives_way(&to, seat, it))
        }) {
            events.push(Event::Bumped(seat, to[seat]));
            to[seat] = from[seat];
        }
        for (thief, cell) in self.thieves.iter_mut().zip(to) {
            (thief.cell, thief.facing) = (cell, thief.way().unwrap_or(thief.facing));
            (thief.aim, thief.is_crouched, thief.is_dazed) = (None, false, false);
            thief.rest = thief.rest.saturating_sub(1);
        }
    }

    /// Robs whoever is under the leap, and knocks aside whoever is at its end. Those with `landings` are in the air.
    fn land(&mut self, seat: usize, landings: &mut [Option<Cell>; SEATS], events: &mut Vec<Event>) {
        let Some(end) = landings[seat].take() else { return };
        let over = (self.thieves[seat].cell + end) / 2;
        (self.thieves[seat].cell, self.thieves[seat].rest) = (end, REST_BEATS);
        events.push(Event::Leapt(seat));
        let grounded = || (0..SEATS).filter(|&it| landings[it].is_none());
        let cells = self.thieves.map(|thief| thief.cell);
        for victim in grounded().filter(|&it| it != seat && [over, end].contains(&cells[it])) {
            self.rob(seat, victim, events);
            if cells[victim] == end {
                let refuge = self.cheapest(&|position, cell| {
                    let is_free = grounded().all(|it| position.thieves[it].cell != cell)
                        && position
                            .guards_at(position.beat + 1)
                            .all(|(_, it)| it.cell != cell && it.next != cell);
                    is_free.then(|| position.vault().steps(end, cell))
                });
                self.thieves[victim].cell = refuge.unwrap_or(HOMES[victim]);
            }
        }
    }

    fn rob(&mut self, robber: usize, victim: usize, events: &mut Vec<Event>) {
        let gold = self.thieves[victim].sack.div_ceil(2);
        // On a jetty, nobody could win the crown back.
        let takes_crown = self.thieves[victim].has_crown && self.thieves[robber].cell != HOMES[robber];
        self.thieves[victim].sack -= gold;
        self.thieves[victim].has_crown &= !takes_crown;
        let thief = &mut self.thieves[robber];
        thief.sack += gold;
        thief.has_crown |= takes_crown;
        thief.thefts = (thief.thefts + u32::from(gold > 0 || takes_crown)).min(MOST_POINTS);
        events.push(Event::Robbed { robber, victim, gold });
        events.extend(takes_crown.then_some(Event::Crowned(robber)));
    }

    /// Spills half of a thief's sack round it, and throws it back to its jetty. The other half is kept, undoubled.
    fn catch(&mut self, seat: usize, events: &mut Vec<Event>) {
        let thief = &mut self.thieves[seat];
        let (from, spilt) = (std::mem::replace(&mut thief.cell, HOMES[seat]), thief.sack.div_ceil(2));
        thief.banked += std::mem::take(&mut thief.sack) - spilt;
        (thief.is_dazed, thief.was_caught) = (true, true);
        if std::mem::take(&mut thief.has_crown) {
            self.crown = from;
        }
        events.push(Event::Caught { seat, cell: from, gold: spilt });
        let piles = spilt.min(SPILL_PILES);
        for pile in 0..piles {
            let to = self.cheapest(&|position, cell| {
                (cell != from)
                    .then(|| steps_between(from, cell) as u32 + 3 * u32::from(position.gold_at(cell)))
            });
            let to = to.unwrap_or(CENTER);
            self.add_gold(to, u8::try_from((spilt + pile) / piles).unwrap_or(u8::MAX));
            events.push(Event::Spilt { from, to });
        }
    }

    fn add_gold(&mut self, cell: Cell, gold: u8) {
        *self.gold_mut(cell) = self.gold_at(cell).saturating_add(gold);
    }

    fn drop_treasure(&mut self, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        if self.gold.as_flattened().iter().filter(|&&gold| gold > 0).count() < MOST_PILES {
            let cell = self.coin_place();
            self.add_gold(cell, 1);
        }
        if self.beat.is_multiple_of(CHEST_BEATS) {
            self.add_gold(self.chest, CHEST_GOLD);
            events.push(Event::ChestFell(self.chest));
            self.chest = self.treasure_place(CHEST_STEPS);
        }
        events.extend((self.beat == ALARM_BEAT).then_some(Event::Alarm));
    }

    pub(super) fn coin_place(&mut self) -> Cell {
        self.treasure_place(COIN_STEPS)
    }

    /// Any bare cell that is at least `steps` from every jetty.
    fn treasure_place(&mut self, steps: u32) -> Cell {
        let place = self.cheapest(&|position, cell| {
            let is_far = HOMES.iter().all(|&home| position.vault().steps(home, cell) >= steps);
            let is_bare = position.gold_at(cell) == 0 && position.thieves.iter().all(|it| it.cell != cell);
            (is_far && is_bare).then_some(0)
        });
        place.unwrap_or(CENTER)
    }

    fn collect(&mut self, seat: usize, events: &mut Vec<Event>) {
        let cell = self.thieves[seat].cell;
        let (gold, finds_crown) =
            (u32::from(std::mem::take(self.gold_mut(cell))), self.loose_crown() == Some(cell));
        let thief = &mut self.thieves[seat];
        thief.sack = (thief.sack + gold).min(MOST_POINTS);
        thief.has_crown |= finds_crown;
        events.extend((gold > 0).then_some(Event::Took { seat, gold }));
        events.extend(finds_crown.then_some(Event::Crowned(seat)));

        let haul = if cell == HOMES[seat] { std::mem::take(&mut thief.sack) } else { 0 };
        thief.banked = (thief.banked + BANKED_WORTH * haul + u32::from(thief.has_crown)).min(MOST_POINTS);
        thief.best_haul = thief.best_haul.max(haul);
        events.extend((haul > 0).then_some(Event::Banked { seat, gold: haul }));
    }
}
