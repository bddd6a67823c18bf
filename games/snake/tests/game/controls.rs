//! Each device steers by itself.

use isocade_shell::testing::checks::assert_tidy;

use crate::GAME;

/// Plays two steps after `steps`, which must fit within the first, and checks where the head is.
#[track_caller]
fn assert_reaches(header: &str, steps: &str, head: [i32; 2]) {
    let mut play = GAME.play(&format!("{header}\n{steps}"));
    let ticks_left = 15 - play.report().tick;
    play.script(&format!("wait {ticks_left}\nexpect state.head {head:?}"));
}

#[test]
fn a_fast_u_turn_works_on_every_device_and_up_is_up_in_portrait() {
    let u_turns = [
        "key Up\nkey Left",
        "key W\nkey A",
        "key Up down\nkey Left down\nwait 1",
        "pad Up\npad Left",
        "stick 0 -1\nwait 1\nstick -1 0\nwait 1",
        "touch 0 down 300 200\nwait 1\ntouch 0 move 300 170\nwait 1\ntouch 0 move 270 170\nwait 1",
        "mouse move 300 60\nmouse left down\nmouse left up\nwait 1\nmouse move 150 60\nmouse left down\nmouse left up",
    ];
    for steps in u_turns {
        assert_reaches("", steps, [19, 14]);
    }
    for steps in ["key Up\nkey Left", "tap @up\ntap @left", "drag 180 700 180 660 1\ndrag 180 600 140 600 1"]
    {
        assert_reaches("size 360x780", steps, [19, 14]);
    }
}

#[test]
fn reversing_is_ignored_in_silence() {
    assert_reaches("", "key Left", [22, 15]);
    assert_reaches("", "key Up\nkey Down", [20, 13]);
    GAME.play("key Left\nkey Right\nexpect sounds.turn 0\nkey Up\nexpect sounds.turn 1");
}

#[test]
fn a_turn_made_during_the_countdown_is_kept() {
    let mut play = GAME.play("countdown on");
    play.script("wait 10\nkey Down\nwait 40\nexpect state.head [20, 15]\nwait 60");
    play.script("expect state.head.0 20\nexpect state.direction \"down\"");
}

#[test]
fn each_device_plays_from_the_title_card_to_the_result_and_again() {
    let plays = [
        ("touch", "tap @play", "drag 300 200 300 150 3", "tap @restart"),
        ("keyboard", "key Enter", "key Up", "key R"),
        ("pad", "pad South", "pad Up", "pad Start"),
    ];
    for (device, start, turn, restart) in plays {
        let mut play = GAME.title_card(&format!("countdown on\ndevice {device}"));
        play.script(&format!("{start}\nwait 100\n{turn}\nwait 400"));
        play.script("expect status \"lost\"\nexpect state.head.1 0");
        play.script(&format!("{restart}\nexpect status \"playing\""));
    }
}

#[test]
fn the_verdict_restarts_with_the_same_options_before_the_result_is_up() {
    for retry in ["tap @retry", "pad Start", "pad Select", "tap @restart"] {
        let mut play = GAME.play("set field=20x15\nwait 100\nexpect status \"lost\"");
        play.script(&format!("{retry}\nexpect status \"playing\"\nexpect state.head [10, 7]"));
    }
}

#[test]
fn start_restarts_from_the_very_tick_that_the_prompt_names_it() {
    GAME.play("device pad\nwait 150\nexpect status \"lost\"\npad Start\nexpect status \"playing\"");
}

#[test]
fn the_verdict_has_no_button_for_a_hand_that_is_still_steering_nor_under_the_result() {
    let mut play = GAME.play("device touch");
    let offered = ["wait 155", "wait 15", "wait 90"].map(|steps| {
        assert_tidy(&mut play.script(steps).runner.app, steps);
        play.has_target("retry")
    });
    assert_eq!(offered, [false, true, false]);
}

#[test]
fn the_title_card_preselects_the_small_field_for_touch() {
    GAME.title_card("device touch").script("tap @play\nexpect state.head [10, 7]");
}

#[test]
fn a_stone_turns_the_snake_before_the_thumb_lifts() {
    let mut play = GAME.play("size 360x780");
    let stone = play.middle_of("up");
    play.script(&format!("touch 1 down {} {}\nwait 15\nexpect state.direction \"up\"", stone.x, stone.y));
}

#[test]
fn a_key_that_moves_is_no_shortcut_whatever_it_types() {
    // On Colemak, the key in the S position types r.
    let mut play = GAME.play("wait 30\nrawkey S down\ntext \"r\"\nwait 2\nrawkey S up\nwait 12");
    play.script("expect status \"playing\"\nexpect state.direction \"down\"");
}

#[test]
fn steering_that_comes_too_late_does_not_press_the_button_under_it() {
    let crashed = || GAME.play("wait 170\nexpect status \"lost\"");
    let at = crashed().middle_of("retry").as_ivec2();
    let [here, near, far] = [0, 13, 40].map(|across| format!("{} {}", at.x + across, at.y));
    for steps in [
        format!("drag {here} {far} 3"),
        format!("drag {here} {near} 3"),
        format!("touch 0 down {here}\nwait 1\ntouch 0 move {far}\nwait 1\ntouch 0 up {here}"),
        format!("mouse move {here}\nmouse left down\nwait 1\nmouse move {far}\nmouse left up"),
    ] {
        assert_eq!(crashed().script(&steps).script("wait 2").status(), "lost", "{steps}");
    }
    assert_eq!(crashed().script(&format!("tap {here}")).status(), "playing");
}

#[test]
fn no_button_comes_up_under_a_thumb_that_is_still_on_the_stones() {
    let mut play = GAME.play("size 360x640\nwait 145");
    let stones: Vec<_> = play.runner.app.targets().into_iter().filter(|it| it.id != *"pause").collect();
    for at in stones.iter().cycle().take(16).map(|stone| stone.rect.center()) {
        play.script(&format!("wait 9\ntap {} {}\nexpect status \"lost\"", at.x, at.y));
        assert!(!play.has_target("retry") && !play.has_target("quit"));
    }
    assert!(play.script("wait 20").has_target("quit"));
}
