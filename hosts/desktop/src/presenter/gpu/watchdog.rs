//! Rescues the loop from a frame that would never end.
//!
//! If the window changes size just as a frame begins, pixels configures a surface of the old size for ever.
//! Its loop has one way out, which is an error, and runs only one thing of ours: configuring fires the
//! queue's callbacks. So a callback destroys the device, at a moment when no surface texture is held.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use isocade_engine::glam::UVec2;
use pixels::{Pixels, wgpu};
use winit::window::Window;

use crate::size::inner_size;

/// Watches over one frame.
pub struct Watchdog {
    window: Arc<Window>,
    surface_size: UVec2,
    device: wgpu::Device,
    queue: wgpu::Queue,
    is_dismissed: AtomicBool,
    has_bitten: AtomicBool,
}

impl Watchdog {
    /// Starts to watch a frame that is about to be rendered on a surface of `surface_size`.
    pub fn post(window: &Arc<Window>, pixels: &Pixels, surface_size: UVec2) -> Arc<Self> {
        let (window, device, queue) = (window.clone(), pixels.device().clone(), pixels.queue().clone());
        let (is_dismissed, has_bitten) = Default::default();
        let watchdog = Arc::new(Self { window, surface_size, device, queue, is_dismissed, has_bitten });
        watchdog.watch();
        watchdog
    }

    /// Stops watching, because the frame has its surface texture.
    pub fn dismiss(&self) {
        self.is_dismissed.store(true, Ordering::Relaxed);
    }

    /// Whether the device is gone, and another is needed.
    pub fn has_bitten(&self) -> bool {
        self.has_bitten.load(Ordering::Relaxed)
    }

    fn watch(self: &Arc<Self>) {
        let watchdog = Arc::downgrade(self);
        self.queue.on_submitted_work_done(move || {
            let Some(watchdog) = watchdog.upgrade().filter(|it| !it.is_dismissed.load(Ordering::Relaxed))
            else {
                return;
            };
            if inner_size(&watchdog.window) == watchdog.surface_size {
                return watchdog.watch();
            }
            watchdog.has_bitten.store(true, Ordering::Relaxed);
            watchdog.device.on_uncaptured_error(Arc::new(drop));
            watchdog.device.destroy();
        });
    }
}
