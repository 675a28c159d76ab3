use std::io;
use std::path::PathBuf;
use std::time::Duration;

use thiserror::Error;
use wording_game::GameKind;

/// Why a solution could not be judged. Messages may quote it, so they are raw text.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum Error {
    /// [`Request::interrupt`](crate::Request::interrupt) was set.
    #[error("interrupted")]
    Interrupted,
    /// Solutions run on Unix only.
    #[error("running solutions is not supported on this platform; use Linux, or WSL on Windows")]
    Unsupported,
    /// The file could not be read.
    #[error("cannot read {}: {reason}", path.display())]
    Unreadable {
        /// The path as given.
        path: PathBuf,
        /// What the system said.
        reason: io::Error,
    },
    /// The file's extension is not known.
    #[error(
        "the extension is none of {}; for another language, use --cmd",
        crate::language::extensions()
    )]
    UnknownLanguage,
    /// A toolchain is not installed.
    #[error("`{tool}` is not on PATH; install {install}")]
    MissingTool {
        /// The command looked for.
        tool: &'static str,
        /// What provides it.
        install: &'static str,
    },
    /// A command could not be started.
    #[error("cannot run `{command}`: {reason}")]
    Spawn {
        /// The program's name.
        command: String,
        /// What the system said.
        reason: io::Error,
    },
    /// No function, or more than one, could be the solution.
    #[error("{0}")]
    Entry(String),
    /// Nothing tells which game a contest program plays.
    #[error("cannot tell which game this program plays; pass --game wording or --game pieces")]
    UnknownGame,
    /// A position of one game was given to a solution of the other.
    #[error("this solution plays only {0}")]
    WrongGame(GameKind),
    /// The compiler refused the file, with this message.
    #[error("does not compile:\n{0}")]
    Compile(String),
    /// The compiler ran out of time.
    #[error("did not compile within {0:?}")]
    CompileTimeout(Duration),
    /// The solution failed before its first case, or needs a library that is not installed.
    #[error("cannot be loaded:\n{0}")]
    Load(String),
    /// The temporary folder or a pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
