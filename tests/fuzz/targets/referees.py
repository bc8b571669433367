"""The lines of `kermesse referee`."""

import io
import json
from functools import partial
from importlib import import_module

from kermesse_core import referee, rulesets
from tests.fuzz.target import Target, encoded

SLATE = json.dumps([{"unit": "pi", "level": 2}, None, {"unit": "plus"}, *[None] * 5])
ORDERED = '"stats": {"earth": 9, "fire": 9, "air": 9, "water": 9}, "orders": {"air": 1, "fire": 2}'
QUESTIONS = {
    "cards.filya": [
        '"legal", "trump": "H", "hand": ["JS", "7S", "AD"], "trick": ["KS"]',
        '"trick", "trump": "H", "cards": ["AS", "JD", "6H"]',
        '"settle", "tricks": [0, 1, 3, 5], "pairs": false, "dealer": 1, "multiplier": 10',
        '"prizes", "scores": [5, 5, -1], "prizes": [100, 51]',
    ],
    "battle.ardoise": [
        '"rating", "rating": 1000, "ghost": 1000, "result": "win", "combats": 0',
        '"reset", "rating": 1101',
        *(f'"{ask}", "a": {SLATE}, "b": {SLATE}' for ask in ("combat", "best_order")),
    ],
    "battle.boufbowl": [
        '"class", "name": "iop"',
        *(f'"{ask}", {ORDERED}, "distance": 5' for ask in ("move", "throw")),
        *(f'"{ask}", {ORDERED}' for ask in ("catch", "intercept")),
        f'"pickup", {ORDERED}, "near": 1, "lost": 1',
        '"stun", "stats": {"water": 10}',
        '"fight", "gap": 1.5',
        '"damage", "kind": "targeted", "margin": 16',
    ],
    "campaign.etherlords": [
        '"orders", "text": "HC1 D T5; HC1 L 2\\n> HK1 R", "mail": true',
        '"points", "territory": "T10 P500 S20 M1 I2 @1,2 HC"',
        '"duel", "level": 3, "against": 1',
    ],
}
FINDINGS = {"campaign.etherlords": ['"points", "territory": "T10 P500 S20 M1 I12 @1,2 HC"']}
WORDS = "QC 6S C D draw loss carre modulo fibo delta sigma moitie diviseur zobal dodge incident"


def target(place):
    service, name = place.split(".")
    package = f"kermesse_{service}.{name}"
    kind = getattr(import_module(f"{package}.game"), name.upper())
    rules = rulesets.load(kind.name, kind.ruleset, kind.built_in_ruleset, None)
    asks = import_module(f"{package}.referee").asks(rules)
    # It would open whichever path the fuzzer made up. Map files have targets of their own.
    asks.pop("map", None)

    def run(data):
        out = io.BytesIO()
        referee.serve(asks, io.BytesIO(data), out)
        answers = [json.loads(line, parse_constant=int) for line in out.getvalue().splitlines()]
        assert len(answers) == len(io.BytesIO(data).readlines())
        return not any("error" in answer for answer in answers)

    seeds, findings = (
        encoded(*(f'{{"ask": {question}}}\n' for question in questions))
        for questions in (QUESTIONS[place], FINDINGS.get(place, []))
    )
    return Target(run, seeds, WORDS.split(), findings, max_bytes=8192, seconds=30)


TARGETS = {f"{place.split('.')[1]}_referee": partial(target, place) for place in QUESTIONS}
