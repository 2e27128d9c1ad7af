"""Takes a sound class file apart, into the parts that the assembler puts together."""

from __future__ import annotations

import io
from dataclasses import dataclass

from assembler import ClassFile, Tag, table, u2, u4

_BODY_SIZES = {Tag.LONG: 8, Tag.DOUBLE: 8, Tag.METHOD_HANDLE: 3} | dict.fromkeys(
    (Tag.CLASS, Tag.STRING, Tag.METHOD_TYPE, Tag.MODULE, Tag.PACKAGE), 2
)
_MEMBER_HEAD = 6
_HANDLER = 8


@dataclass
class Node:
    """A member or an attribute. `head` is what precedes its attributes, if it has any."""

    name: int | None  # an attribute's
    head: bytes
    children: list[Node] | None

    def to_bytes(self) -> bytes:
        body = self.head + (b"" if self.children is None else table([child.to_bytes() for child in self.children]))
        return body if self.name is None else u2(self.name) + u4(len(body)) + body


class Reader(io.BytesIO):
    def number(self, size: int = 2) -> int:
        return int.from_bytes(self.read(size), "big")

    def counted(self, count_size: int, item_size: int) -> bytes:
        count = self.read(count_size)
        return count + self.read(int.from_bytes(count, "big") * item_size)


class Dissected(ClassFile):
    """A class file taken apart, so that to_bytes gives it back."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        source = Reader(data[4:])
        self.minor, self.major = source.number(), source.number()
        self.pool = type(self.pool)()
        count = source.number()
        while self.pool.next_index < count:
            tag = Tag(source.number(1))
            self.pool.raw(tag, source.counted(2, 1) if tag == Tag.UTF8 else source.read(_BODY_SIZES.get(tag, 4)))
        self.flags, self.this_class, self.super_class = (source.number() for _ in range(3))
        self.interfaces = [source.number() for _ in range(source.number())]
        self.lists: list[list[Node]] = []  # of attributes, and then the fields and the methods
        self.field_nodes, self.method_nodes = self._members(source), self._members(source)
        self.attribute_nodes = self._attributes(source)
        self.lists += [self.field_nodes, self.method_nodes]

    def to_bytes(self) -> bytes:
        parts = self.field_nodes, self.method_nodes, self.attribute_nodes
        self.fields, self.methods, self.attributes = ([node.to_bytes() for node in part] for part in parts)
        return super().to_bytes()

    def _members(self, source: Reader) -> list[Node]:
        return [Node(None, source.read(_MEMBER_HEAD), self._attributes(source)) for _ in range(source.number())]

    def _attributes(self, source: Reader) -> list[Node]:
        nodes = [self._attribute(source.number(), source.read(source.number(4))) for _ in range(source.number())]
        self.lists.append(nodes)
        return nodes

    def _attribute(self, name: int, contents: bytes) -> Node:
        if self.pool.entries[name][3:] != b"Code":
            return Node(name, contents, None)
        code = Reader(contents)
        return Node(name, code.read(4) + code.counted(4, 1) + code.counted(2, _HANDLER), self._attributes(code))
