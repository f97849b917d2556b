//! Paints a scene as an SVG file.

use crate::options::typed::escaped;
use crate::view::scene::{Form, Scene, Shape};

/// The fonts of every picture.
pub const FONTS: &str = "system-ui, sans-serif";

/// How far text's baseline lies below its centre, in percent of its size. Not every program that
/// opens SVG knows `dominant-baseline`.
pub const BASELINE: i32 = 35;

const WIDTH: i32 = 720;

/// The scene as a document. `colour` looks up the [name](crate::scene::Ink::name) of an ink.
pub fn render(scene: &Scene, title: &str, colour: &dyn Fn(&str) -> String) -> String {
    let Scene { left, top, width, height, .. } = *scene;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{WIDTH}\" height=\"{}\" \
         viewBox=\"{left} {top} {width} {height}\" font-family=\"{FONTS}\" text-anchor=\"middle\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>\n\
         <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        WIDTH * height / width.max(1),
        xml(title),
        xml(&colour("paper")),
    );
    for shape in &scene.shapes {
        svg += &element(shape, &xml(&colour(&shape.ink)));
    }
    svg + "</svg>\n"
}

fn element(shape: &Shape, colour: &str) -> String {
    let Shape { x, y, size, scale, opacity, .. } = *shape;
    let data = xml(&shape.data);
    let common = format!(
        "transform=\"translate({x} {y}) scale({})\" opacity=\"{}\"",
        fraction(scale),
        fraction(opacity)
    );
    match shape.form {
        Form::Fill => format!("<path d=\"{data}\" fill=\"{colour}\" {common}/>\n"),
        Form::Stroke | Form::Dashed => {
            let dash = if shape.form == Form::Dashed { 2 * size } else { 0 };
            format!(
                "<path d=\"{data}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{size}\" \
                 stroke-dasharray=\"{dash}\" {common}/>\n"
            )
        }
        Form::Text | Form::Bold => {
            let weight = if shape.form == Form::Bold { 700 } else { 400 };
            format!(
                "<text y=\"{}\" font-size=\"{size}\" font-weight=\"{weight}\" fill=\"{colour}\" \
                 {common}>{data}</text>\n",
                size * BASELINE / 100
            )
        }
    }
}

fn fraction(percent: i32) -> String {
    format!("{}.{}{}", percent / 100, percent / 10 % 10, percent % 10)
}

fn xml(text: &str) -> String {
    escaped(text, &|character| match character {
        '<' => Some("&lt;"),
        '>' => Some("&gt;"),
        '&' => Some("&amp;"),
        '"' => Some("&quot;"),
        // XML has no way to write most of these.
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => Some(" "),
        _ => None,
    })
}
