"""An rpc as its descriptor states it: its messages, who may call it, and its limits."""

from typing import Any

from google.protobuf import message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message

from kermesse.core.v1 import options_pb2 as options
from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.errors import Forbidden, Unauthenticated
from kermesse_core.rpc import limits


def role_name(role: options.Role.ValueType) -> str:
    return options.Role.Name(role).removeprefix("ROLE_").lower()


def is_guest(caller: Caller) -> bool:
    return options.ROLE_GUEST in caller.roles


class Method:
    def __init__(self, descriptor: MethodDescriptor) -> None:
        self.descriptor = descriptor
        self.name = f"{descriptor.containing_service.name}/{descriptor.name}"
        self.path = f"/{descriptor.containing_service.full_name}/{descriptor.name}"
        self.request: type[Message] = message_factory.GetMessageClass(descriptor.input_type)
        self.response: type[Message] = message_factory.GetMessageClass(descriptor.output_type)
        # It answers with a stream of `FilePart`.
        self.is_download: bool = descriptor.server_streaming
        self.check_limits = limits.checker(descriptor.input_type)

        extensions: Any = descriptor.GetOptions().Extensions
        self.access: options.Access = extensions[options.access]
        self.is_public = bool(self.access.roles)
        self.needs_caller = self.is_public and options.ROLE_ANYONE not in self.access.roles
        self._roles = {*self.access.roles, options.ROLE_ADMIN}
        if options.ROLE_GUEST in self._roles:
            self._roles.add(options.ROLE_PLAYER)

    def check_access(self, caller: Caller, test_mode: bool) -> None:
        if not self.needs_caller:
            return
        if not caller.account_id:
            raise Unauthenticated("TOKEN_REQUIRED")
        if self._roles.isdisjoint(caller.roles):
            if not self._roles.isdisjoint(caller.locked_roles):
                raise Forbidden("SECOND_FACTOR_REQUIRED")
            raise Forbidden("ROLE_REQUIRED", roles=[role_name(role) for role in self.access.roles])
        if not test_mode and self.access.test_mode:
            raise Forbidden("TEST_MODE_ONLY")
