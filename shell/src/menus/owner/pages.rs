//! The widgets of the owner's pages. Each page is a heading over two columns of five rows.

use isocade_engine::palette::{BLUE, GOLD, NIGHT, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::kiosk::Venue;
use crate::menus::art;
use crate::menus::launcher::card_id;
use crate::menus::words::SEPARATOR;
use crate::store::{Records, Settings, Shelf};
use crate::{find_game, text};

const ROWS: i32 = 5;
const GAP: i32 = 4;

fn panel(screen: &Screen) -> Rect {
    screen.safe.centered(screen.safe.w.min(456), (ROWS + 1) * (BUTTON_SIDE + GAP) + 20)
}

fn header(screen: &Screen) -> Rect {
    panel(screen).inset_xy(8, 10).cut_top(BUTTON_SIDE)
}

pub fn body(screen: &Screen) -> Rect {
    panel(screen).inset_xy(8, 10).cut_bottom(ROWS * (BUTTON_SIDE + GAP) - GAP)
}

fn cell(screen: &Screen, index: usize) -> Rect {
    body(screen).row(index as i32 / 2, ROWS, GAP).column(index as i32 % 2, 2, GAP)
}

/// Left and Right step a stepper, so they cannot also lead to one beside it.
fn whole_row(screen: &Screen, index: usize) -> Rect {
    body(screen).row(index as i32, ROWS, GAP)
}

pub fn back_button(screen: &Screen) -> Widget {
    Widget::button("back", header(screen).cut_left(BUTTON_SIDE)).icon(Icon::Back)
}

fn corner_button(id: &str, screen: &Screen, icon: Icon) -> Widget {
    Widget::button(id, header(screen).cut_right(BUTTON_SIDE)).icon(icon)
}

pub fn main(venue: &Venue, screen: &Screen, layout: &mut Layout) {
    let lang = screen.lang;
    let volume = format_args!("{} / {}", venue.choices.volume, Settings::MAX_VOLUME);
    layout.add(Widget::stepper("volume", whole_row(screen, 0), text::VOLUME.get(lang), volume));
    let name = text::LANGUAGE_NAME.get(lang);
    layout.add(Widget::stepper("language", whole_row(screen, 1), text::LANGUAGE.get(lang), name));
    let button = |id, index, label: Text| Widget::button(id, cell(screen, index)).label(label.get(lang));
    layout.add(button("games", 4, text::GAMES_AND_SCORES).color(&BLUE).first_choice());
    layout.add(button("clear-all", 5, text::CLEAR_ALL_SCORES));
    layout.add(button("controls", 6, text::CONTROLS));
    layout.add(button("input-test", 7, text::INPUT_TEST));
    layout.add(button("shut-down", 8, text::SHUT_DOWN).color(&RED).enabled(venue.config.can_shut_down));
    layout.add(button("quit", 9, text::LEAVE_THE_KIOSK).color(&RED).letter('x'));
}

pub fn games(venue: &Venue, shelf: &Shelf, screen: &Screen, layout: &mut Layout) {
    let lang = screen.lang;
    for (index, game) in venue.all.iter().map(|game| game.info).enumerate() {
        let usage = shelf.cabinet().usage.get(game.id).copied().unwrap_or_default();
        let (count, hours, minutes) = (usage.plays, usage.seconds / 3600, usage.seconds / 60 % 60);
        let minutes = format_args!("{minutes:02}");
        let detail = fill!(text::USAGE, lang, count, hours, minutes);
        let button = Widget::button(card_id(game), cell(screen, index)).label(game.short_title.get(lang));
        layout.add(match venue.offers(game) {
            true => button.detail(detail).color(&BLUE),
            false => button.detail(text::HIDDEN.get(lang)),
        });
    }
}

pub fn game(venue: &Venue, game: &GameInfo, screen: &Screen, layout: &mut Layout) {
    let lang = screen.lang;
    let offer = if venue.offers(game) { text::ON_OFFER } else { text::HIDDEN };
    // There is no room for a party's options beside the rest, so they show only once its mode is the chosen one.
    let chosen = game.modes().iter().find(|mode| venue.value_of(game, "mode") == Some(mode.id));
    let is_party = chosen.is_some_and(|mode| mode.is_party);
    let is_shown = |it: &&GameOption| {
        game.modes().iter().any(|mode| mode.is_party == is_party && it.applies_to(mode.id))
    };
    let (modes, others): (Vec<&GameOption>, Vec<_>) =
        game.options.iter().filter(|it| it.on_card).filter(is_shown).partition(|it| it.is_mode());
    let place = if modes.is_empty() { whole_row(screen, 0) } else { cell(screen, 0) };
    layout.add(Widget::button("offer", place).label(text::IN_THE_LAUNCHER.get(lang)).detail(offer.get(lang)));
    let rows = (1..).map(|index| whole_row(screen, index));
    for (rect, option) in [cell(screen, 1)].into_iter().zip(modes).chain(rows.zip(others)) {
        let value = venue.value_of(game, option.key).map(|value| option.value_label(value, lang));
        let (id, value) =
            (format_args!("option-{}", option.key), value.unwrap_or(text::VISITORS_CHOICE.get(lang)));
        layout.add(Widget::stepper(id, rect, option.label.get(lang), value));
    }
    layout.add(corner_button("scores", screen, Icon::Trophy));
}

pub fn scores(venue: &Venue, game: &GameInfo, shelf: &Shelf, screen: &Screen, layout: &mut Layout) {
    for (index, score) in shelf
        .records(game.edition_id())
        .iter()
        .flat_map(|records| &records.scores)
        .take(Records::PLACES)
        .enumerate()
    {
        let (place, points) = (index + 1, screen.lang.number(score.points.into()));
        let button = Widget::button(format_args!("score-{place}"), cell(screen, index)).icon(Icon::Trash);
        layout.add(button.label(format_args!("{}{SEPARATOR}{points}", score.initials.or_blank())));
    }
    let clear = corner_button("clear", screen, Icon::Trash).color(&RED);
    if find_game(venue.all, game.id).is_some_and(|game| game.editions().count() > 1) {
        layout.add(Widget::button("mode", clear.rect.offset(-BUTTON_SIDE - GAP, 0)).icon(Icon::Right));
    }
    layout.add(clear);
}

pub fn draw(canvas: &mut Canvas, heading: Text) {
    let (screen, heading) = (canvas.screen, heading.get(canvas.lang()));
    art::dim(canvas, 1.0);
    canvas.panel(panel(&screen), &NIGHT);
    let area = header(&screen).inset_xy(
        (BUTTON_SIDE + GAP) * if canvas.widgets().iter().any(|it| it.id == *"mode") { 2 } else { 1 },
        0,
    );
    canvas.label(
        area,
        TextStyle::banner(Face::Heading, &GOLD).shrunk_to(heading, area.w).centered(),
        heading,
    );
    canvas.paint_widgets();
}
