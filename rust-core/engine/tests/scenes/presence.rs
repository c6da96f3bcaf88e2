use madang_engine::{Event, Greeter, Greeting, SettingValue};
use madang_testkit::{Scene, id};

use crate::server;

fn hello(scene: &mut Scene, name: &str, data: &[u8]) {
    scene.send(Event::Payload {
        player: id(name),
        channel: "mq_video_mod:hello".to_owned(),
        data: data.to_vec(),
    });
}

#[test]
fn the_server_is_back_one_tick_after_a_reset_and_writes_nothing_meanwhile() {
    let mut scene = server(&["Ann"]);
    scene.create(&["mq_video_mod"]);
    scene.seconds(5);
    assert_eq!(
        (scene.score("mq_video_mod", "#server"), scene.writes),
        (Some(1), 1)
    );
    scene.set_score("mq_video_mod", "#server", 0);
    scene.tick();
    assert_eq!(scene.score("mq_video_mod", "#server"), Some(1));
    scene.set("video.enabled", SettingValue::Flag(false));
    scene.tick();
    assert_eq!(scene.score("mq_video_mod", "#server"), Some(0));
    assert_eq!(scene.board.len(), 1, "no objective is ever created");
}

#[test]
fn a_hello_sets_its_senders_score_unless_its_varint_is_broken() {
    let bodies: [(&[u8], bool); 7] = [
        (&[1], true),
        (&[], true),
        (&[0xAC, 0x02], true),
        (&[1, 0xFF, 0xFF], true),
        (&[0xFF, 0xFF, 0xFF, 0xFF, 0x07], true),
        (&[0x80], false),
        (&[0x80, 0x80, 0x80, 0x80, 0x80, 0x01], false),
    ];
    for (body, counts) in bodies {
        let mut scene = server(&["Bo"]);
        scene.create(&["mq_video_mod"]);
        scene.join("Ann");
        hello(&mut scene, "Ann", body);
        scene.ticks(2);
        assert_eq!(
            scene.score("mq_video_mod", "Ann"),
            counts.then_some(1),
            "{body:?}"
        );
        assert_eq!(scene.score("mq_video_mod", "Bo"), None);

        scene.set_score("mq_video_mod", "Ann", 0);
        scene.seconds(1);
        assert_eq!(
            scene.score("mq_video_mod", "Ann"),
            Some(0),
            "a reset holds until the next hello"
        );
    }
}

#[test]
fn a_client_greets_at_once_and_then_well_within_every_hundred_ticks() {
    let mut greeter = Greeter::new(false);
    assert!(
        (0..500).all(|_| greeter.tick(false).is_none()),
        "nothing goes to a server that does not know the channel"
    );
    let hello = Some(Greeting::Payload {
        channel: "mq_video_mod:hello",
        data: &[1],
    });
    let mut greeted = Vec::new();
    for tick in 0..200 {
        if greeter.tick(true) == hello {
            greeted.push(tick);
        }
    }
    assert_eq!(greeted, [0, 60, 120, 180]);
    greeter.joined();
    assert_eq!(greeter.tick(true), hello);
}

#[test]
fn the_trigger_route_is_one_command_for_each_join() {
    let mut greeter = Greeter::new(true);
    for _ in 0..2 {
        greeter.joined();
        let sent: Vec<_> = (0..5000).filter_map(|_| greeter.tick(false)).collect();
        assert_eq!(sent, [Greeting::Command("trigger mq_video_mod set 1")]);
    }
}
