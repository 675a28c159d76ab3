use std::fmt;

use regex_lite::Regex;
use wording_model::Signature;

use super::build::Build;
use super::fit::Fit;
use crate::error::Error;
use crate::instance::Plan;
use crate::listing::{Function, Listing};

/// A programming language that solutions can be written in.
pub struct Language {
    pub(super) name: &'static str,
    /// The first is the one that its tools expect.
    pub(super) extensions: &'static [&'static str],
    /// What else a page may label it with.
    pub(super) nicknames: &'static [&'static str],
    /// What tells its code from that of other languages.
    pub(super) signs: fn() -> &'static Regex,
    /// Its comments and literals, for [`Listing::new`].
    pub(crate) tokens: fn() -> &'static Regex,
    pub(crate) functions: fn(&Listing) -> Vec<Function>,
    /// Whether functions with other types of parameter may share a name.
    pub(crate) overloads: bool,
    /// Whether a later definition simply replaces an earlier one.
    pub(crate) redefines: bool,
    /// Whether, and how well, the driver could call a function with a signature's arguments.
    pub(crate) fit: fn(&Function, &Signature) -> Option<Fit>,
    /// Whether the file can run alone, and reads standard input.
    pub(crate) is_program: fn(&Listing) -> bool,
    /// Removes what refers to the author's project or libraries, once the file has failed to compile.
    pub(crate) drop_dependencies: fn(&mut Listing),
    /// The library of the judge's that a compiler's message shows to be missing.
    pub(crate) missing_library: fn(&str) -> Option<String>,
    /// The greatest integer that its ordinary numbers hold exactly, if they are floating-point.
    pub(crate) greatest_exact_integer: Option<u64>,
    pub(crate) build: fn(&mut Build) -> Result<Plan, Error>,
}

impl Language {
    /// Its usual name, such as `C++`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its usual extension, without the dot.
    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
