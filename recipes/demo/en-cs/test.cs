Stará žena nechce v pátek otevřít okno.
Měl student v pondělí žízeň?
Mikko ví, že Anna minulý týden neměla žízeň.
Pod stromem jsou tři krásní koně.
Anna řekla: „Naše taška není černá.“
Je tato kaše studená?
Miřina sestra často chodí na trh.
Laura řekla: „Mám hlad.“
Můj soused pil kávu, ale nepil čaj.
Chceš večer jít do školy?
Mladá žena nechce koupit kabát, protože je drahý.
Proč student běhá v parku?
Proč zpěvačka jde domů?
Psi nejsou pod stolem.
Malý chlapec pil vodu, protože měl žízeň.
Muž v neděli byl v Tallinnu.
Mira nikdy nepije džus.
Eva neplavala v jezeře, protože byla nemocná.
Naše sestra každé ráno jí v restauraci polévku.
Malý chlapec běhá v parku.
Kdo dnes koupil v obchodě okurku?
Mohan v neděli šel domů.
Opravuje Eva s Annou svůj počítač?
Malá opice někdy jí pomeranče.
Někdy pomáhá starému farmáři.
Můj dědeček neplave v jezeře, protože je nemocný.
Koupila v obchodě čaj.
Každé ráno pije na zahradě čaj.
Muž nešel do školy, protože byl nemocný.
Evin kamarád pije čerstvý džus.
Lékař chce koupit rýži, čaj a máslo.
Mikko chce jít do knihovny.
Mira ví, že Martin je velmi smutný.
Můj strýc chce jíst rýži, protože má hlad.
Kdy Eva snědla banán?
Na polici nebyly hrnky.
Chtějí v pondělí pít čaj?
Kdo večer snědl šest jablek?
Minulý týden moje sestra přinesla rajčata.
Eva jedla polévku a Mira jedla maso.
Nakreslila dům, ale nenakreslila kozu.
Moje kočka v neděli nejedla maso.
Anna nám v pátek neukázala své kolo.
Laura koupila dům, ale nekoupila kolo.
Naše sestra nechce v pondělí koupit na trhu mléko.
Nechce jít do knihovny, protože je nemocná.
Zpěvačka chce zpívat doma, protože je šťastná.
Spí Eva teď doma?
Je tento džus sladký?
Laura dnes byla v nemocnici.
Večer Mohan ztratil svůj deštník.
Kde chce zítra plavat?
Proč starý farmář přinesl okurky?
Kolik dopisů chce Martin napsat?
Náš strýc včera byl velmi smutný.
Martin zpíval v kuchyni a naše babička zpívala ve škole.
Malý chlapec si hraje se svým bratrem doma.
Čte Eva v parku knihu?
Kdy tvůj otec hledal svůj deštník na zahradě?
Byl Mohan minulý týden nemocný?
Pavlova teta nečetla e-mail.
Kam chce Mohanův kamarád jít?
Moje kolo bylo velmi špinavé.
Žena jedla polévku, ale nejedla kaši.
Pavel chce plavat v řece.
Pavel v pátek jel do Prahy.
Proč si dívka nechce hrát za domem?
Spí pod stromem, protože je unavená.
Nechce mi ukázat své kolo.
Stůl byl velmi špinavý.
Chce tvůj kamarád v pondělí zpívat doma?
Můj strýc ví, že Martin je velmi šťastný.
Mikko chce v pátek koupit mléko, rajčata a džus.
Můj soused koupil rajčata, mléko a cukr.
Moje babička pije na zahradě kávu.
Co Lauřina matka dnes koupila v obchodě?
Kolik rajčat večer koupil v obchodě?
Včera pes plaval v jezeře.
Mikkův strýc minulý týden nebyl na zahradě.
Mikkova matka chce pracovat v obchodě.
Vím, že děti minulý týden byly velmi unavené.
Černá kočka minulý týden pila v kuchyni vodu.
Anna řekla: „Ráno jsem nebyla ve škole.“
Moje sestra ráno byla nemocná.
Moje teta jí kaši a Martin jí polévku.
Kdo ti pomáhá na zahradě?
Můj otec chce spát pod stromem.
Můj soused nikdy nečte dopisy.
Moje matka řekla: „Kabáty jsou černé.“
Měl Mikkův strýc včera žízeň?
Moje kniha není nová.
Malá dívka se vrací z trhu.
Co mi Pavlův otec chce v neděli dát?
Laura chce v neděli koupit mléko, kávu a vejce.
Moje sestra zpívá v kuchyni, protože je šťastná.
Černá koza nikdy nejí jablka.
Kdy Martin běhal se svým strýcem v lese?
Mohan někdy plave v řece.
Mohan řekl: „Annino tričko je na posteli.“
Pavel zpíval s Martinem ve škole.
Můj soused ví, že Eva je ve škole.
Teď pomáhá starému lékaři v kuchyni.
Martin v pondělí neumyl své auto.
Jsou v košíku čtyři vejce?
Tento pes je bílý.
Mikko večer pracoval doma.
Mladý muž často čte v kuchyni knihy.
Nechce jít do obchodu.
Ráno Mohanův bratr pracoval na zahradě.
Děti si nechtějí hrát na zahradě.
Malý králík jí trávu.
Je Annin bratr v parku?
Můj králík není pod stromem.
Kočka pije v kuchyni mléko.
Mohan chce otevřít bránu.
Kdy tvůj kamarád šel domů?
Náš bratr nejede do Londýna.
Je na stole dlouhý dopis?
Nechci běhat v parku, protože jsem unavený.
Náš pes pil v kuchyni mléko.
Evina teta v neděli byla nemocná.
Na zahradě je malý stůl.
Martin ví, že Anna neprodává rajčata.
Anna často běhá v lese.
V neděli nebyli v restauraci.
Muž nechce tančit v parku.
Každé ráno prodává rajčata.
Moje teta v pondělí neopravila svůj počítač.
Mikkova babička ráno ztratila svůj klíč.
Laura ví, že Pavel je velmi šťastný.
Mohan chce koupit tři klobouky.
Moje teta jedla rýži a Mira jedla polévku.
Naše tričko bylo velmi levné.
Proč králík nejí trávu?
Na stole byla malá okurka.
Moje sestra dnes otevřela bránu.
Farmář večer tančil na zahradě.
Martin nemyje své auto.
Laura chce pít mléko a Martin chce pít čaj.
Pod stolem jsou dva bílí psi.
Dnes moje matka koupila dva kabáty.
Koupil lékař v pondělí okurky?
Mladý farmář neběhá v lese.
Malý pes nikdy nepije v kuchyni mléko.
Na polici jsou tři talíře.
Chce koupit v obchodě jablka.
Kde tvůj strýc večer jedl horkou polévku?
Hledá teď svůj klobouk?
Co Mikko v neděli četl pod stromem?
Proč Mikko nejde domů?
V pondělí lékař četl v kuchyni dlouhý dopis.
Annina kočka je pod postelí.
Chtějí jít na trh.
Na stole byly dva talíře.
Kdo každé ráno pije mléko?
Mikko chce bydlet s Mirou v Praze.
Mohan chce jíst banány.
Martin každý den vaří kávu.
Myje talíř, protože je špinavý.
Eva nikdy nejí sýr.
Chce mladá zpěvačka jíst sýr?
Večer byl v Helsinkách.
Náš kamarád kupuje na trhu jablka.
Plave dívka každé ráno se svou sestrou v řece?
Chlapec řekl: „Mikkova kočka je na střeše.“
Starý muž v pátek zavřel bránu.
Studenti někdy jedí kaši.
Netančí v parku, protože je unavený.
Mikko dnes umyl své auto za domem.
Starý farmář se nevrátil z Prahy.
Kde tvoje teta někdy zpívá s Evou?
Chceme v neděli napsat e-maily.
Kdy student jedl polévku?
Chce koupit okurky, čaj a rajčata.
Kam jde Martinova matka?
Tato kočka je velmi malá.
Laura nikdy nečte e-maily.
V pátek Mira nakreslila psa.
Teď zpívá se svou sestrou v kuchyni.
Eva v pondělí nejedla kaši.
Jsou na poli dvě kozy?
Běhal Mohan se svým sousedem v parku?
Každé ráno pije se svým kamarádem v restauraci čaj.
Co Mohan kupuje na trhu?
Mikko nejde do parku, protože je nemocný.
Dnes chci spát pod stromem.
Evin otec nechce koupit dům, protože je drahý.
Mikkův králík každý den běhá na poli.
Moje matka se zeptala: „Je tvůj pes na zahradě?“
Má mladý muž hlad?
Žena prodala svůj dům a Martin prodal své kolo.
V ledničce je šest sladkých jablek.
Proč tvůj strýc nechce uvařit čaj?
Martin neumyl své kolo.
Tento telefon je nový.
Ráno jsem koupila kávu, okurky a džus.
Eva večer koupila rajčata, sýr a mléko.
Spí doma, protože je unavený.
V kuchyni nebyly hrnky.
Mikko chce jet do Dillí.
