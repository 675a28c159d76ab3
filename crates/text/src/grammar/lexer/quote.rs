//! What a quote opens: a string, or text to be searched like any other.

use super::bracket::after_damaged_record;
use super::{Lexer, Name};
use crate::draft::Draft;
use crate::error::{Fault, excerpt};
use crate::grammar::contest::contest;
use crate::grammar::member::{holds_case, is_prefix, skip_conversions, string};
use crate::grammar::token::{Kind, Sign, Token};
use crate::grammar::vocabulary::{Role, role};
use crate::scan::is_word;

impl Lexer<'_> {
    pub(super) fn quote(&mut self, quote: char) -> bool {
        let start = self.cursor;
        if self.previous == 'w' && self.latest().and_then(Token::word).is_some_and(is_prefix) {
            self.statement.tokens.pop();
            self.previous = ' ';
        }
        let labelled =
            matches!(self.latest().and_then(Token::role), Some(Role::Input | Role::Output));
        let opens = labelled || !matches!(self.previous, 'w' | ']' | ')' | '}' | '"' | '&');
        let found = if opens { string(&mut self.cursor) } else { None };
        // The message of an assertion is never searched: it could turn the answer round.
        let is_message = self.statement.assertion.is_some() && self.has_literal;
        // What is printed is searched only for a call, since the rest is a format.
        let searched =
            |text: &str| if self.printing { interpolates_call(text) } else { holds_case(text) };
        let Some((text, at)) = found.filter(|(text, _)| is_message || !searched(text)) else {
            self.cursor = start;
            self.cursor.skip(|ch| ch == quote);
            if opens && let Some(case) = self.quoted_contest(quote) {
                self.push_draft(case);
                return false;
            }
            if opens {
                self.push(start.at, Kind::Sign(Sign::Quote));
            }
            return true;
        };
        skip_conversions(&mut self.cursor);
        let next = self.cursor.past_spaces();
        match role(&text) {
            _ if next.sees(":")
                && matches!(&*text, "format" | "game" | "alice_wins" | "origin" | "note") =>
            {
                let cause = format!("damaged JSON: the key {} is in no object", excerpt(&text));
                self.push_draft(Fault::new(start.at, cause).into());
                self.cursor = after_damaged_record(start);
                return false;
            }
            Role::List(player)
                if text.starts_with(char::is_lowercase) && (next.sees(":") || next.sees("=>")) =>
            {
                self.name = Some(Name::new(player, at));
            }
            Role::Colors | Role::Input | Role::Output | Role::Expected => self.push_word(at, text),
            _ => self.push(at, Kind::Text(text)),
        }
        true
    }

    /// A contest case that is all of a string, which has escaped line breaks.
    fn quoted_contest(&mut self, quote: char) -> Option<Draft> {
        let mut end = self.cursor;
        end.peek().filter(char::is_ascii_digit)?;
        end.skip(|ch| ch != quote);
        let case = contest(&mut self.cursor.until(end.at))?;
        self.cursor = end;
        self.cursor.bump();
        Some(case)
    }
}

/// Whether a format calls the solver between its braces.
fn interpolates_call(text: &str) -> bool {
    let fields = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let mut callees = fields.flat_map(|field| field.split('(').rev().skip(1));
    callees.any(|path| path.rsplit(|ch| !is_word(ch)).next().map(role) == Some(Role::Solver))
}
