use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// How to start a process, any number of times.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(unix), expect(dead_code, reason = "nothing is ever started"))]
pub struct Launch {
    pub(super) program: OsString,
    pub(super) args: Vec<OsString>,
    pub(super) env: Vec<(&'static str, OsString)>,
    pub(super) folder: Option<PathBuf>,
    pub(super) stack: Option<u64>,
}

impl Launch {
    /// A program with no arguments.
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self { program: program.as_ref().into(), ..Self::default() }
    }

    /// Adds an argument.
    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    /// Adds arguments.
    pub fn args(mut self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        self
    }

    /// Sets a variable of its environment.
    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name, value.as_ref().into()));
        self
    }

    /// Where it runs; `None` is our own current folder.
    pub fn folder(self, folder: Option<&Path>) -> Self {
        Self { folder: folder.map(Path::to_owned), ..self }
    }

    /// Bytes of stack for the main thread. Where the system's hard limit allows less, they are
    /// named in `JUDGE_STACK`, and a driver makes a thread that has them.
    pub fn stack(self, bytes: u64) -> Self {
        Self { stack: Some(bytes), ..self }
    }
}
