//! Games of any number of objects at one density, to show how the cost of each grows with their number.

/// The side of the square that each object has to itself, in pixels.
const ROOM: u32 = 24;

/// The name and XML of each workload, for this many objects.
pub fn games(objects: u32) -> [(String, String); 3] {
    let (columns, rows) = (objects / (objects as f32).sqrt() as u32, (objects as f32).sqrt() as u32);
    let (width, height) = (columns * ROOM, rows * ROOM);
    let dot = "<sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>";
    let drifting = r#"<velocity><x><random min="-1" max="1" /></x><y><random min="-1" max="1" /></y></velocity>"#;
    let crowd = |rows: u32, parts: &str| {
        let gap = ROOM - 4;
        format!(
            r#"<group name="crowd" class="dot"><columns>{columns}</columns><rows>{rows}</rows>
               <padding><x>{gap}</x><y>{gap}</y></padding>{dot}<position><x>10</x><y>10</y></position>{parts}</group>"#
        )
    };
    let walled = |rules: &str| {
        format!(r#"{drifting}<collisions><collision edge="all"><bounce /></collision>{rules}</collisions>"#)
    };
    // Each makes a copy about twice a second, which lives for half a second.
    let spawner =
        r#"<timers><timer><every><random min="0.1" max="0.9" /></every><release object="spark" /></timer></timers>"#;
    let spark = format!(
        r#"<kit><object name="spark">{dot}{drifting}<timers><timer><after>0.5</after><despawn /></timer></timers></object></kit>"#
    );
    let workloads = [
        ("moving", "", crowd(rows, &walled(""))),
        ("touching", "", crowd(rows, &walled(r#"<collision class="dot"><bounce /></collision>"#))),
        ("spawning", &spark, crowd(rows, spawner)),
    ];
    workloads.map(|(name, kit, objects_xml)| {
        let xml = format!(
            r#"<game><window name="{name}"><width>{width}</width><height>{height}</height></window>{kit}
               <states><state name="playing"><objects>{objects_xml}</objects></state></states></game>"#
        );
        (format!("{name}_{objects}.xml"), xml)
    })
}
