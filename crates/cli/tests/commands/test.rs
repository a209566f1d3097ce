//! `fourline test`

use serde_json::Value;

use crate::{
    Run,
    workspace::{Bench, LEFTMOST, example},
};

fn passed(results: &Value) -> Vec<&str> {
    let ideas = results["ideas"].as_array().unwrap().iter();
    ideas.filter(|idea| idea["passed"] == true).map(|idea| idea["name"].as_str().unwrap()).collect()
}

#[test]
fn each_bot_is_found_to_have_just_its_ideas() {
    let bench = Bench::new();
    bench.run("new-bot starter.py");
    let basics = [
        "A legal move",
        "Win",
        "Block",
        "Never under a threat",
        "Two threats at once",
        "The magic 7",
    ];
    for board in ["7x6", "octagon"] {
        let test = |bot: &str| bench.json(&format!("test '{bot}' --board {board} --time 20000"));
        assert_eq!(passed(&test("random")), basics[..1]);
        assert_eq!(passed(&test("starter.py")), basics[..3]);
        assert_eq!(passed(&test(&example("basic_strategy.py"))), basics);
    }
    assert_eq!(passed(&bench.json("test master --time 20000")).len(), 13);
}

#[test]
fn the_example_that_searches_sees_short_wins() {
    let bot = example("search_bot.py");
    let results = Bench::new().json(&format!("test '{bot}' --board 5x4 --time 20000"));
    assert!(passed(&results).contains(&"Win in 4"), "{results}");
}

#[test]
fn a_failure_is_drawn_with_a_command_that_repeats_it() {
    let bench = Bench::new();
    bench.file("my bot.py", &LEFTMOST.replace("return", "print('thinking'); return"));
    let Run { code, stdout, .. } = bench.run("test 'my bot.py' --time 20000");
    let (advice, command) = stdout.trim_end().rsplit_once("\n  To debug it: fourline ").unwrap();
    assert!(code == 0 && advice.contains("Next to learn: Win\n"), "{stdout}");
    assert!(stdout.contains("It printed:\n    thinking"), "{stdout}");

    let again = bench.run(command).stdout;
    let drawing = again.strip_prefix("thinking\n").unwrap();
    let drawing = drawing.strip_suffix("  That gives away the result.\n").unwrap();
    assert!(drawing.contains(" *") && stdout.contains(drawing), "{again}");
}

#[test]
fn a_bot_with_no_legal_move_is_asked_no_more() {
    let bench = Bench::new();
    bench.file("bot.py", "def agent(obs): return 1 / 0");
    let results = bench.json("test bot.py --time 20000");
    assert_eq!(
        (&results["ideas"][0]["asked"], &results["ideas"][1]["asked"]),
        (&6.into(), &0.into())
    );
    assert!(results["ideas"][0]["first_failure"]["log"].as_str().unwrap().contains("Traceback"));
}

#[test]
fn an_agent_that_sets_itself_up_can_be_shown_the_first_turn() {
    let bench = Bench::new();
    let source = "def agent(obs):\n    global width\n    if obs.step < 2: width = 7\n    \
                  return obs.board.index(0) % width";
    bench.file("bot.py", source);
    assert!(bench.run("test bot.py --time 20000").stdout.contains("add --empty-board"));
    assert_eq!(passed(&bench.json("test bot.py --time 20000 --empty-board")), ["A legal move"]);
}

#[test]
fn one_position_runs_in_the_foreground_where_a_breakpoint_works() {
    let bench = Bench::new();
    let source = "import time\ndef agent(obs):\n    answer = 2\n    breakpoint()\n    \
                  time.sleep(0.05)\n    return answer\n";
    bench.file("bot.py", source);
    let command = "test bot.py --time 1 --position 'd1 d2 e1'";
    let Run { code, stdout, stderr } = bench.run_with(command, "p answer * 21\ncontinue\n");
    assert!(code == 0 && stdout.contains("(Pdb) 42"), "{stdout}{stderr}");
    assert!(stdout.contains("  . . * R R * .\n"), "{stdout}");
    assert!(stdout.contains("As Yellow, it played column 3, which a bot counts as 2."), "{stdout}");
    let stdout = bench.run_with(command, "quit\ny\n").stdout;
    assert!(stdout.ends_with("it forfeits: it was stopped before it had answered.\n  Right (*): column 3 or 6, which a bot counts as 2 or 5.\n"), "{stdout}");
    assert_eq!(bench.json("test bot.py --time 20000 --position 445")["column"], 3);
    assert!(bench.run("test bot.py --position 1212121").stderr.contains("already over"));
}

#[test]
fn the_positions_that_a_bot_lost_are_asked_again() {
    let bench = Bench::new();
    bench.file("bot.py", LEFTMOST);
    bench.file("crashes.py", "def agent(obs): return 1 / 0");
    let summary =
        bench.json("match bot.py hard crashes.py --games 4 --seed 1 --time 20000 --out out");
    let lost = |arguments: &str| bench.json(&format!("test {arguments} --lost out --time 20000"));
    let same = lost("./bot.py");
    assert_eq!(same["lost_games"], summary["players"][0]["losses"]);
    assert_eq!((&same["lost_games"], &same["right"]), (&4.into(), &0.into()));
    for mended in [lost("master --as bot.py"), lost("bot.py --as crashes.py")] {
        assert_eq!(mended["right"], mended["positions"].as_array().unwrap().len());
        assert!(mended["right"].as_u64() > Some(1));
    }
    assert!(bench.run("test master --lost out").stderr.contains("--as NAME"));
    assert!(bench.run("test bot.py --lost nowhere").stderr.contains("no readable match.json"));
}
