//! Move generation: the rules' against another program's counts, and the search's against the rules.

use isocade_blobs::rules::search::{eval, neighbours::Neighbours, node::Node, picker::Picker};
use isocade_blobs::rules::{Board, CellSet, Ply};

/// Lines of 1, 2, 3… plies, from `tests/perft.cpp` of kz04px/libataxx at commit 4226c26.
const COUNTS: [(&str, &[u64]); 5] = [
    ("x5o/7/7/7/7/7/o5x x 0 1", &[16, 256, 6460, 155_888, 4_752_668]),
    ("x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", &[14, 196, 4184, 86_528, 2_266_352]),
    ("7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1", &[1, 75, 249, 14_270, 452_980]),
    ("7/7/7/2x1o2/7/7/7 o 0 1", &[23, 419, 7887, 168_317, 4_266_992]),
    ("x5o/7/7/7/7/7/o5x x 100 1", &[0, 0, 0, 0]),
];

#[test]
fn perft_equals_libataxx() {
    for (fen, counts) in COUNTS {
        let board: Board = fen.parse().unwrap();
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(board.perft(depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn every_pattern_round_every_cell_is_counted() {
    for cell in CellSet::ALL.iter() {
        for pattern in 0..512 {
            let block = CellSet::of(cell).grown().iter().enumerate();
            let blobs: CellSet = block.filter(|(bit, _)| pattern >> bit & 1 == 1).map(|(_, c)| c).collect();
            let expected = (blobs & CellSet::around(cell)).len() as i32;
            assert_eq!(Neighbours::of(blobs).most(CellSet::of(cell)).0, expected);
        }
    }
}

fn assert_follows_rules(board: Board, depth: u8) {
    for ply in board.legal_moves() {
        assert_eq!(Node::new(&board).after(ply), Node::new(&board.after(ply)), "{board}: {ply}");
        if depth > 1 {
            assert_follows_rules(board.after(ply), depth - 1);
        }
    }
}

#[test]
fn moves_do_what_the_rules_say() {
    for fen in ["7/7/7/7/ooooooo/ooooooo/xxxxxxx x", "x6o/8/2-xo3/8/8/8/6ox/o6x o 5 9"] {
        assert_follows_rules(fen.parse().unwrap(), 3);
    }
}

fn perft(node: Node, depth: u8, remembered: Option<Ply>) -> u64 {
    if depth == 0 || eval::final_score(&node).is_some() {
        return u64::from(depth == 0);
    }
    let mut picker = Picker::new(&node, remembered);
    std::iter::from_fn(|| picker.next(&node)).map(|ply| perft(node.after(ply), depth - 1, remembered)).sum()
}

#[test]
fn every_legal_move_comes_once_whatever_the_table_says() {
    for fen in
        ["7/7/7/7/ooooooo/ooooooo/xxxxxxx x", "7/7/7/2x1o2/7/7/7 o 97 1", "x6o/8/2-xo3/8/8/8/6ox/o6x o"]
    {
        let board: Board = fen.parse().unwrap();
        for remembered in [None, Some(Ply::Pass), "e4e6".parse().ok()] {
            assert_eq!(perft(Node::new(&board), 4, remembered), board.perft(4), "{fen}");
        }
    }
}
