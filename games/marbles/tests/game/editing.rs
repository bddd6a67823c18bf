//! The rules of building.

use isocade_engine::prelude::*;
use isocade_marbles::rules::tuning::MAX_PIECES;
use isocade_marbles::rules::{Fault, Kind, Move, Position, Support, Track, Workshop, catalogue, fit};
use serde_json::json;

use crate::{GAME, crowd, paste, piece, routed, track_of};

#[test]
fn a_new_piece_continues_its_neighbour_in_every_direction() {
    for quarters in 0..4 {
        for kind in Kind::ALL.into_iter().filter(|kind| !kind.is_scenery() && *kind != Kind::Spawner) {
            let track = Track::new([piece(Kind::Spawner, 10, 10, 8, quarters)]).unwrap();
            let next = fit::continuing(&track, kind, track.open_ends()[0], 0)[0];
            assert_eq!((track.admits(next), fit::joins(&track, next)), (Ok(()), 1), "{kind:?}");
            assert!(next.level <= 8, "{kind:?} climbs");
        }
    }
}

#[test]
fn a_curve_bends_as_asked_unless_the_other_way_closes_a_gap() {
    let spawner = piece(Kind::Spawner, 5, 5, 3, 0);
    let leads_to = |track: &Track, lean| {
        let end = track.open_ends()[0];
        let curve = fit::continuing(track, Kind::Curve, end, lean)[0];
        curve.ends().find(|it| !it.meets(end)).unwrap().next_cell()
    };
    let open = Track::new([spawner]).unwrap();
    assert_eq!([leads_to(&open, 1), leads_to(&open, -1)], [ivec2(6, 6), ivec2(6, 4)]);
    assert_eq!(leads_to(&Track::new([spawner, piece(Kind::Finish, 6, 4, 3, 3)]).unwrap(), 1), ivec2(6, 4));
}

#[test]
fn building_back_from_a_finish_climbs() {
    let track = Track::new([piece(Kind::Finish, 8, 5, 0, 0), piece(Kind::Straight, 7, 5, 0, 2)]).unwrap();
    let ramp = fit::continuing(&track, Kind::Ramp, track.open_ends()[0], 0)[0];
    assert_eq!(ramp, piece(Kind::Ramp, 6, 5, 0, 0));
}

#[test]
fn pieces_stack_with_room_for_a_marble_and_straddle_what_is_below() {
    let track = Track::new([piece(Kind::Straight, 4, 4, 1, 0), piece(Kind::Straight, 4, 4, 3, 1)]).unwrap();
    assert_eq!([track.support(0), track.support(1)], [Support::Posts, Support::Straddle]);
    assert_eq!(track.admits(piece(Kind::Straight, 4, 4, 4, 0)), Err(Fault::Overlap(ivec2(4, 4))));
    assert_eq!(track.admits(piece(Kind::Funnel, 5, 5, 0, 0)), Err(Fault::Overlap(ivec2(4, 4))));
    assert_eq!(track.admits(piece(Kind::Funnel, 0, 9, 0, 0)), Err(Fault::OffMap(ivec2(0, 9))));
}

#[test]
fn a_track_holds_two_thousand_pieces() {
    let mut workshop = Workshop::sandbox(Track::new(crowd(MAX_PIECES)).unwrap());
    assert_eq!(workshop.place(piece(Kind::Rock, 0, 0, 20, 0)).map(drop), Err(Fault::TooMany));
    let [old, turned] = [0, 1].map(|quarters| piece(Kind::Straight, 0, 0, 0, quarters));
    assert_eq!(workshop.change(old, Some(turned)).map(drop), Ok(()));
}

#[test]
fn a_move_with_a_wild_heading_leaves_a_position_that_saves() {
    let rock = json!({"Place": {"kind": "rock", "cell": [1, 1], "level": 0, "heading": 201}});
    let mut position = Position::default();
    position.play(Seat::Any, serde_json::from_value::<Move>(rock).unwrap(), &mut Vec::new());
    assert_eq!(track_of(&GAME.play_from(position, "")).pieces(), [piece(Kind::Rock, 1, 1, 0, 1)]);
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let (mut play, load) = (GAME.play(""), paste(&routed("S v r F")));
    let edits = [
        &load,
        "tap 200 250",
        "tap @last\ntap @raise\ntap @close",
        "tap @clear",
        "tap @library\ntap @track-1",
    ];
    let tracks = edits.map(|steps| track_of(play.script(steps)));
    assert!(tracks.windows(2).all(|pair| pair[0] != pair[1]) && tracks[3].is_empty());
    for track in tracks.iter().rev().skip(1) {
        assert_eq!(&track_of(play.script("tap @undo")), track);
    }
    for track in &tracks[1..] {
        assert_eq!(&track_of(play.script("tap @redo")), track);
    }
}

#[test]
fn a_puzzle_keeps_its_own_pieces_and_limits_the_rest() {
    let puzzle = &catalogue::puzzles()[0];
    let mut workshop = Workshop::new(puzzle.given.clone(), Some(puzzle)).unwrap();
    assert_eq!(workshop.change(puzzle.given.pieces()[0], None).map(drop), Err(Fault::Locked));
    assert_eq!(workshop.place(piece(Kind::Curve, 15, 15, 0, 0)).map(drop), Ok(()));
    assert_eq!(workshop.place(piece(Kind::Curve, 16, 15, 0, 0)).map(drop), Err(Fault::NoneLeft));
    workshop.clear().unwrap();
    assert_eq!(workshop.track(), &puzzle.given);
}
