"""Everything that reaches below Triton's public interface. Checked against Triton 3.6 to 3.9."""

import ast
import functools
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import triton
from triton.runtime.jit import JITCallable

from gen.catalog.schedules import Kernel
from gen.catalog.templates import KERNEL_PREFIX
from gen.runtime import scratch


class Resources(NamedTuple):
    shared_bytes: int = 0
    registers: int = 0
    spilled_bytes: int = 0  # per thread
    tensor_columns: int = 0  # of Blackwell's tensor memory


def interpreting() -> bool:
    return bool(triton.knobs.runtime.interpret)


def launch_options(kernel: Kernel) -> dict[str, Any]:
    fusion = {"enable_fp_fusion": True}  # Triton 3.9 warns if it is unset
    return {"num_warps": kernel.warps, "num_stages": kernel.stages, "maxnreg": kernel.registers, **fusion}


def direct_launcher(compiled: Any) -> Callable[[int, int, Sequence[Any]], None]:
    """Launches on a stream of the current device with no binding of arguments. They are those of the launch that gave
    `compiled`, with an address for each tensor."""
    run, function, metadata = compiled.run, compiled.function, compiled.packed_metadata
    rest: tuple[Any, ...] = (function, metadata, None, None, None)
    if triton.__version__.startswith("3.6.") and not run.global_scratch_size + run.profile_scratch_size:
        flags = (run.launch_cooperative_grid, run.launch_pdl)
        run, rest = run.launch, (function, *flags, None, None, *rest[1:])  # past the search for scratch memory
    settings = triton.knobs.runtime

    def launch(stream: int, programs: int, arguments: Sequence[Any]) -> None:
        # A profiler adds to Triton's chains of hooks, or puts a function in their place.
        enter, leave = settings.launch_enter_hook, settings.launch_exit_hook
        if getattr(enter, "calls", enter) or getattr(leave, "calls", leave):
            compiled[programs, 1, 1](*arguments, stream=stream)
        else:
            run(programs, 1, 1, stream, *rest, *arguments)

    return scratch.provided(launch) if compiled.run.global_scratch_size else launch


def integer_kind(parameter: Any, in_tuple: bool) -> str:
    """An expression of an integer argument, {0}, that has one value for all that share a binary."""
    if parameter.is_constexpr:
        return "{0}"
    narrow = "-2**31 <= {0} < 2**31"
    return narrow if parameter.do_not_specialize and not in_tuple else f"({{0}} == 1, {{0}} % 16 == 0, {narrow})"


def hash_helpers_first(function: Any) -> None:
    """Gives a kernel the same key in Triton's cache in every process.

    Triton 3.6 and 3.7 put a helper's constants into its caller's key only if the helper has been hashed before. The key
    would depend on which kernels a process ran earlier, and a server would miss what `warm` compiled.
    """
    if isinstance(function, JITCallable) and function.hash is None:
        names = {node.id for node in ast.walk(function.parse()) if isinstance(node, ast.Name)}
        for name in names - {function.__name__, *function.fn.__code__.co_varnames}:
            hash_helpers_first(function.__globals__.get(name))
        hash(function)


def compile_for(function: Any, arguments: Sequence[Any], kernel: Kernel, capability: int) -> Any:
    """Compiles with no GPU, into the same entry of Triton's cache that a launch with these arguments would read."""
    from triton.compiler import ASTSource
    from triton.experimental.gluon._runtime import GluonASTSource

    backend, bind = _binder(function, capability)
    keywords = {
        **launch_options(kernel),
        "debug": triton.knobs.runtime.debug,
        "instrumentation_mode": triton.knobs.compilation.instrumentation_mode,
    }
    options, signature, constants, attributes = function._pack_args(backend, keywords, *bind(*arguments, **keywords))
    source = (GluonASTSource if function.is_gluon() else ASTSource)(function, signature, constants, attributes)
    return triton.compile(source, target=backend.target, options=options.__dict__)


def binary_key(function: Any, arguments: Sequence[Any], kernel: Kernel, capability: int) -> str:
    """Equal for two launches that share a binary."""
    return repr((kernel, _binder(function, capability)[1](*arguments)[1]))


@functools.cache
def _binder(function: Any, capability: int) -> tuple[Any, Callable[..., Any]]:
    """The back end, and what gives a launch's arguments by name, their specialisation, and its options."""
    from triton.backends.compiler import GPUTarget
    from triton.compiler import make_backend
    from triton.runtime.jit import create_function_from_signature

    backend = make_backend(GPUTarget("cuda", capability, 32))
    return backend, create_function_from_signature(function.signature, function.params, backend)


def build_launcher(compiled: Any) -> None:
    """Builds into Triton's cache the C stub that a first launch would otherwise wait for. It needs a GPU's driver."""
    triton.runtime.driver.active.launcher_cls(compiled.src, compiled.metadata)


def resources(compiled: Any) -> Resources:
    with tempfile.TemporaryDirectory() as directory:
        cubin = Path(directory, "kernel.cubin")
        cubin.write_bytes(compiled.asm["cubin"])
        report = subprocess.check_output([triton.knobs.nvidia.cuobjdump.path, "-res-usage", cubin], text=True)
    usage = dict(re.findall(r"(REG|STACK):(\d+)", report))
    columns = getattr(compiled.metadata, "tmem_size", None) or 0
    return Resources(compiled.metadata.shared, int(usage["REG"]), int(usage["STACK"]), columns)


def is_compile_error(error: Exception) -> bool:
    """A failed pass of the compiler is a plain RuntimeError, and so is a fault on the GPU."""
    compiling = isinstance(error, triton.TritonError) and not isinstance(error, triton.InterpreterError)
    return compiling or "PassManager" in str(error)


@functools.cache
def patch_compiler() -> None:
    """Steers lingen's kernels, and no others, past the miscompiles of the two functions below."""
    from triton.backends.nvidia import compiler

    stock_ptx, stock_cubin = compiler.CUDABackend.make_ptx, compiler.CUDABackend.make_cubin

    def make_ptx(self: Any, llvm_ir: str, *rest: Any) -> Any:
        return stock_ptx(self, wrapping_vectors(llvm_ir) if f"@{KERNEL_PREFIX}" in llvm_ir else llvm_ir, *rest)

    def make_cubin(self: Any, ptx: str, *rest: Any) -> Any:
        if f".entry {KERNEL_PREFIX}" in ptx and "wgmma" in ptx:
            version = tuple(map(int, compiler.get_ptxas(self.target.arch).version.split(".")))
            ptx = split_descriptor_sums(ptx) if version < (12, 9) else ptx
        return stock_cubin(self, ptx, *rest)

    compiler.CUDABackend.make_ptx, compiler.CUDABackend.make_cubin = make_ptx, make_cubin


def wrapping_vectors(llvm_ir: str) -> str:
    """Drops the promise that arithmetic on a vector of integers does not overflow.

    LLVM's vectoriser makes it for lanes that nothing uses too, where it may be false. The back end in Triton 3.6 holds
    two lanes in one 64-bit register, and what overflows from the first then lands in the second.
    """
    return re.sub(r"(?: nuw| nsw)+(?= <\d+ x i\d+>)", "", llvm_ir)


def split_descriptor_sums(ptx: str) -> str:
    """Rewrites some of the 64-bit additions that form Hopper's matrix descriptors as two 32-bit ones.

    A descriptor is a shared-memory address plus a constant, whose upper half describes the tile. Where two tiles of
    different widths take turns at one address, ptxas 12.8 (Triton 3.6 and 3.7) derives one's descriptors from a
    register that it never wrote. The kernel then faults, or multiplies the wrong memory. The address has 14 bits, so
    the lower half never carries. Other additions stay, because splitting them costs registers.
    """
    descriptors = set(re.findall(r"%rd\d+", " ".join(re.findall(r"wgmma\.mma_async[^;]*;", ptx))))
    uppers = defaultdict(set)
    for result, base, constant in re.findall(r"(?:add\.s64|or\.b64)\s+(%rd\d+), (%rd\d+), (-?\d+);", ptx):
        if result in descriptors:
            uppers[base].add(int(constant) >> 32)

    def split(addition: re.Match[str]) -> str:
        result, base, constant = addition.groups()
        high, low = divmod(int(constant) % 2**64, 2**32)
        if result not in descriptors or len(uppers[base]) < 2 or low >= 2**30:
            return addition[0]
        return (
            f"{{ .reg .b32 lo, hi; mov.b64 {{lo, hi}}, {base}; add.u32 lo, lo, {low}; add.u32 hi, hi, {high}; "
            f"mov.b64 {result}, {{lo, hi}}; }}"
        )

    return re.sub(r"add\.s64\s+(%rd\d+), (%rd\d+), (-?\d+);", split, ptx)
