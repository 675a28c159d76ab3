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

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn each_encoding_is_read_and_a_bad_byte_stays_alone() {
        let files: [(&[u8], &str); 7] = [
            (b"\xef\xbb\xbfa\r\nb", "a\r\nb"),
            (b"\xff\xfea\0\xe9\0", "aé"),
            (b"\xfe\xff\0a\0\xe9", "aé"),
            (b"a\0\xe9\0", "aé"),
            (b"\0a\0\xe9", "aé"),
            (b"\x93caf\xe9\x94", "“café”"),
            (b"\xcf\x80 = 3 # caf\xe9\n\xe2\x80\x9c", "π = 3 # café\n“"),
        ];
        for (bytes, text) in files {
            assert_eq!(decode(bytes), text, "{bytes:?}");
        }
    }
}
