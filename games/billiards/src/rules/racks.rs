//! The twelve tables. The cloth runs from -20 to 20 across and from -10 to 10 down.

type Spot = (f64, f64);

/// Where the balls start.
#[derive(Debug)]
pub struct Rack {
    pub cue: Spot,
    /// The red bombs, in the order of their numbers.
    pub reds: &'static [Spot],
    pub blacks: &'static [Spot],
}

/// The number of the hardest table.
pub const LAST_TABLE: u32 = RACKS.len() as u32;

#[rustfmt::skip]
pub const RACKS: [Rack; 12] = [
    // Every bomb sits before a pocket.
    Rack {
        cue: (-8.0, 0.0),
        reds: &[(-15.5, -6.0), (2.0, -6.0), (14.0, -5.5), (15.5, 6.5), (-1.0, 6.5), (-14.5, 5.5)],
        blacks: &[],
    },
    // The break.
    Rack {
        cue: (-10.0, 0.0),
        reds: &[(8.0, 0.0), (9.8, -1.05), (9.8, 1.05), (11.6, -2.1), (11.6, 0.0), (11.6, 2.1)],
        blacks: &[],
    },
    // One black bomb, in the way of every long shot.
    Rack {
        cue: (-13.0, 0.0),
        reds: &[(-7.0, -4.0), (0.0, -6.0), (7.0, -4.0), (7.0, 4.0), (0.0, 6.0), (-7.0, 4.0)],
        blacks: &[(0.0, 0.0)],
    },
    // A line to be picked off by cuts.
    Rack {
        cue: (-12.0, 5.0),
        reds: &[(-12.0, -6.0), (-8.0, -4.0), (-4.0, -2.0), (0.0, 0.0), (4.0, 2.0), (8.0, 4.0), (12.0, 6.0)],
        blacks: &[(10.0, -4.0)],
    },
    // Bombs along the cushions.
    Rack {
        cue: (0.0, 0.0),
        reds: &[(-13.0, -8.6), (7.0, -8.6), (14.0, -8.6), (18.6, 3.0), (13.0, 8.6), (-8.0, 8.6), (-18.6, -2.0)],
        blacks: &[(-7.0, -2.0), (7.0, 2.0)],
    },
    // Both side pockets are guarded.
    Rack {
        cue: (0.0, 0.0),
        reds: &[(-13.0, -4.0), (-8.0, 0.0), (-13.0, 4.0), (13.0, -4.0), (8.0, 0.0), (13.0, 4.0), (16.0, 0.0)],
        blacks: &[(0.0, -8.0), (0.0, 8.0)],
    },
    // A break with a black heart.
    Rack {
        cue: (-11.0, 0.0),
        reds: &[(6.0, 0.0), (7.9, -1.1), (7.9, 1.1), (9.8, -2.2), (9.8, 2.2), (11.7, -1.1), (11.7, 1.1), (13.6, 0.0)],
        blacks: &[(9.8, 0.0)],
    },
    // A wall, with bombs on both sides.
    Rack {
        cue: (-9.0, 0.0),
        reds: &[(-14.0, -4.0), (-14.0, 4.0), (-6.0, -6.0), (6.0, 6.0), (7.0, -3.0), (11.0, 1.0), (15.0, -4.0), (15.0, 4.0)],
        blacks: &[(0.0, -7.5), (0.0, -2.5), (0.0, 2.5), (0.0, 7.5)],
    },
    // The cue ball starts in the middle of a wheel.
    Rack {
        cue: (0.0, 0.0),
        reds: &[(5.6, -3.2), (3.2, -5.6), (-3.2, -5.6), (-5.6, -3.2), (-5.6, 3.2), (-3.2, 5.6), (3.2, 5.6), (5.6, 3.2)],
        blacks: &[(6.5, 0.0), (0.0, -6.5), (-6.5, 0.0), (0.0, 6.5)],
    },
    // Each corner has a black bomb before it.
    Rack {
        cue: (-15.0, 0.0),
        reds: &[(-10.0, -3.0), (-10.0, 3.0), (-5.0, 0.0), (0.0, -3.0), (0.0, 3.0), (5.0, 0.0), (10.0, -3.0), (10.0, 3.0), (15.0, 0.0)],
        blacks: &[(-16.5, -6.5), (-16.5, 6.5), (16.5, -6.5), (16.5, 6.5)],
    },
    // Red and black in turn, all over the cloth.
    Rack {
        cue: (-17.0, 0.0),
        reds: &[(-12.0, -5.0), (-12.0, 5.0), (-6.0, 0.0), (0.0, -5.0), (0.0, 5.0), (6.0, 0.0), (12.0, -5.0), (12.0, 5.0), (17.0, 0.0)],
        blacks: &[(-6.0, -5.0), (-6.0, 5.0), (0.0, 0.0), (6.0, -5.0), (6.0, 5.0), (12.0, 0.0)],
    },
    // A rack behind a screen: the way in is off a cushion.
    Rack {
        cue: (-13.0, 0.0),
        reds: &[(9.0, 0.0), (11.0, -1.3), (11.0, 1.3), (13.0, -2.6), (13.0, 0.0), (13.0, 2.6), (18.5, 0.0), (-8.0, -8.5), (-8.0, 8.5)],
        blacks: &[(3.0, 0.0), (4.5, -3.2), (4.5, 3.2), (16.5, -6.5), (16.5, 6.5), (-17.5, 0.0)],
    },
];
