//! Every form, written from random games, reads back. Damaged, it never panics the reader.

use fourline_formats::{Options, Reader, Reading, gamestate, read, read_game};
use fourline_rules::{Game, Position, Shape};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

const BOARDS: [&str; 8] = ["7x6", "4x4", "5x4:3", "9x7", "octagon", "10x10:6", "12x9", "9x12:6"];
const SCRAP: &str = r#"(\[|\]|\{|\}|\(|\)|'|\||`|,|:|-|\.|=|X|O|[0-9]{1,25}|\n| |🔴|\PC){0,3}"#;

/// Random moves. Most that would end the game are passed over, so that boards fill up.
fn games() -> impl Strategy<Value = Game> {
    (0..BOARDS.len(), prop::collection::vec(any::<Index>(), 0..130)).prop_map(|(board, picks)| {
        let mut game = Game::new(BOARDS[board].parse().unwrap());
        for (number, pick) in (1..).zip(&picks) {
            let is_allowed =
                |after: &Position| number == picks.len() || after.winning_cells().count() == 0;
            let children: Vec<_> =
                game.position().children().filter(|(_, after)| is_allowed(after)).collect();
            if !children.is_empty() {
                game.play(pick.get(&children).0).unwrap();
            }
        }
        game
    })
}

fn cells(position: &Position) -> Vec<Vec<usize>> {
    let mark = |cell| position.disc_at(cell).map_or(0, |colour| colour as usize + 1);
    let shape = position.shape();
    (1..=shape.height()).rev().map(|row| shape.row(row).map(mark).collect()).collect()
}

fn configuration(shape: Shape) -> serde_json::Value {
    json!({"rows": shape.height(), "columns": shape.width(), "inarow": shape.connect()})
}

/// The forms that keep the order of the moves.
fn as_moves(game: &Game) -> Vec<String> {
    let shape = game.position().shape();
    let numbers: Vec<_> = game.moves().map(|column| column.number()).collect();
    let square = |(before, column): (Position, fourline_rules::Column)| {
        format!(
            "{}{} ",
            char::from(b'a' + column.index() as u8),
            before.landing(column).unwrap().row()
        )
    };
    let numbered = (1..).zip(numbers.chunks(2)).map(|(number, pair)| {
        pair.iter().fold(format!("{number}."), |line, column| format!("{line} {column}")) + "\n"
    });
    let mut forms = vec![
        game.to_string(),
        format!("{numbers:?}"),
        format!("https://example.org/analysis?board={shape}&moves={game}"),
        numbered.collect(),
    ];
    // On a wide board, a lone `a1` is two moves in our own notation.
    forms.extend((numbers.len() > 1).then(|| game.history().map(square).collect()));
    if shape.is_rectangle() {
        let positions = game.history().map(|(before, _)| before).chain([*game.position()]);
        let step = |position| json!([{"observation": {"board": cells(&position).concat()}}]);
        let steps: Vec<_> = positions.map(step).collect();
        forms.push(json!({"configuration": configuration(shape), "steps": steps}).to_string());
    }
    forms
}

/// The forms that show only the discs.
fn as_boards(position: &Position) -> Vec<String> {
    let drawn = position.to_string();
    let emoji = drawn.replace('R', "🔴").replace('Y', "🟡").replace('.', "⚪").replace(' ', "");
    let mut forms = vec![drawn.trim().to_owned(), emoji, drawn];
    if position.outcome().is_none() {
        forms
            .push(format!("{:?}", gamestate::board(position, position.turn(), Default::default())));
    }
    if position.shape().is_rectangle() {
        let (cells, configuration) = (cells(position), configuration(position.shape()));
        let rule = "+---".repeat(cells[0].len()) + "+\n";
        let framed = |row: &Vec<usize>| {
            row.iter().map(|cell| format!("| {cell} ")).collect::<String>() + "|\n" + &rule
        };
        forms.extend([
            format!("{cells:?}").replace("], ", "]\n ").replace(',', "."),
            rule.clone() + &cells.iter().map(framed).collect::<String>(),
            json!({"observation": {"board": cells.concat()}, "configuration": configuration})
                .to_string(),
        ]);
    }
    forms
}

fn on_board_of(game: &Game) -> Options {
    Options { board: Some(game.position().shape()), ..Options::default() }
}

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn written_moves_read_back_in_their_order(game in games()) {
        for text in as_moves(&game) {
            prop_assert_eq!(read(&text, &on_board_of(&game)), Ok(Reading::Moves(game.clone())), "{}", text);
        }
    }

    #[test]
    fn a_board_reads_back_as_moves_that_reach_it(game in games()) {
        for text in as_boards(game.position()) {
            let found = read_game(&text, &on_board_of(&game)).map(|found| *found.position());
            prop_assert_eq!(found, Ok(*game.position()), "\n{}", text);
        }
    }

    #[test]
    fn damaged_text_is_read_or_refused_in_one_short_line(
        game in games(),
        edits in prop::collection::vec((any::<Index>(), 0..9usize, SCRAP), 1..4),
    ) {
        for text in as_moves(&game).into_iter().chain(as_boards(game.position())) {
            let mut bytes = text.into_bytes();
            for (place, cut, scrap) in &edits {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + cut), scrap.bytes());
            }
            let options = Options { default_board: game.position().shape(), ..Options::default() };
            let entries = Reader::new(bytes.as_slice(), options).with_scores();
            for error in entries.filter_map(|entry| entry.reading.err()) {
                let message = error.to_string();
                prop_assert!(message.len() < 400 && !message.contains(char::is_control), "{}", message);
            }
        }
    }
}
