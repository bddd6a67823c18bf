//! What someone who has never played is likely to do, and what the game tells them.

use isocade_burger::bot::strategy::{Spending, Strategy};
use isocade_burger::rules::tuning::*;
use isocade_burger::rules::{Condition, Crop, Link, Move, Place, Position, Purchase, Role, Slab};
use isocade_engine::seconds;

use crate::{GAME, attempt, equipped, wait};

/// Does one of the chores that have a bubble every five seconds, and leaves the rest to staff.
fn potter(position: &mut Position, crop: Crop, days: u32) {
    let strategy = Strategy { spending: Spending::Never, crop: Some(crop), ..Strategy::SOUND };
    let has_farmer = position.employs(Role::Farmer);
    for _ in 0..days * DAY_TICKS / seconds(5.0) {
        wait(position, seconds(5.0));
        let chosen = match strategy.next_move(position) {
            Some(Move::Tend(_)) if has_farmer => None,
            Some(Move::Tend(_)) if !position.can_spare_seed() => {
                position.plots.iter().position(|plot| plot.is_ripe()).map(Move::Tend)
            }
            chosen => chosen,
        };
        if let Some(chosen) = chosen {
            _ = attempt(position, chosen);
        }
    }
}

#[test]
fn a_slow_player_survives_any_first_purchase_that_is_not_warned_against() {
    let start = Position::opening(0, 100);
    let safe: Vec<_> = Purchase::all().filter(|&it| start.affords(it) && !start.is_rash(it)).collect();
    assert_eq!(
        safe,
        [Purchase::Hire(Role::Farmer), Purchase::Hire(Role::Rancher), Purchase::Plot, Purchase::Speed]
    );
    for (first, crop) in safe.into_iter().flat_map(|first| [(first, Crop::Wheat), (first, Crop::Soy)]) {
        for seed in 0..3 {
            let mut position = Position::opening(seed, 100);
            attempt(&mut position, Move::Buy(first)).unwrap();
            potter(&mut position, crop, 6);
            assert_eq!(position.condition, Condition::Trading, "{first:?}, {crop:?}: day {}", position.day());
        }
    }
}

#[test]
fn a_farmer_sows_with_all_but_the_money_for_the_bill() {
    let mut position = Position::opening(0, 100);
    attempt(&mut position, Move::Buy(Purchase::Hire(Role::Farmer))).unwrap();
    wait(&mut position, DAY_TICKS);
    assert_eq!((position.condition, position.grain), (Condition::Trading, 2 * CALF_GRAIN));
}

#[test]
fn a_purchase_that_risks_bankruptcy_takes_a_second_press() {
    for (page, card, verb, left) in [("hire", "hire-cook", "hire", 0), ("upgrades", "buy-adverts", "buy", 20)]
    {
        let mut play = GAME.play(&format!("tap @{page}\ntap @{card}\nexpect state.money 100"));
        play.assert_says(&format!("That could bankrupt you! Press again to {verb}."));
        play.script(&format!(
            "wait 300\ntap @{card}\nexpect state.money 100\ntap @{card}\nexpect state.money {left}"
        ));
    }
}

#[test]
fn a_bill_that_cannot_be_paid_is_foretold_all_day() {
    let mut play = GAME.play("wait 10810\nexpect state.money 22\nexpect sounds.tock 0");
    play.assert_says("$16 short: bankrupt in 60\u{a0}s!");
    play.script("wait 2700\nexpect sounds.tock 1").assert_says("$16 short: bankrupt in 15\u{a0}s!");
}

#[test]
fn meat_on_its_way_counts_towards_the_bill_until_it_would_be_too_late() {
    let mut position = Position::opening(0, 100);
    (position.money, position.factory.mincing) = (0, Some(0));
    assert_eq!(position.spare_money(), 3 * BURGER_PRICE - position.bill());
    position.clock = seconds(45.0);
    assert_eq!(position.spare_money(), -position.bill());
}

#[test]
fn tips_lead_down_the_chain_and_go_away() {
    let mut play = GAME.play("wait 20");
    for (tip, steps) in [
        ("Sow this plot: $5", "tap @plot-1\ntap @plot-2\nwait 480"),
        ("Harvest the grain", "tap @plot-1\ntap @plot-2"),
        ("Rear a calf: 4 grain", "tap @pen"),
        ("Sow again: $5", "wait 1320"),
        ("Send it to the factory", "tap @cow-1"),
        ("Follow it to the restaurant", "key 3\nwait 90\nkey 1\nwait 90"),
    ] {
        assert!(play.says(tip), "{tip}");
        assert!(!play.script(steps).script("wait 20").says(tip), "{tip}");
    }
}

#[test]
fn the_weak_link_is_named_in_the_scene_and_neglect_comes_before_capacity() {
    let mut position = equipped([]);
    (position.sold, position.goals_met) = (60, 9);
    let mut play = GAME.play_from(&position, "wait 1");
    play.assert_says("Weak link: the kitchen");
    play.script("wait 500").assert_says("Weak link: idle plots");
    play.script("tap @hire").assert_says("The plots lie idle: tend them, or hire a farmer.");
}

/// Every link could outrun demand, but customers have waited 20 s for a burger.
fn with_a_queue() -> Position {
    let mut position = equipped([Purchase::Hire(Role::Cook)]);
    wait(&mut position, seconds(20.0) + FIRST_CUSTOMER_TICKS);
    (position.sold, position.goals_met) = (60, 9);
    assert_eq!(position.bottleneck(), Link::Customers);
    position
}

#[test]
fn demand_is_not_blamed_while_a_queue_waits_at_an_empty_counter() {
    let mut position = with_a_queue();
    GAME.play_from(&position, "wait 1").assert_says("Weak link: the fields");
    position.burgers = position.counter_room();
    GAME.play_from(&position, "wait 1").assert_says("Weak link: demand");
}

#[test]
fn a_shortage_is_traced_to_where_the_goods_are() {
    let mut position = with_a_queue();
    position.grain = CALF_GRAIN;
    assert_eq!(position.shortage(), Some(Link::Pens));
    position.factory.slabs.0 = vec![Place { item: Slab, distance: 0.0, stride: 0.0 }; 2];
    assert_eq!(position.shortage(), Some(Link::Kitchen));
}

#[test]
fn plots_left_bare_to_pay_the_bill_are_not_called_idle() {
    let mut position = Position::opening(0, 100);
    assert!(position.lacks_hands(Role::Farmer));
    position.money = position.bill();
    assert!(!position.lacks_hands(Role::Farmer));
}
