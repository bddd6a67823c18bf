//! A window's size.

use isocade_engine::glam::{UVec2, uvec2};
use winit::window::Window;

pub fn inner_size(window: &Window) -> UVec2 {
    let size = window.inner_size();
    uvec2(size.width, size.height)
}
