//! Each device steers and dashes, whichever way the lawn stands.

use isocade_engine::FrameSize;
use isocade_engine::party::{self, Contest, Lineup};
use isocade_engine::prelude::*;
use isocade_shell::testing::Play;
use isocade_snake::brawl::layout::Pitch;
use isocade_snake::brawl::rules::{Brawler, Position};

use super::GAME;

/// The first two snakes head right, in the open.
fn open(script: &str) -> Play {
    let mut position = Position::between(Lineup::default(), 0);
    position.apples.clear();
    position.brawlers =
        [(5, 5), (12, 5), (5, 0), (5, 12)].map(|head| Brawler::new(head.into(), Direction::Right));
    GAME.play_from(position, script)
}

#[test]
fn each_device_alone_steers_and_dashes() {
    for (turn, act) in
        [("key Down", "key Space"), ("pad Down", "pad East"), ("drag 300 150 300 220 6", "tap 300 200")]
    {
        let snake = &open(&format!("{turn}\nwait 40\n{act}\nwait 2")).state()["snakes"][0];
        assert_eq!((&snake["direction"], &snake["charges"]), (&"down".into(), &0.into()), "{turn}");
    }
}

#[test]
fn two_people_share_a_keyboard() {
    let state = open("set players=2\nkey W\nkey Down\nwait 30\nkey Enter").state();
    let [first, second] = [0, 1].map(|seat| &state["snakes"][seat]);
    assert_eq!((&first["direction"], &first["charges"]), (&"up".into(), &1.into()));
    assert_eq!((&second["direction"], &second["charges"]), (&"down".into(), &0.into()));
}

#[test]
fn on_a_lawn_that_stands_on_end_left_is_still_the_screens_left() {
    let pitch = Pitch::new(&Screen::new(FrameSize::new(360, 780).unwrap()));
    let head = |mut play: Play| {
        let cell = play.script("wait 45").state()["snakes"][0]["head"].clone();
        pitch.center_of(serde_json::from_value(cell).unwrap())
    };
    let moved = head(open("size 360x780\nkey Left")) - pitch.center_of(ivec2(5, 5));
    assert!(moved.x < 0.0 && moved.y == 0.0, "{moved}");
}

#[test]
fn in_every_frame_the_lawn_is_clear_of_the_scoreboard_and_its_cells_are_large() {
    let landscapes = FrameSize::LONG.filter_map(|long| FrameSize::new(long, FrameSize::SHORT));
    for frame in landscapes.flat_map(|frame| [frame, frame.turned()]) {
        let screen = Screen::new(frame);
        let places = Pitch::new(&screen).places;
        let least = if screen.is_portrait() { 16 } else { 21 };
        assert!(party::field(&screen).encloses(places.lawn) && places.cell >= least, "{frame}: {places:?}");
    }
}

#[test]
fn the_bot_wins_either_way_up_and_a_player_who_does_nothing_loses() {
    for size in ["640x360", "360x780"] {
        assert_eq!(GAME.play(&format!("size {size}\nset computers=easy")).bot_to_end().status(), "won");
    }
    assert_eq!(GAME.play("wait 5000").status(), "lost");
}
