# Every kind of ground and border, and the skills that cross them.
format: 1
game: conan
title: Terrain
map: board.tmx
turns: 5

heroes:
  - {hero: conan, at: field, carries: [sword, crossbow]}
  - {hero: shevatas, at: rampart, carries: [sack]}
  - {hero: belit, at: nook, carries: [ballast]}
  - {hero: hadrathus, at: rampart}
sheets:
  conan: {skills: [wall-wrecker, climb, swimming]}
  shevatas: {skills: {evasive: ~, leap: ~, climb: 4}}
  belit: {skills: [swimming, feline-grace, reach]}
  hadrathus: {skills: [intangible]}
items:
  sack: {load: 3, life: 2}
  ballast: {load: 7}
falling: {dice: r o, with-leap: y}

overlord:
  reserve: 10
  recovery: 6
  river:
    - {unit: bats, at: [crag, pond]}
    - {unit: ogre, life: 4, at: hut}
    - {unit: sentries, at: [rampart, rampart, hut, nook]}
    - {unit: lurker, life: 2, at: slide}
units:
  bats: {move: 3, melee: y, skills: [flying]}
  ogre: {move: 4, melee: o, skills: [wall-wrecker, blocking], monster: true}
  sentries: {move: 2, melee: y}
  lurker: {move: 3, melee: y, skills: [leap, climb, reach]}

exits: [porch, pond]
victory:
  overlord: {heroes-left: 0}
