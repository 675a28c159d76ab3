//! Published files often define the solution again for each approach. Only one can be built.

use std::ops::Range;

use crate::candidates::Survey;
use crate::listing::{Function, Listing};

/// The text without what clashes with the chosen function.
pub fn erase(survey: &Survey, chosen: &Function) -> Listing {
    let mut listing = survey.listing.clone();
    // A function's rivals, and how many of them come before it.
    let rivals_of = |kept: &Function| {
        let mut rivals: Vec<_> =
            survey.functions.iter().filter_map(|other| clash(survey, other, kept)).collect();
        rivals.dedup();
        (rivals.partition_point(|it| it.start < kept.span.start), rivals)
    };
    let (place, rivals) = rivals_of(chosen);
    let has_versions = survey.versions().len() > 1;
    let is_apart = |it: &&Function| it.owner().is_none() || it.scopes != chosen.scopes;
    let helpers = survey.functions.iter().filter(|it| has_versions && is_apart(it));
    // What is defined as often as the solution has one definition for each version.
    let kept = helpers.map(rivals_of).filter(|(earlier, others)| {
        *earlier == if others.len() == rivals.len() { place } else { others.len() }
    });
    for (earlier, others) in kept.chain([(place, rivals.clone())]) {
        let standing = if survey.language.redefines { earlier } else { 0 };
        others.into_iter().skip(standing).for_each(|other| listing.erase(other));
    }
    listing
}

/// What has to go, if `other` cannot stand beside `kept`.
pub fn clash(survey: &Survey, other: &Function, kept: &Function) -> Option<Range<usize>> {
    let skeleton = &survey.listing.skeleton;
    let gap = other.span.end.min(kept.span.end)..other.span.start.max(kept.span.start);
    let between = skeleton.get(gap).filter(|_| other.scopes == kept.scopes)?;
    // Between the branches of an `#if`, the compiler chooses.
    let (opened, branches) =
        (regex!(r"#\s*if").find(between), regex!(r"#\s*el(se|if)").find(between));
    if branches.is_some_and(|it| opened.is_none_or(|open| open.start() > it.start())) {
        return None;
    }
    let in_class = |it: &Function| {
        let heading = &skeleton[it.item.start..it.definition.start.max(it.item.start)];
        regex!(r"^[^{]*\b(class|struct)\b").is_match(heading)
    };
    let fits = survey.fitting.iter().any(|it| it.function.span == other.span);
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
