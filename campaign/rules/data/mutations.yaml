# What some warriors may buy when they are hired. A unit's `mutations` names one of these tables.
# Model-compiled facts, no rule text. Sources: as for equipment.yaml.
# later_cost_times multiplies the price of a warrior's second and later ones. `stat` may pass a racial maximum.
mutations:
  later_cost_times: 2
  list:
    - {name: Daemon Soul, cost: 20}
    - {name: Great Claw, cost: 50}
    - {name: Cloven Hoofs, cost: 40, stat: {M: 1}, aliases: [Cloven Hooves]}
    - {name: Tentacle, cost: 35, aliases: [Tentacles]}
    - {name: Blackblood, cost: 30}
    - {name: Spines, cost: 35}
    - {name: Scorpion Tail, cost: 40}
    - {name: Extra Arm, cost: 40}
    - {name: Hideous, cost: 40, rules: [Fear]}
blessings:
  later_cost_times: 2
  list:
    - {name: Stream of Corruption, cost: 25}
    - {name: Nurgle's Rot, cost: 50, rules: [Immune to Poison]}
    - {name: Cloud of Flies, cost: 25}
    - {name: Bloated Foulness, cost: 40, stat: {M: -1, T: 1, W: 1}}
    - {name: Mark of Nurgle, cost: 35, rules: [Immune to Poison], stat: {W: 1}}
    - {name: Hideous, cost: 40, rules: [Fear]}
sacred_markings:
  list:
    - {name: Oversized Jaws, cost: 40}
    - {name: Poison Glands, cost: 40}
    - {name: Mark of the Old Ones, cost: 50}
