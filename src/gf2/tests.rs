use super::*;
use crate::grid::bits::{self, words_for};
use crate::grid::vector::on_every_level;
use crate::random::Random;

/// Either side of a word, a tile, the table's limit and each change of method.
const LENGTHS: [usize; 14] = [1, 2, 63, 64, 65, 130, 256, 257, 1024, 1030, 3072, 3073, 5000, 9001];

fn random_poly(random: &mut Random, length: usize) -> Poly {
    let words: Vec<u64> = (0..words_for(length)).map(|_| random.word() | 1 << 63).collect();
    &Poly::from_words(words) >> (length.wrapping_neg() % 64)
}

fn plain_product(a: &Poly, b: &Poly) -> Poly {
    bits::ones(a.words()).fold(Poly::ZERO, |sum, power| sum + &(b << power))
}

fn plain_remainder(mut a: Poly, b: &Poly) -> Poly {
    while let Some(shift) = a.len().checked_sub(b.len()) {
        a.add_shifted(b, shift);
    }
    a
}

fn plain_gcd(mut a: Poly, mut b: Poly) -> Poly {
    while !b.is_zero() {
        (a, b) = (b.clone(), plain_remainder(a, &b));
    }
    a
}

#[test]
fn products_and_quotients_agree_with_long_hand() {
    let mut random = Random::new(1);
    for (first, second) in LENGTHS.iter().flat_map(|&a| LENGTHS.map(|b| (a, b))) {
        let (a, b) = (random_poly(&mut random, first), random_poly(&mut random, second));
        let (product, rest) = (plain_product(&a, &b), plain_remainder(a.clone(), &b));
        assert_eq!(product.len(), first + second - 1);
        on_every_level(|| {
            assert_eq!(&a * &b, product, "{first} by {second}");
            let (quotient, remainder) = a.div_rem(&b);
            assert_eq!(remainder, rest, "{first} by {second}");
            assert_eq!(&quotient * &b + &remainder, a);
        });
        assert_eq!(a.squared(), &a * &a);
    }
}

#[test]
fn congruences_are_solved_exactly_when_the_gcd_divides() {
    let mut random = Random::new(2);
    for _ in 0..60 {
        let [common, factor, modulus, x] = [(); 4].map(|()| {
            let length = LENGTHS[random.below(LENGTHS.len())];
            random_poly(&mut random, length)
        });
        let (factor, modulus) = (&factor * &common, &modulus * &common);
        let congruence =
            Congruence::new(&factor, modulus.clone(), crate::Search::UNLIMITED).unwrap();
        let nullity = plain_gcd(factor.clone(), modulus.clone()).len() - 1;
        assert_eq!(congruence.nullity(), nullity);

        let right_side = &factor * &x;
        let found = congruence.solve(&right_side).unwrap();
        assert!(found.len() < modulus.len());
        assert!((&factor * &found + &right_side).modulo(&modulus).is_zero());
        assert_eq!(congruence.solve(&(right_side + &Poly::small(1))).is_some(), nullity == 0);
        if nullity > 0 {
            let null = congruence.null_solution(&random_poly(&mut random, nullity));
            assert_eq!(null.len(), modulus.len() - 1);
            assert!((&factor * &null).modulo(&modulus).is_zero());
        }
    }
}

#[test]
fn fibonacci_polynomials_follow_their_recurrence() {
    let (x, one) = (Poly::small(0b10), Poly::small(1));
    let mut terms = [Poly::ZERO, one.clone()];
    for n in 0..600 {
        assert_eq!(lucas(n, &x, &one, None), terms);
        let unit = (&one << n).into_words(10);
        on_every_level(|| {
            assert_eq!(Poly::from_fibonacci(&unit), terms[1], "{n}");
            assert_eq!(terms[1].to_fibonacci(10), unit, "{n}");
        });
        terms = [terms[1].clone(), (&terms[1] << 1) + &terms[0]];
    }
}

#[test]
fn a_span_is_zero_where_its_forms_are() {
    let mut random = Random::new(3);
    let mut form = || Form(u128::from(random.word()) << 64 | u128::from(random.word()));
    let point = form().linear();
    let forms: Vec<Form> = (0..150).map(|_| form()).map(|form| form.plus(form.at(point))).collect();
    for count in [1, 20, 100] {
        let span = Span::of(forms[..count].iter().copied());
        assert_eq!(span.rank(), count);
        assert!(span.basis().all(|form| !form.at(point)));
        assert_eq!(span.reduce(forms[0] ^ forms[count - 1]), Form(0));
    }
    let (span, other) = (Span::of(forms), form());
    assert_eq!(span.reduce(other), Form::default().plus(other.at(point)));
}
