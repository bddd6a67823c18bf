//! The one list of games. It drives the launcher, the command line and the tests.

/// Every game in this build, in launcher order.
pub const GAMES: isocade_shell::Games = &[
    #[cfg(feature = "billiards")]
    isocade_shell::Cartridge::of::<isocade_billiards::Billiards>(),
    #[cfg(feature = "marbles")]
    isocade_shell::Cartridge::of::<isocade_marbles::Marbles>(),
    #[cfg(feature = "blobs")]
    isocade_shell::Cartridge::of::<isocade_blobs::BlobWars>(),
    #[cfg(feature = "santa")]
    isocade_shell::Cartridge::of::<isocade_santa::Santa>(),
    #[cfg(feature = "burger")]
    isocade_shell::Cartridge::of::<isocade_burger::BurgerTycoon>(),
    #[cfg(feature = "snake")]
    isocade_shell::Cartridge::of::<isocade_snake::Snake>(),
];
