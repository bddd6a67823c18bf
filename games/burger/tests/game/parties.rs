//! Bus parties: the order, what comes of it, and taking it with each device.

use isocade_burger::rules::tuning::*;
use isocade_burger::rules::{Event, Farewell, Move, Position, Refusal};
use isocade_engine::seconds;
use isocade_shell::testing::checks::assert_tidy;

use crate::{GAME, attempt, empire, equipped, wait};

/// `position` as the first bus stops, with this many burgers on the counter.
fn visited(mut position: Position, burgers: u32) -> Position {
    position.clock = FIRST_PARTY_DAY * DAY_TICKS + PARTY_TIME_TICKS - 1;
    wait(&mut position, 1);
    assert_eq!(attempt(&mut position, Move::Cater), Err(Refusal::Nothing));
    wait(&mut position, PARTY_APPROACH_TICKS);
    position.burgers = burgers;
    position
}

#[test]
fn a_bus_calls_every_other_day_from_the_fifth() {
    let mut position = equipped([]);
    let has_bus =
        |_: &u32| wait(&mut position, DAY_TICKS).iter().any(|it| matches!(it, Event::PartyArrived(_)));
    assert_eq!((0..9).filter(has_bus).collect::<Vec<_>>(), [4, 6, 8]);
}

#[test]
fn the_order_grows_with_the_chain() {
    let [small, large] = [equipped([]), empire()].map(|position| visited(position, 0).party.unwrap().wanted);
    assert!(small == 5 && large > 25, "{small} and {large}");
}

#[test]
fn a_party_is_served_before_the_queues_and_tips() {
    let mut position = visited(equipped([]), 0);
    position.next_customer = 1;
    wait(&mut position, seconds(20.0));
    let money = position.money;
    position.burgers = 5;
    attempt(&mut position, Move::Cater).unwrap();
    assert_eq!(attempt(&mut position, Move::Cater), Err(Refusal::Nothing));
    assert!(position.queues.iter().any(|queue| queue.count() > 0));
    let events = wait(&mut position, 5 * PARTY_HANDOVER_TICKS);
    assert!(events.contains(&Event::PartyLeft(Farewell::Fed(50))), "{events:?}");
    assert_eq!((position.sold, position.money - money), (5, 5 * BURGER_PRICE + 50));
}

#[test]
fn only_a_broken_promise_costs_a_star() {
    for (accepts, farewell, rating) in [(false, Farewell::Declined, 50), (true, Farewell::LetDown, 30)] {
        let mut position = visited(equipped([]), 0);
        position.next_customer = seconds(60.0);
        if accepts {
            attempt(&mut position, Move::Cater).unwrap();
        }
        assert!(wait(&mut position, PARTY_SERVICE_TICKS).contains(&Event::PartyLeft(farewell)));
        assert_eq!((position.party, position.rating), (None, rating));
    }
}

#[test]
fn each_device_takes_the_order_and_keeps_its_cursor_when_the_bus_has_gone() {
    for steps in [
        "tap @look-right\nwait 90\ntap @bus",
        "key 3\nkey Space",
        "pad R\npad R\npad South",
        "pad R\npad Right\npad Right\npad South",
    ] {
        let mut play = GAME.play_from(visited(equipped([]), 6), &format!("size 480x360\n{steps}"));
        play.script("wait 140\nexpect state.party null").assert_says("The whole bus is fed! Tip: $50");
        if !steps.starts_with("tap") {
            play.script("wait 60\npad South\nexpect state.cursor \"restaurant\"");
        }
    }
}

#[test]
fn a_visit_is_tidy_in_the_narrowest_frame() {
    for (lang, burgers) in [("en", 0), ("en", 6), ("fr", 0), ("fr", 6)] {
        let mut play = GAME.play_from(visited(equipped([]), burgers), &format!("lang {lang}\nsize 480x360"));
        for step in ["key 3\nwait 90", "key Space\nwait 20", "wait 130", "wait 1680"] {
            assert_tidy(&mut play.script(step).runner.app, &format!("{lang}, {step}"));
        }
    }
}
