//! The one loop: it paces, ticks, carries out the app's outputs, and saves on the way out.
//!
//! The platform owns the waiting. Each time that it wakes, it passes on its events and calls
//! [`advance`](MainLoop::advance), then [`draw`](MainLoop::draw) if a frame is due, then
//! [`next_wake`](MainLoop::next_wake).

#[cfg(test)]
mod tests;

use std::time::Duration;

use isocade_engine::Share;
use isocade_engine::glam::Vec2;
use isocade_engine::input::{Event, Phase};
use isocade_engine::raster::Image;
use isocade_shell::Output;
use isocade_shell::script::ScriptError;

use crate::animation::Animation;
use crate::driver::Driver;
use crate::fingers::Fingers;
use crate::host::{Frame, Host, Shown};
use crate::keyboard::Keyboard;
use crate::pacer::Pacer;
use crate::pads::{Pads, Report};
use crate::viewport::Viewport;

/// A still app wakes this often, to hear whether a save has failed.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);

/// An app running on a host. Its times are measured from any fixed moment.
pub struct MainLoop<H> {
    /// The platform.
    pub host: H,
    /// The app, and the events that wait for its next tick.
    pub driver: Driver,
    /// The display's beat.
    pub pacer: Pacer,
    /// The keys that are down.
    pub keyboard: Keyboard,
    /// The pads and their seats.
    pub pads: Pads,
    /// Set once the app asks to close, or a replay fails.
    pub exit: Option<Result<(), ScriptError>>,
    fingers: Fingers,
    /// Whether a frame is wanted even if nothing moves.
    owes_frame: bool,
    turned_frame: Image,
    outputs: Vec<Output>,
    /// The clip that the player is saving.
    film: Option<Animation<Vec<u8>>>,
}

impl<H: Host> MainLoop<H> {
    /// Starts with nothing held.
    pub fn new(host: H, driver: Driver, pacer: Pacer) -> Self {
        let (keyboard, pads, exit, fingers, owes_frame, turned_frame, outputs, film) = Default::default();
        Self { host, driver, pacer, keyboard, pads, exit, fingers, owes_frame, turned_frame, outputs, film }
    }

    /// Queues an event, whose position is in the surface's pixels.
    pub fn send(&mut self, event: Event) {
        // The releases of what is held will go to another program.
        if event == Event::Focus(false) {
            (self.keyboard, self.fingers) = Default::default();
        }
        let viewport = self.viewport();
        self.driver.send(event.map_position(|at| viewport.map_or(Vec2::NEG_ONE, |it| it.frame_point(at))));
    }

    /// Queues a touch, which has the system's `id` and a position in the surface's pixels.
    pub fn touch(&mut self, id: u64, phase: Phase, position: Vec2) {
        if let Some(finger) = self.fingers.number(id, phase) {
            self.send(Event::Touch { finger, phase, position });
        }
    }

    /// Queues what a pad did. Says whether that meant anything to the app.
    pub fn pad(&mut self, report: &Report) -> bool {
        let events = self.pads.take(report, &mut self.driver.app);
        let is_meant = !events.is_empty();
        events.into_iter().for_each(|event| self.driver.send(event));
        is_meant
    }

    /// Asks for a frame even if nothing moves.
    pub fn request_frame(&mut self) {
        self.owes_frame = true;
    }

    /// Runs the ticks that are due at `now`, and says whether a frame should follow. `wall_time` is the same
    /// moment by a clock that also runs while the machine is suspended.
    pub fn advance(&mut self, now: Duration, wall_time: Duration) -> bool {
        self.serve();
        if self.is_still() {
            return false;
        }
        self.pacer.set_speed(self.driver.app.speed());
        let Some(ticks) = self.pacer.begin_frame(now) else { return false };
        self.driver.watch_for_stall(wall_time);
        (0..ticks).for_each(|_| self.tick());
        self.owes_frame = false;
        true
    }

    /// Draws the present, and hands it to the host.
    pub fn draw(&mut self) {
        let Some(viewport) = self.viewport() else { return };
        let fraction = if self.driver.is_still() { 1.0 } else { self.pacer.fraction() };
        let scanlines = self.driver.app.settings().scanlines;
        let image = viewport.turn.apply(self.driver.app.draw(fraction), &mut self.turned_frame);
        self.owes_frame = self.host.present(Frame { image, viewport, scanlines }) == Shown::Later;
    }

    /// When to advance again, unless an event comes first.
    pub fn next_wake(&mut self, now: Duration) -> Duration {
        if !self.is_still() {
            return self.pacer.next_frame();
        }
        self.rest();
        now + LONGEST_SLEEP
    }

    /// Notes that the host is going to sleep, so that the gap is neither caught up nor taken for a stall.
    pub fn rest(&mut self) {
        self.pacer.rest();
        self.driver.rest();
    }

    /// Whether no frame is needed until something happens.
    pub fn is_still(&self) -> bool {
        self.driver.is_still() && !self.owes_frame
    }

    /// Pauses and saves at once, for a program that gets no more frames and may never run again.
    pub fn suspend(&mut self) {
        self.send(Event::Focus(false));
        self.tick();
        self.host.flush();
    }

    /// Stores the play in progress, as the program ends. It waits for the writes, since nothing may be dropped afterwards.
    pub fn close(&mut self) {
        self.driver.app.close();
        self.serve();
        self.host.flush();
    }

    /// Runs one tick, whatever the time.
    pub fn tick(&mut self) {
        if let Err(error) = self.driver.tick() {
            self.exit = Some(Err(error));
        }
        self.serve();
        let app = &mut self.driver.app;
        // Writing to memory cannot fail.
        self.film = match self.film.take() {
            _ if !app.is_filming() => None,
            Some(mut film) => film.tick(|| app.draw(1.0)).ok().map(|()| film),
            None => Animation::begin(Vec::new(), app.draw(1.0)).ok(),
        };
    }

    /// Carries out the app's outputs, and brings it up to date with the host.
    pub fn serve(&mut self) {
        let mut outputs = std::mem::take(&mut self.outputs);
        outputs.extend(self.driver.app.outputs());
        outputs.drain(..).for_each(|output| self.carry_out(output));
        self.outputs = outputs;
        self.host.poll(&mut self.driver.app);
        self.fit();
    }

    /// Does one thing that the app has asked for.
    pub fn carry_out(&mut self, output: Output) {
        let Self { host, driver, .. } = self;
        match output {
            Output::Audio(command) => {
                if !host.play(command) {
                    // The dropped command may have been a change of song.
                    driver.app.restart_audio();
                }
            }
            Output::Quit => self.exit = Some(Ok(())),
            // A script is only watched: it leaves the player's files, clipboard and pads alone.
            _ if driver.is_replay() => {}
            Output::Haptic(haptic) => host.vibrate(haptic, &self.pads, driver.app.device()),
            Output::Share(Share::Clip) => {
                if let Some(contents) = self.film.take().and_then(|film| film.finish().ok()) {
                    let stem = driver.app.playing().map_or("clip", |game| game.id);
                    self.carry_out(Output::Share(Share::File { stem, extension: "gif", contents }));
                }
            }
            Output::Share(share) => host.share(share, driver).unwrap_or_else(|line| host.warn(line)),
            Output::Store(..)
            | Output::Remove(_)
            | Output::SetAside(_)
            | Output::Replay { .. }
            | Output::Crash { .. } => host.store(output, &mut driver.app),
        }
    }

    /// Gives the app the frame and the safe area that suit the surface. Returns whether the frame has turned.
    pub fn fit(&mut self) -> bool {
        self.host.pane(&self.driver.app).is_some_and(|pane| self.driver.fit(pane))
    }

    fn viewport(&self) -> Option<Viewport> {
        Some(self.host.pane(&self.driver.app)?.viewport(self.driver.app.size()))
    }
}
