//! Rescues the loop from a frame that would never end.
//!
//! If the window changes size just as a frame begins, pixels asks for a surface of the old size for ever.
//! Its loop has one way out, which is an error, so a thread that sees this happen destroys the device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{io, thread};

use isocade_engine::glam::UVec2;
use pixels::wgpu;
use winit::window::Window;

use crate::host::window::view::inner_size;

const PATIENCE: Duration = Duration::from_millis(100);

pub struct Watchdog {
    /// The surface's size as a frame begins, and `None` as it ends.
    frames: SyncSender<Option<UVec2>>,
    has_bitten: Arc<AtomicBool>,
}

impl Watchdog {
    pub fn start(window: Arc<Window>, device: wgpu::Device) -> io::Result<Self> {
        let (frames, news) = mpsc::sync_channel(4);
        let has_bitten = Arc::new(AtomicBool::new(false));
        let bite = has_bitten.clone();
        thread::Builder::new().name("gpu-watchdog".into()).spawn(move || {
            while let Ok(Some(size)) = news.recv() {
                while news.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    if inner_size(&window) != size {
                        bite.store(true, Ordering::SeqCst);
                        return device.destroy();
                    }
                }
            }
        })?;
        Ok(Self { frames, has_bitten })
    }

    /// Runs `frame`, which draws on a surface of `size`.
    pub fn guard<T>(&self, size: UVec2, frame: impl FnOnce() -> T) -> T {
        self.frames.send(Some(size)).ok();
        let outcome = frame();
        self.frames.send(None).ok();
        outcome
    }

    /// Whether the device is gone, and another is needed.
    pub fn has_bitten(&self) -> bool {
        self.has_bitten.load(Ordering::SeqCst)
    }
}
