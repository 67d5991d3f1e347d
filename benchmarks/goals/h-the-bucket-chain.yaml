# side: heroes
# idea: Marks must be removed with an item that is used up, and fetched again for each.
# solution: stance shevatas aggressive; act shevatas fill; move shevatas 15; act shevatas douse; end; stance shevatas aggressive; move shevatas 16; act shevatas fill; move shevatas 17; act shevatas douse
format: 1
game: conan
title: The bucket chain
objective: Put out both fires with water from the village centre.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: shevatas, at: 16}]
items: {water: {name: Bucket of water, load: 1}}
marks: {fire: {at: [15, 17]}}
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 5, at: 20}]}
rules:
  - {action: fill, who: heroes, at: 16, if: {not: {carries: water}}, do: {give: water}}
  - {action: douse, who: heroes, if: {marked: fire}, uses-up: water, do: {unmark: fire}}
victory: {heroes: {compare: {value: {marks: fire}, is: 0}}, out-of-time: overlord}
