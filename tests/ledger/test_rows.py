import psycopg

from kermesse_ledger.rows import Entry, Shortfall, columns


async def test_any_text_survives_as_a_column(servers):
    site = servers.installation()
    await site.schema("ledger", ["kermesse_core"])
    awkward = ['a"b', "back\\slash", "line\nbreak\x01", "NULL", "{a,b}", " ", "", "Филя 😀", None]
    short = Shortfall('an "id"', "IN_DEBT", "silver", 1, -1)
    async with await psycopg.AsyncConnection.connect(site.owner_url) as db:
        for texts in (awkward, awkward[3:]):
            rows = [Entry(1, 2, "k", "d", "k", True, text, shortfalls=(short,)) for text in texts]
            made = columns([*rows, Entry(-1, 2, "k", "d", "k", False)])
            found = await db.execute("SELECT %s::text[], %s::jsonb[]", [made[6], made[11]])
            references, shortfalls = await found.fetchone()
            assert references == [*texts, None]
            assert (shortfalls[0][0]["account_id"], shortfalls[-1]) == ('an "id"', None)
