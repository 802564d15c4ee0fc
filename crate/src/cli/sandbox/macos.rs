//! The macOS sandbox, through `sandbox-exec`. This file also refuses the systems that have no sandbox.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cli::output::Fallible;

/// Forking, signals, the network and the system's services stay denied. `deny default` does not cover `process-info`,
/// which would reveal other processes' variables.
const PROFILE: &str = r#"
(version 1)
(deny default)
(deny process-info* nvram* iokit-get-properties)
(allow process-info* (target self))
(allow file-read-metadata)
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os") (sysctl-name "kern.version" "kern.hostname"))
(allow file-read* (literal "/") (literal "/dev/urandom"))
(allow file-read* file-map-executable
    (subpath "/usr/lib") (subpath "/System/Library") (subpath "/System/Volumes/Preboot/Cryptexes")
    (subpath "/opt/homebrew/Cellar") (subpath "/usr/local/Cellar"))
(allow file-read* file-write* (subpath (param "SCRATCH")) (literal "/dev/null"))
"#;

pub fn command(program: &Path, readable: &[PathBuf], scratch: &Path) -> Fallible<Command> {
    if !cfg!(target_os = "macos") {
        return Err("this system has no sandbox that prunelab can use".into());
    }
    let mut command = Command::new("/usr/bin/sandbox-exec");
    // Paths go in as parameters, so that none can be read as a rule. The sandbox needs their links resolved.
    let mut define = |name: &str, path: PathBuf| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path);
        command.arg("-D").arg(definition);
    };
    define("SCRATCH", scratch.canonicalize()?);
    let mut profile = String::from(PROFILE);
    for (index, path) in readable.iter().filter_map(|path| path.canonicalize().ok()).enumerate() {
        define(&format!("READ{index}"), path);
        profile += &format!("(allow file-read* file-map-executable process-exec (subpath (param \"READ{index}\")))\n");
    }
    command.arg("-p").arg(profile).arg(program);
    Ok(command)
}
