//! Plays real games, through whatever faults the servers suffer, and then compares what it was
//! told with what they have stored.

mod audience;
mod audit;
mod crowd;
mod events;
mod exchange;
mod fetch;
mod site;
mod table;
mod workshop;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep_until};

pub use self::{
    audience::watch,
    crowd::crowd,
    events::{RoundTimes, time_rounds},
    workshop::workshop,
};
use self::{events::Room, site::Site, table::Table};

/// How a table sends its moves. Either way, both players listen on sockets.
#[derive(Clone, Copy, Debug, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Transport {
    /// As programs do, and browsers when their socket fails.
    Http,
    Socket,
}

#[derive(Clone)]
pub struct Plan {
    /// Each connection goes to any of these, as through a load balancer.
    pub servers: Vec<SocketAddr>,
    /// Games at once.
    pub games: usize,
    /// How many of them are ranked. The rest are between guests.
    pub ranked: usize,
    /// How many people play in one event after another, beside the games. It may be none.
    pub entrants: usize,
    /// Tables take these in turn.
    pub transports: Vec<Transport>,
    /// The time between two moves of a game. Zero is flat out.
    pub pace: Duration,
    pub move_seconds: u32,
    pub seed: u64,
}

/// Tables whose players are seated and connected.
pub struct Load {
    tables: Vec<Table>,
    room: Option<Room>,
    pace: Duration,
}

#[derive(Default)]
pub struct Report {
    /// For each move, from when it was due until the opponent saw it. Sorted.
    pub latencies: Vec<Duration>,
    pub games: usize,
    pub rated_games: usize,
    pub events: usize,
    /// Requests and sockets that failed and were tried again.
    pub retries: usize,
}

impl Load {
    pub async fn prepare(plan: &Plan) -> Result<Self> {
        let site = Arc::new(Site::new(&plan.servers)?);
        let seating = (0..plan.games).map(|index| Table::seat(site.clone(), plan, index));
        let room = match plan.entrants {
            0 => None,
            entrants => Some(Room::gather(site.clone(), entrants).await?),
        };
        Ok(Self { tables: try_join_all(seating).await?, room, pace: plan.pace })
    }

    /// Completes when every table has finished the game that it was playing when this future was
    /// first polled, and has begun the next.
    pub fn next_games(&self) -> impl Future<Output = ()> + use<> {
        let mut tables: Vec<_> =
            self.tables.iter().map(|table| table.game_began.subscribe()).collect();
        async move {
            tables.iter_mut().for_each(|table| table.mark_unchanged());
            for table in &mut tables {
                // This fails if the table has stopped with an error, which `play` reports.
                table.changed().await.ok();
            }
        }
    }

    /// Plays until `end` completes. Any game that is not as it should be is an error.
    pub async fn play(self, end: impl Future<Output = ()>) -> Result<Report> {
        // Setting thousands of tables going takes a moment, which is not the server's doing.
        let start = Instant::now() + Duration::from_micros(150) * self.tables.len() as u32;
        let site = self.tables[0].site.clone();
        let playing =
            try_join_all(self.tables.into_iter().map(|table| tokio::spawn(table.play(start))));
        let holding = async {
            let Some(room) = self.room else { return Ok(0) };
            room.hold_events(self.pace).await
        };
        let (tables, events, ()) = tokio::join!(playing, holding, async {
            sleep_until(start).await;
            end.await;
            site.close();
        });
        let mut tables = tables?.into_iter().collect::<Result<Vec<_>>>()?;
        let mut report = Report { events: events?, retries: site.retries(), ..Report::default() };
        for table in &mut tables {
            report.latencies.append(&mut table.latencies);
            report.games += table.told.len();
        }
        report.latencies.sort();
        report.rated_games = try_join_all(tables.iter().map(audit::check)).await?.into_iter().sum();
        Ok(report)
    }
}

/// The value that this share of some sorted ones does not exceed.
pub fn quantile(sorted: &[Duration], share: f64) -> Duration {
    sorted
        .get((sorted.len().saturating_sub(1) as f64 * share) as usize)
        .copied()
        .unwrap_or_default()
}
