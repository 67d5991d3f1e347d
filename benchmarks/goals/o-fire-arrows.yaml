# side: overlord
# idea: Three areas must be marked from a distance, and a fourth must not be.
# solution: activate 1; act archers-1 ignite 15; act archers-2 ignite 17; end; activate 1; move archers-1 8; act archers-1 ignite 9
format: 1
game: conan
title: Fire arrows
objective: Set fire to the long hut lane, the east lane and the totem yard, but not to the north lane.
house: [scenario]
map: village
turns: 5
first: overlord
heroes: [{hero: pelias, at: 4}]
marks: {fire: {}}
overlord:
  reserve: 6
  recovery: 4
  river: [{id: archers, unit: bossonian-archers, at: [16, 16]}]
rules:
  - {action: ignite, who: archers, target: {area: {distance: 1}}, do: {mark: fire}}
victory:
  overlord: {marked: {id: fire, at: [9, 15, 17]}, not: {marked: {id: fire, at: 8}}}
  out-of-time: heroes
