//! Where things go, in every frame.

use isocade_engine::prelude::*;
use isocade_engine::{FrameSize, Insets};
use isocade_snake::layout::Places;
use isocade_snake::rules::{Config, Field};

#[test]
fn in_every_frame_the_field_is_whole_and_clear_of_the_score_and_buttons() {
    let landscapes = FrameSize::LONG.filter_map(|long| FrameSize::new(long, FrameSize::SHORT));
    for frame in landscapes.flat_map(|frame| [frame, frame.turned()]) {
        for (size, inset) in [(Field::LARGE, 0), (Field::SMALL, 0), (Field::LARGE, 32), (Field::SMALL, 64)] {
            let mut screen = Screen::new(frame);
            screen.safe = Insets { left: inset, top: inset, right: 0, bottom: inset }.shrink(screen.bounds);
            let places = Places::new(
                &screen,
                &Config { field: Field { size, ..Field::default() }, ..Config::default() },
            );
            let buttons = places.stones().map(|(_, rect)| rect).chain([screen.corner(Corner::TopRight, 0)]);
            assert!(screen.safe.encloses(places.lawn), "{frame}, inset {inset}");
            assert!(
                buttons.chain(places.signs()).all(|rect| !rect.overlaps(places.lawn)),
                "{frame}, inset {inset}"
            );
        }
    }
}
