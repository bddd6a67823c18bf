//! The cup's own screens: an event's title, the strip over its practice, and the table after it.

use isocade_engine::Options;
use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PAPER, PINK, Ramp};
use isocade_engine::party::{self, Mood, Roster, SEATS, places};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::info::paint_trophy;
use super::rules::{Phase, Position};
use crate::cartridge::Cartridge;
use crate::hud;
use crate::menus::{art, controls};
use crate::text::cup as text;

pub const SKIP: &str = "skip";
/// On the table, when the awards appear, when the bars start to grow, and when the rows change places.
const AWARDS_AT: u32 = 20;
const GROWTH_AT: u32 = 80;
const SORTING_AT: u32 = 130;
const GROWTH_TICKS: u32 = 40;
const HEADING_HEIGHT: i32 = 52;
const PROGRESS_HEIGHT: i32 = 34;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub programme: &'a [&'static Cartridge],
    pub roster: &'a Roster,
}

#[derive(Default)]
pub struct Cache {
    backdrop: Picture,
    cover: Picture<&'static str>,
    trophy: Picture,
}

pub fn lay_out(position: &Position, screen: &Screen, layout: &mut Layout) {
    layout.about((position.event(), position.phase as u8));
    if position.phase == Phase::Practice {
        let skip = Widget::hud(SKIP, screen.corner(Corner::TopRight, 1), Icon::Skip).color(&GREEN);
        layout.add(skip.pad(PadButton::Select).letter('g'));
    }
}

/// The sound of this tick on the cup's own screens.
pub fn sound(position: &Position) -> Option<&'static str> {
    match (position.phase, position.ticks) {
        (Phase::Title, 0) => Some("announce"),
        (Phase::Table, AWARDS_AT) => Some("award"),
        (Phase::Table, SORTING_AT) => Some("shuffle"),
        (Phase::Table, ticks) if (GROWTH_AT..GROWTH_AT + GROWTH_TICKS).contains(&ticks) => {
            ticks.is_multiple_of(5).then_some("ui-tally")
        }
        _ => None,
    }
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let (position, safe) = (scene.position, canvas.screen.safe);
    let event = scene.programme[position.event()].info;
    match position.phase {
        Phase::Practice => return draw_practice(canvas, event, position.ticks_left()),
        Phase::Countdown => {
            return hud::draw_countdown(canvas, party::field(&canvas.screen).center(), position.ticks_left());
        }
        Phase::Event => return,
        Phase::Title | Phase::Table | Phase::Podium => {}
    }
    let backdrop = cache.backdrop.get(canvas.size(), (), |image| art::backdrop(image, &PINK));
    canvas.copy_from(backdrop, IVec2::ZERO);
    let mut page = safe.centered(safe.w.min(600), safe.h).inset_xy(10, 0);
    let heading = page.cut_top(HEADING_HEIGHT).inset_xy(BUTTON_SIDE, 0);
    let (progress, age) = (page.cut_bottom(PROGRESS_HEIGHT), canvas.time(position.ticks));
    match position.phase {
        Phase::Title => draw_title(scene, &mut cache.cover, canvas, heading, page, age),
        Phase::Table => draw_table(scene, canvas, heading, page, age),
        _ => return,
    }
    draw_progress(scene, &mut cache.trophy, canvas, progress);
}

fn draw_heading(canvas: &mut Canvas, area: Rect, ramp: &Ramp, words: &str) {
    canvas.label(area, TextStyle::banner(Face::Display, ramp).shrunk_to(words, area.w).centered(), words);
}

fn mode_name(event: &GameInfo, lang: Lang) -> &'static str {
    event.modes().iter().find(|mode| mode.id == event.first_mode()).map_or("", |mode| mode.label.get(lang))
}

fn draw_title(
    scene: Scene,
    cover: &mut Picture<&'static str>,
    canvas: &mut Canvas,
    heading: Rect,
    page: Rect,
    age: f32,
) {
    let (position, lang) = (scene.position, canvas.lang());
    let (number, count) = (position.event() + 1, scene.programme.len());
    let event = scene.programme[position.event()].info;
    draw_heading(canvas, heading, event.accent, mode_name(event, lang));

    let mut body = page;
    let line = body.cut_top(30).cut_top(24);
    let is_final = number == count;
    let ramp = if is_final { &GOLD } else { &NIGHT };
    canvas.fill_rimmed(line, 8, &[INK, ramp[3], ramp[0]]);
    let (style, game) = (TextStyle::new(Face::Bold, PAPER).centered(), event.short_title.get(lang));
    match position.multiplier(position.event()) {
        1 => canvas.label(line, style, fill!(text::EVENT, lang, game, number, count)),
        times => canvas.label(line, style, fill!(text::FINAL, lang, game, times)),
    };
    let tagline = body.cut_bottom(44).cut_bottom(38);
    canvas.fill_round_rect(tagline, 6, INK.with_alpha(200));
    canvas.label(
        tagline.inset_xy(8, 0),
        TextStyle::new(Face::Text, event.accent[5]).centered(),
        event.tagline.get(lang),
    );

    let left = body.cut_left(body.w * 46 / 100);
    let slide = if canvas.screen.reduced_motion { 0.0 } else { 1.0 - math::ease_out(age / 18.0) };
    let frame = left.centered(left.w, left.h.min(left.w)).offset(-(slide * 300.0) as i32, 0);
    let picture = cover.get(frame.inset(2).size(), event.edition_id(), |image| {
        art::cover(image, event, &Options::new(event.options));
    });
    canvas.fill_round_rect(frame, 7, INK);
    canvas.blit(picture, frame.origin() + 2);
    canvas.stroke_round_rect(frame.inset(1), 6, 2, event.accent[4]);

    body.cut_left(8);
    let faces = body.cut_bottom(66).cut_bottom(60);
    controls::draw(canvas, event, body);
    canvas.fill_round_rect(faces, 6, INK.with_alpha(200));
    for (seat, (player, total)) in scene.roster.players.iter().zip(position.totals()).enumerate() {
        let mut cell = faces.column(seat as i32, SEATS as i32, 0);
        canvas.label(cell.cut_bottom(22), TextStyle::new(Face::Bold, player.ramp()[5]).centered(), total);
        player.paint_face(canvas, cell.middle() + vec2(0.0, 5.0), 13.0, Mood::Calm);
        player.paint_badge(canvas, cell.middle() + vec2(-15.0, 15.0), 5.0);
    }
}

/// It covers the scoreboard, which means nothing in a practice.
fn draw_practice(canvas: &mut Canvas, event: &GameInfo, ticks_left: u32) {
    const LABEL_WIDTH: i32 = 84;
    const ROW_HEIGHT: i32 = 20;
    let Screen { lang, device, safe, bounds, .. } = canvas.screen;
    let room = safe.w - LABEL_WIDTH - 2 * (BUTTON_SIDE + Screen::MARGIN) - 12;
    let prompts = event.prompts(device, lang).scan(IVec2::ZERO, |next, prompt| {
        let width = prompt.width(lang);
        let at = if next.x > 0 && next.x + width > room { ivec2(0, next.y + ROW_HEIGHT) } else { *next };
        *next = at + ivec2(width + 14, 0);
        Some((at, prompt))
    });
    let height = prompts.clone().last().map_or(0, |(at, _)| at.y + ROW_HEIGHT);
    let strip = Rect { h: (party::field(&canvas.screen).y - safe.y).max(height + 6), ..safe };
    canvas.fill_rect(Rect { h: strip.bottom(), ..bounds }, NIGHT[0]);
    canvas.fill_rect(Rect { y: strip.bottom(), h: 2, ..bounds }, GREEN[3]);
    let mut label = Rect { w: LABEL_WIDTH, ..strip }.centered(LABEL_WIDTH, 38);
    canvas.label(
        label.cut_top(16),
        TextStyle::new(Face::Bold, GREEN[4]).centered(),
        text::PRACTICE.get(lang),
    );
    canvas.label(label, TextStyle::new(Face::Heading, PAPER).centered(), ticks_left.div_ceil(seconds(1.0)));
    let corner = ivec2(strip.x + LABEL_WIDTH + 4, strip.center().y - height / 2 + 1);
    prompts.for_each(|(at, prompt)| prompt.draw(canvas, corner + at));
}

/// Each seat's row, from the top. A tie keeps the order of the seats.
fn rows(totals: [u32; SEATS]) -> [usize; SEATS] {
    let ranks = places(totals);
    std::array::from_fn(|seat| {
        ranks[seat] + ranks[..seat].iter().filter(|&&rank| rank == ranks[seat]).count()
    })
}

fn draw_table(scene: Scene, canvas: &mut Canvas, heading: Rect, page: Rect, age: f32) {
    let (position, lang, event) = (scene.position, canvas.lang(), scene.position.event());
    let (before, after, awards) = (position.totals_before(event), position.totals(), position.awards(event));
    draw_heading(canvas, heading, &GOLD, text::STANDINGS.get(lang));
    let growth = math::ease_in_out((age - GROWTH_AT as f32) / GROWTH_TICKS as f32);
    let sorting = math::ease_in_out((age - SORTING_AT as f32) / 24.0);
    let most = after.into_iter().max().unwrap_or(1).max(3 * scene.programme.len() as u32) as f32;
    for (seat, player) in scene.roster.players.iter().enumerate() {
        let [from, to] = [before, after].map(|totals| page.row(rows(totals)[seat] as i32, SEATS as i32, 6));
        let row = Rect { y: math::lerp(from.y as f32, to.y as f32, sorting).round() as i32, ..to };
        let (ramp, place) = (player.ramp(), places(position.results[event])[seat]);
        canvas.fill_rimmed(row, 10, &[INK, ramp[if player.is_computer { 1 } else { 4 }], ramp[1], NIGHT[0]]);
        let mut body = row.inset_xy(8, 0);
        let mood = match place {
            _ if age < AWARDS_AT as f32 => Mood::Calm,
            0 => Mood::Glad,
            1 | 2 => Mood::Calm,
            _ => Mood::Sad,
        };
        let hop = if mood == Mood::Glad { 3.0 * math::wave(age, 40.0).abs() } else { 0.0 };
        let face = body.cut_left(54).middle() + vec2(0.0, 5.0);
        player.paint_face(canvas, face - vec2(0.0, hop.round()), 19.0, mood);
        player.paint_badge(canvas, face + vec2(20.0, 13.0), 6.0);
        canvas.label(body.cut_left(66), TextStyle::new(Face::Heading, ramp[5]).centered(), player.name());
        let total = math::lerp(before[seat] as f32, after[seat] as f32, growth);
        canvas.label(
            body.cut_right(72),
            TextStyle::banner(Face::Display, ramp).centered(),
            total.round() as u32,
        );
        let award = body.cut_right(54);
        canvas.gauge(body.centered(body.w, 20), total / most, ramp);
        if age >= AWARDS_AT as f32 {
            let drop = (10.0 * (1.0 - math::pop((age - AWARDS_AT as f32) / 14.0))) as i32;
            let style = TextStyle::new(Face::Heading, if place == 0 { GOLD[4] } else { PAPER }).centered();
            canvas.label(award.offset(0, -drop), style, format_args!("+{}", awards[seat]));
        }
    }
}

/// The road to the cup: each event played has its winner's shape.
fn draw_progress(scene: Scene, trophy: &mut Picture, canvas: &mut Canvas, area: Rect) {
    const PITCH: i32 = 28;
    let count = scene.programme.len() as i32;
    let road = area.centered((count + 1) * PITCH + 12, 26);
    let stop = |event: i32| ivec2(road.x + 6 + event * PITCH + PITCH / 2, road.center().y);
    canvas.plate(road);
    canvas.fill_rect(Rect::new(stop(0).x, stop(0).y - 1, count * PITCH, 2), NIGHT[3]);
    for (event, center) in (0..count).map(stop).map(|it| it.as_vec2()).enumerate() {
        let winner =
            scene.position.results.get(event).and_then(|&it| places(it).iter().position(|&place| place == 0));
        match winner {
            Some(seat) => scene.roster.players[seat].paint_badge(canvas, center, 6.5),
            None if event == scene.position.event() => canvas.fill_circle(center, 7.0, PAPER),
            None => canvas.fill_circle(center, 4.0, NIGHT[4]),
        }
    }
    let trophy = trophy.get(IVec2::splat(28), (), |image| paint_trophy(image, Vec2::splat(14.0), 0.38));
    canvas.blit(trophy, stop(count) - 14);
}
