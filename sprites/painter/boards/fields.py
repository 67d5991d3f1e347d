"""Fields: one number for each pixel, used as masks, textures and heights."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Field: TypeAlias = NDArray[np.float32]


def ramp(field: Field, low: float, high: float) -> Field:
    """Rises smoothly from 0 at ``low`` to 1 at ``high``."""
    share = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def resized(field: Field, shape: tuple[int, ...]) -> Field:
    for axis in (1, 0):
        count = field.shape[axis]
        places = np.clip((np.arange(shape[axis]) + 0.5) * count / shape[axis] - 0.5, 0, count - 1)
        before = places.astype(np.intp)
        share = np.expand_dims((places - before).astype(np.float32), 1 - axis)
        slope = np.diff(field, axis=axis, append=field.take([-1], axis))
        field = field.take(before, axis) + slope.take(before, axis) * share
    return field


def blurred(field: Field, radius: float) -> Field:
    """A Gaussian blur, worked on a smaller copy when it is wide."""
    stride = max(1, int(radius / 2))
    rows, columns = (count // stride for count in field.shape)
    small = field[: rows * stride].reshape(rows, stride, -1).mean(1)
    small = small[:, : columns * stride].reshape(rows, columns, stride).mean(2)
    reach = int(2 * radius / stride) + 1
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) * stride / radius) ** 2)
    kernel = (weights / weights.sum()).astype(np.float32)
    for axis in (0, 1):
        padded = np.pad(
            small, [(reach, reach) if each == axis else (0, 0) for each in (0, 1)], "edge"
        )
        windows = np.lib.stride_tricks.sliding_window_view(padded, len(kernel), axis)
        small = sum(windows[..., tap] * weight for tap, weight in enumerate(kernel))
    return resized(small, field.shape) if stride > 1 else np.asarray(small, np.float32)


def fractal(shape: tuple[int, ...], size: float, rough: float, seed: int, stretch: float) -> Field:
    """Noise with a deviation of 1, whose largest features are about ``size`` pixels tall."""
    stride = max(1, int(size / 40))
    rows, columns = (count // stride for count in shape)
    down = np.fft.fftfreq(rows).astype(np.float32)[:, None]
    across = np.fft.rfftfreq(columns).astype(np.float32) * stretch
    strength = (1 + (down**2 + across**2) * (2 * size / stride) ** 2) ** (rough / 2 - 1)
    white = np.random.default_rng(seed).standard_normal((2, *strength.shape), np.float32)
    noise = np.fft.irfft2((white[0] + 1j * white[1]) * strength, (rows, columns))
    return resized(np.asarray((noise - noise.mean()) / noise.std(), np.float32), shape)
