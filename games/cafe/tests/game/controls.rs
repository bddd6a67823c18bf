//! Each device alone, and input that makes no sense.

use crate::*;

/// Buys a fridge and twenty coffee, looks at the statistics, and plays the winning day.
fn wins_with(steps: [&str; 4]) {
    let [fridge, coffee, statistics, day] = steps;
    let mut play = import("", json!({"balance": 2200, "reputation": 90}));
    play.script(fridge).script("expect state.upgrades [\"fridge\"]\nexpect state.balance 2140");
    play.script(coffee).script("expect state.inventory.café 70");
    play.assert_shows("Day 1 summary");
    play.script(statistics).assert_shows("Goal");
    play.script(day).script("wait 200").assert_shows("You win!");
}

#[test]
fn touch_alone() {
    wins_with([
        "tap @action-1\ntap @upgrades\ntap @fridge",
        "tap @action-1\ntap @coffee\ntap @coffee\ntap @buy",
        "tap @action-3",
        "tap @action-2\ntap @action-2",
    ]);
}

#[test]
fn keys_alone() {
    wins_with([
        "key 1\nkey Down\nkey Down\nkey Down\nkey Left\nkey Left\nkey Enter\nkey Enter",
        "key 1\nkey Right\nkey Right\nkey Right\nkey Left\nkey Down\nkey Down\nkey Down\nkey Enter",
        "key 3",
        "key Escape\nkey 2\nkey Enter",
    ]);
}

#[test]
fn pad_alone() {
    wins_with([
        "pad West\npad Down\npad Down\npad Down\npad Left\npad Left\npad South\npad South",
        "pad South\npad Right\npad Right\npad Down\npad Down\npad Down\npad South",
        "pad R",
        "pad East\npad North\npad South",
    ]);
}

#[test]
fn a_pad_reaches_an_offer_both_ways_up() {
    for size in ["640x360", "480x360", "360x780", "360x480"] {
        let mut play = import(&format!("{}\nsize {size}", seed_of("advert")), json!({"day": 3}));
        play.script("pad Up\npad South\nexpect state.reputation 37");
    }
}

#[test]
fn stray_keys_change_nothing_and_say_so() {
    for (lang, message) in INVALID {
        for steps in ["key 5", "key X", "type -"] {
            let mut play = GAME.play(lang);
            let before = play.state();
            assert!(play.script(steps).script("expect sounds.error 1").shows(message), "{steps}");
            assert_eq!(play.state(), before);
        }
    }
}

#[test]
fn an_order_stops_at_the_shelf_and_at_the_balance() {
    GAME.play(&format!("key 1\n{}tap @buy\nexpect state.inventory.lait 50", "tap @milk\n".repeat(9)));
    let mut poor = import("", json!({"balance": 1}));
    poor.script("key 1\ntap @coffee\ntap @buy\nexpect state.balance 1").assert_shows("short.");
}

#[test]
fn the_fourth_action_saves_and_leaves() {
    let mut play = GAME.title_card("");
    let before = play.script("key Enter\nwait 30").script(DAY).state();
    play.script("key 4\nexpect state.screen \"launcher\"\nwait 30\nkey Enter\nkey Enter");
    assert_eq!(play.state(), before);
}

#[test]
fn opening_from_the_shop_pays_for_the_order_first() {
    let order = "key 1\nkey Right\nkey Right";
    let paid_apart = GAME.play(&format!("{order}\ntap @buy\nkey 2")).state();
    assert_eq!(GAME.play(&format!("{order}\nkey 2")).state(), paid_apart);
    import("", json!({"balance": 1})).script(&format!("{order}\nkey 2\nexpect state.day 1"));
}

#[test]
fn an_empty_order_cannot_be_paid() {
    let mut play = GAME.play("key 1\ntap @buy\nexpect sounds.ui-deny 1\nexpect sounds.error 0");
    play.script("tap @milk\ntap @buy\nexpect state.inventory.lait 30\nexpect sounds.ui-deny 1");
}

#[test]
fn the_last_day_gives_nothing_away_until_it_has_played_out() {
    let targets = |play: &Play| play.runner.app.targets().iter().map(|it| it.id).collect::<Vec<_>>();
    let mut ordinary = GAME.play("");
    let mut last = import("", json!({"balance": 2500, "reputation": 69}));
    for play in [&mut ordinary, &mut last] {
        play.script("key 2\nwait 300\nexpect sounds.ui-medal 0\nexpect sounds.win 0");
    }
    assert_eq!((last.status(), targets(&last)), ("won", targets(&ordinary)));
    last.script("key 4\nwait 20\nexpect sounds.win 1").assert_shows("New medal");
    last.script("wait 200").assert_shows("You win!");
}

#[test]
fn a_french_keyboard_gives_its_digits_without_shift() {
    let mut play = GAME.play("seed 1\nlang fr\nrawkey 2 down\ntext \"é\"\nwait 2\nrawkey 2 up\nwait 30");
    assert!(!play.script("expect state.day 2\nexpect sounds.error 0").shows("non valide"));
}

#[test]
fn a_key_that_moves_is_no_mistake_whatever_it_types() {
    for letter in ["z", "é", "ц"] {
        GAME.play(&format!("rawkey W down\ntext \"{letter}\"\nwait 2\nrawkey W up\nexpect sounds.error 0"));
    }
}

#[test]
fn an_unpaid_order_lasts_until_the_shop_is_closed() {
    let order = "tap @action-1\ntap @coffee\ntap @coffee";
    for detour in [
        "tap @upgrades\ntap @supplies",
        "tap @upgrades\nkey Escape",
        "tap @upgrades\ntap @fridge",
        "tap @upgrades\ntap @action-1",
        "tap @action-3\ntap @action-3",
        "tap @action-3\ntap @action-1",
    ] {
        GAME.play(&format!("{order}\n{detour}\ntap @buy\nexpect state.inventory.café 70"));
    }
    let after = |steps: &str| GAME.play(&format!("{steps}\nkey 2")).state();
    assert_eq!(after(&format!("{order}\ntap @upgrades")), after(&format!("{order}\ntap @buy")));
    assert_eq!(after(&format!("{order}\ntap @action-1")), after(""));
}

#[test]
fn a_double_tap_buys_no_upgrade() {
    for size in ["640x360", "480x360", "360x780"] {
        let mut play = GAME.play(&format!("size {size}\ntap @action-1\nwait 30"));
        play.double_tap("upgrades").script("expect state.upgrades []\nexpect state.balance 500");
        play.double_tap("terrace").script("expect state.upgrades [\"terrace\"]");
    }
}

#[test]
fn a_double_tap_neither_skips_a_day_nor_plays_another() {
    let mut play = GAME.play("");
    play.double_tap("action-2").assert_shows("Skip");
    assert!(!play.double_tap("action-2").script("expect state.day 2").shows("Skip"));
}

#[test]
fn a_stepper_takes_every_quick_tap() {
    let mut play = GAME.play("tap @action-1\nwait 30");
    play.double_tap("coffee").script("tap @buy\nexpect state.inventory.café 70");
}
