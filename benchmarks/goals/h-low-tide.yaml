# side: heroes
# idea: The only road is deadly until a later turn, so the hero must wait.
# solution: stance conan aggressive; end; stance conan aggressive; end; stance conan aggressive; move conan 9; move conan 3
format: 1
game: conan
title: Low tide
objective: Reach the cliff edge. Until turn 3, whoever enters the totem yard drowns.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: conan, at: 8}]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 5, at: 20}]}
rules:
  - {name: High tide, when: {enters: 9, who: heroes}, if: {turn: {at-most: 2}}, do: {kill: them}}
victory: {heroes: {stands: 3}, overlord: {heroes-left: 0}, out-of-time: overlord}
