//! One assertion, in the usual test styles of Python, JavaScript, Java, C++, Go and Rust.
//!
//! Only what is understood to its end is read, so `f(1) == 2 + 3` never states the answer 2.

use super::term::{self, CallTerm, Term, is_at_end, next_is, path};
use super::variables::Variables;
use crate::cursor::Cursor;
use crate::literal::Literal;
use crate::names::plain;

/// A call, and what it is said to return.
pub struct Claim<'a> {
    pub call: CallTerm<'a>,
    pub said: Asserted<'a>,
}

pub enum Asserted<'a> {
    Nothing,
    Is(Term<'a>),
    IsNot(Term<'a>),
    /// Something that cannot be followed.
    Unclear,
}

/// How an assertion states the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AssertionStyle {
    /// `assert f(1) == 2`, `assertTrue(f(1))` or `assertFalse(f(1))`.
    Holds(bool),
    /// `assertEqual(f(1), 2)`, in either order, or `assertNotEqual`.
    Equal(bool),
    /// `expect(f(1)).toBe(2)`.
    Chained,
    /// `assertThrows(...)`, whose call is meant to be invalid.
    Throws,
    /// Such as `assertGreater`, which states no answer.
    Other,
}

impl AssertionStyle {
    /// The style of a function such as `self.assertEqual` or `EXPECT_EQ`, if it asserts anything.
    pub fn of(path: &str) -> Option<Self> {
        let is_assertion = |part: &str| {
            let first = part.split('_').next().unwrap_or_default();
            part.to_ascii_lowercase().contains("assert")
                || matches!(first, "EXPECT" | "REQUIRE" | "CHECK")
        };
        let is_assertion = path.split(['.', ':']).any(is_assertion)
            || path.starts_with("require.")
            || ["expect", "pytest.raises", "raises"].contains(&path);
        if !is_assertion {
            return None;
        }
        let name = plain(path);
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let ends = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
        Some(
            if has(&["raises", "throw", "panics", "rejects", "death"]) && !has(&["not", "nothrow"])
            {
                Self::Throws
            } else if ends(&["notequal", "notequals", "assertne", "expectne"]) {
                Self::Equal(false)
            } else if has(&["not", "greater", "less", "count"]) {
                Self::Other
            } else if ends(&["expect", "assertthat"]) {
                Self::Chained
            } else if ends(&["false"]) {
                Self::Holds(false)
            } else if ends(&["true", "ok", "assert", "require", "check"]) {
                Self::Holds(true)
            } else if ends(&["equal", "equals", "eq", "assertis"]) {
                Self::Equal(true)
            } else {
                Self::Other
            },
        )
    }
}

/// Reads what follows the name of an assertion.
pub fn assertion<'a>(
    cursor: &mut Cursor<'a>,
    style: AssertionStyle,
    variables: &Variables<'a>,
) -> Option<Claim<'a>> {
    let claim = match style {
        AssertionStyle::Holds(truth) => holds(cursor, truth, variables)?,
        AssertionStyle::Equal(are_equal) => compared(pair(cursor, variables)?, are_equal)?,
        AssertionStyle::Chained => chained(cursor, variables)?,
        AssertionStyle::Throws | AssertionStyle::Other => return None,
    };
    is_at_end(*cursor).then_some(claim)
}

/// That a call and a value are equal, or that they differ.
fn compared(terms: [Term<'_>; 2], are_equal: bool) -> Option<Claim<'_>> {
    match terms {
        [Term::Call(_), Term::Call(_)] => None,
        [Term::Call(call), value] | [value, Term::Call(call)] => Some(Claim {
            call,
            said: if are_equal { Asserted::Is(value) } else { Asserted::IsNot(value) },
        }),
        _ => None,
    }
}

/// Passes the opening parenthesis, and the `t` that Go's assertions take first.
fn open(cursor: &mut Cursor) -> bool {
    let is_open = cursor.eat_any(&["(", "!("]);
    cursor.eat("t,");
    is_open
}

fn holds<'a>(
    cursor: &mut Cursor<'a>,
    mut truth: bool,
    variables: &Variables<'a>,
) -> Option<Claim<'a>> {
    // Rust's `assert!(` negates nothing, whereas Java's `assert !(` does.
    if cursor.rest.starts_with("!(") {
        cursor.take_letter();
    }
    let mut parentheses = 0;
    loop {
        if next_is(cursor, "not") || cursor.eat("!") {
            truth = !truth;
        } else if open(cursor) {
            parentheses += 1;
        } else {
            break;
        }
    }
    let mut left = term::read(cursor, variables)?;
    // JUnit 4 takes its message first.
    if matches!(left, Term::Literal(Literal::Text(_))) && cursor.eat(",") {
        left = term::read(cursor, variables)?;
    }
    while parentheses > 0 && next_is(cursor, ")") {
        parentheses -= 1;
    }
    if cursor.eat("\\") {
        cursor.skip_space();
    }
    let differs = cursor.eat_any(&["!==", "!=", "is not"]);
    let right = match differs || cursor.eat_any(&["===", "==", "is"]) {
        true => term::read(cursor, variables)?,
        false => Term::Literal(Literal::Bool(true)),
    };
    while parentheses > 0 && next_is(cursor, ")") {
        parentheses -= 1;
    }
    compared([left, right], truth != differs)
}

fn pair<'a>(cursor: &mut Cursor<'a>, variables: &Variables<'a>) -> Option<[Term<'a>; 2]> {
    let after_comma =
        |cursor: &mut Cursor<'a>| next_is(cursor, ",").then(|| term::read(cursor, variables))?;
    let first = open(cursor).then(|| term::read(cursor, variables))??;
    let pair = match [first, after_comma(cursor)?] {
        // JUnit 4 takes its message first.
        [Term::Literal(Literal::Text(_)), expected @ Term::Literal(_)] => {
            [expected, after_comma(cursor)?]
        }
        pair => pair,
    };
    cursor.skip_space();
    Some(pair)
}

fn chained<'a>(cursor: &mut Cursor<'a>, variables: &Variables<'a>) -> Option<Claim<'a>> {
    let actual = open(cursor).then(|| term::read(cursor, variables))??;
    next_is(cursor, ",");
    if !next_is(cursor, ")") || !next_is(cursor, ".") {
        return None;
    }
    let matcher = plain(path(cursor));
    let expected = match &*matcher.replace("not", "") {
        "tobetrue" | "tobetruthy" | "istrue" => Term::Literal(Literal::Bool(true)),
        "tobefalse" | "tobefalsy" | "isfalse" => Term::Literal(Literal::Bool(false)),
        "tobe" | "toequal" | "tostrictequal" | "todeepequal" | "toeql" | "isequalto"
            if cursor.eat("(") =>
        {
            let expected = term::read(cursor, variables)?;
            cursor.skip_space();
            expected
        }
        _ => return None,
    };
    cursor.eat("()");
    compared([actual, expected], !matcher.contains("not"))
}
