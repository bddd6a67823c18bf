//! What is on the blackboard: the letter, the category, the four words and their marks.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, PAPER, RED, SAND, STONE, TEAL};
use isocade_engine::prelude::*;

use super::Scene;
use super::room::SLATE;
use crate::buzzer::layout::{FRAME_WIDTH, TILE_SIDE};
use crate::buzzer::rules::{OPEN_TICKS, Phase, Question};
use crate::buzzer::text;
use crate::deck::rules::Card;
use crate::deck::view::{art, cards};
use crate::rules::lexicon::Letter;
use crate::view::art::{Mood, Sprite, Stamp};
use crate::view::{footer, letter};

const ARROW_WIDTH: i32 = 26;
const FLIP_TICKS: f32 = 14.0;
/// All four words open together, and quickly, since the race is on.
const OPENING_TICKS: f32 = 6.0;
const BANNER_TICKS: f32 = 60.0;

#[derive(Debug, Default)]
pub struct Cache {
    tile: Picture<Option<Letter>>,
    card: Picture<Option<Card>>,
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position, show, .. } = scene;
    let (question, age) = (position.question(canvas.lang()), canvas.time(position.age + 1));
    teacher(scene, age, canvas);
    prompt(scene, &question, age, cache, canvas);
    for way in Direction::ALL {
        let rect = scene.places.words[way as usize];
        match position.phase {
            Phase::Marked | Phase::Over => marked_word(scene, &question, way, age, canvas),
            Phase::Open if !show.is_held => open_word(rect, &question, way, age, canvas),
            _ => empty_place(rect, way, canvas),
        }
    }
    if position.phase == Phase::Open {
        chalk_line(scene, canvas);
    }
    if position.is_double {
        double(scene, canvas);
    }
}

fn teacher(scene: Scene, age: f32, canvas: &mut Canvas) {
    let Scene { position, places, .. } = scene;
    let right_count = (0..position.pupils.len()).filter_map(|seat| position.place(seat)).count();
    let mood = match position.phase {
        Phase::Marked | Phase::Over if right_count >= 2 => Mood::Pleased,
        Phase::Marked | Phase::Over => Mood::Doubtful,
        Phase::Open if position.pupils.iter().any(|pupil| pupil.incoming.is_some()) => Mood::Doubtful,
        _ => Mood::Marking,
    };
    let corner = Rect::new(places.board.right() - 58, places.board.bottom() - 60, 54, 55);
    footer::portrait(corner, mood, Some([f32::MAX, age]), canvas);
}

/// The letter and the category turn face up as a question is asked.
fn prompt(scene: Scene, question: &Question, age: f32, cache: &mut Cache, canvas: &mut Canvas) {
    let (position, area, side) = (scene.position, scene.places.prompt, IVec2::splat(TILE_SIDE));
    let turned = if position.phase == Phase::Asking { (age / FLIP_TICKS).min(1.0) } else { 1.0 };
    let is_waiting = position.phase == Phase::Asking && position.age == 0;
    let shown = Some(question).filter(|_| turned >= 0.5);
    let width = if is_waiting || canvas.screen.reduced_motion { 1.0 } else { (2.0 * turned - 1.0).abs() };
    let (initial, card) = (shown.map(|it| it.letter), shown.map(|it| it.card));
    let tile = cache.tile.get(side, initial, |it| letter::tile(it, initial.map_or('?', char::from), &RED));
    let picture = cache.card.get(side, card, |image| category(image, card));
    for (image, x) in [(picture, area.x), (tile, area.right() - TILE_SIDE)] {
        let corner = ivec2(x, area.y);
        if width < 1.0 {
            cards::throw(canvas, image, (corner + side / 2).as_vec2(), vec2(width.max(0.05), 1.0), 0.0);
        } else {
            canvas.blit(image, corner);
        }
    }
    if let Some(Question { card, letter, .. }) = shown {
        let (lang, style) = (canvas.lang(), TextStyle::banner(Face::Heading, &GOLD).centered());
        let category = text::category(*card).get(lang);
        let anchor = ivec2(area.center().x, area.y + TILE_SIDE + 7);
        canvas.text(anchor, style, fill!(text::ASKED, lang, category, letter));
    }
}

/// Fills `image` with the picture of a category, or the back of a card.
pub fn category(image: &mut Image, card: Option<Card>) {
    let bounds = image.bounds();
    let Some(card) = card else { return cards::back(image, bounds) };
    let window = cards::frame(image, bounds, card, 1);
    let picture = if bounds.w >= TILE_SIDE { art::picture(card) } else { art::icon(card) };
    picture.paint_raised(image, window.center(), 1);
}

/// The end of a word's card that has its arrow, and the rest.
fn parts(mut rect: Rect, way: Direction) -> (Rect, Rect) {
    let arrow =
        if way == Direction::Right { rect.cut_right(ARROW_WIDTH) } else { rect.cut_left(ARROW_WIDTH) };
    (arrow, rect)
}

pub fn arrow(image: &mut Image, center: Vec2, way: Direction, size: f32, color: Color) {
    let ahead = way.step().as_vec2();
    let outline = [(1.0, 0.0), (0.0, 1.0), (0.0, 0.4), (-0.9, 0.4), (-0.9, -0.4), (0.0, -0.4), (0.0, -1.0)];
    image.fill_polygon(&outline.map(|(x, y)| center + (ahead * x + ahead.perp() * y) * size), color);
}

/// A card with no word on it yet.
pub fn blank(image: &mut Image, rect: Rect, way: Direction, [face, edge, tab]: [Color; 3]) {
    let raised = Rect { h: rect.h - 3, ..rect };
    let (end, _) = parts(raised, way);
    image.fill_round_rect(rect.offset(1, 2), 7, INK.with_alpha(90));
    image.fill_rimmed(rect, 7, &[INK, edge]);
    image.fill_round_rect(raised.inset(1), 6, face);
    image.fill_round_rect(end.inset(3), 4, tab);
    arrow(image, end.center().as_vec2(), way, 8.0, PAPER);
}

fn write(rect: Rect, way: Direction, spelling: &str, color: Color, canvas: &mut Canvas) -> Rect {
    let (_, room) = parts(Rect { h: rect.h - 3, ..rect }, way);
    canvas.label(room.inset_xy(1, 0), TextStyle::new(Face::Heading, color).centered(), spelling)
}

fn empty_place(rect: Rect, way: Direction, canvas: &mut Canvas) {
    let chalk = SLATE.mix(TEAL[5], 0.3);
    canvas.stroke_round_rect(rect, 7, 2, chalk);
    arrow(canvas, rect.center().as_vec2(), way, 11.0, chalk);
}

fn open_word(rect: Rect, question: &Question, way: Direction, age: f32, canvas: &mut Canvas) {
    let unrisen = if canvas.screen.reduced_motion { 0.0 } else { 1.0 - math::ease_out(age / OPENING_TICKS) };
    let shift = way.step() * (-10.0 * unrisen) as i32;
    let rect = rect.offset(shift.x, shift.y);
    blank(canvas, rect, way, [PAPER, SAND[3], BLUE[2]]);
    write(rect, way, question.words[way as usize].spelling, NIGHT[1], canvas);
}

/// The right word turns green. A wrong one shows why it is wrong, and each has the shapes of those who picked it.
fn marked_word(scene: Scene, question: &Question, way: Direction, age: f32, canvas: &mut Canvas) {
    let Scene { position, places, roster, .. } = scene;
    let (word, mut rect) = (question.words[way as usize], places.words[way as usize]);
    let has_picked = |&seat: &usize| position.pupils[seat].pick.is_some_and(|(picked, _)| picked == way);
    let pickers = (0..position.pupils.len()).filter(has_picked);
    let swing = if canvas.screen.reduced_motion { 0.0 } else { math::wobble(age / 26.0, 2.5) };
    let (colors, ink) = if way == position.right() {
        rect = rect.inset(-2 - (4.0 * swing) as i32);
        canvas.stroke_round_rect(rect.inset(-2), 9, 2, GOLD[4]);
        ([GREEN[4], GREEN[2], GREEN[1]], GREEN[0])
    } else if pickers.clone().next().is_some() {
        rect = rect.offset((5.0 * swing) as i32, 0);
        ([RED[5], RED[3], RED[2]], RED[0])
    } else {
        ([SLATE.mix(STONE[3], 0.3), SLATE, SLATE.mix(STONE[3], 0.3)], STONE[4])
    };
    blank(canvas, rect, way, colors);
    let written = write(rect, way, word.spelling, ink, canvas);
    let end = parts(Rect { h: rect.h - 3, ..rect }, way).0;
    canvas.fill_round_rect(end.inset(3), 4, colors[2]);
    if way == position.right() {
        Icon::Check.paint(canvas, end.center(), PAPER);
    } else if word.card == question.card {
        Icon::Close.paint(canvas, end.center(), PAPER);
        canvas.fill_rect(Rect::new(written.x - 1, written.bottom() + 2, 13, 3), RED[3]);
    } else {
        art::icon(word.card)
            .paint(canvas, end.center() + ivec2(if way == Direction::Right { 2 } else { -2 }, 0));
    }
    let mut x = rect.center().x - 11 * (pickers.clone().count() as i32 - 1);
    for seat in pickers {
        let badge = places.slate(seat).lerp(ivec2(x, rect.y - 2).as_vec2(), math::ease_out(age / 14.0));
        roster.players[seat].paint_badge(canvas, badge.round(), 7.0);
        x += 22;
    }
}

/// The time to pick in, as a line along the ledge that shortens from both ends.
fn chalk_line(scene: Scene, canvas: &mut Canvas) {
    let (board, left) = (scene.places.board, scene.position.ticks_to_pick() as f32 + 1.0 - canvas.fraction);
    let share = (left / OPEN_TICKS as f32).min(1.0);
    let groove = Rect::new(board.x + 4, board.bottom() - 7, board.w - 8, 9);
    let ramp = if share < 0.3 { &RED } else { &GOLD };
    canvas.fill_round_rect(groove, 4, INK);
    let line = groove.centered(((groove.w - 2) as f32 * share) as i32, 7);
    canvas.fill_rimmed(line, 3, &[ramp[3], ramp[4]]);
}

/// Lamps round the frame and a rosette, and at first a banner.
fn double(scene: Scene, canvas: &mut Canvas) {
    let Scene { position, places, show, .. } = scene;
    let (frame, age) = (places.board.inset(FRAME_WIDTH / 2), show.doubled.at(canvas.fraction));
    let beat = if canvas.screen.reduced_motion { 0 } else { show.age.0 as i32 / 12 };
    let (across, down) = (frame.w / 22, frame.h / 22);
    let top = (0..=across).map(|lamp| ivec2(frame.x + frame.w * lamp / across, frame.y));
    let side = |x| (1..down).map(move |lamp| ivec2(x, frame.y + frame.h * lamp / down));
    for (index, lamp) in (0..).zip(side(frame.x).rev().chain(top).chain(side(frame.right()))) {
        let is_lit = (index - beat).rem_euclid(3) != 0;
        canvas.fill_circle(lamp.as_vec2(), 5.2, INK);
        canvas.fill_circle(lamp.as_vec2(), 4.2, if is_lit { GOLD[3] } else { RED[2] });
        canvas.fill_circle(lamp.as_vec2() - 1.0, 2.2, if is_lit { Color::WHITE } else { RED[3] });
    }
    for x in [frame.x + 36, frame.right() - 36] {
        let at = ivec2(x, frame.y + 32 - (12.0 * math::wobble(age / 30.0, 1.5).abs()) as i32);
        Sprite::stamp(Stamp::Bonus).paint_raised(canvas, at, 2);
        canvas.text(at - ivec2(0, 9), TextStyle::new(Face::Heading, RED[1]).centered(), "×2");
    }
    if age < BANNER_TICKS && position.phase == Phase::Asking {
        let words = text::DOUBLE.get(canvas.lang());
        let plate = places.words[0].inset_xy(-10, -2);
        canvas.fill_rimmed(plate, 8, &[INK, GOLD[4], GOLD[2], RED[2]]);
        canvas.label(plate, TextStyle::banner(Face::Heading, &GOLD).centered(), words);
    }
}
