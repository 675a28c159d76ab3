//! Published files often define the solution again for each approach. Only one can be built.

use std::ops::Range;

use crate::source::candidates::Survey;
use crate::source::listing::{Definition, Listing};

/// The text without what clashes with the chosen function.
pub fn erase(survey: &Survey, chosen: &Definition) -> Listing {
    let mut listing = survey.listing.clone();
    // A function's clashing, and how many of them come before it.
    let clashing_with = |kept: &Definition| {
        let mut clashing: Vec<_> =
            survey.functions.iter().filter_map(|other| clash(survey, other, kept)).collect();
        clashing.dedup();
        (clashing.partition_point(|span| span.start < kept.span.start), clashing)
    };
    let (place, clashing) = clashing_with(chosen);
    let has_versions = survey.versions().len() > 1;
    let is_apart = |other: &&Definition| other.owner().is_none() || other.scopes != chosen.scopes;
    let helpers = survey.functions.iter().filter(|other| has_versions && is_apart(other));
    // What is defined as often as the solution has one definition for each version.
    let kept = helpers.map(clashing_with).filter(|(earlier, others)| {
        *earlier == if others.len() == clashing.len() { place } else { others.len() }
    });
    for (earlier, others) in kept.chain([(place, clashing.clone())]) {
        let standing = if survey.language.redefines { earlier } else { 0 };
        others.into_iter().skip(standing).for_each(|other| listing.erase(other));
    }
    listing
}

/// What has to go, if `other` cannot stand beside `kept`.
pub fn clash(survey: &Survey, other: &Definition, kept: &Definition) -> Option<Range<usize>> {
    let skeleton = &survey.listing.skeleton;
    let gap = other.span.end.min(kept.span.end)..other.span.start.max(kept.span.start);
    let between = skeleton.get(gap).filter(|_| other.scopes == kept.scopes)?;
    // Between the branches of an `#if`, the compiler chooses.
    let (opened, branches) =
        (regex!(r"#\s*if").find(between), regex!(r"#\s*el(se|if)").find(between));
    if branches.is_some_and(|branch| opened.is_none_or(|open| open.start() > branch.start())) {
        return None;
    }
    let in_class = |function: &Definition| {
        let heading =
            &skeleton[function.item.start..function.definition.start.max(function.item.start)];
        regex!(r"^[^{]*\b(class|struct)\b").is_match(heading)
    };
    let fits = survey.fitting.iter().any(|fitting| fitting.function.span == other.span);
    let is_twin = other.name == kept.name
        && if survey.language.overloads {
            other.types().eq(kept.types())
        } else {
            fits || other.params.len() == kept.params.len()
        };
    if other.item == kept.item || kept.owner().is_none() {
        is_twin.then(|| other.definition.clone())
    } else {
        (is_twin || in_class(other) && in_class(kept)).then(|| other.item.clone())
    }
}
