//! The cursor of the pad and keys, which goes the way that is pressed on the screen.
//!
//! On a diamond, the cell straight to the right is a diagonal neighbour, so straight steps alone would keep
//! to one colour of the chequer. A press therefore takes *half* a step, to a cell that shares an edge, and
//! the next press completes it: Right, Right ends straight to the right, and Right, Down ends down and to the
//! right. Holding two directions, or leaning the stick, follows the board's own lines.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::geometry::{cell_at, spot};
use crate::rules::{Cell, Size};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct HalfStep {
    /// The way that was pressed.
    ahead: IVec2,
    /// The way that the cursor also had to go.
    aside: IVec2,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cursor {
    pub cell: Cell,
    unfinished: Option<HalfStep>,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, unfinished: None }
    }

    /// Takes one press. `held` is all the directions that are down, as -1, 0 or 1 on each axis.
    pub fn step(&mut self, size: Size, direction: Direction, held: IVec2) {
        let (here, ahead) = (spot(size, self.cell), direction.step());
        let across = ahead.perp().abs();
        let lean = held * across;
        let half = |aside: IVec2| (ahead + aside, Some(HalfStep { ahead, aside }));
        let inward = if here.dot(across) > 0 { -across } else { across };
        let wanted = match self.unfinished {
            // The second key of a pair, whose first key has already led to the right cell.
            Some(last) if last.ahead == lean && last.aside == ahead => (IVec2::ZERO, None),
            Some(last) if last.ahead.dot(ahead) == 0 => (2 * ahead, None),
            _ if lean != IVec2::ZERO => half(lean),
            Some(last) => (ahead - last.aside, None),
            None => half(inward),
        };
        let reach = |(offset, unfinished)| Some(Self { cell: cell_at(size, here + offset)?, unfinished });
        // At the board's edge it slides along, rather than stick.
        *self = reach(wanted).or_else(|| reach(half(inward))).unwrap_or(Self::at(self.cell));
    }
}

#[cfg(test)]
mod tests {
    use isocade_engine::input::Direction::{Down, Left, Right, Up};

    use super::*;

    fn travel(presses: &[(Direction, IVec2)]) -> IVec2 {
        let start = "d4".parse().unwrap();
        let mut cursor = Cursor::at(start);
        presses.iter().for_each(|&(direction, held)| cursor.step(Size::Eight, direction, held));
        spot(Size::Eight, cursor.cell) - spot(Size::Eight, start)
    }

    #[test]
    fn two_presses_go_straight_and_opposite_presses_cancel() {
        for direction in Direction::ALL {
            let press = (direction, IVec2::ZERO);
            assert_eq!(travel(&[press, press]), 2 * direction.step());
            assert_eq!(travel(&[press, (direction.opposite(), IVec2::ZERO)]), IVec2::ZERO);
        }
    }

    #[test]
    fn two_directions_together_take_one_diagonal_step_in_either_order() {
        for (a, b) in [(Left, Up), (Left, Down), (Right, Up), (Right, Down)] {
            let both = a.step() + b.step();
            for (first, second) in [(a, b), (b, a)] {
                assert_eq!(travel(&[(first, first.step()), (second, both)]), both);
                assert_eq!(travel(&[(first, both), (second, both)]), both);
                assert_eq!(travel(&[(first, both)]), both);
            }
        }
    }

    #[test]
    fn pressing_towards_any_cell_reaches_it_with_two_presses_to_spare_at_most() {
        for size in Size::ALL {
            for (from, to) in
                size.cells().iter().flat_map(|from| size.cells().iter().map(move |to| (from, to)))
            {
                let mut cursor = Cursor::at(from);
                let distance = (spot(size, to) - spot(size, from)).abs().element_sum();
                for _ in 0..distance + 2 {
                    let gap = spot(size, to) - spot(size, cursor.cell);
                    if gap != IVec2::ZERO {
                        cursor.step(size, Direction::nearest(gap.as_vec2()), IVec2::ZERO);
                    }
                }
                assert_eq!(cursor.cell, to, "from {from}");
            }
        }
    }
}
