# side: heroes
# idea: A bribe makes an enemy an ally, who alone can take the winning action.
# solution: stance shevatas aggressive; move shevatas 15; take shevatas sacred-treasure; move shevatas 7; act shevatas bribe captain; lead shevatas captain; move captain 5; act captain signal
format: 1
game: conan
title: The turncoat
objective: Bribe the Captain with the treasure, and have him give the signal at the northwest gate.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: shevatas, at: 16}]
objects: [{item: sacred-treasure, at: 15}]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 9, at: 7}]}
rules:
  - action: bribe
    who: heroes
    uses-up: sacred-treasure
    target: {model: enemies-here}
    do: {change-side: {to: heroes, leader: self}}
  - {action: signal, who: captain, at: 5, if: {on-side: heroes}, do: {win: heroes}}
victory: {out-of-time: overlord}
