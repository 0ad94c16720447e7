"""An integer that knows how it follows from a call's sizes and strides, which its expression calls `n[0]`, `n[1]`, ...

It is no `int`, so nothing can learn its value without leaving a guard: a test that later calls must answer alike.
"""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

Test = Callable[[Sequence[int]], Any]
Guards = dict[Test, Any]  # with their answers, in the order in which they were asked


class Untraceable(Exception):
    """The call does something that a trace cannot follow."""


@functools.lru_cache(maxsize=4096)
def _test(expression: str) -> Test:
    test: Test = eval(f"lambda n: {expression}")
    return test


def _arithmetic(sign: str, function: Callable[[int, int], int], reflected: bool = False) -> Callable[..., Any]:
    def method(self: "Size", other: Any) -> Any:
        if not isinstance(other, (int, Size)):
            raise Untraceable
        a, b = (other, self) if reflected else (self, other)
        return Size(function(value_of(a), value_of(b)), f"({source_of(a)} {sign} {source_of(b)})", self.guards)

    return method


def _comparison(sign: str, function: Callable[[int, int], bool]) -> Callable[..., Any]:
    def method(self: "Size", other: Any) -> Any:
        if not isinstance(other, (int, Size)):
            raise Untraceable
        return self.guard(f"{{0}} {sign} {source_of(other)}", function(self.value, value_of(other)))

    return method


class Size:
    """It has no hash, so that no cache keeps one."""

    __slots__ = ("guards", "source", "value")
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, value: int, source: str, guards: Guards) -> None:
        self.value, self.source, self.guards = value, source, guards

    def guard(self, template: str, answer: Any) -> Any:
        """`template` is an expression with this size as {0}, and `answer` its present value."""
        self.guards.setdefault(_test(template.format(self.source)), answer)
        return answer

    def ask(self, template: str) -> Any:
        return self.guard(template, _test(template.format("n[0]"))([self.value]))

    def __index__(self) -> int:
        return int(self.ask("{0}"))

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __pow__(self, exponent: float) -> Any:
        return int(self) ** exponent

    def bit_length(self) -> int:
        return int(self.ask("{0}.bit_length()"))

    __add__, __radd__ = _arithmetic("+", operator.add), _arithmetic("+", operator.add, True)
    __sub__, __rsub__ = _arithmetic("-", operator.sub), _arithmetic("-", operator.sub, True)
    __mul__, __rmul__ = _arithmetic("*", operator.mul), _arithmetic("*", operator.mul, True)
    __mod__, __rmod__ = _arithmetic("%", operator.mod), _arithmetic("%", operator.mod, True)
    __floordiv__, __rfloordiv__ = _arithmetic("//", operator.floordiv), _arithmetic("//", operator.floordiv, True)
    __eq__, __ne__ = _comparison("==", operator.eq), _comparison("!=", operator.ne)
    __lt__, __le__ = _comparison("<", operator.lt), _comparison("<=", operator.le)
    __gt__, __ge__ = _comparison(">", operator.gt), _comparison(">=", operator.ge)


def value_of(x: int | Size) -> int:
    """With no guard."""
    return x.value if isinstance(x, Size) else x


def source_of(x: int | Size) -> str:
    return x.source if isinstance(x, Size) else str(int(x))
