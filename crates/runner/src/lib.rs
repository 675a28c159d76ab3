//! Other people's programs: build, drive, contain.
//!
//! A solution is taken as it was published. A [`Toolchain`] builds it in a temporary folder, beside
//! a small *driver* in the same language, and one long-lived process then answers case after case. This
//! crate knows no game and no language.
//!
//! It exists for `wording-diff check`, and is no part of the promised interface.
//!
//! **This is no sandbox.** A solution runs with the caller's rights; the limits stop accidents.
//!
//! On Linux the calling process becomes a child subreaper, so that nothing a solution starts can
//! slip away. Whenever a solution is stopped, every other child of the caller that is outside the
//! caller's session is taken for such a stray, and killed.

mod build;
mod containment;
mod error;
#[cfg(unix)]
mod hangup;
mod instance;
mod prepare;
mod process;
mod program;
mod request;
mod service;
mod tools;
mod workspace;

pub use build::{Build, STACK, Toolchain};
pub use containment::{Containment, MIB};
pub use error::Error;
#[cfg(unix)]
pub use hangup::hangup_is_ignored;
pub use instance::{PlainBuild, Plan, Protocol, crash, out_of_memory};
pub use process::{Launch, processor_time};
pub use program::{Executable, Replies};
pub use request::Request;
pub use service::Service;
pub use tools::{find_python, find_tool};
pub use workspace::{SUBMISSION, Workspace};
