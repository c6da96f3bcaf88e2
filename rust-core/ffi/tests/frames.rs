//! A frame is read exactly as it was written, or refused.

use madang_engine::{Pose, Score};
use madang_ffi::frame::{ABI_VERSION, FrameError, parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Room for a frame at a known alignment.
#[repr(align(8))]
struct Buffer([u8; 1024]);

impl Buffer {
    fn new() -> Self {
        Self([0; 1024])
    }

    fn holding(&mut self, offset: usize, bytes: &[u8]) -> &[u8] {
        let place = &mut self.0[offset..][..bytes.len()];
        place.copy_from_slice(bytes);
        place
    }
}

fn header(version: u32, sizes: [u16; 2], counts: [u32; 2], now: u64) -> Vec<u8> {
    let sizes = sizes.map(u16::to_ne_bytes).concat();
    let counts = counts.map(u32::to_ne_bytes).concat();
    [
        &version.to_ne_bytes()[..],
        &sizes,
        &counts,
        &now.to_ne_bytes(),
    ]
    .concat()
}

fn written(now: u64, poses: &[Pose], scores: &[Score]) -> Vec<u8> {
    let mut bytes = header(
        ABI_VERSION,
        [40, 8],
        [poses.len() as u32, scores.len() as u32],
        now,
    );
    for pose in poses {
        bytes.extend(pose.eyes.map(f64::to_ne_bytes).concat());
        bytes.extend(
            [
                pose.yaw.to_bits(),
                pose.pitch.to_bits(),
                pose.world,
                pose.flags,
            ]
            .map(u32::to_ne_bytes)
            .concat(),
        );
    }
    for score in scores {
        bytes.extend([score.value.to_ne_bytes(), score.state.to_ne_bytes()].concat());
    }
    bytes
}

fn poses() -> impl Strategy<Value = Vec<Pose>> {
    vec(
        any::<([f64; 3], f32, f32, u32, u32)>().prop_map(|(eyes, yaw, pitch, world, flags)| Pose {
            eyes,
            yaw,
            pitch,
            world,
            flags,
        }),
        0..12,
    )
}

fn scores() -> impl Strategy<Value = Vec<Score>> {
    vec(
        any::<(i32, u32)>().prop_map(|(value, state)| Score { value, state }),
        0..12,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn records_come_back_as_written(now: u64, poses in poses(), scores in scores(), spare in vec(any::<u8>(), 0..64)) {
        let mut buffer = Buffer::new();
        let frame = parse(buffer.holding(0, &[written(now, &poses, &scores), spare].concat())).unwrap();
        prop_assert_eq!((frame.now_ms, frame.poses, frame.scores), (now, &poses[..], &scores[..]));
    }

    #[test]
    fn a_frame_cut_anywhere_is_refused(poses in poses(), scores in scores(), cut: prop::sample::Index) {
        let bytes = written(0, &poses, &scores);
        let error = parse(Buffer::new().holding(0, &bytes[..cut.index(bytes.len())])).unwrap_err();
        prop_assert_eq!(error, FrameError::Short);
    }

    #[test]
    fn counts_are_believed_only_as_far_as_the_bytes_go(
        counts in prop::array::uniform2(prop_oneof![0..12u32, any::<u32>()]),
        body in vec(any::<u8>(), 0..600),
    ) {
        let fits = u64::from(counts[0]) * 40 + u64::from(counts[1]) * 8 <= body.len() as u64;
        let bytes = [header(ABI_VERSION, [40, 8], counts, 0), body].concat();
        prop_assert_eq!(parse(Buffer::new().holding(0, &bytes)).is_ok(), fits);
    }
}

#[test]
fn a_frame_of_another_shape_is_refused_by_name() {
    let refusal =
        |offset, bytes: Vec<u8>| parse(Buffer::new().holding(offset, &bytes)).unwrap_err();
    assert_eq!(
        refusal(0, header(7, [40, 8], [0, 0], 0)),
        FrameError::Version(7)
    );
    assert_eq!(
        refusal(0, header(ABI_VERSION, [48, 8], [0, 0], 0)),
        FrameError::RecordSize(48, 8)
    );
    assert_eq!(
        refusal(0, header(ABI_VERSION, [40, 4], [0, 0], 0)),
        FrameError::RecordSize(40, 4)
    );
    assert_eq!(refusal(4, written(0, &[], &[])), FrameError::Misaligned);
}
