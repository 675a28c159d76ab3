//! What a quote opens: a string, or text to be searched like any other.

use std::borrow::Cow;

use super::bracket::after_damaged_record;
use super::{Lexer, Name};
use crate::draft::Draft;
use crate::error::{Damage, excerpt};
use crate::grammar::contest::contest;
use crate::grammar::json;
use crate::grammar::member::{holds_case, is_prefix, skip_conversions, string};
use crate::grammar::token::{Kind, Sign, Token};
use crate::grammar::vocabulary::{Meaning, meaning};
use crate::scan::is_word;

impl<'a> Lexer<'a> {
    pub(super) fn quote(&mut self, quote: char) -> bool {
        let start = self.cursor;
        let prefix = self
            .statement
            .tokens
            .pop_if(|last| self.previous == 'w' && last.word().is_some_and(is_prefix));
        if prefix.is_some() {
            self.previous = ' ';
        }
        let formats = self.printing || prefix.is_some_and(|prefix| prefix.is_among("f"));
        let labelled = matches!(
            self.latest().and_then(Token::meaning),
            Some(Meaning::Input | Meaning::Output)
        );
        let opens = labelled || !matches!(self.previous, 'w' | ']' | ')' | '}' | '"' | '&');
        // The message of an assertion is never searched: it could turn the answer round.
        let is_message = self.statement.assertion.is_some() && self.has_literal;
        let found = match opens {
            true if formats || is_message => self.message(quote),
            true => string(&mut self.cursor),
            false => None,
        };
        // What is printed is searched only for a call, since the rest is a format.
        let searched =
            |text: &str| if formats { interpolates_call(text) } else { holds_case(text) };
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
        match meaning(&text) {
            _ if next.sees(":")
                && matches!(&*text, "format" | "game" | "alice_wins" | "origin" | "note") =>
            {
                let cause = format!("damaged JSON: the key {} is in no object", excerpt(&text));
                self.push_draft(Damage::new(start.at, cause).into());
                self.cursor = after_damaged_record(start);
                return false;
            }
            Meaning::List(player)
                if text.starts_with(char::is_lowercase) && (next.sees(":") || next.sees("=>")) =>
            {
                self.name = Some(Name::new(player, at));
            }
            Meaning::Colors | Meaning::Input | Meaning::Output | Meaning::Expected => {
                self.push_word(at, text)
            }
            _ => self.push(at, Kind::Text(text)),
        }
        true
    }

    /// The start of a message. The cursor passes all of it, even words in quotes like its own.
    fn message(&mut self, quote: char) -> Option<(Cow<'a, str>, usize)> {
        let mut escaped = self.cursor;
        let is_plain = escaped.raw().starts_with(['"', '\'']);
        let found = string(&mut self.cursor);
        let whole = if is_plain { json::string(&mut escaped).ok() } else { None };
        if let Some(mut whole) = whole.filter(|_| found.is_none() || escaped.at > self.cursor.at) {
            self.cursor = escaped;
            return Some((whole.take(|_| true), escaped.at - 1));
        }
        let mut ahead = self.cursor;
        while found.is_some() && ahead.skip(is_word) > 0 && ahead.eat(quote) {
            ahead.skip(|ch| ch != quote && ch != '\n');
            if ahead.eat(quote) {
                self.cursor = ahead;
            }
        }
        found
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
    callees.any(|path| path.rsplit(|ch| !is_word(ch)).next().map(meaning) == Some(Meaning::Solver))
}
