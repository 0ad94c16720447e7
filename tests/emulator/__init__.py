"""Runs the Hopper kernels' own source in Triton's interpreter, which has no Gluon.

It checks their arithmetic and their protocol: barriers, fences and waits. It knows nothing of layouts, which the
compiler checks, nor of anything that the compiler or the card gets wrong.
"""

import functools
import sys

import pytest

from emulator.language import modules
from emulator.roles import PROGRAM
from gen.runtime import launch


def install():
    """Kernels and their helpers then import this package's Gluon. Triton and torch still get the real one."""
    stock = launch.load.__wrapped__

    @functools.cache
    def load(variant):
        with pytest.MonkeyPatch.context() as patch:
            for name, module in modules().items() if variant.template.startswith("hopper/") else ():
                patch.setitem(sys.modules, name, module)
            kernel = stock(variant)
        run = kernel.run

        def run_with_warps(*arguments, num_warps, **keywords):
            PROGRAM.role.warps = num_warps
            return run(*arguments, num_warps=num_warps, **keywords)

        kernel.run = run_with_warps if variant.template.startswith("hopper/") else run
        return kernel

    launch.load = load
