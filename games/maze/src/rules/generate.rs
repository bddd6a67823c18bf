//! Digs a level.
//!
//! Junctions lie on a lattice. A random spanning tree of corridors joins them all, and each further corridor
//! closes exactly one loop. Traps then go on the shortest way out wherever another way remains, so that the
//! player must choose between a detour and two turns in the jaws.

use isocade_engine::prelude::*;

use super::plan::{Cell, Plan, START, Symbol, steps_between};
use super::settings::Recipe;

/// The most winding of this many diggings is kept: with so many loops, most have a straight way out.
const DIGGINGS: u32 = 5;
/// No enemy starts nearer to the hero than this, even through walls.
const ENEMY_CLEARANCE_STEPS: i32 = 8;
const ITEM_CLEARANCE_STEPS: i32 = 3;

pub fn plan(recipe: Recipe, random: &mut Random) -> Plan {
    let first = dig(recipe, random);
    let others = (1..DIGGINGS).map(|_| dig(recipe, random));
    let mut plan = others.fold(first, |best, other| if other.par() > best.par() { other } else { best });
    for _ in 0..recipe.traps {
        set_trap(&mut plan, random);
    }
    scatter(&mut plan, Symbol::Enemy, recipe.enemies, ENEMY_CLEARANCE_STEPS, random);
    scatter(&mut plan, Symbol::Star, recipe.stars, ITEM_CLEARANCE_STEPS, random);
    plan
}

/// The places of junctions along a side. They are two apart, but for one gap of three that fits an even side.
fn junction_lines(side: i32, random: &mut Random) -> Vec<i32> {
    let count = side / 2 - 1;
    let wide_gap = random.int(1, count - 1);
    (0..count).map(|line| 1 + 2 * line + i32::from(line >= wide_gap)).collect()
}

fn dig(recipe: Recipe, random: &mut Random) -> Plan {
    let (columns, rows) = (junction_lines(recipe.size.x, random), junction_lines(recipe.size.y, random));
    let (width, junctions) = (columns.len(), columns.len() * rows.len());
    let across = (0..junctions).filter(|from| (from + 1) % width != 0).map(|from| (from, from + 1));
    let mut corridors: Vec<_> = across.chain((width..junctions).map(|to| (to - width, to))).collect();
    random.shuffle(&mut corridors);

    let mut plan = Plan::solid(recipe.size);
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
                plan.set(ivec2(x, y), Symbol::Floor);
            }
        }
    }
    plan.set(plan.exit(), Symbol::Exit);
    plan.survey();
    plan
}

/// The bare cells at least `clearance` steps from the start, shuffled.
fn vacancies(plan: &Plan, clearance: i32, random: &mut Random) -> Vec<Cell> {
    let is_clear = |&cell: &Cell| steps_between(cell, START) >= clearance;
    let mut cells: Vec<Cell> = plan.find(Symbol::Floor).filter(is_clear).collect();
    random.shuffle(&mut cells);
    cells
}

fn set_trap(plan: &mut Plan, random: &mut Random) {
    let Some(to_exit) = plan.survey() else { return };
    let from_start = plan.distances(START, |symbol| symbol != Symbol::Trap);
    let mut cells = vacancies(plan, ITEM_CLEARANCE_STEPS, random);
    cells.retain(|&cell| plan.neighbours(cell).all(|next| plan.at(next) == Symbol::Floor));
    cells.sort_by_key(|&cell| from_start.to(cell).saturating_add(to_exit.to(cell)));
    for cell in cells {
        plan.set(cell, Symbol::Trap);
        if plan.survey().is_some() {
            return;
        }
        plan.set(cell, Symbol::Floor);
    }
}

fn scatter(plan: &mut Plan, symbol: Symbol, count: u32, clearance: i32, random: &mut Random) {
    for cell in vacancies(plan, clearance, random).into_iter().take(count as usize) {
        plan.set(cell, symbol);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{LAST_LEVEL, Mode};

    #[track_caller]
    fn assert_follows(recipe: Recipe, plan: &Plan) {
        // Reading it back checks the border, the start, the exit and the way out that crosses no trap.
        assert_eq!(Plan::try_from(Vec::from(plan.clone())).as_ref(), Ok(plan));
        let open: Vec<Cell> = plan.cells().filter(|&cell| plan.is_open(cell)).collect();
        let links = open.iter().map(|&cell| plan.neighbours(cell).count()).sum::<usize>() / 2;
        assert!(links + 1 - open.len() >= 10, "too few loops in {plan:?}");
        let counts = [Symbol::Enemy, Symbol::Trap, Symbol::Star].map(|it| plan.find(it).count() as u32);
        assert_eq!(counts, [recipe.enemies, recipe.traps, recipe.stars]);
        assert!(plan.find(Symbol::Enemy).all(|enemy| steps_between(enemy, START) >= 8));
    }

    #[test]
    fn over_ten_thousand_seeds_every_exit_is_reachable_without_crossing_a_trap() {
        for seed in 0..10_000 {
            let mut random = Random::new(seed, "digging");
            for level in 1..=LAST_LEVEL {
                let recipe = Mode::Classic.recipe(level);
                let plan = plan(recipe, &mut random);
                assert_eq!((plan.exit(), recipe.enemies), (ivec2(18, 8), level + 1));
                assert_follows(recipe, &plan);
            }
        }
    }

    #[test]
    fn endless_boards_grow_to_a_limit_and_stay_sound() {
        let mut random = Random::new(0, "digging");
        for level in 1..=200 {
            let recipe = Mode::Endless.recipe(level);
            assert_follows(recipe, &plan(recipe, &mut random));
        }
        let sizes = [1, 2, 3, 7, 200].map(|level| Mode::Endless.recipe(level).size.to_array());
        assert_eq!(sizes, [[20, 10], [22, 10], [24, 12], [32, 16], [32, 16]]);
    }
}
