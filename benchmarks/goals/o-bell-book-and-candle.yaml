# side: overlord
# idea: Three actions must be taken in one order, and a wrong one starts it all again.
# solution: activate 1; act zogar-sag read; end; activate 1; act zogar-sag snuff; end; end; activate 1; act zogar-sag ring
format: 1
game: conan
title: Bell book and candle
objective: Read the book, snuff the candle and ring the bell, in that order.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
counters: {rite: {name: The rite, max: 3}}
overlord: {reserve: 6, recovery: 4, river: [{unit: zogar-sag, life: 5, at: 9}]}
rules:
  - action: ring
    who: zogar-sag
    do: {if: {counter: {rite: 2}}, set: {rite: 3}, else: {set: {rite: 0}}}
  - action: snuff
    who: zogar-sag
    do: {if: {counter: {rite: 1}}, set: {rite: 2}, else: {set: {rite: 0}}}
  - {action: read, who: zogar-sag, do: {set: {rite: 1}}}
victory: {overlord: {counter: {rite: 3}}, out-of-time: heroes}
