//! Every scene fits the smallest frames.

use isocade_engine::Lang;
use isocade_shell::testing::checks::assert_tidy;

use crate::{GAME, saves};

const SMALLEST: [&str; 2] = ["480x360", "360x480"];
const SCENES: [&str; 4] = [
    include_str!("../../story/act-1.story"),
    include_str!("../../story/act-2.story"),
    include_str!("../../story/act-3.story"),
    include_str!("../../story/endings.story"),
];

#[test]
fn every_scene_fits() {
    let ids = SCENES
        .into_iter()
        .flat_map(str::lines)
        .filter_map(|line| line.strip_prefix("scene ")?.split(' ').next());
    for id in ids {
        for lang in Lang::ALL {
            let mut play = saves::at(id, &format!("lang {}", lang.code()));
            for size in SMALLEST {
                assert_tidy(&mut play.script(&format!("wait 1\nsize {size}\nwait 1")).runner.app, id);
            }
        }
    }
}

#[test]
fn the_sheets_fit() {
    for size in SMALLEST {
        let mut play = GAME.play(&format!("lang fr\nsize {size}"));
        play.bot_to_end();
        for key in ["key F", "key J", "key E"] {
            assert_tidy(&mut play.script(key).runner.app, key);
        }
    }
}
