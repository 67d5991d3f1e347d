"""Yogah: tabletop games with every rule enforced."""
