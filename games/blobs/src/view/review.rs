//! The review: a chart of the lead through the match, and the move under review on the board.

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;

use super::{Scene, tile};
use crate::layout::review::{chart, chart_x, panel};
use crate::rules::{Board, Match, Ply, Side};
use crate::show::ramp;
use crate::text::review;

/// The chart reaches at least this lead, so that a close game looks close.
const LEAST_RANGE: f32 = 6.0;

pub fn draw(scene: &Scene, game: &Match, canvas: &mut Canvas) {
    let (lang, panel, analyst) = (canvas.lang(), panel(&canvas.screen), &scene.controls.review.analyst);
    let (here, area) = (scene.position.game().moves().len(), chart(panel));
    if let Some(&ply) = game.moves().get(here) {
        draw_move(scene, ply, canvas);
    }
    canvas.panel(panel, &NIGHT);
    draw_chart(game, panel, canvas);
    let worst = analyst.worst().filter(|_| analyst.has_found_fault());
    let x = chart_x(panel, game, here);
    canvas.fill_rect(Rect::new(x - 2, area.y, 4, area.h), INK);
    canvas.fill_rect(Rect::new(x - 1, area.y, 2, area.h), PAPER);
    if let Some(index) = worst {
        let at = ivec2(chart_x(panel, game, index), area.center().y);
        canvas.fill_circle(at.as_vec2(), 8.5, INK);
        canvas.fill_circle(at.as_vec2(), 7.0, GOLD[4]);
        canvas.fill_rect(Rect::new(at.x - 1, at.y - 5, 2, 6), INK);
        canvas.fill_rect(Rect::new(at.x - 1, at.y + 3, 2, 2), INK);
    }
    for ((side, y), words) in
        [(Side::Red, area.y + 3), (Side::Blue, area.bottom() - 12)].into_iter().zip(review::LEADS)
    {
        canvas.text(ivec2(area.x + 4, y), TextStyle::hud(Face::Text).color(ramp(side)[5]), words.get(lang));
    }
    let (words, color) = if worst == Some(here) { (review::WORST, GOLD[4]) } else { (review::MOVE, PAPER) };
    let style = TextStyle::new(Face::Bold, color).centered();
    canvas.text(ivec2(panel.center().x, panel.y + 9), style, fill!(words, lang, number = here / 2 + 1));
}

/// Red's lead stands above the line, and blue's hangs below.
fn draw_chart(game: &Match, panel: Rect, image: &mut Image) {
    let lead = |board: &Board| board.count(Side::Red) as f32 - board.count(Side::Blue) as f32;
    // The lead seesaws with every ply, so each point is the mean of the boards before and after one.
    let leads = game.turns().map(|(board, ply)| (lead(&board) + lead(&board.after(ply))) / 2.0);
    let leads = leads.chain([lead(game.board())]);
    let peak = leads.clone().fold(LEAST_RANGE, |peak, lead| peak.max(lead.abs())).ceil();
    let area = chart(panel);
    let (level, scale) = (area.center().y, (area.h / 2 - 1) as f32 / peak);
    image.fill_round_rect(area.inset(-1), 3, NIGHT[0]);
    for (index, (from, to)) in leads.clone().zip(leads.skip(1)).enumerate() {
        let [left, right] = [index, index + 1].map(|index| chart_x(panel, game, index));
        for x in left..right {
            let height =
                (scale * math::lerp(from, to, (x - left) as f32 / (right - left) as f32)).round() as i32;
            let colors = ramp(if height > 0 { Side::Red } else { Side::Blue });
            image.fill_rect(Rect::new(x, level - height.max(0), 1, height.abs()), colors[2]);
            image.fill_rect(Rect::new(x, level - height - 1, 1, 2), colors[4]);
        }
    }
    image.fill_rect(Rect::new(area.x, level, area.w, 1), PAPER.with_alpha(110));
}

/// An arrow from the blob that moved to where it went.
fn draw_move(scene: &Scene, ply: Ply, image: &mut Image) {
    let Some((from, to)) = ply.ends() else { return };
    let (start, tip) = (scene.grid.ground(from), scene.grid.ground(to));
    let way = (tip - start).normalize_or_zero();
    tile::frame(image, tip, scene.grid.half_tile.as_vec2(), 0.22, GOLD[4]);
    for (margin, color) in [(1.5, INK), (0.0, PAPER)] {
        let (neck, barb) = (tip - way * (8.0 + margin), way.perp() * (6.0 + 2.0 * margin));
        image.fill_capsule(start + way * 7.0, neck, 2.0 + margin, color);
        image.fill_polygon(&[tip + way * (3.0 + 2.0 * margin), neck + barb, neck - barb], color);
    }
}
