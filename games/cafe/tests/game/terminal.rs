//! Play in text.

use isocade_engine::terminal::Ink;

use crate::*;

fn last_words(header: &str, commands: &[&str]) -> String {
    GAME.talk(header, commands).text.text().to_owned()
}

#[test]
fn it_opens_on_the_recipes_and_the_numbered_menu() {
    let page = last_words("", &[]);
    assert!(page.contains("coffee x1 + milk x1 + sugar x2"), "{page}");
    for words in ["1. Buy supplies", "2. Brew and sell", "3. View statistics", "4. Save and quit"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn text_and_window_play_the_same_game() {
    let mut play = GAME.play("seed 3\nkey 1\ntap @milk\ntap @buy");
    let balance = play.script(DAY).figure("balance");
    assert!(last_words("seed 3", &["1", "2", "10", "2"]).contains(&format!("€{balance:.2}")));
}

#[test]
fn a_summary_follows_each_action() {
    for commands in [&["1", "1", "7"][..], &["1", "0"], &["1", "5", "1"], &["2"], &["3"], &["4"]] {
        assert!(last_words("", commands).contains("Day 1 summary"), "{commands:?}");
    }
    assert!(GAME.talk("", &["4"]).quits);
}

#[test]
fn bad_lines_change_nothing_in_any_menu() {
    let not_numbers = ["", "abc", "-1", "+1", "1.5", "1,5", "1e1", "1 1", "٣", "\u{1b}[31m"];
    let bad = [&not_numbers[..], &["999", "4294967295", "99999999999999999999"]].concat();
    let menus: [(&[&str], &[&str]); 4] =
        [(&[], &[]), (&["1"], &["0"]), (&["1", "1"], &["0", "0"]), (&["1", "5"], &["0", "0"])];
    for (lang, message) in INVALID {
        for (enter, leave) in menus {
            let (mut conversation, commands) =
                (GAME.conversation(lang).0, [enter, &bad, leave, &["3"]].concat());
            let pages: Vec<_> = commands.iter().map(|command| conversation.answer(command, 80)).collect();
            for page in &pages[enter.len()..][..bad.len()] {
                assert!(page.text.text().starts_with(message), "{}", page.text.text());
                assert_eq!(page.text.style_at(0), Some(&Ink::Error));
            }
            assert_eq!(pages.last().unwrap().text.text(), last_words(lang, &["3"]));
        }
    }
}

#[test]
fn an_offer_is_accepted_from_the_shop() {
    let header = format!("{}\nstate {}", seed_of("advert"), books(json!({"day": 3})));
    assert!(last_words(&header, &["1", "6"]).contains("€410"));
    assert!(last_words(&header, &["1", "6", "1", "6"]).starts_with("Invalid input."));
}

#[test]
fn the_shop_warns_of_waste() {
    assert!(last_words(&format!("state {}", books(json!({"day": 30}))), &["1"]).contains("Last day!"));
    assert!(last_words("set milk=spoils", &["1"]).contains("40% of the milk turns"));
    assert!(!last_words("", &["1"]).contains("turns"));
}

#[test]
fn the_goal_and_the_chart_stay_on_a_terminal_of_24_lines() {
    let in_sight = |page: String, words| page.lines().rev().take(24).any(|line| line.contains(words));
    assert!(in_sight(last_words("lang fr\nset rival=van", &[]), "Réunissez"));
    assert!(in_sight(last_words("", &["2", "2", "3"]), "Day 1 "));
    for days in 1..30 {
        let commands = [vec!["2"; days], vec!["3"]].concat();
        let rich = format!("state {}", books(json!({"balance": 1900, "inventory": stock(0, 0, 0)})));
        assert!(in_sight(last_words(&rich, &commands), "Day 1 "), "after {days} days");
    }
}

#[test]
fn the_takings_stay_on_a_terminal_of_24_lines_whatever_the_next_event() {
    for event in EVENTS {
        let state = books(json!({"day": 2, "inventory": stock(10, 10, 10)}));
        let page = last_words(&format!("lang fr\n{}\nstate {state}", seed_of(event)), &["2"]);
        assert!(page.lines().rev().take(24).any(|line| line.contains("Résumé du jour 2")), "{page}");
    }
}

#[test]
fn the_shop_gives_the_balance_and_the_stock() {
    let page = last_words("", &["1"]);
    assert!(["€500", "50 in stock", "20 in stock", "30 in stock"].iter().all(|words| page.contains(words)));
}

#[test]
fn a_won_or_lost_game_says_so_and_stops() {
    let won = json!({"balance": 2000, "reputation": 100});
    let lost = json!({"balance": 0, "inventory": stock(0, 0, 0)});
    for (changes, banner) in [(won, "You win!"), (lost, "Bankrupt")] {
        let page = GAME.talk(&format!("state {}", books(changes)), &["2"]);
        assert!(page.quits && page.text.text().contains(banner));
    }
}
