//! Turns a window's mouse, touches and focus into the engine's events.

use isocade_engine::glam::{Vec2, vec2};
use isocade_engine::input::{Event, MouseButton, Phase};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseScrollDelta, TouchPhase, WindowEvent};

use crate::host::fingers::Fingers;
use crate::host::viewport::Viewport;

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
    /// In window pixels.
    mouse: Option<Vec2>,
    /// A window that opens, grows or gains the focus is told where the mouse lies, which is no use of it.
    has_seen_mouse: bool,
    fingers: Fingers,
    focus: Focus,
}

impl Input {
    /// Whether the player has gone to another window.
    pub fn is_away(&self) -> bool {
        self.focus == Focus::Lost
    }

    /// Emits what `event` means to the game.
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        viewport: Option<Viewport>,
        mut emit: impl FnMut(Event),
    ) {
        let in_frame = |point| viewport.map_or(Vec2::NEG_ONE, |viewport| viewport.frame_point(point));
        match *event {
            WindowEvent::CursorEntered { .. } => self.has_seen_mouse = false,
            WindowEvent::CursorMoved { position, .. } => {
                let has_moved = self.mouse.replace(point(position)) != Some(point(position));
                if std::mem::replace(&mut self.has_seen_mouse, true) && has_moved {
                    emit(Event::MouseMove(in_frame(point(position))));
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
                    emit(Event::MouseMove(in_frame(mouse)));
                }
                emit(Event::Mouse { button, down: state.is_pressed() });
            }
            WindowEvent::MouseWheel { delta, .. } => emit(Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => point(pixels).y / PIXELS_PER_NOTCH,
            })),
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                let Some(finger) = self.fingers.number(touch.id, phase) else { return };
                emit(Event::Touch { finger, phase, position: in_frame(point(touch.location)) });
            }
            WindowEvent::Focused(true) => {
                self.focus = Focus::Held;
                self.has_seen_mouse = false;
                emit(Event::Focus(true));
            }
            WindowEvent::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.fingers = Fingers::default();
                emit(Event::Focus(false));
            }
            _ => {}
        }
    }
}

fn point(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

#[cfg(test)]
mod tests {
    use isocade_engine::FrameSize;
    use isocade_engine::glam::uvec2;
    use isocade_shell::store::Scaling;
    use winit::event::{DeviceId, Touch};

    use super::*;
    use crate::host::viewport::{Pane, Turn};

    fn translate(events: &[WindowEvent]) -> Vec<Event> {
        let pane = Pane::new(uvec2(1280, 720), Scaling::Auto, Turn::Upright);
        let (mut input, mut emitted) = (Input::default(), Vec::new());
        for event in events {
            input.translate(event, pane.map(|pane| pane.viewport(FrameSize::default())), |it| {
                emitted.push(it)
            });
        }
        emitted
    }

    #[test]
    fn fingers_get_small_numbers_and_keep_their_fractions() {
        use TouchPhase::{Cancelled, Moved, Started};
        let touches =
            [(u64::MAX, Started), (9, Started), (4, Moved), (u64::MAX, Cancelled), (5, Started), (9, Moved)];
        let location = PhysicalPosition::new(101.0, 20.5);
        let touch = |(id, phase)| {
            WindowEvent::Touch(Touch { device_id: DeviceId::dummy(), phase, location, force: None, id })
        };
        let expected =
            [(0, Phase::Down), (1, Phase::Down), (0, Phase::Cancel), (0, Phase::Down), (1, Phase::Move)];
        let expected =
            expected.map(|(finger, phase)| Event::Touch { finger, phase, position: vec2(50.5, 10.25) });
        assert_eq!(translate(&touches.map(touch)), expected);
    }

    #[test]
    fn a_mouse_that_only_lies_there_is_not_in_use() {
        let at = |x| WindowEvent::CursorMoved {
            device_id: DeviceId::dummy(),
            position: PhysicalPosition::new(x, 0.0),
        };
        let events = translate(&[at(2.0), WindowEvent::Focused(true), at(4.0), at(4.0), at(7.0)]);
        assert_eq!(events, [Event::Focus(true), Event::MouseMove(vec2(3.5, 0.0))]);
    }

    #[test]
    fn only_a_focus_that_was_held_can_be_lost() {
        assert_eq!(
            translate(&[false, true, false, false].map(WindowEvent::Focused)),
            [true, false].map(Event::Focus)
        );
    }
}
