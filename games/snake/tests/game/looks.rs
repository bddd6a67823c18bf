//! How much of the frame the field and a snake take, and where.

use std::ops::Range;

use isocade_engine::prelude::*;
use isocade_engine::{FrameSize, Insets};
use isocade_shell::testing::Play;
use isocade_snake::layout::Places;
use isocade_snake::rules::{Config, Field};

use crate::{GAME, position};

/// The width and height of the gold snake's skin within part of the frame.
fn extent(play: &mut Play, columns: Range<usize>, rows: Range<i32>) -> (usize, usize) {
    let frame = play.runner.app.draw(1.0);
    let is_skin = |x: usize, y: i32| {
        let [_, red, green, blue] = frame.row(y)[x].to_be_bytes();
        red > green && red > 180 && blue < 100
    };
    let width = columns.clone().filter(|&x| rows.clone().any(|y| is_skin(x, y))).count();
    (width, rows.filter(|&y| columns.clone().any(|x| is_skin(x, y))).count())
}

#[test]
fn a_hatchling_is_larger_than_life_unless_it_has_a_rival() {
    let (length, width) = extent(&mut GAME.play(""), 250..350, 170..200);
    let (true_length, true_width) = extent(&mut GAME.play("set players=2"), 130..300, 150..210);
    assert!((30..45).contains(&true_length), "{true_length}");
    assert!(length >= true_length + 10 && width > true_width, "{length}x{width}, {true_length}x{true_width}");
}

#[test]
fn a_snake_that_runs_along_a_wrapping_edge_stays_off_the_far_side() {
    let far_side = |row: i32| {
        let body = [[10, row], [9, row], [8, row]];
        let mut play = position::play("set field=20x15\nset arena=wrap", &[("right", &body)], [2, 7]);
        let frame = play.runner.app.draw(1.0);
        (330..355).flat_map(|y| frame.row(y)[250..370].to_vec()).collect::<Vec<_>>()
    };
    assert!(far_side(0) == far_side(5));
    assert!(far_side(14) != far_side(5));
}

#[test]
fn in_every_frame_the_field_is_whole_and_clear_of_the_score_and_buttons() {
    let landscapes = FrameSize::LONG.filter_map(|long| FrameSize::new(long, FrameSize::SHORT));
    for frame in landscapes.flat_map(|frame| [frame, frame.turned()]) {
        for (size, inset) in [(Field::LARGE, 0), (Field::SMALL, 0), (Field::LARGE, 32), (Field::SMALL, 64)] {
            let mut screen = Screen::new(frame);
            screen.safe = Insets { left: inset, top: inset, right: 0, bottom: inset }.shrink(screen.bounds);
            let field = Field { size, ..Field::default() };
            let places = Places::new(&screen, &Config { field, ..Config::default() });
            let buttons = places.stones().map(|(_, rect)| rect).chain([screen.corner(Corner::TopRight, 0)]);
            let is_clear = buttons.chain(places.signs()).all(|rect| !rect.overlaps(places.lawn));
            assert!(screen.safe.encloses(places.lawn) && is_clear, "{frame}, inset {inset}");
        }
    }
}
