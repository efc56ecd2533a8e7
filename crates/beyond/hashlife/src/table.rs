//! Give each distinct key a small number, and equal keys become equal numbers.
//!
//! ```text
//!   hash of the key --> slots    [ .  3  .  .  1  .  2  . ]
//!                                     |
//!                       entries  [ empty, first, second, third ]
//! ```
//!
//! HashLife spends most of its time here, waiting for memory, so the table is
//! built to be small. A slot takes four bytes: an id in the low bits, and some
//! of the hash in the bits left over. That *tag* lets a search pass other keys'
//! slots without fetching their entries.

use std::hash::{BuildHasher, Hash};
use std::hint::black_box;
use std::ops::{Index, IndexMut};

use rustc_hash::FxBuildHasher;

/// An entry's place in its table.
pub(crate) type Id = u32;

/// The id of the default key, which here is always a square with no live cells.
pub(crate) const EMPTY: Id = 0;

/// An unused slot. [`EMPTY`] is never looked up, so it needs no slot.
const VACANT: u32 = 0;

/// The slots double once there are fewer than this many for each entry.
const SLOTS_PER_ENTRY: usize = 2;

#[derive(Default)]
pub(crate) struct Entry<K, V> {
    pub(crate) key: K,
    pub(crate) value: V,
}

pub(crate) struct Table<K, V> {
    entries: Vec<Entry<K, V>>,
    slots: Vec<u32>,
}

impl<K: Copy + Default + Eq + Hash, V: Default> Table<K, V> {
    /// The most that an entry costs, which is just after both vectors grow.
    const BYTES_PER_ENTRY: usize =
        size_of::<Entry<K, V>>() * 5 / 4 + 2 * SLOTS_PER_ENTRY * size_of::<u32>();

    pub(crate) fn new() -> Self {
        let (entries, slots) = (vec![Entry::default()], Vec::new());
        let mut table = Self { entries, slots };
        table.rebuild_slots();
        table
    }

    /// Keeps the marked entries, in order, and lets `renumber` mend each.
    /// [`EMPTY`] must be marked, and the keys must stay distinct.
    pub(crate) fn retain(&mut self, marked: &[bool], renumber: impl FnMut(&mut Entry<K, V>)) {
        let mut marked = marked.iter();
        self.entries.retain(|_| marked.next() == Some(&true));
        self.entries.iter_mut().for_each(renumber);
        self.entries.shrink_to_fit();
        self.rebuild_slots();
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// What `count` entries cost at most.
    pub(crate) fn bytes_for(&self, count: usize) -> usize {
        count * Self::BYTES_PER_ENTRY
    }

    /// The id of `key`. If it is new, its cost is added to `bytes`.
    #[inline]
    pub(crate) fn intern(&mut self, key: K, bytes: &mut usize) -> Id {
        self.find_or_insert(key, hash(&key), bytes)
    }

    /// The ids of several keys.
    #[inline]
    pub(crate) fn intern_all<const N: usize>(
        &mut self,
        keys: [K; N],
        bytes: &mut usize,
    ) -> [Id; N] {
        let mut hashes = [0; N];
        for index in 0..N {
            hashes[index] = hash(&keys[index]);
            // Reading all the slots now lets their cache misses overlap.
            black_box(self.slots[self.place(hashes[index])]);
        }
        let mut ids = [EMPTY; N];
        for index in 0..N {
            ids[index] = self.find_or_insert(keys[index], hashes[index], bytes);
        }
        ids
    }

    #[inline(always)]
    fn find_or_insert(&mut self, key: K, hash: u32, bytes: &mut usize) -> Id {
        if key == K::default() {
            return EMPTY;
        }
        let id_bits = self.id_bits();
        let (mut place, tag) = (self.place(hash), self.tag(hash));
        while self.slots[place] != VACANT {
            let slot = self.slots[place];
            let id = slot & id_bits;
            if self.tag(slot) == tag && self[id].key == key {
                return id;
            }
            place = (place + 1) & id_bits as usize;
        }
        *bytes += Self::BYTES_PER_ENTRY;
        self.insert(key, place, tag)
    }

    #[inline]
    fn insert(&mut self, key: K, place: usize, tag: u32) -> Id {
        let id = self.len() as Id;
        if self.len() == self.entries.capacity() {
            // Doubling would set aside much of the memory cap, unused.
            self.entries.reserve_exact(self.len() / 4 + 8);
        }
        let value = V::default();
        self.entries.push(Entry { key, value });
        self.slots[place] = tag | id;
        if self.len() * SLOTS_PER_ENTRY > self.slots.len() {
            self.rebuild_slots();
        }
        id
    }

    #[cold]
    fn rebuild_slots(&mut self) {
        let count = (self.len() * SLOTS_PER_ENTRY).next_power_of_two().max(16);
        self.slots.clear();
        self.slots.shrink_to(count);
        self.slots.resize(count, VACANT);
        for id in 1..self.len() as Id {
            let hash = hash(&self[id].key);
            let (mut place, tag) = (self.place(hash), self.tag(hash));
            while self.slots[place] != VACANT {
                place = (place + 1) & self.id_bits() as usize;
            }
            self.slots[place] = tag | id;
        }
    }

    /// There are more slots than entries, so a slot's number is wide enough.
    fn id_bits(&self) -> u32 {
        (self.slots.len() - 1) as u32
    }

    /// Where the search for a key starts.
    fn place(&self, hash: u32) -> usize {
        (hash & self.id_bits()) as usize
    }

    /// The bits of a hash, or of a slot, that an id leaves free.
    fn tag(&self, bits: u32) -> u32 {
        bits & !self.id_bits()
    }
}

#[inline(always)]
fn hash(key: &impl Hash) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

impl<K, V> Index<Id> for Table<K, V> {
    type Output = Entry<K, V>;

    fn index(&self, id: Id) -> &Self::Output {
        &self.entries[id as usize]
    }
}

impl<K, V> IndexMut<Id> for Table<K, V> {
    fn index_mut(&mut self, id: Id) -> &mut Self::Output {
        &mut self.entries[id as usize]
    }
}
