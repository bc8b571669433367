"""The nations and their heroes."""

from typing import Literal, get_args

Nation = Literal["chaots", "kinets", "synthets", "vitals"]
HeroName = Literal[
    "HC1", "HC2", "HC3", "HC4", "HK1", "HK2", "HK3", "HK4",
    "HS1", "HS2", "HS3", "HS4", "HV1", "HV2", "HV3", "HV4",
]  # fmt: skip

NATIONS: tuple[Nation, ...] = get_args(Nation)
HEROES: tuple[HeroName, ...] = get_args(HeroName)
# As in a map file.
HOME_MARKS: dict[Nation, str] = {nation: f"H{nation[0].upper()}" for nation in NATIONS}
HEROES_OF: dict[Nation, tuple[HeroName, ...]] = {
    nation: tuple(hero for hero in HEROES if hero.startswith(mark))
    for nation, mark in HOME_MARKS.items()
}
NATION_OF: dict[HeroName, Nation] = {hero: n for n, heroes in HEROES_OF.items() for hero in heroes}
