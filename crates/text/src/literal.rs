//! Values as JSON and the usual programming languages write them.

use crate::cursor::{Cursor, Place, excerpt, is_in_name};

/// Reading recurses, so nesting has a limit. No description comes near it.
const DEEPEST: usize = 64;

pub const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// What may stand before a literal, and after it, without changing its value.
const BORROWS: [&str; 3] = ["&mut", "&", "vec!"];
const CONVERSIONS: [&str; 4] = [".to_string()", ".to_owned()", ".to_vec()", ".into()"];

/// Functions that make a list of their arguments.
const LIST_MAKERS: [&str; 8] = [
    "List.of",
    "Arrays.asList",
    "listOf",
    "arrayOf",
    "intArrayOf",
    "array",
    "Array",
    "pytest.param",
];

/// Types whose constructors keep the value of one string or list.
const TYPES: [&str; 8] = [
    "List",
    "std::vector",
    "vector",
    "ArrayList",
    "String::from",
    "Vec::from",
    "std::string",
    "string",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    Null,
    Bool(bool),
    Integer(i64),
    /// A fraction, or an integer past 64 bits.
    OtherNumber(String),
    Text(String),
    List(Vec<Literal>),
    Object(Object),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub place: Place,
    pub members: Vec<(String, Literal)>,
}

/// Reads one literal. After an error, the cursor is where the literal went wrong.
pub fn read(cursor: &mut Cursor) -> Result<Literal, String> {
    LiteralParser { cursor, depth: 0 }.literal()
}

/// Reads a list, and gives each item with its place.
pub fn placed_items(cursor: &mut Cursor) -> Option<Vec<(Place, Literal)>> {
    let mut parser = LiteralParser { cursor, depth: 0 };
    parser.cursor.skip_space();
    parser.cursor.eat_any(&BORROWS);
    parser.skip_array_type();
    let close = match parser.cursor.peek()? {
        '[' => "]",
        '(' => ")",
        '{' => "}",
        _ => return None,
    };
    parser.separated(close, |parser| Ok((parser.cursor.place, parser.literal()?))).ok()
}

/// The literal that is all of `text`.
pub fn whole(text: &str) -> Result<Literal, String> {
    let mut cursor = Cursor::new(text.trim());
    let literal = read(&mut cursor)?;
    match cursor.rest {
        "" => Ok(literal),
        rest => Err(format!("{} follows the value", excerpt(rest))),
    }
}

struct LiteralParser<'a, 'text> {
    cursor: &'a mut Cursor<'text>,

    depth: usize,
}

impl LiteralParser<'_, '_> {
    fn literal(&mut self) -> Result<Literal, String> {
        if self.depth == DEEPEST {
            return Err(format!("it is nested more than {DEEPEST} deep"));
        }
        self.depth += 1;
        let literal = self.unconverted()?;
        self.depth -= 1;
        while self.cursor.peek() == Some('.') && self.cursor.eat_any(&CONVERSIONS) {}
        if is_at_product(*self.cursor) {
            return Err("a value has to be written out, not computed".to_owned());
        }
        Ok(literal)
    }

    fn unconverted(&mut self) -> Result<Literal, String> {
        self.cursor.skip_blanks();
        match self.cursor.peek() {
            None => Err("the text ends where a value should be".to_owned()),
            Some('0'..='9' | '-' | '+' | '−') => self.number(),
            Some(quote) if QUOTES.contains(&quote) => string(self.cursor).map(Literal::Text),
            Some('[') if self.skip_array_type() => self.literal(),
            Some('[') => self.items("]").map(Literal::List),
            Some('(') => self.parenthesized(),
            Some('{') if self.is_at_object() => self.object(),
            Some('{') => self.items("}").map(Literal::List),
            Some(_) => self.named(),
        }
    }

    fn number(&mut self) -> Result<Literal, String> {
        const SUFFIXES: [&str; 11] =
            ["", "L", "l", "LL", "ll", "n", "i32", "i64", "u32", "u64", "usize"];
        let start = *self.cursor;
        let is_negative = self.cursor.eat_any(&["-", "−"]);
        if !is_negative {
            self.cursor.eat("+");
        }
        let digits = self.cursor.take_while(|letter| letter.is_ascii_digit() || letter == '_');
        let suffix = self.cursor.take_while(|letter| is_in_name(letter) || letter == '.');
        if suffix.ends_with(['e', 'E']) && self.cursor.eat_any(&["+", "-"]) {
            self.cursor.take_name();
        }
        // `1.000` is a thousand in half the world.
        let is_whole =
            SUFFIXES.contains(&suffix) || suffix.trim_end_matches('0') == "." && suffix != ".000";
        if digits.is_empty() || !is_whole && !suffix.starts_with(['.', 'e', 'E']) {
            *self.cursor = start;
            return Err(format!("{} is no value", excerpt(start.rest)));
        }
        let written = start.up_to(*self.cursor).rest;
        if let Some(integer) = with_exponent(written) {
            return Ok(Literal::Integer(integer));
        }
        let magnitude = digits.parse::<i128>().or_else(|_| digits.replace('_', "").parse());
        let signed = magnitude.map(|magnitude| if is_negative { -magnitude } else { magnitude });
        Ok(match signed.map(i64::try_from) {
            Ok(Ok(integer)) if is_whole => Literal::Integer(integer),
            _ => Literal::OtherNumber(written.to_owned()),
        })
    }

    /// Passes Go's `[][]int` or Java's `int[][]`, if a brace follows.
    fn skip_array_type(&mut self) -> bool {
        let mut ahead = *self.cursor;
        let mut dimensions = 0;
        let mut name = ahead.take_name();
        while dimensions < DEEPEST && ahead.eat("[]") {
            dimensions += 1;
        }
        if name.is_empty() {
            name = ahead.take_name();
        }
        ahead.skip_blanks();
        let is_type = dimensions > 0
            && (!name.is_empty() || ahead.at == self.cursor.at + 2)
            && ahead.peek() == Some('{');
        if is_type {
            *self.cursor = ahead;
        }
        is_type
    }

    fn named(&mut self) -> Result<Literal, String> {
        let start = *self.cursor;
        self.cursor.eat("new");
        self.cursor.skip_blanks();
        if self.cursor.eat_any(&BORROWS) || self.skip_array_type() {
            return self.literal();
        }
        if self.cursor.eat_any(&LIST_MAKERS) && self.cursor.peek() == Some('(') {
            return self.items(")").map(Literal::List);
        }
        if self.cursor.eat_any(&TYPES) {
            if self.cursor.peek() == Some('<') {
                self.cursor.take_while(|letter| is_in_name(letter) || "<>:, ".contains(letter));
            }
            return self.constructed(start);
        }
        self.cursor.eat("Boolean.");
        match &*self.cursor.take_name().to_ascii_lowercase() {
            // Go names the type of a struct before its fields.
            _ if self.cursor.peek() == Some('{') && self.is_at_object() => self.object(),
            "true" => Ok(Literal::Bool(true)),
            "false" => Ok(Literal::Bool(false)),
            "null" | "none" => Ok(Literal::Null),
            _ => {
                *self.cursor = start;
                Err(format!("{} is no value", excerpt(start.rest)))
            }
        }
    }

    /// `vector<int>(3, 1)` is no list of 3 and 1, so parentheses must hold one string or list.
    fn constructed(&mut self, start: Cursor) -> Result<Literal, String> {
        match self.cursor.peek() {
            Some('{') => return self.literal(),
            Some('(') => {
                if let Ok([only @ (Literal::Text(_) | Literal::List(_))]) =
                    <[Literal; 1]>::try_from(self.items(")")?)
                {
                    return Ok(only);
                }
            }
            _ => {}
        }
        Err(format!("{} is not written out", excerpt(start.rest)))
    }

    /// A tuple, or one value in parentheses.
    fn parenthesized(&mut self) -> Result<Literal, String> {
        let start = *self.cursor;
        let mut items = self.items(")")?;
        let inside = start.up_to(*self.cursor).rest.strip_suffix(')').unwrap_or_default();
        let is_tuple = items.len() != 1 || inside.trim_end().ends_with(',');
        Ok(if is_tuple { Literal::List(items) } else { items.remove(0) })
    }

    fn items(&mut self, close: &str) -> Result<Vec<Literal>, String> {
        self.separated(close, Self::literal)
    }

    fn is_at_object(&self) -> bool {
        let mut ahead = *self.cursor;
        ahead.take_letter();
        ahead.skip_space();
        key(&mut ahead).is_ok() && !ahead.rest.starts_with(':')
    }

    fn object(&mut self) -> Result<Literal, String> {
        let place = self.cursor.place;
        let members = self.separated("}", |parser| {
            let key = key(parser.cursor)?;
            parser.cursor.skip_space();
            Ok((key, parser.literal()?))
        })?;
        Ok(Literal::Object(Object { place, members }))
    }

    /// What stands between the bracket at the cursor and `close`.
    fn separated<T>(
        &mut self,
        close: &str,
        item: impl Fn(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let mut items = Vec::new();
        self.cursor.take_letter();
        self.cursor.skip_space();
        while !self.cursor.eat(close) {
            items.push(item(self)?);
            self.cursor.skip_space();
            if !self.cursor.eat(",") && !self.cursor.rest.starts_with(close) {
                return Err(format!("expected `,` or `{close}`"));
            }
            self.cursor.skip_space();
        }
        Ok(items)
    }
}

/// The integer that `1e9` or `1.5E+03` is. From twelve digits on, a spreadsheet may have rounded it.
fn with_exponent(written: &str) -> Option<i64> {
    let number: f64 = written.contains(['e', 'E']).then(|| written.parse().ok())??;
    (number.fract() == 0.0 && number.abs() < 1e11).then_some(number as i64)
}

/// Whether `* 9` or `**9` follows. Other stars may be Markdown.
pub fn is_at_product(mut cursor: Cursor) -> bool {
    if !cursor.eat("*") {
        return false;
    }
    if !cursor.eat("*") {
        cursor.skip_blanks();
    }
    cursor.peek().is_some_and(|next| next.is_ascii_digit())
}

/// A member's name, and the colon after it.
fn key(cursor: &mut Cursor) -> Result<String, String> {
    let key = match cursor.rest.starts_with(QUOTES) {
        true => string(cursor)?,
        false => cursor.take_name().to_owned(),
    };
    cursor.skip_space();
    if cursor.eat(":") { Ok(key) } else { Err("expected a name and `:`".to_owned()) }
}

/// Reads from the quote at the cursor to its partner, which is on the same line.
pub fn string(cursor: &mut Cursor) -> Result<String, String> {
    let closers: &[char] = match cursor.take_letter() {
        Some('"') => &['"'],
        Some('\'') => &['\''],
        Some('“' | '”' | '„') => &['“', '”', '"'],
        _ => &['‘', '’', '\''],
    };
    let is_plain = |letter| !matches!(letter, '\\' | '\n') && !closers.contains(&letter);
    let mut text = Ok(String::new());
    loop {
        let plain = cursor.take_while(is_plain);
        text = text.map(|text| text + plain);
        if matches!(cursor.peek(), None | Some('\n')) {
            return Err("a string has no closing quote".to_owned());
        }
        if cursor.take_letter() != Some('\\') {
            return text;
        }
        // A bad escape is told only at the closing quote, so that the whole string is passed.
        match (escaped(cursor), &mut text) {
            (Some(letter), Ok(text)) => text.push(letter),
            _ => text = Err("a string has an unknown escape".to_owned()),
        }
    }
}

fn escaped(cursor: &mut Cursor) -> Option<char> {
    match cursor.take_letter()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'b' => Some('\u{8}'),
        'f' => Some('\u{c}'),
        'x' => char::from_u32(hexadecimal(cursor, 2)?.into()),
        'u' => {
            let first = hexadecimal(cursor, 4)?;
            char::from_u32(first.into()).or_else(|| {
                let second = cursor.eat("\\").then(|| cursor.take_letter()).flatten();
                second.filter(|&letter| letter == 'u')?;
                char::decode_utf16([first, hexadecimal(cursor, 4)?]).next()?.ok()
            })
        }
        itself @ ('"' | '\'' | '\\' | '/') => Some(itself),
        _ => None,
    }
}

fn hexadecimal(cursor: &mut Cursor, digits: usize) -> Option<u16> {
    let number = u16::from_str_radix(cursor.rest.get(..digits)?, 16).ok()?;
    cursor.advance(digits);
    Some(number)
}
