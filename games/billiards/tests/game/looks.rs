//! Golden frames and sound, and the tidiness of the game's own screens.

use isocade_shell::testing::checks::assert_tidy;

use crate::GAME;

const AIM_AT_BLACK: &str = "touch 0 down 300 200\ntouch 0 move 220 200\nwait 20";

#[test]
fn golden_frames() {
    GAME.play("wait 620\ntouch 0 down 400 220\ntouch 0 move 455 265\nwait 20").golden("aiming");
    GAME.play(&format!("size 480x360\nlang fr\nset table=12\n{AIM_AT_BLACK}")).golden("warning");
    GAME.play("size 360x780\nset table=2\ndrag 180 400 181 280 5\nwait 22").golden("break-turned");
    GAME.play("set table=3\ndrag 300 200 220 200 5\nwait 52").golden("blast");
    GAME.play("lang fr\nset mode=practice\nset table=10\npad West\npad Down\nwait 20").golden("spin");
    GAME.play("device touch\nset table=5\nwait 30").golden("lesson");
    GAME.title_card("").script("wait 40").golden("title");
}

#[test]
fn golden_audio() {
    GAME.golden_audio("break", "set table=2\ndrag 300 200 180 201 5", 600);
}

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
