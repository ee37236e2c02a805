"""Runs the training peer, then prints how many ready-made crops its network scores in a second, in batches of 32 and 4.

    pytorch_speed.py PEER ARGUMENT...
"""
import runpy
import sys
import time
from pathlib import Path

import torch

del sys.argv[0]
sys.path.insert(0, str(Path(sys.argv[0]).parent))
peer = runpy.run_path(sys.argv[0], run_name="__main__")
crops = peer["crops"][:1024].float().contiguous(memory_format=torch.channels_last)


def crops_a_second(batch_size: int) -> float:
    started = time.perf_counter()
    with torch.inference_mode():
        for batch in crops.split(batch_size):
            peer["net"](batch)
    return len(crops) / (time.perf_counter() - started)


print(round(crops_a_second(32)), round(crops_a_second(4)))
