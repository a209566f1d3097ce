use crate::{Run, run};

#[test]
fn review_judges_each_move_in_words_or_as_json() {
    let words = run(&["review", "4", "4", "5", "5"], "").stdout;
    assert!(
        words.contains("Move 4 lost a won game. Column 3 wins for Yellow in 19 moves."),
        "{words}"
    );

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
fn each_side_that_erred_has_a_key_move_and_a_slip_is_marked() {
    let json: serde_json::Value =
        serde_json::from_str(&run(&["review", "--json", "4445252656173"], "").stdout).unwrap();
    let key = &json["key_moves"][1];
    assert_eq!(key["move"], 10);
    assert_eq!(
        [&key["colour"], &key["idea"], &key["line"]],
        ["yellow", "forcing_sequence", "1335324"]
    );
    assert!(key["comment"].as_str().unwrap().starts_with("Red can now force a win in 4 moves."));
    assert_eq!([&json["moves"][11]["verdict"], &json["moves"][11]["warning"]], ["good", "slip"]);

    let words = run(&["review", "4445252656173"], "").stdout;
    for part in
        [" 12. Yellow  7  slip", "Yellow's costliest move was move 10.", "What follows: 1335324"]
    {
        assert!(words.contains(part), "{words}");
    }
}

#[test]
fn a_game_comes_in_any_form_from_arguments_or_stdin() {
    let expected = run(&["review", "4455"], "").stdout;
    assert!(expected.contains("Move 4 lost a won game."), "{expected}");
    assert_eq!(run(&["review", "d1", "d2", "e1", "e2"], "").stdout, expected);
    assert_eq!(run(&["review", "--zero-based", "3344"], "").stdout, expected);
    assert_eq!(run(&["review"], "```\n1. 4 4\n2. 5 5\n```\n").stdout, expected);
    assert_eq!(run(&["review"], "\n").stderr, "error: the input holds no game\n");
}

#[test]
fn a_bare_board_has_no_moves_to_judge() {
    let Run { code, stdout, stderr } = run(&["review"], "....\n....\n....\n.XO.\n");
    assert_eq!((code, stdout.as_str()), (1, ""));
    assert!(stderr.contains("does not show the order of its moves"), "{stderr}");
}

#[test]
fn accuracy_is_not_claimed_for_an_unproven_game() {
    let args = ["review", "--time", "0", "--board", "9x7", "1212121"];
    let words = run(&args, "").stdout;
    assert!(words.contains("Accuracy: Red unknown, Yellow unknown.\nUnproven moves: "), "{words}");
    let json = run(&[&args[..], &["--json"]].concat(), "").stdout;
    assert!(json.contains(r#""accuracy":{"red":null,"yellow":null}"#), "{json}");
}
