//! Comparing what a function declares with a problem's signature.

use wording_call::{Signature, Type};

use crate::flat::Flat;
use crate::listing::Function;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    /// Whether every parameter's type is declared.
    pub is_typed: bool,
    /// How far it is from the form that the judge calls. Of overloads, the nearest is the entry.
    pub distance: usize,
}

/// What a parameter or a result is declared to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declared {
    Bool,
    Integer,
    Text,
    Integers,
    Texts,
    /// An array of characters, which can hold a string.
    Characters,
    /// An array of bytes, which can hold a string or integers.
    Bytes,
    /// An array of an alias or a type parameter.
    List,
    Unknown,
    /// Something that no signature has.
    Other,
}

impl Declared {
    /// An array of these, as many levels deep.
    pub fn nested(self, levels: usize) -> Self {
        match (self, levels) {
            (_, 0) => self,
            (Self::Integer, 1) => Self::Integers,
            (Self::Text, 1) => Self::Texts,
            (Self::Unknown, 1) => Self::List,
            _ => Self::Other,
        }
    }

    fn can_hold(self, wanted: Flat) -> bool {
        matches!(
            (self, wanted),
            (Self::Unknown, _)
                | (Self::Integer, Flat::Integer(_))
                | (Self::Text | Self::Characters | Self::Bytes, Flat::Text)
                | (Self::Integers | Self::Bytes | Self::List, Flat::Integers(_))
                | (Self::Texts | Self::List, Flat::Texts)
        )
    }
}

impl Fit {
    pub fn of(params: &[Declared], result: Declared, signature: &Signature) -> Option<Self> {
        let answers = matches!(
            (result, &signature.answer),
            (Declared::Unknown, _)
                | (Declared::Bool | Declared::Integer, Type::Bool)
                | (Declared::Integer, Type::Integer(_))
                | (Declared::Text, Type::Text)
        );
        let takes = params.len() == signature.parameters.len()
            && params
                .iter()
                .zip(&signature.parameters)
                .all(|(it, wanted)| it.can_hold(Flat::of(&wanted.holds)));
        (answers && takes).then(|| Self {
            is_typed: !params.contains(&Declared::Unknown),
            distance: params.iter().filter(|&&it| it == Declared::Characters).count(),
        })
    }

    pub fn further(self, distance: usize) -> Self {
        Self { distance: self.distance + distance, ..self }
    }

    /// For languages in which a parameter is `name`, `name: type` or either with a default.
    pub fn of_optional_types(
        function: &Function,
        params: &[String],
        signature: &Signature,
    ) -> Option<Self> {
        let is_named = function.is_named(&signature.names);
        let params: Vec<_> = params.iter().filter(|it| !it.starts_with(['*', '/'])).collect();
        let required = params.iter().filter(|it| !it.contains(['=', '?'])).count();
        let count = match required {
            _ if is_named => required.max(signature.parameters.len()),
            0 => params.len(),
            _ => required,
        };
        let declared = |it: &&String| annotated(it.split_once(':').map_or("", |(_, it)| it));
        let params: Vec<_> = params.get(..count)?.iter().map(declared).collect();
        // Nothing checks these annotations, so a right solution may have a wrong one.
        let result = if is_named { Declared::Unknown } else { annotated(&function.after) };
        Self::of(&params, result, signature)
    }
}

fn annotated(annotation: &str) -> Declared {
    let has = |pattern: &regex_lite::Regex| pattern.is_match(annotation);
    let item = if has(regex!(r"Optional|Union|\|")) {
        return Declared::Unknown;
    } else if has(regex!(r"(?i)\bstr(ing)?\b")) {
        Declared::Text
    } else if has(regex!(r"\b(int|float|number|bigint)\b")) {
        Declared::Integer
    } else if has(regex!(r"\bbool(ean)?\b")) {
        Declared::Bool
    } else if has(regex!(r"^\W*(None|void)\W*$")) {
        Declared::Other
    } else {
        Declared::Unknown
    };
    item.nested(annotation.split('=').take(1).flat_map(|it| it.matches(['[', '<'])).count())
}
