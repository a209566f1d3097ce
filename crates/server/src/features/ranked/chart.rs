//! A rating's course as a line.

use askama::Template;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 160.0;

#[derive(Template)]
#[template(path = "rating_chart.html")]
pub struct RatingChart {
    ratings: Vec<i64>,
    lowest: i64,
    highest: i64,
}

impl askama::filters::HtmlSafe for RatingChart {}

impl RatingChart {
    /// `None` if there are too few ratings for a line.
    pub fn new(ratings: Vec<i64>) -> Option<Self> {
        let (lowest, highest) = (*ratings.iter().min()?, *ratings.iter().max()?);
        (ratings.len() > 1).then_some(Self { ratings, lowest, highest })
    }

    fn points(&self) -> String {
        let span = (self.highest - self.lowest).max(1) as f64;
        let step = WIDTH / (self.ratings.len() - 1) as f64;
        let point = |(index, rating): (usize, &i64)| {
            format!(
                "{:.1},{:.1} ",
                index as f64 * step,
                (self.highest - rating) as f64 / span * HEIGHT
            )
        };
        self.ratings.iter().enumerate().map(point).collect()
    }
}
