//! The four places that the mission passes through, three tables in each, and their materials.

/// Shades of one material from darkest to lightest, with enough steps for a pool of light to fade smoothly.
pub type Shades = &'static [u32];

const BRASS: Shades = &[0x1f1420, 0x3d2526, 0x5c3a2a, 0x85562a, 0xb07c2c, 0xd9a83c, 0xf5d56a, 0xfff4bd];
const CHROME: Shades = &[0x14132a, 0x2b2a45, 0x474966, 0x6b7089, 0x959cb0, 0xc3c9d4, 0xe4ebf0, 0xffffff];
const COPPER: Shades = &[0x1f1020, 0x421c28, 0x6b2a2a, 0x963f2c, 0xc45f30, 0xe88a48, 0xffb87a, 0xffe6c0];

/// Where a table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// A gentlemen's club, on parquet.
    Club,
    /// A casino, on crimson carpet.
    Casino,
    /// The deck of a yacht at night.
    Yacht,
    /// The villain's lair, on a steel grating over lava.
    Lair,
}

/// What a table is made of.
#[derive(Clone, Copy, Debug)]
pub struct Materials {
    /// The cloth and cushions.
    pub felt: Shades,
    /// The rails.
    pub wood: Shades,
    /// The pocket plates and sights.
    pub metal: Shades,
}

impl Venue {
    /// That of the table with this number.
    pub fn of(table: u32) -> Self {
        match table {
            ..=3 => Self::Club,
            4..=6 => Self::Casino,
            7..=9 => Self::Yacht,
            _ => Self::Lair,
        }
    }

    /// Mahogany in the club, ebony in the casino, maple on the yacht and walnut in the lair.
    #[rustfmt::skip]
    pub fn materials(self) -> Materials {
        match self {
            Self::Club => Materials {
                felt: &[0x0a1420, 0x0c1f29, 0x0e2c31, 0x103a38, 0x124a3e, 0x155a43, 0x196b46, 0x227b47, 0x308a48, 0x459849, 0x5fa54b, 0x7eb351],
                wood: &[0x140b1a, 0x21101f, 0x321623, 0x481e26, 0x612a28, 0x7c3a2b, 0x9a4f30, 0xb96b3b, 0xd8914f, 0xf2c07a],
                metal: BRASS,
            },
            Self::Casino => Materials {
                felt: &[0x081420, 0x08202a, 0x082e33, 0x073d3c, 0x064e44, 0x06604b, 0x077352, 0x0c8558, 0x19975e, 0x30a865, 0x52b86e, 0x7ec97e],
                wood: &[0x0a0712, 0x120c1b, 0x1b1224, 0x26192e, 0x342238, 0x452e43, 0x5a3d4f, 0x77545e, 0x9e7874, 0xd0ae98],
                metal: BRASS,
            },
            Self::Yacht => Materials {
                felt: &[0x081228, 0x091d32, 0x0b2b38, 0x0e393e, 0x124944, 0x185949, 0x1f694e, 0x297954, 0x37895a, 0x4b9963, 0x63aa72, 0x80be8a],
                wood: &[0x1c1222, 0x3a2430, 0x5a3838, 0x7c5040, 0x9e6c48, 0xbc8a54, 0xd4a866, 0xe6c280, 0xf4daa0, 0xfff2cf],
                metal: CHROME,
            },
            Self::Lair => Materials {
                felt: &[0x0e1018, 0x121a1e, 0x152624, 0x193329, 0x1e422d, 0x255231, 0x2e6234, 0x3b7236, 0x4c8238, 0x62913b, 0x7da041, 0x9db04e],
                wood: &[0x100a14, 0x1a1119, 0x271a1f, 0x362425, 0x48312b, 0x5d4032, 0x75533b, 0x926b48, 0xb58c5e, 0xdcb882],
                metal: COPPER,
            },
        }
    }
}
