use wording_text::decode;

use crate::{FIG, all, check};

#[test]
fn typography() {
    all(
        FIG,
        &[
            "a = [„fig“, «fir»], b = [‘hop’]",
            "a = [« fig », \"fir”], b = [‚hop‘]",
            "a＝［＂fig＂，「fir」］、b＝【“hop”】",
            "a\u{a0}=\u{202f}[\"f\u{ad}ig\",\u{200b}\"fir\u{feff}\"], b = [\"hop\"]",
            "a = [â€œfigâ€\u{9d},Â\u{a0}â€˜firâ€™], b = ['hop']",
            "['fig',\r'fir']\r['hop']\r\u{1a}",
            "2 1\r\nfig\r\nfir\r\nhop\u{1a}",
        ],
    );
}

#[test]
fn markup() {
    all(
        FIG,
        &[
            r#"a = \["fig","fir"\], b = \["hop"\]"#,
            r#"**a** = **["fig","fir"]**, *b* = *["hop"]*"#,
            "```python\na = ['fig', 'fir']\nb = ['hop']\n```",
            "> a = ['fig',\n> 'fir']\n> b = ['hop']",
            "- `a`: `['fig', 'fir']`\n- `b`: `['hop']`",
            "<p><b>Input:</b> <span class=\"io\">a = [&quot;fig&quot;,&#34;fir&#x22;],&nbsp;b = [&apos;hop&#39;]</span></p>",
            "&lt;p&gt;a = &lsqb;&amp;quot;fig&amp;quot;, &amp;amp;ldquo;fir&rdquo;]&lt;br/&gt;b = ['hop']",
            "<tr><td>['<u>f</u>ig', 'fir']</td><td>['hop']</td></tr>",
        ],
    );
}

#[test]
fn escaping() {
    all(
        FIG,
        &[
            r#"a = [\"fig\", \"fir\"], b = [\"hop\"]"#,
            r#""[\"fig\",\"fir\"]\n[\"hop\"]""#,
            r#"[\\\"fig\\\",\\\"fir\\\"]\\r\\n[\u0022hop\u0022]"#,
            r#""a = [""fig"", ""fir""], b = [""hop""]""#,
            r#""a = ["fig", "fir"], b = ["hop"]""#,
            r#""{\"a\": [\"fig\", \"fir\"], \"b\": [\"hop\"]}""#,
            r#""{""a"": [""fig"", ""fir""], ""b"": [""hop""]}""#,
            r"2 1\nfig\nfir\nhop\n",
            r#""2 1\nfig\nfir\nhop""#,
        ],
    );
    all("AAB", &[r#""colors = \"AAB\"""#, r#""colors = ""AAB""""#, r#""\"AAB\"""#]);
}

#[test]
fn encodings() {
    let text = "[“fig”, “fir”]\r\n[“hop”]";
    let utf_16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        mark.encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect::<Vec<_>>()
    };
    check([
        (utf_16("", u16::to_le_bytes), FIG),
        (utf_16("", u16::to_be_bytes), FIG),
        (utf_16("\u{feff}", u16::to_le_bytes), FIG),
        (utf_16("\u{feff}", u16::to_be_bytes), FIG),
        (b"[\x93fig\x94,\xa0\x91fir\x92] ['hop']".to_vec(), FIG),
        (b"['caf\xe9'] ['hop']".to_vec(), "invalid"),
    ]);
}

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
