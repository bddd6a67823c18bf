//! Burger Tycoon: run a supply chain from field to drive-through.
//!
//! [`rules`] is the business and [`strategy`] plays it; neither knows of pixels. `site` says where things stand,
//! `widgets` and `controls` turn input into moves, `show` turns events into sounds and short animations, `coach`
//! picks the advice, and `view` draws it all with the models in `art`.

mod art;
mod bot;
mod coach;
mod controls;
mod game;
mod info;
mod notice;
pub mod rules;
mod show;
mod site;
mod sound;
pub mod strategy;
mod text;
mod thing;
mod view;
mod viewport;
mod widgets;

pub use game::BurgerTycoon;
