//! Every level that is dug is sound.

use isocade_engine::prelude::*;
use isocade_maze::rules::generate::grid;
use isocade_maze::rules::{Cell, Config, Grid, LAST_LEVEL, Recipe, START, Symbol, steps_between};

const CLASSIC: Config = Config { is_endless: false };
const ENDLESS: Config = Config { is_endless: true };

#[track_caller]
fn assert_follows(recipe: Recipe, grid: &Grid) {
    // Reading it back checks the border, the start, the exit and the way out that crosses no trap.
    assert_eq!(Grid::try_from(Vec::from(grid.clone())).as_ref(), Ok(grid));
    let open: Vec<Cell> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
    let links = open.iter().map(|&cell| grid.neighbours(cell).count()).sum::<usize>() / 2;
    assert!(links + 1 - open.len() >= 10, "too few loops in {grid:?}");
    let counts = [Symbol::Enemy, Symbol::Trap, Symbol::Star].map(|it| grid.find(it).count() as u32);
    assert_eq!(counts, [recipe.enemies, recipe.traps, recipe.stars]);
    assert!(grid.find(Symbol::Enemy).all(|enemy| steps_between(enemy, START) >= 8));
}

#[test]
fn over_ten_thousand_seeds_every_exit_is_reachable_without_crossing_a_trap() {
    for seed in 0..10_000 {
        let mut random = Random::new(seed, "digging");
        for level in 1..=LAST_LEVEL {
            let recipe = CLASSIC.recipe(level);
            let grid = grid(recipe, &mut random);
            assert_eq!((grid.exit(), recipe.enemies), (ivec2(18, 8), level + 1));
            assert_follows(recipe, &grid);
        }
    }
}

#[test]
fn endless_boards_grow_to_a_limit_and_stay_sound() {
    let mut random = Random::new(0, "digging");
    for level in 1..=200 {
        let recipe = ENDLESS.recipe(level);
        assert_follows(recipe, &grid(recipe, &mut random));
    }
    let sizes = [1, 2, 3, 7, 200].map(|level| ENDLESS.recipe(level).size.to_array());
    assert_eq!(sizes, [[20, 10], [22, 10], [24, 12], [32, 16], [32, 16]]);
}
