//! How much of a sequence is shown, and how that grows with time.

use std::time::Duration;

/// The frames that animate one subtraction: a third to sort the digits downwards, a third to sort them
/// upwards, and a third to write the difference.
pub const FRAMES: usize = 12;

#[derive(Default)]
pub struct Playback {
    /// Frames shown since the start of the sequence.
    frame: usize,
    end: usize,
    /// When the next frame is due, while it plays.
    due: Option<Duration>,
}

fn frame_time(speed: u8) -> Duration {
    Duration::from_millis(400 >> (speed.clamp(1, 5) - 1))
}

impl Playback {
    pub fn finished(steps: usize) -> Self {
        Self { frame: steps * FRAMES, end: steps * FRAMES, due: None }
    }

    /// The step being shown, and how many of its frames are.
    pub fn position(&self) -> (usize, usize) {
        let step = self.frame.saturating_sub(1) / FRAMES;
        (step, self.frame - step * FRAMES)
    }

    /// The subtractions that are complete.
    pub fn steps_done(&self) -> usize {
        self.frame / FRAMES
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.frame == self.end
    }

    /// Plays or pauses; from the end, plays again.
    pub fn toggle(&mut self, now: Duration) {
        self.frame %= self.end.max(1);
        self.due = self.due.xor(Some(now));
    }

    /// Pauses after the whole of this step.
    pub fn go_to(&mut self, step: usize) {
        (self.frame, self.due) = (step.saturating_add(1).saturating_mul(FRAMES).min(self.end), None);
    }

    pub fn forward(&mut self) {
        self.go_to(self.steps_done());
    }

    pub fn back(&mut self) {
        self.go_to(self.position().0.saturating_sub(1));
    }

    /// Shows the next frame if it is due. With motion off, each subtraction appears whole and stays as long as
    /// its animation would have taken.
    pub fn advance(&mut self, now: Duration, speed: u8, has_motion: bool) {
        if self.due.is_some_and(|due| due <= now) {
            let frames = if has_motion { 1 } else { FRAMES - self.frame % FRAMES };
            self.frame = (self.frame + frames).min(self.end);
            self.due = (!self.is_finished()).then(|| now + frame_time(speed) * frames as u32);
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        Some(self.due?.saturating_sub(now))
    }
}
