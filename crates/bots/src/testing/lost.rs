//! The positions in which a bot lost the games of a results folder.

use std::{
    collections::{BTreeSet, HashSet},
    fs,
    path::Path,
};

use fourline_rules::{Column, Game, Shape};

use crate::{
    Spec,
    contest::{Folder, FolderError, Record},
};

pub struct LostGames {
    pub shape: Shape,
    /// The bot's name in the folder.
    pub name: String,
    pub games: usize,
    /// No two are the same.
    pub positions: Vec<LostPosition>,
    /// The games that have no such position: unjudged, unproven, or lost from their start.
    pub unexplained: usize,
}

/// Where it threw a game away, or forfeited it.
pub struct LostPosition {
    pub number: usize,
    pub game: Game,
    pub right_columns: Vec<Column>,
}

#[derive(Debug, thiserror::Error)]
pub enum LostError {
    #[error("it holds the games of {0}. Say whose to take with --as NAME")]
    WhichBot(String),
    #[error("it holds no games")]
    NoGames,
    #[error(transparent)]
    Folder(#[from] FolderError),
}

impl LostGames {
    /// Without a `name`, they are the games of `bot`, or else of the only bot that is not built in.
    pub fn read(folder: &Path, bot: &Spec, name: Option<&str>) -> Result<Self, LostError> {
        let (shape, records) = Folder::peek(folder)?;
        let name = find_name(&records, bot, name)?;
        let lost: Vec<_> = records.iter().filter(|record| record.loser() == Some(&name)).collect();
        let mut positions: Vec<_> =
            lost.iter().filter_map(|record| position(shape, record)).collect();
        let (unexplained, mut seen) = (lost.len() - positions.len(), HashSet::new());
        positions.retain(|lost| seen.insert(*lost.game.position()));
        Ok(Self { shape, name, games: lost.len(), positions, unexplained })
    }
}

fn find_name(records: &[Record], bot: &Spec, wanted: Option<&str>) -> Result<String, LostError> {
    let seats = records.iter().flat_map(|record| [&record.players.red, &record.players.yellow]);
    let names: BTreeSet<_> = seats.map(String::as_str).collect();
    let only = |is_it: &dyn Fn(&str) -> bool| match names
        .iter()
        .filter(|name| is_it(name))
        .collect::<Vec<_>>()[..]
    {
        [name] => Some(name.to_string()),
        _ => None,
    };
    let path = fs::canonicalize(&bot.name).ok();
    let found = only(&|name| name == wanted.unwrap_or(&bot.name)).or_else(|| {
        let same_file = only(&|name| path.is_some() && fs::canonicalize(name).ok() == path);
        let own = || only(&|name| !Spec::names_a_built_in(name));
        same_file.or_else(own).filter(|_| wanted.is_none())
    });
    found.ok_or_else(|| match Vec::from_iter(names).join(", ") {
        names if names.is_empty() => LostError::NoGames,
        names => LostError::WhichBot(names),
    })
}

fn position(shape: Shape, record: &Record) -> Option<LostPosition> {
    let number = record.game;
    if record.forfeit.is_some() {
        record.turns.last().filter(|turn| !turn.loading)?;
        let game = Game::parse(shape, &record.moves).ok()?;
        let right_columns: Vec<_> = game.position().legal_columns().collect();
        return (!right_columns.is_empty()).then_some(LostPosition { number, game, right_columns });
    }
    let throw = record.judgement.as_ref()?.thrown.as_ref()?;
    let game = Game::parse(shape, record.moves.get(..throw.ply)?).ok()?;
    let right_columns =
        throw.sound_columns.iter().filter_map(|&n| Column::from_number(n)).collect();
    game.position().outcome().is_none().then_some(LostPosition { number, game, right_columns })
}
