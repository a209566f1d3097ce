//! The routes through which an organiser's browser plays for handed-in bots.

use axum::{Extension, extract::State};
use fourline_api::{
    self as api, ActionKind, EventId, PlayerId,
    event::{BotAction, BotFault, EntrantKind, HandedInBot},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{entries::require, routes::SharedHub, sources};
use crate::{
    games::{self, App},
    platform::{
        error::{Error, Missing, Result},
        http::extract::{Json, LargeJson, Path},
    },
    players::Caller,
};

/// For each text of a fault.
const MOST_CHARACTERS: usize = 4096;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_handed_in_bot)).routes(routes!(act_for_bot))
}

/// As its author or an organiser, read a handed-in bot's code and why it forfeited games.
#[utoipa::path(get, path = "/api/events/{id}/bots/{player}", tag = "events",
    security(("token" = [])), params(("id" = String, Path), ("player" = String, Path)),
    responses((status = OK, description = "The bot.", body = HandedInBot)))]
async fn get_handed_in_bot(
    State(app): State<App>,
    Extension(hub): SharedHub,
    Caller { player, .. }: Caller,
    Path((id, bot)): Path<(EventId, PlayerId)>,
) -> Result<Json<HandedInBot>> {
    app.limits.actions.check(&player.id)?;
    hub.read(&app, &id).await?.event.own_seed(&player.id, Some(&bot))?;
    sources::find(&app.store, &bot).await?.map(Json).ok_or(Error::NotFound(Missing::Bot))
}

/// As an organiser, move or resign for a handed-in bot.
#[utoipa::path(post, path = "/api/events/{id}/bots/{player}/actions", tag = "events",
    security(("token" = [])), params(("id" = String, Path), ("player" = String, Path)),
    request_body = BotAction,
    responses((status = OK, description = "The game.", body = api::Game)))]
async fn act_for_bot(
    State(app): State<App>,
    Extension(hub): SharedHub,
    caller: Caller,
    Path((id, bot)): Path<(EventId, PlayerId)>,
    LargeJson(BotAction { game, action, fault }): LargeJson<BotAction>,
) -> Result<Json<api::Game>> {
    let event = &hub.read(&app, &id).await?.event;
    event.require_organiser(&caller.player.id)?;
    let seed = event.seed_of(&bot)?;
    // Such a bot has no games outside this event.
    require(event.entrants[seed].kind == EntrantKind::HandedIn, Error::NotFound(Missing::Bot))?;
    app.limits.actions.check(&bot)?;
    let is_running = (event.current_matches().iter())
        .any(|played| played.side_of(seed).is_some() && played.running_game() == Some(&game));
    if let Some(fault) = fault.filter(|_| is_running && action.kind == ActionKind::Resign) {
        app.store.must_write([sources::note_forfeit(&bot, &game, &shortened(fault))]).await?;
    }
    let act = games::Event::Act { player: bot, action };
    let game = games::dispatch_uncancellable(&app, game, act, Some(caller.session)).await?;
    Ok(Json(game.view(&app.clock.moment())))
}

fn shortened(mut fault: BotFault) -> BotFault {
    for text in [&mut fault.cause, &mut fault.detail, &mut fault.traceback] {
        *text = text.chars().take(MOST_CHARACTERS).collect();
    }
    fault
}
