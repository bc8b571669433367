import pytest

from kermesse_cards.filya.game import FILYA
from kermesse_cards.filya.rules.settlement import settle
from kermesse_core import rulesets


def load_with(folder, old, new):
    text = FILYA.built_in_ruleset.read_text()
    assert old in text
    (folder / "filya.toml").write_text(text.replace(old, new))
    return rulesets.load("filya", FILYA.ruleset, FILYA.built_in_ruleset, folder)


def test_an_organisers_numbers_set_the_stake_and_the_settlement(tmp_path):
    rules = load_with(tmp_path, "entry = 100", "entry = 7")
    assert {mode.stake for mode in FILYA.make(rules).modes()} == {0, 7, 70}
    assert [seat.net for seat in settle([1, 8], False, 0, rules).seats] == [-307, 307]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("entry = 100", "entry = 100\nentri = 5", "unknown field `entri`"),
        ("entry = 100", "", "missing required field `entry`"),
        ("entry = 100", "entry = 0", r">= 1 - at `\$.silver.entry`"),
        ("horn_fine = 300", "horn_fine = -300", r">= 0 - at `\$.silver.horn_fine`"),
        ("zero = 200", "zero = 2.5", r"got `float` - at `\$.experience.zero`"),
        ("move_ms = 30_000", "move_ms = 30", r"\$.clock.move_ms"),
        ("tryukha_tricks = 3", "tryukha_tricks = 1", "must differ"),
        ("Europe/Moscow", "Europe/Moskva", "'Europe/Moskva' is not a time zone"),
        ("Europe/Moscow", "Europe", "is not a time zone"),
        ("Europe/Moscow", "", "is not a time zone"),
    ],
)
def test_a_bad_ruleset_is_refused_with_the_cause(tmp_path, old, new, cause):
    with pytest.raises(rulesets.RulesetError, match=cause):
        load_with(tmp_path, old, new)
