//! Seeded journeys through the menus and games, on which nothing that the player made or earned may be lost.

mod ledger;

use isocade::GAMES;
use isocade_engine::{Random, seconds};
use isocade_shell::run::Runner;
use isocade_shell::store::Slot;
use isocade_shell::testing::monkey::Monkey;
use isocade_shell::testing::{Disk, rounds};

use self::ledger::Ledger;
use crate::ALL;

/// How a window starts.
const WINDOW: &str = "game menu\ncountdown on\nrewind on";
const STEPS: u32 = 220;
/// The targets that change the machine, close it, or delete something by name.
const AVOIDED: [&str; 2] = ["settings", "delete"];

/// Makes the moves that the bot would, for `ticks`. It plays them on a twin, so that they count as a person's.
pub fn play_well(runner: &mut Runner<Disk>, ticks: u32) {
    let mut twin = ALL.play(&runner.app.begin_recording().script());
    runner.play(twin.bot(ticks).runner.observer.script().parse().unwrap()).unwrap();
}

struct Journey {
    runner: Runner<Disk>,
    random: Random,
    monkey: Monkey,
    /// Only these are opened, so that each is replaced often.
    games: [&'static str; 2],
    ledger: Ledger,
}

impl Journey {
    fn has(&self, id: &str) -> bool {
        self.runner.app.targets().iter().any(|target| target.id == *id)
    }

    fn take(&mut self, steps: &str) {
        self.runner.script(steps);
        self.ledger.follow(&self.runner.app);
    }

    fn tap_anything(&mut self) {
        let is_at_launcher = self.runner.app.is_at_launcher();
        let mut ids: Vec<_> = self.runner.app.targets().iter().map(|target| target.id.to_string()).collect();
        ids.retain(|id| match is_at_launcher {
            true => id == "continue" || self.games.iter().any(|game| *id == format!("game-{game}")),
            false => !AVOIDED.iter().any(|avoided| id.starts_with(avoided)),
        });
        // The ways in and out of a game come up more often.
        let doors = ["play", "confirm", "restart", "quit", "continue", "put-away", "library"];
        let doors: Vec<_> = ids.iter().filter(|id| doors.contains(&id.as_str())).cloned().collect();
        let choices = if self.random.chance(0.5) && !doors.is_empty() { doors } else { ids };
        // A rewind has no buttons.
        let Some(id) = self.random.pick(&choices).cloned() else { return self.take("wait 100") };
        self.take(&format!("tap @{id}"));
        self.take("wait 25");
    }

    fn step(mut self) -> Self {
        let is_in_play = self.runner.app.is_undecided() && self.has("pause");
        match self.random.below(20) {
            0 => {
                let seed = self.random.bits();
                self.runner = self.runner.close().boot(&ALL, &format!("{WINDOW}\nseed {seed}"));
            }
            // Not from the library: the ledger would take the edits that follow for a track replaced.
            1..5 if is_in_play && !self.has("tab-share") => {
                let longest = if self.random.chance(0.15) { 240.0 } else { 12.0 };
                play_well(&mut self.runner, 120 + self.random.below(seconds(longest)));
            }
            5..7 if is_in_play => {
                for _ in 0..12 {
                    if self.has("pause") {
                        let events = self.monkey.events(&self.runner.app).into_iter();
                        events.for_each(|event| self.runner.send(event));
                        self.take("wait 1");
                    }
                }
                self.take("size 640x360\ninsets 0 0 0 0\nfocus off\nwait 1");
            }
            7..11 if self.has("pause") => self.take("tap @pause"),
            11 => self.take("wait 200"),
            _ => self.tap_anything(),
        }
        self.ledger.follow(&self.runner.app);
        self
    }
}

/// Takes up each stored play through the menus, and returns how many had been put away.
fn reach_every_play(disk: &Disk) -> usize {
    let shelf = disk.launch(&ALL, WINDOW).0.shelf;
    let mut put_away = 0;
    for game in GAMES.iter().map(|game| game.info) {
        let mut place = 0;
        let plays = shelf.plays_of(game);
        for (index, play) in plays.iter().enumerate() {
            place *= usize::from(index > 0 && plays[index - 1].mode == play.mode);
            let is_put_away = matches!(play.slot, Slot::PutAway(..));
            place += usize::from(is_put_away);
            put_away += usize::from(is_put_away);
            let mode = if game.modes().len() > 1 { format!("set mode={}", play.mode) } else { String::new() };
            let steps = if is_put_away {
                format!("tap @put-away\ntap @take-{place}")
            } else {
                "tap @continue".into()
            };
            let seed = &shelf.document(play.slot).unwrap()["seed"];
            let expect = format!("expect seed {seed}\nexpect score {}", play.score.unwrap());
            disk.clone().boot(&ALL, &format!("game {}\n{mode}\n{steps}\n{expect}", game.id));
        }
    }
    put_away
}

#[test]
fn all_that_was_made_or_earned_can_still_be_reached() {
    let (mut seen, mut taken_back) = ([0; 4], 0);
    for seed in 0..rounds(20, 400) {
        let mut random = Random::new(seed.into(), "journey");
        let games =
            [&GAMES[seed as usize % GAMES.len()], random.pick(GAMES).unwrap()].map(|game| game.info.id);
        let runner = Disk::default().boot(&ALL, &format!("{WINDOW}\nseed {seed}"));
        let ledger = Ledger::new(seed);
        let journey = Journey { runner, random, monkey: Monkey::new(seed.into()), games, ledger };
        let Journey { runner, mut ledger, .. } = (0..STEPS).fold(journey, |journey, _| journey.step());
        let disk = runner.close();
        ledger.follow(&disk.clone().boot(&ALL, WINDOW).app);
        taken_back += reach_every_play(&disk);
        seen = std::array::from_fn(|kind| seen[kind] + ledger.counts()[kind]);
    }
    println!("medals, scores, games and tracks: {seen:?}; taken back: {taken_back}");
    assert!(seen.iter().all(|&count| count >= 3) && taken_back >= 10, "too little was at stake: {seen:?}");
}

#[test]
fn no_game_writes_over_100_kb_a_minute() {
    let practice = "game billiards\nset mode=practice".to_owned();
    for header in GAMES.iter().map(|game| format!("game {}", game.info.id)).chain([practice]) {
        let mut runner = Disk::default().boot(&ALL, &format!("{header}\ntap @play"));
        for minute in 1..=rounds(3, 20) {
            let (before, end) = (runner.observer.bytes_written, u64::from(minute * seconds(60.0)));
            while let Some(left @ 1..) = end.checked_sub(runner.app.report_without_drawing().tick) {
                if runner.app.is_undecided() {
                    play_well(&mut runner, left as u32);
                } else if runner.script("wait 300\nkey R").app.targets().iter().any(|it| it.id == *"confirm")
                {
                    runner.script("tap @confirm");
                }
            }
            let written = runner.observer.bytes_written - before;
            println!("{header:?}, minute {minute}: {written}");
            assert!(written <= 100_000, "{header}: {written} bytes in minute {minute}");
        }
        assert!(
            runner.observer.files.keys().any(|slot| slot.slot.game().is_some()),
            "{header} stored nothing"
        );
    }
}
