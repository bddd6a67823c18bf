//! The limits of a `go` command, and how much of the clock a move may use.

use std::time::Duration;

use super::command::LineError;
use crate::{
    rules::Side,
    search::{Limits, MAX_DEPTH},
};

/// Kept back from the clock for the pipe and the scheduler.
const RESERVE_MS: u64 = 30;
/// The moves that the clock is shared between, unless `movestogo` says.
const MOVES_AHEAD: u64 = 30;

#[derive(Clone, Copy, Default)]
struct Clock {
    left_ms: Option<u64>,
    increment_ms: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Go {
    infinite: bool,
    depth: Option<u64>,
    nodes: Option<u64>,
    move_ms: Option<u64>,
    moves_to_go: Option<u64>,
    /// `x`, who is "black", then `o`.
    clocks: [Clock; 2],
}

impl Go {
    pub fn parse(words: &[&str]) -> Result<Self, LineError> {
        let mut go = Self::default();
        let mut words = words.iter();
        while let Some(&name) = words.next() {
            let mut number = || {
                let value = words.next().and_then(|word| word.parse::<i128>().ok());
                // Match runners send a negative time once a clock has run over.
                let value =
                    value.map(|value| if matches!(name, "btime" | "wtime") { value.max(0) } else { value });
                value
                    .and_then(|value| u64::try_from(value).ok())
                    .ok_or_else(|| LineError::Number(name.to_owned()))
            };
            match name {
                "infinite" => go.infinite = true,
                "depth" => go.depth = Some(number()?),
                "nodes" => go.nodes = Some(number()?),
                "movetime" => go.move_ms = Some(number()?),
                "movestogo" => go.moves_to_go = Some(number()?),
                "btime" => go.clocks[0].left_ms = Some(number()?),
                "wtime" => go.clocks[1].left_ms = Some(number()?),
                "binc" => go.clocks[0].increment_ms = number()?,
                "winc" => go.clocks[1].increment_ms = number()?,
                _ => return Err(LineError::UnknownLimit(name.to_owned())),
            }
        }
        Ok(go)
    }

    /// Whether the answer waits for `stop`, as it does when no limit is given.
    pub fn is_infinite(&self) -> bool {
        self.infinite || (self.depth.or(self.nodes).is_none() && self.time(Side::Red).is_none())
    }

    pub fn limits(&self) -> Limits {
        let depth = self.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH.into()) as u8);
        Limits { depth, nodes: self.nodes.unwrap_or(u64::MAX), ..Limits::NONE }
    }

    /// How long `side` may think.
    pub fn time(&self, side: Side) -> Option<Duration> {
        let clock = self.clocks[side as usize];
        // Given only the opponent's clock, assume the same rather than think for ever.
        let share_ms = clock.left_ms.or(self.clocks[side.other() as usize].left_ms).map(|left_ms| {
            let usable_ms = left_ms.saturating_sub(RESERVE_MS);
            let even_ms = usable_ms / self.moves_to_go.unwrap_or(MOVES_AHEAD).max(1);
            even_ms.saturating_add(clock.increment_ms - clock.increment_ms / 4).min(usable_ms / 2)
        });
        self.move_ms.into_iter().chain(share_ms).min().map(Duration::from_millis)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time_ms(line: &str, side: Side) -> Option<u128> {
        Go::parse(&line.split(' ').collect::<Vec<_>>()).unwrap().time(side).map(|time| time.as_millis())
    }

    #[test]
    fn red_uses_btime_and_blue_wtime() {
        let line = "btime 3030 wtime 6030 binc 100 winc 0";
        assert_eq!(time_ms(line, Side::Red), Some(175));
        assert_eq!(time_ms(line, Side::Blue), Some(200));
    }

    #[test]
    fn a_move_never_uses_up_the_clock() {
        assert_eq!(time_ms("btime 130 binc 5000", Side::Red), Some(50));
        assert_eq!(time_ms("btime 1030 movestogo 0", Side::Red), Some(500));
        assert_eq!(time_ms("btime -5 movetime 900", Side::Red), Some(0));
    }

    #[test]
    fn other_limits_set_no_time() {
        assert_eq!(time_ms("movetime 50", Side::Blue), Some(50));
        assert_eq!(time_ms("depth 3 nodes 9", Side::Blue), None);
    }
}
