# side: overlord
# idea: A unit must pick up an item, and leave with it by an exit on the other side.
# solution: activate 1; move captain 15; take captain xuthals-crown; end; activate 1; move captain 16; move captain 17; move captain 13; move captain 19; flee captain
format: 1
game: conan
title: The cutpurse
objective: The Captain must steal the crown, and flee by the east trail.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
objects: [{item: xuthals-crown, at: 15}]
exits: [19]
overlord: {reserve: 6, recovery: 4, river: [{unit: captain, life: 5, at: 16}]}
rules:
  - {modify: {manipulates: true, max-load: 2, flees: true}, who: captain}
victory: {overlord: {escaped: {who: captain, with: xuthals-crown}}, out-of-time: heroes}
