use std::sync::Arc;

use axum::{extract::State, response::IntoResponse};
use fourline_api::{NewName, Player, PlayerKind, Session};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Person, Players, manage, names, records, sessions};
use crate::platform::{
    error::{Error, Result},
    http::extract::{Empty, Json},
    ids,
    limits::Address,
    messages::Language,
};

pub fn routes() -> OpenApiRouter<Arc<Players>> {
    OpenApiRouter::new().routes(routes!(create_guest)).routes(routes!(get_me, rename))
}

/// Become a guest with a generated name.
///
/// The name is in the language that `Accept-Language` asks for, if the site has it. The token also
/// comes as a cookie, for browsers.
#[utoipa::path(post, path = "/api/guests", tag = "players",
    responses((status = OK, description = "The player, and the token that acts as them.",
        body = Session)))]
async fn create_guest(
    State(players): State<Arc<Players>>,
    address: Address,
    language: &'static Language,
    caller: Result<Option<Caller>>,
    _: Json<Empty>,
) -> Result<impl IntoResponse> {
    // A page that was drawn for nobody must not replace a session that another tab has begun.
    if let Err(Error::PlayerChanged) = caller {
        return Err(Error::PlayerChanged);
    }
    players.limits.new_players.check(&address)?;
    let now = players.clock.now();
    let player = Player {
        id: ids::random(),
        name: names::generate(language),
        kind: PlayerKind::Guest,
        rating: None,
    };

    let (token, session) = sessions::start(&player.id, now);
    players.store.must_write([records::insert(&player), session]).await?;
    Ok((sessions::set_cookie(&players, &token), Json(Session { token, player })))
}

/// Who you are.
#[utoipa::path(get, path = "/api/me", tag = "players", security(("token" = [])),
    responses((status = OK, description = "The player.", body = Player)))]
async fn get_me(caller: Caller) -> Json<Player> {
    Json(caller.player)
}

/// Change your name. A bot is renamed by its owner.
#[utoipa::path(patch, path = "/api/me", tag = "players", security(("token" = [])),
    request_body = NewName,
    responses((status = OK, description = "The player.", body = Player)))]
async fn rename(
    State(players): State<Arc<Players>>,
    Person(Caller { player, .. }): Person,
    Json(NewName { name }): Json<NewName>,
) -> Result<Json<Player>> {
    players.limits.renames.check(&player.id)?;
    manage::rename(&players.store, &players.player_data, player, &name).await.map(Json)
}
