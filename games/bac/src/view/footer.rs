//! The foot of the page: the teacher's remark, the bonus and the standings.

use isocade_engine::palette::{GOLD, RED, STONE};
use isocade_engine::prelude::*;

use super::art::{Mood, Sprite, Stamp};
use super::writing;
use crate::rules::{FULL_SHEET_POINTS, Phase, Verdict};
use crate::show::BONUS_STAMP;
use crate::stage::Stage;
use crate::{PetitBac, report_card, text};

const NOTE: TextStyle = TextStyle::new(Face::Text, STONE[1]);
/// The room of the teacher, and what her comment needs beside her.
const TEACHER_WIDTH: i32 = 54;
const COMMENT_WIDTH: i32 = 150;
/// The valid answers that earn a smile.
const PLEASING: usize = 4;

pub fn draw(game: &PetitBac, stage: &Stage, canvas: &mut Canvas) {
    let [mut left, mut right] = stage.footer_halves();
    let corner = left.cut_left(TEACHER_WIDTH);
    teacher(game, corner, canvas);
    remark(game, left, canvas);
    let has_room = right.w >= 200;
    let badge = if has_room { right.cut_right(50).center() } else { corner.center() };
    bonus(game, badge, canvas);
    if game.contest.settings.seats() > 1 {
        standings(game, right, canvas)
    } else if game.contest.settings.rounds > 1 {
        tally(game, right, canvas)
    } else {
        grade(game, right.middle(), canvas)
    }
}

/// She nods at each stamp. On the rival's sheet, its face takes her place.
fn teacher(game: &PetitBac, area: Rect, canvas: &mut Canvas) {
    let (contest, show) = (&game.contest, &game.show);
    if let Some(rival) = contest.rival_at(contest.seat()) {
        return Sprite::face(rival).paint_raised(canvas, area.center() - ivec2(4, 0), 2);
    }
    let valid = contest.sheet().verdicts().filter(|&verdict| verdict == Verdict::Valid).count();
    let mood = match show.is_stamped(contest) {
        false => Mood::Reading,
        true if valid >= PLEASING || contest.sheet().is_full() => Mood::Pleased,
        true => Mood::Doubtful,
    };
    let nod = (3.0 * math::arc(show.latest_stamp_age(contest, canvas) / 12.0)) as i32;
    let rise = if canvas.screen.reduced_motion { 1.0 } else { math::pop(canvas.time(show.phase_age) / 16.0) };
    let sunk = if contest.phase == Phase::Closed { 0 } else { nod + (50.0 * (1.0 - rise)) as i32 };
    let above_edge = Rect { y: 0, h: area.bottom(), ..canvas.screen.bounds };
    let center = ivec2(area.x + 19, area.bottom() - 27 + sunk);
    canvas.clipped(above_edge, |canvas| {
        Sprite::teacher().paint_raised(canvas, center, 2);
        Sprite::teacher_face(mood).paint(canvas, center + ivec2(-3, 5));
    });
}

fn bonus(game: &PetitBac, at: IVec2, canvas: &mut Canvas) {
    if game.show.is_stamped(&game.contest) && game.contest.sheet().is_full() {
        let age = game.show.stamp_age(&game.contest, BONUS_STAMP, canvas);
        let at = at - ivec2(0, (12.0 * math::wobble(age / 24.0, 1.5).abs()) as i32);
        Sprite::stamp(Stamp::Bonus).paint_raised(canvas, at, 2);
        let style = TextStyle::new(Face::Bold, RED[0]).centered();
        canvas.text(at - ivec2(0, 6), style, format_args!("+{FULL_SHEET_POINTS}"));
    }
}

fn remark(game: &PetitBac, mut area: Rect, canvas: &mut Canvas) {
    let (contest, lang) = (&game.contest, canvas.lang());
    let is_stamped = game.show.is_stamped(contest);
    if is_stamped && area.w >= COMMENT_WIDTH {
        let line = area.cut_bottom(18).offset(0, -2);
        canvas.label(line, NOTE.color(RED[1]), report_card::comment(game, lang));
    }
    let remark = match is_stamped {
        true => report_card::remark(contest.sheet()).get(lang),
        false if game.show.was_cut_short => text::TIME_UP.get(lang),
        false => return,
    };
    let written = canvas.label(area, TextStyle::new(Face::Heading, RED[2]).shrunk_to(remark, area.w), remark);
    for x in written.x..written.right() {
        canvas.plot(ivec2(x, written.bottom() + 4 + [0, 0, 1, 1][x as usize / 2 % 4]), RED[3]);
    }
}

/// The points, which the teacher rings in red once the last stamp is down.
fn grade(game: &PetitBac, center: Vec2, canvas: &mut Canvas) {
    const STEPS: f32 = 44.0;
    const TURNS: f32 = 1.2;
    let (contest, show) = (&game.contest, &game.show);
    let (points, most) = (show.shown_total(contest, 0), contest.most_points());
    let style = TextStyle::new(Face::Heading, RED[2]).centered();
    canvas.label(Rect::around(center.as_ivec2(), 112, 36), style, format_args!("{points}/{most}"));
    if !show.is_stamped(contest) {
        return;
    }
    let along = |step: i32| {
        let share = step as f32 / STEPS;
        let angle = math::TAU * (0.58 + TURNS * share);
        let way = vec2(math::cos(angle), math::sin(angle) - 0.22 * math::cos(angle));
        center + way * vec2(52.0 + 9.0 * share, 15.0 + 4.0 * share)
    };
    for step in 0..(STEPS * math::ease_out(show.latest_stamp_age(contest, canvas) / 24.0)) as i32 {
        canvas.fill_capsule(along(step), along(step + 1), 1.0, RED[3]);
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
