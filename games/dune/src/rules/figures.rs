//! The ten figures that describe the player.

use serde::{Deserialize, Serialize};

const MAX_SKILL: i32 = 15;
const MAX_RESOURCE: i32 = 999;
const MAX_REPUTATION: i32 = 100;

/// One skill, resource or reputation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Survival,
    Diplomacy,
    Combat,
    Knowledge,
    Water,
    Spice,
    Credits,
    Fremen,
    Atreides,
    Harkonnen,
}

impl Figure {
    pub const SKILLS: [Self; 4] = [Self::Survival, Self::Diplomacy, Self::Combat, Self::Knowledge];
    pub const RESOURCES: [Self; 3] = [Self::Water, Self::Spice, Self::Credits];
    pub const REPUTATIONS: [Self; 3] = [Self::Fremen, Self::Atreides, Self::Harkonnen];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::SKILLS.into_iter().chain(Self::RESOURCES).chain(Self::REPUTATIONS)
    }

    /// Its lowest and highest values.
    pub fn limits(self) -> (i32, i32) {
        match self {
            Self::Survival | Self::Diplomacy | Self::Combat | Self::Knowledge => (0, MAX_SKILL),
            Self::Water | Self::Spice | Self::Credits => (0, MAX_RESOURCE),
            Self::Fremen | Self::Atreides | Self::Harkonnen => (-MAX_REPUTATION, MAX_REPUTATION),
        }
    }
}

/// Every figure, grouped as saves and the run report show them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Figures {
    skills: Skills,
    resources: Resources,
    reputation: Reputation,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Skills {
    survival: i32,
    diplomacy: i32,
    combat: i32,
    knowledge: i32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Resources {
    water: i32,
    spice: i32,
    credits: i32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Reputation {
    fremen: i32,
    atreides: i32,
    harkonnen: i32,
}

impl Figures {
    pub const START: Self = Self {
        skills: Skills { survival: 5, diplomacy: 5, combat: 5, knowledge: 5 },
        resources: Resources { water: 10, spice: 0, credits: 100 },
        reputation: Reputation { fremen: 0, atreides: 50, harkonnen: -50 },
    };

    pub fn get(mut self, figure: Figure) -> i32 {
        *self.slot(figure)
    }

    /// Moves a figure within its limits, and returns how far it went.
    pub fn add(&mut self, figure: Figure, amount: i32) -> i32 {
        let ((low, high), slot) = (figure.limits(), self.slot(figure));
        let before = std::mem::replace(slot, (*slot + amount).clamp(low, high));
        *slot - before
    }

    fn slot(&mut self, figure: Figure) -> &mut i32 {
        match figure {
            Figure::Survival => &mut self.skills.survival,
            Figure::Diplomacy => &mut self.skills.diplomacy,
            Figure::Combat => &mut self.skills.combat,
            Figure::Knowledge => &mut self.skills.knowledge,
            Figure::Water => &mut self.resources.water,
            Figure::Spice => &mut self.resources.spice,
            Figure::Credits => &mut self.resources.credits,
            Figure::Fremen => &mut self.reputation.fremen,
            Figure::Atreides => &mut self.reputation.atreides,
            Figure::Harkonnen => &mut self.reputation.harkonnen,
        }
    }
}
