//! Finds a game's screens as a player would: by trying what is there, with one device.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;
use std::rc::Rc;

use isocade_engine::input::{Direction, PadButton};
use isocade_engine::ui::Kind;
use isocade_engine::{Lang, Random};
use isocade_shell::Target;
use isocade_shell::testing::{Harness, Play};

/// Long enough for a sheet to open, or a dialog to take input.
const SETTLE: &str = "wait 30";
/// The pad wizard is left by doing nothing.
const IDLE: &str = "wait 480";
/// How often the pad tries at each door while it follows touch.
const TRIES_AT_A_DOOR: u32 = 150;

/// A screen, known by the families of its buttons: `slot-1` and `slot-2` are both `slot`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Screen {
    buttons: BTreeSet<String>,
    /// The same menu may lead elsewhere once a game is over.
    is_undecided: bool,
}

impl Screen {
    /// Buttons may come and go with the device, so this lifts a finger first, whoever is playing.
    fn of(mut play: Play) -> Self {
        let targets = play.script("touch 7 cancel 0 0\nwait 1").runner.app.targets();
        let buttons = targets.iter().filter(|it| it.kind != Kind::World).map(|it| family(&it.id).to_owned());
        Self { buttons: buttons.collect(), is_undecided: play.runner.app.is_undecided() }
    }

    fn is_launcher(&self) -> bool {
        self.buttons.contains("game")
    }
}

pub fn family(id: &str) -> &str {
    id.split('-').next().unwrap_or(id)
}

/// A way to a screen.
#[derive(Clone)]
pub struct Route {
    /// The header lines that it begins from, by their number.
    start: usize,
    steps: String,
    /// A snapshot of where it ends, in English.
    end: Rc<Play>,
}

impl Route {
    /// The play at its end.
    pub fn resume(&self) -> Play {
        Play::clone(&self.end)
    }

    fn screen(&self) -> Screen {
        Screen::of(self.resume())
    }

    /// The targets at its end. One letter key, cell or plot stands for the rest.
    pub fn worth_tapping(&self) -> Vec<Target> {
        let mut targets = self.end.runner.app.targets();
        targets.dedup_by(|a, b| a.kind != Kind::Button && a.kind == b.kind && family(&a.id) == family(&b.id));
        targets
    }

    /// Goes on by `steps`.
    fn then(&self, steps: &str) -> Self {
        let (mut end, steps) = (self.resume(), format!("{steps}\n{SETTLE}\n"));
        end.script(&steps);
        Self { start: self.start, steps: self.steps.clone() + &steps, end: end.into() }
    }
}

/// Where tours begin.
pub struct Grounds<'a> {
    pub game: Harness,
    pub frame: &'a str,
    /// Header lines, one of which begins each route.
    pub starts: &'a [String],
}

impl Grounds<'_> {
    /// The routes that go no further than their start.
    pub fn entrances(&self) -> Vec<Route> {
        let entrance = |start| Route { start, steps: String::new(), end: self.enter(start, Lang::En).into() };
        (0..self.starts.len()).map(entrance).collect()
    }

    fn enter(&self, start: usize, lang: Lang) -> Play {
        self.game.play(&format!("size {}\nlang {}\n{}\nwait 1", self.frame, lang.code(), self.starts[start]))
    }

    /// The play at the end of `route`, in any language.
    pub fn follow(&self, route: &Route, lang: Lang) -> Play {
        if lang == Lang::En {
            return route.resume();
        }
        let mut play = self.enter(route.start, lang);
        play.script(&route.steps);
        play
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "from start {}: {}", self.start, self.steps.trim().replace('\n', ", "))
    }
}

/// What one device has found.
pub struct Tour {
    pub routes: BTreeMap<Screen, Route>,
    /// The screen before each on its route. Entrances have none.
    came_from: BTreeMap<Screen, Screen>,
    /// Pairs of screens, the first of which leads to the second.
    doors: BTreeSet<(Screen, Screen)>,
}

impl Tour {
    /// One that has only been to `entrances`.
    pub fn new(entrances: &[Route]) -> Self {
        let routes = entrances.iter().rev().map(|route| (route.screen(), route.clone())).collect();
        Self { routes, came_from: BTreeMap::new(), doors: BTreeSet::new() }
    }

    /// Takes `steps` from the screen `from`, and returns the screen that they lead to if it is a new one.
    fn try_steps(&mut self, from: &Screen, steps: &str) -> Option<Screen> {
        let mut play = self.routes[from].resume();
        play.script(&format!("{steps}\n{SETTLE}"));
        let to = Screen::of(play);
        self.doors.insert((from.clone(), to.clone()));
        if self.routes.contains_key(&to) {
            return None;
        }
        self.routes.insert(to.clone(), self.routes[from].then(steps));
        self.came_from.insert(to.clone(), from.clone());
        Some(to)
    }

    /// Taps everything on every screen that turns up.
    pub fn by_touch(mut self) -> Self {
        let mut unseen: VecDeque<Screen> = self.routes.keys().cloned().collect();
        while let Some(screen) = unseen.pop_front() {
            for target in self.routes[&screen].worth_tapping() {
                unseen.extend(self.try_steps(&screen, &format!("tap @{}", target.id)));
            }
        }
        self
    }

    /// Wanders with the pad until it has been to the screens of `goal` and out of them, or `tries` are spent.
    pub fn by_pad(self, goal: &Self, tries: u32) -> Self {
        let (mut tour, mut random) = (self, Random::new(0, "pad"));
        for attempt in 1..=tries {
            // It tries where touch found a door to a screen that it still lacks, and where it is stuck.
            let lacking = goal.doors.iter().filter(|(_, to)| !tour.routes.contains_key(to));
            let doorsteps = lacking.map(|(from, _)| from).filter(|from| tour.routes.contains_key(from));
            let places: Vec<Screen> = doorsteps.chain(tour.dead_ends()).cloned().collect();
            let Some(place) = random.pick(&places) else { break };
            tour.try_steps(place, &pad_steps(&mut random));
            // Menus that look alike lead to different games, so now and then it goes the way that touch did.
            if attempt % TRIES_AT_A_DOOR == 0 {
                let missed: Vec<_> = goal.routes.keys().filter(|it| !tour.routes.contains_key(it)).collect();
                let Some(&screen) = random.pick(&missed) else { continue };
                tour.routes.extend(goal.retrace(screen, &mut random).map(|route| (screen.clone(), route)));
            }
        }
        tour
    }

    /// A way to `screen` for the pad, through the same screens as this tour's.
    fn retrace(&self, screen: &Screen, random: &mut Random) -> Option<Route> {
        let Some(before) = self.came_from.get(screen) else { return Some(self.routes[screen].clone()) };
        let doorstep = self.retrace(before, random)?;
        (0..TRIES_AT_A_DOOR)
            .map(|_| doorstep.then(&pad_steps(random)))
            .find(|route| route.screen() == *screen)
    }

    /// The screens from which no way to the launcher has been found.
    pub fn dead_ends(&self) -> impl Iterator<Item = &Screen> {
        let mut is_out: BTreeSet<&Screen> = self.routes.keys().filter(|it| it.is_launcher()).collect();
        while let Some((from, _)) =
            self.doors.iter().find(|(from, to)| is_out.contains(to) && !is_out.contains(from))
        {
            is_out.insert(from);
        }
        self.routes.keys().filter(move |screen| !is_out.contains(screen))
    }
}

/// Perhaps a button that changes mode, a few moves of the focus or the cursor, then a button.
fn pad_steps(random: &mut Random) -> String {
    if random.chance(0.02) {
        return IDLE.to_owned();
    }
    let any_button = |random: &mut Random| *random.pick(&PadButton::ALL[Direction::ALL.len()..]).unwrap();
    let mut buttons = Vec::from_iter(random.chance(0.3).then(|| any_button(random)));
    for _ in 0..random.below(3) {
        let direction = random.pick(&Direction::ALL).unwrap().button();
        buttons.extend(vec![direction; 1 + (random.below(2) * random.below(5)) as usize]);
    }
    buttons.push(if random.chance(0.6) { PadButton::South } else { any_button(random) });
    buttons.iter().map(|button| format!("pad {}", button.name())).collect::<Vec<_>>().join("\n")
}
