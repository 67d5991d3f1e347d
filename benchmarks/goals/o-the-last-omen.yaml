# side: overlord
# idea: A deck must be emptied, by the one option of a choice that draws from it.
# solution: activate 1; act shubba scry; option 2; end; activate 1; act shubba scry; option 2; end; end; activate 1; act shubba scry; option 2
format: 1
game: conan
title: The last omen
objective: Draw every omen. Shubba can scry only in the shaman's hut.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
decks:
  omens: [{name: Crows, copies: 2}, {name: Eclipse, do: {recover: 1}}]
overlord: {reserve: 6, recovery: 4, river: [{unit: shubba, life: 4, at: 22}]}
rules:
  - action: scry
    who: shubba
    at: 22
    do:
      choose:
        options:
          - {name: Drain the heroes, do: [{tire: {who: heroes, amount: 2}}, {recover: 2}]}
          - {name: Read an omen, do: {draw: omens}}
victory: {overlord: {compare: {value: {cards: omens}, is: 0}}, out-of-time: heroes}
