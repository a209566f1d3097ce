//! Many positions in one input, and how much of it each needs.

use std::io::{self, Read};

use fourline_formats::{Entry, Options, Reader, Reading};

const GRID: &str = ". . . .\n. . . .\n. . . .\n. X O .\n";

/// Input that has not been sent yet.
struct NotSent;

impl Read for NotSent {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for input that it does not need")
    }
}

/// Each entry's line and its moves, or `?` if it is refused.
fn summary(entries: impl Iterator<Item = Entry>) -> String {
    let describe = |Entry { line, reading, .. }| match reading.and_then(Reading::into_game) {
        Ok(game) => format!("{line}:{game}"),
        Err(_) => format!("{line}:?"),
    };
    entries.map(describe).collect::<Vec<_>>().join(" ")
}

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes(), Options::default())
}

#[test]
fn a_position_is_given_as_soon_as_it_is_whole() {
    let first = |text: &str, board: &str| {
        let options = Options { board: board.parse().ok(), ..Options::default() };
        summary(Reader::new(text.as_bytes().chain(NotSent), options).with_scores().take(1))
    };
    for (text, expected) in [
        ("-\n", "1:-"),
        ("4\r", "1:4"),
        ("44 1\n", "1:44"),
        ("1 2 3 4 5 6 7\n", "1:1234567"),
        ("abcd\n", "1:1234"),
        ("1234\n12345\n", "1:1234"),
        ("1220\n", "1:?"),
        ("1. d1 d2\n", "1:44"),
        ("[4, 4]", "1:44"),
        ("[1, 2, 1, 2]\n", "1:1212"),
        ("3 3 0 2\n", "1:?"),
        ("oops\n", "1:?"),
        (" {'Board': [[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,0,-1,-1]]}", "1:2"),
        (&format!("{GRID}\n"), "1:23"),
        (&format!("{GRID}+-------+\n"), "1:23"),
        (&format!("{GRID}1 2 3 4\n"), "1:23"),
        (&format!("```\n{GRID}```\n"), "2:23"),
    ] {
        assert_eq!(first(text, ""), expected, "{text}");
    }
    assert_eq!(first(GRID, "4x4"), "1:23");
}

#[test]
fn forms_may_be_mixed_and_a_bad_one_hides_no_other() {
    let text = format!("44\n{GRID}1 2 3 4\n45\n# a note\n[4, 6]\n{GRID}\n1 2 3 4\n{GRID}47");
    assert_eq!(summary(reader(&text)), "1:44 2:23 7:45 9:46 10:23 15:23 20:47");
    assert_eq!(summary(reader("{oops\n44\n[4,5]\n0101\n1212\n")), "1:? 2:44 3:45 4:? 5:1212");
    assert_eq!(summary(reader("0 1 0 1\n1212\n0 1 0 1 0\n12121")), "1:? 2:1212 3:? 4:12121");
    let broken = "{\n  'Board': ?[\n    [1, 2],\n    [3, 4]\n  ]\n}\n-\n";
    assert_eq!(summary(reader(broken)), "1:? 7:-");
    assert_eq!(summary(reader(&format!("{}\n44", "1".repeat(9000)))), "1:? 2:44");
}

#[test]
fn a_bad_line_makes_no_grid_of_the_games_below_it() {
    assert_eq!(summary(reader("44\n-----\n12345\n45")), "1:44 2:? 3:12345 4:45");
    assert_eq!(summary(reader("xoxo\n1234567")), "1:? 2:1234567");
    assert_eq!(summary(reader("1220\n1212\n2121\n1122")), "1:? 2:1212 3:2121 4:1122");
}

#[test]
fn moves_are_read_as_people_write_them_down() {
    let text = "1. d1 d2\n2. e1 c1\n1. 4 4\nMoves: 4453\n4-4-5-3\n4453.";
    assert_eq!(summary(reader(text)), "1:4453 3:44 4:4453 5:4453 6:4453");
    let links =
        "x/analysis\nx/analysis?board=7x6&moves=\nx/analysis?move=44\nx/analysis#44\nx/turn?pos=4";
    assert_eq!(summary(reader(links)), "1:- 2:- 3:? 4:? 5:4");
}

#[test]
fn by_line_every_line_is_one_entry() {
    let entries =
        reader("44\n\n{'Board':\n[4, 5]\n# a note\n. . . .\n44 1").with_scores().by_line();
    assert_eq!(summary(entries), "1:44 2:? 3:? 4:45 5:? 6:? 7:44");
}

#[test]
fn a_number_after_the_moves_has_to_be_a_possible_score() {
    let scores = |text: &str| -> Vec<_> {
        let score = |entry: Entry| entry.reading.ok().map(|_| (entry.score, entry.is_lone_score));
        reader(text).with_scores().map(score).collect()
    };
    assert_eq!(scores("44 53\n44536 27112\n44 19\n44 -19"), [None; 4]);
    assert_eq!(scores("44 18\n45 -18"), [Some((Some(18), false)), Some((Some(-18), false))]);
    assert_eq!(scores("3 0\n4 4"), [Some((Some(0), true)), Some((None, false))]);
    assert_eq!(summary(reader("44 1")), "1:?");
}
