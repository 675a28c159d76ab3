//! Binds the arguments of one recorded call, as Python would.

use serde_json::Value as Json;

use crate::bound::Bound;
use crate::fault::Fault;
use crate::phrases::clipped;

/// A call of a constructor, with each argument under its name.
pub struct Call<'a> {
    kind: &'a str,
    pub line: Option<usize>,
    arguments: Vec<(&'a str, &'a Json)>,
}

impl<'a> Call<'a> {
    pub fn bind(kind: &'a str, names: &[&'a str], json: &'a Json) -> Result<Self, Fault> {
        let positional = json["args"].as_array().map_or(&[][..], Vec::as_slice);
        let arguments = names.iter().copied().zip(positional).collect();
        let mut call = Self { kind, line: line_of(json), arguments };
        let listed = names.join(", ");
        if positional.len() > names.len() {
            return Err(call.fault(format!("`{kind}` has too many arguments; it takes {listed}")));
        }
        for (name, argument) in json["kwargs"].as_object().into_iter().flatten() {
            if !names.contains(&name.as_str()) {
                let name = clipped(name);
                return Err(call.fault(format!("`{kind}` has no `{name}`; it takes {listed}")));
            }
            if call.arguments.iter().any(|(bound, _)| bound == name) {
                return Err(call.fault(format!("`{kind}` is given `{name}` twice")));
            }
            call.arguments.push((name, argument));
        }
        Ok(call)
    }

    /// A call that takes any number of arguments, none of them by name.
    pub fn variadic(kind: &'a str, json: &'a Json) -> Result<(Self, &'a [Json]), Fault> {
        let call = Self { kind, line: line_of(json), arguments: Vec::new() };
        if json["kwargs"].as_object().is_some_and(|named| !named.is_empty()) {
            return Err(call.fault(format!("the arguments of `{kind}` have no names")));
        }
        Ok((call, json["args"].as_array().map_or(&[], Vec::as_slice)))
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { line: self.line, message: message.into() }
    }

    /// An argument, unless it is left out or `None`.
    pub fn optional(&self, name: &str) -> Option<&'a Json> {
        let named = self.arguments.iter().find(|(bound, _)| *bound == name);
        named.map(|&(_, argument)| argument).filter(|argument| !argument.is_null())
    }

    pub fn required(&self, name: &str) -> Result<&'a Json, Fault> {
        self.optional(name).ok_or_else(|| self.fault(format!("`{}` needs `{name}`", self.kind)))
    }

    /// True as in Python, and false if it is left out.
    pub fn flag(&self, name: &str) -> Result<bool, Fault> {
        match self.optional(name) {
            None => Ok(false),
            Some(Json::Bool(flag)) => Ok(*flag),
            Some(Json::Number(number)) => Ok(number.as_f64() != Some(0.0)),
            Some(Json::String(text)) => Ok(!text.is_empty()),
            Some(other) => Err(self.misfit(name, "True or False", other)),
        }
    }

    pub fn text(&self, name: &str, default: &'a str) -> Result<&'a str, Fault> {
        let Some(argument) = self.optional(name) else { return Ok(default) };
        argument.as_str().ok_or_else(|| self.misfit(name, "a string", argument))
    }

    pub fn integer(&self, name: &str, default: i64) -> Result<i64, Fault> {
        let Some(argument) = self.optional(name) else { return Ok(default) };
        argument.as_i64().ok_or_else(|| self.misfit(name, "an integer", argument))
    }

    fn misfit(&self, name: &str, wanted: &str, argument: &Json) -> Fault {
        let kind = self.kind;
        self.fault(format!("`{name}` of `{kind}` must be {wanted}, not {}", shown(argument)))
    }
}

pub fn line_of(json: &Json) -> Option<usize> {
    json["line"].as_u64().map(|line| line as usize)
}

/// A bound that may use the first `sizes` sizes.
pub fn bound(argument: &Json, sizes: usize) -> Result<Bound, String> {
    if let Some(number) = argument.as_i64() {
        return Ok(Bound::constant(number));
    }
    let Some(size) = argument["size"].as_u64() else {
        let is_digit = |letter: char| letter.is_ascii_digit() || "-.".contains(letter);
        let is_wide = argument["other"].as_str().is_some_and(|text| text.chars().all(is_digit));
        return Err(if is_wide || argument.is_u64() {
            "bounds must fit 64 bits".into()
        } else {
            format!("bounds must be integers or sizes, not {}", shown(argument))
        });
    };
    match (argument["times"].as_i64(), argument["plus"].as_i64()) {
        _ if size >= sizes as u64 => Err("a size's bounds may only use an earlier size".into()),
        (Some(0), Some(plus)) => Ok(Bound::constant(plus)),
        (Some(times @ 1..), Some(plus)) => Ok(Bound { size: Some(size as usize), times, plus }),
        (Some(_), Some(_)) => Err("a size cannot be multiplied by a negative number".into()),
        _ => Err("bounds must fit 64 bits".into()),
    }
}

/// An argument, about as it was written.
pub fn shown(argument: &Json) -> String {
    match argument {
        Json::Null => "None".into(),
        Json::Bool(true) => "True".into(),
        Json::Bool(false) => "False".into(),
        Json::Object(_) => match (argument["kind"].as_str(), argument["other"].as_str()) {
            (Some(kind), _) => format!("{kind}(...)"),
            (_, Some(text)) => clipped(text),
            _ => "a size".into(),
        },
        plain => clipped(plain),
    }
}
