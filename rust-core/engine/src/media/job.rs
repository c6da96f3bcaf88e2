//! A room's work with the media service.

use std::any::Any;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Media;
use crate::job::Owner;
use crate::{Answer, Done};

type Report<'a> = &'a mut dyn FnMut(Box<dyn Any + Send>);
type Work = Box<dyn FnOnce(&dyn Media, Report<'_>) + Send>;

/// What [`Room::work_with_media`](crate::Room::work_with_media) was given.
pub struct MediaJob {
    game: &'static str,
    room: u32,
    work: Work,
}

impl MediaJob {
    pub(crate) fn new<T: Any + Send>(
        game: &'static str,
        room: u32,
        work: impl FnOnce(&dyn Media, &mut dyn FnMut(T)) + Send + 'static,
    ) -> Self {
        Self {
            game,
            room,
            work: Box::new(|media, report| work(media, &mut |news| report(Box::new(news)))),
        }
    }

    /// The id of the game whose folder it works on.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Does the work, and gives `post` each answer as it comes. A panic ends the room that asked.
    pub fn run(self, media: &dyn Media, post: &mut dyn FnMut(Answer)) {
        let owner = Owner::Room(self.room);
        let mut answer = |product| post(Answer::Done(Done { owner, product }));
        let work = || (self.work)(media, &mut |news| answer(Some(news)));
        if catch_unwind(AssertUnwindSafe(work)).is_err() {
            answer(None);
        }
    }
}

impl fmt::Debug for MediaJob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MediaJob").field(&self.room).finish()
    }
}

/// Jobs are told apart by whom they are for.
impl PartialEq for MediaJob {
    fn eq(&self, other: &Self) -> bool {
        self.room == other.room
    }
}
