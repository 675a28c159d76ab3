use wording_text::read_answers;

use crate::{check, outline};

/// Checks a frame around a call of each game, with `@` for the call.
#[track_caller]
fn frames(stated: &str, frames: &[&str]) {
    let calls =
        [(r#"s.canAliceWin(["fig"], ["hop"])"#, "fig/hop"), (r#"winnerOfGame("AAB")"#, "AAB")];
    let mut failures = Vec::new();
    for (frame, (call, case)) in frames.iter().flat_map(|frame| calls.map(|call| (frame, call))) {
        // Twice, since an answer must not leak into the next case.
        let found = outline(format!("{frame}\n{frame}").replace('@', call).as_bytes());
        if found != format!("{case}{stated}; {case}{stated}") {
            failures.push((frame, found));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn assertions_of_true() {
    frames(
        "=true",
        &[
            "assert @",
            "assert @ == True  # not False",
            "assert @ is not False",
            "assert @ != False",
            "assert @, 'must not be false'",
            "assert(@ == 1);",
            "assert!(@);",
            "assert_ne!(@, false);",
            "self.assertTrue(@)",
            "assertEquals(\n    true,\n    @\n);",
            "assertFalse(!@);",
            "Assert.IsTrue(@);",
            "assert.True(t, @)",
            "EXPECT_TRUE(@) << \"false\";",
            "REQUIRE(@);",
            "expect(@).not.toBe(false);",
            "expect(@).to.be.true;",
            "it('is not false', () => {\n  expect(@).toBeTruthy();\n});",
            "@ shouldBe true",
            "print(@)  # True",
            "print(@)  # True (Bob cannot move)",
            "print(f'Test 1: {@}')  # Expected: True",
            ">>> @\nTrue",
            "@ -> true",
        ],
    );
}

#[test]
fn assertions_of_false() {
    frames(
        "=false",
        &[
            "assert not @",
            "assert @ is False",
            "assert False == @",
            "assert @ \\\n    == False",
            "assert (\n    @\n    == False\n)",
            "assert (\n    @\n    is False\n)",
            "assertThat(@)\n    .as(\"Bob has more moves\")\n    .isEqualTo(false);",
            "assert!(!@);",
            "assert_eq!(@, false, \"true = wrong\");",
            "self.assertIs(@, False)",
            "self.assertNotEqual(@, True)",
            "assertFalse(\"says true\", @);",
            "assertEquals(Boolean.FALSE, @);",
            "assertTrue(@ == false);",
            "assertThat(@)\n    .isFalse();",
            "Assert.That(@, Is.Not.True);",
            "Assert.False(@);",
            "@.Should().BeFalse();",
            "require.False(t, @)",
            "require.Equal(t, false, @)",
            "EXPECT_EQ(@, false);",
            "CHECK_FALSE(@);",
            "XCTAssertFalse(@)",
            "assert.strictEqual(@, false);",
            "expect(@).toEqual(false)",
            "expect(@).to eq(false)",
            "expect(@).not_to be true",
            "refute @",
            "$this->assertFalse(@);",
            "console.log(@); // false",
            "console.log(@); // Should print false",
            "result = @\nassert result == False",
            "result = @\nassert not result",
            "expected = False\nassert @ == expected",
        ],
    );
}

#[test]
fn doubt_states_nothing() {
    frames(
        "",
        &[
            "print(@)",
            "print(@)  # True if Alice wins",
            "print(@)  # prints True, which should be False",
            "assert @ == expected",
            "assertEquals(want, @);",
            "Assert.True(@ == other);",
            "assert @ is not None",
            "assert isinstance(@, bool)",
            "assert @ in (True, False)",
            "if @ != true {\n    t.Fail()\n}",
            "run(@, verbose=True)",
            "assert (\n    @",
        ],
    );
}

#[test]
fn tables() {
    let both = "a/c=true; y/z=false";
    check([
        ("cases = [\n  (['a'], ['c'], True),  # False\n  (['y'], ['z'], False),\n]", both),
        ("[(True, ['a'], ['c']), (False, ['y'], ['z'])]", both),
        ("[((('a',), ('c',)), True), ((('y',), ('z',)), False)]", both),
        ("[[['a'], ['c'], true], [['y'], ['z'], false]]", both),
        ("[{want: true, a: ['a'], b: ['c']}, {b: ['z'], a: ['y'], want: false}]", both),
        (
            "{\"one\", []string{\"a\"}, []string{\"c\"}, true},\n{\"two\", []string{\"y\"}, []string{\"z\"}, false},",
            both,
        ),
        ("{{{\"a\"}, {\"c\"}, true}, {{\"y\"}, {\"z\"}, false}}", both),
        ("| a | b | wins |\n|--|--|--|\n| [a] | [c] | true |\n| [y] | [z] | false |", both),
        (
            "a,b,wins\n\"[\"\"a\"\"]\",\"[\"\"c\"\"]\",TRUE\n\"[\"\"y\"\"]\",\"[\"\"z\"\"]\",FALSE",
            both,
        ),
        ("true;['a'];['c']\nfalse;['y'];['z']", both),
        ("['a']\n['c']\n['y']\n['z']\ntrue\nfalse", both),
        ("check(['a'], ['c'], True); check(['y'], ['z'], False)", both),
        (
            "a = ['a']\nb = ['c']\nassert f.solve(a, b)\na = ['y']\nb = ['z']\nassert not f.solve(a, b)",
            both,
        ),
        ("a = ['a']\nb = ['c']\nassert len(a) == 1", "a/c"),
        ("['a']\n['c']\n['y']\n['z']\nfalse", "a/c; y/z=false"),
        ("@mark.parametrize(['a', 'b', 'want'], [(['a'], ['c'], True)], ids=['x'])", "a/c=true"),
        (
            "[('AAA', True), ('', False), ('xyz', False), (False, 'B')]",
            "AAA=true; invalid=false; invalid=false; B=false",
        ),
        ("[Theory]\n[InlineData(\"AAA\", true)]\n[InlineData(\"B\", false)]", "AAA=true; B=false"),
        ("@CsvSource({\"AAA, true\", \"B, false\"})", "AAA=true; B=false"),
        ("{\"AAA\": true, \"B\": false}", "AAA=true; B=false"),
        ("colors,wins\nAAA,true\nB,false", "AAA=true; B=false"),
        ("AAA true BB false AB true", "AAA=true; BB=false; AB=true"),
        ("inputs = ['AAA', 'B']\nexpected = [True, False]", "AAA=true; B=false"),
        ("Input: S = 'AAA'\nOutput: 1\nInput: B\nOutput 1\nfalse", "AAA=true; B=false"),
        ("示例 1：\n输入：colors = \"AAA\"\n输出：true\n解释：AAA -> AA", "AAA=true"),
        ("expect(winnerOfGame(`AAA`)).toBe(true);", "AAA=true"),
        ("assert canAliceWin(sorted(['y', 'x']), ['z'])", "x y/z=true"),
        ("AAA true\nB\tfalse", "AAA=true; B=false"),
        ("| AAA | true | one move for Alice |", "AAA=true"),
        ("assert f('AAA')\nassert not f('B')", "AAA=true; B=false"),
    ]);
}

#[test]
fn answer_files() {
    let answers = |text: &str| read_answers(text.as_bytes()).map_err(|error| error.to_string());
    for text in ["Leona\n", "\u{feff}TRUE\r\n\u{1a}", "1", " yes "] {
        assert_eq!(answers(text), Ok(vec![true]), "{text:?}");
    }
    assert_eq!(answers("Zoe\nfalse\n\n0 \"Bob\""), Ok(vec![false; 4]));
    assert_eq!(
        answers("Zoe\nZed").unwrap_err(),
        r#"line 2, column 1: expected Leona, Zoe, true or false, found "Zed""#
    );
    assert!(answers("").is_err());
}
