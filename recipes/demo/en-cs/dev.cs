Mikko viděl dvě malé kočky a mladý muž viděl malou opici.
Eva ví, že rýže je levná.
Moje sestra někdy pracuje na zahradě.
Koupil jsem jablka, ale nekoupil jsem mléko.
Farmář nechce zpívat ve škole, protože je smutný.
Každý den moje babička pracuje doma.
Mira chce ukázat svému sousedovi svou fotku.
Kdy Anna chce pít mléko?
Proč Mohan jede do Dillí?
Na poli jsou dva koně.
Kdo chce v pátek jít na zahradu?
Kdy Mira chce uvařit doma polévku?
Mladá učitelka řekla: „Auto není staré.“
Ráno neběhala v lese.
Každé ráno moje kočka pije vodu.
Dnes jel do Helsinek.
Eva není v restauraci.
Kdo jí chce v pondělí dát dva banány?
Kdy Pavlův dědeček chce zpívat ve škole?
Kolik květin přinesl z trhu?
Malé děti tančí na zahradě, protože jsou šťastné.
Bílý kůň nikdy nespí na poli.
Večer zpěvačka koupila máslo, maso a cukr.
Zpěvačka často krmí svou kočku.
Mohan kupuje sýr a můj dědeček kupuje rýži.
Mikko každý den krmí svou kočku.
Mikkova kočka v pátek nejedla sýr.
Každé ráno si pes hraje za domem.
Anna chce pít čaj a Eva chce pít kávu.
Mikko nejede do Londýna, protože je nemocný.
Je Annino kolo nové?
V pátek jsem koupila na trhu čerstvé mléko.
Mikkova sestra netančí doma, protože je unavená.
Hledal Martin minulý týden svůj telefon v kuchyni?
Mladá učitelka chce jít do školy.
Mladá učitelka v pátek nebyla šťastná.
Co tvůj soused večer jedl?
Pavel prodal své auto, protože bylo staré.
Na zahradě jsou dva červené míče.
Mladý lékař dnes zpíval se svým kamarádem v kuchyni.
Jsou na polici dva hrnky?
Mohan chce spát doma.
Dnes byla v restauraci.
Laura jim dnes ukázala své kolo.
Proč Mohan nečte knihu?
Psi v pátek nejedli maso.
Zpěvačka nechce večer ukázat Pavlovi své kolo.
Běhá každý den v parku?
Na zahradě jsou tři kachny.
Kdo chce bydlet v Londýně?
Anna jí v parku banán.
Kde Mohan pije kávu?
Můj kamarád chce uvařit kaši, ale nechce uvařit polévku.
Naše sestra četla na zahradě starou knihu.
Mohan nepomáhá své babičce, protože je unavený.
Pavel v neděli otevřel okno.
V pátek Martin plaval v řece.
V neděli neotevřela bránu.
Mohan ví, že Mikko je unavený.
Mira pije s Mohanem doma kávu.
Děti si každé ráno hrají v parku.
Chlapec si často hraje za domem.
Mikkova sestra jde domů.
Auto je za domem.
Malé dívky tančily doma.
Dnes pes plaval v jezeře.
Plavala bílá kachna v jezeře?
Martinovo auto je velmi malé.
Kdy mladý muž chce opravit kolo?
Každé ráno velká opice jí banány.
Muž potřebuje čtyři okurky.
Kolik dopisů chce tvůj dědeček napsat?
Kůň běhá za domem.
Můj otec nepotřebuje počítač.
Umyl Martin dnes své auto?
Kolik fotek chceš poslat lékaři?
Anna dnes byla velmi unavená.
Můj pes nikdy nepije vodu.
Náš otec večer nebyl unavený.
Spí koně pod stromem?
Starý lékař nikdy neběhá v lese.
Mikko viděl na zahradě kachnu.
Nechci v pátek zpívat na zahradě.
Proč Martin nepřinesl talíře?
Malá dívka si nehraje na zahradě, protože je nemocná.
Lékař minulý týden nečetl pod stromem knihu.
Pavel řekl: „Jablko je červené.“
Moje matka netančí v parku, protože je unavená.
Mohanova matka řekla: „Toto vejce bylo levné.“
Dívka koupila čaj, ale nekoupila džus.
Pavel ví, že chlapec má žízeň.
V tašce jsou dvě nová trička.
Kde byla v pátek?
Žena chce v neděli jít do knihovny.
V pátek Pavel pil kávu.
Vím, že Anna včera byla velmi smutná.
Chlapci chtějí dnes jíst sýr.
Moje matka koupila na trhu dva nové míče.
Kdy žena koupila na trhu cukr?
Moje teta chce pracovat v knihovně.
