//! Runs the recorder under the user's own Python.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::{NamedTempFile, TempDir};
use walkdir::WalkDir;

use super::output::Fallible;
use super::sandbox;
use crate::debug::protocol::{InterpreterError, PYTHON_FILES, Python};
use crate::formats::python::AGENT_CLASSES;

const OLDEST_VERSION: (u32, u32) = (3, 9);
/// An answer is cut off here, since the student's code could write to the recorder's output without end.
const LONGEST_ANSWER: u64 = 256 << 20;
/// No sandbox limits the size of a folder, so the scratch folder is looked at this often.
const SCRATCH_INTERVAL: Duration = Duration::from_millis(100);
const SCRATCH_BYTES: u64 = 64 << 20;
/// Each file counts as at least this large, which limits their number too.
const BYTES_OF_AN_ENTRY: u64 = 64 << 10;

/// What `python/locate.py` prints.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PythonLocation {
    version: (u32, u32),
    executable: PathBuf,
    user_base: PathBuf,
    files: Vec<PathBuf>,
}

/// A folder with the recorder's files, and a Python that is known to run them.
pub struct PythonEnvironment {
    folder: TempDir,
    python: PythonLocation,
    is_confined: bool,
}

impl PythonEnvironment {
    pub fn new(program: &str, is_confined: bool) -> Fallible<PythonEnvironment> {
        let folder = TempDir::new()?;
        for (path, text) in PYTHON_FILES {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
            std::fs::write(path, text)?;
        }
        let mut python = locate(program)?;
        python.files.push(folder.path().into());
        let environment = PythonEnvironment { folder, python, is_confined };
        environment.check().map_err(|why| match is_confined {
            true => format!(
                "the code cannot be confined here, so it was not run: {why}. Open it in the page, which confines it \
                 on any system, or pass --unconfined to run it with all of your own rights"
            ),
            false => format!("{program}: {why}"),
        })?;
        Ok(environment)
    }

    /// Checks that the recorder starts, and that the sandbox really keeps an outside file from it.
    fn check(&self) -> Fallible<()> {
        let (scratch, outside) = (TempDir::new()?, NamedTempFile::new()?);
        let command = || self.command(scratch.path());
        // With no request to read, the recorder ends at once.
        let started = command()?.args(["-m", "recorder", "60"]).output()?;
        if !started.status.success() {
            let complaint = String::from_utf8_lossy(&started.stderr);
            return Err(
                format!("Python did not start ({})", complaint.lines().last().unwrap_or("it did not say why")).into()
            );
        }
        let read = ["-c", "import sys; open(sys.argv[1])"];
        if self.is_confined && command()?.args(read).arg(outside.path()).output()?.status.success() {
            return Err("the sandbox does not keep other files from it".into());
        }
        Ok(())
    }

    fn command(&self, scratch: &Path) -> Fallible<Command> {
        let PythonLocation { executable, user_base, files, .. } = &self.python;
        let mut command = Command::new(executable);
        let mut path = vec![self.folder.path().to_owned()];
        if self.is_confined {
            command = sandbox::command(executable, files, scratch)?;
            command.env_clear().env("HOME", scratch).env("TMPDIR", scratch).env("PYTHONUSERBASE", user_base);
        } else {
            path.extend(std::env::var_os("PYTHONPATH").iter().flat_map(std::env::split_paths));
        }
        command.current_dir(scratch).env("PYTHONPATH", std::env::join_paths(path)?);
        // A fixed seed makes sets iterate in the same order on every run. The sandbox allows no threads, even numpy's.
        command.envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("OMP_NUM_THREADS", "1")]);
        Ok(command)
    }
}

/// Finds the real interpreter. `program` may be a launcher, such as pyenv's, which could not run in the sandbox.
fn locate(program: &str) -> Fallible<PythonLocation> {
    let hint = "name your Python 3 with --python";
    // With `-c`, Python would import from the working folder, which may hold submissions. So we run a script.
    let folder = TempDir::new()?;
    let script = folder.path().join("locate.py");
    std::fs::write(&script, include_str!("../../python/locate.py"))?;
    let output = Command::new(program).arg("-E").arg(script).output();
    let output = output.map_err(|error| format!("{program}: {error}; {hint}"))?;
    let python: PythonLocation =
        serde_json::from_slice(&output.stdout).map_err(|_| format!("{program} does not run Python; {hint}"))?;
    let ((major, minor), (_, oldest)) = (python.version, OLDEST_VERSION);
    if python.version < OLDEST_VERSION {
        return Err(format!("{program} is Python {major}.{minor}, and 3.{oldest} or later is needed; {hint}").into());
    }
    Ok(python)
}

/// A recorder process that starts at the first request, and has `seconds` for each class.
pub struct LocalPython<'a> {
    environment: &'a PythonEnvironment,
    seconds: u64,
    process: Option<Process>,
}

struct Process {
    child: Child,
    requests: Sender<String>,
    answers: Receiver<String>,
    began: Instant,
    /// The student's code may write here. The folder is deleted with the process.
    scratch: TempDir,
}

impl Process {
    fn has_filled_its_scratch(&self) -> bool {
        let entries = WalkDir::new(self.scratch.path()).into_iter();
        // A folder that cannot be read could hold anything.
        let sizes = entries.map(|entry| match entry.and_then(|entry| entry.metadata()) {
            Ok(facts) => facts.len().max(BYTES_OF_AN_ENTRY),
            Err(error) if error.io_error().is_some_and(|error| error.kind() == ErrorKind::NotFound) => 0,
            Err(_) => SCRATCH_BYTES,
        });
        sizes.sum::<u64>() + self.bytes_in_deleted_files() > SCRATCH_BYTES
    }

    /// A file that was deleted while open has no name in the folder. Only Linux lists those.
    fn bytes_in_deleted_files(&self) -> u64 {
        let open = std::fs::read_dir(format!("/proc/{}/fd", self.child.id())).into_iter().flatten().flatten();
        let deleted = open.filter(|file| file.path().read_link().is_ok_and(|name| !name.exists()));
        deleted.filter_map(|file| Some(std::fs::metadata(file.path()).ok()?.len())).sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The process may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl<'a> LocalPython<'a> {
    pub fn new(environment: &'a PythonEnvironment, seconds: u64) -> LocalPython<'a> {
        LocalPython { environment, seconds, process: None }
    }

    fn start(&self) -> Option<Process> {
        let folder = TempDir::new().ok()?;
        let mut command = self.environment.command(folder.path()).ok()?;
        // If prunelab is killed, this limit still ends the process. It covers the loading and every class.
        let processor_seconds = self.seconds.saturating_mul(AGENT_CLASSES.len() as u64 + 1).min(u32::MAX.into());
        command.args(["-m", "recorder", &processor_seconds.to_string()]).stderr(Stdio::null());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        let (mut input, mut output) = (child.stdin.take()?, BufReader::new(child.stdout.take()?));
        let (requests, to_write) = mpsc::channel::<String>();
        let (read, answers) = mpsc::channel();
        // A pipe has no time limit of its own, so a thread waits on it.
        std::thread::spawn(move || {
            to_write.iter().try_for_each(|request| {
                writeln!(input, "{request}").ok()?;
                read.send(output.by_ref().take(LONGEST_ANSWER).lines().next()?.ok()?).ok()
            })
        });
        Some(Process { child, requests, answers, began: Instant::now(), scratch: folder })
    }
}

impl Python for LocalPython<'_> {
    fn answer(&mut self, request: &str) -> Result<String, InterpreterError> {
        let process = self.process.take().or_else(|| self.start()).ok_or(InterpreterError::Died)?;
        process.requests.send(request.into()).map_err(|_| InterpreterError::Died)?;
        let answer = loop {
            match process.answers.recv_timeout(SCRATCH_INTERVAL) {
                _ if process.has_filled_its_scratch() => return Err(InterpreterError::WroteTooMuch),
                Err(RecvTimeoutError::Disconnected) => return Err(InterpreterError::Died),
                _ if process.began.elapsed().as_secs() >= self.seconds => {
                    return Err(InterpreterError::OutOfTime { seconds: self.seconds });
                }
                Ok(answer) => break answer,
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        self.process = Some(process);
        Ok(answer)
    }

    fn restart_clock(&mut self) {
        if let Some(process) = &mut self.process {
            process.began = Instant::now();
        }
    }
}
