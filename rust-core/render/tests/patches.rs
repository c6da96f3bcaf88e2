//! A viewer who is sent only patches sees what a fresh drawing would show.

use madang_render::{Art, Color, Font, Frame, Ink, Painter, Picture, Rect, TILE};
use proptest::prelude::*;

const STONE: Art = Art {
    name: "stone",
    variant: 0,
    size: (25, 25),
    paint: |canvas, _| canvas.circle(Ink::Fill(Color::WHITE.faded(70)), (12.5, 12.5), 11.0),
};

fn picture(things: &[(u8, i32, i32)]) -> Picture {
    let mut picture = Picture::default();
    for &(kind, column, row) in things {
        let x = column * 37 - 20;
        let y = row * 41 - 20;
        match kind {
            0 => picture.art((x, y), STONE),
            1 => picture.text((x, y), Font::Large, Color::hex(0xFAEE4D), "마당 go"),
            2 => picture.fill(Rect::new(x, y, 90, 50), Color::hex(0x334CB2)),
            _ => picture.outline(Rect::new(x, y, 60, 60), 3, Color::hex(0xFF0000).faded(50)),
        }
    }
    picture
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn patches_rebuild_the_picture(
        pool in prop::collection::vec((0..4_u8, 0..8, 0..8), 6),
        scenes in prop::collection::vec(prop::collection::vec(0..6_usize, 0..6), 1..6),
    ) {
        let painter = Painter::default();
        let mut frame = Frame::new(2, 2);
        let mut seen = vec![0; frame.pixels().len()];
        for scene in scenes {
            let picture = picture(&scene.iter().map(|&index| pool[index]).collect::<Vec<_>>());
            for patch in frame.show(&painter, picture.clone()) {
                let left = patch.tile as i32 % 2 * TILE + patch.rect.x;
                let top = patch.tile as i32 / 2 * TILE + patch.rect.y;
                for (y, row) in (top..).zip(patch.pixels.chunks(patch.rect.width as usize)) {
                    seen[(y * 2 * TILE + left) as usize..][..row.len()].copy_from_slice(row);
                }
            }
            let mut fresh = Frame::new(2, 2);
            fresh.show(&painter, picture);
            prop_assert!(seen == fresh.pixels());
        }
    }
}

#[test]
fn one_more_stone_is_one_small_patch() {
    let painter = Painter::default();
    let mut frame = Frame::new(2, 2);
    frame.show(&painter, picture(&[(2, 1, 1), (1, 4, 4)]));
    let patches = frame.show(&painter, picture(&[(2, 1, 1), (0, 5, 2), (1, 4, 4)]));
    assert_eq!(
        patches
            .iter()
            .map(|patch| (patch.tile, patch.rect.width <= 25))
            .collect::<Vec<_>>(),
        [(1, true)]
    );
}

#[test]
fn text_wraps_at_spaces_and_inside_a_word_only_when_it_must() {
    assert_eq!(
        Font::Normal.wrap("마당에서 놀자\n가나다라마바", 50),
        ["마당에서", "놀자", "가나다라", "마바"]
    );
    assert_eq!(Font::Normal.shorten("가나다라마바", 50), "가나다…");
    assert!(('가'..='힣').all(|c| Font::Small.has(c) && Font::Normal.has(c)));
}
