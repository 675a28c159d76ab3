use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use wording_model::Problem;

use crate::containment::Containment;
use crate::language::Language;

/// A solution's text.
#[derive(Clone, Debug)]
pub struct Code {
    /// The text. For a block of a page, newlines before it make its line numbers the user's.
    pub text: String,
    /// What it is written in.
    pub language: &'static Language,
    /// The name of the user's file, for messages.
    pub name: String,
    /// That file's folder, where its own headers and modules are.
    pub home: PathBuf,
}

/// What is to be judged.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A function or a whole program, to be built.
    Code(Code),
    /// The arguments of a whole program. It runs without a shell, in the current folder.
    Command(Vec<String>),
}

/// Everything needed to build a [`Program`](crate::Program).
#[derive(Clone, Debug)]
pub struct Request {
    /// The solution.
    pub solution: Solution,
    /// What it may be a solution to. A lone problem is taken to be the user's choice.
    pub problems: Vec<Problem>,
    /// The function to call, as `name` or `Class.name`; `main` asks for the whole program.
    pub entry: Option<String>,
    /// One of the lines that [`versions`](crate::versions) gives, or `None` for the last version.
    pub version: Option<usize>,
    /// The limits.
    pub containment: Containment,
    /// Once set, building and running end with [`Error::Interrupted`](crate::Error::Interrupted).
    pub interrupt: Arc<AtomicBool>,
}

impl Request {
    /// A request with the default limits that leaves the entry to be found.
    pub fn new(solution: Solution, problems: Vec<Problem>) -> Self {
        let (containment, interrupt) = Default::default();
        Self { solution, problems, entry: None, version: None, containment, interrupt }
    }
}
