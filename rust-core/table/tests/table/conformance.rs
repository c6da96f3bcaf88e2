//! Sound games pass, and each fault is caught and named.

use madang_table::conformance::check;
use madang_table::testing::games;

use crate::toys::ante::Ante;
use crate::toys::bell::Bell;
use crate::toys::broken::{self, Broken};
use crate::toys::claim::Claim;
use crate::toys::night::{self, Night};
use crate::toys::pen::Pen;
use crate::toys::row::Row;

#[test]
fn a_secret_claim_passes() {
    check::<Claim>("", games(4));
}

#[test]
fn latecomers_and_asides_pass() {
    check::<Ante>("", games(4));
}

#[test]
fn a_bell_passes() {
    check::<Bell>("", games(4));
}

#[test]
fn a_pen_passes() {
    check::<Pen>("", games(4));
}

#[test]
fn a_night_with_a_ballot_passes() {
    check::<Night>("", games(4));
}

#[test]
fn turns_in_the_open_pass() {
    for mode in ["duel", "teams"] {
        check::<Row>(mode, games(1));
    }
}

#[test]
fn the_broken_game_passes_with_nothing_broken() {
    check::<Broken<{ broken::NOTHING }>>("", 2);
}

#[test]
#[should_panic(expected = "by pixels")]
fn a_leak_by_pixels_fails() {
    check::<Broken<{ broken::PIXELS }>>("", 2);
}

#[test]
#[should_panic(expected = "the bar")]
fn a_leak_by_the_bar_fails() {
    check::<Broken<{ broken::BAR }>>("", 2);
}

#[test]
#[should_panic(expected = "by timing")]
fn a_leak_by_closing_a_window_early_fails() {
    check::<Broken<{ broken::EARLY_CLOSE }>>("", 2);
}

#[test]
#[should_panic(expected = "by timing")]
fn a_leak_by_one_tick_of_a_pause_fails() {
    check::<Broken<{ broken::LONGER_PAUSE }>>("", 2);
}

#[test]
#[should_panic(expected = "by text")]
fn a_leak_by_an_event_fails() {
    check::<Broken<{ broken::PUBLIC_EVENT }>>("", 2);
}

#[test]
#[should_panic(expected = "7 is taken and not listed")]
fn an_unlisted_action_fails() {
    check::<Broken<{ broken::UNLISTED }>>("", 2);
}

#[test]
#[should_panic(expected = "`disguised` does not change")]
fn a_disguise_that_hides_no_hand_fails() {
    check::<Broken<{ broken::NO_DISGUISE }>>("", 2);
}

#[test]
#[should_panic(expected = "secret")]
fn a_window_that_opens_only_if_someone_can_act_fails() {
    check::<Broken<{ broken::WINDOW_IF_HELD }>>("", 2);
}

#[test]
#[should_panic(expected = "the events that tell what")]
fn a_secret_choice_that_is_told_fails() {
    check::<Night<{ night::TELLS_PICKS }>>("", 2);
}

#[test]
#[should_panic(expected = "the events of the set-up")]
fn a_role_that_is_told_at_the_start_fails() {
    check::<Night<{ night::TELLS_WOLF }>>("", 2);
}
