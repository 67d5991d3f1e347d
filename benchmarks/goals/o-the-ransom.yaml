# side: overlord
# idea: The winning action costs more gems than two turns bring, so they must be saved.
# solution: end; end; activate 1; act shubba bargain
format: 1
game: conan
title: The ransom
objective: Save 8 gems for Shubba's bargain.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
overlord:
  reserve: 0
  fatigue: 12
  recovery: 3
  river: [{unit: shubba, life: 4, at: 22}, {unit: hyenas, at: [24, 24]}]
rules:
  - {action: bargain, who: shubba, cost: 8, do: {win: overlord}}
victory: {out-of-time: heroes}
