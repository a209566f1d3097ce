//! What `--out` keeps, and when it carries on.

use std::fs;

use crate::workspace::Bench;

const AGENT: &str = "def agent(obs):
    open('moves.txt', 'a').write('.')
    return next(int(c) for c in open('weights.txt').read().split() if not obs.board[int(c)])
";

#[test]
fn a_changed_bot_starts_a_new_run_and_the_old_one_is_kept() {
    let bench = Bench::new();
    bench.file("bot.py", AGENT);
    bench.file("weights.txt", "0 1 2 3 4 5 6");
    let again = || bench.run("match bot.py easy --games 2 --time 20000 --out out").stderr;
    again();
    assert!(again().contains("Resuming: 2 games"), "a file that it only writes is no part of it");
    let first = bench.read("out/games.jsonl");

    bench.file("weights.txt", "3 2 4 1 5 0 6");
    let notes = again();
    assert!(notes.contains("as bot.py has changed. The last one is in out/earlier/1"), "{notes}");
    assert_eq!(bench.read("out/earlier/1/games.jsonl"), first);
    assert!(bench.read("out/earlier/1/report.html").contains("bot.py"));
    assert_eq!(bench.games().len(), 2);
    assert!(first.contains(&format!("\"opening\":{}", bench.games()[0]["opening"])));

    bench.file("bot.py", &format!("{AGENT}\n"));
    assert!(again().contains("out/earlier/2"));
    let notes = bench.run("match bot.py normal --games 2 --time 20000 --out out").stderr;
    assert!(notes.contains("between other bots. The last one is in out/earlier/3"), "{notes}");
}

#[test]
fn any_file_in_a_bots_folder_is_part_of_it_but_its_results_are_not() {
    let bench = Bench::new();
    bench.file(
        "main.py",
        "def agent(obs):\n open('trace', 'a').write('.')\n return obs.board.index(0)",
    );
    bench.file("models/7.bin", "a");
    let again = || bench.run("match . easy --games 2 --time 20000 --out out").stderr;
    again();
    assert!(again().contains("Resuming"));
    bench.file("models/7.bin", "b");
    assert!(again().contains("has changed"));
}

#[test]
fn a_folder_of_the_first_release_resumes_whole() {
    let bench = Bench::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/match-0.1");
    for name in ["bot.py", "weights.txt", "out/match.json", "out/games.jsonl"] {
        bench.file(name, &fs::read_to_string(format!("{fixture}/{name}")).unwrap());
    }
    let stored = bench.games();
    let summary = bench.json("match bot.py hard --games 4 --time 20000 --out out");
    assert_eq!((stored.len(), &summary["games"]), (2, &4.into()));
    assert_eq!(bench.games()[..2], stored);
    assert_eq!(summary["players"][0]["thrown_games"][0]["game"], 1);
}
