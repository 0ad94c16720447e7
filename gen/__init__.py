"""lingen's generator, tuner and runtime. The operations are in `generated.dispatcher`."""
