//! Passing on a line that the host has hidden.

use crate::context::Context;
use crate::{Color, PlayerId, Room, Sender, Text, one_line};

impl Room<'_> {
    /// Passes on a line that the game [took](super::ChatRules::takes) from a member: to each of
    /// `readers`, in the version given for them. A `tag` says where the line went, as `[room]`
    /// does.
    pub fn relay<S: AsRef<str>>(
        &mut self,
        speaker: PlayerId,
        tag: Option<Text>,
        readers: impl IntoIterator<Item = (PlayerId, S)>,
    ) {
        let member = self.members().find(|&(member, _)| member == speaker);
        let name = member.map_or("", |(_, name)| name).to_owned();
        for (reader, line) in readers {
            self.show(reader, &quote(tag.clone(), &name, line.as_ref()));
        }
    }
}

/// Shows a line as the host would have: to the console, and to everyone online but `except`.
pub(super) fn to_server(context: &mut Context, speaker: PlayerId, line: &str, except: &[PlayerId]) {
    let name = context.players.get(&speaker).map_or("", |it| &it.name);
    let line = quote(None, name, line);
    for reader in context.online() {
        if !except.contains(&reader) {
            context.tell(reader, &line);
        }
    }
    context.tell(Sender::Console, &line);
}

fn quote(tag: Option<Text>, name: &str, line: &str) -> Text {
    let said = Text::literal(format!("<{name}> {}", one_line(line)));
    match tag {
        Some(tag) => tag.color(Color::Gray).and(said),
        None => said,
    }
}
