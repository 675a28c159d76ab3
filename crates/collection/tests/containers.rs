//! Each container gives up its code, with the line that the user sees.

use serde_json::{Value, json};
use wording_collection::{Snippet, markdown, notebook, rows};

#[test]
fn a_page_gives_every_code_block() {
    // Each block as its line, its label, the line of its code and the code.
    let table: &[(&str, &[&str])] = &[
        ("a\n\n```Python3 []\nx < 1\n```\n~~~c++\ny\n~~~", &["3 Python3 4 x < 1\n", "6 c++ 7 y\n"]),
        ("```\r\nx\r\n\r\ny\r\n```\r\n```{.go}\r\nz", &["1 - 2 x\n\ny\n", "6 go 7 z"]),
        ("1. a\n\n   ```rust,ignore\n   x\n     y\n   ```", &["3 rust 4 x\n  y\n"]),
        ("> ```py\n> x\n> ```\n\ntext\n\n    y\n\n    z\n", &["1 py 2 x\n", "7 - 7 y\n\nz\n"]),
        ("<details>\n<summary>é</summary>\n```c\n<x>\n\ny\n```\n</details>", &["3 c 4 <x>\n\ny\n"]),
        ("<!-- tabs:start -->\n```java\nx\n```\n<!--\n```c\ny\n```\n-->", &["2 java 3 x\n"]),
        ("=== \"Go\"\n\n    ```go\n    x\n    ```\n", &["3 go 4 x\n"]),
        ("````md\n```c\n````\n<pre>\n\n    x\n</pre>\n`y`", &["1 md 2 ```c\n"]),
    ];
    let shown = |Snippet { line, label, text, first_line, .. }| {
        format!("{line} {} {} {text}", label.as_deref().unwrap_or("-"), first_line.unwrap())
    };
    for (page, blocks) in table {
        assert_eq!(markdown(page).into_iter().map(shown).collect::<Vec<_>>(), *blocks, "{page}");
    }
}

fn with_cells(sources: &[Value]) -> Value {
    let mut cells = vec![json!({"cell_type": "markdown", "source": ["prose"]})];
    cells.extend(sources.iter().map(|source| json!({"cell_type": "code", "source": source})));
    json!({"cells": cells, "metadata": {"kernelspec": {"language": "python"}}})
}

#[test]
fn a_notebook_keeps_its_code_on_the_lines_of_the_file() {
    let cells =
        with_cells(&[json!(["one\n", "%time f()\n", "two"]), json!([]), json!(["three\n"])]);
    let file = format!("{cells:#}");
    let program = notebook(&file).unwrap();
    assert_eq!(program.label.as_deref(), Some("python"));
    let numbered = (program.first_line.unwrap()..).zip(program.text.lines());
    let code: Vec<_> = numbered.filter(|(_, code)| !code.is_empty()).collect();
    assert_eq!((code.len(), code[0].0), (3, program.line));
    for (line, code) in code {
        assert!(file.lines().nth(line - 1).unwrap().contains(code), "{code} is not on {line}");
    }
    let on_one_line = notebook(&cells.to_string()).unwrap();
    assert_eq!((on_one_line.first_line, &*on_one_line.text), (None, "one\n\ntwo\nthree\n"));
}

#[test]
fn a_notebook_loses_only_what_is_meant_for_jupyter() {
    for (cell, code) in [
        ("!pip install x\nlen?\ny # why?", "\n\ny # why?\n"),
        ("if x:\n  !ls", "if x:\n  pass\n"),
        ("(x\n  % 2\n  != y)\nx \\\n  % 2", "(x\n  % 2\n  != y)\nx \\\n  % 2\n"),
        ("%%bash\nls", "\n\n"),
        ("%%timeit\nx", "\nx\n"),
        ("%%writefile a.py\nx", "\nx\n"),
    ] {
        assert_eq!(notebook(&with_cells(&[json!(cell)]).to_string()).unwrap().text, code);
    }
    let error = notebook("{\n\"worksheets\": []}").unwrap_err();
    assert_eq!(error.line(), 2);
    assert_eq!(error.to_string(), "not a notebook: missing field `cells` at column 17");
}

#[test]
fn a_row_gives_its_code_however_it_is_wrapped() {
    let stub = "def f(s):\n  ";
    let table: &[(Value, &[&str])] = &[
        (json!({"code": "no", "solution": null, "completion": "x\n\n    y"}), &["x\n\n    y"]),
        (json!({"code": "So:\n```py\nx\n```\nOr:\n```\ny"}), &["x\n", "y"]),
        (json!({"code": "x\n```\nDone."}), &["x\n", "Done."]),
        (json!({"prompt": stub, "code": "  x"}), &["def f(s):\n  x"]),
        (json!({"prompt": stub, "code": "x\n  y"}), &["def f(s):\n  x\n  y"]),
        (json!({"prompt": stub, "code": "def f(t):\n  x"}), &["def f(t):\n  x"]),
        (json!({"prompt": "Do:\n```c\nint f() {\n", "code": "x; }"}), &["int f() {\nx; }"]),
        (json!({"prompt": stub, "code": "x\n```\nDone."}), &["def f(s):\n  x\n", "Done."]),
        (json!({"prompt": "Solve this:", "code": " x"}), &[" x"]),
    ];
    for (row, code) in table {
        let found = rows(&row.to_string(), None).next().unwrap().unwrap();
        assert_eq!(found.iter().map(|snippet| &snippet.text).collect::<Vec<_>>(), *code, "{row}");
    }
}

#[test]
fn a_bad_row_names_its_cause_and_the_rest_go_on() {
    let file = r#"{"id": 7, "code": "x"}

{"answer": "cut
{"task_id": "t", "id": 1, "lang": "C++", "answer": "```\nx\n```\n```sh\ny\n```"}"#;
    let shown = rows(file, Some("answer")).flat_map(|row| match row {
        Ok(found) => found.iter().map(|s| json!([s.line, s.id, s.label])).collect(),
        Err(error) => vec![json!([error.line(), error.id(), error.to_string()])],
    });
    let expected = json!([
        [1, 7, r#"the row has no string under "answer"; its keys are {"code", "id"}"#],
        [3, null, "not a JSON object: EOF while parsing a string at column 15"],
        [4, "t", "C++"],
        [4, "t", "sh"],
    ]);
    assert_eq!(shown.collect::<Value>(), expected);
}
