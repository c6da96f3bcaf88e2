//! `/madang practice`: one player's head, shown back to them with what was read in it.

use madang_gesture::{Coach, Gesture, NearMiss, Reason, Sample, Sensitivity, Verdict};

use super::graph::Graph;
use super::sensitivity;
use crate::stage::Stage;
use crate::{Bar, BarColor, Color, PlayerId, Sound, Text, Tick, Ticks, Timer, text};

const LENGTH: Ticks = Ticks::seconds(120);

pub(super) struct Lesson {
    player: PlayerId,
    sensitivity: Sensitivity,
    coach: Coach,
    graph: Graph,
    nods: u32,
    shakes: u32,
    bar: Bar,
}

impl Lesson {
    pub(super) fn begin(stage: &mut Stage, player: PlayerId) -> Self {
        let stop = text!("practice-stop-button")
            .color(Color::Red)
            .button("madang practice stop");
        stage.tell(player, &text!("practice-begun", stop = stop).notice());
        sensitivity::show(stage, player);
        let sensitivity = sensitivity::of(stage, player);
        let bar = Bar {
            text: tally(0, 0),
            color: BarColor::Blue,
            timer: Some(Timer::start(stage.now, LENGTH)),
        };
        Self {
            player,
            sensitivity,
            coach: Coach::new(sensitivity),
            graph: Graph::default(),
            nods: 0,
            shakes: 0,
            bar,
        }
    }

    pub(super) fn follow(&mut self, stage: &mut Stage, sample: Sample) {
        let sensitivity = sensitivity::of(stage, self.player);
        if sensitivity != self.sensitivity {
            (self.sensitivity, self.coach) = (sensitivity, Coach::new(sensitivity));
        }
        match self.coach.push(sample) {
            Some(Verdict::Read(reading)) => {
                self.graph.mark(reading);
                self.praise(stage, reading.gesture);
            }
            Some(Verdict::Missed(miss)) => {
                stage.tell(self.player, &advice(miss).color(Color::Gray).notice())
            }
            None => {}
        }
        if let Some(picture) = self.graph.follow(sample) {
            stage.action_bar(self.player, &picture);
        }
    }

    fn praise(&mut self, stage: &mut Stage, gesture: Gesture) {
        let (count, line, sound) = match gesture {
            Gesture::Nod => (
                &mut self.nods,
                text!("practice-nod").color(Color::Green),
                Sound::Yes,
            ),
            Gesture::Shake => (
                &mut self.shakes,
                text!("practice-shake").color(Color::Red),
                Sound::No,
            ),
        };
        *count += 1;
        stage.tell(self.player, &line.notice());
        stage.sound(self.player, sound);
        self.bar.text = tally(self.nods, self.shakes);
        stage.changed = true;
    }

    pub(super) fn bar(&self) -> &Bar {
        &self.bar
    }

    pub(super) fn is_over(&self, now: Tick) -> bool {
        self.bar.timer.is_some_and(|timer| timer.end <= now)
    }

    pub(super) fn end(self, stage: &mut Stage, farewell: Text) {
        stage.action_bar(self.player, &Text::default());
        stage.tell(self.player, &farewell.notice());
        stage.changed = true;
    }
}

fn tally(nods: u32, shakes: u32) -> Text {
    text!("practice-bar", nods = nods, shakes = shakes)
}

fn advice(NearMiss { gesture, reason }: NearMiss) -> Text {
    let reason = match (reason, gesture) {
        (Reason::TooFew, Gesture::Nod) => text!("practice-too-few-nod"),
        (Reason::TooFew, Gesture::Shake) => text!("practice-too-few-shake"),
        (Reason::Sideways, Gesture::Nod) => text!("practice-sideways-nod"),
        (Reason::Sideways, Gesture::Shake) => text!("practice-sideways-shake"),
        (Reason::TooSmall, _) => text!("practice-too-small"),
        (Reason::TooSlow, _) => text!("practice-too-slow"),
        (Reason::Uneven, _) => text!("practice-uneven"),
        (Reason::Offbeat, _) => text!("practice-offbeat"),
        (Reason::Restless, _) => text!("practice-restless"),
        (Reason::Busy, _) => text!("practice-busy"),
        (Reason::Riding, _) => text!("practice-riding"),
        (Reason::Jumped, _) => text!("practice-jumped"),
    };
    match gesture {
        Gesture::Nod => text!("practice-almost-nod", reason = reason),
        Gesture::Shake => text!("practice-almost-shake", reason = reason),
    }
}
