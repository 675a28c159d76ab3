//! A pipe to a program's standard input, which several runs of it can use in turn.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, PipeWriter, Read, Write};

pub struct Feed {
    /// The program's end. We hold it too, so that writing raises no `SIGPIPE`.
    pub reader: File,
    writer: PipeWriter,
    unsent: VecDeque<u8>,
}

impl Feed {
    #[cfg(unix)]
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&writer, true)?;
        Ok(Self {
            reader: std::os::fd::OwnedFd::from(reader).into(),
            writer,
            unsent: VecDeque::new(),
        })
    }

    #[cfg(not(unix))]
    pub fn new() -> io::Result<Self> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn queue(&mut self, text: &str) {
        self.unsent.extend(text.bytes());
    }

    /// Writes what fits, and returns whether that was all.
    pub fn write(&mut self) -> io::Result<bool> {
        if !self.unsent.is_empty() {
            match self.writer.write(self.unsent.as_slices().0) {
                Ok(written) => _ = self.unsent.drain(..written),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.unsent.is_empty())
    }

    /// Drops what the last run has left unread.
    pub fn clear(&mut self) -> io::Result<()> {
        self.unsent.clear();
        #[cfg(unix)]
        io::copy(
            &mut (&self.reader).take(rustix::io::ioctl_fionread(&self.reader)?),
            &mut io::sink(),
        )?;
        Ok(())
    }
}
