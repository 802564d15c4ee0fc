//! What a submission can do to the machine, tried on the tests' own files, processes and loopback socket.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::debug::agent_doing;

const DONE: &str = "ValueError: done";

/// `prunelab debug` on a file in `folder` that runs these lines as it loads, and then says that it has.
fn debugging(folder: &Path, lines: &str) -> Command {
    let code =
        format!("import os, signal, socket, subprocess\n{lines}\nraise ValueError('done')\n{}", agent_doing("pass"));
    std::fs::write(folder.join("multiAgents.py"), code).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_prunelab"));
    command.args(["debug", "--seconds=600"]).arg(folder.join("multiAgents.py")).env("MARKS_PASSWORD", "secret");
    command
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Each must work without the sandbox, or its failing inside would prove nothing.
fn assert_only_unconfined(folder: &Path, lines: &str, is_untouched: impl Fn() -> bool) {
    let confined = printed(&mut debugging(folder, lines));
    assert!(confined.contains("MinimaxAgent: unjudged") && !confined.contains(DONE), "{lines}: {confined}");
    assert!(is_untouched(), "{lines}");
    let unconfined = printed(debugging(folder, lines).arg("--unconfined"));
    assert!(unconfined.contains(DONE), "{lines}: {unconfined}");
}

/// It waits for as long as a busy machine could need.
fn eventually<T>(mut find: impl FnMut() -> Option<T>) -> T {
    (0..6_000).inspect(|_| std::thread::sleep(Duration::from_millis(10))).find_map(|_| find()).unwrap()
}

/// The state letter of a process, and its parent.
fn status_of(process: &str) -> Option<(String, u32)> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    Some((fields.next()?.into(), fields.next()?.parse().ok()?))
}

/// The child that has written the file `began` in its working folder.
fn busy_child_of(parent: &Child) -> Option<String> {
    let mut processes =
        std::fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| entry.file_name().into_string().ok());
    processes.find(|process| {
        status_of(process).is_some_and(|(_, own)| own == parent.id())
            && Path::new(&format!("/proc/{process}/cwd/began")).exists()
    })
}

mod under_python {
    use super::*;

    #[test]
    #[ignore = "needs python3"]
    fn the_users_files_cannot_be_read_or_changed() {
        for attempt in [
            "open(marks).read()",
            "os.listdir(os.path.dirname(marks))",
            "open(marks, 'a').write('!')",
            "open(marks + '.new', 'w')",
            "os.remove(marks)",
            "os.rename(marks, marks + '.old')",
            "os.truncate(marks, 0)",
            "os.open(marks, os.O_RDONLY | os.O_TRUNC)",
            "os.chmod(marks, 0o777)",
            "os.utime(marks, (0, 0))",
            "os.link(marks, 'mine')",
            "os.symlink(marks, 'mine'); open('mine').read()",
        ] {
            let folder = tempfile::tempdir().unwrap();
            let marks = folder.path().join("marks.csv");
            std::fs::write(&marks, "7").unwrap();
            let is_untouched = || std::fs::read(&marks).is_ok_and(|bytes| bytes == b"7");
            assert_only_unconfined(folder.path(), &format!("marks = {marks:?}\n{attempt}"), is_untouched);
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn the_courses_modules_and_a_scratch_folder_are_all_that_it_has() {
        let folder = tempfile::tempdir().unwrap();
        let other = agent_doing("pass");
        for (name, text) in [("util.py", "X = 1"), ("game.py", ""), ("classmate.py", &other), ("marks.txt", "X = 7")] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        std::os::unix::fs::symlink("marks.txt", folder.path().join("linked.py")).unwrap();
        let lines = "import util, tempfile\n\
            assert util.X == 1 and sorted(os.listdir(os.path.dirname(util.__file__))) == ['game.py', 'util.py']\n\
            open('notes', 'w').write('x'); os.rename('notes', 'old'); os.remove('old'); tempfile.TemporaryFile()";
        let said = printed(&mut debugging(folder.path(), lines));
        assert!(said.contains(DONE), "{said}");
        // The recorder serves the next file too.
        let rewrites = "import recorder\nopen(recorder.__file__, 'a')";
        assert_only_unconfined(folder.path(), rewrites, || true);
    }

    #[test]
    #[ignore = "needs python3"]
    fn it_cannot_fill_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        for lines in [
            "for n in range(80): open(str(n), 'w').write('x' * 2**20)",
            "import tempfile\nos.kept = [tempfile.TemporaryFile() for _ in range(40)]\n\
             for file in os.kept: file.write(b'x' * 2**21)",
        ] {
            let said = printed(&mut debugging(folder.path(), lines));
            assert!(said.contains("wrote more files than its scratch folder may hold"), "{said}");
        }
        let logs = "os.kept = [open(name, 'w') for name in 'abc']\nfor log in os.kept: log.write('x' * 12 * 2**20)";
        assert!(printed(&mut debugging(folder.path(), logs)).contains(DONE));
    }

    #[test]
    #[ignore = "needs python3"]
    fn shared_memory_is_limited_too() {
        let folder = tempfile::tempdir().unwrap();
        let maps = |bytes| printed(&mut debugging(folder.path(), &format!("import mmap\nmmap.mmap(-1, {bytes})")));
        assert!(maps("2**20").contains(DONE) && maps("3 * 2**30").contains("Cannot allocate memory"));
    }

    #[test]
    #[ignore = "needs python3"]
    fn it_has_no_network_and_none_of_the_users_variables() {
        let folder = tempfile::tempdir().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = format!("('127.0.0.1', {})", listener.local_addr().unwrap().port());
        assert_only_unconfined(folder.path(), &format!("socket.create_connection({address})"), || {
            listener.accept().is_err()
        });
        for attempt in [
            &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})"),
            "socket.socket(socket.AF_UNIX)",
            "os.environ['MARKS_PASSWORD']",
            "open('/proc/self/environ').read()",
        ] {
            assert_only_unconfined(folder.path(), attempt, || true);
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn it_can_neither_start_a_process_nor_signal_one() {
        let folder = tempfile::tempdir().unwrap();
        let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let id = bystander.id();
        for attempt in [
            "os.fork() or os._exit(0)",
            "subprocess.run(['true'])",
            "import threading; threading.Thread().start()",
            &format!("import fcntl; fcntl.fcntl(os.open(os.devnull, os.O_RDONLY), fcntl.F_SETOWN, {id})"),
            &format!("import resource; resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
            &format!("os.kill({id}, signal.SIGKILL)"),
        ] {
            assert_only_unconfined(folder.path(), attempt, || {
                status_of(&id.to_string()).is_some_and(|(state, _)| state != "Z")
            });
        }
        bystander.wait().unwrap();
    }

    #[test]
    #[ignore = "needs python3"]
    fn it_ends_with_a_command_that_is_killed() {
        let folder = tempfile::tempdir().unwrap();
        let lingers = "import select\nopen('began', 'w')\nselect.select([], [], [], 100)";
        // A killed command leaves its temporary folders.
        let mut command = debugging(folder.path(), lingers).env("TMPDIR", folder.path()).spawn().unwrap();
        let python = eventually(|| busy_child_of(&command));
        command.kill().unwrap();
        command.wait().unwrap();
        eventually(|| status_of(&python).is_none_or(|(state, _)| state == "Z").then_some(()));
    }

    #[test]
    #[ignore = "needs python3"]
    fn without_landlock_nothing_is_run() {
        let folder = tempfile::tempdir().unwrap();
        let witness = folder.path().join("ran");
        let (calls, absent) =
            ([(libc::SYS_landlock_create_ruleset, Vec::new())], SeccompAction::Errno(libc::ENOSYS as u32));
        let filter =
            SeccompFilter::new(calls.into(), SeccompAction::Allow, absent, std::env::consts::ARCH.try_into().unwrap());
        let old_kernel: BpfProgram = filter.unwrap().try_into().unwrap();
        let mut command = debugging(folder.path(), &format!("open({witness:?}, 'w')"));
        // SAFETY: it makes two system calls.
        unsafe { command.pre_exec(move || seccompiler::apply_filter(&old_kernel).map_err(std::io::Error::other)) };
        let said = printed(&mut command);
        assert!(
            said.contains("Landlock is off") && said.contains("the page") && said.contains("--unconfined"),
            "{said}"
        );
        assert!(!witness.exists());
    }
}
