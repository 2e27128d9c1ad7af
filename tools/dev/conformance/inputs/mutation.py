"""Damages a sound class file: blindly, or in ways that keep its lengths and counts consistent."""

from __future__ import annotations

import io
from dataclasses import dataclass
from random import Random

from assembler import ClassFile, Tag, table, u2, u4
from invention import ATTRIBUTE_NAMES, some_flags, some_name, some_version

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
        members = [self._members(source), self._members(source)]
        self._parts = [*members, self._attributes(source)]
        self.lists += members

    def to_bytes(self) -> bytes:
        self.fields, self.methods, self.attributes = ([node.to_bytes() for node in part] for part in self._parts)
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


def changed_byte(rng: Random, data: bytes) -> bytes:
    if not data:
        return data
    at = rng.randrange(len(data))
    value = rng.choice((0, 1, 0xFF, data[at] + 1, data[at] - 1, data[at] ^ 1 << rng.randrange(8), rng.randrange(256)))
    return data[:at] + bytes([value % 256]) + data[at + 1 :]


def spliced(rng: Random, data: bytes, insertion: bytes) -> bytes:
    at = rng.choice((0, len(data), rng.randint(0, len(data))))
    return data[:at] + insertion + data[at + rng.randrange(3) :]


def change_constant(rng: Random, c: Dissected) -> None:
    index = rng.choice(list(c.pool.entries))
    entry = c.pool.entries[index]
    if entry[0] == Tag.UTF8:
        text = spliced(rng, entry[3:], some_name(rng))[:65535]
        c.pool.entries[index] = entry[:1] + u2(len(text)) + text
    else:
        c.pool.entries[index] = changed_byte(rng, entry)


def change_header(rng: Random, c: Dissected) -> None:
    c.major, c.minor = some_version(rng)
    c.flags = rng.choice((c.flags, c.flags, some_flags(rng, c.flags)))


def change_node(rng: Random, c: Dissected) -> None:
    siblings = rng.choice([nodes for nodes in c.lists if nodes] or [[Node(None, b"", None)]])
    node = rng.choice(siblings)
    action = rng.choice(("byte", "byte", "byte", "resize", "repeat", "drop", "rename", "copy"))
    if action == "repeat":
        siblings.append(node)
    elif action == "drop":
        siblings.remove(node)
    elif action == "byte" or node.name is None:
        node.head = changed_byte(rng, node.head)
    elif action == "resize":
        node.head = spliced(rng, node.head, bytes(rng.randrange(3)))
    elif action == "rename":
        node.name = c.pool.utf8(rng.choice(ATTRIBUTE_NAMES))
    else:
        rng.choice(c.lists[:-2]).append(Node(node.name, node.to_bytes()[6:], None))


def mutate(rng: Random, data: bytes) -> bytes:
    if rng.random() < 0.3:
        return changed_byte(rng, data)
    subject = Dissected(data)
    for change in rng.choices((change_constant, change_header, change_node, change_node), k=rng.choice((1, 1, 2))):
        change(rng, subject)
    return subject.to_bytes()
