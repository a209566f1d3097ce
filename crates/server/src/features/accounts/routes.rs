use std::sync::Arc;

use axum::{Extension, extract::State, http::StatusCode, response::IntoResponse};
use fourline_api::{Credentials, NewPassword, Session};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    SignIn, export, passwords,
    records::{self, by_id, by_name},
    throttle::check_password,
};
use crate::{
    games::{self, App},
    platform::{
        error::{Error, Result},
        http::extract::Json,
        limits::Address,
    },
    players::{self, Caller, Person, names, sessions},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_account))
        .routes(routes!(sign_in, sign_out))
        .routes(routes!(change_password))
        .routes(routes!(delete_me))
        .routes(routes!(export::export))
}

/// Make a password account, and sign in to it.
///
/// A guest who calls this becomes the account, and keeps their games.
#[utoipa::path(post, path = "/api/accounts", tag = "accounts", security((), ("token" = [])),
    request_body = Credentials,
    responses((status = OK, description = "The player, and the token that acts as them.",
        body = Session)))]
async fn create_account(
    State(app): State<App>,
    Extension(ways): Extension<Arc<SignIn>>,
    address: Address,
    caller: Option<Caller>,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Result<impl IntoResponse> {
    if !ways.passwords_allowed {
        return Err(Error::PasswordsOff);
    }
    let name = names::check(&name)?;
    app.limits.new_players.check(&address)?;
    let hash = passwords::hash(&password).await?;
    let session = records::create(&app, caller.as_ref(), name, |id| {
        players::records::set_password(id, &hash)
    });
    let session = session.await?.ok_or(Error::NameTaken)?;
    Ok((sessions::set_cookie(&app, &session.token), Json(session)))
}

/// Sign in with a password.
///
/// A guest who calls this hands their games to the account.
#[utoipa::path(post, path = "/api/sessions", tag = "accounts", security((), ("token" = [])),
    request_body = Credentials,
    responses((status = OK, description = "The player, and the token that acts as them.",
        body = Session)))]
async fn sign_in(
    State(app): State<App>,
    address: Address,
    caller: Result<Option<Caller>>,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Result<impl IntoResponse> {
    app.limits.sign_ins.check(&address)?;
    // An expired token is the usual reason to sign in.
    let caller =
        caller.or_else(|error| if error == Error::Unauthorized { Ok(None) } else { Err(error) })?;
    let account = records::find(&app.store, by_name(&name)).await?.ok_or(Error::WrongPassword)?;
    check_password(&app, address, &account, &password).await?;
    let session = records::sign_in(&app, caller.as_ref(), account).await?;
    Ok((sessions::set_cookie(&app, &session.token), Json(session)))
}

/// Sign out: the token stops working.
#[utoipa::path(delete, path = "/api/sessions", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "An empty object.", body = Object)))]
async fn sign_out(State(app): State<App>, caller: Caller) -> Result<impl IntoResponse> {
    app.store.must_write([sessions::end(&caller.session)]).await?;
    Ok((sessions::clear_cookie(&app), Json(serde_json::json!({}))))
}

/// Change your password. Your other sessions end.
#[utoipa::path(put, path = "/api/me/password", tag = "accounts", security(("token" = [])),
    request_body = NewPassword,
    responses((status = NO_CONTENT, description = "Done.")))]
async fn change_password(
    State(app): State<App>,
    address: Address,
    Person(caller): Person,
    Json(NewPassword { current, new }): Json<NewPassword>,
) -> Result<StatusCode> {
    app.limits.sign_ins.check(&address)?;
    let id = &caller.player.id;
    let account = records::find(&app.store, by_id(id)).await?.ok_or(Error::Unauthorized)?;
    check_password(&app, address, &account, &current).await.map_err(|error| match error {
        Error::WrongPassword => Error::WrongCurrentPassword,
        _ => error,
    })?;
    // Another change, or a ban, may have come while the hashes were being worked out.
    let unchanged = players::records::lock_with_password(id, account.password_hash.as_deref());
    let password = players::records::set_password(id, &passwords::hash(&new).await?);
    app.store
        .write([unchanged, password, sessions::end_others(id, &caller.session)])
        .await?
        .or(Error::WrongCurrentPassword)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete your account with its bots, or your guest identity. A bot is deleted by its owner.
///
/// Online games in progress are resigned. Opponents keep their games with you, without your name.
#[utoipa::path(delete, path = "/api/me", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT, description = "Done.")))]
async fn delete_me(State(app): State<App>, Person(caller): Person) -> Result<impl IntoResponse> {
    games::delete_player(&app, &caller.player.id).await?;
    Ok((StatusCode::NO_CONTENT, sessions::clear_cookie(&app)))
}
