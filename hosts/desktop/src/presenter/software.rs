//! Presents through softbuffer, which does no scaling of its own.

use std::num::NonZeroU32;
use std::sync::Arc;

use isocade_host::Frame;
use isocade_host::upscale::Upscaler;
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    upscaler: Option<Upscaler>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        Ok(Self { surface: Surface::new(&Context::new(window.clone())?, window.clone())?, upscaler: None })
    }

    pub fn present(&mut self, Frame { image, viewport, scanlines }: Frame) -> Result<(), SoftBufferError> {
        let [width, height] = viewport.window.to_array().map(|side| NonZeroU32::new(side as u32));
        let Some((width, height)) = width.zip(height) else { return Ok(()) };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        Upscaler::cached(&mut self.upscaler, viewport, scanlines).draw(image, &mut buffer);
        buffer.present()
    }
}
