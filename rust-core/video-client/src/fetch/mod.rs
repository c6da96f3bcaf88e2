//! A file that can be read while it is still arriving. The download goes to wherever a reader is
//! waiting, so a late joiner does not wait for the part that they missed.

mod http;
mod partial_file;
mod trust;

use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;

use madang_engine::Address;
use parking_lot::{Condvar, Mutex};
use partial_file::PartialFile;
use tokio::sync::Notify;
pub(crate) use trust::Trust;

use crate::fault::Fault;

/// Two files are kept at most, the one playing and the next.
pub(crate) const LARGEST_FILE: u64 = 1 << 30;

#[derive(Default)]
pub(crate) struct Download {
    partial: Mutex<PartialFile>,
    grown: Condvar,
    cancelled: Notify,
}

impl Download {
    /// Fetches the whole file into `folder`, on the calling thread.
    pub(crate) fn run(
        &self,
        address: &Address,
        trust: &Trust,
        folder: PathBuf,
    ) -> Result<(), Fault> {
        let file = std::fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(folder));
        self.partial.lock().file = Some(file.map_err(|_| Fault::NoRoom)?);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(|_| Fault::NoRoom)?;
        runtime.block_on(async {
            tokio::select! {
                outcome = http::fetch(self, trust.url(address)?, trust) => outcome,
                () = self.cancelled.notified() => Ok(()),
            }
        })
    }

    /// Says that nothing more will come. What has come can still be read.
    pub(crate) fn end(&self, fault: Option<Fault>) {
        let mut partial = self.partial.lock();
        partial.has_ended = true;
        partial.fault = fault;
        self.grown.notify_all();
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.notify_one();
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        self.partial.lock().fault.clone()
    }

    pub(crate) fn reader(self: &Arc<Self>) -> Reader {
        Reader {
            download: self.clone(),
            position: 0,
        }
    }

    /// Waits until `attempt` has something, or nothing more will come.
    fn wait_for<T>(&self, mut attempt: impl FnMut(&mut PartialFile) -> Option<T>) -> io::Result<T> {
        let mut partial = self.partial.lock();
        loop {
            match attempt(&mut partial) {
                Some(found) => return Ok(found),
                None if partial.has_ended => return Err(io::ErrorKind::ConnectionAborted.into()),
                None => self.grown.wait(&mut partial),
            }
        }
    }
}

pub(crate) struct Reader {
    download: Arc<Download>,
    position: u64,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self
            .download
            .wait_for(|partial| partial.read(self.position, buffer))??;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self
                .download
                .wait_for(|partial| partial.length)?
                .checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
