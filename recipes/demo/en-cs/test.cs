Moje sestra jim chce pomoct v kuchyni.
Jde Evin bratr na trh?
Laura ví, že maso je drahé.
Mohan nebyl v neděli v Helsinkách.
Co chce tvůj kamarád koupit?
Můj bratr řekl: „Chléb není čerstvý.“
Malý chlapec si hraje se svou babičkou na zahradě.
Farmář chce jít se svou tetou domů.
Kdo každý den otevírá bránu?
Anna řekla: „Toto vejce bylo čerstvé.“
Velký kůň spal na poli.
Co chtějí malé dívky dnes jíst?
Mladé učitelky teď nespí na zahradě.
Martinův pes někdy spí v kuchyni.
Je Annina taška drahá?
Můj bratr není v nemocnici.
Chce pracovat v obchodě.
Teď myje své kolo.
Zítra chce koupit rýži.
Chce Anna v pátek napsat dopisy?
Kdy Laura zpívala doma?
Pavel nechce prodat svou krávu.
Anna koupila tři klobouky a žena koupila rajče.
Chci prodat svůj telefon a Anna chce prodat svůj počítač.
Martin chce dnes zavřít okno.
Kdy Pavlův dědeček zavřel okno?
Co chce tvoje teta koupit v obchodě?
Učitelka v neděli šla do obchodu.
Bílá kočka nikdy nejí maso.
Tato brána je stará.
Lauřin bratr šel do knihovny a Mikkova sestra šla na trh.
Pavlův bratr každé ráno čte v kuchyni knihy.
Minulý týden naše babička šla do parku.
Nechce zítra umýt své kolo.
Každé ráno králík jí trávu.
Laura nemá ráda krávy.
Mohanova matka řekla: „Pavlova taška není na posteli.“
Kdy Mohan uvařil v kuchyni kaši?
Králík teď nejí jablka.
Můj králík někdy běhá za domem.
Na stole není voda.
Náš strýc jí ukazuje svůj dům.
Mohanův soused chce koupit sýr, ale nechce koupit rýži.
Mikko nechce běhat v lese.
Náš dědeček není v Praze.
Chlapec často krmí svého králíka.
Proč králík nejí trávu?
Dnes chce Mira opravit auto.
Tento míč je velký.
E-mail je velmi dlouhý.
Anna umyla své auto, ale neumyla své kolo.
Mohan nechce koupit stůl, protože je drahý.
Pavel chce prodat svůj dům.
Malá kočka dnes spala v kuchyni.
Četla žena v pátek knihu?
Eva myje talíř, protože je špinavý.
Jedl tvůj pes včera maso?
Mladý farmář byl dnes unavený.
Co chce Anna poslat své matce?
Můj kamarád ví, že moje kolo je za domem.
Dnes moje sestra běhala se svým kamarádem v lese.
Muž někdy běhá v lese.
Moje teta chce koupit chléb a máslo.
Opice často jedí banány.
Náš soused chce otevřít bránu.
Dal nám Mikko pomeranče?
Martin ví, že fotka je na stole.
Dnes chce Mohan koupit okurky, kávu a rýži.
Koza často spí na poli.
Můj strýc chce jet do Londýna.
Anna pije džus a Mohan pije mléko.
Martin řekl: „Miřino kolo je na zahradě.“
Lékař bydlí v Dillí a můj dědeček bydlí v Tallinnu.
Kolik e-mailů jí chce farmář v pondělí napsat?
Náš soused není nemocný.
Můj kamarád čte dlouhý e-mail.
Student chce koupit nový telefon.
Žena často otevírá okno.
Jí kráva každý den trávu?
Evina teta ráno umyla talíř.
Pavel řekl: „Nepřinesl jsem talíř.“
Pavel včera nepřinesl rajčata.
Laura minulý týden nečetla e-maily.
Proč nechce malý chlapec jet do Helsinek?
Včera nešli do kanceláře.
Kdy Pavel pracoval v kanceláři?
Malé děti chtějí v neděli nakreslit ve škole černou kočku.
Moje sestra řekla: „Cukr je velmi levný.“
Večer chce můj bratr jít do parku.
Dívka si chce hrát doma.
Moje matka chce v pondělí koupit banány, čokoládu a jablka.
Můj telefon není drahý.
Annina babička potřebuje mléko, čokoládu a kávu.
Kolik klobouků dnes dala svému sousedovi?
Na stole jsou tři počítače.
Hraje si Annin pes někdy na zahradě?
Králík běhá za domem.
Přinesl tvůj dědeček v neděli jablka?
Večer byl velmi unavený.
Mikko myje své auto, protože je špinavé.
Mikko někdy pije čaj.
Kdo teď jí v restauraci maso?
Nechtějí tančit v parku.
Moje sestra čte doma dlouhé dopisy.
Eva chce jet do Tallinnu.
Kočka často spí na zahradě.
Černý pes plave v jezeře.
Žena chce tančit s Laurou doma.
Kde byla v pondělí?
Pavlova sestra ví, že tato židle je zelená.
Černá kočka ráno pila v kuchyni vodu.
Laura koupila stůl, ale nekoupila počítač.
Student pomohl chlapci v kuchyni.
Černá koza nikdy nejí jablka.
Mira nikdy nezpívá doma.
Martinův kabát je nový.
Moje matka opravila kolo, ale neopravila auto.
Martin byl včera v obchodě.
Miřin otec nebyl večer unavený.
Mira jí píše e-maily.
Martin večer přinesl bílý hrnek.
Student ráno pil vodu.
Pavlova kniha byla drahá.
Jí tvůj otec někdy v restauraci kaši?
Pes neplaval v jezeře.
Mohan ví, že dopis je velmi dlouhý.
V kanceláři jsou dva počítače.
Kdo v pátek šel domů?
Nechci jít do školy, protože jsem nemocný.
Mladá zpěvačka prodala svůj počítač, ale neprodala své auto.
Pije mladá učitelka každý den na zahradě čaj?
Můj deštník není černý.
Anna čte pod stromem knihu.
Mohan teď jede do Prahy.
Ráno jsem nešla do kanceláře.
Eva chce v neděli plavat v řece.
Martin nepracuje v Londýně.
Mohan myje hrnek, protože je špinavý.
Velké opice každé ráno jedí pomeranče.
Pavel není v Londýně.
Eva chce ukázat zpěvačce své auto.
Co chce Pavel zítra koupit?
Tento králík není malý.
Moje teta ví, že náš kamarád nebyl včera smutný.
Proč studenti nešli do parku?
Moje teta ví, že tento pomeranč je drahý.
Miřina sestra nechce pít džus.
Mohan chce koupit rýži, maso a jablka.
Annin kamarád ví, že Lauřina taška je pod stolem.
Náš kamarád řekl: „Telefon je v tašce.“
Mira chce prodat své auto.
Lékař šel domů, protože byl unavený.
Laura byla včera nemocná.
Zpěvačky chtějí koupit máslo, kávu a maso.
Mikkova teta jde domů.
Moje sestra včera neumyla své auto.
Mira byla ráno unavená.
Jsou na stole tři hrnky?
Včera Mira hledala svůj klobouk.
Chce plavat s Evou v řece.
Moje babička nechce plavat v jezeře.
Tato čokoláda není drahá.
Mohanova babička nepila mléko.
Mira nechce pít čaj.
Student vaří doma kávu.
Co chce Evin otec číst?
Dívka chce běhat v lese.
Co Evin kamarád kupuje v obchodě?
Na stole nebyly banány.
V neděli můj bratr uvařil doma kávu.
Kdy chce farmář prodat své kolo?
Chce mladá zpěvačka jíst sýr?
Chce nakreslit ve škole opici?
Proč chce Laura pracovat v Tallinnu?
Můj kamarád byl včera v parku.
Malá dívka je velmi smutná.
Proč Pavel nenakreslil kočku?
Kdy Mira šla domů?
Proč chce žena pracovat v obchodě?
Učitelka včera nečetla knihy.
Co chce Pavel nakreslit?
Chce jim v pátek napsat e-maily.
Laura se zeptala: „Kde si černá kočka často hraje?“
Chce dnes jít s Laurou domů.
Kdo ráno pracoval v kanceláři?
Moje matka nepracuje v kanceláři.
Psi nikdy nepijí mléko.
Farmář prodal svůj počítač, ale neprodal svou kozu.
Eva někdy plave v jezeře.
Martinův otec chce umýt své auto, protože je špinavé.
Starý farmář minulý týden prodal svůj telefon.
V pátek náš strýc koupil na trhu tři klobouky.
Náš dědeček nikdy nečte e-maily.
Dívka netančí, protože je unavená.
Anna každý den krmí velkého psa.
Pavel nechce prodat své kolo.
V pátek kachny plavaly v jezeře.
Chce Mohan v neděli umýt své auto?
Každý den Mohan pomáhá muži na zahradě.
Kdy Mohanův otec jedl okurky?
