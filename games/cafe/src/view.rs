//! Painting. The street is a cached picture and the room a cached 3D layer; people and whatever else moves
//! are sprites that stand in that layer, posed from the clock. Nothing here changes the game.

mod cards;
mod cast;
mod chart;
mod cover;
mod fittings;
mod hud;
mod people;
mod props;
mod room;
mod sheets;
mod signs;
mod street;
mod things;
mod world;

use isocade_engine::prelude::*;

pub use cover::cover;

use crate::desk::{Desk, Sheet};
use crate::plan::Plan;
use crate::rules::{Business, Event};
use things::Things;
use world::{Moment, World};

#[derive(Debug, Default)]
pub struct Cache {
    things: Things,
    world: World,
    event: Picture<Event>,
    thumbnails: sheets::Thumbnails,
}

pub fn draw(business: &Business, desk: &Desk, cache: &mut Cache, canvas: &mut Canvas) {
    let (plan, things) = (Plan::new(&canvas.screen), &cache.things);
    let (camera, moment) = (plan.camera(), Moment::of(business, desk, canvas));
    cache.world.draw(&moment, things, &camera, canvas);
    signs::rewards(&moment, business, desk, things, &camera, canvas);
    hud::figures(business, desk, things, &plan, canvas);
    let is_covered = |area: Rect| desk.sheet != Sheet::Home && plan.sheet.overlaps(area);
    if !is_covered(plan.room.inset(8)) {
        hud::stock(business, desk, things, plan.room, canvas);
    }
    match desk.sheet {
        Sheet::Home => {
            cards::news(business, desk, things, &mut cache.event, plan.news, canvas);
            cards::summary(business, desk, things, plan.summary, canvas);
            if let Some(area) = plan.chart {
                canvas.panel(area, &palette::WOOD);
                chart::draw(business, desk, area.inset(8), canvas);
            }
        }
        Sheet::Supplies => sheets::supplies(business, desk.order, things, &plan, canvas),
        Sheet::Upgrades => sheets::upgrades(business, &mut cache.thumbnails, &plan, canvas),
        Sheet::Statistics => sheets::statistics(business, desk, things, plan.sheet, canvas),
    }
    hud::actions(desk, canvas);
    hud::refusal(desk, &plan, canvas);
}
