//! Making an account, and signing in to one.

use fourline_api::{Player, PlayerId, PlayerKind, Session};

use crate::{
    games::App,
    platform::{
        error::{Error, Result},
        ids,
        store::{Row, Sql, Store, StoreError, sql},
    },
    players::{self, Caller, FIRST_RATING, PlayerChange, Standing, departures, names, sessions},
};

pub struct Account {
    pub player: Player,
    pub password_hash: Option<String>,
    pub standing: Standing,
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
            standing: row.parse("standing")?,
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

pub async fn methods(
    app: &App,
    player: Option<&PlayerId>,
    issuer: Option<&str>,
) -> Result<Methods> {
    let query = sql!(
        "SELECT COUNT(password_hash) AS password,
        (SELECT COUNT(*) FROM identities WHERE player = $1 AND issuer = $2) AS provider
        FROM players WHERE id = $1"
    );
    let query = query.bind(player).bind(issuer);
    let read = |row: &Row| {
        Ok(Methods { password: row.flag("password")?, provider: row.flag("provider")? })
    };
    Ok(app.store.first(query, read).await?.unwrap_or_default())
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
    let player = Player { id, name, kind: PlayerKind::Account, rating: Some(FIRST_RATING) };
    let row =
        if guest.is_some() { players::records::promote_guest } else { players::records::insert };
    let (token, session) = sessions::start(&player.id, app.clock.now());
    let mut change =
        vec![row(&player), credential(&player.id), sessions::end_all(&player.id), session];
    change.extend(app.player_data.statements(&player.id, PlayerChange::Rename));
    Ok(app.store.write(change).await?.is_stored().then_some(Session { token, player }))
}

/// Starts a new session in place of the caller's. A guest's games pass to the account.
pub async fn sign_in(app: &App, caller: Option<&Caller>, account: Account) -> Result<Session> {
    if account.standing == Standing::Banned {
        return Err(Error::Banned);
    }
    let Account { player, password_hash, .. } = account;
    // A ban or a change of password may have come while the old password was being checked.
    let unchanged = players::records::lock_with_password(&player.id, password_hash.as_deref());
    let (token, session) = sessions::start(&player.id, app.clock.now());
    let mut change = vec![unchanged, session, sessions::end_surplus(&player.id)];
    let guest =
        caller.map(|caller| &caller.player).filter(|caller| caller.kind == PlayerKind::Guest);
    if let Some(guest) = guest {
        change.extend(departures::merge(app, &guest.id, &player.id));
    }
    change.extend(
        caller.filter(|same| same.player.id == player.id).map(|same| sessions::end(&same.session)),
    );
    app.store.must_write(change).await?;
    if let Some(guest) = guest {
        departures::finish_soon(app, &guest.id).await;
    }
    Ok(Session { token, player })
}
