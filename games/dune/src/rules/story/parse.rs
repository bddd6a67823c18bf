//! Reads story files: one statement a line, each a keyword and its text, in a fixed order within a scene.

mod words;

use super::{Branch, Check, Deed, Epilogue, Outcome, Prose, Sequel, Stop, Story, StoryScene};
use words::{ending, figure, in_each_language, named, number, pair, short_prose};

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
            story.acts.push(short_prose(title)?);
            story.route.extend(self.expect("route")?.split(' ').map(|pool| Stop { act, pool }));
        }
        while let Some(keyword @ ("deed" | "stain")) = self.lines.get(self.next).map(|line| line.keyword) {
            let (id, name) = pair(self.expect(keyword)?)?;
            story.deeds.push(Deed { id, name: short_prose(name)?, is_stain: keyword == "stain" });
        }
        while self.next < self.lines.len() {
            match self.take("epilogue") {
                Some(person) => story.epilogues.push(self.epilogue(person)?),
                None => story.scenes.push(self.scene()?),
            }
        }
        Ok(story)
    }

    fn scene(&mut self) -> Parsed<StoryScene> {
        let (id, rest) = pair(self.expect("scene")?)?;
        let (pool, rest) = pair(rest)?;
        let (location, person) = rest.split_once(' ').map_or((rest, None), |(at, who)| (at, Some(who)));
        let (location, person) = (named(location)?, person.map(named).transpose()?);
        let mut scene =
            StoryScene { id, pool, location, person, weight: DEFAULT_WEIGHT, ..Default::default() };
        while let Some(&Line { keyword, text, .. }) = self.lines.get(self.next)
            && keyword != "title"
        {
            self.next += 1;
            match keyword {
                "if" => scene.conditions = self.conditions(text)?,
                "weight" => scene.weight = number(text)?,
                "favour" => scene.favour = Some(self.condition(text)?),
                "thirst" => scene.thirst = number(text)?,
                "ends" => scene.fate = Some(ending(text)?),
                "look" => text.split(' ').try_for_each(|word| scene.look.add_word(word))?,
                "prop" => scene.look.add_prop(text)?,
                _ => return Err(format!("{keyword:?} cannot come before the title")),
            }
        }
        (scene.title, scene.prose) = (short_prose(self.expect("title")?)?, self.prose()?);
        while let Some(text) = self.take("recall") {
            scene.recalls.push((self.condition(text)?, self.prose()?));
        }
        while let Some(label) = self.take("choice") {
            scene.choices.push(self.branch(short_prose(label)?)?);
        }
        Ok(scene)
    }

    fn epilogue(&mut self, person: &str) -> Parsed<Epilogue> {
        let (person, mut sequels) = (named(person)?, Vec::new());
        loop {
            let mut cases = Vec::new();
            while let Some(text) = self.take("if") {
                cases.push(self.conditions(text)?);
            }
            if cases.is_empty() {
                return Ok(Epilogue { person, sequels });
            }
            sequels.push(Sequel { cases, prose: self.prose()? });
        }
    }

    fn branch(&mut self, label: Prose) -> Parsed<Branch> {
        let needs = self.take("needs").map_or(Ok(Vec::new()), |text| self.conditions(text))?;
        let test = self.take("check").map(pair).transpose()?;
        let success = self.outcome("then")?;
        let check = test.map(|(skill, difficulty)| -> Parsed<Check> {
            let (skill, difficulty) = (figure(skill)?, number(difficulty)?);
            Ok(Check { skill, difficulty, failure: self.outcome("else")? })
        });
        Ok(Branch { label, needs, success, check: check.transpose()? })
    }

    fn outcome(&mut self, keyword: &str) -> Parsed<Outcome> {
        let (mut changes, mut next) = (Vec::new(), None);
        for word in self.expect(keyword)?.split_whitespace() {
            match word.strip_prefix("go:") {
                Some(id) => next = Some(self.scene_id(id)?),
                None => changes.push(self.change(word)?),
            }
        }
        Ok(Outcome { changes, next, prose: self.prose()? })
    }

    fn prose(&mut self) -> Parsed<Prose> {
        in_each_language(|lang| self.expect(lang.code()))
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
