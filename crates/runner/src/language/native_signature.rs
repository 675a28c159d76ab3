//! The ways in which C and C++ declare a function, and the glue that calls it.

use wording_call::{Signature, Type, Width};

use super::fit::{Declared, Fit};
use crate::flat::Flat;
use crate::listing::Function;

/// One parameter.
#[derive(Clone)]
pub struct Param<'a> {
    pub text: &'a str,
    declared: Declared,
    /// Whether it is a C string or array, rather than an object.
    pub is_pointer: bool,
}

/// What a parameter is given.
enum Argument {
    /// The signature's parameter with this index and type.
    Value(usize, Flat),
    /// The length of the one with this index.
    Size(usize),
}

impl<'a> Param<'a> {
    fn parse(text: &'a str) -> Self {
        let pointers = regex!(r"\[[^\]]*\]|\*").find_iter(text).count();
        let containers = text.matches('<').count();
        let declared = match item(text) {
            Declared::Characters if pointers > 0 => {
                Declared::Text.nested(pointers + containers - 1)
            }
            Declared::Characters => Declared::Other,
            _ if regex!(r"(map|set|pair|function)\s*<").is_match(text) => Declared::Other,
            item => item.nested(pointers + containers),
        };
        Self { text, declared, is_pointer: pointers > 0 }
    }

    /// The `WIDTH` of `char a[][WIDTH]`.
    fn row_width(&self) -> Option<&'a str> {
        Some(regex!(r"[\])]\s*\[([^\]]+)\]$").captures(self.text)?.get(1)?.as_str())
    }

    /// The type of an integer, or of those in an array.
    pub fn integer_type(&self, width: Width) -> String {
        let item = regex!(r"<(.*)>|^([^<]*?)(?:[*&]|\b\w+\s*(?:\[|$))").captures(self.text);
        let item = item.and_then(|it| it.get(1).or(it.get(2))).filter(|it| !it.is_empty());
        let is_known = matches!(self.declared, Declared::Integer | Declared::Integers);
        match (item.filter(|_| is_known), width) {
            (Some(item), _) => regex!(r"\bconst\b").replace_all(item.as_str(), "").into(),
            (None, Width::Bits32) => "signed".into(),
            (None, Width::Bits64) => "long long".into(),
        }
    }
}

fn item(text: &str) -> Declared {
    if regex!(r"\bchar\b").is_match(text) {
        Declared::Characters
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

fn result(function: &Function) -> Declared {
    let last_words = regex!(r"\w+(\s+const)?[\s*&>]*$").find(&function.before);
    let text = if function.after.contains("->") {
        &function.after
    } else {
        last_words.map_or("", |it| it.as_str())
    };
    if text.trim_end().ends_with('>') { Declared::Other } else { Param::parse(text).declared }
}

pub fn fit(function: &Function, signature: &Signature) -> Option<Fit> {
    bind(function, signature).map(|(fit, _)| fit)
}

/// Decides which of the integers are lengths, and so what each parameter is given.
fn bind<'a>(
    function: &'a Function,
    signature: &Signature,
) -> Option<(Fit, Vec<(Param<'a>, Argument)>)> {
    let params = function.params.iter().filter(|it| !it.contains('=') && *it != "void");
    let params: Vec<_> = params.map(|it| Param::parse(it)).collect();
    let those = |test: &dyn Fn(&Param) -> bool| -> Vec<_> {
        (0..params.len()).filter(|&at| test(&params[at])).collect()
    };
    let integers = those(&|it| it.declared == Declared::Integer);
    // An array behind a pointer needs its length. Strings and vectors may have one all the same.
    let count = params.len().checked_sub(signature.parameters.len())?;
    let bare = those(&|it| it.is_pointer && it.declared != Declared::Text);
    let needless = count.checked_sub(bare.len())?;
    let sized = if needless == 0 { bare } else { those(&|it| it.declared != Declared::Integer) };
    if sized.len() != count {
        return None;
    }
    // Each length follows its array, as on LeetCode. Failing that, they are the first or the last.
    let following: Vec<_> = sized.iter().map(|at| at + 1).collect();
    let choices = [&following[..], integers.get(..count)?, &integers[integers.len() - count..]];
    choices.into_iter().filter(|it| it.iter().all(|at| integers.contains(at))).find_map(|sizes| {
        let values: Vec<_> = (0..params.len()).filter(|at| !sizes.contains(at)).collect();
        let declared: Vec<_> = values.iter().map(|&at| params[at].declared).collect();
        let fit = Fit::of(&declared, result(function), signature)?.further(needless);
        let index = |at| values.partition_point(|&value| value < at);
        let argument = |at| match sizes.iter().position(|&size| size == at) {
            Some(nth) => Argument::Size(index(sized[nth])),
            None => Argument::Value(index(at), Flat::of(&signature.parameters[index(at)].holds)),
        };
        Some((fit, params.iter().cloned().zip((0..).map(argument)).collect()))
    })
}

/// Defines what `driver.c` calls. `read` gives a declaration and an argument for a parameter that
/// is no C type, and `call` the call. The glue avoids `int`, which solutions redefine.
pub fn glue(
    function: &Function,
    signature: &Signature,
    read: impl Fn(&Param, Flat, &str, &str) -> Option<(String, String)>,
    call: impl Fn(&str) -> String,
) -> String {
    let (mut body, mut arguments, mut narrowest) = (String::new(), Vec::new(), "-1UL".to_owned());
    for (param, argument) in bind(function, signature).map(|it| it.1).unwrap_or_default() {
        let (index, holds) = match argument {
            Argument::Value(index, holds) => (index, holds),
            Argument::Size(index) => {
                arguments.push(format!("judge_sizes[{index}]"));
                continue;
            }
        };
        let (name, size) = (format!("judge_{index}"), format!("judge_sizes + {index}"));
        let (declaration, argument) = read(&param, holds, &name, &size).unwrap_or_else(|| {
            let value = match (holds, param.row_width()) {
                (Flat::Integer(_), _) => {
                    return (format!("long long {name} = judge_integer()"), name);
                }
                (Flat::Text, _) => format!("judge_text({size})"),
                (Flat::Integers(width), _) => {
                    format!("judge_integers(sizeof({}), {size})", param.integer_type(width))
                }
                (Flat::Texts, None) => format!("judge_texts({size})"),
                (Flat::Texts, Some(width)) => {
                    narrowest =
                        format!("(0UL + ({width}) < {narrowest} ? 0UL + ({width}) : {narrowest})");
                    format!("judge_rows({width}, {size})")
                }
            };
            (format!("void *{name} = {value}"), format!("JUDGE_POINTER({name})"))
        });
        body += &format!("{declaration};\n");
        arguments.push(argument);
    }
    let answer = if signature.answer == Type::Text { "text" } else { "integer" };
    format!(
        "unsigned long judge_row_width(void) {{ return {narrowest}; }}
void judge_call(void) {{
signed judge_sizes[{}];
{body}JUDGE_ANSWER({answer}, {});
}}
",
        signature.parameters.len() + 1,
        call(&arguments.join(", ")),
    )
}
