//! The languages. Each is a module here, which reads signatures and calls a compiler, and a file in
//! `drivers/`, which speaks the protocol in `session/wire.rs`. To add one, add those two and a line
//! in [`LANGUAGES`].
//!
//! Whatever is added to a solution goes at the start of its first line or after its last, so that
//! every message has the user's line numbers.

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod native;
mod python;
mod rust;
mod sanitizer;
mod scaffolding;
mod signature;
mod typescript;

use std::path::{Path, PathBuf};

use regex_lite::Regex;
pub use signature::Fit;
use wording_game::GameKind;

use crate::process::Launch;
use crate::request::MIB;
use crate::session::{Plan, Protocol};
use crate::source::{self, Function, Source};
use crate::workspace::{SUBMISSION, Workspace};
use crate::{Error, Request, entry};

const LANGUAGES: [&Language; 8] = [
    &python::LANGUAGE,
    &cpp::LANGUAGE,
    &c::LANGUAGE,
    &java::LANGUAGE,
    &javascript::LANGUAGE,
    &typescript::LANGUAGE,
    &go::LANGUAGE,
    &rust::LANGUAGE,
];

/// Over a kilobyte a level for a recursion through 200,000 words, and yet small enough for an
/// endless one to overflow before it meets the default memory limit.
pub const STACK: u64 = 256 * MIB;

pub struct Language {
    name: &'static str,
    /// The first is the one that its tools expect.
    extensions: &'static [&'static str],
    /// Its comments and literals, for [`Source::new`].
    tokens: fn() -> &'static Regex,
    pub functions: fn(&Source) -> Vec<Function>,
    /// The game whose arguments the driver could pass to a function.
    pub fit: fn(&Function) -> Option<Fit>,
    /// Whether the file can run alone, and reads standard input.
    pub is_program: fn(&Source) -> bool,
    /// Removes what refers to the author's project or libraries, once the file has failed to compile.
    drop_dependencies: fn(&mut Source),
    build: fn(&mut Job) -> Result<Plan, Error>,
}

/// A solution that can be started.
pub struct Build {
    pub plan: Plan,
    pub game: GameKind,
    pub description: String,
    pub notes: Vec<String>,
}

/// A solution on its way through a language's tools.
struct Job<'a> {
    source: Source,
    /// What to call, or `None` for the whole program.
    function: Option<Function>,
    game: GameKind,
    /// The name that our copy must have.
    file: String,
    /// The folder of the original, where its own headers and modules are.
    home: PathBuf,
    notes: Vec<String>,
    workspace: &'a Workspace,
    request: &'a Request,
}

pub fn extensions() -> String {
    LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ")
}

pub fn build(path: &Path, request: &Request, workspace: &Workspace) -> Result<Build, Error> {
    let text =
        source::read(path).map_err(|reason| Error::Unreadable { path: path.into(), reason })?;
    let language = language_of(path).ok_or(Error::UnknownLanguage)?;
    let mut source = Source::new(text, (language.tokens)());
    let entry::Entry { function, game, notes } = entry::find(&mut source, language, request)?;
    let entry = function.as_ref().map_or_else(|| "whole program".into(), |it| it.path("."));

    let file = format!("{SUBMISSION}.{}", language.extensions[0]);
    let home = std::path::absolute(path)?.with_file_name("");
    let mut job = Job { source, function, game, file, home, notes, workspace, request };
    let plan = job.build(language)?;
    Ok(Build { plan, game, description: format!("{}, {entry}", language.name), notes: job.notes })
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = match path.extension()?.to_str()? {
        "C" => "cpp".into(),
        other => other.to_ascii_lowercase(),
    };
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&&*extension))
}

impl Job<'_> {
    /// Builds the file as it is, or failing that the solution alone.
    fn build(&mut self, language: &Language) -> Result<Plan, Error> {
        let (source, notes) = (self.source.clone(), self.notes.clone());
        let refusal = match (language.build)(self) {
            Err(refusal @ Error::Compile(_)) => refusal,
            outcome => return outcome,
        };
        let bare = self.function.as_ref().and_then(|it| scaffolding::strip(&source, language, it));
        let Some(bare) = bare else { return Err(refusal) };
        (self.source, self.notes) = (bare, notes);
        self.notes.push(
            "the whole file does not compile here, so any main, tests and outside imports were \
             left out"
                .into(),
        );
        // Only the first message is about the file that the user has.
        (language.build)(self).map_err(|error| match error {
            Error::Compile(_) => refusal,
            other => other,
        })
    }

    /// Writes our copy of the solution, between a one-line prefix and a suffix.
    fn write(&self, prefix: &str, suffix: &str) -> Result<(), Error> {
        Ok(self.workspace.write(&self.file, &format!("{prefix}{}\n{suffix}", self.source.text))?)
    }

    /// Runs a compiler. The inner error is what it printed when it failed.
    fn attempt(&self, compiler: &Launch) -> Result<Result<(), String>, Error> {
        self.workspace.attempt(compiler, self.request)
    }

    fn compile(&self, compiler: &Launch) -> Result<(), Error> {
        self.attempt(compiler)?.map_err(|message| self.refusal(&message))
    }

    fn refusal(&self, message: &str) -> Error {
        Error::Compile(self.workspace.present(message))
    }

    /// The protocol, given how this language runs whole programs.
    fn protocol(&self, whole: Protocol) -> Protocol {
        if self.function.is_some() { Protocol::Function } else { whole }
    }

    fn memory_mib(&self) -> u64 {
        self.request.containment.memory.div_ceil(MIB)
    }
}
