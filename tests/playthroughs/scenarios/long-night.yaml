# A Hellboy case that outlasts its decks, and in which agents are knocked out and come round.
format: 1
game: hellboy
title: A long night
map: hut-on-hens-legs
team: [liz, johann]
start: forest-edge
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: drowned-butler}
doom: 30
unexpected-threat: true

numbers: {cubes: 1, capacity: 3}
minions:
  bog-whelp: {melee: 1, health: 1, figures: 1}
  marsh-wisp: {ranged: 1, health: 1, figures: 1}
  fen-hound: {melee: 1, health: 1, figures: 1}
  drowned-butler: {melee: 1, health: 1, figures: 1}
bosses:
  sexton: {melee: 0, ranged: 0}
  baba-yaga: {melee: 0, ranged: 0}

points:
  pit: {name: Pit, at: forest-edge, do: [{hurt: 20}, {attack: 2, who: nearest}]}

case:
  - {id: vigil, name: Vigil, goal: Last until morning., do: {set-up: pit}}

confrontation: {lair: stove, found: dawn, late: dawn}
confrontations:
  dawn: {name: Dawn, boss: sexton, health: 20, rounds: 12}
