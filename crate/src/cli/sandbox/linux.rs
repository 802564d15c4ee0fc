//! Landlock limits which files can be opened, and seccomp refuses every system call that a search has no use for.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    make_bitflags, path_beneath_rules,
};
use libc::{c_int, c_long};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

use crate::cli::output::Fallible;

/// Any program must be able to read these in order to start.
const SYSTEM_FILES: [&str; 6] = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/dev/urandom"];

macro_rules! calls {
    ($($name:ident)*) => { &[$(libc::$name),*] };
}

/// The allowed calls. None makes a process, thread or socket, sends a signal, or changes a file's mode, owner or times.
const CALLS: &[c_long] = calls!(
    SYS_read SYS_readv SYS_pread64 SYS_write SYS_writev SYS_pwrite64 SYS_lseek SYS_close SYS_dup SYS_dup3 SYS_fsync
    SYS_ftruncate SYS_fstat SYS_newfstatat SYS_statx SYS_faccessat SYS_faccessat2 SYS_readlinkat SYS_getdents64
    SYS_getcwd SYS_chdir SYS_mkdirat SYS_unlinkat SYS_renameat2 SYS_umask
    SYS_brk SYS_mmap SYS_munmap SYS_mremap SYS_mprotect SYS_madvise SYS_futex SYS_getrandom
    SYS_rt_sigaction SYS_rt_sigprocmask SYS_rt_sigreturn SYS_sigaltstack SYS_setitimer SYS_restart_syscall
    SYS_clock_gettime SYS_clock_getres SYS_clock_nanosleep SYS_nanosleep SYS_gettimeofday SYS_pselect6 SYS_ppoll
    SYS_getpid SYS_gettid SYS_getuid SYS_geteuid SYS_getgid SYS_getegid SYS_getrusage SYS_times SYS_uname SYS_sysinfo
    SYS_sched_getaffinity SYS_sched_yield SYS_set_tid_address SYS_set_robust_list SYS_rseq
    SYS_execve SYS_exit SYS_exit_group
);

/// x86-64 also has these older forms of the allowed calls.
#[cfg(target_arch = "x86_64")]
const OLDER_CALLS: &[c_long] = calls!(
    SYS_access SYS_alarm SYS_arch_prctl SYS_dup2 SYS_lstat SYS_mkdir SYS_poll SYS_readlink SYS_rename SYS_renameat
    SYS_rmdir SYS_select SYS_stat SYS_time SYS_unlink
);
/// This is `renameat`, for which the libc crate has no name on Arm64.
#[cfg(target_arch = "aarch64")]
const OLDER_CALLS: &[c_long] = &[38];

pub fn command(program: &Path, readable: &[PathBuf], scratch: &Path) -> Fallible<Command> {
    let mut files = Some(file_rules(readable, scratch).map_err(|_| "Landlock is off, or Linux is older than 5.13")?);
    let calls = call_filter()?;
    let parent = std::process::id();
    let mut command = Command::new(program);
    let confine = move || {
        detach(parent)?;
        let denied = || io::Error::from(io::ErrorKind::PermissionDenied);
        files.take().ok_or_else(denied)?.restrict_self().map_err(|_| denied())?;
        seccompiler::apply_filter(&calls).map_err(|_| denied())
    };
    // SAFETY: between fork and exec, this makes only system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(confine) };
    Ok(command)
}

/// Makes this process die with its parent, and give up the files and root's powers that it has inherited.
fn detach(parent: u32) -> io::Result<()> {
    let check = |result: c_long| if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) };
    // SAFETY: none of these calls is given a pointer.
    unsafe {
        check(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL).into())?;
        check(libc::syscall(libc::SYS_close_range, 3, c_int::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
        // Only root may do this, and only root needs to.
        libc::prctl(libc::PR_SET_SECUREBITS, libc::SECBIT_NOROOT | libc::SECBIT_NOROOT_LOCKED);
    }
    // The parent may have died before the signal was asked for.
    if std::os::unix::process::parent_id() == parent { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
}

fn file_rules(readable: &[PathBuf], scratch: &Path) -> Result<RulesetCreated, landlock::RulesetError> {
    let read = AccessFs::from_read(ABI::V1);
    let write = make_bitflags!(AccessFs::{
        ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir
    });
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::Truncate)?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(SYSTEM_FILES, read))?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], write))
}

fn call_filter() -> Fallible<BpfProgram> {
    let when = |argument: u8, test: SeccompCmpOp, value: c_int| {
        SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)?])
    };
    let one_of = |argument: u8, values: &[c_int]| -> Result<Vec<_>, _> {
        values.iter().map(|&value| when(argument, SeccompCmpOp::Eq, value)).collect()
    };
    // Before Linux 6.2, Landlock lets a file that may only be read be emptied as it is opened.
    let opening = |flags: u8| -> Result<Vec<_>, _> {
        let ways = [(libc::O_TRUNC, 0), (libc::O_ACCMODE, libc::O_WRONLY), (libc::O_ACCMODE, libc::O_RDWR)];
        ways.into_iter().map(|(mask, value)| when(flags, SeccompCmpOp::MaskedEq(mask as u64), value)).collect()
    };
    let mut allowed: BTreeMap<_, _> = CALLS.iter().chain(OLDER_CALLS).map(|&call| (call, Vec::new())).collect();
    allowed.insert(libc::SYS_openat, opening(2)?);
    #[cfg(target_arch = "x86_64")]
    allowed.insert(libc::SYS_open, opening(1)?);
    // Other commands of `fcntl` can have a signal sent to any process.
    let commands = [libc::F_DUPFD, libc::F_DUPFD_CLOEXEC, libc::F_GETFD, libc::F_SETFD, libc::F_GETFL, libc::F_SETFL];
    allowed.insert(libc::SYS_fcntl, one_of(1, &commands)?);
    allowed.insert(libc::SYS_ioctl, one_of(1, &[libc::FIOCLEX as c_int, libc::FIONCLEX as c_int])?);
    // The process 0 is the caller itself.
    allowed.insert(libc::SYS_prlimit64, one_of(0, &[0])?);

    let (refusal, machine) = (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH.try_into()?);
    Ok(SeccompFilter::new(allowed, refusal, SeccompAction::Allow, machine)?.try_into()?)
}
