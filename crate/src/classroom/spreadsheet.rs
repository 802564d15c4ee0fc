//! CSV that Excel opens rightly, and that a gradebook can import.

use crate::display::cell::as_text;

/// Text that starts like a formula is marked as text. A number stays a number, whatever its sign.
#[derive(Clone, Debug, Default)]
pub struct Cell(String);

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell(as_text(&text.replace(char::is_control, " ")))
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        text.as_str().into()
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Cell {
        // Adding zero takes the sign from −0.
        if number.is_finite() { Cell((number + 0.0).to_string()) } else { number.to_string().into() }
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Cell {
        Cell(number.to_string())
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Cell {
        Cell(number.to_string())
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        value.map_or_else(Cell::default, Into::into)
    }
}

/// Without the byte-order mark, Excel would read Chinese names in the system's code page.
pub fn write(rows: impl IntoIterator<Item = Vec<Cell>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{FEFF}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| &cell.0)).expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
