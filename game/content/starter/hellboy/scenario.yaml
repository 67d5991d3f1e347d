# yaml-language-server: $schema=scenario.schema.json
#
# A case to make your own. After each change, "yogah check scenario.yaml" finds any slips.
# Indent with spaces. Names may be typed as printed: Fen Hound is fen-hound.
format: 1
game: hellboy
title: The Silent Mill
objective: Find out what is turning the wheel, and stop it.
briefing: The stream has been dry since spring, and the mill still grinds all night.
map: map.tmx            # drawn in Tiled: each area has a "room", and a gap in a wall is a door

team: [hellboy, abe]    # two to four of hellboy, abe, liz and johann
start: lane             # "yogah board map.tmx" lists the areas
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: drowned-butler}
doom: 8                 # the marker on Impending Doom
insight: [2, 4]         # markers on Information Gathered
budget: 4               # requisition points for each agent
unexpected-threat: false    # or true, or a card: counting-fingers

rooms:
  mill:
    text: The flour on the floor is full of bare footprints.
    do: {set-up: clue, count: 2}
  cellar: {hidden: true}

points:
  brake:
    name: Brake Lever
    at: wheel
    skill: fight
    score: 8
    else: {hurt: 1}

roads:                  # the ways to turn a case card
  by-force:
    name: By Force
    art: low-tide       # a shipped picture, or the path of your own
    goal: Throw the brake lever in the wheelhouse.
    until: {used: brake}
  by-wit:
    name: By Wit
    art: the-flood-ledger
    goal: Gather 4 information.
    until: {information: 4}

case:                   # the cards, in order
  - id: all-night-long
    name: All Night Long
    art: nobody-answers
    goal: Stop the wheel.
    do: {set-up: brake}
    roads: [by-force, by-wit]
  - id: under-the-stones
    name: Under the Stones
    art: the-water-falls
    goal: Open the cellar, from the flour store.
    do: {reveal: cellar}

confrontation: {lair: cellar, found: the-miller, late: the-miller}

confrontations:
  the-miller:
    name: The Miller
    art: thirteenth-chime
    boss: sexton
    health: 4           # more, for each agent
    rounds: 4
    do: {set-up: a, at: boss}
    rules:
      - {name: Caked in Flour, modify: {resilience: 3}}

rules:
  - {name: Bounty, when: {dies: d, by: agents}, once: true, do: {information: 1}}
