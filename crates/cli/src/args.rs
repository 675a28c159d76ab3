//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use wording_game::{GameKind, Limits};
use wording_gen::Profile;
use wording_harness::engine::Shard;
use wording_text::Form;

/// Finds out whether a solver for the Wording Game (LeetCode 2868) or Remove Colored Pieces
/// (LeetCode 2038) is right. With no command, it sweeps.
#[derive(Parser)]
#[command(name = "wording-diff", version, propagate_version = true, max_term_width = 100)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  wording-diff                     sweep both games with every built-in solver
  wording-diff check solution.py   judge a solution of your own
  wording-diff solve --explain     solve a pasted position and show the game

Exit codes: 0 nothing found, 1 a finding, 2 could not do the job, 130 interrupted"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub sweep: Sweep,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compare solvers with the oracle on generated cases
    #[command(after_help = "\
Examples:
  wording-diff sweep --seed 7 --cases 100000
  wording-diff sweep --time 10m --shard 2/4 --save findings --junit sweep.xml
  wording-diff sweep --game wording --solver greedy-count")]
    Sweep(Sweep),
    /// Compare solvers with the oracle on every shape up to a size
    #[command(after_help = "\
Examples:
  wording-diff exhaust --size 8
  wording-diff exhaust --game pieces --size 22 --shard 1/2")]
    Exhaust(Exhaust),
    /// Judge solution files in Python, C++, C, Java, JavaScript, TypeScript, Go or Rust
    #[command(after_help = "\
The files run with your own rights: this is no sandbox.

Examples:
  wording-diff check solution.py Solution.java
  wording-diff check slow.cpp --max-words 1000 --save findings
  wording-diff check --game wording --cmd 'perl contest.pl'")]
    Check(Check),
    /// Audit stored cases or anyone's test set, and run the solvers on them
    #[command(after_help = "\
Examples:
  wording-diff replay --require-caught
  wording-diff replay tests/ asserts.py
  wording-diff replay fuzz/artifacts/wording --save corpus")]
    Replay(Replay),
    /// Reduce a case that a solver fails on
    #[command(after_help = "\
Examples:
  wording-diff shrink case.json --solver greedy-largest
  wording-diff shrink fuzz/artifacts/pieces/crash-0a1b --solver short-runs --save corpus")]
    Shrink(Shrink),
    /// Say whether Alice wins one position, given in any usual form
    #[command(after_help = r#"Examples:
  echo 'a = ["fig","fir"], b = ["fin","hop"]' | wording-diff solve
  echo AAAABBB | wording-diff solve --explain --solver disjoint-triples"#)]
    Solve(Solve),
    /// Print generated cases, or export a test set
    #[command(after_help = "\
Examples:
  wording-diff gen --game wording --seed 7 --count 3
  wording-diff gen --game wording --suite --format contest --out tests")]
    Gen(Gen),
    /// Encode stored cases as fuzzer inputs, one folder a game
    #[command(after_help = "Example:\n  wording-diff seed-fuzzer corpus --out fuzz/corpus")]
    SeedFuzzer(SeedFuzzer),
    /// List the built-in solvers, their standing and their mistake
    #[command(after_help = "Example:\n  wording-diff solvers --game pieces")]
    Solvers(Solvers),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(wording-diff completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Sweep {
    /// Seed of the cases [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Cases a game, before sharding [default: 1000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub cases: Option<u64>,
    /// Run for this long instead, such as 30s or 10m
    #[arg(long, value_parser = duration, conflicts_with = "cases")]
    pub time: Option<Duration>,
    /// Kind of cases
    #[arg(long, value_parser = profile(), default_value = "mixed")]
    pub profile: Profile,
    #[command(flatten)]
    pub shard: Sharding,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Exhaust {
    /// The most words (up to 13) or pieces (up to 40)
    #[arg(long, value_name = "N")]
    pub size: u32,
    #[command(flatten)]
    pub shard: Sharding,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Check {
    /// Solution files, unedited
    #[arg(value_name = "FILE", required_unless_present = "cmd")]
    pub files: Vec<PathBuf>,
    /// The game, if the function's name and signature do not tell
    #[arg(long, value_parser = game())]
    pub game: Option<GameKind>,
    /// The function to call, as NAME or CLASS.NAME
    #[arg(long, value_name = "NAME", conflicts_with = "cmd")]
    pub entry: Option<String>,
    /// Run this contest program for each case, with each FILE as its last argument
    #[arg(long, value_name = "'PROGRAM ARGS'")]
    pub cmd: Option<String>,
    /// Seed of the cases [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Cases a file [default: as many as fit in a few seconds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub cases: Option<u64>,
    /// Time to spend on each file instead, such as 1m
    #[arg(long, value_parser = duration, conflicts_with = "cases")]
    pub time: Option<Duration>,
    /// Run only random cases of this kind
    #[arg(long, value_parser = profile())]
    pub profile: Option<Profile>,
    /// Run only the cases in this file or folder; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with_all = ["profile", "cases", "time"])]
    pub input: Option<PathBuf>,
    /// Time limit for one case [default: 2s]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub timeout: Option<Duration>,
    /// Limit on resident memory [default: 512M]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub memory: Option<u64>,
    /// Limit on what the solution prints for one case
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub max_output: Option<u64>,
    /// Time limit for compiling
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub compile_timeout: Option<Duration>,
    #[command(flatten)]
    pub sizes: Sizes,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args)]
pub struct Replay {
    /// Files or folders; - is standard input [default: corpus]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Fail if a known-bad solver passes every case
    #[arg(long)]
    pub require_caught: bool,
    /// Read the files as fuzzer inputs, whatever their names
    #[arg(long)]
    pub artifact: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Shrink {
    /// The case, in any usual form, or a fuzzer artifact; - is standard input
    pub file: PathBuf,
    /// The solver that fails on it
    #[arg(long, value_name = "NAME")]
    pub solver: String,
    /// The game, if the file does not tell
    #[arg(long, value_parser = game())]
    pub game: Option<GameKind>,
    /// Read the file as a fuzzer input, whatever its name
    #[arg(long)]
    pub artifact: bool,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args)]
pub struct Solve {
    /// The position [default: standard input]
    pub file: Option<PathBuf>,
    /// The game, if the text does not tell
    #[arg(long, value_parser = game())]
    pub game: Option<GameKind>,
    /// Show the perfectly played game
    #[arg(long, conflicts_with = "json")]
    pub explain: bool,
    /// Show this solver's answer beside the truth (repeatable)
    #[arg(long = "solver", value_name = "NAME")]
    pub solvers: Vec<String>,
    /// Print the case, its answer and a perfect line as JSON
    #[arg(long)]
    pub json: bool,
    /// Read the file as a fuzzer input, whatever its name
    #[arg(long)]
    pub artifact: bool,
}

#[derive(Args)]
pub struct Gen {
    /// The game
    #[arg(long, value_parser = game())]
    pub game: GameKind,
    /// Seed of the cases [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Number of cases [default: 10, or 1 with --case]
    #[arg(long, value_name = "N")]
    pub count: Option<u64>,
    /// Start with this case of the seed, counting from 0
    #[arg(long, value_name = "I")]
    pub case: Option<u64>,
    /// Kind of cases
    #[arg(long, value_parser = profile(), default_value = "mixed")]
    pub profile: Profile,
    /// Cases in every style with about this many words a side, or pieces
    #[arg(long, value_name = "N", conflicts_with = "profile")]
    pub size: Option<NonZeroUsize>,
    /// Export a compact test set that catches every known-bad solver
    #[arg(long, requires = "out", conflicts_with_all = ["count", "case", "profile", "size", "shard"])]
    pub suite: bool,
    /// How to write a case
    #[arg(long, default_value = "jsonl")]
    pub format: Format,
    /// Write files here: GAME.jsonl, or numbered .in and .ans pairs
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long, requires = "out")]
    pub force: bool,
    #[command(flatten)]
    pub shard: Sharding,
    #[command(flatten)]
    pub sizes: Sizes,
}

#[derive(Args)]
pub struct SeedFuzzer {
    /// Files or folders [default: corpus]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Only this game
    #[arg(long, value_parser = game())]
    pub game: Option<GameKind>,
    /// Where the folders go; cargo-fuzz looks in fuzz/corpus
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct Solvers {
    /// Only this game
    #[arg(long, value_parser = game())]
    pub game: Option<GameKind>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// What the commands that run built-in solvers have in common.
#[derive(Args)]
pub struct Judging {
    /// Only this game
    #[arg(long, value_parser = game())]
    pub game: Option<GameKind>,
    /// Put this solver on trial, and run no others (repeatable)
    #[arg(long = "solver", value_name = "NAME")]
    pub solvers: Vec<String>,
    /// Threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub outputs: Outputs,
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
pub struct Sizes {
    /// The most words a side, or pieces [default: 100000]
    #[arg(long, value_name = "N", visible_alias = "max-pieces")]
    pub max_words: Option<NonZeroUsize>,
    /// The most letters in a word
    #[arg(long, value_name = "N")]
    pub max_word_length: Option<NonZeroUsize>,
}

impl Sizes {
    pub fn lower(&self, limits: Limits) -> Limits {
        let or_any = |limit: Option<NonZeroUsize>| limit.map_or(usize::MAX, NonZeroUsize::get);
        limits.with_items(or_any(self.max_words)).with_word_length(or_any(self.max_word_length))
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

fn game() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(GameKind::ALL.map(GameKind::name))
        .try_map(|name| GameKind::named(&name).ok_or("no such game"))
}

fn profile() -> impl TypedValueParser<Value = Profile> {
    let all = || Profile::ALL.iter().copied();
    PossibleValuesParser::new(all().map(Profile::name))
        .try_map(move |name| all().find(|profile| profile.name() == name).ok_or("no such profile"))
}

/// A bare number is seconds.
fn duration(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
    let unit = if text.ends_with(|c: char| c.is_ascii_digit()) { "s" } else { "" };
    match humantime::parse_duration(&format!("{text}{unit}")) {
        Ok(time) if !time.is_zero() && time <= YEAR => Ok(time),
        _ => Err("expected a time above zero and within a year, such as 500ms, 2s or 10m".into()),
    }
}

/// `K`, `M` and `G` are powers of 1,024.
fn bytes(text: &str) -> Result<u64, String> {
    match parse_size::Config::new().with_binary().parse_size(text) {
        Ok(size) if size >= 1024 => Ok(size),
        _ => Err("expected a size of at least 1K, such as 64K, 512M or 2G".into()),
    }
}
