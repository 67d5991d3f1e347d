# side: overlord
# idea: One unit must wake another, which alone is strong enough to break a door.
# solution: activate 1; move captain 9; act captain drum; end; activate 1; move thak 16; melee thak gate
format: 1
game: conan
title: Wake the ram
objective: Beat the drum in the totem yard to wake Thak, and have him break the chief's gate.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
counters: {drum: {name: Drumbeats, max: 1}}
doors: [{id: gate, between: [12, 16], locked: true, sturdy: true, strength: 7}]
overlord:
  reserve: 6
  recovery: 4
  river: [{unit: captain, life: 5, at: 13}, {unit: thak, life: 6, at: 26}]
rules:
  - {name: Asleep, modify: {asleep: true}, who: thak, if: {counter: {drum: 0}}}
  - {name: Battering ram, modify: {power: 7}, who: thak}
  - {action: drum, who: captain, at: 9, do: {set: {drum: 1}}}
victory: {overlord: {dead: gate}, out-of-time: heroes}
