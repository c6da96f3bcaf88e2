//! One decoded picture, and its conversion to RGBA.

use std::ops::Range;
use std::time::Duration;

use openh264::decoder::DecodedYUV;
use openh264::formats::YUVSource;
use yuv::{YuvPlanarImage, YuvRange, YuvStandardMatrix};

use crate::Refusal;
use crate::h264::Stream;

/// A sideways picture is turned this many rows at a time, which fill a cache line in each row of
/// the result.
const STRIP: usize = 16;

/// A picture that is still inside the decoder. One that will not be shown need never be converted.
pub struct Picture<'a> {
    /// When it comes on.
    pub time: Duration,
    pub(super) planes: DecodedYUV<'a>,
    pub(super) stream: &'a Stream,
    pub(super) turns: u8,
}

impl Picture<'_> {
    /// Its width and height in pixels, the right way up.
    pub fn size(&self) -> (u32, u32) {
        let (width, height) = self.planes.dimensions();
        if self.is_sideways() {
            (height as u32, width as u32)
        } else {
            (width as u32, height as u32)
        }
    }

    /// The width over the height at which it is meant to be seen, since pixels need not be square.
    pub fn aspect(&self) -> f32 {
        let (width, height) = self.planes.dimensions();
        let aspect = width as f32 * self.stream.pixel_aspect / height as f32;
        if self.is_sideways() {
            aspect.recip()
        } else {
            aspect
        }
    }

    /// Replaces the contents of `rgba` with its pixels, row by row from the top, all opaque.
    ///
    /// # Errors
    /// It has no pixels.
    pub fn write_rgba(&self, rgba: &mut Vec<u8>) -> Result<(), Refusal> {
        let (width, height) = self.planes.dimensions();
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
        let (width, height) = self.planes.dimensions();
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
        let (y_stride, u_stride, v_stride) = self.planes.strides();
        let part = |stride: usize, shared_by: usize| {
            rows.start / shared_by * stride..rows.end / shared_by * stride
        };
        let image = YuvPlanarImage {
            y_plane: &self.planes.y()[part(y_stride, 1)],
            y_stride: y_stride as u32,
            u_plane: &self.planes.u()[part(u_stride, 2)],
            u_stride: u_stride as u32,
            v_plane: &self.planes.v()[part(v_stride, 2)],
            v_stride: v_stride as u32,
            width: self.planes.dimensions().0 as u32,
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
