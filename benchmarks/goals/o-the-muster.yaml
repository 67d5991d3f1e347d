# side: overlord
# idea: Reinforcements must be called, and then gathered in an area far from the hero.
# solution: activate 2; reinforce guards-2 19; reinforce guards-3 19; activate 1; move guards-1 9; move guards-2 13; move guards-2 9; move guards-3 13; move guards-3 9
format: 1
game: conan
title: The muster
objective: Have three guards in the totem yard.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
overlord:
  reserve: 6
  recovery: 4
  river: [{id: guards, unit: bossonian-guards, at: [8], pool: 2}, event]
  events: [{reinforce: 2}]
  reinforce-at: [19]
victory:
  overlord: {compare: {value: {count: {among: guards, at: 9}}, at-least: 3}}
  out-of-time: heroes
