import hmac
from collections import Counter

from kermesse_core.matches.draws import Draws


def test_draws_are_the_documented_words_of_the_keyed_hash():
    stream = b"".join(hmac.digest(b"seed", b"deck:%d" % block, "sha256") for block in (0, 1))
    draws = Draws(b"seed", "deck")
    assert b"".join(draws.below(2**32).to_bytes(4) for _ in range(16)) == stream


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(Draws(b"%d" % n, "deck").shuffled("abc")) for n in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
