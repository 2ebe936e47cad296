//! Finds which steps of the frame a game can ever need.

use std::collections::BTreeSet;

use xgegen_runtime::CopyPart;
use xgegen_runtime::Systems;
use xgegen_runtime::data::{ActionId, Field, GameData, Kind, Look, Moment, Shape};
use xgegen_runtime::interpreter::{Call, Case, Expr, Hook, Program, Receiver, Statement, Value};

pub fn in_use(data: &GameData, program: &Program) -> Systems {
    let mut verbs = Vec::new();
    program.functions.iter().for_each(|function| collect_verbs(function.body, &mut verbs));
    let uses = |wanted: &[Call]| verbs.iter().any(|(verb, _)| wanted.contains(verb));
    let passes = |wanted: Value| verbs.iter().any(|(_, arguments)| arguments.contains(&Expr::Constant(wanted)));
    let any_kind = |has: fn(&Kind) -> bool| data.kinds.iter().any(has);
    let accelerates_copies = passes(CopyPart::AccelerationX.into()) || passes(CopyPart::AccelerationY.into());
    let components = any_kind(|kind| kind.entity.is_some() || !kind.hears.is_empty()) || uses(&[Call::Tell]);
    // A knock is passed on to third objects, and one that has only just been placed must not be moved along.
    let knocks_newcomers = uses(&[Call::Knock]) && uses(&[Call::Fire, Call::Release, Call::Reveal]);
    Systems {
        hold_bindings: data
            .stages
            .iter()
            .flat_map(|stage| stage.bindings)
            .any(|binding| binding.moment != Moment::Press),
        computer: program.cases.iter().any(|case| case.hook == Hook::Computer),
        demo: uses(&[Call::StartDemo]),
        // Handlers can set any number.
        blinking: components || verbs.iter().flat_map(|(_, arguments)| *arguments).any(is_blink),
        timers: any_kind(|kind| !kind.timers.is_empty()),
        stage_timers: data.stages.iter().any(|stage| !stage.timers.is_empty()),
        components,
        paths: uses(&[Call::Follow, Call::FollowNearest]),
        mazes: any_kind(|kind| kind.maze.is_some()),
        cells: data.maps.iter().any(|map| map.cells),
        joins: any_kind(|kind| kind.piece.is_some_and(|piece| piece.joins.is_some())),
        ladders: uses(&[Call::Climb]),
        forces: any_kind(Kind::is_forced)
            || accelerates_copies
            || uses(&[Call::Accelerate, Call::Thrust, Call::Turn, Call::Swing]),
        drag: any_kind(Kind::is_dragged),
        pulls: any_kind(Kind::is_attracted),
        footing: uses(&[
            Call::Hop,
            Call::JumpBy,
            Call::Jump,
            Call::HopToward,
            Call::HopDiagonallyToward,
            Call::Land,
            Call::Ride,
            Call::Carry,
        ]),
        carrying: uses(&[Call::Carry]),
        far_touches: components || uses(&[Call::Swing]) || knocks_newcomers || touches_reach_far(program),
        shapes: data.kinds.iter().any(|kind| touches_as_a_shape(kind, data)),
        pixels: any_kind(|kind| kind.collisions.is_some_and(|collisions| collisions.pixel)),
        contacts: uses(&[Call::Bounce, Call::Knock, Call::StopAgainst])
            || program.functions.iter().any(|function| any_value(function.body, &reads_contact)),
        swings: uses(&[Call::Swing]),
        sticks: any_kind(|kind| kind.collisions.is_some_and(|collisions| !collisions.sticks.is_empty())),
        tethers: data.sprites.iter().any(|sprite| matches!(sprite.shape, Shape::Tether(_))),
        shadows: any_kind(|kind| kind.shadow.is_some()),
        darkness: any_kind(|kind| kind.dark.is_some()),
        poses: any_kind(Kind::is_posed),
        scenery: any_kind(|kind| kind.surface.is_some() || kind.dark.is_some()),
        cards: !data.cards.piles.is_empty(),
        boards: !data.boards.is_empty() || !data.markers.is_empty(),
        scenes: data.stages.iter().any(|stage| stage.state.is_some()),
    }
}

fn is_blink(argument: &Expr) -> bool {
    matches!(argument, Expr::Constant(Value::Field(Field::Blink | Field::Either((_, Field::Blink)))))
}

fn touches_as_a_shape(kind: &Kind, data: &GameData) -> bool {
    let is_circle = |look: &Look| matches!(data.sprites[look.frames[0].index()].shape, Shape::Circle(_));
    kind.collisions.is_some_and(|collisions| collisions.hitbox.is_some() || kind.looks.iter().any(is_circle))
}

fn collect_verbs(body: &[Statement], verbs: &mut Vec<(Call, &'static [Expr])>) {
    for statement in body {
        match statement {
            Statement::Do(Expr::Call(verb)) | Statement::Try(Expr::Call(verb)) => verbs.push(*verb),
            Statement::If((_, body)) => collect_verbs(body, verbs),
            Statement::Do(_) | Statement::Try(_) | Statement::StopIf(_) | Statement::Answer(_) => {}
        }
    }
}

fn any_value(body: &[Statement], passes: &dyn Fn(&Expr) -> bool) -> bool {
    body.iter().any(|statement| match statement {
        Statement::If((test, body)) => passes(test) || any_value(body, passes),
        Statement::Do(expr) | Statement::Try(expr) | Statement::StopIf(expr) | Statement::Answer(expr) => passes(expr),
    })
}

fn reads_contact(expr: &Expr) -> bool {
    use Call::*;
    matches!(expr, Expr::Call((TouchX | TouchY | NormalX | NormalY | Depth, _)))
        || expr.operands().iter().any(reads_contact)
}

/// Whether a rule about a touch may depend on, or change, where a third object is.
fn touches_reach_far(program: &Program) -> bool {
    let cases = |hook| program.cases.iter().filter(move |case| case.hook == hook);
    let reaches_far = |case: &Case, is_far: &dyn Fn(ActionId) -> bool| {
        let mut bodies = case.functions.iter().map(|&function| program.functions[function as usize].body);
        bodies.any(|body| any_value(body, &|expr| !is_near(expr, is_far)))
    };
    // An action that triggers another counts as reaching far.
    let far_actions: BTreeSet<_> = cases(Hook::Action)
        .filter(|case| reaches_far(case, &|_| true))
        .filter_map(|case| if let [_, Value::Action(action)] = case.keys { Some(*action) } else { None })
        .collect();
    cases(Hook::Touch).any(|case| reaches_far(case, &|action| far_actions.contains(&action)))
}

/// Any call that is not listed counts as reaching far, which is always safe.
fn is_near(expr: &Expr, is_far: &dyn Fn(ActionId) -> bool) -> bool {
    use Call::*;
    let near = match expr {
        Expr::Call((Get | Set | Inc | Dec | Any | Total, [_, Expr::Constant(Value::Variable(_)), ..])) => true,
        Expr::Call((Get | Set | Inc | Dec | Show | Change | Despawn | Reset, [Expr::Me, ..])) => true,
        Expr::Call((Finite | Within | Random | Constant | Starting | Touched | FeltThrough | Count | NoneLeft, _)) => {
            true
        }
        Expr::Call((
            Bounce | Deflect | Knock | Stick | StopAgainst | Land | Ride | Hole | Reverse | Restart | Die,
            _,
        )) => true,
        Expr::Call((Trigger, [Expr::Me, Expr::Constant(Value::Action(action))])) => !is_far(*action),
        Expr::Call((Play | Silence | Spawn | StartCopy | Release | Fire | Reveal, _)) => true,
        Expr::Call((call, _)) => call.signature().receiver != Receiver::Game,
        _ => true,
    };
    near && expr.operands().iter().all(|operand| is_near(operand, is_far))
}

/// Whether a value changes only with variables, and with which objects are active. Any call that is not listed counts
/// as changing at all times, which is always safe.
pub(super) fn is_steady(expr: &Expr) -> bool {
    use Call::*;
    let steady = match expr {
        Expr::Call((Get | Any | Total, [_, Expr::Constant(Value::Variable(_)), ..])) => true,
        Expr::Call((Finite | Within | Constant | First | Count | CountInPlay | NoneLeft, _)) => true,
        Expr::Call((call, _)) => call.signature().receiver == Receiver::Math,
        _ => true,
    };
    steady && expr.operands().iter().all(is_steady)
}
