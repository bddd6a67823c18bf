//! The whole game, through real inputs.

use std::collections::BTreeSet;

use isocade_burger::rules::tuning::COW_WORK;
use isocade_burger::rules::{Cow, Purchase, Trouble};
use isocade_engine::seconds;

use crate::{GAME, beset, empire, equipped};

#[test]
fn touch_alone_runs_from_the_first_seed_to_retirement_at_every_size() {
    for size in ["480x360", "640x360", "800x360", "360x480", "360x780"] {
        GAME.play(&format!(
            "size {size}
            tap @plot-1\ntap @plot-2\nexpect state.money 90\nwait 480
            tap @plot-1\ntap @plot-2\nexpect state.grain 4
            tap @pen\nexpect state.grain 0\nwait 1320
            tap @cow-1\nexpect state.meat 1\nwait 2400
            expect state.sold 3\nexpect state.money 115
            expect sounds.rustle 2\nexpect sounds.moo 2\nexpect sounds.sizzle 1\nexpect sounds.cash 3
            expect sounds.click 6
            tap @speed\nexpect state.speed 1
            tap @books\ntap @retire\ntap @retire-now\nexpect status \"draw\"\nexpect score 3"
        ));
    }
}

#[test]
fn keys_alone_and_pad_alone_do_the_same() {
    let chain = "DO\nIN Left\nDO\nexpect state.money 90\nwait 480\nDO\nIN Right\nDO\nexpect state.grain 4
        IN Down\nexpect state.cursor \"pen\"\nDO\nwait 1320\nIN Left\nDO\nexpect state.meat 1\nwait 2400
        expect state.sold 3";
    let keys = "key C\nkey H\nkey Enter\nkey Escape\nkey B\nkey Down\nkey Enter\nkey Right\nkey Enter";
    let pad = "pad East\npad West\npad South\npad R\npad R\npad Down\npad South\npad Right\npad South";
    for (confirm, device, office) in [("key Space", "key", keys), ("pad South", "pad", pad)] {
        let mut play = GAME.play(&chain.replace("DO", confirm).replace("IN", device));
        play.script(office).script("expect state.seed \"soy\"\nexpect state.staff 1\nexpect status \"draw\"");
    }
}

#[test]
fn a_mouse_clicks_drags_and_zooms() {
    let click = "mouse left down\nwait 1\nmouse left up\nwait 1";
    let mut play = GAME.play(&format!("mouse move 219 216\n{click}\nexpect state.money 95"));
    play.script(
        "mouse move 400 150\nmouse left down\nwait 1\nmouse move 200 150\nwait 30\nmouse left up\nwait 9",
    );
    play.script("expect state.camera_x 200\nwheel 9\nwait 1");
    assert!(play.figure("zoom") > 1.15);
}

#[test]
fn the_d_pad_reaches_everything_on_a_full_farm() {
    let mut position = equipped([[Purchase::Plot; 4].as_slice(), &[Purchase::Pen; 2]].concat());
    position.pens.fill([Some(Cow { growth: COW_WORK }); 3]);
    let (mut seen, mut routes) = (BTreeSet::new(), vec![String::new()]);
    while let Some(route) = routes.pop() {
        for direction in ["Up", "Down", "Left", "Right"] {
            let route = format!("{route}pad {direction}\n");
            if seen.insert(GAME.play_from(&position, &route).state()["cursor"].to_string()) {
                routes.push(route);
            }
        }
    }
    assert_eq!(seen.len(), 6 + 3 + 9 + 2, "{seen:?}");
}

#[test]
fn every_target_on_a_full_farm_takes_its_own_tap() {
    let mut position = equipped([[Purchase::Plot; 4].as_slice(), &[Purchase::Pen; 2]].concat());
    (position.grain, position.tally.shipped) = (20, 1);
    for empty in 0..3 {
        let pen = std::array::from_fn(|corner| (corner != empty).then_some(Cow { growth: COW_WORK }));
        position.pens.fill(pen);
        let after = |id: &str| GAME.play_from(&position, &format!("tap @{id}")).position();
        for plot in 0..6 {
            let id = format!("plot-{}", plot + 1);
            assert!(after(&id)["plots"][plot]["planting"].is_object(), "{id}");
        }
        for (pen, id) in ["pen", "pen-2", "pen-3"].into_iter().enumerate() {
            assert!(after(id)["pens"][pen][empty].is_object(), "{id}");
            for corner in (0..3).filter(|&corner| corner != empty) {
                let id = format!("cow-{}", 3 * pen + corner + 1);
                assert!(after(&id)["pens"][pen][corner].is_null(), "{id}");
            }
        }
    }
}

#[test]
fn a_swipe_pans_with_inertia_and_is_never_a_tap() {
    let mut play = GAME.play("drag 219 216 119 216 10");
    let released = play.figure("camera_x");
    assert!(released >= 90.0 && play.script("wait 90").figure("camera_x") > released + 60.0);
    play.script("expect state.money 100\ndrag 600 150 20 150 6\nwait 90\nexpect state.camera_x 700");
    play.script("drag 20 150 620 150 6\nwait 90\nexpect state.camera_x 0");
}

#[test]
fn a_pinch_zooms_a_little_and_sows_nothing() {
    let mut play =
        GAME.play("touch 0 down 219 216\ntouch 1 down 260 216\nwait 1\ntouch 1 move 600 216\nwait 1");
    play.script("touch 0 up 219 216\ntouch 1 up 600 216\nwait 1\nexpect state.money 100");
    assert!((play.figure("zoom") - 1.2).abs() < 1e-6);
}

#[test]
fn shoulders_step_between_zones() {
    let mut play =
        GAME.play("pad R\nexpect state.cursor \"factory\"\npad R\nwait 90\nexpect state.camera_x 700");
    play.script("pad R\nexpect state.cursor \"restaurant\"\npad L\npad L\nwait 90\nexpect state.camera_x 0");
}

#[test]
fn a_marker_leads_to_a_jam_off_screen() {
    let steps = "size 480x360\ntap @look-right\nwait 60\ntap @factory\nexpect state.setback null";
    GAME.play_from(beset(Trouble::Jam), steps);
}

#[test]
fn a_refusal_gives_its_reason() {
    let mut play = GAME.play("tap @speed\ntap @speed\nexpect state.money 40");
    play.assert_says("Not enough money: it costs $160.");
    play.script("tap @pen").assert_says("Not enough grain: a calf takes 4.");
    play.script("tap @hire\ntap @hire-cook").assert_says("Not enough money: it costs $100.");
}

#[test]
fn a_pen_that_can_take_no_calf_sends_off_its_grown_cow() {
    let mut position = equipped([]);
    position.pens[0][0] = Some(Cow { growth: COW_WORK });
    for (grain, shipped_before, meat, cows) in [(0, 1, 1, 0), (4, 1, 0, 2), (4, 0, 1, 0)] {
        (position.grain, position.tally.shipped) = (grain, shipped_before);
        GAME.play_from(&position, &format!("tap @pen\nexpect state.meat {meat}\nexpect state.cows {cows}"));
    }
}

#[test]
fn land_for_sale_opens_the_office_at_its_own_card() {
    for (lot, plots, pens) in [("lot-plot", 3, 1), ("lot-pen", 2, 2)] {
        let script = format!("tap @{lot}\nkey Enter\nexpect state.plots {plots}\nexpect state.pens {pens}");
        GAME.play_from(equipped([]), &script);
    }
}

#[test]
fn a_goal_counts_in_the_number_style_of_its_words() {
    let mut position = equipped([]);
    (position.goals_met, position.sold) = (19, 749);
    GAME.play_from(&position, "wait 1").assert_says("749/1,000");
    GAME.play_from(&position, "lang fr\nwait 1").assert_says("749/1\u{202f}000");
}

#[test]
fn the_business_waits_while_the_office_is_open() {
    let mut play = GAME.play_from(empire(), "tap @upgrades");
    let before = play.state();
    assert_eq!(play.script("wait 600").state(), before);
}

#[test]
fn an_idle_player_is_bankrupt_within_ten_minutes() {
    for rent in ["low", "normal", "high"] {
        let mut play = GAME.play(&format!("set rent={rent}\nwait 36000\nexpect status \"lost\""));
        play.assert_says("Bankrupt");
    }
}

#[test]
fn the_bot_sells_within_a_minute_wins_in_fifteen_to_thirty_and_can_play_on() {
    for header in ["seed 0", "seed 1\nsize 480x360", "seed 2\nsize 360x780"] {
        let mut play = GAME.play(header);
        assert!(play.bot(seconds(60.0)).score() > 0, "{header}");
        assert_eq!(play.bot(seconds(14.0 * 60.0)).status(), "playing", "{header}");
        assert_eq!(play.bot(seconds(15.0 * 60.0)).status(), "won", "{header}");
        let score = play.score();
        play.script("wait 300\ntap @endless\nexpect status \"playing\"").bot(seconds(30.0));
        assert!(play.score() > score);
        play.script("wait 1\nkey B\ntap @retire\ntap @retire-now\nexpect status \"won\"");
    }
}
