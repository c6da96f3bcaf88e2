//! One clip for an admin or a datapack to show.

use std::sync::Arc;

use madang_engine::{Answer, Clip, Source, Text, text};
use madang_media_server::Cutter;

use super::game_media::GameMedia;
use super::{CACHE, MediaService, answer_despite_panic};
use crate::tasks::off_thread;

impl MediaService {
    /// Starts to make a clip available to modded clients.
    pub(crate) fn locate(self: &Arc<Self>, source: Source) {
        let cutter = Arc::new(Cutter::new(self.folder.join(CACHE)));
        let order = (source.clone(), cutter.clone());
        self.clip_orders.lock().push(order);
        let media = self.clone();
        self.tasks.spawn(async move {
            let clip = media.make_clip(source.clone(), cutter.clone()).await;
            // The failure of an abandoned order would be taken for that of a later one.
            let mut orders = media.clip_orders.lock();
            if let Some(index) = orders.iter().position(|(_, its)| Arc::ptr_eq(its, &cutter)) {
                orders.remove(index);
                media.mailbox.post(Answer::Located { source, clip });
            }
        });
    }

    pub(crate) fn abandon(&self, source: &Source) {
        let mut orders = self.clip_orders.lock();
        for (_, cutter) in orders.extract_if(.., |(its, _)| its == source) {
            cutter.stop();
        }
    }

    async fn make_clip(
        self: &Arc<Self>,
        source: Source,
        cutter: Arc<Cutter>,
    ) -> Result<Clip, Text> {
        let Some((_, library)) = self.libraries.first().cloned() else {
            return Err(text!("media-no-folder"));
        };
        let game_media = GameMedia::new(self.clone(), library.folder(), cutter);
        let make = move || match source {
            Source::File(file) => game_media.whole_clip(&file),
            Source::Numbered(number) => library.numbered_clip(number, &game_media),
        };
        let _running = self.clip_queue.lock().await;
        off_thread(|| answer_despite_panic(make)).await
    }
}
