//! What a letter or a digit starts: a contest case, or a word with its role.

use std::borrow::Cow;

use wording_game::Player;

use super::{Lexer, Name};
use crate::error::Fault;
use crate::grammar::contest::contest;
use crate::grammar::token::{Kind, Sign};
use crate::grammar::vocabulary::{Role, is_printer, role, unglue};
use crate::scan::is_word;

impl<'a> Lexer<'a> {
    pub(super) fn word(&mut self) -> bool {
        let start = self.cursor;
        let mut before =
            self.statement.tokens.iter().rev().take(2).filter(|t| t.sign() != Some(Sign::Bind));
        if self.cursor.peek().is_some_and(|ch| ch.is_ascii_digit())
            && before.next().is_none_or(|label| label.role() == Some(Role::Input))
            && let Some(case) = contest(&mut self.cursor)
        {
            let negative = || Fault::new(start.at, "a number of words cannot be negative").into();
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
        self.printing |=
            is_printer(&word) && ["(", "!(", " <<"].iter().any(|opener| self.cursor.sees(opener));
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
        matches!(role(word), Role::Claim(claim) if claim.opens) && (in_code || !plain)
    }

    pub(super) fn push_word(&mut self, at: usize, word: Cow<'a, str>) {
        let labels = matches!(self.cursor.past_spaces().peek(), Some(':' | '='));
        let role = match role(&word) {
            // As labels, the contest's answers are its players.
            Role::Truth(first) if labels && matches!(&*word, "Leona" | "Zoe" | "leona" | "zoe") => {
                Role::List(if first { Player::Alice } else { Player::Bob })
            }
            Role::Input if word == "input" && self.cursor.sees("(") => Role::Other,
            role => role,
        };
        match role {
            Role::List(player) => self.name = Some(Name::new(player, at)),
            Role::Solver | Role::Input | Role::Output | Role::Expected => self.name = None,
            _ => {
                self.name.take_if(|name| {
                    name.words += 1;
                    name.words > if name.bound { 8 } else { 3 }
                });
            }
        }
        self.push(at, Kind::Word(word, role));
    }
}
