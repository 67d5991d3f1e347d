"""Colours, written ``rrggbb`` or ``rrggbbaa``."""

BLACK = "000000"
WHITE = "ffffff"
INK = "150e0c"
BONE = "efe3c8"
GOLD = "e2ac3c"
BRONZE = "b97a38"
STEEL = "aebac6"
IRON = "6d7580"
WOOD = "8a5a30"
LEATHER = "7d4526"
BLOOD = "c2352b"
JADE = "86c9a0"
SKY = "4db4e8"
VENOM = "8fe04a"
VIOLET = "a66be8"
FLAME = "ff8a24"
SUNLIGHT = "ffd970"
RAVEN = "2f3550"


def rgba(colour: str) -> int:
    """The colour as skia packs it."""
    return int((colour[6:] or "ff") + colour[:6], 16)


def mix(first: str, second: str, share: float) -> str:
    channels = zip(bytes.fromhex(first[:6]), bytes.fromhex(second[:6]), strict=True)
    return bytes(round(one + (other - one) * share) for one, other in channels).hex()


def lighter(colour: str, share: float) -> str:
    """Light is warm."""
    return mix(colour, "fffbea", share)


def darker(colour: str, share: float) -> str:
    """Shadow is cool."""
    return mix(colour, "120818", share)
