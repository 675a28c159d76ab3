//! Outside Unix no process can be started, so none of the methods can be reached.

use std::convert::Infallible;
use std::fs::File;
use std::io;

use super::{Exit, Launch, Output};
use crate::Error;

pub struct Process {
    never: Infallible,
    pub replies: Vec<u8>,
    pub output: Output,
}

impl Process {
    pub fn spawn(_: &Launch, _: Option<&File>) -> Result<Self, Error> {
        Err(Error::Unsupported)
    }

    pub fn send(&mut self, _: Vec<u8>) {
        match self.never {}
    }

    pub fn pump(&mut self, _: bool) -> io::Result<Option<Exit>> {
        match self.never {}
    }

    pub fn drain(&mut self) -> io::Result<()> {
        match self.never {}
    }

    pub fn memory(&self, _: bool) -> u64 {
        match self.never {}
    }
}

pub fn signal_name(_: i32) -> Option<&'static str> {
    None
}
