use crate::{all, check, outline};

const STORED: &str = r#"{
  "note": "a = [\"x\"], b = [\"y\"] “Output”: true <b \\",
  "alice_wins": false,
  "b": ["z"],
  "origin": "AAAB",
  "a": ["y"],
  "game": "wording",
  "format": 1
}"#;

#[test]
fn records() {
    all(
        "y/z=false",
        &[
            STORED,
            r#"{"game":"wording","a":["y"],"b":["z"],"alice_wins":false,"line":["y","z"]}"#,
            r#"{"format":1,"ok":true,"results":[{"game":"pieces","solver":"core","cases":9,"counterexample":null},
            {"game":"wording","solver":"x","counterexample":{"game":"wording","a":["y"],"b":["z"],"alice_wins":false}}]}"#,
            r#"{"input": "a = [\"y\"], b = [\"z\"]", "output": "False"}"#,
            r#"{"expected": false, "output": true, "input": {"b": ["z"], "a": ["y"]}}"#,
            r#"{"args": [["y"], ["z"]], "expected": 0}"#,
            r#"{"input": ["[\"y\"]", "[\"z\"]"], "output": "false"}"#,
            r#"{"inputs": ["1 1\ny\nz\n"], "outputs": ["Zoe\n"]}"#,
            r#"{"input_output": "{\"inputs\": [[[\"y\"], [\"z\"]]], \"outputs\": [[false]]}"}"#,
            r#"{"prompt": "a = [\"x\"]", "test": "def check(f):\n    assert f(['y'], ['z']) == False\n"}"#,
            r#"{"content": "<b>Input:</b> a = [&quot;y&quot;], b = [&quot;z&quot;]\n<b>Output:</b> false"}"#,
            r#"{"a": "['y']", "b": "['z']", "answer": "Zoe"}"#,
            "{'a': ['y'], 'b': ['z'], 'expected': False,}",
            "{“a”: [“y”], “b”: [“z”], “alice_wins”: false}",
            "```json\n{\"a\": [\"y\"], \"b\": [\"z\"]}\n```\nOutput: false",
        ],
    );
    all(
        "AAA=true; B=false",
        &[
            r#"[{"colors": "AAA", "output": true}, {"output": false, "input": "B"}]"#,
            r#"{"inputs": ["AAA", "B"], "outputs": [true, false]}"#,
            r#"{"cases": [["AAA", true], ["B", false]]}"#,
            r#"{"inputs": [["AAA"], ["B"]], "outputs": [[true], [false]]}"#,
            r#"{"test_list": ["assert f(\"AAA\") == True", "assert not f(\"B\")"]}"#,
            r#"{"s": "AAA", "expected": true} {"test_code": "assert not f('B')"}"#,
            r#"{"public_test_cases": "AAA true", "private_test_cases": "[{\"input\": \"B\", \"output\": 0}]"}"#,
        ],
    );
    check([(r#"{"input": "colors = \"A\"", "output": "Error: false start"}"#, "A")]);
}

#[test]
fn damaged_records() {
    all(
        "error",
        &[
            r#"{"format": 2, "colors": "A"}"#,
            r#"{"format": 1.5, "colors": "A"}"#,
            r#"{"format": "1", "colors": "A"}"#,
            r#"{"game": "chess", "colors": "A"}"#,
            r#"{"game": "wording", "colors": "A"}"#,
            r#"{"game": "pieces"}"#,
            r#"{"colors": "A", "alice_wins": "true"}"#,
            r#"{"colors": "A", "alice_wins": 1}"#,
            r#"{"colors": "A", "colors": "B"}"#,
            r#"{"colors": 7}"#,
            r#"{"colors": "A" "alice_wins": true}"#,
            r#"{"a": ["y"]}"#,
            r#"{"board": "A", "expected": true}"#,
            r#"{"public_test_cases": "AAA true", "private_test_cases": "eJyLjgUAARUAuQ"}"#,
            r#"{"a": ["y"], "b": [null]}"#,
            r#"{"a": ["y"], "b": ["z"], "colors": "A"}"#,
            r#"{"input": "n = 5", "output": true}"#,
            r#"{"inputs": ["A", "B"], "outputs": [true]}"#,
        ],
    );
    check([
        ("{\"colors\": \"A\"}\n{\"colors\": \"AB\n{\"colors\": \"B\"}", "A; error; B"),
        ("{\"colors\": \"A\",\n{\"colors\": \"B\"}", "error; B"),
        ("{\"colors\": \"A\"}\n{\"col\n{\"colors\": \"B\"}", "A; error; B"),
        ("{\"colors\": \"A\"}\n{", "A; error"),
        ("[{\"colors\": \"A\"},", "A; error"),
        ("{\"colors\": \"A\"}}", "A; error"),
    ]);
}

#[test]
fn a_stored_case_is_never_read_in_part() {
    for text in [STORED.to_owned(), STORED.replace("\n ", "")] {
        for (cut, ch) in text.char_indices().skip(1) {
            assert_eq!(outline(&text.as_bytes()[..cut]), "error", "{}", &text[..cut]);
            let holed = [&text[..cut], &text[cut + ch.len_utf8()..]].concat();
            let found = outline(holed.as_bytes());
            assert!(
                !found.contains("x/y") && !found.contains("AAAB") && !found.contains("true"),
                "{holed}: {found}"
            );
        }
    }
}
