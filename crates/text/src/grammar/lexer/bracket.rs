//! What a bracket opens: a record, a list, a subscript, a call or a block.

use super::Lexer;
use crate::error::Damage;
use crate::grammar::list::{List, ListSite, list};
use crate::grammar::member::{Member, member};
use crate::grammar::record::{record, starts_record};
use crate::grammar::token::{Kind, Sign, Token};
use crate::grammar::vocabulary::{Meaning, converts, is_constructor};
use crate::scan::{Cursor, is_word};
use crate::words::Words;

impl Lexer<'_> {
    pub(super) fn open(&mut self, bracket: char) -> bool {
        let start = self.cursor;
        let callee = self.latest().filter(|_| matches!(self.previous, 'w' | '!'));
        let word = callee.and_then(Token::word);
        // `vec![..]`, `%w(..)` and a glued label take a list where others take an index.
        let macro_like = self.previous == '!' && bracket == '['
            || word == Some("w")
            || callee.and_then(Token::meaning) == Some(Meaning::Input);
        // In `colors{"AAB"}` the braces only initialise.
        let is_row = callee.and_then(Token::meaning) == Some(Meaning::Colors);
        let (attached, constructor) = (word.is_some(), word.is_some_and(is_constructor));
        let call = bracket == '(' && attached && !macro_like;
        let slices = self.latest().is_some_and(Token::is_literal)
            && self.previous != ' '
            && start
                .raw()
                .get(1..)
                .is_some_and(|rest| rest.starts_with(|ch: char| ch.is_ascii_digit() || ch == ':'));
        match bracket {
            // Python makes a list of the letters.
            '(' if matches!(word, Some("list" | "tuple")) && !start.sees("()") => {}
            '{' if starts_record(start, self.statement.tokens.is_empty()) => return self.record(),
            '{' if self.is_block() => {
                self.cursor.bump();
                return false;
            }
            '(' if constructor && (self.cursor.sees("(){") || self.cursor.sees("() {")) => {
                return self.cursor.eat_all("()");
            }
            '[' if word == Some("String") && self.cursor.eat_all("[0]") => {
                self.push_list(start.at, Ok(Words::new(start.at)), false);
                return true;
            }
            '[' if self.skip_type(attached && !macro_like || slices) => return true,
            '{' if is_row => {}
            '[' if is_computed(start) => {}
            '(' if !call && (start.sees("() =>") || start.sees("() ->")) => {}
            _ if (constructor || !call) && self.list(bracket, attached, macro_like) => return true,
            _ => {}
        }
        self.cursor = start;
        self.cursor.bump();
        self.depth += 1;
        self.push(start.at, Kind::Sign(if call { Sign::Call } else { Sign::Open(bracket) }));
        true
    }

    /// Whether the brace opens code, and not a list or a table's row.
    fn is_block(&self) -> bool {
        let mut inside = self.cursor;
        inside.bump();
        inside.skip_blanks();
        let before = self.latest().and_then(Token::sign);
        matches!(before, Some(Sign::Close | Sign::Arrow))
            && !matches!(inside.peek(), Some('"' | '{' | '['))
    }

    pub(super) fn close(&mut self, bracket: char, at: usize) -> bool {
        let tokens = &mut self.statement.tokens;
        let after_record = matches!(tokens[..], [Token { kind: Kind::Cases(_), .. }]);
        self.name = None;
        if self.depth == 0 && (after_record || bracket == ']' && self.has_list) {
            self.push_draft(Damage::new(at, "this bracket closes nothing").into());
            return true;
        }
        self.depth = self.depth.saturating_sub(1);
        // A call on one list only converts it, as `new ArrayList<>(..)` does.
        let mut back = tokens.iter().enumerate().rev().take(8);
        if let Some((_, Token { kind: Kind::List(_), .. })) = back.next()
            && let Some((index, call)) =
                back.find(|(_, token)| token.meaning() != Some(Meaning::Other))
            && call.is(Sign::Call)
            && let Some((_, callee)) = back.next()
            && callee.meaning() != Some(Meaning::Solver)
        {
            let sorts = callee.word() == Some("sorted");
            let helper = callee
                .word()
                .filter(|name| callee.meaning() == Some(Meaning::Other) && !converts(name))
                .map(str::to_owned);
            tokens.remove(index);
            if let Some(Token { kind: Kind::List(list), .. }) = tokens.last_mut() {
                list.words.iter_mut().filter(|_| sorts).for_each(Words::sort);
                list.helper = helper.or(list.helper.take());
            }
        } else {
            self.push(at, Kind::Sign(Sign::Close));
        }
        true
    }

    /// Passes a square bracket that is a subscript or part of a type: `a[i]`, `[]string`.
    fn skip_type(&mut self, after_word: bool) -> bool {
        let mut ahead = self.cursor;
        let is_type = ahead.eat_all("[String]")
            || ahead.sees("[]s") && ahead.eat_all("[]")
            || ahead.eat_all("[...]s");
        if !is_type && !after_word && !ahead.sees("[&") {
            return false;
        }
        while (!is_type || ahead.sees("[]")) && ahead.eat('[') {
            ahead.skip(|ch| !matches!(ch, '[' | ']' | ',' | '\n'));
            if !ahead.eat(']') {
                return false;
            }
        }
        let passed = self.cursor.until(ahead.at).raw();
        if passed.contains(':') && passed.contains(|ch: char| ch.is_ascii_digit()) {
            // A slice is not the whole value.
            self.push(self.cursor.at, Kind::Sign(Sign::Operator));
        }
        self.cursor = ahead;
        true
    }

    /// Tries the bracket as a list. It may be `attached` to a type or a constructor.
    fn list(&mut self, bracket: char, attached: bool, macro_like: bool) -> bool {
        let start = self.cursor;
        let bound = self.name.is_some_and(|name| name.bound);
        // In other brackets, words without quotes are variables.
        let unquoted = bracket == '[' || macro_like || bound && bracket == '{' && !self.printing;
        let mut first = start;
        first.bump();
        first.skip_blanks();
        let empty = matches!(first.peek(), Some(')' | '}'));
        let empty = empty && (attached || bound || self.depth > 0);
        if !unquoted
            && !empty
            && !matches!(member(&mut first), Ok(Some(Member::Quoted(_))) | Err(_))
        {
            return false;
        }
        let (words, quoted) =
            match list(&mut self.cursor, if bound { ListSite::Named } else { ListSite::Unknown }) {
                Ok(None) => return false,
                Ok(Some((words, quoted))) => (Ok(words), quoted),
                Err(damage) => {
                    self.cursor.skip(|ch| !matches!(ch, ']' | '}' | ')' | '\n'));
                    self.cursor.bump_if(|ch| ch != '\n');
                    (Err(damage), true)
                }
            };
        self.push_list(start.at, words, quoted && (attached || bracket != '('));
        if let Some(Token { kind: Kind::List(list), .. }) = self.statement.tokens.last_mut() {
            list.bare = !quoted && list.iter().next().is_some();
        }
        true
    }

    pub(super) fn push_list(&mut self, start: usize, words: Result<Words, Damage>, certain: bool) {
        let name = self.name.take().filter(|name| name.bound || certain);
        let (at, name) = name.map_or((start, None), |name| (name.at, Some(name.player)));
        self.has_list |= certain;
        self.push(
            start,
            Kind::List(Box::new(List { words, name, at, certain, bare: false, helper: None })),
        );
    }

    fn record(&mut self) -> bool {
        let start = self.cursor;
        match record(&mut self.cursor, self.context) {
            Ok(cases) => {
                self.push(start.at, Kind::Cases(cases));
                true
            }
            Err(damage) => {
                self.push_draft(damage.into());
                self.cursor = after_damaged_record(start);
                false
            }
        }
    }
}

/// Whether a square bracket computes its members, as `[w for w in x]` and `[""; 26]` do.
fn is_computed(cursor: Cursor<'_>) -> bool {
    const REACH: usize = 80;
    let (text, mut depth) = (cursor.raw().as_bytes(), 0);
    for (index, byte) in text.iter().enumerate().take(REACH) {
        match (byte, &text[index + 1..]) {
            (b'[' | b'(', _) => depth += 1,
            (b']' | b')' | b',' | b'\n', _) if depth <= 1 => return false,
            (b']' | b')', _) => depth -= 1,
            (b';', [b' ', b'0'..=b'9', ..]) if depth == 1 => return true,
            (b' ', [b'f', b'o', b'r', b' ', rest @ ..]) if depth == 1 => {
                return rest.windows(4).take(REACH).any(|word| word == b" in ");
            }
            _ => {}
        }
    }
    false
}

/// The next line that is not the rest of a pretty-printed object, with its free text.
pub(super) fn after_damaged_record(mut cursor: Cursor<'_>) -> Cursor<'_> {
    loop {
        cursor.at += cursor.raw().find(['\n', '\r']).unwrap_or(cursor.raw().len());
        cursor.skip(|ch| matches!(ch, ' ' | '\n'));
        let mut ahead = cursor;
        let starts_code = ahead.skip(is_word) > 0 && !ahead.sees("\":");
        if starts_code || matches!(cursor.peek(), None | Some('{' | '(')) {
            return cursor;
        }
    }
}
