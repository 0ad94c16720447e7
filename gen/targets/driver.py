"""The names of this machine's GPUs, from NVIDIA's driver. Asking torch would first take seconds to import it."""

import ctypes


def device_names() -> list[str]:
    try:
        cuda = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return []
    count, device, name = ctypes.c_int(), ctypes.c_int(), ctypes.create_string_buffer(256)
    if cuda.cuInit(0) or cuda.cuDeviceGetCount(ctypes.byref(count)):
        return []
    return [
        name.value.decode(errors="replace")
        for index in range(count.value)
        if not (cuda.cuDeviceGet(ctypes.byref(device), index) or cuda.cuDeviceGetName(name, len(name), device))
    ]
