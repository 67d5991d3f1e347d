from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import pytest

from game.core.json_decoding import Between, decode


class Throw(NamedTuple):
    by: str | None
    faces: tuple[int, ...]


@dataclass
class Match:
    throws: list[Throw]
    luck: Annotated[float, Between(0, 1)] = 0.5
    seated: Mapping[str, bool] = field(default_factory=dict)


def test_records_are_built_with_their_defaults_and_without_unknown_keys():
    data = {"throws": [{"by": None, "faces": [1, 2], "later": 0}], "luck": 1}
    assert decode(Match, data) == Match([Throw(None, (1, 2))], 1.0, {})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "it cannot be a list"),
        ({}, "throws is missing"),
        ({"throws": {}}, "throws cannot be a mapping"),
        ({"throws": [{"by": "a"}]}, "throws.0.faces is missing"),
        ({"throws": [{"by": 7, "faces": []}]}, "throws.0.by cannot be 7"),
        ({"throws": [{"by": "a", "faces": "12"}]}, 'throws.0.faces cannot be "12"'),
        ({"throws": [{"by": "a", "faces": [1, True]}]}, "throws.0.faces.1 cannot be true"),
        ({"throws": [], "luck": 1.5}, "luck cannot be 1.5"),
        ({"throws": [], "luck": float("nan")}, "luck cannot be NaN"),
        ({"throws": [], "seated": {"north": 1}}, "seated.north cannot be 1"),
    ],
)
def test_a_wrong_value_is_named(data, message):
    with pytest.raises(ValueError, match=f"^{message}$"):
        decode(Match, data)
