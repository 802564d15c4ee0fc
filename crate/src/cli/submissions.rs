//! Reading a student's file, and the course's tests and modules for it.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::output::Fallible;
use super::{course, input};
use crate::classroom::code::choice::FRAMEWORK;
use crate::formats::python::{self, encoding};
use crate::teach::files::CourseFile;

pub fn read_code(path: &Path) -> Fallible<String> {
    input::read_with(path, |bytes| python::read(&encoding::decode(bytes)?))
}

/// Whether a path lies among the students' files. What the teacher names as the `course` there is theirs.
fn is_handed_in(path: &Path, course: &Path, handed_in: &[PathBuf]) -> bool {
    let mut roots = handed_in.iter().filter_map(|root| root.canonicalize().ok());
    roots.any(|root| path == root || (path.starts_with(&root) && root.starts_with(course)))
}

/// The tests below a folder, with their solutions and `CONFIG`s. Paths are absolute, since a folder names its question.
pub fn tests_in(folder: &Path, handed_in: &[PathBuf]) -> Fallible<Vec<CourseFile>> {
    let mut tests = course::tests_in(folder)?;
    let root = folder.canonicalize()?;
    tests.retain(|test| !is_handed_in(Path::new(&test.path), &root, handed_in));
    if tests.is_empty() {
        return Err(format!("{}: found no .test file of the course's", folder.display()).into());
    }
    let around = |test: &CourseFile| {
        let path = Path::new(&test.path);
        let configs = path.ancestors().skip(1).take(2).map(|folder| folder.join("CONFIG"));
        configs.chain([path.with_extension("solution")]).collect_vec()
    };
    let others = tests.iter().flat_map(around).unique().filter_map(|path| course::read(&path).ok()).collect_vec();
    Ok([tests, others].concat())
}

fn is_the_courses(folder: &Path) -> bool {
    FRAMEWORK[..2].iter().all(|name| folder.join(name).is_file())
}

/// The course's Python files, if a folder at or just above its tests has them.
pub fn modules_near(tests: &Path, handed_in: &[PathBuf]) -> Fallible<Vec<CourseFile>> {
    let tests = tests.canonicalize()?;
    let mut places = tests.ancestors().take(3).filter(|folder| !is_handed_in(folder, &tests, handed_in));
    places.find(|folder| is_the_courses(folder)).map_or(Ok(Vec::new()), modules_in)
}

/// The course's Python files, if a file that the user names stands among them.
pub fn modules_beside(file: &Path) -> Fallible<Vec<CourseFile>> {
    let Ok(file) = file.canonicalize() else { return Ok(Vec::new()) };
    file.parent().filter(|folder| is_the_courses(folder)).map_or_else(|| Ok(pacai_around(&file)), modules_in)
}

fn modules_in(folder: &Path) -> Fallible<Vec<CourseFile>> {
    let module = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| name.ends_with(".py"))?;
        // A link in a submission could lead to any file of the user's.
        entry.file_type().ok().filter(|kind| kind.is_file())?;
        Some(CourseFile { path: name, text: input::read_with(&entry.path(), encoding::decode).ok()? })
    };
    Ok(folder.read_dir()?.flatten().filter_map(module).collect())
}

/// The modules of the package, by their paths, if the file stands in its `pacai/student`.
fn pacai_around(file: &Path) -> Vec<CourseFile> {
    let student = file.parent().filter(|folder| folder.ends_with("pacai/student"));
    let Some(package) = student.and_then(Path::parent) else { return Vec::new() };
    let module = |entry: DirEntry| {
        let path = course::with_forward_slashes(&Path::new("pacai").join(entry.path().strip_prefix(package).ok()?));
        (entry.file_type().is_file() && path.ends_with(".py")).then_some(())?;
        Some(CourseFile { path, text: input::read_with(entry.path(), encoding::decode).ok()? })
    };
    WalkDir::new(package).into_iter().flatten().filter_map(module).collect()
}
