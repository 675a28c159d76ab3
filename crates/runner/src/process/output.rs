use std::mem;

/// Bytes kept of each stream: enough for the whole of a sanitizer's longest report.
const KEPT: usize = 1 << 20;

/// The end of what a process has printed, and a count of all of it.
#[derive(Default)]
pub struct Output {
    streams: [Vec<u8>; 2],
    total: u64,
    /// Whether all of standard output is kept. Whoever sets this must watch the total.
    pub keeps_all_stdout: bool,
}

impl Output {
    /// Adds to stream 0, standard output, or 1, standard error.
    #[cfg(unix)]
    pub(super) fn push(&mut self, stream: usize, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let keeps_all = stream == 0 && self.keeps_all_stdout;
        let kept = &mut self.streams[stream];
        kept.extend_from_slice(bytes);
        if kept.len() > 2 * KEPT && !keeps_all {
            kept.drain(..kept.len() - KEPT);
        }
    }

    /// Takes all that was kept of standard output, and leaves its end.
    pub fn take_stdout(&mut self) -> Vec<u8> {
        let end = end_of(&self.streams[0]).to_vec();
        mem::replace(&mut self.streams[0], end)
    }

    pub fn all_stdout(&self) -> &[u8] {
        &self.streams[0]
    }

    pub fn clear(&mut self) {
        self.streams.iter_mut().for_each(Vec::clear);
        self.total = 0;
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn stdout(&self) -> String {
        String::from_utf8_lossy(end_of(&self.streams[0])).into_owned()
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.streams[1]).into_owned()
    }
}

fn end_of(stream: &[u8]) -> &[u8] {
    &stream[stream.len().saturating_sub(KEPT)..]
}
