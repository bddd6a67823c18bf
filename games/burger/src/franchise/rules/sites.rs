//! The twelve sites, in order.

use std::sync::LazyLock;

use super::site::{Cell, Site, Twist};

/// After any change here, search again for the plans that prove three stars: see `examples/plan.rs`. Empty a
/// site's line of the plans first, if it has lost a lot.
static SITES: [Site; Stage::COUNT] = [
    Site {
        twist: Twist::Opening,
        map: "^.. Wo. .C. ^+. .o~ .~. ...",
        crowd: [[14, 0, 0, 6], [22, 0, 0, 14], [34, 0, 0, 20]],
        quotas: [60, 0, 0, 25],
        targets: [1350, 2200],
    },
    Site {
        twist: Twist::Alpine,
        map: "^.^ sW. .Co s.^ ..+ ^.~ ...",
        crowd: [[14, 6, 0, 4], [6, 20, 0, 6], [4, 24, 0, 18]],
        quotas: [0, 40, 0, 20],
        targets: [1950, 2750],
    },
    Site {
        twist: Twist::Spa,
        map: "~.^ ~Wo ~+C ~.. ~~o ~^. ~~.",
        crowd: [[16, 0, 6, 2], [4, 2, 28, 2], [8, 20, 10, 2]],
        quotas: [30, 0, 50, 0],
        targets: [2000, 3100],
    },
    Site {
        twist: Twist::NoWheat,
        map: "~.^ +W~ ~C+ ^.~ ~t. .o~ ~..",
        crowd: [[14, 2, 4, 12], [4, 18, 2, 20], [28, 2, 16, 2]],
        quotas: [50, 0, 0, 35],
        targets: [1500, 2200],
    },
    Site {
        twist: Twist::Buses,
        map: "^.^ ... oWo C.^ .os ... ^..",
        crowd: [[20, 0, 2, 10], [2, 22, 2, 12], [4, 2, 32, 4]],
        quotas: [0, 30, 45, 0],
        targets: [2350, 3100],
    },
    Site {
        twist: Twist::Heat,
        map: "^.^ .W. ^C. s.^ .+^ +~. ^..",
        crowd: [[16, 2, 2, 14], [2, 2, 34, 14], [6, 30, 2, 2]],
        quotas: [0, 35, 55, 0],
        targets: [2000, 2650],
    },
    Site {
        twist: Twist::Night,
        map: "^.^ oW. s.C .^o t.. ^.. ..~",
        crowd: [[16, 2, 0, 14], [2, 24, 0, 18], [6, 2, 28, 2]],
        quotas: [0, 35, 35, 30],
        targets: [2000, 2600],
    },
    Site {
        twist: Twist::Crows,
        map: "+.^ .W. ..C ^.. ^.s .o^ t..",
        crowd: [[14, 0, 16, 2], [4, 2, 2, 30], [2, 30, 10, 2]],
        quotas: [0, 40, 25, 35],
        targets: [1850, 2450],
    },
    Site {
        twist: Twist::SmallKitchen,
        map: "^.^ ^.. .Wo oC. .o^ ^.. ^..",
        crowd: [[14, 2, 2, 22], [8, 2, 32, 14], [10, 26, 2, 22]],
        quotas: [0, 35, 45, 15],
        targets: [1750, 2250],
    },
    Site {
        twist: Twist::Flood,
        map: "^.. tW. .C^ ++. ~+s ~~. .~~",
        crowd: [[12, 0, 16, 10], [2, 2, 32, 18], [6, 28, 2, 4]],
        quotas: [0, 40, 60, 25],
        targets: [2800, 3150],
    },
    Site {
        twist: Twist::Frost,
        map: "^.^ oWs ^C. t+. ..~ ^.~ ..^",
        crowd: [[14, 2, 2, 14], [2, 22, 6, 14], [20, 6, 24, 2]],
        quotas: [45, 35, 35, 0],
        targets: [1650, 2150],
    },
    Site {
        twist: Twist::Rival,
        map: "^.^ sW. +Co ~.. ^.^ .t. ^.^",
        crowd: [[18, 2, 4, 16], [4, 24, 4, 16], [12, 8, 30, 4]],
        quotas: [40, 35, 45, 30],
        targets: [1650, 2150],
    },
];

isocade_engine::numbered_stages!("the site", 12);

impl Stage {
    pub fn site(self) -> &'static Site {
        &SITES[self.index()]
    }

    /// The cells that can be built on, in reading order.
    pub fn lots(self) -> &'static [Cell] {
        static LOTS: LazyLock<[Vec<Cell>; Stage::COUNT]> = LazyLock::new(|| {
            SITES.each_ref().map(|site| site.cells().filter(|cell| cell.soil().is_some()).collect())
        });
        &LOTS[self.index()]
    }
}
