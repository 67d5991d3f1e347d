# side: heroes
# idea: An enemy that cannot be hurt must be shoved twice, each time to the right neighbour.
# solution: stance conan aggressive; move conan 8; act conan shove captain; choose 9; move conan 9; act conan shove captain; choose 3
format: 1
game: conan
title: Over the edge
objective: No blow harms the golem. Shove it over the cliff edge.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: conan, at: 16}]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, name: Golem, life: 5, at: 8}]}
rules:
  - {name: Stone, modify: {damage: {set: 0}}, who: captain}
  - action: shove
    who: heroes
    target: {model: enemies-here}
    do: [{choose: {areas: {next-to: self}}}, {move: here}]
  - {name: The drop, when: {enters: 3, who: captain}, do: {kill: them}}
victory: {heroes: {dead: captain}, out-of-time: overlord}
