use std::path::PathBuf;

use wording_model::Signature;

use crate::containment::MIB;
use crate::error::Error;
use crate::instance::Protocol;
use crate::listing::{Function, Listing};
use crate::workspace::Workspace;

/// Over a kilobyte a level for a recursion through 200,000 items, and yet small enough for an
/// endless one to overflow before it meets the default memory limit.
pub const STACK: u64 = 256 * MIB;

/// A solution on its way through a language's tools.
pub struct Build<'a> {
    pub listing: Listing,
    /// What to call, or `None` for the whole program.
    pub function: Option<Function>,
    pub signature: &'a Signature,
    /// The name that our copy must have.
    pub file: String,
    /// The folder of the original, where its own headers and modules are.
    pub home: PathBuf,
    pub notes: Vec<String>,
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

    pub fn memory_mib(&self) -> u64 {
        self.workspace.containment().memory.div_ceil(MIB)
    }
}
