//! The computer player: slicing, determinism, tactics and a short seeded form of `examples/strength.rs`.

use std::collections::BTreeMap;
use std::iter::successors;

use crate::arena::{duel, engine, for_ticks, material, random};
use crate::board;
use isocade_blobs::rules::search::{Level, Limits, NODES_PER_TICK, Progress, Search};
use isocade_blobs::rules::search::{
    inputs::{Input, Island, State},
    net::{self, Net},
    node::Node,
};
use isocade_blobs::rules::{Board, CellSet, Holes, Match, Side, Size};
use isocade_shell::testing::rounds;

const MIDDLE_GAME: &str = "xx3ooo/xxx2oo1/1xxo4/2oo4/8/o4x2/oo3xx1/oo4xx x 0 14";

fn finish(mut search: Search, slice: u64) -> Search {
    loop {
        let before = search.nodes;
        let progress = search.step(slice);
        assert!(search.nodes - before <= slice);
        if progress == Progress::Done {
            return search;
        }
    }
}

#[test]
fn the_slice_size_changes_nothing() {
    for level in Level::ALL {
        let [whole, sliced @ ..] = [u64::MAX, 1, 997].map(|slice| {
            let search = finish(Search::new(&board(MIDDLE_GAME), level.limits(), 5), slice);
            (search.line(), search.score, search.depth, search.nodes)
        });
        assert!(sliced.iter().all(|result| *result == whole), "{level:?}");
    }
}

#[test]
fn master_is_done_within_50_ticks() {
    let mut search = Search::new(&board(MIDDLE_GAME), Level::Master.limits(), 0);
    assert!((0..50).any(|_| search.step(NODES_PER_TICK) == Progress::Done));
}

/// Replays hold inputs, not the computer's moves, so a change here changes every recorded game.
#[test]
fn a_seeded_game_is_pinned() {
    let mut game = Match::new(Board::start(Size::Six, Holes::Open));
    while game.board().outcome().is_none() {
        game.play(engine(Level::Hard.limits())(game.board(), 1)).unwrap();
    }
    assert_eq!(game.board().to_string(), "xoooox/xooooo/ooxxoo/ooxxoo/ooxxxx/xxxooo x 0 31");
}

/// The net counts in integers, so this holds on every machine. Training it again changes the result.
#[test]
fn a_search_with_the_net_is_pinned() {
    let search = finish(Search::new(&board(MIDDLE_GAME), Level::Master.limits(), 0), u64::MAX);
    assert_eq!(
        (search.best_move().unwrap().to_string().as_str(), search.score, search.depth),
        ("c6e7", 48, 9)
    );
}

#[test]
fn seeds_vary_the_opening_at_every_level() {
    let start = Board::start(Size::Eight, Holes::Open);
    for level in Level::ALL {
        let play = engine(level.limits());
        assert!((1..8).any(|seed| play(&start, seed) != play(&start, 0)), "{level:?}");
    }
}

#[test]
fn a_hint_finds_the_only_win() {
    let mut game = board("x6x/8/3o4/1o6/8/8/8/8 x");
    game.play(finish(Search::hint(&game), NODES_PER_TICK).best_move().unwrap()).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Red));
}

#[test]
fn a_stuck_side_passes_and_a_finished_game_has_no_move() {
    let best = |fen| finish(Search::hint(&board(fen)), 1).best_move().map(|ply| ply.to_string());
    assert_eq!(best("7/7/7/7/ooooooo/ooooooo/xxxxxxx x").as_deref(), Some("0000"));
    assert_eq!(best("x5o/7/7/7/7/7/o5x x 100 1"), None);
}

#[test]
fn levels_accept_defeat_where_full_strength_stalls_for_a_draw() {
    let lost = board("1oo--x/ooo--x/ooo--x/-----x/-----x/xxxxxx o 6 40");
    assert!(!engine(Limits::HINT)(&lost, 0).is_clone());
    for level in Level::ALL {
        assert!(engine(level.limits())(&lost, 0).is_clone(), "{level:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (pair, games) in Level::ALL.windows(2).zip([60, 30, 4]) {
        let sizes = if pair[1] == Level::Master { &[Size::Six][..] } else { &Size::ALL };
        let tally = duel(&engine(pair[1].limits()), &engine(pair[0].limits()), sizes, games);
        assert!(tally.wins * 4 >= games * 3, "{pair:?}: {tally}");
    }
}

#[test]
fn easy_beats_chance_and_loses_to_greed() {
    let easy = engine(Level::Easy.limits());
    assert!(duel(&easy, &random, &Size::ALL, 30).wins >= 27);
    assert!(duel(&easy, &material(1), &Size::ALL, 30).losses >= 18);
}

#[test]
fn a_short_search_beats_the_reference_players() {
    let engine = engine(Limits { nodes: 20_000, ..Limits::NONE });
    assert_eq!(duel(&engine, &material(1), &[Size::Seven], 10).wins, 10);
    let tally = duel(&engine, &material(3), &[Size::Seven], 10);
    assert!(tally.wins >= 9, "{tally}");
}

#[test]
fn the_net_beats_the_plain_evaluation_in_the_same_ticks() {
    let tally = duel(&for_ticks(1, true), &for_ticks(1, false), &Size::ALL, rounds(30, 300));
    assert!(tally.score() >= 0.75, "{tally}");
}

/// Every position of a careless game on each size and layout.
fn positions() -> impl Iterator<Item = Board> {
    let starts = Size::ALL.into_iter().flat_map(|size| Holes::ALL.map(|holes| Board::start(size, holes)));
    let play = |board: &Board| {
        Some(board.after(engine(Level::Easy.limits())(board, 0))).filter(|next| next.outcome().is_none())
    };
    starts.flat_map(move |start| successors(Some(start), play))
}

#[test]
fn the_net_sees_each_cell_as_it_is() {
    let inputs: BTreeMap<_, _> = Input::all().map(|input| (input.row(), input)).collect();
    assert_eq!(include_bytes!("../../assets/net.bin").len(), (1 + inputs.len()) * net::UNITS);
    for board in positions() {
        let node = Node::new(&board);
        let mut seen = Vec::new();
        Island::new(board.floor).look(&node, |row| seen.extend(inputs.get(&row).copied()));
        assert_eq!(seen.len(), board.floor.len() as usize + 3, "{board}");
        assert_eq!(seen.last(), Some(&Input::Room(node.empty.len() as u16)));
        let contested = board.reach(Side::Red) & board.reach(Side::Blue);
        for (cell, input) in board.floor.iter().zip(seen) {
            let Input::Cell { state, own, foe, .. } = input else { panic!("{board}: {cell} is {input:?}") };
            let sets = [(node.own, State::Own), (node.foe, State::Foe), (contested, State::Contested)];
            let expected =
                sets.into_iter().find(|(set, _)| set.contains(cell)).map_or(State::Empty, |it| it.1);
            let touching = |blobs: CellSet| (CellSet::around(cell) & blobs).len() as u16;
            assert_eq!(
                (state, own, foe),
                (expected, touching(node.own), touching(node.foe)),
                "{board}: {cell}"
            );
        }
    }
}

#[test]
fn the_net_scores_a_position_the_same_upside_down() {
    let estimate = |board: Board| Net::new(board.floor).estimate(&Node::new(&board));
    for position in positions() {
        let fen = position.to_string();
        let (ranks, rest) = fen.split_once(' ').unwrap();
        let flipped = format!("{} {rest}", ranks.rsplit('/').collect::<Vec<_>>().join("/"));
        assert_eq!(estimate(board(&flipped)), estimate(position), "{fen}");
    }
}
