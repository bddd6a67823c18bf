//! Everything at a site that never changes, and so is drawn once into the layer.

use isocade_engine::FrameSize;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Camera, Mesh, Pose, Shape, Spot, Style};

use super::theme::{self, Theme};
use crate::franchise::layout::{COUNTER, LOT_PITCH, Places, RESTAURANT, ROAD_X, cell_center};
use crate::franchise::rules::{Cell, Soil, Stage, Twist};
use crate::view::art::{TOY, buildings, landmarks, props};
use crate::view::ground::{patch, paving, speckle, spot, square};
use crate::view::scenery::{stand, stand_in};
use crate::view::sky;

/// The far edge, as a value of x + z.
const HORIZON: f32 = -12.2;
pub const RESTAURANT_SCALE: f32 = 0.8;
const BUS_STOP: Vec3 = vec3(6.5, 0.0, 1.6);
const LAMPS: [Vec3; 2] = [vec3(8.8, 0.0, -3.4), vec3(8.8, 0.0, 2.6)];

/// The layer's size and camera. It is as wide as the widest frame, so a resize at the same scale keeps it.
pub fn span(Places { screen, camera }: &Places) -> (IVec2, Camera) {
    let middle = camera.origin().x;
    let reach = (FrameSize::LONG.end() / 2).max(middle).max(screen.bounds.w - middle);
    (ivec2(2 * reach, screen.bounds.h), camera.panned(ivec2(reach - middle, 0)))
}

pub fn paint(solids: &mut solid::Pass, stage: Stage) {
    let (theme, site) = (theme::of(stage), stage.site());
    let (horizon, bounds) = (solids.camera().pixel(spot(0.0, HORIZON)).y, solids.image().bounds());
    backdrop(solids.image(), theme, horizon, site.twist == Twist::Night);
    let land = Shape::quad([spot(-30.0, 30.0), spot(30.0, 30.0), spot(30.0, HORIZON), spot(-30.0, HORIZON)]);
    solids.mesh(&Mesh::from(land.color(theme.ground)), Vec3::ZERO, Style::UNLIT);

    let clip = solids.image().clip();
    solids.image().set_clip(clip.intersection(Rect { y: horizon, ..bounds }));
    meadow(solids, theme, stage);
    for (side, color) in [(0.4, SAND[4].mix(theme.ground, 0.4)), (0.0, water(stage))] {
        site.cells().filter(|cell| cell.is_water()).for_each(|cell| pond(solids, cell, side, color));
    }
    stage.lots().iter().for_each(|&cell| plot(solids, cell, theme));
    street(solids, if site.twist == Twist::Night { 0.45 } else { 0.0 });
    solids.image().set_clip(clip);

    for cell in landmarks_of(stage) {
        stand(solids, field_mark(theme, stage), Pose::at(cell_center(cell)).scaled(0.9));
    }
    if site.twist == Twist::Buses {
        stand(solids, theme.landmark, Pose::at(BUS_STOP).turned_y(math::TAU / 4.0));
    }
    undergrowth(solids, stage);
    surroundings(solids, theme, stage);
    restaurant(solids);
    if site.twist == Twist::Night {
        let lamps = landmarks_of(stage).map(cell_center).chain(LAMPS).chain([COUNTER]);
        lamps.for_each(|at| solids.light_pool(Spot::round(at - Vec3::X * 0.4, 2.4).strength(0.5), GOLD[3]));
    }
}

/// The site's landmark, unless it belongs by the road.
fn field_mark(theme: &Theme, stage: Stage) -> &'static Mesh {
    if stage.site().twist == Twist::Buses { &landmarks::MAPLE } else { theme.landmark }
}

/// Those with no lot close behind them, which they would hide.
fn landmarks_of(stage: Stage) -> impl Iterator<Item = Cell> {
    let hides = |cell: Cell, lot: &Cell| {
        (1..=2).contains(&(cell.place - lot.place).y) && (cell.place - lot.place).x.abs() <= 1
    };
    stage
        .site()
        .cells()
        .filter(move |&cell| cell.is_landmark() && !stage.lots().iter().any(|lot| hides(cell, lot)))
}

fn backdrop(image: &mut Image, theme: &Theme, horizon: i32, is_night: bool) {
    let sky = Rect { h: horizon + 2, ..image.bounds() };
    // The land will cover the rest.
    image.set_clip(sky);
    image.gradient(sky, &theme.sky);
    for index in 0..if is_night { 88 } else { 5 } {
        let at = (vec2(math::noise(index, 1), math::noise(index, 2)) * sky.size().as_vec2()).as_ivec2();
        if is_night { image.plot(at, PAPER) } else { sky::cloud(image, ivec2(at.x, at.y / 2 + 10), 40) }
    }
    for (rise, period, haze) in [(20, 310.0, 0.65), (9, 190.0, 0.35)] {
        sky::hills(image, (horizon - rise) as f32, period, theme.ground.mix(theme.sky[1], haze));
    }
    image.set_clip(image.bounds());
}

fn meadow(solids: &mut solid::Pass, theme: &Theme, stage: Stage) {
    let [mown, tuft] = [0.06, 0.25].map(|shade| theme.ground.mix(TEAL[1], shade));
    for stripe in -8..9 {
        patch(solids, [stripe as f32 * 3.0, stripe as f32 * 3.0 + 1.5], [-30.0, 30.0], mown);
    }
    for index in 0..320 {
        let along = |axis| math::noise(index, 2 * stage.number() as i32 + axis);
        let at = solids.camera().pixel(spot(44.0 * along(0) - 22.0, 34.0 * along(1) + HORIZON));
        for (dx, height) in [(-2, 2), (0, 3), (2, 2)] {
            let color = if index % 7 == 0 { theme.ground.mix(PAPER, 0.6) } else { tuft };
            solids.image().fill_rect(Rect::new(at.x + dx, at.y - height, 1, height), color);
        }
    }
}

pub fn water(stage: Stage) -> Color {
    BLUE[3].mix(theme::of(stage).ground, if stage.site().twist == Twist::Night { 0.65 } else { 0.15 })
}

/// Neighbouring cells of water run together. The bank is painted first, `grown` tiles wider.
pub fn pond(solids: &mut solid::Pass, cell: Cell, grown: f32, color: Color) {
    let (at, camera) = (cell_center(cell), solids.camera());
    let radii = vec2(1.0, 0.56) * (1.75 + grown / 2.0) * camera.pixels_per_unit();
    solids.image().fill_ellipse(camera.project(at), radii, color);
    if grown <= 0.0 {
        speckle(solids, [at.x - 1.0, at.x + 1.0], [at.z - 1.0, at.z + 1.0], BLUE[5]);
    }
}

/// A lot's bare ground, whose colour and litter tell its soil.
fn plot(solids: &mut solid::Pass, cell: Cell, theme: &Theme) {
    let (at, soil) = (cell_center(cell), cell.soil());
    let [earth, litter] = match soil {
        Some(Soil::Rich) => [WOOD[1], GREEN[4]],
        Some(Soil::Stony) => [STONE[3], STONE[1]],
        Some(Soil::Wooded) => [GREEN[2], GREEN[3]],
        _ => [SAND[2], SAND[1]],
    };
    square(solids, at, LOT_PITCH - 0.1, theme.ground.mix(INK, 0.35));
    square(solids, at, LOT_PITCH - 0.3, earth.mix(theme.ground, 0.18));
    (0..3).for_each(|pass| {
        speckle(solids, [at.x - 1.1 + 0.15 * pass as f32, at.x + 1.1], [at.z - 1.1, at.z + 1.1], litter)
    });
    for (x, z) in [(-0.7, 0.7), (0.55, -0.75)].into_iter().filter(|_| soil == Some(Soil::Stony)) {
        solids.mesh(&landmarks::ROCK, at + vec3(x, 0.0, z), TOY);
    }
}

fn street(solids: &mut solid::Pass, darkness: f32) {
    let lit = |color: Color| color.mix(NIGHT[2], darkness);
    paving(solids, [-0.2, 9.0], [-9.6, -4.6], 0.5, [PAPER, TEAL[4]].map(lit));
    paving(solids, [0.6, 9.0], [-4.6, -1.9], 0.9, [SAND[5], SAND[4]].map(lit));
    paving(solids, [7.2, 9.0], [-1.9, 14.0], 0.9, [SAND[5], SAND[4]].map(lit));
    let (road, length) = ([ROAD_X - 0.9, ROAD_X + 2.5], [-30.0, 16.0]);
    patch(solids, [road[0] - 0.12, road[1] + 0.15], length, lit(STONE[5]));
    patch(solids, road, length, lit(STONE[1]));
    speckle(solids, road, length, lit(STONE[2]));
    for z in (-20..10).map(|dash| dash as f32 * 1.5) {
        patch(solids, [ROAD_X + 0.8, ROAD_X + 0.9], [z, z + 0.8], lit(GOLD[4]));
    }
}

/// Low things, which hide no lot, on the land that cannot be used.
fn undergrowth(solids: &mut solid::Pass, stage: Stage) {
    let is_barren = matches!(stage.site().twist, Twist::Spa | Twist::Heat | Twist::Frost);
    let kinds: [&Mesh; 3] = if is_barren {
        [&landmarks::ROCK, &props::CRATE, &landmarks::ROCK]
    } else {
        [&props::BUSH, &props::BALE, &props::BUSH]
    };
    for (index, cell) in (stage.number() as i32..).zip(stage.site().cells().filter(|cell| cell.is_waste())) {
        let at = cell_center(cell) + vec3(math::noise(index, 1) - 0.5, 0.0, math::noise(index, 2) - 0.5);
        if math::noise(index, 3) < 0.7 {
            stand(
                solids,
                kinds[index as usize % kinds.len()],
                Pose::at(at).scaled(0.8 + 0.3 * math::noise(index, 4)),
            );
        }
    }
}

fn surroundings(solids: &mut solid::Pass, theme: &Theme, stage: Stage) {
    let noise = |index, axis| math::noise(index, 3 * stage.number() as i32 + axis);
    let skyline = (0..20).map(|index| spot(index as f32 * 2.2 - 21.0, HORIZON + 0.6 + noise(index, 0)));
    let left = (0..7).map(|index| spot(-16.4 - 3.0 * noise(index, 1), index as f32 * 3.8 - 8.0));
    let right = (0..4).map(|index| vec3(ROAD_X + 4.2 + noise(index, 2), 0.0, index as f32 * 3.0 - 7.0));
    for (index, at) in (0..).zip(skyline.chain(left).chain(right)) {
        let is_clear = (at.x - ROAD_X - 0.8).abs() > 2.6 && at.distance(RESTAURANT) > 3.8;
        if is_clear && noise(index, 3) < 0.8 {
            let mesh = if index % 9 == 0 { field_mark(theme, stage) } else { theme.border };
            stand_in(solids, mesh, Pose::at(at).scaled(0.7 + 0.3 * noise(index, 4)), TOY);
        }
    }
}

fn restaurant(solids: &mut solid::Pass) {
    stand(solids, &buildings::RESTAURANT, Pose::at(RESTAURANT).scaled(RESTAURANT_SCALE));
    stand(solids, &props::COUNTER, Pose::at(COUNTER).scaled(0.85));
    let table = Pose::at(vec3(7.0, 0.0, -7.2)).scaled(0.85);
    stand(solids, &props::TABLE, table);
    stand(solids, &props::PARASOL, table);
    LAMPS.into_iter().for_each(|at| stand(solids, &props::STREET_LAMP, at));
}
