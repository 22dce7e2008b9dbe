//! Child processes with a time-out and bounded output, which leave nothing running.

use permille::config::Fault;
use permille::{Call, CallError};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// A running command. Dropping it ends the command and all that it started.
pub(crate) struct Running(Arc<Mutex<Group>>);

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
        Group::spawn(command).map(Self).map_err(cannot)
    }

    /// Starts a program, and hands over its three pipes.
    pub(crate) fn start_piped(
        command: &[String],
        folder: &Path,
    ) -> Result<(Self, ChildStdin, ChildStdout, ChildStderr), Fault> {
        let running = Self::start(command, folder, Stdio::piped())?;
        match running.pipes() {
            (Some(stdin), Some(stdout), Some(stderr)) => Ok((running, stdin, stdout, stderr)),
            _ => Err(Fault::new("the program has no pipes")),
        }
    }

    /// How it ended, if it has.
    pub(crate) fn status(&mut self) -> Option<ExitStatus> {
        lock(&self.0).child.try_wait().ok()?
    }

    fn pipes(&self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        let child = &mut lock(&self.0).child;
        (child.stdin().take(), child.stdout().take(), child.stderr().take())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let mut group = lock(&self.0);
        group.end();
        // It fails only if the child has gone already.
        let _ = group.child.wait();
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
    let running = Running::start(command, folder, Stdio::inherit()).map_err(CallError::Refused)?;
    let (stdin, stdout, _) = running.pipes();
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
            status = lock(&running.0).child.try_wait().map_err(|cause| failed(&cause))?;
            // What it left running may hold its output open.
            if status.is_some() {
                lock(&running.0).end();
            }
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

/// A child and all that it starts: a process group on Unix, and a job on Windows.
struct Group {
    child: Box<dyn ChildWrapper>,
    ended: bool,
}

/// The groups that may still be running.
static LIVE: Mutex<Vec<Weak<Mutex<Group>>>> = Mutex::new(Vec::new());

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Group {
    fn spawn(command: Command) -> std::io::Result<Arc<Mutex<Self>>> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        {
            end_groups_on_signals();
            command.wrap(process_wrap::std::ProcessGroup::leader());
        }
        // Windows then ends the job when its handle closes, as it does however this process ends.
        #[cfg(windows)]
        command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
        // Held while it starts, so that a signal cannot miss it.
        let mut live = lock(&LIVE);
        let group = Arc::new(Mutex::new(Self { child: command.spawn()?, ended: false }));
        live.retain(|group| group.strong_count() > 0);
        live.push(Arc::downgrade(&group));
        Ok(group)
    }

    /// Kills the group, once: afterwards its number may be another's.
    fn end(&mut self) {
        if !std::mem::replace(&mut self.ended, true) {
            // It fails only if the group has gone already.
            let _ = self.child.start_kill();
        }
    }
}

/// Ctrl-C does not reach another process group, so we end ours before we go.
#[cfg(unix)]
fn end_groups_on_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    static WATCH: std::sync::Once = std::sync::Once::new();
    WATCH.call_once(|| {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else { return };
        thread::spawn(move || {
            for signal in signals.forever() {
                let live = lock(&LIVE);
                for group in live.iter().filter_map(Weak::upgrade) {
                    lock(&group).end();
                }
                let _ = emulate_default_handler(signal);
            }
        });
    });
}
