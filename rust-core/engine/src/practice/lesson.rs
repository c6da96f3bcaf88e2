//! `/madang practice`: one player's head, shown back to them with what was read in it.

use madang_gesture::{Coach, Gesture, NearMiss, Reason, Sample, Sensitivity, Verdict};

use super::graph::Graph;
use super::sensitivity;
use crate::context::Context;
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
    pub(super) fn begin(context: &mut Context, player: PlayerId) -> Self {
        let stop = text!("practice-stop-button")
            .color(Color::Red)
            .button("madang practice stop");
        context.tell(player, &text!("practice-begun", stop = stop).notice());
        sensitivity::show(context, player);
        let sensitivity = sensitivity::of(context, player);
        let bar = Bar {
            text: tally(0, 0),
            color: BarColor::Blue,
            timer: Some(Timer::start(context.now, LENGTH)),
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

    pub(super) fn follow(&mut self, context: &mut Context, sample: Sample) {
        let sensitivity = sensitivity::of(context, self.player);
        if sensitivity != self.sensitivity {
            self.sensitivity = sensitivity;
            self.coach = Coach::new(sensitivity);
        }
        match self.coach.push(sample) {
            Some(Verdict::Read(reading)) => {
                self.graph.mark(reading);
                self.praise(context, reading.gesture);
            }
            Some(Verdict::Missed(miss)) => {
                context.tell(self.player, &advice(miss).color(Color::Gray).notice())
            }
            None => {}
        }
        if let Some(picture) = self.graph.follow(sample) {
            context.action_bar(self.player, &picture);
        }
    }

    fn praise(&mut self, context: &mut Context, gesture: Gesture) {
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
        context.tell(self.player, &line.notice());
        context.sound(self.player, sound);
        self.bar.text = tally(self.nods, self.shakes);
        context.changed = true;
    }

    pub(super) fn bar(&self) -> &Bar {
        &self.bar
    }

    pub(super) fn is_over(&self, now: Tick) -> bool {
        self.bar.timer.is_some_and(|timer| timer.end <= now)
    }

    pub(super) fn end(self, context: &mut Context, farewell: Text) {
        context.action_bar(self.player, &Text::default());
        context.tell(self.player, &farewell.notice());
        context.changed = true;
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
