//! Figures that are put together from copies of one piece, so that they have a cut.

use crate::grid::{Move, Orientation, Point};
use crate::random::Random;
use crate::search::Meter;
use crate::{Grid, Size, Stopped};

/// The work of taking a cell at a random place, with a look at its neighbours.
const CELL_WORK: usize = 60;

/// Copies of a piece that do not overlap.
pub(super) struct Assembly {
    pub piece: Vec<Point>,
    pub motions: Vec<Move>,
}

/// What an assembly is made of, and what it must fit in.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub size: Size,
    pub parts: usize,
    pub mirror: bool,
    /// The piece, if it is given, and whether its number of copies may be less than `parts`.
    pub piece: Option<&'a [Point]>,
    pub may_shrink: bool,
}

/// The least and the greatest row and column of some points.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub low: Point,
    pub high: Point,
}

impl Extent {
    pub fn of(first: Point, rest: impl IntoIterator<Item = Point>) -> Self {
        rest.into_iter().fold(Self { low: first, high: first }, Self::with)
    }

    fn with(self, Point { row, col }: Point) -> Self {
        let Self { low, high } = self;
        Self {
            low: Point::new(low.row.min(row), low.col.min(col)),
            high: Point::new(high.row.max(row), high.col.max(col)),
        }
    }

    /// The height and the width.
    pub fn span(self) -> Point {
        self.high - self.low + Point::new(1, 1)
    }
}

impl Assembly {
    pub fn part(&self, motion: Move) -> impl Iterator<Item = Point> + Clone {
        self.piece.iter().map(move |&cell| motion.apply(cell))
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone {
        self.motions.iter().flat_map(|&motion| self.part(motion))
    }

    /// The cells of each part, in reading order.
    pub fn parts(&self) -> Vec<Vec<Point>> {
        let mut parts: Vec<Vec<_>> =
            self.motions.iter().map(|&motion| self.part(motion).collect()).collect();
        parts.iter_mut().for_each(|part| part.sort_unstable());
        parts
    }

    pub fn extent(&self) -> Extent {
        Extent::of(self.motions[0].apply(self.piece[0]), self.cells())
    }

    /// Moves it to the middle of a grid that has room for it, and draws it there.
    pub fn draw(&mut self, size: Size) -> Grid {
        let extent = self.extent();
        let spare = Point::new(size.height() as i64, size.width() as i64) - extent.span();
        let shift = Point::new(spare.row / 2, spare.col / 2) - extent.low;
        self.motions.iter_mut().for_each(|motion| motion.shift = motion.shift + shift);
        let mut figure = Grid::white(size);
        self.cells().for_each(|cell| figure.set(cell, true));
        figure
    }
}

/// Cells round the origin that stay within a size, wherever that ends up.
struct Canvas {
    size: Size,
    /// Wraps round, which is safe for the cells within the extent.
    taken: Grid,
    extent: Extent,
    /// Cells next to the taken ones, some of them taken since.
    border: Vec<Point>,
}

impl Canvas {
    fn new(size: Size) -> Self {
        let taken = Grid::white(size);
        Self {
            size,
            taken,
            extent: Extent::of(Point::default(), []),
            border: vec![Point::default()],
        }
    }

    fn wrapped(&self, point: Point) -> Point {
        Point::new(
            point.row.rem_euclid(self.size.height() as i64),
            point.col.rem_euclid(self.size.width() as i64),
        )
    }

    fn has(&self, point: Point) -> bool {
        let Extent { low, high } = self.extent;
        (low.row..=high.row).contains(&point.row)
            && (low.col..=high.col).contains(&point.col)
            && self.taken.get(self.wrapped(point))
    }

    fn has_room(&self, mut cells: impl Iterator<Item = Point>) -> bool {
        let mut extent = self.extent;
        cells.all(|cell| {
            extent = extent.with(cell);
            let span = extent.span();
            span.row <= self.size.height() as i64
                && span.col <= self.size.width() as i64
                && !self.has(cell)
        })
    }

    fn take(&mut self, cell: Point) {
        self.extent = self.extent.with(cell);
        self.taken.set(self.wrapped(cell), true);
        for next in cell.neighbours() {
            if !self.has(next) {
                self.border.push(next);
            }
        }
    }

    /// Removes a random cell that could be taken from the border.
    fn pick(&mut self, random: &mut Random) -> Option<Point> {
        while !self.border.is_empty() {
            let cell = self.border.swap_remove(random.below(self.border.len()));
            if self.has_room([cell].into_iter()) {
                return Some(cell);
            }
        }
        None
    }
}

impl Plan<'_> {
    fn orientations(self) -> Vec<Orientation> {
        Orientation::allowed(self.mirror).collect()
    }

    /// Grows a random piece unless one is given, then lays each copy where it touches the others most, of a few places.
    pub fn lay(
        self,
        part_size: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Assembly>, Stopped> {
        const PLACES: usize = 4;
        const TRIES_AT_A_PLACE: usize = 256;
        let mut canvas = Canvas::new(self.size);
        let mut piece = Vec::new();
        let given = self.piece.unwrap_or_default();
        // A piece that is too high or wide as it was drawn may fit on its side.
        let lies = given.iter().all(|&cell| self.size.contains(cell.into()));
        let turn = if lies { Orientation::Identity } else { Orientation::Clockwise };
        for cell in given.iter().map(|&cell| turn.apply(cell - given[0])) {
            if !canvas.has_room([cell].into_iter()) {
                return Ok(None);
            }
            piece.push(cell);
            canvas.take(cell);
        }
        while piece.len() < part_size && self.piece.is_none() {
            meter.spend(CELL_WORK)?;
            let Some(cell) = canvas.pick(random) else { return Ok(None) };
            piece.push(cell);
            canvas.take(cell);
        }
        // In random order, the cells show an overlap soon.
        random.shuffle_many(&mut piece, meter)?;
        let mut rim = Vec::new();
        for &cell in &piece {
            meter.spend(CELL_WORK)?;
            rim.extend(cell.neighbours().iter().any(|&next| !canvas.has(next)).then_some(cell));
        }
        let orientations = self.orientations();
        let mut ways: Vec<_> =
            rim.iter().flat_map(|&cell| orientations.iter().map(move |&o| (o, cell))).collect();
        random.shuffle(&mut ways);
        let mut assembly = Assembly { piece, motions: vec![Move::IDENTITY] };
        while assembly.motions.len() < self.parts {
            let (mut fitting, mut places) = (Vec::new(), Vec::new());
            while places.len() < PLACES
                && let Some(place) = canvas.pick(random)
            {
                let tried = ways
                    .iter()
                    .cycle()
                    .skip(random.below(ways.len()))
                    .take(ways.len().min(TRIES_AT_A_PLACE));
                let before = fitting.len();
                for motion in
                    tried.map(|&(orientation, cell)| Move::taking(orientation, cell, place))
                {
                    let cells = assembly.part(motion).inspect(|_| meter.add(CELL_WORK / 4));
                    fitting.extend(canvas.has_room(cells).then_some(motion));
                    meter.spend(0)?;
                }
                places.extend((fitting.len() > before).then_some(place));
            }
            let contact = |&motion: &Move| {
                let around = rim.iter().flat_map(|&cell| motion.apply(cell).neighbours());
                around.filter(|&next| canvas.has(next)).count()
            };
            let Some(motion) = fitting.into_iter().max_by_key(contact) else { return Ok(None) };
            canvas.border.append(&mut places);
            for cell in assembly.part(motion) {
                meter.spend(CELL_WORK)?;
                canvas.take(cell);
            }
            assembly.motions.push(motion);
        }
        Ok(Some(assembly))
    }

    /// Chooses the moves first, then grows all the copies together until they have no room, so
    /// that they wrap round each other. They may not all touch.
    pub fn grow(self, random: &mut Random, meter: &mut Meter) -> Result<Option<Assembly>, Stopped> {
        let orientations = self.orientations();
        let motion = |_| Move {
            orientation: orientations[random.below(orientations.len())],
            shift: random.cell(self.size).into(),
        };
        let motions: Vec<Move> = (0..self.parts).map(motion).collect();
        let mut free = Grid::white(self.size);
        free.invert();
        let (mut piece, mut border) = (Vec::new(), vec![Point::default()]);
        while !border.is_empty() {
            let cell = border.swap_remove(random.below(border.len()));
            let images = motions.iter().map(|motion| motion.apply(cell));
            let taken = images
                .clone()
                .take_while(|&image| {
                    free.get(image) && {
                        free.toggle(image);
                        true
                    }
                })
                .count();
            meter.spend(CELL_WORK / 4 * (taken + 1))?;
            if taken == self.parts {
                piece.push(cell);
                border.extend(cell.neighbours());
            } else {
                images.take(taken).for_each(|image| free.toggle(image));
            }
        }
        Ok((!piece.is_empty()).then_some(Assembly { piece, motions }))
    }
}
