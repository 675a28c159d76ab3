//! The flags of `gen`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use wording_model::Caps;

use super::groups::{Allowances, Containers, Format, ReferenceArgs, Sharding, SizeArgs};
use super::parse::{duration, profile, profile_help};

#[derive(Args)]
pub struct GenArgs {
    /// The game: a name from `games`, or a rules file
    #[arg(long, value_name = "NAME|FILE.py", required_unless_present = "from")]
    pub game: Option<String>,
    #[command(flatten)]
    pub trusted: ReferenceArgs,
    /// Seed of the cases [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Number of cases [default: 10, or 1 with --case]
    #[arg(long, value_name = "N")]
    pub count: Option<u64>,
    /// Start with this case of the seed, counting from 0
    #[arg(long, value_name = "I")]
    pub case: Option<u64>,
    #[arg(long, value_parser = profile(), default_value = "mixed", hide_possible_values = true)]
    #[arg(help = profile_help("Kind of random cases; mixed has all the others"))]
    pub profile: &'static str,
    /// How long --profile hard hunts [default: a number of trials that the seed decides]
    #[arg(long, value_parser = duration, conflicts_with_all = ["suite", "from", "size", "case"])]
    pub time: Option<Duration>,
    /// Cases of every kind with about this many words a side, pieces, or elements in a list
    #[arg(long, value_name = "N", conflicts_with = "profile")]
    pub size: Option<NonZeroUsize>,
    /// Export a compact test set that catches every known-bad solver
    #[arg(long, requires = "out", conflicts_with_all = ["count", "case", "profile", "size", "shard"])]
    pub suite: bool,
    /// Make the suite fail each wrong solution found here as well
    #[arg(long, value_name = "PATH", num_args = 1.., requires = "suite")]
    pub against: Vec<PathBuf>,
    #[command(flatten)]
    pub containers: Containers,
    #[command(flatten)]
    pub allowances: Allowances,
    /// Convert these stored cases instead of generating any
    #[arg(long, value_name = "PATH", num_args = 1..)]
    #[arg(conflicts_with_all = ["seed", "count", "case", "profile", "size", "suite", "max_words", "max_word_length"])]
    pub from: Vec<PathBuf>,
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
    pub sizes: SizeArgs,
}

impl GenArgs {
    /// Where a game allows it, each file for a judge has many tests.
    pub fn caps(&self) -> Caps {
        let many_tests = matches!(self.format, Format::Contest) && self.out.is_some();
        Caps { many_tests, ..self.sizes.caps() }
    }
}
