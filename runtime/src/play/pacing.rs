//! Turns the time between a display's refreshes into whole game frames.

use std::time::Duration;

/// Beyond this much time between two pictures, the game slows down rather than skip more drawing.
const LONGEST_SKIP: Duration = Duration::from_millis(100);
/// How far the game may run ahead of the clock, or behind it, in frames. Without this slack a display at
/// the game's own rate would jitter between showing no frame and two.
const SLACK: f64 = 0.75;

pub struct Pacing {
    framerate: f64,
    owed: f64,
}

impl Pacing {
    pub fn new(framerate: u32) -> Self {
        Self { framerate: framerate.into(), owed: 0.0 }
    }

    pub fn frames_due(&mut self, elapsed: Duration) -> u64 {
        self.owed += elapsed.min(LONGEST_SKIP).as_secs_f64() * self.framerate;
        let due = if (self.owed - 1.0).abs() <= SLACK { 1 } else { (self.owed + 1.0 - SLACK) as u64 };
        self.owed -= due as f64;
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_is_the_games_on_any_display() {
        for (framerate, display) in [(60, 30), (60, 60), (60, 75), (60, 144), (255, 60), (1, 240)] {
            let mut pacing = Pacing::new(framerate);
            let frames: u64 = (0..display * 10).map(|_| pacing.frames_due(Duration::from_secs(1) / display)).sum();
            assert!(frames.abs_diff(u64::from(framerate) * 10) <= 1, "{frames} at {framerate} on {display} Hz");
        }
    }

    #[test]
    fn jitter_does_not_stutter() {
        let mut pacing = Pacing::new(60);
        let mut refreshes = [14_667, 18_667].repeat(500).into_iter().map(Duration::from_micros);
        assert!(refreshes.all(|elapsed| pacing.frames_due(elapsed) == 1));
    }

    #[test]
    fn a_stall_is_not_made_up() {
        let mut pacing = Pacing::new(60);
        assert_eq!(pacing.frames_due(Duration::from_secs(30)), 6);
        assert_eq!(pacing.frames_due(Duration::ZERO), 0);
    }
}
