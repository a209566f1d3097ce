//! `fourline match --format swiss` and `--format knockout`.

use std::{collections::HashSet, fs};

use serde_json::{Value, json};

use crate::workspace::{Bench, LEFTMOST};

fn column(summary: &Value, key: &str) -> Value {
    summary["players"].as_array().unwrap().iter().map(|player| player[key].clone()).collect()
}

#[test]
fn a_swiss_is_cut_to_its_opponents_and_counts_byes() {
    let bench = Bench::new();
    let command = "match random random random random depth:6 --format swiss --rounds 9 --games 2 \
                   --seed 1 --time 20000";
    let run = bench.run(command);
    assert!(run.stderr.contains("at most 4 rounds of a Swiss, not 9"), "{}", run.stderr);
    assert!(run.stdout.contains("Round 4") && run.stdout.contains("(bye)"), "{}", run.stdout);

    let summary = bench.json(command);
    assert_eq!(summary["games"], 4 * 2 * 2);
    let pairs = summary["rounds"].as_array().unwrap().iter().flat_map(|r| r.as_array().unwrap());
    let sorted = |pair: &Value| {
        let names = [pair[0].to_string(), pair[1].to_string()];
        (names.iter().min().cloned(), names.iter().max().cloned())
    };
    assert_eq!(pairs.map(sorted).collect::<HashSet<_>>().len(), 4 * 3);
    // Three won matches and the first round's bye.
    let best = &summary["players"][4];
    assert_eq!(
        [&best["rank"], &best["wins"], &best["points"]],
        [&json!(1), &json!(6), &json!(8.0)]
    );
}

#[test]
fn a_tied_knockout_match_plays_one_more_pair_and_then_the_higher_seed_goes_through() {
    let bench = Bench::new();
    bench.file("a.py", LEFTMOST);
    bench.file("b.py", LEFTMOST);
    let command = "match depth:6 a.py b.py --format knockout --games 2 --seed 1 --time 20000";
    let summary = bench.json(command);
    assert_eq!(summary["games"], 4 + 2);
    assert_eq!(column(&summary, "rank"), json!([1, 2, 3]));
    assert_eq!(summary["decided_by_seed"], json!([["a.py", "b.py"]]));
    assert!(bench.run(command).stdout.contains("a.py went through as the higher seed"));
}

#[test]
fn a_swiss_carries_on_from_its_folder_but_not_with_other_games() {
    let bench = Bench::new();
    let command = "match random random random random --format swiss --seed 1 --time 20000 \
                   --no-accuracy --out out --games";
    let whole = bench.json(&format!("{command} 2"));
    let lines: Vec<_> = bench.read("out/games.jsonl").lines().map(String::from).collect();
    fs::write(bench.path("out/games.jsonl"), lines[..5].join("\n")).unwrap();
    let resumed = bench.json(&format!("{command} 2"));
    assert_eq!(resumed["rounds"], whole["rounds"]);
    assert_eq!(column(&resumed, "points"), column(&whole, "points"));
    assert_eq!(bench.read("out/games.jsonl").lines().count(), 12);

    let longer = bench.run(&format!("{command} 4"));
    assert!(longer.stderr.contains("its format was \"swiss, 3 rounds of 2 games\""));
    assert_eq!(bench.run("match easy hard --rounds 3").code, 2);
}
