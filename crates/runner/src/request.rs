use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use wording_discover::Solution;
use wording_model::Problem;

use crate::build::Toolchain;
use crate::containment::Containment;

/// Everything needed to build a [`Executable`](crate::Executable).
#[derive(Clone, Debug)]
pub struct Request {
    /// The solution.
    pub solution: Solution,
    /// The other source files of a program that has several.
    pub companions: Vec<PathBuf>,
    /// How each language is built.
    pub toolchains: &'static [&'static Toolchain],
    /// What it may be a solution to. A lone problem is taken to be the user's choice.
    pub problems: Vec<Problem>,
    /// The function to call, as `name` or `Class.name`; `main` asks for the whole program.
    pub entry: Option<String>,
    /// One of the lines that [`versions`](wording_discover::versions) gives, or `None` for the last version.
    pub version: Option<usize>,
    /// The limits.
    pub containment: Containment,
    /// Once set, building and running end with [`Error::Interrupted`](crate::Error::Interrupted).
    pub interrupt: Arc<AtomicBool>,
}

impl Request {
    /// A request with the default limits that leaves the entry to be found.
    pub fn new(
        solution: Solution,
        toolchains: &'static [&'static Toolchain],
        problems: Vec<Problem>,
    ) -> Self {
        let (containment, interrupt) = Default::default();
        Self {
            solution,
            companions: Vec::new(),
            toolchains,
            problems,
            entry: None,
            version: None,
            containment,
            interrupt,
        }
    }
}
