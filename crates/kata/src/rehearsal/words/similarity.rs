//! Which group of examples a sentence is most like. Sentences are compared by
//! the cosine of their words and pairs of words, with rare ones weighing most.

use std::collections::{BTreeMap, BTreeSet};

use super::stems;

/// Words that hold a question together, and say little about its subject.
const FILLER: &str = "i we you me my your it its is are am be do does can could may should would will \
    shall to of in on for at that this there they them and or so if with have has any just ok okay \
    well also what about get here sorry quick question wondering was hey then as some right";
const FILLER_WEIGHT: f64 = 0.2;
const PAIR_WEIGHT: f64 = 0.5;
/// A word that no example has makes every match a little less likely.
const UNKNOWN_WEIGHT: f64 = 0.6;

/// The weight of each word and pair. Its length is 1.
type Vector = BTreeMap<String, f64>;

pub(crate) struct Index {
    /// How many groups use each word and pair.
    spread: BTreeMap<String, usize>,
    filler: Vec<String>,
    groups: Vec<Group>,
}

struct Group {
    examples: Vec<Vector>,
    average: Vector,
}

impl Index {
    pub(crate) fn new(groups: &[Vec<String>]) -> Self {
        let mut index = Self {
            spread: BTreeMap::new(),
            filler: stems(FILLER),
            groups: Vec::new(),
        };
        for examples in groups {
            let used: BTreeSet<String> = examples
                .iter()
                .flat_map(|example| index.features(&stems(example)))
                .collect();
            for feature in used {
                *index.spread.entry(feature).or_default() += 1;
            }
        }
        for examples in groups {
            let examples: Vec<Vector> = examples
                .iter()
                .map(|example| index.vector(&stems(example)))
                .collect();
            let mut sum = Vector::new();
            for (feature, weight) in examples.iter().flatten() {
                *sum.entry(feature.clone()).or_default() += weight;
            }
            // The root keeps a group's commonest word from drowning the others.
            sum.values_mut().for_each(|weight| *weight = weight.sqrt());
            let average = of_length_one(sum);
            index.groups.push(Group { examples, average });
        }
        index
    }

    /// How like each group a sentence is, from 0 to 1.
    pub(crate) fn likeness(&self, stems: &[String]) -> Vec<f64> {
        let vector = self.vector(stems);
        let likeness = |group: &Group| {
            let cosines = group
                .examples
                .iter()
                .map(|example| cosine(&vector, example));
            f64::midpoint(cosines.fold(0.0, f64::max), cosine(&vector, &group.average))
        };
        self.groups.iter().map(likeness).collect()
    }

    /// A sentence's stems, with small slips of spelling put right.
    pub(crate) fn stems(&self, sentence: &str) -> Vec<String> {
        stems(sentence)
            .into_iter()
            .map(|stem| self.respelt(stem))
            .collect()
    }

    fn features(&self, stems: &[String]) -> Vec<String> {
        let mut features = stems.to_vec();
        for pair in stems.windows(2) {
            if !pair.iter().all(|stem| self.filler.contains(stem)) {
                features.push(pair.join(" "));
            }
        }
        features
    }

    fn vector(&self, stems: &[String]) -> Vector {
        let mut vector = Vector::new();
        for feature in self.features(stems) {
            let is_a_pair = feature.contains(' ');
            let rarity = match self.spread.get(&feature) {
                Some(&groups) => (groups as f64).powf(-0.5),
                None if is_a_pair => continue,
                None => UNKNOWN_WEIGHT,
            };
            let kind = if is_a_pair {
                PAIR_WEIGHT
            } else if self.filler.contains(&feature) {
                FILLER_WEIGHT
            } else {
                1.0
            };
            vector.insert(feature, rarity * kind);
        }
        of_length_one(vector)
    }

    /// A known word in place of a long one that is a slip of the finger away.
    fn respelt(&self, stem: String) -> String {
        if stem.len() < 6 || self.spread.contains_key(&stem) {
            return stem;
        }
        let is_near = |known: &&String| {
            known.chars().next() == stem.chars().next()
                && !known.contains(' ')
                && strsim::osa_distance(known, &stem) == 1
        };
        self.spread.keys().find(is_near).cloned().unwrap_or(stem)
    }
}

fn cosine(one: &Vector, other: &Vector) -> f64 {
    let product = |(feature, weight): (&String, &f64)| Some(weight * other.get(feature)?);
    one.iter().filter_map(product).sum()
}

fn of_length_one(mut vector: Vector) -> Vector {
    let length = cosine(&vector, &vector).sqrt();
    vector.values_mut().for_each(|weight| *weight /= length);
    vector
}
