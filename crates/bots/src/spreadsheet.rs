//! A table as a CSV file that spreadsheets open rightly.

use crate::{
    table::{Cell, Table},
    text::one_line,
};

/// Without it, Excel reads the file in the computer's old code page, and garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// With `semicolons`, it also has decimal commas, as Excel expects in much of Europe.
pub fn csv(table: &Table, semicolons: bool) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if semicolons { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in table.rows() {
        let cells = row.map(|cell| match cell {
            Cell::Text(text) => as_text(text),
            number if semicolons => number.to_string().replace('.', ","),
            number => number.to_string(),
        });
        writer.write_record(cells).expect("every row has the same length");
    }
    writer.into_inner().expect("it writes to memory")
}

/// Puts an apostrophe before whatever would start a formula. That includes what follows a comma or
/// a semicolon, since a spreadsheet that expects the other separator starts a cell there.
fn as_text(text: &str) -> String {
    let text = one_line(text);
    let parts = text.split_inclusive([',', ';']).map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        if is_formula { format!("'{part}") } else { part.into() }
    });
    parts.collect()
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn no_text_starts_a_formula_whichever_separator_is_expected() {
        for (text, written) in [
            ("=1+1.py", "'=1+1.py"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("a;-2,\"+3", "a;'-2,'\"+3"),
            ("Zoë, a-b=c.py", "Zoë, a-b=c.py"),
        ] {
            assert_eq!(as_text(text), written);
        }
    }
}
