//! A second tap never acts on what the first one uncovered.

use isocade_engine::ui::Kind;
use isocade_shell::testing::Play;
use isocade_shell::{Report, Target};

use crate::tour::{Route, family};

/// With the two ticks of a tap, 150 ms.
const GAP: &str = "wait 7";
/// The targets that are meant to be tapped twice running, by game and family. Any other must ignore a second tap.
const FAST: &[(&str, &str)] = &[
    (
        "",
        "option music effects vibration fullscreen scaling scanlines reduced dead slowdown large left captions page key swap edition table up down face colour first second third",
    ),
    ("bac", "key new"),
    ("blobs", "undo earlier later"),
    ("burger", "seed plot menu speed"),
    ("cafe", "coffee milk sugar lower raise"),
    ("marbles", "rotate raise lower turn zoom undo follow hurry"),
    ("maze", "wait"),
];

/// All that a tap can have done, but for sounds and the look of a press.
fn outcome(play: &mut Play) -> impl PartialEq + use<> {
    let Report { game, seed, score, status, text, targets, state, .. } = play.script("wait 30").report();
    let app = &play.runner.app;
    let rules =
        app.save().map(|save| serde_json::from_str::<serde_json::Value>(&save).unwrap()["rules"].take());
    (game, seed, score, status, text, targets, state, rules, app.settings().clone())
}

fn is_fast(game: &str, target: &Target) -> bool {
    let listed = FAST.iter().filter(|(owner, _)| ["", game].contains(owner));
    let is_cell = game == "blobs" && target.kind == Kind::World;
    is_cell || listed.flat_map(|(_, families)| families.split(' ')).any(|it| it == family(&target.id))
}

/// Taps each target of a screen once, and twice, and tells of those where the second tap wrongly did something.
pub fn faults(game: &str, route: &Route) -> Vec<String> {
    let mut faults = Vec::new();
    for target in route.worth_tapping() {
        let at = target.rect.middle();
        let tap = format!("tap {} {}", at.x, at.y);
        let [mut once, mut twice] = [(); 2].map(|()| route.resume());
        let under = |play: &Play| {
            let targets = play.runner.app.targets().into_iter().rev();
            targets.filter(|it| it.rect.contains(at)).map(|it| (it.kind, family(&it.id).to_owned())).next()
        };
        let first = under(&once);
        let second = under(once.script(&format!("{tap}\n{GAP}")));
        once.script("wait 2");
        twice.script(&format!("{tap}\n{GAP}\n{tap}"));
        // In Versus, the first tap on a ball aims at it, and the second shoots wherever it lands.
        let may_act = family(&target.id) == "ball" || (first == second && is_fast(game, &target));
        if !may_act && outcome(&mut once) != outcome(&mut twice) {
            faults.push(format!("a double tap on @{} acts on {second:?}, {route}", target.id));
        }
    }
    faults
}
