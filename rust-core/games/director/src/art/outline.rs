//! Shapes written as text, so that a drawing is a line of data.
//!
//! Letters are as in SVG: `M x y`, `L x y …`, `Q x y x y …` and `Z`. `O x y r` is a circle,
//! `E x y rx ry` an ellipse and `R x y w h` a rectangle.

use madang_render::{Canvas, Color, Ink};

pub(super) fn fill(canvas: &mut Canvas, color: Color, outline: &str) {
    trace(canvas, Ink::Fill(color), outline);
}

pub(super) fn stroke(canvas: &mut Canvas, color: Color, width: f32, outline: &str) {
    trace(canvas, Ink::Line(color, width), outline);
}

fn trace(canvas: &mut Canvas, ink: Ink, outline: &str) {
    let letters = outline.matches(char::is_alphabetic);
    let numbers = outline.split(char::is_alphabetic).skip(1).map(|numbers| {
        numbers
            .split_whitespace()
            .map(|number| number.parse().expect("outlines are ours"))
            .collect::<Vec<f32>>()
    });
    let steps: Vec<_> = letters.zip(numbers).collect();
    canvas.path(ink, |path| {
        for (letter, numbers) in &steps {
            match (*letter, numbers.as_slice()) {
                ("M", &[x, y]) => path.move_to(x, y),
                ("L", points) => {
                    for &[x, y] in points.as_chunks().0 {
                        path.line_to(x, y);
                    }
                }
                ("Q", curves) => {
                    for &[a, b, x, y] in curves.as_chunks().0 {
                        path.quad_to(a, b, x, y);
                    }
                }
                ("Z", []) => path.close(),
                _ => {}
            }
        }
    });
    for (letter, numbers) in &steps {
        match (*letter, numbers.as_slice()) {
            ("O", &[x, y, radius]) => canvas.circle(ink, (x, y), radius),
            ("E", &[x, y, across, down]) => canvas.oval(ink, (x, y), (across, down)),
            ("R", &[x, y, w, h]) => {
                canvas.polygon(ink, &[(x, y), (x + w, y), (x + w, y + h), (x, y + h)])
            }
            _ => {}
        }
    }
}
