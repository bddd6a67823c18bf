//! Frames and sound that have been reviewed.

use crate::*;

fn thriving(balance: f64) -> Value {
    let upgrades = ["fridge", "sign", "piano", "machine", "terrace"];
    json!({"balance": balance, "inventory": stock(200, 100, 130), "day": 13, "reputation": 75, "has_cat": true, "upgrades": upgrades})
}

#[test]
fn a_busy_day() {
    import("", thriving(1234.56)).script("key 2\nwait 790").golden("landscape");
}

#[test]
fn running_out_in_the_rain_on_a_phone() {
    let books = json!({"day": 2, "inventory": stock(30, 3, 12)});
    import("seed 1\nsize 360x780\nlang fr", books).script("key 2\nwait 800").golden("portrait");
}

#[test]
fn the_shop_in_the_snow_in_the_smallest_frame() {
    let header = format!("{}\nsize 480x360\nlang fr", seed_of("cold-snap"));
    import(&header, json!({"day": 3})).script("key 1\ntap @coffee\ntap @milk\nwait 600").golden("shop");
}

#[test]
fn the_evening_of_a_win() {
    import("", thriving(1950.0)).script("wait 600").script(DAY).script("wait 100").golden("win");
}

#[test]
fn the_rival_draws_a_queue_on_a_sunny_day() {
    let books = json!({"day": 14, "reputation": 45, "inventory": stock(90, 50, 90)});
    import("size 800x360\nset rival=van", books).script("key 2\nwait 600").golden("rival");
}

#[test]
fn sound() {
    GAME.golden_audio("play", "", 900);
}
