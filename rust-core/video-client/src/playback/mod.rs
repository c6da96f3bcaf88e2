//! One file being played: a thread that fetches it, one that decodes its pictures and one that
//! decodes its sound.

mod pace;
mod picture;
mod sound;

use std::io::BufReader;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, OnceLock, Weak};
use std::thread;
use std::time::Duration;

use madang_engine::Address;
use madang_media::Refusal;
use parking_lot::{Condvar, Mutex, MutexGuard};
pub(crate) use picture::PictureQueue;
pub(crate) use sound::SoundQueue;

use crate::fault::Fault;
use crate::fetch::{Download, Trust};

/// Dropping it tells its threads to end, and does not wait for them.
pub(crate) struct Playback {
    pub(crate) address: Address,
    shared: Arc<Shared>,
}

/// Says whether a playback still has a thread, and so its memory and its file.
pub(crate) struct Liveness(Weak<Shared>);

impl Liveness {
    pub(crate) fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }
}

#[derive(Default)]
struct Shared {
    download: Arc<Download>,
    pictures: SharedQueue<PictureQueue>,
    sound: SharedQueue<SoundQueue>,
    fault: OnceLock<Fault>,
}

/// Between a decoder's thread and the game. The decoder never holds the lock while it works.
#[derive(Default)]
struct SharedQueue<Q> {
    queue: Mutex<Q>,
    changed: Condvar,
    closed: OnceLock<()>,
}

impl<Q> SharedQueue<Q> {
    /// Waits until the queue wants something. `None` means that it never will.
    fn wait_until(&self, needs_more: impl Fn(&Q) -> bool) -> Option<MutexGuard<'_, Q>> {
        let mut queue = self.queue.lock();
        self.changed.wait_while(&mut queue, |queue| {
            self.closed.get().is_none() && !needs_more(queue)
        });
        self.closed.get().is_none().then_some(queue)
    }

    fn change<T>(&self, change: impl FnOnce(&mut Q) -> T) -> T {
        let result = change(&mut self.queue.lock());
        self.changed.notify_one();
        result
    }

    fn close(&self) {
        self.change(|_| self.closed.set(()).ok());
    }
}

impl Playback {
    pub(crate) fn start(address: Address, position: Duration, trust: Trust, folder: &Path) -> Self {
        let playback = Self {
            address: address.clone(),
            shared: Arc::default(),
        };
        playback.follow(position);
        let folder = folder.to_owned();
        playback.spawn("Madang download", move |Shared { download, .. }| {
            download.end(download.run(&address, &trust, folder).err());
            Ok(())
        });
        playback.spawn("Madang pictures", |shared| {
            picture::decode(shared.download.reader(), &shared.pictures)
        });
        playback.spawn("Madang sound", |shared| {
            sound::decode(BufReader::new(shared.download.reader()), &shared.sound)
        });
        playback
    }

    /// Tells the decoders where in the file the clock is.
    pub(crate) fn follow(&self, position: Duration) {
        self.pictures(|queue| queue.follow(position));
        self.sound(|queue| queue.follow(position));
    }

    pub(crate) fn pictures<T>(&self, visit: impl FnOnce(&mut PictureQueue) -> T) -> T {
        self.shared.pictures.change(visit)
    }

    pub(crate) fn sound<T>(&self, visit: impl FnOnce(&mut SoundQueue) -> T) -> T {
        self.shared.sound.change(visit)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.shared.fault.get()
    }

    pub(crate) fn liveness(&self) -> Liveness {
        Liveness(Arc::downgrade(&self.shared))
    }

    fn spawn(
        &self,
        name: &str,
        work: impl FnOnce(&Shared) -> Result<(), Refusal> + Send + 'static,
    ) {
        let shared = self.shared.clone();
        let guarded = move || {
            let outcome =
                catch_unwind(AssertUnwindSafe(|| work(&shared))).unwrap_or(Err(Refusal::Broken));
            outcome.unwrap_or_else(|refusal| shared.fail(refusal));
        };
        if let Err(error) = thread::Builder::new().name(name.to_owned()).spawn(guarded) {
            self.shared.fail(error.into());
        }
    }
}

impl Shared {
    fn fail(&self, refusal: Refusal) {
        // To a decoder, a download that failed is only a file that cannot be read.
        self.fault
            .get_or_init(|| self.download.fault().unwrap_or(Fault::File(refusal)));
        self.close();
    }

    fn close(&self) {
        self.download.cancel();
        self.pictures.close();
        self.sound.close();
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        self.shared.close();
    }
}
