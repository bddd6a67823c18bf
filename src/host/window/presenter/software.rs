//! Presents through softbuffer, which does no scaling of its own.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::Scene;
use crate::host::upscale::Upscaler;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    upscaler: Option<Upscaler>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        Ok(Self { surface: Surface::new(&Context::new(window.clone())?, window.clone())?, upscaler: None })
    }

    pub fn present(&mut self, Scene { source, viewport, scanlines }: Scene) -> Result<(), SoftBufferError> {
        let [width, height] = viewport.window.to_array().map(|side| NonZeroU32::new(side as u32));
        let Some((width, height)) = width.zip(height) else { return Ok(()) };
        self.surface.resize(width, height)?;
        self.upscaler.take_if(|upscaler| !upscaler.suits(viewport, scanlines));
        let upscaler = self.upscaler.get_or_insert_with(|| Upscaler::new(viewport, scanlines));
        let mut buffer = self.surface.buffer_mut()?;
        upscaler.draw(source, &mut buffer);
        buffer.present()
    }
}
