//! How far a board reaches, and whether it really ends there.

use super::colour::{distance, quantile};
use super::lattice::{Index, SIDES, Side, Window};
use super::patch::Sampler;
use super::sorts::{Sort, Sorted};
use crate::Size;
use crate::image::Rgb;
use crate::image::found::luma;

/// How much JPEG may change the lightness near an edge.
const RIPPLE: u8 = 32;

/// The window with each next row or column that is outlined, is a band, or has cells of both sorts.
pub(super) fn with_neighbours(sampler: Sampler, sorted: &Sorted) -> Window {
    let (shown, mut window) = (sampler.lattice.shown(sampler.canvas), sorted.window.clone());
    let is_board = |line: &Window| {
        let (mut outlined, mut has_sort) = (0, [false; 2]);
        for cell in line.cells() {
            let (patch, outline) = (sampler.patch(cell), sampler.outline(cell));
            let sort = sorted.sorts.iter().position(|sort| sort.fits(&patch));
            let rule = sort.and_then(|sort| sorted.sorts[sort].rule);
            if rule.is_some_and(|rule| outline > (rule / 2).max(3 * sampler.canvas.noise)) {
                return true;
            }
            let is_outlined = outline > rule.map_or(sampler.canvas.noise, |rule| rule / 3);
            outlined += usize::from(is_outlined && (sort.is_some() || patch.is_plain()));
            sort.inspect(|&sort| has_sort[sort] = true);
        }
        has_sort == [true; 2] || 3 * outlined >= 2 * line.count()
    };
    let mut open = SIDES.to_vec();
    while !open.is_empty() {
        open.retain(|&side| {
            let line = window.line(side, 1);
            let grows = line.cells().all(|cell| shown.contains(cell))
                && (is_board(&line) || is_band(sampler, sorted, &line, side));
            if grows {
                window = window.clone().with(line.cells());
            }
            grows
        });
    }
    window
}

/// Whether a line is cells of one sort that run together, with an edge before and behind. So they
/// do where each is shaded from top to bottom.
fn is_band(sampler: Sampler, sorted: &Sorted, line: &Window, (axis, _): Side) -> bool {
    let Sampler { canvas, lattice } = sampler;
    let has_edges = |cell| {
        let edges = [-1, 1].map(|way| sampler.edge(lattice.centre(cell), (axis, way)));
        edges.iter().all(|edge| edge.is_none_or(|edge| edge > canvas.noise))
    };
    let mut sorts =
        sorted.sorts.iter().filter(|sort| sort.rule.is_none() && !sort.has_fill(canvas.page));
    sorts.any(|sort| line.cells().all(|cell| sort.fits(&sampler.patch(cell)) && has_edges(cell)))
}

/// Where the page shows between cells, all of the other colour is board, however far off it lies.
pub(super) fn with_islands(sampler: Sampler, sorted: &Sorted, window: Window) -> Window {
    let is_page = |sort: &Sort| sort.has_fill(sampler.canvas.page) && sort.typical.is_plain();
    let ink = match &sorted.sorts[..] {
        [ink] if !is_page(ink) => ink,
        [page, ink] | [ink, page] if is_page(page) && page.rule.is_none() => ink,
        _ => return window,
    };
    let is_mark = !ink.typical.is_plain();
    // A solid ninth of a large cell is no letter, but may be a whole cell of a finer lattice.
    let pitch = sampler.lattice.pitch();
    let has_solid_ninth = |cell| {
        let centre = sampler.lattice.centre(cell);
        Window([-1..2, -1..2]).cells().any(|ninth| {
            let point = [0, 1].map(|axis| centre[axis] + ninth[axis] as f32 * pitch[axis] / 3.0);
            ink.has_fill(sampler.canvas.colour(point, pitch.map(|pitch| pitch / 4.0)))
        })
    };
    let could_be_finer =
        pitch[0] >= 24.0 && ink.rule.is_none() && !ink.has_fill(sampler.canvas.page);
    let is_ink = |&cell: &Index| {
        if is_mark && ink.fits(&sampler.patch(cell)) || could_be_finer && has_solid_ninth(cell) {
            return true;
        }
        // A cell that is only mostly ink is taken too, so that it is refused and not left out.
        !ink.has_fill(sampler.canvas.page)
            && sampler.glance(cell).any(|colour| ink.has_fill(colour))
            && sampler.patch(cell).share_of(ink.typical.fill, ink.tolerance) >= 0.5
    };
    let shown = sampler.lattice.shown(sampler.canvas).cells();
    window.clone().with(shown.filter(|&cell| !window.contains(cell)).filter(is_ink))
}

/// Cells that run together cannot be told from a margin of their colour. They count as cells
/// where the colour ends on the lattice at every side, and at some side with no room to spare.
pub(super) fn with_blank_rows(
    sampler: Sampler,
    window: &Window,
    blank: &Sort,
    cells: Option<Size>,
) -> Option<Window> {
    let (lattice, pitch) = (sampler.lattice, sampler.lattice.pitch());
    let depths = SIDES.map(|side| depth(sampler, window, side, blank));
    let room: [i32; 4] = std::array::from_fn(|at| (depths[at] / pitch[at / 2] + 0.2) as i32);
    let spare = |at: usize, rows: i32| depths[at] - rows as f32 * pitch[at / 2];
    let slack = |axis: usize| 2.0 + lattice.combs[axis].slack();
    let widened = |rows: [i32; 4]| {
        let lines = SIDES.iter().zip(rows).map(|(&side, rows)| window.line(side, rows));
        window.clone().with(lines.flat_map(|line| line.cells()))
    };
    if let Some(cells) = cells {
        // The missing rows go where they fit, or else so as to leave equal margins.
        let share_out = |axis: usize, wanted: usize| {
            let (missing, at) = (wanted as i32 - window.lengths()[axis] as i32, 2 * axis);
            let mut ways: Vec<[i32; 2]> = (0..=missing.min(room[at]))
                .map(|before| [before, missing - before])
                .filter(|way| way[1] <= room[at + 1])
                .collect();
            if ways.len() > 1 {
                ways.retain(|way| (spare(at, way[0]) - spare(at + 1, way[1])).abs() <= slack(axis));
            }
            ways.pop()
        };
        if let Some(([left, right], [top, bottom])) =
            share_out(0, cells.width()).zip(share_out(1, cells.height()))
        {
            return Some(widened([left, right, top, bottom]));
        }
    }
    if room == [0; 4] {
        return Some(window.clone());
    }
    // Cells of the page's colour could end anywhere, unless the board fills the picture.
    let (board, whole) = (lattice.bounds(&widened(room)), sampler.canvas.bounds());
    let is_flush = |at: usize| {
        let axis = at / 2;
        let margin = [board.start[axis], whole.end[axis] - board.end[axis]][at % 2];
        let left_over =
            if blank.has_fill(sampler.canvas.page) { margin } else { spare(at, room[at]) };
        (-1.5..=lattice.gap(axis) / 2.0 + slack(axis)).contains(&left_over)
    };
    (room.contains(&0) && (0..4).all(is_flush)).then(|| widened(room))
}

/// How far beyond a side a sort's colour goes on, all along it.
fn depth(sampler: Sampler, window: &Window, side @ (axis, _): Side, sort: &Sort) -> f32 {
    let (half, start) =
        (sampler.lattice.pitch()[axis] / 2.0, sampler.lattice.gap(axis) / 2.0 + 2.0);
    let (is_lossy, noise) = (sampler.canvas.is_lossy, sampler.canvas.noise);
    // Where the sort meets the rim, even a faint edge there is its end.
    let rim = window.line(side, 0).cells().filter(|&cell| sort.fits(&sampler.patch(cell)));
    let edges = rim.filter_map(|cell| sampler.edge(sampler.lattice.centre(cell), side));
    if quantile(edges, 0.3).is_some_and(|edge| edge > if is_lossy { RIPPLE } else { noise }) {
        return 0.0;
    }
    let runs = window.line(side, 0).cells().map(|cell| {
        let centre = sampler.lattice.centre(cell);
        let colours =
            (0..).map_while(|step| sampler.probe(centre, side, half + start + step as f32));
        // Within a block of the board, JPEG's ripples and bleeding are not the colour's end.
        let is_near = |&(step, colour): &(usize, Rgb)| match is_lossy && step < 8 {
            true => luma(colour).abs_diff(luma(sort.typical.fill)) <= RIPPLE,
            false => distance(colour, sort.typical.fill) <= sort.tolerance.saturating_add(noise),
        };
        colours.enumerate().take_while(is_near).count()
    });
    runs.min().filter(|&run| run > 0).map_or(0.0, |run| start + run as f32)
}

/// Whether part of another row shows beyond a side. Of a figure, only its own sort matters.
pub(super) fn goes_on(
    sampler: Sampler,
    sorted: &Sorted,
    side @ (axis, way): Side,
    figure: Option<usize>,
) -> bool {
    if figure.is_none() && has_slivers(sampler, sorted, side) {
        return true;
    }
    let lattice = sampler.lattice;
    let reach = lattice.pitch()[axis] - lattice.tile[axis] * 0.38 + 1.5;
    let line = sorted.window.line(side, 0);
    let (mut has_sort, mut ruled) = ([false; 2], 0);
    for cell in line.cells() {
        let mut point = lattice.centre(cell);
        let last =
            if way < 0 { point[axis] } else { sampler.canvas.size[axis] as f32 - point[axis] }
                - 0.5;
        if last < reach.min(lattice.pitch()[axis] - lattice.tile[axis] / 2.0 + 2.5) {
            return false;
        }
        point[axis] += way as f32 * reach.min(last);
        let Some(colour) = sampler.probe(point, side, 0.0) else { return false };
        let Some(sort) = sorted.sorts.iter().position(|sort| sort.has_fill(colour)) else {
            continue;
        };
        let edges = [-1, 1].iter().filter_map(|&way| sampler.edge(point, (1 - axis, way))).min();
        let rule = sorted.sorts[sort].rule.filter(|_| figure.is_none_or(|figure| figure == sort));
        // A glow may have a tile's colour, but not its edges.
        has_sort[sort] |= rule.is_none()
            || figure.is_some()
            || edges.is_none_or(|edge| edge > 2 * sampler.canvas.noise);
        ruled += usize::from(rule.zip(edges).is_some_and(|(rule, edge)| edge > rule / 2));
    }
    has_sort == [true; 2] && sorted.marked.is_none() || 3 * ruled >= 2 * line.count()
}

/// Whether the very tips of another row's tiles show beyond a side, with gaps between them.
fn has_slivers(sampler: Sampler, sorted: &Sorted, side @ (axis, way): Side) -> bool {
    let (Sampler { canvas, lattice }, line) = (sampler, sorted.window.line(side, 1));
    let is_tip = |&cell: &Index| {
        let mut tip = lattice.centre(cell);
        tip[axis] -= way as f32 * (lattice.tile[axis] / 2.0 - 1.5);
        let (mut beside, mut before) = (tip, lattice.centre(cell));
        beside[1 - axis] += lattice.pitch()[1 - axis] / 2.0;
        before[axis] -= way as f32 * lattice.pitch()[axis] / 2.0;
        // A glow is no tip, for it is stronger still in the gap before.
        let is_of = |sort: &Sort| {
            let off = |point| distance(canvas.colour(point, [1.0; 2]), sort.typical.fill);
            let gap = off(beside).min(off(before));
            gap > 3 * canvas.noise && off(tip) < gap / 2
        };
        canvas.contains(tip) && sorted.sorts.iter().any(is_of)
    };
    3 * line.cells().filter(is_tip).count() >= 2 * line.count()
}

/// Whether, with no lines to go by, the other colour takes a bite out of some cell. The true cells
/// are then smaller. A round tile loses all its corners alike.
pub(super) fn has_split_cell(sampler: Sampler, sorted: &Sorted) -> bool {
    let [a, b] = &sorted.sorts[..] else { return false };
    let [width, height] = sampler.lattice.pitch().map(|pitch| pitch / 3.0);
    let is_split = |(cell, &sort): (Index, &usize)| {
        let [x, y] = sampler.lattice.centre(cell);
        let is_other = |[right, down]: [f32; 2]| {
            let colour = sampler.canvas.colour([x + right * width, y + down * height], [1.0; 2]);
            [b, a][sort].has_fill(colour) && ![a, b][sort].has_fill(colour)
        };
        let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(is_other);
        let sides = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]].map(is_other);
        [corners, sides].iter().any(|ring| ring.contains(&true) && ring.contains(&false))
    };
    let runs_together = a.rule.or(b.rule).is_none() && sorted.marked.is_none();
    runs_together && sorted.window.cells().zip(&sorted.cells).any(is_split)
}

/// A cell that has the colour of a sort of tiles, but is no tile.
pub(super) fn hole(sampler: Sampler, sorted: &Sorted) -> Option<usize> {
    sorted.window.cells().zip(&sorted.cells).position(|(cell, &sort)| {
        let rule = sorted.sorts[sort].rule.filter(|&rule| rule > 3 * sampler.canvas.noise);
        // A board need have no line round its rim.
        let inward = SIDES
            .iter()
            .filter(|&&(axis, way)| sorted.window.0[axis].contains(&(cell[axis] + way)));
        let edges = inward.filter_map(|&side| sampler.edge(sampler.lattice.centre(cell), side));
        rule.is_some_and(|rule| {
            edges.min().is_some_and(|edge| edge < (rule / 6).min(sampler.canvas.noise))
        })
    })
}
