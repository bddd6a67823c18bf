//! The tidiness of the game's own screens.

use isocade_shell::testing::checks::assert_tidy;

use crate::GAME;

#[test]
fn the_picker_warnings_and_cheer_are_tidy() {
    let won = GAME.play("set table=11").bot_to_end().script("expect status \"won\"").save();
    for size in ["480x360", "640x360", "360x780"] {
        for lang in ["en", "fr"] {
            let header = format!("size {size}\nlang {lang}");
            let mut play = GAME.play(&format!("{header}\nset mode=practice\nset table=12\nkey E"));
            for key in ["Up", "Left", "Down", "Down", "Right", "Right", "Up", "Up", "Escape"] {
                assert_tidy(&mut play.script(&format!("key {key}")).runner.app, &header);
            }
            for _ in 0..20 {
                assert_tidy(&mut play.script("key Right down\nwait 7").runner.app, &header);
            }
            assert_tidy(&mut GAME.play(&format!("{header}\nstate {won}\nwait 50")).runner.app, &header);
        }
    }
}

#[test]
fn a_room_that_was_painted_ahead_or_for_another_size_looks_the_same() {
    let mut warm = GAME.play("set mode=fuses\nseed 3\nsize 601x360");
    for width in [601, 660, 800, 640, 480, 601] {
        for _ in 0..600 {
            warm.bot(4).runner.app.draw(1.0);
        }
        warm.script(&format!("size {width}x360\nwait 1"));
        // A copy has nothing cached.
        assert_eq!(warm.report().frame_hash, warm.clone().report().frame_hash, "{width} wide");
    }
    assert!(warm.figure("table") > 3.0, "{}", warm.state());
}
