//! What an owner is told about a bot that is not set up right.

use madang_base::Hearing::{Deaf, Hears};
use madang_base::Obstacle::Unreachable;
use madang_base::Secret;
use madang_discord::{Channel, GuildId, Options, Trouble, UserId, Voice};
use serde_json::{Value, json};

use crate::harness::{Database, Loopback, Scene, Server, linger, scenes};

scenes![
    a_checkup_names_what_each_channel_lacks,
    a_users_place_is_found,
    a_bad_token_gives_one_line for ["a-wrong-token", "a-token-with\na-line-break"],
    a_bot_in_several_guilds_needs_to_be_told_which,
    a_guild_that_the_bot_is_not_in_gives_the_invite,
    an_answer_is_not_taken_for_silence,
];

fn a_checkup_names_what_each_channel_lacks() {
    let scene = Scene::new();
    scene
        .discord
        .call("deny", json!(["Lounge", ["connect", "deafen"]]));
    let checkup = scene.server.diagnosis(None);
    assert_eq!(
        (checkup.bot.as_deref(), checkup.guild.as_deref()),
        (Some("Madang"), Some("Madang friends"))
    );
    assert!(
        checkup
            .invite
            .is_some_and(|link| link.ends_with("&permissions=9438208"))
    );
    let channel = |name: &str, missing| Channel {
        name: name.to_owned(),
        missing,
    };
    assert_eq!(
        checkup.channels,
        [
            channel("General", vec![]),
            channel("Lounge", vec!["Connect", "Deafen Members"])
        ]
    );
}

fn a_users_place_is_found() {
    let scene = Scene::in_discussion();
    assert_eq!(
        scene.server.voice(scene.mina),
        Voice::In {
            channel: "General".to_owned(),
            deaf: true
        }
    );
    scene.discord.call("deny", json!(["General", ["view"]]));
    assert_eq!(scene.server.voice(scene.mina), Voice::Hidden);
    scene.discord.leave(scene.mina);
    assert_eq!(scene.server.voice(scene.mina), Voice::Out);
    assert_eq!(scene.server.voice(UserId::new(7)), Voice::NotMember);
}

fn a_bad_token_gives_one_line(token: Value) {
    let discord = Loopback::start(json!({}));
    let token = Secret::new(token.as_str().unwrap_or_default().to_owned());
    let server = Server::start(
        "lobby",
        Options {
            token,
            ..discord.options()
        },
        &Database::default(),
    );
    server.complaints("put the new one in `discord.token`");
    server.want(&[UserId::new(7)]);
    server.expect(UserId::new(7), Hears(Unreachable));
    server.diagnosis(Some(Trouble::BadToken));
    linger();
    assert_eq!(server.complaints("").len(), 1);
    assert!(discord.count("identifies") <= 1);
}

fn a_bot_in_several_guilds_needs_to_be_told_which() {
    let scene = Scene::starting(json!({ "otherGuilds": 1 }), |_| {});
    scene.server.complaints("Set `discord.guild`");
    scene.server.diagnosis(Some(Trouble::SeveralGuilds));
    assert!(scene.discord.requests("register").is_empty());

    let guild = scene.discord.fact("guildId").parse().ok();
    let told = Server::start(
        "survival",
        Options {
            guild,
            ..scene.discord.options()
        },
        &scene.database,
    );
    told.want(&[scene.mina]);
    told.expect(scene.mina, Deaf);
}

fn a_guild_that_the_bot_is_not_in_gives_the_invite() {
    let discord = Loopback::start(json!({}));
    let options = Options {
        guild: Some(GuildId::new(42)),
        ..discord.options()
    };
    let server = Server::start("lobby", options, &Database::default());
    server.complaints("(`discord.guild` is 42). Invite it: https://");
    assert!(server.diagnosis(Some(Trouble::NotInvited)).invite.is_some());
}

fn an_answer_is_not_taken_for_silence() {
    let scene = Scene::new();
    for (kind, status, trouble, cause) in [
        ("malformed", 200, Trouble::Unreadable, "cannot be read"),
        ("html", 200, Trouble::Unreadable, "cannot be read"),
        ("html", 403, Trouble::Failing, "403 Forbidden"),
        ("error", 503, Trouble::Failing, "503 Service Unavailable"),
        ("lose-reply", 200, Trouble::Unreachable, "was cut"),
    ] {
        scene.discord.heal();
        scene.server.await_healthy();
        let fault = json!({ "on": "me", "kind": kind, "status": status });
        scene.discord.inject(fault);
        let checkup = scene.server.diagnosis(Some(trouble));
        assert!(checkup.cause.is_some_and(|it| it.contains(cause)), "{kind}");
    }
    assert_eq!(scene.server.complaints("cannot be read").len(), 1);
}
