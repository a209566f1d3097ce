//! Making an account, and signing in to one.

use fourline_api::{Player, PlayerId, PlayerKind, Session};

use crate::{
    features::{puzzles, ranked::elo::FIRST_RATING},
    games,
    platform::{
        error::{Error, Result},
        ids,
        store::{Row, Sql, Store, StoreError, sql},
    },
    players,
    players::{Caller, names, sessions},
    site::app::App,
};

pub struct Account {
    pub player: Player,
    pub password_hash: Option<String>,
    pub is_banned: bool,
}

/// How an account can sign in.
#[derive(Default)]
pub struct Methods {
    pub password: bool,
    pub provider: bool,
}

pub async fn find(store: &Store, query: Sql) -> Result<Option<Account>, StoreError> {
    let read = |row: &Row| {
        Ok(Account {
            player: players::read(row)?,
            password_hash: row.get("password_hash")?,
            is_banned: row.get::<String>("standing")? == "banned",
        })
    };
    store.first(query, read).await
}

pub fn by_id(id: &PlayerId) -> Sql {
    sql!("SELECT * FROM players WHERE id = $1").bind(id)
}

pub fn by_name(name: &str) -> Sql {
    sql!("SELECT * FROM players WHERE name_key = $1").bind(&names::key(name))
}

pub fn by_identity(issuer: &str, subject: &str) -> Sql {
    let query = sql!(
        "SELECT p.* FROM identities i JOIN players p ON p.id = i.player
        WHERE i.issuer = $1 AND i.subject = $2"
    );
    query.bind(issuer).bind(subject)
}

pub async fn methods(app: &App, player: Option<&PlayerId>) -> Result<Methods> {
    let query = sql!(
        "SELECT COUNT(password_hash) AS password,
        (SELECT COUNT(*) FROM identities WHERE player = $1 AND issuer = $2) AS provider
        FROM players WHERE id = $1"
    );
    let query = query.bind(player).bind(app.sign_in.provider.as_ref().map(super::Provider::issuer));
    let read = |row: &Row| {
        Ok(Methods { password: row.flag("password")?, provider: row.flag("provider")? })
    };
    Ok(app.store.first(query, read).await?.unwrap_or_default())
}

pub fn set_password(player: &PlayerId, hash: &str) -> Sql {
    sql!("UPDATE players SET password_hash = $2 WHERE id = $1").bind(player).bind(hash)
}

/// Makes an account and signs in to it. A guest becomes the account, and so keeps their games.
/// `credential` stores the way back in. `None` means that it or the name is taken.
pub async fn create(
    app: &App,
    caller: Option<&Caller>,
    name: String,
    credential: impl FnOnce(&PlayerId) -> Sql,
) -> Result<Option<Session>> {
    let guest =
        caller.map(|caller| &caller.player).filter(|player| player.kind == PlayerKind::Guest);
    let id = guest.map_or_else(ids::random, |guest| guest.id.clone());
    let now = app.clock.now();
    let row = sql!(
        "INSERT INTO players (id, kind, name, name_key, rating, created_at)
        VALUES ($1, 'account', $2, $3, $4, $5)
        ON CONFLICT (id) DO UPDATE SET kind = 'account', name = $2, name_key = $3, rating = $4
        WHERE players.kind = 'guest' AND players.standing = 'active'"
    );
    let row = row.bind(&id).bind(&name).bind(&names::key(&name)).bind(FIRST_RATING).bind(now);
    let (token, session) = sessions::start(&id, now);
    let touch = games::records::touch_unfinished(&id);
    if !app
        .store
        .write([row.required(), credential(&id), sessions::end_all(&id), session, touch])
        .await?
        .is_stored()
    {
        return Ok(None);
    }
    let player = Player { id, name, kind: PlayerKind::Account, rating: Some(FIRST_RATING) };
    Ok(Some(Session { token, player }))
}

/// Starts a new session in place of the caller's. A guest's games pass to the account.
pub async fn sign_in(app: &App, caller: Option<&Caller>, account: Account) -> Result<Session> {
    if account.is_banned {
        return Err(Error::Banned);
    }
    let Account { player, password_hash, .. } = account;
    // A ban or a change of password may have come while the old password was being checked.
    let unchanged = sql!(
        "UPDATE players SET standing = standing
        WHERE id = $1 AND standing = 'active' AND COALESCE(password_hash, '') = $2"
    );
    let unchanged = unchanged.bind(&player.id).bind(&password_hash.unwrap_or_default());
    let (token, session) = sessions::start(&player.id, app.clock.now());
    let mut change = vec![unchanged.required(), session, sessions::end_surplus(&player.id)];
    match caller {
        Some(Caller { player: guest, .. }) if guest.kind == PlayerKind::Guest => {
            change.push(sessions::end_all(&guest.id));
            change.push(sql!("DELETE FROM queue WHERE player = $1").bind(&guest.id));
            change.extend(games::records::hand_over(&guest.id, &player.id));
            change.extend(puzzles::progress::hand_over(&guest.id, &player.id));
            change.extend(crate::site::housekeeping::forget_guest(&guest.id));
        }
        Some(same) if same.player.id == player.id => change.push(sessions::end(&same.session)),
        _ => {}
    }
    app.store.must_write(change).await?;
    Ok(Session { token, player })
}
