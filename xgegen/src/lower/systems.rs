//! Finds which steps of the frame a game can ever need.

use xgegen_runtime::CopyPart;
use xgegen_runtime::Systems;
use xgegen_runtime::data::{Field, GameData, Kind, Moment, Shape};
use xgegen_runtime::interpreter::{Call, Expr, Hook, Program, Statement, Value};

pub fn in_use(data: &GameData, program: &Program) -> Systems {
    let mut verbs = Vec::new();
    program.functions.iter().for_each(|function| collect_verbs(function.body, &mut verbs));
    let uses = |wanted: &[Call]| verbs.iter().any(|(verb, _)| wanted.contains(verb));
    let passes = |wanted: Value| verbs.iter().any(|(_, arguments)| arguments.contains(&Expr::Constant(wanted)));
    let any_kind = |has: fn(&Kind) -> bool| data.kinds.iter().any(has);
    let accelerates_copies = passes(CopyPart::AccelerationX.into()) || passes(CopyPart::AccelerationY.into());
    let components = any_kind(|kind| kind.entity.is_some() || !kind.hears.is_empty()) || uses(&[Call::Tell]);
    Systems {
        hold_bindings: data
            .stages
            .iter()
            .flat_map(|stage| stage.bindings)
            .any(|binding| binding.moment != Moment::Press),
        computer: program.cases.iter().any(|case| case.hook == Hook::Computer),
        demo: uses(&[Call::StartDemo]),
        // Handlers can set any number.
        blinking: components || passes(Field::Blink.into()),
        timers: any_kind(|kind| !kind.timers.is_empty()),
        stage_timers: data.stages.iter().any(|stage| !stage.timers.is_empty()),
        components,
        paths: uses(&[Call::Follow, Call::FollowNearest]),
        mazes: any_kind(|kind| kind.maze.is_some()),
        forces: any_kind(|kind| kind.is_forced() || kind.is_attracted())
            || accelerates_copies
            || uses(&[Call::Climb, Call::Accelerate, Call::Thrust, Call::Turn, Call::Swing]),
        footing: uses(&[
            Call::Hop,
            Call::Jump,
            Call::HopToward,
            Call::HopDiagonallyToward,
            Call::Land,
            Call::Ride,
            Call::Carry,
        ]),
        carrying: uses(&[Call::Carry]),
        pixels: any_kind(|kind| kind.collisions.is_some_and(|collisions| collisions.pixel)),
        swings: uses(&[Call::Swing]),
        sticks: any_kind(|kind| kind.collisions.is_some_and(|collisions| !collisions.sticks.is_empty())),
        dressing: any_kind(|kind| kind.shadow.is_some() || kind.dark.is_some() || kind.is_posed())
            || data.sprites.iter().any(|sprite| matches!(sprite.shape, Shape::Tether(_))),
        cards: !data.cards.piles.is_empty(),
        scenes: data.stages.iter().any(|stage| stage.state.is_some()),
    }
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
