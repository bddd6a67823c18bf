//! Choosing, naming and removing the players of this device.

use isocade_engine::Cue;
use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::{BUTTON_SIDE, Id};

use super::art;
use super::dialog::Dialog;
use crate::Games;
use crate::store::players::{LONGEST_NAME, MOST_PLAYERS, is_allowed};
use crate::store::{Players, Shelf};
use crate::text::{self, named};

const GAP: i32 = 6;
const KEY_COLUMNS: i32 = 7;
const KEY_ROWS: i32 = 4;
const REMOVE: Dialog =
    Dialog { question: named::ASK_REMOVE, note: named::WILL_BE_LOST, confirm: named::REMOVE };

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub enum PlayersPage {
    List,
    /// With the name so far.
    Naming(usize, String),
    Removing(usize),
}

/// The panel, its heading and its body.
fn places(screen: &Screen) -> [Rect; 3] {
    let panel = screen.safe.centered(screen.safe.w.min(400) - 16, 274);
    let mut body = panel.inset(12);
    [panel, body.cut_top(BUTTON_SIDE + 2 * GAP).cut_top(BUTTON_SIDE), body]
}

impl PlayersPage {
    pub fn lay_out(&self, players: &Players, screen: &Screen, layout: &mut Layout) {
        let ([_, mut heading, body], lang) = (places(screen), screen.lang);
        layout.about(std::mem::discriminant(self));
        match self {
            Self::Removing(_) => return REMOVE.lay_out(screen, layout),
            Self::List => {
                (0..MOST_PLAYERS).for_each(|player| lay_out_row(players, player, body, lang, layout))
            }
            Self::Naming(_, name) => {
                layout.start_typing();
                let key = |id: &dyn std::fmt::Display, place: i32| {
                    let rect = body.row(place / KEY_COLUMNS, KEY_ROWS, 3).column(
                        place % KEY_COLUMNS,
                        KEY_COLUMNS,
                        3,
                    );
                    Widget::key(format_args!("key-{id}"), rect)
                };
                for (place, letter) in (0..).zip('a'..='z') {
                    layout.add(key(&letter, place).label(letter.to_ascii_uppercase()));
                }
                layout.add(key(&"dash", 26).label('-'));
                layout.add(key(&"erase", 27).icon(Icon::Back).color(&palette::RED).pad(PadButton::West));
                let done = Widget::button("done", heading.cut_right(60)).label("OK").color(&GREEN);
                layout.add(done.enabled(!name.trim().is_empty()).pad(PadButton::Start));
            }
        }
        layout.add(Widget::button("back", heading.cut_left(BUTTON_SIDE)).icon(Icon::Back).back());
    }

    /// Takes what is typed on a real keyboard.
    pub fn take_keys(&mut self, input: &Input, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let Self::Naming(_, name) = self else { return };
        let before = name.len();
        input.typed().chars().for_each(|letter| append(name, letter));
        if input.repeated(Key::Backspace) {
            name.pop();
        }
        let is_on_a_key = input.activations().any(|chosen| chosen.id.starts_with("key-"));
        cues.extend((name.len() != before || is_on_a_key).then_some(Cue::Sound("ui-move", Tone::default())));
        if input.pressed(Key::Enter) && !name.trim().is_empty() {
            self.finish_naming(shelf);
        }
    }

    /// A new player is the one to play.
    fn finish_naming(&mut self, shelf: &mut Shelf) {
        if let Self::Naming(player, name) = std::mem::replace(self, Self::List) {
            let is_new = !shelf.players().has(player);
            shelf.name_player(player, name.trim().to_owned());
            if is_new {
                shelf.choose_player(player);
            }
        }
    }

    /// If the screen changes, returns whether that is back to the launcher.
    pub fn choose(&mut self, id: Id, games: Games, shelf: &mut Shelf) -> Option<bool> {
        let number = |prefix| id.number_after(prefix).map(|number| number - 1);
        match (&mut *self, &*id) {
            (Self::List, "back") => return Some(true),
            (Self::List, _) => match (number("player-"), number("remove-")) {
                (Some(player), _) => {
                    shelf.choose_player(player);
                    return Some(true);
                }
                (_, Some(player)) => *self = Self::Removing(player),
                _ => {
                    let player = number("name-").or(number("add-"))?;
                    *self = Self::Naming(player, shelf.players().names[player].clone().unwrap_or_default());
                }
            },
            (&mut Self::Removing(player), "confirm") => {
                shelf.remove_player(games, player);
                *self = Self::List;
            }
            (Self::Naming(..), "done") => self.finish_naming(shelf),
            (Self::Naming(_, name), key) if key != "back" => {
                match key.strip_prefix("key-")? {
                    "erase" => drop(name.pop()),
                    "dash" => append(name, '-'),
                    letter if name.is_empty() || name.ends_with('-') => {
                        append(name, letter.to_uppercase().parse().ok()?)
                    }
                    letter => append(name, letter.parse().ok()?),
                }
                return None;
            }
            _ => *self = Self::List,
        }
        Some(false)
    }

    pub fn draw(&self, canvas: &mut Canvas, players: &Players) {
        let ([panel, heading, _], lang) = (places(&canvas.screen), canvas.lang());
        if let &Self::Removing(player) = self {
            REMOVE.draw(canvas);
            let name = Rect { y: panel.y + 22, h: 30, ..panel };
            canvas.label(
                name,
                TextStyle::banner(Face::Heading, &BLUE).centered(),
                players.name(player, lang),
            );
            return;
        }
        art::dim(canvas, 1.0);
        canvas.panel(panel, &NIGHT);
        if let Self::Naming(_, name) = self {
            let field = Rect { x: heading.x + 52, w: heading.w - 120, ..heading }.inset_xy(0, 4);
            canvas.fill_rimmed(field, 5, &[GOLD[4], INK]);
            let shown = String::from_iter(name.chars().filter(|&it| is_allowed(it)).take(LONGEST_NAME));
            match shown.is_empty() {
                true => canvas.label(
                    field,
                    TextStyle::new(Face::Text, NIGHT[4]).centered(),
                    named::NAME.get(lang),
                ),
                false => canvas.label(field, TextStyle::new(Face::Heading, PAPER).centered(), shown),
            };
        } else {
            canvas.label(
                heading,
                TextStyle::banner(Face::Heading, &GOLD).centered(),
                text::lobby::WHO_PLAYS.get(lang),
            );
        }
        canvas.paint_widgets();
    }
}

fn append(name: &mut String, letter: char) {
    name.extend((is_allowed(letter) && name.chars().count() < LONGEST_NAME).then_some(letter));
}

fn lay_out_row(players: &Players, player: usize, body: Rect, lang: Lang, layout: &mut Layout) {
    let (mut row, number) = (body.row(player as i32, MOST_PLAYERS as i32, GAP), player + 1);
    if !players.has(player) {
        // One way in is enough.
        if (0..player).all(|earlier| players.has(earlier)) {
            layout.add(
                Widget::button(format_args!("add-{number}"), row)
                    .icon(Icon::Plus)
                    .label(named::ADD.get(lang)),
            );
        }
        return;
    }
    let (remove, rename) =
        (row.cut_right(BUTTON_SIDE + GAP).cut_right(BUTTON_SIDE), row.cut_right(84 + GAP).cut_right(84));
    let button =
        Widget::button(format_args!("player-{number}"), row).label(players.name(player, lang)).color(&BLUE);
    layout.add(if player == players.current { button.selected(true).first_choice() } else { button });
    layout.add(Widget::button(format_args!("name-{number}"), rename).label(named::RENAME.get(lang)));
    if player > 0 {
        layout.add(Widget::button(format_args!("remove-{number}"), remove).icon(Icon::Trash));
    }
}
