//! The economy, measured by playing whole months on the rules alone. `--nocapture` prints the figures.

use isocade_cafe::bot::strategy::next_deal;
use isocade_cafe::rules::{Almanac, Config, Deal, Fate, Outcome, Position, Stock, Supply, Upgrade};
use isocade_engine::Options;
use isocade_engine::prelude::*;

use crate::GAME;

const SEEDS: u64 = 1000;

/// The winning days, in order, of the months that `morning` wins.
fn wins(name: &str, option: Option<(&str, &str)>, morning: impl Fn(&mut Position, &mut Random)) -> Vec<u32> {
    let mut options = Options::new(GAME.info().options);
    option.into_iter().for_each(|(key, value)| options.set(key, value).unwrap());
    let month = |seed| {
        let mut position = Position::new(&Setup { seed, options: options.clone() }, &());
        let mut random = Random::new(seed, "strategy");
        while position.books.outcome.is_none() {
            morning(&mut position, &mut random);
            position.trade();
        }
        (position.books.outcome == Some(Outcome::Won)).then_some(position.books.day)
    };
    let mut days: Vec<u32> = (0..SEEDS).filter_map(month).collect();
    days.sort_unstable();
    let (first, median) = (days.first(), days.get(days.len() / 2));
    println!("{name} {option:?}: {} wins of {SEEDS}, earliest {first:?}, median {median:?}", days.len());
    days
}

fn bot(position: &mut Position, _: &mut Random) {
    while let Some(deal) = next_deal(position) {
        position.make(deal).unwrap();
    }
}

fn top_up(position: &mut Position, _: &mut Random) {
    position.make(Deal::Buy(position.top_up())).ok();
}

#[test]
fn the_bot_wins_most_months_but_not_early() {
    let days = wins("bot", None, bot);
    assert!(days.len() >= 800 && days[days.len() / 2] >= 22);
}

#[test]
fn the_bot_copes_with_each_option() {
    for option in [("milk", "spoils"), ("market", "wild"), ("rival", "van")] {
        assert!(wins("bot", Some(option), bot).len() >= 800);
    }
}

#[test]
fn topping_up_alone_wins_about_half() {
    assert!((300..=600).contains(&wins("top up", None, top_up).len()));
}

#[test]
fn topping_up_to_fixed_levels_does_much_the_same() {
    let levels = Stock::new(70, 40, 60);
    let days = wins("fixed levels", None, |position, _| {
        let order = Stock::from_fn(|it| levels[it].saturating_sub(position.books.inventory[it]));
        position.make(Deal::Buy(order)).ok();
    });
    assert!((300..=600).contains(&days.len()));
}

#[test]
fn spoiling_milk_punishes_the_careless() {
    assert!(wins("top up", Some(("milk", "spoils")), top_up).len() < 300);
}

#[test]
fn buying_at_random_seldom_wins() {
    for most in [30, 60, 100] {
        let days = wins(&format!("random to {most}"), None, |position, random| {
            for supply in Supply::ALL {
                let quantity = random.below(most + 1).min(position.room_for(supply));
                position.make(Deal::Buy(Stock::only(supply, quantity))).ok();
            }
        });
        assert!(days.len() < 150);
    }
}

#[test]
fn never_buying_never_wins() {
    assert!(wins("never buy", None, |_, _| {}).is_empty());
}

/// Tops up, and from day `first` buys each upgrade once it costs under half of the balance.
fn upgrade_from(first: u32) -> impl Fn(&mut Position, &mut Random) {
    move |position, random| {
        top_up(position, random);
        for upgrade in Upgrade::ALL {
            if position.books.day >= first && position.books.balance > upgrade.price() * 2 {
                position.make(Deal::Install(upgrade)).ok();
            }
        }
        top_up(position, random);
    }
}

#[test]
fn upgrades_pay_early_and_not_late() {
    assert!(wins("upgrades from day 1", None, upgrade_from(1)).len() > 600);
    assert!(wins("upgrades from day 20", None, upgrade_from(20)).len() < 300);
}

#[test]
fn upgrades_alone_do_not_beat_the_rival() {
    assert!(wins("upgrades from day 1", Some(("rival", "van")), upgrade_from(1)).len() < 400);
    assert!(wins("top up", Some(("rival", "van")), top_up).len() < 50);
}

/// The visitors of a thousand first days at `reputation`, and the share of them who wanted a drink.
fn custom(reputation: i32) -> (usize, f64) {
    let first_day = |seed| {
        let mut position = Position::opening(Almanac::new(seed, Config::default()));
        position.books.reputation = reputation;
        position.trade().visits
    };
    let visits: Vec<_> = (0..SEEDS).flat_map(first_day).collect();
    let buyers = visits.iter().filter(|visit| visit.fate != Fate::Browsed).count();
    (visits.len(), buyers as f64 / visits.len() as f64)
}

#[test]
fn reputation_brings_visitors_and_makes_them_buy() {
    let [unknown, known, famous] = [1, 50, 100].map(custom);
    assert!(unknown.0 < known.0 && known.0 < famous.0);
    assert!((unknown.1 - 0.703).abs() < 0.01 && (known.1 - 0.85).abs() < 0.01);
    assert_eq!(famous.1, 1.0);
}
