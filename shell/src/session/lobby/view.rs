//! The lobby's four cards.

use isocade_engine::input::Station;
use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PAPER, RED};
use isocade_engine::party::{Colour, Mood, Player, SEATS};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::{Guest, Lobby, START};
use crate::text::{self, lobby as words};

/// The start of the id of each field's widget.
pub const FIELD_IDS: [&str; 5] = ["face-", "colour-", "first-", "second-", "third-"];
const GAP: i32 = 6;
const ROW_HEIGHT: i32 = 38;

struct Places {
    heading: Rect,
    cards: [Rect; SEATS],
    hint: Rect,
    start: Rect,
}

impl Places {
    fn new(screen: &Screen) -> Self {
        let mut page = screen.safe.centered(screen.safe.w.min(620), screen.safe.h.min(640)).inset_xy(GAP, 0);
        let heading = page.cut_top(52).inset_xy(BUTTON_SIDE, 0);
        let mut footer = page.cut_bottom(BUTTON_SIDE + 2 * GAP).inset_xy(0, GAP);
        let start = footer.cut_right(124);
        let card = |seat: usize| match screen.is_portrait() {
            // As the corners of a shared screen are given out.
            true => page.row(1 - seat as i32 / 2, 2, GAP).column(seat as i32 % 2, 2, GAP),
            false => page.column(seat as i32, SEATS as i32, GAP),
        };
        Self { heading, cards: std::array::from_fn(card), hint: Rect { w: footer.w - GAP, ..footer }, start }
    }
}

/// A card's five fields, and its line of status.
fn parts(card: Rect) -> ([Rect; 5], Rect) {
    let mut body = card.inset(5);
    let (status, name, colour) =
        (body.cut_bottom(24), body.cut_bottom(ROW_HEIGHT), body.cut_bottom(ROW_HEIGHT));
    let letter = |place| name.centered(name.w.min(120), name.h).column(place, 3, 0);
    ([body, colour, letter(0), letter(1), letter(2)], status)
}

fn leave_button(card: Rect) -> Rect {
    card.inset(3).cut_top(28).cut_right(28)
}

pub fn lay_out(lobby: &Lobby, info: &GameInfo, screen: &Screen, layout: &mut Layout) {
    // Nothing takes the focus, since each pad has a card to itself.
    let places = Places::new(screen);
    // A newcomer takes the first free card, which may not be the one that they tapped.
    layout.about(lobby.guests().count());
    for (seat, card) in places.cards.into_iter().enumerate().take(lobby.seats()) {
        let id = |prefix: &str| isocade_engine::ui::Id::new(format_args!("{prefix}{}", seat + 1));
        if lobby.guests[seat].is_none() {
            layout.add(Widget::button(id("join-"), card).look(Look::Custom).focusable(false).silent());
            continue;
        }
        for (prefix, rect) in FIELD_IDS.into_iter().zip(parts(card).0).filter(|_| lobby.is_for_new_play()) {
            let field = Widget::world(id(prefix), rect).tappable();
            layout.add(if FIELD_IDS[2..].contains(&prefix) { field.repeats() } else { field });
        }
        layout.add(Widget::world(id("leave-"), leave_button(card)).tappable());
    }
    let start = Widget::button(START, places.start).label(text::PLAY.get(screen.lang)).color(&GREEN);
    layout.add(start.enabled(!lobby.is_empty()).focusable(false).pad(PadButton::Start).letter('g'));
    let quit = Widget::hud("quit", screen.corner(info.pause_corner, 0), Icon::Home);
    // Once anyone has joined, Cancel only gives up a seat.
    layout.add(if lobby.is_empty() { quit.back() } else { quit });
}

pub fn draw(canvas: &mut Canvas, lobby: &Lobby, info: &GameInfo) {
    let (places, lang, frame) = (Places::new(&canvas.screen), canvas.lang(), canvas.bounds());
    canvas.gradient(frame, &[NIGHT[0], NIGHT[1], info.accent[1]]);
    let heading = if lobby.is_for_new_play() { words::WHO_PLAYS } else { words::TAKE_SEATS }.get(lang);
    let style = TextStyle::banner(Face::Display, &GOLD).shrunk_to(heading, places.heading.w);
    canvas.label(places.heading, style.centered(), heading);
    for (seat, card) in places.cards.into_iter().enumerate() {
        canvas.fill_round_rect(card.offset(0, 3), 10, INK.with_alpha(120));
        match (lobby.guests[seat], lobby.returning) {
            (Some(guest), _) => draw_guest(canvas, card, guest, lobby.is_for_new_play()),
            (None, returning) => draw_empty(canvas, card, returning.map(|roster| roster.players[seat])),
        }
    }
    canvas.fill_round_rect(places.hint, 6, INK.with_alpha(200));
    let (hint, plain) = (places.hint.inset_xy(6, 0), TextStyle::new(Face::Text, PAPER).centered());
    let has_buttons = lobby.guests().any(|guest| guest.station != Station::Screen);
    match lobby.ticks_left() {
        Some(ticks) => {
            let count = ticks.div_ceil(seconds(1.0));
            canvas.label(
                hint,
                TextStyle::new(Face::Bold, GOLD[4]).centered(),
                fill!(words::STARTING, lang, count),
            )
        }
        None if !lobby.is_for_new_play() => canvas.label(hint, plain, words::HOW_TO_RETURN.get(lang)),
        None if lobby.is_empty() => canvas.label(hint, plain, words::HOW_TO_JOIN.get(lang)),
        None if has_buttons => canvas.label(hint, plain, words::HOW_TO_CHOOSE.get(lang)),
        None => canvas.label(hint, plain, words::HOW_TO_TAP.get(lang)),
    };
    canvas.paint_widgets();
}

/// A seat that nobody has taken, with the one that it is kept for if the play is under way.
fn draw_empty(canvas: &mut Canvas, card: Rect, owner: Option<Player>) {
    let (([face, colour, ..], status), lang) = (parts(card), canvas.lang());
    canvas.fill_rimmed(card, 10, &[INK, NIGHT[3], NIGHT[0]]);
    let plain = TextStyle::new(Face::Text, NIGHT[5]).centered();
    match owner {
        Some(player) => {
            let style = TextStyle::new(Face::Heading, player.ramp()[4]).centered();
            player.paint_face(canvas, face.middle() + vec2(0.0, 6.0), radius(face), Mood::Calm);
            canvas.label(colour, style, player.name());
        }
        None => {
            canvas.stroke_circle(face.middle(), radius(face), 3.0, NIGHT[3]);
            Icon::Plus.paint(canvas, face.center(), NIGHT[5]);
            canvas.label(colour, TextStyle::new(Face::Bold, PAPER).centered(), words::JOIN.get(lang));
        }
    }
    if owner.is_some_and(|player| player.is_computer) {
        canvas.label(status, plain, words::COMPUTER.get(lang));
        return;
    }
    let rest = Rect { y: colour.bottom(), h: status.bottom() - colour.bottom(), ..colour };
    let ways: [&[Glyph]; 2] = [&[Glyph::Button(PadButton::South), Glyph::Tap], &[Glyph::SPACE, Glyph::ENTER]];
    for (row, glyphs) in (0..).zip(ways) {
        let place =
            rest.inset_xy(0, 8).row(row, 2, 0).centered(Glyph::row_width(glyphs, lang), Glyph::HEIGHT);
        Glyph::paint_row(glyphs, canvas, place.origin(), lang);
    }
}

fn radius(face: Rect) -> f32 {
    (face.h as f32 * 0.36).min(face.w as f32 * 0.3)
}

fn draw_guest(canvas: &mut Canvas, card: Rect, guest: Guest, can_choose: bool) {
    let player = Player { persona: guest.persona, is_computer: false, station: Some(guest.station) };
    let ((fields, status), ramp, lang) = (parts(card), player.ramp(), canvas.lang());
    let [face, colour, letters @ ..] = fields;
    let is_set = guest.is_ready || !can_choose;
    canvas.fill_rimmed(card, 10, &[INK, ramp[4], ramp[if is_set { 4 } else { 2 }], ramp[0].mix(INK, 0.3)]);
    let center = face.middle() + vec2(0.0, radius(face) * 0.25);
    canvas.glow(center, Vec2::splat(radius(face) * 1.6), ramp[3].with_alpha(130));
    player.paint_face(canvas, center, radius(face), if is_set { Mood::Glad } else { Mood::Calm });
    Icon::Close.paint(canvas, leave_button(card).center(), ramp[2]);
    draw_colours(canvas, colour, player);
    let initials = guest.persona.shown_initials();
    for (place, rect) in letters.into_iter().enumerate() {
        canvas.fill_round_rect(rect.inset_xy(2, 4), 5, INK);
        let color = if initials.is_decent() { ramp[5] } else { RED[3] };
        canvas.label(rect, TextStyle::new(Face::Heading, color).centered(), initials.letter(place));
    }
    if !is_set && guest.station != Station::Screen {
        draw_cursor(canvas, fields[usize::from(guest.field.unwrap_or(0))]);
    }
    if guest.is_ready {
        canvas.label(status, TextStyle::new(Face::Bold, GREEN[4]).centered(), text::READY.get(lang));
    } else {
        let glyphs: &[Glyph] = match guest.station {
            Station::Pad(_) => &[Glyph::DPad, Glyph::Button(PadButton::South)],
            Station::Letters => &[Glyph::WASD, Glyph::SPACE],
            Station::Arrows => &[Glyph::ARROWS, Glyph::ENTER],
            Station::Screen => &[Glyph::Swipe, Glyph::Tap],
        };
        let place = status.centered(Glyph::row_width(glyphs, lang), Glyph::HEIGHT);
        Glyph::paint_row(glyphs, canvas, place.origin(), lang);
    }
}

/// Their own shape, between the two that come before and after it.
fn draw_colours(canvas: &mut Canvas, area: Rect, player: Player) {
    for side in [-1, 1] {
        let colour =
            Colour::ALL[(player.persona.colour as i32 + side).rem_euclid(Colour::ALL.len() as i32) as usize];
        colour.fill_shape(canvas, area.middle() + vec2(26.0 * side as f32, 0.0), 5.0, colour.ramp()[2]);
    }
    player.paint_badge(canvas, area.middle(), 10.0);
}

/// A frame round the field that Left and Right change.
fn draw_cursor(canvas: &mut Canvas, field: Rect) {
    canvas.stroke_round_rect(field.inset_xy(1, 2), 6, 1, GOLD[4]);
    for (x, way) in [(field.x, 1.0), (field.right(), -1.0)] {
        let tip = vec2(x as f32 - 2.0 * way, field.middle().y);
        for (size, color) in [(1.5, INK), (0.0, GOLD[4])] {
            let back = tip + vec2(way * (7.0 + size), 0.0);
            canvas.fill_polygon(
                &[tip - vec2(way * size, 0.0), back - vec2(0.0, 6.0 + size), back + vec2(0.0, 6.0 + size)],
                color,
            );
        }
    }
}
