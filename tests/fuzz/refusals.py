from kermesse_core.errors import Refused
from kermesse_core.rpc import wire


def or_refused(read):
    """As a target's `run`. A refusal has a reason, and parameters that can be sent."""

    def run(data):
        try:
            read(data)
        except Refused as refusal:
            assert refusal.reason.isupper()
            assert len(wire.status_details(refusal)) < wire.MAX_METADATA_BYTES // 2
            return False
        return True

    return run
