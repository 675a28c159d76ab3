//! Runs a Rust solution for the judge; the protocol is in `runner/src/instance/wire.rs`.

use std::collections::VecDeque;
use std::fmt::Write as _;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::{env, process, thread};

/// Reads its arguments from a case, and appends its answer to a reply.
type Solve = fn(&mut Case, &mut String);

/// Answers cases until there are no more.
pub fn serve(solve: Solve) {
    let serve = move || try_serve(solve).expect("the judge's pipes are open");
    match env::var("JUDGE_STACK").ok().and_then(|bytes| bytes.parse().ok()) {
        Some(bytes) => {
            let thread = thread::Builder::new().stack_size(bytes).spawn(serve);
            thread.expect("a thread can start").join().unwrap_or_else(|_| process::exit(101));
        }
        None => serve(),
    }
}

fn try_serve(solve: Solve) -> io::Result<()> {
    let path = |variable| env::var_os(variable).unwrap_or_default();
    let cases = BufReader::with_capacity(1 << 16, File::open(path("JUDGE_CASES"))?);
    let mut replies = OpenOptions::new().write(true).open(path("JUDGE_REPLIES"))?;
    replies.write_all(b"r\0")?;
    for line in cases.lines() {
        let mut reply = String::from("a");
        solve(&mut Case { rest: &line?[1..], argument: 0, replies: &replies }, &mut reply);
        reply.push('\0');
        io::stdout().flush()?;
        replies.write_all(reply.as_bytes())?;
    }
    Ok(())
}

/// What is left of a case's line, whose JSON is described in `src/instance/arguments.rs`.
pub struct Case<'a> {
    rest: &'a str,
    /// The number of the argument that is being read.
    argument: usize,
    replies: &'a File,
}

impl<'a> Case<'a> {
    /// The next argument.
    pub fn read<T: Argument<'a>>(&mut self) -> T {
        self.argument += 1;
        let start = self.rest;
        T::take(self).unwrap_or_else(|| {
            let number = self.argument;
            _ = write!(
                self.replies,
                "ethe type of argument {number} cannot hold the start of {start:.200}\0"
            );
            process::exit(0)
        })
    }

    /// The next number, truth value or string, as it is written.
    fn word(&mut self) -> Option<&'a str> {
        let (word, rest) =
            self.rest.split_at(self.rest.bytes().position(|byte| b",]".contains(&byte))?);
        self.rest = rest.strip_prefix(',').unwrap_or(rest);
        Some(word)
    }

    fn list<T>(&mut self, items: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.rest = self.rest.strip_prefix('[')?;
        let list = items(self)?;
        self.rest = self.rest.strip_prefix(']')?;
        self.rest = self.rest.strip_prefix(',').unwrap_or(self.rest);
        Some(list)
    }
}

/// A type that a parameter may have.
pub trait Argument<'a>: Sized {
    /// Reads the next value, if this type can hold it.
    fn take(case: &mut Case<'a>) -> Option<Self>;
}

/// A type that a result may have.
pub trait Answer {
    /// Appends it to a reply.
    fn write_json(&self, json: &mut String);
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Argument<'_> for $integer {
            fn take(case: &mut Case) -> Option<Self> {
                case.word()?.parse().ok().map(|integer: i128| integer as Self)
            }
        }

        impl Answer for $integer {
            fn write_json(&self, json: &mut String) {
                _ = write!(json, "{self}");
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Each field is the name of its type and of its value.
macro_rules! tuples {
    ($only:ident) => {};
    ($first:ident $($field:ident)+) => {
        impl<'a, $first: Argument<'a>, $($field: Argument<'a>),+> Argument<'a> for ($first, $($field),+) {
            fn take(case: &mut Case<'a>) -> Option<Self> {
                case.list(|case| Some(($first::take(case)?, $($field::take(case)?),+)))
            }
        }

        impl<$first: Answer, $($field: Answer),+> Answer for ($first, $($field),+) {
            #[allow(non_snake_case)]
            fn write_json(&self, json: &mut String) {
                let ($first, $($field),+) = self;
                write_list([$first as &dyn Answer, $($field),+], json);
            }
        }

        tuples!($($field)+);
    };
}
tuples!(A B C D E F G H I J);

impl Argument<'_> for bool {
    fn take(case: &mut Case) -> Option<Self> {
        case.word()?.parse().ok()
    }
}

impl Argument<'_> for char {
    fn take(case: &mut Case) -> Option<Self> {
        Self::from_u32(u32::take(case)?)
    }
}

impl<'a> Argument<'a> for &'a str {
    fn take(case: &mut Case<'a>) -> Option<Self> {
        let text = case.word()?.strip_prefix('"')?.strip_suffix('"')?;
        // The line has no room for a string without its escapes, and few strings have any.
        Some(if text.contains('\\') { Box::leak(unescape(text)?.into()) } else { text })
    }
}

impl Argument<'_> for String {
    fn take(case: &mut Case) -> Option<Self> {
        unescape(case.word()?.strip_prefix('"')?.strip_suffix('"')?)
    }
}

fn unescape(escaped: &str) -> Option<String> {
    let mut parts = escaped.split('\\');
    let mut text = String::from(parts.next()?);
    for part in parts {
        text.push(u8::from_str_radix(&part[1..5], 16).ok()?.into());
        text.push_str(&part[5..]);
    }
    Some(text)
}

impl<'a, T: Argument<'a>> Argument<'a> for Vec<T> {
    fn take(case: &mut Case<'a>) -> Option<Self> {
        case.list(|case| {
            let mut items = Vec::new();
            while !case.rest.starts_with(']') {
                items.push(T::take(case)?);
            }
            Some(items)
        })
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for VecDeque<T> {
    fn take(case: &mut Case<'a>) -> Option<Self> {
        Vec::take(case).map(Self::from)
    }
}

impl<'a, T: Argument<'a>, const N: usize> Argument<'a> for [T; N] {
    fn take(case: &mut Case<'a>) -> Option<Self> {
        Vec::<T>::take(case)?.try_into().ok()
    }
}

impl Answer for bool {
    fn write_json(&self, json: &mut String) {
        json.push_str(if *self { "true" } else { "false" });
    }
}

impl Answer for char {
    fn write_json(&self, json: &mut String) {
        u32::from(*self).write_json(json);
    }
}

impl Answer for str {
    fn write_json(&self, json: &mut String) {
        json.push('"');
        for letter in self.chars() {
            match letter {
                '\0'..='\x1f' | '"' | '\\' => _ = write!(json, "\\u{:04x}", u32::from(letter)),
                _ => json.push(letter),
            }
        }
        json.push('"');
    }
}

impl Answer for String {
    fn write_json(&self, json: &mut String) {
        self.as_str().write_json(json);
    }
}

impl<T: Answer + ?Sized> Answer for &T {
    fn write_json(&self, json: &mut String) {
        T::write_json(self, json);
    }
}

macro_rules! lists {
    ($($list:ty $(where $length:ident)?),*) => {$(
        impl<T: Answer $(, const $length: usize)?> Answer for $list {
            fn write_json(&self, json: &mut String) {
                write_list(self, json);
            }
        }
    )*};
}
lists!([T], Vec<T>, VecDeque<T>, [T; N] where N);

fn write_list(items: impl IntoIterator<Item = impl Answer>, json: &mut String) {
    json.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            json.push(',');
        }
        item.write_json(json);
    }
    json.push(']');
}
