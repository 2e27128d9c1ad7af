"""A small class-file assembler that writes whatever it is told, legal or not."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from enum import IntEnum

Text = str | bytes  # str is encoded as modified UTF-8; bytes go in untouched

PUBLIC, PRIVATE, PROTECTED, STATIC = 0x0001, 0x0002, 0x0004, 0x0008
FINAL, SUPER, SYNCHRONIZED, VOLATILE = 0x0010, 0x0020, 0x0020, 0x0040
NATIVE, INTERFACE, ABSTRACT, STRICT = 0x0100, 0x0200, 0x0400, 0x0800
ANNOTATION, MODULE = 0x2000, 0x8000

RETURN = b"\xb1"


class Tag(IntEnum):
    UTF8 = 1
    INTEGER = 3
    FLOAT = 4
    LONG = 5
    DOUBLE = 6
    CLASS = 7
    STRING = 8
    FIELDREF = 9
    METHODREF = 10
    INTERFACE_METHODREF = 11
    NAME_AND_TYPE = 12
    METHOD_HANDLE = 15
    METHOD_TYPE = 16
    DYNAMIC = 17
    INVOKE_DYNAMIC = 18
    MODULE = 19
    PACKAGE = 20


def u2(*values: int) -> bytes:
    return struct.pack(f">{len(values)}H", *values)


def u4(*values: int) -> bytes:
    return struct.pack(f">{len(values)}I", *values)


def table(items: Sequence[bytes]) -> bytes:
    """A two-byte count followed by the items."""
    return u2(len(items)) + b"".join(items)


def modified_utf8(text: str) -> bytes:
    """Encodes each UTF-16 unit on its own, and NUL as two bytes (JVMS 4.4.7)."""
    utf16 = text.encode("utf-16-be", "surrogatepass")
    units = "".join(chr(unit) for (unit,) in struct.iter_unpack(">H", utf16))
    return units.encode("utf-8", "surrogatepass").replace(b"\0", b"\xc0\x80")


def encoded(text: Text) -> bytes:
    return modified_utf8(text) if isinstance(text, str) else text


class Pool:
    """A constant pool. Each method appends an entry and returns its index."""

    def __init__(self) -> None:
        self.entries: dict[int, bytes] = {}
        self.next_index = 1
        self._utf8_indices: dict[bytes, int] = {}

    def copy(self) -> Pool:
        other = Pool()
        other.entries, other.next_index = dict(self.entries), self.next_index
        return other

    def raw(self, tag: int, body: bytes = b"") -> int:
        index = self.next_index
        self.entries[index] = bytes([tag]) + body
        self.next_index += 2 if tag in (Tag.LONG, Tag.DOUBLE) else 1
        return index

    def ref(self, tag: int, *indices: int) -> int:
        return self.raw(tag, u2(*indices))

    def utf8(self, text: Text) -> int:
        """Unlike the other methods, this one reuses an equal entry."""
        data = encoded(text)
        if data not in self._utf8_indices:
            self._utf8_indices[data] = self.raw(Tag.UTF8, u2(len(data)) + data)
        return self._utf8_indices[data]

    def integer(self, value: int) -> int:
        return self.raw(Tag.INTEGER, struct.pack(">i", value))

    def long(self, value: int) -> int:
        return self.raw(Tag.LONG, struct.pack(">q", value))

    def single(self, value: float) -> int:
        return self.raw(Tag.FLOAT, struct.pack(">f", value))

    def double(self, value: float) -> int:
        return self.raw(Tag.DOUBLE, struct.pack(">d", value))

    def class_(self, name: Text) -> int:
        return self.ref(Tag.CLASS, self.utf8(name))

    def string(self, text: Text) -> int:
        return self.ref(Tag.STRING, self.utf8(text))

    def name_and_type(self, name: Text, descriptor: Text) -> int:
        return self.ref(Tag.NAME_AND_TYPE, self.utf8(name), self.utf8(descriptor))

    def field(self, name: Text = "f", descriptor: Text = "I", owner: Text = "p/Owner") -> int:
        return self.ref(Tag.FIELDREF, self.class_(owner), self.name_and_type(name, descriptor))

    def method(self, name: Text = "m", descriptor: Text = "()V", owner: Text = "p/Owner") -> int:
        return self.ref(Tag.METHODREF, self.class_(owner), self.name_and_type(name, descriptor))

    def interface_method(self, name: Text = "m", descriptor: Text = "()V") -> int:
        owner = self.class_("p/Face")
        return self.ref(Tag.INTERFACE_METHODREF, owner, self.name_and_type(name, descriptor))

    def handle(self, kind: int, target: int) -> int:
        return self.raw(Tag.METHOD_HANDLE, bytes([kind]) + u2(target))

    def method_type(self, descriptor: Text) -> int:
        return self.ref(Tag.METHOD_TYPE, self.utf8(descriptor))

    def dynamic(self, bootstrap: int = 0, name: Text = "value", descriptor: Text = "I") -> int:
        return self.ref(Tag.DYNAMIC, bootstrap, self.name_and_type(name, descriptor))

    def call_site(self, bootstrap: int = 0, name: Text = "call", descriptor: Text = "()V") -> int:
        return self.ref(Tag.INVOKE_DYNAMIC, bootstrap, self.name_and_type(name, descriptor))

    def fill_to(self, index: int) -> None:
        """Appends integers until the next entry would get this index."""
        while self.next_index < index:
            self.integer(self.next_index)


class ClassFile:
    """An empty public class. Change its fields freely, then call to_bytes."""

    def __init__(self, name: Text = "p/Case", major: int = 61, minor: int = 0) -> None:
        self.major = major
        self.minor = minor
        self.pool = Pool()
        self.pool_count: int | None = None  # set it to state a false count
        self.flags = PUBLIC | SUPER
        self.this_class = self.pool.class_(name)
        self.super_class = self.pool.class_("java/lang/Object")
        self.interfaces: list[int] = []
        self.fields: list[bytes] = []
        self.methods: list[bytes] = []
        self.attributes: list[bytes] = []

    def attribute(self, name: Text, body: bytes = b"", length: int | None = None) -> bytes:
        """The bytes of an attribute; `length` states a false length."""
        return u2(self.pool.utf8(name)) + u4(len(body) if length is None else length) + body

    def code(
        self,
        bytecode: bytes = RETURN,
        *attributes: bytes,
        max_locals: int = 4,
        handlers: Sequence[bytes] = (),
        length_error: int = 0,
    ) -> bytes:
        body = u2(4, max_locals) + u4(len(bytecode)) + bytecode + table(handlers) + table(attributes)
        return self.attribute("Code", body, len(body) + length_error)

    def add_attribute(self, name: Text, body: bytes = b"", length: int | None = None) -> None:
        self.attributes.append(self.attribute(name, body, length))

    def add_field(self, name: Text = "f", descriptor: Text = "I", flags: int = STATIC, *attributes: bytes) -> None:
        self.fields.append(self._member(flags, name, descriptor, attributes))

    def add_method(
        self, name: Text = "m", descriptor: Text = "()V", flags: int = STATIC | NATIVE, *attributes: bytes
    ) -> None:
        self.methods.append(self._member(flags, name, descriptor, attributes))

    def add_code(self, code: bytes) -> None:
        """Adds `static void run()` with this Code attribute."""
        self.add_method("run", "()V", STATIC, code)

    def add_bootstraps(self, *argument_lists: Sequence[int]) -> None:
        """Adds BootstrapMethods with one method for each list of pool indices."""
        handle = self.pool.handle(6, self.pool.method("bootstrap", "([Ljava/lang/Object;)Ljava/lang/Object;"))
        methods = [u2(handle, len(arguments), *arguments) for arguments in argument_lists]
        self.add_attribute("BootstrapMethods", table(methods))

    def sections(self) -> dict[str, bytes]:
        count = self.pool.next_index if self.pool_count is None else self.pool_count
        return {
            "magic": u4(0xCAFEBABE),
            "version": u2(self.minor, self.major),
            "pool-count": u2(count),
            "pool": b"".join(self.pool.entries.values()),
            "header": u2(self.flags, self.this_class, self.super_class),
            "interfaces": table([u2(index) for index in self.interfaces]),
            "fields": table(self.fields),
            "methods": table(self.methods),
            "attributes": table(self.attributes),
        }

    def to_bytes(self) -> bytes:
        return b"".join(self.sections().values())

    def _member(self, flags: int, name: Text, descriptor: Text, attributes: Sequence[bytes]) -> bytes:
        return u2(flags, self.pool.utf8(name), self.pool.utf8(descriptor)) + table(attributes)
