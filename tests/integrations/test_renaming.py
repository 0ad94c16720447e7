import functools

import pytest

from gen.integrations.renaming import renamed, undecorated


def bare(function):
    return lambda *arguments: -function(*arguments)


def declared(function):
    def another_in_the_closure(x):
        return -x

    return functools.wraps(function)(lambda *arguments: another_in_the_closure(function(*arguments)))


@pytest.mark.parametrize("outer", [bare, declared])
@pytest.mark.parametrize("inner", [bare, declared])
def test_only_the_copy_changes_under_any_decorators(outer, inner):
    @outer
    @inner
    def total(rows, *, start=10):
        return start + sum(min(row) for row in rows)

    copy = renamed(total, {"min": "max"})
    assert (total([(1, 2)]), copy([(1, 2)])) == (11, 12)
    assert undecorated(copy).__name__ == "total"
