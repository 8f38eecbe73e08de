Mladá žena mi dala deštník.
Každé ráno farmář krmí svou kočku.
Kde Pavel včera běhal?
Kde zpěvačka v pátek hledala svého králíka?
Dnes chce naše matka spát na zahradě.
V pondělí hledala svého psa.
Učitelka chce pít čaj, protože má žízeň.
Tato kaše je velmi sladká.
Martin nechce zpívat doma.
Minulý týden umyla okno.
Pavel vaří polévku a Mira vaří kávu.
Kachna každý den plave v jezeře.
V pondělí Eva šla do parku.
Děti chtějí napsat Pavlovi dopis.
Žena často tančí doma.
Proč Martin kreslí krásný dům?
Kdy chce jít domů?
Velká kráva každé ráno spí pod stromem.
Staré ženy ráno běhaly s Annou v parku.
Kdo teď jí pomeranče?
Zítra chce mladá učitelka prodat svůj dům.
Nechtějí dnes jíst rajčata.
Malá dívka chce nakreslit kachnu.
Martin našel klobouk a Mohan našel černou tašku.
Můj míč není pod stolem.
Kozy jsou velmi malé.
Na stole byl čerstvý chléb.
Eva nakrmila psa, ale nenakrmila kozu.
Jedla jsem rýži, ale nejedla jsem kaši.
Miřin kamarád opravil svůj telefon.
Kdy jim Pavel pomohl na zahradě?
Pavel nechce zítra uvařit rýži.
Pavel chce koupit sýr a chléb.
Eva uvařila v kuchyni čaj.
Mira každý den čte v kuchyni e-maily.
Mira prodává vejce a Mikko prodává rajčata.
Můj bratr bydlí v Tallinnu.
Pavel chce pracovat v nemocnici.
Student potřebuje džus, rajčata a čokoládu.
Mohan jedl jablka, ale nejedl sýr.
Sedí malá dívka v kuchyni?
Každý den náš soused posílá Evě e-maily.
Můj otec řekl: „Nejedli jsme maso.“
Běhají koně každý den na poli?
Pavlův soused chce pít čaj a Mikko chce pít kávu.
Kdy si chlapec hrál doma?
Lauřin kamarád je farmář.
Miřina teta pila čerstvé mléko a starý farmář pil vodu.
Laura jí kaši, protože má hlad.
Mladý muž chce jíst rýži, protože má hlad.
Nechce pracovat v Praze.
Mira chce pít na zahradě čaj.
Stará žena jí kaši.
Mira se zeptala: „Chceš v pátek koupit jablko?“
Moje teta plavala v jezeře a Eva plavala v řece.
Náš dědeček potřebuje telefon, ale nepotřebuje židli.
Chce muž pít čaj?
Hrají si děti teď s Mikkem doma?
Muž koupil pomeranče a máslo.
Moje teta nikdy nekupuje sýr.
Co Anna v neděli koupila v obchodě?
Tančí Martin každý den doma?
Čte v parku zajímavou knihu.
Moje kočka často spí na střeše.
Chlapci viděli tři krávy.
Eva ví, že můj soused nechce dnes jíst čokoládu.
Byl v ledničce džus?
Děti v pondělí šly do školy.
Vím, že Eva měla ráno hlad.
Dívka nepíše své sestře dlouhý e-mail.
Každý den prodáváme na trhu mléko.
Náš kamarád chce večer nakrmit bílou kozu.
Proč myje své kolo?
Mira v pondělí koupila na trhu bílý talíř.
Co Martin v neděli nakreslil?
Tato kaše byla velmi studená.
Každé ráno běhá v lese.
Annin míč je na zahradě.
Byl Pavel minulý týden v Praze?
Chce dát lékaři květinu.
Martin ví, že náš dědeček chce koupit kolo.
Vím, že tyto kozy jsou malé.
Mikko se zeptal: „Jsou kola nová?“
Chce Pavel uvařit v kuchyni polévku?
Mira dnes čekala na svého kamaráda.
Naše babička chce umýt své auto a Pavel chce umýt své kolo.
Tato brána je zelená.
Moje sestra je doma.
Kolik ptáků Eva v pátek viděla?
Každé ráno studenti pracují v kanceláři.
Můj otec řekl: „Rajče není velké.“
V ledničce je polévka.
Můj dědeček dnes nečetl dopisy.
Proč jim nechceš pomoct?
Mira chce napsat dva dopisy a moje babička chce napsat e-maily.
Můj soused chce pracovat v Dillí.
Jdeme domů, protože jsme unavení.
Jsou v košíku čtyři pomeranče?
Dnes Martinův pes spal v parku.
Koupili maso a džus.
Kde každý den tančí?
Šel Evin bratr do kanceláře?
Mikko chce jíst polévku.
Je Mohanův telefon drahý?
Kachna neplave v řece.
Můj otec ti někdy posílá e-maily.
Náš soused včera šel domů.
Toto auto není malé.
Laura chce koupit bílou židli.
Kráva často jí trávu.
Chce student tančit v parku?
Pavel v neděli četl zajímavou knihu.
Chlapci si hrají na zahradě.
Chlapec teď nejde do školy.
Nechtějí běhat, protože jsou unavení.
Moje teta je velmi unavená.
Pavel v neděli pomohl svému strýci v kuchyni.
Moje teta má ráda pomeranče, ale nemá ráda rýži.
Mikko nejede do Helsinek, protože je nemocný.
Lékař chce nakrmit svou kozu.
Martin nikdy nejí polévku.
Můj bratr potřebuje chléb a mléko.
Děti si chtějí hrát doma.
Umyl muž večer své auto za domem?
Včera jsem tančila na zahradě.
Má tvůj dědeček žízeň?
Zpívají s Evou ve škole.
Martinův bratr je lékař.
Eva často chodí na trh.
Neběhali jsme v lese.
Chlapec mi chce dát míč.
Chlapci pijí čerstvé mléko a Anna pije čaj.
Mikkův kamarád zavřel bránu.
Lauřina sestra ví, že naše teta byla dnes unavená.
Šel tvůj dědeček dnes domů?
Malá dívka nechce nakrmit svou kočku.
Plavou staří farmáři v řece?
Co psi pili na zahradě?
Annin kamarád ví, že moje sestra chce plavat v jezeře.
Chce jí tvůj kamarád dát pomeranč?
Proč nechceš jít do parku?
Co mi poslaly ženy?
Proč malé dívky nespí doma?
Eva minulý týden četla doma novou knihu.
Dívka nechce číst knihu.
Malý chlapec chce v neděli koupit rýži, banány a čaj.
Máslo je velmi drahé.
Kde psi pili mléko?
Můj dům je nový.
Chlapec nakreslil kozu, ale nenakreslil dům.
V kanceláři je počítač.
Staré ženy chtějí bydlet v Londýně.
Evin otec nechce dát Mohanovi květiny.
V košíku je jablko.
Mohan se zeptal: „Kde jsou míče?“
Děti byly dnes na nádraží.
Pavel nakreslil velkou krávu.
Náš otec chce plavat v řece.
Večer byla v obchodě.
Kdy si děti hrály na zahradě?
Eva chce jet s Laurou do Londýna.
Velká opice často jí banány.
Starý farmář bydlí v Tallinnu.
Moje matka uvařila kávu a Mohan uvařil kaši.
Můj bratr nikdy neposílá chlapci e-maily.
Kde zpěvačka plave s Laurou?
Zítra chce naše matka koupit vejce, banány a mléko.
Muži v neděli viděli na zahradě ptáka.
Student prodal své kolo.
Moje sestra plave v řece.
Pavel jde do lesa.
Mohan nejede do Helsinek.
Mira jedla maso, ale nejedla jablka.
Náš otec nikdy neprodává mléko.
Kdo koupil v obchodě čaj?
Proč chceš plavat v jezeře?
Laura byla ráno v Helsinkách.
Chceme plavat s Mirou v jezeře.
Včera farmář prodal svůj počítač.
Kde běhala mladá učitelka?
Kolik knih včera koupil na trhu?
Koupil na trhu vejce.
Kdy tvůj otec koupil auto?
Kdy koupili v obchodě knihu?
Studenti každé ráno otevírají okno.
Dívka chce koupit maso.
Mladá zpěvačka má dva králíky.
Muž tančil na zahradě.
Chce tvůj bratr jít domů?
Laura nechce číst knihu, protože je unavená.
Pavel chce spát na zahradě.
Můj strýc nechce bydlet v Londýně.
Minulý týden jsem tančila doma.
Děti byly včera v Helsinkách.
Miřin bratr našel svou tašku, ale nenašel svůj telefon.
Pavlův strýc šel do obchodu a děti šly na trh.
Mikko často pomáhá svému sousedovi.
Anna chce koupit telefon.
Nechce jet do Prahy, protože je nemocný.
Dívky jedly maso, ale nejedly horkou polévku.
Proč zpěvačka neposlala Anně e-maily?
Laura hledala svůj deštník a Mira hledala svou knihu.
Anna na něj čeká.
Tato kaše je sladká.
Kdo teď jde do restaurace?
Kde malé děti často kupují pomeranče?
Kolik rajčat potřebuje Mira?
Můj bratr nejí pomeranč.
Chci běhat v lese.
Studenti v pondělí šli do knihovny.
Prodáváme na trhu banány.
Tato okna jsou čistá.
Na stole byly dva dlouhé dopisy.
Proč velké opice nejedí jablka?
Martin každé ráno píše svému otci dopisy.
Kdy chtějí děti nakrmit kočku?
Můj kamarád každý den čte e-maily.
Mladá učitelka v pondělí prodala svou kozu.
Malá dívka si často hraje na zahradě.
Proč chtějí děti plavat v jezeře?
Kolik fotek jsi jí v neděli poslal?
Anna prodala své auto.
Proč chce jít domů?
Zpěvačka byla v pátek nemocná.
Můj míč není červený.
Eva nechce v pondělí číst knihu.
V tašce byly dvě knihy.
Tento čaj není horký.
Tato vejce byla velmi levná.
Je tento klobouk nový?
Chce Laura večer zavřít bránu?
Můj kamarád v pondělí koupil banány, džus a máslo.
Moje teta chce koupit rajčata, čaj a chléb.
Můj otec není v Londýně.
Annin bratr řekl: „Miřina kočka nikdy nepije mléko.“
V kuchyni nebyli psi.
Anna nechce jíst rýži.
Co chce Mohan koupit na trhu?
Mikkův dědeček má krásného koně.
Co farmáři prodávají na trhu?
Mira ví, že tato květina není bílá.
Proč pes nesedí v kuchyni?
Bílá kočka ráno nepila mléko.
Chlapec si nehraje, protože je nemocný.
Chci spát pod stromem.
Malé kočky si hrají na zahradě.
Pavel nešel do kanceláře, protože byl nemocný.
Můj telefon je velmi starý.
Naše teta našla svou knihu, ale nenašla svůj kabát.
Pavel má tři míče.
Martinův pes je velmi malý.
Teď nesedí v kuchyni.
Na zahradě nebyly kachny.
Byl na stole pomeranč?
Martin nešel do školy, protože byl nemocný.
Naše matka nechce jet do Dillí, protože je nemocná.
Můj telefon není na posteli.
Kdy Anna viděla Mohana?
Na stole byl čaj.
Každý den děti pijí džus.
Náš kamarád nechce pomoct malé dívce.
Pavel často krmí koně.
Chlapec řekl: „Tyto počítače jsou rozbité.“
Chtějí jít domů, protože jsou unavení.
Evina teta hledá svou knihu na zahradě.
Zpívali, protože byli šťastní.
Kdo pracuje v restauraci?
Proč se vrátila z Helsinek?
Mohan chce jíst sýr a moje sestra chce jíst maso.
Dnes chce prodat svůj telefon.
Eva chce koupit sýr a okurky.
Proč tvoje sestra opravuje svůj telefon?
Náš kamarád nikdy nezpívá doma.
Pes často jí sýr.
Bydlí Mikko s Mohanem v Dillí?
Kolik vajec chtějí koupit?
Martin v neděli koupil míč.
Annin kamarád prodal své auto a Mikko prodal svůj dům.
Pavlův pes si někdy hraje za domem.
Kdo jde do obchodu?
Koupil lékař v neděli telefon?
Mohan někdy pije džus.
Děti nechtějí dnes spát pod stromem.
Chlapci v neděli nepřinesli jablka.
Laura chce koupit rýži.
Kdo spí na zahradě?
Chci koupit džus a mléko.
Mohan je na nádraží.
Pavel nám v neděli dal banány.
Anna ráno nenakrmila kočku.
Moje babička má žízeň.
Kdo kreslí ve škole kachnu?
Dnes jsem koupila čaj, banány a mléko.
Moje teta nečeká na lékaře.
Viděl jsem tři psy.
Proč běhal v lese?
Můj soused nepomáhá Pavlovi, protože je unavený.
Kam tvůj otec večer jel s Mohanem?
Pavel je v Dillí.
Malý chlapec si ráno nehrál v parku.
Můj otec ví, že mladá zpěvačka neběhá v lese.
Kde je Miřino auto?
Anna chce jít se svou sestrou do školy.
Můj kamarád jede s Laurou do Londýna.
Mira není v Praze.
Miřin otec potřebuje žlutý deštník a náš soused potřebuje židli.
Laura neběhá, protože je unavená.
Vím, že mladá žena minulý týden nepomohla své babičce.
Naše matka čekala na svého souseda.
Včera náš dědeček jedl rýži.
Mikkův strýc pije čaj, protože má žízeň.
Chtějí pít džus, ale nechtějí pít vodu.
Ztratila svůj klobouk na nádraží.
Byl Mikko včera smutný?
Tato káva je studená.
Moje babička chce večer uvařit v kuchyni rýži.
Proč se nevrátili z Prahy?
Náš strýc je farmář.
Nakrmil tvůj soused večer koně?
Laura potřebuje kávu a mléko.
Každé ráno posílají Evě dlouhé dopisy.
Na stole nebyla rýže.
Každé ráno Pavel krmí koně.
Dnes moje babička našla svou knihu pod postelí.
Na stole je pět okurek.
Byly na stole tři klíče?
Pavel běhal se svým otcem v parku.
Muži sedí s Annou pod stromem.
Kolik míčů Anna v pondělí dala Pavlovi?
Laura minulý týden přinesla nové židle.
Naše matka řekla: „Talíř je na polici.“
Minulý týden farmář viděl svou sestru na nádraží.
Viděla ho Anna v obchodě?
Můj kamarád má tři talíře.
Zpěvačka chce uvařit doma polévku.
Na zahradě nebyly kozy.
Ukázala farmáři své kolo.
Kolik triček chce Eva koupit?
Učitelka je ve škole.
Můj kamarád šel do kanceláře.
Tato kniha je velmi drahá.
Mira je v obchodě.
Bílí koně jedí trávu.
Chce tvůj dědeček plavat v jezeře?
Mohan nechce pomoct Miře, protože je unavený.
Jdu se svou tetou do obchodu.
Psi jedí sýr a Martinova kočka jí maso.
Náš otec řekl: „Tyto pomeranče jsou velké.“
Kde student často jí rýži?
Dívka jde na trh.
Můj dědeček byl včera na nádraží.
Muži koupili džus, maso a vejce.
Muži večer neběhali v parku.
Klobouk není na posteli.
Náš pes nikdy neplave v řece.
Anna ví, že chlapec je velmi unavený.
Chlapec si nehraje v parku.
Martinův otec ví, že můj bratr nikdy nezpívá doma.
Večer Anna opravila modré kolo.
Naše teta nejde do knihovny.
Koupili jsme kávu a jablka.
Kolik květin v pátek přinesli ze zahrady?
Malý chlapec nejde do parku.
Muž někdy chodí do knihovny.
V pátek kachny plavaly v řece.
Lékař teď sedí pod stromem.
V neděli Mikkův dědeček prodal svůj počítač.
Annin bratr řekl: „Toto rajče nebylo čerstvé.“
Mira nepracuje v restauraci.
Ženy jsou v kuchyni.
Můj soused čte v kuchyni e-maily.
Jsou v lese tři opice?
Ráno děti běhaly v lese.
Dnes Martin běhal v parku.
Mira se teď nevrací z nemocnice.
Kde byl Martin ráno?
Pavel nikdy nekupuje kávu.
Moje babička nepracuje, protože je nemocná.
Starý farmář našel svůj klíč.
Kdo každý den jí kaši?
Kde Laura ztratila svůj deštník?
Proč neukázal Miře své kolo?
Na stole není kaše.
Moje matka umyla hrnek, ale neumyla talíř.
Dívka řekla: „Tato koza je bílá.“
Tyto kabáty nejsou černé.
Pil tvůj pes dnes v kuchyni vodu?
Každé ráno tančíme v parku.
Lauřin soused koupil dvě knihy a Laura koupila černý deštník.
Dnes chce mladý farmář jíst kaši.
Vrátili se v neděli se svým strýcem z trhu?
Pracuje mladá zpěvačka doma?
Moje sestra není učitelka.
Mikkův strýc ví, že moje taška není drahá.
Mikko každé ráno pije čaj.
Moje matka prodala svůj telefon.
Pavel vaří v kuchyni kávu.
Mikko často prodává na trhu sýr.
Kam chce tvoje matka dnes jít?
Zpíval se svou sestrou ve škole.
Můj pes nejí sýr.
Mira se zeptala: „Co králík teď jí?“
Hledal Pavel svého králíka v kuchyni?
Prodala svou krávu, ale neprodala své auto.
Hrnek není v kuchyni.
Opice si hrají na zahradě.
Martin zpívá v kuchyni a Mohan zpívá doma.
Na stole není čokoláda.
Proč nechce učitelka zavřít bránu?
Co chce tvoje matka koupit?
V ledničce není mléko.
Mira nechce plavat, protože je nemocná.
Chce jim student poslat dva dopisy?
Kdy chce Pavel koupit kabát?
V ledničce není maso.
Mohan má modré kolo.
Lékař nikdy nevaří kaši.
Dívka si v neděli hrála v parku.
Dnes chci zpívat se svým sousedem na zahradě.
Annina sestra ví, že tento počítač je rozbitý.
Moje matka je v kuchyni.
Anna se zeptala: „Jsou stoly na zahradě?“
Nezpívám, protože jsem smutná.
Chce jíst horkou polévku.
Martin včera nepřinesl vodu.
Děti chtějí jíst maso a lékař chce jíst rýži.
Mikko opravil nový počítač.
Náš otec se zeptal: „Co jí kočka?“
Náš otec vaří horkou polévku.
Eva včera čekala na ženu.
Staří muži mají žízeň.
Chce starý farmář otevřít okno?
Mohan někdy prodává mléko.
Martin šel do školy.
Kdy šla do kanceláře?
Lauřin kamarád nemá žízeň.
Každý den králík běhá na poli.
Chce koupit čaj, rýži a mléko.
Kdo v neděli pracoval na zahradě?
Eva potřebuje pomeranče, mléko a čokoládu.
V kanceláři byly tři počítače.
Kde pracoval Miřin dědeček?
Dnes jsem prodala své auto.
Mikko řekl: „Tato čokoláda byla drahá.“
Nechci dnes umýt své auto.
Pavel prodal své kolo a Mira prodala své auto.
Co Pavel v pátek koupil?
Kdy tvoje matka šla do obchodu?
Chceš večer otevřít okno?
Dívka si dnes hrála doma.
Mira není na nádraží.
Toto jablko není sladké.
Naše babička je velmi šťastná.
Laura byla večer doma.
Mladá učitelka má ráda psy.
Můj otec často otevírá bránu.
Kam jde tvůj kamarád?
Eva v pondělí uvařila rýži.
Proč nechce nakreslit kočku?
Můj otec má krávu.
Chlapec si nechce v neděli hrát na zahradě.
Martin chce umýt své kolo, protože je špinavé.
Zpěvačka chce běhat se svým kamarádem v lese.
Moje auto je nové.
V tašce byly dva dopisy.
Dívka hledá své tričko v parku.
Učitelka nemá ráda psy.
Pavel vaří horkou polévku.
Pavlova babička řekla: „Jablka jsou velká.“
Malá dívka si chce hrát na zahradě.
Můj kamarád se zeptal: „Spí pes často v kuchyni?“
Mira nekoupila dům, protože byl drahý.
Mikko chce pít čerstvé mléko a Mohan chce pít čaj.
Mladé učitelky plavou v řece.
Kdo chce uvařit v kuchyni čaj?
Kolik dopisů chce Martinův bratr napsat Anně?
Pavel chce prodat svou kozu.
Malý chlapec není v obchodě.
Chce Eva jít na zahradu?
Anna ráno šla domů.
Starý farmář chce uvařit polévku a lékař chce uvařit kaši.
Malé děti nejsou v Tallinnu.
Můj soused byl večer v Dillí.
Laura má ráda psy, ale nemá ráda kozy.
Mikko nejde do kanceláře.
Pavel myje své kolo.
Myje své auto na zahradě.
Anna byla včera velmi unavená.
Kreslí Anna doma dům?
Mira ví, že Anna nikdy nepije čaj.
Kdo pracuje v obchodě?
Pije vodu, protože má žízeň.
Čte Eva doma dopisy?
Chtějí uvařit kaši, ale nechtějí uvařit polévku.
Učitelka poslala svému bratrovi fotku.
Annin kamarád chce v pondělí koupit sýr a mléko.
Mira koupila počítač, ale nekoupila kolo.
Eva je ve škole.
Včera jsem jim nedal deštník.
Můj pes často pije na zahradě mléko.
Pavel tančil v parku a moje matka tančila doma.
Miřina teta koupila pomeranče, ale nekoupila maso.
Martin minulý týden nakreslil ve škole krásnou květinu.
Naše matka ráno nekoupila počítač.
Černé kočky večer jedly sýr.
Kolik rajčat Laura v neděli přinesla z trhu?
Naše teta ví, že moje kniha je nová.
Kdy muž zpíval ve škole?
Co farmář četl v kuchyni?
Kočka ráno jedla sýr.
Kdo šel do knihovny?
Kde chce Mikko pracovat?
Každé ráno opice jí banány.
Tančil Pavel s Laurou doma?
Můj strýc je velmi smutný.
Je tvůj bratr smutný?
Můj deštník je žlutý.
Mikko jedl rýži, protože měl hlad.
Proč koza nespala na poli?
Děti nikdy nepíšou dopisy.
Mladá zpěvačka chce bydlet s Mohanem v Praze.
Moje teta nečte knihu, protože je unavená.
Můj strýc chce prodat svůj dům.
Mikko chce pracovat v Londýně.
Annin pes každé ráno plave v řece.
Nechci večer jíst čokoládu.
Na stole byla polévka.
Náš strýc řekl: „Tyto brány jsou zelené.“
Kdy Eva ztratila svůj klíč?
Můj bratr je smutný.
Můj kamarád neplaval, protože byl nemocný.
Pil jsem v restauraci kávu.
Mohanův bratr čte novou knihu.
Naše babička se zeptala: „Je tvůj kabát nový?“
Jel tvůj bratr se svým kamarádem do Dillí?
Moje matka každý den tančí doma.
Kdy Anna koupila na trhu dva hrnky?
Studenti nikdy nepijí čaj.
Nechceme koupit telefon, protože je drahý.
Proč nám chce tvůj kamarád dát jablka?
Náš strýc koupil čtyři rajčata a moje babička koupila banán.
Co Mikko večer pil doma?
Proč si dívky hrají v parku?
Pavlův soused nezpívá, protože je smutný.
Laura se zeptala: „Kam jsi večer jel?“
Pavlova sestra má ráda čokoládu.
Jde Mohan na trh?
Farmář uvařil polévku, ale neuvařil kaši.
Chce koupit jablka, pomeranče a banány.
Můj bratr nikdy nezpívá doma.
Chce číst zajímavou knihu.
Můj kamarád ví, že tato kočka je malá.
Zpívali jsme v kuchyni a lékař zpíval doma.
Pavel je v Tallinnu.
Evin otec chce spát, protože je unavený.
Snědla Pavlova babička ráno rajče?
Můj dědeček prodal svůj počítač.
Tento pomeranč je drahý.
Proč chce Mira koupit čtyři jablka?
Proč tvůj soused jí kaši?
Můj bratr jí na zahradě zelené jablko.
Můj otec není doma.
Mira ví, že e-maily jsou dlouhé.
Tato taška je velmi drahá.
Můj strýc nebyl večer na zahradě.
Židle je na zahradě.
Kde Anna hledala svůj kabát?
Viděl jsem tři koně a starý muž viděl krásného ptáka.
Martin má bílý talíř.
Hrály si děti večer doma?
Mohanův otec chce spát, protože je unavený.
Anna nezpívá, protože je smutná.
Martin jede do Tallinnu.
Pomohli mu v kuchyni?
Kdy umyl své auto?
Můj bratr nejí jablko.
Mohan jel do Londýna.
Zpěvačka v pondělí nenašla svůj telefon.
Má Mohanův kamarád žízeň?
Co kočka dnes jedla?
Pod postelí nejsou kočky.
Mohan řekl: „Toto auto není rozbité.“
Minulý týden Mikkův otec opravil svůj telefon.
Můj strýc chce dát Anně čtyři pomeranče.
Byl Pavel ráno v Dillí?
Našli jsme bílý klobouk.
Mohan umyl své auto, protože bylo špinavé.
Martin chce koupit banány, ale nechce koupit čerstvý chléb.
Můj bratr ví, že dívka nečetla knihu.
Stará žena dnes snědla tři pomeranče.
Mikkova taška je těžká.
Nepomohl chlapci, protože byl unavený.
Chci běhat v parku.
Včera malé děti šly do školy.
Nepracují, protože jsou nemocní.
Je na stole šest jablek?
Lékaři nechtějí večer jet do Tallinnu.
Psi plavali v řece.
Včera jsem nenakreslil psa.
Pavel potřebuje sýr, banány a maso.
Má Anna ráda jablka?
Můj bratr tančil, protože byl šťastný.
Martin nemá rád psy.
Farmář opravil svůj telefon.
Králík je na zahradě.
Mladá učitelka má bílou krávu.
Proč nechce Martin umýt své auto?
Chceme zavřít bránu a Lauřin soused chce zavřít okno.
Proč chce Mikkova teta umýt své kolo?
Mladá učitelka zavřela okno, ale nezavřela bránu.
Tato rýže byla horká.
Dívka nepomáhá své sestře, protože je unavená.
Máme rádi kaši a náš soused má rád mléko.
Můj kamarád potřebuje cukr a okurky.
Potřebuje banány a vejce.
Martin má kozu, ale nemá koně.
Koupil jsem kávu a máslo.
Můj kamarád řekl: „Klobouk je na posteli.“
Dnes chce Anna jet do Helsinek.
Proč Martinova babička neplave v jezeře?
Pavel ztratil svůj klobouk a Mikkův kamarád ztratil svůj klíč.
Náš kamarád minulý týden našel červenou tašku.
Kde sedí Mikkův pes?
Evina kočka včera spala pod postelí.
Kočka pije v kuchyni vodu.
Malý chlapec byl včera v nemocnici.
Moje teta jí rajčata.
Lékař jede do Dillí a student jede do Londýna.
Nakreslila jsem psa, ale nenakreslila jsem krávu.
Klobouk je na polici.
Annin pes nikdy nejí maso.
Kachna plave v jezeře.
Evina matka ví, že Anna neměla dnes hlad.
Miřina teta je unavená.
Mladá zpěvačka je velmi unavená.
Malý chlapec píše dlouhý dopis.
V tašce je dlouhý dopis.
Mohan dnes jel s Evou do Helsinek.
Mohan chce pít čerstvé mléko a Mira chce pít džus.
V košíku byla čerstvá okurka.
Náš strýc byl v pátek velmi smutný.
Na polici je cukr.
Na stole jsou tři rajčata.
Můj kamarád nechce spát doma.
Náš kamarád teď prodává na trhu pomeranče.
Eva chce jíst kaši.
Můj strýc řekl: „Kozy spaly na poli.“
Co farmář pije v restauraci?
Pavlův dědeček nenapsal Lauře e-mail.
Mikko chce v pondělí ukázat Pavlovi své kolo.
Co psi ráno pili v kuchyni?
Četl Annin kamarád doma knihu?
Anna ví, že učitelka nechce opravit svůj telefon.
Dívky pily čaj a náš otec pil mléko.
Kolik ptáků ráno viděl v lese?
Malé děti v pátek šly do školy.
Chce tvoje babička jíst jablka?
Anna pracuje v obchodě.
Mohan není v Praze.
Co chce Mikkova sestra jíst v kuchyni?
Teď plavou se svým dědečkem v řece.
Pracuje Laura v kanceláři?
Jde tvoje teta do kuchyně?
Proč tvůj kamarád prodal své kolo?
Anna každý den otevírá okno.
Naše babička byla včera ve škole.
Mira prodala svůj počítač, ale neprodala své kolo.
Bílí psi si teď nehrají za domem.
Kde Laura čte knihu?
Lékař prodal své auto a můj soused prodal svou kozu.
Na stole byly čtyři červené květiny.
Posílá často svému kamarádovi fotky?
Moje teta ví, že Mohan byl v pondělí nemocný.
V neděli Martin pracoval doma.
Bílý králík teď nesedí pod stromem.
Každé ráno jedí v kuchyni maso.
Nakreslila dům, ale nenakreslila psa.
Eva nechce pomoct Pavlovi, protože je unavená.
Náš strýc často jí v restauraci horkou polévku.
Pili džus, protože měli žízeň.
Kočka je na zahradě.
Farmář někdy čte doma knihy.
Naše matka včera otevřela bránu.
Kde tvůj kamarád každé ráno pije kávu?
Večer chce muž opravit auto.
Ženy v pondělí nešly do parku.
Večer byla v Helsinkách.
Mikko má velkého koně.
Každý den jim Mira píše dopisy.
Eva nešla do parku, protože byla nemocná.
Kolik hrnků má Mira?
Uvařil tvůj dědeček v neděli rýži?
Náš dům není starý.
Pavel umyl hrnek, ale neumyl talíř.
Malý chlapec si často hraje se svým sousedem na zahradě.
Chce tvoje babička plavat s Mohanem v jezeře?
Pomáhají nám studenti každé ráno?
Je tvoje auto malé?
Laura řekla: „Jsme v obchodě.“
Chce Mohan v pondělí uvařit kávu?
Laura ví, že naše auto je za domem.
Mohanův strýc každý den kupuje maso.
Každé ráno opice jí pomeranče.
V tašce není čokoláda.
Starý lékař nepracuje, protože je nemocný.
Můj kamarád chce jíst sýr.
Chlapec chce nakreslit velkého psa.
Včera jsem šla do obchodu.
Černá kočka nikdy nejí maso.
Martin chce dát Evě pět pomerančů.
Naše babička ví, že muž byl včera nemocný.
Mira chce jít domů, protože je unavená.
Naše babička ráno našla tašku.
Na polici je černý klobouk.
Mohanův kamarád zpíval doma.
Evin otec měl ráno žízeň.
Mira kreslí červenou květinu a Anna kreslí žlutého ptáka.
Anna nechce pít kávu.
Kupuje dívka někdy rajčata?
Mikkův bratr nikdy netančí v parku.
Mladá učitelka nešla do knihovny, protože byla nemocná.
Co lékaři pili s Mohanem?
Zpívali jsme, protože jsme byli šťastní.
Mohan přinesl velká jablka.
Teď čekám na svou matku doma.
Co chce tvůj kamarád večer pít?
Pavlova matka nikdy nejí kaši.
Muž nechce jíst maso.
Je tvoje kolo zelené?
Tento dům je velký.
Naše babička teď pracuje v kanceláři.
Eva v pátek přinesla z trhu krásné květiny.
Je tvoje kniha v tašce?
Kdo chce dnes koupit v obchodě dvě vejce?
Můj bratr dnes zpíval na zahradě.
Mladý muž je na nádraží.
Chce pracovat v Londýně.
Martin ví, že Eva byla v pondělí velmi unavená.
Netančím, protože jsem unavený.
Anna v pátek nečetla knihu.
Eva spí, protože je unavená.
Můj dědeček řekl: „Moje kočka je bílá.“
Večer černá kočka jedla sýr.
Naše matka přinesla židle, ale nepřinesla hrnky.
Dívka nejede do Helsinek.
Má tvoje babička počítač?
Eva chce v pondělí prodat svůj telefon.
Moje matka nepila čaj.
Kdy zpěvačka plavala v řece?
Naše matka má ráda krávy.
Náš pes neplave v jezeře.
Můj otec pracuje v kanceláři.
Dnes viděli bílého králíka.
Žena nám chce poslat dopisy.
Proč nekrmí svého koně?
Můj strýc čeká na Evu.
Vím, že tyto kabáty jsou velmi dlouhé.
Kdo chce večer poslat chlapci dva e-maily?
Kdy zpíval v kuchyni?
Malí chlapci chtějí v pondělí napsat lékaři dva dlouhé e-maily.
Můj soused byl večer nemocný.
Chce dívka jet s Laurou do Tallinnu?
Kdo každé ráno jí pomeranče?
Náš otec mu někdy posílá e-maily.
Náš otec chce pít čaj.
Mohan byl dnes ve škole.
Chce farmář v neděli jít do parku?
Můj soused v pondělí nečetl knihu.
Mohan jí poslal dopisy.
Anna běhá se svým bratrem v lese.
Kdo bydlí v Tallinnu?
Mikko se zeptal: „Jsou tyto klobouky bílé?“
Kočka často pije na zahradě studenou vodu.
Mikko zpívá se svým otcem v kuchyni.
Na stole bylo čerstvé mléko.
V neděli byla velmi šťastná.
Pavel chce koupit červený kabát.
Byla Eva v pátek šťastná?
Můj otec řekl: „Polévka je horká.“
Eva ví, že dívky nejdou do knihovny.
Moje matka koupila modré kolo, ale nekoupila černé auto.
Můj bratr má nové kolo.
Malý chlapec sedí s Mirou pod stromem.
Náš pes běhá na poli.
Moje kniha není na polici.
Plavali psi v neděli v jezeře?
Martin nečte knihu, protože je unavený.
Zpěvačka se vrátila s Martinem z knihovny.
Teď opice jí banány.
Na zahradě jsou čtyři květiny.
Lékaři byli v pátek v Praze.
Byl tvůj dům drahý?
Chlapci nakrmili malého psa, ale nenakrmili králíka.
Umyla malá dívka minulý týden hrnek?
Náš soused večer pil čaj.
Chceme jít do školy.
Tato káva je velmi horká.
Dnes kočka jedla maso.
Malé dívky chtějí v pondělí jít do školy.
V pátek šla do knihovny.
Mohan pracuje v restauraci.
Mladé učitelky koupily jablka a mléko.
Kdy chce tvůj bratr poslat Anně e-maily?
Viděla včera Evu na nádraží?
Pavel chce dnes pít čaj.
Kreslí ve škole velkou krávu.
Ráno četli dlouhý e-mail.
Kdo chce zavřít bránu?
Můj dědeček chce pít čaj.
Má malé auto, ale nemá kolo.
Velká kráva často jí jablka.
Chce běhat se svým otcem v lese?
Každý den můj pes jí maso.
V pondělí Mohanův strýc našel své tričko.
Psi někdy pijí mléko.
Kdo chce nakreslit květinu?
Chceme dnes spát na zahradě.
Kolik e-mailů chce Eva napsat?
Můj strýc dnes pil džus.
Mladé učitelky teď pijí džus.
Pavel v neděli nešel do obchodu.
Můj strýc myje okno.
Chlapec v pondělí nešel do školy.
Moje sestra pracuje v Tallinnu.
Mikkův bratr chce v neděli koupit červené auto.
Každý den běhám v parku.
Teď Pavel jí jablko.
Můj bratr někdy prodává rajčata.
Kdo jde s Mohanem na zahradu?
Zpěvačka chce prodat svůj počítač, protože je starý.
Chce nakreslit ve škole malou kachnu.
Je tento míč červený?
Čekal na ni chlapec minulý týden v restauraci?
Umyl jsem velký talíř.
Kdo prodává na trhu okurky?
Žena včera jedla se svým sousedem kaši.
Pavel nechce večer otevřít okno.
Má muž rád rýži?
Tato kočka je velmi malá.
Jedí staří farmáři často maso?
Laura je v Helsinkách.
Moje kočka někdy pije mléko.
Náš dědeček koupil jablko a farmáři koupili černou tašku.
Moje tričko není bílé.
Dívka má ráda chléb a Pavel má rád čokoládu.
Náš soused řekl: „V pondělí jsem byl velmi unavený.“
Klobouky jsou na posteli.
Student nechce koupit počítač, protože je drahý.
Mira pracuje v restauraci.
Otevírá Pavel každé ráno okno?
Co Mikko pil doma?
Staří muži snědli dvě rajčata, protože měli hlad.
Tato kniha je nová.
Evina matka každý den chodí do lesa.
Mohanova matka nešla na zahradu.
Chlapec nezpívá, protože je smutný.
Kde teď běhá s Annou?
Králík sedí pod stromem.
Farmář chce prodat své auto.
Můj strýc chce pít vodu.
Co pije tvůj pes?
Kolik kabátů koupila tvoje matka?
Anna byla včera velmi smutná.
Pavel šel do kanceláře.
Chtějí učitelky večer otevřít bránu?
Moje sestra chce uvařit rýži, ale nechce uvařit kaši.
Nechci tančit, protože jsem unavený.
Malý chlapec včera četl pod stromem knihu.
Naše teta nejí polévku.
Mikko řekl: „Teď nemyji talíř.“
Starý muž chce ukázat chlapci své kolo.
Moje teta koupila modré kolo a Anna koupila velký stůl.
Pavel pracuje v kanceláři a Martin pracuje na zahradě.
Je tvůj dům krásný?
Naše teta nečte knihu.
Miřin bratr chce jít domů, protože je unavený.
Učitelky chtějí v pondělí koupit maso, sýr a banány.
Mira nechce v pátek tančit doma.
Velký pes pije studenou vodu.
Lauřin telefon není starý.
V košíku jsou čtyři velká rajčata.
Mladý farmář hledal svou tašku.
Eva nebyla dnes v Praze.
Kde Mikko včera koupil jablka?
Kdy chce tvůj kamarád jíst kaši?
Kde si hraje pes?
V košíku je sladký pomeranč.
Martinova kočka pije mléko.
Pes teď nejí sýr.
Pavel chce jíst kaši, ale nechce jíst horkou polévku.
Včera jsem byl na zahradě.
Kde každý den zpívají?
Náš otec neplaval v jezeře.
Martin nejede do Dillí, protože je nemocný.
Moje sestra někdy otevírá bránu.
Malá dívka se zeptala: „Kde opice teď sedí?“
Můj dědeček řekl: „Tento talíř je bílý.“
Nejdu do kanceláře, protože jsem nemocný.
Kolik hrnků tvoje matka včera koupila?
Proč si malí psi hrají na zahradě?
Lékař potřebuje černý deštník a student potřebuje auto.
Je tvůj králík bílý?
Kde pes někdy spí?
Proč chce Mohan jít do školy?
Tančí, protože jsou šťastní.
Zpěvačka nenašla svůj telefon.
Chlapec chce pít mléko, protože má žízeň.
Miřin bratr často chodí s Annou do obchodu.
Anna sedí pod stromem.
Večer zpíval v kuchyni.
Kdo si ráno hrál doma?
Mohanova matka chce pít vodu, ale nechce pít čaj.
Eva myje své kolo.
Laura opravila svůj telefon.
Kupuje Martin v obchodě čaj?
Telefony jsou v tašce.
Můj kabát je špinavý.
Náš otec ví, že moje babička je nemocná.
Co dívka dnes našla?
Zpěvačka pila kávu a Mohan pil čaj.
Dnes byli velmi smutní.
Laura teď jde do nemocnice.
Anna chce koupit džus, cukr a chléb.
Miřina babička plave v řece.
Nechce opravit svůj počítač.
Malé děti jedí sýr.
V neděli Mohan koupil červený kabát.
Umyla jsem své kolo na zahradě.
Malé děti si každý den hrají v parku.
Chlapec hledá svou knihu v kuchyni.
Moje sestra se zeptala: „Jsou auta drahá?“
Moje kniha je velmi stará.
Můj strýc chce umýt své auto, protože je špinavé.
Chce koupit rajčata a banány.
Kde Mohan každé ráno vaří kaši?
Zpěvačka chce plavat v řece.
Jde tvůj soused teď do parku?
Moje babička potřebuje rajčata, vejce a čokoládu.
V neděli zpívali v kuchyni.
Minulý týden Lauřina matka tančila v parku.
Včera jsme otevřeli okno.
Muži koupili židli, ale nekoupili nový počítač.
Kde Eva každý den čte knihy?
Mohan nepracuje v obchodě.
Miřina sestra dnes snědla jablko.
Laura má ráda kozy a Evina sestra má ráda králíky.
Anna chce bydlet v Tallinnu a Mira chce bydlet v Helsinkách.
Evina teta ví, že si chlapec nikdy nehraje za domem.
Na zahradě jsou tři kozy.
Anna chce koupit rajčata, mléko a vejce.
V tašce byly tři deštníky.
Jedla velké pomeranče, ale nejedla polévku.
Můj strýc neumyl hrnek.
Byly děti ráno unavené?
Martinův klobouk je černý.
Muž chce jít do knihovny.
Čtu pod stromem novou knihu.
Ráno jsme měli hlad.
Můj pes jí maso a moje kočka jí sýr.
Annin kamarád ví, že děti nemají hlad.
Chlapec byl ráno v nemocnici.
Můj bratr každý den pije džus.
Lékař chce pít džus, ale nechce pít vodu.
Pavel nejde do kanceláře, protože je nemocný.
Je toto auto červené?
Mohan má černý deštník, ale nemá hrnek.
Mikko má kabát, ale nemá deštník.
Kdy Lauřina sestra koupila krásný dům?
Pavel chce koupit dva klobouky.
V neděli chce Martin koupit máslo a čokoládu.
Náš strýc chce spát, protože je unavený.
Mladý muž potřebuje máslo, jablka a džus.
Kdo často pije vodu?
Anna někdy píše dívce dlouhé dopisy.
Kdy Laura poslala své matce dopisy?
Proč si dívky hrály za domem?
Eva v pondělí prodala svůj telefon.
Eva umyla své auto a Martin umyl své kolo.
Kočky často spí pod postelí.
Na stole nebyly okurky.
Pavlův dědeček pil studenou vodu, ale nepil džus.
Lauřin počítač není nový.
Pavel spí na zahradě.
Naše babička byla ráno smutná.
Martin nešel do obchodu, protože byl nemocný.
Chce učitelka večer pít kávu?
Náš soused chce jít domů.
Můj otec jí doma rýži.
Laura řekla: „Miřin telefon byl drahý.“
Chceme koupit kolo, ale nechceme koupit telefon.
Můj strýc ví, že Pavel dnes šel do kanceláře.
Nechce pracovat v nemocnici.
Mohan se včera nevrátil z nemocnice.
V neděli chceme jít do parku.
Co koupil v obchodě?
Opice si každý den hrají za domem.
Na zahradě jsou tři stoly.
Můj strýc jim často pomáhá na zahradě.
Včera dal Pavlovi zelený klobouk.
V neděli chce Mikko nakreslit květinu.
Mladí farmáři potřebují nový telefon, ale nepotřebují tašku.
Moje sestra zná malou dívku.
Student se vrací s Mohanem z nemocnice.
Mohan chce dnes umýt své kolo na zahradě.
Jí tvůj pes maso?
Kočky často pijí na zahradě mléko.
Moje taška je velmi velká.
Opice často jí velká jablka.
Ženy jsou na zahradě.
Moje sestra ví, že Eva nejedla banány.
Bílý pes každý den jí maso.
Byl Pavlův bratr ráno šťastný?
Pavlův soused nechce jít do knihovny.
Kdo večer šel na trh?
V neděli jsem nepomohl muži.
V pondělí chceme jet do Dillí.
Teď Martin pracuje doma.
Kde Pavlova kočka každé ráno spí?
Chceš zpívat se svým kamarádem doma?
Můj strýc pracuje na zahradě.
Moje sestra nejede do Prahy, protože je nemocná.
Každé ráno píšou Miře dopisy.
Minulý týden Pavel přinesl z kuchyně zelenou židli.
Martin chce poslat Evě tři fotky.
Naše teta nikdy nechodí do parku.
Každé ráno prodáváme na trhu banány.
Chce dnes koupit jablka a pomeranče.
Evin králík je na zahradě.
Laura je na trhu.
Můj otec četl v parku novou knihu.
Na posteli je zelený klobouk.
Toto jablko není zelené.
Student prodal svůj telefon, protože byl starý.
Mladá učitelka našla svůj klíč.
Proč nechce Martinův otec otevřít okno?
Malé dívky znají Lauru.
Můj dědeček zavřel bránu, ale nezavřel okno.
Kolik hrnků má Pavel?
Mikkova babička každý den krmí svou kočku.
Lékař plave v jezeře.
Kde si hraje kočka?
Co Mikkův soused večer viděl?
Děti ráno nejedly banány.
Na stole je klíč.
Jíme polévku a moje sestra jí kaši.
Anna tančila, protože byla šťastná.
Pije tvůj pes čerstvé mléko?
Zpěvačka někdy tančí se svým sousedem v parku.
Anna má dva černé kabáty.
Eva bydlí se svým kamarádem v Londýně.
Chlapec zpíval doma a Pavel zpíval na zahradě.
Mikko se zeptal: „Byla polévka horká?“
Můj strýc chce jít na trh.
Žena nikdy nepracuje v kanceláři.
Chlapec si nehrál v parku.
Jdou malé děti do školy?
V ledničce jsou čtyři pomeranče.
Dívka si nechce hrát na zahradě.
Eva jde do kanceláře.
Moje sestra chce koupit cukr, banány a pomeranče.
Naše babička řekla: „Malá kachna každý den plave v řece.“
Mira chce jíst sýr.
Mohan nás viděl na trhu.
Chce plavat v řece.
Mohan chce koupit mléko a džus.
Na polici byly tři klobouky.
Každé ráno králík běhá za domem.
Malé děti někdy kupují cukr.
Učitelka chce ukázat Miře své kolo.
Anna ví, že Laura je v knihovně.
Mladá žena našla klíč a můj otec našel zelený klobouk.
Učitelka často jí v restauraci kaši.
Pavel nezpíval, protože byl smutný.
Kdy chce Mohan pít čaj?
Lauřina sestra chce koupit mléko a rajčata.
Chce Martin pracovat v Dillí?
Proč opice nejí banány?
Kde děti v pondělí zpívaly?
Farmář chce koupit na trhu čtyři jablka.
Kočka jí maso a velký pes jí sýr.
Kupuje Mikko teď na trhu okurky?
Pavel ráno neprodal své auto.
Chci dnes jíst čokoládu.
Náš kamarád nespí pod stromem.
Eva byla včera doma.
Moje teta tančí, protože je šťastná.
Pavlův dědeček je v Londýně.
Byli pod stromem dva koně?
Můj pes sedí v parku.
Můj kamarád na ně včera čekal v parku.
Kočky někdy jedí maso.
Můj bratr poslal zpěvačce fotky.
V ledničce jsou tři rajčata.
Chce zpěvačka prodat svou kozu?
Opice teď jí jablka.
Chce tvoje babička v neděli koupit talíř?
Lauřin klíč není malý.
V neděli jsem nebyl nemocný.
Malá opice často jí banány.
Velký pes často pije mléko.
Malý chlapec si hraje v parku.
Chci koupit cukr a jablka.
Kolik dopisů napsal student?
Mira nemá ráda králíky.
Chlapec si chce hrát s Evou doma.
Pavlova sestra je v Londýně.
Viděla Martinova sestra v neděli Annu v parku?
Můj bratr řekl: „Moje auto je za domem.“
Byly děti minulý týden nemocné?
Evin míč je pod stolem.
V kuchyni jsou tři židle.
Martin potřebuje chléb, okurky a sýr.
Muži neběhali v parku.
Mira ví, že Anna nemá hlad.
Žena jde se svým kamarádem do školy.
Můj otec byl dnes v restauraci.
Telefony nejsou v tašce.
Laura chce večer běhat se svou tetou v lese.
Tato židle není zelená.
Chlapec si hrál na zahradě a malé děti si hrály v parku.
Na zahradě jsou tři králíci.
Jí starý muž často chléb?
Eva chce večer pít mléko.
Jede Mohan do Dillí?
Pije pes na zahradě vodu?
Chceme uvařit čaj a farmáři chtějí uvařit kávu.
Na polici jsou dva velké hrnky.
Co Pavel včera koupil?
Kdy chceš opravit kolo?
Mohan prodal svůj dům, protože byl starý.
Kdy Eva šla do kanceláře?
Černí psi nikdy neplavou v řece.
Každé ráno prodávají červená jablka.
Prodává každý den na trhu pomeranče?
Byla tvoje teta dnes šťastná?
Kdy chlapec nakrmil psa?
Evina sestra pije s Annou kávu.
Co chce Martin číst?
Teď psi jedí sýr.
Moje teta se zeptala: „Je pes velký?“
Naše matka zpívá v kuchyni a Pavel zpívá na zahradě.
Naše matka někdy tančí s Martinem doma.
Na stole je velký pomeranč.
Chceme v pátek jít do školy.
Mikko nepracoval, protože byl nemocný.
Martinův pes někdy jí maso.
Starý lékař teď nepije čaj.
Pavel nechce večer pomoct Martinovi.
Náš dědeček nechce večer zavřít bránu.
Martin četl dlouhé dopisy a Eva četla staré knihy.
Lauřin deštník není nový.
Laura je v Praze.
Tento dům není starý.
Pes neběhá na poli.
Hrnky nejsou v kuchyni.
Moje matka není unavená.
Je tato čokoláda drahá?
Malé děti viděly v lese tři opice.
Martin chce jíst polévku, ale nechce jíst maso.
Kde mladý farmář večer jedl polévku?
Kde tvoje sestra teď tančí?
Mladý lékař chce zpívat v kuchyni.
Tento chléb není čerstvý.
Zpěvačky tančí v parku.
Koza nikdy nejí jablka.
Mohan řekl: „Tato kniha je velmi drahá.“
Anna v pátek nekoupila červené jablko.
Naše teta chce pít čaj, ale nechce pít kávu.
Mira nejí sladká jablka.
Co tvůj soused poslal muži?
Chlapec ráno nakreslil ve škole bílého králíka.
Proč tvůj otec nečetl knihy?
Černá kočka včera spala pod postelí.
Každý den plavu v řece.
Můj dědeček jedl rýži.
Napsal tvůj soused v pondělí svému kamarádovi dopis?
Farmáři četli v kuchyni knihu.
Náš otec chce tančit doma.
Jsou tyto míče nové?
Lékař netančil, protože byl unavený.
Každé ráno Laura pije doma kávu.
Anna nechce v pátek napsat dopisy.
Kdo se vrací ze školy?
Kráva jí velká jablka.
Proč student sedí na zahradě?
Studenti ráno zpívali ve škole.
Zpěvačka nechce dát Mikkovi klobouky.
Farmář byl dnes ve škole.
Káva je velmi studená.
Moje sestra řekla: „Můj telefon je nový.“
Evin bratr se zeptal: „Kde je tvoje kolo?“
Laura se vrací s Annou z Tallinnu.
Hraje si kočka teď za domem?
Je tato fotka stará?
Kdy Mira opravila počítač?
Mohan chce dnes nakrmit svého králíka.
Mohan každé ráno vaří čaj.
Chlapec nikdy nekupuje okurky.
Každé ráno Lauřin pes pije vodu.
Studenti nechtějí dnes jíst jablka.
V košíku byly dvě květiny.
Kolik koz včera viděla?
Moje matka ztratila svůj deštník v lese.
Prodává tvůj strýc teď na trhu rajčata?
Na stole je čokoláda.
Evin strýc nechce číst knihu.
Anna každý den píše e-maily.
Naše matka nechce tančit, protože je unavená.
Viděla Mira večer svou tetu?
Farmář nechce umýt své kolo.
Byly na zahradě tři kozy?
Mira včera zpívala doma.
Ráno jsem jedl kaši.
Anna se zeptala: „Je tento sýr chutný?“
Byly na stole čtyři květiny?
Laura čeká na svého strýce.
Mohanova matka jde domů, protože je unavená.
Studenti byli včera velmi smutní.
Evin dědeček řekl: „Tato voda byla studená.“
Chce mu Mohan pomoct v kuchyni?
Mohan tančil, protože byl šťastný.
Pavel nechce číst knihu.
Naše teta řekla: „Můj pes si nehraje na zahradě.“
Laura včera ztratila svůj deštník na nádraží.
Miřin pes je v kuchyni.
Děti jsou na trhu.
Tento sýr není chutný.
Můj bratr má rád pomeranče.
Mohan čekal na malou dívku na nádraží.
Kůň často spí pod stromem.
Moje babička spí na zahradě.
Byla v tašce čokoláda?
Nakreslila jsem psa, ale nenakreslila jsem žlutého ptáka.
Proč Eva nepila kávu?
Zpěvačka šla domů, protože byla unavená.
Můj pes jedl maso.
Tento sýr není drahý.
Dnes moje teta jedla kaši.
V kanceláři jsou dvě židle.
Proč nechceš jet do Helsinek?
Můj bratr ví, že tyto klíče jsou velmi malé.
Chlapec nechce nakrmit králíka.
Chce dívka v pondělí jít do školy?
Malý chlapec každý den plave v jezeře.
Mohan plave s Pavlem v řece.
Ráno jsem tančil doma.
Je tento sýr drahý?
Naše babička řekla: „Telefon není na stole.“
Můj bratr každé ráno pije čaj.
Co pije tvoje sestra?
Naše teta pracuje v kanceláři.
Kdo teď vaří doma kávu?
V pondělí chce Martin koupit čerstvý džus.
Malá dívka chce koupit chléb, vejce a banány.
Pil velký pes dnes vodu?
Včera naše matka viděla na střeše malou kočku.
Chce Mohan pít vodu?
Anna každé ráno pije s Mohanem kávu.
Žena chce napsat dopisy.
Moje teta opravila kolo, ale neopravila nový počítač.
Mikkova matka přinesla čerstvé okurky.
Kolik kachen Mikko viděl na zahradě?
Proč chce pít mléko?
Eva v pondělí umyla okno.
Naše teta chce koupit kávu.
Učitelka chce koupit kávu a čokoládu.
Učitelka chce prodat své auto.
Evin bratr jí maso.
Staří muži nejdou do kanceláře, protože jsou nemocní.
Žena v pátek umyla hrnek.
Annin strýc je doma.
Chtějí děti v pondělí koupit v obchodě tři kabáty?
Mira kupuje na trhu banány.
Eva každý den pije mléko.
Kdy ti Laura poslala e-maily?
Učitelka má černou kozu, ale nemá počítač.
Laura ví, že můj dědeček každý den vaří čaj.
Můj dědeček jde s Mirou do kuchyně.
Kde je tvoje taška?
Mira někdy zpívá s Mikkem doma.
Šla Eva v pondělí do knihovny?
V pátek koupili na trhu pomeranč.
Nepomohla svému strýci, protože byla unavená.
Kde běhá Miřin otec?
Mohan chce uvařit polévku.
Tričko je na posteli.
Náš otec nebyl v pondělí v nemocnici.
Na stole byly dva počítače.
Můj kamarád minulý týden šel domů.
Co jí chce tvůj otec poslat?
Malí chlapci si často hrají na zahradě.
Eva chce poslat svému otci fotku.
Laura se zeptala: „Měl jsi dnes žízeň?“
Na posteli jsou tři kabáty.
Moje teta nikdy neplave v řece.
Moje babička teď myje své auto za domem.
Kolik hrnků mladá žena koupila na trhu?
Kde krásný kůň každé ráno spí?
Na polici byly dvě fotky.
Farmář prodal svou krávu a Martinův bratr prodal svou kozu.
Chce Martinův soused bydlet v Helsinkách?
Žena chce otevřít okno.
Chlapec neběhal, protože byl unavený.
Pavlův otec řekl: „Dnes můj pes spal v parku.“
Byl Pavlův bratr včera unavený?
Chce žena koupit auto?
Učitelky chtějí koupit okurky, ale nechtějí koupit vejce.
Anna chce prodat svůj dům a Laura chce prodat své auto.
Naše teta pomáhá Mohanovi na zahradě.
Kolik vajec snědly malé děti?
Prodávají mladí muži sýr?
Děti tančí doma a Pavel tančí v parku.
Naše babička potřebuje čerstvé okurky, ale nepotřebuje rýži.
Kdy Mikko otevřel okno?
Evina babička ví, že Mohan je velmi unavený.
Koupil pomeranče, čokoládu a cukr.
Děti kupují rýži a Mikkův soused kupuje sýr.
Každý den chodíme do parku.
Zítra chce koupit cukr a čaj.
Plaval černý pes v neděli v řece?
Moje sestra se zeptala: „Kde si hraje Lauřin pes?“
Na stole byly tři hrnky.
Na stole jsou dvě knihy.
Dnes tě naše matka viděla.
Mohan chce tančit s Annou v parku.
Pavel nakreslil psa, ale nenakreslil koně.
Chce umýt své kolo, protože je špinavé.
Proč černý kůň nejí jablka?
Chci pomoct chlapci na zahradě.
Šla Anna do školy?
Martin jede do Tallinnu a žena jede do Londýna.
Pavel má psa, ale nemá tričko.
Naše matka šla do restaurace a Martin šel do parku.
Nechce večer otevřít okno.
Proč nechce tančit na zahradě?
Náš králík je pod stromem.
Kdy chce starý farmář koupit na trhu rýži?
Můj kamarád tančí v parku.
Králíci často spí pod stromem.
Zpíval se svou sestrou doma?
Annin králík je velmi malý.
Kdo zpívá v kuchyni?
Mikko nečte knihu, protože je unavený.
Kolik dopisů žena poslala chlapci?
Moje kočka pije vodu a pes pije mléko.
Anna nejde do kanceláře, protože je nemocná.
Můj soused nikdy nejí banány.
Pavlův otec někdy krmí svou kočku.
Mohan chce umýt své auto, protože je špinavé.
Náš strýc nechce bydlet v Praze.
Ráno bílí psi spali na zahradě.
Náš strýc jde do knihovny.
Dívka si chce dnes hrát na zahradě.
Mikkův králík často jí jablka.
Chlapci nechtějí večer otevřít okno.
Co mu chce Anna dát?
Bylo toto okno špinavé?
Farmář umyl talíř, ale neumyl hrnek.
Laura řekla: „Moje kočka není černá.“
Malé děti nikdy neplavou v řece.
Martinova teta myje malý hrnek.
Potřebují židli, ale nepotřebují deštník.
Můj bratr neběhal v parku.
Muž byl minulý týden v Dillí.
Učitelka jde na trh.
Martinův pes každý den jí sýr.
V neděli jsme jeli se svým dědečkem do Londýna.
Můj bratr nejde na trh.
Martin jí chce dát červená jablka.
Martin nenakrmil svého králíka.
Naše kočka je v kuchyni.
Krávy každý den spí na poli.
Zpívali mladí lékaři ráno doma?
Má Martinův strýc žízeň?
Jedla jsem sýr a moje teta jedla kaši.
Kde je tvoje kočka?
Nešla jsem do školy.
Minulý týden muž umyl hrnek.
Mladé zpěvačky často plavou s Mirou v jezeře.
Chce Anna nakrmit koně?
Dívky si nehrály, protože byly nemocné.
Mira pracuje v kanceláři.
Chci pracovat v Tallinnu.
Naše babička nepomohla Mohanovi, protože byla unavená.
Miřina teta každé ráno otevírá okno.
Mikko neplave, protože je nemocný.
Kde spí velký kůň?
Farmáři nezpívají, protože jsou smutní.
Kupuje tvůj bratr teď čerstvý džus?
Náš soused jde na trh.
Chce dnes nakrmit koně?
Kupuje učitelka často v obchodě květiny?
Každý den Laura pomáhá dívce na zahradě.
Martin se zeptal: „Je tvoje kniha zajímavá?“
Mohan někdy píše e-maily.
Učitelka jedla maso a Mohan jedl horkou polévku.
Teď mu mladá učitelka pomáhá na zahradě.
Anna běhá v lese.
Proč krávy nejedí trávu?
Muž má tři velké míče.
Co chce Pavel v pátek dát Lauře?
Malá dívka včera jela do Helsinek.
Teď bílá kočka pije mléko.
Martin je v restauraci.
Malá dívka píše Evě dlouhý e-mail.
Kdy chce Martin zpívat na zahradě?
Chlapec viděl tři krávy.
Anna chce jíst okurky, ale nechce jíst jablka.
Na stole byla studená voda.
Kde si dívka hrála s Mohanem?
Chtějí koupit cukr, okurky a maso.
Ráno nepracoval v kanceláři.
Anna v neděli neběhala v lese.
Kde byla tvoje sestra večer?
Kdy Martin plaval se svým kamarádem v řece?
Chlapci si chtějí v pondělí hrát za domem.
Toto tričko je čisté.
Chceme jít do obchodu.
Moje matka je učitelka.
Mikko v neděli napsal svému kamarádovi dlouhý e-mail.
Pavel se zeptal: „Je tvoje kolo staré?“
Pavel nechce pomoct farmáři, protože je unavený.
Tyto banány byly sladké.
Annin strýc ví, že Martin nechce pracovat v Helsinkách.
Tato kniha je stará.
Laura se zeptala: „Je banán levný?“
V pondělí jsem neopravil kolo.
Večer jsme měli hlad.
Večer jsme pracovali na zahradě.
Anna nejde na zahradu.
Lékař neplaval, protože byl nemocný.
Pavel napsal dlouhý dopis.
Na stole nebyla voda.
Malé děti často jedí rýži.
Evin míč není pod postelí.
Vím, že tento kabát je červený.
Kdo někdy prodává rajčata?
Kůň každý den běhá za domem.
Co Laura pije v restauraci?
Stůl je na zahradě.
Můj počítač je nový.
Proč děti nenakrmily králíka?
Student krmí svého koně.
Můj bratr dnes našel svůj klobouk pod stolem.
Ráno nejela do Tallinnu.
Mohanův soused řekl: „Tento králík je malý.“
Pavlův pes plave v řece.
Zpěvačka minulý týden ztratila svůj deštník.
Pila kočka večer vodu?
Prodal v neděli svůj telefon?
Malý chlapec chce dnes koupit banány, maso a cukr.
Mohan večer pil doma kávu.
Chci pracovat v restauraci.
Večer nešel do parku.
Eva chce uvařit v kuchyni kaši.
Moje teta potřebuje okurky a rýži.
Co chtějí malé děti jíst?
Mira se zeptala: „Kde běhá Mikkův pes?“
Kolik dopisů jim učitelka v pondělí poslala?
Moje teta řekla: „Nemáme žízeň.“
Spala koza na zahradě?
Martin každý den pije v kuchyni čaj.
Náš soused chce zítra opravit nový počítač.
Chlapec si hraje se svou tetou na zahradě.
Nechtějí jet do Dillí, protože jsou nemocní.
Moje babička pila v kuchyni čaj.
Pavel ví, že Laura má hlad.
Hledá tvůj strýc svou tašku v kuchyni?
Eva koupila jablko a zpěvačka koupila banán.
Martin jde domů, protože je unavený.
Kolik dopisů ráno napsal?
Kde Laura dnes běhala?
Můj bratr čte v kuchyni dopisy.
Farmář chce zítra plavat v jezeře.
Eva chce koupit okurky, ale nechce koupit sýr.
Co ti poslala zpěvačka?
Děti nikdy netančí na zahradě.
Malý chlapec řekl: „Kůň je velmi krásný.“
Každý den Martin čte dopisy.
Tento kabát je nový.
Každý den tančí na zahradě.
Pavlův pes si hraje na zahradě.
Laura každé ráno vaří doma kaši.
Evin strýc jedl čerstvý chléb, protože měl hlad.
Kde žena často běhá?
Tančil muž večer v parku?
Myje talíř, protože je špinavý.
Mladá žena chce koupit vejce.
Moje sestra pracuje v Helsinkách.
Muži jí chtějí poslat dlouhý e-mail.
Dívka chce napsat Evě dopisy.
Eva ví, že malý chlapec byl minulý týden velmi unavený.
Žena má ráda kachny.
Na zahradě jsou dvě kozy.
Kdo pracuje v Praze?
Mohan nechce tančit, protože je unavený.
Proč dívka jí pomeranč?
Můj otec zná lékaře.
Mohan ví, že můj dědeček nespí pod stromem.
Dívky si chtějí v neděli hrát v parku.
Nechce v pátek běhat v lese.
Mladí muži jedou do Londýna.
Mira ví, že Eva čte dopisy.
Kupujeme na trhu máslo.
Kůň večer spal na poli.
Můj strýc teď pracuje v kanceláři.
Kolik okurek Pavlův dědeček v pondělí přinesl?
Dnes jsme měli žízeň.
Proč Eva kreslí malého králíka?
Můj klobouk je velmi krásný.
Mira ví, že náš králík je pod stromem.
Každé ráno prodávají okurky.
Jde tvoje sestra do lesa?
Moje kočka nepila vodu.
Student opravil své auto a Mira opravila kolo.
Kůň večer spal pod stromem.
V pátek chce zpěvačka číst v knihovně novou knihu.
Laura chce jíst polévku a můj soused chce jíst rýži.
Martin ví, že můj počítač je velmi starý.
Lékař jedl doma polévku.
Každý den Evin pes spí v kuchyni.
Bílá kočka si často hraje na zahradě.
Náš pes není pod stolem.
Pavel chce uvařit kaši a Mohan chce uvařit kávu.
Tento džus byl velmi sladký.
V košíku je banán.
Ženy každé ráno čtou dlouhé e-maily.
Martinova teta prodala svůj počítač a Eva prodala své auto.
Velký pes plaval v jezeře.
Nejedou do Dillí, protože jsou nemocní.
Byl v tašce deštník?
Laura v neděli nečekala na Evu.
Eva ukazuje Lauře svůj dům.
Můj strýc opravuje počítač.
Každé ráno prodávají čerstvé mléko.
Kolik fotek chce tvůj kamarád poslat Lauře?
Dívka se zeptala: „Kde je tvoje auto?“
V pondělí uvařili doma kaši.
Jsou na polici tři talíře?
Pták teď sedí v lese.
Laura nechce pít čaj.
Můj dědeček řekl: „Okna jsou velká.“
Mohan chce jíst čokoládu, protože má hlad.
Chlapec byl dnes unavený.
Každý den Mira pije v kuchyni čaj.
Moje kolo není za domem.
Dívka chce koupit sýr, čokoládu a chléb.
Mohan potřebuje cukr, rýži a vejce.
V ledničce je banán.
Bílá kočka pila na zahradě vodu.
Mohan nechce číst knihu, protože je unavený.
Přinesl chlapec v pondělí z kuchyně hrnky?
Laura minulý týden koupila vejce.
Moje kočka pila v kuchyni vodu.
Náš králík je velmi malý.
Chce Evin strýc spát doma?
Můj bratr je lékař.
Spím, protože jsem unavený.
Laura chce nakreslit květinu a děti chtějí nakreslit kočku.
Chci v pátek jít na trh.
Dívka si ráno hrála doma.
Mohan jde do školy.
Můj kamarád potřebuje židli, ale nepotřebuje stůl.
Mira ráno jedla polévku.
Naše teta v neděli běhala v parku.
Večer šla do parku.
Malý chlapec nebyl dnes nemocný.
Chtějí jíst rýži, protože mají hlad.
Pije čaj, protože má žízeň.
Na stole je polévka.
Chce dnes prodat své kolo?
Mira mu často píše dlouhé dopisy.
Chce jít na zahradu?
Pes si hraje za domem.
Opravila Mira v pátek svůj telefon?
Tato vejce jsou levná.
Mohan řekl: „Moje taška není drahá.“
Laura ukázala lékaři své kolo.
Mikko chce prodat svůj počítač.
Vím, že Mira není v kuchyni.
Mira nechce zpívat doma.
Na zahradě jsou dva ptáci.
Zpěvačka chce číst doma zajímavou knihu.
Můj kamarád má rád chléb.
Co Mikko napsal farmáři?
V neděli jsem plaval s Pavlem v jezeře.
Tento dopis není dlouhý.
Moje sestra jí pomeranče.
Annina kočka nesedí v kuchyni.
Jsou tyto okurky malé?
Každý den Lauřin otec prodává na trhu malé okurky.
Můj kamarád se zeptal: „Kde si psi každý den hrají?“
Pavlova sestra chce prodat svůj telefon.
Moje sestra zpívala v kuchyni.
Koně nikdy neběhají za domem.
Laura ví, že náš dům je velmi krásný.
Můj dům je velmi malý.
Eva dnes nekoupila kolo.
Tyto dopisy jsou dlouhé.
Martin byl večer šťastný.
Kdo chce pracovat v obchodě?
Neprodal jsem své auto.
Můj pes často plave v řece.
Mladý muž na ně čeká.
Mohan nechce pomoct svému otci, protože je unavený.
Pes běhá na poli.
Mira včera snědla čerstvou okurku.
V tašce jsou tři trička.
Pavel chce bydlet v Tallinnu.
Anna chce dnes zavřít okno.
Večer jsem byl nemocný.
Anna chce dnes spát doma.
Mohanova teta myje své kolo a Pavlův kamarád myje své auto.
V parku je pes.
Minulý týden Martin šel na trh.
Děti si nehrály, protože byly nemocné.
Anna nejde do školy.
Každý den naše babička pije čaj.
Na stole je počítač.
Pes nikdy nejí maso.
Náš strýc v pondělí uvařil v kuchyni čaj.
Pes včera pil v kuchyni mléko.
Děti si v pondělí hrály s Mikkem v parku.
Mladé zpěvačky nezpívají ve škole.
Náš strýc není lékař.
Malé dívky si nikdy nehrají na zahradě.
Chce Anna pít džus?
Laura teď čte doma dopis.
V pátek viděla ženu.
Na zahradě je modrý pták.
Mikkova matka jim pomáhá v kuchyni.
Je na posteli tričko?
Mikkova teta někdy pracuje v kanceláři.
Starý farmář minulý týden jel s Annou do Tallinnu.
Krávy nikdy nespí pod stromem.
Potřebujeme pomeranče, jablka a chléb.
Moje kolo bylo rozbité.
Proč nesedíš pod stromem?
Kde Mikko každý den kupuje rýži?
Kolik rajčat potřebuje Mikko?
Kolik rajčat chce Laura koupit na trhu?
Chci večer tančit se svou tetou doma.
Kdy chtějí jít do knihovny?
Běhají malé děti v parku?
Kdo chce večer číst knihu?
Mikko nepracuje, protože je nemocný.
Děti byly minulý týden velmi šťastné.
Moje teta nejde do kanceláře, protože je nemocná.
Starý muž opravuje kolo a náš otec opravuje svůj počítač.
Kdo chce dnes jet do Tallinnu?
Proč Laura neběhá v lese?
Chlapec řekl: „Nemáme žízeň.“
Martin řekl: „Dnes jsme byli nemocní.“
Zpěvačky minulý týden koupily rýži a chléb.
Nikdy nepije čerstvé mléko.
Evin dědeček řekl: „Talíř je na polici.“
Opravila kolo, ale neopravila telefon.
Kdo běhá v parku?
Kolik koz učitelka viděla na zahradě?
Jsou tyto knihy drahé?
Na zahradě nejsou psi.
Chce koupit kávu, pomeranče a okurky.
Moje matka chce koupit dům.
Anna pracuje v knihovně.
Co chtějí malí chlapci koupit?
Mikko jde do kanceláře.
Proč chce dívka jít do školy?
Čeká malá dívka na svou tetu?
Pila Mira ráno na zahradě čaj?
Moje matka večer nenakrmila svého koně.
Krmím svého králíka a můj otec krmí kočku.
Kolik rajčat potřebuje zpěvačka?
Student myje své kolo, protože je špinavé.
Náš otec dnes neposlal dívce fotky.
Děti nejsou na zahradě.
Martin nechce plavat v jezeře.
Kde je Mohanův pes?
Děti chtějí koupit pomeranče, mléko a jablka.
Mira řekla: „Můj počítač je na stole.“
Staří farmáři jdou do knihovny.
Ráno muž jedl čerstvý chléb.
V kuchyni byli tři psi.
Moje kniha není na stole.
Laura ví, že Martin je nemocný.
Mladá žena jde na trh.
Mohanův kamarád chce koupit džus, mléko a jablka.
Hledala svou tašku v kuchyni.
Byla tvoje taška drahá?
Pavel pracuje v Tallinnu.
Zpěvačka koupila cukr a chléb.
Ráno moje babička umyla talíř.
Dívka si chce hrát za domem.
Můj bratr čte pod stromem knihu.
Martin chce zítra poslat Evě fotky.
Mira nešla do obchodu, protože byla nemocná.
V košíku nejsou okurky.
Moje matka řekla: „V pondělí jsme byli nemocní.“
Naše teta opravuje své auto.
Kolik knih tvoje sestra v pondělí koupila v obchodě?
Můj klobouk je nový.
Eva kreslí doma opici.
Žena byla v pondělí v nemocnici.
Dívka ti často píše dopisy.
Kočka si každé ráno hraje za domem.
Pavel nešel do knihovny, protože byl nemocný.
Pes plave v řece.
Annina kočka si nikdy nehraje na zahradě.
Lauřina sestra řekla: „Jsme velmi smutní.“
Chce dnes prodat svou kozu.
Starý farmář myje své kolo, protože je špinavé.
Kolik ptáků tvůj kamarád v neděli viděl na střeše?
Mladá zpěvačka ráno otevřela bránu.
Eva řekla: „Kočka není na střeše.“
Malé děti chtějí jít do školy.
Kočka spí pod postelí.
Telefon není v tašce.
Pije Pavel každý den v kuchyni kávu?
Naše babička se zeptala: „Co jsi včera pila?“
Staré ženy někdy pracují v kanceláři.
Náš soused krmí svého králíka.
Lékař dnes viděl na poli bílého koně.
Mira opravila své kolo.
Co kráva teď jí?
Annin klíč je velmi malý.
Opice někdy jí červená jablka.
Píše své matce dlouhé dopisy.
Tato koza není černá.
Eva řekla: „Auto není bílé.“
Chtějí jet se svou matkou do Tallinnu.
Anna myje velký hrnek.
Chce Mohan umýt své auto na zahradě?
Naše babička měla ráno žízeň.
Martin prodal svou kozu.
Kde Mikkův pes pil vodu?
Moje babička šla domů.
Lauřino kolo je zelené.
Kdy tvůj otec prodal své auto?
Mira chce dnes jet do Prahy.
Učitelka opravuje nový počítač.
Šel tvůj kamarád včera do obchodu?
Potřebují máslo, rýži a čokoládu.
Koupil pomeranče, ale nekoupil čerstvá rajčata.
Mikko nešel do školy, protože byl nemocný.
Nechce umýt své auto.
V neděli jsem koupila kávu a čaj.
Mladý farmář se vrací z Dillí a student se vrací z Prahy.
Je toto kolo staré?
Martin ráno běhal se svým kamarádem v lese.
Ráno Eva jedla velká rajčata.
V ledničce jsou dvě vejce.
Běháme s Mikkem v lese.
Mikko pracuje v restauraci.
Na stole je sladké jablko.
Anna se zeptala: „Jsi unavený?“
Mohanův otec ráno neprodal svůj telefon.
Kolik e-mailů lékař v neděli napsal ženě?
Moje sestra včera koupila mléko, džus a čaj.
Kolik e-mailů chceš dnes napsat starému muži?
Chceme číst zajímavou knihu.
Eva chce ukázat farmáři svůj dům.
Martin se zeptal: „Je tento sýr chutný?“
Mira je v restauraci.
Černé krávy nejedí jablka.
Pijí malé kočky někdy v kuchyni mléko?
Kůň někdy běhá za domem.
Můj bratr ví, že zpěvačka našla míč.
Dívka má ráda kozy.
Studenti chtějí koupit pomeranče a mléko.
Kdo si často hraje na zahradě?
Moje matka chce koupit cukr.
V pondělí jsem šel do školy.
Moje sestra byla včera v knihovně.
Zpěvačka večer četla doma dlouhý dopis.
Mohanův strýc se zeptal: „Jsou talíře špinavé?“
Martin mu v pondělí ukázal své auto.
Kdo včera šel domů?
Běhám s Mikkem v parku.
Miřina teta kupuje vejce a náš otec kupuje cukr.
Někdy plave se svou sestrou v jezeře.
Moje kolo je na zahradě.
Eva se zeptala: „Je tato koza malá?“
Dnes Mohan šel do kanceláře.
Kdy se Martin vrátil z knihovny?
Můj kamarád šel do knihovny.
Mladá žena chce jíst banány.
Dívky si nehrají, protože jsou nemocné.
Co Pavel teď jí?
Student často posílá starému muži dopisy.
Tato voda byla velmi horká.
V košíku je čerstvé rajče.
Pavlův pes si teď nehraje na zahradě.
Chlapci běhali v parku.
Eva chce jít do školy.
Mira chce spát na zahradě.
Co jedly malé děti?
Kdy žena koupila židli?
Náš strýc kupuje na trhu džus.
Mohan šel do obchodu a moje babička šla na trh.
Kam jde tvůj soused?
Zpěvačka mu večer ukázala své kolo.
Pavel ví, že Mira nikdy nepracuje doma.
Moje sestra teď kupuje v obchodě sýr.
Kolik okurek chce tvoje babička koupit?
Martinův bratr chce umýt své auto, protože je špinavé.
Můj dědeček nechce běhat, protože je unavený.
Studenti uvařili v kuchyni kaši.
Na stole je malý hrnek.
Mikkova matka nejde do nemocnice.
Chlapci chtějí tančit doma.
Proč nechce tvůj otec umýt své auto?
Pavel nechce bydlet v Praze.
Anna se vrací z parku.
Naše kočka si hraje na zahradě.
Kdo někdy krmí kozu?
Minulý týden můj soused četl doma zajímavé knihy.
Dnes velké krávy spaly na poli.
Bylo toto kolo špinavé?
Můj dům není krásný.
Vím, že koně každý den jedí trávu.
Můj bratr má tři psy a Mira má bílého králíka.
Mikko otevřel bránu, ale neotevřel okno.
Chce Pavel tančit na zahradě?
Můj kamarád pracoval doma a Lauřina matka pracovala na zahradě.
Malé děti si každý den hrají doma.
Kolik banánů snědla Laura?
Mikko spí, protože je unavený.
Jí velká opice někdy banány?
Dívky chtějí běhat v parku.
Chce žena koupit židli?
Martin chce plavat v řece.
Můj soused chce pracovat v Helsinkách.
Náš králík neběhá na poli.
Mikkův dědeček ráno nakrmil kočku.
Moje teta ví, že Mikkův počítač je na stole.
Můj soused nikdy nekrmí psa.
Kolik opic viděl Miřin strýc?
Náš dědeček neplave, protože je nemocný.
Dívka v neděli četla knihu.
Moje sestra chce opravit počítač.
Martin řekl: „Tato káva není studená.“
V pondělí chce Martinův dědeček umýt své kolo na zahradě.
Eva nikdy nechodí do obchodu.
Malé děti na ni čekají doma.
Chce jíst doma rýži.
Laura řekla: „Toto maso bylo drahé.“
Laura řekla: „Naše auto je za domem.“
Zpěvačka ukazuje Lauře svou fotku.
Lékař potřebuje čtyři rajčata.
Minulý týden uvařil kávu.
Kde je Martinův míč?
Pavlova matka chce pracovat v Praze.
Moje teta nekupuje džus.
Kůň teď neběhá na poli.
Náš kamarád každé ráno chodí do lesa.
Můj bratr chce pít čaj, protože má žízeň.
Můj dědeček nečetl knihy.
Byl tento chléb čerstvý?
Miřina teta chce pít kávu, ale nechce pít čaj.
Co minulý týden přinesli ze zahrady?
Co student kupuje na trhu?
Chce tvůj kamarád nakrmit svou kozu?
Ráno kočka pila na zahradě vodu.
Anna teď pracuje na zahradě.
Eva ví, že náš otec měl ráno hlad.
Včera jsem viděla svou matku v obchodě.
Muž nechce umýt své kolo.
Každé ráno kočka pije vodu.
Mikko řekl: „Můj míč není pod postelí.“
Moje sestra ví, že Mohanova taška není černá.
Mikko nechce v neděli koupit kolo.
Martin chce pracovat v restauraci.
Eva ráno ztratila svůj deštník.
Mira potřebuje cukr a banány.
Laura nechce koupit telefon, protože je drahý.
Mladá žena chce prodat svůj počítač.
Farmáři dnes koupili malý dům.
Proč tvoje teta myje hrnek?
Mladý lékař každý den běhá v parku.
Laura chce uvařit rýži a můj bratr chce uvařit čaj.
Kočka ráno pila vodu.
Mikko večer nenakrmil psa.
Na stole je kaše.
Pavlův bratr večer nešel na zahradu.
Každý den králík spí pod stromem.
Mladí lékaři neměli dnes hlad.
Pavel nechce jít do školy.
Kachny teď neplavou v jezeře.
V ledničce byla dvě jablka.
Student jedl maso a chlapec jedl kaši.
Laura nemá ráda džus.
Moje kočka si někdy hraje na zahradě.
Každé ráno pracují na zahradě.
Kdo každý den chodí do parku?
Za domem jsou dvě nová auta.
Teď zpěvačky opravují počítač.
Tančí Evin kamarád každé ráno doma?
Na zahradě nejsou ptáci.
Můj dědeček má rád kachny.
Pavel nepracuje, protože je nemocný.
Kdy Laura našla svůj míč?
Chce Mohan v neděli tančit se svým otcem na zahradě?
Teď jdou do kanceláře.
Pavel nikdy nekrmí králíka.
Chlapec nešel do obchodu, protože byl nemocný.
Přinesl farmář v neděli z trhu květiny?
Martin večer pil kávu.
Kniha není na polici.
Minulý týden jsme šli do kanceláře.
Anna v pátek šla do knihovny.
Naše babička spí, protože je unavená.
Nakreslil kachnu, ale nenakreslil malého králíka.
Pomáhá své matce v kuchyni.
Mohan plave v jezeře.
Eva chce koupit pomeranče a džus.
Moje kočka spala na zahradě.
Můj otec chce koupit kávu, sýr a čaj.
Nechce pomoct své babičce, protože je unavený.
Mohan v neděli nepřinesl židle.
Dnes pil se svým strýcem čaj.
Muž je na trhu.
Fotky jsou na stole.
Moje matka má ráda kozy.
Moje matka chce jíst jablka.
Často zpívám se svým otcem na zahradě.
Mohan jí zelená jablka.
Nejdu do parku, protože jsem nemocný.
Dnes chce můj strýc zavřít okno.
Malé děti si někdy hrají s Laurou za domem.
Můj otec často krmí kočku.
Je tvůj otec v nemocnici?
Mladá zpěvačka nečte knihu.
Pavlův pes neplaval v řece.
Jedli jsme pomeranče a muž jedl maso.
Evin strýc pracuje v Helsinkách.
Kdy malý chlapec plaval v jezeře?
Mladý muž koupil kávu a učitelky koupily čerstvý chléb.
Měl tvůj dědeček dnes hlad?
Martinův bratr potřebuje chléb a rýži.
Chce Mohan jíst banány?
Toto maso bylo drahé.
Mohanův kamarád nikdy nepracuje v kanceláři.
Náš soused nechce v pondělí zpívat v kuchyni.
Minulý týden mladé zpěvačky koupily v obchodě banán.
Proč psi nepijí mléko?
Kde chce Anna tančit?
Moje babička řekla: „Auta jsou za domem.“
Laura řekla: „Toto rajče není čerstvé.“
Učitelka chce běhat v lese.
Mikko nebyl ráno v knihovně.
Dnes chceme poslat Miře fotku.
Mohanova teta chce koupit sýr, pomeranče a okurky.
Náš kamarád teď jde domů.
Martin každý den kupuje čokoládu.
Často jíme v restauraci polévku.
Pavel chce nakreslit černého koně.
Minulý týden jsem nečetl dopisy.
Mohan včera umyl hrnek.
V neděli běhal v lese.
Evina babička dnes zavřela okno.
Byl na stole počítač?
Bílý pes každé ráno spí v kuchyni.
Martin řekl: „Taška je černá.“
Často plave se svým sousedem v jezeře.
Anna potřebuje auto, ale nepotřebuje deštník.
Lauřina babička je na trhu.
Moje sestra chce pracovat v knihovně.
Náš soused nechce plavat, protože je nemocný.
Tyto talíře jsou bílé.
Lékař má rád kachny.
Bílí psi teď spí pod stolem.
Na stole je banán.
Farmář nebyl v pátek unavený.
Mladý farmář koupil sýr a Anna koupila rýži.
Minulý týden Annina sestra plavala v jezeře.
Tato voda nebyla čistá.
Nikdy neplavu v řece.
Chce Mira koupit cukr?
Student často jí rýži.
V pátek byli velmi smutní.
Pavlův kamarád chce dnes spát pod stromem.
Kdy jsi napsala svému strýci tři e-maily?
Chce Laura jet do Helsinek?
Mohan ráno nejel do Prahy.
Zítra jí chce Mikko dát tři pomeranče.
Dnes jsem koupila čokoládu, chléb a máslo.
Žena neplave v jezeře.
Můj pes někdy jí maso.
Můj telefon je na stole.
Kdy chce učitelka spát na zahradě?
Moje sestra prodala své auto, ale neprodala svůj dům.
Děti si někdy hrají na zahradě.
Bydlí Mohan s Evou v Dillí?
Chtějí mi v pondělí poslat dvě staré fotky.
Kde černí psi v neděli plavali?
V neděli Pavlova sestra koupila pomeranče a máslo.
Je na polici hrnek?
Naše kočka teď jí maso.
Kdy Anna jedla zelená jablka?
Kde myje své kolo?
Kdy Laura pila kávu?
Zpěvačka nechce zítra umýt své kolo.
Děti jdou do školy.
Můj otec jde do obchodu.
Muži teď kupují v obchodě banány.
Ráno jsme nešli do nemocnice.
Na stole je cukr.
Kdo se vrací z Prahy?
Tento kůň je bílý.
Miřina sestra včera šla do kanceláře.
Moje sestra nekoupila kabát.
Učitelka dnes prodala své kolo.
Náš strýc myje okno, protože je špinavé.
Mira včera šla do kanceláře.
Pomáhá Mikko každé ráno svému sousedovi na zahradě?
Na stole jsou dvě zajímavé knihy.
Laura se v neděli nevrátila z Londýna.
V lese byly dvě opice.
Muž plave v jezeře.
Dívky si nehrají v parku.
Moje matka každé ráno běhá v lese.
Co chce Laura pít?
Kachny často plavou v řece.
Tento hrnek je bílý.
Mira plavala v řece a moje teta plavala v jezeře.
Spí krávy každý den na poli?
Co Evina matka včera jedla doma?
Kdo večer jel s Laurou do Londýna?
Moje sestra potřebuje maso, máslo a rýži.
Děti si nechtějí v pondělí hrát v parku.
Lauřina sestra má malého psa.
Jsou na zahradě dvě květiny?
Proč opice jí jablka?
Mira jde do knihovny.
Eva běhá v parku.
Mikko koupil pomeranče, rýži a vejce.
Chce v pátek poslat Pavlovi dopis.
Pavel často tančí se svou sestrou v parku.
Učitelka chce koupit čerstvý chléb.
Mikko přinesl z kuchyně hrnky.
Dnes jsme neběhali v parku.
Martin ví, že moje babička nebydlí v Tallinnu.
Jedl Miřin strýc s Pavlem polévku?
Mira viděla bílou krávu a Laura viděla velkou opici.
Muž chce umýt své auto.
Běhá Laura často se svou babičkou v parku?
Mladá žena má koně.
Kolik banánů tvůj soused večer koupil na trhu?
Kolik koček má Evina babička?
Mladá učitelka četla knihu a Martin četl dlouhý dopis.
Kde chce tvůj bratr pracovat?
Na stole byly dvě žluté květiny.
Lékař v neděli hledal svůj deštník v kuchyni.
Student každé ráno vaří doma kávu.
Miřin dědeček chce koupit stůl, protože je levný.
Na stole nebyly hrnky.
Můj soused ví, že tyto krávy nejsou velké.
Mikko dnes čekal na svou tetu.
V parku je malá kachna.
Mikko v pátek nečetl knihu.
V pátek můj kamarád hledal svého psa v kuchyni.
Četla jsem dlouhý e-mail a Pavel četl dopis.
Můj dědeček četl doma dopisy.
Mladá učitelka šla do školy.
Eva jedla kaši, ale nejedla polévku.
Pavlova teta zpívala ve škole a mladý muž zpíval doma.
Teď kupují velká jablka.
Můj bratr řekl: „Tento sýr je velmi chutný.“
Farmář chce koupit kávu, džus a máslo.
Teď můj bratr spí na zahradě.
Teď žlutý pták sedí v lese.
Nechtějí pracovat v Helsinkách.
Kachna někdy plave v jezeře.
Piji džus a farmář pije čaj.
Mira spí, protože je unavená.
Náš strýc nikdy nechodí do parku.
Nezpívala jsem, protože jsem byla smutná.
Kdy chce tvůj kamarád pít čaj?
Co Martin dnes pil?
Náš soused chce tančit v parku.
Jedla Eva večer v restauraci maso?
Moje kniha je velmi zajímavá.
Eva pracuje v obchodě.
Proč běhali v lese?
Mohan chce pracovat v Helsinkách a Pavel chce pracovat v Praze.
Učitelka potřebuje okurky, vejce a jablka.
Náš strýc četl zajímavé knihy a učitelka četla e-maily.
Pomohli muži večer Pavlovi?
Chce koupit v obchodě dva hrnky.
Malý chlapec si často hraje doma.
Student v pondělí pracoval doma.
Můj soused nechce jíst polévku.
Můj otec večer nenakrmil malého psa.
Pavel nám nechce pomoct, protože je unavený.
Muži koupili na trhu kávu.
Chtějí jíst polévku, ale nechtějí jíst kaši.
Evin soused chce nakrmit kočku.
Kde Mikkova teta v pátek koupila šest jablek?
Můj deštník není žlutý.
Náš soused má psa.
Chci v neděli prodat své auto.
Pracuje Mira v Tallinnu?
Tyto okurky nebyly čerstvé.
Nešli jsme do školy, protože jsme byli nemocní.
Mira pije čerstvý džus.
Na posteli je červený kabát.
Pavlův strýc přinesl čtyři květiny a Annina teta přinesla dvě sladká jablka.
Myje své auto za domem.
Každé ráno náš pes pije vodu.
Náš pes v pondělí plaval v jezeře.
Vím, že Mikko je v Tallinnu.
Co Mikko kupuje na trhu?
Tento chléb nebyl chutný.
Naše teta prodává na trhu banány.
Evin bratr ví, že moje kočka je malá.
Mladá učitelka někdy plave v jezeře.
Černý kůň jí jablka a koza jí trávu.
Můj strýc krmí kočku.
Žena někdy tančí doma.
Náš dědeček byl ráno ve škole.
Moje babička chce opravit svůj telefon a Laura chce opravit své auto.
Můj strýc umyl hrnek, protože byl špinavý.
Na stole byla káva.
Mikkova matka chce umýt své auto.
Vrátila jsem se z Londýna.
Mohan řekl: „Moje tričko je velmi levné.“
Kolik dopisů chce Pavlova teta napsat lékaři?
Mikko řekl: „Koně nejedí trávu.“
Anna chce koupit auto, protože je levné.
Kolik dopisů chce napsat svému kamarádovi?
Můj soused se nevrátil z trhu.
Žena zavřela bránu, ale nezavřela okno.
Starý muž chce prodat své auto.
Mohan často prodává na trhu vejce.
Kolik knih chce Mira koupit na trhu?
Náš otec každé ráno pije na zahradě kávu.
Kolik květin chce Pavel dnes dát svému dědečkovi?
Kdo jde do kanceláře?
Lékař myje okno a dívka myje hrnek.
Pavel chce koupit jablka a mléko.
Proč králík sedí na zahradě?
Tito psi jsou velmi velcí.
Můj strýc je farmář.
Bílý pes nepije vodu.
Můj otec ví, že tento sýr nebyl drahý.
Naše matka má tři kabáty.
Kdo čeká na Miru v parku?
Našel tvůj soused v neděli v parku klobouk?
Teď plave v řece.
Farmář hledá svůj klíč na zahradě.
Mohan chce v pátek nakreslit koně.
Jde Pavel teď na trh?
Moje kočka je černá.
Kdy si dívka hrála se svým otcem v parku?
Můj pes nikdy neběhá za domem.
Kdy chtějí uvařit kávu?
Eva nepracuje v Praze.
Mohan nechce jet do Prahy.
Kdo dal Miře pomeranč?
Kdy Martin snědl tři vejce?
Naše babička nekoupila počítač, protože byl drahý.
Vrátila se tvoje sestra v pátek z Tallinnu?
Naše matka neukazuje malé dívce svůj dům.
Velká opice někdy jí jablka.
Náš soused někdy pomáhá Evě.
Mira chce otevřít okno.
Náš soused nečekal na Lauru.
Kde Pavlův soused každý den plave?
Chce tvůj dědeček prodat svůj telefon?
Proč jsi ukázal ženě své auto?
Eva kupuje rýži a žena kupuje pomeranče.
Laura někdy chodí do lesa.
Zpěvačky chtějí večer opravit kolo.
Mohan teď neopravuje kolo.
Eva pila vodu a Laura pila džus.
Farmář teď jde domů.
Proč se zpěvačka vrací z Prahy?
Anna řekla: „Králík nespal pod stromem.“
Jedí mladé zpěvačky v kuchyni kaši?
Malé dívky v pondělí netančily doma.
Je na stole talíř?
Dnes se můj strýc vrátil z Londýna.
Mira chce zpívat ve škole.
Pod stromem je velká kráva.
Můj kamarád dnes nenakrmil kočku.
Nikdy neběháme v parku.
Martin včera ztratil svůj deštník.
Mikkův míč je pod postelí.
Martin chce v pátek koupit vejce, jablka a okurky.
Mira chce nakreslit ve škole kočku.
Mladá zpěvačka hledá svého králíka v kuchyni.
Učitelka mu minulý týden nepomohla.
Učitelka byla večer doma.
Jí tvoje kočka někdy maso?
Pavlův kamarád chce jít domů, protože je unavený.
Proč kachna neplave v řece?
Můj strýc prodal své auto.
V parku byli tři psi.
Co Eva teď kreslí?
Pil lékař včera studenou vodu?
Kde Mikkův strýc jí polévku?
Naše teta ví, že tyto e-maily jsou dlouhé.
Můj soused kupuje květiny.
Pavel tančil, protože byl šťastný.
Moje babička se vrací z parku a Mikko se vrací z Dillí.
Mladá učitelka teď jí čokoládu.
Otevřela Lauřina matka dnes okno?
Mira ví, že moje teta je na nádraží.
Pavel v pátek šel na nádraží.
Na stole nebyl cukr.
Můj bratr krmí svou kočku a Martin krmí kozu.
Můj soused nepracuje v Helsinkách.
Lauřin soused nikdy nekrmí králíka.
Muž včera pil s Martinem čaj.
Mikko zpíval s Pavlem ve škole.
Chci pracovat v Dillí.
Naše kočka jedla maso.
Teď Mikkův otec tančí doma.
Martin řekl: „Mohanův míč je na zahradě.“
Otevírá Laura často bránu?
Žena nikdy nekupuje okurky.
Je tento dopis dlouhý?
Tento džus byl čerstvý.
Děti neběhaly, protože byly unavené.
Mikko šel na trh.
Mladá učitelka jede do Londýna.
Kde Mikkova teta někdy pije kávu?
Byl Martin večer nemocný?
Kolik banánů Mohan koupil na trhu?
Můj dědeček v pondělí běhal v parku.
V ledničce jsou tři banány.
Pod stolem je červený míč.
Je na poli kráva?
Lékař nepomohl svému bratrovi, protože byl unavený.
Děti chtějí pít vodu, protože mají žízeň.
Pod stromem byly tři krávy.
Co chce dívka nakreslit?
Mohan často čte knihy.
Dopis není v tašce.
Mikko chce pracovat v Helsinkách.
Martinův soused často krmí svého králíka.
Moje babička večer netančila doma.
Mikko jde na zahradu a zpěvačka jde do školy.
Kozy každý den jedí jablka.
Martin koupil banány a Mohan koupil čokoládu.
Chci jíst v restauraci maso.
Pavlův míč je žlutý.
Četl minulý týden v kuchyni dopis?
Naše kočka je velmi malá.
Mohanova matka prodala svou krávu, ale neprodala svůj telefon.
Učitelky jdou do školy.
Laura každé ráno pije na zahradě kávu.
Proč děti jely do Dillí?
Malý pes plave v řece.
Auta jsou za domem.
Mohan četl v kuchyni e-maily.
V parku jsou dva velcí psi.
Proč chce Mohan napsat své matce tři dopisy?
Pavel často jí v restauraci polévku.
Moje babička četla knihy, ale nečetla e-maily.
Moje kolo je zelené.
Náš strýc ví, že knihy nejsou v tašce.
Můj počítač není starý.
Mohanův kamarád mi nechce napsat e-maily.
Kdy Mira přinesla z kuchyně hrnky?
Pil tvůj soused čaj?
Co tvoje teta jí v parku?
Mladá zpěvačka je velmi smutná.
Květiny nejsou na zahradě.
Chce Evin otec pít mléko?
Chlapec řekl: „Kráva je černá.“
Moje babička je unavená.
Naše babička často čte e-maily.
Chci koupit maso a student chce koupit máslo.
Náš kamarád ráno opravil svůj počítač.
Eva chce číst na zahradě knihu.
Proč Anna plave v jezeře?
Můj strýc nechce číst knihu.
Moje taška je pod stolem.
Anna chce koupit dům.
Tento hrnek je velmi malý.
Jsou na zahradě dva stoly?
Miřin soused nebydlí v Tallinnu.
Kde kočka teď sedí?
Klíče nejsou v tašce.
Annin soused chce jít domů.
Můj otec je lékař.
Dnes nám Pavel napsal dva dopisy.
Chci poslat Anně fotku.
Moje kočka ráno jedla sýr.
Náš dům je velký.
Na polici je stará fotka.
Anna umyla okno, ale neumyla hrnek.
Eva řekla: „Tato kráva je bílá.“
Lékař v pátek prodal svou krávu.
Martin chce prodat svůj počítač, protože je starý.
Večer byli na zahradě.
Večer jsme byli v restauraci.
Potřebuje Pavel šest vajec?
V pondělí Eva prodala své auto.
Pavel řekl: „Můj králík nespí na zahradě.“
Laura četla dopis a Anna četla e-maily.
Evin bratr řekl: „Můj počítač je na stole.“
Malá dívka řekla: „Taška není pod stolem.“
Večer jsme byli velmi unavení.
Chtějí běhat v lese.
Teď kočky spí v kuchyni.
Můj dědeček otevřel bránu, ale neotevřel okno.
Co prodává tvůj kamarád?
Pod stromem je kůň.
Annina sestra jí nikdy nepomáhá.
Muž jde do kanceláře.
Mohanův soused se zeptal: „Běhají králíci na poli?“
Pije kočka na zahradě mléko?
Kde koupili černý klobouk?
Martin koupil kolo, ale nekoupil kabát.
Kde běhá tvůj pes?
Chce tvůj kamarád koupit chléb?
Moje matka dnes jedla v kuchyni rýži.
Můj bratr nezpívá, protože je smutný.
Na stole bylo máslo.
Proč nechce žena jít do knihovny?
Pavel nikdy nečte dlouhé dopisy.
Martin ví, že zpěvačka je šťastná.
Pracují každý den v kanceláři?
Anna se vrátila z trhu.
Chci spát, protože jsem unavený.
Martinův strýc pil vodu a Mikko pil čaj.
Anna chce zavřít okno.
Mohan často plave v řece.
Kdo dnes plaval s Martinem v jezeře?
Na polici je modrý hrnek.
Pavel jde do knihovny.
Mohan ví, že Martin nechce pracovat v knihovně.
Někdy pijeme v kuchyni kávu.
Je tento kabát červený?
Moje matka chce napsat Pavlovi dlouhý dopis.
Nakreslil ve škole bílého králíka.
Králík často spí na zahradě.
Chce tvoje teta uvařit čaj?
Můj bratr chce jíst kaši.
Náš strýc umyl své auto a Mohan umyl své kolo.
Lékař koupil banán a moje sestra koupila dva talíře.
Muž nakrmil koně a naše teta nakrmila psa.
Můj strýc je v Tallinnu.
Děti kreslí ve škole kočku.
Anna myje talíř, protože je špinavý.
Kdo někdy pracuje doma?
Laura chce koupit v obchodě tři černé deštníky.
Pes někdy jí sýr.
V lese jsou tři ptáci.
Kolik okurek malá dívka ráno snědla?
Kde byl tvůj dědeček včera?
Můj dědeček nebyl v pátek v Helsinkách.
Martin šel do kanceláře.
Můj dědeček někdy pije mléko.
Pod postelí je míč.
Jedí zpěvačky v kuchyni banán?
Můj dědeček ráno snědl jablko.
Eva nešla do lesa.
Pavel chce umýt své kolo.
Dnes Mohan jedl se svým otcem horkou polévku.
V košíku bylo pět červených květin.
Moje babička nečetla knihu, protože byla unavená.
Eva četla doma knihu.
Mikko chce jíst chléb, ale nechce jíst maso.
Chlapci si nehrají, protože jsou nemocní.
Anna řekla: „Tyto míče nejsou žluté.“
Plavou zpěvačky v jezeře?
Moje babička otevřela okno.
Moje sestra není zpěvačka.
Na zahradě je malá kachna.
Kdy jim lékaři dali klobouk?
Chce jíst jablka, ale nechce jíst rýži.
Krásný kůň někdy běhá na poli.
Moje taška není v kuchyni.
Malé děti chtějí plavat s Pavlem v jezeře.
Děti si hrají s Laurou na zahradě.
Mohan ví, že Anna pracuje v Helsinkách.
Moje matka řekla: „Můj deštník není žlutý.“
Martinův otec řekl: „Klobouk není na posteli.“
Anna chce dnes otevřít bránu.
Evina sestra spí doma.
Jsou na střeše dvě opice?
Teď Evin pes pije vodu.
Moje babička chce napsat dopisy.
Kolik e-mailů chtějí farmáři napsat?
Martin dnes hledal svého králíka.
Můj pes jí maso.
Náš soused se zeptal: „Co pes dnes pil?“
Malý králík dnes nespal na zahradě.
Eva koupila dům a moje matka koupila židli.
Můj pes neplave v jezeře.
Student nemá rád čokoládu.
Studenti neměli večer žízeň.
Můj strýc řekl: „Můj pes není v parku.“
Můj bratr řekl: „Moje kolo je velmi špinavé.“
Na stole byla kaše.
Umyli jsme okno, ale neumyli jsme talíř.
Kdo chce dnes pít vodu?
Lékař chce koupit banány, rajčata a chléb.
Moje teta pracuje v kanceláři.
Žena spí pod stromem.
Jsou dívky ve škole?
Kdo každé ráno prodává na trhu sýr?
Martin čte dlouhé e-maily.
Kde chtějí učitelky spát?
Náš dědeček nikdy nekupuje rajčata.
Králík nikdy nejí trávu.
Laura v pátek nečetla knihu.
Můj dědeček je v restauraci.
Chce v neděli běhat v lese.
Chce Eva v pátek prodat svůj dům?
Proč neopravuje své auto?
Muž se vrátil z trhu a Lauřina matka se vrátila z parku.
Na stole byly tři knihy.
Můj soused večer tančil se svým kamarádem na zahradě.
Opice každý den jí pomeranče.
Každý den jim Pavel posílá fotky.
Malý chlapec jedl maso, ale nejedl kaši.
Pavlův kamarád chce prodat svou krávu.
Černý pes večer pil na zahradě studenou vodu.
Má Evina matka ráda krávy?
Ráno jsem umyl talíř.
Chce tvůj bratr jíst polévku?
Miřino kolo není na zahradě.
Pavlův otec chce koupit vejce.
Mohan nešel do kanceláře, protože byl nemocný.
Mikko má auto, ale nemá počítač.
Moje kočka často jí maso.
Mohanův míč není na zahradě.
Kolik rajčat starý farmář ráno přinesl z trhu?
Laura řekla: „Můj deštník je černý.“
Anna nejede do Dillí, protože je nemocná.
Mladá zpěvačka jedla rýži.
Annina matka není zpěvačka.
Pavel mi nechce pomoct.
Pavel ví, že opice jí jablka.
Moje sestra se zeptala: „Je tato čokoláda sladká?“
Žena každé ráno pije na zahradě čaj.
Koupili jablka, ale nekoupili rajčata.
Je kniha na polici?
Nechceme jít do školy.
Dívka chce jít do školy.
Kde Laura umyla své auto?
Můj klíč je na stole.
Kdo teď tančí v parku?
Mikko se zeptal: „Kde plaveš?“
Laura nechce jít do obchodu.
Kachna často plave v jezeře.
Proč nechce farmář jít do parku?
Mladé učitelky chtějí jíst kaši, protože mají hlad.
Kolik okurek potřebuje tvůj dědeček?
Mohanův dědeček řekl: „Ráno jsem nečetl knihu.“
Mikko nepomohl své matce, protože byl unavený.
Moje sestra pracuje v restauraci a Anna pracuje v knihovně.
Farmáři někdy posílají chlapci fotky.
Byly na stole dvě fotky?
Kdy ji Pavlův otec viděl v parku?
Moje babička zavřela bránu, ale nezavřela okno.
Pod stromem jsou dvě krávy.
Co jí tvoje teta?
V pátek Pavlův bratr koupil pomeranče, cukr a jablka.
Chtějí jíst polévku, ale nechtějí jíst rýži.
Laura pracuje v knihovně.
Moje sestra bydlí v Dillí.
Moje auto je černé.
Mikkův dědeček řekl: „Tento pes je velmi malý.“
Nikdy nepracujeme na zahradě.
Farmáři chtějí spát doma.
Jí velká opice teď jablka?
Chce Martin umýt své kolo?
Můj kabát je dlouhý.
Netančil jsem na zahradě.
Chci tančit s Annou na zahradě.
Byla Annina babička včera v Londýně?
Zpívají se svým sousedem na zahradě.
Co Anna teď čte v kuchyni?
Eva nikdy netančí v parku.
Mikko ví, že mladé učitelky jsou smutné.
Muž je velmi šťastný.
Mira řekla: „Tento talíř byl čistý.“
Mikko neběhá, protože je unavený.
Anna večer viděla tři černé kozy.
Laura byla ráno na trhu.
Laura ví, že Mikko má žízeň.
Myješ své auto za domem?
Pomáhá mladé zpěvačce v kuchyni.
Starý farmář jde domů.
Moje taška je těžká.
Kde si hrála malá dívka?
Nešel na trh, protože byl nemocný.
Můj kamarád ví, že pes nejedl sýr.
Moje matka spí doma.
V pátek jsem neviděla krávu.
Muž spí, protože je unavený.
Mikkův dědeček neplaval v řece.
Jdou domů, protože jsou unavení.
Náš strýc tančil v parku a Laura tančila na zahradě.
Moje auto není za domem.
V neděli mladý lékař koupil sýr a kávu.
Muž často zpívá doma.
Mikko jel s Pavlem do Prahy.
Laura včera nenašla svou tašku.
Běhal mladý muž v neděli v parku?
Můj bratr nejde do kanceláře, protože je nemocný.
Můj pes si nehraje za domem.
Anna ví, že Martin je unavený.
Farmář ukázal zpěvačce své auto.
Dívka chce zítra jet do Londýna.
Annina teta nechce zpívat, protože je smutná.
Eva přinesla jablka a dívka přinesla květiny.
Kam chce Laura v pondělí jít?
Kolik vajec chce dívka koupit na trhu?
Martin nenapsal studentovi dopisy.
Moje matka koupila stůl, protože byl levný.
Anna jde do knihovny.
Co chceš napsat své babičce?
Anna chce jít do školy.
Vím, že Lauřin dědeček je ve škole.
Dnes Evin kamarád koupil máslo a vejce.
Včera jsem nebyl v restauraci.
Eva potřebuje nový deštník.
Moje sestra chce dát mladé zpěvačce tři jablka.
Mohanův pes každé ráno spí pod stolem.
Bílá kachna v pondělí plavala v jezeře.
Proč si děti hrály na zahradě?
Chci koupit jablka a mléko.
Chceme spát na zahradě.
Mira v pondělí četla dopis.
Martinův strýc umyl své auto, protože bylo špinavé.
Nakreslil jsem černou kozu.
Kdo kupuje na trhu květiny?
Proč tvoje babička nekoupila cukr?
Martin je ve škole.
Proč nechce Martin prodat své kolo?
Proč tvůj dědeček četl knihu?
V neděli neběhal v lese.
Můj kamarád pije džus, protože má žízeň.
Byla v neděli v Londýně?
Zpěvačky šly do kuchyně.
Bílá kočka nikdy nejí sýr.
Mladý lékař bydlí v Londýně.
Laura nakreslila kočku a Mikko nakreslil krásného koně.
Krávy spaly pod stromem a Annin pes spal v parku.
Je Lauřina teta šťastná?
Chce prodat svou kozu?
Dnes jsem koupila máslo, čaj a cukr.
Minulý týden jsme byli velmi unavení.
Chce jet se svým kamarádem do Londýna.
Kolik okurek malý chlapec koupil na trhu?
Chlapec šel do parku a Mohan šel na zahradu.
Nepomáhá Martinovi, protože je unavený.
Annin otec je farmář.
Mikkova matka není zpěvačka.
Laura nám chce napsat tři dopisy.
Student je na nádraží.
Naše teta každé ráno krmí svého koně.
Moje teta nebyla minulý týden šťastná.
Tato okurka není čerstvá.
Proč tvoje sestra nešla do kanceláře?
Kdy Mira koupila v obchodě banány?
Tato brána je velmi těžká.
Mira ví, že můj klíč je na stole.
Náš strýc teď kupuje džus.
Mikko se zeptal: „Je kabát červený?“
Laura nikdy nepíše farmáři dopisy.
Mira nechce koupit telefon, protože je drahý.
Malí chlapci nejdou do školy.
Učitelka řekla: „Klobouky jsou zelené.“
Miřin dědeček teď jí v kuchyni kaši.
Eva nejde do kanceláře, protože je nemocná.
Plave teď v jezeře?
Mira chce nakreslit malého psa.
Kdy tvůj strýc pil s Laurou čaj?
Chtějí v neděli poslat staré ženě tři dopisy?
Mikkova kočka někdy pije v kuchyni čerstvé mléko.
Náš dědeček ukázal Anně svou fotku.
Laura jedla pomeranče, ale nejedla kaši.
Mira řekla: „Nejsme unavení.“
Na stole byl cukr.
Anna prodala svůj dům, ale neprodala své kolo.
Pila Eva večer čaj?
Králík není na zahradě.
Mira chce tančit doma.
Chceš koupit šest vajec?
Lékař myje okno a Anna myje talíř.
Malé děti nikdy neběhají v parku.
Náš soused myje talíř a Mikko myje hrnek.
Student tančí v parku.
Včera žena viděla na zahradě kozu.
Naše babička nešla do parku, protože byla nemocná.
Našel Pavel v neděli klobouk?
Nešli do kanceláře, protože byli nemocní.
Laura minulý týden neumyla bílý talíř.
Miřin otec ví, že počítač je v kanceláři.
Martin chce opravit černé auto.
Mohan zpíval na zahradě.
Chlapec neplaval, protože byl nemocný.
Děti si chtějí hrát s Martinem za domem.
Kolik pomerančů chce tvoje teta večer koupit?
Moje taška není červená.
Chlapec našel svůj kabát pod stolem.
Kůň každý den běhá na poli.
Každý den naše matka jí v kuchyni polévku.
Lékař chce uvařit rýži, ale nechce uvařit kaši.
Kolik knih v pondělí koupili?
Eva nebyla včera smutná.
Je tvůj strýc unavený?
Miřin otec neběhá, protože je unavený.
Muž zavřel bránu a Mikko zavřel okno.
Můj otec ukazuje Mohanovi svůj dům.
Králík dnes nespal pod stromem.
Můj soused chce zpívat s Laurou ve škole.
Mladé učitelky nepomáhají zpěvačce, protože jsou unavené.
V kuchyni je kočka.
V kanceláři je židle.
Miřina teta ví, že stůl není nový.
Uvařili rýži, ale neuvařili kaši.
Malá koza včera spala na poli.
Proč chce dívka spát na zahradě?
Mohan bydlí v Helsinkách.
Kachna nikdy neplave v jezeře.
Dnes Mira koupila dva bílé klobouky.
Pavel bydlí v Tallinnu.
Pavel ví, že stůl je nový.
V kuchyni byl stůl.
Kolik jablek přinesla žena?
Bílá koza často jí jablka.
Učitelky často běhají v parku.
Chci v neděli uvařit kaši.
Můj bratr myje okno.
Martinova matka ví, že lékař je velmi smutný.
Koza spí na zahradě.
Můj počítač je velmi drahý.
Zpěvačky nikdy neotevírají okno.
Chce Laura jít do školy?
Hraje si dívka se svým kamarádem doma?
Martin chce jít do školy.
Mira chce v pondělí běhat v lese.
Student potřebuje telefon, ale nepotřebuje tašku.
Uvařil jsem kávu, ale neuvařil jsem čaj.
Kdo koupil na trhu květiny?
Chce Mohanova teta spát doma?
Zavřela jsem bránu, ale nezavřela jsem okno.
Potřebujeme židli, ale nepotřebujeme počítač.
Každé ráno kupují banány.
Mohan v neděli četl na zahradě knihu.
Kdy Martin dal Evě černé deštníky?
Anna neběhala, protože byla unavená.
Mladý lékař poslal Miře dopisy.
Můj kamarád jde do kanceláře.
Tento králík je malý.
Můj strýc v pátek hledal svůj kabát.
Děti chtějí nakreslit koně.
Je v ledničce sýr?
Je na stole čaj?
Kdy dívka otevřela okno?
Moje babička potřebuje banány, okurky a džus.
Chce Anna nakreslit kachnu?
Plavala jsi v pondělí se svým strýcem v jezeře?
Mira se teď vrací z Helsinek.
Teď sedí s Pavlem pod stromem.
Každý den krmím psa.
Kdo plaval v jezeře?
Žena každý den posílá své babičce fotky.
Malí králíci sedí na zahradě.
Mohan chce spát, protože je unavený.
Neplaveme, protože jsme nemocní.
Zpívá každé ráno v kuchyni?
Mohan minulý týden čekal na lékaře v parku.
Evin králík je malý.
Mohan byl dnes v knihovně.
Mira chce ukázat Anně svůj dům.
Kdy Laura opravila své auto?
Můj počítač byl rozbitý.
Moje babička běhala v parku.
Moje sestra teď spí na zahradě.
Co jim mladá zpěvačka minulý týden poslala?
Každý den můj otec plave s Annou v řece.
Martin nechce dnes otevřít bránu.
Zpěvačky nechtějí jít do obchodu, protože jsou nemocné.
Na stole byla čokoláda.
Mladí muži pracují v Dillí a Laura pracuje v Londýně.
Můj deštník je pod stolem.
Laura ví, že Mira je nemocná.
Jde tvůj soused na nádraží?
Mohan nechce dnes nakreslit kozu.
Můj strýc jedl kaši a starý lékař jedl polévku.
Pavel prodal svůj dům.
Večer psi plavali v jezeře.
Velcí koně nespí pod stromem.
Martin byl včera velmi šťastný.
Kráva spí pod stromem.
Co Evin kamarád prodává na trhu?
Byl tvůj bratr minulý týden šťastný?
Bílý kůň nespal na poli.
Student neplave v jezeře.
Ráno můj bratr opravil kolo.
Moje sestra ráno šla do knihovny.
Kde tvůj strýc často prodává banány?
Chci tančit, protože jsem šťastný.
Mladá učitelka teď neplave v řece.
Moje teta řekla: „Židle je v kanceláři.“
Můj dědeček koupil rýži, ale nekoupil čerstvý chléb.
Pavel koupil chléb a pomeranče.
Moje kolo je velmi staré.
Chlapec byl minulý týden smutný.
Včera jsme byli v Praze.
Můj králík je pod stromem.
Můj soused nechce běhat, protože je unavený.
Chtějí v pondělí tančit na zahradě.
Kdo koupil na trhu talíř?
Moje sestra má ráda banány, ale nemá ráda chléb.
Martin ví, že můj bratr nebyl večer nemocný.
Jedl Mohan dnes polévku?
Laura ví, že ženy nechtějí jíst rýži.
Hrnek je na polici.
Zpívá Mira někdy s Annou na zahradě?
Zpěvačka chce pít džus, protože má žízeň.
Proč tvůj kamarád nejde domů?
Kdo pracoval v kanceláři?
Mira koupila kávu, sýr a čaj.
Proč ukazuje Mikkovi svůj dům?
Na stole jsou tři žluté květiny.
Chceme dnes koupit v obchodě čtyři jablka.
Kolik opic učitelka viděla na střeše?
Zavřel Mohan ráno bránu?
Kde chce tvůj kamarád pracovat?
Moje sestra v pondělí našla míč.
Minulý týden jsem hledal svůj klobouk na zahradě.
Martin vaří v kuchyni rýži.
Prodal student své auto?
Mladá učitelka koupila čaj a okurky.
Mladí muži nepracují v restauraci.
Evin soused ráno nejedl rýži.
Můj bratr řekl: „Můj míč je žlutý.“
Můj soused chce koupit máslo, banány a džus.
Kolik ptáků Anna v pondělí viděla na střeše?
Kočky si hrají na zahradě.
Mohan nezpívá, protože je smutný.
Můj soused otevřel okno, ale neotevřel bránu.
Náš dědeček není nemocný.
Učitelka nikdy nečte e-maily.
Proč chce pít kávu?
Proč se vrátila ze školy?
Kolik e-mailů tvoje matka minulý týden poslala Martinovi?
Mohan řekl: „Dnes chceme pít vodu.“
Náš kamarád ví, že náš soused je v obchodě.
Moje teta nepomohla ženě.
V ledničce je máslo.
Pijí psi každý den mléko?
Eva ví, že děti mají hlad.
Laura nečte knihu, protože je unavená.
Eva zavřela okno, ale nezavřela bránu.
Učitelky nechtějí zítra jít do nemocnice.
Chce koupit vejce a čaj.
Žena nepracuje, protože je nemocná.
Králík je velmi malý.
Teď jdou do obchodu.
Martin chce v pondělí jít do obchodu.
Je v košíku vejce?
Proč Mikkova kočka pije vodu?
Na posteli byl klobouk.
Nakrmil jsem svého králíka, ale nenakrmil jsem svého koně.
Farmáři jsou v nemocnici.
Nechce v pondělí jít do obchodu.
Můj deštník je modrý.
V neděli byla smutná.
Byl tento banán levný?
Proč tvůj dědeček nejde do parku?
Lauřina sestra večer šla domů.
Můj klíč je pod postelí.
V neděli jsem nekoupila čokoládu.
Dnes chce můj dědeček běhat v lese.
Co chce Martinův kamarád večer koupit?
Každý den jí Laura pomáhá na zahradě.
Mohanův bratr nikdy nekrmí svou kočku.
Pavlova teta ví, že cukr nebyl levný.
Pomáhá mi tvoje sestra každé ráno?
Lauřin dědeček pil kávu, ale nepil čaj.
Kdy chtějí studenti jíst čokoládu?
Evina matka nikdy nejí rýži.
Chce ukázat ženě svůj dům.
Pavel chce v pondělí prodat své auto.
Lauřin otec jedl maso, ale nejedl rajčata.
Student chce koupit okurky a Miřina matka chce koupit mléko.
Kdy chce tvoje sestra otevřít okno?
Potřebují velká rajčata, ale nepotřebují okurky.
Můj strýc umyl okno, protože bylo špinavé.
Malí chlapci nikdy neplavou v jezeře.
Student nechce jít do školy.
Moje teta pracuje doma.
Kdy Mira ztratila svůj klíč v parku?
Malá kočka nikdy nejí sýr.
Lékař chce koupit sýr a Mira chce koupit čerstvá rajčata.
Dnes náš kamarád napsal dopisy.
Muži byli včera v kuchyni.
Pije tvoje teta každé ráno kávu?
Anna na mě minulý týden čekala.
Kdo každý den zpívá doma?
Proč Mohan krmí svého koně?
Dívka si nechce zítra hrát v parku.
Chlapec pil čaj, ale nepil čerstvý džus.
V pondělí chci jít do školy.
Moje matka nepracuje v restauraci.
Můj králík nikdy nejí jablka.
Malé děti nikdy neběhají v lese.
Pavel nechce jít do školy, protože je nemocný.
Můj dědeček ráno nakrmil svou kočku.
Moje babička jí chléb.
Nejde do knihovny, protože je nemocná.
Je v ledničce pět rajčat?
Černé krávy nikdy nejedí jablka.
V pondělí dali Miře klobouky.
Je tvůj pes velký?
Eva nebyla v pátek v Londýně.
Moje teta našla své tričko, ale nenašla svou tašku.
Učitelky tě včera viděly.
Student byl v pátek nemocný.
Večer umyl velký hrnek.
Na posteli byla dvě trička.
Potřebuji máslo, kávu a cukr.
Eva je v parku.
Zpěvačka přinesla pět jablek a Eva přinesla okurky.
Běhali jsme v lese.
Mira čte doma dopisy.
Pavel není v parku.
Tento králík je velmi malý.
Králík spal pod stromem.
Laura chce v pátek běhat v parku.
Co pil Lauřin bratr?
Mohan šel do obchodu a můj kamarád šel na trh.
Pavel teď kreslí doma ptáka.
V pátek můj kamarád šel domů.
Annin dědeček vaří v kuchyni čaj.
Moje babička minulý týden koupila máslo, sýr a vejce.
Mladý farmář včera nepomohl svému sousedovi.
Kolik rajčat malý chlapec v pondělí přinesl z trhu?
Moje kolo je velmi špinavé.
Šel Martin do školy?
Hledala Laura minulý týden svou tašku v kuchyni?
Mikko kreslí doma velkého koně.
Mikkova sestra řekla: „Náš pes není v parku.“
Student chce prodat své kolo, protože je staré.
Zpěvačka chce pít kávu, ale nechce pít čaj.
Můj králík běhá na poli.
Kdo teď tančí doma?
Kočky teď spí na střeše.
Chce Mikkův soused v neděli jít do obchodu?
Kolik dopisů jsi napsal dívce?
Proč chce Anna umýt své auto?
Naše matka chce jet do Dillí.
Čte Evin dědeček teď e-maily?
Náš kamarád má rád chléb, ale nemá rád vejce.
Miřin kamarád chce pít vodu.
Chce Martin plavat v jezeře?
Anna je v Dillí.
Psi pijí na zahradě studenou vodu.
Annin bratr chce jíst rýži, ale nechce jíst maso.
Mikko večer hledal svůj míč v parku.
Kdy mladý muž šel do kanceláře?
Anna nechce dnes spát pod stromem.
Pomohla učitelka ráno svému dědečkovi v kuchyni?
Vím, že muž je velmi smutný.
Proč tvoje babička nejde domů?
Často běháme v lese.
Každé ráno chodí na trh.
Kolik králíků viděl pod stromem?
Kolik opic minulý týden viděla?
Kam v pondělí jela?
Anna chce jít domů.
Koupil minulý týden dům?
Malí chlapci si chtějí hrát za domem.
Každý den Pavel kupuje v obchodě sýr.
Každé ráno mi Pavel pomáhá.
Miřin dědeček prodal své auto a mladá zpěvačka prodala svůj dům.
Tašky nejsou na posteli.
Kdo každý den zpívá na zahradě?
Je tvoje teta učitelka?
Kde Eva hledá svůj kabát?
Eva nejela do Prahy.
Evin otec nejí pomeranč.
Malá dívka pije vodu a mladý lékař pije čaj.
Proč žena nepila čaj?
Malá kachna někdy plave v řece.
Učitelky jsou v knihovně.
Toto máslo není čerstvé.
V ledničce nejsou vejce.
Můj otec pil mléko, protože měl žízeň.
Děti se vrátily z obchodu.
Muž každé ráno plave s Martinem v řece.
Kdy si chtějí malé dívky hrát v parku?
Mohan koupil jablka, ale nekoupil velké pomeranče.
Učitelka myje talíř, protože je špinavý.
Kde mi žena večer pomohla?
Kozy včera spaly na zahradě.
Tato okna byla velmi špinavá.
V pondělí chce jet s Pavlem do Londýna.
Pták nesedí v lese.
Kde chce tvůj dědeček tančit?
Naše babička často pracuje na zahradě.
Mikko pracuje v Dillí.
Netančili jsme na zahradě.
Jedli sýr, ale nejedli jablka.
Proč chce Mikkův soused spát na zahradě?
Zpěvačka teď běhá se svým sousedem v lese.
Kde pes večer plaval?
Náš strýc umyl velký hrnek, ale neumyl okno.
Proč Laura nenakreslila opici?
Naše teta chce pít na zahradě čaj.
Naše babička nemá ráda ptáky.
Pomohl jsi mu v kuchyni?
Je Mohanova matka zpěvačka?
Káva je velmi drahá.
Kolik koček má Eva?
Kdy jsi pil doma kávu?
Martin dnes zavřel okno.
Tyto telefony nejsou rozbité.
Je tato káva horká?
Děti kreslí doma květinu.
Mira řekla: „Čaj je velmi sladký.“
Laura nechce opravit svůj počítač.
Tyto krávy jsou velké.
Pije tvůj bratr každé ráno čaj?
Lékaři chtějí koupit cukr, jablka a džus.
Náš strýc řekl: „Můj telefon není rozbitý.“
Proč nechce Annina teta pracovat v Londýně?
Byl tvůj kamarád večer smutný?
Co chce Martinův kamarád v pondělí poslat Evě?
Můj strýc nikdy nepíše dopisy.
Dívky se vracejí z Prahy a Eva se vrací z knihovny.
Kde byl v pátek?
Kde byla Mikkova sestra dnes?
Je tato voda studená?
Kam chce Laura jet se svým dědečkem?
Pije mladá učitelka každý den vodu?
Chlapec si ráno hrál se svým bratrem na zahradě.
Kdo každé ráno plave v jezeře?
Náš králík nikdy nejí jablka.
Ráno náš soused jedl rajčata.
Králík běhá na poli.
Martin včera poslal svému kamarádovi tři dopisy.
Martin čte dlouhé e-maily a Martinův kamarád čte knihu.
Kde často pomáhají Miře?
Eva ví, že chlapec není v Tallinnu.
Každý den pracujeme v kanceláři.
Evin dědeček nemá rád kávu.
Pes včera plaval v řece.
Kde chce tvoje babička spát?
Tento chléb byl chutný.
Laura koupila malý stůl a student koupil nový dům.
Student v pátek viděl Mikka na nádraží.
Muži měli dnes žízeň.
V pátek chce Martin plavat v řece.
Proč student četl knihu?
Martin v neděli koupil džus a mléko.
Dívka teď neběhá v lese.
Učitelky byly večer doma.
Dívka se zeptala: „Je kaše horká?“
Naše babička nikdy netančí doma.
Malá dívka přinesla dvě rajčata a můj kamarád přinesl tři květiny.
Šel tvůj otec včera do kanceláře?
Mladý muž bydlí v Tallinnu a Annin soused bydlí v Praze.
Mikko řekl: „Tento kůň je černý.“
Kdy chlapec přinesl tři okurky?
Mikko bydlí se svou sestrou v Praze.
Kde si chlapec každé ráno hraje s Evou?
Dnes jsme nebyli v Helsinkách.
Annin strýc chce pomoct Pavlovi na zahradě.
Každý den náš otec pije v kuchyni kávu.
Krásní koně často běhají na poli.
Má tvůj kamarád hlad?
Můj bratr ví, že tato květina je žlutá.
Eva jde na trh.
Naše teta mi minulý týden nepomohla.
Chci koupit jablka a okurky.
Nechce prodat svůj počítač.
Starý muž otevřel bránu a Martin otevřel okno.
Lékaři plavali v jezeře a Anna plavala v řece.
Moje matka řekla: „Tento chléb je čerstvý.“
Mohanova kočka často pije na zahradě vodu.
Kočka nikdy nepije mléko.
Kdy chceš zpívat na zahradě?
Proč chtějí mladé učitelky bydlet v Londýně?
Kdy ženy našly pod stromem klíč?
Dnes chce Mira koupit džus, chléb a banány.
Kdo chce tančit doma?
Annin kamarád ví, že Mohan nechce číst knihu.
Zpěvačka jedla velké pomeranče a dívka jedla čerstvé okurky.
Kdo si hraje s Annou doma?
Moje sestra ví, že Mohanův dědeček byl minulý týden unavený.
Zpěvačky nebyly v neděli nemocné.
Černý pes často plave v řece.
Anna čte v knihovně knihu.
Každé ráno Mikko zpívá doma.
Kolik knih chce farmář koupit?
Moje babička se zeptala: „Spali bílí králíci večer pod stromem?“
Anna teď prodává rajčata.
Kdy chce Anna pít mléko?
Na polici jsou dvě knihy.
Tato polévka je velmi chutná.
Mikko chce otevřít bránu.
Mikkova sestra nepije kávu.
Mladá zpěvačka byla dnes unavená.
Malé děti neběhají, protože jsou unavené.
Malé děti mu nechtějí v pondělí pomoct.
Student nechce pomoct svému otci, protože je unavený.
Kde chce Laura nakreslit psa?
Co mladí farmáři ráno viděli na zahradě?
Chceme jít domů, protože jsme unavení.
Eva zpívá doma a Mikko zpívá v kuchyni.
Mira často plave v řece.
Pavel se vrací z Helsinek.
Farmář nechce jít do restaurace.
Můj strýc nechce zítra jít do parku.
Mohan nikdy neplave v řece.
Dívka tančí na zahradě.
Malý králík často jí trávu.
Klíč je pod postelí.
Martin prodal svůj počítač, protože byl starý.
Lékař chce bydlet v Praze.
Naše babička nikdy nechodí na trh.
Kdo chce jíst sýr?
Pavel chce jet do Tallinnu.
Kachny každý den plavou v řece.
Tato kniha je zajímavá.
Můj bratr nechce zavřít okno.
Náš otec nejede do Helsinek, protože je nemocný.
Chce jet do Prahy.
Eva nakreslila ve škole malou kachnu.
Chce tvůj bratr jít na trh?
Moje teta teď nemyje hrnek.
Mikko poslal svému bratrovi tři dlouhé dopisy.
Jedla kaši, ale nejedla rýži.
Naše matka teď pije čaj.
Co Miřin pes dnes jedl?
Mohan často čte v kuchyni knihy.
Malý chlapec řekl: „Můj počítač je v kanceláři.“
Telefon je na posteli.
Nechce plavat v řece.
Kachny plavou v řece.
Miřin pes teď jí maso.
Chce dívka v neděli běhat v parku?
Nezpívá, protože je smutná.
Annin strýc koupil sladký pomeranč, ale nekoupil rajče.
Naše matka byla ráno smutná.
Můj pes není v kuchyni.
Naše teta řekla: „Můj deštník není pod stolem.“
Muži chtějí v pondělí jet do Helsinek.
Martinův dům je velmi krásný.
Co poslala svému sousedovi?
Pavel nejde do knihovny, protože je nemocný.
Teď nejde do kanceláře.
Byl starý lékař večer nemocný?
Můj kamarád chce pracovat v nemocnici.
Mira jedla polévku a dívky jedly rýži.
Mikko někdy krmí psa.
Kolik triček chtějí zítra koupit na trhu?
Večer Mira šla domů.
Farmáři sedí pod stromem.
Co kočky teď jedí?
Zpěvačky koupily pomeranče, cukr a džus.
Mikkův kabát je velmi dlouhý.
Mohan šel do kanceláře.
Zavřel bránu, ale nezavřel okno.
Muž nejel do Londýna, protože byl nemocný.
Moje babička chce pít džus.
Černý pes neběhá za domem.
Mikko každý den pije v restauraci kávu.
Nejel do Londýna, protože byl nemocný.
Pila Anna dnes s Pavlem kávu?
Jela jsi včera do Helsinek?
Moje babička chce dnes jet do Prahy.
Náš dědeček řekl: „Stůl je na zahradě.“
Mira často pije čaj.
Laura jí banán a můj soused jí velký pomeranč.
Můj bratr snědl jablko a děti snědly vejce.
Anna ví, že zpěvačky jsou unavené.
Moje sestra dnes koupila na trhu rýži.
Náš dědeček dnes jedl sýr.
Krávy často jedí trávu.
Mikko mi nepomáhá, protože je unavený.
Proč tvůj dědeček nejde do školy?
Moje sestra četla na zahradě knihu.
Eva chce spát na zahradě a Mira chce spát doma.
Tato kniha není dlouhá.
Náš kamarád často čte e-maily.
Mohanův bratr sedí v parku.
Mohanův bratr nechce koupit kolo, protože je drahé.
Mikkova sestra řekla: „Můj klíč je velmi malý.“
Co Pavel dnes četl?
Náš otec chce pracovat v Tallinnu.
Miřina kočka každý den jí sýr.
Eva zpívá ve škole.
Je tvůj králík malý?
Mladá žena byla večer šťastná.
Čtou v kuchyni dopisy.
Farmář nikdy nechodí do knihovny.
Malé děti si nechtějí hrát, protože jsou nemocné.
Minulý týden koupil maso, čaj a jablka.
Kolik deštníků koupila Laura?
Naše babička netančila, protože byla unavená.
Mikko byl minulý týden velmi šťastný.
Kolik koz jsi večer viděla na poli?
Proč Anna nezpívá na zahradě?
Můj dědeček nebyl v pondělí šťastný.
Mira potřebuje džus, mléko a vejce.
Laura chce v pondělí napsat dlouhé e-maily.
Dnes se vrátil s Annou z Londýna.
Vracíme se z Helsinek a můj bratr se vrací z Dillí.
Moje sestra chce jíst chléb.
Moje matka ví, že můj kamarád vaří doma rýži.
Laura potřebuje bílou židli, ale nepotřebuje počítač.
Mikko chce bydlet v Londýně a dívky chtějí bydlet v Dillí.
Dívka nešla do školy, protože byla nemocná.
Mira chce jít do kuchyně.
Večer chce koupit na trhu kávu.
Pavel večer zavřel okno.
Anna chce jíst kaši.
Student neumyl své kolo.
Martin čte novou knihu.
Proč Mohan nekrmí svého králíka?
Můj deštník je černý.
Chce tvůj dědeček jíst s Annou polévku?
Kdo včera koupil v obchodě květiny?
Často tančí v parku.
Moje auto je za domem.
Naše matka chce uvařit horkou polévku a učitelka chce uvařit kávu.
Lékař nezpívá ve škole.
Mikko měl večer žízeň.
Mohanův dědeček chce zpívat doma.
Černá kočka si někdy hraje na zahradě.
Na polici nebyly knihy.
Proč nechce Mikko poslat své tetě dopis?
Laura myje své kolo za domem.
Anna v pondělí našla klíč.
Pila Eva večer mléko?
Stará žena nepila čaj.
Minulý týden jsem koupil čaj, čokoládu a rajčata.
Můj strýc se zeptal: „Plavou kachny často v jezeře?“
Můj bratr opravil kolo a Mohanův dědeček opravil své auto.
Kolik květin mladá zpěvačka dnes přinesla z trhu?
Lauřin soused jde do kanceláře.
Kdy chce Anna jít domů?
Martinův kamarád chce nakrmit psa.
Má Anna ráda čaj?
Co chce tvůj bratr večer pít na zahradě?
Moje kočka každý den spí pod postelí.
Každý den otevírá okno.
Žena se v pátek vrátila s Mohanem z knihovny.
V pátek šla do kanceláře.
Pod postelí je klíč.
Anna chce dnes jíst rajčata.
Moje teta nakrmila koně, ale nenakrmila psa.
Martinův dědeček nečetl knihu, protože byl unavený.
Proč nechtějí chlapci zavřít okno?
Co tvoje kočka ráno jedla?
Chce v pátek napsat dopis.
Mikko ráno jedl doma rýži.
Malé děti si hrají na zahradě.
Moje kočka není na posteli.
V pondělí prodal svůj telefon.
Můj kamarád chce běhat v parku.
Mikko nechce umýt své auto.
Laura jedla maso, ale nejedla polévku.
Malá dívka chce dát Martinovi míč.
Náš otec plave v řece.
Laura ví, že můj míč je pod stolem.
Chce zítra koupit černé auto.
Mira chce spát doma.
Chce nám tvůj bratr v neděli poslat fotku?
Eva čeká na svou matku.
Běhá králík někdy za domem?
Můj klobouk je bílý.
Anna v pátek umyla talíř.
Dívka si teď nehraje za domem.
Mikko jel do Dillí.
Naše teta chce opravit své kolo.
Včera náš pes jedl sýr.
Dnes jsme našli v parku novou tašku.
Mohan chce koupit čtyři okurky.
Mikko byl včera velmi unavený.
Minulý týden Laura pomohla dívce.
Mohan zpíval doma a Martin zpíval v kuchyni.
V kuchyni byl velký stůl.
Večer Laura nakrmila svého koně.
Byla Laura dnes šťastná?
Pavlův dědeček je ve škole.
Byl tvůj kamarád minulý týden unavený?
Můj dědeček má nový počítač a Laura má koně.
Ráno jsme pracovali v kanceláři.
Bílý pes pije v kuchyni studenou vodu.
Můj bratr řekl: „Deštník není nový.“
Malí chlapci chtějí koupit jablka, okurky a maso.
Králíci každé ráno jedí zelená jablka.
Mohan běhá s Laurou v lese.
Kolik knih koupil Martin?
Kolik rajčat Martin v neděli přinesl?
Zpěvačka nikdy nepije vodu.
Moje matka dnes koupila mléko.
Laura chce nakrmit svou kočku.
Dívka nakreslila ptáka, ale nenakreslila květinu.
Mám rád čokoládu a náš dědeček má rád sýr.
Kdy si dívky hrály na zahradě?
Chlapec nikdy nezpívá na zahradě.
Staří muži chtějí jíst v restauraci rýži.
Pták sedí na střeše.
Nechci nakreslit bílou kočku.
Miřin otec má černou krávu.
Moje matka koupila cukr, okurky a rajčata.
Mladý farmář tančil, protože byl šťastný.
Chce Mira večer uvařit v kuchyni kávu?
Laura se zeptala: „Plavaly kachny v řece?“
Laura jela do Helsinek.
Co chtějí studenti jíst?
Anna tančí, protože je šťastná.
Kdy učitelka plavala v řece?
Student nechce koupit máslo.
Proč jsi opravila počítač?
Malá opice si teď hraje za domem.
Laura dala malému chlapci míče.
Jel Martin večer do Prahy?
Laura ví, že Martin každý den jí sýr.
Mikkův strýc prodal svůj počítač, ale neprodal své auto.
Malý pes dnes spal v kuchyni.
Tato polévka nebyla studená.
Kdy chtějí děti pít džus?
Laura se teď nevrací z obchodu.
Eva chce koupit banány a maso.
Annin telefon je na posteli.
Čte v knihovně zajímavou knihu.
Kdy chce malá dívka zavřít okno?
Kde každé ráno tančí?
Chce napsat lékaři e-mail?
Můj bratr ráno koupil dům.
Viděli ji mladí muži?
Často plaveme s Martinem v řece.
Snědl Pavel ráno pomeranč?
Kde pracuje tvůj soused?
Chce jíst maso, ale nechce jíst kaši.
Králíci sedí pod stromem.
Nechci jít do restaurace.
Na zahradě je kočka.
Ženy potřebují vejce a jablka.
Martin koupil máslo, ale nekoupil džus.
Pes někdy plave v jezeře.
Martin řekl: „Bílá kočka nespala na posteli.“
Mira nakrmila svého psa.
Laura dala učitelce dva deštníky.
Na stole je zelené jablko.
Malá dívka byla včera v nemocnici.
Můj bratr není farmář.
Kolik rajčat přinesla Mira?
Každý den pomáhá Martinovi.
Eva chce v pondělí napsat dopis.
Je Miřin klobouk na polici?
Kdo chce pracovat v nemocnici?
Každý den pes plave v jezeře.
Učitelka viděla tři králíky a náš dědeček viděl tři opice.
Chce bydlet v Praze.
Náš dědeček přinesl hrnek a staří muži přinesli velký talíř.
Chce tvůj dědeček jít na trh?
Chlapec kreslí nový dům a Laura kreslí kočku.
Mikko chce umýt své auto, protože je špinavé.
Zpíval Martin se svým bratrem na zahradě?
V pondělí zpívali v kuchyni.
Lauřina matka nejela do Helsinek, protože byla nemocná.
Kdo se vrací s Pavlem ze školy?
Co chce Miřin soused dát svému kamarádovi?
Můj otec se zeptal: „Jsou okna čistá?“
Mladí muži píšou Anně dopisy.
Staré ženy každý den jedí kaši.
Děti jedí doma polévku.
Kde tvoje teta někdy kupuje máslo?
Chlapci nechtějí jít do obchodu, protože jsou nemocní.
Laura řekla: „V pátek jsme byli nemocní.“
Proč nechce Mohanův otec bydlet v Helsinkách?
Zpěvačka byla dnes v knihovně.
Naše matka spí, protože je unavená.
V ledničce je pomeranč.
Každý den Pavel prodává rajčata.
Pavel chce dnes umýt své auto.
Náš strýc nejel do Tallinnu.
Jí tvoje kočka teď maso?
Eva ví, že muž chce koupit na trhu čerstvý džus.
Často posílám Mohanovi e-maily.
Chce jet do Helsinek.
Mohan každý den jí doma polévku.
Martin ví, že můj pes je v parku.
Večer chce student nakrmit svou kozu.
Pavel chce dnes koupit nové auto.
Kdy jsi hledala svůj klobouk v parku?
Můj kamarád přinesl z kuchyně nové židle.
Anna řekla: „V pátek jsem nebyla unavená.“
Studenti jeli do Dillí a malá dívka jela do Londýna.
Tyto deštníky nejsou levné.
Anna v pátek nepřinesla velký talíř.
Napsala ti dívka dva e-maily?
Martin ukazuje Lauře svou fotku.
Proč jdeš do kanceláře?
Teď pijeme doma kávu.
Včera četl dlouhé dopisy.
Kdo večer nakrmil koně?
Můj dědeček někdy pracuje doma.
Kdo chce běhat s Martinem v parku?
Laura chce koupit kávu, jablka a cukr.
V neděli čekala na Pavla na nádraží.
Potřebuje sýr, rajčata a mléko.
Mikko chce nakreslit doma malou kočku.
Je na poli kůň?
Eva potřebuje zelené kolo, ale nepotřebuje deštník.
Proč nechce Eva prodat své auto?
Eva mu chce ukázat své auto.
Naše matka ráno přinesla rajčata.
Co jí s Mohanem?
Je chlapec v restauraci?
Starý muž dal Mohanovi deštník.
Evina taška je velmi drahá.
Moje sestra jde do parku a Martin jde na trh.
Student dnes šel se svým kamarádem do lesa.
Můj soused neplaval, protože byl nemocný.
Kde je tvoje babička?
Kdy jsi pila čaj?
Malá dívka byla dnes v restauraci.
Opravuje Pavel svůj telefon?
Kachny někdy plavou v jezeře.
Co chce starý farmář koupit v obchodě?
Kniha je na stole.
Dívka řekla: „Maso nebylo drahé.“
Moje matka chce běhat v lese.
Malé děti si hrají s Mirou na zahradě.
Chceme zpívat na zahradě.
Kolik dopisů napsal Mohan?
Kolik okurek potřebuje učitelka?
Máme rádi rajčata a Martin má rád maso.
Můj soused myje své kolo, protože je špinavé.
Miřin počítač je na stole.
Náš soused byl včera v Londýně.
Mladá zpěvačka otevřela bránu.
Studenti nás včera neviděli.
Moje teta chce jíst rýži.
Eva chce dnes prodat své kolo.
Žena nejde na trh.
Mohan chce opravit počítač a Mikko chce opravit modré kolo.
Mladá učitelka byla včera v obchodě.
Náš pes pil mléko.
Chceme uvařit doma rýži.
Teď Laura zpívá se svou matkou doma.
Kdo chce plavat v jezeře?
Kdy chce nakreslit kozu?
Chci umýt své auto, protože je špinavé.
Martinova babička se zeptala: „Jsou okna špinavá?“
Můj dědeček umyl své kolo, protože bylo špinavé.
Byla v pondělí nemocná?
Anna koupila pomeranče a čokoládu.
Psi nikdy neběhají za domem.
Mohan zpíval s Laurou ve škole.
Naše teta zavřela okno, ale nezavřela bránu.
Pavel ví, že Mohan byl včera smutný.
Naše auto je nové.
V pondělí byl v Helsinkách.
Mira teď pomáhá dívce.
Můj kamarád pracuje v Praze.
Žena prodala svůj počítač, ale neprodala svou kozu.
Co tvoje matka teď pije?
Teď jede do Helsinek.
Kdo chce dnes jíst polévku?
Na stole nejsou okurky.
Moje sestra nejí rýži.
Kde chce Mohan pracovat?
Laura umyla své kolo.
Náš dědeček řekl: „Čaj nebyl sladký.“
Co farmář jedl s Laurou?
Učitelka často pije džus.
Můj otec ví, že moje sestra není smutná.
Muž pil čaj, protože měl žízeň.
Jí Mohanova kočka každé ráno sýr?
Martin neviděl svého otce.
Koupil jsem bílou židli, ale nekoupil jsem telefon.
Martin ví, že rajče je velké.
Můj strýc má rád rýži.
Je tato květina krásná?
Můj bratr ví, že můj pes není černý.
Včera Mikkův strýc hledal své tričko.
Na posteli nejsou kočky.
Lékař nechce jíst maso.
Náš otec chce dnes číst starou knihu.
Minulý týden koupila maso, rýži a pomeranče.
Pavel se zeptal: „Byl jsi dnes smutný?“
Eva každé ráno pije džus.
Minulý týden zpěvačka šla domů.
Student má bílou kočku.
Pavel chce dnes koupit pomeranče, sýr a cukr.
Annin bratr pije čaj a učitelka pije kávu.
Tento čaj není sladký.
Naše matka řekla: „Nikdy neplaveme v jezeře.“
Včera Pavel umyl své kolo.
Martinova babička jim nepomáhá, protože je unavená.
Moje teta pracovala v kanceláři.
Co Pavel poslal ženě?
Moje babička nepila mléko.
Můj strýc ví, že děti mají hlad.
V neděli Martin četl doma knihu.
Evina matka je velmi smutná.
V pátek jsem nakreslil doma kočku.
Moje matka má auto.
Pili s Mikkem čaj.
Učitelka je v parku.
Annino kolo je za domem.
Naše teta ví, že toto mléko není studené.
Chlapec si nehrál, protože byl nemocný.
Farmář každé ráno píše dopisy.
Pes nikdy nepije vodu.
Děti si chtějí v pondělí hrát v parku.
Kolik banánů jsi v pondělí dal svému otci?
Zpěvačky teď sedí na zahradě.
Student chce zpívat s Annou doma.
Anna chce pracovat v knihovně.
Dnes můj bratr plaval v řece.
Kde Mohan kreslí květinu?
Moje teta je zpěvačka.
Proč nechce žena pít čaj?
Chce v pondělí tančit v parku?
Moje sestra se zeptala: „Je tvůj míč velký?“
Mira je v Helsinkách.
Učitelky bydlí v Dillí a malé dívky bydlí v Tallinnu.
Mira se vrátila z obchodu.
Můj míč je na zahradě.
Chceme jíst čerstvý chléb.
Dívka je v Dillí.
Můj pes teď jí sýr.
Sedí tvoje kočka pod postelí?
Je Evin králík bílý?
Mohan často kupuje malé okurky.
Pavel koupil jablka, ale nekoupil vejce.
Lékař včera jel do Dillí.
Dívky dnes přinesly z kuchyně vodu.
Kdy mladý lékař tančil s Evou v parku?
Vrátila se tvoje sestra s Mohanem z Tallinnu?
Na střeše jsou dva ptáci.
Mikko krmí velkého koně.
Tyto hrnky nejsou bílé.
Běhal tvůj soused dnes s Pavlem v lese?
Večer chce Martin nakrmit černého psa.
Chci prodat svůj dům, protože je starý.
Žena pracuje na zahradě.
Proč Pavel nejde do kanceláře?
Náš kamarád bydlí v Tallinnu.
Je na stole pět květin?
Moje sestra je v parku.
Kdo chce zpívat v kuchyni?
Mohanův strýc ví, že Mohanův telefon je na stole.
Eva ví, že Martin nikdy neplave v řece.
Náš pes není v kuchyni.
Můj bratr chce jít na trh.
Mikko teď nevaří čaj.
Eva pracuje v Tallinnu.
Moje sestra někdy vaří kaši.
Anna chce jet se svým otcem do Tallinnu.
Hrála si dívka doma?
Někdy jí v kuchyni maso.
Moje babička jí včera dala čokoládu.
Můj bratr pije mléko.
Náš otec je farmář.
Můj strýc jel s Mirou do Londýna.
Náš kamarád jde do kanceláře.
Mohanova teta prodala svůj počítač a mladý farmář prodal svou krávu.
Často nám píšou dopisy.
Můj králík je bílý.
Můj soused ví, že moje sestra má hlad.
Každé ráno malé děti jedí rýži.
Jí jablka, protože má hlad.
Minulý týden jsem byla šťastná.
Vím, že psi jsou v parku.
Nechtějí plavat, protože jsou nemocní.
Mladé zpěvačky každý den tančí doma.
Dnes Mikko opravil svůj počítač.
Učitelka našla modrý deštník a muž našel tašku.
Můj bratr chce večer pít kávu.
Mladá učitelka jí na zahradě pomeranč.
Na stole není mléko.
Pracoval tvůj dědeček v kanceláři?
Chci bydlet se svým dědečkem v Londýně.
Viděl nás minulý týden?
Ukazuje mu svou fotku.
Běhají koně za domem?
Pavel často posílá studentovi fotky.
Plavala malá kachna večer v řece?
Můj bratr nejde do kanceláře.
Pavel chce jíst v restauraci kaši.
Moje kolo je modré.
Minulý týden jsem jim poslal tři dopisy.
Kdo jedl v kuchyni polévku?
Pavel ví, že židle je nová.
Co jí Martinův pes?
Hraje si Lauřina kočka na zahradě?
Můj strýc řekl: „Tato rýže nebyla horká.“
Náš otec nikdy neběhá v parku.
Martin ví, že moje tričko je nové.
Na stole nejsou květiny.
Mladá žena plave v řece.
Laura v neděli ztratila svůj deštník v lese.
Byl Pavel večer v Tallinnu?
Kdy chceš nakreslit psa?
Mikko potřebuje auto, ale nepotřebuje počítač.
Čtou chlapci v parku knihu?
Co Martin pije v kuchyni?
Laura chce prodat své kolo.
Mohanův bratr netančil, protože byl unavený.
Malá dívka si večer hrála za domem.
Kdy tvoje teta nakrmila svého psa?
Laura ví, že moje teta nejde do obchodu.
Pod stolem byl černý deštník.
Kde si bílé kočky často hrají?
Večer Martinova babička prodala svůj počítač.
Pavlův bratr ví, že lékař byl v pondělí v nemocnici.
Anna nechce umýt své auto.
Plave tvoje matka s Evou v řece?
Anna ví, že Pavel byl večer v Dillí.
Můj otec se zeptal: „Je Miřina kočka černá?“
Dnes chce lékař koupit vejce a banány.
Co jedí bílé kočky?
Čtu na zahradě starou knihu.
Laura každý den pomáhá Martinovi na zahradě.
Kdo každé ráno čte e-maily?
Moje sestra našla v lese klobouk.
Martinův bratr nejí jablko.
Martin koupil vejce a rýži.
Mohan ví, že klobouk je na posteli.
Kolik psů Laura v pondělí viděla?
Mladý muž teď prodává na trhu okurky.
Kdy chce tvoje babička jet do Prahy?
Mohanův kamarád chce bydlet v Londýně.
Anna ví, že Lauřin deštník je modrý.
Proč mu chce Lauřin strýc poslat fotky?
Učitelka opravuje svůj počítač a moje babička opravuje své kolo.
Farmář někdy jí vejce.
Jel dnes se svou matkou do Tallinnu?
Mikkova babička se zeptala: „Kde běhá tvůj pes?“
Náš soused měl večer hlad.
Moje teta neběhala, protože byla unavená.
Našli pod stromem nový deštník.
Moje tričko není v tašce.
Tento hrnek je velký.
Vrací se se svým kamarádem z Tallinnu.
Eva přinesla hrnek, ale nepřinesla židli.
Eva ví, že Mira nechce jet do Londýna.
Malí psi pijí čerstvé mléko.
Laura teď nejde domů.
Často jedí v restauraci polévku.
Malé dívky si nehrají, protože jsou nemocné.
Jí muž v kuchyni banán?
Někdy plave s Martinem v řece.
Pavel jedl se svým kamarádem rýži.
Malá dívka v pátek neviděla svého dědečka.
Moje tričko není na posteli.
Chtějí zpívat, protože jsou šťastní.
Hraje si bílý pes za domem?
Muž prodal svůj telefon a Pavel prodal svůj dům.
Kdo každý den prodává okurky?
Kde tvůj bratr četl knihu?
Kdy Lauřin otec zavřel okno?
Chce mladá zpěvačka poslat Miře fotku?
Byly v kuchyni tři židle?
Kdo chce jít domů?
Náš soused včera pil na zahradě kávu.
Dívky si chtějí v pátek hrát doma.
Napsali Martinovi dva e-maily.
Naše auto je za domem.
Anna spí, protože je unavená.
Mikkova sestra pije čerstvé mléko.
Pod stolem je velká taška.
Moje matka nejela do Dillí, protože byla nemocná.
Pavel viděl svého otce v obchodě.
Laura byla dnes na trhu.
Proč přinesla dvě okurky?
Je tvoje tričko bílé?
Pracovala Eva dnes v kanceláři?
Moje sestra chce běhat v parku.
Laura má ráda čokoládu, ale nemá ráda okurky.
Dnes jsme koupili nový telefon.
Pomáháme mladé zpěvačce v kuchyni.
Martinova sestra večer šla na trh.
Mikko jde do knihovny.
Lékaři chtějí jíst maso.
Děti nejedou do Londýna, protože jsou nemocné.
Malá kachna plave v řece.
Proč nezpívali ve škole?
Student koupil kabát, protože byl levný.
Annin pes pije v kuchyni mléko.
Chlapec v pondělí našel svůj míč na zahradě.
Včera můj soused našel svůj deštník na zahradě.
Anna se zeptala: „Co opice teď jí?“
Klíč je v tašce.
Mladé učitelky jedly doma polévku.
Žena nechce jet do Prahy, protože je nemocná.
Martin je v parku.
Velká kráva každý den jí sladká jablka.
V parku byli tři malí psi.
V kuchyni nejsou hrnky.
V pátek Martin pomohl Pavlovi.
Martin nejde do kanceláře, protože je nemocný.
Kde jsi viděla kočku?
Moje sestra v neděli četla starou knihu.
Děti si hrály doma a chlapec si hrál v parku.
Pije Evina kočka teď v kuchyni vodu?
Každý den Mohan běhá v lese.
Martin chce plavat s Evou v řece.
Proč sedí v knihovně?
Co napsali malí chlapci?
Vrátili jsme se z obchodu.
Anna řekla: „Nikdy neotevíráme okno.“
Kde chce Mohanova sestra tančit?
Dívka jim ráno nenapsala dlouhé e-maily.
V pondělí malý chlapec hledal svůj klíč v kuchyni.
Moje sestra pracovala na zahradě.
Můj otec chce dnes pít čaj.
Mohan chce v pondělí uvařit v kuchyni čaj.
Kachna někdy plave v řece.
Kdo má tři deštníky?
Minulý týden se mladé zpěvačky vrátily z Helsinek.
Nakrmil farmář svého králíka?
Moje matka má zelené kolo, ale nemá nový počítač.
Laura koupila dvě rajčata a Mikko koupil pět vajec.
Evin dědeček chce tančit, protože je šťastný.
Kde Mohan včera pil kávu?
Laura ráno našla v lese klíč.
Farmář chce koupit maso.
Zítra chtějí lékaři jít do parku.
V pondělí koupili na trhu vejce.
Kde někdy čtou e-maily?
V neděli Mikko koupil jablka, kávu a máslo.
Student někdy jí maso.
Moje matka řekla: „Krásný kůň nikdy neběhá na poli.“
Starý lékař má dvě trička.
Je tvůj otec v obchodě?
Mikko ti chce ukázat svůj dům.
Pavel prodal své auto, ale neprodal svůj počítač.
Malá opice teď jí velká jablka.
Můj králík je na zahradě.
Laura řekla: „Tento telefon je velmi starý.“
Zpěvačka nechce dnes koupit židli.
Můj soused každé ráno kupuje v obchodě čerstvý chléb.
Miřina sestra nikdy nejí pomeranče.
Mladý farmář potřebuje černý kabát.
Kdy tvůj soused napsal e-mail?
Můj strýc pracuje v Londýně.
Zpěvačka chce pít kávu.
Laura řekla: „Pes není malý.“
Lauřin kamarád má rád rýži.
Dívka nejde do školy.
Běhá pes často za domem?
Mohan opravuje svůj telefon a můj strýc opravuje své kolo.
Můj králík každý den spí na zahradě.
Opice často jí pomeranče.
Lauřina kočka si každý den hraje za domem.
Mikko chce jít s Laurou na nádraží.
Mladí muži potřebují deštník.
Kočky každé ráno spí na střeše.
Kolik kachen viděla Anna?
Laura každý den pije čaj.
Kdo nám pomáhá v kuchyni?
Čtu doma dlouhé dopisy.
Našel v parku klobouk.
V pátek jsem koupila pomeranče, máslo a vejce.
Martinova kočka pije vodu.
Každé ráno Eva chodí s Laurou do lesa.
Plave Martin v jezeře?
Vaří každý den rýži?
Eva nejela do Tallinnu, protože byla nemocná.
Náš otec minulý týden jel do Dillí.
Muž tančí na zahradě a děti tančí doma.
Kolik koček má Lauřin dědeček?
Neběhali jsme v parku.
Kdy Martin umyl hrnek?
Mohan nejde do kanceláře, protože je nemocný.
Můj otec chce spát pod stromem.
Můj strýc řekl: „Kráva spala na poli.“
Pes si často hraje za domem.
Můj otec pije čaj.
Kdy chce malá dívka dát Martinovi míče?
Můj strýc včera nenapsal dlouhý e-mail.
Chce Martin pracovat v Praze?
Kdy chce tvůj otec napsat starému muži dopisy?
Martin nikdy nekrmí kozu.
Anna řekla: „Nejsem šťastná.“
V ledničce je maso.
Děti chtějí číst pod stromem knihu.
Kde lékaři teď pijí kávu?
Eva našla svůj klíč, ale nenašla své tričko.
Nakrmil večer svého koně?
Kolik klobouků má Pavel?
Kočka nikdy nepije čerstvé mléko.
Jí tvůj pes sýr?
Bílá kočka si každé ráno hraje na zahradě.
Mladá žena večer našla na nádraží černou tašku.
Děti chtějí dnes jít do školy.
Mira je na nádraží.
Náš kamarád nechce dnes dát Martinovi květinu.
Eva neopravuje svůj telefon.
Laura nechce opravit nový telefon.
Můj telefon není nový.
Bílé kozy nespaly na poli.
Anna nechce jít do obchodu.
Běhala v pátek v parku?
Hrají si děti za domem?
Prodal Mohan v pátek svůj počítač?
Čekal na něj tvůj bratr v neděli v parku?
Kolik kabátů včera koupili v obchodě?
Mohan chce dnes plavat se svým strýcem v jezeře.
Proč Mohanova sestra neopravuje své kolo?
Lauřin otec myje své kolo.
Přinesl večer z kuchyně hrnek?
Hrála si malá dívka ráno se svým otcem na zahradě?
Jedí velké opice jablka?
Vím, že květina není bílá.
Můj telefon byl rozbitý.
Opice jí velké pomeranče.
V ledničce nejsou okurky.
Vrátili jsme se z obchodu a chlapec se vrátil z Tallinnu.
Hrály si děti na zahradě?
Eva řekla: „Malá kočka si nikdy nehraje na zahradě.“
Velká kráva nikdy nejí trávu.
Chci jít do školy.
Mikkova teta dnes nešla do parku.
Mira nejela do Dillí, protože byla nemocná.
Je na stole máslo?
Kachna neplavala v řece.
Koupili na trhu dva červené míče.
Moje kniha není nová.
Pil tvůj dědeček v restauraci kávu?
Nakreslil Mohan ve škole opici?
Naše babička nepila kávu.
Annin strýc koupil dům, ale nekoupil kolo.
Anna řekla: „Tento chléb není čerstvý.“
Čaj je velmi sladký.
Moje teta našla svůj míč, ale nenašla svůj kabát.
Učitelky minulý týden nekoupily čokoládu.
Co Laura vaří v kuchyni?
Mladá zpěvačka teď pracuje doma.
Chce Mikko pít kávu?
Dnes mladé zpěvačky otevřely okno.
Chce koupit kávu, džus a cukr.
Pomáhají muži často Anně?
Moje teta řekla: „Talíř je na stole.“
Martin řekl: „Velké opice každé ráno jedí pomeranče.“
Mikko bydlí s Laurou v Dillí.
Malé děti chtějí nakrmit králíka.
Pracujeme v Praze a muži pracují v Helsinkách.
Vrátil jsem se s Annou ze školy.
Včera náš otec jedl banány.
Mikko se zeptal: „Kde spí kůň?“
Dnes Mira otevřela okno.
Náš dědeček chce koupit sladký pomeranč.
Mira běhá s Mikkem v lese.
V kuchyni je červená taška.
Moje matka tančila na zahradě a zpěvačky tančily doma.
Kdo ráno jedl v kuchyni rýži?
Mohan dnes neplaval v jezeře.
Laura byla dnes doma.
Lékař není v restauraci.
Dívka si hrála na zahradě a chlapci si hráli za domem.
Tato čokoláda byla drahá.
Pavel chce spát doma.
Farmář chce dát své tetě jablko.
Pavel se zeptal: „Je Lauřin pes malý?“
Martin četl nové knihy, ale nečetl dopisy.
Jí starý farmář maso?
Děti sedí v kuchyni a Mikko sedí v knihovně.
Myje Mohanova matka své auto na zahradě?
Mira chce koupit jablka a mléko.
Náš strýc chce koupit máslo, mléko a cukr.
Kde plave s Annou?
Co Eva dnes koupila na trhu?
Farmář pil čaj, ale nepil kávu.
Je v ledničce vejce?
Teď běháme v parku.
Pavlova babička pije čaj.
Koza někdy spí na poli.
Mikkova matka ví, že můj pes je v parku.
Moje matka prodává banány.
Můj kamarád nakrmil malého psa a můj strýc nakrmil svou kozu.
Můj soused ví, že můj deštník je černý.
Lauřina matka prodala svůj dům, protože byl starý.
Chtějí si děti hrát za domem?
Nakreslila dům, ale nenakreslila opici.
Martin nechce plavat, protože je nemocný.
Moje sestra koupila pomeranče, ale nekoupila maso.
Mohanův dědeček nechce opravit své kolo.
Zpěvačka chce koupit pomeranče, džus a banány.
Kolik dopisů jí chceš poslat?
Laura minulý týden viděla kočku.
Martin chce umýt své kolo.
Miřin pes není na zahradě.
Dívky jely do Prahy a učitelka jela do Dillí.
Student často chodí do parku.
Dívky šly do školy.
Můj dědeček ráno hledal svůj deštník v parku.
Můj otec řekl: „Telefon nebyl rozbitý.“
Můj kamarád píše dlouhý dopis.
Nejdu do školy, protože jsem nemocná.
Pila čaj, ale nepila džus.
Můj strýc jde do parku.
Mladí lékaři pijí čaj, protože mají žízeň.
Kočka pije čerstvé mléko a psi pijí studenou vodu.
Kdy Pavel hledal svůj klíč?
Můj soused nechce plavat, protože je nemocný.
Mikko často kupuje čokoládu.
Tričko není na posteli.
Lauřina sestra jí jablko.
Byla Eva ráno v restauraci?
Moje kočka nejedla maso.
Moje matka nešla na trh, protože byla nemocná.
Toto jablko je červené.
Bílí psi plavou v řece.
V tašce jsou tři deštníky.
Chce spát, protože je unavená.
Kde Mikko kupuje kávu?
Toto kolo je rozbité.
Byly děti večer nemocné?
V kuchyni je malá kočka.
Co chceš pít v kuchyni?
Mikko řekl: „Dnes jsme jedli polévku.“
Co chce tvoje sestra pít na zahradě?
Mikko chce v pondělí opravit svůj telefon.
Každé ráno stará žena chodí do parku.
Náš pes plaval v jezeře.
Anna chce jíst sýr a náš soused chce jíst rajčata.
Evin dědeček chce spát doma.
Chce číst pod stromem novou knihu.
Dnes chce Mira jít do školy.
Malá koza každý den jí trávu.
Martin řekl: „Tyto klobouky jsou černé.“
Moje kniha není v tašce.
Eva chce dnes spát pod stromem.
Můj kamarád ví, že Eva neumyla své kolo.
Kde malá kachna v neděli plavala?
Mikkův kamarád myje své auto, protože je špinavé.
Laura se zeptala: „Kde kočky každý den spí?“
Žena umyla své kolo na zahradě.
Kozy jedí velká jablka.
Annina teta uvařila kávu, ale neuvařila čaj.
Lékař nakrmil černou kočku, ale nenakrmil králíka.
Na stole je nová kniha.
Mohan včera prodal své auto.
Naše matka je zpěvačka.
Včera pila na zahradě kávu.
Chce uvařit kaši, ale nechce uvařit rýži.
Žena jde do kanceláře.
Náš pes spal na zahradě a králík spal pod stromem.
Bydlí Mikkův bratr se svým sousedem v Helsinkách?
Na stole jsou dva dlouhé dopisy.
Náš pes si nehraje za domem.
Deštníky jsou v tašce.
Žena dnes opravila auto.
Náš pes dnes pil mléko.
Můj soused má bílý klobouk.
Chlapec neplave, protože je nemocný.
Mohan chce jít do školy.
Eva nešla do knihovny.
Student chce v pondělí koupit rýži, džus a čaj.
Učitelka nikdy netančí na zahradě.
Chce večer pít kávu.
Mira je v kuchyni.
Tento banán je velmi levný.
Mohan někdy zpívá na zahradě.
Kdo teď čte knihu?
Pes pije na zahradě mléko.
Bílý kůň často jí jablka.
Martin je v Helsinkách.
Můj otec zavřel bránu.
Dnes Pavel ztratil svůj klíč.
Anna často běhá v lese.
Umyla jsem své auto za domem.
Dnes na ně nečekal.
Učitelka řekla: „Mám hlad.“
Mira v pátek uvařila doma čaj.
Laura chce prodat svůj telefon.
Proč kočka nepila vodu?
Naše teta umyla okno, ale neumyla hrnek.
Kolik rajčat přinesla z trhu?
Byl v parku pes?
Večer jsme šli do kanceláře.
Koně nikdy nespí na poli.
Hraje si tvůj pes někdy na zahradě?
Náš dědeček nevaří rýži.
Chlapec si někdy hraje na zahradě.
Můj otec opravil kolo a můj bratr opravil svůj telefon.
Miřina matka se zeptala: „Je tento klobouk nový?“
Na posteli jsou tři nové kabáty.
V neděli byli v Helsinkách.
Bílá kráva jí trávu.
Mohan ví, že Pavel pracuje v obchodě.
V pondělí byli v Praze.
Byl na polici cukr?
Bílý králík jí jablka.
Naše babička kupuje v obchodě květiny.
Jsou pod stolem tři psi?
Kabáty jsou na posteli.
Kachna plave v řece.
Tento banán je levný.
Mladý farmář nepomohl Mohanovi.
Mikko nechce spát na zahradě.
Co chce Pavel večer pít?
V kanceláři je nový počítač.
Ženy chtějí koupit rajčata a džus.
Kolo je za domem.
Bylo v ledničce jablko?
Anna opravila nový počítač, ale neopravila kolo.
Evina sestra nebyla dnes v parku.
Eva má telefon, ale nemá kozu.
Tato kaše je studená.
Na poli byly dvě krávy.
Co tvoje sestra teď kupuje?
Anna tančí na zahradě.
Chlapec netančil, protože byl unavený.
Je tvoje babička smutná?
V pondělí chce Mohan jet s Laurou do Londýna.
Každé ráno kráva jí jablka.
Mikko neprodal svůj telefon.
Fotka není na stole.
Potřebuje džus a banány.
Tyto židle jsou staré.
Děti v pátek koupily na trhu čokoládu.
Chlapec si hrál na zahradě a děti si hrály v parku.
Náš dědeček mi chce napsat dopisy.
Naše babička četla doma zajímavou knihu.
Zpívali se svým dědečkem doma.
Můj pes je pod stolem.
Naše babička minulý týden zpívala v kuchyni.
Naše babička nekupuje rýži.
Eva chce jet do Londýna a Pavel chce jet do Helsinek.
Pavel tančil doma a moje sestra tančila na zahradě.
Martin nešel do kanceláře, protože byl nemocný.
Náš kamarád v pondělí koupil na trhu máslo.
V neděli chce Eva poslat staré ženě starou fotku.
Mohan nechce spát doma.
Kočka nespí na zahradě.
Včera dívka otevřela okno.
Náš dědeček kupuje v obchodě kávu.
Včera běhali v lese.
Učitelka chce uvařit doma kaši.
Chce tvůj strýc zavřít okno?
Laura umyla talíř, protože byl špinavý.
Laura pracuje v Helsinkách.
Moje matka pila čaj.
Malé děti si nechtějí hrát doma.
Moje babička řekla: „Počítač je v kanceláři.“
Můj kamarád chce koupit vejce a okurky.
Eva chce koupit telefon, protože je levný.
Jsou v ledničce dva pomeranče?
Každé ráno Laura jí se svým bratrem polévku.
Můj strýc chce jíst doma horkou polévku.
Byl farmář v pátek v Tallinnu?
Mikkův soused řekl: „Jsem v Londýně.“
Pes pije v kuchyni čerstvé mléko.
Proč chceš opravit svůj telefon?
Náš kamarád chce zavřít okno.
Kam každý den chodí?
Anna minulý týden tančila s Evou doma.
Proč tvůj dědeček nečte knihu?
Nejeli do Dillí, protože byli nemocní.
Na stole je vejce.
Lékař nechce napsat zpěvačce e-mail.
Pracujeme v Helsinkách a Mira pracuje v Praze.
Můj bratr chce pít doma čaj.
Je pod postelí kočka?
Mira minulý týden dala svému bratrovi šest jablek.
Učitelky četly dopisy, ale nečetly e-maily.
Mira pracuje na zahradě a můj otec pracuje doma.
Jsou tyto tašky červené?
Vrací se tvoje teta s Laurou z Londýna?
Měl farmář večer žízeň?
Moje babička chce koupit rýži.
Můj bratr otevřel okno.
Chce večer pomoct Pavlovi?
Stará žena jde do knihovny.
Byla na posteli taška?
Anna na mě nečeká.
Pes každý den pije vodu.
Eva ví, že telefony jsou na posteli.
Anna ráno šla do kanceláře.
V pátek šla domů.
Kupuje v obchodě maso.
Muži nechtějí plavat v jezeře.
Zpěvačka potřebuje nový stůl a Anna potřebuje tašku.
Mikko každý den tančí na zahradě.
Moje sestra teď myje okno.
Je na zahradě šest květin?
Martin každé ráno tančí v parku.
Kachna nikdy neplave v řece.
Kdo večer pil čerstvé mléko?
Anna nekrmí svou kozu.
Kde Mikkův soused každý den běhá?
Kde byl Mikko včera?
Chci pít v restauraci čaj.
Velké opice teď nejedí banány.
Co tvoje kočka dnes pila na zahradě?
Můj kabát je na posteli.
V ledničce bylo máslo.
Moje babička řekla: „Tento pomeranč byl velmi sladký.“
Vracíme se z Tallinnu.
Můj bratr ví, že chlapec byl v pátek šťastný.
Chce Anna napsat tři e-maily?
Proč chce chlapec dát mladému farmáři nový klobouk?
Nakreslila opici, ale nenakreslila malého psa.
Koupil jsem maso, vejce a čaj.
Kde tvůj strýc ráno běhal?
Neplavali jsme v jezeře.
Mohan byl v neděli smutný.
Naše matka krmí psa.
Každé ráno posílám dívce staré fotky.
Naše matka řekla: „Jsem v knihovně.“
Mira nejela do Prahy.
Proč tvůj soused čekal na Annu?
Student potřebuje dvě rajčata.
Mohan potřebuje maso a máslo.
Králíci nejsou pod stromem.
Má klobouk, ale nemá kabát.
Ráno lékař nakrmil kočku.
Mohanova babička prodala své kolo.
Lékař pil čaj, protože měl žízeň.
Moje kočka nikdy nepije mléko.
Moje sestra nikdy nečte dopisy.
Tato koza je bílá.
Přinesla jsem květiny a můj bratr přinesl jablka.
V pátek jsem koupil okurky a máslo.
Náš strýc často otevírá okno.
Evin soused prodal své kolo, ale neprodal svůj telefon.
Moje sestra čte e-mail.
Mladí lékaři teď píšou dopis.
Ráno našla žlutý míč.
Kdy chce Martin uvařit v kuchyni polévku?
Jí v parku banán.
Anna ví, že můj míč je nový.
Moje babička našla deštník.
Za domem bylo auto.
Eva se vrátila s Mikkem z nemocnice.
Moje sestra chce koupit džus, čokoládu a banány.
Každé ráno jím velké pomeranče.
Někdy plaveme v řece.
Muž chce pít čaj a Eva chce pít kávu.
Dnes chce Anna koupit na trhu žluté květiny.
Bílý kůň často běhá na poli.
Otevřel bránu, ale neotevřel okno.
Náš soused snědl dva banány.
Mira uvařila v kuchyni polévku.
Kdy chce spát doma?
Anna čte v kuchyni dlouhý dopis.
Anna nikdy nevaří kaši.
Šla Eva do školy?
Moje matka ví, že Pavlovo tričko je zelené.
Farmář byl v pondělí velmi šťastný.
Mikko nesedí v kuchyni.
Martin byl ráno v Londýně.
Martin nepracuje v Praze.
Malý chlapec ráno neotevřel bránu.
Dívka je na zahradě.
Můj strýc se vrací z trhu.
Vím, že Laura byla ráno v kuchyni.
Dnes děti šly do školy.
Včera Laura jedla polévku.
Moje teta přinesla čtyři jablka.
Mira nikdy nechodí do obchodu.
Tento džus není čerstvý.
Moje sestra pracuje v kanceláři.
V košíku nejsou banány.
Malá dívka si dnes hrála na zahradě.
Kde Mohanova sestra v pátek četla dlouhý dopis?
Muži jsou na nádraží.
Můj otec chce opravit počítač.
Farmář nezpíval, protože byl smutný.
Hrál si malý chlapec na zahradě?
Tento pes není černý.
Miřina taška není těžká.
Proč pes pije mléko?
Zpěvačka prodala svůj dům, ale neprodala svůj telefon.
Miřina matka potřebuje okurky.
Pavel chce spát, protože je unavený.
Našel student svůj klíč?
Kde tvoje teta ráno plavala s Evou?
Co chce student pít?
Evin pes plave v jezeře.
Naše babička chce prodat svůj dům.
Mohanův bratr chce prodat své auto.
Můj bratr včera neotevřel bránu.
Moje babička nechce večer nakrmit psa.
Moje teta řekla: „Tato taška je velká.“
Staří lékaři nezpívali, protože byli smutní.
Studenti napsali dva e-maily a moje sestra mu napsala dopisy.
Minulý týden jsme koupili vejce, rýži a okurky.
Je dopis na stole?
Martin má rád chléb a Eva má ráda pomeranče.
Martin chce jít do parku.
Student chce umýt své kolo, protože je špinavé.
Kozy každé ráno jedí trávu.
Lauřina teta chce dát Martinovi jablko.
V ledničce je okurka.
Vím, že Miřina taška je nová.
Chci uvařit rýži a Mikko chce uvařit kaši.
Kdo četl na zahradě knihu?
Pije Mikko každý den doma kávu?
Na zahradě byl krásný pták.
Chce jí Martin ukázat svůj dům?
Bydlí zpěvačka s Martinem v Praze?
Náš kamarád nečeká na studenta.
Kde koza každé ráno spí?
Martin běhal v lese.
Kde plave malá kachna?
Dnes našla svůj klíč v kuchyni.
Můj soused jim v pátek neukázal svou fotku.
V pátek chce běhat s Laurou v parku.
Student běhal v lese.
Zpěvačka šla s Mirou na trh.
Mira hledala svůj telefon a Pavel hledal svého králíka.
Lékař chce zpívat s Annou doma.
Jedl v kuchyni polévku.
Přinesla Anna minulý týden ze zahrady čtyři jablka?
Žena prodala své auto.
Student nejde do školy, protože je nemocný.
Laura každý den posílá učitelce dopisy.
Potřebuje starý muž okurky?
Můj otec nechce napsat e-maily.
Často plave v jezeře.
Náš otec řekl: „Tento pes není velký.“
Starý lékař nejí maso.
Evina matka je zpěvačka.
Lékař nechce zpívat, protože je smutný.
Můj králík každé ráno běhá na poli.
Zpěvačky jedly maso a student jedl horkou polévku.
Naše kočka často spí v kuchyni.
Malý chlapec si hrál s Mirou na zahradě.
Mohanův pes teď neběhá na poli.
Na zahradě je květina.
Můj dědeček řekl: „Můj míč je na zahradě.“
Chce v neděli opravit své kolo?
Vaří v kuchyni čaj.
Miřin strýc v pondělí jel do Londýna.
Chce koupit čtyři banány.
Na polici jsou tři fotky.
Můj bratr má rád banány.
Dnes poslala Mohanovi fotky.
Lékař často pije doma kávu.
Ráno prodala svůj dům.
Tato polévka je velmi horká.
Nechceme běhat, protože jsme unavení.
Mohanův bratr chce spát na zahradě.
Moje teta večer opravila počítač.
Muž prodal svou kozu, ale neprodal své kolo.
Kdo chce zítra poslat studentovi e-mail?
Mladá zpěvačka někdy tančí doma.
Kdy chce dát svému sousedovi banán?
Pes nikdy neplave v jezeře.
Muži chtějí jíst čokoládu.
Teď náš pes plave v jezeře.
Annin pes často plave v jezeře.
Včera jsme jedli doma maso.
Čte doma zajímavou knihu.
Večer chce Pavlův dědeček pít kávu.
Mohan chce v pátek jít na trh.
Chlapec na mě čekal.
Eva nechce v pondělí jít do školy.
Pes často pije mléko.
Martin našel svůj deštník.
Annin klobouk je bílý.
Minulý týden byla velmi unavená.
Co stará žena jí v kuchyni?
Kdo chce uvařit rýži?
Chlapec ztratil svůj telefon.
Mikko jel do Londýna a zpěvačky jely do Dillí.
Je kabát na posteli?
Proč chce tvůj otec pracovat v knihovně?
Je tvůj klíč malý?
Eva je v nemocnici.
Můj soused nikdy neběhá v lese.
Moje teta neplavala, protože byla nemocná.
Zpěvačka chce nakrmit králíka.
Martin se vrátil z Londýna a Mira se vrátila z parku.
Ženy plavou v jezeře.
Malý pes někdy spí v parku.
Mohan prodal své kolo a Lauřin strýc prodal svůj telefon.
Anna ztratila svou tašku a Martinův strýc ztratil svůj klobouk.
Můj otec ví, že džus nebyl sladký.
Dívka koupila čaj, ale nekoupila máslo.
Kdy tvůj strýc prodal svůj telefon?
Můj strýc ví, že děti chtějí plavat v řece.
Laura chce nakreslit ve škole kachnu.
Náš kamarád jí kaši a žena jí chléb.
Martin zpíval s Mirou ve škole.
Každý den nám posílá dlouhé dopisy.
Teď Mira vaří v kuchyni čaj.
Laura nechce bydlet v Dillí.
Čekal Pavel v pondělí na Miru na nádraží?
Mohan neprodal své auto.
Mikko chce opravit počítač.
Eva nikdy nechodí do lesa.
Proč bílé krávy spí na poli?
Chlapci šli do školy.
Mladý farmář byl v pondělí nemocný.
Nečtu knihu, protože jsem unavený.
Přinesli jsme ze zahrady tři květiny.
Studenti napsali dlouhý e-mail.
Káva je velmi horká.
Moje matka přinesla čerstvá rajčata.
Student nechce číst knihu, protože je unavený.
Mají černou krávu, ale nemají kolo.
Můj pes je na zahradě.
Mohan večer nešel domů.
Staré ženy zavřely bránu a Martinův dědeček zavřel okno.
Co ráno viděli pod stromem?
Mohan viděl malého chlapce.
Malé děti chtějí zítra nakreslit malou kozu.
Mohan nemá rád rýži.
Anna ví, že toto kolo není staré.
Co Pavel čte doma?
Na stole nejsou rajčata.
Večer si chtějí malé děti hrát doma.
Chtějí ženy spát pod stromem?
Vím, že zpěvačka nechce večer jíst jablka.
Malá dívka si hrála v parku a děti si hrály za domem.
Kdo v neděli umyl okno?
Uvařili jsme v kuchyni kaši.
Ženy potřebují kávu a mléko.
Mikko přinesl velké talíře, ale nepřinesl hrnky.
Můj bratr umyl své kolo na zahradě.
Můj pes nepije mléko.
Přinesla jsem židli, ale nepřinesla jsem talíř.
Student v pondělí umyl své auto na zahradě.
Mladý muž prodal své kolo, protože bylo staré.
Mohan byl minulý týden nemocný.
Šel Mikko v pátek do kanceláře?
Mladá učitelka se zeptala: „Co jedl velký pes?“
Annin kamarád každý den pije mléko.
Na stole je krásná fotka.
Co chce učitelka pít?
Martinův počítač byl rozbitý.
Chce spát pod stromem.
Dnes jsem nepomohla svému dědečkovi.
Tyto okurky nejsou čerstvé.
Pomáhá mi Laura v kuchyni?
Chtějí jíst rýži, ale nechtějí jíst kaši.
Farmář je na zahradě.
Mladý muž neprodává pomeranče.
Můj otec pracuje v Helsinkách.
Martin pracuje v knihovně.
Večer mladý muž přinesl studenou vodu.
Můj bratr chce koupit okurky, džus a banány.
Chce koupit máslo a jablka.
Proč chce nakreslit kočku?
Moje teta řekla: „Tato brána není stará.“
V ledničce byla voda.
Tento dopis je velmi dlouhý.
Děti si nehrají, protože jsou nemocné.
Chlapec každý den otevírá okno.
Zpívá často na zahradě?
Proč chce učitelka pít kávu?
Je stůl v kuchyni?
Můj strýc uvařil rýži, ale neuvařil polévku.
Pil tvůj pes v kuchyni vodu?
Naše matka zpívá v kuchyni.
Eva chce pít doma kávu.
Pavlův strýc včera ukázal Mohanovi svůj dům.
Laura nebyla v pondělí v Londýně.
Farmáři nepracují, protože jsou nemocní.
Eva chce zítra pomoct Martinovi.
Mladá zpěvačka často pije s Martinem kávu.
Martinova matka chce prodat své auto.
Moje babička ztratila svůj klobouk.
Každý den Pavel píše své matce dopisy.
Zpěvačka minulý týden nepřinesla talíř.
Můj soused chce večer koupit sýr a vejce.
Moje teta vaří v kuchyni polévku.
Náš otec večer koupil rýži a džus.
Jím pomeranč a student jí banán.
V neděli si chtějí dívky hrát s Laurou za domem.
Kolik dopisů lékař poslal své tetě?
Děti každé ráno chodí do obchodu.
Je tento kůň krásný?
Proč chce nakrmit svou kočku?
Jím jablka a farmář jí banány.
Chce Mohan zítra dát svému bratrovi sladké jablko?
Laura se zeptala: „Je tento počítač starý?“
Dnes Pavel opravil svůj telefon.
Malé děti každý den pijí mléko.
Co Mira v neděli koupila v obchodě?
Muž minulý týden nečetl knihy.
Anna byla minulý týden unavená.
Eva ráno viděla na zahradě kočku.
Je na stole chléb?
Pavel řekl: „Moje kočka nikdy nepije vodu.“
Kde si hraje chlapec?
Na polici nebyly talíře.
Dívka šla do školy.
Ráno byli na zahradě.
Kdo každý den posílá Pavlovi fotky?
Pije tvůj pes často vodu?
Dívka chce večer jíst v kuchyni maso.
Na stole je pět velkých jablek.
Kolik dopisů mi lékař v pondělí poslal?
Můj kamarád chce jít domů, protože je unavený.
Můj počítač je na stole.
Martin našel míč a Laura našla bílý klobouk.
Žena nikdy nejí horkou polévku.
Martin v pondělí nešel do kanceláře.
Kolik míčů chce zpěvačka koupit v obchodě?
Naše matka nikdy neposílá muži e-maily.
Mikko ví, že moje babička má nový počítač.
Králík nespí pod stromem.
Pije tvůj pes někdy v kuchyni vodu?
Každé ráno můj bratr prodává na trhu sladká jablka.
Koupil v obchodě okurky.
Někdy pijeme v kuchyni čaj.
Martin každé ráno vaří v kuchyni čaj.
Můj bratr řekl: „Kráva nejí zelená jablka.“
Martinova teta snědla vejce a lékař snědl tři rajčata.
Plavu v jezeře a Mikkova sestra plave v řece.
Mohanův dědeček neprodal své auto.
Byla v košíku květina?
Nepracuji, protože jsem nemocný.
Kdo ráno koupil v obchodě maso?
Přinesl tvůj soused v pátek židli?
Evin kamarád ráno jedl doma kaši.
Eva jde do školy.
Můj kamarád čte knihu.
Kdy student koupil kabát?
Co Mohanova teta dnes přinesla?
Pavel chce jíst malé okurky.
Mikko tančí se svým sousedem doma.
Eva řekla: „Vejce jsou velmi levná.“
Eva chce běhat v parku.
Mikko chce zavřít bránu.
Byla na stole fotka?
Pavel nechce zpívat v kuchyni.
Malá dívka koupila mléko, chléb a čokoládu.
Naše teta pije mléko a Mikko pije džus.
Mladý farmář koupil maso, džus a máslo.
Evino tričko je modré.
Pavel otevřel bránu, ale neotevřel okno.
Co kočky pijí na zahradě?
Anna teď pije vodu.
Čeká na nás teď v knihovně?
Jde se svou sestrou do lesa?
Žena dnes našla žlutý míč.
Co jí velká opice?
Mladá zpěvačka tančí na zahradě.
Kočky jsou pod postelí.
Mikko šel do kanceláře.
Malá dívka chce zpívat v kuchyni.
Můj klobouk je na posteli.
Náš strýc nebyl minulý týden šťastný.
Jedl Miřin pes večer sýr?
Chce Pavlův otec zavřít okno?
Malí chlapci jsou velmi smutní.
Ráno můj kamarád snědl okurku.
Evin kamarád řekl: „Máme tři kabáty.“
Anna chce v neděli koupit mléko a okurky.
Proč nechce Mira spát doma?
Pavlova babička nikdy nechodí do knihovny.
Tančil, protože byl šťastný.
Náš králík každé ráno běhá za domem.
Co chce student koupit?
Chtějí uvařit rýži, ale nechtějí uvařit kaši.
Kdy chlapec šel do školy?
Mira pracuje v knihovně.
Ráno Martin koupil nový telefon.
Evina sestra chce pít čaj, ale nechce pít kávu.
Anna každý den jí banány.
Eva ráno koupila maso, sýr a máslo.
Anna nechce běhat, protože je unavená.
Moje babička ví, že Anna byla ráno v knihovně.
Proč si nechce dívka hrát v parku?
Náš soused prodal svůj dům.
Kdo chce dnes jíst doma rýži?
Jí Pavel v kuchyni banán?
V pondělí naše teta četla doma novou knihu.
Jí v kuchyni kaši.
Kdo chce zítra jít domů?
Mám rád ptáky, ale nemám rád psy.
Farmář zpívá na zahradě.
Evino auto je za domem.
Chtějí farmáři dnes zavřít bránu?
Jí kráva každý den jablka?
Martin ráno četl v knihovně knihu.
Pes včera nepil vodu.
Minulý týden jsme nekoupili pomeranče.
Kůň každý den jí trávu.
Co chce jíst doma?
Jde Mikkův strýc domů?
Kůň běhá na poli.
Mikko ví, že Annina matka není unavená.
Náš soused nepotřebuje nový telefon.
Co chce tvůj bratr večer koupit?
Proč chce tvůj dědeček jít na zahradu?
Mikko chce v neděli jít na trh.
Můj otec často tančí v parku.
Proč se nevrátila z trhu?
Co tvůj dědeček jí v restauraci?
Můj pes není v parku.
Student nešel do školy, protože byl nemocný.
Černá kočka někdy jí maso.
Mikko nikdy neplave v jezeře.
Zpěvačka včera ztratila svou tašku.
Martin chce zítra uvařit v kuchyni rýži.
Malé děti chtějí koupit džus a chléb.
Minulý týden na ni Anna čekala na nádraží.
Evin dědeček chce zpívat, protože je šťastný.
Můj bratr řekl: „Jsme ve škole.“
Eva chce večer jet do Tallinnu.
Můj soused řekl: „Tato židle je nová.“
Každý den pije vodu.
Mira ti ráno nepomohla.
Martinův kamarád je farmář.
Můj dědeček neměl ráno žízeň.
Každý den krmí malou kočku.
Děti čtou doma novou knihu.
Počítač je v kanceláři.
Naše matka běhala v parku a Pavel běhal v lese.
Jedl jsem čerstvý chléb, protože jsem měl hlad.
Laura jedla v restauraci maso.
Martin chce koupit pět banánů.
Šel Evin otec na trh?
Malá kočka spala na zahradě.
Šel Pavel do školy?
Kolik e-mailů jsi v pondělí napsala?
Mikko ví, že tento klíč je velmi malý.
Pavel nakreslil kozu, ale nenakreslil bílou kočku.
Mohanův strýc je na nádraží.
Proč mladý lékař jde do parku?
Včera mladí lékaři pili doma čaj.
Na polici byla stará fotka.
Velká kráva spala na poli.
Malé děti si dnes hrály v parku.
Kdy chce Mira běhat v parku?
Kdy chce Anna jít do knihovny?
Mohanův strýc nepíše dopis.
Chceme otevřít okno, ale nechceme otevřít bránu.
Je v košíku chléb?
Náš dědeček chce zpívat, protože je šťastný.
Náš strýc je v knihovně.
Můj bratr někdy vaří rýži.
Moje kniha není drahá.
Moje kočka spí na střeše.
Farmář večer nejel do Londýna.
Starý farmář koupil pomeranče, čaj a vejce.
Zpíval minulý týden na zahradě?
Moje teta teď pomáhá chlapci.
Zpěvačky nikdy nezpívají v kuchyni.
Chce tvůj kamarád v pátek plavat v řece?
Má Pavlův strýc hlad?
Annin dědeček prodal svůj dům, ale neprodal své auto.
Kdy nakreslil doma květinu?
Laura hledá svou kočku.
Jí farmář někdy rýži?
Miřin otec často pije kávu.
Je tvůj otec lékař?
Každé ráno chodí se svou sestrou do lesa.
Moje tričko je v tašce.
Kde muž ráno pil čaj?
Proč nechce Martin tančit na zahradě?
Prodal své auto, protože bylo staré.
Mira ví, že můj strýc našel na nádraží tašku.
Martin se zeptal: „Je Lauřin telefon nový?“
Malá dívka dnes nakreslila doma velký dům.
Co chce Lauřina sestra poslat Anně?
Pavel nešel do školy, protože byl nemocný.
Můj strýc chce prodat své auto, protože je staré.
Děti chtějí večer nakreslit ve škole černou kočku.
Pavel chce dát zpěvačce tři květiny.
Muž jí pomeranč a Mikko jí banán.
Můj kamarád ráno neotevřel bránu.
Student večer neprodal svou kozu.
Každý den zpívá se svým sousedem na zahradě.
Na střeše nejsou opice.
Kde chce v neděli nakreslit králíka?
V ledničce byla čtyři rajčata.
Mikko chce napsat e-mail.
Mohan myje talíř, protože je špinavý.
Mikko chce nakreslit kachnu a Pavel chce nakreslit bílého králíka.
Psi někdy jedí maso.
Moje sestra je unavená.
V neděli chce můj strýc běhat v parku.
Proč nechce muž prodat své auto?
Tančila žena v neděli doma?
Chce koupit čaj, rýži a maso.
Kdy chce dívka nakreslit doma kozu?
Kolik fotek jim chce Mira v pátek poslat?
Kdo šel do kanceláře?
Moje matka má telefon.
Večer chtějí pomoct Miře.
Večer byla v Londýně.
Chceme jít s Annou do lesa.
Laura nejde na trh.
Laura nikdy nejí polévku.
Je Mohanův otec farmář?
Mladá učitelka ráno koupila na trhu vejce.
Mikkova kočka často spí na posteli.
Student ráno koupil kávu, vejce a cukr.
Na stole je mléko.
Zpěvačka ráno umyla hrnek.
Kolik dopisů chce Mikko v pátek napsat?
Lauřina kočka někdy spí pod postelí.
Malá opice si někdy hraje na zahradě.
Dnes Annin kamarád tančil doma.
Jedl polévku, ale nejedl rýži.
Koza každé ráno spí na zahradě.
Kdo každý den vaří polévku?
Malá opice sedí v lese.
Každé ráno farmář pije se svým sousedem kávu.
Lékaři jsou v knihovně.
Můj bratr pracuje doma.
Náš otec pracuje v Dillí.
Naše teta ví, že můj kabát je velmi špinavý.
Proč nechce Martin jít do kuchyně?
Laura nechce v pátek pomoct Mikkovi.
Co Mohan v neděli našel pod stromem?
Psi nepijí čerstvé mléko.
Moje matka uvařila horkou polévku, ale neuvařila kaši.
Anna se vrací s Laurou z Prahy.
Náš pes jedl maso.
Můj soused ví, že stará žena byla večer šťastná.
V kuchyni byly tři stoly.
Často běháme s Laurou v parku.
Kdo pije s Mikkem kávu?
Mladá žena jedla rýži, ale nejedla polévku.
Laura je na zahradě.
Na posteli byly dva zelené klobouky.
Eva ví, že tato okurka byla čerstvá.
Minulý týden můj strýc koupil na trhu čtyři pomeranče.
Každé ráno pije mléko.
Můj dědeček se zeptal: „Kde je klobouk?“
Eva dnes nekoupila auto.
Mikko chce jít na trh.
Nechci dnes jít do školy.
Žena byla minulý týden v Tallinnu.
Chce nakreslit ve škole psa.
Kde tvůj soused myje své auto?
Chtějí si malé děti hrát na zahradě?
Stará žena chce koupit sýr, mléko a cukr.
Mohan řekl: „Dopisy jsou na stole.“
Můj soused chce číst starou knihu.
Kolik okurek potřebuje Mohan?
Moje babička nebydlí v Helsinkách.
Každý den si Mikkův pes hraje na zahradě.
Učitelka řekla: „Náš pes je černý.“
Martin ví, že zpěvačka opravuje své auto.
Mladá zpěvačka chce dnes prodat svůj dům.
Na stole nebylo mléko.
Mikko minulý týden koupil dvě jablka.
Pavel často jí kaši.
Kdo se minulý týden vrátil z parku?
Anna neplave, protože je nemocná.
Chce student v pondělí běhat v lese?
Je taška na posteli?
Můj soused chce pít čaj, protože má žízeň.
Moje kočka jedla maso.
Farmář často plave s Mirou v řece.
Tyto klobouky jsou nové.
Lékaři šli do knihovny.
Můj kabát byl velmi drahý.
Psi spí v parku.
Co četla tvoje teta?
Kdo někdy zpívá ve škole?
Můj kamarád kupuje v obchodě okurky.
Starý muž sedí v restauraci.
Vaří v kuchyni polévku.
Nechce uvařit horkou polévku.
Kolik deštníků mu děti v pondělí daly?
Pavel myje hrnek, protože je špinavý.
Student umyl své auto, protože bylo špinavé.
Často posíláme svému kamarádovi dopisy.
Zpěvačka nemá ráda kočky.
Žena viděla svého dědečka.
Moje matka řekla: „Nejím polévku.“
Můj pes je bílý.
Jedla Eva dnes v kuchyni polévku?
Je tento čaj sladký?
Jí tvoje matka pomeranč?
Můj králík není bílý.
Co jíš v restauraci?
Každý den čtu doma dlouhé dopisy.
Mladé učitelky nechtějí jet do Londýna, protože jsou nemocné.
Ukazuje mladá učitelka Miře své auto?
Proč nechce spát pod stromem?
Myje své auto, protože je špinavé.
Laura nechce plavat, protože je nemocná.
Co lékař pil s Mohanem?
Náš kamarád teď jede do Londýna.
Student jí na zahradě banán.
Zítra chce nakreslit ve škole květinu.
Nakrmila tvoje babička svou kozu?
Chodí Mohan každý den do lesa?
Martin chce koupit čokoládu, čaj a jablka.
Lauřin telefon není v tašce.
Kde pes večer pil mléko?
Piji v kuchyni čaj.
Eva nechce pracovat v knihovně.
Mira prodala svůj telefon a Lauřina matka prodala svou krávu.
Učitelka řekla: „Mám ráda rýži.“
Je na stole rýže?
Běhá tvůj pes na poli?
Laura jí sýr, protože má hlad.
Bílé kočky nejedí maso.
Mladí farmáři spí na zahradě.
Dnes chce Pavel nakrmit kočku.
Eva chce v pondělí běhat v parku.
V ledničce bylo maso.
Mira se nevrací z parku.
Můj kamarád přinesl vodu a naše teta přinesla židle.
Židle je v kuchyni.
Moje kočka není malá.
Mladá zpěvačka má bílou kočku, ale nemá králíka.
Můj bratr koupil vejce.
Mladý lékař je unavený.
Moje babička chce jít domů, protože je unavená.
Co chce Mohanův bratr koupit?
Miřina sestra každý den pracuje na zahradě.
Můj kamarád netančí, protože je unavený.
Můj otec ví, že můj deštník je velmi levný.
Pes v pátek plaval v jezeře.
Někdy posílám svému strýci e-maily.
Lauřin soused ví, že květina je na stole.
Mikko chce koupit okurky, banány a sýr.
Moje sestra zpívala ve škole a můj bratr zpíval v kuchyni.
Anna chce prodat svůj počítač, protože je starý.
Martinův kamarád ví, že můj otec není v nemocnici.
Mikko řekl: „Tato trička jsou levná.“
Mikko koupil v obchodě zajímavou knihu.
Moje teta v neděli viděla velkou krávu.
Malý chlapec řekl: „Počítač je v kanceláři.“
Martin pil kávu, ale nepil čaj.
Malá opice jí jablka.
Přinesla jsem velký talíř a Pavel přinesl hrnky.
V košíku nejsou rajčata.
V ledničce jsou dva banány.
Na posteli je zelené tričko.
Kdy chce tvůj dědeček koupit černý kabát?
Annin soused se zeptal: „Kde je klíč?“
Je tvůj míč pod postelí?
Mikkův dědeček koupil v obchodě chléb.
Eva v neděli ukázala farmáři svůj dům.
Koupila chléb, čokoládu a kávu.
Student nechce jíst vejce.
Lauřina sestra nechce číst knihu.
Mladý lékař někdy vaří doma rýži.
Náš kamarád chce jít na trh.
Můj otec se zeptal: „Je pes velký?“
Toto vejce není čerstvé.
V parku je bílá kachna.
Kdy chtějí lékaři koupit kolo?
Starý farmář chce koupit sýr, rajčata a rýži.
Kdo často chodí na trh?
Jablko je velmi sladké.
Náš otec má rád kaši.
Chlapci si nikdy nehrají na zahradě.
Náš otec tě viděl v obchodě.
Proč malý chlapec šel do obchodu?
Mohan se teď vrací z Prahy.
Náš dědeček byl včera ve škole.
Na polici byly dva talíře.
Prodává Lauřin bratr každé ráno na trhu okurky?
Nikdy neběhají v parku.
Muž neumyl své auto.
V pátek chce Mikko nakreslit dům.
Pavel řekl: „Moje kočka není bílá.“
Mira každé ráno pije v kuchyni kávu.
Anna ví, že míč není velký.
Na posteli bylo zelené tričko.
Byl v pátek smutný?
Je lékař v parku?
Mikko nechce nakrmit psa.
Mladé zpěvačky spí na zahradě.
Eva ví, že Laura čte na zahradě knihu.
Učitelka neplave v jezeře.
Prodal tvůj dědeček v neděli své kolo?
Je v ledničce jablko?
Annin dědeček potřebuje cukr.
V ledničce byla tři vejce.
Opice nikdy nejedí pomeranče.
Večer tančil na zahradě.
Můj strýc chce pít čerstvé mléko a Mira chce pít vodu.
Muži nechtějí jet do Tallinnu.
Proč čekala na chlapce?
Lékaři viděli tři kočky.
Mira byla minulý týden unavená.
Anna nejela do Prahy, protože byla nemocná.
Učitelka ti píše dopisy.
Mikko v pondělí koupil pomeranče a čokoládu.
Náš strýc chce v pátek jít do restaurace.
Co chce Evina babička číst?
Mladé ženy často tančí doma.
Kde spí mladé ženy?
Večer chce mladý muž jet do Londýna.
Naše babička řekla: „Můj kabát je dlouhý.“
Muži jsou v Helsinkách.
Zpěvačka bydlí v Helsinkách.
Kolik klobouků chce žena koupit?
Mikko se zeptal: „Je tvůj klíč malý?“
Martin chce koupit čaj, okurky a maso.
Náš strýc našel klobouk.
Naše babička je šťastná.
Co chce Pavel dnes napsat?
Studenti vaří v kuchyni kaši.
Mira ví, že Martinova sestra je v nemocnici.
Moje matka v pátek přinesla květiny.
Talíř není na polici.
Můj bratr je v kuchyni.
Chce Miřin kamarád jít s Annou na trh?
Kolik e-mailů jsi mu poslal?
Proč tvůj bratr plave v jezeře?
Mladý lékař nepracuje, protože je nemocný.
Náš otec nepracuje v Helsinkách.
Zpěvačka chce napsat dopisy.
Farmář každé ráno kupuje v obchodě maso.
Martinův strýc pije mléko, protože má žízeň.
Malá dívka jedla chléb, ale nejedla maso.
Náš pes včera nepil čerstvé mléko.
Kočka je pod postelí.
Naše matka často posílá chlapci dopisy.
Pavel byl večer v Praze.
Kde si děti každé ráno hrají?
Mohan hledá svou kočku a můj strýc hledá svůj klíč.
Nejedou do Prahy, protože jsou nemocní.
Kde tvoje sestra každé ráno pracuje?
V pátek jsme koupili kávu, rajčata a rýži.
Pije každý den na zahradě čaj?
Muž teď myje své auto za domem.
Mohan řekl: „Včera jsem měl hlad.“
Pavlův dědeček teď jde do parku.
Proč nechceš pít mléko?
Pavlův dědeček našel své tričko na zahradě.
Můj kamarád má rád opice.
Mira měla včera hlad.
Annin pes je na zahradě.
Kdo večer opravil telefon?
Co žena viděla na poli?
Staří muži krmí kočku.
Dívka si nikdy nehraje za domem.
V košíku jsou dvě vejce.
Učitelka spí, protože je unavená.
Nezpívali jsme, protože jsme byli smutní.
Kdo pil s Evou čaj?
Mohan chce koupit na trhu dva deštníky.
Můj kamarád je farmář.
Eva v neděli nakreslila psa.
Můj kamarád řekl: „Klíče jsou velmi malé.“
Mohan jde do parku a Pavel jde do knihovny.
Naše babička se vrací z trhu.
Pil pes v kuchyni vodu?
Farmář v pondělí nekoupil tašku.
Laura večer prodala své auto.
Mladý farmář chce dnes jíst banány.
Proč malé děti plavou v jezeře?
Žena umyla talíř, protože byl špinavý.
Kolik králíků Pavel večer viděl pod stromem?
Martinovo tričko je levné.
Pavlův strýc prodává vejce a náš kamarád prodává rajčata.
Kdy Anna prodala svou kozu?
Bílý kůň někdy běhá na poli.
Chce mladá zpěvačka pít v kuchyni kávu?
Ženy napsaly e-mail a Pavel napsal starému muži dopis.
Mladý farmář jedl maso, ale nejedl kaši.
Můj bratr má rád rýži, ale nemá rád pomeranče.
Student každé ráno kupuje čokoládu.
Martin ráno našel v lese modrý deštník.
Moje sestra nechce uvařit rýži.
Krásní koně jedí jablka.
Čekala jsem na Miru v restauraci.
Pavel nepracoval, protože byl nemocný.
Mohan chce tančit, protože je šťastný.
Co kreslí ve škole?
Laura chce v pondělí jít do obchodu.
Můj otec chce umýt své kolo, protože je špinavé.
Chce Mira uvařit doma kaši?
Žena nechce koupit kávu.
Malá dívka si nehrála na zahradě.
Kdy dívka snědla vejce?
Farmář chce v neděli číst v parku zajímavou knihu.
Kam Eva dnes šla?
Mira byla v pondělí šťastná.
Jsou na zahradě tři kola?
Mikkova sestra chce koupit vejce, ale nechce koupit jablka.
Můj strýc nebydlí v Helsinkách.
Kdo chce nakreslit psa?
Pavel ví, že čokoláda byla drahá.
Můj soused pije vodu a dívka pije čaj.
Miřin dědeček přinesl dvě okurky a můj strýc přinesl jablka.
Na polici je velký talíř.
Malé dívky si hrají na zahradě.
Mohanův bratr koupil chléb a moje matka koupila kávu.
Můj bratr se zeptal: „Je kráva černá?“
Pavlův otec nešel do školy.
Krávy jedí jablka a králík jí trávu.
Mikkův telefon je velmi drahý.
Malé děti nechtějí jít do školy.
Chce jíst se svým otcem maso.
Včera můj kamarád šel domů.
Na stole byl sýr.
Muži nechtějí zpívat, protože jsou smutní.
Toto rajče je velké.
Pavel chce bydlet v Praze.
Pavel ví, že Miřin klíč je v tašce.
Každé ráno moje teta prodává malé okurky.
Prodal své auto, ale neprodal svůj počítač.
Lékař v pátek neumyl okno.
Chlapec jel se svým kamarádem do Helsinek.
Laura v neděli tančila doma.
Mladá zpěvačka nechce koupit kolo, protože je drahé.
Annino tričko je v tašce.
Chlapec řekl: „Moje kolo bylo rozbité.“
Byl v ledničce sýr?
Evina babička chce jít domů.
Mira teď nejde do školy.
Studenti se vrátili z Dillí a naše babička se vrátila z knihovny.
Moje kolo je červené.
Kdo chce večer opravit telefon?
Dívka si hrála doma.
Anna ví, že pes je černý.
Šla s Mohanem na nádraží.
Starý lékař každé ráno otevírá okno.
Uvařil jsem čaj a Mira uvařila polévku.
Chtějí pracovat v Londýně.
Můj soused pije vodu, protože má žízeň.
Kdo chce v pátek koupit na trhu sladká jablka?
Viděl Pavel večer studenta v knihovně?
Večer jsme pili vodu.
Někdy chodím do obchodu.
Moje teta spí pod stromem.
Můj dědeček řekl: „Můj deštník není v tašce.“
Farmář jde na trh.
Kolik dopisů nám Eva dnes poslala?
Umyl tvůj strýc své auto?
Martin jedl polévku, ale nejedl rýži.
Náš pes jedl maso a moje kočka jedla sýr.
Večer Mira koupila maso, sýr a pomeranče.
Kde Mikko vaří polévku?
Můj bratr nejde do knihovny, protože je nemocný.
Pavel chce prodat své kolo.
Annin pes je černý.
Nechce plavat v jezeře.
Annin králík je bílý.
Kdy stará žena umyla velký hrnek?
Dnes ženy zavřely bránu.
Lauřin pes spal v parku.
Večer jsme jedli čokoládu.
Můj otec má modré kolo.
Malá kachna v neděli neplavala v jezeře.
Kde tvůj kamarád našel klobouk?
Kde student večer četl dlouhé e-maily?
Jí malý pes maso?
Viděla zpěvačka večer na střeše tři opice?
Mira pracuje v obchodě.
V košíku je pět čerstvých rajčat.
Moje babička nebyla včera šťastná.
Naše kočka nepije studenou vodu.
Pavlova teta neplavala, protože byla nemocná.
Mikko ví, že kolo není červené.
Malá kachna plavala v jezeře.
Mira každý den vaří v kuchyni čaj.
Děti každé ráno otevírají okno.
Martin běhá v parku.
Na zahradě je červené kolo.
Můj strýc ví, že Mikko chce pracovat v Helsinkách.
Laura jde do kanceláře.
Dali jsme muži sladké pomeranče.
V pátek naše babička běhala v parku.
Martin večer snědl dvě malé okurky.
Kolik knih má malá dívka?
Eva chce pomoct učitelce.
Můj dědeček ví, že auto je červené.
Byl farmář ráno šťastný?
Kočky jsou na střeše.
Dnes jsem nebyla v restauraci.
Chceš mu zítra dát klobouk?
Učitelky četly zajímavé knihy.
Laura byla dnes v parku.
Co tvoje kočka včera jedla?
Starý muž nechce zavřít bránu.
Anna chce spát, protože je unavená.
Kam chce Mikkova sestra jet?
Žena nechce jíst banány.
Moje kočka každé ráno jí maso.
Proč Evina sestra nečte knihu?
Můj kabát je červený.
Martin ví, že moje babička byla v pátek šťastná.
Co chce Pavlův bratr dnes uvařit doma?
Často kupujeme na trhu chléb.
Laura chce běhat v lese.
Miřina babička chce napsat Anně e-maily.
Můj bratr chce jíst doma maso.
Proč chceš pracovat v Helsinkách?
Je tvoje matka zpěvačka?
Kolik míčů chceš koupit na trhu?
Farmář každé ráno prodává květiny.
Proč nechceš běhat v parku?
Můj bratr nechce plavat, protože je nemocný.
Můj strýc nechce tančit doma.
Mira někdy čte dopisy.
V pondělí jsem našel klíč.
Můj pes není na zahradě.
Moje teta nechce plavat, protože je nemocná.
Potřebuje počítač, ale nepotřebuje modrý deštník.
Tyto květiny jsou žluté.
Tato kola jsou modrá.
Náš otec chce běhat v parku.
Laura nejela do Londýna, protože byla nemocná.
Student nikdy neplave v jezeře.
Můj bratr běhá v lese.
Proč tvůj strýc čte dopis?
Na posteli je taška.
Martin je v nemocnici.
Mohan mu chce napsat dlouhý e-mail.
Nepracoval jsem, protože jsem byl nemocný.
Tento džus je sladký.
Farmář šel do knihovny a zpěvačka šla do obchodu.
Kolik koní v pondělí viděla na poli?
Učitelka potřebuje čtyři rajčata.
Pavel koupil sladké jablko a děti koupily knihu.
Dnes chce naše matka napsat svému kamarádovi dopisy.
Mohan ví, že moje kočka je na posteli.
Stůl není na zahradě.
Mira má tři hrnky.
Děti si nechtějí hrát v parku.
Mira často pije v restauraci kávu.
Chci poslat studentovi tři dopisy.
Můj kamarád šel domů.
Martinův míč je na zahradě.
Kdo si někdy hraje doma?
Pavel chce pracovat v obchodě.
Můj soused ráno četl doma knihy.
Martinův pes jedl sýr a malé kočky jedly maso.
Anna dnes koupila kávu.
Pes často plave v řece.
Pijeme mléko, protože máme žízeň.
Mikko chce zpívat ve škole.
V tašce jsou dva modré deštníky.
V neděli moje sestra prodala své kolo.
Kolik jablek učitelky dnes přinesly?
Můj strýc čte dlouhý dopis.
Můj otec nejede do Helsinek, protože je nemocný.
Moje teta večer pila čerstvé mléko.
Mohan snědl malou okurku a můj soused snědl dva pomeranče.
Zpěvačka nejde na nádraží.
Potřebuji cukr, čokoládu a okurky.
Chci bydlet se svou matkou v Tallinnu.
Můj bratr nekupuje kávu.
Mohan nešel do školy.
Kolik pomerančů student ráno snědl?
Koně spali pod stromem a černá koza spala na zahradě.
Večer jsme byli velmi šťastní.
Mikko ti dnes dal banány.
Spal králík dnes pod stromem?
Mikkův dědeček na nás čeká.
Moje kočka je bílá.
Mira zpívala v kuchyni.
Kolik klobouků jí minulý týden dali?
Tato taška je velmi velká.
Lékař potřebuje tři vejce a můj bratr potřebuje okurky.
Pavlova babička řekla: „Tato fotka je stará.“
Můj dědeček často jí jablka.
Nechci dnes spát doma.
Můj strýc teď nejí kaši.
Malý chlapec řekl: „Tato květina je velmi krásná.“
Učitelka chce zítra uvařit doma polévku.
Pavel nepomohl starému farmáři, protože byl unavený.
Koupil maso a chléb.
Náš strýc chce číst zajímavou knihu.
Hrály si děti dnes doma?
Každé ráno pijí čaj.
Šla jsem do školy.
Zpívala Anna ve škole?
Šel Martin do knihovny?
Zpěvačky chtějí koupit pomeranče a Mikko chce koupit sladká jablka.
Lauřin soused potřebuje rajčata, džus a sýr.
Králík jí zelená jablka.
Co pije se svým strýcem?
Anna pila vodu, protože měla žízeň.
Student přinesl pět jablek.
Studenti dnes umyli hrnek.
Učitelka otevřela okno, ale neotevřela bránu.
Mikko jde do školy.
Včera koně spali na poli.
Co chce tvůj bratr pít?
Chci v pondělí koupit dva kabáty.
Moje matka chce poslat Mikkovi tři fotky.
Mohan myje své kolo za domem.
Mohan nechce jet do Prahy, protože je nemocný.
Šli domů, protože byli unavení.
Koupili jsme na trhu rajčata.
Lékaři napsali Pavlovi e-maily.
Můj bratr chce koupit sýr, vejce a jablka.
Chlapec tančil, protože byl šťastný.
Chce tvůj dědeček dnes zpívat s Martinem v kuchyni?
Anna má králíka a Mohan má velký talíř.
Můj dědeček nemyje své kolo.
Nečte knihu, protože je unavená.
Malé dívky mají žízeň.
Moje kočka jí sýr.
Na polici je stará kniha.
Ráno jsme koupili chléb, rajčata a rýži.
Tyto talíře nejsou bílé.
