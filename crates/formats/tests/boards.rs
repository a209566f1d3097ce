//! Boards as other programs print them. Most are the position 4453.

use fourline_formats::{Error, Options, Reading, read, read_game};
use serde_json::json;

const ROWS: [&str; 6] = [".......", ".......", ".......", ".......", "...O...", "..OXX.."];

/// Each row of 4453, with `symbols` for an empty hole, Red and Yellow.
fn rows(symbols: [&str; 3], [left, between, right]: [&str; 3]) -> Vec<String> {
    let symbol = |c| symbols[".XO".find(c).unwrap()];
    let row = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(between);
    ROWS.map(|each| format!("{left}{}{right}", row(each))).into()
}

fn grid(symbols: [&str; 3], frame: [&str; 3]) -> String {
    rows(symbols, frame).join("\n")
}

fn moves(text: &str) -> Result<String, String> {
    let game = read_game(text, &Options::default()).map_err(|error| error.to_string())?;
    Ok(format!("{} {game}", game.position().shape()))
}

#[track_caller]
fn assert_4453(texts: impl IntoIterator<Item = String>) {
    for text in texts {
        for text in [format!("```\n{text}\n```\n"), text.replace('\n', "\r\n"), text] {
            assert_eq!(moves(&text).as_deref(), Ok("7x6 4453"), "\n{text}");
        }
    }
}

#[test]
fn a_frame_of_hashes_is_no_comment() {
    let (rule, framed) = ("#".repeat(9), grid([".", "X", "O"], ["#", "", "#"]));
    assert_4453([format!("{rule}\n{framed}\n{rule}"), grid([".", "X", "O"], ["# ", " ", " #"])]);
    assert_4453(["########\n# a comment #\n4453".into()]);
}

#[test]
fn blank_lines_between_rows_do_not_cut_a_grid_short() {
    let rows = rows([".", "X", "O"], ["", " ", ""]);
    assert_4453([
        rows.join("\n\n"),
        format!("{}\n\n{}", rows[..4].join("\n"), rows[4..].join("\n")),
    ]);
    let twice = format!("{0}\n\n{0}", rows.join("\n"));
    assert_eq!(read(&twice, &Options::default()), Err(Error::SeveralPositions { line: 8 }));
}

#[test]
fn colour_codes_quote_marks_and_marked_holes_are_no_cells() {
    let coloured = grid([".", "\x1b[1;31mX\x1b[0m", "\x1b[33mO\x1b[m"], ["", " ", ""]);
    let marked = grid([".", "R", "Y"], ["  ", " ", ""]).replace("R R .", "R R *");
    assert_4453([coloured, marked, grid([".", "X", "O"], ["> ", " ", ""])]);
}

#[test]
fn a_caption_says_whose_turn_it_is() {
    let board = ".......\n.......\n.......\n.X....O\n.X....O\n.X....O";
    assert_eq!(moves(board).as_deref(), Ok("7x6 272727"));
    assert_eq!(moves(&format!("{board}\nX to move")).as_deref(), Ok("7x6 272727"));
    for text in [
        format!("O to move:\n{board}"),
        format!("{board}\nO's turn"),
        format!("{board}\n1234567\nTurn: o\n"),
    ] {
        assert_eq!(moves(&text).as_deref(), Ok("7x6 727272"), "{text}");
    }
    let one_more = format!("X to play\n{}", board.replacen(".X....O", ".X.....", 1));
    assert_eq!(read(&one_more, &Options::default()), Err(Error::WrongMover("X".into())));
}

#[test]
fn an_observation_in_rows_keeps_its_mark_and_configuration() {
    let board = [[0; 5], [0; 5], [0, 1, 0, 0, 2], [0, 1, 0, 0, 2]];
    let text =
        |mark| json!({"obs": {"board": board, "mark": mark}, "config": {"inarow": 3}}).to_string();
    assert_eq!(moves(&text(1)).as_deref(), Ok("5x4:3 2525"));
    assert_eq!(read(&text(2), &Options::default()), Err(Error::WrongMark(2)));
}

#[test]
fn counting_from_zero_changes_neither_a_grid_nor_our_own_json() {
    let options = Options { zero_based: true, ..Options::default() };
    for text in [grid(["0", "1", "2"], ["", "", ""]), r#"{"moves": "4453", "score": -2}"#.into()] {
        assert_eq!(read_game(&text, &options).unwrap().to_string(), "4453");
    }
}

#[test]
fn any_symbols_in_any_frame() {
    let symbols = [
        [".", "X", "O"],
        [".", "x", "o"],
        ["-", "R", "Y"],
        ["_", "R", "B"],
        ["0", "1", "2"],
        [".", "0", "1"],
        [".", "1", "2"],
        ["·", "●", "○"],
        ["⚪", "🔴", "🟡"],
        ["⚫\u{fe0f}", "🔴", "🔵"],
        ["⬛", "🔴", "⚪"],
        ["🟦", "🟥", "🟨"],
        [":white_circle:", ":red_circle:", ":yellow_circle:"],
    ];
    let frames = [
        ["", "", ""],
        ["", " ", ""],
        ["  ", "\t", " "],
        ["", ",", ""],
        ["|", "", "|"],
        ["| ", " ", " |"],
        ["|", "|", "|"],
        ["    | ", " | ", " |"],
        ["│ ", " │ ", " │"],
        ["", " | ", ""],
        ["[", "][", "]"],
        ["`", " ", "`"],
        ["[", ", ", "]"],
        ["['", "', '", "']"],
    ];
    assert_4453(symbols.into_iter().flat_map(|each| frames.map(|frame| grid(each, frame))));
    let with_bars = [
        ["|", "|", "|"],
        ["  | ", " | ", " |"],
        ["", " | ", ""],
        ["[", "] [", "]"],
        ["['", "', '", "']"],
    ];
    assert_4453(with_bars.map(|frame| grid([" ", "X", "O"], frame)));
}

#[test]
fn rules_and_the_numbers_of_rows_and_columns_are_no_part_of_the_board() {
    let (plain, barred) = (grid([".", "X", "O"], ["", " ", ""]), ["| ", " | ", " |"]);
    let rule = "+---+---+---+---+---+---+---+";
    let (blank, table) = (grid([" ", "X", "O"], barred), "|---|:-:|---|---|---|---|---|");
    let numbered = |frame| {
        let rows = rows([".", "X", "O"], frame).into_iter().zip((1..=6).rev());
        rows.map(|(row, number)| format!("{number} {row}\n")).collect::<String>()
    };
    assert_4453([
        format!("{rule}\n{}\n{rule}", rows(["0", "1", "2"], barred).join(&format!("\n{rule}\n"))),
        format!(
            "  1   2   3   4   5   6   7\n{rule}\n{blank}\n{rule}\n  1   2   3   4   5   6   7"
        ),
        format!(
            "┌───────────────┐\n{}\n└───────────────┘",
            grid([".", "X", "O"], ["│ ", " ", " │"])
        ),
        format!("| a | b | c | d | e | f | g |\n{table}\n{blank}"),
        format!("| | | | | | | |\n|-|-|-|-|-|-|-|\n{blank}"),
        blank.replacen('\n', &format!("\n{table}\n"), 1),
        format!("Board:\n1 2 3 4 5 6 7\n{plain}"),
        format!("{plain}\n-------------\n0 1 2 3 4 5 6"),
        format!("1234567\n-------\n{}\n-------", ROWS.join("\n")),
        format!("{}\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣", grid(["⚪", "🔴", "🟡"], ["", "", ""])),
        format!("{}  a b c d e f g", numbered(["", " ", ""])),
        numbered(barred),
        grid([".", "X", "O"], ["", ",", ","]),
        grid(["", "1", "2"], ["", ",", ""]),
    ]);
}

#[test]
fn what_numpy_prints() {
    let repr = |symbols| format!("array([{}]", rows(symbols, ["[", ", ", "]"]).join(",\n       "));
    let printed = |symbols| format!("[{}]", rows(symbols, ["[", " ", "]"]).join("\n "));
    let flat = rows(["0", "1", "2"], ["", ", ", ""]);
    assert_4453([
        repr(["-1", "1", "0"]) + ")",
        repr(["0", "1", "2"]) + ", dtype=int8)",
        format!("Out[7]: {})", repr([" 0.", " 1.", "-1."])),
        format!("board = np.{}, dtype='<U1')", repr(["' '", "'X'", "'O'"])),
        format!("{{'observation': {}, dtype=int8)}}", repr(["[0, 0]", "[1, 0]", "[0, 1]"])),
        printed(["0.", "1.", "2."]),
        printed(["-1", " 1", " 0"]),
        printed(["'.'", "'X'", "'O'"]),
        grid(["-1.000e+00", "1.000e+00", "0.000e+00"], ["", " ", ""]),
        format!("array([{}])", flat.join(",\n       ")),
        format!("[{}]", flat.join("\n ").replace(',', "")),
        flat.join(","),
    ]);
}

#[test]
fn a_uci_row_runs_column_by_column() {
    let row = "b,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b";
    assert_4453([row.to_owned(), format!("{row},loss"), row.replace(',', "\t")]);
    assert!(moves(&row[2..]).unwrap_err().contains("this one has 41"));
}

#[test]
fn kaggles_observations_with_or_without_a_configuration() {
    let board = rows(["0", "1", "2"], ["", ", ", ""]).join(", ");
    let seen = |mark| format!("{{'remainingOverageTime': 60, 'mark': {mark}, 'board': [{board}]}}");
    assert_4453([seen(1)]);
    assert_eq!(read(&seen(2), &Options::default()), Err(Error::WrongMark(2)));
    let small =
        json!({"board": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0], "mark": 2});
    let both =
        json!({"observation": small, "configuration": {"rows": 4, "columns": 5, "inarow": 3}});
    assert_eq!(moves(&both.to_string()).unwrap(), "5x4:3 4");
    assert!(moves(&small.to_string()).unwrap_err().contains("20 cells do not fill a board of 7x6"));
}

#[test]
fn an_episode_gives_the_real_order_even_if_it_ends_in_a_forfeit() {
    let step = |bottom: [u8; 4]| {
        let board = [[0; 4], [0; 4], [0; 4], bottom].concat();
        json!([{"action": 9, "observation": {"board": board}}, {"observation": {"mark": 2}}])
    };
    let episode = |bottoms: &[[u8; 4]]| {
        let steps: Vec<_> = bottoms.iter().copied().map(step).collect();
        let episode = json!({"configuration": {"rows": 4, "columns": 4}, "steps": steps});
        read(&format!("{episode:#}"), &Options::default())
    };
    let played = episode(&[[0; 4], [1, 0, 0, 0], [1, 0, 0, 2], [1, 1, 0, 2], [1, 1, 0, 2]]);
    assert!(matches!(played, Ok(Reading::Moves(game)) if game.to_string() == "142"));
    assert_eq!(episode(&[[0; 4], [1, 0, 0, 2]]), Err(Error::EpisodeStep(1)));
}

#[test]
fn the_discs_say_who_started_and_else_the_symbols_do() {
    let small = |upper: &str, lower: &str| moves(&format!("....\n....\n{upper}\n{lower}"));
    assert_eq!(small("....", "OXO.").unwrap(), "4x4 321");
    assert_eq!(small("X...", "O...").unwrap(), "4x4 11");
    assert_eq!(small("....", "OX..").unwrap(), "4x4 21");
    assert_eq!(small("🟢...", "🟣...").unwrap(), "4x4 11");
    assert!(small("....", "🟢🟣..").unwrap_err().contains("could be next to move"));
}

#[test]
fn each_refusal_names_its_cause_and_place() {
    let with = |upper: &str, lower: &str| format!("{}\n{upper}\n{lower}", ROWS[..4].join("\n"));
    for (text, cause) in [
        (with("...O..", "..OXX.."), "row 5 from the top has 6 cells, but the first has 7"),
        (with("...O... <- last", "..OXX.."), "row 5 from the top has 13 cells"),
        (with("O......", "..OXX.."), "the disc at column 1, row 2 floats"),
        (with("...O...", "Z.OXX.."), "\"Z\" at column 1, row 1 is neither"),
        ("[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,1,3,0]]".into(), "\"3\" at column 3, row 1"),
        (with(".......", "X.XX.O."), "one side has 3 discs and the other 1"),
        (with("OOO....", "XXXX.OO"), "after the line through column 1, row 1"),
        (ROWS[3..].join("\n"), "needs at least 4 rows"),
        ("....\nO...\nX...\nX...".into(), "no order of moves"),
        ("  |   |   |   |  \n".repeat(4), "may or may not be columns"),
        ("..............\n".repeat(6), "14x6 is outside the size limit"),
    ] {
        let error = moves(&text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let larger = Options { board: "7x7".parse().ok(), ..Options::default() };
    assert!(matches!(read(&ROWS.join("\n"), &larger), Err(Error::OtherBoard { .. })));
}
