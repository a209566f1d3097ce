use crate::{Run, run};

#[test]
fn arguments_and_lines_as_people_write_them() {
    assert_eq!(run(&["solve", "4455", "4, 4, 5, 5"], "").stdout, "4455 18\n4455 18\n");
    let Run { code, stdout, .. } = run(&["solve"], "\u{feff}4455 18\r\n\r\n  4 4 5 5\n44553 -18");
    assert_eq!((code, stdout.as_str()), (0, "4455 18\n4455 18\n44553 -18\n"));
    assert_eq!(run(&["solve", "--board", "4x4", "-"], "").stdout, "- 0\n");
    assert_eq!(run(&["solve", "--board", "10x4", "A1A1A1"], "").stdout, "a1a1a1 17\n");
}

#[test]
fn every_column_weakly_and_as_json() {
    let solve =
        |flags: &[&str]| run(&[&["solve", "--board", "4x4:3", "2222"], flags].concat(), "").stdout;
    assert_eq!(solve(&["--weak"]), "2222 1\n");
    assert_eq!(solve(&["--weak", "--json"]), "{\"moves\":\"2222\",\"score\":1}\n");
    let all = solve(&["--all"]);
    let scores: Vec<_> = all.split_whitespace().skip(1).collect();
    assert_eq!((scores.len(), scores[1]), (4, "x"));
    let json =
        format!("{{\"moves\":\"2222\",\"scores\":[{}]}}\n", scores.join(",").replace('x', "null"));
    assert_eq!(solve(&["--all", "--json"]), json);
}

#[test]
fn bad_lines_are_named_and_the_rest_are_solved() {
    let lines =
        ["4455", "48", "1212121", "", "44 55 1", "1111111", &"1".repeat(9000), "4x", "4455"];
    let Run { code, stdout, stderr } = run(&["solve"], lines.join("\n"));
    assert_eq!((code, stdout.as_str()), (1, "4455 18\n4455 18\n"));
    let causes = [
        "line 2: move 2: column 8 is not on this board",
        "line 3: the game is already over: Red has won",
        "line 5: \"44\" is not a single move",
        "line 6: move 7: column 1 is full",
        "line 7: it is longer than",
        "line 8: \"x\" is not a column",
    ];
    assert_eq!(stderr.lines().count(), causes.len());
    assert!(stderr.lines().zip(causes).all(|(line, cause)| line.contains(cause)), "{stderr}");
}

#[test]
fn bench_signs_the_search_and_checks_scores() {
    let signature = |flags: &[&str]| {
        let report = run(&[&["bench", "-"], flags].concat(), "2567162364225 2\n4455 18").stdout;
        report.lines().find(|line| line.starts_with("signature")).unwrap().to_owned()
    };
    assert_eq!(signature(&[]), signature(&["--instructions", "portable"]));
    assert_ne!(signature(&[]), signature(&["--weak"]));
    let Run { code, stderr, .. } = run(&["bench", "-"], "4455 17");
    assert_eq!((code, stderr.as_str()), (1, "error: 4455 scores 18, but the file says 17\n"));
}

#[test]
fn review_judges_each_move_in_words_or_as_json() {
    let words = run(&["review", "4", "4", "5", "5"], "").stdout;
    assert!(words.contains("Move 4 lost a won game. Column 3 wins in 19."), "{words}");

    let json = run(&["review", "--json", "34"], "").stdout;
    let first =
        r#"{"moves":[{"column":3,"score":0,"best_score":1,"best_columns":[4],"verdict":"mistake","#;
    assert!(json.starts_with(first), "{json}");
    let json = run(&["review", "--json", "--board", "10x7", "--time", "1", "a"], "").stdout;
    assert!(
        json.contains(r#""score":null,"best_score":null,"best_columns":[],"verdict":"unproven""#)
    );
    assert!(run(&["review", "12121212"], "").stderr.contains("move 8"));
}

#[test]
fn puzzles_are_proven_again_and_a_false_one_is_named() {
    let made = run(&["puzzles", "generate", "--count", "3", "--seed", "2"], "").stdout;
    assert_eq!(run(&["puzzles", "verify", "-"], made).stdout, "3 puzzles proven\n");
    let false_claim = run(&["puzzles", "verify", "-"], "4455 win3 1 two_threats");
    assert!(false_claim.code == 1 && false_claim.stderr.contains("finds 4455 win2"));
}

#[test]
fn lines_may_end_as_on_any_system() {
    let solved = run(&["solve"], "4455\r4433\r\n\nx\n44553");
    assert_eq!(solved.stdout, "4455 18\n4433 18\n44553 -18\n");
    assert!(solved.stderr.contains("line 4"), "{}", solved.stderr);
}

#[test]
fn one_move_with_its_score_is_told_from_two_moves_by_the_lines_before() {
    assert_eq!(run(&["solve"], "64 0\n7 2\n").stdout, "64 0\n72 -1\n");
    let file = "64 0\n37 3\n14 -2\n7 2\n";
    assert_eq!(run(&["solve"], file).stdout, file);
}
