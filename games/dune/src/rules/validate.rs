//! Refuses a saved position that the story could not carry on from.

use isocade_engine::prelude::*;

use super::{Figure, Position, Step};

/// More than any outcome makes; it bounds what a save may hold.
const MAX_CHANGES: usize = 16;

impl Position {
    pub(super) fn check(&self) -> Result<(), Invalid> {
        for figure in Figure::all() {
            let ((low, high), name) = (figure.limits(), format!("{figure:?}").to_lowercase());
            Invalid::range(&name, self.figures.get(figure), low, high)?;
        }
        Invalid::range("the number of changes", self.changes.len(), 0, MAX_CHANGES)?;
        for (index, deed) in self.deeds.iter().enumerate() {
            let is_new = !self.deeds[..index].contains(deed);
            Invalid::unless(is_new, format_args!("deed {} is listed twice", deed.id))?;
        }
        for (index, Step { scene, choice, .. }) in self.trail.iter().enumerate() {
            let is_repeat =
                *scene == self.scene || self.trail[..index].iter().any(|step| step.scene == *scene);
            Invalid::unless(!is_repeat, format_args!("scene {} is played twice", scene.id))?;
            let cause = format_args!("scene {} has no choice {choice:?}", scene.id);
            Invalid::unless((*choice as usize) < scene.choices.len(), cause)?;
        }
        Ok(())
    }
}
