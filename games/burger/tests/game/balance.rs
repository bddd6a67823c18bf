//! Strategies played on the rules alone. `--nocapture` prints the figures in the game's page.

use std::collections::BTreeSet;

use isocade_burger::bot::strategy::{Help, Spending, Strategy};
use isocade_burger::rules::tuning::DAY_TICKS;
use isocade_burger::rules::{Condition, Crop, Link, Move, Position};
use isocade_engine::{Rules, seconds};
use isocade_shell::testing::rounds;

/// Seconds between the moves of a quick player, and of a leisurely one.
const QUICK: f32 = 0.5;
const LEISURELY: f32 = 4.0;

#[derive(Clone, Copy)]
struct Player {
    strategy: Strategy,
    seconds_per_move: f32,
    rent_percent: u32,
    carries_on: bool,
}

const SOUND: Player =
    Player { strategy: Strategy::SOUND, seconds_per_move: QUICK, rent_percent: 100, carries_on: false };

struct Run {
    position: Position,
    bottlenecks: BTreeSet<Link>,
    warned_ticks: u32,
}

impl Run {
    fn minutes(&self) -> f32 {
        self.position.clock as f32 / seconds(60.0) as f32
    }
}

impl Player {
    fn spending(self, spending: Spending) -> Self {
        Self { strategy: Strategy { spending, ..self.strategy }, ..self }
    }

    fn run(self, seed: u32) -> Run {
        let mut position = Position::opening(seed.into(), self.rent_percent);
        let (mut events, mut bottlenecks, mut warned_ticks) = (Vec::new(), BTreeSet::new(), 0);
        while position.is_trading() {
            assert!(position.clock < 200 * DAY_TICKS, "the rent never caught up");
            if position.clock.is_multiple_of(seconds(self.seconds_per_move)) {
                bottlenecks.insert(position.bottleneck());
                if let Some(chosen) = self.strategy.next_move(&position) {
                    assert_eq!(position.attempt(chosen, &mut events), Ok(()), "{chosen:?}");
                }
            }
            position.tick(&mut events);
            if self.carries_on && position.condition == Condition::Won {
                position.attempt(Move::CarryOn, &mut events).unwrap();
            }
            warned_ticks += u32::from(position.spare_money() < 0);
            events.clear();
        }
        Run { position, bottlenecks, warned_ticks }
    }

    fn runs(self, name: &str) -> Vec<Run> {
        let runs: Vec<_> = (0..rounds(5, 50)).map(|seed| self.run(seed)).collect();
        let (count, minutes) = (runs.len(), mean(&runs, Run::minutes));
        let (wins, sold) = (wins(&runs), mean(&runs, |run| run.position.sold as f32));
        let walkouts = mean(&runs, |run| run.position.tally.walkouts as f32);
        let golds = golds(&runs);
        println!(
            "{name}: {wins}/{count} won, {golds} gold, {minutes:.1} min, {sold:.0} sold, {walkouts:.0} walkouts"
        );
        runs
    }
}

fn mean(runs: &[Run], measure: impl Fn(&Run) -> f32) -> f32 {
    runs.iter().map(measure).sum::<f32>() / runs.len() as f32
}

fn wins(runs: &[Run]) -> usize {
    runs.iter().filter(|run| run.position.condition == Condition::Won).count()
}

fn golds(runs: &[Run]) -> usize {
    runs.iter().filter(|run| run.position.won_briskly()).count()
}

#[test]
fn sound_play_wins_in_fifteen_to_thirty_minutes_and_meets_every_bottleneck() {
    for run in SOUND.runs("sound") {
        assert_eq!(run.position.condition, Condition::Won);
        assert!((15.0..30.0).contains(&run.minutes()), "{} minutes", run.minutes());
        assert_eq!(run.bottlenecks, Link::ALL.into());
    }
}

#[test]
fn never_spending_sells_under_half_as_many_and_goes_bankrupt() {
    for (seed, miser) in (0..).zip(SOUND.spending(Spending::Never).runs("never spends")) {
        assert_eq!(miser.position.condition, Condition::Bankrupt);
        assert!(miser.position.sold > 100 && 2 * miser.position.sold < SOUND.run(seed).position.sold);
    }
}

#[test]
fn spending_on_the_bottleneck_beats_spending_blindly() {
    let sound = mean(&SOUND.runs("sound"), Run::minutes);
    for (name, spending) in
        [("cheapest first", Spending::Cheapest), ("adverts first", Spending::AdvertsFirst)]
    {
        let runs = SOUND.spending(spending).runs(name);
        assert!(wins(&runs) < runs.len() || mean(&runs, Run::minutes) > sound + 1.0, "{name}");
    }
}

#[test]
fn staff_let_a_leisurely_player_win() {
    let leisurely = |help, crop| Player {
        strategy: Strategy { help, crop, ..Strategy::SOUND },
        seconds_per_move: LEISURELY,
        ..SOUND
    };
    let helped = leisurely(Help::Full, None).runs("leisurely");
    // Soy takes the fewest moves for its grain.
    let alone = leisurely(Help::Alone, Some(Crop::Soy)).runs("leisurely, no farm staff");
    assert_eq!(wins(&helped), helped.len());
    let rate = |run: &Run| run.position.sold as f32 / run.minutes();
    assert!(mean(&helped, rate) > 1.5 * mean(&alone, rate));
}

#[test]
fn the_gold_medal_goes_to_a_brisk_win_only() {
    let (sound, blind) = (SOUND.runs("sound"), SOUND.spending(Spending::Cheapest).runs("cheapest first"));
    assert!(2 * golds(&sound) > sound.len());
    assert!(wins(&blind) > 0 && golds(&blind) == 0);
}

#[test]
fn bus_parties_shorten_the_climb_but_are_not_needed() {
    let aloof = Player { strategy: Strategy { caters: false, ..Strategy::SOUND }, ..SOUND }.runs("no buses");
    assert_eq!(wins(&aloof), aloof.len());
    assert!(mean(&SOUND.runs("sound"), Run::minutes) + 0.5 < mean(&aloof, Run::minutes));
}

#[test]
fn either_crop_can_win() {
    for (name, crop) in [("wheat only", Crop::Wheat), ("soy only", Crop::Soy)] {
        let runs = Player { strategy: Strategy { crop: Some(crop), ..Strategy::SOUND }, ..SOUND }.runs(name);
        assert_eq!(wins(&runs), runs.len(), "{name}");
    }
}

#[test]
fn higher_rent_makes_a_longer_climb() {
    let [low, high] = [("low rent", 60), ("high rent", 200)]
        .map(|(name, rent_percent)| Player { rent_percent, ..SOUND }.runs(name));
    assert_eq!((wins(&low), wins(&high)), (low.len(), high.len()));
    assert!(mean(&low, Run::minutes) + 1.0 < mean(&high, Run::minutes));
}

#[test]
fn sound_play_is_seldom_warned_of_a_bankruptcy() {
    let share = mean(&SOUND.runs("sound"), |run| run.warned_ticks as f32 / run.position.clock as f32);
    assert!(share < 0.02, "warned for {share} of the time");
}

#[test]
fn endless_play_goes_on_for_thousands_of_burgers_before_the_rent_wins() {
    for run in (Player { carries_on: true, ..SOUND }).runs("endless") {
        assert_eq!(run.position.condition, Condition::Bankrupt);
        assert!(run.position.sold >= 2500, "{} sold", run.position.sold);
    }
}
