//! The runtime's functions that a rule can call, each declared once. From this table the interpreter
//! calls them, and the generator prints calls to them.

use super::evaluate::{Answer, Argument, Scope};
use super::program::Expr;
use super::{Interpreted, program::Constant};
use crate::components::Components;
use crate::data::{
    ActionId, ConstantId, Direction, Faces, Field, Key, LookId, MapId, MessageId, ObjectId, PaletteId, PathId,
    Selection, Sides, SoundId, SpriteId, StageId, Tactic, Thinker, Variable, WayId,
};
use crate::math::{self, Range, Test};
use crate::touch::{Edge, Touch};
use crate::verbs::{Bearing, CopyPart, Pick, Rotation};
use crate::world::{SourceLine, Target, Total};

/// What a call is made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receiver {
    Game,
    Touch,
    Edge,
    /// Nothing: it is a function of [`math`].
    Math,
}

/// How Rust spells a call.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub receiver: Receiver,
    pub name: &'static str,
    pub parameters: &'static [&'static str],
}

macro_rules! calls {
    (
        game { $($game:ident = $method:ident($($parameter:ident: $type:ty),*);)* }
        touch { $($touch:ident = $touch_method:ident($($touch_parameter:ident: $touch_type:ty),*);)* }
        edge { $($edge:ident = $edge_method:ident($($edge_parameter:ident: $edge_type:ty),*);)* }
        math { $($math:ident = $function:ident($($operand:ident),*);)* }
    ) => {
        plain_enum! {
            pub enum Call { $($game,)* $($touch,)* $($edge,)* $($math,)* Tell, OneIf, }
        }

        impl Call {
            pub fn signature(self) -> Signature {
                let (receiver, name, parameters): (_, _, &[_]) = match self {
                    $(Self::$game => (Receiver::Game, stringify!($method), &[$(stringify!($parameter)),*]),)*
                    $(Self::$touch => (Receiver::Touch, stringify!($touch_method), &[$(stringify!($touch_parameter)),*]),)*
                    $(Self::$edge => (Receiver::Edge, stringify!($edge_method), &[$(stringify!($edge_parameter)),*]),)*
                    $(Self::$math => (Receiver::Math, stringify!($function), &[$(stringify!($operand)),*]),)*
                    Self::Tell => (Receiver::Game, "tell", &["target", "message", "arguments"]),
                    Self::OneIf => (Receiver::Math, "one_if", &["holds"]),
                };
                Signature { receiver, name, parameters }
            }

            /// The result of a function of [`math`] on known numbers.
            pub fn fold(self, operands: &[f32]) -> Option<f32> {
                match (self, operands) {
                    $((Self::$math, &[$($operand),*]) => Some(math::$function($($operand),*)),)*
                    _ => None,
                }
            }

            pub(super) fn run<C: Components>(self, arguments: &[Expr], game: &mut Interpreted<C>, scope: &Scope) -> Answer {
                match (self, arguments) {
                    $((Self::$game, [$($parameter),*]) => {
                        $(let $parameter: $type = Argument::of($parameter, game, scope);)*
                        game.$method($($parameter),*).into()
                    })*
                    $((Self::$touch, [$($touch_parameter),*]) => {
                        scope.touch().$touch_method($(<$touch_type>::of_expr($touch_parameter)),*).into()
                    })*
                    $((Self::$edge, [$($edge_parameter),*]) => {
                        scope.edge().$edge_method($(<$edge_type>::of_expr($edge_parameter)),*).into()
                    })*
                    $((Self::$math, [$($operand),*]) => math::$function($(Argument::of($operand, game, scope)),*).into(),)*
                    (Self::Tell, [target, message, Expr::Numbers(values)]) => {
                        let mut numbers = [0.0; MOST_ARGUMENTS];
                        for (number, value) in numbers.iter_mut().zip(*values) {
                            *number = Argument::of(value, game, scope);
                        }
                        let target: Target = Argument::of(target, game, scope);
                        game.tell(target, MessageId::of_expr(message), &numbers[..values.len()]).into()
                    }
                    (Self::OneIf, [holds]) => math::one_if(Argument::of(holds, game, scope)).into(),
                    _ => unreachable!("{self:?} is lowered with the arguments that it takes"),
                }
            }
        }
    };
}

/// How many arguments a `<tell>` can give.
pub const MOST_ARGUMENTS: usize = 32;

calls! {
    game {
        // Values
        Get = get(object: ObjectId, field: Field);
        Starting = starting(object: ObjectId, field: Field);
        Constant = constant(constant: ConstantId);
        SpriteExtent = sprite_extent(sprite: SpriteId, field: Field);
        Random = random(min: f32, max: f32);
        First = first(selection: Selection);
        Finite = finite(value: f32, line: SourceLine);
        Within = within(value: f32, range: Range, at_load: f32, line: SourceLine);
        Define = define(constant: ConstantId, value: f32);
        StartWith = start_with(object: ObjectId, field: Field, value: f32);

        // Tests
        Touched = touched(touch: &Touch, among: Selection);
        FeltThrough = felt_through(touch: &Touch, class: Selection);
        IsClearOf = is_clear_of(me: ObjectId, aside: ObjectId, class: Selection);
        Any = any(among: Selection, field: Field, test: Test, bound: f32);
        Total = total(among: Selection, field: Field, total: Total);
        AnyDistance = any_distance(among: Selection, to: Selection, test: Test, bound: f32);
        TotalDistance = total_distance(among: Selection, to: Selection, total: Total);
        Distance = distance(me: ObjectId, to: Selection);
        Count = count(among: Selection);
        NoneLeft = none_left(among: Selection);
        CountInPlay = count_in_play(among: Selection);
        IsActive = is_active(object: ObjectId);
        IsOfState = is_of_state(object: ObjectId, state: StageId);
        IsCellPiece = is_cell_piece(me: ObjectId);
        IsOrdinary = is_ordinary(me: ObjectId);
        IsFreshPress = is_fresh_press();
        StageChanged = stage_changed();

        // Numbers, looks and sounds
        Set = set(target: Target, field: Field, value: f32);
        Inc = inc(object: ObjectId, field: Field, amount: f32);
        Dec = dec(object: ObjectId, field: Field, amount: f32);
        Rank = rank(entry: ObjectId, by: Variable, table: Selection);
        StoreComponents = store_components(target: Target);
        Show = show(target: Target, look: LookId);
        Change = change(target: Target, from: Option<LookId>, look: Option<LookId>, palette: Option<PaletteId>);
        Play = play(sound: SoundId);
        Silence = silence(sound: SoundId);

        // Moving
        HoldStep = hold_step(me: ObjectId, direction: Direction, step: f32);
        Displace = displace(me: ObjectId, direction: Direction, distance: f32);
        Hop = hop(me: ObjectId, bearing: Bearing, distance: f32);
        JumpBy = jump_by(me: ObjectId, bearing: Bearing, distance: f32, seconds: f32, arc: f32);
        Jump = jump(me: ObjectId, bearing: Bearing, x: f32, y: f32, seconds: f32, arc: f32);
        Leap = leap(me: ObjectId, height: f32);
        Climb = climb(me: ObjectId, direction: Direction, step: f32, ladders: Selection);
        Accelerate = accelerate(me: ObjectId, direction: Direction, strength: f32, fuel: Option<Variable>);
        Thrust = thrust(me: ObjectId, action: ActionId, strength: f32, fuel: Option<Variable>);
        Turn = turn(me: ObjectId, rotation: Rotation, degrees: f32);
        Swing = swing(me: ObjectId, rotation: Rotation, degrees: f32, seconds: f32);
        Reverse = reverse(me: ObjectId);
        Stop = stop(me: ObjectId);
        Track = track(me: ObjectId);
        TrackPath = track_path(me: ObjectId, path: PathId);
        Shift = shift(target: Target, x: f32, y: f32);

        // Steering
        Chase = chase(me: ObjectId, quarry: Selection, speed: f32, near: f32);
        Aim = aim(me: ObjectId, target: Selection);
        AimLined = aim_lined(me: ObjectId, target: Selection, tolerance: f32);
        HopToward = hop_toward(me: ObjectId, quarry: Selection, distance: f32, seconds: f32, arc: f32);
        HopDiagonallyToward = hop_diagonally_toward(me: ObjectId, quarry: Selection, x: f32, y: f32, seconds: f32, arc: f32);
        Go = go(me: ObjectId, wish: Direction, speed: f32);
        Wander = wander(me: ObjectId, speed: f32);
        Hunt = hunt(me: ObjectId, quarry: Selection, speed: f32, ahead: f32);
        HuntWith = hunt_with(me: ObjectId, mate: Selection);
        Retreat = retreat(me: ObjectId, den: Selection, tiles: f32);
        Follow = follow(target: Target, path: PathId, stagger: f32);
        FollowNearest = follow_nearest(me: ObjectId, among: Selection, path: PathId, stagger: f32, count: f32);
        AimLeg = aim_leg(me: ObjectId, x: f32, y: f32);

        // Cell maps
        HopCells = hop_cells(me: ObjectId, bearing: Bearing, x: f32, y: f32);
        HopCellsToward = hop_cells_toward(me: ObjectId, quarry: Selection, cells: f32);
        HopCellsDiagonallyToward = hop_cells_diagonally_toward(me: ObjectId, quarry: Selection, x: f32, y: f32);
        HoldCellMove = hold_cell_move(me: ObjectId, direction: Direction, rate: f32, wait: f32);
        GoOnCells = go_on_cells(me: ObjectId, direction: Direction, speed: f32);
        ReverseOnCells = reverse_on_cells(me: ObjectId);
        StopStepping = stop_stepping(me: ObjectId);
        Slide = slide(me: ObjectId, direction: Direction);
        PassThrough = pass_through();
        TurnShape = turn_shape(me: ObjectId, rotation: Rotation);
        Cycle = cycle(me: ObjectId);
        SettlePiece = settle_piece(me: ObjectId);
        Grow = grow(me: ObjectId);
        Split = split(me: ObjectId);
        ChooseOriginal = choose_original(originals: Selection, pick: Pick);
        SpawnAt = spawn_at(into: &'static [MapId], column: f32, row: f32);
        SpawnInFreeCell = spawn_in_free_cell(into: &'static [MapId], below: f32);
        SpawnHere = spawn_here(me: ObjectId, into: &'static [MapId]);
        SpawnAsWritten = spawn_as_written(into: &'static [MapId]);
        Send = send(among: Selection, from: &'static [MapId], into: &'static [MapId]);
        SendTo = send_to(among: Selection, from: &'static [MapId], into: &'static [MapId], column: f32, row: f32);
        ClearFound = clear_found();
        Collapse = collapse();
        Fall = fall(among: Selection);

        // Touching
        Bounce = bounce(me: ObjectId, touch: &Touch, share: f32);
        Deflect = deflect(me: ObjectId, touch: &Touch, degrees: f32);
        Knock = knock(me: ObjectId, touch: &Touch, bounciness: f32);
        Stick = stick(me: ObjectId, touch: &Touch);
        StopAgainst = stop_against(me: ObjectId, touch: &Touch);
        Land = land(me: ObjectId, touch: &Touch);
        Ride = ride(me: ObjectId, touch: &Touch);
        Carry = carry(me: ObjectId, touch: &Touch);
        DropLoad = drop_load(me: ObjectId);
        Hole = hole(me: ObjectId, touch: &Touch, radius: f32, roughness: f32);
        BounceOffEdge = bounce_off_edge(me: ObjectId, edge: Edge, share: f32);
        StickToEdge = stick_to_edge(me: ObjectId, edge: Edge);
        Wrap = wrap(me: ObjectId, edge: Edge);

        // Entering and leaving play
        Die = die(me: ObjectId);
        Despawn = despawn(target: Target);
        Reveal = reveal(pool: Selection, count: f32);
        Release = release(me: ObjectId, pool: Selection, count: f32);
        Fire = fire(me: ObjectId, pool: Selection);
        Spawn = spawn(originals: Selection, pick: Pick);
        StartCopy = start_copy(part: CopyPart, value: f32);
        Restart = restart(me: ObjectId);
        Reset = reset(target: Target);
        ResetScene = reset_scene(scene: StageId);
        ResetWay = reset_way(way: WayId, line: SourceLine);
        NewGame = new_game();

        // Cards
        TakeCards = take_cards(me: ObjectId);
        LayCards = lay_cards(me: ObjectId);
        LayCardsOn = lay_cards_on(me: ObjectId, piles: Selection);
        DropCards = drop_cards(me: ObjectId);
        DealCards = deal_cards(me: ObjectId, faces: Option<Faces>);
        DealCardsFrom = deal_cards_from(me: ObjectId, stock: ObjectId, faces: Option<Faces>);
        CallSuit = call_suit(me: ObjectId, pile: ObjectId);
        HopHand = hop_hand(me: ObjectId, direction: Direction);
        TrackHand = track_hand(me: ObjectId);
        Redeal = redeal();
        ShuffleCardsInto = shuffle_cards_into(pile: ObjectId);
        CollectCards = collect_cards(piles: Target, into: ObjectId);
        RevealCards = reveal_cards(piles: Target);
        ThinkAboutCards = think_about_cards(hand: ObjectId, button: Key, tactic: Tactic);

        // Boards
        PickPiece = pick_piece(me: ObjectId, class: Selection);
        PickOnly = pick_only(me: ObjectId, class: Selection);
        PlacePiece = place_piece(me: ObjectId);
        DropPiece = drop_piece(me: ObjectId);
        PutPiece = put_piece(me: ObjectId, class: Selection);
        PutClosing = put_closing(me: ObjectId, class: Selection, boxes: Selection, claim: Selection);
        HopOnto = hop_onto(me: ObjectId, direction: Direction, targets: Selection);
        TrackCell = track_cell(me: ObjectId);
        TrackOnto = track_onto(me: ObjectId, targets: Selection);
        ThinkOnBoard = think_on_board(thinker: Thinker);

        // Flow
        Trigger = trigger(target: Target, action: ActionId);
        TriggerFrom = trigger_from(target: Target, action: ActionId, look: LookId);
        Push = push(state: StageId);
        Pop = pop();
        ReplaceState = replace_state(state: StageId);
        Enter = enter(scene: StageId);
        EnterWay = enter_way(way: WayId, line: SourceLine);
        TakeTurns = take_turns(players: &'static [Option<StageId>]);
        Pass = pass();
        DropOut = drop_out();
        StartDemo = start_demo();
        HoldKey = hold_key(key: Key);
    }
    touch {
        Other = other();
        IsOn = is_on(sides: Sides);
        Showed = showed(look: LookId);
        IsDirect = is_direct();
        Speed = speed();
        TouchX = x();
        TouchY = y();
        NormalX = normal_x();
        NormalY = normal_y();
        Along = along();
        Depth = depth();
    }
    edge {
        IsEdge = is(sides: Sides);
        ShowedAtEdge = showed(look: LookId);
    }
    math {
        Min = min(a, b);
        Max = max(a, b);
        Clamp = clamp(value, least, most);
        Abs = abs(value);
        Sign = sign(value);
        Floor = floor(value);
        Ceil = ceil(value);
        Round = round(value);
        Remainder = remainder(dividend, divisor);
        Sin = sin(radians);
        Cos = cos(radians);
        Tan = tan(radians);
        Atan2 = atan2(y, x);
        Sine = sine(degrees);
        Cosine = cosine(degrees);
        Sqrt = sqrt(value);
        Pow = pow(base, exponent);
        Hypot = hypot(x, y);
    }
}
