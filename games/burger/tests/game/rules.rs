//! Each rule by itself.

use isocade_burger::rules::tuning::*;
use isocade_burger::rules::*;
use isocade_engine::seconds;

use crate::{attempt, beset, equipped, wait};

#[test]
fn a_crop_costs_five_dollars_and_yields_more_after_the_other_crop() {
    let mut position = Position::opening(0, 100);
    for (crop, ripe_after, money, grain) in
        [(Crop::Wheat, 8.0, 95, 2), (Crop::Wheat, 8.0, 90, 4), (Crop::Soy, 22.0, 85, 9)]
    {
        attempt(&mut position, Move::Choose(crop)).unwrap();
        attempt(&mut position, Move::Tend(0)).unwrap();
        wait(&mut position, seconds(ripe_after) - 1);
        assert_eq!(attempt(&mut position, Move::Tend(0)), Err(Refusal::Unripe));
        wait(&mut position, 1);
        attempt(&mut position, Move::Tend(0)).unwrap();
        assert_eq!((position.money, position.grain), (money, grain));
    }
}

#[test]
fn a_calf_takes_grain_and_becomes_three_burgers() {
    let mut position = equipped([]);
    assert_eq!(attempt(&mut position, Move::Rear(0)), Err(Refusal::Grain));
    position.grain = 5;
    attempt(&mut position, Move::Rear(0)).unwrap();
    assert_eq!(attempt(&mut position, Move::Ship(Stall(0))), Err(Refusal::TooYoung));
    wait(&mut position, seconds(22.0));
    attempt(&mut position, Move::Ship(Stall(0))).unwrap();
    assert_eq!((position.grain, position.factory.meat()), (1, 1));
    wait(&mut position, seconds(50.0));
    assert_eq!((position.factory.meat(), position.sold, position.burgers), (0, 3, 0));
}

#[test]
fn full_stages_refuse_more() {
    let mut position = equipped([Purchase::Pen]);
    position.grain = FULL_STORE;
    position.plots[0].planting = Some(Planting { crop: Crop::Soy, growth: SOY_WORK });
    position.pens.fill([Some(Cow { growth: COW_WORK }); STALLS]);
    assert_eq!(attempt(&mut position, Move::Tend(0)), Err(Refusal::StoreFull));
    assert_eq!(attempt(&mut position, Move::Rear(0)), Err(Refusal::PenFull));
    let shipped = [0, 1, 2, 3, 4].map(|stall| attempt(&mut position, Move::Ship(Stall(stall))));
    assert_eq!(shipped, [Ok(()), Ok(()), Ok(()), Ok(()), Err(Refusal::ConveyorFull)]);
}

#[test]
fn purchases_need_the_money_and_run_out() {
    let mut position = Position::opening(0, 100);
    assert_eq!(attempt(&mut position, Move::Buy(Purchase::Pen)), Err(Refusal::Money { price: 180 }));
    position.money = 700;
    let bought = [(); 3].map(|()| attempt(&mut position, Move::Buy(Purchase::Pen)));
    assert_eq!((bought, position.money), ([Ok(()), Ok(()), Err(Refusal::SoldOut)], 0));
}

#[test]
fn unserved_customers_leave_and_lower_the_rating_once_there_has_been_a_sale() {
    for (sold, rating) in [(0, 50), (1, 47)] {
        let mut position = equipped([]);
        position.sold = sold;
        wait(&mut position, FIRST_CUSTOMER_TICKS + PATIENCE_TICKS - 2);
        assert_eq!((position.tally.walkouts, position.rating), (0, 50));
        wait(&mut position, 1);
        assert_eq!((position.tally.walkouts, position.rating), (1, rating));
    }
}

#[test]
fn a_bill_is_rent_and_wages_and_only_less_than_nothing_is_bankruptcy() {
    for (money, condition) in [(38, Condition::Trading), (37, Condition::Bankrupt)] {
        let mut position = equipped([Purchase::Hire(Role::Cook)]);
        // The first wage is in the price.
        assert!(wait(&mut position, DAY_TICKS).contains(&Event::Billed(20)));
        position.money = money;
        assert!(wait(&mut position, DAY_TICKS).contains(&Event::Billed(38)));
        assert_eq!((position.condition, position.books[1].profit()), (condition, -38));
    }
    assert!((0..200).all(|day| rent(day + 1) > rent(day)));
}

#[test]
fn a_farmer_and_a_rancher_run_the_chain_with_no_player() {
    let mut position = equipped(Purchase::STAFF);
    wait(&mut position, 3 * DAY_TICKS);
    assert!(position.sold >= 12, "{} sold", position.sold);
}

#[test]
fn crows_stop_one_plot_until_they_are_shooed() {
    let mut position = beset(Trouble::Crows(1));
    position.plots.fill(Plot { planting: Some(Planting { crop: Crop::Wheat, growth: 0 }), last: None });
    wait(&mut position, seconds(8.0));
    assert_eq!([0, 1].map(|plot| position.plots[plot].is_ripe()), [true, false]);
    attempt(&mut position, Move::Tend(1)).unwrap();
    assert!(wait(&mut position, seconds(8.0)).contains(&Event::Ripened(1)));
}

#[test]
fn a_drought_slows_wheat_and_spares_soy() {
    let mut position = beset(Trouble::Drought);
    for (plot, crop) in [Crop::Wheat, Crop::Soy].into_iter().enumerate() {
        position.plots[plot].planting = Some(Planting { crop, growth: 0 });
    }
    wait(&mut position, seconds(22.0));
    assert_eq!([0, 1].map(|plot| position.plots[plot].is_ripe()), [false, true]);
}

#[test]
fn a_jam_stops_the_mincer_until_it_is_repaired() {
    let mut position = beset(Trouble::Jam);
    position.factory.mincing = Some(0);
    assert!(!wait(&mut position, seconds(20.0)).contains(&Event::Minced));
    attempt(&mut position, Move::Repair).unwrap();
    assert!(wait(&mut position, seconds(8.0)).contains(&Event::Minced));
}

#[test]
fn a_rush_hour_is_announced_and_brings_customers_twice_as_fast() {
    let mut position = equipped([]);
    position.clock = RUSH_EVERY_DAYS * DAY_TICKS;
    let events = wait(&mut position, RUSH_TICKS[1]);
    assert_eq!(events, [Event::Rush(Rush::Coming), Event::Rush(Rush::On)]);
    position.next_customer = 100;
    wait(&mut position, 50);
    assert_eq!(position.queues.iter().map(Line::count).sum::<usize>(), 1);
}
