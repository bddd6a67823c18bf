//! Joins the parts to the [`Game`] contract.

use std::collections::BTreeMap;

use isocade_engine::prelude::*;
use serde::Serialize;

use crate::lexicon::{Category, Letter};
use crate::my_words::MyWords;
use crate::pen::Pen;
use crate::rules::{Alphabet, Answer, Contest, PersonalList, Phase, Profile, Settings, Verdict};
use crate::show::Show;
use crate::stage::{Page, Stage};
use crate::{bot, controls, info, report_card, view};

/// One play of Petit Bac.
#[derive(Debug)]
pub struct PetitBac {
    pub(crate) contest: Contest,
    pub(crate) profile: Profile,
    pub(crate) pen: Pen,
    pub(crate) show: Show,
    pub(crate) my_words: Option<MyWords>,
}

impl PetitBac {
    fn start(setup: &Setup, profile: Profile, last: Option<Letter>) -> Self {
        let contest = Contest::new(Settings::chosen(&setup.options), setup.seed, last);
        Self { contest, profile, pen: Pen::default(), show: Show::new(setup.seed), my_words: None }
    }

    pub(crate) fn stage(&self, screen: &Screen) -> Stage {
        Stage::new(screen, if self.contest.is_writing() { self.writing_page(screen) } else { Page::Marked })
    }

    pub(crate) fn writing_page(&self, screen: &Screen) -> Page {
        if self.show.has_whole_page && screen.device != Device::Pad { Page::Whole } else { Page::AboveKeys }
    }

    /// The alphabet, without what the stamps have yet to give away.
    pub(crate) fn alphabet_shown(&self) -> &Alphabet {
        match &self.show.news {
            Some(news) if self.contest.phase == Phase::Marked(0) && !self.show.is_stamped(&self.contest) => {
                &news.before
            }
            _ => &self.profile.alphabet,
        }
    }

    /// The language of the categories, the keyboard and the words.
    pub(crate) fn word_lang(&self, screen: &Screen) -> Lang {
        self.contest.round.lang.unwrap_or(screen.lang)
    }

    /// Whether keys may still be meant for a field: when time runs out, fingers take a moment to stop.
    pub(crate) fn is_typing(&self) -> bool {
        self.contest.is_writing() || !self.show.is_settled(&self.contest)
    }

    /// Whether the device in use writes with our keyboard.
    pub(crate) fn needs_keys(&self, screen: &Screen) -> bool {
        match screen.device {
            Device::Touch | Device::Pad => true,
            Device::Mouse => !self.show.has_real_keys,
            Device::Keyboard => false,
        }
    }

    pub(crate) fn shows_keys(&self, screen: &Screen) -> bool {
        self.contest.is_writing() && self.needs_keys(screen) && self.writing_page(screen) == Page::AboveKeys
    }

    /// The page of the player's words, if it is open. A kiosk never shows it, whatever a save says.
    pub(crate) fn my_words(&self, screen: &Screen) -> Option<&MyWords> {
        self.my_words.as_ref().filter(|_| !screen.kiosk)
    }

    pub(crate) fn offers_vouching(&self, category: Category, screen: &Screen) -> bool {
        !screen.kiosk && self.contest.can_vouch(category)
    }
}

impl Game for PetitBac {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Contest;
    type Transient = (Pen, Show, Option<MyWords>);
    type Profile = Profile;
    type Cache = view::Cache;
    type Bot = ();

    fn new(setup: &Setup, profile: Profile) -> Self {
        Self::start(setup, profile, None)
    }

    fn restart(&self, setup: &Setup, profile: Profile) -> Self {
        let mut game = Self::start(setup, profile, Some(self.contest.round.letter));
        // The player is at the same keys.
        (game.show.has_real_keys, game.show.has_whole_page) =
            (self.show.has_real_keys, self.show.has_whole_page);
        game
    }

    fn rules(&self) -> impl Serialize {
        &self.contest
    }

    fn transient(&self) -> impl Serialize {
        (&self.pen, &self.show, &self.my_words)
    }

    fn restore(
        setup: &Setup,
        profile: Profile,
        saved: Contest,
        transient: Option<Self::Transient>,
    ) -> Result<Self, Invalid> {
        let contest = saved.validated(Settings::chosen(&setup.options))?;
        let (pen, show, my_words) =
            transient.unwrap_or_else(|| (Pen::default(), Show::new(setup.seed), None));
        Ok(Self { contest, profile, pen, show, my_words })
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        controls::lay_out(self, screen, layout);
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.animate(tick);
        self.play(tick);
        self.fit_page(tick);
    }

    fn get_ready(&mut self, tick: &mut Tick) {
        self.animate(tick);
        self.fit_page(tick);
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(self, cache, canvas);
    }

    fn is_still(&self) -> bool {
        !self.contest.is_writing()
            && self.show.is_still()
            && self.my_words.as_ref().is_none_or(MyWords::is_still)
    }

    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        match self.shows_keys(screen) {
            true => self.stage(screen).lesson_above_keys(screen),
            false => self.contest.is_writing().then(|| self.stage(screen).lesson_on_page(screen)),
        }
    }

    fn status(&self) -> Status {
        self.contest.status()
    }

    fn stake(&self) -> Stake {
        // A lone round's stamps tell all that its result will.
        let is_told = self.contest.settings.is_lone_round() && self.show.is_stamped(&self.contest);
        if is_told || self.contest.phase == Phase::Closed { Stake::Nothing } else { Stake::Play }
    }

    fn is_in_suspense(&self) -> bool {
        let [.., has_beaten_rival] = self.medals();
        let is_rival_unread = has_beaten_rival && self.contest.phase == Phase::Marked(0);
        self.contest.is_marked() && (is_rival_unread || !self.show.is_stamped(&self.contest))
    }

    fn score(&self) -> u32 {
        (0..self.contest.settings.people.into()).map(|seat| self.contest.total(seat)).max().unwrap_or(0)
    }

    fn ranking(&self) -> Ranking {
        match (self.contest.settings.people, self.contest.is_vouched()) {
            (1, false) => Ranking::Ranked,
            (1, true) => Ranking::Marked,
            _ => Ranking::Unranked,
        }
    }

    fn medals(&self) -> [bool; 3] {
        info::medals_earned(&self.contest)
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        (self.contest.phase == Phase::Closed).then(|| report_card::ending(self, lang))
    }

    fn report(&self, screen: &Screen) -> impl Serialize {
        let (contest, sheet) = (&self.contest, self.contest.sheet());
        State {
            letter: contest.round.letter,
            time_left: contest.seconds_left(),
            answers: Category::ALL.into_iter().zip(&sheet.answers).collect(),
            round_score: sheet.points(),
            verdicts: Category::ALL.into_iter().zip(sheet.verdicts()).collect(),
            waived: Category::ALL.into_iter().filter(|&category| contest.is_waived(category)).collect(),
            field: self.pen.field,
            caret: self.pen.caret(&sheet.answers[self.pen.field.index()]),
            words: self.word_lang(screen),
            phase: match contest.phase {
                Phase::Handover(_) => "handover",
                Phase::Writing(_) => "writing",
                Phase::Marked(_) => "marked",
                Phase::Closed => "closed",
            },
            round: contest.round_number(),
            player: contest.seat() + 1,
            totals: (0..contest.round.sheets.len()).map(|seat| contest.total(seat)).collect(),
            vouched: contest.is_vouched(),
            alphabet: &self.profile.alphabet,
            my_words: &self.profile.words,
        }
    }

    fn bot(&self, (): &mut (), hands: &mut Hands) {
        bot::play(self, hands);
    }
}

/// The `state` of the run report.
#[derive(Serialize)]
struct State<'a> {
    letter: Letter,
    time_left: u32,
    answers: BTreeMap<Category, &'a Answer>,
    round_score: u32,
    verdicts: BTreeMap<Category, Verdict>,
    waived: Vec<Category>,
    field: Category,
    caret: usize,
    words: Lang,
    phase: &'static str,
    round: u32,
    player: usize,
    totals: Vec<u32>,
    vouched: bool,
    alphabet: &'a Alphabet,
    my_words: &'a PersonalList,
}
