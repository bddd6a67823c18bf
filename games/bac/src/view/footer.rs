//! The foot of the page: the teacher's remark, the bonus and the standings.

use isocade_engine::palette::{GOLD, RED, STONE};
use isocade_engine::prelude::*;

use super::art::{Sprite, Stamp};
use super::writing;
use crate::rules::{ANSWER_POINTS, FULL_SHEET_POINTS, Phase, Verdict};
use crate::show::BONUS_STAMP;
use crate::stage::Stage;
use crate::{PetitBac, text};

const NOTE: TextStyle = TextStyle::new(Face::Text, STONE[1]);

pub fn draw(game: &PetitBac, stage: &Stage, canvas: &mut Canvas) {
    let [left, right] = stage.footer_halves();
    remark(game, left, canvas);
    if game.contest.settings.seats() > 1 {
        standings(game, right, canvas)
    } else {
        tally(game, right, canvas)
    }
}

fn remark(game: &PetitBac, mut area: Rect, canvas: &mut Canvas) {
    let (contest, lang) = (&game.contest, canvas.lang());
    let badge = area.cut_left(50).center() - ivec2(4, 0);
    let is_stamped = game.show.is_stamped(contest);
    if is_stamped && contest.sheet().is_full() {
        let age = game.show.stamp_age(contest, BONUS_STAMP, canvas);
        let badge = badge - ivec2(0, (12.0 * math::wobble(age / 24.0, 1.5).abs()) as i32);
        Sprite::stamp(Stamp::Bonus).paint_raised(canvas, badge, 2);
        let style = TextStyle::new(Face::Bold, RED[0]).centered();
        canvas.text(badge - ivec2(0, 6), style, format_args!("+{FULL_SHEET_POINTS}"));
    } else {
        Sprite::face(contest.rival_at(contest.seat())).paint(canvas, badge - ivec2(3, 0));
    }
    if contest.settings.seats() > 1 {
        let name = text::seat(contest, contest.seat()).get(lang);
        canvas.label(area.cut_top(20).offset(0, 3), TextStyle::new(Face::Bold, writing::INK), name);
    }
    let remark = match is_stamped {
        true => text::remark(contest.sheet()).get(lang),
        false if game.show.was_cut_short => text::TIME_UP.get(lang),
        false => return,
    };
    let written = canvas.label(area, TextStyle::new(Face::Heading, RED[2]).shrunk_to(remark, area.w), remark);
    for x in written.x..written.right() {
        canvas.plot(ivec2(x, written.bottom() + 4 + [0, 0, 1, 1][x as usize / 2 % 4]), RED[3]);
    }
}

/// Each seat's total, with the open sheet's highlighted.
fn standings(game: &PetitBac, area: Rect, canvas: &mut Canvas) {
    let (contest, lang) = (&game.contest, canvas.lang());
    let seats = i32::from(contest.settings.seats());
    for seat in 0..seats {
        let cell = area.inset_xy(2, 4).column(seat / 2, (seats + 1) / 2, 8).row(seat % 2, 2, 0);
        let cell = cell.centered(cell.w.min(130), cell.h);
        if contest.phase == Phase::Marked(seat as u8) {
            canvas.fill_round_rect(cell.inset_xy(0, 1), 4, GOLD[4]);
        }
        let (name, total) =
            (text::seat(contest, seat as usize), game.show.shown_total(contest, seat as usize));
        canvas.label(cell.inset_xy(2, 0), NOTE, name.get(lang));
        canvas.label(
            cell.inset_xy(2, 0),
            TextStyle::new(Face::Bold, writing::INK).aligned(Align::Right),
            total,
        );
    }
}

/// For someone alone, a box for each round with its letter and its points.
fn tally(game: &PetitBac, area: Rect, canvas: &mut Canvas) {
    let contest = &game.contest;
    let count = contest.settings.rounds as i32;
    if count == 1 {
        let points = game.show.shown_total(contest, 0);
        let grade = Rect::around(area.center(), 112, 36);
        canvas.stroke_round_rect(grade, 18, 2, RED[3]);
        let asked = contest.sheet().verdicts().filter(|&verdict| verdict != Verdict::Waived).count() as u32;
        let best = asked * ANSWER_POINTS + FULL_SHEET_POINTS;
        canvas.label(
            grade,
            TextStyle::new(Face::Heading, RED[2]).centered(),
            format_args!("{points}/{best}"),
        );
        return;
    }
    let mut rounds = contest.rounds();
    for index in 0..count {
        let mut cell = area.inset_xy(4, 5).column(index, count, 2);
        canvas.stroke_round_rect(cell, 4, 1, STONE[3]);
        let Some(round) = rounds.next() else { continue };
        canvas.label(cell.cut_top(19), TextStyle::new(Face::Bold, RED[2]).centered(), round.letter);
        if index < contest.past.len() as i32 || game.show.is_stamped(contest) {
            canvas.label(cell, NOTE.color(writing::INK).centered(), round.sheets[0].points());
        }
    }
}
