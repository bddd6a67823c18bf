//! Each device's controls, and all the ways in which a shot must not fire.

use isocade_shell::testing::Play;

use crate::{GAME, round_of, shot, wait_for_rest};

const PULL: &str = "touch 0 down 300 200\nwait 1\ntouch 0 move 240 200\nwait 5";
const LET_GO: &str = "touch 0 up 240 200\nwait 5";
const MOUSE_PULL: &str = "mouse move 300 200\nmouse left down\nwait 1\nmouse move 240 200\nwait 5";

fn hold(button: &str, ticks: u32) -> String {
    format!("{button} down\nwait {ticks}\n{button} up\nwait 1")
}

#[test]
fn a_drag_anywhere_shoots_the_other_way_with_power_by_distance() {
    for (start, finish) in [(PULL, LET_GO), (MOUSE_PULL, "mouse left up\nwait 5")] {
        let mut play = GAME.play(start);
        play.script("expect state.aim_degrees 0\nexpect state.moving false");
        assert!((play.figure("power") - 50.0 / 110.0).abs() < 1e-6);
        play.script(finish).script("expect state.shots 1\nexpect state.moving true\nexpect sounds.cue 1");
        assert!(play.state()["cue"][0].as_f64().unwrap() > 240.0);
    }
}

#[test]
fn a_fraction_of_a_pixel_changes_the_aim() {
    let play = GAME.play("touch 0 down 300 200\ntouch 0 move 200 199.75\nwait 1");
    assert!((play.figure("aim_degrees") - 0.143).abs() < 0.001);
}

#[test]
fn full_power_is_in_reach_beside_every_edge_and_past_it() {
    for (start, end) in [
        ("touch 0 down 20 200", "2 200"),
        ("touch 0 down 620 200", "638 200"),
        ("touch 0 down 200 20", "200 2"),
        ("touch 0 down 200 345", "200 358"),
        (PULL, "-20 200"),
    ] {
        let drag = format!("{start}\ntouch 0 move {end}\nwait 1\nexpect state.power 1");
        GAME.play(&drag).script(&format!("touch 0 up {end}\nwait 1\nexpect state.shots 1"));
    }
    let mut play = GAME.play(&format!("{MOUSE_PULL}\nmouse move 700 200\nwait 2\nexpect state.power 1"));
    play.script("mouse left up\nwait 1\nexpect state.shots 1");
}

#[test]
fn fine_aim_holds_while_the_stick_is_tilted_and_is_forgotten_at_the_next_tilt() {
    let mut play = GAME.play("stick 0 1\nwait 60\npad R down\nwait 50\npad R up\nwait 60");
    assert!((play.figure("aim_degrees") - 93.0).abs() < 0.1);
    assert!((play.script("stick 0 0\nwait 9").figure("aim_degrees") - 93.0).abs() < 0.1);
    assert!(play.script("stick 1 0\nwait 60").figure("aim_degrees").abs() < 0.1);
}

#[test]
fn no_opening_aim_is_fatal() {
    for table in 1..=12 {
        let fire = "key Space down\nwait 37\nkey Space up\nwait 120\nexpect state.shots 1";
        GAME.play(&format!("set table={table}\n{fire}\nexpect status \"playing\""));
    }
}

#[test]
fn a_turned_frame_is_played_and_reported_in_its_own_pixels() {
    let mut play = GAME.play("size 360x780\nexpect state.cue.0 158\nexpect state.cue.1 294");
    play.script("drag 180 400 180 340 5\nwait 10\nexpect state.cue.0 158");
    assert!(play.state()["cue"][1].as_f64().unwrap() > 330.0);
}

#[test]
fn no_spoilt_shot_fires_and_the_next_one_does() {
    let (key, pad) = ("key Space down\nwait 20", "pad South down\nwait 20");
    let spoilt = [
        ("tap 300 200", "", ""),
        (PULL, "", "touch 0 move 303 202\nwait 1\ntouch 0 up 303 202"),
        (PULL, "touch 0 cancel 240 200", LET_GO),
        (PULL, "touch 1 down 400 100\nwait 1\ntouch 1 up 450 100", LET_GO),
        (PULL, "touch 1 down 400 100", "touch 0 up 240 200\nwait 1\ntouch 1 up 450 100"),
        (PULL, "focus off\nwait 1\nfocus on\nkey Escape", LET_GO),
        (PULL, "key Escape\nkey Escape", LET_GO),
        (PULL, "size 480x360", LET_GO),
        (MOUSE_PULL, "mouse right down\nmouse right up", "mouse left up"),
        (key, "focus off\nwait 1\nfocus on\nkey Escape", "key Space up"),
        (key, "key Escape\nkey Escape", "key Space up"),
        (key, "key Backspace", "key Space up"),
        (pad, "unplug\nwait 1\nkey Escape", "pad South up"),
        (pad, "pad Start\npad Start", "pad South up"),
        (pad, "pad East", "pad South up"),
    ];
    for (start, mishap, finish) in spoilt {
        let mut play = GAME.play(&format!("{start}\n{mishap}\nwait 2\n{finish}\nwait 30"));
        let is_idle = play.figure("shots") == 0.0 && play.state()["power"].is_null();
        assert!(is_idle && play.status() == "playing", "after {mishap:?} and {finish:?}: {}", play.state());
        play.script("drag 300 200 240 200 3\nexpect state.shots 1");
    }
}

#[test]
fn a_shot_aimed_while_balls_roll_waits_for_them_unless_it_is_interrupted() {
    for (mishap, shots) in [("", 2), ("key Escape\nkey Escape", 1), ("tap 300 200", 1)] {
        let mut play = GAME.play("drag 300 200 250 200 3\nwait 5\ndrag 300 200 300 240 3\nwait 1");
        play.script("expect state.moving true\nexpect state.aim_degrees -90\nexpect state.shots 1");
        play.script(mishap).script(&format!("wait 200\nexpect state.shots {shots}"));
    }
}

#[test]
fn a_press_shorter_than_a_tick_is_the_softest_shot() {
    GAME.play("key Space down\nkey Space up\nwait 1\nexpect state.shots 1");
}

#[test]
fn every_device_can_choose_a_spin_which_lasts_one_shot() {
    for steps in [
        "tap @spin\ntap @draw-left",
        "key E\nkey Down\nkey Left\nkey Enter",
        "pad West\npad Down\npad Left\npad South",
    ] {
        let mut play = GAME.play(steps);
        play.script("wait 5\nexpect state.spin [-1, -1]\nexpect state.shots 0\nexpect state.power null");
        play.script("drag 300 200 240 200 3\nexpect state.spin [0, 0]");
        let cue = round_of(&play).balls[0];
        assert!(cue.roll.x < 0.0 && cue.side > 0.0, "{cue:?}");
    }
    GAME.play("key E\nkey Escape\nexpect status \"playing\"\nkey Space\nexpect state.shots 1");
}

#[test]
fn the_stick_points_the_cue_and_its_return_does_not() {
    let play = GAME.play("stick 0 1\nwait 40\nstick 0.3 -0.3\nwait 5\nstick 0 0\nwait 5");
    assert!((play.figure("aim_degrees") - 90.0).abs() < 0.1);
}

/// Clears table 1 with `aim`, which is given the degrees to turn by, and `fire`, which shoots at half power.
fn clear_the_table(aim: impl Fn(&mut Play, f64), fire: impl Fn(f32) -> String) {
    let mut play = GAME.play("");
    while play.status() == "playing" {
        let round = round_of(&play);
        let pots = |degrees: f32| {
            let next = round.after(shot(degrees, 0.5));
            next.bombs_left() < round.bombs_left() && next.scratches == round.scratches
        };
        let mut angles = (-360..360).map(|half_degrees| half_degrees as f32 / 2.0);
        let degrees = angles.find(|&degrees| pots(degrees) && pots(degrees - 0.2) && pots(degrees + 0.2));
        let degrees = degrees.expect("some shot pots");
        for _ in 0..300 {
            let turn = (f64::from(degrees) - play.figure("aim_degrees") + 540.0) % 360.0 - 180.0;
            if turn.abs() > 0.05 {
                aim(&mut play, turn);
            }
        }
        wait_for_rest(play.script(&fire(degrees)));
    }
    play.script("expect status \"won\"\nwait 200");
}

#[test]
fn keys_alone_or_a_pad_alone_clear_a_table() {
    for (coarse, fine, fire) in [
        (["key Left", "key Right"], ["key Up", "key Down"], "key Space"),
        (["pad Left", "pad Right"], ["pad L", "pad R"], "pad South"),
    ] {
        let nudge = |play: &mut Play, turn: f64| {
            let button = (if turn.abs() > 0.4 { coarse } else { fine })[usize::from(turn > 0.0)];
            let ticks = if turn.abs() > 25.0 { 28 } else { 1 + turn.abs() as u32 };
            play.script(&hold(button, ticks));
        };
        clear_the_table(nudge, |_| hold(fire, 37));
    }
}

#[test]
fn touch_alone_clears_a_table() {
    let drag = |degrees| {
        let pull = shot(degrees, 0.5).direction() * -65.0;
        format!("drag 320 200 {} {} 20", 320.0 + pull.x, 200.0 + pull.y)
    };
    clear_the_table(|_, _| {}, drag);
}

#[test]
fn the_stick_points_from_the_same_tilt_whatever_the_dead_zone() {
    for percent in [10, 30, 50] {
        let mut play = GAME.play(&format!(r#"stored settings {{"version": 1, "dead_zone": {percent}}}"#));
        let opening = play.figure("aim_degrees");
        assert!((play.script("stick 0 0.6\nwait 60").figure("aim_degrees") - opening).abs() < 0.01);
        assert!((play.script("stick 0 0.66\nwait 60").figure("aim_degrees") - 90.0).abs() < 0.1, "{percent}");
    }
}

#[test]
fn a_worn_stick_does_not_keep_the_d_pad_from_aiming() {
    let [sound, worn @ ..] = ["0 0", "0.25 0", "-0.4 0.1"].map(|stick| {
        GAME.play(&format!("stick {stick}\nwait 9\npad Right down\nwait 30")).figure("aim_degrees")
    });
    assert_eq!(worn, [sound; 2]);
}

#[test]
fn the_spin_picker_opens_on_the_spin_in_use() {
    GAME.play("tap @spin\ntap @draw\nkey E\nkey Right\nkey Enter\nexpect state.spin [1, -1]");
}
