//! Metrics, and a log line for each request. A game's address is its key, so only routes are named.

use std::{net::IpAddr, sync::LazyLock, time::Instant};

use axum::{
    extract::{ConnectInfo, MatchedPath, Request, State},
    http::{HeaderMap, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use metrics::{counter, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::{
    platform::{
        clock,
        error::{Error, Result},
    },
    site::app::App,
};

const BUCKETS: &[f64] = &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];

static RECORDER: LazyLock<PrometheusHandle> = LazyLock::new(|| {
    let recorder =
        PrometheusBuilder::new().set_buckets(BUCKETS).expect("there are some").build_recorder();
    let handle = recorder.handle();
    metrics::set_global_recorder(recorder).ok();
    handle
});

/// Starts recording, and folds the samples so far into their buckets.
pub fn run_upkeep() {
    RECORDER.run_upkeep();
}

pub async fn record(request: Request, next: Next) -> Response {
    let route =
        request.extensions().get::<MatchedPath>().map_or("other", MatchedPath::as_str).to_owned();
    let (method, started) = (request.method().clone(), Instant::now());
    let response = next.run(request).await;
    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    tracing::debug!(%method, route, status, ms = elapsed.as_millis() as u64, "request");
    counter!("fourline_requests_total", "route" => route.clone(), "status" => status.to_string())
        .increment(1);
    histogram!("fourline_request_seconds", "route" => route).record(elapsed);
    response
}

/// Only for callers on this machine or a private network who did not come through a proxy.
pub async fn metrics(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<std::net::SocketAddr>,
    headers: HeaderMap,
) -> Result<impl IntoResponse> {
    let is_near = match peer.ip().to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    };
    if !is_near
        || ["x-forwarded-for", "x-real-ip", "forwarded"]
            .iter()
            .any(|name| headers.contains_key(*name))
    {
        return Err(Error::NotLocal);
    }
    let moment = app.clock.moment();
    gauge!("fourline_watched_games").set(app.hub.watched().len() as f64);
    gauge!("fourline_sockets").set(app.limits.sockets.total() as f64);
    gauge!("fourline_bus_up").set(u8::from(app.bus.is_up()));
    gauge!("fourline_heartbeat_age_seconds")
        .set((moment.now - moment.confirmed_until) as f64 / 1000.0);
    gauge!("fourline_last_outage_timestamp_seconds")
        .set((clock::date() - moment.now + moment.outages.latest_end()) as f64 / 1000.0);
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], RECORDER.render()))
}
