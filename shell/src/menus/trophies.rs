//! The trophy cabinet: every game's medals and finds at a glance, and what to try next.

mod mode;

use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::{Activation, BUTTON_SIDE, Id};

use self::mode::Exhibit;
use super::{art, records, words};
use crate::store::Shelf;
use crate::text::{self, trophies as trophies_text};
use crate::{Cartridge, Games, with_cup};

pub const TROPHIES: &str = "trophies";
const GAP: i32 = 4;
const PIP_PITCH: i32 = 11;

/// What the player has asked the cabinet for.
pub enum Request {
    Leave,
    /// It has turned to another page, whose focus goes here.
    Focus(Option<Id>),
    /// This game's title card, in this mode.
    Play(&'static Cartridge, &'static str),
}

#[derive(Clone)]
pub struct Trophies {
    /// For each game, one for each of its editions. They are worked out once, since that reads every profile.
    shelves: Vec<Vec<Exhibit>>,
    /// The game and the edition that have the page to themselves.
    pub(super) open: Option<(usize, usize)>,
    /// Whether the open mode's endings or other finds are showing.
    pub(super) shows_gallery: bool,
}

fn shelf_id(game: &GameInfo) -> Id {
    Id::new(format_args!("shelf-{}", game.id))
}

impl Trophies {
    pub fn new(games: Games, shelf: &Shelf) -> Self {
        let exhibits =
            |game: &'static Cartridge| game.editions().map(|it| Exhibit::new(game, it.info, shelf)).collect();
        Self { shelves: with_cup(games).map(exhibits).collect(), open: None, shows_gallery: false }
    }

    fn exhibits(&self) -> impl Iterator<Item = &Exhibit> + Clone {
        self.shelves.iter().flatten()
    }

    /// The one with the lowest medal still to win: of equals, the least played, and one that is played alone.
    fn next(&self) -> Option<&Exhibit> {
        let order = |it: &&Exhibit| (it.next_medal(), it.statistics.plays, it.mode().is_party);
        self.exhibits().filter(|it| it.next_medal().is_some()).min_by_key(order)
    }

    /// The place of each game's shelf, then the totals' and the suggestion's.
    fn places(&self, screen: &Screen) -> (impl Fn(usize) -> Rect + use<>, Rect, Rect) {
        let page = records::body(screen);
        let mut page = page.centered(page.w.min(600), page.h).cut_top(page.h.min(520));
        let next = page.cut_bottom(BUTTON_SIDE + GAP).cut_bottom(BUTTON_SIDE);
        let columns = if screen.is_portrait() { 2 } else { 3 };
        let rows = (self.shelves.len() as i32 + 1 + columns - 1).max(4 * columns) / columns;
        let cell = move |index: usize| {
            page.row(index as i32 / columns, rows, GAP).column(index as i32 % columns, columns, GAP)
        };
        (cell, cell(self.shelves.len()), next)
    }

    pub fn lay_out(&self, screen: &Screen, layout: &mut Layout) {
        layout.about((self.open.is_some(), self.shows_gallery));
        records::lay_out(screen, layout);
        if self.shows_gallery {
            return;
        }
        if let Some((game, edition)) = self.open {
            return self.shelves[game][edition].lay_out(self.shelves[game].len() > 1, screen, layout);
        }
        let ((cell, _, next), lang) = (self.places(screen), screen.lang);
        for (index, exhibits) in self.shelves.iter().enumerate() {
            layout.add(Widget::button(shelf_id(exhibits[0].info), cell(index)).look(Look::Custom));
        }
        if let Some((exhibit, medal)) = self.next().and_then(|it| Some((it, it.next_medal()?))) {
            let name = std::fmt::from_fn(|out| {
                out.write_str(exhibit.info.short_title.get(lang))?;
                let mode = exhibit.info.extras.edition.map(|_| exhibit.mode().label.get(lang));
                mode.map_or(Ok(()), |mode| write!(out, "{}{mode}", words::SEPARATOR))
            });
            let button = Widget::button("next", next).color(&GREEN).first_choice();
            let goal = exhibit.info.medals[medal].name.get(lang);
            layout.add(button.label(fill!(trophies_text::TRY_NEXT, lang, name)).detail(goal));
        }
    }

    pub fn choose(&mut self, chosen: Activation) -> Option<Request> {
        match (self.open, &*chosen.id) {
            (_, id) if self.shows_gallery || id == "gallery" => {
                self.shows_gallery ^= true;
                Some(Request::Focus(Some(Id::new("gallery"))))
            }
            (None, "back") => Some(Request::Leave),
            (None, "next") => self.next().map(Exhibit::request),
            (None, _) => {
                self.open = Some((self.shelves.iter().position(|it| shelf_id(it[0].info) == chosen.id)?, 0));
                Some(Request::Focus(None))
            }
            (Some((game, edition)), "edition") => {
                let count = self.shelves[game].len() as i32;
                self.open = Some((game, (edition as i32 + chosen.step).rem_euclid(count) as usize));
                None
            }
            (Some((game, edition)), "next") => Some(self.shelves[game][edition].request()),
            (Some((game, _)), _) => {
                self.open = None;
                Some(Request::Focus(Some(shelf_id(self.shelves[game][0].info))))
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shelf: &Shelf) {
        if let Some(exhibit) = self.open.map(|(game, edition)| &self.shelves[game][edition]) {
            return if self.shows_gallery {
                records::draw_gallery(canvas, exhibit.info, shelf)
            } else {
                exhibit.draw(canvas)
            };
        }
        let ((_, totals, _), lang) = (self.places(&canvas.screen), canvas.lang());
        records::draw_banner(canvas, &GOLD, text::trophies::TITLE.get(lang));
        for exhibits in &self.shelves {
            let id = shelf_id(exhibits[0].info);
            canvas.widgets().iter().filter(|it| it.id == id).for_each(|it| draw_shelf(canvas, it, exhibits));
        }
        canvas.fill_round_rect(totals, 6, INK.with_alpha(200));
        let won = self.exhibits().flat_map(|it| it.medals).filter(|&is_won| is_won).count() as u32;
        let all = 3 * self.exhibits().count() as u32;
        let mut body = totals.centered(totals.w - 16, 28);
        let style = TextStyle::new(Face::Bold, GOLD[4]).centered();
        canvas.label(body.cut_top(16), style, fill!(trophies_text::MEDALS, lang, won, all));
        canvas.gauge(body.cut_bottom(8), won as f32 / all as f32, &GOLD);
        canvas.paint_widgets();
    }
}

/// A game's name, over three medals for each of its editions and what has been found in them.
fn draw_shelf(canvas: &mut Canvas, button: &Widget, exhibits: &[Exhibit]) {
    let (info, lang) = (exhibits[0].info, canvas.lang());
    let face = canvas.paint_widget(button, Look::Raised(&NIGHT));
    let mut body = face.centered(face.w - 10, 36);
    let mut top = body.cut_top(16);
    if let Some((found, _)) = exhibits.iter().find_map(|it| it.finds).map(|it| it.1).filter(|it| it.0 > 0) {
        let style = TextStyle::new(Face::Small, GOLD[4]).aligned(Align::Right);
        top.w -= canvas.label(top, style, format_args!("★{found}")).w + 2;
    }
    let title = info.short_title.get(lang);
    let face = if Face::Bold.width(title) <= top.w { Face::Bold } else { Face::Text };
    canvas.label(top, TextStyle::new(face, PAPER).shadowed(INK), title);
    for (group, exhibit) in (0..).zip(exhibits) {
        let tray = Rect::new(body.x + group * (3 * PIP_PITCH + 10), body.y + 2, 3 * PIP_PITCH + 7, 17);
        canvas.fill_rimmed(tray, 8, &[info.accent[2], NIGHT[0]]);
        for (medal, is_won) in exhibit.medals.into_iter().enumerate() {
            let center = tray.center() + ivec2((medal as i32 - 1) * PIP_PITCH, 0);
            match is_won {
                true => art::medal_pip(canvas, center, medal),
                false => canvas.fill_circle(center.as_vec2(), 2.0, NIGHT[3]),
            }
        }
    }
}
