//! What `Fangs` does. This file is yours: xgegen wrote it once and will not change it.

use super::*;

impl FangsHandlers for Fangs {}
