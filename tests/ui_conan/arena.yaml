# Has an occasion for every verb and every kind of spell, close at hand.
format: 1
game: conan
title: Arena
objective: Flee with the Crown.
map: village
turns: 6

heroes:
  - {hero: conan, at: 15, wounds: 2, carries: [battle-axe, shield, life-potion]}
  - hero: hadrathus
    at: 15
    carries: [dagger, explosive-orb]
    spells: [teleportation, lightning-storm, mitras-halo, mind-control, telekinesis, gift-of-life]
  - {hero: belit, at: 25, fatigue: 3, carries: [sword, throwing-knives]}
allies:
  - {id: corsair, unit: belits-guards, at: [25]}

overlord:
  reserve: 7
  fatigue: 4
  recovery: 5
  river:
    - {id: blue-guards, unit: bossonian-guards, at: [15, 15]}
    - {unit: spider, life: 2, at: [16], tags: [brood]}
    - event
    - {unit: shubba, life: 3, at: [26], spells: [sets-possession, sets-bite, energy-drain]}
    - {unit: hyenas, at: [25]}
  events:
    - reinforce: 2
    - march: brood
  reinforce-at: [7]

chests: {at: [15, 25], deck: [xuthals-crown, kris]}
objects:
  - {item: javelin, at: 15}
tokens:
  - {id: gong, at: 25, difficulty: 1}
doors:
  - {id: gate, between: [25, 26], difficulty: 2, life: 3}
exits: [25]
counters: {alarm: {max: 4}}

units:
  spider: {move: 2, melee: o, skills: [web-projection, hiss]}
skills:
  hiss: {rules: {action: hiss, during: {attacked: hyenas}, once: true, do: {tire: {amount: 1, who: attacker}}}}

victory:
  heroes:
    fled: {hero: conan, with: [xuthals-crown]}
  overlord:
    any:
      - dead: conan
      - {fled: conan, reason: Conan fled empty-handed}
  out-of-time: overlord
