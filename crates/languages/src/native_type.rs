//! The ways in which C and C++ declare a parameter or a result.

use wording_discover::{Declared, Definition, Generic, regex};

/// A declaration, with or without a name.
#[derive(Clone)]
pub struct Param<'a> {
    pub text: &'a str,
    /// What is left without its pointers and C arrays.
    pub base: Declared,
    /// How many pointers and C arrays lie around that.
    pub pointers: usize,
}

impl<'a> Param<'a> {
    pub fn parse(text: &'a str) -> Self {
        let (base, outside) = match Generic::last_in(text) {
            Some(generic) => (container(&generic), generic.after),
            None => (plain(text), text),
        };
        Self { text, base, pointers: regex!(r"\[[^\]]*\]|\*").find_iter(outside).count() }
    }

    pub fn result_of(function: &'a Definition) -> Self {
        let before = function.before.as_str();
        let last_word = regex!(r"\w+(\s+const)?[\s*&]*$").find(before).map(|word| word.as_str());
        let is_generic = regex!(r">(\s*const)?[\s*&]*$").is_match(before);
        Self::parse(match function.after.split_once("->") {
            Some((_, trailing)) => trailing,
            None if is_generic => before,
            None => last_word.unwrap_or_default(),
        })
    }

    /// Its type, in which a pointer to characters is a string.
    pub fn declared(&self) -> Declared {
        match (&self.base, self.pointers) {
            (Declared::CodeUnit, 1..) => Declared::Text.nested(self.pointers - 1),
            (base, pointers) => base.clone().nested(pointers),
        }
    }

    /// Whether it is an array that does not know its own length.
    pub fn needs_length(&self) -> bool {
        self.pointers > 0 && self.declared() != Declared::Text
    }

    /// How many levels of it have lengths, a string's among them.
    pub fn dimensions(&self) -> usize {
        let declared = self.declared();
        let (levels, innermost) = declared.innermost();
        levels + usize::from(matches!(innermost, Declared::Text | Declared::Unknown))
    }

    /// Whether it is an integer behind so many pointers.
    pub fn is_integer_behind(&self, pointers: usize) -> bool {
        self.base == Declared::Integer && self.pointers == pointers
    }

    /// The `WIDTH` of `char a[][WIDTH]`.
    pub fn row_width(&self) -> Option<&'a str> {
        let width = regex!(r"[\])]\s*\[([^\]]+)\]$").captures(self.text)?.get(1)?;
        (self.pointers == 2).then_some(width.as_str())
    }

    /// How it spells [`base`](Self::base), without `const` or a reference.
    pub fn base_name(&self) -> String {
        let outside = Generic::last_in(self.text).map_or(self.text, |generic| generic.after);
        let inside = &self.text[..self.text.len() - outside.len()];
        let decoration = regex!(r"\[[^\]]*\]+|[*&()]|\b(const|register|(__)?restrict(__)?)\b");
        let bare = decoration.replace_all(outside, " ");
        let mut words: Vec<&str> = bare.split_whitespace().collect();
        let is_name = |word: &&str| !regex!(r"^(int|long|short|char)$").is_match(word);
        if (words.len() > 1 || !inside.is_empty()) && words.last().is_some_and(is_name) {
            words.pop();
        }
        format!("{}{}", regex!(r"^\s*const\b").replace(inside, "").trim_start(), words.join(" "))
    }
}

fn container(generic: &Generic) -> Declared {
    let mut arguments = generic.arguments.iter().map(|argument| Param::parse(argument).declared());
    match generic.name {
        "vector" | "deque" | "list" | "array" | "span" => {
            arguments.next().map_or(Declared::Other, |item| item.nested(1))
        }
        "pair" | "tuple" => Declared::Record(arguments.collect()),
        name if regex!(r"map|set|queue|stack|function|optional|_ptr").is_match(name) => {
            Declared::Other
        }
        // Contest templates have aliases such as `V<int>`.
        _ => Declared::Unknown,
    }
}

fn plain(text: &str) -> Declared {
    if regex!(r"\bchar\b").is_match(text) {
        Declared::CodeUnit
    } else if regex!(r"\bstring(_view)?\b").is_match(text) {
        Declared::Text
    } else if regex!(r"\b(void|double|float)\b").is_match(text) {
        Declared::Other
    } else if regex!(r"\b(int|long|ll|LL|short|(un)?signed|size_t|u?int\d+_t)\b").is_match(text) {
        Declared::Integer
    } else if regex!(r"\b(bool|_Bool)\b").is_match(text) {
        Declared::Bool
    } else {
        Declared::Unknown
    }
}
