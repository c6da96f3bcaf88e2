use madang_engine::{Permissions, Pose, Request};
use madang_testkit::Scene;

use crate::server;

fn recording(name: &str) -> Scene {
    let mut scene = server(&[]);
    scene.join_as(name, "en_us", Permissions::ADMIN);
    scene.command(name, "madang record");
    scene
}

/// The path and the contents of the one file that was written.
fn file(scene: &Scene) -> (&str, &str) {
    let mut files = scene.requests.iter().filter_map(|request| match request {
        Request::WriteFile { path, contents, .. } => Some((path.as_str(), contents.as_str())),
        _ => None,
    });
    let file = files.next().expect("a file was written");
    assert_eq!(files.next(), None);
    file
}

#[test]
fn it_holds_every_tick_as_the_detector_saw_it() {
    let mut scene = recording("Ann");
    assert!(scene.client("Ann").bar_text().starts_with("Recording"));
    for (yaw, pitch, flag) in [
        (-179.25, 0.1, 0),
        (f32::NAN, 90.0, Pose::JUMPED),
        (3.0, 4.0, Pose::RIDING | Pose::SPRINTING),
    ] {
        *scene.pose("Ann") = Pose {
            yaw,
            pitch,
            flags: Pose::PRESENT | flag,
            ..Pose::default()
        };
        scene.tick();
    }
    scene.press("Ann", "madang record stop");

    let (path, contents) = file(&scene);
    assert!(
        path.starts_with("recordings/Ann-normal-") && path.ends_with(".csv"),
        "{path}"
    );
    assert_eq!(
        contents,
        "tick,yaw,pitch,jumped,riding,busy\n0,-179.25,0.1,0,0,0\n1,NaN,90,1,0,0\n2,3,4,0,1,1\n"
    );
    assert!(scene.watched().is_empty() && scene.client("Ann").bar.is_none());
}

#[test]
fn it_saves_itself_after_five_minutes() {
    let mut scene = recording("Ann");
    scene.seconds(400);
    assert_eq!(file(&scene).1.lines().count(), 1 + 6000);
    assert!(scene.watched().is_empty());
}

#[test]
fn neither_a_disconnect_nor_a_shutdown_loses_it() {
    let ways: [fn(&mut Scene); 2] = [|scene| scene.quit("Ann"), Scene::shut_down];
    for end in ways {
        let mut scene = recording("Ann");
        scene.ticks(10);
        end(&mut scene);
        assert_eq!(file(&scene).1.lines().count(), 1 + 10);
    }
}

#[test]
fn a_name_cannot_choose_the_folder() {
    let mut scene = recording("../a:b");
    scene.command("../a:b", "madang record");
    assert!(file(&scene).0.starts_with("recordings/___a_b-"));
}

#[test]
fn only_admins_record_and_only_themselves() {
    let mut scene = server(&["Ben"]);
    scene.join_as("Ann", "en_us", Permissions::ADMIN);
    scene.command("Ben", "madang record");
    scene.assert_told("Ben", "madang.admin");
    scene.command("Ann", "madang record Ben");
    scene.assert_told("Ann", "“Ben” is not one of");
    assert!(scene.watched().is_empty());
}
