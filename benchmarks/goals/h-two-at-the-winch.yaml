# side: heroes
# idea: Two heroes must meet to take one action, which opens the only door.
# solution: stance conan aggressive; stance shevatas aggressive; move conan 8; move shevatas 8; act conan wind with=shevatas; move shevatas 16; move shevatas 12
format: 1
game: conan
title: Two at the winch
objective: Wind the winch together in the north lane, then get into the chief's hut.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: conan, at: 7}, {hero: shevatas, at: 9}]
doors: [{id: grille, between: [12, 16], locked: true, sturdy: true}]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 5, at: 20}]}
rules:
  - {name: Stout walls, modify: {skills: {remove: wall-wrecker}}, who: heroes}
  - {action: wind, who: heroes, with: heroes, at: 8, once: true, do: {open: grille}}
victory: {heroes: {stands: 12}, out-of-time: overlord}
