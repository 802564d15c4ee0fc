//! The `.lay` format.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Cell, Layout};
use crate::limits;
use crate::problem::{At, BoardError, InputError, Limited, Note, Place, Problem, Result, excerpt};

/// Written above rows that would otherwise pass for a title, an underline or a tree, such as `1 2` or `--`.
const HEADING: &str = "# Every line below is a row of the maze.";

/// A maze's cells as symbols, before anyone checks that it can be played.
pub struct Grid {
    /// From the top, all of one width, in `% . o P G 1 2 3 4` and space.
    pub rows: Vec<String>,
    /// The refusal for the first long row that lost more than wall or floor.
    pub loss: Option<Problem>,
    notes: Vec<Note>,
    /// Where each `P` stands in the text.
    pacmen: Vec<Place>,
}

/// Whether a text is meant as a maze, even a faulty one.
pub fn is_a_maze(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let uncommented: Vec<&str> = lines.iter().copied().filter(|line| !line.starts_with('#')).collect();
    lines.contains(&HEADING)
        || has_percent_walls(&uncommented)
        || has_hash_walls(&lines, &uncommented)
        || has_only_cells(&uncommented)
}

/// Trees have brackets or `=`, and mazes have neither.
fn is_tree_like(line: &&str) -> bool {
    line.contains(['[', '(', '{', '=', '［', '（', '【', '｛', '＝'])
}

/// Two clean rows make a maze, whatever is around them. One does where nothing looks like a tree.
fn has_percent_walls(uncommented: &[&str]) -> bool {
    let mut walled = uncommented.iter().filter(|line| line.contains('%'));
    let clean_rows = walled.clone().filter(|line| !is_tree_like(line) && !line.contains('#')).count();
    clean_rows >= 2 || (walled.next().is_some() && !uncommented.iter().any(is_tree_like))
}

/// Rows with `#` walls look like a tree's comments, so they need more evidence.
fn has_hash_walls(lines: &[&str], uncommented: &[&str]) -> bool {
    let all_enclosed = uncommented.is_empty() && lines.iter().all(|line| line.ends_with('#'));
    let walled_rows = lines.iter().filter(|line| line.starts_with('#') || line.ends_with('#')).count();
    let has_border = lines.iter().any(|line| line.starts_with("##"));
    let has_pacman = lines.iter().any(|line| line.contains('P'));
    all_enclosed || (walled_rows >= 3 && has_border && has_pacman && !uncommented.iter().any(is_tree_like))
}

fn has_only_cells(uncommented: &[&str]) -> bool {
    let mut symbols = uncommented.iter().flat_map(|line| line.chars());
    symbols.clone().all(|symbol| "%.oPG1234 -".contains(symbol)) && symbols.any(|symbol| symbol == 'P')
}

pub fn read_grid(text: &str) -> Result<Grid> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let hash_walls =
        !lines.iter().any(|line| is_walled_row(line, '%')) && lines.iter().any(|line| is_walled_row(line, '#'));
    let wall = if hash_walls { '#' } else { '%' };
    let span = rows_below_heading(&lines).or_else(|| row_span(&lines, wall)).ok_or(InputError::Empty)?;
    let width = lines[span.start].chars().count();
    if width.max(span.len()) > limits::MAZE_SIDE {
        return Err(Limited::MazeSide.exceeded().into());
    }

    let mut grid = Grid { rows: Vec::new(), loss: None, notes: Vec::new(), pacmen: Vec::new() };
    let mut unknown = BTreeSet::new();
    let mut long_row = None;
    for (index, raw) in text.lines().enumerate().take(span.end).skip(span.start) {
        let indent = raw.chars().take_while(|cell| cell.is_whitespace()).count();
        let place = |offset: usize| Place { line: index + 1, column: indent + offset + 1 };
        let (row, found) = (grid.rows.len() + 1, lines[index].chars().count());
        if found < width {
            return Err(BoardError::ShortRow { row, found, width }.at(place(found)));
        }
        if found > width {
            long_row.get_or_insert(Note::LongRow { row, width });
            let lost: String = lines[index].chars().skip(width).collect();
            if grid.loss.is_none() && lost.contains(|symbol| ".oPG1234".contains(symbol)) {
                grid.loss = Some(BoardError::LongRow { row, width, lost: excerpt(&lost) }.at(place(width)));
            }
        }
        let symbols = lines[index].chars().take(width).enumerate().map(|(offset, symbol)| match symbol {
            _ if symbol == wall => '%',
            'P' => {
                grid.pacmen.push(place(offset));
                symbol
            }
            '.' | 'o' | 'G' | '1'..='4' | ' ' => symbol,
            _ => {
                unknown.insert(symbol);
                ' '
            }
        });
        grid.rows.push(symbols.collect());
    }

    let count = lines.iter().filter(|line| !line.is_empty() && **line != HEADING).count() - span.len();
    let characters: Vec<String> = unknown.iter().take(12).map(|symbol| symbol.escape_debug().to_string()).collect();
    grid.notes.extend((count > 0).then_some(Note::SkippedLines { count }));
    grid.notes.extend(hash_walls.then_some(Note::HashWalls));
    grid.notes.extend(long_row);
    grid.notes.extend((!unknown.is_empty()).then(|| Note::UnknownCells { characters: characters.join(" ") }));
    Ok(grid)
}

/// A line with walls in it that is not a sentence about walls.
fn is_walled_row(line: &str, wall: char) -> bool {
    let is_prose =
        |symbol: char| (symbol.is_lowercase() && symbol != 'o') || (!symbol.is_ascii() && !symbol.is_whitespace());
    let enclosed = line.len() > 1 && line.starts_with(wall) && line.ends_with(wall);
    let comment = wall != '#' && line.starts_with('#') && !line.ends_with(['#', wall]);
    line.contains(wall) && !comment && !line.contains(['=', '"']) && (enclosed || !line.chars().any(is_prose))
}

/// A row without walls. Dashes count only as `write` leaves them, so that an underline is none.
fn is_open_row(line: &str) -> bool {
    let inside = line.strip_prefix('-').unwrap_or(line);
    let inside = inside.strip_suffix('-').unwrap_or(inside);
    let is_floor = !inside.is_empty() && inside.trim().is_empty();
    (is_floor || inside.contains(['.', 'o', 'P', 'G'])) && inside.chars().all(|cell| ".oPG1234 ".contains(cell))
}

fn rows_below_heading(lines: &[&str]) -> Option<Range<usize>> {
    let first = lines.iter().position(|line| *line == HEADING)? + 1;
    let count = lines[first..].iter().take_while(|line| !line.is_empty() && **line != HEADING).count();
    (count > 0).then_some(first..first + count)
}

/// The lines that are the maze: from the first walled row to the last, and any open rows that fit against them.
fn row_span(lines: &[&str], wall: char) -> Option<Range<usize>> {
    let walled = lines.iter().any(|line| is_walled_row(line, wall));
    let is_row = |line: &&str| if walled { is_walled_row(line, wall) } else { is_open_row(line) };
    let (mut first, mut last) = (lines.iter().position(is_row)?, lines.iter().rposition(is_row)?);
    let width = lines[first].chars().count();
    let fits = |line: &str| is_open_row(line) && line.len() == width;
    while first > 0 && fits(lines[first - 1]) {
        first -= 1;
    }
    while lines.get(last + 1).is_some_and(|line| fits(line)) {
        last += 1;
    }
    Some(first..last + 1)
}

pub fn read(text: &str) -> Result<(Layout, Vec<Note>)> {
    let mut grid = read_grid(text)?;
    grid.loss.take().map_or_else(|| layout_of(grid), Err)
}

/// The course cuts a long row whatever is lost, and its tests were recorded so.
pub fn read_as_the_course(text: &str) -> Result<Layout> {
    Ok(layout_of(read_grid(text)?)?.0)
}

fn layout_of(Grid { rows, mut notes, pacmen, .. }: Grid) -> Result<(Layout, Vec<Note>)> {
    match pacmen[..] {
        [] => return Err(BoardError::NoPacman.into()),
        [_] => {}
        [_, second, ..] => return Err(BoardError::SeveralPacmen { count: pacmen.len() }.at(second)),
    }
    let (width, height) = (rows[0].len(), rows.len());
    let mut cells = Vec::with_capacity(width * height);
    let mut agents = Vec::new();
    for (y, row) in rows.iter().rev().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            cells.push(match symbol {
                '%' => Cell::Wall,
                '.' => Cell::Food,
                'o' => Cell::Capsule,
                _ => Cell::Floor,
            });
            let rank = match symbol {
                'P' => Some(0),
                'G' => Some(1),
                _ => symbol.to_digit(10),
            };
            agents.extend(rank.map(|rank| (rank, x, y)));
        }
    }
    if agents.len() - 1 > limits::GHOSTS {
        return Err(Limited::Ghosts.exceeded().into());
    }
    agents.sort_unstable();
    let starts = agents.into_iter().map(|(_, x, y)| (x, y)).collect();
    let layout = Layout { width, height, cells, starts };
    notes.extend(why_unwinnable(&layout));
    Ok((layout, notes))
}

fn why_unwinnable(layout: &Layout) -> Option<Note> {
    let (mut distances, (x, y)) = (Vec::new(), layout.starts[0]);
    layout.flood(y * layout.width + x, &mut distances, &mut Vec::new());
    let farthest_food =
        layout.cells.iter().zip(distances).filter(|(cell, _)| **cell == Cell::Food).map(|(_, far)| far).max();
    match farthest_food {
        None => Some(Note::NoFood),
        Some(u32::MAX) => Some(Note::UnreachableFood),
        Some(_) => None,
    }
}

/// The text of a grid. Floor on the left or right edge becomes `-`, since a reader trims spaces there.
pub fn write(rows: &[String]) -> String {
    let line = |row: &String| {
        let last = row.chars().count().saturating_sub(1);
        let symbols = row
            .chars()
            .enumerate()
            .map(|(x, symbol)| if symbol == ' ' && (x == 0 || x == last) { '-' } else { symbol });
        symbols.chain(['\n']).collect::<String>()
    };
    let text: String = rows.iter().map(line).collect();
    let reads_back = is_a_maze(&text) && read_grid(&text).is_ok_and(|grid| grid.rows == rows);
    if reads_back { text } else { format!("{HEADING}\n{text}") }
}
