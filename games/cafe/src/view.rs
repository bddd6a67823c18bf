//! Painting. The street is a cached picture and the room a cached 3D layer; people and whatever else moves
//! are sprites that stand in that layer, posed from the clock. Nothing here changes the game.

mod board;
mod cast;
mod catalogue;
mod chart;
mod cover;
mod details;
mod fittings;
mod furniture;
mod hud;
mod people;
mod portraits;
mod prompts;
mod props;
mod receipt;
mod rewards;
mod room;
mod shop;
mod signs;
mod slate;
mod square;
mod street;
mod things;
mod vehicles;
mod wardrobe;
mod world;

use isocade_engine::prelude::*;

pub use cover::cover;

use crate::desk::{Desk, Sheet};
use crate::plan::Plan;
use crate::rules::Business;
use portraits::Portraits;
use things::Things;
use world::{Moment, World};

#[derive(Debug, Default)]
pub struct Cache {
    things: Things,
    world: World,
    portraits: Portraits,
}

pub fn draw(business: &Business, desk: &Desk, cache: &mut Cache, canvas: &mut Canvas) {
    let Cache { things, world, portraits } = cache;
    let plan = Plan::new(&canvas.screen, desk);
    let (camera, moment) = (plan.camera(), Moment::of(business, desk, canvas));
    world.draw(&moment, things, &camera, canvas);
    rewards::draw(&moment, business, desk, things, &camera, canvas);
    hud::figures(business, desk, things, &plan, canvas);
    if !plan.is_covered(plan.stock) {
        hud::stock(business, desk, things, plan.stock, canvas);
        hud::rival(business, desk, things, plan.rival(), canvas);
    }
    match desk.sheet {
        Sheet::Home => {
            receipt::draw(business, desk, things, &plan, canvas);
            board::draw(business, desk, things, portraits, plan.board, canvas);
        }
        Sheet::Supplies => shop::draw(business, desk, things, portraits, &plan, canvas),
        Sheet::Upgrades => catalogue::draw(business, portraits, plan.sheet, canvas),
        Sheet::Statistics => chart::sheet(business, things, plan.sheet, canvas),
    }
    prompts::actions(desk, canvas);
    prompts::advice(business, desk, &plan, canvas);
    prompts::refusal(desk, &plan, canvas);
}
