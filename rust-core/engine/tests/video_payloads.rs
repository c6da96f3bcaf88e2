//! The video channel's bytes.

use madang_engine::{Address, Clip, PayloadError, Programme, Showing, ToClient, ToServer};
use proptest::option::of;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn clip() -> impl Strategy<Value = Clip> {
    any::<(Option<u16>, String, u64, Option<u64>)>().prop_map(|(port, path, start_ms, end_ms)| {
        let address = port.map_or(Address::Url(path.clone()), |port| Address::Served {
            port,
            path,
        });
        Clip {
            address,
            start_ms,
            end_ms,
        }
    })
}

fn message() -> impl Strategy<Value = ToClient> {
    let showing =
        (clip(), any::<(Option<u64>, bool)>()).prop_map(|(clip, (since_ms, muted))| Showing {
            clip,
            since_ms,
            muted,
        });
    let programme =
        (of(showing), of(clip())).prop_map(|(showing, next)| Programme { showing, next });
    prop_oneof![
        (any::<u64>(), programme)
            .prop_map(|(sent_ms, programme)| ToClient::Programme { sent_ms, programme }),
        any::<[u64; 3]>().prop_map(|[asked_ms, received_ms, sent_ms]| ToClient::Time {
            asked_ms,
            received_ms,
            sent_ms
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_message_survives_trailing_bytes_and_is_refused_when_cut(message in message(), more in any::<Vec<u8>>()) {
        let bytes = message.encode();
        for length in 0..bytes.len() {
            prop_assert_eq!(ToClient::decode(&bytes[..length]), Err(PayloadError::Unreadable));
        }
        prop_assert_eq!(ToClient::decode(&[bytes, more].concat()), Ok(message));
    }

    #[test]
    fn a_damaged_message_is_refused_or_read_as_it_stands(message in message(), at: prop::sample::Index, byte: u8) {
        let mut bytes = message.encode();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(read) = ToClient::decode(&bytes) {
            prop_assert!(bytes.starts_with(&read.encode()));
        }
    }
}

#[test]
fn version_one_stays_as_it_is() {
    let clip = Clip {
        address: Address::Served {
            port: 258,
            path: "/a".to_owned(),
        },
        start_ms: 3,
        end_ms: None,
    };
    let programme = Programme {
        showing: Some(Showing::new(clip, 4)),
        next: None,
    };
    let bytes = b"\x01\0\0\0\0\0\0\0\0\x09\x01\x01\x01\x02\0\x02/a\0\0\0\0\0\0\0\x03\0\x01\0\0\0\0\0\0\0\x04\0\0";
    assert_eq!(
        ToClient::Programme {
            sent_ms: 9,
            programme
        }
        .encode(),
        bytes
    );
    assert_eq!(
        ToServer::decode(&[1, 0, 0, 0, 0, 0, 0, 0, 0, 5]),
        Ok(ToServer::AskTime { asked_ms: 5 })
    );
    assert_eq!(ToClient::decode(&[2, 0]), Err(PayloadError::Version(2)));
}
