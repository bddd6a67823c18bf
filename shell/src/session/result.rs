//! The result screen.

use isocade_engine::Cue;
use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, PAPER, RED, Ramp};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;
use serde::{Deserialize, Serialize};

use super::podium::Podium;
use crate::menus::{art, words};
use crate::text;

const TALLY_TICKS: u32 = 36;
/// By now the score has been counted and the confetti has fallen.
pub const SETTLE_TICKS: u32 = seconds(4.0);
const FIGURE_HEIGHT: i32 = 16;
const PODIUM_AND_SCORE_HEIGHT: i32 = 170;
const DETAIL: TextStyle = TextStyle::new(Face::Text, PAPER).centered();

/// How a finished play stood against the records.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Verdict {
    pub points: u32,
    /// In the top ten, from zero.
    pub place: Option<u8>,
    pub best_before: u32,
    pub initials: Initials,
}

/// The sound that the result screen makes when it is `age` ticks old.
pub fn sound(verdict: Verdict, score: u32, age: u32) -> Option<Cue> {
    let is_counting = score > 0 && age < TALLY_TICKS && age.is_multiple_of(4);
    let tone = Tone { pitch: math::semitones(age.min(TALLY_TICKS) as f32 / 4.0), ..Tone::default() };
    match verdict.place {
        Some(0) if age == TALLY_TICKS => Some(Cue::Sound("ui-record", Tone::default())),
        _ => is_counting.then_some(Cue::Sound("ui-tally", tone)),
    }
}

/// All that the result screen shows.
pub struct Card<'a> {
    pub info: &'static GameInfo,
    pub ending: &'a Ending,
    pub verdict: Verdict,
    pub status: Status,
    pub score: u32,
    pub can_rewind: bool,
    pub can_share: bool,
    pub podium: Option<Podium>,
    pub medals_won: [bool; 3],
    /// `None` where medals are not at stake.
    pub medals_owned: Option<[bool; 3]>,
}

struct Places {
    panel: Rect,
    banner: Rect,
    detail: Rect,
    podium: Rect,
    score: Rect,
    figures: Rect,
    prompt: Rect,
    buttons: Rect,
}

impl Card<'_> {
    fn places(&self, screen: &Screen) -> Places {
        let width = (screen.safe.w - 16).min(420);
        let detail = if self.ending.detail.is_empty() {
            0
        } else {
            DETAIL.height(&self.ending.detail, width - 28) + 12
        };
        let rows = self.ending.figures.len().div_ceil(figure_columns(screen)) as i32;
        let figures = if rows > 0 { rows * FIGURE_HEIGHT + 8 } else { 0 };
        let (prompt, buttons) = match (&self.ending.action, screen.is_portrait()) {
            (None, _) => (if self.podium.is_some() { 8 } else { 26 }, BUTTON_SIDE),
            (Some(_), false) => (10, BUTTON_SIDE),
            (Some(_), true) => (10, 2 * BUTTON_SIDE + 6),
        };
        // Among several people, one score would mean nothing.
        let score = if self.podium.is_some_and(|podium| podium.roster.people() > 1) { 0 } else { 66 };
        // A cup's podium has no figures under it, and a cup to show.
        let podium = self.podium.map_or(0, |it| PODIUM_AND_SCORE_HEIGHT + 40 * i32::from(it.has_cup) - score);
        let heights = [48, detail, podium, score, figures, prompt, buttons];
        let panel = screen.safe.centered(width, heights.iter().sum::<i32>() + 22);
        let mut body = panel.inset_xy(14, 8);
        let [banner, detail, podium, score, figures, prompt, buttons] =
            heights.map(|height| body.cut_top(height));
        Places { panel, banner, detail, podium, score, figures, prompt, buttons }
    }

    pub fn lay_out(&self, screen: &Screen, layout: &mut Layout) {
        let (mut places, lang) = (self.places(screen), screen.lang);
        if let Some(action) = &self.ending.action {
            let rect = match screen.is_portrait() {
                true => places.buttons.cut_top(BUTTON_SIDE + 6).cut_top(BUTTON_SIDE),
                false => places.buttons.cut_left(176).cut_left(170),
            };
            let button =
                Widget::button(action.id, rect).label(&action.label).color(&GREEN).pad(PadButton::Start);
            layout.add(action.letter.map_or(button, |letter| button.letter(letter)));
        }
        let quit = places.buttons.cut_right(places.buttons.w * 2 / 5);
        places.buttons.w -= 6;
        let restart =
            Widget::button("restart", places.buttons).icon(Icon::Restart).label(words::RESTART.get(lang));
        let ramp = if self.ending.action.is_some() { &NIGHT } else { &GREEN };
        layout.add(restart.color(ramp).letter('r').pad(PadButton::Start));
        layout.add(
            Widget::button("quit", quit).icon(Icon::Home).label(text::MENU.get(lang)).letter('n').back(),
        );
        let mut corners = Rect { h: BUTTON_SIDE, ..places.banner.inset_xy(-6, 0) };
        if self.can_rewind {
            let rewind = Widget::hud("rewind", corners.cut_left(BUTTON_SIDE), Icon::Rewind);
            layout.add(rewind.pad(PadButton::L).letter('b'));
        }
        if self.can_share {
            let share = Widget::hud("share", corners.cut_right(BUTTON_SIDE), Icon::Share);
            layout.add(share.pad(PadButton::R).letter('p'));
        }
        if self.verdict.place.is_some() {
            let rect = places.score.inset_xy(10, 0).cut_left(64).centered(64, BUTTON_SIDE);
            let button = Widget::button("initials", rect).color(&BLUE);
            layout.add(match self.verdict.initials == Initials::default() {
                true => button.label(text::SIGN_IT.get(lang)),
                false => button.label(self.verdict.initials),
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, age: f32) {
        let places = self.places(&canvas.screen);
        art::dim(canvas, age / 14.0);
        // Any first score is a record, and a defeat is nothing to cheer until it beats one.
        if self.status == Status::Won || (self.verdict.place == Some(0) && self.verdict.best_before > 0) {
            art::confetti(canvas, age / SETTLE_TICKS as f32);
        }
        let open = places
            .panel
            .centered(places.panel.w, 40 + ((places.panel.h - 40) as f32 * math::pop(age / 12.0)) as i32);
        canvas.panel(open, &NIGHT);
        canvas.clipped(open.inset(3), |canvas| {
            let banner = places.banner.inset_xy(if self.can_share { BUTTON_SIDE - 4 } else { 0 }, 0);
            let style =
                TextStyle::banner(Face::Display, self.mood()).shrunk_to(&self.ending.banner, banner.w);
            canvas.label(banner, style.centered(), &self.ending.banner);
            canvas.paragraph(places.detail.offset(0, 1), DETAIL, &self.ending.detail);
            self.podium.iter().for_each(|podium| podium.draw(canvas, places.podium, age));
            if !places.score.is_empty() {
                self.draw_score(canvas, places.score, age);
            }
            self.draw_figures(canvas, places.figures);
            if self.ending.action.is_none() && self.podium.is_none() {
                let prompt = words::restart_prompt(canvas.screen.device).get(canvas.lang());
                canvas.label(places.prompt, DETAIL.color(NIGHT[5]), prompt);
            }
            canvas.paint_widgets();
        });
    }

    fn mood(&self) -> &'static Ramp {
        match self.status {
            Status::Won => &GOLD,
            Status::Lost => &RED,
            Status::Draw | Status::Playing => &BLUE,
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, area: Rect, age: f32) {
        let lang = canvas.lang();
        canvas.fill_round_rect(area, 6, NIGHT[0]);
        canvas.fill_rect(Rect::new(area.x + 6, area.y, area.w - 12, 1), INK);
        let counted = f64::from(self.score) * f64::from(math::ease_out(age / TALLY_TICKS as f32));
        let face = if self.score < 100_000 { Face::Display } else { Face::Heading };
        let style = TextStyle::banner(face, self.info.accent).centered();
        canvas.label(Rect { h: 46, ..area }, style, lang.number(counted.round() as i64));

        let (anchor, style) =
            (ivec2(area.center().x, area.y + 48), TextStyle::new(Face::Bold, GOLD[4]).centered());
        let best = lang.number(self.verdict.best_before.into());
        match self.verdict.place {
            Some(0) => canvas.text(anchor, style, text::NEW_RECORD.get(lang)),
            Some(place) => {
                let line = fill!(text::PLACE_AND_BEST, lang, place = place + 1, best);
                canvas.text(anchor, DETAIL.color(GOLD[4]), line)
            }
            None if self.verdict.best_before == 0 => canvas.text(anchor, DETAIL.color(NIGHT[5]), "Score"),
            None => canvas.text(anchor, DETAIL.color(NIGHT[5]), fill!(text::BEST, lang, best)),
        };
        for (medal, is_owned) in self.medals_owned.into_iter().flatten().enumerate() {
            let hop = if self.medals_won[medal] { 5.0 * math::wobble(age / 180.0, 6.0).abs() } else { 0.0 };
            let center = ivec2(area.right() - 72 + 26 * medal as i32, area.y + 28 - hop as i32);
            art::medal(canvas, center, medal, is_owned || self.medals_won[medal]);
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas, area: Rect) {
        let columns = figure_columns(&canvas.screen) as i32;
        for (index, (name, value)) in (0..).zip(&self.ending.figures) {
            let row = Rect::new(
                area.x + 8,
                area.y + 8 + index / columns * FIGURE_HEIGHT,
                area.w - 16,
                FIGURE_HEIGHT,
            );
            let mut cell = row.column(index % columns, columns, 24);
            if index % columns == 0 && index + 1 == self.ending.figures.len() as i32 {
                cell = row.centered(cell.w, cell.h);
            }
            cell.w -=
                canvas.label(cell, TextStyle::new(Face::Bold, PAPER).aligned(Align::Right), value).w + 4;
            let name = canvas.label(cell, TextStyle::new(Face::Text, NIGHT[5]), name);
            for x in (name.right() + 4..cell.right()).filter(|x| x % 3 == 0) {
                canvas.plot(ivec2(x, name.bottom() - 1), NIGHT[3]);
            }
        }
    }
}

fn figure_columns(screen: &Screen) -> usize {
    if screen.is_portrait() { 1 } else { 2 }
}
