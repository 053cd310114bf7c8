//! Ways to set a plane's points out in q + 1 columns and rows, so that chosen lines are straight.

use super::Plane;

/// A column and a row, from the top left.
pub type Cell = [usize; 2];

impl Plane {
    pub(crate) fn lines_through(&self, point: usize) -> impl Iterator<Item = usize> {
        (0..self.lines().len()).filter(move |&line| self.lines()[line].contains(&point))
    }

    pub(crate) fn meeting(&self, one: usize, other: usize) -> usize {
        let shared = self.lines()[one].iter().find(|point| self.lines()[other].contains(point));
        *shared.expect("any two lines meet")
    }

    /// Each point's cell when the line `row` runs across and another line, `column`, runs down.
    ///
    /// A third line is taken for the line at infinity. The lines that meet `row` there are the other rows, and those
    /// that meet `column` there are the other columns. Its own points lie along the top, but for the one that ends `row`.
    pub(crate) fn squared(&self, row: usize, column: usize) -> Vec<Cell> {
        let (q, lines, crossing) = (self.order(), self.lines(), self.meeting(row, column));
        let infinity = lines.iter().rposition(|line| !line.contains(&crossing)).expect("no point is on every line");
        let [rows, columns]: [Vec<usize>; 2] = [row, column]
            .map(|line| self.lines_through(self.meeting(line, infinity)).filter(|&line| line != infinity).collect());
        let rank =
            |among: &[usize], point: usize| among.iter().position(|&line| lines[line].contains(&point)).unwrap_or(0);
        let [x, y] = [rank(&columns, crossing), q - rank(&rows, crossing)];
        let mut along_the_top = (0..q).filter(|&free| free != x);
        let cell = |point: usize| match [infinity, row, column].map(|line| lines[line].contains(&point)) {
            [false, ..] => [rank(&columns, point), q - rank(&rows, point)],
            [true, true, _] => [q, y],
            [true, _, true] => [x, 0],
            [true, false, false] => [along_the_top.next().unwrap_or(q), 0],
        };
        (0..lines.len()).map(cell).collect()
    }

    /// Each point's cell when every line through `hub` is a column. The hub has the top row to itself.
    pub(crate) fn fanned(&self, hub: usize) -> Vec<Cell> {
        let mut cells = vec![[0, 0]; self.lines().len()];
        for (column, line) in self.lines_through(hub).enumerate() {
            for (&point, row) in self.lines()[line].iter().filter(|&&point| point != hub).zip(1..) {
                cells[point] = [column, row];
            }
        }
        cells
    }
}

#[test]
fn chosen_lines_are_straight_and_no_two_points_share_a_cell() {
    let are_apart = |cells: &[Cell]| cells.iter().collect::<std::collections::HashSet<_>>().len() == cells.len();
    for plane in [4, 5, 8, 9].map(|size| Plane::new(size).unwrap()) {
        let is_level = |cells: &[Cell], points: &[usize], axis: usize| {
            points.iter().all(|&point| cells[point][axis] == cells[points[0]][axis])
        };
        for (one, points) in plane.lines().iter().enumerate() {
            for other in (0..plane.lines().len()).filter(|&other| other != one) {
                let cells = plane.squared(one, other);
                assert!(are_apart(&cells) && is_level(&cells, points, 1) && is_level(&cells, &plane.lines()[other], 0));
            }
            let cells = plane.fanned(points[0]);
            assert!(are_apart(&cells) && is_level(&cells, &points[1..], 0));
        }
    }
}
