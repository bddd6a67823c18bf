//! One mode's page in the trophy cabinet: its medals and their goals, its finds and its statistics.

use isocade_engine::minutes_and_seconds;
use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::Request;
use crate::Cartridge;
use crate::menus::records;
use crate::store::{Shelf, Statistics};
use crate::text::{self, trophies as words};

const GAP: i32 = 6;
const LINE_HEIGHT: i32 = 17;
const NAME: TextStyle = TextStyle::new(Face::Text, NIGHT[5]);

/// All that the cabinet shows of one game or edition.
#[derive(Clone)]
pub struct Exhibit {
    game: &'static Cartridge,
    pub info: &'static GameInfo,
    pub medals: [bool; 3],
    /// What it has to collect, how many have been, and how many there are.
    pub finds: Option<(Text, (u32, u32))>,
    pub statistics: Statistics,
}

struct Places {
    edition: Rect,
    play: Rect,
    medals: Rect,
    statistics: Rect,
}

impl Places {
    fn new(screen: &Screen) -> Self {
        let page = records::body(screen);
        let mut page = page.centered(page.w.min(600), page.h).cut_top(page.h.min(520));
        let mut edition = page.cut_top(BUTTON_SIDE + GAP).cut_top(BUTTON_SIDE);
        let play = edition.cut_right(110 + GAP).cut_right(110);
        let [medals, statistics] = [0, 1].map(|half| match screen.is_portrait() {
            true => page.row(half, 2, GAP),
            false => page.column(half, 2, GAP),
        });
        Self { edition, play, medals, statistics }
    }
}

impl Exhibit {
    pub fn new(game: &'static Cartridge, info: &'static GameInfo, shelf: &Shelf) -> Self {
        let (records, profile) = (shelf.records(info.edition_id()), shelf.profile(info.edition_id()));
        let stars = info.extras.stars.map(|count| (words::STARS, count(profile)));
        Self {
            game,
            info,
            medals: records.map_or([false; 3], |it| it.medals),
            finds: stars.or(info.extras.gallery.map(|it| (it.name, (it.count)(profile)))),
            statistics: records.map(|it| it.statistics.clone()).unwrap_or_default(),
        }
    }

    pub fn next_medal(&self) -> Option<usize> {
        self.medals.iter().position(|&is_won| !is_won)
    }

    pub fn mode(&self) -> &'static Mode {
        self.info.mode()
    }

    pub fn request(&self) -> Request {
        Request::Play(self.game, self.mode().id)
    }

    pub fn lay_out(&self, has_others: bool, screen: &Screen, layout: &mut Layout) {
        let (places, lang) = (Places::new(screen), screen.lang);
        let edition =
            Widget::stepper("edition", places.edition, words::MODE.get(lang), self.mode().label.get(lang));
        layout.add(edition.enabled(has_others));
        layout.add(
            Widget::button("next", places.play).icon(Icon::Play).label(text::PLAY.get(lang)).color(&GREEN),
        );
        if self.info.extras.gallery.is_some() {
            let button = Widget::button("gallery", screen.corner(Corner::TopRight, 0)).icon(Icon::Book);
            layout.add(button.look(Look::Glass));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (places, lang) = (Places::new(&canvas.screen), canvas.lang());
        records::draw_heading(canvas, self.info, self.info.short_title.get(lang));
        records::draw_medals(canvas, places.medals, self.info, self.medals);

        canvas.panel(places.statistics, &NIGHT);
        let mut body = places.statistics.inset_xy(10, 8);
        let mut line = |canvas: &mut Canvas, name: Text, value: &dyn std::fmt::Display| {
            let row = body.cut_top(LINE_HEIGHT);
            canvas.label(row, NAME, name.get(lang));
            canvas.label(row, TextStyle::new(Face::Bold, PAPER).aligned(Align::Right), value);
        };
        if let Some((name, (found, all))) = self.finds {
            line(canvas, name, &format_args!("{found} / {all}"));
        }
        let Statistics { plays, seconds, .. } = self.statistics;
        line(canvas, words::PLAYS, &lang.number(plays.into()));
        match seconds / 3600 {
            0 => line(canvas, words::TIME, &minutes_and_seconds(seconds)),
            hours => {
                line(canvas, words::TIME, &fill!(words::HOURS, lang, hours, minutes = seconds / 60 % 60))
            }
        }
        body.cut_top(GAP);
        draw_chart(canvas, body, self.info, self.statistics.recent());
        canvas.paint_widgets();
    }
}

/// A line through the latest `scores`, under the best of them.
fn draw_chart(canvas: &mut Canvas, area: Rect, info: &GameInfo, scores: impl Iterator<Item = u32> + Clone) {
    let (lang, mut plot) = (canvas.lang(), area.inset(6));
    canvas.fill_round_rect(area, 5, INK.with_alpha(150));
    let Some(best) = scores.clone().max() else {
        canvas.label(plot, NAME.centered(), words::NO_SCORES.get(lang));
        return;
    };
    let heading = plot.cut_top(LINE_HEIGHT);
    canvas.label(heading, NAME, words::RECENT.get(lang));
    canvas.label(
        heading,
        TextStyle::new(Face::Bold, GOLD[4]).aligned(Align::Right),
        lang.number(best.into()),
    );
    for step in 0..=2 {
        canvas.fill_rect(Rect { y: plot.y + step * (plot.h - 1) / 2, h: 1, ..plot }, NIGHT[2]);
    }
    let last = (scores.clone().count() - 1).max(1) as f32;
    let points =
        (0..).zip(scores).map(|(place, score)| vec2(place as f32 / last, score as f32 / best.max(1) as f32));
    canvas.chart_line(plot, points, 0.0, info.accent[4]);
}
