//! Seeded nonsense: random input, and random damage to files.

use isocade_engine::input::{Event, MouseButton, Pad, Phase};
use isocade_engine::prelude::*;
use isocade_engine::{FrameSize, Insets};
use serde_json::{Value, json};

use crate::App;

/// A player who presses everything, but mostly things that exist.
#[derive(Clone, Debug)]
pub struct Monkey(Random);

impl Monkey {
    /// The monkey of `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed, "monkey"))
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len() as u32) as usize].clone()
    }

    fn point(&mut self, app: &App) -> Vec2 {
        if self.0.chance(0.02) {
            return vec2(
                self.one_of(&[-1.0, 0.0, 360.0, 1e30, -1e30]),
                self.one_of(&[-1.0, 0.0, 360.0, 1e30]),
            );
        }
        let anywhere = vec2(self.0.unit(), self.0.unit()) * app.size().pixels().as_vec2();
        let targets = if self.0.chance(0.5) { app.targets() } else { Vec::new() };
        self.0.pick(&targets).map_or(anywhere, |target| target.rect.middle())
    }

    /// One or two events.
    pub fn events(&mut self, app: &App) -> Vec<Event> {
        let (down, pad) = (self.0.chance(0.5), self.one_of(&[Pad::First, Pad::First, Pad::Second]));
        let event = match self.0.below(200) {
            0..30 => {
                let key = self.one_of(Key::ALL);
                return [true, false].map(|down| Event::Key { key, down }).into();
            }
            30..55 => {
                let position = self.point(app);
                return [Phase::Down, Phase::Up]
                    .map(|phase| Event::Touch { finger: 0, phase, position })
                    .into();
            }
            55..80 => {
                let key = self.one_of(&[Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Space]);
                Event::Key { key, down }
            }
            80..110 => Event::Button { pad, button: self.one_of(PadButton::ALL), down },
            110..120 => Event::Stick { pad, position: self.0.direction() * self.one_of(&[0.0, 0.4, 1.0]) },
            120..155 => Event::Touch {
                finger: self.0.below(3),
                phase: self.one_of(Phase::ALL),
                position: self.point(app),
            },
            155..165 => Event::MouseMove(self.point(app)),
            165..175 => Event::Mouse { button: self.one_of(MouseButton::ALL), down },
            175..187 => Event::Typed(char::from(self.0.int(0x20, 0x7e) as u8)),
            187..191 => {
                Event::Typed(self.one_of(&['é', 'Œ', '’', '\u{301}', '\u{0}', '😀', '\u{202e}', 'ß']))
            }
            191..196 => Event::Wheel(self.one_of(&[-1.0, 1.0, 0.25, 1e9])),
            196 => Event::Focus(down),
            197 => Event::Unplug(pad),
            198 => Event::Resize(FrameSize::fitting(self.0.below(2000), self.0.below(2000))),
            _ => {
                let [left, top, right, bottom] = [(); 4].map(|()| self.one_of(&[0, 0, 24, 255]));
                Event::Insets(Insets { left, top, right, bottom })
            }
        };
        vec![event]
    }

    /// Changes, removes or repeats one value somewhere in `document`.
    pub fn damage(&mut self, document: &mut Value) {
        let goes_deeper = self.0.chance(0.9);
        match document {
            Value::Object(fields) if goes_deeper && !fields.is_empty() => {
                let index = self.0.below(fields.len() as u32) as usize;
                fields.values_mut().nth(index).into_iter().for_each(|field| self.damage(field));
            }
            Value::Array(items) if !items.is_empty() => {
                let index = self.0.below(items.len() as u32) as usize;
                match self.0.below(8) {
                    0 => drop(items.remove(index)),
                    1 => items.push(items[index].clone()),
                    2 => items.truncate(index),
                    _ => self.damage(&mut items[index]),
                }
            }
            Value::Number(number) if goes_deeper => {
                let near = json!(number.as_f64().unwrap_or(0.0) + f64::from(self.0.int(-3, 3)));
                let edges =
                    json!([0, -1, 1, 255, 65_535, i32::MAX, i32::MIN, u32::MAX, u64::MAX, 0.5, 1e30, -1e300]);
                *document = if self.0.chance(0.3) { near } else { edges[self.0.below(12) as usize].clone() };
            }
            Value::String(text) if goes_deeper => {
                let mut characters: Vec<char> = text.chars().collect();
                let (at, other) =
                    (self.0.below(characters.len() as u32) as usize, self.0.pick(&characters).copied());
                let replaced = at..characters.len().min(at + self.0.below(3) as usize);
                characters.splice(replaced, self.one_of(&[other, other, None, Some('9'), Some('é')]));
                *text = characters.into_iter().collect();
            }
            Value::Bool(flag) if goes_deeper => *flag ^= true,
            _ => {
                *document =
                    self.one_of(&[json!(null), json!([]), json!({}), json!(""), json!(0), json!(true)])
            }
        }
    }
}
