//! More than two bots, and what a match says of its games.

use std::fs;

use fourline_engine::{Solver, Stop};
use fourline_rules::Game;

use crate::{
    Run,
    workspace::{Bench, LEFTMOST},
};

#[test]
fn every_bot_that_cannot_play_is_named_at_once() {
    let bench = Bench::new();
    bench.file("good.py", LEFTMOST);
    bench.file("one.py", "def agent(obs)");
    bench.file("two.py", "import no_such_module");
    let Run { code, stderr, .. } = bench.run("match one.py good.py two.py");
    assert!(code == 1 && stderr.starts_with("error: 2 of the 3 bots cannot play."), "{stderr}");
    let Run { code, stderr, .. } = bench.run("match notes.txt one.py depth:13 two.py");
    assert_eq!(code, 2);
    for cause in ["\"notes.txt\" is not a bot", "from 1 to 12", "SyntaxError", "no_such_module"] {
        assert!(stderr.contains(cause), "{cause}: {stderr}");
    }
}

#[test]
fn bots_are_ranked_by_points_but_the_json_keeps_its_order() {
    let bench = Bench::new();
    bench.file("crashes.py", "def agent(obs): return 1 / 0");
    let command = "match crashes.py random depth:6 --games 4 --seed 1 --time 20000 --csv table.csv";
    let players = bench.json(command)["players"].as_array().unwrap().clone();
    let ranks: Vec<_> = players.iter().map(|player| player["rank"].as_u64().unwrap()).collect();
    assert_eq!(ranks, [3, 2, 1]);
    assert_eq!(
        bench.read("table.csv"),
        "\u{feff}Rank,Bot,Points,Won,Drawn,Lost,Forfeits,Against depth:6,Against random,Against crashes.py\r\n\
         1,depth:6,8.0,8,0,0,0,,4,4\r\n\
         2,random,4.0,4,0,4,0,0,,4\r\n\
         3,crashes.py,0.0,0,0,8,8,0,0,\r\n"
    );
    let text = bench.run(command).stdout;
    assert!(
        text.contains("1  depth:6          -   4   4\n2  random           0   -   4"),
        "{text}"
    );
    assert!(text.contains("too few games") && !text.contains("below +"), "{text}");
}

#[test]
fn the_losing_move_is_found_on_other_boards_or_the_game_was_lost_from_its_start() {
    let bench = Bench::new();
    bench.json("match random master --board 5x4:3 --games 12 --seed 1 --time 20000 --out out");
    let (mut solver, mut thrown, mut hopeless) = (Solver::new(), 0, 0);
    let mut result = |moves: &str| {
        let game = Game::parse("5x4:3".parse().unwrap(), moves).unwrap();
        solver.solve_weak(game.position(), &Stop::never()).unwrap()
    };
    for game in bench.games().iter().filter(|game| !game["winner"].is_null()) {
        let (judgement, moves) = (&game["judgement"], game["moves"].as_str().unwrap());
        assert!(judgement["unproven_ply"].is_null(), "{game}");
        if let Some(ply) = judgement["thrown"]["ply"].as_u64().map(|ply| ply as usize) {
            assert!(result(&moves[..ply]) >= 0 && result(&moves[..=ply]) == 1, "{game}");
            thrown += 1;
        } else {
            let opening = game["opening"].as_str().unwrap();
            let is_winners_turn = (opening.len() % 2 == 0) == (game["winner"] == "red");
            assert_eq!(result(opening), if is_winners_turn { 1 } else { -1 }, "{game}");
            hopeless += 1;
        }
    }
    assert!(thrown > 0 && hopeless > 0, "{thrown} and {hopeless}");
}

#[test]
fn a_chatty_bots_report_stays_small_and_keeps_its_tracebacks() {
    let bench = Bench::new();
    let source = "def agent(obs):\n    print('<chatter> ' * 900)\n    \
                  assert obs.step < 20, 'the last words'\n    return obs.board.index(0) % 7";
    bench.file("bot.py", source);
    bench.json("match bot.py bot.py --games 60 --seed 1 --time 20000 --no-accuracy --out out");
    let size = |name| fs::metadata(bench.path(name)).unwrap().len();
    assert!(size("out/games.jsonl") > 5_000_000 && size("out/report.html") < 4_200_000);
    let tracebacks = |name| bench.read(name).matches("Traceback (most recent").count();
    assert!(tracebacks("out/report.html") > 0);
    assert_eq!(tracebacks("out/report.html"), tracebacks("out/games.jsonl"));
}
