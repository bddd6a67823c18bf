//! The map: a chapter's fifteen islands in miniature, along a trail of stepping stones.

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use super::{stars, themes};
use crate::layout::Grid;
use crate::puzzles::layout::{PUZZLE, map_foot, map_plot};
use crate::puzzles::rules::{Chapter, Position, Stage};
use crate::puzzles::text;
use crate::rules::{Side, Size};
use crate::view::blob::{Blob, Mood};
use crate::view::body::Moulds;
use crate::view::theme::Theme;
use crate::view::{Scene, crowd, figure, island};

const STONE_PIXELS: f32 = 9.0;
const BOB_TICKS: f32 = 220.0;
const WALKER_RADIUS: f32 = 11.0;
const RISE_TICKS: f32 = 10.0;
const RISE_PIXELS: f32 = 12.0;

#[derive(Default)]
pub struct Cache {
    islets: [Picture<Stage>; Chapter::PUZZLES],
    moulds: Moulds,
}

/// The tick on which an island comes in. They take turns, after the sky, so that no frame has much to paint.
fn arrival(stage: Stage) -> u32 {
    2 + (stage.index() % Chapter::PUZZLES) as u32
}

/// Whether every island of a page of this `age` came in before this tick.
pub fn is_whole(age: Age) -> bool {
    age.0 >= 2 + Chapter::PUZZLES as u32
}

pub fn draw(
    position: &Position,
    chapter: Chapter,
    age: Age,
    scene: &Scene,
    cache: &mut Cache,
    canvas: &mut Canvas,
) {
    let (screen, lang, theme) = (canvas.screen, canvas.lang(), themes::of(chapter));
    let plot = |stage| map_plot(&screen, stage);
    let arrived = chapter.stages().take_while(|&stage| arrival(stage) <= age.0);
    for (from, to) in chapter.stages().zip(arrived.skip(1)) {
        draw_trail(canvas, plot(from).middle(), plot(to).middle(), position.is_open(to));
    }
    let focused = canvas.focus().and_then(|id| Stage::try_from(id.number_after(PUZZLE)? as u32).ok());
    for (stage, picture) in chapter.stages().zip(&mut cache.islets) {
        let Some(ticks) = age.0.checked_sub(arrival(stage)) else { break };
        let (plot, is_open) = (plot(stage), position.is_open(stage));
        let islet = picture.get(plot.size(), stage, |image| paint_islet(theme, stage, image));
        let risen =
            if screen.reduced_motion { 1.0 } else { math::ease_out((ticks as f32 / RISE_TICKS).min(1.0)) };
        let swell = 1.5 * math::wave(scene.time + 47.0 * stage.number() as f32, BOB_TICKS);
        let bob = (swell + RISE_PIXELS * (1.0 - risen)).round() as i32;
        let tint = theme.sky[2].with_alpha(if is_open { 0 } else { 150 });
        canvas.blit_with(islet, plot.origin() + ivec2(0, bob), Blit { tint, ..Blit::default() });
        let (top, foot) =
            (plot.center() + ivec2(0, bob - 8), plot.center() + ivec2(0, (plot.h / 2 - 11).min(36)));
        if stage == position.stage {
            let mut walker = Blob { mood: Mood::Eager, ..Blob::new(Side::Red, top.as_vec2(), WALKER_RADIUS) };
            crowd::hop(&mut walker, scene.time, 0.6);
            cache.moulds.stock([WALKER_RADIUS; 2]);
            walker.paint_shadow(canvas);
            figure::paint(&walker, canvas, &mut cache.moulds);
        }
        if is_open {
            let mut badge = Rect::around(foot, 72, 17);
            canvas.fill_rimmed(badge, 8, &[INK, NIGHT[1]]);
            stars::paint_row(
                canvas,
                badge.cut_right(44).middle(),
                4.5,
                position.records.stars.stars_at(stage),
            );
            canvas.label(badge.offset(3, 0), TextStyle::new(Face::Text, PAPER).centered(), stage.number());
        } else {
            Icon::Lock.paint(canvas, top + IVec2::Y, INK);
            Icon::Lock.paint(canvas, top, PAPER);
        }
        if focused == Some(stage) && matches!(screen.device, Device::Keyboard | Device::Pad) {
            canvas.focus_ring(plot.inset(3), 8);
        }
    }
    let (middle, top) = (screen.safe.center().x, screen.safe.y);
    let name = text::CHAPTERS[chapter as usize].get(lang);
    canvas.text(ivec2(middle, top + 8), TextStyle::banner(Face::Heading, &GOLD).centered(), name);
    let (earned, most) = (position.records.stars.stars_of(chapter.stages()), text::CHAPTER_STARS);
    let style = TextStyle::hud(Face::Bold).centered();
    let tally = canvas.text(ivec2(middle + 9, top + 36), style, format_args!("{earned}/{most}"));
    stars::paint(canvas, ivec2(tally.x - 12, tally.center().y).as_vec2(), 6.0, true);

    let is_locked = focused.is_some_and(|stage| !position.is_open(stage));
    let words = if is_locked { text::LOCKED } else { text::IDEAS[chapter as usize] };
    let [_, caption, _] = map_foot(&screen);
    canvas.fill_rimmed(caption, 8, &[INK, NIGHT[3], NIGHT[1]]);
    canvas.label(caption.inset_xy(6, 0), TextStyle::new(Face::Text, PAPER).centered(), words.get(lang));
}

fn paint_islet(theme: &Theme, stage: Stage, image: &mut Image) {
    let half_height = (image.height() / 18).min(image.width() / 20).max(2);
    let half_tile = ivec2((image.width() / 12).min(2 * half_height), half_height);
    let grid = Grid { size: Size::Six, middle: image.bounds().center() - ivec2(0, 8), half_tile };
    island::paint_in(theme, image, &grid, stage.puzzle().board.floor);
}

fn draw_trail(image: &mut Image, from: Vec2, to: Vec2, is_open: bool) {
    let stones = (from.distance(to) / STONE_PIXELS) as u8;
    for stone in 1..stones {
        let at = (from.lerp(to, f32::from(stone) / f32::from(stones)) - Vec2::Y * 6.0).round();
        if is_open {
            image.fill_circle(at, 3.0, GOLD[0]);
        }
        image.fill_circle(at, 2.0, if is_open { GOLD[4] } else { PAPER.with_alpha(130) });
    }
}
