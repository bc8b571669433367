"""`python -m tests.fuzz NAME FOLDER [libFuzzer's flags]` fuzzes one parser with atheris.

The folder keeps the corpus, and the input that failed.
"""

import sys
from pathlib import Path
from random import Random

import atheris

from tests.fuzz import words
from tests.fuzz.target import load

OURS = [
    f"kermesse_{name}"
    for name in ("core", "gateway", "social", "ledger", "cards", "battle", "campaign", "cli")
]
# Numba compiles these from their bytecode.
COMPILED = ["kermesse_cards.filya.bots.tree", "kermesse_battle.ardoise.rules.engine"]
MAX_MEBIBYTES = 2048


def main(name, folder, *flags):
    with atheris.instrument_imports(include=OURS, exclude=COMPILED):
        target = load(name)
        corpus = Path(folder) / name
        corpus.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(target.seeds):
            assert target.run(seed), f"a seed is refused: {seed[:200]!r}"
            (corpus / f"seed-{number}").write_bytes(seed)

    def mutate(data, most, seed):
        chance = Random(seed)
        if target.mutate and chance.random() < 0.6:
            return target.mutate(data, chance)[:most]
        if chance.random() < 0.5:
            return words.changed(data, chance, target.words)[:most]
        return atheris.Mutate(data, most)

    def run(data):
        target.run(data)

    options = {
        "max_len": target.max_bytes,
        "timeout": target.seconds,
        "rss_limit_mb": MAX_MEBIBYTES,
        "artifact_prefix": f"{corpus}-",
        "print_final_stats": 1,
    }
    given = [f"-{key}={value}" for key, value in options.items()]
    atheris.Setup([sys.argv[0], *given, *flags, str(corpus)], run, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
