//! Reads an art file.

use super::accents;
use super::kerning::Rule;
use super::shape::Shape;
use super::typeface::Design;

/// Reads a face. An error names the line at fault.
pub fn parse(art: &str) -> Result<Design, String> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(art.lines()) {
        reader.read_line(line).map_err(|error| format!("line {number}: {error}"))?;
    }
    let Reader { mut design, aliases, rules, .. } = reader;
    accents::compose_letters(&mut design.shapes);
    for (alias, original) in aliases {
        let shape = design.shapes.get(&original).ok_or_else(|| format!("{original:?} is not drawn"))?;
        design.shapes.insert(alias, shape.clone());
    }
    for rule in rules {
        rule.apply(&mut design);
    }
    Ok(design)
}

#[derive(Default)]
struct Reader<'a> {
    design: Design,
    aliases: Vec<(char, char)>,
    rules: Vec<Rule<'a>>,
    /// The characters of the strip being read, left to right.
    strip: Vec<char>,
    /// The strip's next row, down from the cap line.
    row: i32,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), String> {
        let words: Vec<_> = line.split_ascii_whitespace().collect();
        match words[..] {
            [] => self.strip.clear(),
            ["//", ..] => {}
            ["cap-height", rows] => self.design.cap_height = number(rows)?,
            ["letter-space", columns] => self.design.letter_space = number(columns)?,
            ["alias", alias, original] => self.aliases.push((character(alias)?, character(original)?)),
            ["kern", pixels, lefts, rights] => {
                self.rules.push(Rule { pixels: number(pixels)?, lefts, rights })
            }
            ["strip", top, ref names @ ..] => self.start_strip(number(top)?, names)?,
            [first, ..] if self.strip.is_empty() => return Err(format!("cannot read this `{first}` line")),
            _ => self.read_row(&words)?,
        }
        Ok(())
    }

    fn start_strip(&mut self, top: i32, names: &[&str]) -> Result<(), String> {
        self.row = top;
        self.strip = names.iter().map(|name| character(name)).collect::<Result<_, _>>()?;
        for &character in &self.strip {
            if self.design.shapes.insert(character, Shape::default()).is_some() {
                return Err(format!("{character:?} is drawn twice"));
            }
        }
        Ok(())
    }

    fn read_row(&mut self, cells: &[&str]) -> Result<(), String> {
        if cells.len() != self.strip.len() {
            return Err(format!("the strip names {} glyphs, the row has {}", self.strip.len(), cells.len()));
        }
        for (&character, cell) in self.strip.iter().zip(cells) {
            let shape = self.design.shapes.entry(character).or_default();
            for (x, pixel) in (0..).zip(cell.chars()) {
                match pixel {
                    '#' => shape.ink.extend([(x, self.row)]),
                    '.' => {}
                    _ => return Err(format!("{pixel:?} in {character:?} is neither `#` nor `.`")),
                }
            }
            let width = cell.len() as i32;
            if shape.width != 0 && shape.width != width {
                return Err(format!("{character:?} is {} wide above and {width} wide here", shape.width));
            }
            shape.width = width;
        }
        self.row += 1;
        Ok(())
    }
}

fn number(word: &str) -> Result<i32, String> {
    word.parse::<i8>().map(i32::from).map_err(|_| format!("`{word}` is not a small whole number"))
}

fn character(name: &str) -> Result<char, String> {
    let from_code = || char::from_u32(u32::from_str_radix(name.strip_prefix("U+")?, 16).ok()?);
    name.parse()
        .ok()
        .or_else(from_code)
        .ok_or_else(|| format!("`{name}` is neither one character nor U+XXXX"))
}
