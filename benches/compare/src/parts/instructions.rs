//! Millions of a Cortex-A53's instructions, for the reference scenes, the launcher and each game and mode.

use isocade_registry::GAMES;

use crate::outcome::Outcome;
use crate::rig::{self, Rig};
use crate::table::{Table, mark};

/// The bounds on the median, the 99th percentile, the dearest frame, the first, and that of a resize.
type Bounds = [Option<f64>; 5];

const SCENES: [(&str, f64); 3] = [("blocks", 4.5), ("spheres", 6.5), ("particles", 2.0)];
const GAME: Bounds = [Some(2.5), Some(4.0), Some(10.0), Some(30.0), Some(10.0)];

pub fn measure(rig: &Rig) -> Outcome<String> {
    let headings = ["Work", "Median", "99th percentile", "Dearest", "First", "Resize"];
    let mut table = Table::new("On the instruction clock, in millions", headings);
    let scenes = SCENES.map(|(name, median)| (name, None, [Some(median), None, None, None, None]));
    let games = games_and_menu().map(|name| (name, None, GAME));
    let editions = GAMES.iter().flat_map(|game| game.editions().skip(1));
    let modes = editions.map(|edition| (edition.info.id, Some(edition.info.first_mode()), GAME));
    for (name, mode, bounds) in scenes.into_iter().chain(games).chain(modes) {
        let flags = mode
            .map(|mode| format!("--set=mode={mode}"))
            .into_iter()
            .chain(rig.is_whole.then(|| "--whole".into()));
        // One process each, so that every first frame starts cold.
        let timing = rig::time(rig::on_pi().arg(name).args(flags))?;
        let figures =
            [Some(timing.median_ms), timing.p99_ms, timing.max_ms, timing.first_ms, timing.resize_ms];
        let [median, p99, max, first, resize] =
            [0, 1, 2, 3, 4].map(|column| match figures[column].zip(bounds[column]) {
                Some((figure, bound)) => format!("{figure:.1}, ≤ {bound}: {}", mark(figure <= bound)),
                None => String::new(),
            });
        table.add([format!("`{}`", mode.unwrap_or(name)), median, p99, max, first, resize]);
    }
    Ok(table.to_string())
}

pub fn games_and_menu() -> impl Iterator<Item = &'static str> {
    isocade_shell::with_cup(GAMES).map(|game| game.info.id).chain([isocade_shell::MENU])
}
