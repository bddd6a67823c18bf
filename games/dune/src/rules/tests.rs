//! Whole runs, simulated.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::bot;

const RUNS: u64 = 10_000;

fn play(seed: u64, mut pick: impl FnMut(&Run) -> Option<Letter>) -> Run {
    let mut run = Run::new(seed);
    while run.status() == Status::Playing {
        run.choose(pick(&run).expect("a choice is open")).unwrap();
        assert!(run.trail.len() < 30, "seed {seed} is still at {}", run.scene.id);
    }
    if run.scene.id == DEATH_BY_THIRST {
        assert_eq!(run.figures.get(Figure::Water), 0, "seed {seed} fell off the route");
    }
    run.validated().unwrap()
}

fn at_random(seed: u64) -> Run {
    let mut whim = Random::new(seed, "whim");
    play(seed, |run| {
        let open = run.choices().filter(|(_, branch)| run.lock(branch).is_none());
        whim.pick(&open.map(|(letter, _)| letter).collect::<Vec<_>>()).copied()
    })
}

/// Prints how `runs` ended, and returns the percentage won.
fn percent_won(runs: &[Run]) -> f32 {
    let mut endings = BTreeMap::new();
    runs.iter().for_each(|run| *endings.entry(run.scene.id).or_insert(0) += 1);
    let scenes = runs.iter().map(|run| run.trail.len() + 1).sum::<usize>() as f32 / runs.len() as f32;
    let won =
        100.0 * runs.iter().filter(|run| run.status() == Status::Won).count() as f32 / runs.len() as f32;
    println!("{won:.1}% won, {scenes:.1} scenes a run: {endings:?}");
    won
}

#[test]
fn random_choices_reach_everything_and_seldom_win() {
    let runs: Vec<_> = (0..RUNS).map(at_random).collect();
    assert!((5.0..=25.0).contains(&percent_won(&runs)));
    for scene in STORY.scene_ids() {
        let visits = |run: &Run| run.scene == scene || run.trail.iter().any(|step| step.scene == scene);
        assert!(runs.iter().any(visits), "{} is never reached", scene.id);
    }
    let told: BTreeSet<_> =
        runs.iter().flat_map(Run::epilogue).map(|(_, prose)| prose.get(Lang::En)).collect();
    for sequel in STORY.epilogues.iter().flat_map(|epilogue| &epilogue.sequels) {
        assert!(told.contains(sequel.prose.get(Lang::En)), "never told: {}", sequel.prose.get(Lang::En));
    }
    for run in runs.iter().filter(|run| run.status() == Status::Won) {
        assert_eq!(
            run.epilogue().count(),
            STORY.epilogues.len(),
            "someone is forgotten: {:?}",
            run.epilogue().collect::<Vec<_>>()
        );
        assert!((20..=30).contains(&(run.trail.len() + 1)));
    }
}

#[test]
fn the_bot_wins_most_runs() {
    let runs: Vec<_> = (0..RUNS).map(|seed| play(seed, bot::best_choice)).collect();
    assert!(percent_won(&runs) > 70.0);
}

#[test]
fn checks_pass_as_often_as_their_odds_say() {
    let passes = |seed: &u64| {
        let mut run = Run::new(*seed);
        run.figures.add(Figure::Diplomacy, 2);
        assert_eq!(run.odds_percent(run.scene.choices[2].check.as_ref().unwrap()), 70);
        run.choose(Letter::C).unwrap();
        !run.trail[0].failed
    };
    assert!((6800..7200).contains(&(0..RUNS).filter(passes).count()));
}

#[test]
fn the_desert_costs_water_and_a_stillsuit_saves_some() {
    let leave_town = |water: i32, deeds: &[&str]| {
        let mut run = Run { scene: SceneId::called("orders").unwrap(), ..Run::new(0) };
        run.figures.add(Figure::Water, water - 10);
        run.deeds.extend(deeds.iter().filter_map(|id| DeedId::called(id)));
        run.figures.add(Figure::Atreides, 5);
        run.choose(Letter::C).unwrap();
        (run.figures.get(Figure::Water), run.status())
    };
    assert_eq!(leave_town(5, &[]), (4, Status::Playing));
    assert_eq!(leave_town(5, &[STILLSUIT]), (5, Status::Playing));
    assert_eq!(leave_town(0, &[]), (0, Status::Lost));
}

#[test]
fn the_epilogue_remembers_what_was_done_and_leaves_out_strangers() {
    let sequel_of = |person: Person, choice: Letter| {
        let mut run = Run { scene: SceneId::called("thief").unwrap(), ..Run::new(0) };
        run.choose(choice).unwrap();
        run.epilogue().find(|told| told.0 == person).map(|(_, prose)| prose.get(Lang::En))
    };
    assert!(sequel_of(Person::Nim, Letter::A).unwrap().contains("keeps your cup"));
    assert!(sequel_of(Person::Nim, Letter::C).unwrap().contains("needs the cell"));
    assert_eq!(sequel_of(Person::Tamsa, Letter::A), None);
}

#[test]
fn the_epilogue_quotes_only_what_was_said() {
    let aubin_after = |scene: &str| {
        let mut run = Run { scene: SceneId::called(scene).unwrap(), ..Run::new(0) };
        run.choose(Letter::A).unwrap();
        run.epilogue().any(|(_, prose)| prose.get(Lang::En).contains("who told you"))
    };
    assert!(aubin_after("compass") && !aubin_after("mirage"));
}

#[test]
fn the_harkonnen_open_one_door_by_hatred_and_another_by_favour() {
    let is_open = |scene: &str, shift: i32| {
        let mut run = Run { scene: SceneId::called(scene).unwrap(), ..Run::new(0) };
        run.figures.add(Figure::Harkonnen, shift);
        run.choose(Letter::D).is_ok()
    };
    assert_eq!([-15, 0, 15].map(|shift| is_open("threshold", shift)), [true, false, false]);
    assert_eq!([-15, 0, 15].map(|shift| is_open("last-orange", shift)), [false, false, true]);
}
