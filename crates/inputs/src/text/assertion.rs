//! One call or one assertion, in the usual test styles of Python, JavaScript, Java, C++, Go and Rust.
//!
//! Only what is understood to its end is read, so `f(1) == 2 + 3` never states the answer 2.

use super::cursor::{Cursor, is_in_name};
use super::fit::{Argument, plain};
use super::literal::{self, Dialect, Literal};

const NOT_LITERAL: &str = "the arguments of this call are not all literals";
const NOT_UNDERSTOOD: &str = "this assertion does not compare a call with a literal";

/// A call with literal arguments, and what it is said to return.
pub struct Claim<'a> {
    pub function: &'a str,
    pub arguments: Vec<Argument>,
    pub answer: Option<Literal>,
}

/// How an assertion states the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `assert f(1) == 2`, `assertTrue(f(1))` or `assertFalse(f(1))`.
    Holds(bool),
    /// `assertEqual(f(1), 2)`, in either order.
    Equal,
    /// `expect(f(1)).toBe(2)`.
    Chained,
    /// Such as `assertGreater`, which states no answer.
    Other,
}

impl Style {
    /// The style of a function such as `self.assertEqual` or `EXPECT_EQ`, if it asserts anything.
    pub fn of(path: &str) -> Option<Self> {
        let is_assertion = |part: &str| {
            let first = part.split('_').next().unwrap_or_default();
            part.to_ascii_lowercase().starts_with("assert")
                || matches!(first, "EXPECT" | "REQUIRE" | "CHECK")
        };
        let is_assertion = path.split(['.', ':']).any(is_assertion)
            || path.starts_with("require.")
            || path == "expect";
        if !is_assertion {
            return None;
        }
        let name = plain(path);
        let ends = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
        Some(if name.contains("not") || name.contains("greater") || name.contains("less") {
            Self::Other
        } else if ends(&["expect", "assertthat"]) {
            Self::Chained
        } else if ends(&["false"]) {
            Self::Holds(false)
        } else if ends(&["true", "ok", "assert", "require", "check"]) {
            Self::Holds(true)
        } else if ends(&["equal", "equals", "eq", "assertis"]) && !name.contains("count") {
            Self::Equal
        } else {
            Self::Other
        })
    }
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

/// Reads the parenthesized arguments of `function`.
pub fn call<'a>(cursor: &mut Cursor<'a>, function: &'a str) -> Result<Claim<'a>, &'static str> {
    if !cursor.eat("(") {
        return Err(NOT_UNDERSTOOD);
    }
    let mut arguments = Vec::new();
    while !next_is(cursor, ")") {
        let mut ahead = *cursor;
        let name = ahead.take_name();
        let name = (!name.is_empty() && ahead.eat("=")).then(|| name.to_owned());
        if name.is_some() {
            *cursor = ahead;
        }
        let value = literal::read(cursor, Dialect::Code).map_err(|_| NOT_LITERAL)?;
        arguments.push(Argument { name, value });
        if !next_is(cursor, ",") && !cursor.rest.starts_with(')') {
            return Err(NOT_LITERAL);
        }
    }
    Ok(Claim { function, arguments, answer: None })
}

/// Reads what follows the name of an assertion.
pub fn assertion<'a>(cursor: &mut Cursor<'a>, style: Style) -> Result<Claim<'a>, &'static str> {
    let claim = match style {
        Style::Holds(truth) => holds(cursor, truth)?,
        Style::Equal => equal(cursor)?,
        Style::Chained => chained(cursor)?,
        Style::Other => return Err(NOT_UNDERSTOOD),
    };
    if is_at_end(*cursor) { Ok(claim) } else { Err(NOT_UNDERSTOOD) }
}

/// Whether an expression ends here, perhaps before a message.
pub fn is_at_end(mut cursor: Cursor) -> bool {
    cursor.skip_blanks();
    cursor.is_at_line_end()
        || cursor.is_at_comment()
        || cursor.eat_any(&[",", ";", ")", "}", "{", ":", "`", "<<", "/*"])
}

fn next_is(cursor: &mut Cursor, symbol: &str) -> bool {
    cursor.skip_space();
    cursor.eat(symbol)
}

enum Operand<'a> {
    Call(Claim<'a>),
    Literal(Literal),
}

fn operand<'a>(cursor: &mut Cursor<'a>) -> Result<Operand<'a>, &'static str> {
    cursor.skip_space();
    let mut ahead = *cursor;
    if let Ok(literal) = literal::read(&mut ahead, Dialect::Code) {
        *cursor = ahead;
        return Ok(Operand::Literal(literal));
    }
    cursor.eat_any(&["new", "await"]);
    cursor.skip_blanks();
    match last_name(path(cursor)) {
        "" => Err(NOT_UNDERSTOOD),
        function => call(cursor, function).map(Operand::Call),
    }
}

/// That a call and a literal are equal, or that they differ.
fn compared<'a>(operands: [Operand<'a>; 2], are_equal: bool) -> Result<Claim<'a>, &'static str> {
    let ([Operand::Call(claim), Operand::Literal(literal)]
    | [Operand::Literal(literal), Operand::Call(claim)]) = operands
    else {
        return Err(NOT_UNDERSTOOD);
    };
    let answer = match literal {
        _ if are_equal => literal,
        Literal::Bool(truth) => Literal::Bool(!truth),
        _ => return Err(NOT_UNDERSTOOD),
    };
    Ok(Claim { answer: Some(answer), ..claim })
}

/// Passes the opening parenthesis, and the `t` that Go's assertions take first.
fn open(cursor: &mut Cursor) -> bool {
    let is_open = cursor.eat_any(&["(", "!("]);
    cursor.eat("t,");
    is_open
}

fn holds<'a>(cursor: &mut Cursor<'a>, mut truth: bool) -> Result<Claim<'a>, &'static str> {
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
    let left = operand(cursor)?;
    while parentheses > 0 && next_is(cursor, ")") {
        parentheses -= 1;
    }
    let differs = cursor.eat_any(&["!==", "!=", "is not"]);
    let right = match differs || cursor.eat_any(&["===", "==", "is"]) {
        true => operand(cursor)?,
        false => Operand::Literal(Literal::Bool(true)),
    };
    while parentheses > 0 && next_is(cursor, ")") {
        parentheses -= 1;
    }
    compared([left, right], truth != differs)
}

fn equal<'a>(cursor: &mut Cursor<'a>) -> Result<Claim<'a>, &'static str> {
    let second = |cursor: &mut Cursor<'a>| match next_is(cursor, ",") {
        true => operand(cursor),
        false => Err(NOT_UNDERSTOOD),
    };
    if !open(cursor) {
        return Err(NOT_UNDERSTOOD);
    }
    let operands = match [operand(cursor)?, second(cursor)?] {
        // JUnit 4 takes its message first.
        [Operand::Literal(Literal::Text(_)), expected @ Operand::Literal(_)] => {
            [expected, second(cursor)?]
        }
        operands => operands,
    };
    cursor.skip_space();
    compared(operands, true)
}

fn chained<'a>(cursor: &mut Cursor<'a>) -> Result<Claim<'a>, &'static str> {
    let actual = if open(cursor) { operand(cursor)? } else { return Err(NOT_UNDERSTOOD) };
    next_is(cursor, ",");
    if !next_is(cursor, ")") || !next_is(cursor, ".") {
        return Err(NOT_UNDERSTOOD);
    }
    let matcher = plain(path(cursor));
    let expected = match &*matcher.replace("not", "") {
        "tobetrue" | "tobetruthy" | "istrue" => Operand::Literal(Literal::Bool(true)),
        "tobefalse" | "tobefalsy" | "isfalse" => Operand::Literal(Literal::Bool(false)),
        "tobe" | "toequal" | "tostrictequal" | "todeepequal" | "toeql" | "isequalto"
            if cursor.eat("(") =>
        {
            let expected = operand(cursor)?;
            cursor.skip_space();
            expected
        }
        _ => return Err(NOT_UNDERSTOOD),
    };
    cursor.eat("()");
    compared([actual, expected], !matcher.contains("not"))
}
