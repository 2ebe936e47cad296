//! `Fangs` is only a number that the XML reads, so it handles nothing.

use super::*;

impl FangsHandlers for Fangs {}
