//! A game's title card: cover, controls, options, and the way in.

use std::sync::Arc;

use isocade_engine::Options;
use isocade_engine::palette::{GREEN, INK, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::{Activation, BUTTON_SIDE};

use super::card::{self, Facts};
use super::{MenuAction, art, controls, dialog, launcher, put_away, records, words};
use crate::Cartridge;
use crate::kiosk::Venue;
use crate::session::Session;
use crate::store::{Save, Shelf, Slot, Table};
use crate::text;

const GAP: i32 = 6;
const ROW_PITCH: i32 = BUTTON_SIDE + 4;
const TAGLINE_HEIGHT: i32 = 38;
const LARGEST_PICTURE: IVec2 = ivec2(360, 240);
/// Room for the best score, and for how to earn each medal.
const GOALS_HEIGHT: i32 = 142;

#[derive(Clone)]
pub(super) enum Cover {
    Records(Table),
    Gallery,
    PutAway(put_away::Page),
    /// With the play from a file that is to replace the one in progress, if it is not a new one.
    ConfirmReplace(Option<Box<Session>>),
}

#[derive(Clone)]
pub struct TitleCard {
    pub(super) game: &'static Cartridge,
    pub options: Options,
    pub(super) covered_by: Option<Cover>,
    /// By the edition that it shows.
    pub(super) picture: Picture<&'static str>,
    venue: Option<Arc<Venue>>,
}

struct Places {
    mode: Rect,
    picture: Rect,
    tagline: Rect,
    controls: Rect,
    best: Rect,
    options: Rect,
    option_columns: i32,
    gallery: Rect,
    buttons: Rect,
}

impl TitleCard {
    /// The card with the options of the play in progress, or else as the player last left it, or as suits `device`.
    pub fn new(game: &'static Cartridge, shelf: &Shelf, device: Device) -> Self {
        let mut options = Options::new(game.info.options);
        let in_progress = shelf.latest(game.info.id).map(|(_, save)| save).filter(|save| !save.summary.ended);
        for option in game.info.options {
            let suggested = option.suggestion.filter(|(suited, _)| *suited == device).map(|(_, value)| value);
            let saved = in_progress.filter(|_| option.on_card).map(|save| &save.options);
            let remembered = saved.or(shelf.chosen_options(game.info.id)).and_then(|all| all.get(option.key));
            if let Some(value) = remembered.map(String::as_str).or(suggested) {
                // A remembered value that the game no longer takes leaves the default.
                let _ = options.set(option.key, value);
            }
        }
        Self { game, options: options.fitted(), covered_by: None, picture: Picture::default(), venue: None }
    }

    /// The same card on a kiosk, whose locked options it keeps to and does not show.
    pub(super) fn at(mut self, venue: Option<Arc<Venue>>) -> Self {
        for option in self.info().options {
            let locked = venue.as_ref().and_then(|venue| venue.locked(self.game.info, option.key));
            locked.into_iter().for_each(|value| _ = self.options.set(option.key, value));
        }
        Self { venue, ..self }
    }

    /// The same card, turned to `mode`.
    pub(super) fn in_mode(mut self, mode: &str) -> Self {
        // A game of one mode has no such option.
        _ = self.options.set("mode", mode);
        Self { options: self.options.fitted(), ..self }
    }

    /// Whether it stands in for the launcher, on a kiosk of one game.
    fn is_home(&self) -> bool {
        self.venue.as_ref().is_some_and(|venue| venue.games.len() == 1)
    }

    /// Asks whether `session` may replace the play in progress.
    pub fn offer(&mut self, session: Session) {
        self.covered_by = Some(Cover::ConfirmReplace(Some(Box::new(session))));
    }

    /// That of the edition on show.
    pub fn info(&self) -> &'static GameInfo {
        self.game.edition(self.mode()).info
    }

    pub fn is_covered(&self) -> bool {
        self.covered_by.is_some()
    }

    fn mode(&self) -> &'static str {
        self.options.mode().id
    }

    fn in_progress<'a>(&self, shelf: &'a Shelf) -> Option<(Slot, &'a Save)> {
        shelf.in_progress(self.info().id, self.mode())
    }

    fn offered(&self) -> impl Iterator<Item = &'static GameOption> {
        let is_free = |key| self.venue.as_ref().is_none_or(|venue| venue.locked(self.info(), key).is_none());
        self.info()
            .options
            .iter()
            .filter(move |it| it.on_card && it.applies_to(self.mode()) && is_free(it.key))
    }

    /// Those that are listed beside the picture. The mode is over it, where no change of mode moves it.
    fn listed(&self) -> impl Iterator<Item = &'static GameOption> {
        self.offered().filter(|option| !option.is_mode())
    }

    fn places(&self, screen: &Screen) -> Places {
        let mut page = screen.safe.inset_xy(8, 0);
        page = page.centered(page.w.min(640), page.h);
        page.cut_top(54);
        page.cut_bottom(8);
        let mut side = if screen.is_portrait() { page } else { page.cut_right(page.w * 47 / 100) };
        let mode_height = if self.offered().any(GameOption::is_mode) { ROW_PITCH } else { 0 };
        let mode = Rect { w: page.w - if screen.is_portrait() { 0 } else { 10 }, h: BUTTON_SIDE, ..page };
        if screen.is_portrait() { &mut side } else { &mut page }.cut_top(mode_height);
        let count = self.listed().count() as i32;
        let option_columns = if screen.is_portrait() && page.h < 560 { 2 } else { 1 };
        let buttons = side.cut_bottom(52);
        let gallery = side
            .cut_bottom(if self.info().extras.gallery.is_some() { ROW_PITCH } else { 0 })
            .cut_top(BUTTON_SIDE);
        let options = side.cut_bottom((count + option_columns - 1) / option_columns * ROW_PITCH + GAP - 2);
        let least_controls = controls::height(self.info(), *screen);
        let (mut main, best) = if screen.is_portrait() {
            // What a tall phone has to spare goes to the medals' goals, even at some cost to the picture.
            let spare = side.h - least_controls - TAGLINE_HEIGHT - LARGEST_PICTURE.y;
            let has_goals = spare + 50 >= GOALS_HEIGHT;
            let best = side.cut_bottom(if has_goals { (spare - 16).max(GOALS_HEIGHT) } else { 46 });
            (side, best)
        } else {
            (Rect { w: page.w - 10, ..page }, Rect { y: side.y - 4, h: side.h + 4, ..side })
        };
        let picture_height =
            (main.h - least_controls - TAGLINE_HEIGHT).clamp(0, LARGEST_PICTURE.y).min(main.w);
        let picture = main.cut_top(picture_height).centered(main.w.min(LARGEST_PICTURE.x), picture_height);
        let tagline = main.cut_top(TAGLINE_HEIGHT);
        let controls = main;
        Places { mode, picture, tagline, controls, best, options, option_columns, gallery, buttons }
    }

    pub fn lay_out(&self, shelf: &Shelf, screen: &Screen, layout: &mut Layout) {
        layout.about(self.covered_by.as_ref().map(std::mem::discriminant));
        match &self.covered_by {
            Some(Cover::Records(table)) => {
                return records::lay_out_tables(self.next_table(table, shelf).is_some(), screen, layout);
            }
            Some(Cover::Gallery) => return records::lay_out(screen, layout),
            Some(Cover::PutAway(page)) => return page.lay_out(screen, layout),
            Some(Cover::ConfirmReplace(_)) => return dialog::REPLACE.lay_out(screen, layout),
            None => {}
        }
        let (places, lang) = (self.places(screen), screen.lang);
        let tool = |id, rect, icon| Widget::button(id, rect).icon(icon).look(Look::Glass);
        let corner = screen.corner(Corner::TopLeft, 0);
        layout.add(match self.is_home() {
            true => launcher::language_button(corner, lang),
            false => tool("back", corner, Icon::Back).back(),
        });
        if self.has_put_away(shelf) {
            layout.add(tool("put-away", screen.corner(Corner::TopLeft, 1), Icon::Box));
        }
        layout.add(tool("records", screen.corner(Corner::TopRight, 0), Icon::Trophy));
        if let Some(gallery) = self.info().extras.gallery {
            let (found, total) = (gallery.count)(shelf.profile(self.info().edition_id()));
            let button = Widget::button("gallery", places.gallery).icon(Icon::Book);
            layout.add(button.label(format_args!("{} {found}/{total}", gallery.name.get(lang))));
        }
        let stepper = |option: &GameOption, rect, label: std::fmt::Arguments| {
            let value = option.value_label(self.options.get(option.key), lang);
            Widget::stepper(format_args!("option-{}", option.key), rect, label, value)
        };
        for option in self.offered().filter(|option| option.is_mode()) {
            let modes = self.info().modes();
            let place = modes.iter().take_while(|mode| mode.id != self.mode()).count() + 1;
            let label = format_args!("{} {place}/{}", option.label.get(lang), modes.len());
            layout.add(stepper(option, places.mode, label).pad(PadButton::R).letter('m'));
        }
        for (index, option) in (0..).zip(self.listed()) {
            let row = Rect {
                h: BUTTON_SIDE,
                ..places.options.offset(0, index / places.option_columns * ROW_PITCH)
            };
            let rect = row.column(index % places.option_columns, places.option_columns, 4);
            layout.add(stepper(option, rect, format_args!("{}", option.label.get(lang))));
        }
        let usual = |button: Widget| button.color(&GREEN).pad(PadButton::Start).first_choice();
        let Some((_, save)) = self.in_progress(shelf) else {
            let play = Widget::button("play", places.buttons).icon(Icon::Play).label(text::PLAY.get(lang));
            return layout.add(usual(play));
        };
        let [left, right] = [0, 1].map(|column| places.buttons.column(column, 2, GAP));
        // Continue would not play the options on show, so it says its own, and New game takes the lead.
        let other_option = words::options_unlike(&self.options, self.info(), &save.options, lang).next();
        let is_as_shown = other_option.is_none();
        let detail = other_option
            .filter(|option| Face::Text.width(option) <= left.w - 10)
            .or((!is_as_shown).then(|| text::OTHER_OPTIONS.get(lang).to_owned()))
            .or(put_away::remark(save).map(|remark| remark.get(lang).to_owned()))
            .unwrap_or_else(|| put_away::duration(save).to_string());
        let resume = Widget::button("continue", left).label(text::CONTINUE.get(lang)).detail(detail);
        let new_game = Widget::button("play", right).label(text::NEW_GAME.get(lang));
        let buttons = if is_as_shown { [usual(resume), new_game] } else { [resume, usual(new_game)] };
        buttons.into_iter().for_each(|button| layout.add(button));
    }

    fn table(&self) -> Table {
        Table::of(self.info(), &self.options)
    }

    /// The table after `table`, if there is another: the card's own, then each that has a score.
    fn next_table(&self, table: &Table, shelf: &Shelf) -> Option<Table> {
        let mut tables = vec![self.table()];
        for score in &shelf.records(self.info().edition_id())?.scores {
            if !tables.iter().any(|table| table.has(score)) {
                tables.push(Table::of_score(self.info(), score));
            }
        }
        let place = tables.iter().position(|other| other.options == table.options).unwrap_or(0);
        (tables.len() > 1).then(|| tables.swap_remove((place + 1) % tables.len()))
    }

    fn has_put_away(&self, shelf: &Shelf) -> bool {
        self.venue.is_none() && shelf.has_put_away(self.info().id, self.mode())
    }

    pub fn choose(&mut self, chosen: Activation, shelf: &mut Shelf) -> Option<MenuAction> {
        let play = MenuAction::Play(self.game, self.options.clone());
        let in_progress = self.in_progress(shelf).map(|(slot, _)| slot);
        match (self.covered_by.take(), &*chosen.id) {
            (Some(Cover::ConfirmReplace(loaded)), "confirm") => {
                return Some(loaded.map_or(play, MenuAction::Load));
            }
            (Some(Cover::PutAway(page)), _) => {
                return Some(MenuAction::Continue(self.game, page.chosen(&chosen.id)?));
            }
            (Some(Cover::Records(table)), "table") => {
                self.covered_by = self.next_table(&table, shelf).map(Cover::Records)
            }
            (Some(_), _) => {}
            (None, "continue") => return Some(MenuAction::Continue(self.game, in_progress?)),
            (None, "play") if in_progress.is_some() && self.venue.is_none() => {
                self.covered_by = Some(Cover::ConfirmReplace(None))
            }
            (None, "play") => return Some(play),
            (None, "records") => self.covered_by = Some(Cover::Records(self.table())),
            (None, "gallery") => self.covered_by = Some(Cover::Gallery),
            (None, "put-away") => {
                self.covered_by = Some(Cover::PutAway(put_away::Page::new(self.info(), self.mode(), shelf)))
            }
            (None, id) => {
                let option = self.offered().find(|option| id.strip_prefix("option-") == Some(option.key))?;
                let values = option.offered_values();
                let current =
                    values.iter().position(|value| value == self.options.get(option.key)).unwrap_or(0);
                let value = &values[(current as i32 + chosen.step).rem_euclid(values.len() as i32) as usize];
                self.options.set(option.key, value).ok()?;
                self.options = self.options.clone().fitted();
                shelf.choose_option(self.info().id, option.key, value);
                if self.info().extras.cover_with.is_some() {
                    self.picture = Picture::default();
                }
            }
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf, today: i32) {
        let (info, places, lang) = (self.info(), self.places(&canvas.screen), canvas.lang());
        let records = shelf.records(info.edition_id());
        match &self.covered_by {
            Some(Cover::Records(table)) => return records::draw(canvas, info, table, records),
            Some(Cover::PutAway(page)) => return page.draw(canvas, info),
            Some(Cover::Gallery) => return records::draw_gallery(canvas, info, shelf),
            _ => {}
        }
        let mut title = canvas.screen.safe.inset_xy(BUTTON_SIDE + 10, 0).cut_top(records::HEADING_HEIGHT);
        title.cut_left(if self.has_put_away(shelf) { BUTTON_SIDE + Screen::MARGIN } else { 0 });
        draw_title(canvas, title, info);
        if places.picture.h >= 40 {
            let inner = places.picture.inset(2);
            canvas.fill_round_rect(places.picture.offset(0, 3), 7, INK.with_alpha(120));
            canvas.fill_round_rect(places.picture, 7, INK);
            let cover = self
                .picture
                .get(inner.size(), info.edition_id(), |image| art::cover(image, info, &self.options));
            canvas.blit(cover, inner.origin());
            if self.venue.is_some() || info.modes().len() > 1 {
                let (facts, best) = (
                    Facts::of(info, self.venue.as_deref()),
                    shelf.cabinet().best_on(today, info.edition_id()),
                );
                card::draw_facts(canvas, inner.inset(2), facts, best.filter(|_| self.venue.is_some()));
            }
            canvas.stroke_round_rect(places.picture.inset(1), 6, 2, info.accent[4]);
        }
        let plain = TextStyle::new(Face::Text, PAPER).shadowed(INK).centered();
        let tagline = info.tagline.get(lang);
        let words = places.tagline.inset_xy(6, 0);
        canvas.fill_round_rect(places.tagline.inset_xy(0, 3), 6, INK.with_alpha(200));
        canvas.label(words, plain.color(info.accent[5]), tagline);
        controls::draw(canvas, info, places.controls);

        records::draw_summary(canvas, places.best.inset_xy(0, 4), info, &self.table(), records);
        if self.is_covered() { dialog::REPLACE.draw(canvas) } else { canvas.paint_widgets() }
    }
}

/// A long title takes two lines before it takes small letters.
fn draw_title(canvas: &mut Canvas, area: Rect, info: &GameInfo) {
    let title = info.title.get(canvas.lang());
    let banner = |face| TextStyle::banner(face, info.accent).centered();
    let fits = |style: &TextStyle| style.height(title, area.w) <= area.h - 8;
    let style = [Face::Display, Face::Heading].map(banner).into_iter().find(fits);
    canvas.label(area, style.unwrap_or(banner(Face::Bold)), title);
}
