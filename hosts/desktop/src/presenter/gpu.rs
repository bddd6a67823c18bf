//! Presents through pixels, and gives up at the first error or panic.

mod scaler;
mod watchdog;

use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use isocade_engine::glam::{IVec2, UVec2};
use isocade_host::log::warn;
use isocade_host::viewport::Pane;
use isocade_host::{Frame, Shown};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use self::scaler::Scaler;
use self::watchdog::Watchdog;
use crate::options::PresenterChoice;
use crate::size::inner_size;

type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct Gpu {
    /// Whether it was asked for by name, so that an emulated one will do and a lack of one is worth a word.
    is_demanded: bool,
    has_worked: bool,
    /// The window's size at the last frame offered.
    last_size: Option<UVec2>,
    device: Option<Device>,
}

impl Gpu {
    /// A presenter that starts with its first frame, unless there is plainly no GPU to start.
    pub fn worth_trying(choice: PresenterChoice) -> Option<Self> {
        let is_demanded = choice == PresenterChoice::Gpu;
        let is_worth_it = is_demanded || (choice == PresenterChoice::Auto && may_have_hardware());
        is_worth_it.then_some(Self { is_demanded, has_worked: false, last_size: None, device: None })
    }

    /// Shows `frame` and gives itself back, or lets go of the window for good.
    pub fn present(mut self, window: &Arc<Window>, frame: Frame) -> Option<(Self, Shown)> {
        let is_expected = self.is_demanded || self.has_worked;
        let attempt = AssertUnwindSafe(move || self.try_present(window, frame).map(|shown| (self, shown)));
        match panic::catch_unwind(attempt).unwrap_or_else(|_| Err("it panicked".into())) {
            Ok(success) => return Some(success),
            Err(cause) if is_expected => {
                warn(format_args!("the GPU presenter failed ({cause}); using the software one"))
            }
            Err(_) => {}
        }
        None
    }

    fn try_present(&mut self, window: &Arc<Window>, frame: Frame) -> Outcome<Shown> {
        let size = frame.viewport.window.as_uvec2();
        // Rebuilding the swap chain in the middle of a drag would only keep the watchdog busy.
        if self.last_size.replace(size).is_some_and(|last| last != size) {
            return Ok(Shown::Later);
        }
        if size.cmpeq(Pane::LARGEST).any() && inner_size(window) != size {
            return Err("the window is too large".into());
        }
        let mut device =
            self.device.take().map_or_else(|| Device::new(window, frame, self.is_demanded), Ok)?;
        if device.draw(window, frame)? == Shown::Later {
            return Ok(Shown::Later);
        }
        self.device = Some(device);
        self.has_worked = true;
        Ok(Shown::Done)
    }
}

/// Loading the drivers only to find llvmpipe costs about 100 MB, so on Linux look for a device node first.
fn may_have_hardware() -> bool {
    let is_render_node =
        |entry: std::fs::DirEntry| entry.file_name().to_string_lossy().starts_with("renderD");
    cfg!(not(target_os = "linux"))
        || std::fs::read_dir("/dev/dri").is_ok_and(|nodes| nodes.flatten().any(is_render_node))
        || std::path::Path::new("/dev/nvidiactl").exists()
}

struct Device {
    scaler: Scaler,
    pixels: Pixels<'static>,
    surface_size: UVec2,
    source_size: IVec2,
}

impl Device {
    fn new(window: &Arc<Window>, frame: Frame, accepts_cpu: bool) -> Outcome<Self> {
        let (surface_size, source_size) = (frame.viewport.window.as_uvec2(), frame.image.size());
        let surface = SurfaceTexture::new(surface_size.x, surface_size.y, window.clone());
        let pixels = PixelsBuilder::new(source_size.x as u32, source_size.y as u32, surface)
            .texture_format(wgpu::TextureFormat::Rgba8Unorm)
            .build()?;
        if !accepts_cpu && pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu {
            return Err("it is emulated".into());
        }
        Ok(Self { scaler: Scaler::new(&pixels), pixels, surface_size, source_size })
    }

    /// After [`Shown::Later`], the device is of no more use.
    fn draw(&mut self, window: &Arc<Window>, frame: Frame) -> Outcome<Shown> {
        let (surface_size, source_size) = (frame.viewport.window.as_uvec2(), frame.image.size());
        if std::mem::replace(&mut self.surface_size, surface_size) != surface_size {
            self.pixels.resize_surface(surface_size.x, surface_size.y)?;
        }
        if std::mem::replace(&mut self.source_size, source_size) != source_size {
            self.pixels.resize_buffer(source_size.x as u32, source_size.y as u32)?;
            self.scaler.bind(&self.pixels);
        }
        self.pixels.frame_mut().copy_from_slice(bytemuck::cast_slice(frame.image.pixels()));
        let watchdog = Watchdog::post(window, &self.pixels, surface_size);
        let rendered = self.pixels.render_with(|encoder, target, _| {
            watchdog.dismiss();
            self.scaler.record(&self.pixels, frame, encoder, target);
            Ok(())
        });
        if watchdog.has_bitten() { Ok(Shown::Later) } else { Ok(rendered.map(|()| Shown::Done)?) }
    }
}
