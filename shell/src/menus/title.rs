//! A game's title card: cover, controls, options, and the way in.

use isocade_engine::Options;
use isocade_engine::palette::{GREEN, INK, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::{Activation, BUTTON_SIDE};

use super::{Wish, art, controls, dialog, records, words};
use crate::Cartridge;
use crate::session::Session;
use crate::store::Shelf;

const GAP: i32 = 6;
const ROW_PITCH: i32 = BUTTON_SIDE + 4;
const TAGLINE_HEIGHT: i32 = 38;
const LARGEST_PICTURE: IVec2 = ivec2(360, 240);
/// Room for the best score, and for how to earn each medal.
const GOALS_HEIGHT: i32 = 142;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Cover {
    Records,
    ConfirmReplace,
}

pub struct TitleCard {
    game: &'static Cartridge,
    pub options: Options,
    covered_by: Option<Cover>,
    /// A play from a file, waiting for leave to replace the one in progress.
    loaded: Option<Box<Session>>,
    picture: Picture,
}

struct Plan {
    title: Rect,
    picture: Rect,
    tagline: Rect,
    controls: Rect,
    best: Rect,
    options: Rect,
    option_columns: i32,
    buttons: Rect,
}

impl TitleCard {
    /// The card as the player last left it, or else as suits `device`.
    pub fn new(game: &'static Cartridge, shelf: &Shelf, device: Device) -> Self {
        let mut options = Options::new(game.info.options);
        let remembered = shelf.records(game.info.id).map(|records| &records.options);
        for option in game.info.options {
            let suggested = option.suggestion.filter(|(suited, _)| *suited == device).map(|(_, value)| value);
            if let Some(value) =
                remembered.and_then(|all| all.get(option.key)).map(String::as_str).or(suggested)
            {
                // A remembered value that the game no longer takes leaves the default.
                let _ = options.set(option.key, value);
            }
        }
        Self { game, options, covered_by: None, loaded: None, picture: Picture::default() }
    }

    /// Asks whether `session` may replace the play in progress.
    pub fn offer(&mut self, session: Session) {
        self.loaded = Some(Box::new(session));
        self.covered_by = Some(Cover::ConfirmReplace);
    }

    pub fn info(&self) -> &'static GameInfo {
        self.game.info
    }

    pub fn is_covered(&self) -> bool {
        self.covered_by.is_some()
    }

    fn offered(&self) -> impl Iterator<Item = &'static GameOption> + use<> {
        self.info().options.iter().filter(|option| option.on_card)
    }

    fn plan(&self, screen: &Screen) -> Plan {
        let mut page = screen.safe.inset_xy(8, 0);
        page = page.centered(page.w.min(640), page.h);
        let title = screen.safe.inset_xy(BUTTON_SIDE + 10, 0).cut_top(52);
        page.cut_top(54);
        page.cut_bottom(8);
        let mut side = if screen.is_portrait() { page } else { page.cut_right(page.w * 47 / 100) };
        let count = self.offered().count() as i32;
        let option_columns = if screen.is_portrait() && page.h < 560 { 2 } else { 1 };
        let buttons = side.cut_bottom(52);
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
        Plan { title, picture, tagline, controls, best, options, option_columns, buttons }
    }

    pub fn lay_out(&self, shelf: &Shelf, screen: &Screen, layout: &mut Layout) {
        layout.about(self.covered_by);
        match self.covered_by {
            Some(Cover::Records) => return records::lay_out(screen, layout),
            Some(Cover::ConfirmReplace) => return dialog::REPLACE.lay_out(screen, layout),
            None => {}
        }
        let (plan, lang) = (self.plan(screen), screen.lang);
        let corner =
            |id, corner, icon| Widget::button(id, screen.corner(corner, 0)).icon(icon).look(Look::Glass);
        layout.add(corner("back", Corner::TopLeft, Icon::Back).back());
        layout.add(corner("records", Corner::TopRight, Icon::Trophy));
        for (index, option) in (0..).zip(self.offered()) {
            let row =
                Rect { h: BUTTON_SIDE, ..plan.options.offset(0, index / plan.option_columns * ROW_PITCH) };
            let rect = row.column(index % plan.option_columns, plan.option_columns, 4);
            let value = option.value_label(self.options.get(option.key), lang);
            layout.add(Widget::stepper(
                format_args!("option-{}", option.key),
                rect,
                option.label.get(lang),
                value,
            ));
        }
        let way_in = |id, rect, label: &str| {
            Widget::button(id, rect)
                .icon(Icon::Play)
                .label(label)
                .color(&GREEN)
                .pad(PadButton::Start)
                .first_choice()
        };
        if shelf.has_save(self.info().id) {
            layout.add(way_in("continue", plan.buttons.column(0, 2, GAP), words::CONTINUE.get(lang)));
            layout
                .add(Widget::button("play", plan.buttons.column(1, 2, GAP)).label(words::NEW_GAME.get(lang)));
        } else {
            layout.add(way_in("play", plan.buttons, lang.pick("Play", "Jouer")));
        }
    }

    pub fn choose(&mut self, chosen: Activation, shelf: &mut Shelf) -> Option<Wish> {
        let play = Wish::Play(self.game, self.options.clone());
        let loaded = self.loaded.take();
        self.covered_by = None;
        match &*chosen.id {
            "continue" => return Some(Wish::Continue(self.game)),
            "play" if shelf.has_save(self.info().id) => self.covered_by = Some(Cover::ConfirmReplace),
            "play" | "confirm" => return Some(loaded.map_or(play, Wish::Load)),
            "records" => self.covered_by = Some(Cover::Records),
            id => {
                let option = self.offered().find(|option| id.strip_prefix("option-") == Some(option.key))?;
                let values = option.offered_values();
                let current =
                    values.iter().position(|value| value == self.options.get(option.key)).unwrap_or(0);
                let value = &values[(current as i32 + chosen.step).rem_euclid(values.len() as i32) as usize];
                self.options.set(option.key, value).ok()?;
                shelf.edit_records(self.info().id, |records| {
                    records.options.insert(option.key.into(), value.clone())
                });
            }
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf) {
        let (info, plan, lang) = (self.info(), self.plan(&canvas.screen), canvas.lang());
        let records = shelf.records(info.id);
        if self.covered_by == Some(Cover::Records) {
            return records::draw(canvas, info, records);
        }
        draw_title(canvas, plan.title, info);
        if plan.picture.h >= 40 {
            let inner = plan.picture.inset(2);
            canvas.fill_round_rect(plan.picture.offset(0, 3), 7, INK.with_alpha(120));
            canvas.fill_round_rect(plan.picture, 7, INK);
            canvas.blit(self.picture.get(inner.size(), (), |image| art::cover(image, info)), inner.origin());
            canvas.stroke_round_rect(plan.picture.inset(1), 6, 2, info.accent[4]);
        }
        let plain = TextStyle::new(Face::Text, PAPER).shadowed(INK).centered();
        let tagline = info.tagline.get(lang);
        let words = plan.tagline.inset_xy(6, 0);
        canvas.fill_round_rect(plan.tagline.inset_xy(0, 3), 6, INK.with_alpha(200));
        canvas.label(words, plain.color(info.accent[5]), tagline);
        controls::draw(canvas, info, plan.controls);

        records::draw_summary(canvas, plan.best.inset_xy(0, 4), info, records);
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
