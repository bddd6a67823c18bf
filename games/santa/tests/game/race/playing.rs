//! The race through each device, from start to result.

use isocade_shell::testing::Play;

use super::GAME;

fn runner(play: &Play, seat: usize, key: &str) -> serde_json::Value {
    play.state()["runners"][seat][key].clone()
}

#[test]
fn each_device_barges_for_its_own_seat() {
    for (press, seat) in
        [("key Space", 0), ("key Enter", 1), ("pad3 South", 2), ("tap 600 100", 3), ("tap 40 300", 0)]
    {
        let play = GAME.play(&format!("set players=4\nwait 5\n{press}\nwait 2"));
        for other in 0..4 {
            assert_eq!(runner(&play, other, "can_barge"), other != seat, "{press}, seat {other}");
        }
    }
}

#[test]
fn left_is_left() {
    let x = |steps: &str| runner(&GAME.play(&format!("set players=4\n{steps}")), 0, "x").as_f64().unwrap();
    assert!(x("key A\nwait 9") < x("wait 11") && x("wait 11") < x("key D\nwait 9"));
}

#[test]
fn the_bot_beats_easy_computers_and_an_idle_person_loses() {
    assert_eq!(GAME.play("set computers=easy").bot_to_end().status(), "won");
    let mut idle = GAME.play("until status \"lost\" within 4400\nwait 200");
    assert_eq!(idle.state()["ticks_left"], 0);
    idle.assert_shows("wins");
}
