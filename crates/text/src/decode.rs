use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in `bytes`, without its byte-order mark.
///
/// UTF-8 and UTF-16 are read. A byte that is not UTF-8 stands for its character in Windows-1252,
/// and has no effect on the rest of the text.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    let chunks = bytes.utf8_chunks().flat_map(|chunk| {
        [chunk.valid().into(), WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0]
    });
    str::from_utf8(bytes).map_or_else(|_| chunks.collect::<String>().into(), Cow::Borrowed)
}

/// Cases and code are mostly ASCII, so in UTF-16 one byte of most pairs is zero.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let pairs = bytes.chunks_exact(2).take(4096);
    let zeros =
        |side: usize| pairs.clone().filter(move |pair| pair[side] == 0 && pair[1 - side] != 0);
    match (zeros(1).count(), zeros(0).count()) {
        (little, big) if 4 * little.max(big) <= pairs.len() => UTF_8,
        (little, big) if little > big => UTF_16LE,
        _ => UTF_16BE,
    }
}
