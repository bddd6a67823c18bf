//! The page of daily challenges: a month, and the three of the day that is chosen.

use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PAPER, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::ui::{BUTTON_SIDE, Id};
use isocade_engine::{Cue, Options, Share};
use jiff::civil::Date;

use super::{art, records, words};
use crate::Games;
use crate::daily::{self, A_DAY, Challenge, FIRST_DAY};
use crate::store::{Outcome, Shelf};
use crate::text::{self, daily as daily_text};

const GAP: i32 = 6;
/// The least that a cover can be.
const COVER: IVec2 = ivec2(102, 58);
const WEEKS: i32 = 6;

#[derive(Clone)]
pub struct Calendar {
    games: Games,
    /// `None` follows today.
    pub(super) chosen: Option<Date>,
    /// Those of a date, kept so that drawing need not read them.
    challenges: (Date, Vec<Challenge>),
    /// By the edition that each shows.
    covers: [Picture<&'static str>; A_DAY],
}

struct Places {
    month: Rect,
    title: Rect,
    weekdays: Rect,
    days: Rect,
    challenges: Rect,
    streak: Rect,
    copy: Rect,
}

impl Places {
    fn new(screen: &Screen) -> Self {
        let page = records::body(screen);
        let mut page = page.centered(page.w.min(600), page.h).cut_top(page.h.min(580));
        let month = match screen.is_portrait() {
            true => {
                page.cut_top(page.h - (A_DAY as i32 + 1) * (BUTTON_SIDE + GAP) - (page.h - 400).max(0) / 3)
            }
            false => page.cut_left(page.w * 52 / 100),
        };
        _ = if screen.is_portrait() { page.cut_top(GAP) } else { page.cut_left(8) };
        let mut days = month.inset(5);
        let (title, weekdays) = (days.cut_top(BUTTON_SIDE), days.cut_top(18));
        let mut streak = page.cut_bottom(BUTTON_SIDE + GAP).cut_bottom(BUTTON_SIDE);
        let copy = streak.cut_right(96);
        Self {
            month,
            title,
            weekdays,
            days,
            challenges: page,
            streak: Rect { w: streak.w - GAP, ..streak },
            copy,
        }
    }

    /// A challenge's cover, if there is room for one, and its button.
    fn challenge(&self, number: usize) -> (Option<Rect>, Rect) {
        let mut row = self.challenges.row(number as i32, A_DAY as i32, GAP);
        let has_room = row.w >= 270 && row.h >= COVER.y;
        (has_room.then(|| row.cut_left(COVER.x + 4).cut_left(COVER.x)), row)
    }

    fn day(&self, date: Date) -> Rect {
        let place = i32::from(date.first_of_month().weekday().to_monday_zero_offset() + date.day() - 1);
        self.days.row(place / 7, WEEKS, 1).column(place % 7, 7, 1)
    }
}

pub fn today(shelf: &Shelf) -> Date {
    shelf.today.unwrap_or(FIRST_DAY)
}

fn days_of_month(date: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date.first_of_month()), |day| day.tomorrow().ok())
        .take(date.days_in_month() as usize)
}

impl Calendar {
    pub fn new(games: Games, chosen: Option<Date>) -> Self {
        Self { games, chosen, challenges: (Date::MIN, Vec::new()), covers: Default::default() }
    }

    pub fn date(&self) -> Date {
        self.challenges.0
    }

    pub fn lay_out(&mut self, shelf: &Shelf, screen: &Screen, layout: &mut Layout) {
        let (places, lang, today) = (Places::new(screen), screen.lang, today(shelf));
        let date = self.chosen.unwrap_or(today).min(today);
        if self.challenges.0 != date {
            self.challenges = (date, daily::challenges(self.games, date));
        }
        records::lay_out(screen, layout);
        let first_open = (0..A_DAY)
            .find(|&number| shelf.dailies().outcome(date, number).is_none_or(|it| it.save.is_some()));
        for (number, challenge) in self.challenges.1.iter().enumerate() {
            let time = isocade_engine::minutes_and_seconds(daily::LIMIT_TICKS / seconds(1.0));
            let (outcome, info) = (shelf.dailies().outcome(date, number), challenge.info());
            let button = Widget::button(format_args!("challenge-{}", number + 1), places.challenge(number).1);
            let (button, mode) = (button.label(info.short_title.get(lang)), mode_of(challenge, lang));
            let (goal, score) =
                (lang.number(challenge.goal.into()), lang.number(outcome.map_or(0, |it| it.score).into()));
            let button = match outcome {
                None => button
                    .color(info.accent)
                    .detail(format_args!("{mode}{}", fill!(daily_text::REACH, lang, goal, time))),
                Some(Outcome { save: Some(_), .. }) => {
                    button.color(info.accent).detail(text::CONTINUE.get(lang))
                }
                Some(outcome) => {
                    let (star, goal) =
                        (if outcome.is_met() { "★ " } else { "" }, lang.number(outcome.goal.into()));
                    button.detail(format_args!("{star}{score} / {goal}"))
                }
            };
            layout.add(if number == first_open.unwrap_or(0) { button.first_choice() } else { button });
        }
        let friend = Widget::button("friend", screen.corner(Corner::TopRight, 0)).icon(Icon::Flag);
        layout.add(friend.look(Look::Glass));
        let has_result = (0..A_DAY).any(|number| shelf.dailies().outcome(date, number).is_some());
        layout.add(Widget::button("copy", places.copy).label(daily_text::COPY.get(lang)).enabled(has_result));
        let arrow = |id, rect, icon| Widget::button(id, rect).icon(icon).look(Look::Glass);
        let mut title = places.title;
        layout.add(arrow("month-before", title.cut_left(BUTTON_SIDE), Icon::Left).pad(PadButton::L));
        let after = arrow("month-after", title.cut_right(BUTTON_SIDE), Icon::Right).pad(PadButton::R);
        layout.add(after.enabled(date.last_of_month() < today));
        for day in days_of_month(date).filter(|&day| day <= today) {
            layout.add(Widget::key(format_args!("day-{}", day.day()), places.day(day)).look(Look::Custom));
        }
    }

    /// Returns the challenge to play, with its place in the day.
    pub fn choose(
        &mut self,
        id: Id,
        shelf: &Shelf,
        lang: Lang,
        cues: &mut Vec<Cue>,
    ) -> Option<(Challenge, usize)> {
        let date = self.date();
        if let Some(number) = id.number_after("challenge-") {
            return Some((self.challenges.1.get(number - 1)?.clone(), number - 1));
        }
        let chosen = match &*id {
            "month-before" => date.first_of_month().yesterday().ok().filter(|day| day.year() >= 0),
            "month-after" => date.last_of_month().tomorrow().ok(),
            "copy" => {
                cues.push(Cue::Share(Share::Copy(self.summary(shelf, lang))));
                None
            }
            _ => {
                cues.push(Cue::Sound("ui-move", Tone::default()));
                days_of_month(date).nth(id.number_after("day-")? - 1)
            }
        };
        self.chosen = Some(chosen?).filter(|&day| day != today(shelf));
        None
    }

    /// The day's results on one line, for a message.
    fn summary(&self, shelf: &Shelf, lang: Lang) -> String {
        let (date, challenges) = &self.challenges;
        let results = challenges.iter().enumerate().filter_map(|(number, challenge)| {
            let outcome = shelf.dailies().outcome(*date, number)?;
            let star = if outcome.is_met() { "★" } else { "☆" };
            Some(format!("{star} {} {}", challenge.info().short_title.get(lang), outcome.score))
        });
        Vec::from_iter([format!("Isocade {date}")].into_iter().chain(results)).join(words::SEPARATOR)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf) {
        let (places, lang, date) = (Places::new(&canvas.screen), canvas.lang(), self.date());
        records::draw_banner(canvas, &TEAL, daily_text::TITLE.get(lang));
        canvas.panel(places.month, &NIGHT);
        let month = daily_text::MONTHS[date.month() as usize - 1].get(lang);
        let bold = TextStyle::new(Face::Bold, PAPER).centered();
        canvas.label(places.title.inset_xy(BUTTON_SIDE, 0), bold, format_args!("{month} {}", date.year()));
        for (column, name) in (0..).zip(daily_text::WEEKDAYS) {
            canvas.label(
                places.weekdays.column(column, 7, 1),
                TextStyle::new(Face::Text, NIGHT[5]).centered(),
                name.get(lang),
            );
        }
        days_of_month(date).for_each(|day| draw_day(canvas, places.day(day), day, day == date, shelf));
        for (number, (challenge, cover)) in self.challenges.1.iter().zip(&mut self.covers).enumerate() {
            let (Some(frame), info) = (places.challenge(number).0, challenge.info()) else { continue };
            let paint = |image: &mut Image| art::cover(image, info, &Options::new(info.options));
            canvas.fill_round_rect(frame, 6, INK);
            canvas.blit(cover.get(frame.inset(1).size(), info.edition_id(), paint), frame.origin() + 1);
        }
        let count = shelf.dailies().streak(today(shelf)) as u32;
        canvas.fill_round_rect(places.streak, 6, INK.with_alpha(200));
        let style = bold.color(if count > 0 { GOLD[4] } else { NIGHT[5] });
        canvas.label(
            places.streak.inset_xy(4, 0),
            style,
            fill!(daily_text::STREAK.of(count, lang), lang, count),
        );
        canvas.paint_widgets();
    }
}

/// Its mode and a separator, unless that is the game's usual one.
fn mode_of(challenge: &Challenge, lang: Lang) -> impl std::fmt::Display {
    let mode = Some(challenge.setup.options.mode()).filter(|mode| mode.id != challenge.info().modes()[0].id);
    std::fmt::from_fn(move |out| {
        mode.map_or(Ok(()), |mode| write!(out, "{}{}", mode.label.get(lang), words::SEPARATOR))
    })
}

/// Its number, over a mark for each challenge: a bright square if its goal was met, and a dull dash if it was missed.
fn draw_day(canvas: &mut Canvas, cell: Rect, day: Date, is_chosen: bool, shelf: &Shelf) {
    let outcomes = [0, 1, 2].map(|number| shelf.dailies().outcome(day, number).map(Outcome::is_met));
    let is_to_come = day > today(shelf);
    let ground = if outcomes.contains(&Some(true)) { GREEN[1] } else { NIGHT[0] };
    canvas.fill_round_rect(cell, 4, ground.with_alpha(if is_to_come { 90 } else { 255 }));
    if is_chosen {
        canvas.stroke_round_rect(cell, 4, 2, TEAL[4]);
    }
    let color = match day == today(shelf) {
        true => GOLD[4],
        false if is_to_come => NIGHT[4],
        false => PAPER,
    };
    canvas.label(Rect { h: cell.h - 5, ..cell }, TextStyle::new(Face::Bold, color).centered(), day.day());
    for (place, is_met) in (-1..).zip(outcomes) {
        let center = ivec2(cell.center().x + 6 * place, cell.center().y + 7);
        is_met.into_iter().for_each(|is_met| match is_met {
            true => canvas.fill_rect(Rect::around(center, 4, 4), GOLD[4]),
            false => canvas.fill_rect(Rect::around(center, 4, 2), STONE[3]),
        });
    }
    if canvas.state_of(&Id::new(format_args!("day-{}", day.day()))).focused {
        canvas.focus_ring(cell, 4);
    }
}
