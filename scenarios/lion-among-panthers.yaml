format: 1
game: conan
title: A Lion Among Panthers
objective: Flee with any three of the five treasures.
briefing: >-
  Amra and Balthus have slipped their bonds in the Picts' stone huts, with nothing to fight with but
  a stone from the floor. Their lion and their hound are shut in the chief's hut, and neither man
  means to leave empty-handed. Three Sacred Treasures lie in the huts, Zogar Sag wears a fetish, and
  the Forest Demon keeps the Heart of Ahriman. One hero must carry off any three within seven turns.
map: village
turns: 7
first: heroes
source: fan
house: [placements, minion-counts]

heroes:
  - {hero: amra, at: 21, carries: [leather-armor]}
  - {hero: balthus, at: 6, carries: [leather-armor]}
allies:
  - {id: lion, unit: conans-lion, at: [12], leader: amra, leaves-with-leader: true, tags: animals}
  - {unit: slasher, at: [12], leader: balthus, leaves-with-leader: true, tags: animals}

overlord:
  reserve: 5
  fatigue: 5
  recovery: 5
  river:
    - {id: hunters, unit: pict-hunters, at: [23, 23, 24]}
    - {id: archers, unit: pict-archers, at: [19, 19]}
    - {id: demon, unit: forest-demon, life: 4, at: [9], drops: [heart-of-ahriman]}
    - {id: warriors, unit: pict-warriors, at: [19]}
    - {unit: zogar-sag, life: 4, at: [16], spells: [sets-bite], drops: [pictish-fetish]}
    - {id: demon-again, models-of: demon}
    - event
  events:
    - reinforce: 3
  reinforce-at: [1, 19, 27]

objects:
  - {item: sacred-treasure, at: 14}
  - {item: sacred-treasure, at: 18}
  - {item: sacred-treasure, at: 11}
  - {item: axe, at: 3}
  - {item: zingaran-bow, at: 3}
  - {item: life-potion, at: 3}
  - {item: stone, at: 6}
  - {item: stone, at: 21}
doors:
  - {id: cage, name: Cage door, between: [12, 16], removal: 2, sturdy: true}
exits: [1, 19, 27]

rules:
  - name: No Leadership
    text: The heroes have no Leadership while the cage door stands.
    modify: {skills: {remove: leadership}}
    who: heroes
    if: {not: {open: cage}}
  - name: Caged
    text: The Lion and Slasher cannot be activated while the cage door stands.
    modify: {asleep: true}
    who: animals
    if: {not: {open: cage}}
  - name: A Stone in the fist
    text: A hero who carries a Stone has no penalty for fighting unarmed.
    modify: {unarmed-penalty: {set: 0}}
    who: heroes
    if: {carries: {who: them, item: stone}}
  - name: The three gates
    text: Any model may flee by the northwest, southwest or east entrance.
    modify: {flees: true}
    who: [animals, overlord]

items:
  stone: {text: Its bearer has no penalty for fighting unarmed.}
  sacred-treasure: {text: One of the five treasures.}
  pictish-fetish: {text: One of the five treasures.}
  heart-of-ahriman: {text: One of the five treasures.}

articles:
  cage-door:
    section: Scenario
    name: The cage door
    source: fan
    text: >-
      It shuts both animals in the chief's hut, and nobody can pass it. A hero beside it removes it
      with a manipulation of difficulty 2.
    ruling: It blocks sight.
  animals:
    section: Scenario
    name: Faithful beasts
    source: fan
    text: The Lion or Slasher is removed at once when its own hero dies.
    ruling: It also leaves when its hero flees.
  demons-tiles:
    section: Scenario
    name: The Forest Demon
    source: fan
    text: It has two tiles in the River, and one life value.
    ruling: Either tile activates the one model, and both die with it.
  treasures:
    section: Scenario
    name: The five treasures
    source: fan
    text: >-
      Three Sacred Treasures lie in the village. Zogar Sag leaves the Pictish Fetish where he dies, and
      the Forest Demon the Heart of Ahriman. The heroes win when one of them flees with any three.
    ruling: Two heroes cannot pool theirs, and the Overlord wins once no hero is left on the board.

victory:
  heroes:
    fled:
      with: [sacred-treasure, sacred-treasure, sacred-treasure, pictish-fetish, heart-of-ahriman]
      at-least: 3
    reason: A hero escaped with three treasures
  overlord: {heroes-left: 0, reason: No hero is left in the village}
  out-of-time: overlord

prologue: >-
  The Panther clan has taken two prisoners, and is arguing over which to burn first.

  In one hut Balthus has been rubbing his cords on a stone since noon. In another, Amra has simply
  pulled until something gave. Across the village a lion coughs, and a dog answers.

  The sensible thing would be to go over the palisade at once. But Amra was carried in past the
  clan's treasures, and he had his eyes open.
epilogues:
  heroes: >-
    By moonrise the drums are far behind, and the river is in sight. The Panther clan has lost its
    holy things to a man whom it had tied up that morning. The other clans will be hearing about it
    for a generation.
  overlord: >-
    The Picts count their treasures, and put them back in their places. Zogar Sag gives orders that
    the next prisoners be tied with chain.
  out-of-time: >-
    The argument is settled, and the whole clan comes back from the council fire with torches. It
    has decided not to choose.
feat:
  name: The Demon's Heart
  text: Win with the Heart of Ahriman among the treasures.
  if: {carried-off: heart-of-ahriman}
