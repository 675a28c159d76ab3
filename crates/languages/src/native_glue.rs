//! The code that is appended to a C or C++ function, and that `driver.c` calls for each case.
//!
//! It avoids `int`, which solutions redefine.

use wording_discover::{Declared, Definition, innermost};
use wording_model::{Signature, Type, Width};

use crate::native_binding::{Binding, Passing, bind};
use crate::native_type::Param;

/// The `item` that `driver.h` takes for a string.
const TEXT: &str = "JUDGE_TEXT";

/// What a sanitizer's report names, if an answer is shorter than its size says.
const PLACE: &str = "#line 1 \"returned_array\"\n";

/// A local variable that holds an argument.
pub struct Local {
    pub declaration: String,
    /// What the function is passed.
    pub argument: String,
}

/// `object` declares the local for the argument with an index, unless its type is one of C's.
pub fn glue(
    function: &Definition,
    signature: &Signature,
    callee: &str,
    object: impl Fn(&Param, usize) -> Option<Local>,
) -> String {
    let binding = bind(function, signature).expect("the entry was chosen because it fits");
    let mut body = String::new();
    let mut arguments = Vec::new();
    for (param, role) in &binding.inputs {
        let local = match *role {
            Passing::Argument(index) => object(param, index)
                .unwrap_or_else(|| argument(param, index, &signature.parameters[index].holds)),
            Passing::Size { of, level } => size(param, of, level),
        };
        body += &format!("{};\n", local.declaration);
        arguments.push(local.argument);
    }
    for (level, output) in binding.outputs.iter().enumerate() {
        body += &format!("{} {}judge_size_{level} = 0;\n", output.base_name(), "*".repeat(level));
        arguments.push(format!("&judge_size_{level}"));
    }
    let call = format!("{callee}({})", arguments.join(", "));
    let levels = binding.outputs.len();
    let answer = match levels {
        // An answer may point into the object that gave it, which lives to the end of the statement.
        0 => format!("JUDGE_PUT({call});"),
        _ => format!("__typeof__({call}) judge_answer = {call};\n{PLACE}{}", answer(0, levels, "")),
    };
    let narrowest = narrowest_row(&binding);
    format!(
        "unsigned long judge_row_width(void) {{ return {narrowest}; }}
void judge_call(void) {{
{body}{answer}
}}
"
    )
}

fn argument(param: &Param, index: usize, wanted: &Type) -> Local {
    let name = format!("judge_{index}");
    let (levels, item) = layout(param, wanted);
    let value = match (levels, param.row_width()) {
        (_, Some(width)) => format!("judge_rows({index}, {width}, {item})"),
        (0, None) if item != TEXT => return integer(name, index, "judge_integer"),
        (_, None) => format!("judge_array({index}, {levels}, {item})"),
    };
    pointer(&name, &value)
}

fn size(param: &Param, of: usize, level: usize) -> Local {
    let name = format!("judge_{of}_size_{level}");
    match level {
        0 => integer(name, of, "judge_length"),
        _ => {
            pointer(&name, &format!("judge_lengths({of}, {level}, sizeof({}))", param.base_name()))
        }
    }
}

fn integer(name: String, index: usize, read: &str) -> Local {
    let declaration = format!("long long {name} = (judge_seek({index}), {read}())");
    Local { declaration, argument: name }
}

fn pointer(name: &str, value: &str) -> Local {
    Local {
        declaration: format!("void *{name} = {value}"),
        argument: format!("JUDGE_POINTER({name})"),
    }
}

/// How many arrays deep an argument is, and the `item` that `driver.h` takes for the innermost.
fn layout(param: &Param, wanted: &Type) -> (usize, String) {
    let own_size = format!("sizeof({})", param.base_name());
    match param.declared().innermost() {
        (levels, Declared::Text) => (levels, TEXT.into()),
        // An alias may hide pointers of its own.
        (declared_levels, Declared::Unknown) => match innermost(wanted) {
            (levels, Type::Text | Type::Letter) => (levels, TEXT.into()),
            (levels, _) if levels == declared_levels => (levels, own_size),
            (levels, Type::Integer(Width::Bits32)) => (levels, "sizeof(signed)".into()),
            (levels, _) => (levels, "sizeof(long long)".into()),
        },
        (levels, _) => (levels, own_size),
    }
}

/// Statements that send the part of the answer at these subscripts, which is at `level` of `levels`.
fn answer(level: usize, levels: usize, subscripts: &str) -> String {
    if level == levels {
        return format!("JUDGE_PUT(judge_answer{subscripts});");
    }
    let at = format!("judge_at_{level}");
    let item = answer(level + 1, levels, &format!("{subscripts}[{at}]"));
    format!(
        "judge_put_open();
for (signed {at} = 0; {at} < judge_size_{level}{subscripts}; {at}++) {{ {item} }}
judge_put_close();"
    )
}

/// An expression for the least width of any fixed rows of characters.
fn narrowest_row(binding: &Binding) -> String {
    let strings = binding.inputs.iter().filter(|(param, _)| param.base == Declared::CodeUnit);
    strings.filter_map(|(param, _)| param.row_width()).fold("-1UL".into(), |least, width| {
        format!("(0UL + ({width}) < {least} ? 0UL + ({width}) : {least})")
    })
}
