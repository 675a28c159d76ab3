//! Somebody's program as the engine sees it, whatever the game.

mod process;
pub mod reference;

use wording_discover::Search;
use wording_model::Problem;

pub use self::process::Running;
use crate::interrupt::Interrupt;
use crate::{file, report};

/// A search for the solutions of some problems.
pub fn search_for(
    problems: Vec<Problem>,
    published: Vec<Problem>,
    interrupt: &Interrupt,
) -> Search {
    let mut search = Search::new(wording_languages::languages(), problems, published);
    search.read = |path| file::read_text(path).map_err(|error| format!("{error:#}"));
    search.is_report = report::is_report;
    search.interrupt = interrupt.0.clone();
    search
}
