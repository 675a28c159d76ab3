//! Moving bytes to and from a process on one thread. No call here blocks on a pipe, so there can
//! be no deadlock.

use std::fs::File;
use std::io::{self, BufRead, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};

use super::child::Child;
use super::ending::Termination;
use super::inbox::Inbox;
use super::launch::Launch;
use super::output::Output;
use super::usage::{TICK, Thread};
use crate::error::Error;

/// Waking us for every small write would cost a fast solution most of its time, so a busy pipe is
/// left to fill for this long.
const NAP: Duration = Duration::from_micros(200);

/// Finding descendants may mean reading all of `/proc`, so their memory is sampled only this often.
const CENSUS: Duration = Duration::from_millis(100);

/// A running process. Dropping it kills it and all its descendants.
pub struct Process {
    child: Child,
    cases: PipeWriter,
    /// Held so that writing to a dead process raises no `SIGPIPE`.
    _cases_reader: PipeReader,
    unsent: io::Cursor<Vec<u8>>,
    /// Pipes are `None` once closed.
    reply_pipe: Option<PipeReader>,
    output_pipes: [Option<PipeReader>; 2],
    printing: bool,
    last_census: Instant,
    pub replies: Inbox,
    pub output: Output,
}

impl Process {
    /// Starts a process, and names its two private pipes in `JUDGE_CASES` and `JUDGE_REPLIES`.
    pub fn spawn(launch: &Launch, stdin: Option<&File>) -> Result<Self, Error> {
        let (cases_reader, cases) = io::pipe()?;
        let (replies, replies_writer) = io::pipe()?;
        let (stdout, stdout_writer) = io::pipe()?;
        let (stderr, stderr_writer) = io::pipe()?;
        for ours in [cases.as_fd(), replies.as_fd(), stdout.as_fd(), stderr.as_fd()] {
            ioctl_fionbio(ours, true).map_err(io::Error::from)?;
        }
        let theirs: [OwnedFd; 2] = [cases_reader.try_clone()?.into(), replies_writer.into()];

        let mut command = Command::new(&launch.program);
        command
            .args(&launch.args)
            .envs(launch.env.iter().cloned())
            .env("JUDGE_CASES", format!("/dev/fd/{}", theirs[0].as_raw_fd()))
            .env("JUDGE_REPLIES", format!("/dev/fd/{}", theirs[1].as_raw_fd()))
            .stdin(stdin.map(File::try_clone).transpose()?.map_or_else(Stdio::null, Stdio::from))
            .stdout(stdout_writer)
            .stderr(stderr_writer);
        if let Some(folder) = &launch.folder {
            command.current_dir(folder).env("PWD", folder);
        }
        let child = Child::spawn(command, launch.stack, theirs).map_err(|reason| Error::Spawn {
            command: launch.program.to_string_lossy().into_owned(),
            reason,
        })?;
        Ok(Self {
            child,
            cases,
            _cases_reader: cases_reader,
            unsent: io::Cursor::default(),
            reply_pipe: Some(replies),
            output_pipes: [Some(stdout), Some(stderr)],
            printing: false,
            last_census: Instant::now(),
            replies: Inbox::default(),
            output: Output::default(),
        })
    }

    /// Queues bytes for the case pipe. The last lot must have been consumed.
    pub fn send(&mut self, bytes: Vec<u8>) {
        self.unsent = io::Cursor::new(bytes);
    }

    /// Waits up to a [`TICK`], and moves what can be moved. If `eager`, one reply ends the wait.
    /// Everything that the process printed before its exit or its last reply has then been read.
    pub fn pump(&mut self, eager: bool) -> io::Result<Option<Termination>> {
        let sending = self.write()?;
        self.wait(eager, sending)?;
        let exit = self.child.exit()?;
        read(&mut self.reply_pipe, |bytes| self.replies.push(bytes))?;
        let before = self.output.total();
        for (stream, pipe) in self.output_pipes.iter_mut().enumerate() {
            read(pipe, |bytes| self.output.push(stream, bytes))?;
        }
        self.printing = self.output.total() > before;
        Ok(exit)
    }

    /// Makes the next wait end as soon as anything is printed.
    pub fn expect_output(&mut self) {
        self.printing = false;
    }

    /// The most resident memory seen so far. Looking at its descendants too is slower.
    pub fn memory(&self, with_descendants: bool) -> u64 {
        self.child.memory(with_descendants)
    }

    /// As [`memory`](Self::memory), with the descendants now and then.
    pub fn sample_memory(&mut self) -> u64 {
        let is_due = self.last_census.elapsed() >= CENSUS;
        if is_due {
            self.last_census = Instant::now();
        }
        self.memory(is_due)
    }

    pub fn cpu_time(&self, with_descendants: bool) -> Option<Duration> {
        self.child.cpu_time(with_descendants)
    }

    pub fn threads(&self, with_descendants: bool) -> Vec<Thread> {
        self.child.threads(with_descendants)
    }

    pub fn quit(&self) {
        self.child.signal(rustix::process::Signal::QUIT);
    }

    /// Writes what fits, and says whether any is left.
    fn write(&mut self) -> io::Result<bool> {
        let unsent = self.unsent.fill_buf()?;
        let left = unsent.len();
        let written = match self.cases.write(unsent) {
            Err(error) if is_transient(&error) => 0,
            result => result?,
        };
        self.unsent.consume(written);
        Ok(written < left)
    }

    fn wait(&self, eager: bool, sending: bool) -> io::Result<()> {
        let mut fds = Vec::with_capacity(4);
        if sending {
            fds.push(PollFd::new(&self.cases, PollFlags::OUT));
        }
        if eager {
            fds.extend(self.reply_pipe.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        }
        if !self.printing {
            let pipes = self.output_pipes.iter().flatten();
            fds.extend(pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        }
        // A closed reply pipe means that the exit is moments away.
        let brief = !eager || self.printing || self.reply_pipe.is_none();
        let timeout =
            Timespec::try_from(if brief { NAP } else { TICK }).map_err(io::Error::other)?;
        match poll(&mut fds, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }
}

/// Empties a pipe, but gives up on one that is refilled as fast as it is read.
fn read(pipe: &mut Option<PipeReader>, mut sink: impl FnMut(&[u8])) -> io::Result<()> {
    let mut buffer = [0; 1 << 13];
    for _ in 0..128 {
        match pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            None => break,
            Some(Ok(0)) => *pipe = None,
            Some(Ok(count)) => sink(&buffer[..count]),
            Some(Err(error)) if is_transient(&error) => break,
            Some(Err(error)) => return Err(error),
        }
    }
    Ok(())
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
