//! Judges what holds the business back, slowly enough that the advice does not flicker.

use isocade_engine::seconds;
use serde::{Deserialize, Serialize};

use crate::rules::{Holdup, Link, Position, Role};

/// After this many sales, the player knows the chain.
pub const BEGINNER_SALES: u32 = 5;
/// Those whose work the player can do instead.
const HANDS: [Role; 2] = [Role::Farmer, Role::Rancher];
/// Work has to lie undone for this long before it is named.
const NEGLECT_TICKS: u32 = seconds(8.0);
/// A shortage is blamed on one link for this long.
const SHORTAGE_TICKS: u32 = seconds(6.0);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WeakLink {
    /// For each of [`HANDS`]: rises while their work lies undone, and falls otherwise.
    neglect_ticks: [u32; 2],
    pub neglected: Option<Role>,
    /// The link that keeps a queue waiting, and the ticks until that is judged again.
    shortage: Option<(Link, u32)>,
}

impl WeakLink {
    /// One tick of trading.
    pub fn watch(&mut self, position: &Position) {
        for (ticks, role) in self.neglect_ticks.iter_mut().zip(HANDS) {
            *ticks = if position.lacks_hands(role) { *ticks + 1 } else { ticks.saturating_sub(1) };
            if *ticks >= NEGLECT_TICKS {
                (*ticks, self.neglected) = (NEGLECT_TICKS, self.neglected.or(Some(role)));
            } else if *ticks == 0 && self.neglected == Some(role) {
                self.neglected = None;
            }
        }
        self.shortage = match self.shortage {
            Some((link, ticks @ 1..)) => Some((link, ticks - 1)),
            _ => position.shortage().map(|link| (link, SHORTAGE_TICKS)),
        };
    }

    /// Nothing for a beginner, whom it would only tempt to spend the rent.
    pub fn holdup(&self, position: &Position) -> Option<Holdup> {
        let holdup = || match (self.neglected, position.bottleneck(), self.shortage) {
            (Some(role), ..) => Holdup::Hands(role),
            // More customers are no use while some go unserved.
            (None, Link::Customers, Some((link, _))) | (None, link, _) => Holdup::Capacity(link),
        };
        (position.sold >= BEGINNER_SALES).then(holdup)
    }
}
