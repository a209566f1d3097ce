//! Whose each bot is, and its token.

use fourline_api::{Player, PlayerId, PlayerKind, Session};

use crate::{
    platform::{
        error::{Error, Missing, Result},
        ids,
        store::{Row, Sql, Store, StoreError, sql},
    },
    players,
    players::{names, sessions},
    site::app::App,
};

const BOTS_AN_ACCOUNT: i64 = 20;

pub struct Bot {
    pub player: Player,
    /// `None` for a house bot.
    pub owner: Option<PlayerId>,
    pub older_discs: bool,
}

const SELECT: &str = "SELECT p.*, b.owner, COALESCE(b.older_discs, 0) AS older_discs
    FROM players p LEFT JOIN bots b ON b.player = p.id WHERE p.kind = 'bot' AND p.standing = 'active'";

fn read(row: &Row) -> Result<Bot, StoreError> {
    Ok(Bot {
        player: players::read(row)?,
        owner: row.get("owner")?,
        older_discs: row.flag("older_discs")?,
    })
}

/// `who` is a bot's name or id.
pub async fn find(store: &Store, who: &str) -> Result<Bot> {
    let query = sql(format!(
        "{SELECT} AND (p.id = $1 OR p.name_key = $2) ORDER BY CASE WHEN p.id = $1 THEN 0 ELSE 1 END"
    ));
    let bot = store.first(query.bind(who).bind(&names::key(who)), read).await?;
    bot.ok_or(Error::NotFound(Missing::Bot))
}

pub async fn owned_by(store: &Store, owner: &PlayerId) -> Result<Vec<Bot>, StoreError> {
    store
        .all(sql(format!("{SELECT} AND b.owner = $1 ORDER BY p.created_at")).bind(owner), read)
        .await
}

pub async fn create(app: &App, owner: &Player, typed_name: &str) -> Result<Session> {
    let (id, name) = (ids::random::<PlayerId>(), names::check(typed_name)?);
    let row = sql!(
        "INSERT INTO players (id, kind, name, name_key, created_at) VALUES ($1, 'bot', $2, $3, $4)",
    );
    let row = row.bind(&id).bind(&name).bind(&names::key(&name)).bind(app.clock.now());
    // Touching the owner first keeps two requests from both taking the last place.

    let link = sql!(
        "INSERT INTO bots (player, owner) SELECT $1, $2
        WHERE (SELECT COUNT(*) FROM bots WHERE owner = $2) < $3"
    );
    let link = link.bind(&id).bind(&owner.id).bind(BOTS_AN_ACCOUNT).required();
    let (token, session) = sessions::start_lasting(&id);
    if app
        .store
        .write([players::records::lock_active(&owner.id), row, link, session])
        .await?
        .is_stored()
    {
        return Ok(Session {
            token,
            player: Player { id, name, kind: PlayerKind::Bot, rating: None },
        });
    }
    let owned = app.store.rows(sql!("SELECT player FROM bots WHERE owner = $1").bind(&owner.id));
    if owned.await?.len() as i64 >= BOTS_AN_ACCOUNT {
        return Err(Error::TooManyBots { most: BOTS_AN_ACCOUNT });
    }
    Err(Error::NameTaken)
}

/// Ends the tokens and the offers of a bot, or of all the bots of an account.
pub fn disconnect(player: &PlayerId) -> [Sql; 2] {
    const BOTS: &str = "(SELECT player FROM bots WHERE owner = $1 UNION SELECT player FROM bots WHERE player = $1)";
    [
        sql(format!("DELETE FROM sessions WHERE player IN {BOTS}")).bind(player),
        sql(format!("DELETE FROM offers WHERE game IS NULL AND bot IN {BOTS}")).bind(player),
    ]
}
