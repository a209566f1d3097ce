//! Ranked play: who may take part, and what a result does to ratings.

pub mod chart;
pub mod elo;
pub mod ladder;
pub mod leaderboard;

use fourline_api::{Colour, Player, PlayerKind};

use crate::{
    games::Game,
    platform::{
        error::{Error, Result},
        store::{Row, Sql, sql},
    },
    site::app::App,
};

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

/// Conflicts if either player is in another ranked game.
pub fn take_seats(game: &Game) -> Sql {
    let seats = sql!("INSERT INTO ranked_seats (player, game) VALUES ($2, $1), ($3, $1)");
    seats.bind(&game.id).bind(game.player_id(Colour::Red)).bind(game.player_id(Colour::Yellow))
}

pub fn free_seats(game: &Game) -> Sql {
    let seats = sql!("DELETE FROM ranked_seats WHERE game = $1 AND player IN ($2, $3)");
    seats.bind(&game.id).bind(game.player_id(Colour::Red)).bind(game.player_id(Colour::Yellow))
}
