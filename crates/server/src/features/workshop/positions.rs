//! The positions that bots are tried on: a match's openings, and the exercises of `fourline test`.
//! They are the same for everyone, so each board's are worked out once.

use std::sync::OnceLock;

use axum::extract::State;
use fourline_api::workshop::{Exercise, Step};
use fourline_bots::testing;
use fourline_engine::internal::exercises::{self, Skill};
use fourline_rules::Shape;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::lessons::idea_code;
use crate::{
    features::openings,
    games::{App, moves_text},
    platform::{
        error::{Error, Result},
        http::extract::{Json, Query, parse_board},
        limits::Address,
    },
};

static STEPS: [OnceLock<Option<Vec<Step>>>; Shape::PRESETS.len()] = [const { OnceLock::new() }; _];

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_openings)).routes(routes!(list_steps))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Preset {
    /// One of the preset boards. The default is `7x6`.
    board: Option<String>,
}

impl Preset {
    /// Its place among the presets.
    fn index(&self) -> Result<usize> {
        let shape = parse_board(self.board.as_deref())?.unwrap_or_default();
        Shape::PRESETS.iter().position(|&preset| preset == shape).ok_or(Error::NotAPreset)
    }
}

/// Short openings that leave both sides a game, as `fourline match` uses. It needs no token.
#[utoipa::path(get, path = "/api/workshop/openings", tag = "workshop", params(Preset),
    responses((status = OK, description = "The moves of each.", body = Vec<String>)))]
async fn list_openings(
    State(app): State<App>,
    address: Address,
    Query(preset): Query<Preset>,
) -> Result<Json<Vec<String>>> {
    app.limits.analyses.check(&address)?;
    let openings = openings::all(Shape::PRESETS[preset.index()?]).await?;
    Ok(Json(openings.iter().map(moves_text).collect()))
}

/// The positions of `fourline test`, for each of its ideas in order. It needs no token.
#[utoipa::path(get, path = "/api/workshop/steps", tag = "workshop", params(Preset),
    responses((status = OK, description = "Some boards have no position for an idea.",
        body = Vec<Step>)))]
async fn list_steps(
    State(app): State<App>,
    address: Address,
    Query(preset): Query<Preset>,
) -> Result<Json<&'static Vec<Step>>> {
    app.limits.analyses.check(&address)?;
    let index = preset.index()?;
    let get = move || STEPS[index].get_or_init(|| steps(Shape::PRESETS[index])).as_ref();
    tokio::task::spawn_blocking(get).await.ok().flatten().map(Json).ok_or(Error::Busy)
}

fn steps(shape: Shape) -> Option<Vec<Step>> {
    let all = exercises::generate(shape, testing::USUAL_SEED).ok()?;
    let step = |skill: Skill| {
        let exercises = all.iter().filter(|each| each.skill == skill).map(|each| Exercise {
            moves: moves_text(&each.game),
            right_columns: each.right_columns.iter().map(|column| column.number()).collect(),
            seed: testing::seed_for(&each.game).to_string(),
        });
        Step { idea: idea_code(skill), exercises: exercises.collect() }
    };
    Some(Skill::all().map(step).collect())
}
