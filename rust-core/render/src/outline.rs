//! Shapes written as text, so that a drawing is a line of data.

use crate::{Canvas, Ink, PathBuilder};

impl Canvas {
    /// Paints an outline in the manner of SVG, with absolute `M`, `L`, `Q`, `C` and `Z`. Besides
    /// those, `O x y r` is a circle, `E x y rx ry` an ellipse and `R x y w h` a rectangle. These
    /// three are painted each by itself, so that they cut no hole in what they overlap.
    ///
    /// # Panics
    /// If the outline is malformed. Outlines are written in code, never read from outside.
    pub fn trace(&mut self, ink: Ink, outline: &str) {
        let mut path = PathBuilder::new();
        let mut shapes = Vec::new();
        let letters = outline.matches(char::is_alphabetic);
        for (letter, numbers) in letters.zip(outline.split(char::is_alphabetic).skip(1)) {
            let numbers: Vec<f32> = numbers
                .split_whitespace()
                .map(|number| number.parse().expect("a coordinate"))
                .collect();
            match letter {
                "O" | "E" | "R" => shapes.push((letter, numbers)),
                _ => extend(&mut path, letter, &numbers),
            }
        }
        if let Some(path) = path.finish() {
            self.paint(ink, &path);
        }
        for (letter, numbers) in shapes {
            match (letter, &numbers[..]) {
                ("O", &[x, y, radius]) => self.circle(ink, (x, y), radius),
                ("E", &[x, y, across, down]) => self.oval(ink, (x, y), (across, down)),
                ("R", &[x, y, w, h]) => {
                    self.polygon(ink, &[(x, y), (x + w, y), (x + w, y + h), (x, y + h)]);
                }
                _ => panic!("`{letter}` does not take {numbers:?}"),
            }
        }
    }
}

fn extend(path: &mut PathBuilder, letter: &str, numbers: &[f32]) {
    match (letter, numbers) {
        ("M", &[x, y, ref rest @ ..]) => {
            path.move_to(x, y);
            extend(path, "L", rest);
        }
        ("L", &[x, y, ref rest @ ..]) => {
            path.line_to(x, y);
            extend(path, letter, rest);
        }
        ("Q", &[x1, y1, x, y, ref rest @ ..]) => {
            path.quad_to(x1, y1, x, y);
            extend(path, letter, rest);
        }
        ("C", &[x1, y1, x2, y2, x, y, ref rest @ ..]) => {
            path.cubic_to(x1, y1, x2, y2, x, y);
            extend(path, letter, rest);
        }
        ("L" | "Q" | "C", []) => {}
        ("Z", []) => path.close(),
        _ => panic!("`{letter}` does not take {numbers:?}"),
    }
}
