"""The distributed object of data/oxs.dc, and the repository that both its owner and its players build on.

Field methods only note the call. It is acted on once the engine has returned, by whoever has the role for it.
"""

from functools import cache
from typing import Any, NamedTuple

from direct.distributed.ClientRepository import ClientRepository
from direct.distributed.DistributedObject import DistributedObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import Datagram, DatagramIterator, StringStream, load_prc_file_data
from panda3d.direct import DCFile

from oxs.assets import asset
from oxs.errors import FatalError
from oxs.net.codec import WireError
from oxs.stderr import stderr_silenced

ID_RANGE = 65536

_ENGINE_SETTINGS = """
# Left on, these turn Python's garbage collector off and keep all garbage.
gc-save-all 0
want-garbage-collect-task 0
"""


class FieldCall(NamedTuple):
    sender: int
    field: str
    arguments: tuple[Any, ...]


class DistributedRoom(DistributedObject):
    def __init__(self, repository: "Repository", code: bytes = b"", game: bytes = b"") -> None:
        super().__init__(repository)
        self.code, self.game = code, game
        self._repository = repository

    def getRoom(self) -> tuple[bytes, bytes]:
        return self.code, self.game

    def setRoom(self, code: bytes, game: bytes) -> None:
        self.code, self.game = code, game

    def submit(self, revision: int, command: bytes) -> None:
        self._note("submit", revision, command)

    def welcome(self, seat: int, token: bytes) -> None:
        self._note("welcome", seat, token)

    def update(self, update: bytes) -> None:
        self._note("update", update)

    def _destroyDO(self) -> None:
        """As the stock method, less a stack trace that takes a millisecond and reads source files."""
        vars(self).update(cr=None, dclass=None)

    def _note(self, field: str, *arguments: Any) -> None:
        sender = self._repository.getAvatarIdFromSender()
        assert sender is not None
        self._repository.calls.append(FieldCall(sender, field, arguments))


class Repository(ClientRepository):
    """A ClientRepository that is handed its messages, so each can be checked before the engine reads it."""

    def __init__(self, base: ShowBase) -> None:
        self.schema = schema()
        super().__init__(connectMethod=self.CM_HTTP, threadedNet=False)
        base.finalExitCallbacks.remove(self.shutdown)  # or every repository would live until the exit
        self.calls: list[FieldCall] = []
        self._message_type = 0

    def readDCFile(self, dcFileNames: object = None) -> None:
        self.schema.install(self)

    def dispatch(self, message: bytes) -> None:
        datagram = Datagram(message)
        reader = DatagramIterator(datagram)
        self._message_type = reader.get_uint16()
        self.handleDatagram(reader)

    def getMsgType(self) -> int:
        return self._message_type

    def take_calls(self) -> list[FieldCall]:
        calls, self.calls = self.calls, []
        return calls

    def close(self) -> None:
        for object_id in list(self.doId2do):
            self.deleteObject(object_id)
        self.disconnect()
        self.shutdown()


class Schema:
    """The .dc file, read once for all repositories."""

    def __init__(self) -> None:
        self._file = DCFile()
        path = asset("data/oxs.dc")
        with stderr_silenced():
            readable = self._file.read(StringStream(path.read_bytes()), path.name)
        if not readable:
            raise FatalError(f"the file {path} is damaged; reinstall OXS")
        self.hash: int = self._file.get_hash()
        self.room_class: Any = self._file.get_class_by_name(DistributedRoom.__name__)
        self.room_class.set_class_def(DistributedRoom)
        fields = map(self.room_class.get_field, range(self.room_class.get_num_fields()))
        self._numbers: dict[str, int] = {field.get_name(): field.get_number() for field in fields}

    def install(self, repository: Any) -> None:
        repository.dclassesByName = {self.room_class.get_name(): self.room_class}
        repository.dclassesByNumber = {self.room_class.get_number(): self.room_class}
        repository.hashVal = self.hash

    def number(self, field: str) -> int:
        return self._numbers[field]

    def check(self, allowed: tuple[str, ...], number: int, packed: bytes) -> None:
        """The engine trusts a field's number and bytes, so both are checked before it sees them."""
        if number not in map(self.number, allowed):
            raise WireError("a field that the sender may not use")
        if not packed or not self._file.get_field_by_index(number).validate_ranges(packed):
            raise WireError("a malformed field")


@cache
def schema() -> Schema:
    """Also makes the engine's settings safe, so it is called before any repository is built."""
    load_prc_file_data("oxs.net", _ENGINE_SETTINGS)
    ClientRepository.notify.setInfo(False)
    return Schema()
