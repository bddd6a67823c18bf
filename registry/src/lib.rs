//! The one list of games. It drives the launcher, the command line and the tests.
//!
//! It is a crate of its own so that the web and Android hosts can have the games without the command line.

/// Every game in this build, in launcher order. As a constant, its code would be compiled again by each user.
#[cfg(not(target_family = "wasm"))]
pub static GAMES: isocade_shell::Games = LIST;
/// The same for the web, whose module is 38 KB smaller when that code is compiled in its last crate.
#[cfg(target_family = "wasm")]
pub const GAMES: isocade_shell::Games = LIST;

const LIST: isocade_shell::Games = &[
    #[cfg(feature = "billiards")]
    isocade_shell::Cartridge::of::<isocade_billiards::Billiards>().with(&[
        isocade_shell::Cartridge::of::<isocade_billiards::Fuses>(),
        isocade_shell::Cartridge::of::<isocade_billiards::Versus>(),
    ]),
    #[cfg(feature = "marbles")]
    isocade_shell::Cartridge::of::<isocade_marbles::Marbles>().with(&[
        isocade_shell::Cartridge::of::<isocade_marbles::Machines>(),
        isocade_shell::Cartridge::of::<isocade_marbles::GrandPrix>(),
    ]),
    #[cfg(feature = "blobs")]
    isocade_shell::Cartridge::of::<isocade_blobs::BlobWars>().with(&[
        isocade_shell::Cartridge::of::<isocade_blobs::Puzzles>(),
        isocade_shell::Cartridge::of::<isocade_blobs::Melee>(),
    ]),
    #[cfg(feature = "santa")]
    isocade_shell::Cartridge::of::<isocade_santa::Santa>().with(&[
        isocade_shell::Cartridge::of::<isocade_santa::Deliveries>(),
        isocade_shell::Cartridge::of::<isocade_santa::Race>(),
    ]),
    #[cfg(feature = "burger")]
    isocade_shell::Cartridge::of::<isocade_burger::BurgerTycoon>()
        .with(&[isocade_shell::Cartridge::of::<isocade_burger::Franchise>()]),
    #[cfg(feature = "maze")]
    isocade_shell::Cartridge::of::<isocade_maze::Maze>().with(&[
        isocade_shell::Cartridge::of::<isocade_maze::Depths>(),
        isocade_shell::Cartridge::of::<isocade_maze::Heist>(),
    ]),
    #[cfg(feature = "cafe")]
    isocade_shell::Cartridge::of::<isocade_cafe::Cafe>()
        .with(&[isocade_shell::Cartridge::of::<isocade_cafe::Proprietor>()]),
    #[cfg(feature = "snake")]
    isocade_shell::Cartridge::of::<isocade_snake::Snake>().with(&[
        isocade_shell::Cartridge::of::<isocade_snake::Gardens>(),
        isocade_shell::Cartridge::of::<isocade_snake::Brawl>(),
    ]),
    #[cfg(feature = "dune")]
    isocade_shell::Cartridge::of::<isocade_dune::SandsOfArrakis>(),
    #[cfg(feature = "bac")]
    isocade_shell::Cartridge::of::<isocade_bac::PetitBac>().with(&[
        isocade_shell::Cartridge::of::<isocade_bac::Deck>(),
        isocade_shell::Cartridge::of::<isocade_bac::Buzzer>(),
    ]),
];
