//! An ending is never lost unread, and stays in the gallery.

use isocade_dune::SandsOfArrakis;
use isocade_engine::FrameSize;
use isocade_engine::draw::Scratch;
use isocade_engine::prelude::*;
use isocade_shell::testing::Play;
use serde_json::{Value, json};

use crate::play::shows;
use crate::{GAME, saves};

#[test]
fn restart_asks_until_the_last_page_is_closed() {
    for (steps, asks) in [("", true), ("tap @epilogue", true), ("tap @epilogue\ntap @finish\nwait 60", false)]
    {
        let mut play = saves::at("last-orange", &format!("key A\nwait 400\n{steps}\ntap @restart"));
        assert_eq!(shows(&mut play, "Restart?"), asks, "{steps}");
    }
}

#[test]
fn the_corner_buttons_keep_their_places_at_an_ending() {
    let places = |play: &Play| {
        let targets = play.runner.app.targets();
        ["figures", "journal", "restart"].map(|id| targets.iter().find(|it| it.id == *id).expect(id).rect)
    };
    let mut play = saves::at("last-orange", "");
    assert_eq!(places(&play), places(play.script("key A\nexpect status \"lost\"")));
}

#[test]
fn the_rules_alone_bring_back_an_ending_and_its_epilogue() {
    let save: Value = serde_json::from_str(&saves::at("last-orange", "key A").save()).unwrap();
    let bare = json!({"version": 1, "game": "dune", "rules": save["rules"]});
    let mut play = GAME.play(&format!("state {bare}\nwait 400\nexpect status \"lost\""));
    assert!(shows(&mut play, "The Orangery"));
    assert!(shows(play.script("tap @epilogue"), "Tamsa kept a place for you"));
    assert!(shows(play.script("tap @finish\nwait 60"), "Menu"));
}

#[test]
fn the_title_cards_gallery_counts_known_endings_only() {
    let count = SandsOfArrakis::GALLERY.unwrap().count;
    assert_eq!(count(&Value::Null), (0, 13));
    assert_eq!(count(&json!({"endings": ["orangery", "two-waters", "from-a-later-release"]})), (2, 13));
}

#[test]
fn the_title_cards_gallery_names_what_was_found_and_fits() {
    let ids =
        include_str!("../../story/endings.story").lines().filter_map(|line| line.strip_prefix("scene "));
    let all = json!({"endings": ids.filter_map(|rest| rest.split(' ').next()).collect::<Vec<_>>()});
    let frames = [(480, 360), (800, 360), (360, 480), (360, 780)];
    for ((width, height), lang) in frames.into_iter().flat_map(|size| Lang::ALL.map(|lang| (size, lang))) {
        for (profile, hidden) in [(&Value::Null, 13), (&json!({"endings": ["orangery"]}), 12), (&all, 0)] {
            let mut screen = Screen::new(FrameSize::new(width, height).unwrap());
            screen.lang = lang;
            let (mut image, mut scratch) = (Image::new(width, height), Scratch::default());
            scratch.transcript = Some(Vec::new());
            let area = Rect::new(0, 52, width, height - 52);
            (SandsOfArrakis::GALLERY.unwrap().draw)(
                profile,
                &mut Canvas::new(&mut image, screen, 1.0, &mut scratch),
                area,
            );
            let written = scratch.transcript.unwrap();
            assert_eq!(written.iter().filter(|it| it.text == "· · ·").count(), hidden);
            for it in written {
                assert!(it.fits && area.encloses(it.rect), "{:?} at {width}x{height}", it.text);
            }
        }
    }
}
