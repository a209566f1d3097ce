//! Offers as rows, and which two make a game.

use fourline_api::{GameId, OnlineBot, Player, PlayerId};
use fourline_rules::Shape;

use super::registry;
use crate::{
    games::App,
    platform::{
        clock::DAY_MS,
        error::{Error, Result},
        ids,
        store::{Row, Sql, StoreError, sql},
    },
    players::{self, FIRST_RATING, PlayerChange, PlayerData, ai},
};

/// A bot still counts as online for this long after an offer, while it makes its next.
pub const BETWEEN_OFFERS_MS: i64 = 2_000;
/// AI Gaming's client polls a waiting offer more often than this.
const BETWEEN_POLLS_MS: i64 = 4_000;

/// The game that a bot is ready for.
#[derive(Clone, Default)]
pub struct Wanted {
    pub shape: Shape,
    /// The id of the only bot that it seeks.
    pub opponent: Option<PlayerId>,
    /// A resident bot takes challenges from anyone, and seeks a game only while it has none.
    pub resident: bool,
    pub avoid_owner: bool,
    pub avoid_repeat: bool,
}

#[derive(Clone)]
pub struct Offer {
    pub id: String,
    pub bot: Player,
    pub wanted: Wanted,
    pub game: Option<GameId>,
    pub expires_at: i64,
    pub owner: PlayerId,
    last_opponent: Option<PlayerId>,
    is_playing: bool,
}

impl Offer {
    pub fn is_seeking(&self) -> bool {
        !(self.wanted.resident && self.is_playing)
    }

    pub fn takes_challenges(&self) -> bool {
        self.wanted.resident || self.wanted.opponent.is_none()
    }

    /// Whether this offer, which is seeking, can be paired with `other`.
    pub fn suits(&self, other: &Self) -> bool {
        let is_challenge = self.wanted.opponent.is_some() && other.takes_challenges();
        self.bot.id != other.bot.id
            && self.wanted.shape == other.wanted.shape
            && self.seeks(other)
            && (other.seeks(self) || is_challenge && other.tolerates(self))
    }

    fn seeks(&self, other: &Self) -> bool {
        let is_wanted = self.wanted.opponent.as_ref().is_none_or(|id| *id == other.bot.id);
        self.is_seeking() && is_wanted && self.tolerates(other)
    }

    fn tolerates(&self, other: &Self) -> bool {
        let is_repeat = self.last_opponent.as_ref() == Some(&other.bot.id);
        !(self.wanted.avoid_owner && self.owner == other.owner
            || self.wanted.avoid_repeat && is_repeat)
    }

    /// Gives the offer to a game. It conflicts if the offer has been taken or withdrawn.
    pub fn claim(&self, game: &GameId, opponent: &PlayerId, now: i64) -> [Sql; 2] {
        let claim =
            sql!("UPDATE offers SET game = $2 WHERE id = $1 AND game IS NULL AND expires_at > $3");

        [
            claim.bind(&self.id).bind(game).bind(now).required(),
            registry::set_last_opponent(&self.bot.id, opponent),
        ]
    }
}

/// A query for the offers that meet a condition, oldest first.
macro_rules! select_offers {
    ($condition:literal) => {
        sql!(concat!(
            "SELECT o.id AS offer, o.board, o.opponent, o.resident, o.avoid_owner, o.avoid_repeat,
                o.expires_at, o.game, b.owner, b.last_opponent, p.id, p.name, p.kind,
                r.rating,
                CASE WHEN EXISTS (SELECT 1 FROM games g JOIN game_numbers n ON n.game = g.id
                    WHERE g.red = o.bot AND g.status = 'playing' AND g.move_seconds IS NOT NULL)
                OR EXISTS (SELECT 1 FROM games g JOIN game_numbers n ON n.game = g.id
                    WHERE g.yellow = o.bot AND g.status = 'playing' AND g.move_seconds IS NOT NULL)
                THEN 1 ELSE 0 END AS playing
            FROM offers o JOIN bots b ON b.player = o.bot JOIN players p ON p.id = o.bot
            LEFT JOIN bot_ratings r ON r.bot = o.bot AND r.board = o.board
            WHERE ",
            $condition,
            " ORDER BY o.created_at LIMIT 500"
        ))
    };
}

fn read(row: &Row) -> Result<Offer, StoreError> {
    let bot = players::read(row)?;
    Ok(Offer {
        id: row.get("offer")?,
        bot: Player { rating: bot.rating.or(Some(FIRST_RATING)), ..bot },
        wanted: Wanted {
            shape: row.parse("board")?,
            opponent: row.get("opponent")?,
            resident: row.flag("resident")?,
            avoid_owner: row.flag("avoid_owner")?,
            avoid_repeat: row.flag("avoid_repeat")?,
        },
        game: row.get("game")?,
        expires_at: row.get("expires_at")?,
        owner: row.get("owner")?,
        last_opponent: row.get("last_opponent")?,
        is_playing: row.flag("playing")?,
    })
}

/// Stores an offer, and gives its id.
pub async fn make(app: &App, bot: &PlayerId, wanted: &Wanted, lifetime_ms: i64) -> Result<String> {
    app.limits.new_games.check(bot)?;
    let (id, now) = (ids::random::<String>(), app.clock.now());
    let row = sql!(
        "INSERT INTO offers (id, bot, board, opponent, resident, avoid_owner, avoid_repeat,
        created_at, polled_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, $9)"
    );
    let row =
        row.bind(&id).bind(bot).bind(&wanted.shape.to_string()).bind(wanted.opponent.as_deref());
    let row = row.bind(wanted.resident).bind(wanted.avoid_owner).bind(wanted.avoid_repeat);
    let is_stored = app
        .store
        .write([players::records::lock_active(bot), row.bind(now).bind(now + lifetime_ms)])
        .await?
        .is_stored();
    is_stored.then_some(id).ok_or(Error::Busy)
}

/// An offer that has a game, or is still open.
pub async fn find(app: &App, id: &str) -> Result<Option<Offer>> {
    let query = select_offers!("o.id = $1 AND (o.game IS NOT NULL OR o.expires_at > $2)");
    Ok(app.store.first(query.bind(id).bind(app.clock.now()), read).await?)
}

/// The open offers that `offer` might be paired with, oldest first.
pub async fn rivals(app: &App, offer: &Offer) -> Result<Vec<Offer>> {
    // A client that was restarted has left its old offer behind, and would never see that game.
    let query = select_offers!(
        "o.expires_at > $1 AND o.game IS NULL AND o.board = $2 AND o.bot = COALESCE($3, o.bot)
        AND (o.resident = 1 OR o.polled_at > $4
            OR NOT EXISTS (SELECT 1 FROM offers WHERE bot = o.bot AND created_at > o.polled_at))"
    );
    let (Wanted { shape, opponent, .. }, now) = (&offer.wanted, app.clock.now());
    let query = query.bind(now).bind(&shape.to_string()).bind(opponent.as_ref());
    Ok(app.store.all(query.bind(now - BETWEEN_POLLS_MS), read).await?)
}

/// The offers, open or lately closed, that show a bot or any bot to be online.
pub async fn recent(app: &App, bot: Option<&PlayerId>) -> Result<Vec<Offer>> {
    let query = select_offers!(
        "o.expires_at > $1 AND o.bot = COALESCE($2, o.bot)
        AND (o.resident = 1 OR o.opponent IS NULL AND o.game IS NULL)"
    );
    let since = app.clock.now() - BETWEEN_OFFERS_MS;
    Ok(app.store.all(query.bind(since).bind(bot), read).await?)
}

/// The house bots, then the others by name.
pub async fn online(app: &App) -> Result<Vec<OnlineBot>> {
    let mut offers = recent(app, None).await?;
    offers.sort_by_key(|offer| (offer.bot.name.to_lowercase(), offer.wanted.shape.to_string()));
    offers.dedup_by_key(|offer| (offer.bot.id.clone(), offer.wanted.shape));
    let house = ai::house_bots().map(|player| OnlineBot { player, board: None });
    let others = offers
        .into_iter()
        .map(|offer| OnlineBot { player: offer.bot, board: Some(offer.wanted.shape.to_string()) });
    Ok(house.chain(others).collect())
}

/// Closes an offer. One that has been taken keeps its game.
pub fn withdraw(id: &str, now: i64) -> Sql {
    // Far enough back that a claim which read the clock a moment ago fails too.
    let closed_at = now - BETWEEN_OFFERS_MS / 4;
    sql!("UPDATE offers SET expires_at = $2 WHERE id = $1 AND expires_at > $2")
        .bind(id)
        .bind(closed_at)
}

pub fn note_poll(id: &str, now: i64) -> Sql {
    sql!("UPDATE offers SET polled_at = $2 WHERE id = $1").bind(id).bind(now)
}

/// Ends a bot's waiting calls to `/api/offers`.
pub fn remove_resident(bot: &PlayerId) -> Sql {
    sql!("DELETE FROM offers WHERE bot = $1 AND resident = 1 AND game IS NULL").bind(bot)
}

/// Removes the open offers of a bot, or of all the bots of an account.
pub fn remove_open(player: &PlayerId) -> Sql {
    let delete = sql!(
        "DELETE FROM offers WHERE game IS NULL AND bot IN
        (SELECT player FROM bots WHERE owner = $1 UNION SELECT player FROM bots WHERE player = $1)"
    );
    delete.bind(player)
}

/// An offer through AI Gaming's API is the key to its game, and so is kept for a day.
pub fn remove_expired(now: i64) -> [Sql; 2] {
    [
        sql!("DELETE FROM offers WHERE expires_at < $1 AND (resident = 1 OR game IS NULL)")
            .bind(now - 60_000),
        sql!("DELETE FROM offers WHERE expires_at < $1").bind(now - DAY_MS),
    ]
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["offers"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Ban => vec![remove_open(player)],
            _ => Vec::new(),
        }
    }

    fn batches(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Erase => vec![
                sql!(
                    "DELETE FROM offers WHERE id IN (SELECT id FROM offers
                    WHERE bot = $1 LIMIT 500)"
                )
                .bind(player),
            ],
            _ => Vec::new(),
        }
    }
}
