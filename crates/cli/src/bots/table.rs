//! Columns of text.

/// The first column is aligned to the left and the rest to the right. Cells with no heading are left out.
pub fn draw<const N: usize>(heading: &[&str], rows: impl Iterator<Item = [String; N]>) -> String {
    let heading_row = heading.iter().map(|text| text.to_string()).collect();
    let rows: Vec<Vec<String>> = [heading_row].into_iter().chain(rows.map(Vec::from)).collect();
    let widths: Vec<_> = (0..heading.len())
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (text, &width))| {
            if column == 0 { format!("{text:width$}") } else { format!("  {text:>width$}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
