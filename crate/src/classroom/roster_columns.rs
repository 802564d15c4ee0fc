//! Which of a roster's columns hold the ids and the names.

use itertools::Itertools;

use super::text::is_east_asian;

/// Titles are compared by their letters and digits. Of several columns of ids, the earliest here is taken.
const IDS: &str = "学号 學號 学生学号 学工号 学籍号 学生编号 学生id studentid sid studentnumber studentno studentidnumber \
                   sisuserid idnumber id号 universityid matriculationnumber matricno matrikelnummer registrationnumber \
                   rollnumber rollno uid uin id userid";
/// These serve as ids where there are no others.
const LOGINS: &str = "netid sisloginid loginid login username 用户名 账号 email emailaddress 邮箱 电子邮件 电子邮件地址 电子邮箱 identifier";
const NAMES: &str = "姓名 学生姓名 fullname studentname name student 学生 全名 名字 名称";
const GIVEN_NAMES: &str = "firstname givenname givennames forename first vorname 名 名字";
const FAMILY_NAMES: &str = "lastname surname familyname last nachname 姓 姓氏";

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Without the empty cells at its end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// The columns that have one of these titles. One in two languages, as `学号 (Student ID)`, counts by either.
    fn titled(&self, titles: &str) -> Vec<usize> {
        let keys = |cell: &String| {
            let letters = cell.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "");
            let (chinese, english): (String, String) = letters.chars().partition(|&symbol| is_east_asian(symbol));
            [letters, chinese, english]
        };
        let keys: Vec<[String; 3]> = self.cells.iter().map(keys).collect();
        let columns = |title| keys.iter().positions(move |keys| keys.iter().any(|key| key == title));
        titles.split(' ').flat_map(columns).unique().collect()
    }

    pub fn has_id_title(&self) -> bool {
        !self.titled(IDS).is_empty() || !self.titled(LOGINS).is_empty()
    }

    pub fn has_name_title(&self) -> bool {
        [NAMES, GIVEN_NAMES, FAMILY_NAMES].iter().any(|titles| !self.titled(titles).is_empty())
    }
}

#[derive(Default)]
pub struct Columns {
    pub id: usize,
    /// Whether another column might have been meant.
    pub is_a_guess: bool,
    /// The whole name, or the given and the family name.
    pub names: Vec<usize>,
    pub logins: Vec<usize>,
    pub canvas_id: Option<usize>,
}

pub fn has_digits(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_numeric() && !is_east_asian(symbol))
}

pub fn looks_like_an_id(text: &str) -> bool {
    has_digits(text) && !text.contains(|symbol: char| symbol == ' ' || is_east_asian(symbol))
}

impl Columns {
    pub fn of(header: Option<&Row>, rows: &[Row]) -> Option<Columns> {
        let titled = |titles| header.map_or(Vec::new(), |header| header.titled(titles));
        let is_filled = |column: &usize| rows.iter().any(|row| !row.cell(*column).is_empty());
        let is_canvas = !titled("sisuserid sisloginid").is_empty();
        let canvas_id = titled("id").first().copied().filter(|_| is_canvas);
        let logins = titled(LOGINS);
        let ids: Vec<usize> =
            titled(IDS).into_iter().filter(|column| Some(*column) != canvas_id).filter(is_filled).collect();
        let by_look = || column_of_ids(rows, &[&logins[..], canvas_id.as_slice()].concat());
        let id = ids.first().copied().or_else(|| logins.iter().copied().find(is_filled).filter(|_| is_canvas));
        let id = id.or_else(by_look).or_else(|| logins.iter().copied().find(is_filled))?;
        let names = match (&titled(GIVEN_NAMES)[..], &titled(FAMILY_NAMES)[..], &titled(NAMES)[..]) {
            ([given, ..], [family, ..], _) => vec![*given, *family],
            (_, _, [whole, ..]) | ([whole, ..], _, _) | (_, [whole, ..], _) => vec![*whole],
            _ => column_of_names(rows, id).into_iter().collect(),
        };
        Some(Columns { id, is_a_guess: ids.len() != 1, names, logins, canvas_id })
    }
}

fn columns(rows: &[Row]) -> std::ops::Range<usize> {
    0..rows.first().map_or(0, |row| row.cells.len())
}

fn mostly(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    rows.iter().filter(|row| test(row.cell(column))).count() * 2 > rows.len()
}

/// Without a title, it is the one column that could be: rows' numbers and marks are short, and sections repeat.
fn column_of_ids(rows: &[Row], others: &[usize]) -> Option<usize> {
    if rows.iter().all(|row| row.width() == 1) {
        return mostly(rows, 0, |cell| !cell.contains(|symbol| " ,;".contains(symbol) || is_east_asian(symbol)))
            .then_some(0);
    }
    let could_be = |&column: &usize| {
        mostly(rows, column, |cell| looks_like_an_id(cell) && cell.len() > 2 && !cell.contains('@'))
            && rows.iter().map(|row| row.cell(column)).unique().count() * 2 > rows.len()
    };
    columns(rows).filter(|column| !others.contains(column)).filter(could_be).exactly_one().ok()
}

fn column_of_names(rows: &[Row], id: usize) -> Option<usize> {
    let is_a_name = |cell: &str| cell.contains(char::is_alphabetic) && !has_digits(cell) && !cell.contains('@');
    let varies = |&column: &usize| rows.iter().map(|row| row.cell(column)).unique().count() * 2 > rows.len();
    columns(rows).filter(|&column| column != id && mostly(rows, column, is_a_name)).find(varies)
}
