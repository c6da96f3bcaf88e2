//! Scenes that pin down the order of steps. The simulation covers their combinations.

use super::*;

const GUILD: GuildId = GuildId::new(1);
const MINA: Debt = Debt {
    guild: GUILD,
    user: UserId::new(2),
    restraint: crate::Restraint::Deafen,
};
const DEAFEN: Command = Command::Edit {
    debt: MINA,
    deaf: true,
};
const UNDEAFEN: Command = Command::Edit {
    debt: MINA,
    deaf: false,
};
const LOOK: Command = Command::Look(MINA);
const RECORD: Command = Command::Write(MINA, Write::Record);
const MARK_DUE: Command = Command::Write(MINA, Write::MarkDue);
const CLEAR: Command = Command::Write(MINA, Write::Clear);
const WRITTEN: Input = Input::Written(MINA, Ok(Claim::Ours));

struct Scene {
    machine: Deafening,
    now: Time,
}

impl Scene {
    /// Mina is wanted deaf and seen to hear, and her debt is being recorded.
    fn recording() -> Self {
        let mut scene = Self {
            machine: Deafening::default(),
            now: Time::ZERO,
        };
        assert_eq!(scene.feed(Input::PlayIn(GUILD)), [Command::List]);
        assert_eq!(scene.feed(Input::Listed(Ok(Vec::new()))), []);
        assert_eq!(scene.feed(Input::deaf([MINA.user].into())), [LOOK]);
        assert_eq!(scene.feed(Input::Looked(MINA, Ok(false))), [RECORD]);
        scene
    }

    fn deaf() -> Self {
        let mut scene = Self::recording();
        assert_eq!(scene.feed(WRITTEN), [DEAFEN]);
        assert_eq!(
            scene.feed(Input::Edited(MINA, Ok(()))),
            [tell(Hearing::Deaf)]
        );
        scene
    }

    /// The round is over, and its deafen, which was sent at time zero, has gone unanswered.
    fn in_doubt() -> Self {
        let mut scene = Self::recording();
        scene.feed(WRITTEN);
        scene.feed(Input::deaf([].into()));
        scene.feed(WRITTEN);
        let unanswered = Input::Edited(MINA, Err(Failure::Unanswered));
        assert_eq!(scene.feed(unanswered), [LOOK]);
        assert_eq!(scene.feed(Input::Looked(MINA, Ok(false))), []);
        scene
    }

    /// Lets time pass in which each look finds Mina hearing, and nothing else is done.
    fn watch(&mut self, seconds: u64) {
        for _ in 0..seconds / 15 {
            assert_eq!(self.wait(15), [LOOK]);
            assert_eq!(self.feed(Input::Looked(MINA, Ok(false))), []);
        }
    }

    fn feed(&mut self, input: Input) -> Vec<Command> {
        self.machine.handle(self.now, input, &mut Limits::default())
    }

    /// Lets time pass, with a ledger that lists Mina's debt when asked.
    fn wait(&mut self, seconds: u64) -> Vec<Command> {
        let end = self.now + Duration::from_secs(seconds);
        let mut commands = Vec::new();
        while let Some(at) = self.machine.wake_at().filter(|&at| at <= end) {
            self.now = at;
            commands.extend(self.feed(Input::Wake));
            if commands
                .pop_if(|command| *command == Command::List)
                .is_some()
            {
                commands.extend(self.feed(Input::Listed(Ok(vec![MINA]))));
            }
        }
        self.now = end;
        commands
    }
}

fn tell(hearing: Hearing) -> Command {
    Command::Tell(Notice {
        user: MINA.user,
        hearing,
    })
}

fn in_voice(deaf: bool) -> Input {
    Input::Voice(
        MINA,
        Presence {
            channel: Some(ChannelId::new(3)),
            deaf,
        },
    )
}

#[test]
fn a_debt_is_cleared_only_after_discord_confirms_the_undeafen() {
    let mut scene = Scene::deaf();
    assert_eq!(scene.feed(Input::deaf([].into())), [UNDEAFEN, MARK_DUE]);
    assert_eq!(scene.feed(WRITTEN), []);
    assert_eq!(scene.feed(Input::Edited(MINA, Ok(()))), [CLEAR]);
}

#[test]
fn a_deafen_and_a_mute_take_one_edit_each_way() {
    let mut scene = Scene {
        machine: Deafening::default(),
        now: Time::ZERO,
    };
    scene.feed(Input::PlayIn(GUILD));
    scene.feed(Input::Listed(Ok(Vec::new())));
    let both = Wanted {
        deaf: [MINA.user].into(),
        mute: [MINA.user].into(),
    };
    let edit = |deaf| Command::EditBoth {
        debt: MINA,
        deaf,
        twin: deaf,
    };

    assert_eq!(scene.feed(Input::Want(both)), [Command::LookAtBoth(MINA)]);
    for debt in [MINA, MINA.twin()] {
        scene.feed(Input::Looked(debt, Ok(false)));
    }
    assert_eq!(scene.feed(WRITTEN), []);
    let written = Input::Written(MINA.twin(), Ok(Claim::Ours));
    assert_eq!(scene.feed(written), [edit(true)]);
    for debt in [MINA, MINA.twin()] {
        scene.feed(Input::Edited(debt, Ok(())));
    }

    let mut commands = scene.feed(Input::Want(Wanted::default()));
    commands.retain(|command| !matches!(command, Command::Write(..)));
    assert_eq!(commands, [edit(false)]);
}

#[test]
fn a_moderator_who_deafens_while_the_debt_is_written_keeps_their_deafen() {
    let mut scene = Scene::recording();
    assert_eq!(scene.feed(in_voice(true)), [LOOK]);
    assert_eq!(scene.feed(WRITTEN), []);
    assert_eq!(
        scene.feed(Input::Looked(MINA, Ok(true))),
        [CLEAR, tell(Hearing::Deaf)]
    );
    assert_eq!(scene.feed(Input::deaf([].into())), []);
}

#[test]
fn a_slow_ledger_is_reported_and_the_user_is_looked_at_again() {
    let mut scene = Scene::recording();
    assert_eq!(scene.wait(4), [tell(Hearing::Hears(Obstacle::NoRecord))]);
    assert_eq!(scene.feed(WRITTEN), [LOOK]);
    assert_eq!(scene.feed(Input::Looked(MINA, Ok(false))), [DEAFEN]);
}

#[test]
fn a_siblings_debt_is_not_blamed_on_the_database() {
    let taken = Input::Written(MINA, Ok(crate::Claim::Taken));
    assert_eq!(
        Scene::recording().feed(taken),
        [tell(Hearing::Hears(Obstacle::Unreachable))]
    );
}

#[test]
fn a_late_event_from_the_round_before_is_not_taken_for_a_lift() {
    let mut scene = Scene::deaf();
    assert_eq!(scene.feed(in_voice(false)), [LOOK]);
    assert_eq!(scene.feed(Input::Looked(MINA, Ok(true))), []);
}

#[test]
fn an_undeafen_does_not_wait_for_a_look_that_hangs() {
    let mut scene = Scene::deaf();
    assert_eq!(scene.feed(in_voice(true)), [LOOK]);
    assert_eq!(scene.feed(Input::deaf([].into())), [UNDEAFEN, MARK_DUE]);
}

#[test]
fn a_refused_undeafen_waits_for_the_gateway_or_five_minutes() {
    let mut scene = Scene::deaf();
    scene.feed(Input::deaf([].into()));
    scene.feed(WRITTEN);
    let refuse = |scene: &mut Scene| {
        assert_eq!(
            scene.feed(Input::Edited(
                MINA,
                Err(Failure::Refused(Obstacle::NotInVoice))
            )),
            [LOOK]
        );
        assert_eq!(scene.feed(Input::Looked(MINA, Ok(true))), []);
    };
    refuse(&mut scene);
    assert_eq!(scene.wait(299), []);
    assert_eq!(scene.wait(1), [UNDEAFEN]);
    refuse(&mut scene);
    assert_eq!(scene.feed(in_voice(true)), [UNDEAFEN]);
}

#[test]
fn a_deafen_that_lands_minutes_late_is_found_without_the_gateway() {
    let mut scene = Scene::in_doubt();
    scene.watch(420);
    assert_eq!(scene.wait(15), [LOOK]);
    assert_eq!(scene.feed(Input::Looked(MINA, Ok(true))), [UNDEAFEN]);
}

#[test]
fn a_late_deafen_can_be_lifted_on_request() {
    let mut scene = Scene::in_doubt();
    scene.watch(90);
    assert_eq!(scene.feed(Input::Lift(Some(MINA.user))), [UNDEAFEN]);
}

#[test]
fn a_late_answer_ends_the_doubt() {
    let mut scene = Scene::in_doubt();
    scene.watch(60);
    assert_eq!(scene.feed(Input::AnsweredLate(MINA, Time::ZERO)), [LOOK]);
    assert_eq!(scene.feed(Input::Looked(MINA, Ok(false))), [CLEAR]);
    scene.feed(WRITTEN);
    assert_eq!(scene.machine.unconfirmed().count(), 0);
}

#[test]
fn a_deafen_that_is_never_answered_is_left_to_an_admin_in_the_end() {
    let mut scene = Scene::in_doubt();
    scene.watch(LATE_DEAFEN.as_secs() - 15);
    assert_eq!(scene.wait(15), [LOOK]);
    assert_eq!(scene.feed(Input::Looked(MINA, Ok(false))), [CLEAR]);
    scene.feed(WRITTEN);
    assert_eq!(Vec::from_iter(scene.machine.unconfirmed()), [MINA]);

    assert_eq!(scene.feed(Input::Reopen(MINA)), [UNDEAFEN]);
    assert_eq!(scene.feed(Input::Edited(MINA, Ok(()))), []);
    assert_eq!(scene.machine.unconfirmed().count(), 0);
}
