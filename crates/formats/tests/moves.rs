//! Written moves and links.

use fourline_formats::{Error, Options, read_game};

fn on(board: &str) -> Options {
    Options { board: Some(board.parse().unwrap()), ..Options::default() }
}

fn from_zero(options: Options) -> Options {
    Options { zero_based: true, ..options }
}

fn moves(text: &str, options: Options) -> String {
    read_game(text, &options).unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}

#[test]
fn each_way_of_writing_moves_gives_the_same_game() {
    for text in [
        "4453",
        "4, 4, 5, 3",
        "4\n4\r\n5\n3\n",
        "\u{feff}4453",
        "\"4453\"",
        "ddec",
        "D D E C",
        "d1 d2 e1 c1",
        "D1,D2,E1,C1",
        "d1d2e1c1",
        "1. 4 4 2. 5 3",
        "1.d1 d2!\n2.e1 c1? *",
        "1) 4 2) 4 3) 5 4) 3",
        "[4, 4, 5, 3]",
        "(4, 4, 5, 3)",
        "['d', 'd', 'e', 'c']",
        "[\n  4,\n  4,\n  5,\n  3\n]",
        "array([4., 4., 5., 3.])",
        "[4 4 5 3]",
        "moves = [4,4,5,3]",
        "`4453`",
        "```4453```",
        "```text\n4453\n```",
        "~~~\n1. 4 4\n2. 5 3\n~~~",
        "`[4,4,5,3]`",
        r#"{"moves":"4453","score":-2}"#,
        "https://example.org/en/?pos=4453",
        "http://127.0.0.1:8080/analysis?moves=4453#board",
        "<https://example.org/#pos=4453>",
        "[a game](https://example.org/?a=1&amp;moves=4%2C4%2C5+3)",
        "pos=4453",
    ] {
        assert_eq!(moves(text, Options::default()), "4453", "{text}");
    }
    assert_eq!(moves("", Options::default()), "-");
}

#[test]
fn letters_are_columns_only_where_they_cannot_be_10_to_12() {
    assert_eq!(moves("cbca", Options::default()), "3231");
    assert_eq!(moves("ia", on("9x7")), "91");
    assert_eq!(moves("cbca", on("12x9")), "cbca");
    assert_eq!(moves("a1a1", on("10x7")), "a1a1");
    assert_eq!(moves("a1 j1 a2", on("10x7")), "1a1");
    assert_eq!(read_game("ddec", &on("10x7")), Err(Error::LetterOnWideBoard('d')));
    assert_eq!(moves("a3 a4", on("octagon")), "11");
}

#[test]
fn columns_count_from_0_only_when_told() {
    for text in ["3 3 0 2", "3302", "[3, 3, 0, 2]", "https://example.org/?moves=3302"] {
        assert_eq!(read_game(text, &Options::default()), Err(Error::ColumnZero), "{text}");
        assert_eq!(moves(text, from_zero(Options::default())), "4413");
    }
    assert_eq!(read_game("0 1 0 1", &Options::default()), Err(Error::ColumnZero));
    assert_eq!(moves("0 1 0 1", from_zero(Options::default())), "1212");
    assert_eq!(moves("11 9 0", from_zero(on("12x9"))), "ca1");
    for text in ["ddec", "https://example.org/?pos=4453", "/analysis?moves=4453"] {
        assert_eq!(moves(text, from_zero(Options::default())), "4453");
    }
}

#[test]
fn a_link_names_its_own_board() {
    let link = "https://example.org/analysis?board=10x8%3A5&moves=a4";
    let elsewhere = Options { default_board: "9x7".parse().unwrap(), ..Options::default() };
    assert_eq!(read_game(link, &elsewhere).unwrap().position().shape().to_string(), "10x8:5");
    assert_eq!(moves(link, on("10x8:5")), "a4");
    assert!(matches!(read_game(link, &on("10x8")), Err(Error::OtherBoard { .. })));
    assert!(matches!(read_game("/analysis?moves=4", &on("9x7")), Err(Error::OtherBoard { .. })));
}

#[test]
fn each_refusal_names_its_cause() {
    for (text, cause) in [
        ("44 53", "\"44\" is not a single move"),
        ("dd ec", "\"dd\" is not a single move"),
        ("44\n53", "a second position starts at line 2"),
        ("44a", "mix numbers, letters or squares at \"a\""),
        ("d1 d3", "move 2: d3 is not where the disc lands, which is row 2"),
        ("ddh", "move 3: column 8 is not on this board"),
        ("1. 4 4 3. 5 3", "the numbering breaks at \"3.\""),
        ("1. 4 4\n2. 5\n3. 3", "the numbering breaks at \"3.\""),
        ("[4, 4] 5", "expected the end of the line but found '5'"),
        ("[4, 4, 5", "never closed"),
        ("https://example.org/game/abc", "the link holds no position"),
        ("?pos=44&moves=45", "give different moves"),
        ("?board=huge&moves=45", "\"huge\" is not a board"),
        ("```\n```", "there is no position"),
        ("4\u{1b}[2J", "\"\u{fffd}\" is not a column"),
        (&"4 ".repeat(200), "more moves than any board has holes"),
        (&" ".repeat(2_000_000), "longer than the limit of 1024 KB"),
    ] {
        let error = read_game(text, &Options::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
