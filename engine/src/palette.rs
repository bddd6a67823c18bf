//! The colours that make ten games one family.
//!
//! Each ramp runs from a cool shadow (0) through its body colour (3) to a warm light (5).

use isocade_raster::Color;

/// Six shades of one hue, darkest first.
pub type Ramp = [Color; 6];

const fn ramp(hex: [u32; 6]) -> Ramp {
    let [a, b, c, d, e, f] = hex;
    [Color::hex(a), Color::hex(b), Color::hex(c), Color::hex(d), Color::hex(e), Color::hex(f)]
}

/// Outlines and the deepest shadow.
pub const INK: Color = Color::hex(0x140f26);
/// Text and the brightest light.
pub const PAPER: Color = Color::hex(0xfff8ea);

/// Panels and night skies.
pub const NIGHT: Ramp = ramp([0x1b1538, 0x271f52, 0x372f70, 0x4d4696, 0x7670c2, 0xb3aee6]);
/// Stone, steel and snow.
pub const STONE: Ramp = ramp([0x2b2a45, 0x474966, 0x6b7089, 0x959cb0, 0xc3c9d4, 0xeeeff0]);
/// Red.
pub const RED: Ramp = ramp([0x4a1238, 0x851a45, 0xc22745, 0xf0444a, 0xff8170, 0xffc4a8]);
/// Orange.
pub const ORANGE: Ramp = ramp([0x552030, 0x963a2c, 0xd45f26, 0xf78c2e, 0xffb85a, 0xffe2a0]);
/// Yellow and gold.
pub const GOLD: Ramp = ramp([0x5c3330, 0x9e6026, 0xdb9a22, 0xfcc92f, 0xffe666, 0xfff8bd]);
/// Green.
pub const GREEN: Ramp = ramp([0x12343b, 0x175a44, 0x23874a, 0x43b649, 0x8bdc55, 0xd5f78c]);
/// Teal and cyan.
pub const TEAL: Ramp = ramp([0x122c4a, 0x13526b, 0x14838f, 0x25b8b5, 0x66e3d2, 0xc2fbea]);
/// Blue.
pub const BLUE: Ramp = ramp([0x1c1c58, 0x223596, 0x2a5cd1, 0x3b8ef5, 0x6fc3ff, 0xbdeeff]);
/// Purple.
pub const PURPLE: Ramp = ramp([0x271450, 0x452284, 0x6d36b8, 0x9a57e0, 0xc78af5, 0xeec6ff]);
/// Pink.
pub const PINK: Ramp = ramp([0x45164f, 0x82226f, 0xc2348b, 0xf25aa3, 0xff94bb, 0xffd1d9]);
/// Wood and earth.
pub const WOOD: Ramp = ramp([0x2e1a2b, 0x512c33, 0x7a4639, 0xa66a45, 0xcf975e, 0xefc98c]);
/// Sand and skin.
pub const SAND: Ramp = ramp([0x6b4048, 0xa0664f, 0xd1935e, 0xedbb76, 0xfadc9c, 0xfff2cf]);
