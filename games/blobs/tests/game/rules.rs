//! Boards, FEN, moves, endings and saved matches.

use isocade_blobs::rules::{
    Board, Cause, Cell, CellSet, Event, Holes, Match, Move, Outcome, Ply, Position, Refusal, Side, Size,
};
use isocade_engine::prelude::{Rules, Seat};
use serde_json::json;

use crate::{BLUE_WILL_PASS, board};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn ply(text: &str) -> Ply {
    text.parse().unwrap()
}

#[test]
fn start_positions_are_those_of_ataxx() {
    assert_eq!(Board::start(Size::Eight, Holes::Open).to_string(), "x6o/8/8/8/8/8/8/o6x x 0 1");
    assert_eq!(Board::start(Size::Seven, Holes::Pillars).to_string(), "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1");
}

#[test]
fn patterns_of_holes_are_distinct_symmetric_and_connected() {
    for size in Size::ALL {
        for pattern in Holes::ALL {
            let (start, holes) = (Board::start(size, pattern), pattern.cells(size));
            let turned =
                holes.iter().map(|hole| Cell::new(hole.rank(), size.width() - 1 - hole.file()).unwrap());
            assert_eq!(turned.collect::<CellSet>(), holes);
            assert_eq!(Holes::ALL.iter().filter(|other| other.cells(size) == holes).count(), 1);
            let grow = |set: CellSet| set | (set.grown() & start.empty());
            let filled = (0..16).fold(start.blobs(Side::Red), |set, _| grow(set));
            assert_eq!(filled | start.blobs(Side::Blue), start.floor);
            assert_eq!(board(&start.to_string()), start);
            assert_eq!(Holes::from_name(pattern.name()), Some(pattern));
        }
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, fault) in [
        ("", "not 0 field"),
        ("7/7/7 x", "ranks, not 3"),
        ("x6o/7/7/7/7/7/7 x", "rank 7 must have 7 cells"),
        ("7/7/7/7/7/7/6 x", "rank 1 must have 7 cells"),
        ("8/8/8/8/8/8/8/7888x x", "rank 1 must have 8 cells"),
        ("é6/7/7/7/7/7/7 x", "'é' is not"),
        ("7/7/7/7/7/7/7 red", "x or o, not \"red\""),
        ("7/7/7/7/7/7/7 x -1 1", "\"-1\" is not a count"),
    ] {
        let error = fen.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(fault), "{fen}: {error}");
    }
}

#[test]
fn a_clone_keeps_its_source_and_resets_the_clock() {
    let mut game = board("x1o3/2o3/6/6/6/o5 x 9 4");
    let (side, to) = (Side::Red, cell("b6"));
    let cells = [cell("c6"), cell("c5")].into_iter().collect();
    let events = [Event::Cloned { side, from: cell("a6"), to }, Event::Converted { side, by: to, cells }];
    assert_eq!(game.play(ply("a6b6")).unwrap(), events);
    assert_eq!(game.to_string(), "xxx3/2x3/6/6/6/o5 o 0 4");
}

#[test]
fn a_jump_leaves_its_cell_and_does_not_convert_across_the_edge() {
    let mut game = board("8/8/8/8/x7/x4o2/8/8 o 9 4");
    let jumped = Event::Jumped { side: Side::Blue, from: cell("f3"), to: cell("h3") };
    assert_eq!(game.play(ply("f3h3")).unwrap(), [jumped]);
    assert_eq!(game.to_string(), "8/8/8/8/x7/x6o/8/8 x 10 5");
}

#[test]
fn a_refused_move_changes_nothing() {
    let start = board("x-3o/o5/6/6/6/5x x 0 1");
    for (text, refusal) in [
        ("f6e6", Refusal::NotOwnBlob(cell("f6"))),
        ("f1g1", Refusal::OffBoard(cell("g1"))),
        ("a6b6", Refusal::Hole(cell("b6"))),
        ("a6a5", Refusal::Occupied(cell("a5"))),
        ("a6a6", Refusal::Occupied(cell("a6"))),
        ("a6d6", Refusal::OutOfReach(cell("d6"))),
        ("0000", Refusal::MustMove),
    ] {
        let mut game = start;
        assert_eq!((game.play(ply(text)), game), (Err(refusal), start));
    }
}

#[test]
fn every_ending_is_announced_and_final() {
    let red = Some(Side::Red);
    for (fen, text, winner, cause) in [
        ("x2o2/6/6/6/6/6 x 99 1", "a6c6", red, Cause::WipedOut),
        ("1xxxxx/xxxxxx/xxxxxx/oooooo/oooooo/oooooo x", "b6a6", None, Cause::BoardFull),
        ("x1---o/------/------/6/6/6 x", "a6b6", red, Cause::Blocked),
        ("xxx2o/6/6/6/6/6 x 99 1", "a6a4", None, Cause::NoClones),
    ] {
        let mut game = board(fen);
        assert_eq!(game.play(ply(text)).unwrap().last(), Some(&Event::Ended(Outcome { winner, cause })));
        assert_eq!(game.legal_moves().count(), 0);
        assert_eq!(game.play(Ply::Pass), Err(Refusal::GameOver));
    }
}

#[test]
fn a_match_passes_for_a_side_that_cannot_move() {
    let mut game = Match::new(board(BLUE_WILL_PASS));
    assert_eq!(game.play(ply("b7a7")).unwrap().last(), Some(&Event::Passed(Side::Blue)));
    assert_eq!((game.board().turn, game.last_mover()), (Side::Red, Some(Side::Red)));
    assert!(!game.can_undo(Side::Blue));
    assert_eq!(serde_json::from_value::<Match>(json!(game)).unwrap(), game);
    assert_eq!(game.undo(Side::Red), Some(ply("b7a7")));
    assert_eq!(game, Match::new(board(BLUE_WILL_PASS)));
}

#[test]
fn undo_takes_back_the_reply_too() {
    let mut game = Match::new(Board::start(Size::Six, Holes::Well));
    let fresh = game.clone();
    game.play(ply("a6b5")).unwrap();
    game.play(ply("f6d6")).unwrap();
    assert_eq!(game.undo(Side::Red), Some(ply("a6b5")));
    assert_eq!((game.undo(Side::Red), game), (None, fresh));
}

#[test]
fn help_that_is_refused_does_not_mark_the_score() {
    let (fresh, decided) = ("x4o/6/6/6/6/o4x x 0 1", crate::position(crate::RED_WINS, &["a1b1"]));
    for (saved, mv, refusal) in [
        (crate::position(fresh, &[]), Move::Undo, Refusal::NothingToUndo),
        (crate::position(fresh, &[]), Move::TakeHint(ply("a6d6")), Refusal::OutOfReach(cell("d6"))),
        (decided, Move::Undo, Refusal::GameOver),
    ] {
        let (mut position, mut events) =
            (serde_json::from_value::<Position>(saved.clone()).unwrap(), Vec::new());
        position.play(Seat::Any, mv, &mut events);
        assert_eq!((events, json!(position)), (vec![Event::Refused(refusal)], saved));
    }
}

#[test]
fn the_saved_form_is_pinned() {
    let saved = json!({"version": 1, "start": "x4o/6/6/6/6/o4x x 0 1", "moves": ["a6b6", "a1c3", "b6b5"]});
    let game: Match = serde_json::from_value(saved.clone()).unwrap();
    assert_eq!(game.board().to_string(), "xx3o/1x4/6/2o3/6/5x o 0 2");
    assert_eq!(json!(game), saved);
}

#[test]
fn a_bad_save_names_its_fault() {
    let start = "x4o/6/6/6/6/o4x x 0 1";
    for (saved, fault) in [
        (json!({"version": 2, "start": start, "moves": []}), "has version 2"),
        (json!({"version": 1, "start": "6 x", "moves": []}), "bad start position"),
        (json!({"version": 1, "start": start, "moves": ["aé6"]}), "is not a move"),
        (json!({"version": 1, "start": start, "moves": ["a6b6", "a1a4"]}), "move 2 (a1a4) is illegal"),
    ] {
        let error = serde_json::from_value::<Match>(saved).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}
