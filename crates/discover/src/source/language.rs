use std::fmt;
use std::path::Path;

use regex_lite::Regex;
use wording_model::Signature;

use crate::source::fit::Fit;
use crate::source::listing::{Definition, Listing};

/// How the code of one programming language is read.
pub struct Language {
    /// Its usual name, such as `C++`.
    pub name: &'static str,
    /// The first is the one that its tools expect.
    pub extensions: &'static [&'static str],
    /// What else a page may label it with.
    pub nicknames: &'static [&'static str],
    /// What tells its code from that of other languages.
    pub signs: fn() -> &'static Regex,
    /// Matches each comment, as the group `comment`, and each literal. Where a literal can only be told
    /// by what precedes it, the group `literal` is the literal proper.
    pub tokens: fn() -> &'static Regex,
    /// Whether a `/*` comment may hold another.
    pub nests_comments: bool,
    /// The functions that a file defines outside any other.
    pub functions: fn(&Listing) -> Vec<Definition>,
    /// Whether functions with other types of parameter may share a name.
    pub overloads: bool,
    /// Whether a later definition simply replaces an earlier one.
    pub redefines: bool,
    /// Whether, and how well, the driver could call a function with a signature's arguments.
    pub fit: fn(&Definition, &Signature) -> Option<Fit>,
    /// Whether the file can run alone, and reads standard input.
    pub is_program: fn(&Listing) -> bool,
    /// Removes what refers to the author's project or libraries, once the file has failed to compile.
    pub drop_dependencies: fn(&mut Listing),
}

impl Language {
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

/// The languages that are known. The later one stands, the more its signs are shared with earlier ones.
#[derive(Clone, Copy, Debug)]
pub struct Languages(pub &'static [&'static Language]);

impl Languages {
    /// The language that a file's extension stands for.
    pub fn of_path(self, path: &Path) -> Option<&'static Language> {
        let extension = match path.extension()?.to_str()? {
            "C" => "cpp".into(),
            other => other.to_ascii_lowercase(),
        };
        self.0.iter().copied().find(|language| language.extensions.contains(&&*extension))
    }

    /// The language with this name, nickname or extension, in any letter case and perhaps with a
    /// version, as in `c++17`.
    pub fn named(self, label: &str) -> Option<&'static Language> {
        let label = regex!(r"\d[\d.]*[a-z]?$").replace(label, "");
        let label = &*label;
        self.0.iter().copied().find(|language| {
            let mut labels = language.extensions.iter().chain(language.nicknames);
            language.name.eq_ignore_ascii_case(label)
                || labels.any(|known| known.eq_ignore_ascii_case(label))
        })
    }

    /// The language that some text looks like.
    pub(crate) fn resembled_by(self, text: &str) -> Option<&'static Language> {
        let resembles = |language: &&Language| {
            (language.signs)().is_match(&Listing::new(text, language).skeleton)
        };
        self.0.iter().copied().find(resembles)
    }
}
