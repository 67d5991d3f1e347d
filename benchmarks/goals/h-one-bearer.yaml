# side: heroes
# idea: Three items start in different places, and one hero must leave with them all.
# solution: stance conan aggressive; stance shevatas aggressive; move conan 15; give conan shevatas pictish-fetish; move shevatas 25; take shevatas elixir; move shevatas 27; flee shevatas
format: 1
game: conan
title: One bearer
objective: One hero must flee by the southwest trail with the crown, the fetish and the elixir.
house: [scenario]
map: village
turns: 5
first: heroes
heroes:
  - {hero: conan, at: 7, carries: [pictish-fetish]}
  - {hero: shevatas, at: 15, carries: [xuthals-crown]}
objects: [{item: elixir, at: 25}]
exits: [27]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 5, at: 20}]}
victory:
  heroes: {fled: {with: [xuthals-crown, pictish-fetish, elixir]}}
  out-of-time: overlord
