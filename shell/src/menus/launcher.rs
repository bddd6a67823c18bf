//! The launcher: every game's cover, all on one screen.

use std::sync::Arc;

use isocade_engine::Options;
use isocade_engine::palette::{GREEN, PAPER, PINK, TEAL};
use isocade_engine::party::{Mood, Roster, SEATS};
use isocade_engine::prelude::*;
use isocade_engine::ui::{BUTTON_SIDE, Id};

use super::card::{self, CAPTION_HEIGHT, Facts};
use super::trophies::TROPHIES;
use super::{art, calendar};
use crate::cup::{PARTY, cup_of, find_playable};
use crate::daily::{A_DAY, has_dailies};
use crate::kiosk::Venue;
use crate::store::Shelf;
use crate::text;
use crate::{Cartridge, Games, with_cup};

const HEADER_HEIGHT: i32 = 54;
const FOOTER_HEIGHT: i32 = 34;
const CUP_WIDTH: i32 = 124;
const DAILIES_WIDTH: i32 = 64;
const GAP: i32 = 8;
const WIDEST_CARD: i32 = 280;
/// A host may tick once before its first frame, which should have no cover to paint.
const BARE_TICKS: u32 = 1;
const COVER_FADE_TICKS: u32 = 8;

pub fn card_id(game: &GameInfo) -> Id {
    Id::new(format_args!("game-{}", game.id))
}

/// What a kiosk has in place of the settings.
pub fn language_button(rect: Rect, lang: Lang) -> Widget {
    Widget::button("language", rect).look(Look::Glass).label(text::NEXT_LANGUAGE_CODE.get(lang))
}

#[derive(Clone)]
pub struct Launcher {
    venue: Option<Arc<Venue>>,
    /// For each game, on a kiosk.
    facts: Vec<(&'static GameInfo, Facts)>,
    /// On a kiosk, whether the visitor has asked for title cards. Otherwise one press starts a game.
    pub wants_options: bool,
    pub games: Games,
    covers: Vec<Picture>,
    /// Ticks for which it has been showing.
    pub(super) shown_ticks: u32,
}

/// How the covers first appear.
#[derive(Clone, Copy)]
pub enum Unveiling {
    /// One a tick, each fading in. Painting them all takes many frames' time, which a person would wait for.
    InTurn,
    /// In the first frame, so that a script need not wait for them.
    AtOnce,
}

/// Rows of equal cards, centred in an area.
#[derive(Clone, Copy)]
struct Grid {
    area: Rect,
    count: i32,
    columns: i32,
    card: IVec2,
}

impl Grid {
    /// The arrangement that gives the largest covers of a pleasing shape.
    fn fitting(area: Rect, count: i32) -> Self {
        let arrange = |columns: i32| {
            let rows = (count + columns - 1) / columns;
            let width = ((area.w + GAP) / columns - GAP).min(WIDEST_CARD);
            let cover_height = ((area.h + GAP) / rows - GAP - CAPTION_HEIGHT).min(width * 3 / 4);
            Self {
                area,
                count,
                columns,
                card: ivec2(width.min(cover_height * 2), cover_height + CAPTION_HEIGHT),
            }
        };
        let size = |grid: &Self| grid.card.x.max(0) * (grid.card.y - CAPTION_HEIGHT);
        (2..=count)
            .map(arrange)
            .fold(arrange(1), |best, next| if size(&next) > size(&best) { next } else { best })
    }

    fn card(self, index: i32) -> Rect {
        let (row, rows) = (index / self.columns, (self.count + self.columns - 1) / self.columns);
        let in_row = self.columns.min(self.count - row * self.columns);
        let pitch = self.card + GAP;
        let block = self.area.centered(in_row * pitch.x - GAP, rows * pitch.y - GAP);
        Rect::new(block.x + index % self.columns * pitch.x, block.y + row * pitch.y, self.card.x, self.card.y)
    }
}

impl Launcher {
    pub fn new(games: Games, venue: Option<Arc<Venue>>, unveiling: Unveiling) -> Self {
        let shown_ticks = match unveiling {
            Unveiling::InTurn => 0,
            Unveiling::AtOnce => u32::MAX,
        };
        let facts = venue
            .iter()
            .flat_map(|venue| {
                games.iter().map(|game| venue.edition_of(game)).map(|it| (it, Facts::of(it, Some(venue))))
            })
            .collect();
        let covers = vec![Picture::default(); games.len()];
        Self { venue, facts, wants_options: false, games, covers, shown_ticks }
    }

    pub fn tick(&mut self) {
        self.shown_ticks = self.shown_ticks.saturating_add(1);
    }

    pub fn is_still(&self) -> bool {
        self.cover_opacity(self.games.len().saturating_sub(1)) == 1.0
    }

    fn cover_opacity(&self, index: usize) -> f32 {
        let ticks = self.shown_ticks.saturating_sub(BARE_TICKS + index as u32);
        ticks.min(COVER_FADE_TICKS) as f32 / COVER_FADE_TICKS as f32
    }

    /// The game whose card is the widget `id`.
    pub fn game_of(&self, id: &str) -> Option<&'static Cartridge> {
        find_playable(self.games, id.strip_prefix("game-")?)
    }

    /// The game that Continue takes up.
    pub fn unfinished(&self, shelf: &Shelf) -> Option<&'static Cartridge> {
        let last = shelf.settings().last_game.as_deref().and_then(|id| find_playable(self.games, id));
        last.into_iter().chain(with_cup(self.games)).find(|game| shelf.has_save(game.info.id))
    }

    fn cup(&self) -> Option<&'static Cartridge> {
        self.venue.as_ref().map_or(cup_of(self.games), |venue| venue.cup())
    }

    /// A kiosk's visitors share its one set of first attempts, so it has none.
    fn has_dailies(&self, screen: &Screen) -> bool {
        !screen.kiosk && has_dailies(self.games)
    }

    /// The foot of the screen, where a landscape one has the buttons of the cup and the dailies.
    fn footer(&self, screen: &Screen) -> Rect {
        let has_buttons = (self.cup().is_some() || self.has_dailies(screen)) && !screen.is_portrait();
        screen.safe.inset_xy(GAP, 0).cut_bottom(if has_buttons { BUTTON_SIDE + GAP } else { FOOTER_HEIGHT })
    }

    pub fn lay_out(&self, shelf: &Shelf, screen: &Screen, layout: &mut Layout) {
        let mut area = screen.safe.inset_xy(GAP, 0);
        area.cut_top(HEADER_HEIGHT + 2);
        let mut footer = area.cut_bottom(self.footer(screen).h);
        let tool = |id, slot| Widget::button(id, screen.corner(Corner::TopRight, slot)).look(Look::Glass);
        let tools = match screen.kiosk {
            true => [
                self.venue
                    .as_ref()
                    .map(|_| tool("options", 1).icon(Icon::Settings).selected(self.wants_options)),
                Some(language_button(screen.corner(Corner::TopRight, 0), screen.lang)),
                None,
            ],
            false => [
                Some(tool("settings", screen.can_quit.into()).icon(Icon::Settings)),
                screen.can_quit.then(|| tool("quit", 0).icon(Icon::Close)),
                Some(tool(TROPHIES, 1 + i32::from(screen.can_quit)).icon(Icon::Trophy)),
            ],
        };
        // On a kiosk, it would be the last visitor's.
        let (unfinished, cup) = (self.unfinished(shelf).filter(|_| self.venue.is_none()), self.cup());
        let (count, has_dailies) =
            (i32::from(unfinished.is_some()) + i32::from(cup.is_some()), self.has_dailies(screen));
        let [resume_place, cup_place, dailies_place] =
            match screen.is_portrait() && (count > 0 || has_dailies) {
                true => {
                    let row = area.cut_top(BUTTON_SIDE + GAP).cut_top(BUTTON_SIDE);
                    let aside = if has_dailies { DAILIES_WIDTH + GAP } else { 0 };
                    let mut row = row.centered(row.w.min(200 * count + aside), BUTTON_SIDE);
                    let dailies = row.cut_right(aside).cut_right(DAILIES_WIDTH);
                    [row.column(0, count.max(1), GAP), row.column(count - 1, count.max(1), GAP), dailies]
                }
                false => [
                    Rect { w: 124, ..screen.corner(Corner::TopRight, 3).offset(BUTTON_SIDE - 126, 0) },
                    footer.cut_left(CUP_WIDTH).centered(CUP_WIDTH, BUTTON_SIDE),
                    footer.cut_right(DAILIES_WIDTH).centered(DAILIES_WIDTH, BUTTON_SIDE),
                ],
            };
        let dailies = has_dailies.then(|| {
            let met = (0..A_DAY)
                .filter_map(|it| shelf.dailies().outcome(calendar::today(shelf), it))
                .filter(|it| it.is_met());
            let button = Widget::button("dailies", dailies_place)
                .color(&TEAL)
                .label(text::daily::SHORT_TITLE.get(screen.lang));
            button.detail(format_args!("★ {}/{A_DAY}", met.count()))
        });
        let cup = cup
            .map(|cup| Widget::button(card_id(cup.info), cup_place).look(Look::Custom).pad(PadButton::North));
        let resume = unfinished.map(|game| {
            Widget::button("continue", resume_place)
                .label(text::CONTINUE.get(screen.lang))
                .detail(game.info.short_title.get(screen.lang))
                .color(&GREEN)
        });
        let grid = Grid::fitting(area, self.games.len().max(1) as i32);
        for (index, game) in (0..).zip(self.games) {
            layout.add(Widget::button(card_id(game.info), grid.card(index)).look(Look::Custom));
        }
        resume
            .into_iter()
            .chain(cup)
            .chain(dailies)
            .chain(player_button(shelf, screen))
            .chain(tools.into_iter().flatten())
            .for_each(|widget| layout.add(widget));
    }

    /// `today` is the date, for a kiosk's best scores of the day.
    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf, today: i32, age: f32) {
        let Screen { mut safe, lang, .. } = canvas.screen;
        let header = safe.cut_top(HEADER_HEIGHT).inset_xy(GAP, 0);
        match self.venue.as_ref().and_then(|venue| venue.config.title.as_deref()) {
            Some(title) => {
                art::venue_logo(canvas, Rect { w: header.w - 2 * BUTTON_SIDE - GAP, ..header }, title)
            }
            None if canvas.widgets().iter().any(|it| it.id == *"players") => art::emblem(canvas, header),
            None => art::logo(canvas, header),
        }
        for (index, (game, widget)) in self.games.iter().zip(canvas.widgets()).enumerate() {
            let info = self.facts.get(index).map_or(game.info, |&(edition, _)| edition);
            let options =
                || self.venue.as_ref().map_or_else(|| Options::new(info.options), |it| it.options_of(info));
            let (opacity, size) = (self.cover_opacity(index), card::cover_size(widget.rect));
            let cover = (opacity > 0.0).then(|| {
                (self.covers[index].get(size, (), |image| art::cover(image, info, &options())), opacity)
            });
            let cover = card::draw(canvas, info, cover, widget, age);
            match self.facts.get(index) {
                Some(&(_, facts)) => {
                    card::draw_facts(canvas, cover, facts, shelf.cabinet().best_on(today, info.edition_id()))
                }
                None => card::draw_progress(canvas, cover, info, shelf),
            }
        }
        canvas.paint_widgets();
        let cup = canvas.widgets().iter().find(|widget| widget.id.strip_prefix("game-") == Some(PARTY));
        cup.into_iter().for_each(|button| draw_cup_button(canvas, button));

        let focus = canvas.focus().filter(|_| canvas.screen.device != Device::Touch);
        let line = match focus.as_deref() {
            _ if self.wants_options => Some(text::PICK_FOR_OPTIONS),
            Some("options") => Some(text::PLAYERS_AND_OPTIONS),
            Some("continue") => self.unfinished(shelf).map(|game| game.info.title),
            Some("dailies") => Some(text::daily::TAGLINE),
            Some(TROPHIES) => Some(text::trophies::TAGLINE),
            Some("players") => Some(text::lobby::WHO_PLAYS),
            Some("settings") => Some(text::SETTINGS),
            Some("language") => Some(text::OFFER_NEXT_LANGUAGE),
            Some("quit") => Some(text::QUIT),
            id => id.and_then(|id| self.game_of(id)).map(|game| game.info.tagline),
        };
        let line = line.unwrap_or(text::PICK_A_GAME).get(lang);
        let mut footer = self.footer(&canvas.screen);
        let whole = footer;
        for button in canvas.widgets().iter().map(|widget| widget.rect).filter(|rect| rect.overlaps(whole)) {
            _ = if button.x < whole.center().x {
                footer.cut_left(button.w + GAP)
            } else {
                footer.cut_right(button.w + GAP)
            };
        }
        let footer = footer.inset_xy(GAP, 3);
        let style = TextStyle::new(Face::Text, PAPER).centered();
        canvas.plate(
            footer.centered(Face::Text.width(line).min(footer.w) + 20, style.height(line, footer.w) + 10),
        );
        canvas.label(footer, style, line);
    }
}

/// Says who is playing, where that is in doubt. It takes the place of the logo's word.
fn player_button(shelf: &Shelf, screen: &Screen) -> Option<Widget> {
    let players = Some(shelf.players()).filter(|players| players.count() > 1 && !screen.kiosk)?;
    let rect = Rect { w: 104, ..screen.corner(Corner::TopLeft, 1) };
    Some(
        Widget::button("players", rect)
            .label(players.name(players.current, screen.lang))
            .color(&palette::BLUE),
    )
}

/// Its name over four faces, and on a pad the button that reaches it from anywhere.
fn draw_cup_button(canvas: &mut Canvas, button: &Widget) {
    let (lang, mut face) = (canvas.lang(), canvas.paint_widget(button, Look::Raised(&PINK)));
    let style = TextStyle::new(Face::Bold, PAPER).shadowed(PINK[0]).centered();
    canvas.label(face.cut_top(17).offset(0, 1), style, text::cup::TITLE.get(lang));
    let row = face.centered(88, face.h);
    for (seat, player) in (0..).zip(Roster::usual(SEATS).players) {
        player.paint_face(canvas, row.column(seat, SEATS as i32, 0).middle() + Vec2::Y, 8.0, Mood::Calm);
    }
    if canvas.screen.device == Device::Pad {
        let corner = button.rect.origin() + button.rect.size() - Glyph::HEIGHT + 2;
        Glyph::Button(PadButton::North).paint(canvas, corner, lang);
    }
}
