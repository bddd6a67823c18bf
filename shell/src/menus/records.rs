//! A game's top ten and medals.

use std::collections::BTreeMap;
use std::fmt;

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;

use super::{art, words};
use crate::store::{Records, Shelf, Table};
use crate::text;

const GOAL: TextStyle = TextStyle::new(Face::Text, NIGHT[5]);
pub const HEADING_HEIGHT: i32 = 52;
const NAME_HEIGHT: i32 = 15;
const MEDAL_COLUMN: i32 = 34;

pub fn lay_out(screen: &Screen, layout: &mut Layout) {
    layout.add(
        Widget::button("back", screen.corner(Corner::TopLeft, 0)).icon(Icon::Back).look(Look::Glass).back(),
    );
}

/// The same, with the way to the game's other top tens if it `has_others`.
pub fn lay_out_tables(has_others: bool, screen: &Screen, layout: &mut Layout) {
    lay_out(screen, layout);
    if has_others {
        let next = Widget::button("table", screen.corner(Corner::TopRight, 0)).icon(Icon::Right);
        layout.add(next.look(Look::Glass).pad(PadButton::R));
    }
}

/// What a page of a title card has under its heading.
pub fn body(screen: &Screen) -> Rect {
    let mut page = screen.safe.inset_xy(8, 0);
    page.cut_top(HEADING_HEIGHT + 4);
    page.cut_bottom(8);
    page
}

pub fn draw_heading(canvas: &mut Canvas, info: &GameInfo, heading: &str) {
    draw_banner(canvas, info.accent, heading);
}

pub fn draw_banner(canvas: &mut Canvas, ramp: &palette::Ramp, heading: &str) {
    let area = Rect { h: HEADING_HEIGHT, ..canvas.screen.safe.inset_xy(52, 0) };
    let style = TextStyle::banner(Face::Display, ramp).shrunk_to(heading, area.w);
    canvas.label(area, style.centered(), heading);
}

pub fn draw(canvas: &mut Canvas, info: &GameInfo, table: &Table, records: Option<&Records>) {
    draw_heading(canvas, info, info.short_title.get(canvas.lang()));
    let mut page = body(&canvas.screen);
    page = page.centered(page.w.min(600), page.h).cut_top(page.h.min(520));
    let medals = match canvas.screen.is_portrait() {
        true => page.cut_bottom(176).cut_bottom(168),
        false => page.cut_right(page.w * 2 / 5).cut_right(page.w * 2 / 3 - 8),
    };
    draw_scores(canvas, page, info, table, records);

    draw_medals(canvas, medals, info, records.map_or([false; 3], |records| records.medals));
    canvas.paint_widgets();
}

/// The game's page of things found.
pub fn draw_gallery(canvas: &mut Canvas, info: &GameInfo, shelf: &Shelf) {
    let Some(gallery) = info.extras.gallery else { return };
    draw_heading(canvas, info, gallery.name.get(canvas.lang()));
    let mut page = canvas.screen.safe;
    page.cut_top(HEADING_HEIGHT);
    (gallery.draw)(shelf.profile(info.edition_id()), canvas, page);
    canvas.paint_widgets();
}

/// A panel of the three medals, with how to earn each.
pub fn draw_medals(canvas: &mut Canvas, area: Rect, info: &GameInfo, earned: [bool; 3]) {
    canvas.panel(area, &NIGHT);
    for (medal, is_earned) in earned.into_iter().enumerate() {
        draw_medal(canvas, area.inset(7).row(medal as i32, 3, 2), info, medal, is_earned, true);
    }
}

/// The best score and the medals, with how to earn them if `area` has room.
pub fn draw_summary(
    canvas: &mut Canvas,
    mut area: Rect,
    info: &GameInfo,
    table: &Table,
    records: Option<&Records>,
) {
    const BEST_HEIGHT: i32 = 28;
    let lang = canvas.lang();
    let is_earned = |medal: usize| records.is_some_and(|records| records.medals[medal]);
    let row = |medal| {
        Rect { y: area.y + BEST_HEIGHT, h: area.h - BEST_HEIGHT - 4, ..area.inset_xy(4, 0) }.row(medal, 3, 0)
    };
    let rows = [0, 1, 2].map(row);
    let goal_height = |medal: &Medal| GOAL.height(medal.goal.get(lang), rows[0].w - MEDAL_COLUMN);
    let tallest_goal = info.medals.iter().map(goal_height).max().unwrap_or(0);
    let has_room = rows[0].h >= (tallest_goal + 6).max(33);
    if !has_room {
        area = area.cut_bottom(area.h.min(42));
    }
    canvas.fill_round_rect(area, 6, INK.with_alpha(200));
    for medal in (0..3).rev() {
        if has_room {
            let is_named = rows[0].h >= tallest_goal + NAME_HEIGHT + 6;
            draw_medal(canvas, rows[medal], info, medal, is_earned(medal), is_named);
        } else {
            art::medal(canvas, area.cut_right(28).center() - ivec2(4, 0), medal, is_earned(medal));
        }
    }
    let line = if has_room { area.cut_top(BEST_HEIGHT) } else { area };
    match records.map_or(0, |records| records.best(table)) {
        0 => canvas.label(line, GOAL.centered(), text::NO_RECORD_YET.get(lang)),
        best => {
            let style = TextStyle::new(Face::Bold, GOLD[4]).centered();
            canvas.label(line, style, fill!(text::BEST, lang, best = lang.number(best.into())))
        }
    };
}

fn draw_medal(
    canvas: &mut Canvas,
    mut row: Rect,
    info: &GameInfo,
    medal: usize,
    is_earned: bool,
    is_named: bool,
) {
    let [name, goal] = [info.medals[medal].name, info.medals[medal].goal].map(|text| text.get(canvas.lang()));
    art::medal(canvas, row.cut_left(MEDAL_COLUMN).center() - ivec2(2, 0), medal, is_earned);
    let mut words = row.centered(row.w, GOAL.height(goal, row.w) + if is_named { NAME_HEIGHT } else { 0 });
    if is_named {
        let style = TextStyle::new(Face::Bold, if is_earned { GOLD[4] } else { PAPER });
        canvas.paragraph(words.cut_top(NAME_HEIGHT), style, name);
    }
    canvas.paragraph(words, GOAL, goal);
}

fn draw_scores(canvas: &mut Canvas, area: Rect, info: &GameInfo, table: &Table, records: Option<&Records>) {
    let (lang, mut scores) = (canvas.lang(), records.into_iter().flat_map(|records| records.lines(table)));
    canvas.panel(area, &NIGHT);
    let mut body = area.inset(7);
    if info.options.iter().any(|it| table.is_told_by(it.key) && it.applies_to(info.first_mode())) {
        let (line, style) = (body.cut_top(18), TextStyle::new(Face::Text, info.accent[5]).centered());
        let is_told = |key: &str| table.is_told_by(key);
        match table.options.keys().any(|key| is_told(key)) {
            true => canvas.label(line, style, options_within(line.w, info, &table.options, is_told, lang)),
            false => {
                let name = if info.modes().len() > 1 { info.mode().label } else { text::USUAL_OPTIONS };
                canvas.label(line, style, name.get(lang))
            }
        };
    }
    let helped = scores.clone().any(|score| score.slowed || score.rewound).then_some(text::SLOWED_OR_REWOUND);
    for star in
        info.extras.star.filter(|_| scores.clone().any(|score| score.marked)).into_iter().chain(helped)
    {
        canvas.label(body.cut_bottom(18), GOAL.centered(), format_args!("★ {}", star.get(lang)));
    }
    for place in 0..Records::PLACES {
        let mut row = body.row(place as i32, Records::PLACES as i32, 0);
        if place % 2 == 0 {
            canvas.fill_round_rect(row, 4, INK.with_alpha(80));
        }
        let bold = TextStyle::new(Face::Bold, if place == 0 { GOLD[4] } else { PAPER });
        canvas.label(row.cut_left(30).inset_xy(4, 0), bold.color(NIGHT[5]).aligned(Align::Right), place + 1);
        let Some(score) = scores.next() else { continue };
        canvas.label(row.cut_left(40), bold.centered(), score.initials.or_blank());
        let points = format_args!(
            "{}{}",
            if score.marked || score.slowed || score.rewound { "★ " } else { "" },
            lang.number(score.points.into())
        );
        row.w -= canvas.label(row.inset_xy(6, 0), bold.aligned(Align::Right), points).w + 12;
        if let Some(date) = score.date {
            let written = canvas.label(row, GOAL, words::short_date(date, lang));
            row.cut_left(written.w + 8);
        }
        let is_untold = |key: &str| !table.is_told_by(key);
        canvas.label(row, GOAL, options_within(row.w, info, &score.options, is_untold, lang));
    }
}

/// Those of `options` that are `wanted`, as many as fit on a line.
fn options_within(
    width: i32,
    info: &GameInfo,
    options: &BTreeMap<String, String>,
    wanted: impl Fn(&str) -> bool,
    lang: Lang,
) -> impl fmt::Display {
    fmt::from_fn(move |out| {
        let mut used = 0;
        for option in GameOption::distinct(info.options).filter(|option| wanted(option.key)) {
            let Some(value) = options.get(option.key) else { continue };
            let [name, space, value] = words::option_parts(option, value, lang);
            let parts = [if used > 0 { words::SEPARATOR } else { "" }, name, space, value];
            used += parts.iter().map(|part| Face::Text.width(part) + 1).sum::<i32>();
            if used <= width {
                parts.iter().try_for_each(|part| out.write_str(part))?;
            }
        }
        Ok(())
    })
}
