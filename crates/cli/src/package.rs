//! The settings of a problem package, in the format of Kattis and the ICPC.

use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use wording_discover::is_package;
use wording_model::Verdict;
use wording_runner::MIB;
use yaml_rust2::{Yaml, YamlLoader};

use crate::file;

/// Where the default validator gets its arguments, and under which keys.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const ARGUMENT_KEYS: [&str; 3] =
    ["validator_flags", "output_validator_flags", "output_validator_args"];

#[derive(Clone, Copy, Default)]
pub struct Package {
    is_legacy: bool,
    /// Unknown if it has a validator of its own.
    pub ignores_case: Option<bool>,
    pub memory: Option<u64>,
    pub time: Option<Duration>,
}

/// The ways in which a contest's judge tells failures apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rejection {
    Wrong,
    Slow,
    Crash,
}

impl Package {
    /// That of the first of these paths that lies in a package. With none, nothing is set.
    pub fn around(paths: &[PathBuf]) -> Result<Self> {
        let root = |path: &PathBuf| {
            path::absolute(path)
                .ok()?
                .ancestors()
                .find(|folder| is_package(folder))
                .map(Path::to_owned)
        };
        paths
            .iter()
            .filter(|path| path.exists())
            .find_map(root)
            .map_or(Ok(Self::default()), |root| Self::read(&root))
    }

    fn read(root: &Path) -> Result<Self> {
        let path = root.join("problem.yaml");
        let problem = yaml(&path)?;
        let files = WalkDir::new(root.join("data")).follow_links(true).into_iter().flatten();
        let groups = files.filter(|file| GROUP_FILES.iter().any(|name| file.file_name() == *name));
        let groups = groups.map(|file| yaml(file.path())).collect::<Result<Vec<_>>>()?;
        let mut arguments = groups
            .iter()
            .chain([&problem])
            .flat_map(|settings| ARGUMENT_KEYS.map(|key| &settings[key]));
        let is_case_sensitive = arguments.any(|arguments| has_word(arguments, "case_sensitive"));
        let has_validator =
            has_word(&problem["validation"], "custom") || root.join("output_validator").exists();
        let limit = |key: &str| {
            limit(&problem["limits"][key]).with_context(|| {
                format!("{}: limits.{key} must be a number above 0", file::name(&path))
            })
        };
        let version = problem["problem_format_version"].as_str();
        Ok(Self {
            is_legacy: version.is_none_or(|version| version.starts_with("legacy")),
            ignores_case: (!has_validator).then_some(!is_case_sensitive),
            memory: limit("memory")?.map(|mebibytes| (mebibytes * MIB as f64) as u64),
            time: limit("time_limit")?.map(Duration::from_secs_f64),
        })
    }

    /// Whether the verdicts on the tests that a submission fails are those that its folder calls for.
    /// `partially_accepted` calls for nothing. A folder with any other name excuses no failure.
    pub fn is_as_expected(self, folder: &str, verdicts: &[Verdict]) -> Option<bool> {
        use Rejection::{Crash, Slow, Wrong};
        let (needed, allowed): (&[Rejection], &[Rejection]) = match (folder, self.is_legacy) {
            ("partially_accepted", _) => return None,
            ("wrong_answer", _) => (&[Wrong], &[]),
            ("time_limit_exceeded", true) => (&[Slow], &[Wrong]),
            ("time_limit_exceeded", false) => (&[Slow], &[]),
            ("run_time_error", true) => (&[Crash], &[Wrong, Slow]),
            ("run_time_error", false) => (&[Crash], &[]),
            ("rejected", _) => (&[Wrong, Slow, Crash], &[]),
            ("brute_force", _) => (&[Slow, Crash], &[]),
            _ => return Some(verdicts.is_empty()),
        };
        let rejections = || {
            verdicts.iter().map(|verdict| match verdict {
                Verdict::Timeout => Slow,
                Verdict::Crash | Verdict::Memory => Crash,
                _ => Wrong,
            })
        };
        let is_allowed = |rejection| needed.contains(&rejection) || allowed.contains(&rejection);
        Some(
            rejections().any(|rejection| needed.contains(&rejection))
                && rejections().all(is_allowed),
        )
    }
}

fn yaml(path: &Path) -> Result<Yaml> {
    let documents = YamlLoader::load_from_str(&file::read_text(path)?)
        .with_context(|| format!("{} is no YAML", file::name(path)))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

fn has_word(words: &Yaml, wanted: &str) -> bool {
    match words {
        Yaml::String(words) => words.split_whitespace().any(|word| word == wanted),
        Yaml::Array(items) => items.iter().any(|item| has_word(item, wanted)),
        _ => false,
    }
}

/// The outer `None` is for a value that is no limit, and the inner for one that is not there.
fn limit(value: &Yaml) -> Option<Option<f64>> {
    if value.is_badvalue() || value.is_null() {
        return Some(None);
    }
    let number = value.as_f64().or(value.as_i64().map(|number| number as f64))?;
    (number > 0.0 && number < 1e9).then_some(Some(number))
}
