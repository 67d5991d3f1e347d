# Every spell in the heroes' hands.
format: 1
game: conan
title: Spells
map: board.tmx
turns: 4

heroes:
  - hero: hadrathus
    at: market
    spells: [teleportation, lightning-storm, mitras-halo, telekinesis, magical-dizziness]
    already-cast: mitras-halo
  - hero: yogah
    at: market
    wounds: 3
    spells: [sets-possession, mitras-healing, boris-rage, gift-of-life, pestilential-swarm]
  - hero: belit
    at: field
    wounds: 1
    spells: [mind-control, energy-drain, sets-halo, sets-bite, borne-by-the-wind, kiss-of-death]
sheets:
  belit: {gems: 12, skills: [spell-caster]}
objects:
  - {item: kris, at: alley}
  - {item: shield, at: field}
doors: {between: [porch, alley], locked: true}

overlord:
  reserve: 8
  recovery: 5
  river:
    - {unit: acolyte, life: 6, at: square, spells: [sets-bite, teleportation]}
    - {unit: brute, life: 6, at: market}
    - {unit: rabble, at: [alley, rampart, field]}
units:
  acolyte: {move: 2, armor: 1, melee: y, skills: [spell-caster]}
  brute: {move: 2, armor: 1, melee: o o, skills: [blocking]}
  rabble: {move: 2, melee: o}

victory:
  heroes: {dead: overlord}
  overlord: {heroes-left: 0}
