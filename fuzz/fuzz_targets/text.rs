//! No text makes the reader panic, and whatever it reads survives writing and reading again.

#![no_main]

use wording_text::{Form, read, read_all, read_answers, write};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let _ = read_answers(text);
    for (position, _) in
        read_all(text, None).into_iter().flatten().flat_map(|entry| entry.repaired())
    {
        for form in [Form::Jsonl, Form::Leetcode, Form::Contest] {
            let again = read(write(&position, true, form).as_bytes(), None).expect("it reads back");
            let again: Vec<_> = again.into_iter().map(|entry| entry.strict().ok()).collect();
            assert_eq!(again, [Some(position.clone())], "as {form:?}");
        }
    }
});
