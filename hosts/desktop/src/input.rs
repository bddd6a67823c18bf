//! Turns a window's mouse and focus into the engine's events, in the window's pixels.

use isocade_engine::glam::{Vec2, vec2};
use isocade_engine::input::{Event, MouseButton};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseScrollDelta, WindowEvent};

/// How far a touchpad scrolls for one notch of a wheel, in window pixels.
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    /// A cabinet with no keyboard never gives the focus, and its pads must work all the same.
    #[default]
    NeverHeld,
    Held,
    Lost,
}

#[derive(Default)]
pub struct Input {
    mouse: Option<Vec2>,
    /// A window that opens, grows or gains the focus is told where the mouse lies, which is no use of it.
    has_seen_mouse: bool,
    focus: Focus,
}

impl Input {
    /// Whether the player has gone to another window.
    pub fn is_away(&self) -> bool {
        self.focus == Focus::Lost
    }

    /// Emits what `event` means to the game.
    pub fn translate(&mut self, event: &WindowEvent, mut emit: impl FnMut(Event)) {
        match *event {
            WindowEvent::CursorEntered { .. } => self.has_seen_mouse = false,
            WindowEvent::CursorMoved { position, .. } => {
                let has_moved = self.mouse.replace(point(position)) != Some(point(position));
                if std::mem::replace(&mut self.has_seen_mouse, true) && has_moved {
                    emit(Event::MouseMove(point(position)));
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    winit::event::MouseButton::Left => MouseButton::Left,
                    winit::event::MouseButton::Right => MouseButton::Right,
                    _ => return,
                };
                // A game that began since the mouse last moved does not know where it is.
                if let Some(mouse) = self.mouse.filter(|_| state.is_pressed()) {
                    emit(Event::MouseMove(mouse));
                }
                emit(Event::Mouse { button, down: state.is_pressed() });
            }
            WindowEvent::MouseWheel { delta, .. } => emit(Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => point(pixels).y / PIXELS_PER_NOTCH,
            })),
            WindowEvent::Focused(true) => {
                self.focus = Focus::Held;
                self.has_seen_mouse = false;
                emit(Event::Focus(true));
            }
            WindowEvent::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                emit(Event::Focus(false));
            }
            _ => {}
        }
    }
}

pub fn point(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    fn translate(events: &[WindowEvent]) -> Vec<Event> {
        let (mut input, mut emitted) = (Input::default(), Vec::new());
        events.iter().for_each(|event| input.translate(event, |it| emitted.push(it)));
        emitted
    }

    #[test]
    fn a_mouse_that_only_lies_there_is_not_in_use() {
        let at = |x| WindowEvent::CursorMoved {
            device_id: DeviceId::dummy(),
            position: PhysicalPosition::new(x, 0.0),
        };
        let events = translate(&[at(2.0), WindowEvent::Focused(true), at(4.0), at(4.0), at(7.0)]);
        assert_eq!(events, [Event::Focus(true), Event::MouseMove(vec2(7.0, 0.0))]);
    }

    #[test]
    fn only_a_focus_that_was_held_can_be_lost() {
        assert_eq!(
            translate(&[false, true, false, false].map(WindowEvent::Focused)),
            [true, false].map(Event::Focus)
        );
    }
}
