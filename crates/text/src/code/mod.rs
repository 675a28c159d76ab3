//! Finds the cases in test code: its assertions, and the calls of the game's function. No code is run.
//!
//! `scan` collects what the code claims of any function. This file decides which function is meant,
//! and makes a case or an error of each claim about it.

mod assertion;
mod bindings;
mod call;
mod scan;
mod term;
mod variables;

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use wording_model::Value;

use self::assertion::{Asserted, Claim};
use self::scan::CodeScan;
use self::term::Term;
use crate::cursor::Cursor;
use crate::fit::Argument;
use crate::found::{Readings, WrittenTest};
use crate::listing::label;
use crate::literal::Literal;
use crate::names::plain;
use crate::notation::Notation;

const NOT_LITERAL: &str = "the arguments of this call are not all written out";
const UNCLEAR: &str = "it is not compared with an answer that is written out";

/// What else a text has.
#[derive(Clone, Copy)]
pub struct Context {
    /// In a statement, a call may be a mere mention.
    pub is_statement: bool,
    /// The code that runs a table has no cases of its own.
    pub has_table: bool,
}

pub struct Reading<'a> {
    pub found: Readings,
    pub has_calls: bool,
    /// The text, with blanks for the values that the calls have used.
    pub rest: Cow<'a, str>,
}

pub fn read<'a>(notation: &'a Notation, text: Cursor<'a>, context: Context) -> Reading<'a> {
    if !text.rest.contains('(') {
        return Reading { found: Vec::new(), has_calls: false, rest: text.rest.into() };
    }
    let scan = CodeScan::of(notation, text, context.is_statement);
    let CodeScan { mut claims, other_calls, variables, has_assertions, .. } = scan;
    let has_calls = has_assertions || !claims.is_empty();
    let counted: BTreeSet<&str> = claims.iter().map(|claim| claim.call.function).collect();
    claims.extend(other_calls.into_iter().filter(|claim| counted.contains(claim.call.function)));
    // A result may be kept in a variable, and asserted later.
    let is_silent = |claim: &Claim<'_>| matches!(claim.said, Asserted::Nothing);
    let asserted: HashSet<usize> =
        claims.iter().filter(|claim| !is_silent(claim)).map(|claim| claim.call.start.at).collect();
    claims.retain(|claim| !is_silent(claim) || !asserted.contains(&claim.call.start.at));
    // With no value and no answer, a call is part of a program, or runs a table that has been read.
    let is_of_names = |claim: &Claim<'_>| {
        claim.call.arguments.iter().all(|(_, term)| matches!(term, Term::Unknown))
    };
    claims.retain(|claim| !is_of_names(claim) || !context.has_table && !is_silent(claim));

    let mut found = Vec::new();
    match about_one_function(notation, claims) {
        Ok(claims) => claims.iter().for_each(|claim| add_cases(notation, claim, &mut found)),
        Err(cause) => found.push(Err(text.error(cause))),
    }
    let used = if has_calls { variables.into_used() } else { Vec::new() };
    Reading { found, has_calls, rest: blanked(text, used) }
}

/// Whether a text calls the game's function by its name.
pub fn calls_solver(notation: &Notation, text: Cursor) -> bool {
    let is_named = || {
        let text = plain(text.rest);
        notation.functions.iter().any(|function| text.contains(&plain(function)))
    };
    let is_called = || {
        let claims = CodeScan::of(notation, text, label::has_example(text)).claims;
        claims.iter().any(|claim| notation.is_function(claim.call.function))
    };
    text.rest.contains('(') && is_named() && is_called()
}

/// Beside the game's function no other counts. Without it, one of any name stands for it.
fn about_one_function<'a>(
    notation: &Notation,
    mut claims: Vec<Claim<'a>>,
) -> Result<Vec<Claim<'a>>, String> {
    let functions: BTreeSet<&str> = claims.iter().map(|claim| claim.call.function).collect();
    if functions.iter().any(|function| notation.is_function(function)) {
        claims.retain(|claim| notation.is_function(claim.call.function));
    } else if functions.len() > 1 {
        let functions: Vec<&str> = functions.into_iter().collect();
        return Err(format!(
            "it tests {}, and none of them is the game's function",
            functions.join(", ")
        ));
    }
    Ok(claims)
}

/// A claim is one case, or one for each row of a table.
fn add_cases(notation: &Notation, claim: &Claim<'_>, found: &mut Readings) {
    let rows = claim.call.arguments.iter().find_map(|(_, term)| match term {
        Term::Column(rows) => Some(rows),
        _ => None,
    });
    let Some(rows) = rows else {
        return notation.add(found, claim.call.start.place, test(notation, claim, None));
    };
    if matches!(claim.said, Asserted::Is(Term::Literal(_)) | Asserted::IsNot(Term::Literal(_))) {
        let cause = "one answer is asserted for a value that varies, and it may not hold for all";
        return notation.add(found, claim.call.start.place, Err(cause.to_owned()));
    }
    for (row, (place, _)) in rows.iter().enumerate() {
        notation.add(found, *place, test(notation, claim, Some((row, rows.len()))));
    }
}

/// `row` is the index of a table's row, and how many there are.
fn test(
    notation: &Notation,
    claim: &Claim<'_>,
    row: Option<(usize, usize)>,
) -> Result<WrittenTest, String> {
    let literal = |term: &Term<'_>| -> Option<Literal> {
        match (term, row) {
            (Term::Literal(literal), _) => Some(literal.clone()),
            (Term::Column(cells), Some((row, rows))) if cells.len() == rows => {
                Some(cells[row].1.clone())
            }
            _ => None,
        }
    };
    let arguments = claim.call.arguments.iter().map(|(name, term)| {
        Some(Argument { name: name.map(str::to_owned), value: literal(term)? })
    });
    let values = notation.bind(arguments.collect::<Option<_>>().ok_or(NOT_LITERAL)?)?;
    let stated = |term| notation.answer(literal(term).ok_or(UNCLEAR)?);
    let answer = match &claim.said {
        Asserted::Nothing => None,
        Asserted::Is(term) => Some(stated(term)),
        Asserted::IsNot(term) => Some(match stated(term) {
            Ok(Value::Bool(truth)) => Ok(Value::Bool(!truth)),
            _ => Err(UNCLEAR.to_owned()),
        }),
        Asserted::Unclear => Some(Err(UNCLEAR.to_owned())),
    };
    Ok(WrittenTest { values, answer })
}

/// The text with spaces for some ranges of bytes. Its lines stay where they are.
fn blanked(text: Cursor<'_>, mut ranges: Vec<Range<usize>>) -> Cow<'_, str> {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_by_key(|range| range.start);
    ranges.dedup();
    let mut rest = Cow::Borrowed(text.rest);
    for range in ranges {
        let range = range.start - text.at..range.end - text.at;
        let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
        let blanks: String = text.rest[range.clone()].bytes().map(blank).collect();
        rest.to_mut().replace_range(range, &blanks);
    }
    rest
}
