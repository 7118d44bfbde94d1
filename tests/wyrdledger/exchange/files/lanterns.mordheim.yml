warband: Grey Lanterns (Witch Hunters)
campaign: 2
gc: 35
shards: 2
equipment: Sword, 2x Helmet, Brass Key (rusty, bent)
objective:

heros:
  - hero: Ada (the Elder) {60gc} (Captain) [26XP]
    stats: M4, WS5, BS4, S3(4), T3, W1, I4, A1, Ld8, Sv5+
    weapons: Dagger, Sword, 2x Pistol
    armour: Light Armour, Rabbits Foot
    rules: Leader, Step Aside, Oath: never lie
    skilllists: Combat, Shooting, Academic, Strength, Speed

  - hero: Brother Zoë #2 (Warrior Priest) [15XP]
    stats: M3, WS3, BS3, S3, T3, W1, I3, A1, Ld8, Sv+1
    weapons: Club, Mace or Hammer, Dagger, Dagger
    armour:
    rules: Prayers (Healing Hand [-1], Soulfire)
    injuries: Leg Wound, old battle wound

  - hero: Cull (Zealot) [6XP]
    stats: M4, WS3, BS2, S3, T3, W1, I3, A1, Ld7
    weapons: Axe
    skilllists: Combat, Speed

  - hero: Gorm (Ogre Bodyguard) [1XP]
    stats: M6, WS3, BS2, S4, T4, W3, I3, A2, Ld7, Sv6+
    hiredsword: true

henchmen:
  - group: The Lads (4x Zealots) [3XP]
    stats: M4, WS2, BS2, S3, T3, W1, I4, A1, Ld7, Sv-
    weapons: Dagger, Club

  - group: Old Smoky (1 Steam Hound) [0XP]
    stats: M2D6, WS3, BS0, S5, T5, W2, I1, A2, Ld10, Sv-
    rules: Large

notes:
  - hero: Dunstan (away) (Witch Hunter) [9XP]
    weapons: Axe
