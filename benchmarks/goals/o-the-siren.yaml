# side: overlord
# idea: An event lets the Overlord walk the heroes' ally a little way, and it takes two.
# solution: activate 2; move lion 16; move lion 17; end; activate 2; move lion 23
format: 1
game: conan
title: The siren
objective: Lure the lion into the back yard.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
allies: [{id: lion, unit: conans-lion, life: 4, at: 15}]
overlord:
  reserve: 6
  recovery: 4
  river: [{unit: hyenas, at: [24]}, event]
  events: [{name: The song, command: {who: lion, by: overlord, may: move, points: 2}}]
victory: {overlord: {stands: {who: lion, at: 23}}, out-of-time: heroes}
