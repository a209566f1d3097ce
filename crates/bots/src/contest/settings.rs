//! `match.json`: what must stay the same for games to count together.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Format, Plan};
use crate::Spec;

pub const FILE: &str = "match.json";
const FIXED_PAIRINGS: &str = "fixed pairings";

pub fn of(plan: &Plan) -> Value {
    let each = |value: fn(&Spec) -> Value| plan.bots.iter().map(value).collect::<Vec<_>>();
    json!({
        "bots": each(|bot| json!(bot.name)),
        "versions": each(|bot| json!(fingerprint(&bot.code_files()))),
        "data": each(|bot| json!(fingerprint(&bot.data_files()))),
        "protocols": each(|bot| json!(bot.protocol)),
        "gauntlet": plan.format == Format::Gauntlet,
        "format": format(plan),
        "board": plan.shape.to_string(),
        "time": plan.limits.per_move.as_millis() as u64,
        "reserve": plan.limits.reserve.as_millis() as u64,
        "seed": plan.seed,
        "empty_board": plan.from_empty_board,
    })
}

/// Where results decide the pairings, a run cannot be extended with more games or rounds.
fn format(plan: &Plan) -> String {
    let Some(rounds) = plan.total_rounds() else { return FIXED_PAIRINGS.into() };
    let name = if plan.format == Format::Knockout { "knockout" } else { "swiss" };
    format!("{name}, {rounds} rounds of {} games", plan.games)
}

pub fn read(folder: &Path) -> Option<Value> {
    let text = fs::read_to_string(folder.join(FILE)).ok()?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok().filter(Value::is_object)
}

/// Why the stored games cannot count in the wanted match, as a clause.
pub fn difference(wanted: &Value, stored: Option<Value>) -> Option<String> {
    let Some(mut stored) = stored else { return Some(format!("its {FILE} cannot be read")) };
    // The first release had no reserve, gauntlet or format, and did not look at data files.
    for (key, default) in [
        ("reserve", json!(0)),
        ("gauntlet", json!(false)),
        ("format", json!(FIXED_PAIRINGS)),
        ("data", wanted["data"].clone()),
    ] {
        stored.as_object_mut()?.entry(key).or_insert(default);
    }

    if stored["bots"] != wanted["bots"] {
        return Some("it held a match between other bots".into());
    }
    let is_edited = |place: usize| {
        ["versions", "data"].iter().any(|key| stored[key][place] != wanted[key][place])
    };
    if let Some((_, name)) =
        wanted["bots"].as_array()?.iter().enumerate().find(|(at, _)| is_edited(*at))
    {
        return Some(format!("{} has changed", name.as_str()?));
    }
    let (key, value) = wanted.as_object()?.iter().find(|(key, value)| stored[key] != **value)?;
    Some(format!("its {key} was {}, not {value}", stored[key]))
}

fn fingerprint(files: &[PathBuf]) -> String {
    let mut digest = Sha256::new();
    for mut reader in files.iter().flat_map(File::open).map(BufReader::new) {
        while let Ok(bytes @ [_, ..]) = reader.fill_buf() {
            let length = bytes.len();
            digest.update(bytes);
            reader.consume(length);
        }
    }
    digest.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
