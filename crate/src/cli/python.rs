//! The recorder, under the user's own Python.

use std::io::{BufRead, BufReader, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::Fallible;
use crate::debug::recording::{Halt, PYTHON_FILES, Python};

/// A folder with the recorder's files, and a Python that is known to run them.
pub struct Installed {
    folder: TempDir,
    program: PathBuf,
}

impl Installed {
    pub fn new(program: &str) -> Fallible<Installed> {
        // It is started in another folder. A bare name is left for the system to find.
        let found = if program.contains(path::is_separator) { path::absolute(program)? } else { program.into() };
        let installed = Installed { folder: TempDir::new()?, program: found };
        for (path, text) in PYTHON_FILES {
            let path = installed.folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
            std::fs::write(path, text)?;
        }
        // With no request to read, the recorder ends at once.
        match installed.command(installed.folder.path()).stdin(Stdio::null()).status() {
            Ok(status) if status.success() => Ok(installed),
            Ok(_) => Err(format!("{program} cannot run the recorder; Python 3.9 or later is needed").into()),
            Err(error) => Err(format!("{program}: {error}; name your Python 3 with --python").into()),
        }
    }

    fn command(&self, working_folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["-m", "recorder"]).current_dir(working_folder).stderr(Stdio::null());
        // A fixed seed makes sets iterate in the same order on every run.
        command.env("PYTHONPATH", self.folder.path()).env("PYTHONHASHSEED", "0");
        command
    }
}

/// It is started when it is first asked, and has `seconds` for each class.
pub struct LocalPython<'a> {
    installed: &'a Installed,
    seconds: u64,
    process: Option<Process>,
}

struct Process {
    child: Child,
    requests: Sender<String>,
    answers: Receiver<String>,
    began: Instant,
    /// Files that the student's code writes go here, and away.
    _working_folder: TempDir,
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl<'a> LocalPython<'a> {
    pub fn new(installed: &'a Installed, seconds: u64) -> LocalPython<'a> {
        LocalPython { installed, seconds, process: None }
    }

    fn start(&self) -> Option<Process> {
        let folder = TempDir::new().ok()?;
        let mut child =
            self.installed.command(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        let (mut input, output) = (child.stdin.take()?, BufReader::new(child.stdout.take()?));
        let (requests, to_write) = mpsc::channel::<String>();
        let (read, answers) = mpsc::channel();
        // A pipe has no time limit of its own, so a thread waits on it.
        std::thread::spawn(move || {
            let mut lines = output.lines();
            to_write.iter().try_for_each(|request| {
                writeln!(input, "{request}").ok()?;
                read.send(lines.next()?.ok()?).ok()
            })
        });
        Some(Process { child, requests, answers, began: Instant::now(), _working_folder: folder })
    }
}

impl Python for LocalPython<'_> {
    fn answer(&mut self, request: &str) -> Result<String, Halt> {
        let process = self.process.take().or_else(|| self.start()).ok_or(Halt::Died)?;
        process.requests.send(request.into()).map_err(|_| Halt::Died)?;
        let left = Duration::from_secs(self.seconds).saturating_sub(process.began.elapsed());
        let answer = process.answers.recv_timeout(left).map_err(|error| match error {
            RecvTimeoutError::Timeout => Halt::OutOfTime { seconds: self.seconds },
            RecvTimeoutError::Disconnected => Halt::Died,
        })?;
        self.process = Some(process);
        Ok(answer)
    }

    fn restart_clock(&mut self) {
        if let Some(process) = &mut self.process {
            process.began = Instant::now();
        }
    }
}
