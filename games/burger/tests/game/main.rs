//! Burger Tycoon's tests: the rules alone, the balance of the economy, scripted plays, saves and looks.

mod balance;
mod conservation;
mod looks;
mod newcomers;
mod parties;
mod plays;
mod rules;
mod saves;
mod slips;
mod tips;

use isocade_burger::BurgerTycoon;
use isocade_burger::rules::{Business, Event, Move, Purchase};
use isocade_shell::testing::{Harness, Play};

const GAME: Harness = isocade_shell::harness!(BurgerTycoon);

isocade_shell::contract_tests!(GAME);

/// Lets time pass, and returns what happened.
fn wait(business: &mut Business, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| business.tick(&mut events));
    events
}

fn every_purchase() -> impl Iterator<Item = Purchase> {
    Purchase::STAFF.into_iter().chain(Purchase::UPGRADES).chain([Purchase::Speed])
}

/// A new business with plenty of money, after these purchases.
fn equipped(purchases: impl IntoIterator<Item = Purchase>) -> Business {
    let mut business = Business::new(0, 100);
    business.money = 20_000;
    for purchase in purchases {
        business.play(Move::Buy(purchase), &mut Vec::new()).unwrap();
    }
    business
}

/// A business that has bought every level of everything.
fn empire() -> Business {
    equipped(every_purchase().flat_map(|purchase| purchase.prices().iter().map(move |_| purchase)))
}

fn says(play: &mut Play, words: &str) -> bool {
    play.report().text.iter().any(|line| line == words)
}

/// Plays `script`, header and all, from `business`.
fn play_from(business: &Business, script: &str) -> Play {
    let save = serde_json::json!({"version": 1, "game": "burger", "rules": business});
    GAME.play(&format!("state {save}\n{script}"))
}
