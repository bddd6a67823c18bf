//! The picture of the desk and the notebook, which is painted only as far as it has changed.

use isocade_engine::prelude::*;

use super::{desk, doodles, frieze, notebook, ruler, slate, writing};
use crate::PetitBac;
use crate::lexicon::{Category, Letter};
use crate::rules::Phase;
use crate::stage::{Page, Stage};

/// The picture, and what it shows.
#[derive(Debug, Default)]
pub struct Backdrop {
    wood: Picture,
    image: Image,
    shown: Option<Scene>,
}

/// All that the picture depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Scene {
    size: IVec2,
    stage: Stage,
    is_open: bool,
    gold_letters: [bool; Letter::COUNT],
    /// The rainbow's bands that have been coloured in.
    bands: [bool; Category::COUNT],
}

impl Backdrop {
    pub fn get(&mut self, game: &PetitBac, stage: Stage, size: IVec2) -> &Image {
        let scene = Scene::of(game, stage, size);
        match self.shown.replace(scene) {
            Some(shown) if shown == scene => return &self.image,
            // This happens in mid-word, where a slow frame would be felt.
            Some(shown) if Scene { bands: scene.bands, ..shown } == scene => {
                self.image.set_clip(frieze::rainbow_area(&stage));
            }
            _ => self.image.reset(size.x, size.y),
        }
        self.image.copy_from(self.wood.get(size, (), desk::wood), IVec2::ZERO);
        scene.paint(&mut self.image);
        &self.image
    }
}

impl Scene {
    fn of(game: &PetitBac, stage: Stage, size: IVec2) -> Self {
        let mut gold_letters = [false; Letter::COUNT];
        Letter::all().for_each(|letter| gold_letters[letter.index()] = game.alphabet_shown().has(letter));
        let is_drawn = |answer| stage.has_frieze() && doodles::is_finished(answer);
        let bands = game.contest.sheet().answers.each_ref().map(is_drawn);
        Self { size, stage, is_open: !matches!(game.contest.phase, Phase::Handover(_)), gold_letters, bands }
    }

    fn paint(&self, image: &mut Image) {
        let stage = &self.stage;
        desk::props(image, stage);
        ruler::paint(image, stage, &self.gold_letters);
        if self.is_open {
            self.paint_pages(image);
        } else {
            notebook::shut(image, stage.cover());
        }
        slate::board(image, stage.slate);
    }

    fn paint_pages(&self, image: &mut Image) {
        let stage = &self.stage;
        notebook::open(image, stage);
        if stage.page != Page::Marked {
            writing::cards(image, stage);
        }
        if stage.has_frieze() {
            frieze::paint(image, stage, self.bands);
        }
        notebook::binding(image, stage);
    }
}
