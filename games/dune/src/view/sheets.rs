//! The sheet of figures.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, PAPER, PURPLE, Ramp, SAND, TEAL};
use isocade_engine::prelude::*;

use super::hud;
use crate::layout::page::{FIGURE_HEIGHT, GROUP_GAP, HEADING_HEIGHT};
use crate::layout::setter::TITLE;
use crate::rules::{Figure, Position};
use crate::text;

/// The water gauge is full at this many measures, and those of spice and credits likewise.
const PLENTY: [(Figure, i32); 3] = [(Figure::Water, 15), (Figure::Spice, 10), (Figure::Credits, 250)];
const REGARD_WIDTH: i32 = 68;

pub fn draw_figures(position: &Position, column: Rect, canvas: &mut Canvas) {
    let (lang, mut y) = (canvas.lang(), column.y);
    for (heading, group) in text::GROUPS {
        canvas.text(ivec2(column.x, y), TITLE, heading.get(lang));
        y += HEADING_HEIGHT;
        for &figure in group {
            let (value, (_, mut high)) = (position.figures.get(figure), figure.limits());
            let mut row = Rect::new(column.x, y, column.w, 9);
            canvas.label(row.cut_left(74), TextStyle::new(Face::Text, PAPER), text::name(figure).get(lang));
            canvas.label(row.cut_left(36), TextStyle::new(Face::Bold, PAPER).aligned(Align::Right), value);
            let emblem = row.cut_left(22).center();
            if let Some(&(_, plenty)) = PLENTY.iter().find(|(resource, _)| *resource == figure) {
                hud::draw_emblem(figure, emblem.as_vec2() + Vec2::Y, canvas);
                high = plenty;
            }
            if let Some(regard) = text::regard(figure, value) {
                let style = TextStyle::new(Face::Text, SAND[3]).aligned(Align::Right);
                canvas.label(row.cut_right(REGARD_WIDTH), style, regard.get(lang));
                draw_reputation(figure, value, row, canvas);
            } else {
                canvas.gauge(row, value as f32 / high as f32, ramp_of(figure));
            }
            y += FIGURE_HEIGHT;
        }
        y += GROUP_GAP;
    }
}

fn ramp_of(figure: Figure) -> &'static Ramp {
    match figure {
        Figure::Water | Figure::Spice | Figure::Credits => &TEAL,
        Figure::Fremen => &BLUE,
        Figure::Atreides => &GREEN,
        Figure::Harkonnen => &PURPLE,
        _ => &GOLD,
    }
}

/// A figure in little room, as the opening shows it.
pub fn draw_plate(figure: Figure, value: i32, mut plate: Rect, canvas: &mut Canvas) {
    let (ramp, (low, high)) = (ramp_of(figure), figure.limits());
    let plenty = PLENTY.iter().find(|(resource, _)| *resource == figure).map(|&(_, plenty)| plenty);
    canvas.fill_round_rect(plate, 3, INK.mix(ramp[1], 0.45));
    let bar = plate.cut_bottom(2).inset_xy(2, 0);
    let [zero, end] =
        [0, value].map(|mark| ((mark - low) * bar.w / (plenty.unwrap_or(high) - low)).min(bar.w));
    canvas.fill_rect(bar, ramp[1]);
    canvas.fill_rect(Rect { x: bar.x + zero.min(end), w: (end - zero).abs().max(1), ..bar }, ramp[4]);
    if plenty.is_some() {
        hud::draw_emblem(figure, plate.cut_left(16).center().as_vec2() + vec2(2.0, 1.0), canvas);
    }
    let name = text::name(figure).get(canvas.lang());
    canvas.label(plate, TextStyle::new(Face::Text, ramp[5]).centered(), format_args!("{name}\u{a0}{value}"));
}

/// A bar that grows either way from zero, in its people's own colour: no side of it is simply good.
fn draw_reputation(figure: Figure, value: i32, bar: Rect, canvas: &mut Canvas) {
    let ramp = ramp_of(figure);
    let (zero, reach) = (bar.center().x, value * (bar.w / 2 - 1) / figure.limits().1);
    let filled = Rect::new(zero + reach.min(0), bar.y + 1, reach.abs(), bar.h - 2);
    canvas.fill_rimmed(bar, 4, &[INK, NIGHT[1]]);
    canvas.fill_rect(filled, ramp[3]);
    canvas.fill_rect(Rect { h: 2, ..filled }, ramp[4]);
    canvas.fill_rect(Rect::new(zero, bar.y - 2, 1, bar.h + 4), PAPER);
}
