//! Tells which form a line or a value in brackets is in, and reads it.

use serde_json::Value;

use crate::{
    Error, FieldType, Options, Reading, array, gamestate, kaggle, link, moves, uci,
    value::{as_text, field},
};

/// One line that is no part of a grid or of a value in brackets.
pub fn line(text: &str, options: &Options) -> Result<Reading, Error> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "`\"'“”".contains(c));
    if link::is_link(text) {
        return link::read(text, options).map(Reading::Moves);
    }
    let is_label = |label: &str| {
        ["moves", "position", "game"].iter().any(|word| label.trim().eq_ignore_ascii_case(word))
    };
    let text =
        text.split_once(':').filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest);
    moves::read(text, options.shape(), options.zero_based).map(Reading::Moves).or_else(|fault| {
        // No board has so few cells, and each line of a benchmark file comes this way.
        if text.split_whitespace().count() == 2 && !text.contains(',') {
            return Err(fault);
        }
        let words = words(text);
        let board = uci::read(&words, options).or_else(|| array::flat_board(&words, options));
        board.unwrap_or(Err(fault)).map(Reading::from)
    })
}

/// The fields of a line or, if it has only one, its characters.
fn words(text: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || ",;\"'".contains(c);
    if text.contains(is_separator) {
        text.split(is_separator).filter(|word| !word.is_empty()).map(String::from).collect()
    } else {
        text.chars().map(String::from).collect()
    }
}

pub fn value(value: &Value, options: &Options) -> Result<Reading, Error> {
    let reading = match value.as_array() {
        Some(steps) if value[0][0].is_object() => {
            Reading::Moves(kaggle::episode(steps, &Value::Null, options)?)
        }
        Some(_) if value[0].is_array() => array::rows(value, options)?.into(),
        Some(items) => array::flat(items, options)?,
        None => object(value, options)?,
    };
    options.check(reading.position().shape())?;
    Ok(reading)
}

fn object(object: &Value, options: &Options) -> Result<Reading, Error> {
    let first_of = |keys: [&str; 2]| keys.iter().find_map(|key| object.get(key)).unwrap_or(object);
    let seen = first_of(["observation", "obs"]);
    let configuration = first_of(["configuration", "config"]);
    if object.get("Board").is_some() {
        gamestate::read::state(object, options)
    } else if let Some(steps) = object["steps"].as_array() {
        kaggle::episode(steps, configuration, options).map(Reading::Moves)
    } else if seen["board"][0].is_array()
        && (seen.get("mark").is_some() || configuration.get("inarow").is_some())
    {
        kaggle::observation(seen, configuration, options).map(Reading::from)
    } else if let Some(rows) = [seen, &seen["board"]].into_iter().find(|rows| rows[0].is_array()) {
        array::rows(rows, options).map(Reading::from)
    } else if object.get("moves").is_some() && !object["board"].is_array() {
        game(object, options)
    } else {
        kaggle::observation(seen, configuration, options).map(Reading::from)
    }
}

/// `{"moves", "board"}`, as the API and `solve --json` write a game.
fn game(object: &Value, options: &Options) -> Result<Reading, Error> {
    let named = object["board"].as_str().map(str::parse).transpose().map_err(Error::BoardName)?;
    let shape = named.unwrap_or(options.shape());
    // What Fourline wrote itself counts from 1.
    let is_ours = ["board", "score", "scores"].iter().any(|key| object.get(key).is_some());
    let game = field(object, "moves", FieldType::Moves, |written| match written {
        Value::String(text) => Some(moves::read(text, shape, options.zero_based && !is_ours)),
        Value::Array(items) => {
            let words: Vec<_> = items.iter().map(as_text).collect();
            Some(moves::play(&words, shape, options.zero_based))
        }
        _ => None,
    });
    game?.ok_or(Error::NoBoard)?.map(Reading::Moves)
}
