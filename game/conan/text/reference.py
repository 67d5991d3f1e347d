"""The rules reference and tooltips, written from the figures that the rules play by."""

from collections import Counter
from collections.abc import Iterable

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.definitions import NO_LIMIT, Deck, Item, Mark, Sheet, Spell
from game.conan.effects.command import GiveOrders
from game.conan.effects.reinforcements import Reinforce, Spawn
from game.conan.effects.river import March
from game.conan.schema.components import Component, HeroSheetSpec, UnitSpec, name_of
from game.conan.schema.scenario import model_ids
from game.core.dice import unstarred
from game.core.names import counted, full_sentence, listed, sentence, titled
from game.core.ruleset import Entry
from game.script.modifiers import ModifierRule
from game.script.triggers import Action, Rule, Scripted
from game.script.verbs import Fact

_SELF_EXPLAINING = (Reinforce, Spawn, March, GiveOrders)
_INVENTIONS = {
    "placements": "Where the models, objects, chests, doors and exits start is our own choice.",
    "minion-counts": "How many models each minion tile has is our own choice.",
    "scenario": "The whole scenario is our own invention.",
}


def house_notes(defs: Definitions) -> tuple[str, ...]:
    return tuple(
        _INVENTIONS.get(key, f"{titled(key)}: our own choice.") for key in defs.scenario.house
    )


def counter_rules(defs: Definitions, counter: str) -> list[str]:
    """What is told of each special rule that changes a counter, or waits on it."""

    def touches(rule: Rule) -> bool:
        facts = [*rule.reads(), *(fact for verb in rule.walk() for fact in verb.changes())]
        return Fact("counter", counter) in facts or counter in (_awaited(rule, "changes") or ())

    return [text for rule in defs.rules if touches(rule) and (text := rule_text(defs, rule))]


def token_rules(defs: Definitions, token: str) -> list[str]:
    """What a scenario says about working a token: its own text, and its special rules'."""
    texts = [defs.tokens[token].text]
    if deck := defs.tokens[token].deck:
        texts.append(f"It lies face down, and is one of the cards of {defs.decks[deck].name}.")
    for rule in defs.rules:
        if (tokens := _awaited(rule, "works")) is not None and token in (tokens or [token]):
            texts.append(rule_text(defs, rule))
    return [text for text in texts if text]


def _awaited(rule: Rule, word: str) -> tuple[str, ...] | None:
    """What follows that word in the rule's ``when``, if that is what it waits for."""
    pattern = rule.pattern if isinstance(rule, Scripted) else None
    return pattern.subjects if pattern and pattern.kind.word == word else None


def entries(defs: Definitions) -> list[Entry]:
    parts = defs.components

    def entry(section: str, key: str, spec: Component, *facts: str, **figures: object) -> Entry:
        text = spec.text
        for name, value in figures.items():
            text = text.replace(f"{{{name}}}", str(value))
        text = " ".join(filter(None, [*facts, text]))
        return Entry(section, key, name_of(key, spec), text, spec.source, spec.ruling)

    def dice(text: str) -> str:
        return defs.dice_text(defs.pool(text))

    falls = {"parapet": defs.fall_dice, "parapet-with-leap": defs.leap_dice}
    return [
        *_scenario_entries(defs),
        *(
            entry(a.section, key, a, dice=defs.dice_text(falls.get(key, defs.pool(a.dice))))
            for key, a in parts.articles.items()
        ),
        *(
            entry("Dice", key, die, f"Faces: {' '.join(map(str, die.faces))}.")
            for key, die in parts.dice.items()
        ),
        *(
            entry("Skills", key, skill, dice=dice(skill.dice))
            for key, skill in parts.skills.items()
        ),
        *(
            entry(
                "Spells",
                key,
                parts.spells[key],
                _spell_facts(spell),
                dice=defs.dice_text(spell.dice),
                range=spell.range,
                amount=spell.amount,
            )
            for key, spell in defs.spells.items()
        ),
        *(entry("Items", k, s, *_item_facts(defs, defs.items[k])) for k, s in parts.items.items()),
        *(
            entry("Marks", m.id, parts.marks[m.id], *_mark_facts(defs, m))
            for m in defs.marks_in_play
        ),
        *(entry("Heroes", key, s, *_hero_facts(defs, s)) for key, s in parts.sheets.items()),
        *(entry("Units", key, unit, *_unit_facts(defs, unit)) for key, unit in parts.units.items()),
    ]


def _scenario_entries(defs: Definitions) -> list[Entry]:
    scenario = defs.scenario
    # A file that marks only some things as house has copied the rest.
    unstated = "rulebook" if scenario.house else "house"
    source = "house" if "scenario" in scenario.house else scenario.source or unstated
    found = [
        Entry("Scenario", f"rule-{n}", _rule_title(rule, n), text, source)
        for n, rule in enumerate(defs.rules, 1)
        if (text := rule_text(defs, rule))
    ]
    for number, event in enumerate(defs.events, 1):
        usual = [
            each for each in event.block.steps[0].effects if isinstance(each, _SELF_EXPLAINING)
        ]
        facts = [full_sentence(each.describe(defs)) for each in usual]
        facts.append("Once a game." if event.once else "")
        steps = event.block.describe(defs) or "an event of this scenario"
        opening = event.text or ("" if usual else full_sentence(steps))
        text = " ".join(filter(None, [opening, *facts]))
        found.append(Entry("Scenario", f"event-{number}", defs.event_name(number), text, source))
    for band in scenario.allies:
        if text := " ".join(leader_facts(defs, defs.sheets[model_ids(band)[0]])):
            name = band.name or defs.name(band.key)
            found.append(Entry("Scenario", f"ally-{band.key}", name, text, source))
    for key, deck in defs.decks.items():
        text = " ".join(_deck_facts(defs, deck))
        found.append(Entry("Scenario", f"deck-{key}", deck.name, text, source))
    for token in scenario.tokens:
        how = f"difficulty {token.difficulty}" if token.difficulty else "1 gem"
        needs = f", with {defs.name(token.needs)}" if token.needs else ""
        text = " ".join([f"Worked by a manipulation: {how}{needs}.", *token_rules(defs, token.id)])
        found.append(Entry("Scenario", token.id, defs.name(token.id), text, source))
    return found


def leader_facts(defs: Definitions, ally: Sheet) -> list[str]:
    names = listed([defs.name(hero) for hero in ally.leaders or ()], "or")
    facts = [f"Only {names} leads it." if names else "No hero leads it."]
    leaves = ["It leaves when its leader dies or flees."] if ally.leaves_with_leader else []
    return leaves if ally.leaders is None else facts + leaves


def _rule_title(rule: Rule, number: int) -> str:
    return rule.title if isinstance(rule, Action) else rule.name or f"Special rule {number}"


def rule_text(defs: Definitions, rule: Rule) -> str:
    """Empty for a trigger with neither name nor text, which may be meant as a surprise."""
    if rule.text or not (rule.name or isinstance(rule, Action | ModifierRule)):
        return rule.text
    return full_sentence(rule.describe(defs))


def _action_facts(defs: Definitions, rules: Iterable[Rule]) -> list[str]:
    return [
        f"{rule.title}: {rule_text(defs, rule)}"
        for rule in rules
        if isinstance(rule, Action) and rule.terms
    ]


def _deck_facts(defs: Definitions, deck: Deck) -> list[str]:
    copies = Counter(deck.cards)
    facts = [f"A deck of {listed([f'{defs.name(card)} ×{n}' for card, n in copies.items()])}."]
    facts += ["Once empty, it is shuffled anew."] if deck.reshuffles else []
    for name, text, block in [defs.cards[card] for card in copies if card in defs.cards]:
        facts.append(f"{name}: {text or (block.describe(defs) or 'nothing happens') + '.'}")
    return facts


def _spell_facts(spell: Spell) -> str:
    limit = "no limit" if spell.limit == NO_LIMIT else f"limit {spell.limit}"
    return f"Cost {spell.cost}, {limit}." + (" Reaction." if spell.reaction else "")


def _item_facts(defs: Definitions, item: Item) -> list[str]:
    uses = {
        "Melee": item.melee,
        "Thrown" if item.thrown else "Ranged": item.ranged,
        "Guard": item.guard,
        "Armor": item.armor,
        "Where it is thrown or dropped, an area attack": item.explodes,
    }
    forbids = {
        "throw": "It cannot be thrown.",
        "drop": "It cannot be dropped.",
        "give": "It cannot change hands.",
        "leap": "Its bearer cannot use Leap.",
        "fall": "Its bearer cannot cross a parapet.",
    }
    attackers = defs.components.items[item.base].attackers
    return [
        f"Load {item.load}.",
        *(f"{use}: {defs.dice_text(dice)}." for use, dice in uses.items() if dice),
        "Two-handed." if item.melee and item.two_handed else "",
        "It also parries shots, spells and area attacks." if item.shield else "",
        f"One use, free: {item.heals} gems go from Wound or Fatigue to Reserve."
        if item.heals
        else "",
        "It binds one of its bearer's gems, which cannot be spent and is lost as life."
        if item.binds_gem
        else "",
        f"It has {item.life} life." if item.life else "",
        f"A blow of less than {item.strength} does nothing to it." if item.strength else "",
        f"Its own armor is {item.toughness}." if item.toughness else "",
        f"Only {listed(item.attacks, 'or')} attacks harm it." if item.attacks else "",
        f"Only {listed([*map(defs.name, attackers)], 'or')} can attack it." if attackers else "",
        f"It is a friend of the {item.side}." if item.side else "",
        "It cannot be moved." if item.fixed else "",
        *(text for word, text in forbids.items() if word in item.forbids),
        *_action_facts(defs, defs.rulebook.abilities[f"items/{item.id}"].rules),
    ]


def _mark_facts(defs: Definitions, mark: Mark) -> list[str]:
    spec, rules = defs.components.marks[mark.id], defs.rulebook.abilities[mark.ability].rules
    said = [rule.text or f"{rule.describe(defs)}." for rule in rules if not spec.text]
    return [
        f"Entering costs {counted(mark.entry_cost, 'more movement point')}."
        if mark.entry_cost
        else "",
        "Nobody can enter." if spec.blocks_entry else "",
        f"It is shut to {listed([*map(defs.name, spec.shut_to)])}." if spec.shut_to else "",
        "Nobody sees into, out of or across it." if mark.blocks_sight else "",
        *map(sentence, said),
    ]


def _hero_facts(defs: Definitions, sheet: HeroSheetSpec) -> list[str]:
    def colour(die: str) -> str:
        pool = defs.pool(die)
        name = defs.dice_text(unstarred(pool)).removeprefix("1 ")
        return f"{name} (a free reroll for each)" if pool[0].starred else name

    actions = {w.MELEE: sheet.melee, w.RANGED: sheet.ranged, w.MANIPULATION: sheet.manipulation}
    skills = [
        defs.name(key) + (f" (off at load {off})" if off else "")
        for key, off in sheet.skills.items()
    ]
    slowed = listed([str(load) for load in sheet.slowed_at])
    return [
        f"{sheet.gems} gems.",
        *(f"{titled(key)}: {colour(a.die)}, limit {a.limit}." for key, a in actions.items()),
        f"Guard: {colour(sheet.guard)}.",
        f"Move {sheet.move.base}, limit {sheet.move.limit}.",
        f"Carries {sheet.max_load} at most" + (f", slowed at {slowed}." if slowed else "."),
        f"Skills: {listed(skills)}." if skills else "",
    ]


def _unit_facts(defs: Definitions, unit: UnitSpec) -> list[str]:
    attacks = {"Melee": defs.pool(unit.melee), "Ranged": defs.pool(unit.ranged)}
    return [
        f"Move {unit.move}. Armor {unit.armor}.",
        *(f"{kind}: {defs.dice_text(dice)}." for kind, dice in attacks.items() if dice),
        f"Skills: {listed([defs.name(skill) for skill in unit.skills])}." if unit.skills else "",
        f"Reinforcement cost {unit.cost}." if unit.cost else "",
        "A monster: it fills two places." if unit.monster else "",
        "It cannot open doors." if not unit.opens_doors else "",
    ]
