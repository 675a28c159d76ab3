//! Writing cases for a function: each is a line with the JSON array of its arguments.
//!
//! The JSON is kept plain, so that a driver can read it by hand. It has no spaces. In a string, the
//! only escape is `\u00XX`, and brackets, commas and quotes are always escaped. A value has the
//! shape that its parameter is declared with: a character is its code, an array of characters is
//! a list of codes, and a `bigint` is `{"bigint":"DIGITS"}`.

use wording_discover::Declared;
use wording_model::Value;

pub fn encode(cases: &[Vec<Value>], params: &[Declared]) -> Vec<u8> {
    let mut json = Json::default();
    for case in cases {
        json.list(case.iter().zip(params), |json, (value, declared)| json.value(value, declared));
        json.bytes.push(b'\n');
    }
    json.bytes
}

#[derive(Default)]
struct Json {
    bytes: Vec<u8>,
}

impl Json {
    fn value(&mut self, value: &Value, declared: &Declared) {
        match (value, declared) {
            (Value::Bool(truth), _) => self.raw(if *truth { "true" } else { "false" }),
            (Value::Integer(integer), Declared::BigInt) => {
                self.raw(&format!(r#"{{"bigint":"{integer}"}}"#));
            }
            (Value::Integer(integer), _) => self.integer(*integer),
            (Value::Text(text), Declared::List(item)) => self.letters(text, item),
            (Value::Text(text), _) => match code(text, declared) {
                Some(code) => self.integer(code),
                None => self.string([text.as_str()]),
            },
            (Value::List(letters), Declared::Text) => self.string(letters.iter().map(text_of)),
            (Value::List(items), _) => {
                self.list(items.iter().enumerate(), |json, (index, item)| {
                    json.value(item, declared.item(index));
                })
            }
        }
    }

    fn letters(&mut self, text: &str, letter: &Declared) {
        match letter {
            Declared::Byte | Declared::CodeUnit => self.list(text.bytes(), Self::integer),
            Declared::CodePoint => self.list(text.chars().map(u32::from), Self::integer),
            _ => self.list(text.split_inclusive(|_| true), |json, letter| json.string([letter])),
        }
    }

    fn list<T>(&mut self, items: impl Iterator<Item = T>, write: impl Fn(&mut Self, T)) {
        self.bytes.push(b'[');
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.bytes.push(b',');
            }
            write(self, item);
        }
        self.bytes.push(b']');
    }

    fn string<'a>(&mut self, parts: impl IntoIterator<Item = &'a str>) {
        self.bytes.push(b'"');
        for byte in parts.into_iter().flat_map(str::bytes) {
            match byte {
                ..b' ' | b'"' | b'\\' | b'[' | b']' | b',' => self.raw(&format!("\\u{byte:04x}")),
                _ => self.bytes.push(byte),
            }
        }
        self.bytes.push(b'"');
    }

    fn integer(&mut self, integer: impl itoa::Integer) {
        self.raw(itoa::Buffer::new().format(integer));
    }

    fn raw(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }
}

/// The code of a string's one character, if the declared type is a character that can hold it.
fn code(text: &str, declared: &Declared) -> Option<u32> {
    let letter: char = text.parse().ok()?;
    let fits = *declared == Declared::CodePoint || declared.is_character() && letter.is_ascii();
    fits.then_some(letter.into())
}

fn text_of(letter: &Value) -> &str {
    match letter {
        Value::Text(text) => text,
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_takes_the_shape_of_its_parameter() {
        let letters = Value::from_iter(["é", ","]);
        let mixed = Value::List(vec![7.into(), "a".into()]);
        for (value, declared, json) in [
            ("é,".into(), Declared::Unknown, r#""é\u002c""#),
            ("é,".into(), Declared::CodeUnit.nested(1), "[195,169,44]"),
            ("é,".into(), Declared::CodePoint.nested(1), "[233,44]"),
            ("é,".into(), Declared::Text.nested(1), r#"["é","\u002c"]"#),
            ("".into(), Declared::Text.nested(1), "[]"),
            (letters.clone(), Declared::Text, r#""é\u002c""#),
            // The driver will refuse the letter that is no one byte.
            (letters, Declared::CodeUnit.nested(1), r#"["é",44]"#),
            (mixed, Declared::Record(vec![Declared::Integer, Declared::CodeUnit]), "[7,97]"),
        ] {
            let line = String::from_utf8(encode(&[vec![value]], &[declared])).unwrap();
            assert_eq!(line, format!("[{json}]\n"));
        }
    }
}
