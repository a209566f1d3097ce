//! Bots in Jupyter notebooks.

use serde_json::json;

use crate::{Run, workspace::Bench};

fn notebook(cells: &[&str]) -> Bench {
    let code = cells.iter().map(|cell| {
        json!({"cell_type": "code", "source": cell.split_inclusive('\n').collect::<Vec<_>>()})
    });
    let title = json!({"cell_type": "markdown", "source": "# def agent(obs): My agent"});
    let cells: Vec<_> = [title].into_iter().chain(code).collect();
    let bench = Bench::new();
    bench.file("work/bot.ipynb", &json!({"cells": cells, "nbformat": 4}).to_string());
    bench.file("work/weights.txt", "3 2 4 1 5 0 6");
    bench
}

const KAGGLE: &str = "!pip install \\\n  kaggle-environments\nfrom no_such_package import make\n\
                      env = make('connectx')";

#[test]
fn the_cell_that_writes_the_submission_counts() {
    let bench = notebook(&[
        KAGGLE,
        "def agent(obs): return 99",
        "%%writefile order.py\nORDER = [int(word) for word in open('weights.txt').read().split()]",
        "%%writefile /kaggle/working/submission.py\nfrom order import ORDER",
        "%%writefile -a submission.py\ndef act(o): return next(c for c in ORDER if not o.board[c])",
        "env.run(['submission.py', 'random'])",
    ]);
    assert!(bench.plays("work/bot.ipynb").contains("the submission.py that it writes"));
}

#[test]
fn an_agent_gets_what_it_needs_from_other_cells_and_nothing_else_runs() {
    let bench = notebook(&[
        KAGGLE,
        "%matplotlib inline\nimport functools\nORDER = []\nfiles = !ls",
        "def read():\n    !echo reading\n    ORDER.extend(map(int, open('weights.txt').read().split()))",
        "%%time\nread()\nboard = env.reset()",
        "%%bash\nexit 1",
        "this cell is (not Python",
        "@functools.lru_cache()\ndef wrap(column):\n    return (column\n        % 7)",
        "def first_try(obs, config): return 99",
        "def my_agent(obs, config):\n    return wrap(next(c for c in ORDER if not obs.board[c]))\n\
         env.run([my_agent, 'random'])",
        "def play():\n    print(ORDER)\n    my_agent(input(), None)\nplay()",
    ]);
    let notes = bench.plays("work/bot.ipynb");
    assert!(
        notes.contains("my_agent, with what it needs from these cells: 3, 4, 5, 8, 10"),
        "{notes}"
    );
    bench.plays("work");
    assert!(bench.run("match work/bot.ipynb:first_try random --games 1").stderr.contains("99"));
}

#[test]
fn a_notebook_with_no_working_bot_says_why() {
    for (cell, cause) in [
        ("print('hello')", "no cell has %%writefile submission.py"),
        ("def agent(obs)\n    return 0", "(cell 2, line 1)"),
        ("import no_such_package as np\ndef agent(obs): return np.x", "No module named"),
    ] {
        let Run { code, stderr, .. } = notebook(&[cell]).run("match work/bot.ipynb random");
        assert!(code == 1 && stderr.contains(cause), "{stderr}");
    }
    let bench = Bench::new();
    bench.file("cut.ipynb", "{\"cells\": [");
    assert!(bench.run("match cut.ipynb random").stderr.contains("not a whole notebook"));
}

/// It plays only if `model.skill` has reached 1.
const TRAINED: &str =
    "def my_agent(obs):\n    assert model.skill[0] == 1\n    return obs.board.index(0)";
const MODEL: &str =
    "class Model:\n    skill = [0]\n    def fit(self): self.skill[0] = 1\nmodel = Model()";

#[test]
fn training_is_never_left_out() {
    for training in [
        "history = model.fit()",
        "def train(it): it.fit()\nrewards = train(model)",
        "for _ in range(1):\n    row = model.skill\n    row[0] += 1",
        "%time model.fit()",
        "print(model.fit())",
        "for player in [my_agent]:\n    loss = model.fit()",
    ] {
        notebook(&[KAGGLE, MODEL, TRAINED, training]).plays("work/bot.ipynb");
    }
}

#[test]
fn what_is_saved_as_the_submission_beats_any_other_agent() {
    let (good, bad) = ("def mine(obs): return obs.board.index(0)", "def agent(obs): return 99");
    let save = "write_agent_to_file(mine, 'submission.py')";
    let check = "import sys\nagent = utils.get_last_callable(utils.read_file('submission.py'))";
    for cells in [
        &[&format!("%%writefile opponent.py\n{bad}")[..], good, save, check][..],
        &["%%writefile submission.py\nimport random", good, bad, save],
        &[&format!("text = '{good}'"), "open('submission.py', 'w').write(text)", bad],
        &["def mine(state, rules): return state.board.index(0)", bad, save],
        &["def baseline(obs): return 99", "agent = lambda obs: obs.board.index(0)"],
        &[
            "%%writefile data/zero.txt\n0",
            "%%writefile lib/zero.py\nZERO = int(open('data/zero.txt').read())",
            "from lib.zero import ZERO\ndef agent(obs): return obs.board.index(ZERO)",
        ],
    ] {
        notebook(cells).plays("work/bot.ipynb");
    }
    let notes = notebook(&["def first(obs): return 99", good, "oops("]).plays("work/bot.ipynb");
    assert!(
        notes.contains("first. A cell is left out: ") && notes.contains("(cell 4, line 1)"),
        "{notes}"
    );
}
