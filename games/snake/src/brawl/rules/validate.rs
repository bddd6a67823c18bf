//! Checks a saved round, so that the rest of the mode can trust it.

use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;

use super::brawler::{DASH_STEPS, GRACE, MAX_DASHES, MAX_LENGTH, TRAIL};
use super::{Brawler, MAX_APPLES, MAX_POINTS, Position, ROUND_TICKS, STEP, TIE_BREAK_TICKS, hedge};
use crate::rules::{Cell, Turns};

pub fn check(position: &Position) -> Result<(), Invalid> {
    let Position { brawlers, apples, molehills, ticks, .. } = position;
    Invalid::range("ticks", *ticks, 0, ROUND_TICKS + TIE_BREAK_TICKS)?;
    Invalid::range("the number of apples", apples.len(), 0, MAX_APPLES)?;
    let lawn = position.lawn();
    for brawler in brawlers {
        check_brawler(brawler, *ticks)?;
        check_inside(lawn, brawler.head())?;
    }
    check_apart(lawn, brawlers.iter().flat_map(Brawler::body).chain(apples.iter().copied()).collect())?;
    check_apart(lawn, molehills.iter().map(|hill| hill.cell).collect())?;
    molehills.iter().try_for_each(|hill| {
        Invalid::range("a molehill's seat", hill.seat, 0, SEATS - 1)?;
        Invalid::range("a molehill's since", hill.since, 0, *ticks)
    })
}

fn check_inside(lawn: Rect, cell: Cell) -> Result<(), Invalid> {
    Invalid::unless(hedge::holds(lawn, cell), format_args!("cell {cell} is in the hedge"))
}

fn check_apart(lawn: Rect, cells: Vec<Cell>) -> Result<(), Invalid> {
    cells.iter().enumerate().try_for_each(|(index, &cell)| {
        check_inside(lawn, cell)?;
        Invalid::unless(!cells[..index].contains(&cell), format_args!("cell {cell} is taken twice"))
    })
}

fn check_brawler(brawler: &Brawler, ticks: u32) -> Result<(), Invalid> {
    let Brawler { path, length, .. } = brawler;
    Invalid::range("length", *length, 0, MAX_LENGTH)?;
    Invalid::range("the length of the path", path.len(), length.max(&1) + 1, MAX_LENGTH + TRAIL)?;
    Invalid::range("progress", brawler.progress, 0, STEP + GRACE)?;
    Invalid::range("dash", brawler.dash, 0, DASH_STEPS)?;
    Invalid::range("charges", brawler.charges, 0, MAX_DASHES)?;
    Invalid::range("since", brawler.since, 0, ticks)?;
    Invalid::range("points", brawler.points, 0, MAX_POINTS)?;
    // A path may begin in the hedge, behind a snake that came up next to it.
    path.iter().try_for_each(|&cell| check_inside(hedge::lawn(0).inset(-1), cell))?;
    for (&cell, &next) in path.iter().zip(path.iter().skip(1)) {
        let is_joined = cell.manhattan_distance(next) == 1;
        Invalid::unless(is_joined, format_args!("the path breaks between {cell} and {next}"))?;
    }
    let mut replayed = Turns::default();
    let are_legal = brawler.turns.iter().all(|turn| replayed.offer(brawler.heading, turn));
    Invalid::unless(are_legal, "turns holds too many, or one that is not a quarter turn")
}
