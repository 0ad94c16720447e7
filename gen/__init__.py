"""lingen's generator, tuner and runtime. The operations are in `generated.dispatcher`."""

__version__ = "0.2.0"
