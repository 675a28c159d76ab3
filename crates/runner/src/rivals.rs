//! Published files often define the solution again for each approach. Only one can be built.

use std::ops::Range;

use crate::language::Language;
use crate::listing::{Function, Listing};

/// Erases the other definitions of a function, and says whether there were any.
pub fn erase(
    listing: &mut Listing,
    language: &Language,
    functions: &[Function],
    chosen: &Function,
) -> bool {
    let original = listing.clone();
    let rivals_of = |kept: &Function| -> Vec<_> {
        functions.iter().filter_map(|other| clash(&original, language, other, kept)).collect()
    };
    let earlier = |rivals: &[Range<usize>], kept: &Function| {
        rivals.iter().filter(|it| it.start < kept.span.start).count()
    };
    let rivals = rivals_of(chosen);
    if rivals.is_empty() {
        return false;
    }
    // A helper that is defined as often as the solution has one definition for each version.
    let helpers = functions.iter().filter(|it| it.owner().is_none()).map(|it| (it, rivals_of(it)));
    let own_helpers = helpers.filter(|(helper, others)| {
        others.len() == rivals.len() && earlier(others, helper) == earlier(&rivals, chosen)
    });
    for (kept, others) in own_helpers.chain([(chosen, rivals.clone())]) {
        let stands = |other: &Range<usize>| language.redefines && other.start < kept.span.start;
        others.into_iter().filter(|it| !stands(it)).for_each(|other| listing.erase(other));
    }
    true
}

/// What has to go, if `other` is another version of `kept`.
fn clash(
    listing: &Listing,
    language: &Language,
    other: &Function,
    kept: &Function,
) -> Option<Range<usize>> {
    let required = |it: &Function| it.params.iter().filter(|it| !it.contains('=')).count();
    if other.name != kept.name || other.scopes != kept.scopes || required(other) != required(kept) {
        return None;
    }
    let gap = other.span.end.min(kept.span.end)..other.span.start.max(kept.span.start);
    let between = listing.skeleton.get(gap)?;
    // Between the branches of an `#if`, the compiler chooses.
    let (opened, branches) =
        (regex!(r"#\s*if").find(between), regex!(r"#\s*el(se|if)").find(between));
    let is_branch = branches.is_some_and(|it| opened.is_none_or(|open| open.start() > it.start()));
    let is_overload = language.overloads && !other.types().eq(kept.types());
    if is_branch {
        None
    } else if other.item == kept.item || kept.owner().is_none() {
        (!is_overload).then(|| other.definition.clone())
    } else {
        Some(other.item.clone())
    }
}
