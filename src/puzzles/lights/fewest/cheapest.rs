//! The cheapest few of the things that a search comes upon. With room for one, that is its incumbent.

pub(super) struct Cheapest<T> {
    capacity: usize,
    limit: u64,
    /// Each cost with its things, from the cheapest.
    kept: Vec<(u64, Vec<T>)>,
    count: usize,
}

impl<T> Cheapest<T> {
    pub fn new(capacity: usize, limit: u64) -> Self {
        Self { capacity, limit, kept: Vec::new(), count: 0 }
    }

    /// An empty one that wants no more than this one does, for a part of the search.
    pub fn helper<U>(&self) -> Cheapest<U> {
        Cheapest::new(self.capacity, self.limit)
    }

    /// Only what costs less than this is still wanted, and none of that has been dropped.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// A thing may be offered twice, and then takes room twice.
    pub fn offer(&mut self, cost: u64, thing: T) {
        if cost >= self.limit {
            return;
        }
        match self.kept.binary_search_by_key(&cost, |&(cost, _)| cost) {
            Ok(place) => self.kept[place].1.push(thing),
            Err(place) => self.kept.insert(place, (cost, vec![thing])),
        }
        self.count += 1;
        while let Some((_, spare)) =
            self.kept.pop_if(|(_, it)| self.count - it.len() >= self.capacity)
        {
            self.count -= spare.len();
        }
        if let Some(&(dearest, _)) = self.kept.last().filter(|_| self.count >= self.capacity) {
            self.limit = dearest;
        }
    }

    /// Offers all that a [helper](Self::helper) has kept.
    pub fn merge<U>(&mut self, helper: Cheapest<U>, convert: impl Fn(U) -> T) {
        let limit = helper.limit;
        for (cost, things) in helper.finish() {
            things.into_iter().for_each(|thing| self.offer(cost, convert(thing)));
        }
        // What the helper dropped costs at least its limit.
        self.limit = self.limit.min(limit);
    }

    /// All that is kept.
    pub fn finish(self) -> impl Iterator<Item = (u64, Vec<T>)> {
        self.kept.into_iter()
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }
}
