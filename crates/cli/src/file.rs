//! Reading a file, whole or, if it is JSON Lines, a part at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::output;

/// The most that is held of one file: over 100 times the contest limits.
const SIZE_LIMIT: u64 = 256 << 20;
/// The bytes after which JSON Lines are handed on.
const PART: usize = 256 << 10;

pub const STDIN: &str = "-";

/// What a path is called in messages.
pub fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { "standard input".to_owned() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path).and_then(|mut file| file.read_rest(&mut bytes)).with_context(|| name(path))?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(wording_text::decode(&read(path)?).into_owned())
}

/// The parts of a file, each with the number of lines before it. It is cut only between two lines that
/// are whole objects, and only for as long as all lines are.
pub fn parts(path: &Path) -> Result<impl Iterator<Item = Result<(usize, Vec<u8>)>>> {
    let (mut source, mut lines) = (Some(open(path).with_context(|| name(path))?), 0);
    Ok(iter::from_fn(move || {
        let (before, mut bytes) = (lines, Vec::new());
        let has_more = source.as_mut()?.read_part(&mut bytes, &mut lines);
        source.take_if(|_| !matches!(has_more, Ok(true)));
        Some(has_more.map(|_| (before, bytes)).with_context(|| name(path)))
    }))
}

struct Opened {
    reader: Box<dyn BufRead>,
    /// The bytes that are known to be left.
    left: u64,
}

fn open(path: &Path) -> Result<Opened> {
    if path != Path::new(STDIN) {
        let file = File::open(path)?;
        return Ok(Opened { left: file.metadata()?.len(), reader: Box::new(BufReader::new(file)) });
    }
    if io::stdin().is_terminal() {
        output::note("paste a position, then press Ctrl-D");
    }
    Ok(Opened { reader: Box::new(io::stdin().lock()), left: 0 })
}

impl Opened {
    /// Returns whether another part follows.
    fn read_part(&mut self, bytes: &mut Vec<u8>, lines: &mut usize) -> Result<bool> {
        loop {
            let start = bytes.len();
            let read = (&mut self.reader).take(SIZE_LIMIT).read_until(b'\n', bytes)?;
            (*lines, self.left) = (*lines + 1, self.left.saturating_sub(read as u64));
            let line = bytes[start..].trim_ascii();
            let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
            if !bytes[start..].ends_with(b"\n") || !matches!(line, [] | [b'{', .., b'}']) {
                return self.read_rest(bytes).map(|()| false);
            }
            ensure!(bytes.len() as u64 <= SIZE_LIMIT, too_large());
            if bytes.len() >= PART && self.reader.fill_buf()?.starts_with(b"{") {
                return Ok(true);
            }
        }
    }

    fn read_rest(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        ensure!(bytes.len() as u64 + self.left <= SIZE_LIMIT, too_large());
        bytes.reserve_exact(self.left as usize + 1);
        (&mut self.reader).take(SIZE_LIMIT + 1 - bytes.len() as u64).read_to_end(bytes)?;
        ensure!(bytes.len() as u64 <= SIZE_LIMIT, too_large());
        Ok(())
    }
}

fn too_large() -> String {
    format!("larger than the limit of {} MiB", SIZE_LIMIT >> 20)
}
