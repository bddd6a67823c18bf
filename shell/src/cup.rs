//! The Party Cup: the party modes of several games, one after another.
//!
//! It is a machine like any game's, which lends the screen to one event at a time. So it is paused, saved and
//! recorded as they are.

mod info;
mod rules;
mod tally;
mod view;

use std::rc::Rc;

use isocade_engine::party::{Lineup, Roster};
use isocade_engine::prelude::*;
use isocade_engine::terminal::Page;
use isocade_engine::{AnyMachine, Course, Cue, Ghosts, Options, Run, Snapshot};
use serde::Deserialize;
use serde_json::{Value, json};

pub use self::info::PARTY;
pub(crate) use self::info::paint_trophy;
use self::rules::{Phase, Position};
use self::tally::Tallies;
use self::view::{Cache, SKIP, Scene};
use crate::cartridge::{Cartridge, Games, Loaded, Progress, Source};
use crate::hud;
use crate::store::typed;

/// With fewer, a cup would be one game over and over.
const FEWEST_GAMES: usize = 2;

static CARTRIDGE: Cartridge = Cartridge::from_parts::<Tallies>(
    &info::INFO,
    |setup, progress| Box::new(Cup::new(setup, progress)),
    Cup::load,
);

/// The cup, if `games` have enough party modes for one.
pub fn cup_of(games: Games) -> Option<&'static Cartridge> {
    (events_of(games).count() >= FEWEST_GAMES).then_some(&CARTRIDGE)
}

/// All that can be played and stored: `games`, and then their cup.
pub fn with_cup(games: Games) -> impl Iterator<Item = &'static Cartridge> + Clone {
    games.iter().chain(cup_of(games))
}

/// The game or cup called `id`, in any letter case.
pub fn find_playable(games: Games, id: &str) -> Option<&'static Cartridge> {
    with_cup(games).find(|game| game.info.id.eq_ignore_ascii_case(id))
}

/// The game, edition or cup that has this [`GameInfo::edition_id`].
pub fn find_edition(games: Games, id: &str) -> Option<&'static Cartridge> {
    with_cup(games).flat_map(Cartridge::editions).find(|edition| edition.info.edition_id() == id)
}

fn events_of(games: Games) -> impl Iterator<Item = &'static Cartridge> {
    let party_modes = |game: &'static Cartridge| {
        game.info.modes().iter().filter(|mode| mode.is_party).map(|mode| game.edition(mode.id))
    };
    games.iter().flat_map(party_modes)
}

/// The lasting part of a save.
#[derive(Deserialize)]
struct Saved {
    cup: Position,
    /// The position of the event that has the screen, if one has.
    #[serde(default)]
    event: Value,
}

struct Cup {
    setup: Setup,
    games: Games,
    position: Position,
    /// The editions that the position names.
    programme: Vec<&'static Cartridge>,
    event: Option<Box<dyn AnyMachine>>,
    roster: Roster,
    tallies: Tallies,
    cache: Cache,
    /// The event's cues, kept for their memory.
    cues: Vec<Cue>,
}

impl Cup {
    fn new(setup: Setup, progress: &Progress) -> Self {
        let ids = Vec::from_iter(events_of(progress.games).map(|event| event.info.edition_id()));
        let position = Position::new(&ids, setup.options.number("events") as usize, setup.seed);
        Self::at(position, setup, progress).expect("its events are among its games")
    }

    fn at(position: Position, setup: Setup, progress: &Progress) -> Result<Self, Invalid> {
        let event = |id: &String| {
            let event = events_of(progress.games).find(|event| event.info.edition_id() == id);
            event.ok_or_else(|| Invalid::because(format_args!("there is no event {id:?}")))
        };
        Ok(Self {
            programme: position.programme.iter().map(event).collect::<Result<_, _>>()?,
            roster: Roster::usual(setup.options.people()),
            setup,
            games: progress.games,
            position,
            event: None,
            tallies: typed(&progress.profile).unwrap_or_default(),
            cache: Cache::default(),
            cues: Vec::new(),
        })
    }

    fn load(setup: Setup, progress: &Progress, source: Source) -> Loaded {
        let Source::Save { rules, transient } = source else { return Err(Invalid::not_a_save()) };
        let Saved { cup, event } = typed(rules)?;
        let mut cup = Self::at(cup.validated(setup.options.number("events") as usize)?, setup, progress)?;
        if cup.position.phase.shows_event() {
            // The seal on the save knows nothing of the event's source.
            let transient = transient.and_then(|it| it.get(cup.current().info.source_hash));
            let source = Source::Save { rules: &event, transient };
            cup.event = Some((cup.current().load)(cup.event_setup(), &Progress::default(), source)?);
        }
        Ok(Box::new(cup))
    }

    fn current(&self) -> &'static Cartridge {
        self.programme[self.position.event()]
    }

    fn event_setup(&self) -> Setup {
        let (info, own) = (self.current().info, &self.setup.options);
        let mut options = Options::new(info.options);
        let values = [
            ("mode", info.first_mode()),
            ("players", own.get("players")),
            ("computers", own.get("computers")),
        ];
        for (key, value) in values {
            options.set(key, value).expect("a party mode has the party's options");
        }
        Setup { seed: self.position.seed_of_event(self.setup.seed), options }
    }

    /// Ticks the event that has the screen. Only its sounds and vibrations get out: it stores nothing.
    fn tick_event(&mut self, tick: &mut Tick) {
        let Some(event) = &mut self.event else { return };
        let mut own = Tick::new(tick.input, tick.screen, &mut self.cues);
        own.is_held = tick.is_held || self.position.phase == Phase::Countdown;
        event.tick(&mut own);
        let is_heard =
            |cue: &Cue| matches!(cue, Cue::Sound(..) | Cue::Loop(..) | Cue::Music { .. } | Cue::Haptic(_));
        self.cues.drain(..).filter(is_heard).for_each(|cue| tick.cue(cue));
    }

    /// Readies the screen for the phase that has just begun.
    fn follow_phase(&mut self, tick: &mut Tick) {
        let setup = self.event_setup();
        match (self.position.phase, &mut self.event) {
            (Phase::Practice, _) => {
                self.event.insert((self.current().start)(setup, &Progress::default())).seat(self.roster);
            }
            (Phase::Countdown, Some(event)) => event.restart(setup),
            (Phase::Countdown | Phase::Event, _) => {}
            (Phase::Title | Phase::Table, event) => *event = None,
            (Phase::Podium, _) => {
                self.tallies.count(&self.roster, self.position.totals());
                tick.cue(Cue::Profile(json!(self.tallies)));
                tick.sound("podium");
            }
        }
    }

    fn scene(&self) -> Scene<'_> {
        Scene { position: &self.position, programme: &self.programme, roster: &self.roster }
    }
}

impl AnyMachine for Cup {
    fn restart(&mut self, setup: Setup) {
        let progress = Progress { games: self.games, profile: json!(self.tallies), ..Progress::default() };
        *self = Self { roster: self.roster, ..Self::new(setup, &progress) };
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.tick_event(tick);
        if tick.is_held {
            return;
        }
        match self.position.phase {
            Phase::Countdown => hud::countdown_sound(self.position.ticks_left()),
            _ => view::sound(&self.position),
        }
        .into_iter()
        .for_each(|name| tick.sound(name));
        let before = self.position.phase;
        match self.event.as_ref().filter(|event| event.is_result_due()) {
            Some(event) if before == Phase::Event => {
                self.position.record(event.standing().points.unwrap_or_default())
            }
            _ if tick.activated(SKIP) => self.position.skip_practice(),
            _ => self.position.tick(),
        }
        if self.position.phase != before {
            self.follow_phase(tick);
        }
    }

    fn answer(&mut self, _: Option<&str>, _: &mut Page) {}

    fn takes_single_keys(&self) -> bool {
        false
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        self.event.iter().for_each(|event| event.layout(screen, layout));
        // The practice has taught the controls.
        layout.lesson = None;
        view::lay_out(&self.position, screen, layout);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let mut cache = std::mem::take(&mut self.cache);
        if let Some(event) = &mut self.event {
            if self.position.phase == Phase::Countdown {
                canvas.fraction = 1.0;
            }
            event.draw(canvas);
        }
        view::draw(self.scene(), &mut cache, canvas);
        self.cache = cache;
    }

    fn draw_reminder(&self, _: &mut Canvas, _: Rect) {}

    fn bot(&mut self, hands: &mut Hands) {
        match &mut self.event {
            Some(event) if self.position.phase != Phase::Countdown && !event.standing().is_over() => {
                event.bot(hands)
            }
            _ => hands.wait(1),
        }
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn on_stage(&self) -> &'static GameInfo {
        if self.event.is_some() { self.current().info } else { &info::INTERVAL }
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn seat(&mut self, roster: Roster) {
        self.roster = roster;
        self.event.iter_mut().for_each(|event| event.seat(roster));
    }

    fn activity(&self) -> Activity {
        Activity::default()
    }

    fn standing(&self) -> Standing {
        self.position.standing(Lineup::of(&self.setup.options))
    }

    fn is_result_due(&self) -> bool {
        self.position.phase == Phase::Podium
    }

    fn ending(&self, lang: Lang) -> Ending {
        self.roster.ending(self.position.totals(), lang).detail(self.tallies.line(&self.roster, lang))
    }

    fn report(&self, screen: &Screen) -> Value {
        let (position, info) = (&self.position, self.current().info);
        json!({
            "event": position.event() + 1,
            "events": position.programme.len(),
            "phase": position.phase,
            "game": info.id,
            "mode": info.first_mode(),
            "multiplier": position.multiplier(position.event()),
            "play": self.event.as_ref().map(|event| event.report(screen)),
        })
    }

    fn position(&self) -> Value {
        json!({"cup": self.position, "event": self.event.as_ref().map(|event| event.position())})
    }

    fn transient(&self) -> Value {
        json!({self.current().info.source_hash: self.event.as_ref().map(|event| event.transient())})
    }

    #[cfg(not(target_family = "wasm"))]
    fn write_position(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        out.extend(b"{\"cup\":");
        serde_json::to_writer(&mut *out, &self.position)?;
        if let Some(event) = &self.event {
            out.extend(b",\"event\":");
            event.write_position(out)?;
        }
        out.push(b'}');
        Ok(())
    }

    #[cfg(not(target_family = "wasm"))]
    fn write_transient(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        out.push(b'{');
        if let Some(event) = &self.event {
            serde_json::to_writer(&mut *out, self.current().info.source_hash)?;
            out.push(b':');
            event.write_transient(out)?;
        }
        out.push(b'}');
        Ok(())
    }

    #[cfg(not(target_family = "wasm"))]
    fn take_cache(&mut self, replaced: &mut dyn AnyMachine) {
        let Some(replaced) = (replaced as &mut dyn std::any::Any).downcast_mut::<Self>() else { return };
        std::mem::swap(&mut self.cache, &mut replaced.cache);
        if let Some((event, replaced)) = self.event.as_mut().zip(replaced.event.as_mut()) {
            event.take_cache(&mut **replaced);
        }
    }

    fn snapshot(&self) -> Snapshot {
        Rc::new((self.position.clone(), self.event.as_ref().map(|it| (it.setup().clone(), it.snapshot()))))
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        let (position, event): &(Position, Option<(Setup, Snapshot)>) =
            snapshot.downcast_ref().expect("a snapshot of a cup");
        let progress = Progress { games: self.games, ..Progress::default() };
        let fresh = Self::at(position.clone(), self.setup.clone(), &progress)
            .expect("its events are among its games");
        (self.position, self.programme) = (fresh.position, fresh.programme);
        self.event = event.as_ref().map(|(setup, snapshot)| {
            let mut event = (self.current().start)(setup.clone(), &Progress::default());
            event.restore(snapshot);
            event.seat(self.roster);
            event
        });
    }

    fn course(&self) -> Course {
        Course { seed: self.setup.seed, options: self.setup.options.changed() }
    }

    fn runs(&self) -> Ghosts {
        Ghosts::default()
    }

    fn check(&self, _: &Run) -> Result<(), Invalid> {
        Err(Invalid::because("a cup has no ghosts"))
    }
}
