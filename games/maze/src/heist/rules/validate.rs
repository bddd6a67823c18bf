//! Checks a saved round.

use isocade_engine::Invalid;

use super::position::{BEATS, MOST_POINTS, Position, REST_BEATS};
use super::vault::VAULTS;
use crate::rules::steps_between;

impl Position {
    pub(super) fn check(&self) -> Result<(), Invalid> {
        Invalid::range("vault", self.vault, 0, VAULTS as u8 - 1)?;
        Invalid::range("beat", self.beat, 0, BEATS)?;
        Invalid::range("age", self.age, 0, self.beat_ticks() - 1)?;
        let vault = self.vault();
        for (seat, thief) in self.thieves.iter().enumerate() {
            let is_alone = self.thieves[..seat].iter().all(|other| other.cell != thief.cell);
            let cause = format_args!("thief {} cannot be at {}", seat + 1, thief.cell);
            Invalid::unless(is_alone && self.admits(seat, thief.cell), cause)?;
            Invalid::range("rest", thief.rest, 0, REST_BEATS)?;
            let counts = [
                ("sack", thief.sack),
                ("banked", thief.banked),
                ("best_haul", thief.best_haul),
                ("thefts", thief.thefts),
            ];
            counts.into_iter().try_for_each(|(name, count)| Invalid::range(name, count, 0, MOST_POINTS))?;
        }
        let crowns = self.thieves.iter().filter(|thief| thief.has_crown).count();
        Invalid::range("the number of crowns", crowns, 0, usize::from(self.is_alarmed()))?;
        for guard in self.guards {
            let is_on_floor = vault.is_floor(guard.cell) && vault.is_floor(guard.next);
            let cause = format_args!("a monster cannot step from {} to {}", guard.cell, guard.next);
            Invalid::unless(is_on_floor && steps_between(guard.cell, guard.next) <= 1, cause)?;
        }
        let gold = vault.grid.cells().filter(|&cell| self.gold_at(cell) > 0);
        gold.chain([self.chest, self.crown]).try_for_each(|cell| {
            Invalid::unless(vault.is_floor(cell), format_args!("treasure cannot be at {cell}"))
        })
    }
}
