//! Discord might not do what it is only reported to. The other files assume that it does; here each
//! report is wrong.

use madang_base::Hearing::{Deaf, Hears};
use madang_base::Obstacle::{Lifted, NoPermission, NotInVoice, NotMember};
use madang_discord::Voice;
use serde_json::{Value, json};

use crate::harness::{Scene, linger, scenes};

scenes![
    a_restless_target_is_followed_and_released_without for [
        "deafenFiresEvent",
        "deafSurvivesVoice",
        "deafSurvivesGuild",
        "eventBeforeReply",
        "notInVoiceHasCode",
        "tellingStatuses",
        "deafenNeedsConnect",
        "noVoiceStateIsError",
        "channelsAreHidden",
    ],
    the_owner_is_deafened_if_discord_allows_it for [true, false],
];

fn a_restless_target_is_followed_and_released_without(switch: Value) {
    let switches = json!({ switch.as_str().unwrap_or_default(): false });
    let scene =
        Scene::with(json!({ "switches": switches, "bucket": { "limit": 50, "seconds": 1 } }));
    let discord = &scene.discord;
    let mina = scene.mina;
    discord.call("deny", json!(["Lounge", ["view", "deafen"]]));
    discord.leave(mina);
    assert_eq!(scene.server.voice(mina), Voice::Out);

    scene.begin();
    scene.expect(Hears(NotInVoice));
    discord.join(mina, "Lounge");
    scene.expect(Hears(NoPermission));
    discord.join(mina, "General");
    scene.expect(Deaf);
    discord.leave(mina);
    scene.expect(Hears(NotInVoice));
    discord.join(mina, "General");
    discord.call("untilDeaf", json!([mina]));
    scene.expect(Deaf);
    // Long enough for the bot to have seen its own deafen again.
    linger();
    discord.moderate(mina, false);
    scene.expect(Hears(Lifted));

    scene.end();
    scene.deafen();
    discord.call("removeMember", json!([mina]));
    scene.expect(Hears(NotMember));
    scene.end();
    discord.call("addMember", json!(["mina", { "id": mina }]));
    discord.join(mina, "General");
    scene.expect_settled();
}

fn the_owner_is_deafened_if_discord_allows_it(allowed: Value) {
    let scene = Scene::with(json!({ "switches": { "ownerCanBeDeafened": allowed } }));
    let owner = scene.discord.fact("ownerId").parse().expect("it is an id");
    scene.discord.join(owner, "General");
    scene.server.want(&[owner]);
    scene.server.expect(
        owner,
        if allowed == true {
            Deaf
        } else {
            Hears(NoPermission)
        },
    );
}
