//! What comes with a purchase and then stands still. Each is rendered once, and stamped with its depth.

use isocade_engine::palette::WOOD;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Camera, Flipbook, Impostor, Light, Mesh, Pose, Style};

use crate::view::art::{TOY, goods, produce, props};

pub const SIGN_SCALE: f32 = 2.8;
/// Lots past this many would share a page, and be rendered in every frame.
const MOST_LOTS: usize = 16;

#[derive(Clone, Copy)]
pub enum Fixture {
    Soil,
    Paddock,
    Signpost,
    Pine,
    Churn,
    Bale,
    Sprinkler,
    Lamp,
    Grill,
    Larder,
}

impl Fixture {
    const ALL: [Self; 10] = [
        Self::Soil,
        Self::Paddock,
        Self::Signpost,
        Self::Pine,
        Self::Churn,
        Self::Bale,
        Self::Sprinkler,
        Self::Lamp,
        Self::Grill,
        Self::Larder,
    ];

    /// Its model, as it stands at the origin.
    fn model(self) -> (&'static Mesh, Pose, Style<'static>) {
        let upright = Pose::IDENTITY;
        match self {
            Self::Soil => (&props::SOIL, upright.scaled(0.92), Style::FLAT),
            Self::Paddock => (&produce::PADDOCK, upright, Style::FLAT.outline(WOOD[1])),
            Self::Signpost => (&props::SIGNPOST, upright.turned_y(0.5), TOY),
            Self::Pine => (&props::PINE, upright.scaled(0.65), TOY),
            Self::Churn => (&produce::CHURN, upright, TOY),
            Self::Bale => (&props::BALE, upright, TOY),
            Self::Sprinkler => (&props::SPRINKLER, upright, TOY),
            Self::Lamp => (&props::HEAT_LAMP, upright.scaled(1.2).turned_y(-0.8), TOY),
            Self::Grill => (&props::GRILL, upright, TOY),
            Self::Larder => (&produce::LARDER, upright.turned_y(math::FRAC_PI_2), TOY),
        }
    }
}

#[derive(Debug, Default)]
pub struct Fixtures {
    stamps: [Impostor; Fixture::ALL.len()],
    /// The camera's scale, and the light.
    made_for: Option<(f32, Light)>,
}

impl Fixtures {
    /// Makes them all together, so that a purchase allocates nothing.
    pub fn update(&mut self, camera: &Camera, light: &Light) -> &Self {
        let wanted = Some((camera.pixels_per_unit(), *light));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            for fixture in Fixture::ALL {
                let (mesh, pose, style) = fixture.model();
                let (min, max) = mesh.bounds();
                // With room for any of the poses, and for an outline.
                let reach = 1.2 * min.abs().max(max.abs()).with_y(0.0).length() + 0.1;
                let bounds = (vec3(-reach, min.y - 0.1, -reach), vec3(reach, 1.2 * max.y + 0.1, reach));
                self.stamps[fixture as usize]
                    .update(0, bounds, camera, light, |solids| solids.mesh(mesh, pose, style));
            }
        }
        self
    }

    /// One that is being built has a `place` that scales it, so it is rendered afresh.
    pub fn draw(&self, solids: &mut solid::Pass, fixture: Fixture, place: impl Into<Pose>) {
        let place: Pose = place.into();
        let at = place.point(Vec3::ZERO);
        if place == Pose::at(at) {
            solids.impostor(&self.stamps[fixture as usize], at);
        } else {
            let (mesh, pose, style) = fixture.model();
            solids.mesh(mesh, place * pose, style);
        }
    }
}

/// What moves slowly: each is rendered every few ticks, and stamped in between.
#[derive(Debug)]
pub struct Idlers {
    pub sign: Flipbook<1>,
    /// For each lot, its plants or its cow.
    pub lots: Flipbook<MOST_LOTS>,
    /// For each place in the queue.
    pub guests: Flipbook<8>,
}

impl Default for Idlers {
    fn default() -> Self {
        let (min, max) = goods::SHOW_BURGER.bounds();
        let reach = SIGN_SCALE * min.abs().max(max.abs()).with_y(0.0).length();
        Self {
            sign: Flipbook::new((
                vec3(-reach, SIGN_SCALE * min.y, -reach),
                vec3(reach, SIGN_SCALE * max.y, reach),
            )),
            lots: Flipbook::new((vec3(-1.1, 0.0, -1.1), vec3(1.1, 1.3, 1.1))),
            guests: Flipbook::new((vec3(-0.3, 0.0, -0.3), vec3(0.3, 1.25, 0.3))),
        }
    }
}

impl Idlers {
    /// Gets their memory, so that a purchase allocates nothing.
    pub fn reserve(&mut self, camera: &Camera) {
        self.sign.reserve(camera);
        self.lots.reserve(camera);
        self.guests.reserve(camera);
    }
}

/// `time`, held for `ticks` at a stretch. Each `turn` moves on at another tick, which spreads the work.
pub fn held(time: f32, ticks: u32, turn: usize) -> f32 {
    let (ticks, lead) = (ticks as f32, (turn as u32 % ticks) as f32);
    ((time + lead) / ticks).floor() * ticks - lead
}

/// A revision that changes with any of `numbers`.
pub fn revision<const COUNT: usize>(numbers: [f32; COUNT]) -> u64 {
    math::stable_hash(numbers.into_iter().flat_map(f32::to_le_bytes))
}
