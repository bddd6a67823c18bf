//! Staff. Each role has one straight lane, with a depot at its start and places of work along it.

use isocade_engine::{math, seconds};
use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Event, Position, Trouble};

/// Idle staff move to another spot this often.
const STROLL_TICKS: u32 = seconds(5.0);

/// A kind of staff.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Sows, shoos crows, harvests, and carries grain to the store.
    Farmer,
    /// Carries grain to the pens for calves, and sends off grown cows.
    Rancher,
    /// Carries slabs to a grill of their own, and makes burgers.
    Cook,
}

/// Where a worker is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Job {
    /// Nowhere in particular.
    Rest,
    /// To the grain store or the end of the conveyor.
    Depot,
    /// To the plot, pen or grill with this number.
    Site(usize),
}

/// One member of staff.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worker {
    pub role: Role,
    pub job: Job,
    /// Tiles from the depot.
    pub distance: f32,
    /// Tiles moved in the latest tick; negative towards the depot.
    pub stride: f32,
    /// The work done since they got there.
    pub work: u32,
    /// The grain or patties that they hold.
    pub load: u32,
    /// Whether they joined since the last bill, and so are owed nothing at the next.
    #[serde(default)]
    pub is_new: bool,
}

impl Worker {
    pub(super) fn new(role: Role) -> Self {
        Self { role, job: Job::Rest, distance: 0.0, stride: 0.0, work: 0, load: 0, is_new: true }
    }
}

impl Position {
    /// Those in `role`, the owner included.
    pub fn crew(&self, role: Role) -> impl Iterator<Item = &Worker> {
        self.staff.iter().filter(move |worker| worker.role == role)
    }

    pub fn employs(&self, role: Role) -> bool {
        self.crew(role).next().is_some()
    }

    /// The patties that a slab gives.
    pub fn patties_per_slab(&self) -> u32 {
        PATTIES_PER_SLAB + self.levels.slicer
    }

    pub(super) fn run_staff(&mut self, events: &mut Vec<Event>) {
        let mut counted = [0; 3];
        for index in 0..self.staff.len() {
            let mut worker = self.staff[index];
            let rank = counted[worker.role as usize];
            counted[worker.role as usize] += 1;
            if worker.job == Job::Rest {
                worker.job = self.find_job(&worker, rank);
            }
            let destination = self.destination(&worker, rank);
            worker.stride = (destination - worker.distance).clamp(-STAFF_SPEED, STAFF_SPEED);
            if worker.stride.abs() < STAFF_SPEED {
                worker.distance = destination;
                self.labour(&mut worker, events);
            } else {
                worker.distance += worker.stride;
            }
            self.staff[index] = worker;
        }
    }

    fn destination(&self, worker: &Worker, rank: usize) -> f32 {
        match (worker.job, worker.role) {
            (Job::Depot, _) => 0.0,
            (Job::Site(plot), Role::Farmer) => PLOT_ROWS[plot / 2],
            (Job::Site(pen), Role::Rancher) => PEN_GATES[pen],
            (_, Role::Cook) => GRILLS[rank],
            (Job::Rest, role) => {
                let spell = self.clock / STROLL_TICKS;
                1.0 + 1.3 * rank as f32 + 1.2 * math::noise(spell as i32, 4 * role as i32 + rank as i32)
            }
        }
    }

    fn find_job(&self, worker: &Worker, rank: usize) -> Job {
        let is_free = |job| self.crew(worker.role).all(|other| other.job != job);
        let site = |count: usize, needs_work: &dyn Fn(usize) -> bool| {
            let sites = (0..count).filter(|&site| needs_work(site)).map(Job::Site);
            let walk =
                |&job: &Job| (self.destination(&Worker { job, ..*worker }, rank) - worker.distance).abs();
            sites.filter(|&job| is_free(job)).min_by(|a, b| walk(a).total_cmp(&walk(b)))
        };
        let job = match worker.role {
            Role::Farmer if worker.load >= ARMFUL => Some(Job::Depot),
            Role::Farmer => site(self.plots.len(), &|plot| self.needs_farmer(plot))
                .or((worker.load > 0).then_some(Job::Depot)),
            Role::Rancher => {
                let has_room = |pen| self.free_stall(pen).is_some();
                let can_ship = |pen| self.factory.takes_cattle() && self.adults().any(|it| it.pen() == pen);
                let is_laden = worker.load >= CALF_GRAIN;
                let fetches = !is_laden && self.grain >= CALF_GRAIN && (0..self.pens.len()).any(has_room);
                let pen = || site(self.pens.len(), &|pen| can_ship(pen) || (is_laden && has_room(pen)));
                fetches.then_some(Job::Depot).or_else(pen)
            }
            Role::Cook if worker.load > 0 => Some(Job::Site(rank)),
            Role::Cook => {
                let waiting = self.factory.slabs.0.iter().filter(|slab| slab.distance < 4.0 * SLAB_SPACING);
                let fetching = self.crew(Role::Cook).filter(|other| other.job == Job::Depot);
                (waiting.count() > fetching.count()).then_some(Job::Depot)
            }
        };
        job.unwrap_or(Job::Rest)
    }

    fn needs_farmer(&self, plot: usize) -> bool {
        let is_ready = self.plots[plot].is_ripe() && self.grain < FULL_STORE;
        self.has_crows(plot) || is_ready || self.farmer_may_sow(plot)
    }

    /// Farmers never spend the money for the next bill, nor, with grain to spare, that for the one after.
    fn farmer_may_sow(&self, plot: usize) -> bool {
        let is_worth_it = || self.grain < AMPLE_GRAIN || self.spare_money() >= self.bill() + SEED_PRICE;
        self.plots[plot].planting.is_none() && self.can_spare_seed() && is_worth_it()
    }

    /// One tick of work by someone who has arrived.
    fn labour(&mut self, worker: &mut Worker, events: &mut Vec<Event>) {
        let (pace, needed) = match (worker.job, worker.role) {
            (Job::Rest, _) => return,
            (Job::Depot, _) => (PLAIN_PACE, HANDLING_WORK),
            (Job::Site(_), Role::Cook) if self.burgers >= self.counter_room() => return,
            (Job::Site(_), Role::Cook) => (self.machine_pace(), GRILL_WORK),
            (Job::Site(_), _) => (PLAIN_PACE, CHORE_WORK),
        };
        worker.work += pace;
        if worker.work >= needed {
            match worker.job {
                Job::Site(site) => self.finish_at_site(worker, site, events),
                _ => self.finish_at_depot(worker, events),
            }
            (worker.job, worker.work) = (Job::Rest, 0);
        }
    }

    fn finish_at_depot(&mut self, worker: &mut Worker, events: &mut Vec<Event>) {
        match worker.role {
            Role::Farmer => self.grain += std::mem::take(&mut worker.load),
            Role::Rancher => {
                let taken = self.grain.min(ARMFUL.saturating_sub(worker.load)) / CALF_GRAIN * CALF_GRAIN;
                self.grain -= taken;
                worker.load += taken;
            }
            Role::Cook if self.factory.slabs.take().is_some() => {
                worker.load += self.patties_per_slab();
                events.push(Event::Cut(self.patties_per_slab()));
            }
            Role::Cook => {}
        }
    }

    /// The player may have got there first, so a refusal here is only a wasted walk.
    fn finish_at_site(&mut self, worker: &mut Worker, site: usize, events: &mut Vec<Event>) {
        match worker.role {
            Role::Farmer => {
                _ = self.clear(Trouble::Crows(site), events);
                if let Ok(grain) = self.reap(site) {
                    worker.load += grain;
                    events.push(Event::Harvested { plot: site, grain, carried: true });
                } else if self.farmer_may_sow(site) {
                    _ = self.sow(site, events);
                }
            }
            Role::Rancher => {
                let adult = self.adults().find(|stall| stall.pen() == site);
                if let Some(stall) = self.free_stall(site).filter(|_| worker.load >= CALF_GRAIN) {
                    worker.load -= CALF_GRAIN;
                    self.rear(stall, events);
                } else if let Some(stall) = adult {
                    _ = self.ship(stall, events);
                }
            }
            Role::Cook if worker.load > 0 => {
                worker.load -= 1;
                self.burgers += 1;
                events.push(Event::Grilled(site));
            }
            Role::Cook => {}
        }
    }
}
