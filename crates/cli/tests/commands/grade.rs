//! `fourline grade`

use std::{path::Path, process::Command};

use serde_json::{Value, json};

use crate::{
    Run, spawn, wait_until,
    workspace::{Bench, LEFTMOST},
};

const QUICKLY: &str = "--against 'random, easy' --games 4 --time 20000";

fn row<'a>(grades: &'a Value, name: &str) -> &'a Value {
    let mut players = grades["players"].as_array().unwrap().iter();
    players.find(|player| player["name"] == name).unwrap_or_else(|| panic!("no {name} in {grades}"))
}

fn names(grades: &Value) -> String {
    let players = grades["players"].as_array().unwrap().iter();
    players.map(|player| player["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn class() -> Bench {
    let bench = Bench::new();
    bench.run("new-bot starter.py");
    let starter = bench.read("starter.py");
    bench.file("class/Zoe\u{308}.py", &starter);
    bench.file("class/0042/hand in/mine.py", &starter);
    bench.file(
        "class/=1+1.py",
        "def agent(obs):\n import queue, rules\n queue.Queue()\n return rules.first(obs.board)",
    );
    bench.file(
        "class/rules.py",
        "def first(board): return board.index(int(open('zero.txt').read())) % 7",
    );
    bench.file("class/zero.txt", "0");
    bench.file("class/queue.py", LEFTMOST);
    bench.file("class/Émile/main.py", "move = input()");
    bench.file("class/Émile/games.jsonl", "");
    bench.file("class/syntax.py", "def calculate_move(state)");
    bench.file("class/crashes.py", "def agent(obs): raise ValueError('no;=cmd')");
    bench.file(
        "class/late.py",
        "def agent(obs):\n    assert obs.step > 7\n    return obs.board.index(0) % 7",
    );
    bench.file("class/essay/essay.pdf", "");
    bench.file("class/.DS_Store", "");
    bench
}

#[test]
fn every_submission_gets_a_row_with_its_score_or_a_zero_and_the_reason() {
    let bench = class();
    let grades = bench.json(&format!("grade class {QUICKLY} --csv marks.csv"));
    assert_eq!(grades["skipped"], json!(["zero.txt", "rules.py"]));
    assert_eq!(
        names(&grades),
        "0042/ =1+1.py crashes.py Émile essay late.py queue.py syntax.py Zoë.py"
    );

    let (starter, twin) = (row(&grades, "Zoë.py"), row(&grades, "0042/"));
    assert_eq!((&starter["against"], &starter["ideas"]), (&twin["against"], &twin["ideas"]));
    assert_eq!(starter["against"][0], json!({"score": 100.0, "wins": 4, "draws": 0, "losses": 0}));
    assert!(row(&grades, "=1+1.py")["problem"].is_null());
    for (name, reason) in [
        ("syntax.py", "SyntaxError: expected ':' (syntax.py, line 1)"),
        ("crashes.py", "no legal move in its first 6 positions: ValueError: no;=cmd"),
        ("late.py", "it forfeits 8 of 8 games. The first cause: AssertionError"),
        ("essay", "only essay.pdf"),
        ("Émile", "Nobody answers input()"),
    ] {
        let broken = row(&grades, name);
        assert!(
            broken["score"] == 0.0 && broken["problem"].as_str().unwrap().contains(reason),
            "{broken}"
        );
    }

    let marks = bench.read("marks.csv");
    assert!(marks.starts_with("\u{feff}Bot,Score (%),random (%),easy (%),Problem,"), "{marks}");
    assert_eq!(marks.matches("\r\n").count(), 10);
    assert!(marks.contains("\r\n'=1+1.py,") && marks.contains("no;'=cmd"), "{marks}");
    assert!(marks.lines().last().unwrap().starts_with("Zoë.py,"), "{marks}");
    assert!(marks.ends_with(",0,3,1,1,1,0,0,0,0,0,0,0,0,0,0\r\n"), "{marks}");
}

#[test]
fn a_zip_of_the_class_gets_the_same_marks() {
    let bench = class();
    bench.python("shutil.make_archive('all', 'zip', '.', 'class')");
    bench.python("with zipfile.ZipFile('all.zip', 'a') as zip: zip.writestr('readme.txt', '')");
    let marks = ["class", "all.zip"].map(|class| {
        bench.json(&format!("grade {class} {QUICKLY} --csv marks.csv --semicolons"));
        bench.read("marks.csv")
    });
    assert_eq!(marks[0], marks[1]);
    assert!(marks[0].contains("\r\nsyntax.py;0,0;0,0;0,0;"), "{}", marks[0]);
}

#[test]
fn the_files_of_a_platforms_download_go_back_to_their_pupils() {
    let bench = Bench::new();
    let uses_both =
        "import helper\ndef agent(obs): return obs.board.index(int(open('zero.txt').read())) % 7";
    for (name, text) in [
        ("ann_101_9001_main.py", uses_both),
        ("ann_101_9002_helper-1.py", ""),
        ("ann_101_9003_zero.txt", "0"),
        ("bo_LATE_102_9004_essay.pdf", ""),
        ("Cy Li_7_assignsubmission_file_/bot.py.txt", LEFTMOST),
        ("Cy Li_7_assignsubmission_onlinetext_/onlinetext.html", ""),
        (
            "Copy of ConnectX",
            &json!({"cells": [{"cell_type": "code", "source": LEFTMOST}]}).to_string(),
        ),
    ] {
        bench.file(&format!("class/{name}"), text);
    }
    let command = format!("grade class {QUICKLY} --out class/marks/today");
    let grades = bench.json(&command);
    assert_eq!(names(&grades), "ann_101 bo_LATE_102 Copy of ConnectX Cy Li_7");
    let players = grades["players"].as_array().unwrap().iter();
    assert!(
        players.map(|player| player["problem"].is_null()).eq([true, false, true, true]),
        "{grades}"
    );
    assert_eq!(bench.json(&command), grades);
    assert!(
        bench.run("match easy hard --out class/marks/today").stderr.contains("a class's grades")
    );
}

#[test]
fn an_interrupted_run_resumes_and_only_new_or_changed_work_is_played() {
    let bench = Bench::new();
    let waits = "import os, time\ndef agent(obs):\n    while os.path.exists('.wait'):\n        \
                 open('.waiting', 'w'); time.sleep(0.01)\n    return obs.board.index(0) % 7";
    bench.file("a.py", LEFTMOST);
    bench.file("b.py", waits);
    bench.file(".wait", "");
    let [class, out, csv] = ["", "out", "marks.csv"].map(|name| bench.path(name));
    let options = ["--against", "random,easy", "--games", "4", "--time", "20000"];
    let runner = spawn(&[&["grade", &class, "--out", &out, "--csv", &csv][..], &options].concat());
    wait_until(|| Path::new(&bench.path(".waiting")).exists());
    Command::new("kill").args(["-INT", &runner.id().to_string()]).status().unwrap();
    assert_eq!(runner.wait_with_output().unwrap().status.code(), Some(1));
    assert!(!Path::new(&csv).exists(), "a list with gaps could be taken for the whole class");
    std::fs::remove_file(bench.path(".wait")).unwrap();

    let again = || bench.run(&format!("grade . {QUICKLY} --out out --csv marks.csv"));
    let Run { code, stdout, stderr } = again();
    assert!(
        code == 0 && stderr.contains("Resumed: 8 games") && !stdout.contains("Skipped"),
        "{stderr}"
    );
    let first = bench.read("out/bots/a.py/games.jsonl");
    bench.file("b.py", LEFTMOST);
    bench.file("c.py", LEFTMOST);
    let stderr = again().stderr;
    assert!(
        stderr.contains("Grading b.py anew") && stderr.contains("Resumed: 8 games"),
        "{stderr}"
    );
    assert_eq!(bench.read("out/bots/a.py/games.jsonl"), first);
    assert_eq!(bench.read("marks.csv").lines().count(), 4);
    assert!(bench.json("test c.py --lost out/bots/c.py")["lost_games"].as_u64() > Some(0));
}

#[test]
fn what_is_no_pupils_fault_gives_no_zeros() {
    let bench = class();
    for (arguments, cause) in [
        ("class --python no-such-python", "cannot run no-such-python"),
        ("class --against class/syntax.py", "syntax.py cannot play"),
        ("class --csv nowhere/marks.csv", "cannot write nowhere/marks.csv"),
        ("class --out class/Émile", "holds a match"),
        ("class/essay", "only essay.pdf"),
        ("starter.py", "not a folder or an archive"),
        ("nowhere", "No such file"),
    ] {
        let Run { code, stdout, stderr } = bench.run(&format!("grade {arguments}"));
        assert!(code == 1 && stdout.is_empty() && stderr.contains(cause), "{arguments}: {stderr}");
    }
}
