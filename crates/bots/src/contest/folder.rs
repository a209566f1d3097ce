//! `--out`: a match's settings in `match.json`, and its games in `games.jsonl`.

use std::{
    collections::BTreeMap,
    fs::{self, File, OpenOptions},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use fourline_rules::{Game, Shape};

use super::{Plan, Record, settings};

const GAMES: &str = "games.jsonl";
/// Holds the runs that a folder had before, in folders numbered from 1.
const EARLIER: &str = "earlier";

pub struct Folder {
    path: PathBuf,
    /// Locked while the match runs.
    games: File,
    /// Set if the folder held another match when it was opened.
    pub earlier_run: Option<EarlierRun>,
}

pub struct EarlierRun {
    pub moved_to: PathBuf,
    /// How it differs, as a clause.
    pub difference: String,
}

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("another match is running in it")]
    InUse,
    #[error("it holds a class's grades, with each bot's games in a folder under bots/")]
    Grades,
    #[error("line {0} of {GAMES} is not a game of this match. Remove it to have it played again")]
    Damaged(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Folder {
    pub const REPORT: &str = "report.html";
    /// What a class's results folder has in place of games.
    pub const GRADES: &str = "grades.json";
    /// Only this many games keep their logs in memory and appear in the report.
    pub(super) const REPORTED_GAMES: usize = 1_000;

    /// The seed of the match that a folder holds.
    pub fn seed(path: &Path) -> Option<u64> {
        settings::read(path)?["seed"].as_u64()
    }

    /// The board and the games of a folder, which is left as it is. A match may be running in it,
    /// so a line that is not a whole game is passed over.
    pub fn peek(path: &Path) -> Result<(Shape, Vec<Record>), FolderError> {
        Self::refuse_grades(path)?;
        let shape = settings::read(path).and_then(|stored| stored["board"].as_str()?.parse().ok());
        let no_match = || io::Error::other(format!("it has no readable {}", settings::FILE));
        let (shape, mut records) = (shape.ok_or_else(no_match)?, Vec::new());
        for line in BufReader::new(File::open(path.join(GAMES))?).split(b'\n') {
            let record = parse(&line?).filter(|record| Game::parse(shape, &record.moves).is_ok());
            records.extend(record.map(|mut record| {
                record.forget_logs();
                record
            }));
        }
        records.sort_by_key(|record| record.game);
        Ok((shape, records))
    }

    /// Gives the games that it holds already. Another match is moved aside, to make a new start.
    pub(super) fn open(
        path: &Path,
        plan: &Plan,
    ) -> Result<(Self, BTreeMap<usize, Record>), FolderError> {
        Self::refuse_grades(path)?;
        fs::create_dir_all(path)?;
        let games =
            OpenOptions::new().read(true).append(true).create(true).open(path.join(GAMES))?;
        games.try_lock().map_err(|_| FolderError::InUse)?;
        let mut folder = Self { path: path.into(), games, earlier_run: None };

        let wanted = settings::of(plan);
        if folder.games.metadata()?.len() > 0
            && let Some(difference) = settings::difference(&wanted, settings::read(path))
        {
            folder.earlier_run = Some(EarlierRun { moved_to: folder.move_aside()?, difference });
        }
        let records = folder.read(plan)?;
        folder.replace(settings::FILE, &format!("{wanted:#}\n"))?;
        Ok((folder, records))
    }

    pub fn holds_a_match(path: &Path) -> bool {
        path.join(GAMES).exists()
    }

    fn refuse_grades(path: &Path) -> Result<(), FolderError> {
        if path.join(Self::GRADES).exists() { Err(FolderError::Grades) } else { Ok(()) }
    }

    /// The games are copied and then cleared, so that their file keeps its lock.
    fn move_aside(&self) -> io::Result<PathBuf> {
        let mut places = (1..).map(|number| self.path.join(EARLIER).join(number.to_string()));
        let place = places.find(|place| !place.exists()).expect("the numbers never end");
        fs::create_dir_all(&place)?;
        for name in [GAMES, settings::FILE, Self::REPORT] {
            if self.path.join(name).exists() {
                fs::copy(self.path.join(name), place.join(name))?;
            }
        }
        File::open(place.join(GAMES))?.sync_all()?;
        self.games.set_len(0)?;
        fs::remove_file(self.path.join(Self::REPORT)).ok();
        Ok(place)
    }

    /// A last line that was cut short is dropped, so that its game is played again.
    fn read(&mut self, plan: &Plan) -> Result<BTreeMap<usize, Record>, FolderError> {
        let (mut records, mut length) = (BTreeMap::new(), 0);
        let mut reader = BufReader::new(&self.games);
        for number in 1.. {
            let mut line = Vec::new();
            let is_whole = reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n");
            match parse(&line).filter(|record| belongs(record, plan)) {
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
                None if line.trim_ascii().is_empty() => {}
                None => return Err(FolderError::Damaged(number)),
            }
            length += line.len() as u64;
        }
        Ok(records)
    }

    pub(super) fn append(&mut self, record: &mut Record) -> io::Result<()> {
        self.games.write_all((serde_json::to_string(record)? + "\n").as_bytes())?;
        trim(record);
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives the file's path.
    pub fn replace(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path.join(name);
        replace_file(&path, text).map(|()| path)
    }
}

/// Writes a file in one step, so that it is never seen half written.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let draft = path.with_added_extension("part");
    fs::write(&draft, text)?;
    fs::rename(draft, path)
}

fn parse(line: &[u8]) -> Option<Record> {
    serde_json::from_slice(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)).ok()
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
