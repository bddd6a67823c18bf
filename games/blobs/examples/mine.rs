//! Mines a set of puzzles, and prints it in the form of `assets/puzzles.txt`.
//!
//! It plays careless games on symmetric islands, and asks the solver about each of red's turns near the end.

use isocade_blobs::puzzles::rules::{Chapter, Puzzle, Solver, Unfinished, gain, main_line};
use isocade_blobs::rules::{Board, Cell, CellSet, Ply, Side, Size};
use isocade_engine::Random;

/// The depth of each puzzle, chapter by chapter.
const DEPTHS: [&[u8; Chapter::PUZZLES]; 8] = [
    b"111112222222233",
    b"111222222223333",
    b"222222233333344",
    b"222223333333444",
    b"222333333444455",
    b"333444445555666",
    b"333344444555566",
    b"334445555667777",
];
/// The most boards that a proof may visit. It keeps blue's replies quick.
const PROOF_VISITS: u64 = 150_000;
/// Fewer first moves than this would be too easy to guess.
const FEWEST_CHOICES: usize = 8;
const MOST_FREE_CELLS: u32 = 7;

fn main() {
    let mut random = Random::new(1, "puzzles");
    let mut islands = islands();
    let mut slots: Vec<(Chapter, u8, Option<Puzzle>)> = (Chapter::ALL.into_iter().zip(DEPTHS))
        .flat_map(|(chapter, depths)| depths.map(|digit| (chapter, digit - b'0', None)))
        .collect();
    while slots.iter().any(|slot| slot.2.is_none()) {
        let island = random.below(islands.len() as u32) as usize;
        for board in careless_game(islands[island], &mut random) {
            if place(board, &mut slots) == Ok(true) {
                islands.swap_remove(island);
                break;
            }
        }
    }
    println!(
        "# Mined by examples/mine.rs. Each line is a board as in a FEN, red's moves, and the one that wins."
    );
    for (chapter, slots) in Chapter::ALL.into_iter().zip(slots.chunks(Chapter::PUZZLES)) {
        println!("# {chapter:?}");
        let mut puzzles: Vec<_> = slots.iter().filter_map(|slot| slot.2).collect();
        puzzles.sort_by_key(|puzzle| (puzzle.depth, puzzle.board.legal_moves().count()));
        puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
    }
}

/// Puts the puzzle of `board` in the last free slot that it suits, and says whether there was one.
fn place(board: Board, slots: &mut [(Chapter, u8, Option<Puzzle>)]) -> Result<bool, Unfinished> {
    // Once only shallow slots are left, a long proof is of no use.
    let deepest = slots.iter().filter(|slot| slot.2.is_none()).map(|slot| slot.1).max().unwrap_or(0);
    let solver = &mut Solver::with_budget(PROOF_VISITS.min(150 << (2 * deepest)));
    let Some(puzzle) = Puzzle::prove(board, solver)? else { return Ok(false) };
    let key = puzzle.key;
    let is_obvious = board.legal_moves().all(|ply| ply == key || gain(&board, ply) < gain(&board, key));
    let is_hidden = board.legal_moves().any(|ply| net_gain(&board, ply) > net_gain(&board, key));
    // The player should have every move to make.
    if main_line(&puzzle, solver)?.iter().step_by(2).any(|&ply| ply == Ply::Pass) {
        return Ok(false);
    }
    for (chapter, depth, slot) in slots.iter_mut().rev() {
        let may_be_obvious = *chapter == Chapter::Bite || *depth == 1;
        // A wall in three moves is rare, and hardly ever hidden.
        let must_be_hidden = *depth >= if *chapter == Chapter::Wall { 4 } else { 3 };
        if slot.is_none()
            && *depth == puzzle.depth
            && (may_be_obvious || (!is_obvious && (is_hidden || !must_be_hidden)))
            && chapter.is_shown_by(&puzzle, solver)?
        {
            eprintln!("{chapter:?} {puzzle}");
            *slot = Some(puzzle);
            return Ok(true);
        }
    }
    Ok(false)
}

/// What a move gains, less what the greediest reply takes back.
fn net_gain(board: &Board, ply: Ply) -> i32 {
    let after = board.after(ply);
    gain(board, ply) as i32 - after.legal_moves().map(|reply| gain(&after, reply)).max().unwrap_or(0) as i32
}

/// Every island that is the same left and right, in one piece, and nearly as wide and tall as the view.
fn islands() -> Vec<CellSet> {
    let across = |cell: Cell| cell.file().abs_diff(cell.rank());
    let down = |cell: Cell| i32::from(cell.file() + cell.rank()) - 5;
    let is_in_view = |&cell: &Cell| across(cell) < 5 && down(cell).abs() < 5;
    let half: Vec<_> =
        Size::Six.cells().iter().filter(is_in_view).filter(|it| it.file() <= it.rank()).collect();
    let island = |choice: u32| -> CellSet {
        let cells = half.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
        cells.flat_map(|(_, &cell)| [Some(cell), Cell::new(cell.rank(), cell.file())]).flatten().collect()
    };
    let is_shapely = |&floor: &CellSet| {
        let beside = |cell: Cell| {
            let touching = (CellSet::around(cell) & floor).iter();
            touching.filter(move |other| other.file() == cell.file() || other.rank() == cell.rank())
        };
        let spread = |cells: CellSet, _| cells | cells.iter().flat_map(beside).collect();
        (15..=24).contains(&floor.len())
            && floor.iter().any(|cell| across(cell) >= 3)
            && [-1, 1].into_iter().all(|way| floor.iter().any(|cell| way * down(cell) >= 3))
            && floor.iter().filter(|&cell| beside(cell).count() < 2).count() <= 4
            && (0..floor.len()).fold(floor.first().into_iter().collect(), spread) == floor
    };
    (0..1 << half.len()).map(island).filter(is_shapely).collect()
}

/// Red's late turns in a game between two players who mostly take what they can.
fn careless_game(floor: CellSet, random: &mut Random) -> Vec<Board> {
    let mut cells: Vec<_> = floor.iter().collect();
    random.shuffle(&mut cells);
    let [red, blue] = [&cells[..3], &cells[3..6]].map(|cells| cells.iter().copied().collect());
    let (mut board, mut turns) = (set_up(floor, red, blue), Vec::new());
    while let Some(ply) = board.legal_moves().max_by_key(|&ply| gain(&board, ply) + random.below(6)) {
        board = board.after(ply);
        if board.turn == Side::Red
            && (2..=MOST_FREE_CELLS).contains(&board.empty().len())
            && board.legal_moves().count() >= FEWEST_CHOICES
            && board.plies_since_clone < 4
        {
            turns.push(set_up(floor, board.blobs(Side::Red), board.blobs(Side::Blue)));
        }
    }
    // The later turns are the cheaper to prove.
    turns.reverse();
    turns
}

fn set_up(floor: CellSet, red: CellSet, blue: CellSet) -> Board {
    let symbol = |cell| [(red, 'x'), (blue, 'o'), (floor, '1')].into_iter().find(|it| it.0.contains(cell));
    let rank =
        |rank| (0..6).map(|file| Cell::new(file, rank).and_then(symbol).map_or('-', |it| it.1)).collect();
    let ranks: Vec<String> = (0..6).rev().map(rank).collect();
    format!("{} x", ranks.join("/")).parse().expect("six ranks of six")
}
