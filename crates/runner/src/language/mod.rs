//! The languages. Each is a module here, which reads signatures and calls a compiler, and a file in
//! `drivers/`, which speaks the protocol in `instance/wire.rs`. To add one, add those two and a
//! line in [`LANGUAGES`].
//!
//! Whatever is added to a solution goes within one of its lines or after its last, so that every
//! message has the user's line numbers.

mod build;
mod c;
mod cpp;
mod definition;
mod fit;
mod generics;
mod go;
mod java;
mod javascript;
mod native;
mod native_binding;
mod native_glue;
mod native_type;
mod python;
mod rust;
mod sanitizer;
mod typescript;

use std::path::Path;

pub use build::{Build, STACK};
pub use definition::Language;
pub use fit::Fit;

use crate::listing::Listing;

static LANGUAGES: [&Language; 8] = [
    &python::LANGUAGE,
    &cpp::LANGUAGE,
    &c::LANGUAGE,
    &java::LANGUAGE,
    &javascript::LANGUAGE,
    &typescript::LANGUAGE,
    &go::LANGUAGE,
    &rust::LANGUAGE,
];

impl Language {
    /// Every language.
    pub fn all() -> &'static [&'static Self] {
        &LANGUAGES
    }

    /// The language that a file's extension stands for.
    pub fn of_path(path: &Path) -> Option<&'static Self> {
        let extension = match path.extension()?.to_str()? {
            "C" => "cpp".into(),
            other => other.to_ascii_lowercase(),
        };
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// The language with this name, nickname or extension, in any letter case and perhaps with a
    /// version, as in `c++17`.
    pub fn named(label: &str) -> Option<&'static Self> {
        let label = regex!(r"\d[\d.]*[a-z]?$").replace(label, "");
        let label = &*label;
        LANGUAGES.into_iter().find(|language| {
            let mut labels = language.extensions.iter().chain(language.nicknames);
            language.name.eq_ignore_ascii_case(label)
                || labels.any(|known| known.eq_ignore_ascii_case(label))
        })
    }

    /// The language that some text looks like.
    pub(crate) fn resembled_by(text: &str) -> Option<&'static Self> {
        // The later a language stands here, the more its signs are shared with earlier ones.
        let languages = ["py", "rs", "go", "ts", "java", "cpp", "js", "c"].map(Self::named);
        let resembles = |language: &&Self| {
            (language.signs)().is_match(&Listing::new(text, (language.tokens)()).skeleton)
        };
        languages.into_iter().flatten().find(resembles)
    }
}
