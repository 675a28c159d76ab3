//! A solution's text, read just well enough to find its functions. The compiler is the judge of
//! everything else.

mod constants;
mod heads;
mod outline;
mod views;

pub use heads::{Head, Names};
pub use outline::{Definition, Enclosure, Grammar, plain_name};
pub use views::Listing;
