use std::{fs, process::Command};

use fourline_engine::{Solver, Stop};
use fourline_rules::{Game, Shape};
use serde_json::{Value, json};

use crate::{
    Run, run, spawn, wait_until,
    workspace::{Bench, FIRST_FREE, example},
};

/// Rows top first, with each cell as `mark` writes it, given the disc's colour if there is one.
fn rows(board: &str, moves: &str, mark: impl Fn(Option<usize>) -> i64) -> Vec<Vec<i64>> {
    let shape: Shape = board.parse().unwrap();
    let position = *Game::parse(shape, moves).unwrap().position();
    let cell = |cell| match position.disc_at(cell) {
        _ if !shape.has_hole(cell) => -2,
        disc => mark(disc.map(|colour| colour as usize)),
    };
    (1..=shape.height()).rev().map(|row| shape.row(row).map(cell).collect()).collect()
}

#[test]
fn every_protocol_shows_the_referees_board() {
    let body =
        format!("(s):\n    print(json.dumps(s['Board']))\n    return {{'Column': {FIRST_FREE}}}\n");
    let agent = "import json\ndef act(o, c):\n    assert o.mark == o['step'] % 2 + 1 and c.inarow == 5\n    \
        print(json.dumps([o.board[r * c.columns:][:c['columns']] for r in range(c.rows)]))\n    \
        return o.board.index(0) % c.columns\n";
    let command = format!(
        "import json, sys\nfor line in sys.stdin:\n    s = json.loads(line)\n    \
         print(json.dumps(s['Board']), file=sys.stderr)\n    print({{'Column': {FIRST_FREE}}})\n"
    );
    for (kind, board, source) in [
        ("gamestate", "octagon", format!("import json\ndef calculate_move{body}")),
        ("older", "7x7", format!("import json\ndef calculateMove{body}")),
        ("connectx", "9x7:5", agent.into()),
        ("cmd", "octagon", command),
    ] {
        let bench = Bench::new();
        let file = bench.file("a bot.py", &source);
        let bot = if kind == "cmd" { format!("cmd:python3 '{file}'") } else { file };
        let summary =
            bench.play(&[&bot, "random", "--games", "4", "--board", board, "--time", "20000"]);
        assert_eq!(summary["players"][0]["forfeits"], 0, "{kind}: {:?}", bench.games());

        let mut seen = 0;
        for game in bench.games() {
            let turns = game["turns"].as_array().unwrap().iter();
            for turn in turns.filter(|turn| game[turn["colour"].as_str().unwrap()] == bot) {
                let ply = turn["ply"].as_u64().unwrap() as usize;
                let expected =
                    rows(board, &game["moves"].as_str().unwrap()[..ply], |disc| match kind {
                        "connectx" => disc.map_or(0, |colour| colour as i64 + 1),
                        _ => disc.map_or(-1, |colour| {
                            i64::from((colour == ply % 2) != (kind == "older"))
                        }),
                    });
                assert_eq!(
                    turn["log"].as_str().unwrap().trim().replace(' ', ""),
                    json!(expected).to_string()
                );
                seen += 1;
            }
        }
        assert!(seen > 8);
    }
}

#[test]
fn a_codingame_bot_can_follow_the_game_through_a_steal() {
    let bench = Bench::new();
    let file = bench.file(
        "steals.py",
        "me, other = input().split()
columns = [[] for _ in range(9)]
def apply(action, who):
    if action == -2:
        next(column for column in columns if column)[0] = who
    elif action >= 0:
        columns[action].append(who)
while True:
    index, rows = int(input()), [input() for _ in range(7)]
    actions = [int(input()) for _ in range(int(input()))]
    apply(int(input()), other)
    assert index % 2 == int(me) and (-2 in actions) == (index == 1)
    assert rows == [''.join((column + ['.'] * 7)[y] for column in columns) for y in range(6, -1, -1)]
    apply(actions[-1], me)
    print('STEAL' if index == 1 else actions[-1], 'a message')
",
    );
    let bot = format!("codingame:python3 '{file}'");
    let summary =
        bench.play(&[&bot, &bot, &example("basic_strategy.py"), "--games", "2", "--time", "20000"]);
    assert_eq!(summary["board"], "9x7");
    let games = bench.games();
    assert!(
        games.iter().all(|game| game["forfeit"].is_null() && game["opening"] == ""),
        "{games:?}"
    );
    assert_eq!(games.iter().filter(|game| game["stolen"] == true).count(), 4);
}

#[test]
fn each_fault_is_a_forfeit_with_its_reason_and_the_match_goes_on() {
    for (code, reason, message) in [
        ("return 1 / 0", "crash", "ZeroDivisionError"),
        ("import os; os._exit(3)", "crash", "exit status: 3"),
        ("exit()", "crash", "SystemExit"),
        ("while True: pass", "timeout", "within 700 ms"),
        ("while True: print('x' * 999)", "timeout", "within 700 ms"),
        ("import time; time.sleep(3); return {'Column': 0}", "timeout", "within 700 ms"),
        ("pass", "bad_reply", "nothing"),
        ("return {'Column': True}", "bad_reply", "true"),
        ("return {'Column': float('nan')}", "bad_reply", "nan"),
        ("return {'Column': -1}", "illegal_move", "0 to 6"),
    ] {
        let bench = Bench::new();
        let bot = bench.file("bad.py", &format!("def calculate_move(s):\n    {code}\n"));
        let summary = bench.play(&[
            "random",
            &bot,
            "--games",
            "2",
            "--jobs",
            "1",
            "--time",
            "700",
            "--empty-board",
        ]);
        let culprit = &summary["players"][1];
        assert_eq!(
            [&culprit["forfeits"], &culprit["losses"], &culprit["forfeit_reasons"][reason]],
            [2; 3],
            "{code}"
        );
        assert_eq!(summary["players"][0]["elo"]["high"], Value::Null);
        for game in bench.games() {
            assert!(game["forfeit"]["message"].as_str().unwrap().contains(message), "{game}");
            assert!(game.to_string().len() < 12_000);
        }
    }
    for (command, message) in [
        ("cmd:true", "ended"),
        ("cmd:sh -c 'read state; echo'", "an empty line"),
        ("cmd:yes banana", "banana"),
        ("cmd:cat /dev/zero", "longer than"),
        ("cmd:yes '{\"Column\": 0}'", "which is full"),
    ] {
        let bench = Bench::new();
        bench.play(&[
            command,
            "normal",
            "--games",
            "1",
            "--time",
            "20000",
            "--empty-board",
            "--board",
            "12x4:6",
        ]);
        let game = &bench.games()[0];
        assert!(game["forfeit"]["message"].as_str().unwrap().contains(message), "{game}");
    }
}

#[test]
fn loading_has_its_own_limit_and_each_game_starts_afresh() {
    let bench = Bench::new();
    bench.file("memory.py", "games = set()\n");
    let python = bench.file(
        "slow.py",
        &format!(
            "import time, memory\ntime.sleep(2.5)\nown = []\ndef calculate_move(s):\n    \
             memory.games.add(s['GameId']); own.append(1); persistent_data[len(own)] = 1\n    \
             assert len(memory.games) == 1 and len(persistent_data) == len(own)\n    \
             assert len(own) == sum(row.count(1) for row in s['Board']) + 1\n    \
             return {{'Column': {FIRST_FREE}}}\n"
        ),
    );
    let command =
        format!("cmd:sh -c 'sleep 2.5; exec \"$0\" move' {}", env!("CARGO_BIN_EXE_fourline"));
    bench.play(&[
        &python,
        &command,
        "--games",
        "2",
        "--jobs",
        "1",
        "--time",
        "2000",
        "--empty-board",
    ]);
    for game in bench.games() {
        assert!(game["forfeit"].is_null() && !game.to_string().contains("is past"), "{game}");
    }
}

#[test]
fn a_bot_may_set_up_its_process_once_and_load_what_it_pickled_as_a_script() {
    let bench = Bench::new();
    bench.file("helper.py", "COLUMNS = 7\n");
    let source = format!(
        "import io, logging, multiprocessing, pickle, sys, helper
multiprocessing.set_start_method('fork')
sys.stdout = io.TextIOWrapper(sys.stdout.buffer)
logging.getLogger().addHandler(logging.StreamHandler())
class Model: pass
assert isinstance(pickle.loads(b'c__main__\\nModel\\n)R.'), Model)
def calculate_move(s):
    print('one'); logging.error('two')
    return {{'Column': {FIRST_FREE}}}
if __name__ == '__main__': raise SystemExit
"
    );
    let args = [
        &bench.file("bot.py", &source),
        "random",
        "--games",
        "4",
        "--jobs",
        "1",
        "--time",
        "20000",
    ];
    assert_eq!(bench.play(&args)["players"][0]["forfeits"], 0);
    let last = bench.games().pop().unwrap();
    assert!(
        last["turns"].as_array().unwrap().iter().any(|turn| turn["log"] == "two\none\n"),
        "{last}"
    );

    bench.file("helper.py", "COLUMNS = 8\n");
    let resumed = run(&[&["match", "--out", &bench.path("out")][..], &args].concat(), "");
    assert!(resumed.stderr.contains("bot.py has changed"), "{}", resumed.stderr);
}

#[test]
fn a_bot_that_cannot_play_is_reported_before_any_game() {
    let bench = Bench::new();
    let agent = bench.file("agent.py", "def agent(obs): return 0\n");
    let broken = bench.file("broken.py", "x = 1\ndef calculate_move(s)\n");
    for (args, cause) in [
        (vec![bench.path("none.py")], "No such file"),
        (vec![broken.clone()], "broken.py\", line 2"),
        (vec![format!("cmd:python3 '{broken}'")], "SyntaxError"),
        (vec![bench.file("raises.py", "import no_such_module\n")], "Traceback"),
        (vec![bench.file("empty.py", "x = 1\n")], "defines no calculate_move"),
        (
            vec![bench.file("typo.py", "def calculate_moves(gamestate): pass\n")],
            "Is calculate_moves meant",
        ),
        (vec![format!("{agent}:other")], "no function named 'other'"),
        (
            vec![agent.clone(), "--python".into(), "2=no-such-python".into()],
            "cannot run no-such-python",
        ),
        (vec![agent, "--board".into(), "octagon".into()], "missing cells"),
        (vec!["cmd:no-such-program".into()], "cannot run no-such-program"),
        (vec!["codingame:cat".into(), "--board".into(), "7x6".into()], "9x7"),
    ] {
        let args: Vec<_> =
            ["match", "random"].into_iter().chain(args.iter().map(String::as_str)).collect();
        let Run { code, stdout, stderr } = run(&args, "");
        assert_eq!((code, stdout.as_str()), (1, ""), "{args:?}");
        assert!(stderr.contains(cause), "{args:?}: {stderr}");
    }
}

#[test]
fn a_connectx_helper_at_the_end_is_passed_over_with_a_note() {
    let bench = Bench::new();
    let source = "def my_agent(obs):\n    return pick(obs.board)\ndef pick(cells):\n    return cells.index(0) % 7\n";
    let Run { stdout, stderr, .. } = run(
        &[
            "match",
            &bench.file("agent.py", source),
            "random",
            "--games",
            "2",
            "--json",
            "--time",
            "20000",
        ],
        "",
    );
    assert!(stderr.contains("pick, is a helper, so my_agent is the agent"), "{stderr}");
    assert_eq!(serde_json::from_str::<Value>(&stdout).unwrap()["players"][0]["forfeits"], 0);
}

#[test]
fn no_process_outlives_the_runner() {
    for signal in ["-KILL", "-INT"] {
        let bench = Bench::new();
        let pids = bench.path("pids");
        let source = format!(
            "import os, subprocess\ndef calculate_move(s):\n    child = subprocess.Popen(['sleep', '600'])\n    \
             with open({pids:?}, 'w') as file: print(os.getpid(), child.pid, file=file)\n    while True: pass\n"
        );
        let bot = bench.file("spins.py", &source);
        let mut runner =
            spawn(&["match", &bot, "random", "--jobs", "1", "--time", "600000", "--empty-board"]);
        wait_until(|| fs::read_to_string(&pids).is_ok_and(|text| text.ends_with('\n')));
        Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", runner.id())])
            .status()
            .unwrap();
        assert!(!runner.wait().unwrap().success());
        for pid in fs::read_to_string(&pids).unwrap().split_whitespace() {
            let status = format!("/proc/{pid}/status");
            wait_until(|| {
                fs::read_to_string(&status).map_or(true, |status| status.contains("zombie"))
            });
        }
    }
}

#[test]
fn an_interrupted_round_robin_resumes_and_counts_each_game_once() {
    let bench = Bench::new();
    let slow = format!(
        "import time\ndef calculate_move(s):\n    time.sleep(0.02)\n    return {{'Column': {FIRST_FREE}}}\n"
    );
    let slow = bench.file("slow.py", &slow);
    let args = [
        &slow, "easy", "random", "--games", "31", "--jobs", "8", "--board", "6x7", "--time",
        "20000",
    ];
    let mut runner = spawn(&[&["match", "--out", &bench.path("out")][..], &args].concat());
    wait_until(|| bench.games().len() >= 10);
    runner.kill().unwrap();
    runner.wait().unwrap();
    let log = fs::read_to_string(bench.path("out/games.jsonl")).unwrap();
    bench.file("out/games.jsonl", &log[..log.len() - 20]);

    let (summary, games) = (bench.play(&args), bench.games());
    let numbers: std::collections::HashSet<_> =
        games.iter().map(|game| game["game"].as_u64()).collect();
    assert_eq!((games.len(), numbers.len()), (93, 93));
    for player in summary["players"].as_array().unwrap() {
        let won = |game: &&Value| {
            game["winner"].as_str().is_some_and(|seat| game[seat] == player["name"])
        };
        assert_eq!(player["wins"], games.iter().filter(won).count());
        assert_eq!(
            ["wins", "draws", "losses"]
                .map(|key| player[key].as_u64().unwrap())
                .iter()
                .sum::<u64>(),
            62
        );
    }
}

#[test]
fn pairs_share_a_drawn_opening_and_a_lost_game_names_the_move_that_threw_it() {
    let bench = Bench::new();
    let summary = bench.play(&["normal", "random", "--games", "8", "--seed", "5", "--accuracy"]);
    assert!(summary["players"][1]["accuracy"].as_f64().unwrap() < 1.0);
    assert_eq!(
        summary["players"][1]["losses"],
        summary["players"][1]["thrown_games"].as_array().unwrap().len()
    );
    let mut games = bench.games();
    games.sort_by_key(|game| game["game"].as_u64());
    let mut solver = Solver::new();
    let mut outcome = |moves: &str| {
        solver
            .solve_weak(Game::parse(Shape::STANDARD, moves).unwrap().position(), &Stop::never())
            .unwrap()
    };
    for pair in games.chunks(2) {
        assert_eq!(
            (&pair[0]["opening"], &pair[0]["red"]),
            (&pair[1]["opening"], &pair[1]["yellow"])
        );
        assert_eq!(outcome(pair[0]["opening"].as_str().unwrap()), 0);
    }
    assert_ne!(games[0]["opening"], games[2]["opening"]);
    for game in games.iter().filter(|game| !game["winner"].is_null()) {
        let (thrown, moves) = (&game["judgement"]["thrown"], game["moves"].as_str().unwrap());
        let ply = thrown["ply"].as_u64().unwrap() as usize;
        assert!(outcome(&moves[..ply]) >= 0 && outcome(&moves[..=ply]) == 1);
        let answer =
            run(&["move", "--level", "master"], thrown["gamestate"]["Board"].to_string()).stdout;
        let column =
            serde_json::from_str::<Value>(&answer).unwrap()["Column"].as_u64().unwrap() + 1;
        assert!(thrown["sound_columns"].as_array().unwrap().contains(&column.into()));
    }
}

#[test]
fn the_sequential_test_stops_early_and_the_starter_and_the_example_play_well() {
    let bench = Bench::new();
    let starter = bench.path("new.py");
    assert_eq!(run(&["new-bot", &starter], "").code, 0);
    assert_eq!(run(&["new-bot", &starter], "").code, 1);
    for (better, worse) in [(starter.as_str(), "random"), (&example("basic_strategy.py"), &starter)]
    {
        let args =
            [better, worse, "--sprt=0,150", "--seed", "1", "--board", "octagon", "--time", "20000"];
        let summary = Bench::new().play(&args);
        assert_eq!(summary["sprt"]["decision"], "h1");
        assert!(summary["games"].as_u64() < Some(200) && summary["players"][0]["forfeits"] == 0);
    }
}
