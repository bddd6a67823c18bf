//! One tick of play: the player's commands, then the clock.

use isocade_engine::prelude::*;

use crate::PetitBac;
use crate::controls::{self, Command};
use crate::keyboard::Cap;
use crate::lexicon::Category;
use crate::my_words::{MyWords, Request};
use crate::pen::{Edit, Pen};
use crate::show::{self, News};

impl PetitBac {
    pub(crate) fn animate(&mut self, tick: &mut Tick) {
        self.contest.round.lang.get_or_insert(tick.screen.lang);
        let (stamps_before, keys_are_up) =
            (self.show.stamps_down(&self.contest), self.shows_keys(tick.screen));
        self.show.tick(keys_are_up, self.is_typing() && !tick.input.typed().is_empty());
        self.land_stamps(stamps_before, tick);
        self.my_words.iter_mut().for_each(MyWords::tick);
    }

    /// Gives the fields the room that our keyboard leaves, but never moves them under a finger.
    pub(crate) fn fit_page(&mut self, tick: &Tick) {
        if tick.input.contacts().next().is_none() {
            self.show.has_whole_page = !self.needs_keys(tick.screen);
        }
    }

    pub(crate) fn play(&mut self, tick: &mut Tick) {
        let phase = self.contest.phase;
        for command in controls::commands(self, tick) {
            // What was meant for one page must not land on the next.
            if self.contest.phase == phase {
                self.obey(command, tick);
            }
        }
        if self.contest.tick() {
            self.submit(tick);
            self.show.was_cut_short = true;
        } else if self.contest.is_writing() {
            show::sound_clock(&self.contest, tick);
        }
    }

    fn obey(&mut self, command: Command, tick: &mut Tick) {
        let field = self.pen.field;
        match command {
            Command::Edit(edit) => self.edit(edit, tick),
            Command::Point(category, x) => self.point(category, x, tick),
            Command::Tab { is_backward } => {
                self.move_pen(self.pen.tabbed(is_backward, self.contest.can_change_letter()), tick);
            }
            Command::Cycle { is_backward: true } => {
                self.move_pen(Pen::at(field.previous().unwrap_or(Category::Produce)), tick);
            }
            Command::Cycle { is_backward: false } => {
                self.move_pen(Pen::at(field.next().unwrap_or(Category::Country)), tick);
            }
            Command::Enter => match field.next() {
                Some(next) => self.move_pen(Pen::at(next), tick),
                None => self.submit(tick),
            },
            Command::Submit => self.submit(tick),
            // The top ten has one line for each play, and a lone round is one person's.
            Command::NewLetter if self.contest.is_decided() => {
                tick.sound("spin");
                tick.start_with("players", 1);
            }
            Command::NewLetter => {
                self.contest.change_letter();
                self.turn_page(tick);
            }
            Command::TakeBack => {
                self.contest.take_back();
                self.turn_page(tick);
                let is_empty = |it: &Category| self.contest.sheet().answers[it.index()].is_empty();
                self.pen = Pen::at(Category::ALL.into_iter().find(is_empty).unwrap_or_default());
            }
            Command::MoveOn => {
                self.contest.move_on();
                self.turn_page(tick);
            }
            Command::Hurry => {
                let stamps_before = self.show.stamps_down(&self.contest);
                self.show.hurry(&self.contest);
                self.land_stamps(stamps_before, tick);
            }
            Command::Vouch(category) => self.vouch(category, tick),
            Command::OpenMyWords => {
                self.my_words = Some(MyWords::open(&self.profile.words));
                tick.sound("page");
            }
            Command::MyWords(request) => self.browse(request, tick),
        }
    }

    fn browse(&mut self, request: Request, tick: &mut Tick) {
        let Some(page) = &mut self.my_words else { return };
        match request {
            Request::Toggle(row) => {
                page.toggle(row, &mut self.profile.words);
                tick.store_profile(&self.profile);
            }
            Request::Turn { is_backward } => page.turn(is_backward),
            Request::Close => self.my_words = None,
        }
        tick.sound(if matches!(request, Request::Toggle(_)) { "erase" } else { "page" });
    }

    fn edit(&mut self, edit: Edit, tick: &mut Tick) {
        if let Some(answer) = self.contest.answer_mut(self.pen.field) {
            let has_changed = self.pen.edit(answer, edit);
            self.show.stroke(edit, has_changed, tick);
        }
    }

    /// A first tap goes to the end of a field. A second places the caret, and brings back our keyboard.
    fn point(&mut self, category: Category, x: i32, tick: &mut Tick) {
        if category == self.pen.field && self.pen.stop.is_none() {
            let area = self.stage(tick.screen).answer(category);
            self.pen.point_at(&self.contest.sheet().answers[category.index()], area, x);
            self.show.has_real_keys = false;
            tick.sound("ui-move");
        } else {
            self.move_pen(Pen::at(category), tick);
        }
    }

    fn move_pen(&mut self, pen: Pen, tick: &mut Tick) {
        self.pen = pen;
        self.show.enter_field(tick);
        if self.contest.sheet().answers[pen.field.index()].is_empty() {
            self.focus_initial(tick);
        }
    }

    /// Every answer starts with the same letter, so that is where a pad should be.
    fn focus_initial(&self, tick: &mut Tick) {
        tick.focus(Cap::of(self.contest.round.letter));
    }

    fn submit(&mut self, tick: &mut Tick) {
        self.contest.submit(&self.profile.words);
        self.record_sheet(tick);
        self.pen = Pen::default();
        self.show.begin_phase();
        tick.sound("submit");
    }

    fn record_sheet(&mut self, tick: &mut Tick) {
        let (before, letter) = (self.profile.alphabet.clone(), self.contest.round.letter);
        let feat = self.contest.faultless_seconds().and_then(|it| self.profile.alphabet.record(letter, it));
        self.show.news = feat.map(|feat| News { feat, before });
        if feat.is_some() {
            tick.store_profile(&self.profile);
        }
    }

    fn turn_page(&mut self, tick: &mut Tick) {
        self.contest.round.lang.get_or_insert(tick.screen.lang);
        (self.pen, self.my_words) = (Pen::default(), None);
        self.show.turn_page(&self.contest, tick);
        self.focus_initial(tick);
    }

    fn vouch(&mut self, category: Category, tick: &mut Tick) {
        let was_full = self.contest.sheet().is_full();
        self.contest.vouch(category, &mut self.profile.words);
        tick.store_profile(&self.profile);
        self.show.restamp(category.index());
        self.land_stamp(category.index(), tick);
        if self.contest.sheet().is_full() && !was_full {
            self.show.restamp(show::BONUS_STAMP);
            self.land_stamp(show::BONUS_STAMP, tick);
        }
    }

    fn land_stamps(&mut self, first: usize, tick: &mut Tick) {
        for stamp in first..self.show.stamps_down(&self.contest) {
            self.land_stamp(stamp, tick);
        }
    }

    fn land_stamp(&mut self, stamp: usize, tick: &mut Tick) {
        let stage = self.stage(tick.screen);
        match Category::ALL.get(stamp) {
            Some(&category) => {
                self.show.thump(self.contest.sheet(), category, stage.icon(category).as_vec2(), tick);
            }
            None => self.show.celebrate(&stage, self.contest.round.letter, tick),
        }
    }
}
