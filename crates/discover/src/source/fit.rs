//! Comparing what a function declares with a problem's signature.

use wording_model::Signature;

use crate::source::declared::{Declaration, Declared};
use crate::source::listing::Definition;

/// How well a function can be called with a problem's arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    /// Whether every parameter's type is declared.
    pub is_typed: bool,
    /// How far it is from the form that the judge calls. Of overloads, the nearest is the entry.
    pub distance: usize,
    /// The types that it declares.
    pub declaration: Declaration,
}

impl Fit {
    /// The fit of these types, unless they cannot hold the signature's.
    pub fn of(params: Vec<Declared>, result: Declared, signature: &Signature) -> Option<Self> {
        let pairs = || params.iter().zip(&signature.parameters);
        let takes = params.len() == signature.parameters.len()
            && pairs().all(|(declared, wanted)| declared.takes(&wanted.holds));
        if !takes || !result.gives(&signature.answer) {
            return None;
        }
        Some(Self {
            is_typed: !params.contains(&Declared::Unknown),
            distance: pairs().filter(|(declared, wanted)| declared.reshapes(&wanted.holds)).count(),
            declaration: Declaration { params, result },
        })
    }

    /// The same, but so much further from the judge's form.
    pub fn further(self, distance: usize) -> Self {
        Self { distance: self.distance + distance, ..self }
    }

    /// For languages in which a parameter is `name`, `name: type` or either with a default.
    pub fn of_optional_types(
        function: &Definition,
        params: &[String],
        signature: &Signature,
    ) -> Option<Self> {
        let is_named = function.is_named(&signature.names);
        let params: Vec<_> = params.iter().filter(|param| !param.starts_with(['*', '/'])).collect();
        let required = params.iter().filter(|param| !param.contains(['=', '?'])).count();
        let count = match required {
            _ if is_named => required.max(signature.parameters.len()),
            0 => params.len(),
            _ => required,
        };
        let declared =
            |param: &&String| annotated(param.split_once(':').map_or("", |(_, param)| param));
        let params: Vec<_> = params.get(..count)?.iter().map(declared).collect();
        // Nothing checks these annotations, so a right solution may have a wrong one.
        let result = if is_named { Declared::Unknown } else { annotated(&function.after) };
        Self::of(params, result, signature)
    }
}

fn annotated(annotation: &str) -> Declared {
    let annotation = annotation.split('=').next().unwrap_or_default();
    if regex!(r"Optional|Union|\|").is_match(annotation) {
        return Declared::Unknown;
    }
    if regex!(r"^\W*(None|void)\W*$").is_match(annotation) {
        return Declared::Other;
    }
    let kinds = [
        (regex!(r"(?i)\bstr(ing)?\b"), Declared::Text),
        (regex!(r"\b(int|float|number)\b"), Declared::Integer),
        (regex!(r"\bbigint\b"), Declared::BigInt),
        (regex!(r"\bbool(ean)?\b"), Declared::Bool),
    ];
    let mut named = kinds.into_iter().filter(|(pattern, _)| pattern.is_match(annotation));
    let item = match (named.next(), named.next()) {
        (Some((_, only)), None) => only,
        // The fields of a tuple may differ.
        _ => Declared::Unknown,
    };
    item.nested(annotation.matches(['[', '<']).count())
}
