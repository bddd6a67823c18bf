//! Finds the scripts, and says whose each reference is.
//!
//! A reference belongs to the script beside it whose name, without its extension, starts its own. If several do,
//! the longest wins. So no two scripts share a file, and their order cannot matter.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use isocade_shell::golden::Variant;
use isocade_shell::script::{Script, Subject};

use super::{evidence, reference};
use crate::cli::failure::Failure;

/// One test.
pub enum Case {
    Script(ScriptFile),
    /// A reference whose script has gone.
    Stray(PathBuf),
}

pub struct ScriptFile {
    pub path: PathBuf,
    /// What takes the place of its extension in each of its references that exists.
    pub references: BTreeSet<Box<str>>,
    /// Other scripts that a reference of its could belong to: the start that it would have, and their path.
    rivals: Vec<(String, PathBuf)>,
}

impl ScriptFile {
    /// Its references that no check of `script` uses. Fails if two checks, or two scripts, would share one.
    pub fn unused_references(
        &self,
        script: &Script,
        variants: &[Variant],
    ) -> Result<BTreeSet<&str>, Failure> {
        let mut unused: BTreeSet<_> = self.references.iter().map(|name| &**name).collect();
        // Some file systems ignore letter case.
        let mut lines = BTreeMap::new();
        for check in &script.checks {
            let refuse = |reason| {
                Failure::BadInput(format!("{}:{}: {check}: {reason}", self.path.display(), check.line))
            };
            if let Some(line) =
                lines.insert((check.name.to_lowercase(), check.subject.extension()), check.line)
            {
                return Err(refuse(format!("line {line} has the same name")));
            }
            for name in variants.iter().map(|variant| variant.reference(check)) {
                let claims = |start: &str| name.strip_prefix(start).is_some_and(is_reference);
                if let Some((_, rival)) = self.rivals.iter().find(|(start, _)| claims(start)) {
                    return Err(refuse(format!(
                        "its reference would belong to {}; rename one",
                        rival.display()
                    )));
                }
                unused.remove(&*name);
            }
        }
        // A script of the same name may be using them.
        let has_twin = self.rivals.iter().any(|(start, _)| start.is_empty());
        Ok(if has_twin { BTreeSet::new() } else { unused })
    }
}

impl Case {
    pub fn path(&self) -> &Path {
        let (Self::Script(ScriptFile { path, .. }) | Self::Stray(path)) = self;
        path
    }

    /// Which of its files `other` is another name for.
    pub fn file_at(&self, other: &Path) -> Option<PathBuf> {
        let target = other.canonicalize().ok()?;
        let references = match self {
            Self::Script(script) => {
                Some(script.references.iter().map(|it| script.path.with_extension(&**it)))
            }
            Self::Stray(_) => None,
        };
        let mut files = references.into_iter().flatten().chain([self.path().to_owned()]);
        files.find(|file| {
            file.file_name() == target.file_name() && file.canonicalize().is_ok_and(|it| it == target)
        })
    }
}

/// What is to be tested in one folder.
struct Folder {
    /// As the arguments spell it.
    path: PathBuf,
    is_whole: bool,
    named: BTreeSet<OsString>,
}

/// Folders by their true path, so that no script runs twice.
#[derive(Default)]
struct Folders(BTreeMap<PathBuf, Folder>);

/// The tests under `paths`, in order of their own paths.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Case>, Failure> {
    let mut folders = Folders::default();
    paths.iter().try_for_each(|path| folders.add(path))?;
    let mut cases = Vec::new();
    for folder in folders.0.values() {
        cases.extend(folder.cases().map_err(unreadable(&folder.path))?);
    }
    if !cases.iter().any(|case| matches!(case, Case::Script(_))) {
        let paths: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        return Err(Failure::BadInput(format!("there is no test: no *.txt is under {}", paths.join(" or "))));
    }
    cases.sort_by(|left, right| left.path().cmp(right.path()));
    Ok(cases)
}

impl Folders {
    fn add(&mut self, path: &Path) -> Result<(), Failure> {
        let is_folder = fs::metadata(path).map_err(unreadable(path))?.is_dir();
        match path.parent().zip(path.file_name()) {
            Some((parent, name)) if !is_folder => {
                self.folder(parent)?.named.insert(name.to_owned());
                Ok(())
            }
            _ => self.add_tree(path),
        }
    }

    /// Links to folders are not followed, so that `--update` stays inside the tree.
    fn add_tree(&mut self, path: &Path) -> Result<(), Failure> {
        if std::mem::replace(&mut self.folder(path)?.is_whole, true) {
            return Ok(());
        }
        for entry in fs::read_dir(path).map_err(unreadable(path))? {
            let entry = entry.map_err(unreadable(path))?;
            let (is_folder, path) = (entry.file_type().is_ok_and(|kind| kind.is_dir()), entry.path());
            if is_folder && !is_hidden(&path) && !evidence::is_folder(&path) {
                self.add_tree(&path)?;
            }
        }
        Ok(())
    }

    fn folder(&mut self, path: &Path) -> Result<&mut Folder, Failure> {
        let new = || Folder { path: path.to_owned(), is_whole: false, named: BTreeSet::new() };
        Ok(self.0.entry(or_here(path).canonicalize().map_err(unreadable(path))?).or_insert_with(new))
    }
}

impl Folder {
    fn cases(&self) -> io::Result<Vec<Case>> {
        let files = || {
            fs::read_dir(or_here(&self.path))
                .map(|all| all.map(|it| Ok::<_, io::Error>(self.path.join(it?.file_name()))))
        };
        let is_named = |path: &Path| path.file_name().is_some_and(|name| self.named.contains(name));

        // Scripts that are not to run count too, or their references would look unused.
        let mut scripts = Vec::new();
        for path in files()? {
            let path = path?;
            if is_named(&path) || is_script(&path) {
                scripts.push((
                    stem(&path),
                    ScriptFile { path, references: BTreeSet::new(), rivals: Vec::new() },
                ));
            }
        }
        scripts.sort_by(|left, right| (&left.0, &left.1.path).cmp(&(&right.0, &right.1.path)));
        let called = |scripts: &[(String, ScriptFile)], stem: &str| {
            scripts.partition_point(|it| *it.0 < *stem)..scripts.partition_point(|it| *it.0 <= *stem)
        };
        for index in 0..scripts.len() {
            let (name, path) = (format!("{}.", scripts[index].0), scripts[index].1.path.clone());
            for (start, rest) in splits(&name) {
                for other in called(&scripts, start).filter(|&other| other != index) {
                    scripts[other].1.rivals.push((rest.to_owned(), path.clone()));
                }
            }
        }

        let mut strays = Vec::new();
        for path in files()? {
            let path = path?;
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let mut readings = splits(&name).filter(|(_, rest)| is_reference(rest)).peekable();
            let could_be_stray = self.is_whole && readings.peek().is_some() && !is_hidden(&path);
            match readings.find_map(|(start, rest)| Some((called(&scripts, start).next()?, rest.into()))) {
                Some((owner, rest)) => drop(scripts[owner].1.references.insert(rest)),
                None if could_be_stray && reference::looks_like_one(&path) => {
                    strays.push(Case::Stray(path.clone()))
                }
                None => {}
            }
        }
        let wanted =
            scripts.into_iter().map(|(_, script)| script).filter(|it| self.is_whole || is_named(&it.path));
        Ok(wanted.map(Case::Script).chain(strays).collect())
    }
}

/// What comes before and after each dot of `name`, from the last dot.
fn splits(name: &str) -> impl Iterator<Item = (&str, &str)> {
    name.rmatch_indices('.').map(|(at, _)| (&name[..at], &name[at + 1..]))
}

/// Whether `rest` is a name and then a reference's extension.
fn is_reference(rest: &str) -> bool {
    rest.rsplit_once('.')
        .is_some_and(|(name, extension)| !name.is_empty() && Subject::EXTENSIONS.contains(&extension))
}

/// A broken link is one, so that it fails. A pipe is not, since reading it could wait for ever.
fn is_script(path: &Path) -> bool {
    let is_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    is_text && !is_hidden(path) && (path.is_file() || !path.exists())
}

/// Editors and macOS leave such files beside the real ones.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The folder of a bare file name is empty.
fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::BadInput(format!("cannot read {}: {error}", path.display()))
}
