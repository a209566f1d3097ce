//! The parts of the OpenAPI document that no single route declares.

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    response::{IntoResponse, Response},
    routing::get,
};
use fourline_api::{Problem, Signal};
use utoipa::{
    OpenApi,
    openapi::{
        self, Content, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use crate::games::App;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Fourline",
        description = "Play Four in a Row. Clients must tolerate unknown fields and enum values."
    ),
    paths(get_document),
    components(schemas(Problem, Signal))
)]
struct Shared;

/// Serves the document, given the part that the routes declare.
pub fn routes(declared: openapi::OpenApi) -> Router<App> {
    Router::new()
        .route("/api/openapi.json", get(get_document))
        .with_state(Arc::new(complete(declared)))
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", tag = "operations",
    responses((status = OK, description = "The OpenAPI document.", body = Object)))]
async fn get_document(State(document): State<Arc<openapi::OpenApi>>) -> Response {
    axum::Json(&*document).into_response()
}

fn complete(routes: openapi::OpenApi) -> openapi::OpenApi {
    let mut document = Shared::openapi().merge_from(routes);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);

    let refusal = ResponseBuilder::new()
        .description("A refusal (4xx), which changed nothing, or a request to try again (503).")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for path in document.paths.paths.values_mut() {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".into(), refusal.clone().into());
        }
    }
    document
}
