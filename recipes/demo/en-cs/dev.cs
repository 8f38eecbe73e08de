Chce jít do nemocnice.
Proč Laura myje hrnek?
Starý muž chce číst pod stromem novou knihu.
Naše teta prodává na trhu okurky.
Student chce koupit vejce, rajčata a máslo.
Mohan nechce dnes nakrmit bílého psa.
Kdo jí v kuchyni banán?
Zpěvačka nezpívá, protože je smutná.
Učitelka chce pít vodu, ale nechce pít čaj.
Napsala svému sousedovi e-mail.
Naše kočka nesedí pod postelí.
Moje sestra chce koupit rýži, maso a banány.
Žena nikdy nekrmí svého koně.
Pavlova teta ví, že můj strýc nemá žízeň.
Kde plave mladý lékař?
Náš otec nikdy nepije čaj.
Mladá zpěvačka sedí v parku.
Co Laura pila s Pavlem?
Chce Pavel pracovat v Dillí?
Pavel chce plavat v jezeře.
Tato kaše je velmi studená.
Muži každé ráno čtou e-maily.
V tašce byly dva telefony.
Laura ráno poslala Mohanovi e-mail.
Šla Mira ráno do školy?
Toto auto bylo velmi drahé.
Co jedla malá kočka?
Kdy Lauřin bratr jedl okurky?
Pavel chce jíst vejce, protože má hlad.
Chci koupit chléb, banány a sýr.
Na zahradě je velký míč.
Proč si dívka hraje na zahradě?
Můj soused řekl: „Večer jsme byli nemocní.“
Pije Pavel někdy džus?
Proč tvoje babička umyla hrnek?
Mira chce pracovat v knihovně.
Nechce v pátek jít do knihovny.
Dívka si hraje s Mirou na zahradě.
Každý den si černá kočka hraje na zahradě.
Dívky si nechtějí hrát v parku.
Proč kráva nejí trávu?
Co chce Eva večer pít?
Miřino auto není za domem.
Chci plavat se svým otcem v jezeře.
Anna chce pracovat v restauraci.
Bílá kráva nespí pod stromem.
Lékař neplave v řece.
Náš otec není nemocný.
Mikko hledal svého králíka a Mira hledala svou tašku.
V tašce jsou tři dlouhé dopisy.
Moje sestra ukazuje ženě své auto.
Anna byla minulý týden šťastná.
Mira nechce jít do obchodu.
Žena potřebuje okurky a rajčata.
Mira ví, že Laura chce večer nakrmit psa.
Jsou malé děti smutné?
Uvařila v kuchyni čaj.
Proč Mira vaří kaši?
Moje teta chce jít s Mikkem do knihovny.
Kde tvoje sestra jí rýži?
Lékař často krmí kozu.
Mohan koupil kabát, protože byl levný.
Můj bratr tančil doma a Pavel tančil na zahradě.
Malá dívka minulý týden četla zajímavou knihu.
Náš soused včera neopravil auto.
Kdy Anna šla do školy?
Pes není na zahradě.
Lauřina matka nechce jít do parku.
Anna koupila dům a zpěvačka koupila novou židli.
Laura nebyla večer v Tallinnu.
Mikkův soused chce koupit stůl, protože je levný.
Kdy chce Martin poslat Evě e-mail?
Jí opice každý den jablka?
Moje matka kupuje na trhu velké pomeranče.
Dívka si hraje se svým dědečkem za domem.
Co chce malý chlapec nakreslit doma?
Černý kůň spal na poli.
Annin strýc tančí, protože je šťastný.
Laura každé ráno pracuje doma.
Ženy ráno nešly domů.
Starý muž koupil okurky, cukr a kávu.
Náš otec dnes nekoupil židli.
Fotka je velmi krásná.
Pavel jedl polévku, ale nejedl kaši.
Můj bratr řekl: „V pondělí jsme byli unavení.“
Můj soused čte dlouhé e-maily.
Dívka často jí sýr.
Plave muž často v jezeře?
Můj soused chce jet do Londýna.
Chceme večer jít domů.
Mikkův kamarád prodal svůj počítač, ale neprodal svůj dům.
Proč chtějí mladí muži pít kávu?
Eva řekla: „Moje kočka je malá.“
Mikko často pije čerstvý džus.
Kočka nikdy nepije vodu.
Proč Mira nespí na zahradě?
Mohan není v knihovně.
Je Annin bratr v parku?
V ledničce jsou tři jablka.
Eva umyla své kolo, protože bylo špinavé.
