//! Whose each bot is, and its token.

use fourline_api::{Player, PlayerId, PlayerKind, Session};

use crate::{
    games::App,
    platform::{
        error::{Error, Missing, Result},
        ids,
        store::{Row, Sql, Store, StoreError, sql},
    },
    players::{self, PlayerChange, PlayerData, names, sessions},
};

const BOTS_AN_ACCOUNT: i64 = 20;

pub struct Bot {
    pub player: Player,
    /// `None` for a house bot.
    pub owner: Option<PlayerId>,
    pub older_discs: bool,
}

macro_rules! select_bots {
    () => {
        "SELECT p.*, b.owner, COALESCE(b.older_discs, 0) AS older_discs
        FROM players p LEFT JOIN bots b ON b.player = p.id
        WHERE p.kind = 'bot' AND p.standing = 'active' AND p.name_key IS NOT NULL "
    };
}

fn read(row: &Row) -> Result<Bot, StoreError> {
    Ok(Bot {
        player: players::read(row)?,
        owner: row.get("owner")?,
        older_discs: row.flag("older_discs")?,
    })
}

/// `who` is a bot's name or id.
pub async fn find(store: &Store, who: &str) -> Result<Bot> {
    let query = sql!(concat!(
        select_bots!(),
        "AND (p.id = $1 OR p.name_key = $2) ORDER BY CASE WHEN p.id = $1 THEN 0 ELSE 1 END"
    ));
    let bot = store.first(query.bind(who).bind(&names::key(who)), read).await?;
    bot.ok_or(Error::NotFound(Missing::Bot))
}

pub async fn owned_by(store: &Store, owner: &PlayerId) -> Result<Vec<Bot>, StoreError> {
    store
        .all(
            sql!(concat!(select_bots!(), "AND b.owner = $1 ORDER BY p.created_at")).bind(owner),
            read,
        )
        .await
}

pub async fn create(app: &App, owner: &Player, typed_name: &str) -> Result<Session> {
    let player = Player {
        id: ids::random(),
        name: names::check(typed_name)?,
        kind: PlayerKind::Bot,
        rating: None,
    };
    let row = players::records::insert(&player);
    // Touching the owner first keeps two requests from both taking the last place.

    let link = sql!(
        "INSERT INTO bots (player, owner) SELECT $1, $2
        WHERE (SELECT COUNT(*) FROM bots WHERE owner = $2) < $3"
    );
    let link = link.bind(&player.id).bind(&owner.id).bind(BOTS_AN_ACCOUNT).required();
    let (token, session) = sessions::start_lasting(&player.id);
    if app
        .store
        .write([players::records::lock_active(&owner.id), row, link, session])
        .await?
        .is_stored()
    {
        return Ok(Session { token, player });
    }
    let owned = app.store.rows(sql!("SELECT player FROM bots WHERE owner = $1").bind(&owner.id));
    if owned.await?.len() as i64 >= BOTS_AN_ACCOUNT {
        return Err(Error::TooManyBots { most: BOTS_AN_ACCOUNT });
    }
    Err(Error::NameTaken)
}

pub fn set_older_discs(bot: &PlayerId, older_discs: bool) -> Sql {
    sql!("UPDATE bots SET older_discs = $2 WHERE player = $1").bind(bot).bind(older_discs)
}

pub fn set_last_opponent(bot: &PlayerId, opponent: &PlayerId) -> Sql {
    sql!("UPDATE bots SET last_opponent = $2 WHERE player = $1").bind(bot).bind(opponent)
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["bots"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        let owns_none =
            sql!("SELECT 1 AS is_free WHERE NOT EXISTS (SELECT 1 FROM bots WHERE owner = $1)");
        let owns_none = owns_none.bind(player).required();
        match change {
            PlayerChange::Erase => {
                vec![sql!("DELETE FROM bots WHERE player = $1").bind(player), owns_none]
            }
            PlayerChange::Merge { .. } => vec![owns_none],
            _ => Vec::new(),
        }
    }

    fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        let query = sql!(
            "SELECT p.id, p.name FROM bots b JOIN players p ON p.id = b.player WHERE b.owner = $1"
        );
        vec![("bots", query.bind(player))]
    }

    fn owned_players(&self, player: &PlayerId) -> Option<Sql> {
        Some(sql!("SELECT player AS id FROM bots WHERE owner = $1").bind(player))
    }
}
