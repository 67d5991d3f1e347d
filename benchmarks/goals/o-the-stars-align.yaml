# side: overlord
# idea: The winning event is offered only while one tile leads the River.
# solution: activate 1; end; activate 1; end; end; activate 2; event 2
format: 1
game: conan
title: The stars align
objective: Choose the Summoning, which needs Zogar Sag's tile at the front of the River.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
overlord:
  reserve: 6
  recovery: 4
  river:
    - {unit: hyenas, at: [24]}
    - {unit: pict-hunters, at: [28]}
    - {unit: zogar-sag, life: 5, at: 22}
    - event
  events:
    - {name: Rest, recover: 2}
    - {name: Summoning, if: {in-river: {tile: zogar-sag, place: 1}}, win: overlord}
victory: {out-of-time: heroes}
