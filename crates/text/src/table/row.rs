//! A table with named columns, and the case in each of its rows.

use std::ops::Range;

use wording_game::GameKind;
use wording_game::Player::{Alice, Bob};

use crate::draft::Draft;
use crate::error::{Damage, excerpt};
use crate::grammar::column::{Column, trusted, unanimous};
use crate::grammar::list::{ListSite, list};
use crate::grammar::pasted;
use crate::grammar::vocabulary::{among, answer, is_exact_row, is_number, looks_like_row, parts};
use crate::scan::{Cursor, is_word};
use crate::words::Words;

/// What a cell holds. It is a part of the original text, so an error in it has its true line and column.
pub(super) type Field<'a> = Cursor<'a>;

pub(super) struct Table {
    pub span: Range<usize>,
    pub cases: Vec<Draft>,
    /// Whether one of the first rows bears out that these are the headers of cases.
    pub confirmed: bool,
    headers: Vec<(String, Column)>,
    hint: Option<GameKind>,
}

impl Table {
    /// A table that starts at `at`, if any of these headers means something.
    pub fn new(at: usize, headers: &[Field<'_>], hint: Option<GameKind>) -> Option<Self> {
        let headers: Vec<_> = headers.iter().map(|&cell| plain(cell)).collect();
        let headers: Vec<_> =
            headers.iter().map(|name| (name.clone(), Column::named(name))).collect();
        let means = headers.iter().any(|(_, column)| *column != Column::Other);
        means.then(|| Self { span: at..at, cases: Vec::new(), confirmed: false, headers, hint })
    }

    pub fn has_answers(&self) -> bool {
        self.headers.iter().any(|(_, column)| column.trust().is_some())
    }

    /// Takes a row of a sheet, which may also be blank, a remark or new headers.
    pub fn push(&mut self, row: &[Field<'_>]) {
        let mut filled = row.iter().filter(|cell| !cell.raw().is_empty());
        let Some(&first) = filled.next() else { return };
        let text = plain(first);
        let is_data = text.replace(" (", "").contains(['[', '(', '"', '*'])
            || looks_like_row(&text)
            || answer(&text).is_some();
        if filled.next().is_none() && !is_data {
            return;
        }
        let position = self.position(first.at, row);
        if position.is_err() && text.starts_with("# ") {
            return;
        } else if position.is_err()
            && let Some(new) = Self::new(first.at, row, self.hint)
            && new.has_answers()
            && new.has_position()
        {
            self.headers = new.headers;
            return;
        }
        // A doubt about the headers is reported once, at their place.
        let doubts =
            |case: &Result<_, Damage>| case.as_ref().is_err_and(|it| it.at == self.span.start);
        self.confirmed |= self.cases.len() < 3 && (position.is_ok() || doubts(&position));
        let case = position.and_then(|case| self.answered(case, row));
        let doubt = doubts(&case);
        if !doubt || self.cases.last().is_none_or(|last| last.at != self.span.start) {
            self.cases.push(case.unwrap_or_else(Draft::from));
        }
    }

    pub fn has_position(&self) -> bool {
        self.headers.iter().any(|(_, column)| column.holds_position())
    }

    /// The case in a row that starts at `at`, without its answer.
    pub fn position(&self, at: usize, row: &[Field<'_>]) -> Result<Draft, Damage> {
        let mut surplus = row.iter().skip(self.headers.len()).filter(|cell| !cell.raw().is_empty());
        // A remark in the last column may have commas of its own.
        if let (Some(cell), Some((_, last))) = (surplus.next(), self.headers.last())
            && *last != Column::Other
        {
            return Err(Damage::new(cell.at, "this cell has no header"));
        }
        let cells: Vec<_> =
            self.headers.iter().map(|header| header.1).zip(row.iter().copied()).collect();
        // `row` may number the rows, and `Alice` count her moves. One sheet may hold both games.
        let filled = |wanted: Column| -> Vec<Field<'_>> {
            let under = cells.iter().filter(|(column, _)| *column == wanted).map(|&(_, cell)| cell);
            under.filter(|cell| !cell.raw().is_empty() && !is_number(cell.raw())).collect()
        };
        let [a, b, colors, input] =
            [Column::List(Alice), Column::List(Bob), Column::Colors, Column::Input].map(filled);
        let lists = row.iter().filter(|&&cell| content(cell).sees("[")).count();
        let unnamed = Vec::from_iter(
            row.iter().filter(|&&cell| !self.has_position() && is_exact_row(&plain(cell))),
        );
        let case = match (&a[..], &b[..], &colors[..], &input[..], &unnamed[..]) {
            (&[a], &[b], [], ..) => Draft::lists(at, self.words(a)?, self.words(b)?),
            ([], [], &[cell], ..) | (.., &[&cell]) => match plain(cell) {
                colors if colors.chars().all(is_word) => Draft::row(content(cell).at, colors),
                _ => return Err(Damage::new(cell.at, "the row is not written out in one piece")),
            },
            ([], [], [], &[input], _) => {
                match <[Draft; 1]>::try_from(pasted(unquoted(input), self.hint)) {
                    Ok([case]) => Draft { body: Ok(case.body?), ..case },
                    Err(_) => return Err(Damage::new(input.at, "this input is not one case")),
                }
            }
            // Left to the grammar, lone lists would be paired from row to row.
            ([_], [], ..) | ([], [_], ..) if self.has_answers() && lists == 1 => {
                return Err(self.doubt("where the other player's list is"));
            }
            _ if lists > 1 || colors.len() + a.len().max(b.len()) > 1 => {
                return Err(
                    self.doubt("which columns hold the position: call them a and b, or colors")
                );
            }
            _ => return Err(Damage::new(at, "this has neither two lists nor a row of pieces")),
        };
        Ok(Draft { at, ..case })
    }

    fn words(&self, cell: Field<'_>) -> Result<Words, Damage> {
        let mut cursor = content(cell);
        if matches!(cursor.peek(), Some('[' | '{' | '(')) || !self.has_answers() {
            let bracket = matches!(cursor.peek(), Some('[' | '{' | '('));
            let found = if bracket { list(&mut cursor, ListSite::Named)? } else { None };
            let whole = found.filter(|_| cursor.peek().is_none()).map(|(words, _)| words);
            return whole.ok_or(Damage::new(cell.at, "the list is not written out in one piece"));
        }
        let mut words = Words::new(cursor.at);
        while cursor.peek().is_some() {
            let (start, word) = (cursor, cursor.word());
            if word.is_empty() {
                return Err(start.expected("a word"));
            }
            words.push(&word, start.at);
            cursor.skip(|ch| " \n,;|\"'".contains(ch));
        }
        Ok(words)
    }

    /// Gives the case in a row its answer.
    pub fn answered(&self, case: Draft, row: &[Field<'_>]) -> Result<Draft, Damage> {
        let most = self.headers.iter().filter_map(|(_, column)| column.trust()).max();
        let mut values = Vec::new();
        for (&cell, &(ref name, column)) in row.iter().zip(&self.headers) {
            let is_flag = |word: String| among("sample hidden public enabled skip", &word);
            if most.is_some() && column.trust() == most {
                values.push((column, truth(cell)?));
            } else if most.is_none()
                && column == Column::Other
                && !parts(name).any(is_flag)
                && cell.raw().len() > 1
                && answer(&plain(cell)).is_some()
            {
                return Err(self.doubt("which column holds the answer: call it expected"));
            }
        }
        let stated = unanimous(trusted(&values));
        if stated.is_none() && trusted(&values).next().is_some() {
            let names = self.names(|column| column.trust() == most);
            return Err(Damage::new(
                case.at,
                format!("the columns {names} give different answers"),
            ));
        }
        Ok(Draft { stated: stated.or(case.stated), ..case })
    }

    fn doubt(&self, about: &str) -> Damage {
        Damage::new(
            self.span.start,
            format!("the headers {} do not say {about}", self.names(|_| true)),
        )
    }

    fn names(&self, wanted: impl Fn(Column) -> bool) -> String {
        let headers = self.headers.iter().filter(|(_, column)| wanted(*column));
        headers.map(|(name, _)| excerpt(name)).collect::<Vec<_>>().join(", ")
    }
}

/// The value in a column of answers, which may be left open.
fn truth(cell: Field<'_>) -> Result<Option<bool>, Damage> {
    let text = plain(cell).to_ascii_lowercase();
    match text.trim_end_matches(".0").trim_end_matches(" wins") {
        "" | "-" | "?" | "n/a" | "null" | "none" | "tbd" => Ok(None),
        "t" | "y" | "a" | "first" | "✅" | "✓" | "✔" => Ok(Some(true)),
        "f" | "n" | "b" | "second" | "❌" | "✗" | "✘" => Ok(Some(false)),
        word => answer(word).map(Some).ok_or_else(|| content(cell).expected("true or false")),
    }
}

/// A cell without the pair of quotes that its format may put round it.
fn unquoted(cell: Field<'_>) -> Field<'_> {
    let raw = cell.raw();
    let mut quotes = ["\"\"\"", "'''", "\"", "'"].into_iter();
    let quote =
        quotes.find(|quote| raw.strip_prefix(quote).is_some_and(|rest| rest.ends_with(quote)));
    quote.map_or(cell, |quote| cell.part(quote.len()..raw.len() - quote.len()))
}

/// A cell without any quotes or emphasis round it.
fn content(cell: Field<'_>) -> Field<'_> {
    cell.trimmed(|ch| ch.is_whitespace() || "\"'`*“”‘’".contains(ch))
}

fn plain(cell: Field<'_>) -> String {
    content(cell).take(|_| true).trim_matches(['"', '\'', ' ', '\n']).to_owned()
}
