"""Gives a caller one of everything, through the API."""

from kermesse_core.ids import new_id
from kermesse_core.instants import HOUR
from kermesse_sdk.boufbowl import BOUFBOWL
from kermesse_sdk.filya import FILYA
from tests.fuzz.callers import Caller
from tests.matchmaking.ardoise.pupils import play_round
from tests.matchmaking.ardoise.school import raise_the_flag
from tests.matchmaking.residents import put
from tests.support.players import PASSWORD, new_name, play_out
from tests.support.waiting import eventually

FORMAT = {"title": "Fuzz", "game": "filya", "mode": "tournament_pairs", "matches": 1}


async def furnish(me, staff, colleague, crowd):
    """The colleague is on the staff too, for what takes two."""
    friend = Caller(await crowd.player())
    for currency in ("silver", "gold", "credits"):
        for each in (me, friend):
            await each.do("TopUp", id=new_id(), currency=currency, amount=100_000)
    await _games(me, friend)
    await _town(me, friend, crowd)
    await _tournament(me, friend, staff, crowd)
    await _offences(me, friend, staff, crowd)
    if me is not staff:
        await _appeal(me, colleague)
    await _recovery(me, crowd)
    await _books(friend if me is staff else me, staff, colleague)


async def _games(me, friend):
    client, other = me.client, friend.client.account_id
    ticket = await me.do("CreateTicket", game="filya", mode="three")
    await me.do("CancelTicket", ticket_id=ticket["ticket_id"])
    deal = await client.play(FILYA, "bot")
    await me.do("SendShout", match_id=deal.match_id, shout="hello")
    await play_out(deal)
    await client.settled(deal.match_id)
    await me.do("GetReplay", match_id=deal.match_id)
    table = await me.do("OpenTable", game="filya", mode="two")
    await me.do("Invite", table_id=table["table_id"], account_id=other)
    await me.do("LeaveTable", table_id=table["table_id"])
    await me.do("GetFilm", match_id=(await client.play(BOUFBOWL, "easy")).match_id)
    club = await me.do("GetClub")
    players = [{key: each[key] for key in ("name", "class_name")} for each in club["players"]]
    await me.do("ReplaceClub", name="Rovers", stadium=club["stadium"], players=players)

    run = await client.ardoise.play("free")
    await play_round(run)
    await me.do("GetCombat", match_id=run.match_id, round=1)
    await me.do("GetRun", match_id=run.match_id)
    await raise_the_flag(await client.ardoise.play("ranked"))
    await me.do("OpenLounge", id=new_id(), guests=True)
    duel = await friend.do("Challenge", id=new_id(), account_id=client.account_id, stake=1)
    await me.do("AcceptDuel", duel_id=duel["duel_id"])

    made = await me.do("CreateCampaign", id=new_id(), name="Fuzz", heroes=["HC1"], begin=True)
    await me.do("ReadOrders", match_id=made["match_id"], text="HC1 R")
    await me.do("GetMatch", match_id=made["match_id"])
    orders = {"type": "orders", "turn": 1, "text": "HC1 R"}
    await me.do("SendCommand", match_id=made["match_id"], id=new_id(), command=orders)
    mastered = await me.do("CreateCampaign", id=new_id(), name="Mastered")
    await me.do("ExportMap", match_id=mastered["match_id"])
    theirs = await friend.do("CreateCampaign", id=new_id(), name="Theirs", listed=True)
    await me.do("JoinCampaign", match_id=theirs["match_id"], heroes=["HV1"])


async def _town(me, friend, crowd):
    own, other = me.client.account_id, friend.client.account_id
    await me.do("Befriend", account_id=other)
    await friend.do("Befriend", account_id=own)
    await me.do("Say", channel=other, text="Hello")
    for sender, to in ((me, other), (friend, own)):
        letter = await sender.do("SendLetter", account_id=to, subject="Hello", text="Hello")
    await me.do("OpenLetter", letter_id=letter["letter_id"])
    await me.do("FileReport", kind="letter", subject_id=str(letter["letter_id"]))
    _, bot = [await me.do("CreateBot", id=new_id(), name=new_name()) for _ in range(2)]
    await me.do("DeleteBot", account_id=bot["account_id"], password=PASSWORD)
    await put(crowd.stack, "shop", me.client)
    await me.do("Buy", id=new_id(), item="gzhel")
    await me.do("Equip", slot="deck", item="gzhel")
    await put(crowd.stack, "temple", me.client, friend.client)
    await friend.do("Propose", account_id=own)
    marriage = (await me.do("Wed", account_id=other))["marriage"]
    await me.do("Divorce", marriage_id=marriage["marriage_id"], reason="Fuzz")
    await me.do("Propose", account_id=other)


async def _tournament(me, friend, staff, crowd):
    await put(crowd.stack, "tournament", me.client, friend.client)
    now = (await me.do("ListTournaments"))["now"]
    for format in (FORMAT | {"mode": "tournament_single"}, FORMAT):
        named = {"tournament_id": new_id()}
        await staff.do("PutTournament", **named, opens_at=now, closes_at=now + HOUR, format=format)
        await me.do("GetTournament", **named)
    await me.do("OfferPartnership", **named, account_id=friend.client.account_id)
    times = {"weekday": 1, "opens_minute": 5, "minutes": 60, "zone": "Europe/Paris"}
    await staff.do("PutWindow", window_id=new_id(), **times, format=FORMAT)


async def _offences(me, friend, staff, crowd):
    def sentence(kind):
        return {"kind": kind, "reason": "Fuzz", "duration_ms": HOUR}

    own, outlaw, prisoner = me.client.account_id, *await crowd.players(2)
    await staff.do("ImposeSanction", account_id=prisoner.account_id, sentence=sentence("jail"))
    ban = await staff.do("ImposeSanction", account_id=outlaw.account_id, sentence=sentence("ban"))
    await me.do("ReadBan", name=outlaw.name, password=PASSWORD)
    plea = {"sanction_id": ban["sanction_id"], "text": "Sorry"}
    await me.do("AppealBan", name=outlaw.name, password=PASSWORD, **plea)
    await friend.do("FileReport", kind="player", subject_id=own, comment="Rude")

    async def has_a_flag():
        return (await staff.do("ListFlags"))["flags"]

    await eventually(has_a_flag)
    await me.do("CreateSession", name=me.client.name, password=PASSWORD)


async def _appeal(me, colleague):
    mute = {"kind": "mute", "reason": "Fuzz", "duration_ms": HOUR}
    imposed = await colleague.do("ImposeSanction", account_id=me.client.account_id, sentence=mute)
    await me.do("FileAppeal", sanction_id=imposed["sanction_id"], text="Sorry")
    await colleague.do("LiftSanction", sanction_id=imposed["sanction_id"], reason="Fuzz")


async def _recovery(me, crowd):
    forgetful = Caller(await crowd.player())
    code = (await forgetful.do("MakeRecoveryCodes", password=PASSWORD))["codes"][0]
    name = forgetful.client.name
    await me.do("RecoverAccount", id=new_id(), name=name, code=code, new_password=PASSWORD)


async def _books(me, staff, colleague):
    own = me.client.account_id
    await staff.do("Grant", account_id=own, currency="gold", amount=5, reference=new_id())
    for amount in (5, 50_000):
        asked = {"currency": "silver", "amount": amount, "cause": "goodwill", "reason": "Fuzz"}
        await staff.do("Adjust", id=new_id(), account_id=own, **asked)
    for verdict, more in (("ApproveAdjustment", {}), ("DeclineAdjustment", {"reason": "Fuzz"})):
        waiting = await colleague.do("Adjust", id=new_id(), account_id=own, **asked)
        await staff.do(verdict, number=waiting["number"], **more)
    await staff.do("SearchPostings", kind="grant")
    ruleset = await staff.do("GetRuleset", ruleset="filya")
    text = ruleset["text"].replace("zero = 200", "zero = 201")
    await staff.do("ReplaceRuleset", ruleset="filya", text=text, revision=ruleset["revision"])
