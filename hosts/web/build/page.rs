//! `index.html`, with the words that it shows before the module has loaded. Each `{{key}}` gets every language.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

type Table = BTreeMap<String, String>;

pub fn write(folder: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=page");
    let tables = read_tables()?;
    let in_each = |key: &str, show: fn(&str, &str) -> String| {
        let words = |(lang, table): (&String, &Table)| {
            table
                .get(key)
                .map(|words| show(lang, &escaped(words)))
                .ok_or(format!("page/{lang}.toml lacks {key}"))
        };
        tables.iter().map(words).collect::<Result<Vec<_>, _>>()
    };
    let langs: Vec<_> = tables.keys().map(String::as_str).collect();
    let hide = |lang| format!("html:not([lang={lang}]) .translated [lang={lang}] {{ display: none; }}");
    let mut page = fs::read_to_string("page/index.html")?
        .replace("@LANGS@", &langs.join("|"))
        .replace("@LANG_RULES@", &langs.iter().map(hide).collect::<String>())
        .replace("@DESCRIPTION@", &in_each("description", |_, words| words.to_owned())?.join(" "));
    while let Some((key, _)) = page.split_once("{{").and_then(|(_, rest)| rest.split_once("}}")) {
        let spans = in_each(key, |lang, words| format!("<span lang=\"{lang}\">{words}</span>"))?;
        page = page.replace(&format!("{{{{{key}}}}}"), &spans.concat());
    }
    Ok(fs::write(folder.join("index.html"), page)?)
}

/// One for each language that the module has a table for.
fn read_tables() -> Result<BTreeMap<String, Table>, Box<dyn Error>> {
    let mut tables = BTreeMap::new();
    for file in fs::read_dir("text")? {
        let name = file?.file_name();
        let Some(lang) = name.to_str().and_then(|name| name.strip_suffix(".toml")) else { continue };
        let text = fs::read_to_string(Path::new("page").join(&name));
        tables.insert(
            lang.to_owned(),
            toml::from_str(&text.map_err(|error| format!("page/{lang}.toml: {error}"))?)?,
        );
    }
    Ok(tables)
}

fn escaped(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
