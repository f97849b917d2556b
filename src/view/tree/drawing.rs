//! Puts a picture together: for the panel, or to save.

use super::detail::Seen;
use super::marks::{self, Mark};
use super::sketch::Sketch;
use super::stage::{FOOTER, Look, Stage};
use super::{MAX_NODES, Saving, TreeForm, detail, edges, wording};
use crate::text::message;
use crate::view::scene::{Ink, Scene};
use crate::view::svg::Document;

/// Scene units in a CSS pixel. A document has more, as it may be enlarged without end.
pub const PX: i32 = 10;
const DOCUMENT_PX: f64 = 100.0;
/// A smaller sign would only be a speck on the screen.
const LEAST_SIGN: f64 = 3.5;

const LAYERS: u8 = 4;

/// Which nodes lie on top of which.
fn layer(stage: &Stage, seen: &Seen) -> u8 {
    match seen.look {
        _ if seen.place == stage.current => 3,
        _ if stage.is_on_path(seen.place) => 2,
        Look::Pruned | Look::Cut | Look::Untried => 0,
        _ => 1,
    }
}

pub fn scene(stage: &Stage, seen: &[Seen], is_saving: bool) -> Scene {
    let mut sketch = Sketch::new(stage.size, PX.into());
    edges::draw_guides(stage, &mut sketch);
    edges::draw_edges(stage, &mut sketch, seen);

    let margin = stage.picture_side().unwrap_or(0.0) / 2.0 + 90.0;
    for wanted in 0..LAYERS {
        for it in seen.iter().filter(|it| layer(stage, it) == wanted) {
            let (x, y) = stage.point(it.place);
            let is_near = |at: f64, size: f64| (-margin..size + margin).contains(&at);
            if is_near(x, stage.size.0) && is_near(y, stage.size.1) {
                Mark::new(stage, it.place, it.look).draw(&mut sketch, LEAST_SIGN);
            }
        }
        sketch.lay_down();
    }
    edges::draw_gutter(stage, &mut sketch);
    if is_saving {
        draw_footer(stage, &mut sketch);
    }
    sketch.scene
}

/// Every node, however small, as an element of its own.
pub fn document(stage: &Stage, title: &str, saving: &Saving) -> String {
    let colour = |ink: &str| {
        saving.colours.iter().find(|(name, _)| name == ink).map_or(String::new(), |it| it.1.clone())
    };
    let (mut sketch, seen) = (Sketch::new(stage.size, DOCUMENT_PX), detail::all(stage));
    let mut document = Document::new(&sketch.scene, stage.size.0 as i32, title, &colour);
    edges::draw_guides(stage, &mut sketch);
    edges::draw_edges(stage, &mut sketch, &seen);
    document.add(&std::mem::take(&mut sketch.scene.shapes));

    for it in
        (0..LAYERS).flat_map(|wanted| seen.iter().filter(move |it| layer(stage, it) == wanted))
    {
        Mark::new(stage, it.place, it.look).draw(&mut sketch, 0.0);
        sketch.lay_down();
        let attributes = match it.look {
            Look::DeadEnd => r#"data-node="dead-end""#,
            Look::Solution => r#"data-node="solution""#,
            Look::Pruned => r#"data-node="pruned""#,
            Look::Cut => r#"data-node="pruned" data-cut="bound""#,
            Look::Folded => r#"data-node="folded""#,
            Look::Open | Look::Explored | Look::Unknown | Look::Untried => r#"data-node="inner""#,
        };
        document.add_group(attributes, &std::mem::take(&mut sketch.scene.shapes));
    }
    edges::draw_gutter(stage, &mut sketch);
    draw_footer(stage, &mut sketch);
    document.add(&sketch.scene.shapes);
    document.finish()
}

/// The legend, and a note of what the picture holds or leaves out.
fn draw_footer(stage: &Stage, sketch: &mut Sketch) {
    const FONT: f64 = 14.0;
    let mut keys = wording::legend(stage);
    keys.retain(|(look, _)| *look != Look::Untried && (*look != Look::Open || stage.current > 0));
    let text_width = |text: &str| {
        text.chars().map(|it| if it.is_ascii() { 0.56 } else { 0.9 }).sum::<f64>() * FONT
    };
    let width: f64 = keys.iter().map(|(_, key)| text_width(&key.name) + 48.0).sum();
    let (mut x, y) = ((stage.size.0 - width) / 2.0 + 20.0, stage.size.1 - FOOTER + 4.0);
    for (look, key) in keys {
        marks::draw_sign(sketch, look, (x, y), 13.0);
        let width = text_width(&key.name);
        sketch.text(&key.name, Ink::Muted, FONT, false, (x + 13.0 + width / 2.0, y));
        x += width + 48.0;
    }
    let note = match (stage.layout.is_whole(), stage.form, stage.source.size(0)) {
        (true, _, Some(size)) => message!(
            "tree.note.whole",
            count = size.nodes + 1,
            solutions = wording::solutions(stage, size)
        ),
        (_, TreeForm::Path, _) => message!("tree.note.path"),
        _ => message!("tree.note.too-large", count = MAX_NODES),
    };
    let note = stage.options.language.say(&note);
    sketch.text(&note, Ink::Muted, FONT, false, (stage.size.0 / 2.0, y + 22.0));
    sketch.lay_down();
}
