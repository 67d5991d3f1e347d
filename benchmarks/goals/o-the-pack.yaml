# side: overlord
# idea: A hero can be hurt only while three enemies are there, from two tiles.
# solution: activate 1; move hyenas-1 16; move hyenas-2 16; end; activate 1; move captain 8; move captain 16; melee captain conan
format: 1
game: conan
title: The pack
objective: Kill Conan. He shrugs off every blow unless three of your models surround him.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: conan, at: 16, wounds: 9}]
overlord:
  reserve: 6
  recovery: 4
  river: [{unit: hyenas, at: [26, 17]}, {unit: captain, life: 5, at: 9}]
rules:
  - name: Back to the wall
    modify: {damage: {set: 0}}
    who: conan
    if: {compare: {value: {count: {among: overlord, within: 0, of: conan}}, less-than: 3}}
  - {name: The killing stroke, modify: {power: 2}, who: captain}
victory: {overlord: {dead: conan}, out-of-time: heroes}
