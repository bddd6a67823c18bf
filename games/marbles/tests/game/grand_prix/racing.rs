//! The circuits, the pieces and the nudge.

use isocade_engine::party::{Contest, Lineup, Strength, places};
use isocade_engine::prelude::*;
use isocade_marbles::grand_prix::rules::circuit::{EXTENT, LANES, SPOTS};
use isocade_marbles::grand_prix::rules::tuning::*;
use isocade_marbles::grand_prix::rules::{Circuit, Event, Gait, Kind, Move, Phase, Piece, Position};
use isocade_shell::testing::rounds;

fn run(position: &mut Position, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| position.tick(&mut events));
    events
}

/// Four people, racing on a bare circuit, far apart.
fn bare_race() -> Position {
    let mut position = Position::between(Lineup::default(), 1);
    run(&mut position, PLACING_TICKS + LIGHTS_TICKS);
    let race = &mut position.race;
    assert_eq!(race.phase, Phase::Racing);
    (race.pieces, race.circuit.cacti) = Default::default();
    for (seat, racer) in race.racers.iter_mut().enumerate() {
        racer.place = vec2(race.circuit.row_along(5 * seat) - 1.2, 0.0);
        racer.velocity.x = PACE;
    }
    position
}

#[test]
fn every_circuit_fits_its_ground_and_has_room_for_all_the_pieces() {
    for seed in 0..rounds(200, 10_000) {
        let circuit = Circuit::new(seed.into());
        assert!(circuit.is_roomy(), "seed {seed}");
        let edges = circuit
            .stations
            .iter()
            .flat_map(|it| [-1.0, 1.0].map(|side| it.middle + it.across * it.half_width * side));
        assert!(edges.into_iter().all(|edge| edge.abs().cmple(EXTENT).all()), "seed {seed}");
        assert!(
            circuit.cacti.iter().filter(|it| it.is_none()).count() >= 4 * usize::from(HEATS),
            "seed {seed}"
        );
    }
}

#[test]
fn no_held_direction_wedges_a_marble() {
    for seed in 0..rounds(16, 400) {
        let mut position = Position::between(Lineup::default(), seed.into());
        for (seat, way) in Seat::ALL.into_iter().zip([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]) {
            position.play(seat, Move::Lean(way), &mut Vec::new());
        }
        run(&mut position, PLACING_TICKS + LIGHTS_TICKS);
        while position.race.racers.iter().all(|racer| racer.finish.is_none()) {
            let before = position.race.racers;
            run(&mut position, seconds(2.5));
            let has_moved = |seat: usize| position.race.racers[seat].place.x > before[seat].place.x + 2.0;
            let is_over = position.race.racers.iter().any(|racer| racer.finish.is_some());
            assert!(is_over || (0..4).all(has_moved), "seed {seed}");
        }
    }
}

#[test]
fn a_piece_speeds_its_owner_and_catches_a_rival_once() {
    let kinds = [
        (Kind::Bumper, Gait::Boosted, Gait::Reeling),
        (Kind::Puddle, Gait::Boosted, Gait::Stuck),
        (Kind::Spring, Gait::Leaping, Gait::Tossed),
    ];
    for (kind, own, rivals) in kinds {
        let after = |owner: Option<u8>| {
            let mut position = bare_race();
            position.race.pieces[0] = owner.map(|owner| Piece { kind, owner, lane: 1 });
            run(&mut position, 6);
            let gait = position.race.racers[0].gait;
            run(&mut position, 50);
            (gait, position.race.racers[0].place.x, position.race.points())
        };
        let [plain, helped, caught] = [None, Some(0), Some(2)].map(after);
        assert_eq!((helped.0, helped.2, caught.0, caught.2), (own, [0; 4], rivals, [0, 0, CATCH_POINTS, 0]));
        assert!(helped.1 > plain.1 + 2.0 && caught.1 < plain.1 - 2.0, "{kind:?}");
    }
}

#[test]
fn the_one_nudge_passes_a_trap_and_scores_for_a_ram() {
    let (mut position, events) = (bare_race(), &mut Vec::new());
    position.race.pieces[0] = Some(Piece { kind: Kind::Bumper, owner: 2, lane: 1 });
    position.race.racers[1].place = position.race.racers[0].place + vec2(2.6, 0.0);
    position.play(Seat::One, Move::Act, events);
    position.play(Seat::One, Move::Act, events);
    assert_eq!(*events, [Event::Nudged { seat: 0 }, Event::Refused { seat: 0 }]);
    assert!(run(&mut position, 30).contains(&Event::Rammed { seat: 0, victim: 1 }));
    assert_eq!(position.race.points(), [RAM_POINTS, 0, 0, 0]);
}

#[test]
fn two_who_want_one_spot_get_a_row_each_and_the_slow_are_placed_for() {
    let (mut position, events) = (Position::between(Lineup::default(), 3), &mut Vec::new());
    let spot = position.race.free_spots().nth(7).unwrap();
    position.play(Seat::Three, Move::Place(SPOTS as u8), events);
    position.play(Seat::Three, Move::Lean(Vec2::NAN), events);
    for seat in [Seat::Two, Seat::One, Seat::Two] {
        position.play(seat, Move::Place(spot as u8), events);
    }
    assert_eq!(events[0], Event::Placed { seat: 1, row: spot / LANES });
    assert_eq!(position.race.pieces.iter().flatten().count(), 2);
    run(&mut position, PLACING_TICKS);
    assert_eq!((position.race.phase, position.race.pieces.iter().flatten().count()), (Phase::Lights, 4));
}

#[test]
fn the_leader_on_points_starts_last_and_can_still_be_caught() {
    let (count, mut upsets, mut ties, mut cut_short) = (rounds(40, 1000), 0, 0, 0);
    for seed in 0..count {
        let mut position = Position::between(Lineup([Some(Strength::Normal); 4]), seed.into());
        while !position.race.is_last_heat() {
            run(&mut position, 1);
        }
        let mut grid = position.race.racers;
        grid.sort_by(|a, b| b.place.x.total_cmp(&a.place.x));
        assert!(grid.is_sorted_by_key(|racer| racer.points), "seed {seed}");
        let before = places(position.race.points());
        run(&mut position, seconds(30.0));
        let after = places(position.race.points());
        upsets += u32::from((0..4).any(|seat| after[seat] == 0 && before[seat] > 0));
        ties += u32::from(!after.contains(&1));
        cut_short += u32::from(position.race.front() < position.race.goal());
    }
    println!(
        "of {count} rounds, the last heat changed the leader in {upsets}; {ties} ties; {cut_short} unfinished"
    );
    assert!((count / 4..count * 3 / 4).contains(&upsets) && ties <= count / 10 && cut_short <= count / 20);
}
