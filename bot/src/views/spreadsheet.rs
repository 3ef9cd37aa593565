//! CSV that spreadsheets open as it is meant, with people's text as text.

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

/// Tells spreadsheets that the names are in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Names are always quoted, since some spreadsheets also split at semicolons and spaces.
pub fn writer() -> Writer<Vec<u8>> {
    WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.into())
}

/// Puts an apostrophe wherever a formula, a number or a truth value could begin. That is also after
/// a separator, since a spreadsheet that expects semicolons pays no heed to the quotes.
pub fn as_text(name: &str) -> String {
    let is_value = ["true", "false"].iter().any(|value| name.trim().eq_ignore_ascii_case(value));
    let (mut cell, mut may_begin) = (String::from(if is_value { "'" } else { "" }), true);
    for letter in name.chars() {
        let is_sign = letter.is_ascii_punctuation() || "＝＋－＠".contains(letter);
        if may_begin && (is_sign || letter.is_numeric()) {
            cell.push('\'');
        }
        cell.push(letter);
        may_begin = ",;".contains(letter) || (may_begin && letter.is_whitespace());
    }
    cell
}
