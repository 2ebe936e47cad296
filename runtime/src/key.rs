//! The keys, buttons and pointing controls that a game can bind, under the language's names.

plain_words! {
    /// A key, or a mouse or pad button.
    #[cfg_attr(feature = "interpreter", derive(serde::Serialize, serde::Deserialize))]
    pub enum Key {
        A = "a", B = "b", C = "c", D = "d", E = "e", F = "f", G = "g", H = "h", I = "i", J = "j", K = "k",
        L = "l", M = "m", N = "n", O = "o", P = "p", Q = "q", R = "r", S = "s", T = "t", U = "u", V = "v",
        W = "w", X = "x", Y = "y", Z = "z", Num0 = "num0", Num1 = "num1", Num2 = "num2", Num3 = "num3",
        Num4 = "num4", Num5 = "num5", Num6 = "num6", Num7 = "num7", Num8 = "num8", Num9 = "num9",
        Numpad0 = "numpad0", Numpad1 = "numpad1", Numpad2 = "numpad2", Numpad3 = "numpad3",
        Numpad4 = "numpad4", Numpad5 = "numpad5", Numpad6 = "numpad6", Numpad7 = "numpad7",
        Numpad8 = "numpad8", Numpad9 = "numpad9", Add = "add", Subtract = "subtract", Multiply = "multiply",
        Divide = "divide", F1 = "f1", F2 = "f2", F3 = "f3", F4 = "f4", F5 = "f5", F6 = "f6", F7 = "f7",
        F8 = "f8", F9 = "f9", F10 = "f10", F11 = "f11", F12 = "f12", F13 = "f13", F14 = "f14", F15 = "f15",
        Left = "left", Right = "right", Up = "up", Down = "down", Space = "space", Enter = "enter",
        Backspace = "backspace", Tab = "tab", Escape = "escape", Insert = "insert", Delete = "delete",
        Home = "home", End = "end", PageUp = "pageup", PageDown = "pagedown", LeftShift = "lshift",
        RightShift = "rshift", LeftControl = "lcontrol", RightControl = "rcontrol", LeftAlt = "lalt",
        RightAlt = "ralt", LeftSystem = "lsystem", RightSystem = "rsystem", Menu = "menu", Pause = "pause",
        LeftBracket = "[", RightBracket = "]", Semicolon = ";", Comma = ",", Period = ".", Apostrophe = "'",
        Slash = "/", Backslash = "\\", Equal = "=", Minus = "-", Grave = "~", MouseLeft = "mouse.left",
        MouseRight = "mouse.right", MouseMiddle = "mouse.middle", Pad1A = "pad1.a", Pad1B = "pad1.b",
        Pad1X = "pad1.x", Pad1Y = "pad1.y", Pad1Lb = "pad1.lb", Pad1Rb = "pad1.rb", Pad1Back = "pad1.back",
        Pad1Start = "pad1.start", Pad1Up = "pad1.up", Pad1Down = "pad1.down", Pad1Left = "pad1.left",
        Pad1Right = "pad1.right", Pad2A = "pad2.a", Pad2B = "pad2.b", Pad2X = "pad2.x", Pad2Y = "pad2.y",
        Pad2Lb = "pad2.lb", Pad2Rb = "pad2.rb", Pad2Back = "pad2.back", Pad2Start = "pad2.start",
        Pad2Up = "pad2.up", Pad2Down = "pad2.down", Pad2Left = "pad2.left", Pad2Right = "pad2.right",
    }

    /// A pointing control, whose reading runs from 0 to 1.
    pub enum Axis {
        MouseX = "mouse.x", MouseY = "mouse.y",
        Pad1X = "pad1.x", Pad1Y = "pad1.y",
        Pad2X = "pad2.x", Pad2Y = "pad2.y",
    }
}

impl Axis {
    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::MouseX | Self::Pad1X | Self::Pad2X)
    }
}
