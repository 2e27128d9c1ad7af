"""Makes up small classes in which one kind of rule is exercised at random, legally or not."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from assembler import ABSTRACT, FINAL, INTERFACE, NATIVE, PUBLIC, RETURN, STATIC, ClassFile, Tag, Text
from assembler import encoded, table, u2

MAJORS = (45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 59, 60, 61, 62, 65, 69)
NAME_PIECES: tuple[Text, ...] = (
    *"aaaBB$_1//.;[<>-() \0\1\x7f\x85\xe9\u0301\u20ac\u2028\ud800\U0001d400\U0001f600",
    *("<init>", "<clinit>", b"\xc1\x81", b"\xc0\xaf", b"\xc0\xb1", b"\xc0\x81", b"\xe0\x80\x80", b"\xed\xa0"),
)
ATTRIBUTE_NAMES = """
    Code ConstantValue Exceptions InnerClasses EnclosingMethod Synthetic Signature SourceFile SourceDebugExtension
    LineNumberTable LocalVariableTable LocalVariableTypeTable Deprecated StackMapTable RuntimeVisibleAnnotations
    RuntimeInvisibleAnnotations RuntimeVisibleParameterAnnotations RuntimeInvisibleParameterAnnotations
    RuntimeVisibleTypeAnnotations RuntimeInvisibleTypeAnnotations AnnotationDefault BootstrapMethods MethodParameters
    Module ModulePackages ModuleMainClass NestHost NestMembers Record PermittedSubclasses Unknown
""".split()


def some_version(rng: Random) -> tuple[int, int]:
    major = rng.choice(MAJORS)
    return major, 3 if major == 45 else 0


def some_flags(rng: Random, usual: int = 0) -> int:
    for _ in range(rng.choice((0, 1, 1, 2, 2, 3, 5))):
        usual ^= 1 << rng.randrange(16)
    return usual


def some_name(rng: Random) -> bytes:
    pieces = rng.choices(NAME_PIECES, k=rng.choice((0, 1, 1, 1, 2, 2, 3, 4)))
    return b"".join(map(encoded, pieces))


def some_type(rng: Random) -> bytes:
    dimensions = b"[" * rng.choice((0, 0, 0, 0, 1, 1, 2, 255, 256))
    return dimensions + rng.choice((b"I", b"J", b"V", b"Z", b"La/B;", b"Q", b"", b"L%s;" % some_name(rng), b"La"))


def some_descriptor(rng: Random) -> bytes:
    if rng.random() < 0.3:
        return some_type(rng)
    parameters = rng.choice((b"", b"", b"I", some_type(rng), b"J" * 127, b"J" * 127 + b"I", b"D" * 128))
    return b"(" + parameters + b")" + rng.choice((b"V", b"V", b"I", some_type(rng)))


def some_member_name(rng: Random) -> Text:
    return rng.choice(("m", "m", "<init>", "<clinit>", "finalize"))


def maybe_interface(rng: Random, c: ClassFile) -> None:
    if rng.random() < 0.5:
        c.flags = PUBLIC | INTERFACE | ABSTRACT


def version(rng: Random, c: ClassFile) -> None:
    c.major, c.minor = rng.randrange(43, 72), rng.choice((0, 1, 2, 3, 4, 65535))
    c.add_code(c.code())


def header(rng: Random, c: ClassFile) -> None:
    classes = [c.this_class, c.super_class, c.super_class, 0, 1, *map(c.pool.class_, ("[I", "p/I", "p/I", "p/J"))]
    c.flags = some_flags(rng, rng.choice((PUBLIC, INTERFACE | ABSTRACT)))
    if rng.random() < 0.3:
        c.this_class, c.super_class = (rng.choice((usual, rng.choice(classes))) for usual in classes[:2])
        c.interfaces = rng.choices(classes[4:], k=rng.randrange(3))


def field_flags(rng: Random, c: ClassFile) -> None:
    maybe_interface(rng, c)
    c.add_field(flags=some_flags(rng, rng.choice((0, PUBLIC | STATIC | FINAL))))


def method_flags(rng: Random, c: ClassFile) -> None:
    maybe_interface(rng, c)
    flags = some_flags(rng, rng.choice((PUBLIC, PUBLIC | ABSTRACT, STATIC)))
    has_code = bool(flags & (ABSTRACT | NATIVE)) == (rng.random() < 0.15)
    code = [c.code(max_locals=rng.choice((0, 1, 1, 1)))] if has_code else []
    c.add_method(some_member_name(rng), "()V", flags, *code)


def names(rng: Random, c: ClassFile) -> None:
    name = some_name(rng)
    uses: tuple[Callable[[], object], ...] = (
        lambda: c.pool.class_(name),
        lambda: c.pool.class_(some_type(rng)),
        lambda: c.pool.field(name),
        lambda: c.pool.method(name),
        lambda: c.pool.name_and_type(name, rng.choice(("I", "()V"))),
        lambda: c.add_field(name),
        lambda: c.add_field("f", b"L%s;" % name),
        lambda: c.add_method(name),
    )
    rng.choice(uses)()


def add_call_site(c: ClassFile, name: Text, descriptor: Text) -> None:
    c.pool.call_site(0, name, descriptor)
    c.add_bootstraps([])


def descriptors(rng: Random, c: ClassFile) -> None:
    name, descriptor = some_member_name(rng), some_descriptor(rng)
    uses: tuple[Callable[[], object], ...] = (
        lambda: c.pool.field(name, descriptor),
        lambda: c.pool.method(name, descriptor),
        lambda: c.pool.interface_method(name, descriptor),
        lambda: c.pool.name_and_type(name, descriptor),
        lambda: c.pool.method_type(descriptor),
        lambda: c.add_bootstraps([c.pool.dynamic(0, name, descriptor)]),
        lambda: add_call_site(c, name, descriptor),
        lambda: c.add_field(name, descriptor),
        lambda: c.add_method(name, descriptor, rng.choice((0, STATIC)), c.code(max_locals=rng.choice((1, 255, 300)))),
    )
    rng.choice(uses)()


def handles(rng: Random, c: ClassFile) -> None:
    name = some_member_name(rng)
    references: tuple[Callable[[Text], int], ...] = (c.pool.field, c.pool.method, c.pool.interface_method)
    target = rng.choice(references)(name)
    c.pool.handle(rng.randrange(11), target)


def some_constant(rng: Random, c: ClassFile) -> int:
    pool = c.pool
    makers: tuple[Callable[[], int], ...] = (
        lambda: 0,
        lambda: pool.utf8("I"),
        lambda: pool.integer(1),
        lambda: pool.single(1),
        lambda: pool.long(1) + rng.randrange(2),
        lambda: pool.double(1),
        lambda: pool.string("s"),
        lambda: pool.class_(rng.choice(("p/A", "[I"))),
        lambda: pool.name_and_type("m", rng.choice(("I", "()V"))),
        lambda: pool.method(),
        lambda: pool.method_type("()V"),
        lambda: pool.dynamic(rng.randrange(2)),
        lambda: pool.call_site(),
        lambda: pool.ref(rng.choice((Tag.MODULE, Tag.PACKAGE)), 1),
    )
    return rng.choice(makers)()


def bootstraps(rng: Random, c: ClassFile) -> None:
    c.add_bootstraps(*([some_constant(rng, c) for _ in range(rng.randrange(3))] for _ in range(rng.randrange(3))))


def constant_values(rng: Random, c: ClassFile) -> None:
    descriptor = rng.choice((*"BCDFIJSZ", "[I", "Ljava/lang/String;", "[Ljava/lang/String;", "Ljava/lang/Object;"))
    values = [c.attribute("ConstantValue", u2(some_constant(rng, c))) for _ in range(rng.choice((1, 1, 1, 2)))]
    c.add_field("f", descriptor, rng.choice((STATIC, STATIC, FINAL)), *values)


def some_contents(rng: Random, c: ClassFile) -> bytes:
    index = rng.choice((c.this_class, 1, some_constant(rng, c)))
    shapes = (b"", b"\0", u2(0), u2(index), u2(1, index), u2(index, 0), u2(c.this_class, index), b"\1" + u2(index, 0))
    return rng.choice(shapes) + rng.choice((b"",) * 8 + (b"\0", u2(0)))


def attributes(rng: Random, c: ClassFile) -> None:
    name, contents = rng.choice(ATTRIBUTE_NAMES), some_contents(rng, c)
    chosen = [c.attribute(name, contents)] * rng.choice((1, 1, 2))
    if rng.random() < 0.3:
        other = rng.choice((name, name.replace("Host", "Members"), name.replace("Members", "Host")))
        chosen.append(c.attribute(other, some_contents(rng, c)))
    c.flags |= rng.choice((0, 0, FINAL))
    places: tuple[Callable[[], object], ...] = (
        lambda: c.attributes.extend(chosen),
        lambda: c.attributes.extend(chosen),
        lambda: c.add_field("f", "I", rng.choice((0, STATIC)), *chosen),
        lambda: c.add_method("m", "()V", STATIC | NATIVE, *chosen),
        lambda: c.add_code(c.code(RETURN, *chosen)),
        lambda: c.add_attribute("Record", table([u2(c.pool.utf8("x"), c.pool.utf8("I")) + table(chosen)])),
    )
    rng.choice(places)()


def inner_classes(rng: Random, c: ClassFile) -> None:
    classes = [c.pool.class_(name) for name in ("p/A", "p/A", "p/B", "p/C", "p/D", "p/E")]
    rows: list[bytes] = []
    for _ in range(rng.randrange(1, 7)):
        inner, outer = rng.sample(classes, 2)
        outer = rng.choice((outer,) * 12 + (0, 0, 0, inner, c.pool.class_("[I")))
        flags = some_flags(rng, rng.choice((0, INTERFACE))) if rng.random() < 0.15 else 0
        row = rng.choice(rows)[:6] if rows and rng.random() < 0.25 else u2(inner, outer, rng.choice((0, 1, 1, 1)))
        rows.append(row + u2(flags))
    c.add_attribute("InnerClasses", table(rows) + rng.choice((b"",) * 9 + (u2(0),)))


def local_variables(rng: Random, c: ClassFile) -> None:
    def near(usual: int) -> int:
        return usual if rng.random() < 0.85 else rng.choice((0, 1, 2, 3, 4, 65535))

    def row() -> bytes:
        name, descriptor = rng.choice(("x",) * 9 + ("y", "a.b")), rng.choice(("I",) * 9 + ("J", "TT;"))
        return u2(near(0), near(1), c.pool.utf8(name), c.pool.utf8(descriptor), rng.choice((0, 1, near(0))))

    tables = rng.choices(("LocalVariableTable", "LocalVariableTypeTable"), k=rng.randrange(1, 4))
    chosen = [c.attribute(name, table([row() for _ in range(rng.choice((0, 1, 1, 2)))])) for name in tables]
    c.add_code(c.code(bytes(2) + RETURN, *chosen))


def code_ranges(rng: Random, c: ClassFile) -> None:
    def pc() -> int:
        return rng.randrange(5)

    catch_type = rng.choice((0, c.this_class, some_constant(rng, c)))
    handlers = [u2(rng.randrange(2), pc(), pc(), catch_type) for _ in range(rng.randrange(2))]
    lines = c.attribute("LineNumberTable", table([u2(pc(), 1) for _ in range(rng.randrange(2))]))
    c.add_code(c.code(bytes(2) + RETURN, lines, handlers=handlers))


def repeated_members(rng: Random, c: ClassFile) -> None:
    """The same text may stand at two indexes, and be spelled in two ways."""

    def text(*choices: bytes) -> int:
        chosen = rng.choice(choices)
        return c.pool.raw(Tag.UTF8, u2(len(chosen)) + chosen)

    for _ in range(rng.randrange(2, 4)):
        c.fields.append(u2(STATIC, text(b"A", b"B", b"C", b"D", b"\xc1\x81"), text(b"I", b"J"), 0))
        c.methods.append(u2(STATIC | NATIVE, text(b"A", b"B", b"C", b"D"), text(b"()V", b"()I"), 0))


THEMES = (
    *(version, header, field_flags, method_flags, method_flags, names, names, descriptors, descriptors, handles),
    *(bootstraps, constant_values, attributes, attributes, attributes, inner_classes, local_variables, code_ranges),
    repeated_members,
)


def invent(rng: Random) -> bytes:
    subject = ClassFile()
    subject.major, subject.minor = some_version(rng)
    rng.choice(THEMES)(rng, subject)
    return subject.to_bytes()
