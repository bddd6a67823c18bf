//! No track is lost, whatever takes its place.

use isocade_engine::prelude::*;
use isocade_marbles::rules::{Kind, Track, catalogue, exchange};
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::testing::{Play, rounds};
use serde_json::Value;

use crate::{GAME, OWN_TRACK, RECENT, SLOTS, load, paste, piece, play_on, reopen, routed, track_of};

const FIRST_PROFILE: &str = include_str!("fixtures/first-release-profile.json");

/// Every track that the library's "Recent" opens, newest first, each from a new play.
fn recent_tracks(play: &Play) -> Vec<Track> {
    let count = play.profile()["recent"].as_array().map_or(0, Vec::len);
    let open = |index: usize| {
        let pages = "tap @older\n".repeat(index / 6);
        track_of(reopen(play, "").script(&format!("{RECENT}\n{pages}tap @recent-{}\ntap @load", index + 1)))
    };
    (0..count).map(open).collect()
}

/// A different small track for each `number`.
fn numbered(number: i32) -> Track {
    Track::new([piece(Kind::Rock, number % 24, number / 24, 0, 0)]).unwrap()
}

#[test]
fn the_track_outlives_a_solved_puzzle() {
    let mut play = GAME.play(include_str!("scripts/track-then-puzzle.txt"));
    play.script("expect status \"won\"\nexpect state.puzzle 1");
    let solution = track_of(&play);
    play.script("tap @quit\nwait 30\ntap @game-marbles\nwait 30\ntap @play\nexpect state.pieces 4");
    assert_eq!(track_of(&play).open_ends().len(), 1, "the four pieces join");
    assert_eq!(track_of(&reopen(&play, "set puzzle=1")), solution);
}

#[test]
fn the_track_outlives_a_raced_showpiece() {
    let mut play = GAME.play(OWN_TRACK);
    let own = track_of(&play);
    play.script("tap @library\ntap @track-4").assert_shows("under “Recent”");
    play.script("tap @play\nwait 1400\nexpect status \"won\"");
    assert_eq!([track_of(&reopen(&play, "")), recent_tracks(&play)[0].clone()], [own.clone(), own]);
}

#[test]
fn whatever_replaces_a_track_leaves_it_in_the_library() {
    let (other, mut play) = (routed("S v j F"), GAME.play(OWN_TRACK));
    let (own, save) = (track_of(&play), play_on(&other).save());
    for header in ["set track=2", "set track=2\nset puzzle=3", &load(&other), &format!("state {save}")] {
        let recent = recent_tracks(reopen(&play, header).script("wait 1"));
        assert_eq!(recent, std::slice::from_ref(&own), "{header:.20}");
    }
    play.script(&format!("{}\ntap @library\ntap @tab-puzzles\ntap @puzzle-2", paste(&other)));
    assert_eq!(track_of(&reopen(&play, "")), other);
    play.script("tap @library\ntap @sandbox\ntap @clear");
    assert_eq!(recent_tracks(&play), [other, own]);
    reopen(&play, "").script("expect state.pieces 0");
}

#[test]
fn a_cactus_added_to_a_showpiece_is_kept_and_the_showpiece_alone_is_not() {
    let mut play = GAME.play("set track=4\ntap @library\ntap @track-1\ntap @piece-cactus\ntap 480 265");
    let edited = track_of(&play);
    assert_eq!(edited.pieces().len(), catalogue::showpieces()[0].pieces().len() + 1);
    assert_eq!(track_of(&reopen(&play, "")), edited);
    assert_eq!(recent_tracks(play.script("tap @library\ntap @track-1")), [edited]);
}

#[test]
fn work_on_a_puzzle_waits_and_comes_back_even_after_clearing() {
    let mut play = GAME.play("set puzzle=2\ntap @next");
    let work = track_of(&play);
    assert_ne!(work, catalogue::puzzles()[1].given);
    assert_eq!(track_of(play.script("tap @library\ntap @puzzle-2")), work);
    assert_eq!(track_of(play.script("tap @undo")), catalogue::puzzles()[1].given);
    play.script("tap @redo\ntap @library\ntap @puzzle-5\ntap @library\ntap @puzzle-2");
    assert_eq!(track_of(&play), work);
    play.script("tap @clear\ntap @library\ntap @sandbox").script(RECENT);
    assert_eq!(track_of(play.script("tap @load\nexpect state.puzzle 2")), work);
}

#[test]
fn deleting_asks_and_can_be_taken_back() {
    let mut play = GAME.play(&format!("{OWN_TRACK}\ntap @clear\n{RECENT}\ntap @delete"));
    let before = recent_tracks(&play);
    play.assert_shows("Delete it?");
    assert_eq!((before.len(), recent_tracks(play.script("tap @delete")).len()), (1, 0));
    assert_eq!(recent_tracks(reopen(&play, "").script(&format!("{RECENT}\ntap @undelete"))), before);
}

#[test]
fn a_full_library_asks_before_its_oldest_track_goes() {
    let mut play = GAME.play("lang fr\nsize 480x360");
    (0..=48).for_each(|number| _ = play.script(&paste(&numbered(number))));
    assert!(!play.has_target("delete"));
    play.script(&paste(&numbered(49))).script("wait 10").assert_shows("La bibliothèque est pleine");
    assert_tidy(&mut play.runner.app, "the question");
    play.script("tap @delete\ntap @close");
    assert_eq!(recent_tracks(&play), (1..=48).rev().map(numbered).collect::<Vec<_>>());

    // Unanswered, it goes on asking, and holds twice as many.
    (50..=98).for_each(|number| _ = play.script(&paste(&numbered(number))));
    let stored = play.profile();
    assert_eq!(stored["recent"].as_array().unwrap().len(), 96);
    assert_eq!(tracks_in(&stored["deleted"]), [numbered(1)]);
}

#[test]
fn restart_says_that_the_track_stays() {
    let mut play = GAME.play(&format!("{OWN_TRACK}\ntap @pause\ntap @restart"));
    let own = track_of(&play);
    play.assert_shows("Your track stays as it is.");
    assert_eq!(track_of(play.script("tap @confirm\nexpect status \"playing\"")), own);
    assert_eq!(recent_tracks(play.script("wait 1")), []);
}

#[test]
fn what_the_first_release_stored_opens_whole() {
    let (stored, save) = (FIRST_PROFILE, include_str!("fixtures/first-release-save.json"));
    let [old_profile, old_save] = [stored, save].map(|text| serde_json::from_str::<Value>(text).unwrap());
    let read = |pieces: &Value| serde_json::from_value::<Track>(pieces.clone()).unwrap();
    let mut play = GAME.play(&format!("stored marbles-profile {stored}state {save}wait 1"));
    assert_eq!(track_of(&reopen(&play, "set puzzle=1")), read(&old_save["rules"]["pieces"]));
    assert_eq!(track_of(&reopen(&play, "")), read(&old_save["rules"]["shelved"]));

    play.script(&format!("{SLOTS}\ntap @slot-2")).assert_shows("Été");
    assert_eq!(track_of(play.script("tap @load")), read(&old_profile["profile"]["slots"][1]["pieces"]));
    play.script("tap @play\nexpect state.mode \"race\"");
    assert!(recent_tracks(&play).contains(&read(&old_profile["profile"]["last_raced"])));
}

/// Each read of such a profile puts its last raced track among the recent ones, until a change is stored.
#[test]
fn the_first_release_s_last_raced_track_is_listed_once_until_it_is_deleted() {
    let start = |steps: &str| GAME.play(&format!("stored marbles-profile {FIRST_PROFILE}{steps}"));
    let raced = track_of(&start(&format!("{RECENT}\ntap @load")));
    let listings = |steps: &str| {
        let later = reopen(&reopen(&start(steps), "wait 1"), "tap 200 250");
        recent_tracks(&later).iter().filter(|&track| *track == raced).count()
    };
    let (cleared, outraced) = (format!("{RECENT}\ntap @load\ntap @clear"), format!("{OWN_TRACK}\ntap @play"));
    for steps in
        ["wait 1", "tap @pause\ntap @restart\ntap @confirm", "set track=2\nwait 1", &cleared, &outraced]
    {
        assert_eq!(listings(steps), 1, "after {steps:?}");
    }
    assert_eq!(listings(&format!("{RECENT}\ntap @delete\ntap @delete")), 0);
}

#[test]
fn a_profile_whose_puzzle_work_breaks_the_rules_is_refused() {
    let code = exchange::to_code(&routed("S v F"));
    for (number, cause) in [(9, "there is no puzzle 9"), (1, "part of the puzzle")] {
        let stored = serde_json::json!({"version": 1, "profile": {"puzzles": {number.to_string(): code}}});
        let (launch, _) = GAME.launch(&format!("stored marbles-profile {stored}"));
        let error = isocade_shell::run::Runner::new(launch).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// Every track anywhere in `json`.
fn tracks_in(json: &Value) -> Vec<Track> {
    match json {
        Value::String(text) => exchange::from_text(text).into_iter().collect(),
        Value::Array(items) => items.iter().flat_map(tracks_in).collect(),
        Value::Object(fields) => fields.values().flat_map(tracks_in).collect(),
        _ => Vec::new(),
    }
}

/// Every track that a card of the library or a new play opens.
fn reachable_tracks(play: &Play) -> Vec<Track> {
    let slots = (1..=6).map(|slot| format!("{SLOTS}\ntap @slot-{slot}\ntap @load"));
    let puzzles = (1..=8).map(|number| format!("tap @library\ntap @tab-puzzles\ntap @puzzle-{number}"));
    let opened = slots.chain(puzzles).map(|steps| track_of(reopen(play, "").script(&steps)));
    opened.chain([track_of(&reopen(play, ""))]).chain(recent_tracks(play)).collect()
}

/// Taps the target `id`, if it is there.
fn try_tap<'a>(play: &'a mut Play, id: &str) -> &'a mut Play {
    if play.has_target(id) { play.script(&format!("tap @{id}")) } else { play }
}

/// One random move that is no edit of the grid. Returns the track that it deleted by name, if it did.
fn wander(play: &mut Play, saves: &mut Vec<String>, random: &mut Random) -> Option<Track> {
    let [slot, showpiece, puzzle] = [6, 6, 8].map(|count| 1 + random.below(count));
    let foreign = numbered(random.below(500) as i32);
    let recent = format!("recent-{}", 1 + random.below(6));
    match random.below(14) {
        0 => _ = play.script(&format!("tap @library\ntap @tab-showpieces\ntap @track-{showpiece}")),
        1 => _ = play.script(&format!("tap @library\ntap @tab-puzzles\ntap @puzzle-{puzzle}")),
        2 => _ = play.script(&paste(&foreign)),
        3 => _ = play.script(&format!("{SLOTS}\ntap @slot-{slot}\ntap @save\ntap @save")),
        4 => _ = play.script(&format!("{SLOTS}\ntap @slot-{slot}\ntap @load")),
        5 => _ = play.script("tap @clear"),
        6 => _ = play.script("tap @pause\ntap @restart\ntap @confirm"),
        7 => _ = play.script("tap @play\nwait 20\ntap @play"),
        8 => *play = reopen(play, &format!("set track={}\nset puzzle={}", showpiece % 3, puzzle % 3)),
        9 => *play = reopen(play, &load(&foreign)),
        10 => {
            saves.push(play.save());
            *play = reopen(play, &format!("state {}", random.pick(saves).unwrap()));
        }
        11 => _ = try_tap(play.script(RECENT), &recent).script("tap @load"),
        12 => _ = play.script(&format!("{}\ntap @undo\ntap @redo\ntap @undo", paste(&foreign))),
        _ => {
            try_tap(play.script(RECENT), &recent).script("tap @delete\ntap @delete");
            return tracks_in(&play.profile()["deleted"]).pop();
        }
    }
    None
}

/// An edit changes a track; anything else must leave it within reach. Saves are dropped at random on the way.
#[test]
fn every_track_of_a_random_journey_can_still_be_opened() {
    let is_built_in = |track: &Track| {
        let is_given = catalogue::puzzles().iter().any(|puzzle| puzzle.given == *track);
        track.is_empty() || is_given || catalogue::is_showpiece(track)
    };
    let mut checked = 0;
    for seed in 0..rounds(6, 200) {
        let (mut random, mut play) = (Random::new(seed.into(), "journey"), GAME.play(""));
        let (mut made, mut saves) = (Vec::<Track>::new(), Vec::new());
        for step in 0..45 {
            if random.chance(0.6) {
                play.script(&format!("wait 21\ntap {} {}", 160 + random.below(320), 140 + random.below(130)));
            }
            try_tap(&mut play, "close");
            let (on_grid, puzzle) = (track_of(&play), play.state()["puzzle"].clone());
            let deleted = wander(&mut play, &mut saves, &mut random);
            let stored = try_tap(play.script("wait 1"), "close").profile();
            let (kept, now) = (tracks_in(&stored), track_of(&play));
            assert!(is_built_in(&on_grid) || kept.contains(&on_grid), "seed {seed}, step {step}");
            if now != on_grid && play.state()["puzzle"] == puzzle {
                made.push(on_grid);
            }
            made.extend(tracks_in(&stored["slots"]).into_iter().chain(tracks_in(&stored["recent"])));
            made.retain(|track| !is_built_in(track) && Some(track) != deleted.as_ref());
            assert!(made.iter().all(|track| kept.contains(track)), "seed {seed}, step {step}");
        }
        let reachable = reachable_tracks(&play);
        assert!(made.iter().all(|track| reachable.contains(track)), "seed {seed}");
        checked += reachable.iter().filter(|track| made.contains(track)).count();
    }
    assert!(checked > 50, "only {checked} tracks were checked");
}
