//! Metrics, and a log line for each request. A game's address is its key, so only routes are named.

use std::{sync::LazyLock, time::Instant};

use axum::{
    extract::{MatchedPath, Request},
    middleware::Next,
    response::Response,
};
use metrics::{counter, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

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

/// Counts a request that was refused before it had a route.
pub fn refused(response: Response) -> Response {
    let status = response.status().as_u16();
    tracing::debug!(status, "request refused");
    counter!("fourline_requests_total", "route" => "refused", "status" => status.to_string())
        .increment(1);
    response
}

/// All the metrics, in Prometheus's format.
pub fn render() -> String {
    RECORDER.render()
}
