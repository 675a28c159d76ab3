//! The rule that everything is accounted for, over every form in `forms.txt`.

use crate::outline;

/// Lists a and b, a row, and whether Alice wins both.
const CASES: [(&str, &str, &str, bool); 3] =
    [("fig fir", "hop", "AAAB", true), ("yam", "yew zest", "ABBB", false), ("a", "c", "AAA", true)];

/// Ways to compute a value, with `@` for a literal.
const COMPUTED: [&str; 15] = [
    "@ * 50",
    "@*n",
    "3 * @",
    "@ + @",
    "head + @",
    "@ % tail",
    "@[1:]",
    "@.repeat(9)",
    "strings.Repeat(@, 50)",
    "flip(@)",
    "build(50)",
    "build()",
    "[w * 2 for w in @]",
    "join(w for w in parts)",
    "head.concat(@)",
];

fn forms() -> impl Iterator<Item = (&'static str, &'static str)> {
    let forms = include_str!("../forms.txt").split("=== ").skip(1);
    forms.map(|form| form.split_once('\n').unwrap())
}

/// Replaces each part of `text` between `marks` with what `with` makes of it.
fn expand(text: &str, marks: [char; 2], with: impl Fn(&str) -> String) -> String {
    let parts = text.split(marks).enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { with(part) } else { part.to_owned() }).collect()
}

/// The cases in a form, with these answers and these expressions around their literals.
fn written(form: &str, answers: [bool; 3], expressions: [&str; 3]) -> String {
    let quoted = |list: &str, quote| {
        format!("{quote}{}{quote}", list.replace(' ', &format!("{quote}, {quote}")))
    };
    let case = |template: &str, index: usize| {
        let (a, b, row, _) = CASES[index];
        let choose = |both: &str| both.split('¦').nth(usize::from(!answers[index])).unwrap().into();
        let text = expand(template, ['‹', '›'], choose);
        let text =
            expand(&text, ['⟦', '⟧'], |literal| expressions[index].replace('@', literal));
        let text = text.replace("$a", &quoted(a, "\"")).replace("$b", &quoted(b, "\""));
        let text = text.replace("$A", &quoted(a, "\"\"")).replace("$B", &quoted(b, "\"\""));
        text.replace("$c", a).replace("$d", b).replace("$row", row)
    };
    expand(form, ['«', '»'], |template| (0..3).map(|index| case(template, index)).collect())
}

#[test]
fn every_answer_is_read_as_it_is_stated() {
    let mut failures = String::new();
    for ((name, form), wrong) in forms().flat_map(|form| (0..4).map(move |wrong| (form, wrong))) {
        let answers = [0, 1, 2].map(|index| CASES[index].3 != (index == wrong));
        let expected = CASES.iter().zip(answers).map(|((a, b, row, _), answer)| {
            if form.contains("$row") {
                format!("{row}={answer}")
            } else {
                format!("{a}/{b}={answer}")
            }
        });
        let found = outline(written(form, answers, ["@"; 3]).as_bytes());
        if found != expected.collect::<Vec<_>>().join("; ") {
            failures += &format!("\n{name}, {answers:?}: {found}");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn a_computed_case_is_an_error() {
    let mut failures = String::new();
    for ((name, form), way) in forms().flat_map(|form| COMPUTED.map(|way| (form, way))) {
        for computed in 0..3 {
            let expressions = [0, 1, 2].map(|index| if index == computed { way } else { "@" });
            let found = outline(written(form, CASES.map(|case| case.3), expressions).as_bytes());
            if !found.contains("error") {
                failures += &format!("\n{name}, {expressions:?}: {found}");
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
