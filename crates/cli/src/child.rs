//! Child processes with a time-out and bounded output, which leave nothing running.

use permille::config::Fault;
use permille::{Call, CallError};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// A running command. Dropping it ends the command and all that it started.
pub(crate) struct Running(Child);

impl Running {
    /// Starts a program in `folder`, with no shell and with piped input and output.
    fn start(command: &[String], folder: &Path, stderr: Stdio) -> Result<Self, Fault> {
        let (program, arguments) = command
            .split_first()
            .ok_or_else(|| Fault::new("expected a program and its arguments"))?;
        let folder = std::path::absolute(folder.join(".")).map_err(Fault::new)?;
        // A bare name is looked up on the PATH, and any other is relative to the study.
        let is_bare = Path::new(program).components().count() == 1;
        let mut command = Command::new(if is_bare { program.into() } else { folder.join(program) });
        command
            .args(arguments)
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr);
        let cannot = |cause| {
            let fault = Fault::new(format_args!("`{program}` cannot be started: {cause}"));
            match program.contains(' ') {
                true => fault.with_help("give each argument as an item of its own in the list"),
                false => fault,
            }
        };
        group::spawn(&mut command).map(Self).map_err(cannot)
    }

    /// Starts a program, and hands over its three pipes.
    pub(crate) fn start_piped(
        command: &[String],
        folder: &Path,
    ) -> Result<(Self, ChildStdin, ChildStdout, ChildStderr), Fault> {
        let mut running = Self::start(command, folder, Stdio::piped())?;
        match (running.0.stdin.take(), running.0.stdout.take(), running.0.stderr.take()) {
            (Some(stdin), Some(stdout), Some(stderr)) => Ok((running, stdin, stdout, stderr)),
            _ => Err(Fault::new("the program has no pipes")),
        }
    }

    /// How it ended, if it has.
    pub(crate) fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok()?
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        group::kill(self.0.id());
        // Either fails only if the child has gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Gives a command its input, and returns its output if it succeeds within the call's limits.
#[expect(clippy::disallowed_methods, reason = "a time-out needs the clock")]
pub(crate) fn run(
    command: &[String],
    folder: &Path,
    call: &Call<'_>,
) -> Result<Vec<u8>, CallError> {
    let deadline = Instant::now() + call.timeout;
    let failed = |why: &dyn std::fmt::Display| CallError::Failed(format!("the command {why}"));
    let late = || failed(&format_args!("took more than {} s", call.timeout.as_secs()));
    let mut running =
        Running::start(command, folder, Stdio::inherit()).map_err(CallError::Refused)?;
    let (stdin, stdout) = (running.0.stdin.take(), running.0.stdout.take());
    let (input, limit, (sender, receiver)) = (call.input.to_vec(), call.max_reply, mpsc::channel());
    // A command need not read its input, so a failure to write it is none of ours.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let read = stdout.map_or(Ok(0), |out| out.take(limit as u64 + 1).read_to_end(&mut bytes));
        sender.send(read.map(|_| bytes))
    });
    let (mut output, mut status) = (None, None);
    while Instant::now() < deadline {
        if let Ok(read) = receiver.try_recv() {
            let bytes = read.map_err(|cause| failed(&format_args!("cannot be read: {cause}")))?;
            if bytes.len() > limit {
                return Err(failed(&format_args!("wrote more than {limit} bytes")));
            }
            output = Some(bytes);
        }
        if status.is_none() {
            status = running.0.try_wait().map_err(|cause| failed(&cause))?;
            // What it left running may hold its output open.
            status.iter().for_each(|_| group::kill(running.0.id()));
        }
        match (status, output.take()) {
            (Some(status), _) if !status.success() => {
                return Err(failed(&format_args!("ended with {status}")));
            }
            (Some(_), Some(bytes)) => return Ok(bytes),
            (_, unfinished) => output = unfinished,
        }
        thread::sleep(Duration::from_millis(2));
    }
    Err(late())
}

/// Each child leads a process group, so that its own children can be ended with it.
#[cfg(unix)]
mod group {
    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};

    fn live() -> MutexGuard<'static, Vec<u32>> {
        static LIVE: Mutex<Vec<u32>> = Mutex::new(Vec::new());
        LIVE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn spawn(command: &mut Command) -> std::io::Result<Child> {
        // Ctrl-C does not reach another group, so we end ours before we go.
        static WATCH: Once = Once::new();
        WATCH.call_once(|| {
            if let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) {
                std::thread::spawn(move || {
                    for signal in signals.forever() {
                        let live = live();
                        live.iter().copied().for_each(end);
                        let _ = emulate_default_handler(signal);
                    }
                });
            }
        });
        let mut live = live();
        command.process_group(0).spawn().inspect(|child| live.push(child.id()))
    }

    /// Ends a group, once: afterwards its number may be another's.
    pub(super) fn kill(leader: u32) {
        live().extract_if(.., |id| *id == leader).for_each(end);
    }

    fn end(leader: u32) {
        // It fails only if the group has gone already.
        let _ = Pid::from_raw(leader as i32).map(|pid| kill_process_group(pid, Signal::KILL));
    }
}

/// Elsewhere only the child itself is ended.
#[cfg(not(unix))]
mod group {
    pub(super) fn spawn(
        command: &mut std::process::Command,
    ) -> std::io::Result<std::process::Child> {
        command.spawn()
    }

    pub(super) fn kill(_: u32) {}
}
