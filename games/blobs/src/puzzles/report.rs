//! The `state` of the run report: the classic game's, and more. Its keys are public.

use serde::Serialize;

use super::controls::Controls;
use super::layout::Page;
use super::rules::{Chapter, Fate, Position, Stage};

#[derive(Serialize)]
pub struct State {
    page: &'static str,
    stage: Stage,
    chapter: Chapter,
    depth: u8,
    moves_left: u8,
    fate: Option<Fate>,
    stars: u8,
    total_stars: u32,
    solved: usize,
    #[serde(flatten)]
    board: crate::report::State,
}

impl State {
    pub fn of(position: &Position, controls: &Controls) -> Self {
        let (stage, stars) = (position.stage, &position.records.stars);
        let (page, chapter) = match controls.page(position) {
            Page::Map(chapter) => ("map", chapter),
            Page::Board => ("board", stage.chapter()),
            Page::Card => ("card", stage.chapter()),
            Page::Farewell => ("result", stage.chapter()),
        };
        Self {
            page,
            stage,
            chapter,
            depth: stage.puzzle().depth,
            moves_left: position.moves_left(),
            fate: position.fate(),
            stars: position.stars(),
            total_stars: stars.stars(),
            solved: stars.finished(),
            board: crate::report::State::of(&position.attempt, &controls.board),
        }
    }
}
