//! Lines for the owner's channel. They have a task and a rate limit of their own, so no deafen ever
//! waits for one, and what Discord will not take is dropped.

use std::sync::Arc;
use std::time::Duration;

use serde::de::IgnoredAny;
use serenity::builder::{CreateAllowedMentions, CreateMessage};
use serenity::http::{LightMethod, Route};
use serenity::model::channel::MessageFlags;
use tokio::sync::mpsc::Receiver;
use tokio::time::sleep;
use tracing::warn;

use crate::ChannelId;
use crate::limits::Bucket;
use crate::markdown::escape;
use crate::rest::{CallError, Rest, request};

pub(crate) const MOST_WAITING: usize = 32;

/// Discord's limit. It counts in UTF-16, in which no text is longer than in UTF-8.
const LONGEST_MESSAGE: usize = 2000;
/// Between messages. The lines that come meanwhile share the next.
const PAUSE: Duration = Duration::from_secs(2);
/// After a refusal. Discord bans an address that sends many requests which it refuses.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_secs(30);
/// A message that Discord holds back for longer is no longer news.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(crate) struct Post {
    channel: ChannelId,
    content: String,
}

impl Post {
    /// `text` as it stands: nothing in it becomes Markdown, a link or a mention.
    pub(crate) fn new(channel: ChannelId, text: &str) -> Self {
        // Escaping at most doubles it.
        let text: String = text.trim().chars().take(LONGEST_MESSAGE / 2).collect();
        Self {
            channel,
            content: escape(&text),
        }
    }

    fn has_room_for(&self, next: &Self) -> bool {
        self.channel == next.channel && self.content.len() + next.content.len() < LONGEST_MESSAGE
    }
}

/// Sends what is `waiting`, in order, for as long as the bot runs.
pub(crate) async fn send_all(rest: Arc<Rest>, mut waiting: Receiver<Post>) {
    let mut next = waiting.recv().await;
    let mut has_complained = false;
    while let Some(mut post) = next {
        next = waiting.try_recv().ok();
        while let Some(more) = next.take_if(|more| post.has_room_for(more)) {
            post.content = format!("{}\n{}", post.content, more.content);
            next = waiting.try_recv().ok();
        }

        let outcome = send(&rest, &post).await;
        if let Err(error) = &outcome
            && !has_complained
            && *error != CallError::BadToken
        {
            warn!(
                "The bot cannot post in the channel {} of `discord.channel`: {error}. \
                 /madang doctor says what to do.",
                post.channel
            );
        }
        has_complained = outcome.is_err();
        sleep(match outcome {
            Err(CallError::Refused { .. }) => PAUSE_AFTER_REFUSAL,
            _ => PAUSE,
        })
        .await;
        if next.is_none() {
            next = waiting.recv().await;
        }
    }
}

/// Tries again only after a 429: a request that got no answer may have been posted.
async fn send(rest: &Rest, post: &Post) -> Result<IgnoredAny, CallError> {
    let message = CreateMessage::new()
        .content(&post.content)
        .allowed_mentions(CreateAllowedMentions::new())
        .flags(MessageFlags::SUPPRESS_EMBEDS);
    let route = Route::ChannelMessages {
        channel_id: post.channel,
    };
    let attempt = || {
        rest.call(
            Bucket::Route("post"),
            request(LightMethod::Post, route, &message),
        )
    };
    match attempt().await {
        Err(CallError::Limited(wait)) if wait <= LONGEST_WAIT => {
            sleep(wait).await;
            attempt().await
        }
        outcome => outcome,
    }
}
