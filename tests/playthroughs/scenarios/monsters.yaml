# Webs, coils, and models that cannot simply be attacked.
format: 1
game: conan
title: Monsters
map: board.tmx
turns: 4
first: overlord

heroes:
  - {hero: conan, at: market, carries: [battle-axe, buckler]}
  - {hero: belit, at: market, carries: [parrying-dagger, kris]}
  - {hero: shevatas, at: square, carries: [bossonian-bow, shield]}
sheets:
  conan: {skills: [constriction, horror, jinx]}
  belit: {skills: [protected, web-projection, ambidextrous]}
  shevatas: {skills: [untouchable, feline-grace, bodyguard]}

overlord:
  reserve: 10
  recovery: 6
  river:
    - {unit: python, life: 6, at: field}
    - {unit: spider, life: 4, at: alley}
    - {unit: siren, life: 3, at: market}
    - {unit: priest, life: 2, at: market}
units:
  python: {move: 2, armor: 1, melee: r* r*, skills: [constriction, reach], monster: true}
  spider: {move: 2, melee: o, skills: [web-projection, climb]}
  siren: {move: 2, melee: o y, skills: [fascination]}
  priest: {move: 1, melee: y, skills: [protected, bodyguard]}

exits: [porch, market]
victory:
  heroes: {dead: [python, spider]}
  overlord: {heroes-left: 0}
  out-of-time: nobody
