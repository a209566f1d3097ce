use std::{
    fs,
    io::{BufRead, BufReader},
};

use crate::{Run, first_answer, run, spawn};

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

#[test]
fn a_number_after_the_moves_is_never_dropped_silently() {
    let Run { code, stdout, stderr } = run(&["solve"], "44 53\n4455 5\n");
    assert_eq!((code, stdout.as_str()), (1, "4455 18\n"));
    assert!(stderr.starts_with("error: line 1: 53 is not a possible score"), "{stderr}");
    assert!(stderr.contains("note: line 2: the 5 after the moves"), "{stderr}");
    assert!(run(&["solve", "4455 5"], "").stderr.starts_with("note: argument 1:"));
    assert_eq!(run(&["solve"], "4455 18\n44553 -18\n").stderr, "");
}

#[test]
fn a_positions_own_board_wins_unless_another_is_given() {
    let grid = "....\nXO..\nXO..\nXO..\n";
    let Run { stdout, stderr, .. } = run(&["solve", "--json"], format!("{grid}\nddee\n"));
    let first = r#"{"board":"4x4","moves":"121212","score":5}"#;
    assert_eq!(stdout, format!("{first}\n{}\n", r#"{"moves":"4455","score":18}"#));
    assert_eq!(stderr, "note: line 1: the board is 4x4\n");
    assert_eq!(run(&["solve", "--all", grid], "").stdout.split(' ').count(), 5);
    let clash = run(&["solve", "--board", "7x6"], grid);
    assert!(clash.code == 1 && clash.stderr.contains("on 4x4, but the board was given as 7x6"));
}

#[test]
fn a_first_line_of_one_character_is_answered_at_once() {
    assert_eq!(first_answer(&["solve"], "-\n"), "- 1\n");
}

#[test]
fn every_line_can_have_exactly_one_record() {
    let Run { code, stdout, .. } = run(&["solve", "--json", "--every-line"], "[4,\n\n4455\n");
    let records: Vec<serde_json::Value> =
        stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((code, records.len(), &records[2]["score"]), (1, 3, &18.into()));
    assert_eq!(records[1], serde_json::json!({"line": 2, "error": "there is no position"}));
    assert_eq!(run(&["solve", "--every-line"], "\n4455\n").code, 0);
    assert!(first_answer(&["solve", "--every-line"], "{\n").starts_with("error: the text is cut"));
}

#[test]
fn a_long_solve_that_is_killed_leaves_a_checkpoint_to_carry_on_from() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("long.checkpoint");
    let solve = ["solve", "--checkpoint", path.to_str().unwrap(), "--save-every", "1", "--board"];
    let mut child = spawn(&[&solve[..], &["9x7", "-"]].concat());
    let news = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(news.starts_with("saved after ") && news.contains(" nodes, score from -"), "{news}");
    let saved = fs::read(&path).unwrap();

    let other = run(&[&solve[..], &["8x7", "-"]].concat(), "");
    assert!(
        other.code == 1
            && other
                .stderr
                .contains("it is for a board of 9x7 cells and lines of 4, and not for 8x7"),
        "{}",
        other.stderr
    );
    assert!(fs::read(&path).unwrap() == saved);

    // The proofs of the first run are still there after another.
    let again = run(&[&solve[..], &["9x7", "4455"]].concat(), "");
    assert!(again.stdout == "4455 29\n" && again.stderr.starts_with("carrying on from "));
    assert!(fs::read(&path).unwrap().len() > saved.len() / 2);
    let small = run(&[&solve[..], &["9x7", "4455", "--memory", "1"]].concat(), "");
    assert_eq!(small.stderr, "error: a checkpoint needs a --memory of 64 or more\n");

    fs::write(&path, "my notes").unwrap();
    let notes = run(&[&solve[..], &["9x7", "-"]].concat(), "");
    assert!(
        notes.code == 1 && notes.stderr.contains("it is not a Fourline checkpoint"),
        "{}",
        notes.stderr
    );
    assert_eq!(fs::read(&path).unwrap(), b"my notes");
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_the_checkpoint() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("long.checkpoint");
    let file = path.to_str().unwrap();
    let mut child =
        spawn(&["solve", "--checkpoint", file, "--save-every", "1", "--board", "9x7", "-"]);
    let mut news = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    news.next().unwrap();
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let news: Vec<_> = news.collect();
    assert_eq!(news.last().unwrap(), "stopped: the same command carries on");
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
