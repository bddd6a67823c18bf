//! What is written over a race: the lights, the clock, the standings and the winner.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use super::marbles::{marble_colors, shown};
use crate::rules::tuning::{COUNTDOWN_TICKS, MARBLE_RADIUS_M, PHOTO_FINISH_S};
use crate::rules::{Fate, Race};
use crate::{Marbles, text};

const BOARD_WIDTH: i32 = 100;
/// With no more marbles than this, each wears its number.
const MOST_TAGGED: usize = 4;
const GO_TICKS: u32 = 36;
const WINNER_S: f32 = 2.2;

pub fn draw(game: &Marbles, race: &Race, camera: &Camera, canvas: &mut Canvas) {
    draw_tags(game, race, camera, canvas);
    draw_standings(game, race, canvas);
    if game.desk.has_shown_standings() {
        return;
    }
    let (safe, lang) = (canvas.screen.safe, canvas.lang());
    let clock = Rect::new(safe.center().x - 42, safe.y + 8, 84, 28);
    canvas.plate(clock);
    if race.ticks() <= COUNTDOWN_TICKS {
        draw_lights(canvas, clock, race.ticks());
    } else {
        let time = lang.decimal(race.seconds().into(), 1);
        canvas.label(clock.inset_xy(8, 0), TextStyle::new(Face::Heading, PAPER).centered(), time);
    }

    let winner = race.standings()[0];
    let headline = ivec2(safe.center().x, safe.y + 42);
    let bounce = |ticks: f32| ivec2(0, (14.0 * (math::pop(ticks / 12.0) - 1.0)) as i32);
    if let Some(time) = race.marbles()[winner].time().filter(|time| race.seconds() - time < WINNER_S) {
        let age = (race.seconds() - time) * 60.0 + game.desk.over_ticks as f32;
        let (style, name) =
            (TextStyle::banner(Face::Heading, marble_colors(winner)).centered(), text::marble(winner, lang));
        canvas.text(headline + bounce(age), style, text::WINS.fill(lang, [&name]));
        if race.winning_margin().is_some_and(|margin| margin < PHOTO_FINISH_S) {
            canvas.text(
                headline + ivec2(0, 20),
                TextStyle::hud(Face::Bold).centered(),
                text::PHOTO_FINISH.get(lang),
            );
        }
    } else if let Some(age @ 1..GO_TICKS) =
        race.ticks().checked_sub(COUNTDOWN_TICKS).filter(|_| !race.is_over())
    {
        canvas.text(
            headline + bounce(age as f32),
            TextStyle::banner(Face::Display, &GREEN).centered(),
            text::GO.get(lang),
        );
    }
}

fn draw_lights(canvas: &mut Canvas, area: Rect, ticks: u32) {
    for light in 0..3 {
        let center = (area.center() + ivec2(24 * (light - 1), 0)).as_vec2();
        let ramp = if ticks > light as u32 * COUNTDOWN_TICKS / 3 {
            [&RED, &ORANGE, &GOLD][light as usize]
        } else {
            &NIGHT
        };
        draw_bead(canvas, center, 9.0, ramp);
    }
}

/// A flat picture of a marble.
fn draw_bead(image: &mut Image, center: Vec2, radius: f32, ramp: &Ramp) {
    image.fill_circle(center, radius + 1.0, INK);
    image.fill_circle(center, radius, ramp[2]);
    image.fill_circle(center - radius * 0.15, radius * 0.8, ramp[3]);
    image.fill_circle(center - radius * 0.4, radius * 0.25, ramp[5]);
}

fn draw_standings(game: &Marbles, race: &Race, canvas: &mut Canvas) {
    let (safe, lang, count) = (canvas.screen.safe, canvas.lang(), race.marbles().len() as i32);
    let pitch = ((safe.h - 64) / count).min(19);
    let board = Rect::new(safe.x + 4, safe.y + 52, BOARD_WIDTH, pitch * count + 6);
    canvas.plate(board);
    let row = |place: i32| Rect::new(board.x, board.y + 3 + place * pitch, board.w, pitch);
    for place in 0..count {
        let style =
            TextStyle::new(Face::Bold, if place == 0 { GOLD[4] } else { NIGHT[5] }).aligned(Align::Right);
        canvas.label(Rect { w: 19, ..row(place) }, style, place + 1);
    }
    for (number, (marble, runner)) in race.marbles().iter().zip(&game.desk.runners).enumerate() {
        let mut row = row(runner.row.into());
        let bead = row.cut_left(39).cut_right(18).center();
        let ramp = marble_colors(number);
        canvas.fill_round_rect(Rect::around(bead, 16, 13), 6, ramp[3]);
        canvas.fill_round_rect(Rect::around(bead, 16, 13).inset(1), 5, ramp[4]);
        // Marbles are told apart by number as well as colour.
        TextStyle::new(Face::Small, INK).centered().paint(canvas, bead - ivec2(0, 3), NUMERALS[number]);
        let style = |color| TextStyle::new(Face::Text, color);
        row = row.inset_xy(2, 0);
        match marble.time() {
            Some(_) => canvas.label(row, style(GOLD[5]), text::result(marble, lang)),
            None if marble.is_done() => canvas.label(row, style(RED[4]), text::result(marble, lang)),
            None => canvas.label(row, style(PAPER), text::marble(number, lang)),
        };
    }
}

const NUMERALS: [&str; 16] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];

/// A number over each marble of a small field, and a crown over the leader.
fn draw_tags(game: &Marbles, race: &Race, camera: &Camera, canvas: &mut Canvas) {
    let standings = race.standings();
    let shown_count = if standings.len() <= MOST_TAGGED { MOST_TAGGED } else { 1 };
    for (place, &number) in standings.iter().enumerate().take(shown_count).rev() {
        let marble = &race.marbles()[number];
        let position = shown(marble, &game.desk.runners[number], race, camera, canvas.fraction);
        let Some((center, size)) = position.filter(|_| !matches!(marble.fate, Fate::Waiting(_))) else {
            continue;
        };
        let mut tip =
            camera.pixel(center) - ivec2(0, (MARBLE_RADIUS_M * size * camera.pixels_per_unit()) as i32);
        if marble.fate == Fate::Rolling {
            tip.y -= 11;
            TextStyle::hud(Face::Small).color(marble_colors(number)[5]).centered().paint(
                canvas,
                tip,
                NUMERALS[number],
            );
        }
        if place == 0 && standings.len() > 1 && (marble.time().is_some() || !race.is_over()) {
            let crown =
                [(-4.0, 0.0), (-5.0, -7.0), (-2.0, -4.0), (0.5, -8.5), (3.0, -4.0), (6.0, -7.0), (5.0, 0.0)];
            let at = |offset: IVec2| {
                crown.map(|corner| Vec2::from(corner) + (tip + offset - ivec2(1, 3)).as_vec2())
            };
            Direction::ALL.into_iter().for_each(|way| canvas.fill_polygon(&at(way.step()), INK));
            canvas.fill_polygon(&at(IVec2::ZERO), GOLD[4]);
        }
    }
}
