use axum::extract::State;
use fourline_api::{Attempt, AttemptResult, Standing};
use fourline_engine::{
    SolveError, Solver, Stop,
    internal::puzzles::{self, Puzzle},
};
use fourline_rules::{Column, Game, Shape};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    choice::{self, SOLVING_TIME},
    progress::{self, Step},
};
use crate::{
    features::study::{permit::SolverPermit, views},
    games::App,
    platform::{
        clock,
        error::{Error, Result},
        http::extract::{Json, Path},
        limits::Address,
    },
    players::Caller,
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(attempt))
}

/// Try moves in a puzzle, which is named by the moves that lead to it.
///
/// Every move that meets the goal is accepted, and the defence is the toughest.
#[utoipa::path(post, path = "/api/puzzles/{moves}/attempts", tag = "study", security(("token" = [])),
    params(("moves" = String, Path)), request_body = Attempt,
    responses((status = OK, description = "Where the attempt stands.", body = AttemptResult)))]
async fn attempt(
    State(app): State<App>,
    address: Address,
    Caller { player, .. }: Caller,
    Path(moves): Path<String>,
    Json(Attempt { columns, reveal }): Json<Attempt>,
) -> Result<Json<AttemptResult>> {
    let column = |&column: &usize| {
        let width = Shape::STANDARD.width();
        Column::from_number(column)
            .filter(|_| column <= width)
            .ok_or(Error::NoSuchColumn { column, width })
    };
    let columns = columns.iter().map(column).collect::<Result<Vec<_>>>()?;
    let permit = SolverPermit::acquire(&app, address, Some(player.clone()))?;
    let puzzle = choice::named(&app, &permit, &moves).await?;
    let (name, day) = (puzzle.game.to_string(), choice::day_of(&puzzle, clock::date()));

    let play =
        move |solver: &mut Solver, stop: &Stop| play(solver, &puzzle, &columns, reveal, stop);
    let (standing, game) =
        app.scheduler.search(&permit.requester, Shape::STANDARD, SOLVING_TIME, play).await?;
    let step = match standing {
        _ if reveal => Some(Step::Revealed),
        Standing::Solved => Some(Step::Solved),
        Standing::Wrong => Some(Step::Erred),
        Standing::Open => None,
    };
    if let Some(step) = step {
        progress::record(&app, &player.id, &name, step, day).await?;
    }
    let progress = progress::of(&app, Some(&player.id)).await?;
    let was_shown =
        progress::was_shown(&app, &player.id, &name, day.unwrap_or_else(progress::today)).await?;
    Ok(Json(AttemptResult { standing, position: views::position(&game), progress, was_shown }))
}

fn play(
    solver: &mut Solver,
    puzzle: &Puzzle,
    columns: &[Column],
    reveal: bool,
    stop: &Stop,
) -> Result<(Standing, Game), SolveError> {
    let mut game = puzzle.game.clone();
    for column in columns.iter().copied().map(Some).chain(reveal.then_some(None)) {
        let column = match column {
            Some(column) => column,
            None => puzzle.answers(solver, game.position(), stop)?[0],
        };
        match puzzle.play(solver, &mut game, column, stop)? {
            puzzles::Standing::Open => {}
            puzzles::Standing::Solved => return Ok((Standing::Solved, game)),
            puzzles::Standing::Wrong => return Ok((Standing::Wrong, game)),
        }
    }
    Ok((Standing::Open, game))
}
