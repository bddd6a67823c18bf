//! Refuses a saved run that the story could not carry on from.

use isocade_engine::prelude::*;

use super::{Run, Step};
use crate::figures::Figure;

/// More than any outcome makes; it bounds what a save may hold.
const MAX_CHANGES: usize = 16;

impl Run {
    /// Checks a run that came from a file.
    pub fn validated(self) -> Result<Self, Invalid> {
        for figure in Figure::all() {
            let ((low, high), name) = (figure.limits(), figure.name().get(Lang::En).to_lowercase());
            Invalid::range(&name, self.figures.get(figure), low, high)?;
        }
        Invalid::range("the number of changes", self.changes.len(), 0, MAX_CHANGES)?;
        for (index, deed) in self.deeds.iter().enumerate() {
            Invalid::unless(
                !self.deeds[..index].contains(deed),
                format_args!("deed {} is listed twice", deed.id),
            )?;
        }
        for (index, Step { scene, choice, .. }) in self.trail.iter().enumerate() {
            let is_repeat =
                *scene == self.scene || self.trail[..index].iter().any(|step| step.scene == *scene);
            Invalid::unless(!is_repeat, format_args!("scene {} is played twice", scene.id))?;
            let is_offered = (*choice as usize) < scene.choices.len();
            Invalid::unless(
                is_offered,
                format_args!("scene {} has no choice {}", scene.id, choice.capital()),
            )?;
        }
        Ok(self)
    }
}
