//! What a player has made and earned so far, seen from outside, and checked against what is stored.

use std::collections::BTreeMap;

use isocade::GAMES;
use isocade_marbles::rules::{Track, catalogue, exchange};
use isocade_shell::store::{MOST_PUT_AWAY, Records, Slot, Table};
use isocade_shell::{App, Cartridge, Report, with_cup};
use serde_json::Value;

/// A play, by its game and seed.
type PlayId = (&'static str, u64);

/// A play as it was last seen.
#[derive(Clone, Debug)]
struct Sighting {
    mode: String,
    score: u32,
    is_undecided: bool,
    /// Whether nothing has been pressed in it.
    is_untouched: bool,
    /// When, counted in looks.
    moment: u32,
}

#[derive(Default)]
pub struct Ledger {
    journey: u32,
    moment: u32,
    records: BTreeMap<&'static str, Records>,
    plays: BTreeMap<PlayId, Sighting>,
    /// The player's tracks that something other than an edit took off the grid.
    tracks: Vec<Track>,
    /// How many more there have been, which have since come back to it.
    tracks_seen: usize,
    last: Option<Report>,
}

impl Ledger {
    pub fn new(journey: u32) -> Self {
        Self { journey, ..Self::default() }
    }

    /// How many medals, scores, unfinished games and tracks it has known of.
    pub fn counts(&self) -> [usize; 4] {
        let records = self.records.values();
        [
            records.clone().flat_map(|records| records.medals).filter(|&medal| medal).count(),
            records.map(|records| records.scores.len()).sum(),
            self.plays.values().filter(|play| play.is_undecided && play.score > 0).count(),
            self.tracks.len() + self.tracks_seen,
        ]
    }

    /// Notes what has happened since the last look, and fails if anything has been lost.
    pub fn follow(&mut self, app: &App) {
        self.moment += 1;
        let now = app.playing().map(|_| app.report_without_drawing());
        let in_play = now.as_ref().map(|report| (report.game, report.seed));
        // A challenge is stored with the dailies, and a party that nobody has joined has yet to begin.
        let is_elsewhere =
            |report: &Report| report.daily.is_some() || report.targets.iter().any(|it| it.id == *"start");
        if let Some((id, report)) = in_play.zip(now.as_ref().filter(|report| !is_elsewhere(report))) {
            let save: Value = serde_json::from_str(&app.save().unwrap()).unwrap();
            let mode = save["options"]["mode"].as_str().unwrap_or("classic").to_owned();
            let is_untouched = save["summary"]["untouched"] == true;
            let (score, is_undecided) = (report.score, app.is_undecided());
            self.plays.insert(id, Sighting { mode, score, is_undecided, is_untouched, moment: self.moment });
        }
        let before = std::mem::replace(&mut self.last, now);
        self.check_records(app);
        if let Some(before) = before {
            if in_play != Some((before.game, before.seed)) {
                // A restart in Marbles carries the track over, and is the same work under another seed.
                if before.game == "marbles" && in_play.is_some() {
                    self.plays.remove(&(before.game, before.seed));
                }
                self.check_plays(app, in_play);
            }
            self.check_replaced_track(&before, app);
        } else {
            self.check_plays(app, in_play);
        }
        self.check_tracks(app);
    }

    fn check_records(&mut self, app: &App) {
        for info in with_cup(GAMES).flat_map(Cartridge::editions).map(|game| game.info) {
            let game = info.edition_id();
            let now = app.shelf().records(game).cloned().unwrap_or_default();
            let before = self.records.insert(game, now.clone()).unwrap_or_default();
            assert!(
                before.medals.iter().zip(now.medals).all(|(&had, has)| has || !had),
                "{}",
                self.lost(game)
            );
            for score in before.scores {
                let is_kept = now.scores.iter().any(|it| it.seed == score.seed && it.points >= score.points);
                let table = Table::of_score(info, &score);
                let is_beaten =
                    now.lines(&table).filter(|it| it.points >= score.points).count() == Records::PLACES;
                assert!(is_kept || is_beaten, "{}", self.lost(format_args!("{game}, {score:?}")));
            }
        }
    }

    /// An unfinished game is stored as it was left, until three later ones have been put away.
    fn check_plays(&mut self, app: &App, in_play: Option<PlayId>) {
        let mut dropped = Vec::new();
        for (&id, play) in self.plays.iter().filter(|(id, play)| play.is_undecided && Some(**id) != in_play) {
            let game = with_cup(GAMES).find(|game| game.info.id == id.0).unwrap().info;
            let stored = app.shelf().plays_of(game).into_iter().filter(|it| it.mode == play.mode);
            let stored: Vec<_> = stored
                .map(|it| (it, app.shelf().document(it.slot).unwrap()["seed"].as_u64().unwrap()))
                .collect();
            if stored.iter().any(|(it, seed)| *seed == id.1 && it.score >= Some(play.score)) {
                continue;
            }
            let is_later = |seed| self.plays.get(&(id.0, seed)).is_some_and(|it| it.moment > play.moment);
            let put_away = stored.iter().filter(|(it, _)| matches!(it.slot, Slot::PutAway(..)));
            // An untouched one gives way to older ones too, and a duel that never began is not stored.
            let is_excused = (play.is_untouched && put_away.clone().count() == MOST_PUT_AWAY)
                || (play.score == 0 && id.0 == "snake");
            let is_pushed_out = put_away.filter(|(_, seed)| is_later(*seed)).count() == MOST_PUT_AWAY;
            assert!(is_excused || is_pushed_out, "{}", self.lost(format_args!("{id:?}, {play:?}")));
            dropped.push(id);
        }
        self.plays
            .iter_mut()
            .filter(|(id, _)| dropped.contains(id))
            .for_each(|(_, it)| it.is_undecided = false);
    }

    /// Fails unless a track that the library has just replaced is in the profile.
    fn check_replaced_track(&mut self, before: &Report, app: &App) {
        let track_of = |report: &Report| tracks_in(&report.state["code"]).pop();
        let was_in_library = before.targets.iter().any(|target| target.id.starts_with("tab-"));
        let is_own = |track: &Track| {
            before.state["puzzle"].is_null() && !track.is_empty() && !catalogue::is_showpiece(track)
        };
        let Some(track) = track_of(before).filter(is_own) else { return };
        let has_left = before.game == "marbles" && self.last.is_none();
        if has_left || (was_in_library && self.last.as_ref().and_then(track_of).as_ref() != Some(&track)) {
            let stored = tracks_in(&app.shelf().document(Slot::Profile("marbles")).unwrap_or_default());
            assert!(stored.contains(&track), "{}", self.lost(&before.state["code"]));
            self.tracks.push(track);
        }
    }

    /// A stored track may be taken out and edited, but then it was last seen on the grid.
    fn check_tracks(&mut self, app: &App) {
        let on_grid = self.last.iter().flat_map(|report| tracks_in(&report.state["code"])).next();
        let stored = tracks_in(&app.shelf().document(Slot::Profile("marbles")).unwrap_or_default());
        self.tracks_seen += self.tracks.extract_if(.., |track| on_grid.as_ref() == Some(track)).count();
        for track in &self.tracks {
            assert!(stored.contains(track), "{}", self.lost(exchange::to_json(track)));
        }
    }

    fn lost(&self, what: impl std::fmt::Display) -> String {
        format!("journey {}, look {}: lost {what}", self.journey, self.moment)
    }
}

fn tracks_in(json: &Value) -> Vec<Track> {
    match json {
        Value::String(text) => exchange::from_text(text).into_iter().collect(),
        Value::Array(items) => items.iter().flat_map(tracks_in).collect(),
        Value::Object(fields) => fields.values().flat_map(tracks_in).collect(),
        _ => Vec::new(),
    }
}
