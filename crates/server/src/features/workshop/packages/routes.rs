//! Serves the packages' files.

use std::{io::Read, sync::Arc, time::Duration};

use axum::{
    Extension,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use flate2::read::GzDecoder;

use super::{Availability, Packages, bundle::VERSION};
use crate::platform::{
    error::{Error, Missing, Result},
    http::extract::Path,
};

/// One of many servers may be asked for a file before any visitor has opened its workshop.
const FETCH_TIME: Duration = Duration::from_secs(25);

/// The address of a file, or with `""` of their folder.
pub fn url(name: &str) -> String {
    format!("/workshop/packages/{}/{name}", *VERSION)
}

pub async fn file(
    Extension(packages): Extension<Arc<Packages>>,
    Path((version, name)): Path<(String, String)>,
    request: HeaderMap,
) -> Result<Response> {
    if version != *VERSION {
        return Err(Error::NotFound(Missing::File));
    }
    let Availability::Ready(bundle) = packages.wait(FETCH_TIME).await else {
        return Err(Error::Busy);
    };
    let gzipped = bundle.gzipped(&name).ok_or(Error::NotFound(Missing::File))?;
    let kind = match name.rsplit('.').next() {
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encodings = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
    if encodings.is_some_and(|list| list.contains("gzip")) {
        return Ok((headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response());
    }
    // Some schools' filters take the header away.
    let plain = tokio::task::spawn_blocking(move || {
        let mut plain = Vec::new();
        GzDecoder::new(&gzipped[..]).read_to_end(&mut plain).ok().map(|_| plain)
    });
    Ok((headers, plain.await.ok().flatten().ok_or(Error::Busy)?).into_response())
}
