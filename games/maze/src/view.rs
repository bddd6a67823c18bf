//! Paints the game, and changes nothing. The two views share their stage, status, buttons and prompts.

mod actors;
mod blast;
mod cover;
mod dungeon;
mod guide;
mod hud;
mod light;
mod map;
mod marks;
mod masonry;
mod phosphor;
mod prompt;
mod props;
mod skin;
mod sprites;
mod theme;

use isocade_engine::prelude::*;

pub use cover::cover;

use crate::Live;
use crate::controls::Controls;
use crate::effects::Effects;
use crate::rules::{Run, View};
use crate::stage::Stage;

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    scenery: Option<light::Scenery>,
    tube: phosphor::Tube,
}

/// All that one frame is drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    run: &'a Run,
    effects: &'a Effects,
    controls: &'a Controls,
    stage: &'a Stage,
    /// From world pixels to frame pixels.
    offset: IVec2,
    /// In ticks.
    time: f32,
}

impl Scene<'_> {
    fn sprites(&self) -> &'static sprites::Sprites {
        if self.stage.lattice.zoom > 1 { sprites::Sprites::large() } else { sprites::Sprites::small() }
    }

    /// The frame pixel in the middle of a cell, or of a place between cells.
    fn middle(&self, cell: Vec2) -> Vec2 {
        self.stage.lattice.middle(cell).round() + self.offset.as_vec2()
    }
}

pub fn draw(run: &Run, live: &Live, view: View, stage: &Stage, cache: &mut Cache, canvas: &mut Canvas) {
    let Live { effects, controls, coach, .. } = live;
    let offset = stage.offset(effects.focus(canvas.fraction));
    let scene = Scene { run, effects, controls, stage, offset, time: canvas.time(effects.clock) };
    match view {
        View::Dungeon => dungeon::draw(canvas, scene, &mut cache.scenery),
        View::Ascii => phosphor::draw(canvas, scene, &mut cache.tube),
    }
    effects.floaters.draw(canvas, |cell| scene.middle(cell));
    hud::draw(canvas, scene, view);
    if controls.is_guide_open {
        guide::draw_page(canvas, scene);
    } else if let Some(tip) = coach.tip.filter(|_| view == View::Dungeon && !effects.is_blasting()) {
        guide::draw_tip(canvas, scene, tip);
    }
}
