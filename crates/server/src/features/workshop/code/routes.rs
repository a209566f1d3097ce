use axum::{extract::State, http::StatusCode};
use fourline_api::{
    PlayerId,
    workshop::{NewVersion, WorkshopBot, WorkshopSave, WorkshopVersion},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::records::{self, MOST_BOTS};
use crate::{
    games::App,
    platform::{
        clock,
        error::{Error, Missing, Result},
        http::extract::{Json, LargeJson, Path},
        limits::Address,
    },
    players::{Person, names, records::lock_active},
};

pub const MOST_CODE_BYTES: usize = 100_000;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_code))
        .routes(routes!(get_code, save_code, delete_code))
        .routes(routes!(list_versions, add_version))
}

pub fn check_code(code: &str) -> Result<()> {
    if code.len() > MOST_CODE_BYTES {
        return Err(Error::CodeTooLong { bytes: MOST_CODE_BYTES });
    }
    if code.contains('\0') { Err(Error::CodeIsNotText) } else { Ok(()) }
}

/// Counts a change that makes the store grow by this much. Guests cost nothing to make, so growth
/// is counted for their address.
fn count_change(app: &App, owner: &PlayerId, address: Address, bytes: usize) -> Result<()> {
    app.limits.code_changes.check(owner)?;
    app.limits.code_bytes.check_many(&address, bytes as u32)
}

/// Your workshop bots, with the one that was saved last first.
#[utoipa::path(get, path = "/api/workshop/bots", tag = "workshop", security(("token" = [])),
    responses((status = OK, description = "The bots, with their code.", body = Vec<WorkshopBot>)))]
async fn list_code(
    State(app): State<App>,
    Person(caller): Person,
) -> Result<Json<Vec<WorkshopBot>>> {
    app.limits.actions.check(&caller.player.id)?;
    Ok(Json(records::owned_by(&app.store, &caller.player.id).await?))
}

/// One of your workshop bots.
#[utoipa::path(get, path = "/api/workshop/bots/{id}", tag = "workshop", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = OK, description = "The bot.", body = WorkshopBot)))]
async fn get_code(
    State(app): State<App>,
    Person(caller): Person,
    Path(id): Path<String>,
) -> Result<Json<WorkshopBot>> {
    records::find(&app.store, &caller.player.id, &id).await.map(Json)
}

/// Make or save a workshop bot.
///
/// A `revision` that is not the stored one is refused as `stale`, unless the bot is already as sent.
#[utoipa::path(put, path = "/api/workshop/bots/{id}", tag = "workshop", security(("token" = [])),
    params(("id" = String, Path, description = "16 to 32 random letters and digits, which you choose")),
    request_body = WorkshopSave,
    responses((status = OK, description = "The bot as it is stored.", body = WorkshopBot)))]
async fn save_code(
    State(app): State<App>,
    address: Address,
    Person(caller): Person,
    Path(id): Path<String>,
    LargeJson(WorkshopSave { name, code, revision }): LargeJson<WorkshopSave>,
) -> Result<Json<WorkshopBot>> {
    if !(16..=32).contains(&id.len()) || !id.bytes().all(|c| c.is_ascii_alphanumeric()) {
        return Err(Error::Malformed("a bot's id must be 16 to 32 letters and digits".into()));
    }
    check_code(&code)?;
    let (owner, name) = (&caller.player.id, names::tidy(&name)?);
    let bot = WorkshopBot {
        id,
        name,
        code,
        revision: revision.saturating_add(1),
        saved_at: clock::date(),
    };
    match records::find(&app.store, owner, &bot.id).await {
        Ok(stored) if stored.revision == revision => {
            replace(&app, owner, address, &stored, &bot).await?
        }
        Ok(stored) if (&stored.name, &stored.code) == (&bot.name, &bot.code) => {
            return Ok(Json(stored));
        }
        Ok(_) => return Err(Error::StaleCode),
        Err(Error::NotFound(_)) if revision == 0 => create(&app, owner, address, &bot).await?,
        Err(error) => return Err(error),
    }
    Ok(Json(bot))
}

async fn create(app: &App, owner: &PlayerId, address: Address, bot: &WorkshopBot) -> Result<()> {
    count_change(app, owner, address, bot.code.len())?;
    if app.store.write([lock_active(owner), records::insert(owner, bot)]).await?.is_stored() {
        return Ok(());
    }
    let owned = records::owned_by(&app.store, owner).await?;
    Err(if owned.iter().any(|other| other.id == bot.id) {
        Error::StaleCode
    } else if owned.len() as i64 >= MOST_BOTS {
        Error::TooManyWorkshopBots { most: MOST_BOTS }
    } else {
        // The id is somebody else's.
        Error::NotFound(Missing::Bot)
    })
}

async fn replace(
    app: &App,
    owner: &PlayerId,
    address: Address,
    old: &WorkshopBot,
    new: &WorkshopBot,
) -> Result<()> {
    count_change(app, owner, address, new.code.len().saturating_sub(old.code.len()))?;
    app.store.write([records::update(owner, new)]).await?.or(Error::StaleCode)
}

/// Delete a workshop bot, with its versions.
#[utoipa::path(delete, path = "/api/workshop/bots/{id}", tag = "workshop", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = NO_CONTENT, description = "Done.")))]
async fn delete_code(
    State(app): State<App>,
    Person(caller): Person,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    app.limits.code_changes.check(&caller.player.id)?;
    let mut change = vec![records::lock(&caller.player.id, &id)];
    change.extend(records::delete(&id));
    app.store.write(change).await?.or(Error::NotFound(Missing::Bot))?;
    Ok(StatusCode::NO_CONTENT)
}

/// A workshop bot's versions, with the newest first.
#[utoipa::path(get, path = "/api/workshop/bots/{id}/versions", tag = "workshop",
    security(("token" = [])), params(("id" = String, Path)),
    responses((status = OK, description = "The versions, with their code.",
        body = Vec<WorkshopVersion>)))]
async fn list_versions(
    State(app): State<App>,
    Person(caller): Person,
    Path(id): Path<String>,
) -> Result<Json<Vec<WorkshopVersion>>> {
    app.limits.actions.check(&caller.player.id)?;
    records::find(&app.store, &caller.player.id, &id).await?;
    Ok(Json(records::versions(&app.store, &id).await?))
}

/// Keep some code as a version of a workshop bot, unless it is the newest version already.
#[utoipa::path(post, path = "/api/workshop/bots/{id}/versions", tag = "workshop",
    security(("token" = [])), params(("id" = String, Path)), request_body = NewVersion,
    responses((status = NO_CONTENT, description = "Done.")))]
async fn add_version(
    State(app): State<App>,
    address: Address,
    Person(caller): Person,
    Path(id): Path<String>,
    LargeJson(NewVersion { code }): LargeJson<NewVersion>,
) -> Result<StatusCode> {
    check_code(&code)?;
    let owner = &caller.player.id;
    records::find(&app.store, owner, &id).await?;
    let mut change = records::add_version(&app.store, &id, &code).await?;
    if !change.is_empty() {
        count_change(&app, owner, address, code.len())?;
        change.insert(0, records::lock(owner, &id));
        app.store.must_write(change).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
