"""The part of Gluon that the kernels use."""

import ctypes
from dataclasses import dataclass
from types import ModuleType, SimpleNamespace

import numpy as np
import triton
import triton.language as tl
from triton.runtime.interpreter import interpreter_semantic

from emulator.memory import Shared, floats, tensor
from emulator.roles import PROGRAM, Barrier, Hazard


def _role_barrier():
    PROGRAM.role.clock[PROGRAM.role] += 1


def _fence():
    role = PROGRAM.role
    while role.unfenced:
        role.unfenced.pop().fenced = role.next_barrier


def _barrier(view):
    return view.barriers[view.places.item()]


@dataclass(eq=False)
class Product:
    values: np.ndarray
    registers: tl.tensor | None  # its left operand
    reads: list


def _product(x, y, total, use_acc=True, is_async=False):
    assert is_async and x.dtype == y.dtype
    right, read = y.read(asynchronous=True)
    left, *reads = x.read(asynchronous=True) if isinstance(x, Shared) else [floats(x)]
    start = 0 if not use_acc else total.values if isinstance(total, Product) else floats(total)
    PROGRAM.role.products.append(Product(left @ right + start, None if reads else x, [read, *reads]))
    return PROGRAM.role.products[-1]


def _wait_for_products(left, given):
    role = PROGRAM.role
    if not all(any(x is product.registers for product in role.products) for x in role.loose):
        raise Hazard(f"{role.name} lets a product's operand go before the wait")
    role.loose = []  # which only a product before the next wait would keep in their registers
    while len(role.products) > left:
        product = role.products.pop(0)
        if product.registers is not None and not any(x is product.registers for x in given):
            role.loose.append(product.registers)
        for read in product.reads:
            read.done = role.next_barrier
    if any(x is product for x in given for product in role.products):
        raise Hazard(f"{role.name} takes the result of a product that it has not waited for")
    found = tuple(tensor(x.values, tl.float32) if isinstance(x, Product) else x for x in given)
    return found if len(found) > 1 else found[0]


def _describe(pointer, shape, strides, block, layout):
    """The matrix itself, as uint16, and the shape of a tile."""
    address, (height, width), stride = pointer.handle.data.item(), map(int, shape), int(strides[0])
    if address % 16 or stride % 8 or stride < width or min(height, width) < 1:
        raise Hazard(f"no descriptor takes {height} x {width} with a stride of {stride} at {address:#x}")
    memory = np.ctypeslib.as_array((ctypes.c_uint16 * ((height - 1) * stride + width)).from_address(address))
    return np.lib.stride_tricks.as_strided(memory, (height, width), (2 * stride, 2)), [int(size) for size in block]


def _inside(descriptor, at, tile):
    """The part of the matrix that a tile covers."""
    (matrix, block), (row, column) = descriptor, map(int, at)
    assert block == tile.shape and min(row, column) >= 0
    return matrix[row : row + block[0], column : column + block[1]]


def _copy_in(descriptor, at, barrier, tile):
    part, values, barrier = _inside(descriptor, at, tile), np.zeros(tile.shape, np.uint16), _barrier(barrier)
    values[: part.shape[0], : part.shape[1]] = part
    wide = values.view(np.float16) if tile.dtype == tl.float16 else (values.astype(np.uint32) << 16).view(np.float32)
    tile.write(wide, asynchronous=True).done = barrier, barrier.phase + 1
    barrier.land(2 * values.size)


def _copy_out(descriptor, at, tile):
    part, (values, read) = _inside(descriptor, at, tile), tile.read(asynchronous=True)
    bits = values.astype(np.float16).view(np.uint16) if tile.dtype == tl.float16 else values.view(np.uint32) >> 16
    part[:] = bits[: part.shape[0], : part.shape[1]]
    PROGRAM.role.stores.append(read)


def _wait_for_stores(left):
    while len(PROGRAM.role.stores) > left:
        PROGRAM.role.stores.pop(0).done = PROGRAM.role.next_barrier


def _start_copy(tile, pointers, inside):
    """The tile holds nothing until its group is waited for, and then counts as stored by this role."""
    tile.store(tensor(np.full(tile.shape, np.nan, np.float32), tile.dtype))
    PROGRAM.role.copies[-1].append((tile, tl.load(pointers, inside, 0.0)))


def _wait_for_copies(left):
    while len(PROGRAM.role.copies) > left + 1:
        for tile, values in PROGRAM.role.copies.pop(0):
            tile.store(values)


def _instruction(text, constraints, given, result, *_, **__):
    """A rounding, a reciprocal, a negation, or arithmetic on bf16. The others change no value."""
    if text.startswith(("rcp.", "neg.")):
        return tensor((np.reciprocal if text.startswith("rcp.") else np.negative)(floats(given[0])), result)
    if text.startswith(("add.", "mul.")):
        return tensor((np.add if text.startswith("add.") else np.multiply)(*map(floats, given)), result)
    return given[0].to(result) if text.startswith("cvt.") else given[0]


def _layout(*_, **__):
    return None


def _module(name, fallback=None, **members):
    module = ModuleType(name)
    vars(module).update(members, __path__=[])
    if fallback:
        module.__getattr__ = lambda name: getattr(fallback, name)  # late, since the interpreter patches it
    return module


def modules():
    """For `sys.modules`."""
    layouts = ("Blocked", "DistributedLinear", "DotOperand", "NVMMADistributed", "Slice", "SwizzledShared")
    language = _module(
        "language",
        tl,
        **{f"{name}Layout": _layout for name in layouts},
        NVMMASharedLayout=lambda swizzle, bits, rank=2: SimpleNamespace(columns=8 * int(swizzle) // int(bits)),
        shared_memory_descriptor=Shared,
        allocate_shared_memory=Shared.allocate,
        arange=lambda start, stop, layout: tl.arange(start, stop),
        zeros=lambda shape, dtype, layout: tl.full(shape, 0, dtype),
        full=lambda shape, value, dtype, layout: tl.full(shape, value, dtype),
        to_tensor=interpreter_semantic.to_tensor,
        convert_layout=lambda x, layout, assert_trivial=False: x,
        inline_asm_elementwise=_instruction,
        barrier=_role_barrier,
        warp_specialize=lambda roles, warps, registers: PROGRAM.specialise(roles, [PROGRAM.role.warps, *warps]),
        num_warps=lambda: PROGRAM.role.warps,
    )
    hopper = _module(
        "hopper",
        fence_async_shared=_fence,
        warpgroup_mma=_product,
        warpgroup_mma_wait=_wait_for_products,
        mma_v2=lambda x, y, total: tensor(floats(x) @ floats(y) + floats(total), tl.float32),
        async_copy=SimpleNamespace(
            async_load=_start_copy, commit_group=lambda: PROGRAM.role.copies.append([]), wait_group=_wait_for_copies
        ),
        tma=SimpleNamespace(
            make_tensor_descriptor=_describe, async_load=_copy_in, async_store=_copy_out, store_wait=_wait_for_stores
        ),
        mbarrier=SimpleNamespace(
            MBarrierLayout=_layout,
            init=lambda view, count: view.barriers.update({view.places.item(): Barrier(int(count))}),
            arrive=lambda view: _barrier(view).arrive(),
            expect=lambda view, size: _barrier(view).arrive(int(size)),
            wait=lambda view, parity: _barrier(view).wait(int(parity)),
        ),
    )
    gluon = _module("gluon", language=language, jit=triton.jit, constexpr_function=triton.constexpr_function)
    root = "triton.experimental.gluon"
    found = {root: gluon, f"{root}.language": language, f"{root}.language.nvidia.hopper": hopper}
    return found | {"triton.experimental": _module("experimental", gluon=gluon)}
