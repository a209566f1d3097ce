use axum::{extract::State, http::StatusCode, response::IntoResponse};
use fourline_api::{ActionKind, PlayerId};

use crate::{
    features::{bots::registry, ranked::ladder},
    games,
    games::Event,
    platform::{error::Result, store::sql},
    players::{Caller, Person, sessions},
    site::app::App,
};

/// Delete your account with its bots, or your guest identity.
///
/// Online games in progress are resigned. Opponents keep their games with you, without your name.
#[utoipa::path(delete, path = "/api/me", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub async fn delete_me(
    State(app): State<App>,
    Person(Caller { player, .. }): Person,
) -> Result<impl IntoResponse> {
    for bot in registry::owned_by(&app.store, &player.id).await? {
        erase(&app, &bot.player.id).await?;
    }
    erase(&app, &player.id).await?;
    Ok((StatusCode::NO_CONTENT, sessions::clear_cookie(&app)))
}

/// Leaves of a player only a nameless seat in other people's games.
pub async fn erase(app: &App, id: &PlayerId) -> Result<()> {
    app.store.must_write([sql!("DELETE FROM queue WHERE player = $1").bind(id)]).await?;
    for game in games::lists::in_progress_online(&app.store, id).await? {
        let resign = Event::Act { player: id.clone(), action: ActionKind::Resign.into() };
        match games::dispatch(app, &game, resign).await {
            Err(error) if error.status() != StatusCode::CONFLICT => return Err(error),
            _ => {}
        }
    }

    let erase = [
        "DELETE FROM games WHERE red = $1 AND (mode IN ('ai', 'local') OR yellow IS NULL)",
        "DELETE FROM games WHERE yellow = $1 AND (mode IN ('ai', 'local') OR red IS NULL)",
        "UPDATE games SET rematch_offer = NULL, version = version + 1
            WHERE (red = $1 AND rematch_offer = 'red') OR (yellow = $1 AND rematch_offer = 'yellow')",
        "DELETE FROM identities WHERE player = $1",
        "DELETE FROM ratings WHERE player = $1",
        "DELETE FROM puzzle_results WHERE player = $1",
        "DELETE FROM daily_puzzles WHERE player = $1",
        "DELETE FROM offers WHERE bot = $1",
        "DELETE FROM bot_ratings WHERE bot = $1",
        "DELETE FROM bots WHERE player = $1",
        "DELETE FROM queue WHERE player = $1",
        "UPDATE players SET standing = 'deleted', kind = 'guest', name = 'Deleted player',
            name_key = NULL, password_hash = NULL, rating = NULL, wins = 0, draws = 0, losses = 0
            WHERE id = $1",
    ];
    let mut change = Vec::from(erase.map(|statement| sql(statement).bind(id)));
    change.extend([ladder::leave(id), sessions::end_all(id)]);
    app.store.must_write(change).await?;
    Ok(())
}
