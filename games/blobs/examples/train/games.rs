//! Self-play, and its record: a game a line, as `FEN;move score;move score…`.

use std::error::Error;
use std::fmt::Write;
use std::rc::Rc;

use isocade_blobs::rules::search::{Level, Limits, Score, Search, inputs::Island, node::Node};
use isocade_blobs::rules::{Board, Holes, Ply, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

/// The smallest board is the quickest to search, so it needs the least help.
const SIZES: [Size; 5] = [Size::Six, Size::Seven, Size::Seven, Size::Eight, Size::Eight];
const MAX_OPENING_PLIES: u32 = 12;
const MAX_STRAY_HOLES: usize = 10;

/// The score at which a side wins 73% of games: the unit of the logistic curve.
pub const SCORE_SCALE: f32 = 400.0;
/// The share of a position's worth that comes from the next one's, and so in the end from the result.
const HINDSIGHT: f32 = 0.85;

/// A position to learn from.
pub struct Lesson {
    pub island: Rc<Island>,
    pub node: Node,
    /// The chance that the side to move wins, by its search and those that followed.
    pub chance: f32,
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-x))
}

/// Plays the game that has this seed, and returns its line.
pub fn play(limits: Limits, seed: u64) -> String {
    let mut board = opening(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut line = board.to_string();
    while let (Some(ply), score) = think(&board, limits, seed) {
        write!(line, ";{ply} {score}").expect("a string takes any text");
        board = board.after(ply);
    }
    line
}

/// Replays a line.
pub fn lessons(line: &str) -> Result<Vec<Lesson>, Box<dyn Error>> {
    let mut fields = line.split(';');
    let mut board: Board = fields.next().unwrap_or_default().parse()?;
    let mut scored = Vec::new();
    for field in fields {
        let (ply, score) = field.split_once(' ').ok_or("a move has no score")?;
        let ply = ply.parse()?;
        board.check(ply)?;
        scored.push((board, score.parse::<Score>()?));
        board = board.after(ply);
    }
    let winner = board.outcome().ok_or("the game is not finished")?.winner;
    let mut chance = winner.map_or(0.5, |side| f32::from(side == board.turn));
    let island = Rc::new(Island::new(board.floor));
    let mut lessons = Vec::new();
    for (board, score) in scored.into_iter().rev() {
        chance = HINDSIGHT * (1.0 - chance) + (1.0 - HINDSIGHT) * logistic(score as f32 / SCORE_SCALE);
        lessons.push(Lesson { island: Rc::clone(&island), node: Node::new(&board), chance });
    }
    Ok(lessons)
}

fn think(board: &Board, limits: Limits, seed: u64) -> (Option<Ply>, Score) {
    let mut search = Search::new(board, limits, seed);
    search.step(u64::MAX);
    (search.best_move(), search.score)
}

/// Half of the boards are open, a quarter have a named pattern of holes and a quarter have stray ones.
fn opening(random: &mut Xoshiro256PlusPlus) -> Board {
    let size = SIZES[random.random_range(..SIZES.len())];
    let mut board = Board::start(size, Holes::Open);
    match random.random_range(0..4) {
        0 => board = Board::start(size, Holes::ALL[random.random_range(1..Holes::ALL.len())]),
        1 => {
            let holes = (0..random.random_range(1..=MAX_STRAY_HOLES))
                .filter_map(|_| board.empty().iter().choose(random));
            board.floor = board.floor - holes.collect();
        }
        _ => {}
    }
    for _ in 0..random.random_range(2..=MAX_OPENING_PLIES) {
        let ply = if random.random_ratio(1, 3) {
            board.legal_moves().choose(random)
        } else {
            think(&board, Level::Easy.limits(), random.random()).0
        };
        board = ply.map_or(board, |ply| board.after(ply));
    }
    board
}
