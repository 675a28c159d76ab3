//! The flags of `check`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use super::groups::{Allowances, Containers, Outputs, ReferenceArgs, SizeArgs};
use super::parse::{duration, profile, profile_help};

#[derive(Args)]
pub struct CheckArgs {
    /// Solution files, unedited; also folders, Markdown pages, notebooks and JSON Lines
    #[arg(value_name = "FILE", required_unless_present = "cmd")]
    pub files: Vec<PathBuf>,
    /// A name from `games` or a rules file, if the function does not tell the game [default: any]
    #[arg(long, value_name = "NAME|FILE.py|any")]
    pub game: Option<String>,
    #[command(flatten)]
    pub trusted: ReferenceArgs,
    /// The function to call, as NAME or CLASS.NAME
    #[arg(long, value_name = "NAME", conflicts_with = "cmd")]
    pub entry: Option<String>,
    /// Judge every version in a file, and not only the last
    #[arg(long, conflicts_with = "cmd")]
    pub all_versions: bool,
    #[command(flatten)]
    pub containers: Containers,
    /// Solutions to judge at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Run this contest program for each case, with each FILE as its last argument
    #[arg(long, value_name = "'PROGRAM ARGS'")]
    pub cmd: Option<String>,
    /// Seed of the cases [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Cases a file [default: as many as fit in about 10 seconds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub cases: Option<u64>,
    /// Time for the whole run instead, such as 1m; compiling and shrinking come on top
    #[arg(long, value_parser = duration, conflicts_with = "cases")]
    pub time: Option<Duration>,
    /// Cases of each stage instead, as --verbose prints them
    #[arg(long, value_name = "N,N,...", value_delimiter = ',', conflicts_with_all = ["cases", "time"])]
    pub counts: Vec<u64>,
    #[arg(long, value_parser = profile(), hide_possible_values = true)]
    #[arg(help = profile_help("Run only random cases of this kind"))]
    pub profile: Option<&'static str>,
    /// Run only the cases in this file or folder; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with_all = ["profile", "cases", "time", "counts"])]
    pub input: Option<PathBuf>,
    /// Run every case of --input, list those that fail, and shrink nothing
    #[arg(long, requires = "input")]
    pub keep_going: bool,
    /// Say all that each solution met, and how to repeat exactly its cases
    #[arg(long)]
    pub verbose: bool,
    #[command(flatten)]
    pub allowances: Allowances,
    #[command(flatten)]
    pub sizes: SizeArgs,
    #[command(flatten)]
    pub outputs: Outputs,
}
