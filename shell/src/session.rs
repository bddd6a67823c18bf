//! One game in play, with its countdown, pause menu and result screen.
//!
//! Everything here follows from the events, so a script that starts with a session repeats it exactly.

mod awards;
mod flow;
mod hud;
mod initials;
mod join;
mod keeping;
mod pause;
mod result;

use isocade_engine::Plan;
use isocade_engine::prelude::*;
use isocade_engine::terminal::Terminal;
use isocade_engine::ui::Id;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::result::Verdict;
use crate::Cartridge;
use crate::cartridge::AnyGame;
use crate::menus::{dialog, settings};
use crate::store::Shelf;

/// What covers the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Overlay {
    /// With who is ready.
    Join([bool; 2]),
    Pause,
    Settings,
    /// Over the result screen, or else over the pause menu.
    ConfirmRestart {
        is_over_result: bool,
    },
    Result,
    /// With the place of the next letter typed.
    Initials(u8),
}

/// The allowances that are made for a person, which a script does without unless it asks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pace {
    /// Whether a real-time game counts down when it is handed over or resumed.
    pub counts_down: bool,
    /// Whether a game's clock holds until the first move.
    pub holds: bool,
}

/// The session's own state. It goes in the transient part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Flow {
    input: Input,
    overlay: Option<Overlay>,
    overlay_ticks: u32,
    /// Where the game's focus was when the overlay opened.
    game_focus: Option<Id>,
    /// Ticks left before the game moves.
    countdown: u32,
    /// Ticks that the game has had.
    played: u32,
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
            countdown: 0,
            played: 0,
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

pub(crate) struct Session {
    cartridge: &'static Cartridge,
    game: Box<dyn AnyGame>,
    setup: Setup,
    /// The profile that the game has now, which a save carries for machines that have none.
    profile: Value,
    tick: u64,
    flow: Flow,
    pace: Pace,
    /// Whether the seed and options alone would give this state.
    is_fresh: bool,
    /// Whether nobody has pressed anything in it.
    is_untouched: bool,
    /// Whether a bot has ever played in it.
    is_bots: bool,
    /// Whether its mode's place on the shelf is its own, and not another play's.
    has_place: bool,
    /// The result screen's words, kept so that drawing need not allocate them.
    ending: Option<(Lang, Ending)>,
    play_layout: Layout,
    overlay_layout: Layout,
    /// What the game is shown under an overlay.
    no_input: Input,
}

impl Session {
    pub fn new(cartridge: &'static Cartridge, setup: Setup, profile: &Value) -> Self {
        let game = (cartridge.start)(&setup, profile);
        Self { is_fresh: true, is_untouched: true, ..Self::around(cartridge, game, setup, profile) }
    }

    pub fn import(
        cartridge: &'static Cartridge,
        setup: Setup,
        profile: &Value,
        document: Value,
    ) -> Result<Self, Invalid> {
        Ok(Self::around(cartridge, (cartridge.import)(&setup, profile, document)?, setup, profile))
    }

    fn around(cartridge: &'static Cartridge, game: Box<dyn AnyGame>, setup: Setup, profile: &Value) -> Self {
        let no_input = Input::new(Device::Keyboard);
        Self {
            cartridge,
            game,
            setup,
            profile: profile.clone(),
            tick: 0,
            flow: Flow::new(no_input.clone()),
            pace: Pace::default(),
            is_fresh: false,
            is_untouched: false,
            is_bots: false,
            has_place: false,
            ending: None,
            play_layout: Layout::default(),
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
        self.start_countdown();
        if self.pace.counts_down && !self.is_over() && self.game.rivals().is_some() {
            self.flow.overlay = Some(Overlay::Join([false; 2]));
        }
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    fn is_holding(&self) -> bool {
        self.pace.holds && self.game.awaits_first_move()
    }

    pub fn skip_lesson(&mut self) {
        self.flow.played = hud::LESSON_TICKS;
    }

    pub fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        self.game.terminal()
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    pub fn info(&self) -> &'static GameInfo {
        self.cartridge.info
    }

    pub fn mode(&self) -> &'static str {
        self.info().mode(&self.setup.options)
    }

    pub fn ticks_in_hand(&self) -> u32 {
        self.flow.in_hand
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub fn ticks(&self) -> u64 {
        self.tick
    }

    pub fn device(&self) -> Device {
        self.flow.input.device()
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_paused(&self) -> bool {
        !matches!(self.flow.overlay, None | Some(Overlay::Result | Overlay::Initials(_)))
    }

    pub fn shows_pause_menu(&self) -> bool {
        self.flow.overlay == Some(Overlay::Pause)
    }

    pub fn is_still(&self) -> bool {
        let is_settled = match self.flow.overlay {
            None => !self.is_over() && self.flow.countdown == 0 && self.flow.played >= hud::LESSON_TICKS,
            Some(_) => self.flow.overlay_ticks >= result::SETTLE_TICKS,
        };
        let is_quiet = self.game.is_still() && self.flow.new_medal.is_none();
        is_settled && self.flow.input.is_idle() && (self.is_paused() || is_quiet)
    }

    /// The widgets that take input now.
    pub fn layout(&self) -> &Layout {
        if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play_layout }
    }

    /// Brings the layouts up to date with the state and `screen`.
    pub fn lay_out(&mut self, screen: &Screen, shelf: &Shelf) {
        self.play_layout.clear();
        self.play_layout.about(self.setup.seed);
        self.game.layout(screen, &mut self.play_layout);
        self.overlay_layout.clear();
        if !matches!(self.flow.overlay, Some(Overlay::Result | Overlay::Initials(_))) {
            self.ending = None;
        } else if self.ending.as_ref().is_none_or(|(lang, _)| *lang != screen.lang) {
            self.ending = Some((screen.lang, self.game.ending(screen.lang).unwrap_or_default()));
        }
        let mut layout = std::mem::take(&mut self.overlay_layout);
        layout.about(self.flow.overlay.as_ref().map(std::mem::discriminant));
        match self.flow.overlay {
            None => hud::lay_out(self.info(), self.is_over(), screen, &mut self.play_layout),
            Some(Overlay::Join(_)) => join::lay_out(self.info(), screen, &mut layout),
            Some(Overlay::Pause) => pause::lay_out(screen, &mut layout),
            Some(Overlay::Settings) => settings::lay_out(shelf.settings(), screen, &mut layout),
            Some(Overlay::ConfirmRestart { .. }) => self.restart_question().lay_out(screen, &mut layout),
            Some(Overlay::Result) => self.result(shelf).iter().for_each(|it| it.lay_out(screen, &mut layout)),
            Some(Overlay::Initials(_)) => initials::lay_out(screen, &mut layout),
        }
        self.overlay_layout = layout;
        let layout = if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play_layout };
        let remembered = self.flow.game_focus.filter(|_| self.flow.overlay.is_none());
        self.flow.input.set_focus(self.flow.input.focus().or(remembered), layout);
    }

    fn restart_question(&self) -> dialog::Dialog {
        match self.game.stake() {
            Stake::Kept(note) => dialog::Dialog { note, ..dialog::RESTART },
            _ => dialog::RESTART,
        }
    }

    fn result(&self, shelf: &Shelf) -> Option<result::Card<'_>> {
        Some(result::Card {
            info: self.info(),
            ending: &self.ending.as_ref()?.1,
            verdict: self.flow.verdict?,
            status: self.game.status(),
            score: self.game.score(),
            medals_won: self.flow.medals_won,
            medals_owned: shelf.records(self.info().id).map_or([false; 3], |records| records.medals),
        })
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf) {
        let Flow { overlay, overlay_ticks, countdown, .. } = self.flow;
        let fraction = canvas.fraction;
        if self.is_paused() || countdown > 0 || self.is_holding() {
            canvas.fraction = 1.0;
        }
        let input = if overlay.is_some() { &self.no_input } else { &self.flow.input };
        let mut play = canvas.with_widgets(&self.play_layout, input);
        self.game.draw(&mut play);
        play.paint_widgets();
        canvas.fraction = fraction;

        let mut canvas = canvas.with_widgets(&self.overlay_layout, &self.flow.input);
        let age = canvas.time(overlay_ticks);
        match overlay {
            None => self.draw_hud(&mut canvas),
            Some(Overlay::Join(joined)) => {
                self.game.rivals().into_iter().for_each(|rivals| join::draw(&mut canvas, rivals, joined))
            }
            Some(Overlay::Pause) => pause::draw(&mut canvas, self.info(), age),
            Some(Overlay::Settings) => settings::draw(&mut canvas),
            Some(Overlay::ConfirmRestart { .. }) => self.restart_question().draw(&mut canvas),
            Some(Overlay::Result) => self.result(shelf).iter().for_each(|card| card.draw(&mut canvas, age)),
            Some(Overlay::Initials(cursor)) => {
                initials::draw(&mut canvas, self.flow.verdict.unwrap_or_default().initials, cursor);
            }
        }
    }

    fn draw_hud(&self, canvas: &mut Canvas) {
        match (self.flow.new_medal, self.game.lesson_area(&canvas.screen)) {
            (Some((medal, ticks)), area) => hud::draw_new_medal(
                canvas,
                self.info(),
                area.unwrap_or(canvas.screen.safe),
                medal.into(),
                ticks,
            ),
            (None, Some(area)) if !self.is_over() => {
                hud::draw_lesson(canvas, self.info(), area, self.flow.played)
            }
            _ => {}
        }
        hud::draw_countdown(canvas, self.game.countdown_center(&canvas.screen), self.flow.countdown);
    }

    /// Has the bot plan its next inputs. It resumes a paused game, and waits out a countdown.
    pub fn plan_bot(&mut self, screen: &Screen, plan: &mut Plan) {
        match self.flow.overlay {
            None if self.flow.countdown == 0 => {
                self.game.bot(&mut Hands::new(screen, &self.play_layout, plan))
            }
            Some(Overlay::Join([first_is_in, _])) => {
                Hands::new(screen, &self.overlay_layout, plan)
                    .tap_widget(join::CARDS[usize::from(first_is_in)]);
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
