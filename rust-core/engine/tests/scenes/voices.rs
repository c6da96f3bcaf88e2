//! Who is deaf or mute is declared, and undone by the engine.

use madang_engine::{View, Voice};
use madang_testkit::id;

use crate::toys::Puppet;

fn with(voice: Voice) -> View {
    View {
        voice,
        ..View::default()
    }
}

#[test]
fn deaf_and_mute_are_apart_and_both_end_with_the_room() {
    let (mut scene, puppet) = Puppet::start(&["Ann", "Bo", "Cy", "Di"]);
    puppet.show(&mut scene, &["Ann"], &with(Voice::DEAF));
    puppet.show(&mut scene, &["Bo", "Di"], &with(Voice::MUTE));
    puppet.show(
        &mut scene,
        &["Cy"],
        &with(Voice {
            deaf: true,
            mute: true,
        }),
    );
    scene.command("Di", "puppet leave");
    assert_eq!(scene.deaf(), ["Ann", "Cy"]);
    assert_eq!(scene.muted(), ["Bo", "Cy"]);
    assert_eq!(puppet.seen().hearings, [id("Ann"), id("Cy")]);

    scene.console_command("puppet stop");
    assert!(scene.deaf().is_empty() && scene.muted().is_empty());
}

#[test]
fn chat_reaches_the_mute_but_not_the_deaf() {
    let (mut scene, puppet) = Puppet::start(&["Ann", "Bo", "Cy"]);
    puppet.show(&mut scene, &["Ann"], &with(Voice::DEAF));
    puppet.show(&mut scene, &["Bo"], &with(Voice::MUTE));
    scene.say("Cy", "good night");
    scene.assert_told("Bo", "good night");
    scene.assert_never_sent("Ann", "good night");
}
