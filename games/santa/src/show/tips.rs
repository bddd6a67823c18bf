//! What a newcomer is told over the first houses. Distance times the tips.

use std::ops::Range;

use isocade_engine::prelude::*;

use crate::rules::Position;
use crate::rules::tuning::HOUSE_LENGTH;

/// A player whose flag stands this far along needs no tips.
const VETERAN_METRES: u32 = 64;
/// Each tip, its stored name, and where it shows. The first lurch is announced at three metres.
const TIPS: [(Tip, &str, Range<f32>); 2] =
    [(Tip::Lurch, "lurch", 3.0..19.0), (Tip::Gamble, "gamble", 22.0..36.0)];

#[derive(Clone, Copy, Debug)]
pub enum Tip {
    Lurch,
    Gamble,
}

fn metres(position: &Position) -> f32 {
    (position.roof.passed as f32 - 1.0) * HOUSE_LENGTH + position.santa.z
}

/// The tip on show, and the metres that he has run since it came up.
pub fn due(position: &Position, tips: &Tips) -> Option<(Tip, f32)> {
    let metres = metres(position);
    let (tip, name, span) = TIPS.into_iter().find(|(.., span)| span.contains(&metres))?;
    let is_due = position.flag < VETERAN_METRES && position.fall.is_none() && !tips.has_seen(name);
    is_due.then_some((tip, metres - span.start))
}

/// Marks a tip that he has just run to the end of. One that a fall cut short comes back.
pub fn mark_read(position: &Position, tips: &mut Tips) {
    let ended = TIPS.into_iter().filter(|(.., span)| (0.0..1.0).contains(&(metres(position) - span.end)));
    ended.for_each(|(_, name, _)| tips.mark(name));
}
