//! The functions that a file defines outside any other function.

use std::collections::BTreeMap;
use std::ops::Range;

use regex_lite::{Captures, Regex};

use super::views::Listing;

/// A class, module or the like that holds a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enclosure {
    /// Its name.
    pub name: String,
    /// Whether it can have instances.
    pub is_type: bool,
}

/// The definition of a function.
#[derive(Clone, Debug)]
pub struct Definition {
    /// Outermost first.
    pub scopes: Vec<Enclosure>,
    /// Its name.
    pub name: String,
    /// What precedes the name: modifiers, and perhaps the return type.
    pub before: String,
    /// What lies between the name and the parameters, such as Go's `[T any]`.
    pub generics: String,
    /// Each as it is declared.
    pub params: Vec<String>,
    /// What lies between the parameters and the body.
    pub after: String,
    /// From the parameters to the end of the body.
    pub span: Range<usize>,
    /// The whole of it, with its annotations.
    pub definition: Range<usize>,
    /// The whole of its innermost scope, or else of itself.
    pub item: Range<usize>,
}

/// How a language with braces writes definitions.
pub struct Grammar<'a> {
    /// A scope's heading with its `{`. The group `type` or `module` is its name, if it has one.
    pub scope: &'a Regex,
    /// A function's heading with its `(`, or with its only parameter as the group `param`. The
    /// group `name` is its name, and `owner` a type that is named in the heading. The first
    /// pattern to match a function describes it.
    pub headings: &'a [&'a Regex],
    /// What follows the parameters in a definition, with the `{` if there is one.
    pub tail: &'a Regex,
}

/// A name without what differs between camelCase and snake_case.
pub fn plain_name(name: &str) -> String {
    name.replace('_', "").to_ascii_lowercase()
}

impl Definition {
    /// Whether it has one of these names, in any style.
    pub fn is_named(&self, names: &[String]) -> bool {
        names.iter().any(|name| plain_name(&self.name) == plain_name(name))
    }

    /// The parameters without their names and spaces, where types come first.
    pub fn types(&self) -> impl Iterator<Item = String> {
        let name = regex!(r"\w+\s*(\[[^\w]*)?$");
        self.params.iter().map(|param| name.replace(param, "$1").replace(char::is_whitespace, ""))
    }

    /// Its innermost scope.
    pub fn owner(&self) -> Option<&Enclosure> {
        self.scopes.last()
    }

    /// The names of its scopes, joined.
    pub fn scope_path(&self, separator: &str) -> String {
        self.scopes.iter().map(|scope| &*scope.name).collect::<Vec<_>>().join(separator)
    }

    /// Its name after those of its scopes.
    pub fn path(&self, separator: &str) -> String {
        match self.owner() {
            Some(_) => format!("{}{separator}{}", self.scope_path(separator), self.name),
            None => self.name.clone(),
        }
    }
}

impl Listing {
    /// The functions of a language with braces.
    pub fn outline(&self, grammar: &Grammar) -> Vec<Definition> {
        let headings = grammar.scope.captures_iter(&self.skeleton);
        let scopes: BTreeMap<_, _> =
            headings.map(|heading| (whole(&heading).end - 1, heading)).collect();
        let mut functions = BTreeMap::new();
        for heading in
            grammar.headings.iter().flat_map(|pattern| pattern.captures_iter(&self.skeleton))
        {
            if let Some(function) = self.function(&heading, grammar.tail, &scopes) {
                functions.entry(function.span.start).or_insert(function);
            }
        }
        functions.into_values().collect()
    }

    /// The parameters in the parentheses that open at an offset, and where they end.
    pub fn params(&self, open: usize) -> (Vec<String>, usize) {
        // An unclosed list is cut short so that the compiler gets to complain about it.
        let rest = &self.skeleton[open..];
        let unclosed = || open + rest.find(['{', '\n']).unwrap_or(rest.len());
        let close = self.closing(open, b'(', b')');
        let inside = &self.skeleton[open + 1..close.unwrap_or_else(unclosed)];
        let mut depth = 0_usize;
        let params = inside.split(|character| {
            match character {
                '(' | '[' | '{' | '<' => depth += 1,
                ')' | ']' | '}' | '>' => depth = depth.saturating_sub(1),
                _ => {}
            }
            character == ',' && depth == 0
        });
        let params =
            params.map(str::trim).filter(|param| !param.is_empty()).map(String::from).collect();
        (params, close.map_or_else(unclosed, |close| close + 1))
    }

    /// Whether a name occurs in a function's parameters or body.
    pub fn mentions(&self, function: &Definition, name: &str) -> bool {
        let mut words = regex!(r"[\w$]+").find_iter(&self.skeleton[function.span.clone()]);
        words.any(|word| word.as_str() == name)
    }

    /// Whether a function returns nothing but what a call of `name` gives it.
    pub fn forwards(&self, function: &Definition, name: &str) -> bool {
        let mut returns = regex!(r"\breturn\b.*").find_iter(&self.skeleton[function.span.clone()]);
        let (Some(only), None) = (returns.next(), returns.next()) else { return false };
        let call = regex!(r"^return\s+(?:[\w()]+(?:\.|::))*(\w+)\((?:[^()]|\([^()]*\))*\)[\s;}]*$");
        call.captures(only.as_str()).is_some_and(|call| &call[1] == name)
    }

    /// The braces that are open at an offset, outermost first.
    pub fn open_braces(&self, offset: usize) -> Vec<usize> {
        let mut open = Vec::new();
        for (at, byte) in self.skeleton[..offset].bytes().enumerate() {
            match byte {
                b'{' => open.push(at),
                b'}' => _ = open.pop(),
                _ => {}
            }
        }
        open
    }

    fn function(
        &self,
        heading: &Captures,
        tail: &Regex,
        scopes: &BTreeMap<usize, Captures>,
    ) -> Option<Definition> {
        let name = heading.name("name")?;
        if regex!("^(if|for|while|switch|catch|function|constructor)$").is_match(name.as_str()) {
            return None;
        }
        let Range { start, end } = whole(heading);
        let (params, close) = match heading.name("param") {
            Some(param) => (vec![param.as_str().into()], param.end()),
            None => self.params(end - 1),
        };
        let after = tail.find(&self.skeleton[close..])?.as_str();
        let around = self.open_braces(name.start());
        let around: Vec<_> = around.iter().map(|open| scopes.get(open)).collect::<Option<_>>()?;

        let body = close + after.len();
        let body_end = if after.ends_with('{') {
            self.block_end(body - 1)
        } else {
            self.skeleton[body..].find([';', '\n']).map_or(self.text.len(), |length| body + length)
        };
        let definition = self.definition_start(start)..body_end;
        let item = match around.last().map(|scope| whole(scope)) {
            Some(scope) => self.definition_start(scope.start)..self.block_end(scope.end - 1),
            None => definition.clone(),
        };
        let scope =
            |name: regex_lite::Match, is_type| Enclosure { name: name.as_str().into(), is_type };
        let named = around.iter().filter_map(|found| {
            found
                .name("type")
                .map(|found| scope(found, true))
                .or(found.name("module").map(|found| scope(found, false)))
        });
        let statement = self.skeleton[..start].rfind([';', '{', '}']).map_or(0, |at| at + 1);
        Some(Definition {
            scopes: named.chain(heading.name("owner").map(|owner| scope(owner, true))).collect(),
            name: name.as_str().into(),
            before: self.skeleton[statement..heading.name("owner").unwrap_or(name).start()].into(),
            generics: self.skeleton.get(name.end()..end - 1).unwrap_or_default().trim().into(),
            params,
            after: after.trim_end_matches('{').trim().into(),
            span: heading.name("param").map_or(end - 1, |param| param.start())..body_end,
            definition,
            item,
        })
    }

    /// The start of the line, or of the last statement on it, or of the annotations above it.
    fn definition_start(&self, offset: usize) -> usize {
        let line = self.skeleton[..offset].rfind(['\n', ';', '{', '}']).map_or(0, |at| at + 1);
        let annotations = regex!(r"(?m)(^[ \t]*(@[\w.]+(\(.*\))?|#\[.*\])\s*\n)+\z");
        annotations.find(&self.skeleton[..line]).map_or(line, |found| found.start())
    }

    /// The end of the block whose brace is at an offset.
    pub fn block_end(&self, open: usize) -> usize {
        self.closing(open, b'{', b'}').map_or(self.text.len(), |close| close + 1)
    }

    fn closing(&self, open: usize, opener: u8, closer: u8) -> Option<usize> {
        let mut depth = 0;
        let length = self.skeleton[open..].bytes().position(|byte| {
            depth += i32::from(byte == opener) - i32::from(byte == closer);
            depth == 0
        });
        Some(open + length?)
    }
}

fn whole(captures: &Captures) -> Range<usize> {
    captures.get(0).expect("group 0 is the match").range()
}
