//! The Discord bot: it deafens and mutes whoever should be, sees that nobody stays so, answers
//! `/madang` on Discord, and posts in the owner's channel.
//!
//! It knows no game and no database. The caller lends it a [`Ledger`] and [`Accounts`], says who
//! should be deaf, and reads [`Notice`]s. It runs on tokio by itself, whether or not the server
//! ticks.
//!
//! ```no_run
//! # use madang_discord::{Accounts, Discord, Ledger, Notice, Options, UserId, Wanted};
//! # async fn play(options: Options, ledger: impl Ledger, accounts: impl Accounts, target: UserId) {
//! let (discord, mut notices) = Discord::start(options, ledger, accounts, &tokio::runtime::Handle::current());
//! discord.want(Wanted { deaf: [target].into(), ..Wanted::default() });
//! while let Some(Notice { user, hearing }) = notices.recv().await {
//!     println!("{user}: {hearing:?}");
//! }
//! discord.stop().await;
//! # }
//! ```

mod accounts;
mod checkup;
mod deafening;
mod driver;
mod events;
mod gateway;
mod ledger;
mod limits;
mod markdown;
mod options;
mod posts;
mod rest;
mod service;
mod slash;
mod status;
mod tasks;

pub use accounts::{Accounts, Redeemed, Unlinked};
pub use checkup::{Channel, Checkup, Trouble, Voice};
pub use ledger::{Claim, Debt, Ledger, Restraint, Standing, StorageDown};
use madang_base::Messages;
pub use options::{EndpointError, Options, TestEndpoint};
pub use serenity::model::id::{ChannelId, GuildId, UserId};
pub use service::{Discord, Notice, Release, Wanted};

/// What the bot says on Discord.
pub const MESSAGES: Messages = Messages {
    ko: include_str!("../lang/ko.ftl"),
    en: include_str!("../lang/en.ftl"),
};
