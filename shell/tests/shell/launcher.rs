//! How the launcher opens for a person.

use isocade_shell::run::Runner;
use isocade_shell::{Entry, Launch};

use crate::BOTH;

fn launcher(entry: Entry) -> Runner {
    Runner::new(Launch { entry, ..BOTH.launch("game menu").0 }).unwrap()
}

#[test]
fn covers_fade_in_over_the_first_ticks_however_often_it_is_drawn() {
    let mut watched = launcher(Entry::TitleCard);
    let mut frames = vec![watched.app.draw(1.0).hash()];
    while !watched.app.is_still() {
        watched.tick();
        frames.push(watched.app.draw(1.0).hash());
        assert!(frames.len() < 30, "it never settles");
    }
    for (ticks, &frame) in (0..).zip(&frames) {
        let mut unwatched = launcher(Entry::TitleCard);
        unwatched.wait(ticks);
        assert_eq!(unwatched.app.draw(1.0).hash(), frame, "after {ticks} ticks");
    }
    assert_eq!(frames[0], frames[1], "a host that ticks before its first frame has a cover to paint");
    assert!(frames[1..].windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(frames.last(), Some(&launcher(Entry::Play).app.draw(1.0).hash()));
}

#[test]
fn a_game_can_be_chosen_before_its_cover_is_there() {
    let mut runner = launcher(Entry::TitleCard);
    runner.play("tap @game-brittle\nexpect state.screen \"title\"".parse().unwrap()).unwrap();
}
