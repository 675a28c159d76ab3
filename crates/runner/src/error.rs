use std::io;
use std::time::Duration;

use thiserror::Error;
use wording_model::RefusalKind;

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
    /// A toolchain is not installed.
    #[error("`{tool}` is not on PATH; install {install}")]
    MissingTool {
        /// The command looked for.
        tool: String,
        /// What provides it.
        install: &'static str,
    },
    /// The solution uses a library that the judge supplies.
    #[error("needs {0}, which the judge has and this machine lacks")]
    MissingLibrary(String),
    /// A command could not be started.
    #[error("cannot run `{command}`: {reason}")]
    Spawn {
        /// The program's name.
        command: String,
        /// What the system said.
        reason: io::Error,
    },
    /// There is nothing to build.
    #[error(transparent)]
    NoSolution(#[from] wording_discover::NoSolution),
    /// The compiler refused the file, with this message.
    #[error("does not compile:\n{0}")]
    Compile(String),
    /// The compiler ran out of time.
    #[error("did not compile within {0:?}")]
    CompileTimeout(Duration),
    /// The solution failed before its first case, or needs a module that is not there.
    #[error("cannot be loaded:\n{0}")]
    Load(String),
    /// The temporary folder or a pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// Its kind, as reports name it.
    pub fn kind(&self) -> RefusalKind {
        match self {
            Self::Interrupted => RefusalKind::Interrupted,
            Self::Compile(_) | Self::CompileTimeout(_) | Self::Load(_) => RefusalKind::Compile,
            Self::NoSolution(_) => RefusalKind::NoSolution,
            Self::Unsupported
            | Self::MissingTool { .. }
            | Self::MissingLibrary(_)
            | Self::Spawn { .. }
            | Self::Io(_) => RefusalKind::Toolchain,
        }
    }
}
