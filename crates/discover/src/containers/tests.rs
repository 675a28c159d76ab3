//! Each container gives up its code, with the line that the user sees.

use serde_json::{Value, json};

use super::markdown::markdown;
use super::notebook::notebook;
use super::rows::rows;
use super::snippet::Snippet;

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
        ("````md\n```c\n````\n<pre>\n\n    x\n</pre>\n`y`", &["1 md 2 ```c\n", "4 - 4 \n\nx\n"]),
        (
            "<pre><code class='language-c'><b>x</b> &gt; v<int>\n</code></pre>",
            &["1 c 1 x > v<int>\n"],
        ),
        ("{% highlight py linenos %}\nx\n\n    y\n{% endhighlight %}", &["1 py 1 \nx\n\n    y\n"]),
        ("a\n{{< highlight go >}}\nx\n{{< /highlight >}}", &["2 go 2 \nx\n"]),
        ("```html\n<pre>x</pre>\n```", &["1 html 2 <pre>x</pre>\n"]),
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
    let program = notebook(&file).unwrap().program;
    assert_eq!(program.label.as_deref(), Some("python"));
    let numbered = (program.first_line.unwrap()..).zip(program.text.lines());
    let code: Vec<_> = numbered.filter(|(_, code)| !code.is_empty()).collect();
    assert_eq!((code.len(), code[0].0), (4, program.line));
    for (line, code) in code {
        assert!(file.lines().nth(line - 1).unwrap().contains(code), "{code} is not on {line}");
    }
    let on_one_line = notebook(&cells.to_string()).unwrap().program;
    assert_eq!((on_one_line.first_line, &*on_one_line.text), (None, "one\nf()\ntwo\nthree\n"));
}

#[test]
fn a_notebook_loses_only_what_is_meant_for_jupyter() {
    for (cell, code) in [
        ("!pip install x\nlen?\ny # why?", "\n\ny # why?\n"),
        ("if x:\n  !ls", "if x:\n  pass\n"),
        ("(x\n  % 2\n  != y)\nx \\\n  % 2", "(x\n  % 2\n  != y)\nx \\\n  % 2\n"),
        ("%%bash\nls", ""),
        ("%%timeit\nx", ""),
        ("%%time\nx", "\nx\n"),
        ("files = !ls\nt = %timeit -o f()\nx = y != z", "files = []\nt = []\nx = y != z\n"),
        ("%time table = f()", "table = f()\n"),
        ("%%writefile a.py\nx", "\nx\n"),
    ] {
        assert_eq!(notebook(&with_cells(&[json!(cell)]).to_string()).unwrap().program.text, code);
    }
    let error = notebook("{\n\"worksheets\": []}").unwrap_err();
    assert_eq!(error.line(), 2);
    assert_eq!(error.to_string(), "not a notebook: missing field `cells` at column 17");
}

#[test]
fn a_row_gives_its_code_however_it_is_wrapped() {
    let stub = "def f(s):\n  ";
    let helper = "def g(): 0\n@cache\ndef f(s):\n  'Doc'\n";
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
        (json!({"code": "```py\nx\n```\nFinal: ```py\ny```\nSee ```z```"}), &["x\n", "y\n"]),
        (json!({"prompt": helper, "code": "def f(t): g()"}), &["def g(): 0\ndef f(t): g()"]),
        (json!({"prompt": helper, "code": "def f(t): 1"}), &["def f(t): 1"]),
        (json!({"prompt": "Use it.\ng = 1", "code": "def f(t): g"}), &["def f(t): g"]),
        (
            json!({"prompt": "class S:\n def f(s):\n", "code": " def f(t): 1"}),
            &["class S:\n def f(t): 1"],
        ),
    ];
    for (row, code) in table {
        let found = rows(&row.to_string(), None).next().unwrap().answer.unwrap().snippets;
        assert_eq!(found.iter().map(|snippet| &snippet.text).collect::<Vec<_>>(), *code, "{row}");
    }
}

#[test]
fn a_bad_row_names_its_cause_and_the_rest_go_on() {
    let file = r#"{"id": 7, "code": "x"}

{"answer": "cut
{"task_id": "t", "id": 1, "lang": "C++", "answer": "```\nx\n```\n```sh\ny\n```"}"#;
    let shown = rows(file, Some("answer")).flat_map(|row| match row.answer {
        Ok(answer) => answer.snippets.iter().map(|s| json!([row.line, row.id, s.label])).collect(),
        Err(error) => vec![json!([error.line(), row.id, error.to_string()])],
    });
    let expected = json!([
        [1, 7, r#"the row has no string under "answer"; its keys are {"code", "id"}"#],
        [3, null, "not a JSON object: EOF while parsing a string at column 15"],
        [4, "t", "C++"],
        [4, "t", "sh"],
    ]);
    assert_eq!(shown.collect::<Value>(), expected);
}
