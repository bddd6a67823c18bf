//! Turns a crate's text tables into constants, and refuses tables that disagree.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use toml::{Table, Value};

use crate::files::{Cause, Failure, blame, files_with_extension};

const TEXT: &str = "isocade_engine::Text";
const PLURAL: &str = "isocade_engine::Plural";

/// The source of the constants for the tables in `folder`: English, then the others by their codes.
pub fn constants(folder: &Path) -> Result<String, Failure> {
    let mut paths = vec![folder.join("en.toml")];
    paths.extend(files_with_extension(folder, "toml")?.into_iter().filter(|it| !it.ends_with("en.toml")));
    let mut tables = Vec::new();
    for path in &paths {
        let source = fs::read_to_string(path).map_err(blame(path))?;
        let table = Value::Table(source.parse::<Table>().map_err(blame(path))?);
        check("", tables.first().unwrap_or(&table), &table).map_err(blame(path))?;
        tables.push(table);
    }
    Ok(items(&tables.iter().collect::<Vec<_>>()))
}

/// Fails unless `translation` has the keys, lengths and holes of `english`.
fn check(key: &str, english: &Value, translation: &Value) -> Result<(), Cause> {
    let refuse = |why: String| Err(Cause::Text(key.trim_start_matches('.').to_owned(), why));
    match (english, translation) {
        (Value::String(english), Value::String(translation)) => match (holes(english), holes(translation)) {
            (Some(wanted), Some(found)) if wanted == found => Ok(()),
            (Some(wanted), Some(found)) => {
                refuse(format!("has the holes {found:?}, and in English {wanted:?}"))
            }
            _ => refuse("has a brace that is not part of a {named_hole}".to_owned()),
        },
        (Value::Array(english), Value::Array(translation)) if english.len() == translation.len() => {
            if !english.iter().all(Value::is_str) {
                return refuse("is a list of something other than strings".to_owned());
            }
            english.iter().zip(translation).try_for_each(|(english, it)| check(key, english, it))
        }
        (Value::Table(english), Value::Table(translation)) => {
            english.keys().chain(translation.keys()).try_for_each(|name| {
                let key = format!("{key}.{name}");
                match english.get(name).zip(translation.get(name)) {
                    Some((english, translation)) => check(&key, english, translation),
                    None => Err(Cause::Text(key[1..].to_owned(), "is not in every language".to_owned())),
                }
            })
        }
        _ => refuse("must be a string, a list or a table, of the same shape as in English".to_owned()),
    }
}

/// `None` if a brace is astray or a name is not a Rust identifier.
fn holes(text: &str) -> Option<BTreeSet<&str>> {
    let is_name = |name: &&str| {
        name.starts_with(|it: char| it.is_ascii_lowercase())
            && name.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_')
    };
    let names = text.split('{').skip(1).map(|part| Some(part.split_once('}')?.0).filter(is_name));
    (text.matches('{').count() == text.matches('}').count()).then(|| names.collect())?
}

/// One constant or module for each key of a table, given that table in every language.
fn items(tables: &[&Value]) -> String {
    let item = |(key, english): (&String, &Value)| {
        let (name, values) = (key.to_uppercase(), at(tables, key));
        let declaration = match english {
            Value::Table(forms) if forms.keys().eq(["one", "other"]) => {
                let (one, other) = (text(&at(&values, "one")), text(&at(&values, "other")));
                format!("const {name}: {PLURAL} = {PLURAL} {{ one: {one}, other: {other} }};")
            }
            Value::Table(_) => format!("mod {key} {{\n{}}}", items(&values)),
            Value::Array(list) => {
                let texts: Vec<_> = (0..list.len()).map(|index| text(&at(&values, index))).collect();
                format!("const {name}: [{TEXT}; {}] = [{}];", list.len(), texts.join(", "))
            }
            _ => format!("const {name}: {TEXT} = {};", text(&values)),
        };
        format!("/// `{key}` in the text tables.\npub {declaration}\n")
    };
    tables[0].as_table().into_iter().flatten().map(item).collect()
}

fn at<'a>(values: &[&'a Value], index: impl toml::value::Index + Copy) -> Vec<&'a Value> {
    values.iter().map(|value| &value[index]).collect()
}

fn text(versions: &[&Value]) -> String {
    format!("{TEXT}::translated({:?})", versions.iter().filter_map(|it| it.as_str()).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bake(english: &str, french: &str) -> Result<String, String> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("en.toml"), english).unwrap();
        fs::write(folder.path().join("fr.toml"), french).unwrap();
        constants(folder.path()).map_err(|failure| failure.to_string())
    }

    #[test]
    fn a_translation_may_reorder_holes() {
        let source = bake("pair = '{size} {fruit}'", "\u{feff}pair = '{fruit} {size}'\r\n").unwrap();
        assert!(source.contains(r#"translated(["{size} {fruit}", "{fruit} {size}"])"#), "{source}");
    }

    #[test]
    fn tables_that_disagree_are_refused_by_file_and_key() {
        for (english, french, cause) in [
            ("a.b = 'x'\na.c = 'x'", "a.b = 'x'", "fr.toml: a.c is not in every language"),
            ("", "a = 'x'", "fr.toml: a is not in every language"),
            ("a = '{n} left'", "a = 'restant'", "fr.toml: a has the holes {}, and in English {\"n\"}"),
            ("a = '{} left'", "a = '{}'", "en.toml: a has a brace"),
            ("a = ['x', 'y']", "a = ['x']", "fr.toml: a must be"),
            ("a = 1", "a = 1", "en.toml: a must be"),
        ] {
            let message = bake(english, french).unwrap_err();
            assert!(message.contains(cause), "{message}");
        }
    }
}
