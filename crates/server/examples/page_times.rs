//! Times the leaderboard, profile and history pages over 100,000 accounts and a million games.
//!
//! The argument is the URL of an empty database. The default is a temporary SQLite file.

use std::{error::Error, future, time::Instant};

use fourline_server::{Config, Location, Server};

/// Account p1 plays a tenth of the games, half of them in private; the rest are spread evenly.
/// Account p2, who asks for the pages, also has 100,000 unfinished games.
const FILL: &str = "
    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    INSERT INTO players (id, kind, name, name_key, rating, wins, losses, created_at)
    SELECT 'p' || i, 'account', 'Player ' || i, 'player ' || i, 800 + i * 7 % 1000, 10, 10, 0 FROM n;

    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
    INSERT INTO games (id, version, mode, status, board, moves, red, yellow, move_seconds,
        turn_started_at, red_offers_left, yellow_offers_left, winner, reason, created_at,
        red_change, yellow_change, is_public)
    SELECT 'g' || i, 12, CASE WHEN i % 20 = 0 THEN 'friend' ELSE 'ranked' END, 'finished', '7x6',
        '76655454414', CASE WHEN i % 10 = 0 THEN 'p1' ELSE 'p' || (2 + i % 49999) END,
        'p' || (50001 + i % 49997), 30, i, 3, 3, 'red', 'line', i, 16, -16,
        CASE WHEN i % 20 = 0 THEN 0 ELSE 1 END FROM n;

    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    INSERT INTO games (id, version, mode, status, board, moves, red, yellow, turn_started_at,
        red_offers_left, yellow_offers_left, created_at, allows_undo)
    SELECT 'u' || i, 3, 'ai', 'playing', '7x6', '44', 'p2', 'ai-easy', i, 3, 3, i, 1 FROM n;

    -- The hash is that of the token `p2`.
    INSERT INTO sessions (token_hash, player, expires_at) VALUES
        ('3946ca64ff78d93ca61090a437cbb6b3d2ca0d488f5f9ccf3059608368b27693', 'p2', 9000000000000000);

    INSERT INTO ratings (player, rated_at, game, opponent, rating)
    SELECT red, created_at, id, yellow, 1200 + created_at % 97 FROM games WHERE mode = 'ranked'
    UNION ALL
    SELECT yellow, created_at, id, red, 1200 - created_at % 97 FROM games WHERE mode = 'ranked';

    INSERT INTO ladder (player, rating) SELECT id, rating FROM players WHERE kind = 'account'";

const PAGES: &[(&str, &str)] = &[
    ("rules, which reads nothing", "/rules"),
    ("leaderboard, first page", "/leaderboard"),
    ("leaderboard, last page", "/leaderboard?page=2000"),
    ("profile with 20 games", "/player/p50500"),
    ("profile with 100,000 games", "/player/p1"),
    ("history, 90,000 games back", "/player/p1?before=100000-g"),
    ("games to watch", "/watch"),
    ("home, with 100,000 unfinished games", "/"),
    ("book analysis, for the same player", "/api/analysis?moves=4"),
];

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::TempDir::new()?;
    let temporary = format!("sqlite://{}/games.db", folder.path().display());
    let database = std::env::args().nth(1).unwrap_or(temporary);
    let config = Config { rate_limits: false, ..Config::on_loopback(database.parse()?) };
    Server::start(config.clone()).await?.run(async {}).await;
    if let Location::Sqlite(file) = &config.database {
        rusqlite::Connection::open(file)?.execute_batch(FILL)?;
    } else {
        let (client, socket) = tokio_postgres::connect(&database, tokio_postgres::NoTls).await?;
        tokio::spawn(socket);
        client.batch_execute(FILL).await?;
        // Autovacuum would have done this on a database that grew over time.
        client.batch_execute("VACUUM ANALYZE").await?;
    }

    let started = Instant::now();
    let server = Server::start(config).await?;
    println!("start-up: {:.1?}", started.elapsed());
    let (address, client) = (server.address(), reqwest::Client::builder().no_proxy().build()?);
    tokio::spawn(server.run(future::pending()));
    for (name, path) in PAGES {
        let mut times = Vec::new();
        for _ in 0..200 {
            let started = Instant::now();
            client
                .get(format!("http://{address}{path}"))
                .bearer_auth("p2")
                .send()
                .await?
                .error_for_status()?
                .text()
                .await?;
            times.push(started.elapsed());
        }
        times.sort();
        println!("{name}: median {:.1?}, p99 {:.1?}", times[100], times[198]);
    }
    Ok(())
}
