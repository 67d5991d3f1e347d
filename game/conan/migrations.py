"""Opens format 1 saves, in which skills, spells and statuses were code rather than data."""

from collections.abc import Iterator

from game.conan.compile import Definitions
from game.conan.definitions import Status
from game.conan.scope import Blow, Scope
from game.core.source import Json
from game.engine.snapshot import encode


def upgrade_components(components: Json, shipped: Json) -> Json:
    def behaviour(key: str) -> Json:
        skill, known = shipped["skills"].get(key, {}), ("rules", "excludes")
        return {part: skill[part] for part in known if part in skill}

    skills = {key: behaviour(key) | (skill or {}) for key, skill in components["skills"].items()}
    added = {section: shipped[section] for section in ("statuses", "spell-effects")}
    return components | added | {"skills": skills}


def upgrade_snapshot(defs: Definitions, saved: Json, replayed: Json) -> Json:
    frames = [] if saved["outcome"] else saved["stack"]
    above = [frame["frame"] for frame in frames[1:]] + [""]
    return saved | {
        # Who last led an ally was not saved.
        "models": {
            key: _model(defs, key, model) | {"leader": replayed["models"][key]["leader"]}
            for key, model in saved["models"].items()
        },
        "purses": {
            key: _purse(purse, replayed["purses"][key]) for key, purse in saved["purses"].items()
        },
        "stack": [
            new
            for frame, then in zip(frames, above, strict=False)
            for new in _frames(defs, saved, dict(frame), then)
        ],
    }


def _model(defs: Definitions, key: str, saved: Json) -> Json:
    model = dict(saved)
    statuses = [Status(effect, _source(defs, key, effect)) for effect in model.pop("effects")]
    if halo := model.pop("halo"):
        spells = (*defs.sheets[key].spells, *defs.spells.values())
        cards = [each.id for each in spells if (each.effect, each.amount) == ("halo", halo)]
        statuses.append(Status("halo", amount=halo, card=next(iter(cards), "")))
    if captor := model.pop("held_by"):
        statuses.append(Status("held", captor))
    return model | {"statuses": encode(sorted(statuses))}


def _purse(saved: Json, replayed: Json) -> Json:
    """Gems spent on an ally lay with its leader's own. Only the history tells them apart."""
    is_same = sum(saved["spent"].values()) == sum(replayed["spent"].values())
    is_leading = any(space.endswith(" tile") for space in replayed["spent"])
    return saved | {"spent": replayed["spent"]} if is_same and is_leading else saved


def _source(defs: Definitions, victim: str, effect: str) -> str:
    """Who made a model dizzy was not saved, so take the first enemy who could have."""
    for sheet in defs.sheets.values() if effect == "dizzy" else ():
        if sheet.side != defs.sheets[victim].side and any(s.effect == effect for s in sheet.spells):
            return sheet.id
    return ""


def _frames(defs: Definitions, saved: Json, frame: Json, above: str) -> Iterator[Json]:
    """``above`` is the kind of frame that lay on this one."""
    match frame["frame"]:
        case "script":
            yield from _script(defs, frame, above)
        case "attack":
            may_guard = not frame.pop("sacrificed")
            yield frame | {"may_guard": may_guard, "declared": above in ("", "roll")}
            if not above:  # It was asking for a sacrifice.
                target, blow = frame["target"], Blow(**frame["blow"])
                scope = Scope(target, saved["models"][target]["area"], blow.model, blow=blow)
                sides = [saved["seat"], defs.sheets[blow.model].side]
                reaction = {"word": "attacked", "subject": target, "scope": encode(scope)}
                yield {"frame": "reaction", **reaction, "sides": sides}
        case "defence" | "melee-defence":
            if frame.pop("constricts"):  # The pull was still to come, after the defence.
                target, attacker = frame["target"], frame["blow"]["model"]
                scope = Scope(target if target in defs.sheets else "", by=attacker, owner=attacker)
                script = "skills/constriction/rules/0"
                yield {"frame": "script", "script": script, "scope": encode(scope)}
            yield frame | {"frame": "defence"}
        case "cleave":
            yield frame | {"blow": frame["blow"] | {"means": "circular-strike"}}
        case "last-blow":
            skill = "attack-from-beyond"
            dice = defs.pool(defs.components.skills[skill].dice)
            yield frame | {"dice": encode(dice), "means": skill}
        case "swarm":
            model = frame.pop("model")
            spell = next(each for each in defs.sheets[model].spells if each.effect == "swarm")
            blow = encode(Blow(model, "area", frame["area"], spell.id))
            yield frame | {"frame": "blast", "blow": blow, "defended": False}
        case _:
            yield frame


def _script(defs: Definitions, frame: Json, above: str) -> Iterator[Json]:
    """A script that had run its last step stayed on the stack, and now does not."""
    key = f"{frame['kind']}-{frame['number']}"
    if frame["step"] < len(defs.rulebook.blocks[key].steps) or above == "area-choice":
        scope = encode(Scope(frame["them"], frame["here"]))
        place = {"begun": frame["begun"], "step": frame["step"], "effect": frame["action"]}
        yield {"frame": "script", "script": key, "scope": scope, **place}
