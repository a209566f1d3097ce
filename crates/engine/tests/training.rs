//! Training can be repeated and resumed, and learns something.

use std::fs;

use fourline_engine::internal::training::{
    Lesson, Plan, collect_lessons, fit_order, train_evaluation,
};
use fourline_rules::Shape;

#[test]
fn an_evaluation_that_is_stopped_and_resumed_ends_with_the_same_weights() {
    for shape in [Some("5x4".parse().unwrap()), None] {
        let folder = tempfile::TempDir::new().unwrap();
        let [whole, stopped, other] =
            ["whole", "stopped", "other"].map(|name| folder.path().join(name));
        let plan = Plan { shape, seed: 1, rounds: 2, positions: 2_000 };
        let mut keep_first_round = |round, _| {
            if round == 1 {
                fs::copy(&whole, &stopped).unwrap();
            }
        };
        let weights = train_evaluation(plan, None, &whole, &mut keep_first_round).unwrap();

        let mut rounds = Vec::new();
        assert!(
            train_evaluation(plan, None, &stopped, &mut |round, _| rounds.push(round)).unwrap()
                == weights
        );
        assert_eq!(rounds, [2]);
        assert!(
            train_evaluation(Plan { seed: 2, ..plan }, None, &other, &mut |_, _| {}).unwrap()
                != weights
        );

        let saved = fs::read(&other).unwrap();
        let error = train_evaluation(plan, None, &other, &mut |_, _| {}).unwrap_err();
        assert!(
            error.to_string().ends_with("is not a checkpoint of this run, so it was left alone")
        );
        assert!(fs::read(&other).unwrap() == saved);
    }
}

#[test]
fn the_error_of_an_evaluation_falls_as_it_plays() {
    let folder = tempfile::TempDir::new().unwrap();
    let plan = Plan { shape: Some("5x4".parse().unwrap()), seed: 1, rounds: 4, positions: 10_000 };
    let mut errors = Vec::new();
    train_evaluation(plan, None, &folder.path().join("saved"), &mut |_, error| errors.push(error))
        .unwrap();
    assert!(errors[3] < errors[0] * 0.7, "{errors:?}");
}

#[test]
fn training_can_start_from_weights_but_only_those_of_its_size() {
    let folder = tempfile::TempDir::new().unwrap();
    let plan = Plan { shape: Some("5x4".parse().unwrap()), seed: 1, rounds: 1, positions: 20_000 };
    let train = |plan, start: Option<&[u8]>, name| {
        let mut error = 0.0;
        train_evaluation(plan, start, &folder.path().join(name), &mut |_, last| error = last)
            .map(|weights| (weights, error))
    };
    let (weights, from_nothing) = train(plan, None, "first").unwrap();
    let (_, from_weights) = train(plan, Some(&weights), "second").unwrap();
    assert!(from_weights < from_nothing * 0.8, "{from_nothing}, then {from_weights}");

    let error = train(plan, None, "second").unwrap_err();
    assert!(error.to_string().contains("is not a checkpoint of this run"));

    let other_board = Plan { shape: Some(Shape::STANDARD), ..plan };
    for (plan, start) in [(other_board, &weights[..]), (plan, &weights[..200]), (plan, &[])] {
        let error = train(plan, Some(start), "third").unwrap_err();
        assert_eq!(
            error.to_string(),
            "the weights to start from are damaged, or for a board of another size"
        );
    }
}

#[test]
fn lessons_and_the_order_that_is_fitted_to_them_follow_from_their_seeds() {
    let collect = |seed| -> Vec<_> {
        let boards = [Shape::STANDARD, Shape::OCTAGON, "9x7:5".parse().unwrap()];
        boards
            .into_iter()
            .flat_map(|shape| collect_lessons(shape, seed).unwrap().take(100))
            .collect()
    };
    let lessons = collect(1);
    assert!(lessons == collect(1) && lessons != collect(2));
    for lesson in &lessons {
        assert_eq!(Lesson::from_bytes(&lesson.to_bytes().try_into().unwrap()), *lesson);
    }
    let weights = fit_order(lessons.clone(), 1);
    assert!(weights == fit_order(lessons.clone(), 1) && weights != fit_order(lessons, 2));
}
