# side: heroes
# idea: A modifier bars the exit to a laden hero, who must drop good gear and keep the prize.
# solution: stance conan aggressive; drop conan halberd; drop conan chain-mail; move conan 13; move conan 19; flee conan
format: 1
game: conan
title: Travel light
objective: Flee by the east trail with the crown. The rope bridge bears a load of 2 at most.
house: [scenario]
map: village
turns: 5
first: heroes
heroes: [{hero: conan, at: 17, carries: [halberd, chain-mail, xuthals-crown]}]
exits: [19]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 5, at: 20}]}
rules:
  - name: The rope bridge
    modify: {flees: false}
    who: heroes
    if: {compare: {value: {load: them}, more-than: 2}}
victory: {heroes: {fled: {with: xuthals-crown}}, out-of-time: overlord}
