"""Every rule and part in gen/rules/, and what follows from their declarations."""

import importlib
import pkgutil
from collections import defaultdict
from typing import Any

import gen.rules
from gen.plans.problem import FEATURES, Problem
from gen.rules.part import Part
from gen.rules.rule import Form, Operation, Rule, like_fla
from gen.schema import choice

RULES: dict[str, Rule] = {}
PARTS: dict[str, Part] = {}  # by `op`
FORMS: dict[str, Form | Part] = {}  # by `op`
OPERATIONS: dict[str, Operation] = {}
_OWNERS: dict[str, Rule] = {}


def register(rule: Rule) -> None:
    RULES[rule.name] = rule
    for form in (rule.chunk, rule.decode):
        FORMS[form.op], _OWNERS[form.op] = form, rule
    OPERATIONS.update({operation.name: operation for operation in rule.operations})


def rule_of(op: str) -> Rule:
    return _OWNERS[op]


def exports() -> dict[str, tuple[str, ...]]:
    """The public functions of `generated.dispatcher`, by the module that defines them."""
    found = defaultdict[str, list[str]](list)
    for rule in RULES.values():
        for module, names in rule.exports.items():
            found[module] += names
    for module, name in (part.function.split(":") for part in PARTS.values()):
        found[module].append(name)
    return {module: tuple(sorted(found[module])) for module in sorted(found)}


def kernel_set(problem: Problem) -> tuple[str, ...]:
    """The features of a problem that select other kernels. A plan serves only problems that have the same."""
    return tuple(name for name in problem.features if any(name in one for one in FORMS[problem.op].kernel_sets))


def parse_features(op: str, value: Any) -> tuple[str, ...]:
    """From words with spaces or commas between them, or a list. Those that all its kernels need are implied."""
    form = FORMS[op]
    words = value if isinstance(value, list) else value.replace(",", " ").split() if isinstance(value, str) else [value]
    found = {choice(word, f"a feature of {op}", form.features or FEATURES) for word in words if word is not None}
    if len(found & set(form.exclusive)) > 1 or not found <= set(form.features):
        raise ValueError(f"{op} does not take the features {' '.join(sorted(found))}")
    return tuple(sorted(found | set.intersection(*map(set, form.kernel_sets))))


for _module in pkgutil.iter_modules(gen.rules.__path__, "gen.rules."):
    _declared = vars(importlib.import_module(_module.name))
    PARTS |= {part.op: part for part in _declared.get("PARTS", ())}
    if "RULE" in _declared:
        register(_declared["RULE"])
FORMS |= PARTS
OPERATIONS |= {o.name: o for o in (like_fla(part.function.split(":")[1], part) for part in PARTS.values())}
