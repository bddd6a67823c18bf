//! Depths: its rules on small drawn floors, its balance, and play through the shell.

mod balance;
mod monsters;
mod playing;
mod relics;

use isocade_engine::prelude::*;
use isocade_maze::depths::rules::{Floor, Hero, Kind, Monster, Relic};
use isocade_maze::{Depths, Heist, Maze};

isocade_shell::contract_tests!(Maze, [Depths, Heist], Depths);

/// A floor drawn from its top left corner in the terminal's letters, with `/` between rows. The stairs are in the
/// bottom right corner unless they are drawn.
fn floor(picture: &str, relics: &[Relic]) -> Floor {
    let mut floor = Floor::bare(Hero::new(ivec2(1, 1)), ivec2(9, 8), 45);
    floor.hero.relics.extend(relics.iter().copied());
    for (y, row) in (1..).zip(picture.split('/')) {
        for (cell, letter) in (1..).map(|x| ivec2(x, y)).zip(row.chars()) {
            match (letter, "skbafrpniwm".find(letter.to_ascii_lowercase())) {
                ('@', _) => floor.hero.cell = cell,
                ('>', _) => floor.exit = cell,
                ('#', _) => floor.walls.add(cell),
                ('T', _) => floor.traps.add(cell),
                ('$', _) => floor.coins.add(cell),
                ('&', _) => floor.key = Some(cell),
                ('=', _) => floor.chest = Some(cell),
                (_, Some(kind)) => {
                    let mut monster = Monster::new(floor.monsters.len() as u8, Kind::ALL[kind], cell);
                    monster.life += u8::from(letter.is_ascii_uppercase());
                    floor.monsters.push(monster);
                }
                _ => {}
            }
        }
    }
    floor.plan();
    floor
}

/// That floor after `keys`, which are the terminal's.
fn after(picture: &str, relics: &[Relic], keys: &str) -> Floor {
    let mut floor = floor(picture, relics);
    for key in keys.chars() {
        let way = "wsad".find(key).map(|way| Direction::ALL[way]);
        _ = if key == 'b' { floor.drop_bomb(&mut |_| {}) } else { floor.take_turn(way, &mut |_| {}) };
    }
    floor
}

fn cells(floor: &Floor) -> Vec<[i32; 2]> {
    floor.monsters.iter().map(|it| it.cell.into()).collect()
}
