//! What the sanitizers of C and C++ must not cost a solution.

use std::time::Duration;

use wording_model::{Value, Verdict};

use crate::behaviour::tests;
use crate::cases::row;
use crate::scratch::Scratch;

tests![
    a_missing_array_is_a_crash,
    a_timeout_is_confirmed_on_a_plain_build,
    a_report_keeps_its_cause_and_the_prints
];

fn a_timeout_is_confirmed_on_a_plain_build() {
    let text = "bool __asan_address_is_poisoned(void *) __attribute__((weak));
    bool winnerOfGame(char *s) {
        for (volatile bool stuck = *s == 'B' && (s[1] || __asan_address_is_poisoned); stuck;) {}
        return true;
    }";
    let mut scratch = Scratch::named("a.c", text);
    scratch.request.containment.time = Duration::from_millis(200);
    let replies = scratch.build().call(&["A", "B", "A", "BB"].map(row)).unwrap();
    assert_eq!(replies.answers, vec![Value::Bool(true); 3]);
    let failure = replies.failure.unwrap();
    assert_eq!(failure.verdict, Verdict::Timeout);
    assert!(failure.detail.ends_with("a.c:3"), "{}", failure.detail);
}

fn a_report_keeps_its_cause_and_the_prints() {
    let text = r#"int main() {
        char s[9];
        scanf("%s", s);
        printf("half a line");
        return strcmp(s, "AAA") ? s[0] << 30 : *(char *)memset(s, 0, s[0]);
    }"#;
    let mut program = Scratch::named("a.c", text).build();
    for (stdin, cause, has_note) in [
        ("B", "left shift of N by N places cannot be represented in type 'int'", true),
        ("AAA", "stack-buffer-overflow", false),
    ] {
        let failure = program.feed(stdin).unwrap().unwrap_err();
        assert_eq!((failure.cause.as_str(), program.printed()), (cause, "half a line"));
        assert_eq!(failure.detail.contains("judge does not check"), has_note);
    }
}

fn a_missing_array_is_a_crash() {
    let text = "int* f(char* s, int* returnSize) { *returnSize = 1; return NULL; }";
    let mut program = crate::types::build("c", "s -> [i]", text).unwrap();
    let failure = program.call(&[row("A")]).unwrap().failure.unwrap();
    assert_eq!(failure.verdict, Verdict::Crash);
    assert!(failure.detail.starts_with("returned_array:"), "{}", failure.detail);
}
