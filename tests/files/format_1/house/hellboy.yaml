bosses:
  baba-yaga: {melee: 6, health: 10, source: rulebook, ruling: ""}
confrontations:
  supper-time: {health: 0, fury: 0}
numbers: {rest-healing: 2}
