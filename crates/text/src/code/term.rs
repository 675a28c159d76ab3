//! The expressions of test code that can be followed without running it.

use super::variables::Variables;
use crate::cursor::{Cursor, Place, is_in_name};
use crate::literal::{self, Literal};

#[derive(Clone)]
pub enum Term<'a> {
    Literal(Literal),
    /// A name that a table of cases gives a value in each of its rows.
    Column(Vec<(Place, Literal)>),
    Call(CallTerm<'a>),
    /// A name whose value is not known.
    Unknown,
}

#[derive(Clone)]
pub struct CallTerm<'a> {
    pub start: Cursor<'a>,
    pub function: &'a str,
    /// Each may have a name. None is a call.
    pub arguments: Vec<(Option<&'a str>, Term<'a>)>,
}

/// Reads a literal, a variable or a call.
pub fn read<'a>(cursor: &mut Cursor<'a>, variables: &Variables<'a>) -> Option<Term<'a>> {
    cursor.skip_space();
    let mut ahead = *cursor;
    if let Some(term) = value(&mut ahead, variables) {
        *cursor = ahead;
        return Some(term);
    }
    cursor.eat_any(&["new", "await"]);
    cursor.skip_blanks();
    let start = *cursor;
    let function = last_name(path(cursor));
    arguments(cursor, variables)
        .filter(|_| !function.is_empty())
        .map(|arguments| Term::Call(CallTerm { start, function, arguments }))
}

/// Reads a literal or a variable, and whatever sorts, borrows or copies it.
fn value<'a>(cursor: &mut Cursor<'a>, variables: &Variables<'a>) -> Option<Term<'a>> {
    if cursor.eat("sorted(") {
        let Term::Literal(list) = unsorted(cursor, variables)? else { return None };
        return cursor.eat(")").then(|| sorted(list)).flatten().map(Term::Literal);
    }
    unsorted(cursor, variables)
}

fn unsorted<'a>(cursor: &mut Cursor<'a>, variables: &Variables<'a>) -> Option<Term<'a>> {
    const COPIES: [&str; 7] = ["clone", "copy", "to_string", "to_owned", "to_vec", "into", "slice"];
    let start = *cursor;
    if let Ok(literal) = literal::read(cursor) {
        return Some(Term::Literal(literal));
    }
    *cursor = start;
    cursor.eat_any(&["&mut", "&"]);
    cursor.skip_blanks();
    let mut name = path(cursor);
    if let Some((copied, _)) = name.rsplit_once('.').filter(|(_, last)| COPIES.contains(last)) {
        name = cursor.eat("()").then_some(copied)?;
    }
    let is_variable =
        name.starts_with(|first: char| !first.is_ascii_digit()) && !{ *cursor }.eat("(");
    (is_variable && !["new", "await"].contains(&name)).then(|| variables.get(name))
}

fn sorted(list: Literal) -> Option<Literal> {
    let Literal::List(mut items) = list else { return None };
    let key = |item: &Literal| match item {
        Literal::Integer(integer) => Some((*integer, String::new())),
        Literal::Text(text) => Some((0, text.clone())),
        _ => None,
    };
    items.sort_by_cached_key(key);
    items.iter().all(|item| key(item).is_some()).then_some(Literal::List(items))
}

/// Reads the parenthesized arguments of a call.
pub fn arguments<'a>(
    cursor: &mut Cursor<'a>,
    variables: &Variables<'a>,
) -> Option<Vec<(Option<&'a str>, Term<'a>)>> {
    if !cursor.eat("(") {
        return None;
    }
    let mut arguments = Vec::new();
    while !next_is(cursor, ")") {
        let mut ahead = *cursor;
        let name = Some(ahead.take_name()).filter(|name| !name.is_empty() && ahead.eat("="));
        if name.is_some() {
            *cursor = ahead;
        }
        let term = value(cursor, variables).filter(|term| !matches!(term, Term::Call(_)))?;
        arguments.push((name, term));
        if !next_is(cursor, ",") && !cursor.rest.starts_with(')') {
            return None;
        }
    }
    Some(arguments)
}

/// Reads a name with what qualifies it: `Solution().play`, `s->play` or `Solution::play`.
pub fn path<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    const JOINTS: [&str; 6] = [".", "::", "->", "().", "{}.", "()->"];
    let start = *cursor;
    while !cursor.take_name().is_empty() {
        let joins = |joint: &&str| {
            cursor.rest.strip_prefix(*joint).is_some_and(|after| after.starts_with(is_in_name))
        };
        let Some(joint) = JOINTS.into_iter().find(joins) else { break };
        cursor.advance(joint.len());
    }
    start.up_to(*cursor).rest
}

pub fn last_name(path: &str) -> &str {
    path.rsplit(|letter| !is_in_name(letter)).next().unwrap_or_default()
}

/// Whether an expression ends here, perhaps before a message.
pub fn is_at_end(mut cursor: Cursor) -> bool {
    cursor.skip_blanks();
    cursor.is_at_line_end()
        || cursor.is_at_comment()
        || cursor.eat_any(&[",", ";", ")", "}", "{", ":", "`", "<<", "/*"])
}

/// Passes `symbol` if it comes next, on this line or a later one.
pub fn next_is(cursor: &mut Cursor, symbol: &str) -> bool {
    cursor.skip_space();
    cursor.eat(symbol)
}

/// Moves to the first end of a statement at which all the brackets that it has opened are closed.
pub fn skip_statement(cursor: &mut Cursor) {
    /// A bracket that is never closed costs so many lines.
    const LONGEST: usize = 40;
    let last_line = cursor.place.line + LONGEST;
    let mut depth = 0_usize;
    while let Some(letter) = cursor.peek() {
        match letter {
            '\n' | ';' if depth == 0 || cursor.place.line > last_line => return,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            '"' | '\'' if literal::string(&mut { *cursor }).is_ok() => {
                _ = literal::string(cursor);
                continue;
            }
            _ => {}
        }
        cursor.take_letter();
    }
}
