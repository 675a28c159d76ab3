//! Outside Unix no process can be started, so none of the methods can be reached.

use std::convert::Infallible;
use std::fs::File;
use std::io;
use std::time::Duration;

use super::ending::Termination;
use super::inbox::Inbox;
use super::launch::Launch;
use super::output::Output;
use super::usage::Thread;
use crate::error::Error;

pub struct Process {
    never: Infallible,
    pub replies: Inbox,
    pub output: Output,
}

impl Process {
    pub fn spawn(_: &Launch, _: Option<&File>) -> Result<Self, Error> {
        Err(Error::Unsupported)
    }

    pub fn send(&mut self, _: Vec<u8>) {
        match self.never {}
    }

    pub fn pump(&mut self, _: bool) -> io::Result<Option<Termination>> {
        match self.never {}
    }

    pub fn expect_output(&mut self) {
        match self.never {}
    }

    pub fn memory(&self, _: bool) -> u64 {
        match self.never {}
    }

    pub fn sample_memory(&mut self) -> u64 {
        match self.never {}
    }

    pub fn cpu_time(&self, _: bool) -> Option<Duration> {
        match self.never {}
    }

    pub fn threads(&self, _: bool) -> Vec<Thread> {
        match self.never {}
    }

    pub fn quit(&self) {
        match self.never {}
    }
}
