//! One beat at a time, in a vault whose top and middle rows are clear, with walls at (2, 1), (4, 1), (1, 2) and (2, 2).

use isocade_engine::party::{Contest, Lineup, SEATS, Strength};
use isocade_engine::prelude::*;
use isocade_maze::heist::rules::{
    ALARM_BEAT, BEATS, CENTER, CHEST_GOLD, Event, GATES, Guard, HOMES, Move, Position, REST_BEATS, SIZE,
    VAULTS, Vault, computer,
};

/// Four people, of whom the first stand at these cells with these sacks. The monsters are far off.
pub fn staged(thieves: &[([i32; 2], u32)]) -> Position {
    let mut position = Position::between(Lineup::default(), 0);
    (position.vault, position.gold) = (2, Default::default());
    for (thief, &(cell, sack)) in position.thieves.iter_mut().zip(thieves) {
        (thief.cell, thief.sack) = (cell.into(), sack);
    }
    position.guards = [Guard { cell: GATES[1], next: GATES[1] }; 4];
    position
}

/// Plays a beat. Each seat has a letter: `u`, `d`, `l` or `r` steps, its capital leaps, and `.` waits.
fn beat(position: &mut Position, choices: &str) -> Vec<Event> {
    let (mut events, before) = (Vec::new(), position.beat);
    for (seat, letter) in Seat::ALL.into_iter().zip(choices.chars()) {
        let way = "udlr".find(letter.to_ascii_lowercase()).map(|way| Direction::ALL[way]);
        position.play(seat, Move::Aim(way), &mut events);
        if letter.is_ascii_uppercase() {
            position.play(seat, Move::Leap, &mut events);
        }
    }
    while position.beat == before {
        position.tick(&mut events);
    }
    events
}

fn after(thieves: &[([i32; 2], u32)], choices: &str) -> Vec<([i32; 2], u32)> {
    let mut position = staged(thieves);
    beat(&mut position, choices);
    position.thieves[..thieves.len()].iter().map(|thief| (thief.cell.into(), thief.sack)).collect()
}

#[test]
fn every_vault_is_whole_and_the_same_from_each_corner() {
    for vault in (0..VAULTS as u8).map(Vault::of) {
        assert!(GATES.into_iter().chain([CENTER, ivec2(1, 1)]).all(|cell| vault.is_floor(cell)));
        for &cell in &vault.floor {
            let steps = HOMES.map(|home| vault.steps(home, (home - cell).abs()));
            assert!(steps[0] < SIZE.element_product() as u32 && steps == [steps[0]; SEATS], "{cell}");
        }
    }
}

#[test]
fn a_cell_goes_to_whoever_is_in_it_and_else_to_the_poorer() {
    assert_eq!(after(&[([2, 3], 5), ([4, 3], 1)], "rl"), [([2, 3], 5), ([3, 3], 1)]);
    assert_eq!(after(&[([2, 3], 1), ([4, 3], 5)], "rl"), [([3, 3], 1), ([4, 3], 5)]);
    assert_eq!(after(&[([2, 3], 0), ([3, 3], 5)], "r."), [([2, 3], 0), ([3, 3], 5)]);
    assert_eq!(after(&[([2, 3], 0), ([3, 3], 5)], "rl"), [([2, 3], 0), ([3, 3], 5)], "nobody swaps");
}

#[test]
fn a_queue_moves_or_stops_as_one() {
    let queue = [([1, 3], 0), ([2, 3], 0), ([3, 3], 0)];
    assert_eq!(after(&queue, "rrr"), [([2, 3], 0), ([3, 3], 0), ([4, 3], 0)]);
    assert_eq!(after(&queue, "rr."), queue);
}

#[test]
fn a_leap_takes_half_the_sack_of_whoever_is_under_it() {
    assert_eq!(after(&[([2, 3], 0), ([3, 3], 7)], "R."), [([4, 3], 4), ([3, 3], 3)]);
    assert_eq!(after(&[([2, 3], 0), ([3, 3], 7)], "Ru"), [([4, 3], 0), ([3, 2], 7)], "a side step dodges");
    assert_eq!(after(&[([2, 3], 0), ([3, 3], 7)], "RL"), [([4, 3], 0), ([1, 3], 7)], "so does a leap");
    let chase = after(&[([2, 3], 0), ([3, 3], 8)], "Rr");
    assert_eq!((chase[0], chase[1].1), (([4, 3], 4), 4));
    assert_eq!(IVec2::from(chase[1].0).distance_squared(CENTER), 1, "the victim is knocked aside");
}

#[test]
fn a_leap_clears_a_wall_and_then_needs_a_rest() {
    let mut position = staged(&[([1, 1], 0)]);
    beat(&mut position, "R");
    assert_eq!(position.thieves[0].cell, ivec2(3, 1));
    for _ in 0..REST_BEATS {
        position.guards = staged(&[]).guards;
        assert!(beat(&mut position, "L").contains(&Event::Refused(0)));
    }
    beat(&mut position, "L");
    assert_eq!(position.thieves[0].cell, ivec2(1, 1));

    let mut cramped = staged(&[([1, 3], 0)]);
    beat(&mut cramped, "L");
    assert_eq!(
        (cramped.thieves[0].cell, cramped.thieves[0].rest),
        (ivec2(0, 3), 0),
        "with no landing, it steps"
    );
}

#[test]
fn gold_doubles_at_the_thiefs_own_jetty_and_the_others_are_shut() {
    let mut position = staged(&[([1, 6], 15), ([1, 0], 4)]);
    position.thieves[2].cell = ivec2(0, 3);
    beat(&mut position, "ll");
    assert_eq!((position.points(), position.thieves[1].cell), ([30, 4, 0, 0], ivec2(1, 0)));
    assert_eq!(position.standing().medals, [true, false, false]);
}

#[test]
fn a_monster_spills_half_the_sack_and_costs_a_beat() {
    for (start, choice, is_caught) in
        [([2, 3], "r", true), ([3, 3], "r", true), ([3, 3], "R", false), ([5, 3], "l", false)]
    {
        let mut position = staged(&[(start, 14)]);
        position.guards[1] = Guard { cell: CENTER, next: ivec2(3, 3) };
        beat(&mut position, choice);
        assert_eq!(position.thieves[0].was_caught, is_caught, "{start:?} {choice}");
        if is_caught {
            // One more coin falls on each beat.
            assert_eq!((position.points()[0], position.gold.as_flattened().iter().sum::<u8>()), (7, 8));
            beat(&mut position, "u");
            assert_eq!(position.thieves[0].cell, HOMES[0]);
            beat(&mut position, "u");
            assert_ne!(position.thieves[0].cell, HOMES[0]);
        }
    }
}

#[test]
fn the_first_chest_falls_in_the_middle_after_a_warning() {
    let mut position = staged(&[]);
    while position.chest_warning() != Some(1) {
        beat(&mut position, "");
    }
    assert!(
        beat(&mut position, "").contains(&Event::ChestFell(CENTER)) && position.gold_at(CENTER) >= CHEST_GOLD
    );
}

#[test]
fn the_crown_pays_on_each_beat_is_stolen_whole_and_cannot_go_home() {
    let mut position = staged(&[([3, 3], 0), ([6, 3], 0)]);
    position.beat = ALARM_BEAT - 1;
    assert!(beat(&mut position, "r").contains(&Event::Crowned(0)));
    assert_eq!(position.points(), [11, 0, 0, 0]);
    position.gold = Default::default();
    beat(&mut position, ".L");
    assert_eq!((position.wearer(), position.thieves[0].banked, position.thieves[1].banked), (Some(1), 1, 1));
    position.thieves[1].cell = ivec2(8, 5);
    beat(&mut position, ".d");
    assert_eq!(position.thieves[1].cell, ivec2(8, 5));
}

#[test]
fn the_gold_medal_is_for_a_person_who_wins_crowned_and_uncaught() {
    for (was_caught, computer, medal) in
        [(false, None, true), (true, None, false), (false, Some(Strength::Easy), false)]
    {
        let mut position = staged(&[([0, 3], 0)]);
        (position.beat, position.lineup.0[0]) = (BEATS - 1, computer);
        (position.thieves[0].has_crown, position.thieves[0].was_caught) = (true, was_caught);
        beat(&mut position, "");
        assert!(position.standing().is_over());
        assert_eq!(position.standing().medals[2], medal);
    }
}

#[test]
fn thieves_never_share_a_cell_with_each_other_or_a_monster() {
    for seed in 0..40 {
        let mut position = Position::between(Lineup::default(), seed);
        let mut random = Random::new(seed, "mashing");
        while !position.is_over() {
            let choices: String = (0..SEATS).map(|seat| choice(&position, seat, &mut random)).collect();
            beat(&mut position, &choices);
            for (seat, thief) in position.thieves.iter().enumerate() {
                assert!(position.admits(seat, thief.cell), "seed {seed}");
                assert!(position.thieves[..seat].iter().all(|other| other.cell != thief.cell), "seed {seed}");
                assert!(
                    position.guards_at(position.beat).all(|(_, it)| it.cell != thief.cell),
                    "seed {seed}"
                );
            }
        }
    }
}

/// Computers crowd round the same gold, which chance alone seldom does.
fn choice(position: &Position, seat: usize, random: &mut Random) -> char {
    let choice = computer::decide(position, seat, Strength::Normal, random);
    let index = choice.map_or(random.below(8) as usize, |(way, leaps)| way as usize + 4 * usize::from(leaps));
    b"udlrUDLR"[index].into()
}
