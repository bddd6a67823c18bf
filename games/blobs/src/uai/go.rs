//! The limits of a `go` command, and how much of the clock a move may use.

use std::time::Duration;

use crate::rules::Side;
use crate::rules::search::{Limits, MAX_DEPTH};

/// Kept back from the clock for the pipe and the scheduler.
const RESERVE_MS: u64 = 30;
/// The moves that the clock is shared between, unless `movestogo` says.
const MOVES_AHEAD: u64 = 30;
/// The search of a `go` that has words, but no limit among them.
const DEFAULT_NODES: u64 = 100_000;

#[derive(Clone, Copy, Default)]
struct Clock {
    left_ms: Option<u64>,
    increment_ms: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Go {
    /// Whether the answer waits for `stop`, as it does after a bare `go`.
    pub is_infinite: bool,
    depth: Option<u64>,
    nodes: Option<u64>,
    move_ms: Option<u64>,
    moves_to_go: Option<u64>,
    /// `x`, who is "black", then `o`.
    clocks: [Clock; 2],
}

impl Go {
    /// Also returns the first word that it had to skip. Match runners add words of their own, and wait for a
    /// move whatever they sent.
    pub fn parse<'a>(words: &[&'a str]) -> (Self, Option<&'a str>) {
        let mut go = Self { is_infinite: words.is_empty(), ..Self::default() };
        let mut ignored = None;
        let mut rest = words;
        while let [name, after @ ..] = rest {
            let number = after.first().and_then(|word| word.parse::<f64>().ok()).filter(|it| it.is_finite());
            rest = after;
            if *name == "infinite" {
                go.is_infinite = true;
            } else if number.is_some_and(|number| go.set(name, number)) {
                rest = &after[1..];
            } else {
                ignored.get_or_insert(*name);
            }
        }
        if !go.is_infinite && go.depth.or(go.nodes).is_none() && go.time(Side::Red).is_none() {
            go.nodes = Some(DEFAULT_NODES);
        }
        (go, ignored)
    }

    /// Returns whether `name` is a limit that can be `number`.
    fn set(&mut self, name: &str, number: f64) -> bool {
        let whole = number as u64;
        match name {
            // Match runners send a negative time once a clock has run over.
            "btime" => self.clocks[0].left_ms = Some(whole),
            "wtime" => self.clocks[1].left_ms = Some(whole),
            _ if number < 0.0 => return false,
            "depth" => self.depth = Some(whole),
            "nodes" => self.nodes = Some(whole),
            "movetime" => self.move_ms = Some(whole),
            "movestogo" => self.moves_to_go = Some(whole),
            "binc" => self.clocks[0].increment_ms = whole,
            "winc" => self.clocks[1].increment_ms = whole,
            _ => return false,
        }
        true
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
