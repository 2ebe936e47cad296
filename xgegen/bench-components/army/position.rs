use super::*;

impl PositionHandlers for Position {}
