//! Runs a Rust solution for the judge; the protocol is in `src/session/wire.rs`.

use std::env;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};

/// Passes the two lines of each case to `solve`, until there are no more.
pub fn serve(solve: impl Fn(&str, &str) -> i64) {
    try_serve(solve).expect("the judge's pipes are open");
}

fn try_serve(solve: impl Fn(&str, &str) -> i64) -> io::Result<()> {
    let path = |variable| env::var_os(variable).unwrap_or_default();
    let mut cases = BufReader::with_capacity(1 << 16, File::open(path("JUDGE_CASES"))?).lines();
    let mut replies = OpenOptions::new().write(true).open(path("JUDGE_REPLIES"))?;
    replies.write_all(b"r\0")?;
    while let (Some(a), Some(b)) = (cases.next(), cases.next()) {
        let result = solve(&a?, &b?);
        io::stdout().flush()?;
        match result {
            0 => replies.write_all(b"0")?,
            1 => replies.write_all(b"1")?,
            _ => replies.write_all(format!("van integer\n{result}\0").as_bytes())?,
        }
    }
    Ok(())
}
