//! Checks a saved position. Its grid has checked itself while it was read.

use isocade_engine::Invalid;

use super::{BOMBS_PER_LEVEL, Cell, LAST_LEVEL, MOST_COUNTED, Phase, Position, Symbol, TRAP_TURNS};

impl Position {
    pub(super) fn check_counts(&self) -> Result<(), Invalid> {
        let last_level = if self.config.is_endless { MOST_COUNTED } else { LAST_LEVEL };
        Invalid::range("level", self.level, 1, last_level)?;
        let limits = [
            ("turns", self.turns, MOST_COUNTED),
            ("level_turns", self.level_turns, self.turns),
            ("score", self.score, MOST_COUNTED),
            ("retries", self.retries, MOST_COUNTED),
            ("level_retries", self.level_retries, self.retries),
            ("kills", self.kills, MOST_COUNTED),
            ("bombs", self.attempt.bombs, BOMBS_PER_LEVEL),
            ("extra_turns", self.attempt.extra_turns, self.grid.find(Symbol::Star).count() as u32),
            ("held", self.attempt.held, TRAP_TURNS),
        ];
        limits.into_iter().try_for_each(|(name, value, most)| Invalid::range(name, value, 0, most))
    }

    pub(super) fn check_pieces(&self) -> Result<(), Invalid> {
        let Self { grid, attempt, .. } = self;
        let stands = |name: &str, cell: Cell| {
            Invalid::unless(grid.is_open(cell), format_args!("{name} at {cell} is not on the floor"))
        };
        stands("the hero", attempt.hero)?;
        let planned = grid.find(Symbol::Enemy).count();
        for (index, enemy) in attempt.enemies.iter().enumerate() {
            stands("the enemy", enemy.cell)?;
            let is_new = attempt.enemies[..index].iter().all(|other| other.id != enemy.id);
            let cause = format_args!("enemy {} is repeated or not in the plan", enemy.id);
            Invalid::unless(is_new && usize::from(enemy.id) < planned, cause)?;
        }
        for (index, &star) in attempt.stars.iter().enumerate() {
            let is_planned = grid.at(star) == Symbol::Star && !attempt.stars[..index].contains(&star);
            Invalid::unless(is_planned, format_args!("the star at {star} is repeated or not in the plan"))?;
        }
        Ok(())
    }

    pub(super) fn check_phase(&self) -> Result<(), Invalid> {
        let expected = match self.attempt.hero {
            hero if self.attempt.has_enemy_at(hero) => Phase::Caught,
            hero if hero == self.grid.exit() => self.phase_at_exit(),
            _ => Phase::Exploring,
        };
        Invalid::unless(self.phase() == expected, "phase does not match where the hero stands")
    }
}
