use std::{
    io::{self, PipeReader, PipeWriter, Read, Write},
    os::{
        fd::{AsFd, AsRawFd},
        unix::process::CommandExt,
    },
    process::{Child, Command, Stdio},
    time::Duration,
};

use fourline_engine::Stop;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::{FdFlags, fcntl_setfd, ioctl_fionbio, ioctl_fionread},
    process::{Pid, Signal, kill_process_group},
};

use super::{Silence, log::Log};

const LONGEST_REPLY: usize = 64 * 1024;
/// How soon a wait notices that it is cancelled, or that the program has ended.
const GLANCE: Duration = Duration::from_millis(20);
/// For what no pipe announces: input being read, or an exit.
const PEEK: Duration = Duration::from_micros(500);
/// How long a program gets to end by itself.
const FAREWELL: Duration = Duration::from_millis(250);

pub struct Process {
    child: Child,
    /// A program in the foreground has none, as it stays in the runner's own group.
    _guardian: Option<Guardian>,
    input: Option<PipeWriter>,
    /// A copy of the program's own end of its input, which shows what it has yet to read.
    unread: PipeReader,
    output: Option<PipeReader>,
    errors: Option<PipeReader>,
    replies: Vec<u8>,
    log: Log,
}

/// Leads the bot's process group, and kills all of it once its own input closes. The system closes
/// that however the runner ends, even by SIGKILL.
struct Guardian(Child);

impl Guardian {
    fn start() -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read _; kill -KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.0), Signal::KILL).ok();
        self.0.wait().ok();
    }
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let guardian = Guardian::start()?;
        let ((unread, input), (output, stdout), (errors, stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        ioctl_fionbio(&errors, true)?;
        command.stdin(unread.try_clone()?).stdout(stdout).stderr(stderr);
        let child = command.process_group(guardian.0.id() as i32).spawn()?;
        let mut process = Self::new(child, input, unread, output)?;
        (process._guardian, process.errors) = (Some(guardian), Some(errors));
        Ok(process)
    }

    /// Leaves the program the runner's own terminal, for a debugger. Its lines go through two other
    /// pipes, whose numbers it gets as `--pipes IN OUT`.
    pub fn start_in_foreground(mut command: Command) -> io::Result<Self> {
        let ((unread, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        command.arg("--pipes");
        for pipe in [unread.as_fd(), its_output.as_fd()] {
            fcntl_setfd(pipe, FdFlags::empty())?;
            command.arg(pipe.as_raw_fd().to_string());
        }
        Self::new(command.spawn()?, input, unread, output)
    }

    fn new(
        child: Child,
        input: PipeWriter,
        unread: PipeReader,
        output: PipeReader,
    ) -> io::Result<Self> {
        ioctl_fionbio(&input, true)?;
        ioctl_fionbio(&output, true)?;
        Ok(Self {
            child,
            _guardian: None,
            input: Some(input),
            unread,
            output: Some(output),
            errors: None,
            replies: Vec::new(),
            log: Log::default(),
        })
    }

    /// Never waits. Only a program that has stopped reading can fill its pipe and miss the text.
    pub fn send(&mut self, text: &str) {
        if let Some(input) = &mut self.input {
            input.write_all(text.as_bytes()).ok();
        }
    }

    /// Waits until it has read all that was sent, or has begun to answer.
    pub fn wait_until_reading(&mut self, stop: &Stop) -> Result<(), Silence> {
        self.wait(stop, PEEK, |process| {
            ioctl_fionread(&process.unread) == Ok(0) || !process.replies.is_empty()
        })
    }

    pub fn line(&mut self, stop: &Stop) -> Result<String, Silence> {
        let waited = self.wait(stop, GLANCE, |process| {
            process.replies.contains(&b'\n') || process.replies.len() > LONGEST_REPLY
        });
        let length = match (self.replies.iter().position(|&byte| byte == b'\n'), waited) {
            (Some(end), _) => end + 1,
            (None, Ok(())) => return Err(Silence::Flood),
            (None, Err(Silence::Gone(_))) if !self.replies.is_empty() => self.replies.len(),
            (None, Err(silence)) => return Err(silence),
        };
        let line: Vec<_> = self.replies.drain(..length).collect();
        Ok(String::from_utf8_lossy(&line).trim().into())
    }

    /// What it has logged since the last call.
    pub fn take_log(&mut self) -> String {
        self.pump(Duration::ZERO);
        std::mem::take(&mut self.log).into_text()
    }

    pub fn has_failed(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(Some(status)) if !status.success())
    }

    /// Closes its input, and gives it a moment to end by itself.
    pub fn finish(mut self) {
        self.input = None;
        self.await_exit();
    }

    /// What is in the pipes counts even after the deadline: it may be the runner that was slow.
    fn wait(
        &mut self,
        stop: &Stop,
        pause: Duration,
        is_done: impl Fn(&Self) -> bool,
    ) -> Result<(), Silence> {
        while !is_done(self) {
            let has_ended = self.output.is_none() || matches!(self.child.try_wait(), Ok(Some(_)));
            let is_late = stop.is_due();
            let pause = stop.time_left().map_or(pause, |left| left.min(pause));
            self.pump(if has_ended || is_late { Duration::ZERO } else { pause });
            match () {
                () if is_done(self) => break,
                () if has_ended => return Err(Silence::Gone(self.await_exit())),
                () if is_late => return Err(Silence::Late),
                () => {}
            }
        }
        Ok(())
    }

    fn await_exit(&mut self) -> String {
        let patience = Stop::after(FAREWELL);
        while !patience.is_due() {
            match self.child.try_wait() {
                Ok(None) => self.pump(PEEK),
                Ok(Some(status)) => return format!("it ended with {status}"),
                Err(_) => break,
            }
        }
        "it closed its output".into()
    }

    /// Waits up to `pause` for output of either kind, and takes it in.
    fn pump(&mut self, pause: Duration) {
        let has_room = self.replies.len() <= LONGEST_REPLY;
        let pipes = [self.output.as_ref().filter(|_| has_room), self.errors.as_ref()];
        let mut pipes: Vec<_> =
            pipes.into_iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        if poll(&mut pipes, Timespec::try_from(pause).ok().as_ref()) == Ok(0) {
            return;
        }
        if has_room {
            self.replies.extend(take(&mut self.output));
        }
        self.log.push(&take(&mut self.errors));
    }
}

/// At most a pipeful, so that an endless writer cannot hold the reader here. Closes it at its end.
fn take(pipe: &mut Option<PipeReader>) -> Vec<u8> {
    const PIPEFUL: usize = 64 * 1024;
    let mut bytes = Vec::new();
    match pipe.as_ref().map(|pipe| pipe.take(PIPEFUL as u64).read_to_end(&mut bytes)) {
        Some(Ok(PIPEFUL)) => {}
        Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {}
        _ => *pipe = None,
    }
    bytes
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
