//! Turns touch, keys and pad into moves. Nothing is queued: a press takes its turn on the tick it arrives.

use isocade_engine::prelude::*;

use crate::rules::{Move, Phase, Run, Symbol, steps_between};
use crate::stage::Stage;
use crate::text;

pub const WAIT: &str = "wait";
pub const BOMB: &str = "bomb";
pub const NEXT: &str = "next";
pub const LEAVE: &str = "leave";
pub const RETRY: &str = "retry";
pub const WAIT_BUTTON: PadButton = PadButton::South;
pub const BOMB_BUTTON: PadButton = PadButton::West;
pub const QUESTION_HEIGHT: i32 = 112;

/// A held direction stops repeating this near an enemy, so that running never ends in its arms.
const CAUTION_STEPS: i32 = 3;
/// Cells are smaller than fingers, so a tap this many cells from the hero still counts as a step that way.
const TAP_REACH_CELLS: f32 = 3.5;

pub fn lay_out(run: &Run, stage: &Stage, offset: IVec2, lang: Lang, layout: &mut Layout) {
    let button = |id, rect| Widget::button(id, rect).focusable(false).look(Look::Custom);
    match run.phase() {
        Phase::Exploring => {
            for (way, id) in Direction::ALL.into_iter().zip(["up", "down", "left", "right"]) {
                let middle = stage.lattice.middle((run.attempt.hero + way.step()).as_vec2()).as_ivec2();
                let size = stage.lattice.cell_size();
                layout.add(Widget::world(id, Rect::around(middle + offset, size.x, size.y)));
            }
            layout.add(button(WAIT, stage.wait).pad(WAIT_BUTTON).silent());
            layout.add(button(BOMB, stage.bomb).pad(BOMB_BUTTON).letter('b').silent());
        }
        Phase::Cleared => {
            let [next, leave] = answers(stage.prompt(run.attempt.hero.as_vec2(), QUESTION_HEIGHT));
            layout.add(button(NEXT, next).pad(PadButton::South).letter(text::yes_letter(lang)));
            layout.add(button(LEAVE, leave).pad(PadButton::East).letter('n'));
        }
        Phase::Caught | Phase::Won => {}
    }
}

/// The places of yes and no in the panel of a question.
pub fn answers(panel: Rect) -> [Rect; 2] {
    let row = panel.inset_xy(28, 10).cut_bottom(44);
    [0, 1].map(|index| row.column(index, 2, 12))
}

/// The step that a tap or click at a world pixel asks for.
pub fn step_towards(pixel: Vec2, run: &Run, stage: &Stage) -> Option<Direction> {
    let reach = stage.lattice.unproject(pixel) - (run.attempt.hero.as_vec2() + 0.5);
    (0.5..TAP_REACH_CELLS).contains(&reach.abs().max_element()).then(|| Direction::nearest(reach))
}

/// This tick's moves.
pub fn moves(tick: &Tick, run: &Run, stage: &Stage, offset: IVec2) -> Vec<Move> {
    let input = tick.input;
    let mut moves: Vec<Move> = input.turns(Seat::Any).map(Move::Step).collect();
    if moves.is_empty() {
        moves.extend(input.steps().find(|&way| may_run(run, way)).map(Move::Step));
    }
    let pointed = input.gestures().iter().filter_map(|gesture| match *gesture {
        Gesture::Swipe(_, way) => Some(way),
        Gesture::Tap(point) => step_towards(point - offset.as_vec2(), run, stage),
        _ => None,
    });
    moves.extend(pointed.map(Move::Step));
    moves.extend(input.typed().matches('.').map(|_| Move::Wait));
    moves.extend((input.pressed(Key::Space) || tick.activated(WAIT)).then_some(Move::Wait));
    moves.extend((input.shortcut('b') || tick.activated(BOMB)).then_some(Move::Bomb));
    moves
}

fn may_run(run: &Run, way: Direction) -> bool {
    let hero = run.attempt.hero;
    let is_calm = run.attempt.enemies.iter().all(|enemy| steps_between(enemy.cell, hero) > CAUTION_STEPS);
    is_calm && !matches!(run.plan.at(hero + way.step()), Symbol::Wall | Symbol::Trap)
}

/// Yes or no to the question that ends a level, if the player gave either on this tick.
pub fn answer(tick: &Tick) -> Option<bool> {
    let input = tick.input;
    let typed_yes = input.shortcut('y') || input.shortcut(text::yes_letter(tick.screen.lang));
    let is_yes = typed_yes || input.pressed(Key::Enter) || tick.activated(NEXT) || tick.activated(RETRY);
    (is_yes || input.shortcut('n') || tick.activated(LEAVE)).then_some(is_yes)
}
