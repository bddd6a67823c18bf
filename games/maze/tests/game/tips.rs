//! What the dungeon explains, and when.

use isocade_engine::prelude::*;
use isocade_maze::layout::clear_place;
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::json;

use crate::{GAME, header, play, save};

/// Whether a tip with `words` comes up.
fn tells(play: &mut Play, words: &str) -> bool {
    play.script("wait 12").shows(words)
}

#[test]
fn the_first_level_explains_each_thing_as_it_comes_near_and_only_once() {
    let mut play = play(".....*.....T");
    assert!(tells(&mut play, "Reach this door"));
    assert!(tells(play.script("key D\nkey D"), "A star"));
    assert!(tells(play.script(&"key D\n".repeat(3)), "Each turn uses up par"));
    assert!(tells(play.script(&"key D\n".repeat(3)), "A trap"));
    assert!(!tells(play.script("wait 150\nkey Space\nkey Space"), "A trap"));
}

#[test]
fn an_enemy_in_reach_of_the_bomb_is_pointed_out() {
    assert!(tells(&mut play("...E"), "Enemies step"));
    assert!(tells(&mut play(".E"), "One bomb"));
}

#[test]
fn no_tip_covers_a_blast() {
    let mut play = play("");
    assert!(!tells(play.script("key B"), "Reach this door"));
    assert!(tells(play.script("wait 60"), "Reach this door"));
}

#[test]
fn an_enemy_behind_a_wall_raises_no_alarm() {
    assert!(play("..E").script("wait 12").says("!"));
    let mut walled = save("", "..E");
    walled["rules"]["plan"][1] = json!(format!("#.#E{}#", ".".repeat(15)));
    assert!(!GAME.play(&format!("state {walled}\nwait 12")).says("!"));
}

#[test]
fn every_device_opens_and_closes_the_guide_without_taking_a_turn() {
    let ways = [
        ("480x360", "key H", "key Space"),
        ("360x480", "pad North", "pad South"),
        ("360x780", "tap @guide", "tap 180 300"),
    ];
    for (frame, open, close) in ways {
        let mut play = GAME.play(&format!("size {frame}\nlang fr"));
        assert!(tells(play.script(open), "Un piège"));
        assert_tidy(&mut play.runner.app, frame);
        assert!(!tells(play.script(close).script("expect state.turns 0"), "Un piège"));
    }
}

#[test]
fn a_door_that_is_out_of_view_is_signposted() {
    let (seen, beyond) = ("Reach this door", "The door is this way");
    for (size, words) in [("640x360", seen), ("360x480", beyond), ("360x780", beyond)] {
        let mut play = GAME.play(&format!("size {size}"));
        assert!(tells(&mut play, words), "{size}");
        assert_tidy(&mut play.runner.app, size);
    }
}

#[test]
fn no_monster_hides_the_hero() {
    for (size, zoom) in [("640x360", 1), ("360x780", 2)] {
        let hero = |enemy: [i32; 2], level: u32| {
            let mut save = save("", ".E");
            save["rules"]["level"] = json!(level);
            save["rules"]["attempt"]["hero"] = json!([1, 4]);
            save["rules"]["attempt"]["enemies"][0]["cell"] = json!(enemy);
            let mut play = GAME.play(&format!("state {save}\nsize {size}\nwait 30"));
            let place =
                |id: &str| play.runner.app.targets().iter().find(|it| it.id == *id).unwrap().rect.center();
            let middle = (place("up") + place("down")) / 2;
            let frame = play.runner.app.draw(1.0);
            let row =
                |y| frame.row(middle.y + y)[(middle.x - 4 * zoom) as usize..][..8 * zoom as usize].to_vec();
            (-12 * zoom..2 * zoom).map(row).collect::<Vec<_>>()
        };
        // The first enemy is of another breed on each level.
        for level in 1..=3 {
            assert!(hero([1, 5], level) == hero([18, 5], level), "{size}, level {level}");
        }
    }
}

#[test]
fn a_tip_gives_way_to_an_enemy_wherever_it_stands() {
    let (room, size) = (Rect::new(4, 4, 632, 352), ivec2(200, 42));
    for target in [Rect::new(4, 306, 66, 50), Rect::new(520, 260, 28, 42), Rect::new(470, 4, 60, 36)] {
        for spot in 0..64 * 36 {
            let enemy = Rect::new(spot % 64 * 10, spot / 64 * 10, 28, 42);
            let place = clear_place(size, target, room, [enemy].into_iter());
            assert!(room.encloses(place) && !place.overlaps(enemy) && !place.overlaps(target), "{enemy:?}");
        }
    }
}

#[test]
fn a_tip_that_was_read_or_acted_on_stays_away_in_later_plays() {
    let later = |earlier: &Play, corridor| {
        let records = earlier.stored("maze-records");
        GAME.play(&format!("stored maze-records {records}\n{}", header("", corridor)))
    };
    let mut read = play("");
    read.script("wait 160\nkey D\nkey D\nwait 1");
    assert!(!tells(&mut later(&read, ""), "Reach this door"));
    assert!(tells(&mut later(&read, ".E"), "One bomb"));
    assert!(!tells(&mut later(play(".E").script("wait 5\nkey B"), ".E"), "One bomb"));
}

#[test]
fn the_phosphor_screen_shows_no_tip_and_so_uses_none_up() {
    let mut play = GAME.play(&header("set view=ascii", ""));
    play.script("wait 160\nkey D\nkey D\nwait 1");
    assert!(!play.stored("maze-records").to_string().contains("tips"));
}
