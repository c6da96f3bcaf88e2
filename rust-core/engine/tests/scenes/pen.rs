//! Drawing as a vanilla client does: one look in a tick, a report for each press, and no release.

use madang_engine::{Pose, Screen, View};
use madang_render::{Picture, Rect};
use madang_testkit::Scene;

use crate::toys::{Puppet, Seen};

type Pixel = (i32, i32);

const CANVAS: Rect = Rect::new(0, 0, 384, 320);

fn canvas() -> View {
    let screen = Screen::new(4, 3, |_| {
        let mut picture = Picture::default();
        picture.spot(Rect::new(384, 0, 128, 320), "clear");
        picture
    });
    View {
        screen: Some(screen.with_pen(CANVAS)),
        ..View::default()
    }
}

fn ready_to_draw() -> (Scene, Puppet) {
    let (mut scene, puppet) = Puppet::start(&["Bo", "Ann"]);
    puppet.show(&mut scene, &["Ann"], &canvas());
    scene.settle();
    (scene, puppet)
}

/// In each of `ticks`, Ann looks at a pixel of `path`. A press is reported twice, as a use of each
/// hand, and once more in the next tick, as a swing.
fn trace(scene: &mut Scene, ticks: i32, presses: &[i32], path: impl Fn(i32) -> Pixel) {
    for tick in 0..ticks {
        scene.aim("Ann", path(tick));
        if presses.contains(&tick) {
            scene.queue_press("Ann");
            scene.queue_press("Ann");
        } else if presses.contains(&(tick - 1)) {
            scene.queue_press("Ann");
        }
        scene.tick();
    }
}

/// The strokes that have been finished.
fn strokes(seen: &Seen) -> Vec<Vec<Pixel>> {
    let mut strokes = vec![Vec::new()];
    for (points, is_finished) in &seen.stroke_parts {
        strokes.last_mut().unwrap().extend(points);
        if *is_finished {
            strokes.push(Vec::new());
        }
    }
    strokes.pop();
    strokes
}

fn line(tick: i32) -> Pixel {
    (20 + 3 * tick, 100 + tick)
}

fn line_through(ticks: std::ops::RangeInclusive<i32>) -> Vec<Pixel> {
    ticks.map(line).collect()
}

#[test]
fn a_click_puts_the_pen_down_and_the_next_lifts_it_with_every_pixel_between() {
    let (mut scene, puppet) = ready_to_draw();
    let circle: Vec<_> = (0..10)
        .map(|step| (step as f32 * std::f32::consts::TAU / 10.0).sin_cos())
        .map(|(sin, cos)| (150 + (60.0 * cos) as i32, 150 + (60.0 * sin) as i32))
        .collect();
    scene.draw("Ann", &circle);
    scene.draw("Ann", &[(7, 9)]);
    let seen = puppet.seen();
    assert_eq!(strokes(&seen), [circle, vec![(7, 9)]]);
    assert!(seen.clicks.is_empty());
}

#[test]
fn points_arrive_while_the_stroke_is_being_drawn() {
    let (mut scene, puppet) = ready_to_draw();
    trace(&mut scene, 3, &[0], line);
    let parts = [0, 1, 2].map(|tick| (vec![line(tick)], false));
    assert_eq!(puppet.seen().stroke_parts, parts);
}

#[test]
fn a_long_closing_click_starts_no_stroke_but_a_later_click_does() {
    let (mut scene, puppet) = ready_to_draw();
    trace(&mut scene, 80, &[0, 40, 44, 48, 55, 70], line);
    assert_eq!(
        strokes(&puppet.seen()),
        [line_through(0..=40), line_through(55..=70)]
    );
}

#[test]
fn a_held_button_draws_one_stroke_that_ends_where_the_hand_slowed() {
    for presses in [[0, 4, 8, 12], [0, 5, 8, 14]] {
        let (mut scene, puppet) = ready_to_draw();
        // She stops at tick 15, lets go, and moves on to where the next stroke will be.
        let path = |tick| match tick {
            ..=15 => line(tick),
            16 => line(15),
            _ => (line(15).0, line(15).1 + 9 * (tick - 16)),
        };
        trace(&mut scene, 30, &presses, path);
        assert_eq!(
            strokes(&puppet.seen()),
            [line_through(0..=15)],
            "{presses:?}"
        );
    }
}

#[test]
fn a_double_click_is_a_dot() {
    let (mut scene, puppet) = ready_to_draw();
    trace(&mut scene, 20, &[0, 3], |tick| line((tick - 5).max(0)));
    assert_eq!(strokes(&puppet.seen()), [[line(0)]]);
}

#[test]
fn a_held_button_that_leaves_the_canvas_clicks_no_tool() {
    let (mut scene, puppet) = ready_to_draw();
    let presses: Vec<_> = (0..30).step_by(4).collect();
    trace(&mut scene, 40, &presses, |tick| (350 + 4 * tick, 50));
    let seen = puppet.seen();
    assert_eq!(strokes(&seen)[0].last(), Some(&(382, 50)));
    assert!(seen.clicks.is_empty());

    scene.pick("Ann", "clear");
    assert_eq!(puppet.seen().clicks[0].spot.as_deref(), Some("clear"));
}

#[test]
fn the_pen_lifts_by_itself() {
    type Cause = fn(&mut Scene, &Puppet);
    let causes: [(&str, Cause); 7] = [
        ("leaving the canvas", |scene, _| scene.aim("Ann", (-5, 100))),
        ("looking far away", |scene, _| scene.aim("Ann", (300, 100))),
        ("resting", |scene, _| scene.seconds(3)),
        ("a teleport", |scene, _| {
            scene.pose("Ann").flags |= Pose::JUMPED
        }),
        ("quitting", |scene, _| scene.quit("Ann")),
        ("moving the screen", |scene, _| {
            scene.command("Ann", "madang screen")
        }),
        ("losing the pen", |scene, puppet| {
            let screen = Some(Screen::new(4, 3, |_| Picture::default()));
            puppet.show(
                scene,
                &["Ann"],
                &View {
                    screen,
                    ..View::default()
                },
            );
        }),
    ];
    for (name, cause) in causes {
        let (mut scene, puppet) = ready_to_draw();
        trace(&mut scene, 10, &[0], line);
        cause(&mut scene, &puppet);
        scene.tick();
        assert_eq!(strokes(&puppet.seen()), [line_through(0..=9)], "{name}");
    }
}

#[test]
fn a_stroke_has_at_most_1200_points() {
    let (mut scene, puppet) = ready_to_draw();
    trace(&mut scene, 1500, &[0], |tick| line(tick % 20));
    let lengths: Vec<_> = strokes(&puppet.seen()).iter().map(Vec::len).collect();
    assert_eq!(lengths, [1200]);
}

#[test]
fn a_flood_of_presses_makes_at_most_one_event_and_one_point_in_a_tick() {
    let (mut scene, puppet) = ready_to_draw();
    for tick in 0..40 {
        for press in 0..100 {
            scene.aim("Ann", (100 + press, 100 + tick));
            scene.queue_press("Ann");
        }
        scene.tick();
    }
    let parts = puppet.seen().stroke_parts;
    let points: usize = parts.iter().map(|(points, _)| points.len()).sum();
    assert!(parts.len() <= 40, "{} events", parts.len());
    assert!((30..=41).contains(&points), "{points} points");
}

#[test]
fn shading_is_no_nod() {
    for (presses, gestures) in [(&[0][..], 0), (&[], 1)] {
        let (mut scene, puppet) = ready_to_draw();
        scene.look_at("Ann", (200, 60));
        scene.seconds(1);
        let up_and_down = |tick: i32| (200, 60 + 60 * (4 - (tick.min(16) % 8 - 4).abs()));
        trace(&mut scene, 40, presses, up_and_down);
        assert_eq!(puppet.seen().gestures, gestures);
    }
}

#[test]
fn a_spectator_cannot_draw() {
    let (mut scene, puppet) = ready_to_draw();
    scene.join("Zed");
    scene.command("Zed", "puppet watch");
    puppet.show(&mut scene, &["Zed"], &canvas());
    scene.draw("Zed", &line_through(0..=5));
    assert!(puppet.seen().stroke_parts.is_empty());
}
