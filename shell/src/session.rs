//! A play in a player's hands: its pause menu and result screen, what it earns, and its place on the shelf.
//!
//! Everything here follows from the events, so a script that starts with a session repeats it exactly.

mod awards;
mod daily;
mod flow;
mod initials;
mod join;
mod keeping;
mod lobby;
mod pause;
mod podium;
mod result;

use isocade_engine::Plan;
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::lobby::Lobby;
use self::podium::Podium;
use self::result::Verdict;
use crate::cartridge::Source;
use crate::daily::Attempt;
use crate::menus::{dialog, records, settings};
use crate::play::Play;
use crate::store::Shelf;
use crate::{Cartridge, Games, cup, hud, text};

/// What covers the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Overlay {
    /// With who is ready.
    Join([bool; 2]),
    Lobby(Lobby),
    Pause,
    Reminder,
    Settings,
    /// Over the result screen, or else over the pause menu.
    ConfirmRestart {
        is_over_result: bool,
    },
    Result,
    /// With the place of the next letter typed.
    Initials(u8),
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
    /// Whether a kiosk's limit or a challenge's has ended it, with its rules undecided.
    is_cut_short: bool,
    /// Whether any of it was played at a lower game speed.
    is_slowed: bool,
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
        let shows_result = matches!(self.flow.overlay, Some(Overlay::Result | Overlay::Initials(_)));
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

    pub fn is_over(&self) -> bool {
        self.play.is_over() || self.is_cut_short
    }

    pub fn is_paused(&self) -> bool {
        !matches!(self.flow.overlay, None | Some(Overlay::Result | Overlay::Initials(_)))
    }

    /// Whether a real-time game is running, which is all that the game speed slows.
    pub fn is_racing(&self) -> bool {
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
            Some(_) => true,
        };
        is_waiting && self.flow.input.is_idle()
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
            Some(_) => self.flow.overlay_ticks >= result::SETTLE_TICKS,
        };
        is_in_place && self.flow.input.is_idle() && (self.is_paused() || self.flow.new_medal.is_none())
    }

    /// The widgets that take input now.
    pub fn layout(&self) -> &Layout {
        if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play.layout }
    }

    /// Brings the layouts up to date with the state and `screen`.
    pub fn lay_out(&mut self, screen: &Screen, shelf: &Shelf) {
        self.play.lay_out(screen);
        if self.attempt.is_some() {
            self.info().extras.not_in_dailies.iter().for_each(|id| self.play.layout.remove(id));
        }
        self.overlay_layout.clear();
        if !matches!(self.flow.overlay, Some(Overlay::Result | Overlay::Initials(_))) {
            self.ending = None;
        } else if self.ending.as_ref().is_none_or(|(lang, _)| *lang != screen.lang) {
            let ending = match self.attempt {
                Some(attempt) => daily::ending(attempt, self.play.standing().score, screen.lang),
                None if self.is_cut_short => Ending::new(text::TIME_IS_UP.get(screen.lang)),
                None => self.play.machine.ending(screen.lang),
            };
            self.ending = Some((screen.lang, ending));
        }
        let mut layout = std::mem::take(&mut self.overlay_layout);
        layout.about(self.flow.overlay.as_ref().map(std::mem::discriminant));
        match self.flow.overlay {
            None => hud::lay_out(self.info(), self.is_over(), screen, &mut self.play.layout),
            Some(Overlay::Join(_)) => join::lay_out(self.info(), screen, &mut layout),
            Some(Overlay::Lobby(lobby)) => lobby::lay_out(&lobby, self.info(), screen, &mut layout),
            Some(Overlay::Pause) => pause::lay_out(self.info(), screen, &mut layout),
            Some(Overlay::Reminder) => records::lay_out(screen, &mut layout),
            Some(Overlay::Settings) => settings::lay_out(shelf.settings(), screen, &mut layout),
            Some(Overlay::ConfirmRestart { .. }) => {
                self.restart_question(screen).lay_out(screen, &mut layout)
            }
            Some(Overlay::Result) => self.result(shelf).iter().for_each(|it| it.lay_out(screen, &mut layout)),
            Some(Overlay::Initials(_)) => initials::lay_out(self.initials(), screen, &mut layout),
        }
        self.overlay_layout = layout;
        let layout = if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play.layout };
        let remembered = self.flow.game_focus.filter(|_| self.flow.overlay.is_none());
        self.flow.input.set_focus(self.flow.input.focus().or(remembered), layout);
    }

    fn restart_question(&self, screen: &Screen) -> dialog::Dialog {
        let kept = self.info().extras.kept.filter(|_| self.play.standing().stake == Stake::Kept);
        let note = match self.attempt {
            Some(_) => text::daily::WILL_END,
            None => kept.unwrap_or(if screen.kiosk { text::WILL_BE_LOST } else { dialog::RESTART.note }),
        };
        dialog::Dialog { note, ..dialog::RESTART }
    }

    fn result(&self, shelf: &Shelf) -> Option<result::Card<'_>> {
        Some(result::Card {
            info: self.info(),
            ending: &self.ending.as_ref()?.1,
            verdict: self.flow.verdict?,
            status: self.attempt.map_or(self.play.standing().status, |attempt| {
                if self.play.standing().score >= attempt.goal { Status::Won } else { Status::Lost }
            }),
            score: self.play.standing().score,
            podium: self.play.standing().points.map(|points| Podium {
                roster: *self.play.machine.roster(),
                points,
                has_cup: self.is_cup(),
            }),
            medals_won: self.flow.medals_won,
            medals_owned: self.attempt.is_none().then(|| {
                shelf.records(self.info().edition_id()).map_or([false; 3], |records| records.medals)
            }),
        })
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf) {
        let (Flow { overlay, overlay_ticks, .. }, is_paused) =
            (&self.flow, self.is_paused() || self.is_cut_short);
        match overlay {
            None => self.play.draw(canvas, &self.flow.input, is_paused),
            // These hide the whole game.
            Some(Overlay::Lobby(_) | Overlay::Reminder) => {}
            Some(_) => self.play.draw(canvas, &self.no_input, is_paused),
        }

        let mut canvas = canvas.with_widgets(&self.overlay_layout, &self.flow.input);
        let age = canvas.time(*overlay_ticks);
        match *overlay {
            None => {
                self.play.draw_hud(
                    &mut canvas,
                    self.flow.new_medal,
                    !self.attempt.is_some_and(daily::has_strip),
                );
                let (score, area) = (self.play.standing().score, self.play.layout.lesson);
                self.attempt.into_iter().for_each(|attempt| daily::draw(&mut canvas, attempt, score, area));
            }
            Some(Overlay::Join(joined)) => {
                self.play.rivals().into_iter().for_each(|rivals| join::draw(&mut canvas, rivals, joined))
            }
            Some(Overlay::Lobby(lobby)) => lobby::draw(&mut canvas, &lobby, self.info()),
            Some(Overlay::Pause) => {
                pause::draw(&mut canvas, self.play.machine.on_stage(), age);
                let (score, safe) = (self.play.standing().score, canvas.screen.safe);
                self.attempt.into_iter().for_each(|it| daily::draw_strip(&mut canvas, it, score, safe));
            }
            Some(Overlay::Reminder) => pause::draw_reminder(&mut canvas, &self.play),
            Some(Overlay::Settings) => settings::draw(&mut canvas),
            Some(Overlay::ConfirmRestart { .. }) => self.restart_question(&canvas.screen).draw(&mut canvas),
            Some(Overlay::Result) => self.result(shelf).iter().for_each(|card| card.draw(&mut canvas, age)),
            Some(Overlay::Initials(cursor)) => initials::draw(&mut canvas, self.initials(), cursor),
        }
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
