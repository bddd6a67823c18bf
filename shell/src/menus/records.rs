//! A game's top ten and medals.

use std::fmt;

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;

use super::art;
use crate::store::{Records, Score};

pub fn lay_out(screen: &Screen, layout: &mut Layout) {
    layout.add(
        Widget::button("back", screen.corner(Corner::TopLeft, 0)).icon(Icon::Back).look(Look::Glass).back(),
    );
}

pub fn draw(canvas: &mut Canvas, info: &GameInfo, records: Option<&Records>) {
    let (mut page, lang) = (canvas.screen.safe, canvas.lang());
    let (heading, title) = (page.cut_top(52).inset_xy(52, 0), info.short_title.get(lang));
    canvas.label(
        heading,
        TextStyle::banner(Face::Display, info.accent).shrunk_to(title, heading.w).centered(),
        title,
    );
    page = page.centered((page.w - 16).min(600), page.h).inset_xy(0, 4).cut_top((page.h - 12).min(520));
    let medals = match canvas.screen.is_portrait() {
        true => page.cut_bottom(176).cut_bottom(168),
        false => page.cut_right(page.w * 2 / 5).cut_right(page.w * 2 / 3 - 8),
    };
    draw_scores(canvas, page, info, records.map_or(&[], |records| &records.scores));

    canvas.panel(medals, &NIGHT);
    for (index, medal) in info.medals.iter().enumerate() {
        let is_earned = records.is_some_and(|records| records.medals[index]);
        let mut row = medals.inset(7).row(index as i32, 3, 2);
        art::medal(canvas, row.cut_left(34).center() - ivec2(2, 0), index, is_earned);
        let goal = TextStyle::new(Face::Text, NIGHT[5]);
        let mut words = row.centered(row.w, 15 + goal.height(medal.goal.get(lang), row.w));
        let name = TextStyle::new(Face::Bold, if is_earned { GOLD[4] } else { PAPER });
        canvas.paragraph(words.cut_top(15), name, medal.name.get(lang));
        canvas.paragraph(words, goal, medal.goal.get(lang));
    }
    canvas.paint_widgets();
}

fn draw_scores(canvas: &mut Canvas, area: Rect, info: &GameInfo, scores: &[Score]) {
    let lang = canvas.lang();
    canvas.panel(area, &NIGHT);
    for place in 0..Records::PLACES {
        let mut row = area.inset(7).row(place as i32, Records::PLACES as i32, 0);
        if place % 2 == 0 {
            canvas.fill_round_rect(row, 4, INK.with_alpha(80));
        }
        let bold = TextStyle::new(Face::Bold, if place == 0 { GOLD[4] } else { PAPER });
        canvas.label(row.cut_left(30).inset_xy(4, 0), bold.color(NIGHT[5]).aligned(Align::Right), place + 1);
        let Some(score) = scores.get(place) else { continue };
        canvas.label(row.cut_left(40), bold.centered(), score.initials);
        let points =
            format_args!("{}{}", if score.marked { "★ " } else { "" }, lang.number(score.points.into()));
        row.w -= canvas.label(row.inset_xy(6, 0), bold.aligned(Align::Right), points).w + 12;
        canvas.label(row, TextStyle::new(Face::Text, NIGHT[5]), options_within(row.w, info, score, lang));
    }
}

/// The options that a score was made with, as many as fit on a line.
fn options_within(width: i32, info: &GameInfo, score: &Score, lang: Lang) -> impl fmt::Display {
    const SEPARATOR: &str = " · ";
    fmt::from_fn(move |out| {
        let mut used = 0;
        for option in info.options {
            let Some(value) = score.options.get(option.key) else { continue };
            let is_number = matches!(option.values, isocade_engine::Values::Number { .. });
            let (name, space) = if is_number { (option.label.get(lang), " ") } else { ("", "") };
            let parts = [if used > 0 { SEPARATOR } else { "" }, name, space, option.value_label(value, lang)];
            used += parts.iter().map(|part| Face::Text.width(part) + 1).sum::<i32>();
            if used <= width {
                parts.iter().try_for_each(|part| out.write_str(part))?;
            }
        }
        Ok(())
    })
}
