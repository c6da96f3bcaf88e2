//! Shapes written as text, which keeps a drawing to a line.

use madang_render::{Canvas, Ink};

/// Paints an outline in the manner of SVG, with absolute `M`, `L`, `Q`, `C` and `Z`, and `O x y radius` for a circle.
/// Further points after an `M` are joined by lines.
pub fn trace(canvas: &mut Canvas, ink: Ink, outline: &str) {
    let commands = outline
        .matches(char::is_alphabetic)
        .zip(outline.split(char::is_alphabetic).skip(1));
    canvas.path(ink, |path| {
        for (command, numbers) in commands {
            let numbers: Vec<f32> = numbers
                .split_whitespace()
                .map(|n| n.parse().expect("a coordinate"))
                .collect();
            match (command, &numbers[..]) {
                ("M", &[x, y, ref rest @ ..]) => {
                    path.move_to(x, y);
                    rest.as_chunks()
                        .0
                        .iter()
                        .for_each(|&[x, y]| path.line_to(x, y));
                }
                ("L", rest) => rest
                    .as_chunks()
                    .0
                    .iter()
                    .for_each(|&[x, y]| path.line_to(x, y)),
                ("Q", &[x1, y1, x, y]) => path.quad_to(x1, y1, x, y),
                ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
                ("O", &[x, y, radius]) => path.push_circle(x, y, radius),
                ("Z", []) => path.close(),
                _ => unreachable!("`{command}` does not take {numbers:?}"),
            }
        }
    });
}
