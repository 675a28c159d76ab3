/// Bytes kept of each stream: enough for the whole of a sanitizer's longest report.
#[cfg(unix)]
const KEPT: usize = 1 << 20;

/// The end of what a process has printed, and a count of all of it.
#[derive(Default)]
pub struct Output {
    streams: [Vec<u8>; 2],
    total: u64,
}

impl Output {
    /// Adds to stream 0, standard output, or 1, standard error.
    #[cfg(unix)]
    pub(super) fn push(&mut self, stream: usize, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let kept = &mut self.streams[stream];
        kept.extend_from_slice(bytes);
        if kept.len() > 2 * KEPT {
            kept.drain(..kept.len() - KEPT);
        }
    }

    pub fn clear(&mut self) {
        self.streams.iter_mut().for_each(Vec::clear);
        self.total = 0;
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn stdout(&self) -> String {
        String::from_utf8_lossy(&self.streams[0]).into_owned()
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.streams[1]).into_owned()
    }
}
