//! The workshop, where people write Python bots and run them in their own browser. The server keeps
//! their code, referees, and plays the levels. It never runs the code.

mod code;
mod comments;
mod lessons;
pub mod packages;
mod page;
mod positions;
mod referee;
mod sandbox;

use std::{path::PathBuf, sync::Arc};

use axum::{Extension, Router, routing::get};

use self::packages::Packages;
pub use self::{code::routes::check_code, sandbox::setup as sandbox_setup};
use crate::features::Feature;

pub fn feature(packages_folder: PathBuf) -> Feature {
    let pages = Router::new()
        .route("/workshop", get(page::page))
        .route("/workshop/sandbox", get(sandbox::page))
        .route("/workshop/packages/{version}/{*name}", get(packages::routes::file))
        .layer(Extension(Arc::new(Packages::new(packages_folder))));
    Feature {
        api: code::routes::routes().merge(referee::routes()).merge(positions::routes()),
        pages,
        player_data: vec![&code::records::Data],
        ..Feature::default()
    }
}
