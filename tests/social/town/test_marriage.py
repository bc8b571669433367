from tests.social.town.folk import (
    delete,
    get,
    outcomes,
    profile,
    put,
)
from tests.support.problems import refusal


def propose(suitor, beloved):
    return put(suitor, f"me/proposals/{beloved.account_id}")


def wed(accepter, suitor):
    return accepter.request("POST", "/v1/marriages", {"account_id": suitor.account_id})


def divorce(spouse, marriage_id, reason):
    return spouse.request("POST", f"/v1/marriages/{marriage_id}/divorce", {"reason": reason})


async def book(reader, *players):
    names = {player.name for player in players}
    marriages = (await get(reader, "marriages"))["marriages"]
    return [marriage for marriage in marriages if marriage["accepter"]["name"] in names]


async def test_a_marriage_is_made_in_the_temple_and_its_divorce_is_public(crowd, mayor):
    suitor, beloved, passer = await crowd.players(3)
    with refusal("WRONG_PLACE", place="temple"):
        await propose(suitor, beloved)
    await mayor.bring("temple", suitor)
    await propose(suitor, beloved)
    with refusal("WRONG_PLACE", place="temple"):
        await wed(beloved, suitor)
    await mayor.bring("temple", beloved)
    marriage_id = (await wed(beloved, suitor))["marriage"]["marriage_id"]
    assert (await profile(passer, suitor))["spouse"]["name"] == beloved.name
    with refusal("ALREADY_MARRIED"):
        await propose(suitor, passer)

    with refusal("MARRIAGE_NOT_FOUND"):
        await divorce(passer, marriage_id, "Not mine")
    with refusal("NOT_DIVORCED"):
        await put(mayor, f"staff/divorces/{marriage_id}", reason="Too early")
    with refusal("TEXT_EMPTY"):
        await divorce(beloved, marriage_id, "  ")
    await divorce(beloved, marriage_id, "He hoards the jacks")
    await divorce(suitor, marriage_id, "Too late")
    [entry] = await book(passer, beloved)
    assert (entry["ended_by"], entry["reason"]) == (beloved.account_id, "He hoards the jacks")
    assert (await profile(passer, suitor))["spouse"] is None

    await put(mayor, f"staff/divorces/{marriage_id}", reason="Differences")
    [entry] = await book(passer, beloved)
    assert (entry["reason"], entry["edited"]) == ("Differences", True)


async def test_two_clicks_at_once_make_one_marriage(crowd, mayor):
    everyone = first, second, beloved, left, right = await crowd.players(5)
    await mayor.bring("temple", *everyone)
    for suitor, wanted in ((first, beloved), (second, beloved), (left, right), (right, left)):
        await propose(suitor, wanted)
    assert await outcomes(wed(beloved, first), wed(beloved, second)) == ["ALREADY_MARRIED", "ok"]
    assert await outcomes(wed(left, right), wed(left, right), wed(right, left)) == ["ok"] * 3
    assert len(await book(first, *everyone)) == 2


async def test_a_declined_proposal_cannot_be_accepted(crowd, mayor):
    suitor, beloved = await crowd.players(2)
    await mayor.bring("temple", suitor, beloved)
    await propose(suitor, beloved)
    assert (await get(beloved, "me/unread"))["proposals"] == 1
    await delete(beloved, f"me/proposals/{suitor.account_id}")
    with refusal("PROPOSAL_NOT_FOUND"):
        await wed(beloved, suitor)
