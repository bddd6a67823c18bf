//! Reads story files: one statement a line, each a keyword and its text, in a fixed order within a scene.

use std::str::FromStr;

use isocade_engine::prelude::*;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use super::{Branch, Change, Check, Condition, Deed, DeedId, Fate, Outcome, Scene, SceneId, Stop, Story};
use crate::figures::Figure;

const DEFAULT_WEIGHT: u32 = 3;

type Parsed<T> = Result<T, String>;

struct Line {
    file: &'static str,
    number: usize,
    keyword: &'static str,
    text: &'static str,
}

struct Reader {
    lines: Vec<Line>,
    /// The index of the next line.
    next: usize,
}

/// Parses named files. An error gives the file and the last line that was understood.
pub fn story(files: &[(&'static str, &'static str)]) -> Parsed<Story> {
    let lines = files.iter().flat_map(|&(file, source)| {
        let statements =
            source.lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        statements.map(move |(line, number)| {
            let (keyword, text) = line.split_once(' ').unwrap_or((line, ""));
            Line { file, number, keyword, text }
        })
    });
    let mut reader = Reader { lines: lines.collect(), next: 0 };
    reader.story().map_err(|cause| match reader.lines.get(reader.next.saturating_sub(1)) {
        Some(line) => format!("{}:{}: {cause}", line.file, line.number),
        None => cause,
    })
}

impl Reader {
    fn story(&mut self) -> Parsed<Story> {
        let mut story = Story::default();
        while let Some(title) = self.take("act") {
            let act = story.acts.len();
            story.acts.push(both(title)?);
            story.route.extend(self.expect("route")?.split(' ').map(|pool| Stop { act, pool }));
        }
        while let Some(keyword @ ("deed" | "stain")) = self.lines.get(self.next).map(|line| line.keyword) {
            let (id, name) = pair(self.expect(keyword)?)?;
            story.deeds.push(Deed { id, name: both(name)?, is_stain: keyword == "stain" });
        }
        while self.next < self.lines.len() {
            story.scenes.push(self.scene()?);
        }
        Ok(story)
    }

    fn scene(&mut self) -> Parsed<Scene> {
        let (id, rest) = pair(self.expect("scene")?)?;
        let (pool, rest) = pair(rest)?;
        let (place, person) = rest.split_once(' ').map_or((rest, None), |(place, who)| (place, Some(who)));
        let (place, person) = (named(place)?, person.map(named).transpose()?);
        let (mut conditions, mut weight, mut favour, mut thirst, mut fate) =
            (vec![], DEFAULT_WEIGHT, None, 0, None);
        loop {
            if let Some(text) = self.take("if") {
                conditions = self.conditions(text)?;
            } else if let Some(text) = self.take("weight") {
                weight = number(text)?;
            } else if let Some(text) = self.take("favour") {
                favour = Some(self.condition(text)?);
            } else if let Some(text) = self.take("thirst") {
                thirst = number(text)?;
            } else if let Some(text) = self.take("ends") {
                fate = Some(ending(text)?);
            } else {
                break;
            }
        }
        let (title, prose) = (both(self.expect("title")?)?, self.prose()?);
        let (mut recalls, mut choices) = (Vec::new(), Vec::new());
        while let Some(text) = self.take("recall") {
            recalls.push((self.condition(text)?, self.prose()?));
        }
        while let Some(label) = self.take("choice") {
            choices.push(self.branch(both(label)?)?);
        }
        Ok(Scene {
            id,
            pool,
            place,
            person,
            conditions,
            weight,
            favour,
            thirst,
            title,
            prose,
            recalls,
            choices,
            fate,
        })
    }

    fn branch(&mut self, label: Text) -> Parsed<Branch> {
        let needs = self.take("needs").map_or(Ok(Vec::new()), |text| self.conditions(text))?;
        let test = self.take("check").map(pair).transpose()?;
        let success = self.outcome("then")?;
        let check = test.map(|(skill, difficulty)| -> Parsed<Check> {
            Ok(Check {
                skill: figure(skill)?,
                difficulty: number(difficulty)?,
                failure: self.outcome("else")?,
            })
        });
        Ok(Branch { label, needs, success, check: check.transpose()? })
    }

    fn outcome(&mut self, keyword: &str) -> Parsed<Outcome> {
        let (mut changes, mut next) = (Vec::new(), None);
        for word in self.expect(keyword)?.split_whitespace() {
            match word.strip_prefix("go:") {
                Some(id) => next = Some(SceneId(self.index_of(id, &["scene"])?)),
                None => changes.push(self.change(word)?),
            }
        }
        Ok(Outcome { changes, next, prose: self.prose()? })
    }

    fn change(&self, word: &str) -> Parsed<Change> {
        Ok(match word.split_at(word.find(['+', '-']).ok_or_else(|| format!("{word:?} has no sign"))?) {
            ("", deed) if deed.starts_with('+') => Change::Gain(self.deed(&deed[1..])?),
            ("", deed) => Change::Lose(self.deed(&deed[1..])?),
            (name, amount) => Change::Figure(figure(name)?, number(amount)?),
        })
    }

    fn conditions(&self, text: &str) -> Parsed<Vec<Condition>> {
        text.split(' ').map(|word| self.condition(word)).collect()
    }

    fn condition(&self, word: &str) -> Parsed<Condition> {
        Ok(if let Some((name, bound)) = word.split_once(">=") {
            Condition::AtLeast(figure(name)?, number(bound)?)
        } else if let Some((name, bound)) = word.split_once("<=") {
            Condition::AtMost(figure(name)?, number(bound)?)
        } else if let Some(id) = word.strip_prefix('!') {
            Condition::Without(self.deed(id)?)
        } else {
            Condition::With(self.deed(word)?)
        })
    }

    fn deed(&self, id: &str) -> Parsed<DeedId> {
        self.index_of(id, &["deed", "stain"]).map(DeedId)
    }

    /// Looks among the declarations, so that a scene may name a later one.
    fn index_of(&self, id: &str, keywords: &[&str]) -> Parsed<usize> {
        let mut declarations = self.lines.iter().filter(|line| keywords.contains(&line.keyword));
        let index = declarations.position(|line| line.text.split(' ').next() == Some(id));
        index.ok_or_else(|| format!("unknown {} {id:?}", keywords[0]))
    }

    fn prose(&mut self) -> Parsed<Text> {
        Ok(Text::new(self.expect("en")?, self.expect("fr")?))
    }

    fn take(&mut self, keyword: &str) -> Option<&'static str> {
        let line = self.lines.get(self.next).filter(|line| line.keyword == keyword)?;
        self.next += 1;
        Some(line.text)
    }

    fn expect(&mut self, keyword: &str) -> Parsed<&'static str> {
        self.take(keyword).ok_or_else(|| format!("{keyword:?} must come next"))
    }
}

fn both(text: &'static str) -> Parsed<Text> {
    let (english, french) = text.split_once(" | ").ok_or("the French is missing")?;
    Ok(Text::new(english, french))
}

fn pair(text: &str) -> Parsed<(&str, &str)> {
    text.split_once(' ').ok_or_else(|| format!("a word is missing after {text:?}"))
}

fn ending(text: &str) -> Parsed<Fate> {
    match pair(text)? {
        (verdict @ ("won" | "lost"), points) => {
            Ok(Fate { is_won: verdict == "won", points: number(points)? })
        }
        (other, _) => Err(format!("{other:?} is neither won nor lost")),
    }
}

fn number<T: FromStr>(text: &str) -> Parsed<T> {
    text.parse().map_err(|_| format!("{text:?} is not a number"))
}

fn figure(name: &str) -> Parsed<Figure> {
    Figure::called(name).ok_or_else(|| format!("unknown figure {name:?}"))
}

fn named<T: DeserializeOwned>(name: &str) -> Parsed<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).map_err(|error| error.to_string())
}
