//! Where each choice in the menus leads.

use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use isocade_engine::{Cue, Share};

use super::calendar::Calendar;
use super::owner::{Owner, Request};
use super::players::PlayersPage;
use super::remap::Wizard;
use super::trophies::{self, TROPHIES, Trophies};
use super::{MenuAction, Menus, Page, invitation, launcher};
use crate::invitation::Invitation;
use crate::store::Shelf;

impl Menus {
    /// A challenge opens from any page that is not in the middle of something. The page of data takes the rest.
    pub(super) fn take_paste(&mut self, text: String, screen: &Screen, shelf: &Shelf) -> Option<MenuAction> {
        match (&self.page, Invitation::is_meant_by(&text)) {
            (Page::Transfer, false) => Some(MenuAction::Import(text)),
            (Page::Wizard(_) | Page::Players(..), _) => None,
            (Page::Invitation(_), _) | (_, true) => match Invitation::read(self.launcher.games, &text) {
                Ok(read) => {
                    self.turn_to(Page::Invitation(invitation::Page::of(Some(read))), None, screen, shelf);
                    None
                }
                Err(refusal) => Some(MenuAction::Refuse(refusal)),
            },
            _ => None,
        }
    }

    /// On a kiosk, anyone may set up a pad that is of no use without. Only the owner gets the other choices.
    pub(super) fn leave_wizard(&mut self, focus: Option<Id>, screen: &Screen, shelf: &Shelf) {
        match self.venue.is_some() && !self.is_owners {
            true => self.go_home(None, screen, shelf),
            false => self.turn_to(Page::Controls, focus, screen, shelf),
        }
    }

    pub(super) fn choose(
        &mut self,
        chosen: isocade_engine::ui::Activation,
        screen: &Screen,
        shelf: &mut Shelf,
        cues: &mut Vec<Cue>,
    ) -> Option<MenuAction> {
        match (&mut self.page, &*chosen.id) {
            (Page::Launcher, "quit") => return Some(MenuAction::Quit),
            (Page::Launcher, "continue") => {
                let game = self.launcher.unfinished(shelf)?;
                return Some(MenuAction::Continue(game, shelf.latest(game.info.id)?.0));
            }
            (Page::Launcher, "settings") => self.turn_to(Page::Settings, None, screen, shelf),
            (Page::Launcher, "dailies") => {
                self.turn_to(Page::Dailies(Calendar::new(self.launcher.games, None)), None, screen, shelf)
            }
            (Page::Dailies(_), "back") => self.go_home(Some(Id::new("dailies")), screen, shelf),
            (Page::Dailies(_), "friend") => {
                self.turn_to(Page::Invitation(invitation::Page::of(None)), None, screen, shelf)
            }
            (Page::Invitation(_), "paste") => cues.push(Cue::Share(Share::Paste)),
            (Page::Invitation(_), "open") => cues.push(Cue::Share(Share::Open)),
            (Page::Invitation(page), "accept") => return page.invitation.clone().map(MenuAction::Accept),
            (Page::Invitation(_), _) => self.go_home(Some(Id::new("dailies")), screen, shelf),
            (Page::Launcher | Page::Transfer, "players") => {
                self.turn_to(Page::Players(PlayersPage::List, self.is_at_launcher()), None, screen, shelf)
            }
            (Page::Players(PlayersPage::List, false), "back") => {
                self.turn_to(Page::Transfer, Some(Id::new("players")), screen, shelf)
            }
            (Page::Players(page, _), _) => match page.choose(chosen.id, self.launcher.games, shelf)? {
                true => self.go_home(None, screen, shelf),
                false => self.refocus(None, screen, shelf),
            },
            (Page::Settings, "access") => self.turn_to(Page::Access, None, screen, shelf),
            (Page::Access, "back") => self.turn_to(Page::Settings, Some(Id::new("access")), screen, shelf),
            (Page::Dailies(calendar), _) => {
                let (challenge, number) = calendar.choose(chosen.id, shelf, screen.lang, cues)?;
                return Some(MenuAction::Daily(challenge, calendar.date(), number));
            }
            (Page::Launcher, TROPHIES) => {
                self.turn_to(Page::Trophies(Trophies::new(self.launcher.games, shelf)), None, screen, shelf)
            }
            (Page::Trophies(trophies), _) => match trophies.choose(chosen)? {
                trophies::Request::Leave => self.go_home(Some(Id::new(TROPHIES)), screen, shelf),
                trophies::Request::Focus(id) => self.refocus(id, screen, shelf),
                trophies::Request::Play(game, mode) => {
                    self.show_title(self.card_of(game, shelf).in_mode(mode), screen, shelf)
                }
            },
            (Page::Settings, "data") => self.turn_to(Page::Transfer, None, screen, shelf),
            (Page::Transfer, "export") => {
                let contents = shelf.export(self.launcher.games).into();
                cues.push(Cue::Share(Share::File { stem: "isocade", extension: "json", contents }));
            }
            (Page::Transfer, "import") => cues.push(Cue::Share(Share::Open)),
            (Page::Transfer, _) => self.turn_to(Page::Settings, Some(Id::new("data")), screen, shelf),
            (Page::Launcher, "options") => self.launcher.wants_options ^= true,
            (Page::Launcher, id) => {
                let game = self.launcher.game_of(id)?;
                let card = self.card_of(game, shelf);
                if self.venue.is_some() && !self.launcher.wants_options {
                    return Some(MenuAction::Play(game, card.options));
                }
                self.show_title(card, screen, shelf);
            }
            (Page::Fault(_), _) => return Some(MenuAction::Quit),
            (Page::Pin(_), "back") => self.go_home(None, screen, shelf),
            (Page::Pin(pad), id) => {
                let pin = self.venue.as_ref()?.config.pin.as_deref()?;
                return pad.press(id, pin, shelf).then_some(MenuAction::AdmitOwner);
            }
            (Page::Owner(owner), _) => match owner.choose(chosen, screen.lang, shelf)? {
                Request::Focus(id) => self.refocus(id, screen, shelf),
                Request::Controls => self.turn_to(Page::Controls, None, screen, shelf),
                Request::Choose(choices) => return Some(MenuAction::Choose(choices)),
                Request::Reopen => return Some(MenuAction::Reopen),
                Request::ShutDown => return Some(MenuAction::ShutDown),
                Request::Leave => return Some(MenuAction::Quit),
            },
            (Page::Settings, "back") => {
                self.turn_to(Page::Launcher, Some(Id::new("settings")), screen, shelf)
            }
            (Page::Settings, "controls") => self.turn_to(Page::Controls, None, screen, shelf),
            (Page::Wizard(_), _) => self.leave_wizard(None, screen, shelf),
            (Page::Settings | Page::Access | Page::Scores(..) | Page::Asleep, _) => {}
            (Page::Controls, "back") => match self.venue.clone() {
                Some(venue) => {
                    self.turn_to(Page::Owner(Owner::new(venue)), Some(Id::new("controls")), screen, shelf)
                }
                None => self.turn_to(Page::Settings, Some(Id::new("back")), screen, shelf),
            },
            (Page::Controls, "map-reset") => shelf.edit_bindings(|bindings| *bindings = Default::default()),
            (Page::Controls, "swap") => shelf.edit_bindings(|bindings| bindings.swap_confirm ^= true),
            (Page::Controls, id) => self.turn_to(Page::Wizard(Wizard::of_choice(id)?), None, screen, shelf),
            (Page::Title(card), "back") if !card.is_covered() => {
                let focus = launcher::card_id(card.info());
                self.go_home(Some(focus), screen, shelf);
            }
            (Page::Title(card), _) => {
                let was_covered = card.is_covered();
                let action = card.choose(chosen, shelf);
                if card.is_covered() != was_covered {
                    self.refocus(None, screen, shelf);
                }
                return action;
            }
        }
        None
    }
}
