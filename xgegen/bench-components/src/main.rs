//! Times generated components against what one would use instead, and times the generator.
//!
//! Arguments, both optional: a spec whose generation is to be timed, and its types file.

mod components {
    include!(concat!(env!("OUT_DIR"), "/army/mod.rs"));
}
mod generating;
mod twin;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use components::{BerserkerEntity, Entity, Health, KnightEntity, PeasantEntity, Store, TreeEntity};
use twin::{Arena, Soldier};

const ROUNDS: usize = 200;

fn main() {
    println!("{:<34}{:>10}{:>11}{:>8}", "ns for each entity", "generated", "other", "ratio");
    for count in [1000, 100_000] {
        println!("{count} entities");
        let mut armies = Armies::new(count);
        armies.time_messages();
        armies.time_iteration();
    }
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    generating::time(paths.next(), paths.next());
}

/// The same soldiers three times over, their kinds in a random order.
struct Armies {
    store: Store,
    handles: Vec<Entity>,
    twin: Vec<Soldier>,
    hecs: hecs::World,
}

impl Armies {
    fn new(count: usize) -> Self {
        let (mut store, mut hecs) = (Store::new(), hecs::World::new());
        let mut seed = 1_u64;
        let enlist = |_| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            let soldier = Soldier::new(seed >> 62);
            soldier.copy_into(&mut hecs);
            let handle = match soldier {
                Soldier::Peasant(..) => store.spawn(PeasantEntity),
                Soldier::Knight(..) => store.spawn(KnightEntity),
                Soldier::Berserker(..) => store.spawn(BerserkerEntity),
                Soldier::Tree(..) => store.spawn(TreeEntity),
            };
            (handle, soldier)
        };
        let (handles, twin) = (0..count).map(enlist).unzip();
        Self { store, handles, twin, hecs }
    }

    /// One hand-written `match` is reached through checked handles, as ours is. The other walks a `Vec`.
    fn time_messages(&mut self) {
        let Self { store, handles, twin, .. } = self;
        let mut arena = Arena::default();
        let keys: Vec<_> = twin.iter().map(|soldier| arena.insert(soldier.clone())).collect();
        let by_key = || {
            let amount = black_box(1.0);
            black_box(keys.iter().map(|&key| usize::from(arena.damage(key, amount))).sum::<usize>());
        };
        let mut by_match = || {
            let amount = black_box(1.0);
            black_box(twin.iter_mut().map(|soldier| usize::from(soldier.damage(amount))).sum::<usize>());
        };
        let mut by_handle = || {
            let amount = black_box(1.0);
            black_box(handles.iter().map(|&entity| usize::from(store.send_damage(entity, amount))).sum::<usize>());
        };
        race("send; match over a Vec", handles.len(), &mut by_handle, &mut by_match);
        race("send; match through handles", handles.len(), by_handle, by_key);
        // The `Vec` catches up on the race that it sat out, so that the totals can be compared.
        (0..ROUNDS * passes(handles.len())).for_each(|_| by_match());
        race("broadcast; match over a Vec", handles.len(), || store.broadcast_damage(black_box(1.0)), by_match);

        let lost = handles.iter().map(|&entity| store.get::<Health>(entity).map(|health| health.lost));
        assert!(lost.eq(twin.iter().map(Soldier::lost)), "both sides did the same work");
    }

    fn time_iteration(&mut self) {
        let Self { store, hecs, .. } = self;
        store.iter_mut::<Health>().for_each(|health| health.lost = 0.0);
        let count = store.iter::<Health>().count();
        let ours = || {
            for health in black_box(&mut *store).iter_mut::<Health>() {
                health.lost += health.max;
            }
        };
        let theirs = || {
            for health in black_box(&mut *hecs).query_mut::<&mut Health>() {
                health.lost += health.max;
            }
        };
        race("for loop; hecs", count, ours, theirs);

        let step = |health: &mut Health| health.lost += health.max;
        let ours = || black_box(&mut *store).iter_mut::<Health>().for_each(step);
        let theirs = || black_box(&mut *hecs).query_mut::<&mut Health>().into_iter().for_each(step);
        race("for_each; hecs", count, ours, theirs);

        let theirs = hecs.query_mut::<&Health>().into_iter().map(|health| health.lost);
        assert!(store.iter::<Health>().map(|health| health.lost).eq(theirs), "both sides did the same work");
    }
}

/// Runs two passes over `count` entities in turns, equally often, and prints the best time of each.
fn race(title: &str, count: usize, mut ours: impl FnMut(), mut theirs: impl FnMut()) {
    let passes = passes(count);
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (best, pass) in best.iter_mut().zip([&mut ours as &mut dyn FnMut(), &mut theirs]) {
            *best = timed(|| (0..passes).for_each(|_| pass())).min(*best);
        }
    }
    let [ours, theirs] = best.map(|time| time.as_secs_f64() * 1e9 / (passes * count) as f64);
    println!("  {title:<32}{ours:>10.2}{theirs:>11.2}{:>8.2}", ours / theirs);
}

fn passes(count: usize) -> usize {
    400_000 / count
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
