//! The routes through which an operator watches a server.

use std::net::IpAddr;

use axum::{
    Extension,
    extract::{Request, State},
    http::{Version, header},
    response::IntoResponse,
};
use metrics::gauge;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::config::Config;
use crate::{
    games::App,
    platform::{
        clock,
        error::{Error, Result},
        http::{
            extract::{Client, bearer_token},
            observe,
        },
    },
    players::TokenHash,
};

const FORWARDING_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// The hash of the operator's token, if there is one.
#[derive(Clone)]
struct MetricsToken(Option<TokenHash>);

pub fn routes(config: &Config) -> OpenApiRouter<App> {
    let token = MetricsToken(config.metrics_token.as_deref().map(TokenHash::of));
    OpenApiRouter::new()
        .routes(routes!(get_metrics))
        .layer(Extension(token))
        .routes(routes!(health))
}

/// Whether this server can serve.
#[utoipa::path(get, path = "/healthz", tag = "operations",
    responses((status = OK, description = "It can.", body = String)))]
async fn health(State(app): State<App>) -> Result<&'static str> {
    app.store.check_health().await?;
    Ok("ok\n")
}

/// This server's metrics, for callers on its own network or with the operator's token.
#[utoipa::path(get, path = "/metrics", tag = "operations", security((), ("token" = [])),
    responses((status = OK, description = "In Prometheus's format.", body = String)))]
async fn get_metrics(
    State(app): State<App>,
    Extension(MetricsToken(token)): Extension<MetricsToken>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Result<impl IntoResponse> {
    let sent = bearer_token(request.headers()).map(TokenHash::of);
    match token {
        Some(_) if sent != token => return Err(Error::WrongMetricsToken),
        None if !is_private(client.peer) || looks_forwarded(&app, &request) => {
            return Err(Error::NotLocal);
        }
        _ => {}
    }
    let (moment, seconds) = (app.clock.moment(), |ms: i64| ms as f64 / 1000.0);
    let since_outage = moment.now - moment.outages.latest_end();
    gauge!("fourline_watched_games").set(app.hub.watched().len() as f64);
    gauge!("fourline_sockets").set(app.limits.sockets.total() as f64);
    gauge!("fourline_bus_up").set(u8::from(app.bus.is_up()));
    gauge!("fourline_heartbeat_age_seconds").set(seconds(moment.now - moment.confirmed_until));
    gauge!("fourline_last_outage_timestamp_seconds").set(seconds(clock::date() - since_outage));
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], observe::render()))
}

fn is_private(peer: IpAddr) -> bool {
    match peer.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    }
}

/// A proxy need not say that it is one. With its defaults, nginx only asks in HTTP/1.0.
fn looks_forwarded(app: &App, request: &Request) -> bool {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    request.version() == Version::HTTP_10
        || FORWARDING_HEADERS.iter().any(|name| request.headers().contains_key(*name))
        || host.is_some_and(|host| app.addresses.is_public_name(host))
}
