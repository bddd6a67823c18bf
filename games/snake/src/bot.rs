//! The bot: the shortest way to the food, among the moves that leave it room to live.
//!
//! It looks one move ahead and no further, so a long snake does shut itself in at last, and its games end.

use std::cmp::Reverse;
use std::collections::VecDeque;

use isocade_engine::prelude::*;

use crate::rules::{Cell, Grid, Player, Position};

/// The step that the bot has already steered for.
#[derive(Debug, Default)]
pub struct Bot(Option<u32>);

/// Steers once a step. In a duel it plays both snakes.
pub fn play(position: &Position, bot: &mut Bot, hands: &mut Hands) {
    if bot.0.replace(position.steps) == Some(position.steps) {
        return hands.wait(1);
    }
    for (player, snake) in position.snakes.iter().enumerate() {
        let uses_letters = position.config.is_duel && player == 0;
        if let Some(turn) = best_move(position, player).filter(|&way| way != snake.final_heading()) {
            hands.key(if uses_letters { turn.letter_key() } else { turn.key() });
        }
    }
    hands.wait(1);
}

fn best_move(position: &Position, player: Player) -> Option<Direction> {
    let (field, snake) = (position.config.field, &position.snakes[player]);
    let busy = steps_until_free(position, player);
    // Circling for ever is no way to play: once it is hungry enough, it takes the risk.
    let is_starving = snake.steps_since_meal > field.size.element_product().unsigned_abs();
    let room_needed = if is_starving { 1 } else { 2 * snake.body.len() };
    let moves = Direction::ALL.into_iter().filter_map(|direction| {
        let cell = field.neighbour(snake.head(), direction).filter(|&cell| busy[cell] <= 1)?;
        let Outlook { room, steps_to_food } = explore(position, &busy, cell);
        Some((direction, (room.min(room_needed), steps_to_food.map(Reverse), direction == snake.heading)))
    });
    moves.max_by_key(|&(_, merit)| merit).map(|(direction, _)| direction)
}

/// For each cell, the step from which `player` may enter it.
fn steps_until_free(position: &Position, player: Player) -> Grid<usize> {
    let field = position.config.field;
    let mut busy = Grid::new(field, 0);
    for (other, snake) in position.snakes.iter().enumerate() {
        // The other snake may be about to eat, and then its tail stays.
        let delay = usize::from(other != player);
        for (from_tail, &cell) in snake.body.iter().rev().enumerate() {
            busy[cell] = from_tail + 1 + delay;
        }
        // The second snake gives way wherever the two could meet head on.
        if other < player {
            for cell in Direction::ALL.into_iter().filter_map(|way| field.neighbour(snake.head(), way)) {
                busy[cell] = busy[cell].max(2);
            }
        }
    }
    busy
}

struct Outlook {
    /// How many cells can be reached.
    room: usize,
    steps_to_food: Option<usize>,
}

/// Searches breadth first from `start`, passing through bodies that will have moved on by then.
fn explore(position: &Position, busy: &Grid<usize>, start: Cell) -> Outlook {
    let field = position.config.field;
    let mut outlook = Outlook { room: 0, steps_to_food: None };
    let mut is_seen = Grid::new(field, false);
    is_seen[start] = true;
    let mut frontier = VecDeque::from([(start, 1)]);
    while let Some((cell, steps)) = frontier.pop_front() {
        outlook.room += 1;
        if position.food == Some(cell) {
            outlook.steps_to_food = Some(steps);
        }
        // A meal holds the tail back a step.
        let tail_steps = steps + usize::from(outlook.steps_to_food.is_none());
        for next in Direction::ALL.into_iter().filter_map(|way| field.neighbour(cell, way)) {
            if !is_seen[next] && busy[next] <= tail_steps {
                is_seen[next] = true;
                frontier.push_back((next, steps + 1));
            }
        }
    }
    outlook
}
