//! Flags that several commands have.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use wording_discover::Language;
use wording_engine::{Facts, Shard};
use wording_model::{Caps, Form};
use wording_runner::Containment;

use super::parse::{bytes, duration, language};
use crate::package::Package;

/// What the commands that run built-in solvers have in common.
#[derive(Args)]
pub struct Judging {
    /// The game: a name from `games`, or a rules file [default: wording and pieces]
    #[arg(long, value_name = "NAME|FILE.py")]
    pub game: Option<String>,
    #[command(flatten)]
    pub trusted: ReferenceArgs,
    /// Run only this solver, and count any failure of it as a finding (repeatable)
    #[arg(long = "solver", value_name = "NAME")]
    pub solvers: Vec<String>,
    /// Threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args)]
pub struct ReferenceArgs {
    /// A solution that you trust, such as a brute force; it judges what a rules file's minimax cannot
    #[arg(long, value_name = "FILE", requires = "game")]
    pub reference: Option<PathBuf>,
}

#[derive(Args)]
pub struct Outputs {
    /// Save shrunk counterexamples under DIR/GAME/
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write the report as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Also write the report as Markdown
    #[arg(long, value_name = "FILE")]
    pub markdown: Option<PathBuf>,
}

#[derive(Args)]
pub struct Sharding {
    /// Take every Nth case, starting with the Kth
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    pub shard: Shard,
}

#[derive(Args)]
pub struct SizeArgs {
    /// The most words a side, pieces, or elements in a list of any other game [default: the game's limit]
    #[arg(long, value_name = "N", visible_aliases = ["max-pieces", "max-items"])]
    pub max_words: Option<NonZeroUsize>,
    /// The most letters in a word
    #[arg(long, value_name = "N")]
    pub max_word_length: Option<NonZeroUsize>,
}

impl SizeArgs {
    pub fn caps(&self) -> Caps {
        let [items, word_length] =
            [self.max_words, self.max_word_length].map(|cap| cap.map(NonZeroUsize::get));
        Caps { items, word_length, ..Caps::default() }
    }

    /// A note for each cap that is above a game's own limit.
    pub fn beyond(&self, facts: &Facts) -> Vec<String> {
        let (caps, limits) = (self.caps(), facts.space.limits);
        let flags = [
            ("--max-words", caps.items, limits.items),
            ("--max-word-length", caps.word_length, limits.word_length),
        ];
        let notes = flags.into_iter().filter_map(|(flag, cap, limit)| {
            let (cap, limit) = cap.zip(limit).filter(|(cap, limit)| cap > limit)?;
            Some(format!("{flag} {cap} is above the limit of {}, so {limit} is used", facts.name()))
        });
        notes.collect()
    }
}

/// How to find the code in files that do not say.
#[derive(Args)]
pub struct Containers {
    /// The language, where the extension, the fence or the row does not say
    #[arg(long, value_name = "NAME", value_parser = language)]
    pub language: Option<&'static Language>,
    /// The key that holds a row's code [default: solution, completion or code]
    #[arg(long, value_name = "KEY")]
    pub field: Option<String>,
}

/// What a solution may use.
#[derive(Args)]
pub struct Allowances {
    /// Processor time for one case [default: 2s]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub timeout: Option<Duration>,
    /// Limit on resident memory [default: 512M]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub memory: Option<u64>,
    /// Limit on what the solution prints for one case [default: 64M]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub max_output: Option<u64>,
    /// Time limit for compiling [default: 60s]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub compile_timeout: Option<Duration>,
}

impl Allowances {
    /// A flag goes before what a package says.
    pub fn containment(&self, package: Package) -> Containment {
        let defaults = Containment::default();
        Containment {
            time: self.timeout.or(package.time).unwrap_or(defaults.time),
            memory: self.memory.or(package.memory).unwrap_or(defaults.memory),
            output: self.max_output.unwrap_or(defaults.output),
            compile_time: self.compile_timeout.unwrap_or(defaults.compile_time),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// One JSON object a line, with the answer
    Jsonl,
    /// What LeetCode's test case box takes
    Leetcode,
    /// What a contest program reads
    Contest,
}

impl From<Format> for Form {
    fn from(format: Format) -> Self {
        match format {
            Format::Jsonl => Self::Jsonl,
            Format::Leetcode => Self::Leetcode,
            Format::Contest => Self::Contest,
        }
    }
}
