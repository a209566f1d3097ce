//! The parts of the OpenAPI document that no single route declares.

use fourline_api::{Problem, Signal};
use utoipa::{
    OpenApi,
    openapi::{
        self, Content, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Fourline",
        description = "Play Four in a Row. Clients must tolerate unknown fields and enum values."
    ),
    components(schemas(Problem, Signal))
)]
struct Shared;

pub fn complete(routes: openapi::OpenApi) -> openapi::OpenApi {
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
