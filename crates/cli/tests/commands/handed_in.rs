//! Bots as people hand them in: folders, archives and CodinGame's bare files.

use std::path::Path;

use crate::{Run, workspace::Bench};

/// It forfeits unless it finds its helper and its weights.
const NEEDS_ITS_FILES: &str = "import helper
def agent(obs):
    order = [int(word) for word in open('weights.txt').read().split()]
    return helper.first_open(obs, order)
";

fn with_bot_folder() -> Bench {
    let bench = Bench::new();
    bench.file("zoë/main.py", NEEDS_ITS_FILES);
    bench.file("zoë/weights.txt", "3 2 4 1 5 0 6");
    let helper = "def first_open(obs, order): return next(c for c in order if not obs.board[c])";
    bench.file("zoë/helper.py", helper);
    bench
}

#[test]
fn a_folder_or_an_archive_of_it_runs_in_its_own_folder() {
    let bench = with_bot_folder();
    bench.python(
        r"
for kind in ('zip', 'gztar', 'tar'):
    shutil.make_archive('flat', kind, 'zoë')
    shutil.make_archive('wrapped', kind, '.', 'zoë')
shutil.copy('flat.tar', 'unzipped.tar.gz')
with zipfile.ZipFile('WINDOWS.ZIP', 'w') as zip:
    zip.writestr('__MACOSX/zoë/._main.py', 'junk')
    zip.writestr('read me.txt', 'hello')
    for name in ('main.py', 'helper.py', 'weights.txt'):
        zip.write('zoë/' + name, 'my bot\\' + name)
with zipfile.ZipFile('nested.zip', 'w') as zip:
    zip.write('flat.tar.gz', 'submission.tar.gz')
",
    );
    let archives = "flat.zip flat.tar.gz wrapped.zip wrapped.tar.gz unzipped.tar.gz WINDOWS.ZIP";
    for bot in archives.split(' ').chain(["zoë", "zoë/", "zoë:agent", "nested.zip"]) {
        assert_eq!(bench.plays(bot), "");
    }
}

#[test]
fn a_file_keeps_the_working_folder_and_warns_of_what_it_may_miss() {
    let bench = with_bot_folder();
    let Run { stderr, .. } = bench.run("match zoë/main.py random --games 1");
    assert!(stderr.contains("may not find weights.txt. To run it in its own folder"), "{stderr}");
    assert!(stderr.contains("FileNotFoundError"), "{stderr}");

    bench.file("other/bot.py", "def agent(obs): return obs.board.index(0)");
    bench.file("other/notes.txt", "");
    assert_eq!(bench.plays("other/bot.py"), "");
}

#[test]
fn kaggles_folder_stands_for_the_bots_own() {
    let bench = with_bot_folder();
    let source = NEEDS_ITS_FILES.replace("'weights", "'/kaggle_simulations/agent/weights");
    bench.file("zoë/main.py", &source);
    bench.plays("zoë");
}

#[test]
fn the_bot_is_found_under_another_name_but_never_guessed() {
    let bench = Bench::new();
    let agent = "def agent(obs): return obs.board.index(0)";
    bench.file("one/mine.py", agent);
    bench.file("one/main.py", "print(input('Your move?'))");
    assert!(bench.plays("one").contains("mine.py is taken for the bot"));
    bench.file("own/main.py", "def act(o, c): return o.board.index(0)");
    bench.file("own/opponent.py", "def calculate_move(state): return 99");
    assert_eq!(bench.plays("own"), "");
    bench.file("deep/src/bot.py", &format!("import score\n{agent}"));
    bench.file("deep/src/score.py", "def score(obs): return 99");
    bench.file("deep/test_bot.py", "def test(): pass");
    bench.plays("deep");

    bench.file("two/old.py", agent);
    bench.file("two/new.py", &agent.replace("agent", "smart"));
    bench.file("none/report.pdf", "");
    let stderr = bench.run("match two random").stderr + &bench.run("match none random").stderr;
    assert!(stderr.contains("could be the bot: new.py, old.py"), "{stderr}");
    assert!(stderr.contains("no Python file, notebook or archive, only report.pdf"), "{stderr}");
}

#[test]
fn a_bad_archive_is_refused_with_its_cause_and_writes_nothing_outside() {
    let bench = with_bot_folder();
    bench.file("text.zip", "not a zip");
    bench.python(
        r"
import os
def tar(name, *entries):
    with tarfile.open(name, 'w:gz') as archive:
        for path, fields in entries:
            entry = tarfile.TarInfo(path)
            for key, value in fields.items(): setattr(entry, key, value)
            archive.addfile(entry, io.BytesIO())
with zipfile.ZipFile('up.zip', 'w') as zip: zip.writestr('a/../../../escaped', '')
tar('absolute.tar.gz', (os.path.abspath('escaped'), {}))
tar('link.tar.gz', ('out', {'type': tarfile.SYMTYPE, 'linkname': os.getcwd()}), ('out/escaped', {}))
with zipfile.ZipFile('many.zip', 'w') as zip:
    for number in range(10_001): zip.writestr(str(number), '')
tar('deep.tar.gz', *[(f'{number}/' + 'a/' * 400 + 'x', {}) for number in range(30)])
huge = tarfile.TarInfo('weights')
huge.size = 500_000_001
open('huge.tar', 'wb').write(huge.tobuf())
whole = open(shutil.make_archive('whole', 'zip', 'zoë'), 'rb').read()
open('cut.zip', 'wb').write(whole[:100])
with zipfile.ZipFile('raises.zip', 'w') as zip: zip.writestr('main.py', '1 / 0')
",
    );
    for (archive, cause) in [
        ("text.zip", "not a zip or a tar archive"),
        ("missing.zip", "No such file"),
        ("up.zip", "outside its own folder"),
        ("absolute.tar.gz", "outside its own folder"),
        ("link.tar.gz", "no Python file"),
        ("many.zip", "limit of 10000 files"),
        ("deep.tar.gz", "limit of 10000 files or folders"),
        ("huge.tar", "limit of 500 MB"),
        ("cut.zip", "cannot be unpacked"),
        ("raises.zip", "File \"raises.zip/main.py\", line 1"),
    ] {
        let Run { code, stderr, .. } = bench.run(&format!("match {archive} random"));
        assert!(code == 1 && stderr.contains(cause), "{archive}: {stderr}");
    }
    assert!(!Path::new(&bench.path("escaped")).exists());
}

#[test]
fn a_codingame_file_runs_as_it_does_there() {
    let bench = Bench::new();
    bench.file(
        "bot.js",
        "readline();
for (;;) {
  for (let line = 0; line < 8; line++) readline();
  const actions = Array.from({ length: Number(readline()) }, () => readline());
  printErr(readline());
  print(actions[0]);
}",
    );
    bench.file(
        "bot.py",
        "input()
while True:
    turn, rows = int(input()), [input() for _ in range(7)]
    actions = [input() for _ in range(int(input()) + 1)]
    print('Steal' if turn == 1 else actions[0])",
    );
    for bot in ["codingame:bot.js", "'codingame:node bot.js'", "codingame:bot.py"] {
        bench.plays(bot);
    }
}
