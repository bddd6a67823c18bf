//! How hard the computer tries.

/// One tick's share of a search: about 0.3 ms on a desktop core, so 2 ms on a cheap phone.
pub const NODES_PER_TICK: u64 = 5_000;

/// A node judged by the net counts as this many against a tick's share.
pub(super) const LEARNED_NODE_COST: u64 = 2;
const LEARNED_NODES_PER_TICK: u64 = NODES_PER_TICK / LEARNED_NODE_COST;

/// The deepest iteration, in plies.
pub const MAX_DEPTH: u8 = 64;

/// What ends a search, and how carefully it chooses. A search also ends once it has proved the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The last iteration, in plies. At 0 a move is judged by the blobs that it gains at once.
    pub depth: u8,
    /// The most positions to visit.
    pub nodes: u64,
    /// The largest seeded bonus that a landing cell gets, in hundredths of a blob: a little gives variety,
    /// a lot gives mistakes.
    pub whim: u16,
    /// Whether to accept defeat, rather than hop to and fro until the game is drawn.
    pub sporting: bool,
    /// Whether to judge positions by the net, rather than by the plain evaluation.
    pub learned: bool,
}

impl Limits {
    /// Full strength, for a caller that decides when to stop.
    pub const NONE: Self =
        Self { depth: MAX_DEPTH, nodes: u64::MAX, whim: 0, sporting: false, learned: true };

    /// Advice for a player, within half a second of ticks.
    pub const HINT: Self = Self { nodes: 30 * LEARNED_NODES_PER_TICK, ..Self::NONE };
}

/// The strength of the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Likes to convert, often misses the best chance and never thinks of the reply.
    Easy,
    /// Minds the reply, but sets no traps.
    Normal,
    /// Looks three plies ahead.
    Hard,
    /// Judges by the net, and looks as far as 50 ticks allow.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Master];

    /// The name in options and saves.
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard", "master"][self as usize]
    }

    /// The level with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The search that plays at this level.
    pub const fn limits(self) -> Limits {
        let (depth, nodes, whim) = match self {
            Self::Easy => (0, 0, 700),
            Self::Normal => (1, NODES_PER_TICK, 300),
            Self::Hard => (3, 10 * NODES_PER_TICK, 50),
            Self::Master => (MAX_DEPTH, 50 * LEARNED_NODES_PER_TICK, 10),
        };
        Limits { depth, nodes, whim, sporting: true, learned: matches!(self, Self::Master) }
    }
}
