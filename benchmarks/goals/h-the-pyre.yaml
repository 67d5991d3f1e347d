# side: heroes
# idea: A death is replaced, unless the area has first been given a mark.
# solution: stance conan aggressive; move conan 8; act conan kindle; melee conan shubba gems=5 with=sword
format: 1
game: conan
title: The pyre
objective: Kill the ghoul. It rises again unless it falls in a fire.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: conan, at: 7, carries: [sword]}]
marks: {fire: {}}
overlord: {reserve: 0, recovery: 0, river: [{unit: shubba, name: Ghoul, life: 1, at: 8}]}
rules:
  - {action: kindle, who: heroes, do: {mark: fire}}
  - name: It rises again
    instead-of: {dies: shubba}
    if: {not: {marked: fire}}
    do: {say: The ghoul gets up.}
victory: {heroes: {dead: shubba}, out-of-time: overlord}
