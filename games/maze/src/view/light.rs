//! Lights the scenery by table.
//!
//! A level is carved once, and its torches are baked, dither included, into two pictures that take turns,
//! each when its first turn comes.
//! A frame copies one of them, and lights again only the pixels under the lantern or a blast.

use std::cell::OnceCell;
use std::ops::Range;

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use super::masonry::{self, BAY_CELLS};
use super::theme::{LEVEL_SHIFT, Material, Shades, Texel, Theme};
use crate::layout::Lattice;
use crate::rules::{Cell, Grid, Symbol};

/// A pool's height over its width, from the slant of the floor.
const FORESHORTENING: f32 = 0.78;
const FLICKERS: usize = 2;
const FLICKER_TICKS: f32 = 14.0;
const TORCH_SPACING_CELLS: i32 = 4;
const TORCH_REACH_CELLS: f32 = 2.8;
const TORCH_STRENGTH: f32 = 105.0;
/// The light on the board away from any flame: enough to read every corridor.
const GLOOM: f32 = 96.0;
const VAULT_TORCH_RISE_PIXELS: f32 = 30.0;

/// A pool of light, in world pixels.
#[derive(Clone, Copy)]
pub struct Pool {
    pub center: Vec2,
    /// Across.
    pub radius: f32,
    /// At the centre, out of 255.
    pub strength: f32,
}

impl Pool {
    /// The part of the row `y` that it reaches, where the row starts at `left` and is `width` long.
    fn span(&self, left: i32, y: i32, width: usize) -> Range<usize> {
        let (middle, half) = (self.center.x - left as f32, self.radius * self.room(y).max(0.0).sqrt());
        let [start, end] = [middle - half, middle + half].map(|x| (x as usize).min(width));
        start..end
    }

    /// Its share of full strength in the middle of the row `y`, before easing.
    fn room(&self, y: i32) -> f32 {
        let rise = (y as f32 - self.center.y) / (self.radius * FORESHORTENING);
        1.0 - rise * rise
    }

    /// Adds its light to the row `y`, whose first pixel is at `left`.
    fn shine(&self, row: &mut [u8], left: i32, y: i32) {
        let (span, room) = (self.span(left, y, row.len()), self.room(y));
        let scale = 1.0 / (self.radius * self.radius);
        let first = (left + span.start as i32) as f32 - self.center.x;
        for (index, light) in row[span].iter_mut().enumerate() {
            let across = first + index as i32 as f32;
            let share = room - across * across * scale;
            *light = light.saturating_add((share * share * self.strength) as u8);
        }
    }
}

fn shade(pixels: &mut [u32], texels: &[Texel], lights: &[u8], shades: &Shades) {
    let (texels, lights) = (&texels[..pixels.len()], &lights[..pixels.len()]);
    for x in 0..pixels.len() {
        pixels[x] = shades[usize::from(texels[x].0)][usize::from(lights[x] >> LEVEL_SHIFT)];
    }
}

/// The scenery under one state of its flames.
struct Flicker {
    light: Vec<u8>,
    picture: Image,
}

/// All of a level that stands still.
pub struct Scenery {
    grid: Grid,
    lattice: Lattice,
    theme: &'static Theme,
    /// The world pixels that it covers.
    area: Rect,
    texels: Vec<Texel>,
    ambient: Vec<u8>,
    flickers: [OnceCell<Flicker>; FLICKERS],
    shades: Box<Shades>,
    /// The foot of each flame, in world pixels.
    pub torches: Vec<Vec2>,
}

impl Scenery {
    pub fn new(grid: &Grid, lattice: Lattice, theme: &'static Theme, area: Rect) -> Self {
        let (texels, torches) = (masonry::carve(grid, lattice, theme.depth, area), torches(grid, lattice));
        let (ambient, flickers, shades) = (ambient(grid, lattice, area), Default::default(), theme.shades());
        Self { grid: grid.clone(), lattice, theme, area, texels, ambient, flickers, shades, torches }
    }

    fn bake(&self, flicker: usize) -> Flicker {
        let (area, mut light) = (self.area, self.ambient.clone());
        let rows = light.chunks_mut(area.w as usize).zip(self.texels.chunks(area.w as usize));
        for (y, (row, texels)) in (area.y..).zip(rows) {
            ripple(row, texels, area.x, y, flicker);
            for (index, &torch) in self.torches.iter().enumerate() {
                let flare = [0.97, 1.03][(flicker + index) % FLICKERS];
                let radius = TORCH_REACH_CELLS * self.lattice.across.x as f32 * flare;
                Pool { center: torch + vec2(0.0, 8.0), radius, strength: TORCH_STRENGTH }
                    .shine(row, area.x, y);
            }
        }
        let mut picture = Image::new(area.w, area.h);
        shade(picture.pixels_mut(), &self.texels, &light, &self.shades);
        Flicker { light, picture }
    }

    pub fn shows(&self, grid: &Grid, lattice: Lattice, theme: &Theme, area: Rect) -> bool {
        self.grid == *grid && self.lattice == lattice && self.theme == theme && self.area == area
    }

    /// Fills `image`, all of which must lie in the scenery's area once `offset` is taken off.
    pub fn paint(&self, image: &mut Image, offset: IVec2, time: f32, pools: &[Option<Pool>]) {
        let flicker = (time / FLICKER_TICKS) as usize % FLICKERS;
        let Flicker { light, picture } = self.flickers[flicker].get_or_init(|| self.bake(flicker));
        image.copy_from(picture, self.area.origin() + offset);
        let (width, mut row) = (image.width() as usize, [0; Image::MAX_SIDE as usize]);
        for line in 0..image.height() {
            let y = line - offset.y;
            let spans = pools.iter().flatten().map(|pool| pool.span(-offset.x, y, width));
            let lit =
                spans.filter(|span| !span.is_empty()).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
            let Some(lit) = lit else { continue };
            let left = lit.start as i32 - offset.x;
            let start = ((y - self.area.y) * self.area.w + left - self.area.x) as usize;
            let row = &mut row[..lit.len()];
            row.copy_from_slice(&light[start..][..lit.len()]);
            pools.iter().flatten().for_each(|pool| pool.shine(row, left, y));
            shade(&mut image.row_mut(line)[lit], &self.texels[start..], row, &self.shades);
        }
    }
}

/// Gloom that deepens away from the board, with the dither that every other light then shares.
fn ambient(grid: &Grid, lattice: Lattice, area: Rect) -> Vec<u8> {
    let (size, mut light) = (grid.size().as_vec2(), Vec::with_capacity((area.w * area.h) as usize));
    let mut gloom = vec![0.0; area.w as usize];
    for y in area.y..area.bottom() {
        // On its own, this loop is one that the compiler turns into vector code.
        for (index, gloom) in gloom.iter_mut().enumerate() {
            let point = lattice.unproject(vec2((area.x + index as i32) as f32, y as f32));
            let away = (-point).max(point - size).max_element().max(0.0);
            *gloom = (GLOOM - 12.0 * away).max(32.0);
        }
        let dither = [0, 1, 2, 3].map(|x| bayer(area.x + x, y) * f32::from(1_u8 << LEVEL_SHIFT));
        light.extend(gloom.iter().enumerate().map(|(index, gloom)| (gloom + dither[index % 4]) as u8));
    }
    light
}

/// Glints that drift over the lake from one flicker to the next.
fn ripple(row: &mut [u8], texels: &[Texel], left: i32, y: i32, flicker: usize) {
    let (liquid, drift) =
        (Material::Liquid.tone(0).0, (math::noise(y, 0) * 96.0) as i32 + 2 * flicker as i32);
    let (first, end) = (left + drift, left + drift + row.len() as i32);
    for glint in (first >> 3..=end >> 3).filter(|&glint| math::noise(glint, y) < 0.03) {
        for index in ((8 * glint).max(first)..(8 * glint + 8).min(end)).map(|x| (x - first) as usize) {
            if texels[index].0 >= liquid {
                row[index] += 48;
            }
        }
    }
}

/// Torches hang on the pillars of the vault, and on walls that face south over a corridor.
fn torches(grid: &Grid, lattice: Lattice) -> Vec<Vec2> {
    let mut walls: Vec<Cell> =
        grid.find(Symbol::Wall).filter(|&wall| grid.is_open(wall + IVec2::Y)).collect();
    walls.sort_by(|a, b| math::noise(a.x, a.y).total_cmp(&math::noise(b.x, b.y)));
    let mut chosen: Vec<Cell> = Vec::new();
    for wall in walls.into_iter().filter(|wall| wall.y > 0) {
        if chosen.iter().all(|other| other.distance_squared(wall) > TORCH_SPACING_CELLS * TORCH_SPACING_CELLS)
        {
            chosen.push(wall);
        }
    }
    let lift = vec2(0.0, lattice.wall_height as f32);
    let low = chosen.into_iter().map(|wall| lattice.project(wall.as_vec2() + vec2(0.5, 1.0)) - lift);
    let pillars = (0..=grid.size().x).step_by(BAY_CELLS as usize);
    let high = pillars.map(|x| lattice.project(vec2(x as f32, 0.0)) - vec2(0.0, VAULT_TORCH_RISE_PIXELS));
    let beacons = masonry::stumps(grid, lattice).step_by(2).map(|top| top.as_vec2() - vec2(0.0, 4.0));
    low.chain(high).chain(beacons).map(Vec2::round).collect()
}
