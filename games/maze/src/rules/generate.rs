//! Digs a level.
//!
//! Junctions lie on a lattice. A random spanning tree of corridors joins them all, and each further corridor
//! closes exactly one loop. Traps then go on the shortest way out wherever another way remains, so that the
//! player must choose between a detour and two turns in the jaws.

use isocade_engine::prelude::*;

use super::config::Recipe;
use super::grid::{Cell, Grid, START, Symbol, steps_between};

/// The most winding of this many diggings is kept: with so many loops, most have a straight way out.
const DIGGINGS: u32 = 5;
/// No enemy starts nearer to the hero than this, even through walls.
const ENEMY_CLEARANCE_STEPS: i32 = 8;
const ITEM_CLEARANCE_STEPS: i32 = 3;

pub fn grid(recipe: Recipe, random: &mut Random) -> Grid {
    let first = dig(recipe, random);
    let others = (1..DIGGINGS).map(|_| dig(recipe, random));
    let mut grid = others.fold(first, |best, other| if other.par() > best.par() { other } else { best });
    for _ in 0..recipe.traps {
        set_trap(&mut grid, random);
    }
    scatter(&mut grid, Symbol::Enemy, recipe.enemies, ENEMY_CLEARANCE_STEPS, random);
    scatter(&mut grid, Symbol::Star, recipe.stars, ITEM_CLEARANCE_STEPS, random);
    grid
}

/// The places of junctions along a side. They are two apart, but for one gap of three that fits an even side.
fn junction_lines(side: i32, random: &mut Random) -> Vec<i32> {
    let count = side / 2 - 1;
    let wide_gap = random.int(1, count - 1);
    (0..count).map(|line| 1 + 2 * line + i32::from(line >= wide_gap)).collect()
}

fn dig(recipe: Recipe, random: &mut Random) -> Grid {
    let (columns, rows) = (junction_lines(recipe.size.x, random), junction_lines(recipe.size.y, random));
    let (width, junctions) = (columns.len(), columns.len() * rows.len());
    let across = (0..junctions).filter(|from| (from + 1) % width != 0).map(|from| (from, from + 1));
    let mut corridors: Vec<_> = across.chain((width..junctions).map(|to| (to - width, to))).collect();
    random.shuffle(&mut corridors);

    let mut grid = Grid::solid(recipe.size);
    let mut regions: Vec<usize> = (0..junctions).collect();
    let mut loops = 0;
    for (from, to) in corridors {
        let (kept, merged) = (regions[from], regions[to]);
        if kept != merged {
            regions.iter_mut().filter(|region| **region == merged).for_each(|region| *region = kept);
        } else if loops < recipe.loops {
            loops += 1;
        } else {
            continue;
        }
        for y in rows[from / width]..=rows[to / width] {
            for x in columns[from % width]..=columns[to % width] {
                grid.set(ivec2(x, y), Symbol::Floor);
            }
        }
    }
    grid.set(grid.exit(), Symbol::Exit);
    grid.survey();
    grid
}

/// The bare cells at least `clearance` steps from the start, shuffled.
fn vacancies(grid: &Grid, clearance: i32, random: &mut Random) -> Vec<Cell> {
    let is_clear = |&cell: &Cell| steps_between(cell, START) >= clearance;
    let mut cells: Vec<Cell> = grid.find(Symbol::Floor).filter(is_clear).collect();
    random.shuffle(&mut cells);
    cells
}

fn set_trap(grid: &mut Grid, random: &mut Random) {
    let Some(to_exit) = grid.survey() else { return };
    let from_start = grid.distances(START, |symbol| symbol != Symbol::Trap);
    let mut cells = vacancies(grid, ITEM_CLEARANCE_STEPS, random);
    cells.retain(|&cell| grid.neighbours(cell).all(|next| grid.at(next) == Symbol::Floor));
    cells.sort_by_key(|&cell| from_start.to(cell).saturating_add(to_exit.to(cell)));
    for cell in cells {
        grid.set(cell, Symbol::Trap);
        if grid.survey().is_some() {
            return;
        }
        grid.set(cell, Symbol::Floor);
    }
}

fn scatter(grid: &mut Grid, symbol: Symbol, count: u32, clearance: i32, random: &mut Random) {
    for cell in vacancies(grid, clearance, random).into_iter().take(count as usize) {
        grid.set(cell, symbol);
    }
}
