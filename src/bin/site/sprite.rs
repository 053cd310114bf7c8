//! Gathers the symbol pictures into one SVG, each scaled to fill a circle of radius 200.

use std::fmt::Write;
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{FillRule, Group, Node, Paint};

const PICTURES: &str = include_str!("../../spot/pictures.txt");
const RADIUS: f32 = 200.0;
/// These would fade into a white card without an outline.
const PALE: [&str; 9] = ["ghost", "skull", "snowman", "candle", "bottle", "panda", "envelope", "alien", "web"];

struct Shape {
    /// Each command's letter and points, the last of which is where it ends.
    commands: Vec<(char, Vec<Point>)>,
    paint: String,
}

pub fn sprite() -> Result<String, String> {
    let mut svg =
        String::from("<svg xmlns='http://www.w3.org/2000/svg'><!-- Adapted from Twemoji, CC BY 4.0 --><defs>");
    for (index, (name, emoji)) in PICTURES.lines().filter_map(|line| line.split_once(' ')).enumerate() {
        let tree = usvg::Tree::from_str(source(name, emoji)?, &usvg::Options::default())
            .map_err(|error| format!("{name}: {error}"))?;
        let mut shapes = Vec::new();
        collect(tree.root(), &mut shapes);
        let body = drawn(&shapes);
        svg += &if PALE.contains(&name) {
            format!(
                "<g id='picture-{index}'><use href='#pale-{index}' stroke='#66757f' stroke-width='9'/><g id='pale-{index}'>{body}</g></g>"
            )
        } else {
            format!("<g id='picture-{index}'>{body}</g>")
        };
    }
    Ok(svg + "</defs></svg>")
}

fn source(name: &str, emoji: &str) -> Result<&'static str, String> {
    if name == "igloo" {
        return Ok(include_str!("igloo.svg"));
    }
    let asset =
        SvgTwemojiAsset::from_emoji(emoji).or_else(|| SvgTwemojiAsset::from_emoji(emoji.trim_end_matches('\u{fe0f}')));
    asset.map(|asset| asset.data.0).ok_or_else(|| format!("Twemoji has no picture for {name}"))
}

fn collect(group: &Group, shapes: &mut Vec<Shape>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => collect(inner, shapes),
            Node::Path(path) => shapes.extend(shape(path)),
            _ => {}
        }
    }
}

fn shape(path: &usvg::Path) -> Option<Shape> {
    let fill = path.fill()?;
    let Paint::Color(colour) = fill.paint() else { return None };
    let rule = if fill.rule() == FillRule::EvenOdd { " fill-rule='evenodd'" } else { "" };
    let outline = path.data().clone().transform(path.abs_transform())?;
    let commands = outline.segments().map(|segment| match segment {
        PathSegment::MoveTo(end) => ('m', vec![end]),
        PathSegment::LineTo(end) => ('l', vec![end]),
        PathSegment::QuadTo(control, end) => ('q', vec![control, end]),
        PathSegment::CubicTo(first, second, end) => ('c', vec![first, second, end]),
        PathSegment::Close => ('z', vec![]),
    });
    let paint = format!("fill='#{:02x}{:02x}{:02x}'{rule}", colour.red, colour.green, colour.blue);
    Some(Shape { commands: commands.collect(), paint })
}

/// Points along every curve of the picture.
fn outline_points(shapes: &[Shape]) -> Vec<Point> {
    let mut along = Vec::new();
    for (letter, points) in shapes.iter().flat_map(|shape| &shape.commands).filter(|(letter, _)| *letter != 'z') {
        let start = along.last().copied().filter(|_| *letter != 'm').unwrap_or(points[0]);
        for step in 1..=8 {
            let t = step as f32 / 8.0;
            let mut curve = [&[start], &points[..]].concat();
            while curve.len() > 1 {
                let between = |pair: &[Point]| {
                    Point::from_xy(pair[0].x + (pair[1].x - pair[0].x) * t, pair[0].y + (pair[1].y - pair[0].y) * t)
                };
                curve = curve.windows(2).map(between).collect();
            }
            along.push(curve[0]);
        }
    }
    along
}

/// A circle round all the points, close to the smallest: its centre edges toward the farthest point.
fn enclosing_circle(points: &[Point]) -> (Point, f32) {
    let farthest = |from: Point| {
        points.iter().copied().max_by(|a, b| a.distance(from).total_cmp(&b.distance(from))).unwrap_or(from)
    };
    let mut centre = Point::zero();
    for step in 1..200 {
        let pull = farthest(centre) - centre;
        centre += Point::from_xy(pull.x / step as f32, pull.y / step as f32);
    }
    (centre, farthest(centre).distance(centre))
}

/// Whole, relative coordinates compress to about half of the original.
fn drawn(shapes: &[Shape]) -> String {
    let (centre, radius) = enclosing_circle(&outline_points(shapes));
    let scaled = |offset: f32| (offset * RADIUS / radius).round() as i32;
    let mut svg = String::new();
    for shape in shapes {
        let mut data = String::new();
        let (mut pen, mut start) = ((0, 0), (0, 0));
        for (letter, points) in &shape.commands {
            let points: Vec<(i32, i32)> =
                points.iter().map(|point| (scaled(point.x - centre.x), scaled(point.y - centre.y))).collect();
            let numbers: Vec<String> = points.iter().map(|(x, y)| format!("{} {}", x - pen.0, y - pen.1)).collect();
            let _ = write!(data, "{letter}{}", numbers.join(" ").replace(" -", "-"));
            pen = points.last().copied().unwrap_or(start);
            if *letter == 'm' {
                start = pen;
            }
        }
        let _ = write!(svg, "<path {} d='{data}'/>", shape.paint);
    }
    svg
}
