# Each skill works only below the load given; ~ means at any load.
# A die with * brings one free reroll.
format: 1
game: conan

sheets:
  yogah:
    name: Yogah of Yag
    source: fan
    gems: 12
    melee: {die: r, limit: 5}
    ranged: {die: y, limit: 4}
    guard: o
    move: {base: 2, limit: 3}
    manipulation: {die: y, limit: 3}
    max-load: 13
    slowed-at: [8, 10]
    skills:
      {spell-caster: 8, concentration: 8, wall-wrecker: 10, sacrifice: 10, attack-from-beyond: ~}
  conan:
    name: Conan
    source: fan
    gems: 11
    melee: {die: r, limit: 5}
    ranged: {die: o, limit: 4}
    guard: o
    move: {base: 2, limit: 4}
    manipulation: {die: o, limit: 3}
    max-load: 12
    slowed-at: [8, 10]
    skills: {swimming: 6, leap: 8, climb: 9, wall-wrecker: 11, circular-strike: ~}
  hadrathus:
    name: Hadrathus
    source: fan
    gems: 10
    melee: {die: y, limit: 5}
    ranged: {die: y, limit: 4}
    guard: o
    move: {base: 2, limit: 2}
    manipulation: {die: o, limit: 3}
    max-load: 8
    slowed-at: [5, 7]
    skills: {leap: 5, concentration: 5, spell-caster: 5}
  shevatas:
    name: Shevatas
    source: fan
    gems: 10
    melee: {die: o, limit: 4}
    ranged: {die: o, limit: 4}
    guard: o
    move: {base: 3, limit: 4}
    manipulation: {die: r, limit: 3}
    max-load: 10
    slowed-at: [6, 9]
    skills: {evasive: 5, untouchable: 6, leap: 8, climb: 8, lock-picking: ~}
  belit:
    name: Belit
    source: fan
    gems: 9
    melee: {die: o, limit: 4}
    ranged: {die: y, limit: 3}
    guard: y
    move: {base: 2, limit: 4}
    manipulation: {die: o, limit: 5}
    max-load: 9
    slowed-at: [7, 9]
    skills: {swimming: 6, leap: 8, leadership: ~, support: ~, attack-from-beyond: ~}
  amra:
    name: Amra the Lion
    source: fan
    gems: 11
    melee: {die: r, limit: 4}
    ranged: {die: o, limit: 5}
    guard: o
    move: {base: 2, limit: 3}
    manipulation: {die: o, limit: 3}
    max-load: 11
    slowed-at: [10, 11]
    skills: {swimming: 6, concentration: 7, leap: 8, leadership: ~, counterattack: ~}
  balthus:
    name: Balthus
    source: fan
    gems: 10
    melee: {die: o, limit: 4}
    ranged: {die: o*, limit: 4}
    guard: o
    move: {base: 3, limit: 3}
    manipulation: {die: o, limit: 2}
    max-load: 10
    slowed-at: [7, 10]
    skills:
      {feline-grace: 7, swimming: 7, elite-shooter: 8, precision-shot: 8, leap: 8, leadership: ~}
    ruling: The free reroll comes with every die bought.
  conan-warlord:
    name: Conan Warlord
    source: fan
    gems: 11
    melee: {die: r, limit: 6}
    ranged: {die: o, limit: 4}
    guard: o
    move: {base: 2, limit: 4}
    manipulation: {die: o, limit: 3}
    max-load: 12
    slowed-at: [9, 11]
    skills: {swimming: 6, concentration: 7, leap: 8, climb: 9, circular-strike: ~}
  savage-belit:
    name: Savage Belit
    source: fan
    gems: 10
    melee: {die: o*, limit: 4}
    ranged: {die: y, limit: 3}
    guard: y
    move: {base: 3, limit: 4}
    manipulation: {die: o, limit: 4}
    max-load: 9
    slowed-at: [7, 8]
    skills: {swimming: 6, ambidextrous: 7, evasive: 7, leap: 8, attack-from-beyond: ~}
    ruling: The free reroll comes with every die bought.
  pelias:
    name: Pelias
    source: fan
    gems: 11
    melee: {die: y, limit: 4}
    ranged: {die: y, limit: 5}
    guard: y*
    move: {base: 2, limit: 3}
    manipulation: {die: o, limit: 4}
    max-load: 9
    slowed-at: [6, 8]
    skills: {spell-caster: 5, concentration: 5, attack-from-beyond: ~, jinx: ~, leadership: ~}
    ruling: The free reroll comes with every die bought.
