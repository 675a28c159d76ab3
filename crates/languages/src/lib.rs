//! The languages that solutions can be written in. Each is a module here, with a `Language` that says how
//! its code is read and a `Toolchain` that builds it, and a file in `drivers/` that speaks the protocol in
//! the runner's `instance/wire.rs`. To add one, add those two and a line in [`TOOLCHAINS`].
//!
//! If `FOREIGN` in `discover/src/piece.rs` lists it, take it out there. For CI, add its tools to `.ci/tools`,
//! its driver to `.ci/lint-drivers`, right and wrong solutions to `tests/fixtures/`, and a function that
//! returns its arguments to `tests/toolchains/types.rs`.
//!
//! Whatever is added to a solution goes within one of its lines or after its last, so that every
//! message has the user's line numbers.

#![forbid(unsafe_code)]

mod c;
mod cpp;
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

use std::sync::LazyLock;

use wording_discover::{Language, Languages};
use wording_runner::Toolchain;

/// Every language. The later one stands, the more its signs are shared with earlier ones.
pub static TOOLCHAINS: &[&Toolchain] = &[
    &python::TOOLCHAIN,
    &rust::TOOLCHAIN,
    &go::TOOLCHAIN,
    &typescript::TOOLCHAIN,
    &java::TOOLCHAIN,
    &cpp::TOOLCHAIN,
    &javascript::TOOLCHAIN,
    &c::TOOLCHAIN,
];

/// How the code of each is read.
pub fn languages() -> Languages {
    static ALL: LazyLock<Vec<&Language>> =
        LazyLock::new(|| TOOLCHAINS.iter().map(|toolchain| toolchain.language).collect());
    Languages(&ALL)
}
