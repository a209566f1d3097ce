//! A rating's course as a line.

pub struct RatingChart {
    ratings: Vec<i64>,
    pub lowest: i64,
    pub highest: i64,
}

impl RatingChart {
    pub const WIDTH: f64 = 600.0;
    pub const HEIGHT: f64 = 160.0;

    /// `None` if there are too few ratings for a line.
    pub fn new(ratings: Vec<i64>) -> Option<Self> {
        let (lowest, highest) = (*ratings.iter().min()?, *ratings.iter().max()?);
        (ratings.len() > 1).then_some(Self { ratings, lowest, highest })
    }

    pub fn points(&self) -> String {
        let span = (self.highest - self.lowest).max(1) as f64;
        let step = Self::WIDTH / (self.ratings.len() - 1) as f64;
        let point = |(index, rating): (usize, &i64)| {
            format!(
                "{:.1},{:.1} ",
                index as f64 * step,
                (self.highest - rating) as f64 / span * Self::HEIGHT
            )
        };
        self.ratings.iter().enumerate().map(point).collect()
    }
}
