//! A wall as it falls in the game's window: at 1080p, a field of view of 70° and GUI scale auto.

use super::Gaze;
use crate::Wall;

/// In the GUI's own pixels, like all that follows.
const HALF_WIDTH: f64 = 240.0;
const HALF_HEIGHT: f64 = 135.0;
const HALF_FIELD_DEGREES: f64 = 35.0;

/// A part of the HUD, in the middle of the window's top or bottom edge.
struct Strip {
    half_width: f64,
    height: f64,
}

/// From the hotbar up to the armour and the air.
const STATUS_BARS: Strip = Strip {
    half_width: 91.0,
    height: 49.0,
};
/// With the off hand, which may be on either side.
const HOTBAR: Strip = Strip {
    half_width: 120.0,
    height: 24.0,
};
/// Its text may be of any length.
const BOSS_BAR: Strip = Strip {
    half_width: HALF_WIDTH,
    height: 17.0,
};

/// Whether all of a wall is in the window and under none of the HUD, with the crosshair on its
/// middle.
pub(super) fn shows_whole(wall: &Wall, gaze: &Gaze) -> bool {
    let Some([across, down, back]) = wall.offset(gaze) else {
        return false;
    };
    let left = -across;
    let right = left + f64::from(wall.columns);
    let top = down;
    let bottom = top - f64::from(wall.rows);
    let middle = [left.midpoint(right), top.midpoint(bottom), back];
    let edge = |up| [left, right].map(|side| project([side, up, back], middle));
    let top_edge = edge(top);
    let bottom_edge = edge(bottom);
    let is_in_window = |&(x, y): &(f64, f64)| x.abs() <= HALF_WIDTH && y.abs() <= HALF_HEIGHT;
    top_edge.iter().chain(&bottom_edge).all(is_in_window)
        && BOSS_BAR.leaves_free(top_edge)
        && STATUS_BARS.leaves_free(bottom_edge)
        && HOTBAR.leaves_free(bottom_edge)
}

/// How far right of the crosshair and above it `point` is drawn, while the crosshair is on `aim`.
fn project([right, up, away]: [f64; 3], aim: [f64; 3]) -> (f64, f64) {
    let (yaw_sin, yaw_cos) = aim[0].atan2(aim[2]).sin_cos();
    let (pitch_sin, pitch_cos) = aim[1].atan2(aim[0].hypot(aim[2])).sin_cos();
    let ahead = right * yaw_sin + away * yaw_cos;
    let depth = ahead * pitch_cos + up * pitch_sin;
    let scale = HALF_HEIGHT / HALF_FIELD_DEGREES.to_radians().tan() / depth;
    (
        (right * yaw_cos - away * yaw_sin) * scale,
        (up * pitch_cos - ahead * pitch_sin) * scale,
    )
}

impl Strip {
    /// Whether it stays off an edge of the wall, given from left to right.
    fn leaves_free(&self, [(left_x, left_y), (right_x, right_y)]: [(f64, f64); 2]) -> bool {
        let slope = (right_y - left_y) / (right_x - left_x);
        [left_x.max(-self.half_width), right_x.min(self.half_width)]
            .iter()
            .all(|x| (left_y + slope * (x - left_x)).abs() <= HALF_HEIGHT - self.height)
    }
}
