//! Each rule by itself.

use isocade_burger::rules::tuning::*;
use isocade_burger::rules::*;
use isocade_engine::seconds;

use crate::{equipped, wait};

fn play(business: &mut Business, chosen: Move) -> Result<(), Refusal> {
    business.play(chosen, &mut Vec::new())
}

fn beset(trouble: Trouble) -> Business {
    let mut business = equipped([]);
    business.setback = Some(Setback { trouble, ticks_left: SETBACK_TICKS });
    business
}

#[test]
fn a_crop_costs_five_dollars_and_yields_more_after_the_other_crop() {
    let mut business = Business::new(0, 100);
    for (crop, ripe_after, money, grain) in
        [(Crop::Wheat, 8.0, 95, 2), (Crop::Wheat, 8.0, 90, 4), (Crop::Soy, 22.0, 85, 9)]
    {
        play(&mut business, Move::Choose(crop)).unwrap();
        play(&mut business, Move::Tend(0)).unwrap();
        wait(&mut business, seconds(ripe_after) - 1);
        assert_eq!(play(&mut business, Move::Tend(0)), Err(Refusal::Unripe));
        wait(&mut business, 1);
        play(&mut business, Move::Tend(0)).unwrap();
        assert_eq!((business.money, business.grain), (money, grain));
    }
}

#[test]
fn a_calf_takes_grain_and_becomes_three_burgers() {
    let mut business = equipped([]);
    assert_eq!(play(&mut business, Move::Rear(0)), Err(Refusal::Grain));
    business.grain = 5;
    play(&mut business, Move::Rear(0)).unwrap();
    assert_eq!(play(&mut business, Move::Ship(Stall(0))), Err(Refusal::TooYoung));
    wait(&mut business, seconds(22.0));
    play(&mut business, Move::Ship(Stall(0))).unwrap();
    assert_eq!((business.grain, business.factory.meat()), (1, 1));
    wait(&mut business, seconds(50.0));
    assert_eq!((business.factory.meat(), business.sold, business.burgers), (0, 3, 0));
}

#[test]
fn full_stages_refuse_more() {
    let mut business = equipped([Purchase::Pen]);
    business.grain = FULL_STORE;
    business.plots[0].planting = Some(Planting { crop: Crop::Soy, growth: SOY_WORK });
    business.pens.fill([Some(Cow { growth: COW_WORK }); STALLS]);
    assert_eq!(play(&mut business, Move::Tend(0)), Err(Refusal::StoreFull));
    assert_eq!(play(&mut business, Move::Rear(0)), Err(Refusal::PenFull));
    let shipped = [0, 1, 2, 3, 4].map(|stall| play(&mut business, Move::Ship(Stall(stall))));
    assert_eq!(shipped, [Ok(()), Ok(()), Ok(()), Ok(()), Err(Refusal::ConveyorFull)]);
}

#[test]
fn purchases_need_the_money_and_run_out() {
    let mut business = Business::new(0, 100);
    assert_eq!(play(&mut business, Move::Buy(Purchase::Pen)), Err(Refusal::Money { price: 180 }));
    business.money = 700;
    let bought = [(); 3].map(|()| play(&mut business, Move::Buy(Purchase::Pen)));
    assert_eq!((bought, business.money), ([Ok(()), Ok(()), Err(Refusal::SoldOut)], 0));
}

#[test]
fn unserved_customers_leave_and_lower_the_rating_once_there_has_been_a_sale() {
    for (sold, rating) in [(0, 50), (1, 47)] {
        let mut business = equipped([]);
        business.sold = sold;
        wait(&mut business, FIRST_CUSTOMER_TICKS + PATIENCE_TICKS - 2);
        assert_eq!((business.tally.walkouts, business.rating), (0, 50));
        wait(&mut business, 1);
        assert_eq!((business.tally.walkouts, business.rating), (1, rating));
    }
}

#[test]
fn a_bill_is_rent_and_wages_and_only_less_than_nothing_is_bankruptcy() {
    for (money, standing) in [(38, Standing::Trading), (37, Standing::Bankrupt)] {
        let mut business = equipped([Purchase::Hire(Role::Cook)]);
        assert!(
            wait(&mut business, DAY_TICKS).contains(&Event::Billed(20)),
            "the first wage is in the price"
        );
        business.money = money;
        assert!(wait(&mut business, DAY_TICKS).contains(&Event::Billed(38)));
        assert_eq!((business.standing, business.books[1].profit()), (standing, -38));
    }
    assert!((0..200).all(|day| rent(day + 1) > rent(day)));
}

#[test]
fn a_farmer_and_a_rancher_run_the_chain_with_no_player() {
    let mut business = equipped(Purchase::STAFF);
    wait(&mut business, 3 * DAY_TICKS);
    assert!(business.sold >= 12, "{} sold", business.sold);
}

#[test]
fn crows_stop_one_plot_until_they_are_shooed() {
    let mut business = beset(Trouble::Crows(1));
    business
        .plots
        .iter_mut()
        .for_each(|plot| plot.planting = Some(Planting { crop: Crop::Wheat, growth: 0 }));
    wait(&mut business, seconds(8.0));
    assert_eq!([0, 1].map(|plot| business.plots[plot].is_ripe()), [true, false]);
    play(&mut business, Move::Tend(1)).unwrap();
    assert!(wait(&mut business, seconds(8.0)).contains(&Event::Ripened(1)));
}

#[test]
fn a_drought_slows_wheat_and_spares_soy() {
    let mut business = beset(Trouble::Drought);
    for (plot, crop) in [Crop::Wheat, Crop::Soy].into_iter().enumerate() {
        business.plots[plot].planting = Some(Planting { crop, growth: 0 });
    }
    wait(&mut business, seconds(22.0));
    assert_eq!([0, 1].map(|plot| business.plots[plot].is_ripe()), [false, true]);
}

#[test]
fn a_jam_stops_the_mincer_until_it_is_repaired() {
    let mut business = beset(Trouble::Jam);
    business.factory.mincing = Some(0);
    assert!(!wait(&mut business, seconds(20.0)).contains(&Event::Minced));
    play(&mut business, Move::Repair).unwrap();
    assert!(wait(&mut business, seconds(8.0)).contains(&Event::Minced));
}

#[test]
fn a_rush_hour_is_announced_and_brings_customers_twice_as_fast() {
    let mut business = equipped([]);
    business.clock = RUSH_EVERY_DAYS * DAY_TICKS;
    let events = wait(&mut business, RUSH_TICKS[1]);
    assert_eq!(events, [Event::Rush(Rush::Coming), Event::Rush(Rush::On)]);
    business.next_customer = 100;
    wait(&mut business, 50);
    assert_eq!(business.queues.iter().map(Line::count).sum::<usize>(), 1);
}
