from dataclasses import dataclass

from kermesse.social.v1 import mail_pb2 as pb
from kermesse_core import paging
from kermesse_core.rpc.context import Context
from kermesse_social.mail import letters
from kermesse_social.town import Town


@dataclass(frozen=True)
class MailRpcs:
    town: Town

    async def SendLetter(self, request: pb.SendLetterRequest, context: Context) -> pb.Letter:
        return await letters.send(self.town, context.caller.account_id, request)

    async def ListLetters(
        self, request: pb.ListLettersRequest, context: Context
    ) -> pb.ListLettersResponse:
        box, size = request.box or "inbox", request.page_size or paging.SIZE
        return await letters.page(
            self.town, context.caller.account_id, box, size, request.page_token
        )

    async def OpenLetter(self, request: pb.OpenLetterRequest, context: Context) -> pb.Letter:
        return await letters.open_one(self.town, context.caller.account_id, request.letter_id)

    async def MarkLettersRead(
        self, request: pb.MarkLettersReadRequest, context: Context
    ) -> pb.MarkLettersReadResponse:
        marked = await letters.mark_read(self.town, context.caller.account_id, request.match_id)
        return pb.MarkLettersReadResponse(marked=marked)

    async def DeleteLetter(
        self, request: pb.DeleteLetterRequest, context: Context
    ) -> pb.DeleteLetterResponse:
        await letters.delete(self.town, context.caller.account_id, request.letter_id)
        return pb.DeleteLetterResponse()
