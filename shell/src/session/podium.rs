//! The four players of a party on their steps, on the result screen.

use isocade_engine::palette::{GOLD, INK, NIGHT, ORANGE, PAPER, PURPLE, Ramp, STONE};
use isocade_engine::party::{Mood, Roster, SEATS, places};
use isocade_engine::prelude::*;

use crate::cup::paint_trophy;

/// The column of each rank: the winner stands between the second and the third.
const COLUMNS: [i32; SEATS] = [1, 0, 2, 3];
const LOWEST_STEP: i32 = 28;
/// The lit top of a step.
const LIP: i32 = 5;
const NAME_HEIGHT: i32 = 16;

#[derive(Clone, Copy)]
pub struct Podium {
    pub roster: Roster,
    pub points: [u32; SEATS],
    /// Whether the winner has won a cup.
    pub has_cup: bool,
}

impl Podium {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, age: f32) {
        let (ranks, mut order) = (places(self.points), [0, 1, 2, 3]);
        order.sort_unstable_by_key(|&seat| (ranks[seat], seat));
        let (mut steps, radius) = (area.inset_xy(8, 0), (area.h as f32 * 0.16).min(24.0));
        let names = steps.cut_bottom(NAME_HEIGHT + 2);
        let rise = (steps.h - LOWEST_STEP - (radius * 2.4) as i32 - 4) / 3;
        for (seat, column) in order.into_iter().zip(COLUMNS) {
            let (player, rank) = (&self.roster.players[seat], ranks[seat]);
            let ramp = [&GOLD, &STONE, &ORANGE, &NIGHT][rank];
            // The last place rises first, and the winner last.
            let risen = math::pop((age - 8.0 * (SEATS - rank) as f32) / 18.0);
            let height = LOWEST_STEP + (((SEATS - 1 - rank) as i32 * rise) as f32 * risen) as i32;
            let step = steps.column(column, SEATS as i32, 4).cut_bottom(height);
            let mood = [Mood::Glad, Mood::Calm, Mood::Calm, Mood::Sad][rank];
            let hop = if rank == 0 { 5.0 * math::wobble(age / 240.0, 6.0).abs() } else { 0.0 };
            let center = vec2(step.middle().x, (step.y as f32 - radius * 0.85 - hop).round());
            if rank == 0 {
                canvas.glow(center, Vec2::splat(radius * 2.2), GOLD[4].with_alpha(110));
            }
            player.paint_face(canvas, center, radius, mood);
            paint_step(canvas, step, ramp);
            let mut front = step;
            front.cut_top(LIP);
            let top = front.cut_top(LOWEST_STEP - LIP - 1);
            if self.has_cup && rank == 0 && front.h > 20 {
                let unit = front.h.min(front.w) as f32 / 74.0;
                canvas.fill_round_rect(front.inset(4).offset(0, -1), 5, PURPLE[1]);
                canvas.glow(front.middle(), Vec2::splat(40.0 * unit), GOLD[4].with_alpha(140));
                paint_trophy(canvas, front.middle() - Vec2::Y, unit * 0.9);
            }
            canvas.label(
                top,
                TextStyle::new(Face::Heading, PAPER).outlined(INK).centered(),
                self.points[seat],
            );
            let cell = names.column(column, SEATS as i32, 4).offset(7, 1);
            let name =
                canvas.label(cell, TextStyle::new(Face::Bold, player.ramp()[4]).centered(), player.name());
            player.paint_badge(canvas, vec2(name.x as f32 - 10.0, cell.middle().y), 4.5);
        }
    }
}

fn paint_step(canvas: &mut Canvas, step: Rect, ramp: &Ramp) {
    canvas.fill_round_rect(step, 3, INK);
    let mut block = step.inset(1);
    canvas.fill_round_rect(block.cut_top(LIP - 1), 2, ramp[4]);
    canvas.gradient(block, &[ramp[3], ramp[2], ramp[1]]);
    canvas.fill_rect(Rect { h: 1, ..block }, ramp[1]);
    canvas.fill_rect(block.cut_right(4), INK.with_alpha(60));
    canvas.fill_rect(block.cut_left(2), PAPER.with_alpha(40));
}
