//! A play in a player's hands: its pause menu and result screen, what it earns, and its place on the shelf.
//!
//! Everything here follows from the events, so a script that starts with a session repeats it exactly.

mod awards;
mod challenge;
mod daily;
mod flow;
mod initials;
mod join;
mod keeping;
mod lobby;
mod pause;
mod podium;
mod reader;
mod result;
mod rewind;
mod screens;
mod sharing;
#[cfg(not(target_family = "wasm"))]
pub mod state;

use isocade_engine::Plan;
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::lobby::Lobby;
use self::result::Verdict;
use self::rewind::Hold;
use crate::cartridge::Source;
use crate::daily::Attempt;
use crate::invitation::Invitation;
use crate::play::Play;
use crate::store::Shelf;
use crate::tape::{Replay, Tape};
use crate::{Cartridge, Games, cup};

/// What covers the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Overlay {
    /// With who is ready.
    Join([bool; 2]),
    Lobby(Lobby),
    Pause,
    Reminder,
    Settings,
    Access,
    /// The text on screen, enlarged, at this page.
    Reader(i32),
    Rewind,
    /// Over the result screen, or else over the pause menu.
    ConfirmRestart {
        is_over_result: bool,
    },
    Result,
    /// With the place of the next letter typed.
    Initials(u8),
    Sharing,
    Replay {
        is_filmed: bool,
    },
}

impl Overlay {
    /// Whether it is the result screen, or one that is reached from there.
    fn is_of_result(self) -> bool {
        matches!(self, Self::Result | Self::Initials(_) | Self::Sharing | Self::Replay { .. })
    }
}

/// The session's own state. It goes in the transient part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Flow {
    input: Input,
    overlay: Option<Overlay>,
    overlay_ticks: u32,
    /// Where the game's focus was when the overlay opened.
    game_focus: Option<Id>,
    /// Ticks since it was handed to the player.
    in_hand: u32,
    verdict: Option<Verdict>,
    has_shown_result: bool,
    /// Whether the player has chosen to leave the result behind.
    is_dismissed: bool,
    /// Whether a person has taken over a bot's play. In the bot's own hands, awards are shown and never stored.
    earns_nothing: bool,
    /// The medals that this play was the first to earn.
    medals_won: [bool; 3],
    /// The best medal earned while the game keeps its outcome back.
    unannounced_medal: Option<u8>,
    /// A medal just earned, and for how many ticks it has been announced.
    new_medal: Option<(u8, u32)>,
    /// What is asking for the play to be rewound.
    hold: Option<Hold>,
}

impl Flow {
    fn new(input: Input) -> Self {
        Self {
            input,
            overlay: None,
            overlay_ticks: 0,
            game_focus: None,
            in_hand: 0,
            verdict: None,
            has_shown_result: false,
            is_dismissed: false,
            earns_nothing: false,
            medals_won: [false; 3],
            unannounced_medal: None,
            new_medal: None,
            hold: None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Session {
    pub play: Play,
    tick: u64,
    flow: Flow,
    /// Whether the seed and options alone would give this state.
    is_fresh: bool,
    /// Whether nobody has pressed anything in it.
    is_untouched: bool,
    /// Whether a bot has ever played in it.
    is_bots: bool,
    /// Whether its mode's place on the shelf is its own, and not another play's.
    has_place: bool,
    /// The daily challenge that it is for.
    attempt: Option<Attempt>,
    /// The score to beat, in a friend's challenge.
    to_beat: Option<u32>,
    /// Whether a kiosk's limit or a challenge's has ended it, with its rules undecided.
    is_cut_short: bool,
    /// Whether any of it was played at a lower game speed.
    is_slowed: bool,
    is_rewound: bool,
    tape: Tape,
    replay: Option<Box<Replay>>,
    /// The result as a challenge, with its code, while it is being shared.
    offer: Option<(Invitation, String)>,
    /// Ticks of play that the statistics do not have yet.
    uncounted: u32,
    /// The result screen's words, kept so that drawing need not allocate them.
    ending: Option<(Lang, Ending)>,
    overlay_layout: Layout,
    /// What the game is shown under an overlay.
    no_input: Input,
}

impl Session {
    pub fn new(games: Games, game: &'static Cartridge, setup: Setup, shelf: &Shelf) -> Self {
        let cartridge = game.edition(setup.options.mode().id);
        let play = Play::new(cartridge, setup, shelf.progress(games, cartridge.info.edition_id()));
        Self { is_fresh: true, is_untouched: true, ..Self::around(play) }
    }

    pub fn import(
        games: Games,
        game: &'static Cartridge,
        setup: Setup,
        shelf: &Shelf,
        document: Value,
    ) -> Result<Self, Invalid> {
        let cartridge = game.edition(setup.options.mode().id);
        Play::load(
            cartridge,
            setup,
            shelf.progress(games, cartridge.info.edition_id()),
            Source::Import(document),
        )
        .map(Self::around)
    }

    fn around(play: Play) -> Self {
        let no_input = Input::new(Device::Keyboard);
        Self {
            play,
            tick: 0,
            flow: Flow::new(no_input.clone()),
            is_fresh: false,
            is_untouched: false,
            is_bots: false,
            has_place: false,
            attempt: None,
            is_cut_short: false,
            is_slowed: false,
            is_rewound: false,
            to_beat: None,
            tape: Tape::default(),
            replay: None,
            offer: None,
            uncounted: 0,
            ending: None,
            overlay_layout: Layout::default(),
            no_input,
        }
    }

    /// Hands the session to a player on `device`: unpaused, with nothing held.
    pub fn hand_over(&mut self, device: Device) {
        self.flow.input = Input::new(device);
        self.flow.input.interrupt();
        self.flow.hold = None;
        let shows_result = self.flow.overlay.is_some_and(Overlay::is_of_result);
        self.flow.overlay = shows_result.then_some(Overlay::Result);
        (self.flow.overlay_ticks, self.flow.in_hand, self.flow.is_dismissed) = (0, 0, false);
        if self.is_bots {
            self.forfeit_awards();
        }
        self.play.start_countdown();
        if self.play.pace.counts_down && !self.is_over() && self.play.rivals().is_some() {
            self.flow.overlay = Some(Overlay::Join([false; 2]));
        } else if self.play.pace.counts_down {
            self.open_lobby();
        }
    }

    /// In party play, has people take their seats. One who carries on alone has every device, so is not asked.
    pub fn open_lobby(&mut self) {
        if !self.is_over() && self.play.people() > usize::from(!self.is_fresh) {
            let returning = (!self.is_fresh).then(|| *self.play.machine.roster());
            self.flow.overlay = Some(Overlay::Lobby(Lobby::new(returning)));
        }
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    pub fn info(&self) -> &'static GameInfo {
        self.play.cartridge.info
    }

    fn is_cup(&self) -> bool {
        self.info().id == cup::PARTY
    }

    pub fn mode(&self) -> &'static str {
        self.setup().options.mode().id
    }

    pub fn ticks_in_hand(&self) -> u32 {
        self.flow.in_hand
    }

    pub fn setup(&self) -> &Setup {
        self.play.machine.setup()
    }

    pub fn ticks(&self) -> u64 {
        self.tick
    }

    pub fn device(&self) -> Device {
        let prompted = self.play.machine.roster().seating().prompted();
        prompted.filter(|_| self.flow.overlay.is_none()).unwrap_or(self.flow.input.device())
    }

    pub fn focus(&self) -> Option<Id> {
        self.flow.input.focus()
    }

    pub fn is_over(&self) -> bool {
        self.play.is_over() || self.is_cut_short
    }

    pub fn is_paused(&self) -> bool {
        self.flow.overlay.is_some_and(|overlay| !overlay.is_of_result())
    }

    /// Whether a real-time game is running, which is all that the game speed slows.
    pub fn is_clock_running(&self) -> bool {
        let is_running = self.flow.overlay.is_none() && !self.is_over() && !self.play.is_held();
        is_running && self.play.machine.on_stage().real_time
    }

    /// Whether several people are at the controls at once, or are joining.
    pub fn is_shared(&self) -> bool {
        let is_joining = matches!(self.flow.overlay, Some(Overlay::Lobby(_)));
        is_joining || self.play.people() > 1 || self.play.rivals().is_some()
    }

    pub fn shows_pause_menu(&self) -> bool {
        self.flow.overlay == Some(Overlay::Pause)
    }

    pub fn is_still(&self) -> bool {
        let has_nothing_due = self.flow.overlay.is_some() || (!self.is_over() && self.play.has_settled());
        let is_quiet = self.is_paused() || (self.play.machine.activity().is_still && !self.is_timed());
        self.has_settled() && has_nothing_due && is_quiet
    }

    pub fn awaits_player(&self) -> bool {
        let is_waiting = match self.flow.overlay {
            None => self.play.awaits_player() && !self.is_timed(),
            Some(Overlay::Lobby(lobby)) => lobby.is_still(),
            Some(Overlay::Rewind | Overlay::Replay { .. }) => false,
            Some(_) => true,
        };
        is_waiting && self.flow.hold.is_none() && self.flow.input.is_idle()
    }

    /// Whether a challenge's clock is running.
    fn is_timed(&self) -> bool {
        self.is_attempting() && !self.play.is_held()
    }

    /// Whether its own screens and widgets have stopped moving.
    pub fn has_settled(&self) -> bool {
        let is_in_place = match self.flow.overlay {
            None => true,
            Some(Overlay::Lobby(lobby)) => lobby.is_still(),
            Some(Overlay::Rewind | Overlay::Replay { .. }) => false,
            Some(_) => self.flow.overlay_ticks >= result::SETTLE_TICKS,
        };
        is_in_place
            && self.flow.hold.is_none()
            && self.flow.input.is_idle()
            && (self.is_paused() || self.flow.new_medal.is_none())
    }

    /// The widgets that take input now.
    pub fn layout(&self) -> &Layout {
        if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play.layout }
    }

    /// Whether the goal of a daily or a friend's challenge is met, in a play of one.
    pub fn meets_goal(&self) -> Option<bool> {
        let score = self.play.standing().score;
        self.attempt.map(|it| it.is_met_by(score)).or(self.to_beat.map(|to_beat| score > to_beat))
    }

    pub fn to_beat(&self) -> Option<u32> {
        self.to_beat
    }

    fn is_challenge(&self) -> bool {
        self.meets_goal().is_some()
    }

    /// Has the bot plan its next inputs. It resumes a paused game, and waits out a countdown.
    pub fn plan_bot(&mut self, screen: &Screen, plan: &mut Plan) {
        match self.flow.overlay {
            None if self.play.clock.countdown == 0 => {
                self.play.machine.bot(&mut Hands::new(screen, &self.play.layout, plan))
            }
            Some(Overlay::Join([first_is_in, _])) => {
                Hands::new(screen, &self.overlay_layout, plan)
                    .tap_widget(join::CARDS[usize::from(first_is_in)]);
            }
            Some(Overlay::Lobby(lobby)) => {
                lobby.plan_bot(&mut Hands::new(screen, &self.overlay_layout, plan))
            }
            Some(_) if self.is_paused() => Hands::new(screen, &self.overlay_layout, plan).key(Key::Escape),
            _ => {}
        }
    }
}

/// The seed of the play after one with `seed`. Small, so that it can be read out and typed.
pub(crate) fn next_seed(seed: u64) -> u64 {
    Random::new(seed, "next play").bits().into()
}
