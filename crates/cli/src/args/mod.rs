//! The command line.

mod check;
mod generate;
mod groups;
mod parse;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, value_parser};

pub use self::check::CheckArgs;
pub use self::generate::GenArgs;
pub use self::groups::{Containers, Format, Judging, Outputs, ReferenceArgs, Sharding};
use self::parse::{duration, profile, profile_help};

/// Finds out whether a solver for the Wording Game (LeetCode 2868) or Remove Colored Pieces
/// (LeetCode 2038) is right, or for a published problem that `games` lists, or for any two-player game
/// in a rules file. With no command, it sweeps.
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
    pub sweep: SweepArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compare the built-in solvers with minimax on random cases
    #[command(after_help = "\
Examples:
  wording-diff sweep --seed 7 --cases 100000
  wording-diff sweep --time 10m --shard 2/4 --save findings --junit sweep.xml
  wording-diff sweep --game wording --solver greedy-count")]
    Sweep(SweepArgs),
    /// Compare the built-in solvers with minimax on every case up to a size
    #[command(after_help = "\
Examples:
  wording-diff exhaust --size 8
  wording-diff exhaust --game pieces --size 22 --shard 1/2")]
    Exhaust(ExhaustArgs),
    /// Judge solution files in Python, C++, C, Java, JavaScript, TypeScript, Go or Rust
    #[command(after_help = "\
The files run with your own rights: this is no sandbox.

Examples:
  wording-diff check solution.py Solution.java
  wording-diff check submissions/ notes.md samples.jsonl
  wording-diff check my-leetcode/ --game any
  wording-diff check nim.cpp --game cses-nim-game-i
  wording-diff check solution.cpp --game either_end.py
  wording-diff check fast.cpp --game input.py --reference brute.py
  wording-diff check slow.cpp --max-words 1000 --save findings
  wording-diff check --game wording --cmd 'perl contest.pl'")]
    Check(CheckArgs),
    /// Audit stored cases or anyone's test set, and run the solvers on them
    #[command(after_help = "\
Examples:
  wording-diff replay --require-caught
  wording-diff replay tests/ asserts.py
  wording-diff replay package/ --game rules.py
  wording-diff replay fuzz/artifacts/wording --save corpus")]
    Replay(ReplayArgs),
    /// Reduce a case that a solver fails on
    #[command(after_help = "\
Examples:
  wording-diff shrink case.json --solver greedy-largest
  wording-diff shrink fuzz/artifacts/pieces/crash-0a1b --solver short-runs --save corpus")]
    Shrink(ShrinkArgs),
    /// Give the true answer for one position, pasted in any usual form
    #[command(after_help = r#"Examples:
  echo 'a = ["fig","fir"], b = ["fin","hop"]' | wording-diff solve
  echo AAAABBB | wording-diff solve --explain --solver disjoint-triples"#)]
    Solve(SolveArgs),
    /// Print generated cases, or export a test set
    #[command(after_help = "\
Examples:
  wording-diff gen --game wording --seed 7 --count 3
  wording-diff gen --game wording --suite --format contest --out tests
  wording-diff gen --game pieces --suite --against wrong/ --out tests
  wording-diff gen --game rules.py --suite --against wrong/ --format contest --out tests
  wording-diff gen --from findings --format contest --out tests")]
    Gen(GenArgs),
    /// Encode stored cases as fuzzer inputs, one folder a game
    #[command(after_help = "Example:\n  wording-diff seed-fuzzer corpus --out fuzz/corpus")]
    SeedFuzzer(SeedFuzzerArgs),
    /// List the games that come with the program, or print the rules of one
    #[command(after_help = "\
Examples:
  wording-diff games
  wording-diff games stone-game-vii > my_game.py")]
    Games(GamesArgs),
    /// List the built-in solvers: the sound ones, and the known-bad ones with their mistakes
    #[command(after_help = "Example:\n  wording-diff solvers --game pieces")]
    Solvers(SolversArgs),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(wording-diff completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct SweepArgs {
    /// Seed of the cases [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Cases a game, before sharding [default: 1000000, or 10000 for a rules file]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub cases: Option<u64>,
    /// Run for this long instead, such as 30s or 10m
    #[arg(long, value_parser = duration, conflicts_with = "cases")]
    pub time: Option<Duration>,
    #[arg(long, value_parser = profile(), default_value = "mixed", hide_possible_values = true)]
    #[arg(help = profile_help("Kind of random cases; mixed has all the others"))]
    pub profile: &'static str,
    #[command(flatten)]
    pub shard: Sharding,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct ExhaustArgs {
    /// The most words (up to 13) or pieces (up to 40); for a rules file, the longest list
    #[arg(long, value_name = "N")]
    pub size: u32,
    #[command(flatten)]
    pub shard: Sharding,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct ReplayArgs {
    /// Files or folders; - is standard input [default: corpus]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Fail if a known-bad solver passes every case
    #[arg(long)]
    pub require_caught: bool,
    /// Fail if a valid case has no answer to check
    #[arg(long)]
    pub require_answers: bool,
    /// Read the files as fuzzer inputs, whatever their names
    #[arg(long)]
    pub artifact: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct ShrinkArgs {
    /// The case, in any usual form, or a fuzzer artifact; - is standard input
    pub file: PathBuf,
    /// The solver that fails on it
    #[arg(long, value_name = "NAME")]
    pub solver: String,
    /// The game, if the file does not tell
    #[arg(long, value_name = "NAME|FILE.py")]
    pub game: Option<String>,
    #[command(flatten)]
    pub trusted: ReferenceArgs,
    /// Read the file as a fuzzer input, whatever its name
    #[arg(long)]
    pub artifact: bool,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The position [default: standard input]
    pub file: Option<PathBuf>,
    /// The game, if the text does not tell
    #[arg(long, value_name = "NAME|FILE.py")]
    pub game: Option<String>,
    #[command(flatten)]
    pub trusted: ReferenceArgs,
    /// Show the perfectly played game
    #[arg(long, conflicts_with = "json")]
    pub explain: bool,
    /// Show this solver's answer beside the truth (repeatable)
    #[arg(long = "solver", value_name = "NAME")]
    pub solvers: Vec<String>,
    /// Print the case, its answer and the moves of a perfect game as JSON
    #[arg(long)]
    pub json: bool,
    /// Read the file as a fuzzer input, whatever its name
    #[arg(long)]
    pub artifact: bool,
}

#[derive(Args)]
pub struct SeedFuzzerArgs {
    /// Files or folders [default: corpus]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Only this game
    #[arg(long, value_name = "NAME|FILE.py")]
    pub game: Option<String>,
    #[command(flatten)]
    pub trusted: ReferenceArgs,
    /// Where the folders go; cargo-fuzz looks in fuzz/corpus
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct GamesArgs {
    /// Print the rules file of this game
    pub name: Option<String>,
    /// Print one JSON object
    #[arg(long, conflicts_with = "name")]
    pub json: bool,
}

#[derive(Args)]
pub struct SolversArgs {
    /// Only this game
    #[arg(long, value_name = "NAME|FILE.py")]
    pub game: Option<String>,
    #[command(flatten)]
    pub trusted: ReferenceArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
