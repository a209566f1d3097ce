//! Damaged input never panics a parser, and whatever is accepted is sound. `PROPTEST_CASES` makes
//! a longer run.

use fourline_formats::{
    Options, Reader,
    gamestate::{self, Discs},
    read,
};
use fourline_rules::{Game, Shape};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

const STATE: &str = "{'IsMover': True, 'ResponseDeadline': 1543862692119, 'Connections': 4, \
    \"Board\": [[-2,-1,-1,-1], [-1,-1,-1,-1],\n [1,-1,0,-1], array([0, 1, 1, 0])], 'Opponent': 'a\\'b'}";
const SCRAP: &str =
    r#"(\[|\]|\{|\}|\(|\)|'|"|\\|,|:|-|\.|e|[0-9]{1,25}|None|True|\n|#| |\PC){0,3}"#;

fn config() -> ProptestConfig {
    let usual = ProptestConfig::default();
    ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: usual.cases.max(5000), ..usual }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_damaged_gamestate_is_refused_or_can_be_played(
        edits in prop::collection::vec((any::<Index>(), 0..4usize, SCRAP), 0..4),
    ) {
        let mut bytes = STATE.as_bytes().to_vec();
        for (place, cut, scrap) in &edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), scrap.bytes());
        }
        for state in Reader::new(bytes.as_slice(), Options::default()).map(|entry| entry.reading) {
            prop_assert!(state.is_ok() || !edits.is_empty());
            match state {
                Ok(state) => {
                    let position = *state.position();
                    let rows = gamestate::board(&position, position.turn(), Discs::OwnIsOne);
                    let text = format!("{{'Board': {rows:?}, 'Connections': {}}}", position.shape().connect());
                    let again = read(&text, &Options::default()).unwrap();
                    prop_assert!(*again.position() == position && position.legal_columns().count() > 0);
                }
                Err(error) => prop_assert!((1..400).contains(&error.to_string().len())),
            }
        }
    }

    #[test]
    fn notation_that_is_accepted_is_written_back_to_the_same_game(
        board in r"( ?[0-9]{1,2}|[0-9]{18,22}|octagon|\PC)[xX×]?[0-9]{0,2}(:[0-9-]{0,3})?",
        moves in r"([1-7]{1,9}|[0-9a-dA-D]| |,|-|\t|\PC){0,6}",
    ) {
        let shape = board.parse().unwrap_or(Shape::STANDARD);
        prop_assert_eq!(shape.to_string().parse(), Ok(shape));
        match Game::parse(shape, &moves) {
            Ok(game) => {
                prop_assert_eq!(Game::parse(shape, &game.to_string()), Ok(game.clone()));
                let options = Options { board: Some(shape), ..Options::default() };
                prop_assert_eq!(fourline_formats::read_game(&moves, &options), Ok(game));
            }
            Err(error) => prop_assert!(error.to_string().len() < 400),
        }
    }
}
