//! What is written over the board: the status, the map, the buttons and the prompts.

use std::fmt::Display;

use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, ORANGE, PAPER, RED, Ramp, SAND, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use super::Scene;
use super::phosphor::GLOW;
use super::sprites::{SPRITES, corner};
use crate::controls::{self, BOMB, BOMB_BUTTON, LEAVE, NEXT, QUESTION_HEIGHT, WAIT, WAIT_BUTTON};
use crate::rules::{Phase, Symbol, View};
use crate::text;

const VERDICT_HEIGHT: i32 = 44;
const UNFOLD_TICKS: f32 = 10.0;
/// The par turns red with this few turns left.
const LOW_PAR: u32 = 10;

/// Stone and brass over the dungeon, or lines of light on the tube.
#[derive(Clone, Copy)]
struct Skin(View);

impl Skin {
    fn ramp(self, in_dungeon: &'static Ramp) -> &'static Ramp {
        if self.0 == View::Ascii { &GLOW } else { in_dungeon }
    }

    fn words(self, face: Face, ramp: &'static Ramp, shade: usize) -> TextStyle {
        let edge = if self.0 == View::Ascii { GLOW[1] } else { INK };
        TextStyle::new(face, self.ramp(ramp)[shade]).outlined(edge).centered()
    }

    fn plaque(self, image: &mut Image, rect: Rect, trim: &'static Ramp, is_lit: bool) {
        if self.0 == View::Ascii {
            image.stroke_round_rect(rect.inset(-1), 4, 3, GLOW[3].with_alpha(45));
            image.fill_round_rect(rect, 3, GLOW[usize::from(is_lit)].with_alpha(235));
            return image.stroke_round_rect(rect, 3, 1, GLOW[2 + usize::from(is_lit)]);
        }
        image.fill_round_rect(rect.offset(0, 2), 4, INK.with_alpha(120));
        image.fill_round_rect(rect, 4, INK);
        image.fill_round_rect(rect.inset(1), 3, trim[1]);
        image.fill_round_rect(Rect { h: rect.h - 4, ..rect.inset(1) }, 3, trim[2]);
        image.fill_rect(Rect::new(rect.x + 4, rect.y + 1, rect.w - 8, 1), trim[4]);
        let face = rect.inset(3);
        image.gradient(face, &NIGHT[usize::from(is_lit)..][..2]);
        image.stroke_rect(face, INK);
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let rivet = face.origin() + (face.size() - 2) * ivec2(x, y);
            image.fill_rect(Rect::new(rivet.x, rivet.y, 2, 2), trim[3]);
        }
    }
}

pub fn draw(canvas: &mut Canvas, scene: Scene, view: View) {
    let skin = Skin(view);
    draw_status(canvas, scene, skin);
    if let Some(map) = scene.stage.map {
        draw_map(canvas, scene, skin, map);
    }
    if scene.run.phase() == Phase::Exploring {
        draw_notice(canvas, scene, skin);
        draw_actions(canvas, scene, skin);
    }
    draw_prompt(canvas, scene, skin);
}

fn draw_status(canvas: &mut Canvas, Scene { run, stage, .. }: Scene, skin: Skin) {
    let lang = canvas.lang();
    let figures: [(Text, &dyn Display, &Ramp); 4] = [
        (text::LEVEL, &text::level(run), &STONE),
        (text::TURNS, &run.turns, &STONE),
        (text::PAR_LEFT, &run.par_left(), if run.par_left() <= LOW_PAR { &RED } else { &TEAL }),
        (text::SCORE, &run.score, &GOLD),
    ];
    skin.plaque(canvas, stage.status, &SAND, false);
    for (index, (name, value, ramp)) in (0..).zip(figures) {
        let column = stage.status.inset_xy(4, 0).column(index, 4, 0);
        let top = ivec2(column.center().x, column.y);
        canvas.text(top + ivec2(0, 6), skin.words(Face::Text, &SAND, 3), name.get(lang));
        canvas.text(top + ivec2(0, 20), skin.words(Face::Bold, ramp, 4), value);
    }
}

fn draw_map(canvas: &mut Canvas, Scene { run, time, .. }: Scene, skin: Skin, map: Rect) {
    let side = map.w / run.plan.size().x;
    skin.plaque(canvas, map.inset(-4), &SAND, false);
    canvas.fill_rect(map, skin.ramp(&NIGHT)[0]);
    for cell in run.plan.cells() {
        let tile = Rect::new(map.x + cell.x * side, map.y + cell.y * side, side, side);
        let (middle, radius) = (tile.origin().as_vec2() + side as f32 / 2.0, side as f32 / 2.0);
        match run.symbol_at(cell) {
            Symbol::Floor => {}
            Symbol::Wall => canvas.fill_rect(tile, if skin.0 == View::Ascii { GLOW[2] } else { NIGHT[3] }),
            Symbol::Trap => canvas.stroke_rect(tile.inset(side / 4), skin.ramp(&STONE)[3]),
            Symbol::Star => canvas.fill_circle(middle, radius * 0.6, skin.ramp(&GOLD)[3]),
            Symbol::Exit => canvas.fill_rect(tile, skin.ramp(&TEAL)[4]),
            Symbol::Enemy => {
                let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                canvas.fill_polygon(&corners.map(|it| middle + it * (radius + 0.6)), RED[3]);
            }
            Symbol::Hero => canvas.fill_circle(middle, radius + 0.5 * math::wave(time, 60.0), PAPER),
        }
    }
}

/// Says why the next turn is unusual. It keeps away from the hero, so as to hide no enemy that matters.
fn draw_notice(canvas: &mut Canvas, Scene { run, stage, .. }: Scene, skin: Skin) {
    let (lang, attempt) = (canvas.lang(), &run.attempt);
    let (words, ramp) = match (attempt.held, attempt.extra_turns) {
        (0, 0) => return,
        (0, _) => (text::EXTRA_TURN, &GOLD),
        _ => (text::HELD, &RED),
    };
    let rect = stage.notice(attempt.hero.as_vec2());
    skin.plaque(canvas, rect, ramp, true);
    canvas.label(rect, skin.words(Face::Bold, ramp, 5), words.fill(lang, [&attempt.held]));
}

/// Paints a button, and returns its face.
fn button(
    canvas: &mut Canvas,
    skin: Skin,
    id: &str,
    rect: Rect,
    trim: &'static Ramp,
    glyphs: [Glyph; 2],
) -> Rect {
    let state = canvas.state_of(id);
    let face = rect.offset(0, 2 * i32::from(state.pressed));
    skin.plaque(canvas, face, trim, state.pressed || state.hovered);
    let lang = canvas.lang();
    let glyph = match canvas.screen.device {
        Device::Keyboard => glyphs[0],
        Device::Pad => glyphs[1],
        Device::Touch | Device::Mouse => return face,
    };
    glyph.paint(canvas, ivec2(face.right() - glyph.width(lang) + 1, face.y - 4), lang);
    face
}

fn draw_actions(canvas: &mut Canvas, Scene { run, stage, time, .. }: Scene, skin: Skin) {
    let (lang, attempt) = (canvas.lang(), &run.attempt);
    let has_bomb = attempt.bombs > 0;
    let has_target = has_bomb && attempt.enemies.iter().any(|enemy| attempt.is_in_blast(enemy.cell));
    let bomb_trim = if has_target {
        &RED
    } else if has_bomb {
        &ORANGE
    } else {
        &STONE
    };
    let actions = [
        (WAIT, stage.wait, &SAND, ".", WAIT_BUTTON, text::WAIT, &SPRITES.hourglass),
        (BOMB, stage.bomb, bomb_trim, "B", BOMB_BUTTON, text::BOMB, &SPRITES.bomb),
    ];
    for (id, rect, trim, key, pad, name, icon) in actions {
        let face = button(canvas, skin, id, rect, trim, [Glyph::key(key), Glyph::Button(pad)]);
        let (is_ready, is_eager) = (id == WAIT || has_bomb, id == BOMB && has_target);
        let hop = if is_eager { 3.0 * math::arc((time / 24.0).fract()) } else { 0.0 };
        let foot = face.center().as_vec2() + vec2(0.0, 7.0 - hop);
        let tint = if skin.0 == View::Ascii { GLOW[3].with_alpha(150) } else { Color::CLEAR };
        if is_ready {
            canvas.glow(foot - vec2(0.0, 12.0), Vec2::splat(17.0), skin.ramp(trim)[3].with_alpha(120));
        }
        let look = Blit { scale: 2, tint, opacity: if is_ready { 1.0 } else { 0.3 }, ..Blit::default() };
        canvas.blit_with(icon, corner(icon, foot) - ivec2(icon.width() / 2, icon.height()), look);
        let style =
            skin.words(Face::Text, if is_ready { &SAND } else { &STONE }, if is_ready { 5 } else { 2 });
        canvas.text(face.center() + ivec2(0, 10), style, name.get(lang));
    }
}

/// A capture or a win is announced only until the result screen says the same.
fn draw_prompt(canvas: &mut Canvas, Scene { run, effects, stage, .. }: Scene, skin: Skin) {
    let lang = canvas.lang();
    let is_question = run.phase() == Phase::Cleared;
    let Some(prompt) = text::prompt(run, lang).filter(|_| is_question || !effects.has_had_its_moment())
    else {
        return;
    };
    let ramp = if run.phase() == Phase::Caught { &RED } else { &GOLD };
    let panel =
        stage.prompt(run.attempt.hero.as_vec2(), if is_question { QUESTION_HEIGHT } else { VERDICT_HEIGHT });
    let unfolded = math::pop(canvas.time(effects.ending_age + 2) / UNFOLD_TICKS);
    let open = panel.centered(panel.w, 12 + ((panel.h - 12) as f32 * unfolded) as i32);
    skin.plaque(canvas, open, ramp, false);
    canvas.clipped(open.inset(3), |canvas| {
        let face =
            if canvas.width_of(Face::Heading, &prompt) <= panel.w - 14 { Face::Heading } else { Face::Bold };
        let top = ivec2(panel.center().x, panel.y);
        canvas.text(top + ivec2(0, 21 - face.cap_height() / 2), skin.words(face, ramp, 4), &prompt);
        if !is_question {
            return;
        }
        let (par, points) = (run.plan.par(), run.par_left());
        let tally = text::TALLY.fill(lang, [&run.level_turns, &par, &points]);
        canvas.text(top + ivec2(0, 38), skin.words(Face::Text, &SAND, 5), tally);
        let [next, leave] = controls::answers(panel);
        let answers = [
            (NEXT, next, &GREEN, lang.pick("Y", "O"), PadButton::South, text::NEXT),
            (LEAVE, leave, &STONE, "N", PadButton::East, text::LEAVE),
        ];
        for (id, rect, trim, key, pad, name) in answers {
            let face = button(canvas, skin, id, rect, trim, [Glyph::key(key), Glyph::Button(pad)]);
            canvas.label(face, skin.words(Face::Bold, trim, 5), name.get(lang));
        }
    });
}
