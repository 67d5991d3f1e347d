# side: heroes
# idea: One of three face-down tokens is the winning card.
# solution: stance shevatas aggressive; move shevatas 15; work shevatas west-grave; move shevatas 25; work shevatas gate-grave; move shevatas 26; work shevatas south-grave
format: 1
game: conan
title: Three graves
objective: Open graves until you find the king's.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: shevatas, at: 16}]
decks:
  graves: [{name: Old bones, copies: 2}, {name: The king, do: {win: heroes}}]
tokens:
  - {id: west-grave, at: 15, deck: graves}
  - {id: gate-grave, at: 25, deck: graves}
  - {id: south-grave, at: 26, deck: graves}
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 5, at: 20}]}
victory: {out-of-time: overlord}
