//! What a letter or a digit starts: a contest case, or a word with its meaning.

use std::borrow::Cow;

use wording_game::Player;

use super::{Lexer, Name};
use crate::error::Damage;
use crate::grammar::contest::contest;
use crate::grammar::token::{Kind, Sign};
use crate::grammar::vocabulary::{Meaning, is_printer, meaning, unglue};
use crate::scan::is_word;

impl<'a> Lexer<'a> {
    pub(super) fn word(&mut self) -> bool {
        let start = self.cursor;
        let mut before = self.statement.tokens.iter().rev().take(2).filter(|t| !t.is(Sign::Bind));
        if self.cursor.peek().is_some_and(|ch| ch.is_ascii_digit())
            && before.next().is_none_or(|label| label.meaning() == Some(Meaning::Input))
            && let Some(case) = contest(&mut self.cursor)
        {
            let negative = || Damage::new(start.at, "a number of words cannot be negative").into();
            self.push_draft(if self.previous == '-' { negative() } else { case });
            return false;
        }
        let word = self.cursor.word();
        if unglue(&word).nth(1).is_some() {
            for part in unglue(&word) {
                self.push_word(start.at, part.to_owned().into());
            }
            return true;
        }
        if self.opens_assertion(&word) {
            let infix = word.to_ascii_lowercase().starts_with("should") || word.starts_with("must");
            if self.has_literal && !infix && self.statement.assertion.is_some() {
                self.cursor = start;
                return false;
            }
            self.statement.assertion.get_or_insert(self.statement.tokens.len());
            self.statement.commented_out |= self.cursor.in_comment && !self.has_literal;
        }
        self.printing |= ["(", "!(", " <<", " \""].iter().any(|opener| self.cursor.sees(opener))
            && is_printer(&word);
        self.skip_suffix(&word);
        self.push_word(start.at, word);
        true
    }

    /// Passes what stands between a name and its bracket: type arguments, or `::new`.
    fn skip_suffix(&mut self, word: &str) {
        let mut ahead = self.cursor;
        if ahead.eat('<') {
            ahead.skip(|ch| is_word(ch) || matches!(ch, ':' | '&'));
            if ahead.eat('>') {
                self.cursor = ahead;
            }
        } else if word == "Vec" {
            self.cursor.eat_all("::new");
        }
    }

    /// Whether the word just read starts an assertion. In prose, "check" and "should" do not.
    fn opens_assertion(&self, word: &str) -> bool {
        let in_code = self.cursor.sees("(")
            || self.previous == '.'
            || self.cursor.sees(".T")
            || self.cursor.sees(".F");
        let plain = ["check", "require", "expect", "should", "must"]
            .iter()
            .any(|w| w.eq_ignore_ascii_case(word));
        matches!(meaning(word), Meaning::Claim(claim) if claim.opens) && (in_code || !plain)
    }

    pub(super) fn push_word(&mut self, at: usize, word: Cow<'a, str>) {
        let labels = matches!(self.cursor.past_spaces().peek(), Some(':' | '='));
        let meaning = match meaning(&word) {
            // As labels, the contest's answers are its players.
            Meaning::Truth(first)
                if labels && matches!(&*word, "Leona" | "Zoe" | "leona" | "zoe") =>
            {
                Meaning::List(if first { Player::Alice } else { Player::Bob })
            }
            Meaning::Input if word == "input" && self.cursor.sees("(") => Meaning::Other,
            meaning => meaning,
        };
        match meaning {
            Meaning::List(player) => self.name = Some(Name::new(player, at)),
            Meaning::Solver | Meaning::Input | Meaning::Output | Meaning::Expected => {
                self.name = None
            }
            _ => {
                self.name.take_if(|name| {
                    name.words += 1;
                    name.words > if name.bound { 8 } else { 3 }
                });
            }
        }
        self.push(at, Kind::Word(word, meaning));
    }
}
