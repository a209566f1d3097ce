//! `fourline play`

use crate::{
    Run,
    workspace::{Bench, LEFTMOST},
};

#[test]
fn a_person_plays_a_whole_game_and_a_slip_of_the_finger_costs_nothing() {
    let bench = Bench::new();
    bench.file("bot.py", &LEFTMOST.replace("return", "print('hello'); return"));
    let Run { code, stdout, .. } =
        bench.run_with("play bot.py --time 20000", "4\n9\nx\n 4 \n4\n4\n");
    assert_eq!(code, 0);
    for text in ["column 9 is not on this board", "Type one column", "  | hello", "You win."] {
        assert!(stdout.contains(text), "{text}: {stdout}");
    }
    assert!(stdout.ends_with("fourline review 4141414\n"), "{stdout}");

    let stdout = bench.run_with("play bot.py --colour yellow --time 20000", "q\n").stdout;
    assert!(stdout.ends_with("You have left the game.\nTo judge the moves: fourline review 1\n"));
}
