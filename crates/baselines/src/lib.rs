//! Solvers that people have published or are apt to write, each made afresh from a description.
//!
//! The known-bad ones are what a harness has to catch. All run in near-linear time, since they meet
//! full-size cases.
//!
//! To add a known-bad one, put it at the end of its game's list, store its counterexample with
//! `wording-diff sweep --solver NAME --save corpus`, and give it a row in `docs/games.md`. The tests then
//! check that the corpus catches it, and that the shrinker reaches the counterexample in that row.
//!
//! ```
//! let greedy = wording_baselines::WORDING.iter().find(|b| b.name == "two-pointer").unwrap();
//! assert!(greedy.sound);
//! assert!(!(greedy.solve)(&wording_game::Wording::default()));
//! ```

#![forbid(unsafe_code)]

mod pieces;
mod wording;

pub use pieces::PIECES;
pub use wording::WORDING;

/// A solver for positions of type `P`, and what is known about it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Baseline<P> {
    /// Its name on the command line.
    pub name: &'static str,
    /// Whether it is right on every position.
    pub sound: bool,
    /// One line: its mistake, or for a sound solver its idea.
    pub about: &'static str,
    /// Whether it takes Alice to win.
    pub solve: fn(&P) -> bool,
}

impl<P> Baseline<P> {
    const fn sound(name: &'static str, solve: fn(&P) -> bool, about: &'static str) -> Self {
        Self { name, sound: true, about, solve }
    }

    const fn known_bad(name: &'static str, solve: fn(&P) -> bool, about: &'static str) -> Self {
        Self { name, sound: false, about, solve }
    }
}
