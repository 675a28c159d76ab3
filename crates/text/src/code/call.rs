//! A call outside any assertion that could be followed, and what the text around it says.

use super::assertion::{Asserted, Claim};
use super::scan::CodeScan;
use super::term::{self, CallTerm, Term, is_at_end, last_name, skip_statement};
use super::variables::Variables;
use crate::cursor::{Cursor, is_in_name};
use crate::listing::label::{self, Caption, label};
use crate::literal::{self, Literal};

/// Functions that take a game's values, and are never its solver.
const BUILT_IN: [&str; 17] = [
    "len",
    "sum",
    "min",
    "max",
    "abs",
    "sorted",
    "all",
    "any",
    "isinstance",
    "range",
    "set",
    "list",
    "type",
    "count",
    "size",
    "int",
    "bool",
];
const PRINTERS: [&str; 6] = ["print", "Print", "log", "Log", "Write", "Error"];
/// Words that may stand before a call. Any other word there is part of a definition.
const KEYWORDS: [&str; 14] = [
    "return", "if", "elif", "else", "while", "not", "and", "or", "in", "await", "yield", "print",
    "assert", "puts",
];

impl<'a> CodeScan<'a> {
    pub fn claim(&mut self, claim: Claim<'a>) {
        if !BUILT_IN.contains(&claim.call.function) {
            self.claims.push(claim);
        }
    }

    /// Any function may stand for the game's, but only where an answer is stated for it.
    pub fn call(&mut self, start: Cursor<'a>, function: &'a str) {
        let is_solver = self.notation.is_function(function);
        let is_asserted = start.at < self.unclear_until;
        let mut ahead = self.cursor;
        let arguments = term::arguments(&mut ahead, &self.variables);
        let said = match &arguments {
            Some(_) if is_asserted => Asserted::Unclear,
            Some(_) => self.said(self.before(start), ahead),
            None => Asserted::Unclear,
        };
        let has_values = arguments.iter().flatten().any(|(_, term)| !matches!(term, Term::Unknown));
        let is_stated = has_values && matches!(said, Asserted::Is(_)) && !self.is_statement;
        let has_literal = self.has_literal();
        let reads_input = self.cursor.rest.starts_with("(input(");
        if BUILT_IN.contains(&function) || is_printing(function) || reads_input && !is_asserted {
            return;
        }
        if !is_solver && !is_asserted && !is_stated {
            let arguments = arguments.unwrap_or_else(|| vec![(None, Term::Unknown)]);
            let claim = Claim { call: CallTerm { start, function, arguments }, said };
            self.other_calls.extend((has_values || has_literal).then_some(claim));
            return;
        }
        if arguments.is_some() {
            self.cursor = ahead;
        }
        // One error is enough for a statement, unless the game's function may still come.
        if is_asserted && (is_solver || arguments.is_some()) && self.unclear_until > self.cursor.at
            || is_solver && arguments.is_none()
        {
            let rest = self.cursor.short_line();
            let has_solver = !is_solver
                && rest
                    .split(|letter| !is_in_name(letter))
                    .any(|name| self.notation.is_function(name));
            if !has_solver {
                skip_statement(&mut self.cursor);
            }
        }
        let arguments = arguments.unwrap_or_else(|| vec![(None, Term::Unknown)]);
        self.claim(Claim { call: CallTerm { start, function, arguments }, said });
    }

    /// Whether the arguments have a literal, whatever is computed from it.
    fn has_literal(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat("(");
        label::name(&mut ahead);
        ahead.skip_blanks();
        ahead.rest.starts_with(|first: char| first.is_ascii_digit())
            || ahead.short_line().contains(['"', '\'', '[', '{'])
    }

    /// The answer may follow `==` or an arrow, stand below a doctest's prompt, or be in a comment.
    fn said(&self, before: &str, mut after: Cursor<'a>) -> Asserted<'a> {
        let lead = before.trim_end_matches(['(', ' ']);
        let is_negated = lead.ends_with('!') && !is_printing(lead) || last_name(lead) == "not";
        let is_argument = before.matches('(').count() > before.matches(')').count()
            && !is_printing(before)
            && !matches!(last_name(lead), "" | "if" | "while");
        let value = |mut cursor: Cursor<'a>| match term::read(&mut cursor, &self.variables) {
            Some(Term::Call(_)) | None => Asserted::Unclear,
            Some(term) if is_at_end(cursor) && !is_negated => Asserted::Is(term),
            Some(_) => Asserted::Unclear,
        };
        if lead.ends_with(">>>") && after.is_at_line_end() {
            after.take_line();
            let is_shown = !after.is_at_line_end() && !{ after }.eat(">>>");
            return if is_shown { value(after) } else { Asserted::Nothing };
        }
        if after.eat_any(&["===", "==", "->", "=>"]) {
            return value(after);
        }
        if is_argument || !is_at_end(after) && !after.eat("?") {
            return Asserted::Unclear;
        }
        after.take_while(|letter| "); ".contains(letter));
        match after.eat_any(&["#", "//"]) {
            true if is_negated => Asserted::Unclear,
            true => self.said_in_comment(after),
            false => Asserted::Nothing,
        }
    }

    fn said_in_comment(&self, mut comment: Cursor<'a>) -> Asserted<'a> {
        comment.skip_blanks();
        let label = label(&mut comment);
        comment.eat_any(&["->", "=>"]);
        let line = comment.short_line();
        let is_answer =
            |word: &str| self.notation.answer_in_text(word).is_ok() && literal::whole(word).is_ok();
        match literal::read(&mut comment) {
            _ if label.is_some_and(|label| !label.is_answer()) => Asserted::Nothing,
            Ok(answer)
                if answer != Literal::Null && (comment.is_at_line_end() || comment.eat("(")) =>
            {
                Asserted::Is(Term::Literal(answer))
            }
            _ if label.is_some_and(Caption::is_answer) => {
                Asserted::Is(Term::Literal(Literal::Text(line.trim().into())))
            }
            _ if line.split(|letter| !is_in_name(letter)).any(is_answer) => Asserted::Unclear,
            _ => Asserted::Nothing,
        }
    }
}

/// Whether the start of a statement makes a message.
pub fn is_printing(start: &str) -> bool {
    PRINTERS.iter().any(|printer| start.contains(printer))
}

/// Whether parentheses hold only names, as in `play(n, k)`, or a sentence goes on after them.
pub fn is_mention(mut after: Cursor) -> bool {
    let Some(arguments) = term::arguments(&mut after, &Variables::default()) else { return false };
    after.take_while(|letter| " `".contains(letter));
    arguments.iter().all(|(_, term)| matches!(term, Term::Unknown))
        || after.peek().is_some_and(|next| next.is_alphabetic() || next == '.')
}

/// Whether the function's name follows `def`, `func` or a type.
pub fn is_definition(before: &str) -> bool {
    let ends_type = before.ends_with(['*', '&', '>', ']'])
        && !["&&", "=>", ">>>", " >", " *"].iter().any(|operator| before.ends_with(operator));
    let word = last_name(before);
    before.len() > 1 && ends_type || !word.is_empty() && !KEYWORDS.contains(&word)
}
