"""Damages a sound class file: blindly, or in ways that keep its lengths and counts consistent."""

from __future__ import annotations

from random import Random

from assembler import Tag, u2
from dissection import Dissected, Node
from invention import ATTRIBUTE_NAMES, some_flags, some_name, some_version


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
