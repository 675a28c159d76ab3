//! Runs a Rust solution for the judge; the protocol is in `src/instance/wire.rs`.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::{env, process, thread};

/// Passes the lines of each case to `solve` and sends its message, until there are no more.
pub fn serve(count: usize, solve: fn(&[String]) -> String) {
    let serve = move || try_serve(count, solve).expect("the judge's pipes are open");
    match env::var("JUDGE_STACK").ok().and_then(|bytes| bytes.parse().ok()) {
        Some(bytes) => {
            let thread = thread::Builder::new().stack_size(bytes).spawn(serve);
            thread.expect("a thread can start").join().unwrap_or_else(|_| process::exit(101));
        }
        None => serve(),
    }
}

pub fn integers(line: &str) -> impl Iterator<Item = i64> + '_ {
    line.split_terminator(' ').map(|item| item.parse().expect("the judge sends integers"))
}

pub fn texts(line: &str) -> impl Iterator<Item = String> + '_ {
    line.split_terminator(' ').map(text)
}

pub fn text(item: &str) -> String {
    let mut parts = item.trim_end().split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        bytes.extend(u8::from_str_radix(&part[..2], 16));
        bytes.extend(part[2..].bytes());
    }
    String::from_utf8(bytes).expect("the judge sends UTF-8")
}

fn try_serve(count: usize, solve: fn(&[String]) -> String) -> io::Result<()> {
    let path = |variable| env::var_os(variable).unwrap_or_default();
    let mut cases = BufReader::with_capacity(1 << 16, File::open(path("JUDGE_CASES"))?).lines();
    let mut replies = OpenOptions::new().write(true).open(path("JUDGE_REPLIES"))?;
    replies.write_all(b"r\0")?;
    loop {
        let lines = cases.by_ref().take(count).collect::<io::Result<Vec<_>>>()?;
        if lines.len() < count {
            return Ok(());
        }
        let message = solve(&lines).replace('\0', "\\0") + "\0";
        io::stdout().flush()?;
        replies.write_all(message.as_bytes())?;
    }
}
