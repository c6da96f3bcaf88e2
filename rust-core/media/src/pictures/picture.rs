//! One decoded picture, and its conversion to RGBA.

use std::time::Duration;

use openh264::decoder::DecodedYUV;
use openh264::formats::YUVSource;
use yuv::{YuvPlanarImage, YuvRange, YuvStandardMatrix};

use crate::Refusal;
use crate::h264::Stream;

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
        if self.is_sideways() { (height as u32, width as u32) } else { (width as u32, height as u32) }
    }

    /// The width over the height at which it is meant to be seen, since pixels need not be square.
    pub fn aspect(&self) -> f32 {
        let (width, height) = self.planes.dimensions();
        let aspect = width as f32 * self.stream.pixel_aspect / height as f32;
        if self.is_sideways() { aspect.recip() } else { aspect }
    }

    /// Replaces the contents of `rgba` with its pixels, row by row from the top, all opaque.
    ///
    /// # Errors
    /// It has no pixels.
    pub fn write_rgba(&self, rgba: &mut Vec<u8>) -> Result<(), Refusal> {
        let ((width, height), (y_stride, u_stride, v_stride)) = (self.planes.dimensions(), self.planes.strides());
        let image = YuvPlanarImage {
            y_plane: self.planes.y(),
            y_stride: y_stride as u32,
            u_plane: self.planes.u(),
            u_stride: u_stride as u32,
            v_plane: self.planes.v(),
            v_stride: v_stride as u32,
            width: width as u32,
            height: height as u32,
        };
        let range = if self.stream.full_range { YuvRange::Full } else { YuvRange::Limited };
        let matrix = match self.stream.matrix {
            Some(1) => YuvStandardMatrix::Bt709,
            Some(7) => YuvStandardMatrix::Smpte240,
            Some(9 | 10) => YuvStandardMatrix::Bt2020,
            // Also for a file that names none, at any size: that is how FFmpeg writes one, and how it reads one.
            _ => YuvStandardMatrix::Bt601,
        };
        rgba.resize(width * height * 4, 0);
        yuv::yuv420_to_rgba(&image, rgba, image.width * 4, range, matrix).map_err(|_| Refusal::Broken)?;
        if self.turns >= 2 {
            rgba.as_chunks_mut::<4>().0.reverse();
        }
        if self.is_sideways() {
            *rgba = turned_clockwise(rgba.as_chunks().0, width, height).into_flattened();
        }
        Ok(())
    }

    fn is_sideways(&self) -> bool {
        self.turns % 2 == 1
    }
}

fn turned_clockwise(pixels: &[[u8; 4]], width: usize, height: usize) -> Vec<[u8; 4]> {
    let mut turned = Vec::with_capacity(pixels.len());
    for x in 0..width {
        turned.extend((0..height).rev().map(|y| pixels[y * width + x]));
    }
    turned
}
