//! `--out`: a match's settings in `match.json`, and its games in `games.jsonl`.

use std::{
    collections::BTreeMap,
    fs::{self, File, OpenOptions},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use fourline_rules::Game;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Plan, Record};
use crate::Spec;

const SETTINGS: &str = "match.json";
const GAMES: &str = "games.jsonl";

pub struct Folder {
    path: PathBuf,
    /// Locked while the match runs.
    games: File,
}

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("another match is running in it")]
    InUse,
    #[error("it holds a match with {0}. Name another folder, or remove this one to start afresh")]
    OtherMatch(String),
    #[error("line {0} of {GAMES} is not a game of this match. Remove it to have it played again")]
    Damaged(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Folder {
    /// Only this many games keep their logs in memory and appear in the report.
    pub const REPORTED_GAMES: usize = 1_000;

    /// The seed of the match that a folder holds.
    pub fn seed(path: &Path) -> Option<u64> {
        read_settings(path)?["seed"].as_u64()
    }

    /// Gives the games that it holds already. A folder with another match is left alone.
    pub fn open(path: &Path, plan: &Plan) -> Result<(Self, BTreeMap<usize, Record>), FolderError> {
        fs::create_dir_all(path)?;
        let games =
            OpenOptions::new().read(true).append(true).create(true).open(path.join(GAMES))?;
        games.try_lock().map_err(|_| FolderError::InUse)?;
        let mut folder = Self { path: path.into(), games };

        let settings = settings(plan);
        if folder.games.metadata()?.len() == 0 {
            folder.replace(SETTINGS, &format!("{settings:#}\n"))?;
        } else if let Some(difference) = difference(&settings, read_settings(path)) {
            return Err(FolderError::OtherMatch(difference));
        }
        let records = folder.read(plan)?;
        Ok((folder, records))
    }

    /// A last line that was cut short is dropped, so that its game is played again.
    fn read(&mut self, plan: &Plan) -> Result<BTreeMap<usize, Record>, FolderError> {
        let (mut records, mut length) = (BTreeMap::new(), 0);
        let mut reader = BufReader::new(&self.games);
        for number in 1.. {
            let mut line = Vec::new();
            let is_whole = reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n");
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            match serde_json::from_slice(text).ok().filter(|record| belongs(record, plan)) {
                Some(mut record) => {
                    trim(&mut record);
                    records.entry(record.game).or_insert(record);
                    if !is_whole {
                        (&self.games).write_all(b"\n")?;
                        break;
                    }
                }
                None if !is_whole => {
                    self.games.set_len(length)?;
                    break;
                }
                None if text.is_empty() => {}
                None => return Err(FolderError::Damaged(number)),
            }
            length += line.len() as u64;
        }
        Ok(records)
    }

    pub fn append(&mut self, record: &mut Record) -> io::Result<()> {
        self.games.write_all((serde_json::to_string(record)? + "\n").as_bytes())?;
        trim(record);
        Ok(())
    }

    /// Writes a file in one step, and gives its path.
    pub fn replace(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path.join(name);
        let draft = path.with_added_extension("part");
        fs::write(&draft, text)?;
        fs::rename(draft, &path).map(|()| path)
    }
}

fn trim(record: &mut Record) {
    if record.game > Folder::REPORTED_GAMES {
        record.forget_logs();
    }
}

fn belongs(record: &Record, plan: &Plan) -> bool {
    let names = [&record.players.red, &record.players.yellow];
    record.game > 0
        && names.iter().all(|name| plan.bots.iter().any(|bot| bot.name == **name))
        && Game::parse(plan.shape, &record.moves).is_ok()
}

/// What must stay the same for games to count together.
fn settings(plan: &Plan) -> Value {
    let fingerprint = |bot: &Spec| {
        let files = bot.files().into_iter().filter_map(|file| fs::read(file).ok());
        let digest = files.fold(Sha256::new(), Sha256::chain_update).finalize();
        digest[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>()
    };
    json!({
        "bots": plan.bots.iter().map(|bot| &bot.name).collect::<Vec<_>>(),
        "versions": plan.bots.iter().map(fingerprint).collect::<Vec<_>>(),
        "protocols": plan.bots.iter().map(|bot| bot.protocol).collect::<Vec<_>>(),
        "board": plan.shape.to_string(),
        "time": plan.limits.per_move.as_millis() as u64,
        "reserve": Some(plan.limits.reserve.as_millis() as u64).filter(|&ms| ms > 0),
        "seed": plan.seed,
        "empty_board": plan.from_empty_board,
    })
}

fn read_settings(folder: &Path) -> Option<Value> {
    let text = fs::read_to_string(folder.join(SETTINGS)).ok()?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

fn difference(wanted: &Value, stored: Option<Value>) -> Option<String> {
    let Some(stored) = stored else { return Some(format!("no readable {SETTINGS}")) };
    let (key, value) = wanted.as_object()?.iter().find(|(key, value)| stored[key] != **value)?;
    Some(match key.as_str() {
        "versions" => "an earlier version of a bot's file".into(),
        _ => format!("{key} {}, not {value}", stored[key]),
    })
}
