use wording_game::GameKind;
use wording_text::read;

use crate::{FIG, all, check};

#[test]
fn lists_as_languages_write_them() {
    all(
        FIG,
        &[
            r#"["fig","fir"] ["hop"]"#,
            r#"[["fig","fir"],["hop"]]"#,
            "[fig, fir]\n[hop]",
            "a = [fig fir], b = [hop]",
            "a: [fig, fir]\nb: [hop]",
            "a = {fig, fir}; b = {hop}",
            "a = ('fig', 'fir')\nb = ('hop',)",
            "a: List[str] = [u'fig', u'fir']\nb: list[str] = ['hop']",
            "const b: string[] = [`hop`];\nconst a: string[] = [`fig`, `fir`];",
            r#"f(new String[]{"fig", "fir"}, new String[] {"hop"})"#,
            r#"String b[] = {"hop"}; String a[] = {"fig", "fir"};"#,
            r#"s.canAliceWin(Arrays.asList("fig", "fir"), List.of("hop"))"#,
            r#"s.canAliceWin(new ArrayList<>(List.of("fig", "fir")), new ArrayList<String>(List.of("hop")))"#,
            r#"var b = new List<string> { "hop" }; var a = new[] { "fig", "fir" };"#,
            r#"var b = new List<string>() { "hop" }; var a = new List<string>() { "fig", "fir" };"#,
            r#"vector<string> b{"hop"}; std::vector<std::string> a = {"fig"s, string("fir")};"#,
            r#"vector<string> b({"hop"}), a({"fig", "fir"});"#,
            r#"char *b[1] = {"hop"}; const char* a[] = {"fig", "fir"};"#,
            "b := []string{\"hop\"}\nvar a []string = []string{\n\t\"fig\",\n\t\"fir\",\n}",
            r#"let a: Vec<String> = vec!["fig".to_string(), String::from("fir")]; let b = vec!["hop".into()];"#,
            r#"let b: [&str; 1] = ["hop"]; let a: &[&str] = &["fig", "fir"];"#,
            r#"can_alice_win(words(&["fig", "fir"]), ["hop"].iter().map(|s| s.to_string()).collect())"#,
            "val b = listOf(\"hop\")\nval a: Array<String> = arrayOf<String>(\"fig\", \"fir\")",
            "let b: [String] = [\"hop\"]\nlet a: [String] = [\"fig\", \"fir\"]",
            "a = %w[fig fir]\nb = %w(hop)",
            "$b = array('hop'); $a = array('fig', 'fir');",
            "['b' => ['hop'], 'a' => ['fig', 'fir']]",
            "a = [ # first\n 'fig', // \"oak\"\n /* 'elm', */ 'fir',\n]\nb = ['hop']",
            "bob_words = ['hop']\nwordsA = ['fig', 'fir']",
            "first = ['fig', 'fir']\nsecond = ['hop']",
            "Bob has ['hop'] and Alice has ['fig', 'fir'].",
            "canAliceWin(b=['hop'], a=['fig', 'fir'])",
            "a =\n['fig','fir']\nb =\n['hop']",
            "b,a\n\"['hop']\",\"['fig', 'fir']\"",
        ],
    );
}

#[test]
fn any_word_can_be_a_member() {
    all(
        "a colors input new/b false true",
        &[
            "a = [a, colors, input, new], b = [b, false, true]",
            "[a, colors, input, new]\n[b, false, true]",
            "['a', 'colors', 'input', 'new']\n['b', 'false', 'true']",
            "4 3\na\ncolors\ninput\nnew\nb\nfalse\ntrue",
        ],
    );
}

#[test]
fn rows() {
    all(
        "AAAB",
        &[
            "AAAB",
            "\"AAAB\"",
            "'AAAB'\n",
            "[\"AAAB\"]",
            "colors = AAAB",
            "colors =\n\"AAAB\"",
            "Input: AAAB",
            "Input\nAAAB",
            "colors: `AAAB`",
            "let colors: String = String::from(\"AAAB\");",
            "string colors(\"AAAB\");",
            "s = \"AAAB\"",
            "print(Solution().winnerOfGame(\"AAAB\"))",
            "winner_of_game(\"AAAB\".to_string())",
        ],
    );
}

#[test]
fn contests() {
    check([
        ("2 1\nfig\nfir\nhop\n", FIG),
        ("2 1 fig fir hop", FIG),
        ("2\n1\n\nfig\tfir\n\nhop", FIG),
        ("Sample Input 1\n2 1\nfig\nfir\nhop\nSample Output 1\nLeona", "fig fir/hop=true"),
        ("input\n2 1\nfig\nfir\nhop\noutput\nZoe", "fig fir/hop=false"),
        ("```\n2 1\nfig\nfir\nhop\n```\nWho wins this one?", FIG),
        ("> 2 1\n> fig\n> fir\n> hop", FIG),
        ("<pre>2 1<br>fig<br>fir<br>hop</pre>", FIG),
        ("2\n1 1\nyam\nzoe\nZoe\n1 1\na\nc\nLeona", "yam/zoe=false; a/c=true"),
        ("1 2\nfig\nhop\n1 1\na\nb", "error; a/b"),
        ("1 2\nfig\nhop\nZoe", "error"),
        ("1 2\nfig\nhop\noutput\nZoe", "error"),
    ]);
}

#[test]
fn the_hint_settles_lists_of_capitals() {
    let games = |hint| {
        let entries = read(br#"[["AAB"], ["BB"]]"#, hint).unwrap();
        entries.iter().map(|entry| entry.game()).collect::<Vec<_>>()
    };
    assert_eq!(games(None), [GameKind::Wording]);
    assert_eq!(games(Some(GameKind::Pieces)), [GameKind::Pieces; 2]);
}
