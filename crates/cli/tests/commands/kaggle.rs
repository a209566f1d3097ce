//! What agents written for Kaggle rely on.

use crate::{Run, workspace::Bench};

#[test]
fn an_agent_gets_all_of_kaggles_keys() {
    let bench = Bench::new();
    bench.file(
        "agent.py",
        "def agent(obs, config):
    assert config['__raw_path__'] == __file__ and config.agentTimeout and config.runTimeout
    assert (repr(config.timeout), config.actTimeout) == ('20', 20.5)
    assert obs.remainingOverageTime == 60
    return obs.board.index(0)
",
    );
    let summary = bench.json("match agent.py random --games 2 --time 20500 --reserve 60000");
    assert_eq!(summary["players"][0]["forfeits"], 0);
}

#[test]
fn the_reserve_pays_for_slow_moves_until_it_runs_out_and_is_full_again_in_each_game() {
    let bench = Bench::new();
    bench.file(
        "slow.py",
        "import time
def agent(obs):
    if obs.step < 2:
        assert obs.remainingOverageTime in (0, 4)
        time.sleep(0.3)
        return 0
    assert obs.remainingOverageTime <= 3.8
    time.sleep(600)
",
    );
    let common = "match slow.py random --games 2 --jobs 1 --empty-board --time 100";
    let Run { stderr, .. } = bench.run(common);
    assert!(stderr.contains("--reserve 60000"), "{stderr}");

    let summary = bench.json(&format!("{common} --reserve 4000 --out out"));
    assert_eq!(summary["players"][0]["forfeit_reasons"]["timeout"], 2);
    assert!(summary["players"][0]["max_ms"].as_f64() > Some(1000.0), "a time-out is a time too");
    for game in bench.games() {
        assert!(game["moves"].as_str().unwrap().len() >= 2, "{game}");
        assert!(game["forfeit"]["message"].as_str().unwrap().ends_with("ms of its reserve"));
    }
}

#[test]
fn the_empty_board_is_suggested_only_where_it_helps() {
    let bench = Bench::new();
    bench.file(
        "sets_up.py",
        "memory = None
def agent(obs):
    global memory
    memory = [] if obs.step < 2 else memory
    memory.append(obs.step)
    return obs.board.index(0)
",
    );
    bench.file("crashes.py", "def agent(obs):\n    raise ValueError('\\x1b[2J\\x1b[31mno\\x07')\n");
    let stderr = |bot| bench.run(&format!("match {bot} random --games 2 --time 20000")).stderr;
    assert!(stderr("sets_up.py").contains("add --empty-board"));
    assert_eq!(stderr("--empty-board sets_up.py"), "");
    let stderr = stderr("crashes.py");
    assert!(stderr.contains("ValueError: no\\u{7}\n") && !stderr.contains('\x1b'), "{stderr}");
    assert!(!stderr.contains("--empty-board"), "{stderr}");
}
