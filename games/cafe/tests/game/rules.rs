//! The rules, mostly as the report shows them. `balance` tests the economy as a whole.

use isocade_cafe::rules::{Event, Move, Position, Stock};
use isocade_engine::input::Seat;
use isocade_engine::{Options, Rules, Setup};

use crate::*;

fn well_stocked(day: u32, balance: u32, reputation: u32) -> Value {
    json!({"day": day, "balance": balance, "reputation": reputation, "inventory": stock(300, 200, 250)})
}

#[test]
fn a_game_starts_as_the_plain_save_does() {
    let mut play = GAME.play("expect state.balance 500\nexpect state.day 1\nexpect state.reputation 30");
    assert_eq!(play.state()["inventory"], stock(50, 20, 30));
    assert_eq!(play.script(DAY).state(), import("", json!({})).script(DAY).state());
}

#[test]
fn a_cup_brings_five_euros_a_day_costs_fifty_and_all_three_stocks_are_used() {
    let mut play = GAME.play(DAY);
    assert!(play.score() > 10);
    assert_eq!(play.figure("balance"), 450.0 + 5.0 * f64::from(play.score()));
    for (name, before) in [("café", 50.0), ("lait", 20.0), ("sucre", 30.0)] {
        assert!(play.figure(&format!("inventory/{name}")) < before, "{name}");
    }
    play.script("expect state.day 2");
    assert!(play.figure("reputation") > 30.0 && play.shows("Day 1 summary"));
}

#[test]
fn watching_a_day_gives_what_skipping_it_does() {
    let mut watched = GAME.play("key 2\nwait 2000");
    assert_eq!(watched.state(), GAME.play(DAY).state());
    watched.assert_shows("Day 1 summary");
    let sounds = watched.report().sounds;
    assert!(sounds["bell"] > 1 && sounds["brew"] > 1 && sounds["coin"] > 10, "{sounds:?}");
}

#[test]
fn running_out_costs_reputation_down_to_one() {
    let bare = |reputation| json!({"inventory": stock(0, 0, 0), "reputation": reputation});
    import("", bare(30)).script(DAY).script("expect state.reputation 22\nexpect state.balance 450");
    import("", bare(2)).script(DAY).script("expect state.reputation 1");
}

#[test]
fn every_third_day_brings_a_new_event() {
    let days = (1..=30).map(|day| (day, import("seed 7", json!({"day": day})).state()["event"].clone()));
    let (days, mut events): (Vec<_>, Vec<_>) =
        days.filter_map(|(day, event)| Some((day, event.as_str()?.to_owned()))).unzip();
    assert_eq!(days, (3..=30).step_by(3).collect::<Vec<_>>());
    events.sort();
    events.dedup();
    assert_eq!(events.len(), 10);
    GAME.play(DAY).script("expect sounds.event 0").script(DAY).script("expect sounds.event 1");
}

#[test]
fn an_offer_is_taken_once_and_on_its_terms() {
    let cases = [
        ("musician", 450.0, 33.0, 50.0),
        ("stray-cat", 470.0, 33.0, 50.0),
        ("breakdown", 455.0, 30.0, 50.0),
        ("wholesale", 395.0, 30.0, 200.0),
        ("wedding", 610.0, 30.0, 10.0),
        ("advert", 410.0, 37.0, 50.0),
    ];
    for (event, balance, reputation, coffee) in cases {
        let mut play = import(&seed_of(event), json!({"day": 3}));
        play.script("tap @accept");
        let figures = ["balance", "reputation", "inventory/café"].map(|it| play.figure(it));
        assert_eq!(figures, [balance, reputation, coffee], "{event}");
        assert!(!play.has_target("accept"), "{event}");
    }
    let mut short = import(&seed_of("wedding"), json!({"day": 3, "inventory": stock(50, 19, 30)}));
    short.script("tap @accept\nexpect state.balance 500").assert_shows("Not enough milk.");
}

#[test]
fn mice_eat_half_of_the_sugar_unless_there_is_a_cat() {
    let sugar = |has_cat| {
        let books = json!({"day": 2, "inventory": stock(0, 0, 100), "has_cat": has_cat});
        import(&seed_of("mice"), books).script(DAY).figure("inventory/sucre")
    };
    assert_eq!([sugar(false), sugar(true)], [50.0, 100.0]);
}

#[test]
fn milk_spoils_only_by_option_and_outside_a_fridge() {
    let milk = |header, upgrades: &[&str]| {
        let books = json!({"inventory": stock(0, 50, 0), "upgrades": upgrades});
        import(header, books).script(DAY).figure("inventory/lait")
    };
    assert_eq!(milk("", &[]), 50.0);
    assert_eq!([milk("set milk=spoils", &[]), milk("set milk=spoils", &["fridge"])], [30.0, 50.0]);
}

#[test]
fn bulk_is_cheaper_and_money_is_exact_to_the_cent() {
    let cents = |lots| {
        let mut play = import("", json!({"inventory": stock(0, 0, 0)}));
        let balance =
            play.script(&format!("key 1\n{}tap @buy", "tap @coffee\n".repeat(lots))).figure("balance");
        assert_eq!(balance, format!("{balance:.2}").parse::<f64>().unwrap());
        50_000 - (balance * 100.0).round() as i64
    };
    let lot = cents(1);
    assert_eq!([cents(9), cents(10), cents(20)], [lot * 9, lot * 9, lot * 16]);
}

#[test]
fn winning_takes_both_goals_at_the_end_of_a_day() {
    let ending = |day, balance, reputation| {
        let books = well_stocked(day, balance, reputation);
        import("", books).script("expect status \"playing\"\nkey 2").status()
    };
    assert_eq!([ending(10, 2000, 80), ending(30, 2000, 80)], ["won"; 2]);
    assert_eq!([ending(10, 3000, 40), ending(29, 1000, 80)], ["playing"; 2]);
    assert_eq!([ending(30, 3000, 40), ending(30, 1000, 80)], ["lost"; 2]);
}

#[test]
fn one_cent_of_debt_loses() {
    let bare = |balance| json!({"balance": balance, "inventory": stock(0, 0, 0)});
    assert_eq!(import("", bare(50.0)).script(DAY).status(), "playing");
    let mut play = import("", bare(49.99));
    play.script("key 2\nexpect status \"lost\"\nexpect state.balance -0.01\nkey 2\nwait 200");
    play.assert_shows("Bankrupt");
}

#[test]
fn the_bot_wins_through_the_buttons() {
    for header in ["seed 1", "seed 2\nsize 360x780\nset milk=spoils\nset market=wild"] {
        assert_eq!(GAME.play(header).bot_to_end().status(), "won", "{header}");
    }
}

#[test]
fn the_rival_takes_visitors_only_while_it_is_better_known() {
    let cups = |rival, reputation| {
        import(&format!("set rival={rival}"), well_stocked(1, 500, reputation)).script(DAY).score()
    };
    assert!(cups("van", 30) < cups("none", 30));
    assert_eq!(cups("van", 50), cups("none", 50));
}

#[test]
fn beating_the_rival_scores_more() {
    let score = |header| import(header, json!({"balance": 2000, "reputation": 90})).script(DAY).score();
    assert_eq!(score("set rival=van"), score("") + 2000);
}

#[test]
fn no_day_is_traded_after_the_end() {
    let setup = Setup { seed: 0, options: Options::new(GAME.info().options) };
    let mut position = Position::import(books(json!({"day": 30})), &setup, &()).unwrap();
    let mut events = Vec::new();
    (0..2).for_each(|_| position.play(Seat::Any, Move::Trade(Stock::NONE), &mut events));
    assert!(matches!(events[..], [Event::Traded(_), Event::Refused(_)]), "{events:?}");
}
