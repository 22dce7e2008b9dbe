import copy
import itertools
import pickle
from collections import Counter
from fractions import Fraction

import pytest
from permille import Dice, Error, Lcg32, Stream

WORD = 2**32 - 1


def plain_stream(seed, label, index):
    """The generator as docs/determinism.md describes it."""
    purpose = 0xCBF29CE484222325
    for byte in label:
        purpose = (purpose ^ byte) * 0x100000001B3 % 2**64
    a, b, c, d = index & WORD, index >> 32, purpose & WORD, purpose >> 32
    low, high = seed & WORD, seed >> 32
    for _ in range(10):
        p, q = 0xD2511F53 * a, 0xCD9E8D57 * c
        a, b, c, d = q >> 32 ^ b ^ low, q & WORD, p >> 32 ^ d ^ high, p & WORD
        low, high = low + 0x9E3779B9 & WORD, high + 0xBB67AE85 & WORD

    def turned(word, by):
        return (word << by | word >> 32 - by) & WORD

    while True:
        yield turned(b * 5 & WORD, 7) * 9 & WORD
        c, d = c ^ a, d ^ b
        a, b, c, d = a ^ d, b ^ c, c ^ b << 9 & WORD, turned(d, 11)


def test_a_stream_is_the_documented_generator():
    seed, index = 2**64 - 3, 2**40 + 5
    for stream, label in [
        (Stream(seed, "loot", index), b"loot"),
        (Stream(seed, "player", index, number=2), b"player\xff\x02\0\0\0"),
    ]:
        expected = list(itertools.islice(plain_stream(seed, label, index), 50))
        assert [stream.next_u32() for _ in expected] == expected


def test_samplers_give_what_the_npm_package_is_held_to():
    stream, items = Stream(7, "demo", 1), list("abcdef")
    stream.shuffle(items)
    drawn = [
        "".join(items),
        stream.below(1000),
        stream.below(2**50),
        stream.between(-5, 5),
        stream.odds(1, 2),
        stream.weighted([1, 0, 9]),
        stream.pick("abcdef"),
        stream.draw(range(10), 3),
        stream.derange(4),
        Dice("4d6kh3").roll(stream),
    ]
    assert drawn == ["aedcfb", 870, 539311438369441, -2, False, 2, "a", [4, 7, 0], [2, 3, 1, 0], 8]


def test_generators_are_saved_and_copied():
    for generator in Stream(1), Lcg32(1):
        generator.next_u32()
        twins = type(generator).parse(str(generator)), pickle.loads(pickle.dumps(generator))
        twins += (copy.copy(generator),)
        assert {twin.next_u32() for twin in twins} == {generator.next_u32()}
    with pytest.raises(Error, match="stream"):
        Stream.parse(str(Lcg32(1)))
    assert Lcg32(1).next_u32() == 1_664_525 + 1_013_904_223


def test_a_distribution_matches_brute_force():
    ways = Counter(sum(sorted(roll)[1:]) for roll in itertools.product(range(1, 7), repeat=4))
    found = pickle.loads(pickle.dumps(Dice("4d6kh3"))).distribution()
    assert found.chances() == {total: Fraction(count, 6**4) for total, count in ways.items()}
    assert found.mean == Fraction(15869, 1296) and (found.min, found.max) == (3, 18)
    assert found.at_least(17) == Fraction(ways[17] + ways[18], 6**4)
    assert Dice("d6").distribution().beats(Dice("d6").distribution()) == Fraction(15, 36)
    assert Dice("d6-9").distribution().mean == Fraction(-11, 2)


def test_a_fraction_may_pass_pythons_limit_on_digits():
    assert Dice("5000d10kh1").distribution().chance(1) == Fraction(1, 10**5000)


def test_a_dice_error_has_its_column():
    with pytest.raises(Error) as caught:
        Dice("2d6 + ?")
    assert caught.value.column == 7
    with pytest.raises(Error, match="roll20"):
        Dice("d6", "rol20")
