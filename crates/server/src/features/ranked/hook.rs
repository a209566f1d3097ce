//! Who may start a ranked game, and what ranked play adds to a game's first and last commit.

use std::sync::Arc;

use fourline_api::{Player, PlayerKind};

use super::{elo, seats};
use crate::{
    features::accounts::SignIn,
    games::{Game, GameHook, RatingPool, Statements},
    platform::{
        Platform,
        error::{Error, Result},
        store::{Row, Store, sql},
    },
};

/// The ratings of accounts.
pub const POOL: RatingPool = RatingPool(std::borrow::Cow::Borrowed("people"));

pub struct Hook(pub Arc<SignIn>);

impl GameHook for Hook {
    fn on_start<'a>(&'a self, platform: &'a Platform, game: &'a mut Game) -> Statements<'a> {
        Box::pin(async move {
            if !game.terms.counts_for(&POOL) {
                return Ok(Vec::new());
            }
            for player in [&game.players.red, &game.players.yellow].into_iter().flatten() {
                check_eligible(&platform.store, &self.0, player).await?;
            }
            // A rematch of an old game would otherwise show the ratings of that day.
            if let Some(ratings) = elo::current(&platform.store, game).await? {
                game.set_ratings(ratings);
            }
            Ok(vec![seats::take(game)])
        })
    }

    fn on_end<'a>(&'a self, platform: &'a Platform, game: &'a mut Game) -> Statements<'a> {
        Box::pin(async move {
            if !game.terms.counts_for(&POOL) {
                return Ok(Vec::new());
            }
            let mut statements = elo::rate(platform, game).await?;
            statements.push(seats::free(game));
            Ok(statements)
        })
    }
}

/// Says why a player cannot start a ranked game now, if they cannot.
pub async fn check_eligible(store: &Store, sign_in: &SignIn, player: &Player) -> Result<()> {
    let query = sql!(
        "SELECT
        (SELECT COUNT(*) FROM ranked_seats WHERE player = $1) AS seated,
        (SELECT COUNT(*) FROM identities WHERE player = $1 AND issuer = $2) AS linked
        FROM players WHERE id = $1 AND standing = 'active'"
    );

    let read = |row: &Row| Ok((row.flag("seated")?, row.flag("linked")?));
    let name = &player.name;
    match store.first(query.bind(&player.id).bind(sign_in.issuer()), read).await? {
        Some((true, _)) => Err(Error::InRankedGame { name: name.clone() }),
        Some((_, linked)) if player.kind == PlayerKind::Account => {
            if linked || sign_in.passwords_allowed {
                return Ok(());
            }
            Err(Error::LinkRequired)
        }
        _ => Err(Error::AccountRequiredForRanked),
    }
}
