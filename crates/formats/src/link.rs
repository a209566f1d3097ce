//! A link with `moves=` or `pos=`, in its query or its fragment.

use fourline_rules::{Game, NotationError, Shape};

use crate::{Error, Options, moves};

pub fn is_link(text: &str) -> bool {
    ["://", "/analysis", "moves=", "pos="].iter().any(|part| text.contains(part))
}

pub fn read(text: &str, options: &Options) -> Result<Game, Error> {
    // Markdown writes `[words](link)` or `<link>`, and a sentence may end after either.
    let link = text.rsplit_once("](").map_or(text, |(_, link)| link);
    let link = link.trim_start_matches('<').trim_end_matches(['>', ')', '.']).replace("&amp;", "&");
    let value = |wanted: &str| {
        let mut pairs =
            link.split(['?', '#']).flat_map(|part| form_urlencoded::parse(part.as_bytes()));
        pairs.find(|(key, value)| key == wanted && !value.is_empty()).map(|(_, value)| value)
    };
    let (moves, pos) = (value("moves"), value("pos"));
    let is_ours = link.split(['?', '#']).next().is_some_and(|path| path.ends_with("/analysis"));
    // Our own page with nothing else in its address shows the empty board.
    let mut keys = link.split(['?', '#', '&']).skip(1).map(|pair| pair.split('=').next());
    let is_bare = is_ours && keys.all(|key| matches!(key, Some("" | "board" | "moves" | "pos")));
    if moves.is_none() && pos.is_none() && !is_bare && !link.ends_with("pos=") {
        return Err(Error::LinkWithoutMoves);
    }
    let shape = value("board").map_or(Ok(Shape::STANDARD), |board| board.parse());
    let shape = options.check(shape.map_err(Error::BoardName)?)?;

    // Our own links, and those with `pos=`, are known to count from 1.
    let counts_from_one = is_ours || pos.is_some();
    let text = moves_or_pos(moves.as_deref(), pos.as_deref())?;
    match moves::read(text, shape, options.zero_based && !counts_from_one) {
        Err(Error::ColumnZero) if counts_from_one => {
            Err(NotationError::NotAColumn("0".into()).into())
        }
        game => game,
    }
}

/// The text of a link's `moves=` or `pos=`, which are two names for one thing.
pub fn moves_or_pos<'a>(moves: Option<&'a str>, pos: Option<&'a str>) -> Result<&'a str, Error> {
    match (moves, pos) {
        (Some(moves), Some(pos)) if moves != pos => Err(Error::ConflictingMoves),
        _ => Ok(moves.or(pos).unwrap_or_default()),
    }
}
