//! What Android's key codes mean. The constants are named as in its `KeyEvent`.

use isocade_engine::input::{Key, PadButton};
use isocade_host::pads::Button;

pub const BACK: u32 = 4;
const DIGIT_0: u32 = 7;
const DIGIT_9: u32 = 16;
pub const DPAD_UP: u32 = 19;
pub const DPAD_DOWN: u32 = 20;
const DPAD_LEFT: u32 = 21;
const DPAD_RIGHT: u32 = 22;
pub const DPAD_CENTER: u32 = 23;
const VOLUME_UP: u32 = 24;
const CAMERA: u32 = 27;
pub const A: u32 = 29;
pub const V: u32 = 50;
pub const Z: u32 = 54;
pub const PERIOD: u32 = 56;
const SHIFT_LEFT: u32 = 59;
const SHIFT_RIGHT: u32 = 60;
const TAB: u32 = 61;
const SPACE: u32 = 62;
const ENTER: u32 = 66;
const DEL: u32 = 67;
const HEADSETHOOK: u32 = 79;
const MEDIA_PLAY_PAUSE: u32 = 85;
const MUTE: u32 = 91;
const PAGE_UP: u32 = 92;
const PAGE_DOWN: u32 = 93;
pub const BUTTON_A: u32 = 96;
const BUTTON_B: u32 = 97;
const BUTTON_X: u32 = 99;
const BUTTON_Y: u32 = 100;
const BUTTON_L1: u32 = 102;
const BUTTON_R1: u32 = 103;
const BUTTON_L2: u32 = 104;
const BUTTON_R2: u32 = 105;
const BUTTON_START: u32 = 108;
const BUTTON_SELECT: u32 = 109;
const BUTTON_MODE: u32 = 110;
pub const ESCAPE: u32 = 111;
const FORWARD_DEL: u32 = 112;
const MOVE_HOME: u32 = 122;
const MOVE_END: u32 = 123;
const MEDIA_PLAY: u32 = 126;
const MEDIA_RECORD: u32 = 130;
const NUMPAD_0: u32 = 144;
const NUMPAD_9: u32 = 153;
const NUMPAD_DOT: u32 = 158;
const NUMPAD_ENTER: u32 = 160;
const VOLUME_MUTE: u32 = 164;
pub const BUTTON_1: u32 = 188;
const BUTTON_16: u32 = 203;

/// The rows of a US keyboard, each with the scan code of its first key.
const ROWS: [(i32, &str); 4] = [(2, "1234567890"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm,.")];

/// Whether the app must leave this key alone: volume, power, camera, media and a pad's home button.
pub fn is_for_the_system(code: u32) -> bool {
    matches!(
        code,
        VOLUME_UP..=CAMERA | VOLUME_MUTE | HEADSETHOOK | MEDIA_PLAY_PAUSE..=MUTE | MEDIA_PLAY..=MEDIA_RECORD | BUTTON_MODE
    )
}

/// The pad button of a code. The arrows of a keyboard or a remote control have a d-pad's codes too.
pub fn button(code: u32, is_from_pad: bool) -> Option<Button> {
    Some(Button::Standard(match code {
        DPAD_UP if is_from_pad => PadButton::Up,
        DPAD_DOWN if is_from_pad => PadButton::Down,
        DPAD_LEFT if is_from_pad => PadButton::Left,
        DPAD_RIGHT if is_from_pad => PadButton::Right,
        BUTTON_A => PadButton::South,
        BUTTON_B => PadButton::East,
        BUTTON_X => PadButton::West,
        BUTTON_Y => PadButton::North,
        BUTTON_L1 => PadButton::L,
        BUTTON_R1 => PadButton::R,
        BUTTON_START => PadButton::Start,
        BUTTON_SELECT => PadButton::Select,
        BUTTON_L2 => return Some(Button::LeftTrigger),
        BUTTON_R2 => return Some(Button::RightTrigger),
        _ => {
            return matches!(code, BUTTON_A..=BUTTON_SELECT | BUTTON_1..=BUTTON_16)
                .then_some(Button::Unknown);
        }
    }))
}

/// The key of a code. Those that type go by position, so that WASD is ZQSD on a French keyboard. The others
/// go by their code, which follows the system's remapping.
pub fn key(code: u32, scan_code: i32) -> Option<Key> {
    let after = |first: Key, steps: u32| Key::ALL[first as usize + steps as usize];
    let has_position = scan_code != 0;
    Some(match code {
        A..=Z if !has_position => after(Key::A, code - A),
        DIGIT_0..=DIGIT_9 if !has_position => after(Key::Digit0, code - DIGIT_0),
        PERIOD if !has_position => Key::Period,
        NUMPAD_0..=NUMPAD_9 => after(Key::Digit0, code - NUMPAD_0),
        NUMPAD_DOT => Key::Period,
        DPAD_UP => Key::Up,
        DPAD_DOWN => Key::Down,
        DPAD_LEFT => Key::Left,
        DPAD_RIGHT => Key::Right,
        ENTER | NUMPAD_ENTER | DPAD_CENTER => Key::Enter,
        SPACE => Key::Space,
        ESCAPE => Key::Escape,
        TAB => Key::Tab,
        DEL => Key::Backspace,
        FORWARD_DEL => Key::Delete,
        MOVE_HOME => Key::Home,
        MOVE_END => Key::End,
        SHIFT_LEFT | SHIFT_RIGHT => Key::Shift,
        PAGE_UP => Key::PageUp,
        PAGE_DOWN => Key::PageDown,
        _ => return key_at(scan_code),
    })
}

fn key_at(scan_code: i32) -> Option<Key> {
    let mut characters = ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()));
    let (_, character) = characters.find(|&(code, _)| code == scan_code)?;
    Key::ALL.iter().copied().find(|key| key.us_character() == Some(character))
}
