use std::sync::Arc;

use axum::{Extension, extract::State, http::StatusCode};
use fourline_api::{
    self as api, EventId, GameId, Player, PlayerKind,
    event::{self, EventAction, EventCode, FoundEvent, JoinEvent, NewEvent},
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    apply::Command, codes, entries::Entry, event::Event, hub::Hub, records, settings::Settings,
    view::Snapshot,
};
use crate::{
    features::{bots::registry, openings, workshop},
    games::{self, App, moves_text},
    platform::{
        error::{Error, EventError, Result},
        http::extract::{Json, LargeJson, Path, Query},
        limits::Address,
    },
    players::{self, Caller, Person, names},
};

const MOST_NAME_CHARACTERS: usize = 80;
const MOST_GAMES_READ: usize = 64;
/// Another try is needed only if the event's code is taken.
const CREATE_TRIES: usize = 5;

pub type SharedHub = Extension<Arc<Hub>>;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_event))
        .routes(routes!(find_event))
        .routes(routes!(join_event))
        .routes(routes!(get_event, delete_event))
        .routes(routes!(act_in_event))
        .routes(routes!(get_event_games))
}

/// Make an event, with yourself as its organiser.
#[utoipa::path(post, path = "/api/events", tag = "events", security(("token" = [])),
    request_body = NewEvent,
    responses((status = OK, description = "The event.", body = event::Event)))]
async fn create_event(
    State(app): State<App>,
    address: Address,
    Person(Caller { player, .. }): Person,
    Json(request): Json<NewEvent>,
) -> Result<Json<event::Event>> {
    let name = names::tidy_up_to(&request.name, MOST_NAME_CHARACTERS)?;
    let mut settings = Settings::new(&request)?;
    app.limits.new_games.check(&player.id)?;
    app.limits.new_events.check(&address)?;
    if request.fair_start.unwrap_or(settings.games_per_match == 2) {
        let openings = openings::sample(settings.shape(), Settings::OPENINGS).await?;
        settings.openings = openings.iter().map(moves_text).collect();
    }
    for _ in 0..CREATE_TRIES {
        let now = app.clock.now();
        let mut event = Event::new(name.clone(), settings.clone(), player.id.clone(), now);
        event.progress.auto_rounds = request.auto_rounds;
        let mut change = vec![players::records::lock_active(&player.id)];
        change.extend(records::insert(&event));
        if app.store.write(change).await?.is_stored() {
            return Ok(Json(Snapshot::new(event).view(Some(&player.id), false, now)));
        }
    }
    Err(Error::Busy)
}

/// Only wrong codes count against the limits, so a whole room can join from one address.
async fn look_up(app: &App, address: Address, player: &Player, typed: &str) -> Result<FoundEvent> {
    let limits = &app.limits;
    limits.actions.check(&player.id)?;
    limits.wrong_codes.check(&player.id)?;
    limits.wrong_codes_by_address.check(&address)?;
    let code = codes::tidy(typed);
    let Some(id) = records::find_by_code(&app.store, &code).await? else {
        limits.wrong_codes.count_failure(&player.id);
        limits.wrong_codes_by_address.count_failure(&address);
        return Err(EventError::WrongCode.into());
    };
    Ok(FoundEvent { id, code })
}

/// Find the event that a code belongs to, without joining it.
#[utoipa::path(post, path = "/api/events/find", tag = "events", security(("token" = [])),
    request_body = EventCode,
    responses((status = OK, description = "Which event it is.", body = FoundEvent)))]
async fn find_event(
    State(app): State<App>,
    address: Address,
    Caller { player, .. }: Caller,
    Json(EventCode { code }): Json<EventCode>,
) -> Result<Json<FoundEvent>> {
    look_up(&app, address, &player, &code).await.map(Json)
}

/// Enter an event, or take back a place with a recovery code.
///
/// A bot enters with its own token, or its owner sends `bot` or `source`. Joining again is safe.
#[utoipa::path(post, path = "/api/events/join", tag = "events", security(("token" = [])),
    request_body = JoinEvent,
    responses((status = OK, description = "The event.", body = event::Event)))]
async fn join_event(
    State(app): State<App>,
    Extension(hub): SharedHub,
    address: Address,
    Caller { player, .. }: Caller,
    LargeJson(request): LargeJson<JoinEvent>,
) -> Result<Json<event::Event>> {
    let FoundEvent { id, code } = look_up(&app, address, &player, &request.code).await?;
    let sender = player.id.clone();
    let command = match player.kind {
        PlayerKind::Bot if codes::is_for_recovery(&code) => return Err(Error::OwnerRequired),
        _ if codes::is_for_recovery(&code) => Command::Recover { sender, code },
        _ => Command::Join {
            sender,
            entry: entry(&app, &player, &request).await?,
            name: request.name,
        },
    };
    run(&app, &hub, address, &player, &id, command).await
}

async fn entry(app: &App, player: &Player, request: &JoinEvent) -> Result<Entry> {
    let own = (player.kind == PlayerKind::Bot).then_some(&*player.id);
    match (&request.source, own.or(request.bot.as_deref())) {
        (Some(_), Some(_)) => {
            Err(Error::Malformed("enter either source or a bot, not both".into()))
        }
        (Some(source), None) => Ok(Entry::Source(source.clone())),
        (None, Some(name)) => {
            let bot = registry::find(&app.store, name).await?;
            let owner = bot.owner.filter(|owner| own.is_some() || *owner == player.id);
            Ok(Entry::Connected { bot: bot.player.id, owner: owner.ok_or(Error::NotYourBot)? })
        }
        (None, None) => Ok(Entry::Person),
    }
}

async fn run(
    app: &App,
    hub: &Hub,
    address: Address,
    player: &Player,
    id: &EventId,
    command: Command,
) -> Result<Json<event::Event>> {
    if let Some(source) = command.source() {
        workshop::check_code(source)?;
        app.limits.code_bytes.check_many(&address, source.len() as u32)?;
    }
    Ok(Json(hub.change(app, id, &command).await?.view(Some(&player.id), false, app.clock.now())))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Reading {
    /// Wait up to 25 s for a version later than this one.
    after: Option<i64>,
    /// With more than 64 entrants, give only the leaders, your matches and your opponents.
    #[serde(default)]
    brief: bool,
}

/// Read an event, or wait for it to change. It needs no token.
#[utoipa::path(get, path = "/api/events/{id}", tag = "events", security((), ("token" = [])),
    params(("id" = String, Path), Reading),
    responses((status = OK, description = "The event.", body = event::Event)))]
async fn get_event(
    State(app): State<App>,
    Extension(hub): SharedHub,
    address: Address,
    caller: Option<Caller>,
    Path(id): Path<EventId>,
    Query(Reading { after, brief }): Query<Reading>,
) -> Result<Json<event::Event>> {
    let _permit = after.map(|_| app.limits.sockets.acquire(address)).transpose()?;
    let snapshot = hub.read_after(&app, &id, after.unwrap_or(0)).await?;
    let caller = caller.as_ref().map(|caller| &caller.player.id);
    Ok(Json(snapshot.view(caller, brief, app.clock.now())))
}

/// As its organiser, delete an event and its handed-in code.
#[utoipa::path(delete, path = "/api/events/{id}", tag = "events", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = NO_CONTENT, description = "Done.")))]
async fn delete_event(
    State(app): State<App>,
    Extension(hub): SharedHub,
    Caller { player, .. }: Caller,
    Path(id): Path<EventId>,
) -> Result<StatusCode> {
    hub.read(&app, &id).await?.event.require_organiser(&player.id)?;
    hub.delete(&app, &id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Start a round, or make any other change to an event.
#[utoipa::path(post, path = "/api/events/{id}/actions", tag = "events", security(("token" = [])),
    params(("id" = String, Path)), request_body = EventAction,
    responses((status = OK, description = "The event.", body = event::Event)))]
async fn act_in_event(
    State(app): State<App>,
    Extension(hub): SharedHub,
    address: Address,
    Caller { player, .. }: Caller,
    Path(id): Path<EventId>,
    LargeJson(action): LargeJson<EventAction>,
) -> Result<Json<event::Event>> {
    app.limits.actions.check(&player.id)?;
    run(&app, &hub, address, &player, &id, Command::Act { sender: player.id.clone(), action }).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GameIds {
    /// Up to 64, with commas between them.
    ids: String,
}

/// Read several of an event's games at once. It needs no token.
#[utoipa::path(get, path = "/api/events/{id}/games", tag = "events",
    params(("id" = String, Path), GameIds),
    responses((status = OK, description = "Those that exist, in any order.", body = Vec<api::Game>)))]
async fn get_event_games(
    State(app): State<App>,
    Path(id): Path<EventId>,
    Query(GameIds { ids }): Query<GameIds>,
) -> Result<Json<Vec<api::Game>>> {
    let ids: Vec<_> = ids.split(',').map(GameId::from).collect();
    if ids.len() > MOST_GAMES_READ {
        return Err(Error::Malformed(format!("name at most {MOST_GAMES_READ} games")));
    }
    let (games, moment) = (games::find_all(&app.store, &ids).await?, app.clock.moment());
    let own = games.iter().filter(|game| game.terms.event.as_ref() == Some(&id));
    Ok(Json(own.map(|game| game.view(&moment)).collect()))
}
