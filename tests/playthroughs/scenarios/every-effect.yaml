# Every effect, group, place and condition of a Hellboy case, with all four agents and all the gear.
format: 1
game: hellboy
title: Every effect
map: hut-on-hens-legs
team: [hellboy, abe, liz, johann]
start: forest-edge
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: drowned-butler}
doom: 6
insight: [1, 3]
deck-of-doom: [gifts, omens]
unexpected-threat: true

minions:
  bog-whelp: {figures: 2}
bosses:
  drowned-lord: {health: 4}

rooms:
  birch-grove: {do: [{set-up: furniture, at: target}, {set-up: clue, count: 2}]}
  camp: {encounter: false, do: [{set-up: swarm, count: 3}, {set-up: d}]}
  graveyard: {hidden: true}

points:
  chest:
    name: Chest
    at: forest-edge
    do: [{give: grenade}, {give: shotgun}, {give: holy-water}, {cubes: 1}, {information: 1}]
  cairn:
    name: Cairn
    at: milestone
    skill: examine
    score: 3
    do: [{give: storm-lantern}, {give: field-dressing}, {remove: inferno}, {doom: -1}]
  idol:
    name: Idol
    at: forest-edge
    skill: fight
    score: 4
    do:
      - if: {not: {track: 1}}
        do:
          - do: [{attack: 3, who: company, bonus: 1}, {give: horseshoe}]
          - {cubes: -1, who: everyone}
        else: [{attack: 2}, {track: -1}]
      - {give: cold-iron-poker}

doom-cards:
  gifts:
    name: Gifts
    do: [{heal: 2, who: most-hurt}, {give: grenade, who: foremost}, {track: 2, who: everyone}]
  omens:
    name: Omens
    do:
      - {hurt: 1, who: alone, only-one: true}
      - {set-up: inferno, at: most-hurt, only-one: true}
      - {set-up: c, at: farthest}
      - {unload: everyone}
      - {hurt: 1, who: boss}

case:
  - id: arrival
    name: Arrival
    goal: Use two of the three.
    do:
      - {set-up: chest}
      - {set-up: cairn}
      - {set-up: idol}
      - {set-up: clue, at: forest-edge}
      - {set-up: furniture, at: forest-edge}
      - {set-up: a, at: milestone, count: 3}
    doom-phase:
      - if: {agents: 4}
        do:
          - {if: {anyone: alone}, do: [{attack: 2, who: alone}, {draw: 1}], else: {set-up: swarm}}
          - {heal: 1, who: everyone}
    until: {any: [{used: [chest, cairn, idol], at-least: 2}, {rounds: 3}]}
  - id: search
    name: Search
    goal: Explore.
    do: [{reveal: graveyard}, {draw: 2}]
    until: {all: [{explored: [camp, birch-grove], at-least: 1}, {information: 1}]}
  - id: wait
    name: Wait
    goal: Find the lair.
    doom-phase: {lose: The trail is cold., if: {rounds: 3, doom: 4}}

confrontation: {lair: leaning-crosses, found: at-bay, late: at-bay}
confrontations:
  at-bay:
    name: At bay
    boss: drowned-lord
    rounds: 3
    do: [{move: toward, bonus: 2}, {set-up: b, at: boss, bonus: 1}]
    each-round:
      - {attack: melee, who: with-boss}
      - {push: away, who: with-boss}
      - {push: toward, who: nearest, only-one: true}
      - {attack: ranged, who: in-range, bonus: -1}
      - {move: away}
      - {heal: 1, who: boss}
      - {hurt: 2, who: boss}
