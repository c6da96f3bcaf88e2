//! What is offered to the owner's Discord channel.

use crate::server;

#[test]
fn neither_one_host_nor_many_can_fill_the_channel_with_invitations() {
    let hosts = ["Ann", "Bo", "Cy", "Di", "Ed"];
    let mut scene = server(&hosts);
    for _ in 0..5 {
        scene.command("Ann", "duel");
        scene.command("Ann", "duel stop");
    }
    assert_eq!(scene.announced.len(), 2);
    for host in &hosts[1..] {
        scene.command(host, "duel");
    }
    assert_eq!(scene.announced.len(), 4);
    scene.seconds(300);
    scene.command("Ann", "riddle");
    assert_eq!(scene.announced.len(), 5);
}
