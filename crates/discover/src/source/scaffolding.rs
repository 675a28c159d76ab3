//! A file's `main` and tests often need the rest of its author's project, which was not published
//! with it. The solution itself may still compile.

use crate::source::language::Language;
use crate::source::listing::{Definition, Listing};

/// The file without what only exercises the solution, if there is any such thing.
pub fn strip_scaffolding(
    listing: &Listing,
    language: &Language,
    entry: &Definition,
) -> Option<Listing> {
    let functions = (language.functions)(listing);
    let needed = reached(listing, &functions, entry);
    let mut bare = listing.clone();
    for function in functions.iter().filter(|function| !needed.contains(&&*function.name)) {
        // Being unnamed by the solution is not enough: constructors and operators are too.
        let is_test = regex!(r"^(main$|(?i:test))").is_match(&function.name)
            || regex!(r"@\w*Test\b").is_match(&function.before);
        let constructs = function.owner().is_some_and(|owner| owner.name == function.name);
        if !constructs && (is_test || listing.mentions(function, &entry.name)) {
            bare.erase(function.definition.clone());
        }
    }
    (language.drop_dependencies)(&mut bare);
    (bare.text != listing.text).then_some(bare)
}

/// The names of the entry and of all that it may call.
fn reached<'a>(
    listing: &Listing,
    functions: &'a [Definition],
    entry: &'a Definition,
) -> Vec<&'a str> {
    let mut names = vec![&*entry.name];
    let mut callers: Vec<_> =
        functions.iter().filter(|function| function.name == entry.name).collect();
    while let Some(caller) = callers.pop() {
        let is_new = |function: &&Definition| !names.contains(&&*function.name);
        let callees: Vec<_> = functions
            .iter()
            .filter(is_new)
            .filter(|callee| listing.mentions(caller, &callee.name))
            .collect();
        names.extend(callees.iter().map(|callee| &*callee.name));
        callers.extend(callees);
    }
    names
}
