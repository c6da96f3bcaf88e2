//! One decoded picture, and its conversion to RGBA.

use std::ops::Range;
use std::time::Duration;

use yuv::{YuvPlanarImage, YuvRange, YuvStandardMatrix};

use super::worker::Planes;
use crate::Refusal;
use crate::h264::Stream;

/// A sideways picture is turned this many rows at a time, which fill a cache line in each row of
/// the result.
const STRIP: usize = 16;

/// A decoded picture. One that will not be shown need never be converted.
pub struct Picture<'a> {
    /// When it comes on.
    pub time: Duration,
    pub(super) planes: &'a Planes,
    pub(super) stream: &'a Stream,
    pub(super) turns: u8,
}

impl Picture<'_> {
    /// Its width and height in pixels, the right way up.
    pub fn size(&self) -> (u32, u32) {
        let Planes { width, height, .. } = *self.planes;
        if self.is_sideways() {
            (height as u32, width as u32)
        } else {
            (width as u32, height as u32)
        }
    }

    /// The width over the height at which it is meant to be seen, since pixels need not be square.
    pub fn aspect(&self) -> f32 {
        let Planes { width, height, .. } = *self.planes;
        let aspect = width as f32 * self.stream.pixel_aspect / height as f32;
        if self.is_sideways() {
            aspect.recip()
        } else {
            aspect
        }
    }

    /// Y, Cb and Cr in 4:2:0, exactly as they were decoded: not turned, and with no padding.
    pub fn planes(&self) -> [&[u8]; 3] {
        [&self.planes.y, &self.planes.u, &self.planes.v]
    }

    /// Replaces the contents of `rgba` with its pixels, row by row from the top, all opaque.
    ///
    /// # Errors
    /// It has no pixels.
    pub fn write_rgba(&self, rgba: &mut Vec<u8>) -> Result<(), Refusal> {
        let Planes { width, height, .. } = *self.planes;
        rgba.resize(width * height * 4, 0);
        if self.is_sideways() {
            self.convert_clockwise(rgba.as_chunks_mut().0)?;
        } else {
            self.convert(0..height, rgba)?;
        }
        if self.turns >= 2 {
            rgba.as_chunks_mut::<4>().0.reverse();
        }
        Ok(())
    }

    fn convert_clockwise(&self, turned: &mut [[u8; 4]]) -> Result<(), Refusal> {
        let Planes { width, height, .. } = *self.planes;
        let mut strip = Vec::new();
        for top in (0..height).step_by(STRIP) {
            let bottom = height.min(top + STRIP);
            strip.resize((bottom - top) * width, [0; 4]);
            self.convert(top..bottom, strip.as_flattened_mut())?;
            for (x, row) in turned.chunks_exact_mut(height).enumerate() {
                let column = strip[x..].iter().step_by(width);
                let targets = row[height - bottom..height - top].iter_mut().rev();
                for (to, from) in targets.zip(column) {
                    *to = *from;
                }
            }
        }
        Ok(())
    }

    /// `rows` begins and ends on an even row, since two rows share their colour.
    fn convert(&self, rows: Range<usize>, rgba: &mut [u8]) -> Result<(), Refusal> {
        let Planes { width, y, u, v, .. } = self.planes;
        let colour_rows = rows.start / 2 * (width / 2)..rows.end / 2 * (width / 2);
        let image = YuvPlanarImage {
            y_plane: &y[rows.start * width..rows.end * width],
            y_stride: *width as u32,
            u_plane: &u[colour_rows.clone()],
            u_stride: *width as u32 / 2,
            v_plane: &v[colour_rows],
            v_stride: *width as u32 / 2,
            width: *width as u32,
            height: rows.len() as u32,
        };
        let range = if self.stream.full_range {
            YuvRange::Full
        } else {
            YuvRange::Limited
        };
        let matrix = match self.stream.matrix {
            Some(1) => YuvStandardMatrix::Bt709,
            Some(7) => YuvStandardMatrix::Smpte240,
            Some(9 | 10) => YuvStandardMatrix::Bt2020,
            // Also for a file that names none, at any size: that is how FFmpeg writes one, and how
            // it reads one.
            _ => YuvStandardMatrix::Bt601,
        };
        yuv::yuv420_to_rgba(&image, rgba, image.width * 4, range, matrix)
            .map_err(|_| Refusal::Broken)
    }

    fn is_sideways(&self) -> bool {
        self.turns % 2 == 1
    }
}
