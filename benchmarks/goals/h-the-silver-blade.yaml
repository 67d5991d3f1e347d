# side: heroes
# idea: Only the worse weapon, which lies the other way, can hurt the enemy.
# solution: stance conan aggressive; move conan 15; take conan kris; move conan 16; move conan 17; melee conan captain gems=5 with=kris
format: 1
game: conan
title: The silver blade
objective: Kill the wight. Only the kris can harm it.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: conan, at: 16, carries: [battle-axe]}]
objects: [{item: kris, at: 15}]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, name: Wight, life: 1, at: 17}]}
rules:
  - {name: Bloodless, modify: {damage: {set: 0}}, who: captain, if: {not: {attack: {with: kris}}}}
  - {name: Silver, modify: {ignores-armor: true}, if: {attack: {with: kris}}}
victory: {heroes: {dead: captain}, out-of-time: overlord}
