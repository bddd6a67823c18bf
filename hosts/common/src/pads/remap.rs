//! Applies the player's bindings to what pads report, and offers their presses to the remapping wizard.

use isocade_engine::input::PadButton;
use isocade_shell::{App, Switch};

use super::dead_zone::DeadZone;
use super::report::{Button, Change, Report};

/// The sides of axes that are pushed, so that each push counts as one press.
#[derive(Default)]
pub struct Remapper(Vec<(usize, String)>);

impl Remapper {
    /// What `report` stands for.
    pub fn translate(&mut self, report: &Report, dead_zone: DeadZone, app: &mut App) -> Vec<Change> {
        let switches = match report.change {
            Change::Button(_, down) => vec![(format!("button {}", report.code), down)],
            Change::Axis(_, value) => {
                let side = |sign, down| (format!("axis {}{sign}", report.code), down);
                vec![side('-', dead_zone.is_pushed(-value)), side('+', dead_zone.is_pushed(value))]
            }
            Change::Unplugged => {
                self.0.retain(|(device, _)| *device != report.device);
                app.follow_button(&Switch { pad: None, name: String::new() }, false, false);
                return vec![Change::Unplugged];
            }
        };
        let bound = app.bindings().pads.get(&report.model).cloned();
        let mut changes = Vec::new();
        for (name, down) in &switches {
            let switch = Switch { pad: Some(report.model.clone()), name: name.clone() };
            if !self.has_changed(report.device, name, *down) {
                continue;
            }
            if *down && app.capture_press(&switch) {
                return changes;
            }
            if let Change::Button(button, _) = report.change {
                // A held direction is only someone scrolling.
                let meaning = bound.as_ref().map_or(button.meaning(), |bound| bound.get(name).copied());
                app.follow_button(
                    &switch,
                    *down && !meaning.is_some_and(is_direction),
                    button.meaning().is_some(),
                );
            }
            let button = bound.as_ref().and_then(|bound| bound.get(name));
            changes.extend(button.map(|&button| Change::Button(Button::Standard(button), *down)));
        }
        // A stick that was not asked for stays a stick.
        let is_free_axis = |bound: &std::collections::BTreeMap<_, _>| {
            matches!(report.change, Change::Axis(..))
                && switches.iter().all(|(name, _)| !bound.contains_key(name))
        };
        changes.extend(bound.as_ref().is_none_or(is_free_axis).then_some(report.change));
        changes
    }

    fn has_changed(&mut self, device: usize, name: &str, down: bool) -> bool {
        let index = self.0.iter().position(|held| held.0 == device && held.1 == name);
        match (index, down) {
            (None, true) => self.0.push((device, name.to_owned())),
            (Some(index), false) => drop(self.0.swap_remove(index)),
            _ => return false,
        }
        true
    }
}

fn is_direction(button: PadButton) -> bool {
    matches!(button, PadButton::Up | PadButton::Down | PadButton::Left | PadButton::Right)
}

#[cfg(test)]
mod tests {
    use isocade_engine::input::{Event, Pad};
    use isocade_shell::Launch;

    use super::super::{Axis, Pads};
    use super::*;

    fn send(pads: &mut Pads, app: &mut App, device: usize, code: u32, change: Change) -> Vec<Event> {
        let events = pads.take(&Report { device, model: "encoder".into(), code, change }, app);
        app.tick(&[]);
        events
    }

    #[test]
    fn twin_encoders_with_unknown_buttons_are_taught_once_and_join_by_pressing() {
        let (pads, app) = (
            &mut Pads::default(),
            &mut App::new(Launch::new(isocade_registry::GAMES, Default::default())).unwrap(),
        );
        let (button, axis) =
            (|down| Change::Button(Button::Unknown, down), |value| Change::Axis(Axis::Unknown, value));
        assert_eq!(send(pads, app, 7, 288, button(true)), []);
        (0..181).for_each(|_| app.tick(&[]));
        send(pads, app, 7, 288, button(false));
        for (code, value) in [(1, 1.0), (1, 0.9), (1, -1.0), (1, 0.0), (0, -1.0), (0, 1.0), (0, 0.0)] {
            assert_eq!(send(pads, app, 7, code, axis(value)), []);
        }
        for (code, down) in (288..296).flat_map(|code| [(code, true), (code, false)]) {
            assert_eq!(send(pads, app, 7, code, button(down)), []);
        }

        let down = |pad, button| [Event::Button { pad, button, down: true }];
        assert_eq!(send(pads, app, 9, 288, button(true)), down(Pad::First, PadButton::South));
        assert_eq!(send(pads, app, 7, 0, axis(-1.0)), down(Pad::Second, PadButton::Left));
        assert_eq!(send(pads, app, 7, 0, Change::Unplugged), [Event::Unplug(Pad::Second)]);
    }
}
