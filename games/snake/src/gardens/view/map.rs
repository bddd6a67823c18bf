//! The map: one garden's levels along a path, with the snake stretched over those that are done.

use isocade_engine::palette::{GOLD, NIGHT, PAPER};
use isocade_engine::prelude::*;

use super::figures::{self, Star};
use super::{Scene, hud, snake};
use crate::gardens::layout::{self, LEVEL};
use crate::gardens::rules::{ALL_STARS, Garden, MAX_STARS, Position, Stage};
use crate::gardens::text;
use crate::rules::Field;
use crate::view::signs::draw_board;
use crate::view::snake::Cache;
use crate::view::snake::body::Body;
use crate::view::snake::skin::SKINS;

/// How far short of a level's button the head rests, in cells of the map.
const NOSE_ROOM: f32 = 1.55;

pub fn draw(
    canvas: &mut Canvas,
    scene @ Scene { position, places, .. }: Scene,
    garden: Garden,
    cache: &mut Cache,
) {
    let (lang, records) = (canvas.lang(), &position.records);
    draw_snake(canvas, scene, garden, cache);
    for stage in garden.stages().filter(|&stage| position.is_open(stage)) {
        let (button, stars) = (layout::level_button(places, stage), records.stars_at(stage));
        for place in 0..MAX_STARS {
            let aside = f32::from(place) - 1.0;
            let center = button.middle() + vec2(17.0 * aside, 32.0 - 3.0 * aside.abs());
            figures::star(canvas, center, 7.0, Star::from(place < stars));
        }
    }
    let (stars, most) = (records.stars_of(garden.stages()), Garden::LEVELS * usize::from(MAX_STARS));
    hud::draw_heading(
        canvas,
        places,
        format_args!("{}  {stars}/{most}", text::GARDENS[garden as usize].get(lang)),
    );
    for (sign, (name, figure)) in
        places.signs().into_iter().zip([(text::STARS, records.stars()), (text::SCORE, position.score())])
    {
        let anchor = draw_board(canvas, sign, name.get(lang));
        canvas.text(anchor + ivec2(0, 5), TextStyle::hud(Face::Bold).centered(), figure);
    }
    places.patio.into_iter().for_each(|patio| draw_tally(canvas, patio, records.stars()));
    let stage = pointed_at(canvas, position, garden);
    draw_caption(canvas, layout::map_foot(places)[1], position, stage);
}

/// On a tall screen, where the stones lie in a level.
fn draw_tally(canvas: &mut Canvas, patio: Rect, stars: u32) {
    let (center, radius) = (patio.center() - ivec2(0, 14), patio.w as f32 / 4.0);
    figures::star(canvas, center.as_vec2(), radius, Star::Earned);
    let style = TextStyle::banner(Face::Heading, &GOLD).centered();
    canvas.text(center + ivec2(0, radius as i32 + 4), style, format_args!("{stars}/{ALL_STARS}"));
}

/// The level under the mouse or the focus, or else the one on offer.
fn pointed_at(canvas: &Canvas, position: &Position, garden: Garden) -> Stage {
    let hovered = canvas.widgets().iter().map(|widget| widget.id).find(|id| canvas.state_of(id).hovered);
    let number = hovered.into_iter().chain(canvas.focus()).find_map(|id| id.number_after(LEVEL));
    let pointed = garden.stages().find(|stage| Some(stage.number() as usize) == number);
    pointed.or_else(|| garden.stages().min_by_key(|&stage| stage != position.stage)).unwrap_or(position.stage)
}

fn draw_caption(canvas: &mut Canvas, plate: Rect, position: &Position, stage: Stage) {
    let (lang, top) = (canvas.lang(), ivec2(plate.center().x, plate.y));
    hud::draw_plate(canvas, plate);
    canvas.text(
        top + ivec2(0, 8),
        TextStyle::new(Face::Bold, PAPER).centered(),
        hud::level_name(stage, lang),
    );
    let (anchor, style) = (top + ivec2(0, 26), TextStyle::new(Face::Text, NIGHT[5]).centered());
    let par = text::time(stage.level().par_ticks(), lang);
    match position.records.best(stage) {
        Some(run) => {
            canvas.text(anchor, style, fill!(text::PLAYED, lang, best = text::time(run.ticks, lang), par))
        }
        None if position.is_open(stage) => canvas.text(anchor, style, fill!(text::UNPLAYED, lang, par)),
        None => canvas.text(anchor, style, text::LOCKED.get(lang)),
    };
}

fn draw_snake(
    canvas: &mut Canvas,
    Scene { position, places, show, .. }: Scene,
    garden: Garden,
    cache: &mut Cache,
) {
    let done =
        garden.stages().enumerate().filter(|&(_, stage)| position.records.best(stage).is_some()).last();
    let Some((place, _)) = done else { return };
    let (length, skin) = (layout::map_distance((place + 1).min(Garden::LEVELS - 1)), &SKINS[0]);
    let mut cells = layout::map_path().rev().skip(layout::map_distance(Garden::LEVELS - 1) - length);
    let (texture, spine) = cache.parts(skin);
    spine.follow(cells.next().unwrap_or_default(), cells, Field { size: Field::SMALL, ..Field::default() });
    let body = Body {
        places: &layout::map_places(places),
        spine,
        head: NOSE_ROOM,
        tip: length as f32 + 1.4,
        holes: [None; 2],
        girth: 0.85 * snake::GIRTH * places.cell_pixels(),
        steps: 0,
        meal_ages: &[],
        ticks_behind: 0.0,
        wraps: false,
    };
    body.paint(canvas, texture, skin);
    let (head, time) = (body.head(), canvas.time(show.clock));
    head.alert(head.forward, None, 0.0, time).paint(canvas, skin);
}
