use std::path::PathBuf;

use wording_discover::{Definition, Language, Listing};
use wording_model::Signature;

use crate::containment::MIB;
use crate::error::Error;
use crate::instance::{Plan, Protocol};
use crate::workspace::Workspace;

/// Over a kilobyte a level for a recursion through 200,000 items, and yet small enough for an
/// endless one to overflow before it meets the default memory limit.
pub const STACK: u64 = 256 * MIB;

/// How the solutions of one language are built.
#[derive(Debug)]
pub struct Toolchain {
    /// How their code is read.
    pub language: &'static Language,
    /// Compiles one, and says how to run it.
    pub build: fn(&mut Build) -> Result<Plan, Error>,
    /// The library of the judge's that a compiler's message shows to be missing.
    pub missing_library: fn(&str) -> Option<String>,
    /// The greatest integer that its ordinary numbers hold exactly, if they are floating-point.
    pub greatest_exact_integer: Option<u64>,
}

/// A solution on its way through a language's tools.
pub struct Build<'a> {
    /// Its text, which a toolchain may edit.
    pub listing: Listing,
    /// What to call, or `None` for the whole program.
    pub function: Option<Definition>,
    /// What it is called with.
    pub signature: &'a Signature,
    /// The name that our copy must have.
    pub file: String,
    /// The folder of the original, where its own headers and modules are.
    pub home: PathBuf,
    /// The names of our copies of its other source files.
    pub companions: Vec<String>,
    /// What a report should say of the build.
    pub notes: Vec<String>,
    /// Where it is built.
    pub workspace: &'a Workspace,
}

impl Build<'_> {
    /// Writes our copy of the solution, between a one-line prefix and a suffix.
    pub fn write(&self, prefix: &str, suffix: &str) -> Result<(), Error> {
        Ok(self.workspace.write(&self.file, &format!("{prefix}{}\n{suffix}", self.listing.text))?)
    }

    /// The protocol, given how this language runs whole programs.
    pub fn protocol(&self, whole: Protocol) -> Protocol {
        if self.function.is_some() { Protocol::Function } else { whole }
    }

    /// The limit on its memory.
    pub fn memory_mib(&self) -> u64 {
        self.workspace.containment().memory.div_ceil(MIB)
    }
}
