//! The menus in a save state. A kiosk's pages and the remapping wizard are not among those that it can hold.

use std::collections::BTreeMap;

use isocade_engine::prelude::*;
use isocade_engine::{Course, Ghosts};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use super::players::PlayersPage;
use super::title::Cover;
use super::trophies::Trophies;
use super::{Menus, Page, invitation, put_away};
use crate::cup::find_playable;
use crate::daily::Challenge;
use crate::invitation::Invitation;
use crate::store::{Shelf, Table};

#[derive(Serialize, Deserialize)]
pub struct MenusState {
    page: PageState,
    input: Input,
    age: u32,
    launcher_ticks: u32,
}

#[derive(Serialize, Deserialize)]
enum PageState {
    Launcher,
    Settings,
    Controls,
    Access,
    Transfer,
    Players(PlayersPage, bool),
    NoInvitation,
    Invitation { game: String, course: Course, goal: u32, ghosts: Ghosts, has_same_start: bool },
    Dailies(Option<Date>),
    Trophies { open: Option<(usize, usize)>, shows_gallery: bool },
    Title { game: String, options: BTreeMap<String, String>, cover: Option<CoverState> },
}

#[derive(Serialize, Deserialize)]
enum CoverState {
    /// With its table's options.
    Records(BTreeMap<String, String>),
    Gallery,
    PutAway,
    ConfirmReplace,
}

impl Menus {
    pub fn state(&self) -> MenusState {
        let page = match &self.page {
            Page::Launcher
            | Page::Scores(..)
            | Page::Asleep
            | Page::Pin(_)
            | Page::Owner(_)
            | Page::Fault(_) => PageState::Launcher,
            Page::Settings => PageState::Settings,
            Page::Controls | Page::Wizard(_) => PageState::Controls,
            Page::Access => PageState::Access,
            Page::Transfer => PageState::Transfer,
            Page::Players(page, is_from_launcher) => PageState::Players(page.clone(), *is_from_launcher),
            Page::Invitation(page) => page.invitation.as_deref().map_or(PageState::NoInvitation, |it| {
                let Challenge { game, setup, goal } = &it.challenge;
                PageState::Invitation {
                    game: game.info.id.to_owned(),
                    course: Course { seed: setup.seed, options: setup.options.values().clone() },
                    goal: *goal,
                    ghosts: it.ghosts.clone(),
                    has_same_start: it.has_same_start,
                }
            }),
            Page::Dailies(calendar) => PageState::Dailies(calendar.chosen),
            Page::Trophies(it) => PageState::Trophies { open: it.open, shows_gallery: it.shows_gallery },
            Page::Title(card) => PageState::Title {
                game: card.game.info.id.to_owned(),
                options: card.options.values().clone(),
                cover: card.covered_by.as_ref().map(|cover| match cover {
                    Cover::Records(table) => CoverState::Records(table.options.clone()),
                    Cover::Gallery => CoverState::Gallery,
                    Cover::PutAway(_) => CoverState::PutAway,
                    Cover::ConfirmReplace(_) => CoverState::ConfirmReplace,
                }),
            },
        };
        MenusState {
            page,
            input: self.input.clone(),
            age: self.age,
            launcher_ticks: self.launcher.shown_ticks,
        }
    }

    /// Goes to `state`, keeping the pictures that have been painted. On an error nothing has changed.
    pub fn restore(&mut self, state: MenusState, shelf: &Shelf) -> Result<(), Invalid> {
        self.page = self.page_of(state.page, shelf)?;
        (self.input, self.age, self.launcher.shown_ticks) = (state.input, state.age, state.launcher_ticks);
        Ok(())
    }

    fn page_of(&mut self, state: PageState, shelf: &Shelf) -> Result<Page, Invalid> {
        let games = self.launcher.games;
        let find = |id: &str| find_playable(games, id).ok_or_else(|| Invalid::because("its game is unknown"));
        Ok(match state {
            PageState::Launcher => Page::Launcher,
            PageState::Settings => Page::Settings,
            PageState::Controls => Page::Controls,
            PageState::Access => Page::Access,
            PageState::Transfer => Page::Transfer,
            PageState::Players(page, is_from_launcher) => Page::Players(page, is_from_launcher),
            PageState::NoInvitation => Page::Invitation(invitation::Page::of(None)),
            PageState::Invitation { game, course, goal, ghosts, has_same_start } => {
                let game = find(&game)?;
                let challenge = Challenge { game, setup: course.setup(game.info.options)?, goal };
                Page::Invitation(invitation::Page::of(Some(Invitation { challenge, ghosts, has_same_start })))
            }
            PageState::Dailies(chosen) => {
                let mut calendar = match std::mem::replace(&mut self.page, Page::Launcher) {
                    Page::Dailies(calendar) => calendar,
                    _ => Calendar::new(games, None),
                };
                calendar.chosen = chosen;
                Page::Dailies(calendar)
            }
            PageState::Trophies { open, shows_gallery } => {
                let mut trophies = Trophies::new(games, shelf);
                (trophies.open, trophies.shows_gallery) = (open, shows_gallery);
                Page::Trophies(trophies)
            }
            PageState::Title { game, options, cover } => {
                let mut card = self.card_of(find(&game)?, shelf);
                for (key, value) in &options {
                    card.options.set(key, value).map_err(Invalid::because)?;
                }
                card.covered_by = cover.map(|cover| match cover {
                    CoverState::Records(options) => {
                        let mut table = Table::of(card.info(), &card.options);
                        table.options = options;
                        Cover::Records(table)
                    }
                    CoverState::Gallery => Cover::Gallery,
                    CoverState::PutAway => {
                        Cover::PutAway(put_away::Page::new(card.info(), card.options.mode().id, shelf))
                    }
                    CoverState::ConfirmReplace => Cover::ConfirmReplace(None),
                });
                if let Page::Title(replaced) = &mut self.page {
                    std::mem::swap(&mut card.picture, &mut replaced.picture);
                }
                Page::Title(card)
            }
        })
    }
}
