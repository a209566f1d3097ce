use crate::games::App;
use axum::Router;
pub fn routes() -> Router<App> {
    Router::new()
}
