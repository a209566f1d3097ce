//! Ranked play: who may take part, and what a result does to ratings.

pub mod chart;
pub mod elo;
pub mod history;
pub mod ladder;
pub mod leaderboard;
pub mod seats;

use fourline_api::{Player, PlayerKind};

use crate::{
    games::{Game, GameHook, RatingPool, Statements},
    platform::{
        error::{Error, Result},
        store::{Row, sql},
    },
    site::app::App,
};

/// The ratings of accounts.
pub const POOL: RatingPool = RatingPool(std::borrow::Cow::Borrowed("people"));

pub struct Hook;

impl GameHook for Hook {
    fn on_start<'a>(&'a self, app: &'a App, game: &'a mut Game) -> Statements<'a> {
        Box::pin(async move {
            if !game.terms.counts_for(&POOL) {
                return Ok(Vec::new());
            }
            for player in [&game.players.red, &game.players.yellow].into_iter().flatten() {
                check_eligible(app, player).await?;
            }
            // A rematch of an old game would otherwise show the ratings of that day.
            if let Some(ratings) = elo::current(&app.store, game).await? {
                game.set_ratings(ratings);
            }
            Ok(vec![seats::take(game)])
        })
    }

    fn on_end<'a>(&'a self, app: &'a App, game: &'a mut Game) -> Statements<'a> {
        Box::pin(async move {
            if !game.terms.counts_for(&POOL) {
                return Ok(Vec::new());
            }
            let mut statements = elo::rate(app, game).await?;
            statements.push(seats::free(game));
            Ok(statements)
        })
    }
}

/// Says why a player cannot start a ranked game now, if they cannot.
pub async fn check_eligible(app: &App, player: &Player) -> Result<()> {
    let query = sql!(
        "SELECT
        (SELECT COUNT(*) FROM ranked_seats WHERE player = $1) AS seated,
        (SELECT COUNT(*) FROM identities WHERE player = $1 AND issuer = $2) AS linked
        FROM players WHERE id = $1 AND standing = 'active'"
    );
    let issuer = app.sign_in.provider.as_ref().map(|provider| provider.issuer());
    let read = |row: &Row| Ok((row.flag("seated")?, row.flag("linked")?));
    let name = &player.name;
    match app.store.first(query.bind(&player.id).bind(issuer), read).await? {
        Some((true, _)) => Err(Error::InRankedGame { name: name.clone() }),
        Some((_, linked)) if player.kind == PlayerKind::Account => {
            if linked || app.sign_in.passwords_allowed {
                return Ok(());
            }
            Err(Error::LinkRequired)
        }
        _ => Err(Error::AccountRequiredForRanked),
    }
}
