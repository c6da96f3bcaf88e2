//! What a game with a folder of media does outside its rooms.

use super::{Media, MediaFiles};
use crate::{Clip, Command, Finding, Text};

/// A game's folder of songs or videos. Whatever is given [`Media`] or [`MediaFiles`] is called off
/// the tick.
///
/// `/madang video` and the objective `madang.video` play from the first game that has one.
pub trait MediaLibrary: Send + Sync {
    /// The folder's name, inside the data folder.
    fn folder(&self) -> &'static str;

    /// The name and the text of each file that a start puts there if it is missing.
    fn first_files(&self) -> &'static [(&'static str, &'static str)];

    /// Notes whatever it must know on the tick. It is called at the start and at each reload.
    fn survey(&self, files: &dyn MediaFiles);

    /// Commands that need no room.
    fn commands(&self) -> &'static [Command];

    /// Carries out the one of [`Self::commands`] that has this `id`. `tell` reaches its sender.
    ///
    /// # Errors
    /// Why it is refused, or has failed.
    fn run_command(
        &self,
        id: &str,
        arguments: &str,
        media: &dyn Media,
        tell: &mut dyn FnMut(Text),
    ) -> Result<(), Text>;

    /// Its lines for `/madang doctor`.
    fn examine(&self, files: &dyn MediaFiles) -> Vec<Finding>;

    /// The clip that a datapack asks for by its number, from 1.
    ///
    /// # Errors
    /// There is none of that number, or it cannot be played.
    fn numbered_clip(&self, number: u32, media: &dyn Media) -> Result<Clip, Text>;
}
