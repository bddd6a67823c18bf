//! The deciding day is still to be watched when the rules already know how it ends.

use isocade_engine::input::{Event, Key};
use isocade_shell::Output;
use isocade_shell::store::{Document, Slot};

use crate::*;

/// The morning of the day on which the bot wins, handed to a person.
fn last_morning() -> Play {
    let (mut bot, mut morning) = (GAME.play("seed 5"), Value::Null);
    while bot.status() == "playing" {
        morning = bot.state();
        bot.bot(1);
    }
    GAME.play(&format!("seed 5\nstate {morning}"))
}

#[test]
fn medals_are_stored_on_the_deciding_tick_and_announced_after_the_day() {
    let mut play = last_morning();
    play.runner.app.tick(&[Event::Key { key: Key::Digit2, down: true }]);
    let records = play.runner.app.outputs().find_map(|output| match output {
        Output::Store(Document { slot: Slot::Records(_), .. }, text) => {
            serde_json::from_str::<Value>(&text).ok()
        }
        _ => None,
    });
    let medals = &records.expect("the records are stored")["medals"];
    assert_eq!([&medals[0], &medals[1]], [true, true]);
    play.script("key 2 up\nexpect status \"won\"\nwait 300\nexpect sounds.ui-medal 0");
    play.script("key 2\nwait 20\nexpect sounds.ui-medal 1").assert_shows("New medal");
}

#[test]
fn restart_asks_until_the_result_is_up() {
    for (steps, asks) in [("key 2\nwait 300", true), (DAY, true), ("key 2\nkey 2\nwait 200", false)] {
        let mut play = import("", json!({"balance": 2500, "reputation": 90}));
        play.script(steps).script("expect status \"won\"\ntap @restart");
        assert_eq!(play.shows("Restart?"), asks, "{steps}");
    }
}
