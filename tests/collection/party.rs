//! The lobby and the Party Cup, with the real games.

use isocade::GAMES;
use isocade_engine::Lang;
use isocade_engine::input::Device;
use isocade_shell::run::Runner;
use isocade_shell::testing::checks::{self, assert_tidy};
use isocade_shell::testing::{Harness, Play};
use isocade_shell::with_cup;
use serde_json::{Value, json};

use crate::ALL;

const PADS: [&str; 4] = ["pad", "pad2", "pad3", "pad4"];
const WAYS: [&str; 4] = ["Up", "Left", "Down", "Right"];

fn cup() -> Harness {
    ALL.of_edition(with_cup(GAMES).last().unwrap().info)
}

fn lobby(header: &str) -> Play {
    cup().play(&format!("countdown on\n{header}\nwait 1"))
}

fn roster(play: &Play) -> Value {
    serde_json::from_str::<Value>(&play.save()).unwrap()["roster"].take()
}

/// Gives `steps` a round each, until the cup is decided. Returns the modes that were played, in order.
fn play_out(play: &mut Play, steps: impl Fn(usize) -> String) -> Vec<Value> {
    let mut modes = Vec::new();
    for round in 0.. {
        let state = play.script(&steps(round)).state();
        if state["phase"] == "event" && state["event"] != modes.len() {
            modes.push(state["mode"].clone());
        }
        if play.status() != "playing" {
            break;
        }
    }
    modes
}

#[test]
fn four_pads_reach_the_first_event_in_three_presses_each_and_play_a_whole_cup() {
    let mut play = ALL
        .play("game menu\ncountdown on\npad North\npad South\npad South\npad2 South\npad3 South\npad4 South");
    play.script("until state.phase \"event\" within 1600\nexpect state.event 1");
    assert!(play.state()["seats"].as_array().unwrap().iter().all(|seat| seat["is_computer"] == false));

    let steps = |round: usize| {
        let press =
            |(seat, pad): (usize, &str)| format!("{pad} {}\n{pad} South\n", WAYS[(round / 2 + seat) % 4]);
        PADS.into_iter().enumerate().map(press).collect::<String>() + "wait 8"
    };
    let mut modes = play_out(&mut play, steps);
    modes.dedup();
    assert_eq!((modes.len(), play.status()), (5, "won"));
    assert!((0..4).all(|seat| play.figure(&format!("seats/{seat}/points")) >= 6.0), "{}", play.state());
    play.script("wait 200").assert_shows("Cups won: ");
}

#[test]
fn two_people_play_a_cup_of_every_event_on_one_keyboard_and_their_tally_grows() {
    let mut play = lobby("set events=7\nset computers=easy");
    play.script("key Enter\nkey Space\nkey Enter\nkey Space\nwait 100");
    let stations = [0, 1, 2].map(|seat| roster(&play)[seat]["station"].clone());
    assert_eq!(stations, [json!("arrows"), json!("letters"), Value::Null]);

    let steps = |round: usize| {
        let (arrow, letter) = (WAYS[round % 4], ["W", "D", "S", "A"][round / 2 % 4]);
        format!("key {arrow}\nkey Enter\nkey {letter}\nkey Space\nwait 22")
    };
    let mut modes = play_out(&mut play, steps);
    modes.sort_by_key(Value::to_string);
    assert_eq!(modes, ["brawl", "buzzer", "grand-prix", "heist", "melee", "race", "versus"]);

    let tallies = |play: &Play| play.stored("party-profile")["profile"]["tallies"].take();
    let first = tallies(&play);
    play.script("wait 300\ntap @restart\nwait 1\nexpect state.event 1\nbot 60000");
    assert_eq!(roster(&play)[0]["station"], "arrows");
    let cups = |tally: &Value| {
        let people = tally["people"].as_array().unwrap().iter().map(|it| &it[1]);
        people.chain([&tally["computers"]]).map(|wins| wins.as_u64().unwrap()).sum::<u64>()
    };
    assert_eq!(tallies(&play).as_array().unwrap().len(), 1);
    assert!(cups(&first[0]) >= 1 && cups(&tallies(&play)[0]) > cups(&first[0]), "{}", tallies(&play));
}

#[test]
fn people_keep_their_looks_from_game_to_game_in_whatever_order_they_join() {
    let mut play = lobby("");
    play.script(
        "pad South\npad2 South\npad2 Right\npad2 Down\npad2 Left\npad2 Down\npad2 Right\npad Start\nwait 1",
    );
    let chosen = json!({"colour": "teal", "face": "chick", "initials": "QIP"});
    assert_eq!(roster(&play)[1]["persona"], chosen);

    play.script(
        "tap @pause\ntap @quit\ntap @game-snake\npad R\npad R\npad South\npad2 South\npad2 Start\nwait 1",
    );
    assert_eq!(
        roster(&play)[0],
        json!({"persona": chosen, "is_computer": false, "station": {"pad": "Second"}})
    );
    play.script("expect state.seats.1.is_computer true");
}

#[test]
fn nobody_shares_a_colour_or_signs_with_a_slur_and_a_seat_can_be_given_up() {
    let mut play = lobby("");
    play.script("pad South\npad2 South\npad3 South\npad2 East\npad Down");
    let colours = (0..5).map(|_| {
        let mut started = play.script("pad Right").clone();
        roster(started.script("tap @start"))
    });
    for roster in colours {
        assert_eq!(
            (&roster[1]["station"]["pad"], &roster[2]["is_computer"]),
            (&json!("Third"), &json!(true))
        );
        assert!(
            (1..4).all(|seat| roster[seat]["persona"]["colour"] != roster[0]["persona"]["colour"]),
            "{roster}"
        );
    }

    let regular =
        r#"{"version": 1, "regulars": [["letters", {"colour": "red", "face": "cat", "initials": "KKK"}]]}"#;
    let mut play = lobby(&format!("stored settings {regular}"));
    play.script("key Space\nkey Space\nwait 300\nexpect status \"paused\"\ntap @start\nuntil state.phase \"event\" within 1500");
    assert!(play.says("MIA") && !play.shows("KKK"));
}

#[test]
fn a_saved_cup_gives_each_their_seat_back_and_carries_on_in_mid_event() {
    let mut play = lobby("");
    play.script("pad3 South\nkey Enter\npad3 Right\ntap @start\nuntil state.event 2 within 9000\nwait 2000");
    let (before, people) = (play.script("tap @pause").position(), roster(&play));
    assert_eq!(before["cup"]["phase"], "event");
    play.script("tap @quit\ntap @continue\nwait 600\nkey Enter\nwait 600");
    play.assert_says("Take your seats").script("pad3 South\nexpect status \"playing\"");
    assert_eq!((play.position(), roster(&play)), (before.clone(), people));
    assert_eq!(play.reopened().position(), before);
}

#[test]
fn a_pad_that_drops_out_pauses_the_event_and_plays_on_when_it_is_back() {
    let mut play = ALL.play("game party\nset players=3\nuntil state.phase \"event\" within 1500\npad3 Left");
    let before = play.script("unplug3\nwait 1\nexpect status \"paused\"").position();
    assert_eq!(play.script("wait 300").position(), before);
    play.script("pad3 South\nexpect status \"playing\"\nexpect state.seats.2.is_computer false");
}

#[test]
fn fingers_play_for_the_corner_that_they_land_in() {
    let swipe = |x: i32, y: i32| {
        format!("drag {x} {y} {x} {} 4\nwait 20\ndrag {x} {y} {} {y} 4\nwait 20\n", y - 40, x - 40)
    };
    let after = |steps: &str| {
        ALL.play(&format!("game maze\nset mode=heist\nset players=4\n{}", steps.repeat(6))).position()
    };
    for (pad, (x, y)) in PADS.into_iter().zip([(100, 300), (540, 300), (100, 120), (540, 120)]) {
        let others = [(100, 300), (540, 300), (100, 120), (540, 120)].into_iter().filter(|&it| it != (x, y));
        let own = after(&swipe(x, y));
        assert_eq!(own, after(&swipe(x + 30, y + 10)), "{pad}");
        others.for_each(|(x, y)| assert_ne!(own, after(&swipe(x, y)), "{pad}"));
    }
}

#[test]
fn a_party_takes_four_where_the_classic_game_takes_two() {
    let start = |header: &str| Runner::new(ALL.launch(header).0).map(drop).map_err(|error| error.to_string());
    assert_eq!(start("game snake\nset players=4\nset mode=brawl"), Ok(()));
    assert_eq!(start("game snake\nset players=4").unwrap_err(), "option players cannot be \"4\"; use 1, 2");
    assert_eq!(start("game party\nset players=5").unwrap_err(), "option players cannot be \"5\"; use 1 to 4");
}

#[test]
fn a_kiosk_offers_a_cup_of_three_events_at_one_press() {
    let mut play = ALL.play("game menu\nattract 3600\npad North\npad South\npad South\nwait 250");
    play.script("expect game \"party\"\nexpect state.events 3\nexpect status \"playing\"");
}

#[test]
fn the_lobby_and_every_screen_of_a_cup_are_tidy() {
    let mut play = ALL.play("game party\nset events=7\nset players=4");
    let mut saves = Vec::new();
    while play.status() == "playing" {
        let phase = play.state()["phase"].clone();
        saves.push(play.script("wait 80").save());
        while play.script("wait 10").state()["phase"] == phase {}
    }
    saves.push(play.script("wait 200").save());
    for (lang, device) in
        Lang::ALL.into_iter().flat_map(|lang| ["pad", "keyboard"].map(|device| (lang, device)))
    {
        let header = format!("size 480x360\nlang {}\ndevice {device}", lang.code());
        for save in &saves {
            let press = if device == "pad" { "pad L" } else { "key Period" };
            let mut play = cup().play(&format!("state {save}\n{header}\n{press}"));
            let context = format!("{header} {} {}", play.state()["mode"], play.state()["phase"]);
            assert_tidy(&mut play.runner.app, &context);
        }
        for size in ["480x360", "360x480", "360x800"] {
            let mut lobby =
                ALL.play(&format!("game snake\nset mode=brawl\ncountdown on\n{header}\nsize {size}"));
            for steps in ["", "tap @join-1", "key Space", "key Enter\nkey Enter", "pad South\npad Up"] {
                assert_tidy(&mut lobby.script(steps).runner.app, &format!("{header} {size} {steps}"));
            }
        }
    }
}

#[test]
fn a_cup_passes_the_checks_of_a_game() {
    checks::random_input_never_panics(&cup());
    checks::a_loaded_save_carries_on_exactly(&cup());
    checks::damaged_saves_never_panic(&cup());
    checks::a_recording_repeats_the_run(&cup());
    checks::the_song_passes_its_audit(&cup());
}

#[test]
fn prompts_stay_those_of_the_first_seat_whoever_pressed_last() {
    let mut play = lobby("");
    play.script("pad South\nkey Space\npad South\nkey Space\nwait 100");
    for press in ["pad Left", "key A"] {
        assert_eq!(play.script(&format!("{press}\nwait 1")).runner.app.device(), Device::Pad);
    }
}

#[test]
fn any_device_can_take_the_seat_of_a_pad_that_has_died() {
    let mut play = lobby("");
    play.script("pad South\npad2 South\npad3 South\nunplug3\npad Start\nwait 600\nunplug2\nwait 60");
    assert_eq!(roster(&play)[2]["is_computer"], true);
    play.assert_says("Take your seats").script("pad South\nexpect status \"paused\"");
    play.script("key Space\nexpect status \"playing\"");
    assert_eq!(roster(&play)[1]["station"], "letters");
}

#[test]
fn someone_who_comes_back_with_another_device_can_move_to_their_own_seat() {
    let mut play = lobby("");
    play.script("pad South\npad2 South\npad Start\nwait 600\ntap @pause\ntap @quit\ntap @continue\nwait 30");
    play.script("key Space\nkey D\npad South\nexpect status \"playing\"");
    assert_eq!(
        [0, 1].map(|seat| roster(&play)[seat]["station"].take()),
        [json!({"pad": "First"}), json!("letters")]
    );
}

#[test]
fn one_press_too_many_leaves_the_others_time_to_join() {
    let mut play = lobby("");
    play.script("pad South\npad South\nwait 180\npad2 South\npad Start\nwait 1");
    assert_eq!(roster(&play)[1]["is_computer"], false);
}

#[test]
fn a_finger_on_a_word_of_a_shared_screen_spends_nobodys_paper_ball() {
    let after = |steps: &str| {
        ALL.play(&format!("game bac\nset mode=buzzer\nset players=4\nwait 200\n{steps}")).position()
    };
    let balls = |position: Value| {
        Vec::from_iter((0..4).map(|seat| position["pupils"][seat]["balls"].as_u64().unwrap()))
    };
    assert_eq!(balls(after("tap @word-down")), balls(after("wait 2")));
    assert_ne!(balls(after("tap 20 340")), balls(after("wait 2")));
}
