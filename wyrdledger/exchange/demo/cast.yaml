# The demo league as it was founded. This is a campaign file with no battles; season.py plays them.
campaign: The Ashfall League
warbands:
  - name: Tallow Street Irregulars
    type: reiklanders
    player: Maren
    warriors:
      - {name: Captain Ottokar Venn, type: Mercenary Captain, equipment: [Sword, Pistol, Helmet]}
      - {name: Liesel Harrow, type: Champion, equipment: [Sword, Club]}
      - {name: Big Anselm, type: Champion, equipment: [Double-handed Weapon]}
      - {name: Wick, type: Youngblood, equipment: [Club]}
      - {name: Tansy Krell, type: Youngblood, equipment: [Axe]}
      - {name: The Chandlers, type: Warrior, models: 4, equipment: [Club]}
      - {name: The Lamplighters, type: Marksman, models: 3, equipment: [Crossbow]}
  - name: Sisters of the Last Bell
    type: sisters-of-sigmar
    player: Idris
    warriors:
      - {name: Mother Walburga, type: Sigmarite Matriarch, equipment: [Sigmarite Warhammer, Steel Whip, Helmet]}
      - {name: Sister Edeltraud, type: Sister Superior, equipment: [Sigmarite Warhammer, Sling]}
      - {name: Sister Notburga, type: Sister Superior, equipment: [Steel Whip, Club]}
      - {name: Sister Jutta, type: Sister Superior, equipment: [Flail]}
      - {name: Blind Odilia, type: Augur, equipment: [Club, Sling]}
      - {name: The Vespers, type: Sigmarite Sister, models: 4, equipment: [Club, Sling]}
      - {name: The Matins, type: Novice, models: 3, equipment: [Club, Sling]}
  - name: The Gutterknives
    type: skaven
    player: Priya
    warriors:
      - {name: Vrisk Halftail, type: Assassin Adept, equipment: [Weeping Blades, Sling]}
      - {name: Sootpaw, type: Black Skaven, equipment: [Fighting Claws]}
      - {name: Krit the Quiet, type: Black Skaven, equipment: [Sword, Sling]}
      - {name: Old Mange, type: Eshin Sorcerer, equipment: [Sling]}
      - {name: Nib, type: Night Runner, equipment: [Club, Sling]}
      - {name: Tatter, type: Night Runner, equipment: [Club, Sling]}
      - {name: The Drain Litter, type: Verminkin, models: 5, equipment: [Club, Sling]}
      - {name: The Nibblers, type: Giant Rat, models: 2}
  - name: House Morvane
    type: undead
    player: Tomasz
    warriors:
      - {name: Countess Ysolde Morvane, type: Vampire, equipment: [Sword, Halberd]}
      - {name: Doctor Quill, type: Necromancer, equipment: [Bow]}
      - {name: Mumbles, type: Dreg, equipment: [Club, Short Bow]}
      - {name: Lame Petrik, type: Dreg, equipment: [Club]}
      - {name: Agathe Crook, type: Dreg, equipment: [Axe]}
      - {name: The Late Servants, type: Zombie, models: 4}
      - {name: The Poor Relations, type: Ghoul, models: 3}
  - name: The Cinder Tribunal
    type: witch-hunters
    player: Noor
    warriors:
      - {name: Judge Erasmus Thale, type: Witch Hunter Captain, equipment: [Sword, Crossbow]}
      - {name: Father Gebhard, type: Warrior-Priest, equipment: [Club, Shield]}
      - {name: Constance Rook, type: Witch Hunter, equipment: [Axe, Crossbow]}
      - {name: Silent Jorg, type: Witch Hunter, equipment: [Sword, Pistol]}
      - {name: Ambrose Pike, type: Witch Hunter, equipment: [Axe]}
      - {name: The Sorry Men, type: Flagellant, models: 3, equipment: [Flail]}
      - {name: The Bailiffs, type: Warhound, models: 3}
  - name: Choir of the Open Eye
    type: cult-of-the-possessed
    player: Callum
    warriors:
      - {name: Cantor Malachai, type: Magister, equipment: [Sword, Bow]}
      - {name: What Was Dieter, type: Possessed}
      - {name: The Guest, type: Possessed}
      - {name: The Tenors, type: Brethren, models: 4, equipment: [Club]}
      - {name: The Basses, type: Darksoul, models: 2, equipment: [Flail]}
  - name: Grukk's Debt Kollektors
    type: orc-mob
    player: Bea
    warriors:
      - {name: Grukk Two-Ledgers, type: Orc Boss, equipment: [Sword, Axe, Helmet]}
      - {name: Mad Uzgit, type: Orc Shaman, equipment: [Club]}
      - {name: Borzag, type: Orc Big 'Un, equipment: [Double-handed Weapon]}
      - {name: Nuggrot, type: Orc Big 'Un, equipment: [Axe, Crossbow]}
      - {name: Da Knockers, type: Orc Boy, models: 4, equipment: [Club]}
      - {name: Da Small Print, type: Goblin Warrior, models: 4, equipment: [Short Bow]}
  - name: Deepdelve Salvage Company
    type: dwarf-treasure-hunters
    player: Yusuf
    warriors:
      - {name: Thane Orrin Deepdelve, type: Dwarf Noble, equipment: [Dwarf Axe, Helmet]}
      - {name: Hilda Brassgauge, type: Dwarf Engineer, equipment: [Crossbow]}
      - {name: Skarri the Unpaid, type: Troll Slayer, equipment: [Axe, Club]}
      - {name: Red Dorn, type: Troll Slayer, equipment: [Double-handed Weapon]}
      - {name: The Surveyors, type: Dwarf Thunderer, models: 2, equipment: [Crossbow]}
      - {name: The Apprentices, type: Beardling, models: 2, equipment: [Club]}
