# The skills of close combat, and the items that parry.
format: 1
game: conan
title: Melee
map: board.tmx
turns: 4

heroes:
  - {hero: conan, at: market, carries: [halberd, leather-armor, life-potion]}
  - {hero: shevatas, at: market, carries: [sword, dagger, dagger]}
  - {hero: yogah, at: market, carries: [shield, tribal-mace, chain-mail]}
sheets:
  conan: {skills: [circular-strike, counterattack, fascination]}
  shevatas: {skills: [ambidextrous, precision-strike, reach, support]}
  yogah: {skills: [bodyguard, sacrifice, attack-from-beyond, concentration]}

overlord:
  reserve: 10
  recovery: 6
  river:
    - {unit: thugs, at: [market, market, alley, square]}
    - {unit: duellist, life: 4, at: market}
    - {unit: ghoul, life: 2, at: field}
    - {unit: pikemen, at: [square, field]}
units:
  thugs: {move: 2, melee: o y, skills: [sacrifice]}
  duellist: {move: 2, armor: 1, melee: r* o, skills: [counterattack, precision-strike, support]}
  ghoul: {move: 2, melee: r r, skills: [attack-from-beyond, horror, jinx]}
  pikemen: {move: 1, armor: 1, melee: r o, skills: [reach, blocking]}

victory:
  heroes: {dead: overlord}
  overlord: {heroes-left: 0}
