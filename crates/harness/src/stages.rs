//! The stages in which a solution to a built-in game is checked.
//!
//! Their slices add up to about nine seconds, oracle included. The least counts are what even a
//! program that takes a tenth of a second to start has to meet. The greatest keep a fast solution from
//! using its whole slice on more of the same, so that it is done sooner.

use wording_engine::{Cases, Stage, StageKind};
use wording_game::Limits;
use wording_gen::Profile;
use wording_model::Constants;

use crate::built_in::BuiltIn;

/// Random cases have up to this many words a side, or pieces; larger ones have stages of their own.
const MODEST: usize = 100;

pub(crate) fn stages<G: BuiltIn>(limits: Limits, constants: Constants) -> Vec<Stage> {
    let about = G::ABOUT;
    let (size, effort) = (about.checked_shapes, about.cases_per_effort);
    let shapes = G::shapes(size).unwrap_or(0) * u64::from(G::SPELLINGS);
    let profiles = Profile::styles(about.kind).map(Profile::name).collect();
    let random = Cases::Drawn { profiles, items: Some(MODEST) };
    let mut stages = vec![
        Stage::whole(StageKind::Example, Cases::Examples, G::examples().len()),
        Stage::timed(StageKind::Small, Cases::Shapes(size), 30..shapes, 500),
        Stage::timed(StageKind::Random, random, 100..30_000 * effort, 900),
    ];
    // Each doubling of size gets about the same work, since any may be where a buffer or a type ends.
    for floor in (6..).map(|log| 1 << log).take_while(|&floor| floor < limits.items()) {
        let most = (300_000 / floor as u64).clamp(16, 600) * effort;
        stages.push(Stage::timed(StageKind::Large, Cases::Sized(floor..2 * floor), 6..most, 200));
    }
    let only = |profile: Profile| Cases::of_profile(profile.name());
    if Profile::HugeWords.applies_to(about.kind) {
        stages.push(Stage::timed(StageKind::Large, only(Profile::HugeWords), 20..300, 300));
    }
    // Full size is where solutions are too slow, so it gets the longest slice.
    stages.push(Stage::timed(StageKind::FullSize, only(Profile::Max), 10..40 * effort, 1_300));
    stages.push(Stage::timed(StageKind::Aimed, Cases::Aimed(constants), 20..6_000 * effort, 3_500));
    stages
}
