//! Ways to play, each in one seat against three computers.

use isocade_engine::party::{Contest, Lineup, SEATS, Strength, places};
use isocade_engine::prelude::*;
use isocade_maze::heist::rules::{ALARM_BEAT, BEATS, Event, HOMES, Move, Position, computer};
use isocade_shell::testing::rounds;

type Choice = Option<(Direction, bool)>;
type Player = fn(&Position, usize, &mut Random) -> Choice;

/// A player's share of the wins, and its mean points.
fn trial(name: &str, rivals: Strength, player: Player) -> (f64, f64) {
    let (count, mut wins, mut total) = (rounds(40, 1000), 0, 0);
    for seed in 0..count {
        let (seat, mut random) = (seed as usize % SEATS, Random::new(seed.into(), "player"));
        let lineup = Lineup(std::array::from_fn(|other| (other != seat).then_some(rivals)));
        let (mut position, mut events) = (Position::between(lineup, seed.into()), Vec::new());
        while !position.is_over() {
            if let Some((way, leaps)) =
                (position.age == 0).then(|| player(&position, seat, &mut random)).flatten()
            {
                for mv in [Move::Aim(Some(way))].into_iter().chain(leaps.then_some(Move::Leap)) {
                    position.play(Seat::ALL[seat], mv, &mut events);
                }
            }
            position.tick(&mut events);
        }
        wins += u32::from(places(position.points())[seat] == 0);
        total += position.points()[seat];
    }
    let (share, mean) = (f64::from(wins) / f64::from(count), f64::from(total) / f64::from(count));
    println!("{name}, against {rivals:?}: wins {share:.3}, {mean:.0} points");
    (share, mean)
}

fn good(position: &Position, seat: usize, random: &mut Random) -> Choice {
    computer::decide(position, seat, Strength::Hard, random)
}

/// Walks to the nearest gold, and home with a sack of `load` or when time is short. It never leaps.
fn fetch(position: &Position, seat: usize, load: u32, is_careful: bool) -> Choice {
    let (vault, thief) = (position.vault(), &position.thieves[seat]);
    let is_late = BEATS - position.beat <= vault.steps(HOMES[seat], thief.cell) + 4;
    let gold = vault.floor.iter().copied().filter(|&cell| position.gold_at(cell) > 0);
    let goal = match (thief.sack >= load || is_late) && !thief.has_crown {
        true => HOMES[seat],
        false => gold.min_by_key(|&cell| vault.steps(thief.cell, cell))?,
    };
    let steps = Direction::ALL.into_iter().filter_map(|way| Some((way, position.reach(seat, way, 1)?)));
    let steps = steps.filter(|&(_, cell)| !(is_careful && position.is_deadly(thief.cell, cell)));
    steps.min_by_key(|&(_, cell)| vault.steps(goal, cell)).map(|(way, _)| (way, false))
}

#[test]
fn good_play_beats_every_routine() {
    let routines: [(&str, Player); 6] = [
        ("nothing", |_, _, _| None),
        ("mashing", |_, _, random| Some((*random.pick(&Direction::ALL)?, true))),
        ("fetching 6, blind", |position, seat, _| fetch(position, seat, 6, false)),
        ("fetching 6", |position, seat, _| fetch(position, seat, 6, true)),
        ("fetching 12", |position, seat, _| fetch(position, seat, 12, true)),
        ("hoarding", |position, seat, _| fetch(position, seat, u32::MAX, true)),
    ];

    let (share, mean) = trial("good play", Strength::Normal, good);
    for (name, routine) in routines {
        let dull = trial(name, Strength::Normal, routine);
        assert!(dull.0 < 0.6 * share && dull.1 < 0.85 * mean, "{name}: {dull:?} against {share}, {mean}");
    }
}

#[test]
fn good_play_beats_leaping_for_speed_alone() {
    let hasty: Player = |position, seat, _| {
        let (way, _) = fetch(position, seat, 6, true)?;
        let from = position.thieves[seat].cell;
        let is_clear = position.reach(seat, way, 2).is_some_and(|to| !position.is_deadly(from, to));
        Some((way, is_clear && position.gold_at(from + way.step()) == 0))
    };
    let (good, dull) = (
        trial("good play", Strength::Normal, good),
        trial("fetching 6, with leaps", Strength::Normal, hasty),
    );
    assert!(dull.0 < good.0 && dull.1 < good.1, "{dull:?} against {good:?}");
}

#[test]
fn a_slow_beginner_beats_easy_computers_and_not_hard_ones() {
    // It misses a beat in three, sees a monster half of the time, and never leaps.
    let beginner: Player = |position, seat, random| {
        fetch(position, seat, 6, random.chance(0.5)).filter(|_| !random.chance(1.0 / 3.0))
    };
    assert!(trial("a beginner", Strength::Easy, beginner).0 > 0.35);
    assert!(trial("a beginner", Strength::Hard, beginner).0 < 0.05);
}

#[test]
fn a_lead_at_the_alarm_counts_but_can_be_lost() {
    let (count, mut held, mut ties, mut tallies) = (rounds(100, 1000), 0, 0, [0; 4]);
    for seed in 0..count {
        let mut position = Position::between(Lineup([Some(Strength::Normal); SEATS]), seed.into());
        let (mut events, mut leader) = (Vec::new(), 0);
        while !position.is_over() {
            position.tick(&mut events);
            if position.beat < ALARM_BEAT {
                leader = places(position.points()).iter().position(|&place| place == 0).unwrap();
            }
        }
        let ranks = places(position.points());
        held += u32::from(ranks[leader] == 0);
        ties += u32::from(!ranks.contains(&1));
        for event in events {
            match event {
                Event::Robbed { gold: 1.., .. } => tallies[0] += 1,
                Event::Caught { .. } => tallies[1] += 1,
                Event::Crowned(_) => tallies[2] += 1,
                Event::Banked { .. } => tallies[3] += 1,
                _ => {}
            }
        }
    }
    let means = tallies.map(|tally| f64::from(tally) / f64::from(count));
    println!("of {count}: {held} leads held, {ties} ties; thefts, catches, crownings, trips: {means:.1?}");
    assert!((count * 2 / 5..count * 4 / 5).contains(&held) && ties < count / 12);
}
