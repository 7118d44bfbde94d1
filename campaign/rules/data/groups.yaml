# Which warband lists the rules mean by "human", "evil" and so on. Model-labelled: no such table is printed.
# A host's own list joins a group by naming it under `groups`.
any-amazon: [amazons-lustria, amazons-mordheim]
any-bretonnian: [bretonnian-chapel-guard, bretonnians, order-of-the-mare]
any-chaos: [beastmen-raiders, black-dwarfs, carnival-of-chaos, court-of-the-profane-pleasures, cult-of-the-possessed,
    marauders-hung, marauders-kurgan, marauders-norse, the-cursed-cavalcade, the-sons-of-hashut]
any-chaos-dwarf: [black-dwarfs, the-sons-of-hashut]
any-dark-elf: [dark-elves, druchii]
any-dwarf: [dwarf-rangers, dwarf-slayer-cult, dwarf-treasure-hunters]
any-elf: [dark-elves, druchii, shadow-warriors, wood-elves]
any-evil: [beastmen-raiders, black-dwarfs, black-orcs, carnival-of-chaos, court-of-the-profane-pleasures,
    cult-of-the-possessed, dark-elves, druchii, forest-goblins, marauders-hung, marauders-kurgan, marauders-norse,
    masters-of-horror, necrarchs, night-goblins, night-goblins-web, orc-mob, skaven, skaven-of-clan-moulder,
    skaven-of-clan-pestilens, snotlings, survivors-of-strigos, the-cursed-cavalcade, the-restless-dead,
    the-sons-of-hashut, tomb-guardians, undead]
any-goblin: [forest-goblins, night-goblins, night-goblins-web]
any-good: [arabian-tomb-raiders, averlanders, battle-monks-of-cathay, bretonnian-chapel-guard, bretonnians,
    dreamwalkers, dwarf-rangers, dwarf-slayer-cult, dwarf-treasure-hunters, gunnery-school-of-nuln, halflings,
    horned-hunters, imperial-outriders, kislevites, marienburgers, mazzalupo, merchant-caravans, middenheimers,
    mootlanders, nipponese-expedition, order-of-the-mare, ostermarkers, ostlanders, outlaws-of-stirwood-forest,
    outlaws-of-stirwood-forest-redux, protectorate-of-sigmar, reiklanders, shadow-warriors, sisters-of-sigmar,
    sorcerous-society, tileans-miragliano, tileans-remas, tileans-trantio, vampire-hunters-of-sylvania, witch-hunters,
    wood-elves]
any-good-elf: [shadow-warriors, wood-elves]
any-greenskin: [black-orcs, forest-goblins, night-goblins, night-goblins-web, orc-mob, snotlings]
any-human: [amazons-lustria, amazons-mordheim, arabian-tomb-raiders, averlanders, battle-monks-of-cathay,
    bretonnian-chapel-guard, bretonnians, carnival-of-chaos, court-of-the-profane-pleasures, cult-of-the-possessed,
    dreamwalkers, grave-robbers, gunnery-school-of-nuln, hochland-bandits, horned-hunters, imperial-outriders,
    kislevites, lustrian-reavers, marauders-hung, marauders-kurgan, marauders-norse, marienburgers, mazzalupo,
    merchant-caravans, middenheimers, nipponese-expedition, norse-explorers, order-of-the-mare, ostermarkers,
    ostlanders, outlaws-of-stirwood-forest, outlaws-of-stirwood-forest-redux, pirates, pit-fighters,
    protectorate-of-sigmar, reiklanders, sisters-of-sigmar, sorcerous-society, the-cursed-cavalcade,
    tileans-miragliano, tileans-remas, tileans-trantio, vampire-hunters-of-sylvania, witch-hunters]
any-marauder: [marauders-hung, marauders-kurgan, marauders-norse]
any-mercenary: [averlanders, gunnery-school-of-nuln, marienburgers, middenheimers, ostermarkers, ostlanders,
    reiklanders, tileans-miragliano, tileans-remas, tileans-trantio]
any-night-goblin: [night-goblins, night-goblins-web]
any-ogre: [maneaters, ogre-hunting-party]
any-skaven: [skaven, skaven-of-clan-moulder, skaven-of-clan-pestilens]
any-tilean: [tileans-miragliano, tileans-remas, tileans-trantio]
any-undead: [masters-of-horror, necrarchs, survivors-of-strigos, the-restless-dead, tomb-guardians, undead]
