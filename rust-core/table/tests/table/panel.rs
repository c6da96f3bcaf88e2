use madang_table::BOARD;
use madang_table::testing::{PLAYERS, scene};

use crate::toys::claim::Claim;
use crate::{duel, pixels, play};

#[test]
fn twelve_seats_are_all_listed_clear_of_the_log_and_the_buttons() {
    let mut scene = scene::<Claim>("", 12);
    scene.command("Ann", "move 1");
    for viewer in PLAYERS {
        let picture = scene.picture(viewer);
        let mut lines: Vec<_> = picture.lines().collect();
        lines.retain(|(rect, line)| rect.x >= BOARD.right() && !line.is_empty());
        for name in PLAYERS {
            assert!(lines.iter().any(|(_, line)| *line == name), "{name}");
        }
        for (index, (rect, line)) in lines.iter().enumerate() {
            let is_clear = lines[..index]
                .iter()
                .all(|(it, _)| it.overlap(*rect).is_none());
            assert!(is_clear, "{line}");
        }
    }
}

#[test]
fn the_log_shows_the_last_moves_and_more_of_them_when_it_is_pointed_at() {
    let mut scene = duel("");
    scene.clear_chat();
    play(&mut scene, "a1 a2 b3 b4 c5 c6");
    let reading = scene.reading("Ann");
    assert!(reading.contains("Bo plays c6") && reading.contains("Ann plays c5"));
    assert!(!reading.contains("plays a1"));
    scene.pick("Ann", "table-log");
    assert!(scene.reading("Ann").contains("Ann plays a1"));
    assert_eq!(scene.client("Ann").transcript(), "");
}

#[test]
fn the_moves_are_numbered_where_they_may_be_shared() {
    let mut scene = duel("");
    play(&mut scene, "a1 a2 b3 b4 c5 c6 d7 d8 e9");
    let reading = scene.reading("Bo");
    assert!(reading.contains("3. b3 4. b4 5. c5 6. c6 7. d7 8. d8 9. e9"));
    assert!(!reading.contains("1. a1"));
    scene.point("Bo", "table-moves");
    assert!(scene.reading("Bo").contains("1. a1 2. a2"));

    let mut scene = self::scene::<Claim>("", 2);
    scene.command("Ann", "move 1");
    assert!(!scene.reading("Bob").contains("1. "));
}

#[test]
fn a_motion_runs_by_itself_and_then_the_screen_is_still() {
    let mut scene = duel("turn=0");
    play(&mut scene, "o1");
    let frames = [(); 3].map(|()| pixels(&mut scene, "Bo"));
    assert!(frames[0] != frames[1] && frames[1] != frames[2]);
    scene.seconds(1);
    let sent = scene.client("Bo").wire.len();
    scene.seconds(1);
    assert_eq!(scene.client("Bo").wire.len(), sent);
}
