//! The `state` of the run report. Its keys are public.

use serde::Serialize;

use crate::layout::Sheet;
use crate::rules::story::{DeedId, SceneId};
use crate::rules::{Figures, Position};

#[derive(Serialize)]
pub struct State<'a> {
    scene: SceneId,
    ending: Option<SceneId>,
    #[serde(flatten)]
    figures: Figures,
    deeds: &'a [DeedId],
    sheet: Sheet,
}

impl<'a> State<'a> {
    pub fn of(&Position { scene, figures, ref deeds, .. }: &'a Position, sheet: Sheet) -> Self {
        Self { scene, ending: scene.fate.map(|_| scene), figures, deeds, sheet }
    }
}
