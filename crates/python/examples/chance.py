"""Seeded draws and exact dice."""

from fractions import Fraction

from permille import Dice, Stream

loot = Stream(seed=7, purpose="loot", index=0)
print(loot.weighted([90, 9, 1]), Dice("4d6kh3").roll(loot))
assert Stream.parse(str(loot)) == loot
assert Dice("2d6").distribution().at_least(10) == Fraction(1, 6)
