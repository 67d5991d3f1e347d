"""Conan's verbs, one class each. Every module here is found by itself."""
