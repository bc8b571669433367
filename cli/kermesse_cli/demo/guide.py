"""What `up` tells whoever starts a demo."""

import asyncio
import shlex
import sys

from kermesse_cli.demo.notes import Notes
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.terminal.printing import say


async def guide(folder: DataFolder, url: str) -> None:
    # As it was typed, since `make run` leaves it off PATH.
    command = sys.argv[0] if sys.argv[0].endswith("kermesse") else "kermesse"
    grant = [command, "staff", "grant", "YOUR_NAME", "admin", "--data", str(folder.path)]
    say(f"For the console, sign up at {url}, run this, and open {url}/staff")
    say(f"  {shlex.join(grant)}")
    if Notes(folder.demo_notes).is_filled:
        return
    say("Bots are filling the fair, which takes a few minutes. You can come in now.")
    while not (notes := Notes(folder.demo_notes)).is_filled:
        await asyncio.sleep(1)
    if notes.failed:
        log = folder.logs / "demo.log"
        say(f"The bots could not fill {', '.join(notes.failed)}: see {log}. They play on.")
    else:
        say("The fair is filled. The bots play on at a human pace.")
