//! The order of the puzzles.

use std::sync::LazyLock;

use super::chapter::Chapter;
use super::puzzle::Puzzle;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/puzzles.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.parse().expect("the puzzles are tested")).collect()
});

isocade_engine::numbered_stages!("the puzzle", Chapter::ALL.len() * Chapter::PUZZLES);

impl Stage {
    pub fn chapter(self) -> Chapter {
        Chapter::ALL[self.index() / Chapter::PUZZLES]
    }

    pub fn puzzle(self) -> &'static Puzzle {
        &PUZZLES[self.index()]
    }
}

impl Chapter {
    pub fn stages(self) -> impl Iterator<Item = Stage> + Clone {
        Stage::all().filter(move |stage| stage.chapter() == self)
    }
}
