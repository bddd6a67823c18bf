//! The window's icon.

use winit::window::Icon;

const SCALE: i32 = 2;

/// The logo, enlarged and centred in a square.
pub fn logo() -> Option<Icon> {
    let logo = isocade_shell::logo();
    let side = logo.size().max_element() * SCALE;
    let margin = (side / SCALE - logo.size()) / 2;
    let pixel = |x: i32, y: i32| {
        let (x, y) = (x / SCALE - margin.x, y / SCALE - margin.y);
        let is_inside = (0..logo.width()).contains(&x) && (0..logo.height()).contains(&y);
        if is_inside { straight_rgba(logo.row(y)[x as usize]) } else { [0; 4] }
    };
    let rgba = (0..side * side).flat_map(|index| pixel(index % side, index / side)).collect();
    Icon::from_rgba(rgba, side as u32, side as u32).ok()
}

fn straight_rgba(premultiplied: u32) -> [u8; 4] {
    let [alpha, red, green, blue] = premultiplied.to_be_bytes();
    let straight = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))) as u8;
    [straight(red), straight(green), straight(blue), alpha]
}
