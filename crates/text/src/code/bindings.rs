//! The statements that give a name its value: assignments, and whatever runs a table of cases.

use super::assertion::{Asserted, Claim};
use super::scan::CodeScan;
use super::term::{self, Term, last_name, next_is};
use super::variables::written_rows;
use crate::cursor::{Cursor, is_in_name};
use crate::listing::label;
use crate::literal::{self, Literal};

/// The names in a list of them, such as `(a, b: int)`.
fn names_in(text: &str) -> Vec<&str> {
    let is_name =
        |word: &&str| !["", "const", "let", "var", "mut", "async", "function"].contains(word);
    text.split(',')
        .filter_map(|part| part.split(|letter| !is_in_name(letter)).find(is_name))
        .collect()
}

impl<'a> CodeScan<'a> {
    /// Reads a statement that starts with this name, if it gives any name a value.
    pub fn binding(&mut self, start: Cursor<'a>, path: &'a str) -> bool {
        match last_name(path) {
            "def" | "fn" | "func" => self.parameters(),
            "for" => self.for_loop(),
            "parametrize" => self.parametrize(),
            "each" => self.each(),
            _ => return self.assignment(start, path),
        };
        true
    }

    fn assignment(&mut self, start: Cursor<'a>, path: &'a str) -> bool {
        let mut ahead = self.cursor;
        if ahead.eat_any(&["+=", "-=", "*="]) {
            self.variables.forget(path);
        }
        ahead = start;
        let declared = label::name(&mut ahead).filter(|_| start.up_to(ahead).rest.ends_with('='));
        let name = declared.or_else(|| {
            ahead = self.cursor;
            (!ahead.eat_any(&["==", "=>"]) && ahead.eat("=")).then_some(path)
        });
        let Some(name) = name.filter(|_| !ahead.rest.starts_with('>')) else { return false };
        let before = self.before(start);
        let is_argument = before.matches('(').count() > before.matches(')').count();
        // In `a, b = x, y`, the first value is not that of `b`.
        let is_unpacked = before.trim_end().ends_with(',') && !before.contains('=');
        self.cursor = ahead;
        if !is_argument && !is_unpacked && self.assign(start, name, &mut ahead) {
            self.cursor = ahead;
        } else if !is_argument {
            self.variables.forget(name);
        }
        true
    }

    /// Reads the value of an assignment, if it can be followed. A call's result can be asserted later.
    pub fn assign(&mut self, start: Cursor<'a>, name: &str, cursor: &mut Cursor<'a>) -> bool {
        let value = *cursor;
        let term = match { value }.eat("[]struct") {
            true => written_rows(cursor).map(|_| Term::Unknown),
            false => term::read(cursor, &self.variables),
        };
        let mut after = *cursor;
        let is_whole = term::is_at_end(after)
            && (!after.eat(",") || label::name(&mut skipped(after)).is_some());
        let Some(term) = term.filter(|_| is_whole) else { return false };
        if let Term::Call(call) = &term {
            if self.notation.is_function(call.function) {
                self.claim(Claim { call: call.clone(), said: Asserted::Nothing });
            } else {
                self.other_calls.push(Claim { call: call.clone(), said: Asserted::Nothing });
                // Another function may change its arguments.
                value
                    .up_to(*cursor)
                    .rest
                    .split(|letter| !is_in_name(letter))
                    .for_each(|name| self.variables.mention(name));
            }
        }
        self.variables.set(name, term, value, start.at..cursor.at);
        true
    }

    /// A function's parameters hide the variables of those names.
    fn parameters(&mut self) -> Option<()> {
        let (_, declared) = self.cursor.short_line().split_once('(')?;
        for name in names_in(declared).into_iter().filter(|name| !self.decorated.contains(name)) {
            self.variables.forget(name);
        }
        self.decorated.clear();
        Some(())
    }

    /// `for a, b in ROWS`, `for (const [a, b] of ROWS)` or `for _, row := range ROWS`.
    fn for_loop(&mut self) -> Option<()> {
        let line = self.cursor.short_line();
        let (at, keyword) = [" in ", " of ", " range "]
            .into_iter()
            .filter_map(|word| Some((line.find(word)?, word)))
            .min()?;
        let names = names_in(&line[..at]);
        names.iter().for_each(|name| self.variables.forget(name));
        self.cursor.advance(at + keyword.len());
        let mut ahead = self.cursor;
        let rows = self.variables.rows(&mut ahead).filter(|_| term::is_at_end(ahead))?;
        let index = usize::from(keyword == " range ");
        self.variables.name_columns(names.get(index..)?, &rows, ahead);
        self.cursor = ahead;
        Some(())
    }

    /// `parametrize("a, b", ROWS)`.
    fn parametrize(&mut self) -> Option<()> {
        let mut ahead = self.cursor;
        ahead.eat("(");
        ahead.skip_space();
        let start = ahead;
        literal::read(&mut ahead).ok()?;
        let names = names_in(start.up_to(ahead).rest);
        // Several decorators make every combination of their rows.
        let is_first = self.decorated.is_empty();
        let rows = next_is(&mut ahead, ",").then(|| self.variables.rows(&mut ahead))??;
        if is_first && term::is_at_end(ahead) {
            self.variables.name_columns(&names, &rows, ahead);
            self.decorated = names;
        }
        self.cursor = ahead;
        Some(())
    }

    /// `test.each(ROWS)("title", (a, b) =>`.
    fn each(&mut self) -> Option<()> {
        let mut ahead = self.cursor;
        let rows = ahead.eat("(").then(|| self.variables.rows(&mut ahead))??;
        next_is(&mut ahead, ")(").then(|| ahead.skip_space())?;
        literal::read(&mut ahead).ok().filter(|title| matches!(title, Literal::Text(_)))?;
        next_is(&mut ahead, ",").then(|| ahead.skip_space())?;
        let names = names_in(ahead.take_while(|letter| letter != ')'));
        self.variables.name_columns(&names, &rows, ahead);
        self.cursor = ahead;
        Some(())
    }
}

fn skipped(mut cursor: Cursor) -> Cursor {
    cursor.skip_blanks();
    cursor
}
