Pavlova taška je v kuchyni.
Často čtou doma dopisy.
Zpěvačky každé ráno běhají v lese.
Martinova teta se večer vrátila z Dillí.
Žena potřebuje maso a kávu.
Proč učitelka chce pít kávu?
Můj dědeček má rád kávu.
Brána je velmi těžká.
Ukazuje svému kamarádovi svůj dům.
Můj kamarád zavřel okno.
Mladá učitelka chce otevřít okno.
Kolik hrnků má muž?
Staří muži krmí kočku.
Eva večer pracovala v kanceláři.
Můj bratr ví, že Mira našla červenou tašku.
Bylo na stole vejce?
Pod stromem jsou dva králíci.
Martin pil mléko a Anna pila studenou vodu.
Kdo chce pracovat v Londýně?
Tyto pomeranče jsou velké.
Martin přinesl židli, ale nepřinesl talíř.
Můj dědeček je v Praze.
Opice si někdy hrají za domem.
Nakrmil jsem malou kočku, ale nenakrmil jsem kozu.
Učitelky jsou v Praze.
Mohan nikdy neběhá v lese.
Anna v pondělí měla žízeň.
Eva nechce v pátek pít mléko.
Naše teta v pátek opravila s Evou nový počítač.
Kdy chtějí spát pod stromem?
Malé děti kreslí bílou kozu a Mira kreslí ptáka.
Mohan nechce tančit na zahradě.
Laura myje své kolo.
Jsou králíci pod stromem?
Koupili jsme židli a Mikkova matka koupila nový počítač.
Moje teta myje své kolo.
Můj otec neběhá v lese, protože je unavený.
Eva tančí na zahradě, protože je šťastná.
Pod postelí jsou dva klíče.
Měl farmář včera žízeň?
Pod stolem jsou tři míče.
Kdo teď vaří doma horkou polévku?
Kdo v pondělí viděl Miru v obchodě?
Náš kamarád minulý týden hledal svůj klíč v parku.
Lékař nechce pomoct muži na zahradě.
Děti si nehrají za domem.
Dívka se zeptala: „Je Miřin telefon rozbitý?“
Chlapci někdy plavou v jezeře.
Včera můj soused otevřel bránu.
Kachna minulý týden plavala v jezeře.
Prodal jsem své kolo, ale neprodal jsem svůj telefon.
Chlapec si chce hrát za domem.
Včera se vrátila se svým otcem z parku.
Pavlovo auto je za domem.
Nechceme zpívat ve škole, protože jsme smutní.
V neděli jsem pila doma černý čaj.
Na zahradě jsou tři nová kola.
Martin je na nádraží.
Koupili v pátek jablko?
Kolik jablek Mohan přinesl z trhu?
Minulý týden byl velmi unavený.
V ledničce je horká polévka.
Můj telefon je na stole.
Proč Pavel neotevřel bránu?
Kde Martin minulý týden plaval?
Večer můj kamarád koupil v obchodě dvě okurky.
Děti krmí černou kozu a můj kamarád krmí psa.
Náš soused neplaval v jezeře, protože byl nemocný.
V pondělí můj bratr čekal na Miru.
Každý den kachna plave v řece.
Dívky plavou s Annou v jezeře.
Moje kniha je dlouhá.
Laura ráno nebyla v Helsinkách.
Kočky dnes spaly v kuchyni.
Pes plave v řece.
Vím, že náš dům je velmi drahý.
Můj soused minulý týden neměl žízeň.
Co Mohan večer nakreslil ve škole?
Eva ví, že se dívka vrací z Tallinnu.
Dopisy jsou velmi dlouhé.
Martin tančil doma, protože byl šťastný.
Naše babička nechce večer nakrmit svého koně.
Kůň každé ráno běhá za domem.
Co lékař poslal chlapci?
Náš kabát je velmi dlouhý.
Lauřina teta potřebuje čaj, banány a máslo.
Králíci každé ráno jedí zelená jablka.
Muži včera byli v kuchyni.
Mohan nakreslil kočku a Eva nakreslila koně.
Chce Pavlův bratr jíst banány?
Na stole bylo pět jablek.
Muž hledal svůj klobouk.
Chce lékař v pondělí koupit židli?
Můj otec nechce v pondělí prodat své auto.
Koupili jsme rajče a Anna koupila tři zajímavé knihy.
Anna chce uvařit čaj a Eva chce uvařit kávu.
Jde dívka na trh?
Martin řekl: „Netančil jsem doma.“
Ženy potřebují rajčata a chléb.
Kniha není na stole.
Náš bratr myje své auto, protože je špinavé.
Mohan potřebuje máslo, ale nepotřebuje rýži.
Spí malá koza na zahradě?
Eva řekla: „Máme hlad.“
Můj kamarád přinesl z kuchyně židli.
Můj dědeček jedl se svým sousedem v kuchyni rýži.
Anna nenakreslila ve škole kozu.
Naše babička nesedí v parku.
Eva jela do Dillí a náš strýc jel do Prahy.
Na zahradě je modré kolo.
Děti dnes měly žízeň.
Kde si dívka hrála se svým strýcem?
Chtějí jíst sýr, ale nechtějí jíst pomeranče.
Můj králík každý den spí na zahradě.
Kde byla Anna dnes?
Chtějí chlapci dnes jít domů?
Proč tvůj strýc chce prodat své auto?
Můj dědeček jde do knihovny a Pavel jde do parku.
Teď kráva jí jablka.
Mikkův pes teď pije mléko.
V neděli Annin soused prodal svůj dům.
Kde Mira prodává okurky?
Malá dívka často kupuje v obchodě malé okurky.
Kdy se vrátil z nemocnice?
Student nikdy nevaří kaši.
Kdy lékař koupil kávu?
Co kočky pily na zahradě?
Moje babička včera koupila na trhu talíř.
Má Annina babička hlad?
Lékař minulý týden četl dlouhý dopis.
Co Eva večer jedla?
Víme, že můj kamarád někdy pije čaj.
Byl na stole pomeranč?
Mladé učitelky četly knihu.
Kam děti často chodí s Pavlem?
Mikko chce tančit doma, protože je šťastný.
Potřebujeme rýži a banány.
Mladí muži ji viděli.
Laura neplavala v řece, protože byla nemocná.
Náš kamarád ráno našel pod stromem míč.
Chce v pondělí pít čaj.
Pavel našel svůj telefon pod stolem.
Ráno kočky pily vodu.
Mohan chce uvařit čaj.
Naše matka není učitelka.
Zavřel okno, ale nezavřel bránu.
Je Annin počítač starý?
Víme, že tento džus nebyl sladký.
Chtějí večer spát pod stromem.
Jsou na zahradě tři nová kola?
Potřebuje maso a chléb.
Eva vaří doma rýži.
Student snědl šest okurek.
Kdy velká kráva spala pod stromem?
Včera mu muži poslali fotky.
Martin je velmi smutný.
Annin dědeček sedí v kuchyni.
Co lékaři našli v lese?
Mikko řekl: „Tyto krávy nejsou černé.“
Vrací se z trhu?
Mikko chce bydlet v Londýně.
Kolik banánů chce tvoje babička koupit?
Kolik rajčat Mikko chce koupit v obchodě?
Martin chce bydlet v Londýně.
Kočka je na zahradě.
Můj bratr ví, že Mikkův pes je pod stolem.
Eva viděla velkou opici a moje sestra viděla tři králíky.
Je tvůj otec farmář?
Moje sestra ví, že Evin strýc nechce opravit počítač.
Eva se vrací se svou babičkou z Prahy.
Martin řekl: „Pes jí sýr.“
Pavel šel na trh.
Můj soused nikdy neposílá Martinovi e-maily.
Často pomáhá muži v kuchyni.
Večer přinesla nové židle.
Kráva jí jablka a krásní koně jedí trávu.
Dnes běhala v lese.
Náš soused jí kaši.
Anna prodala svůj telefon, ale neprodala svůj dům.
Černý kůň někdy běhá za domem.
Martin se zeptal: „Je e-mail dlouhý?“
Proč žena nechce pít čaj?
Chci v pátek tančit na zahradě.
Chce číst v knihovně knihu.
Mira nečte knihu, protože je unavená.
Kolik fotek Pavel večer poslal ženě?
Nešla do kanceláře, protože byla nemocná.
Můj kamarád dnes koupil v obchodě bílý hrnek.
Kdo chce otevřít bránu?
Laura neumyla své auto za domem.
Můj dědeček dnes byl v Praze.
Laura potřebuje mléko, rýži a okurky.
Náš pes nejí sýr.
Co chtějí děti nakreslit?
Náš kamarád řekl: „Toto tričko je velmi špinavé.“
Malá kočka nejedla maso.
Je Evin králík na zahradě?
Zpěvačka chce napsat dopisy.
Zpěvačka vaří v kuchyni rýži.
V neděli si dívka hrála doma.
Kdy Mohan přinesl z trhu jablka?
Moje babička ví, že tento talíř nebyl čistý.
Náš otec tančil na zahradě, protože byl šťastný.
Pavel nečeká na ně.
Eva v pátek poslala Mohanovi dvě fotky.
Jí tvůj pes každé ráno maso?
Dnes náš soused pil džus.
Co Anna píše ženě?
Náš bratr se zeptal: „Kupuješ každé ráno kávu?“
Mira nepomáhá svému dědečkovi, protože je unavená.
Náš dědeček řekl: „Můj králík nikdy neběhá na poli.“
Náš kamarád ví, že Mohan v pondělí nebyl nemocný.
Moje teta chce uvařit v kuchyni kávu.
Náš otec je v parku.
Můj soused chce prodat své kolo.
V pondělí ti zpěvačka chce napsat dva dlouhé e-maily.
Kráva každý den spí pod stromem.
Starý muž chce jít na nádraží.
Naše babička často vaří doma rýži.
Toto tričko je čisté.
Můj strýc chce zítra nakrmit svou kočku.
Dnes Mikko opravil s Martinem svůj počítač.
Mikko chce jet s Annou do Helsinek.
Pavel teď nemyje talíř.
Kde děti v pondělí běhaly?
Nejde do kanceláře, protože je nemocný.
Annina matka minulý týden nečekala na Mohana.
Koupila máslo, vejce a chléb.
Tento klobouk je zelený.
Laura našla klíč a Pavel našel klobouk.
Mohan koupil maso a učitelka koupila kávu.
Staří farmáři viděli dva koně a mladé zpěvačky viděly opici.
Moje babička potřebuje počítač.
Anna v neděli koupila čaj, čokoládu a sýr.
Děti šly domů, protože byly unavené.
Proč zpěvačky nenapsaly ženě e-maily?
Na stole byla horká polévka.
Pavlova sestra se zeptala: „Je Lauřin klíč na stole?“
Co tvůj pes pije na zahradě?
Zpívali na zahradě, protože byli šťastní.
Student večer viděl tři bílé kočky.
Naše teta dnes nejedla rýži.
Chci koupit kabát, protože je levný.
Martin řekl: „Večer jsme byli nemocní.“
Mikko chce číst knihu.
Kolik e-mailů Pavlův strýc chce napsat Mohanovi?
Můj strýc chce v neděli umýt své kolo na zahradě.
V pátek šla na trh.
Mohan každý den vaří doma černý čaj.
Mohan často prodává na trhu vejce.
Naše matka ráno byla velmi šťastná.
Anna chce jít do parku.
Chce v neděli prodat své auto.
Můj králík sedí pod stromem.
Šli jsme do restaurace.
Můj kamarád často plave v řece.
Moje kolo je velmi špinavé.
Pavlova matka není nemocná.
Kdy jsi viděla na zahradě kachnu?
Můj otec ví, že děti večer byly nemocné.
Lékař v pátek neumyl okno.
Moje sestra někdy jí kaši.
Mira neplave v řece, protože je nemocná.
Anna každý den pomáhá Martinovi na zahradě.
Kdy jsi přinesla ze zahrady rajčata?
Kde Eva teď zpívá?
Umyl jsem své auto na zahradě.
Mikko spí pod stromem.
Chlapec otevřel bránu, ale neotevřel okno.
Jsou tito králíci malí?
Každé ráno tančí se svým sousedem v parku.
Kočka každé ráno pije čerstvé mléko.
Náš dědeček má nový počítač, ale nemá telefon.
Bydlím v Praze a zpěvačka bydlí v Londýně.
Kolo je na zahradě.
Kdo jim poslal fotky?
Děti každé ráno otevírají okno.
Co jsi ráno viděla?
Moje matka nenašla svůj kabát.
Miřina sestra četla na zahradě knihu.
Anna viděla na střeše opici.
Pili čerstvý džus, protože měli žízeň.
Chlapci si hrají na zahradě.
Teď jí doma polévku.
Tato voda byla velmi horká.
Nechci mu poslat fotky.
Vrátily se malé děti v neděli s Evou z Prahy?
Kdo chce jet do Dillí?
Každé ráno černá kočka jí sýr.
Farmář nechce pomoct Mikkovi, protože je unavený.
Na posteli jsou dva kabáty.
Nechce v pátek plavat v jezeře.
Můj kamarád ví, že Martinova kočka v pondělí pila mléko.
Kachna dnes plavala v jezeře.
Kráva nikdy nejí trávu.
Žena večer opravila s Martinem auto.
Chlapci bydlí v Tallinnu a Miřin dědeček bydlí v Londýně.
Nikdy nepomáhá své babičce.
Kolik jablek Lauřin strýc přinesl z trhu?
Annina sestra našla svůj kabát.
Student koupil jablka, ale nekoupil cukr.
Martinova sestra řekla: „Maso bylo čerstvé.“
Kdy děti šly do obchodu?
Každý den krmím psa.
Moje kočka si nehraje na zahradě.
Jsou tyto deštníky žluté?
V košíku bylo zelené jablko.
Můj strýc nevaří doma polévku.
Ztratila dívka minulý týden svůj klobouk na nádraží?
Na stole není džus.
Žena mu ukazuje své auto.
Muž jde do kanceláře.
Laura každý den běhá v lese.
Pil tvůj soused v kuchyni kávu?
Kdo chce spát pod stromem?
Mikkův strýc včera byl v nemocnici.
Co stará žena četla pod stromem?
Anna chce poslat svému kamarádovi dlouhý e-mail.
Toto mléko bylo čerstvé.
Malé děti nešly do parku, protože byly nemocné.
Mikko umyl okno, protože bylo špinavé.
Měl Pavel minulý týden hlad?
Chci jet se svým dědečkem do Tallinnu.
Starý farmář chce umýt své kolo na zahradě.
Náš bratr je v nemocnici.
Nikdy neposílám svému strýci fotky.
Moje babička nechce v pondělí nakrmit psa.
Kdy chceš tančit v parku?
Chceš běhat s Laurou v lese?
Farmář každé ráno zpívá v kuchyni.
Mladí lékaři nečetli v parku knihu.
Pavlův bratr se zeptal: „Je kniha stará?“
Každé ráno malá kočka pije studenou vodu.
Lauřina teta ví, že Laura v neděli měla hlad.
Co jedí černí koně?
Co Pavel kupuje na trhu?
Kolik okurek potřebuje učitelka?
Tento počítač je rozbitý.
Na zahradě je kolo.
Mohan přinesl z kuchyně vodu.
Kdy pes plaval v řece?
Náš otec myje své auto na zahradě.
Kočky pijí čerstvé mléko a psi pijí vodu.
Náš pes plave v řece.
Chce student dnes nakrmit svou kočku?
Proč Mikko zpíval ve škole?
Chce Mira pomoct Lauře v kuchyni?
Naše matka řekla: „Náš králík je bílý.“
Náš telefon je drahý.
Nechce plavat v řece, protože je nemocný.
Opravili mladí muži s Pavlem počítač?
Mikko nejel do Prahy, protože byl nemocný.
Proč bílí králíci spali pod stromem?
Kdo minulý týden snědl banán?
Pavel řekl: „Tyto míče jsou velmi velké.“
Mohan pil kávu, ale nepil čaj.
Kdy zpěvačka chce číst v knihovně knihu?
Pavel ví, že stůl je velmi špinavý.
Žena opravuje se svým bratrem své auto.
Koupil jsem novou židli, ale nekoupil jsem dům.
Evin králík nesedí na zahradě.
Moje babička minulý týden koupila máslo, sýr a vejce.
Na zahradě byly tři míče.
Malé děti chtějí jít na nádraží.
Kočka často spí na posteli.
Martin nečetl v kuchyni e-maily.
Proč králík spí pod stromem?
Student jedl polévku a Mira jedla rýži.
Eva nám v pátek ukázala svou fotku.
V ledničce byl džus.
Mikkova matka ráno byla na nádraží.
Pavlův strýc je na trhu.
Pil džus, ale nepil vodu.
Tento chléb je velmi chutný.
Večer Laura uvařila doma horkou polévku.
Eva teď sedí v knihovně.
Můj strýc šel domů, protože byl unavený.
Martinův otec pil čaj a můj strýc pil kávu.
Můj kamarád čeká na muže na nádraží.
Nepracoval doma, protože byl nemocný.
Můj soused zpíval na zahradě, protože byl šťastný.
Někdy posílají Anně e-maily.
Miřina teta včera nebyla v Praze.
Nakreslila jsem černou kozu a Laura nakreslila velkého psa.
Můj pes teď pije na zahradě vodu.
Mikko zavřel okno a studenti zavřeli bránu.
Mira nám chce ukázat svůj dům.
Mohanův králík jí zelená jablka a bílí koně jedí trávu.
V ledničce je čerstvý džus.
Pes pil čerstvé mléko.
Náš kamarád chce opravit svůj telefon.
Stůl je v kuchyni.
Pavlův dědeček myje své auto a moje teta myje své kolo.
Žena nám chce poslat dopisy.
Studenti chtějí jít na trh.
Teď můj dědeček zpívá v kuchyni.
Náš bratr nikdy nepije vodu.
Anna v neděli měla žízeň.
Chce pít čerstvý džus, ale nechce pít vodu.
Vím, že tento deštník je modrý.
Mira koupila nový počítač a moje teta koupila nový telefon.
Víme, že Pavlův telefon není starý.
V pátek zpívala s Laurou doma.
Můj pes pije čerstvé mléko.
Opravil jsem svůj telefon, ale neopravil jsem své kolo.
Černé krávy jedí jablka.
Žena prodává na trhu rajčata.
Vaříš v kuchyni kávu?
Dnes byli velmi unavení.
Můj otec pracoval doma.
Mikkova kočka jedla maso.
Mira každé ráno jí rýži.
Kdy jsi prodala svůj dům?
Psi často plavou v jezeře.
Laura se večer vrátila z knihovny.
Tato voda není studená.
Mira nechce koupit sýr.
Mladá učitelka otevřela bránu.
Můj králík jí trávu.
Mladá učitelka chce koupit telefon, protože je levný.
Večer jsem jedla pomeranče.
Mikko v pondělí nečetl knihu.
Pavel koupil rajčata, okurky a džus.
Starý farmář chce zavřít bránu.
Můj strýc jde domů.
Každé ráno prodává pomeranče.
Pavel nechce pít kávu.
Anna potřebuje modré kolo, ale nepotřebuje stůl.
Přinesl z kuchyně velké talíře.
Laura umyla hrnek, protože byl špinavý.
Byl tvůj bratr v pátek ve škole?
Psi si nikdy nehrají za domem.
Náš kamarád opravil auto, ale neopravil telefon.
Naše kočka je bílá.
Kdo často zpívá doma?
Co lékař chce uvařit doma?
Lékař chce v neděli koupit maso, čokoládu a vejce.
Chce Eva zítra jíst polévku?
Co Evin otec chce koupit na trhu?
Tančil doma, protože byl šťastný.
Moje matka sedí s Mirou pod stromem.
Laura často zpívá s Annou na zahradě.
Eva zavřela okno a moje matka zavřela bránu.
Co staří farmáři koupili na trhu?
V tašce bylo bílé tričko.
Anna šla s Martinem na trh.
Jsou na poli tři krávy?
Našla Anna v neděli svůj míč?
Student minulý týden koupil vejce a kávu.
Můj deštník je žlutý.
Ráno nebyla na nádraží.
Kdo chce pít v restauraci kávu?
Moje matka v pátek byla unavená.
Jsou v tašce dva telefony?
Eva teď tančí na zahradě.
Náš dům je velmi starý.
V neděli moje sestra chce opravit počítač.
Moje kočka není na zahradě.
Kdy Annin otec ztratil svůj klobouk v parku?
Martin neběhá v lese, protože je unavený.
Kdo minulý týden opravil počítač?
Děti nejsou v obchodě.
Farmář má rád ptáky.
Naše teta běhá v parku.
Každý den krmíme kozu.
Náš bratr chce pít v restauraci černý čaj.
V pondělí běhali v lese.
Martin ti ukázal své auto.
Kdo ráno jel do Tallinnu?
Náš kamarád chce koupit na trhu dvě vejce.
Můj otec někdy běhá v parku.
Eva zpívala na zahradě a moje teta zpívala doma.
Učitelka v neděli šla do školy.
Bylo v košíku šest sladkých pomerančů?
Malá dívka četla zajímavou knihu.
Můj kamarád řekl: „Tyto kabáty nejsou dlouhé.“
Učitelky minulý týden pracovaly doma.
Učitelka má krásného koně a žena má telefon.
Laura řekla: „Tyto brány jsou velmi těžké.“
Včera byli na trhu.
Chceš koupit tři deštníky?
Proč Mikko nejde do knihovny?
Je Miřina kniha nová?
Kdo má dva králíky?
Jsou tito psi malí?
Lauřina teta chce koupit chléb a lékař chce koupit sýr.
Můj strýc mu dal šest banánů.
Spíme na zahradě, protože jsme unavení.
Mikko nejede do Helsinek, protože je nemocný.
Kozy spí na zahradě.
Kolik fotek tvůj kamarád chce poslat Lauře?
Mohanova matka řekla: „Kozy nikdy nejedí jablka.“
Na stole je čokoláda.
Co Martin četl doma?
Mikkův deštník není černý.
Laura chce zavřít bránu.
Jsou tyto okurky čerstvé?
Náš kamarád mi nechce napsat e-maily.
Proč Mohan pomohl své tetě?
Tato kočka je černá.
Je tvůj otec v nemocnici?
Na stole byla voda.
Psi minulý týden jedli sýr.
Nechce běhat v lese.
Naše matka chce otevřít okno.
Proč nechce pomoct svému kamarádovi?
Teď se vrací s Mirou z Dillí.
Martin večer nepřinesl židle.
Ráno byli na nádraží.
Pije tvoje matka někdy mléko?
Pavel ví, že učitelka nechce prodat své kolo.
Učitelka včera neběhala v lese.
Mladá zpěvačka šla domů a Anna šla na zahradu.
Chlapec řekl: „Kabát je nový.“
Kdo čte doma dopisy?
Malý chlapec zavřel okno, ale nezavřel bránu.
Stůl je velmi špinavý.
Náš kamarád jí pomáhá.
Kolik fotek jim chce student poslat?
Chci plavat s Mikkem v jezeře.
Moje kniha byla velmi drahá.
Kolik míčů má žena?
Můj dědeček je nemocný.
Každý den plavu se svým bratrem v řece.
Muži pijí čaj a můj otec pije vodu.
Martin v neděli pil čerstvý džus.
Chtějí jet do Helsinek.
Učitelka dnes jedla vejce.
Mohan řekl: „Králíci nejsou malí.“
Náš strýc koupil pomeranče a kávu.
Moje sestra má ráda kočky, ale nemá ráda opice.
Můj soused každý den krmí psa.
Chlapci každý den krmí kozu.
Eva v neděli byla velmi unavená.
V neděli Laura zavřela okno.
Náš kamarád našel tašku.
Krásný kůň každý den běhá za domem.
Martin nepomáhá muži, protože je unavený.
Potřebují sýr a okurky.
Kachna teď plave v jezeře.
Farmář hledá svůj klobouk a Anna hledá svého králíka.
Kolik kabátů malé děti v pondělí koupily na trhu?
Eva nechce dnes nakrmit svého psa.
Četli jsme knihu, ale nečetli jsme dopis.
Pes spí v parku.
Nešel jsem do kanceláře, protože jsem byl nemocný.
Teď nejdu do knihovny.
Martin nechce dnes zpívat v kuchyni.
Jsou v ledničce čtyři jablka?
Učitelky čtou v kuchyni knihu.
Mohan prodal své kolo, ale neprodal svůj telefon.
Jí Mikko velké jablko?
Moje babička není unavená.
Kdo každý den jí rýži?
Kde byli v pátek?
Náš bratr je velmi unavený.
Na stole bylo mléko.
Farmář nechce číst starou knihu, protože je unavený.
Laura minulý týden přinesla z kuchyně talíře.
V neděli opravila svůj telefon.
Můj pes si hraje na zahradě.
Kdy chce pít čaj?
Můj klíč je na stole.
Učitelky teď myjí okno.
Můj kamarád se zeptal: „Jsou domy nové?“
Psi dnes pili vodu.
Evina babička každý den vaří doma kaši.
Student někdy jí s Mohanem maso.
Lauřina kočka sedí na zahradě.
Naše teta chce pít čaj, ale nechce pít kávu.
Náš soused se zeptal: „Kde je klíč?“
Na zahradě nejsou ptáci.
Proč nám tvoje matka ukazuje své auto?
Mikkova sestra nechce pít čaj.
Anna nikdy neprodává pomeranče.
Tato polévka byla studená.
Dívka hledá svůj deštník na zahradě.
Moje matka každý den pracuje v kanceláři.
Laura dnes nakreslila kozu.
Farmáři nečekali na Evu na nádraží.
Zpěvačka nikdy nepije vodu.
Mira minulý týden nezpívala ve škole.
Mohan má koně, ale nemá auto.
Moje sestra zná chlapce.
Kde Eva v pátek umyla své auto?
Chlapci si v pondělí hráli doma.
Můj bratr chce poslat muži e-mail.
Co dívka včera pila?
Je Lauřin kamarád v Praze?
Snědli velké rajče, protože měli hlad.
Anna jela do Helsinek a žena jela do Prahy.
Můj kamarád se zeptal: „Je Mohanův kabát na posteli?“
Je na stole jablko?
Plave každý den v jezeře?
Můj soused je lékař.
Chce mi v pondělí dát deštník.
Mladá zpěvačka hledá svého králíka v kuchyni.
Pavel je na trhu.
Je Evina kočka na střeše?
Annino auto je drahé.
Zpěvačka viděla svého otce v parku.
Každé ráno můj dědeček pije čaj.
Mira minulý týden nekoupila malý stůl.
Prodala tvoje matka v pátek své auto?
Mikko pracuje v obchodě.
Ráno jsme nepracovali doma.
Chce v pátek tančit doma?
Děti nechtějí plavat v řece, protože jsou nemocné.
Na stole jsou dvě květiny.
Tento dům je velmi krásný.
Kdy ztratila svůj klobouk v lese?
Náš bratr chce uvařit kávu.
Můj strýc každé ráno pomáhá staré ženě.
Můj strýc neplaval v jezeře, protože byl nemocný.
Našli jsme modrý deštník a můj bratr našel klobouk.
Kdy tvůj soused ztratil svůj deštník na trhu?
Kdy tvoje matka chce umýt své auto?
Mohan mu dnes poslal dva dopisy.
Má tvůj dědeček hlad?
Jde tvoje babička na zahradu?
Dnes si děti hrály na zahradě.
Miřin bratr ví, že moje kniha je nová.
Je Pavlův otec farmář?
Ztratila jsem svůj klobouk a mladá zpěvačka ztratila svou tašku.
Mladá učitelka umyla své auto a muž umyl své kolo.
Chtějí v neděli uvařit kávu.
Jí opice často jablka?
Chlapec si hrál s Mohanem doma.
V neděli Eva chce poslat staré ženě starou fotku.
Laura chce jít do lesa.
Kdy mu Martinův dědeček chce napsat e-maily?
Byli pod stromem tři králíci?
Co žena chce v pondělí napsat svému sousedovi?
Anna teď pije s Mohanem kávu.
Chlapec chce jít na trh.
Dívka si nehraje na zahradě, protože je nemocná.
Náš soused dnes ukázal Anně svůj dům.
Chce mladá zpěvačka poslat Miře fotku?
Eva umyla talíř a můj soused umyl hrnek.
Mohanova sestra jela do Londýna.
Opice někdy jedí pomeranče.
Můj soused někdy krmí svého koně.
Kolik rajčat zpěvačka v pondělí snědla?
Jablko bylo velmi chutné.
Ukázal minulý týden své babičce své auto?
Kdo zpívá ve škole?
Moje matka jede do Londýna.
Eva ví, že Mohan nechce uvařit rýži.
Mira chce koupit rajčata, čaj a chléb.
V pondělí byl v Tallinnu.
Kde byl tvůj soused v pátek?
Kdy Mikko chce ukázat své babičce svůj dům?
Králík každý den spí pod stromem.
Chlapec čeká na mladou zpěvačku.
Mohanova matka je v Helsinkách.
Ženy večer koupily máslo, cukr a mléko.
Můj dědeček je na trhu.
Malá dívka si nehrála v parku, protože byla nemocná.
Chlapec nikdy nezpívá na zahradě.
Naše sestra ráno měla hlad.
Můj kamarád pracuje na zahradě.
Tančí tvůj dědeček v parku?
Černí koně jedí jablka.
Chceme koupit džus a chléb.
Mira ráno byla smutná.
Chce Martinův soused bydlet v Praze?
Pes nikdy nepije mléko.
Bílá kráva jí červená jablka.
Dívky si nehrály doma, protože byly nemocné.
Kupuje v obchodě čokoládu.
Děti si někdy hrají doma.
Bydlí se svou sestrou v Dillí.
V pondělí nebyla doma.
Kdy chceš nakreslit psa?
V pondělí jsem šla do parku.
Mira chce umýt své kolo, protože je špinavé.
Martin chce koupit máslo, ale nechce koupit okurky.
Opravuje Pavel se svým kamarádem svůj telefon?
Co Laura ráno koupila?
Naše babička chce večer umýt své auto za domem.
Kolik koz v pondělí viděla?
Chtějí opravit s Evou telefon.
Student často jí maso.
Přinesl tvůj dědeček hrnky?
Kdy lékař chce tančit doma?
V ledničce je polévka.
Kdo chce bydlet v Helsinkách?
Mohan nejede do Helsinek.
Mladý muž chce jíst vejce.
Minulý týden si dívka hrála na zahradě.
Anna někdy tančí doma.
Mohan řekl: „Koza nikdy nejí jablka.“
Malá dívka řekla: „Taška není pod stolem.“
Pavel má tři bílé klobouky.
Děti si nikdy nehrají v parku.
Moje matka nečetla knihu, protože byla unavená.
Pijí na zahradě čaj.
Mladý muž v neděli měl hlad.
Mohanova matka nečetla knihu, protože byla unavená.
Mira často krmí kozu.
Moje matka myje své kolo za domem.
Má mladá žena ráda ptáky?
Moje taška je pod stolem.
Dívky si hrály doma.
Můj otec se vrátil z Prahy a zpěvačky se vrátily z Tallinnu.
Teď pracuje na zahradě.
Učitelka chce pít se svou sestrou doma kávu.
Viděl jsem tři koně a starý muž viděl krásného ptáka.
Můj kamarád jedl okurky, ale nejedl vejce.
Každé ráno kočka spí na posteli.
Naše sestra nepila kávu.
Moje teta opravila s Annou své kolo.
Můj klobouk není nový.
Tyto klobouky jsou krásné.
Mira opravila svůj počítač, ale neopravila své auto.
Dívka si nechce hrát doma, protože je nemocná.
Proč malá opice nejí jablka?
Student jedl čokoládu, protože měl hlad.
Evin soused řekl: „Máme hlad.“
Kdo chce koupit kolo?
Mikko chce nakreslit ve škole koně.
Kam Mira v pondělí šla?
V košíku jsou dvě bílé květiny.
Mikkův soused chce umýt své kolo.
Kdy Laura našla v lese deštník?
Laura ví, že žena je velmi šťastná.
Můj soused nejí jablka.
Anna zpívá ve škole, protože je šťastná.
Chceme koupit máslo a rajčata.
Můj otec dnes koupil na trhu květiny.
Ženy potřebují čtyři okurky.
Moje teta se zeptala: „Bylo toto mléko studené?“
Pavlův soused nechce dnes prodat své kolo.
Učitelka má ráda opice, ale nemá ráda krávy.
Studenti v neděli byli velmi šťastní.
Co jedí bílé krávy?
Eva se zeptala: „Koupil jsi v obchodě sýr?“
Anna nechce jít do školy, protože je nemocná.
Snědli banán, protože měli hlad.
Dnes Martin pracoval v kanceláři.
Martin snědl šest jablek a lékaři snědli čtyři okurky.
Chceme koupit rajčata, maso a chléb.
Mladý muž koupil džus, rýži a čaj.
Proč Anna jde do kanceláře?
Má Lauřin otec rád banány?
Anna v pondělí koupila mléko, banány a pomeranče.
Staří lékaři potřebují kávu a máslo.
Kočky jsou na střeše.
Kolik deštníků mu děti v pondělí daly?
Proč malá kachna plavala v jezeře?
Chtějí v neděli poslat staré ženě tři dopisy?
Kdo chce večer plavat v řece?
Martinova matka ví, že můj kabát je na posteli.
Mohan běhal v parku.
Kolik králíků má muž?
Zpěvačka nezpívala doma, protože byla smutná.
Má Mohanova sestra ráda kachny?
V neděli Anna šla s Pavlem do restaurace.
Mira chce tančit na zahradě.
Chlapci ráno měli hlad.
Můj otec večer byl na zahradě.
Malé děti chtějí koupit v obchodě banány.
Co děti jedí doma?
Lauřin otec má rád pomeranče.
Žena chce spát doma.
Lékař není ve škole.
Mira v neděli nakrmila černou kozu.
Martinův otec umyl své kolo, ale neumyl své auto.
Proč jsi běhala v lese?
Mikko v pátek neuvařil čaj.
Mohanův deštník je žlutý.
Malý chlapec nejde do parku.
Kdy Mira ztratila svůj deštník na trhu?
Dnes Martin přinesl ze zahrady okurky.
Miřina babička má ráda kachny.
Anna chce večer koupit počítač.
Černý pes každé ráno spí v parku.
Nikdy neplaveme v jezeře.
Pavlův klíč není v tašce.
Laura chce tančit na zahradě, protože je šťastná.
Mohan ví, že můj soused nebydlí v Londýně.
Malé děti často jedí rýži.
Jsou na stole čtyři okurky?
Mohan večer byl unavený.
Plaval tvůj pes v jezeře?
Proč Martin koupil deštník?
V ledničce je čerstvé mléko.
Kolik klobouků lékař chce v pondělí koupit v obchodě?
Můj dům není nový.
Šla Laura do knihovny?
Chce Mohan zítra jíst pomeranče?
Proč tvoje sestra nečte starou knihu?
Je v lese opice?
Moje matka nemá ráda kachny.
Můj otec tančil na zahradě.
Mira chce spát pod stromem.
Můj bratr ví, že můj počítač není nový.
Nepomáhám mu, protože jsem unavený.
Eva v pátek šla do knihovny.
Martin nezpívá doma, protože je smutný.
Mira řekla: „Tento hrnek byl velmi špinavý.“
Můj králík někdy spí pod stromem.
Náš otec se nevrací z knihovny.
Toto mléko bylo velmi horké.
Ženy nechtějí v neděli jíst doma kaši.
Koza nikdy nejí trávu.
Viděli ráno na střeše opici?
Eva minulý týden byla v obchodě.
Večer můj bratr chce opravit se svým sousedem počítač.
Kde kachna někdy plave?
Našel Pavel večer svůj míč pod postelí?
Martin ví, že tyto kabáty nejsou černé.
Koza jí červená jablka a kůň jí trávu.
Mohan ví, že tento cukr byl levný.
Náš strýc snědl pět okurek.
Koza často jí trávu.
Náš dům je starý.
Kachna teď plave v řece.
Náš strýc jde do kanceláře.
Náš klobouk je na polici.
Mira dnes umyla své auto.
Jde tvůj bratr teď domů?
Martin bydlí v Helsinkách a moje sestra bydlí v Praze.
V pátek jsem šla do nemocnice.
Můj otec řekl: „Nechci dnes jíst okurky.“
Náš bratr nešel do knihovny, protože byl nemocný.
Moje kočka někdy spí na střeše.
Koně běhají na poli.
Můj dědeček ví, že Mohan v pondělí byl nemocný.
Byl Lauřin telefon drahý?
Eva nechce pít mléko.
Kolik pomerančů Mikkova matka minulý týden snědla?
Moje sestra řekla: „Sýr je velmi chutný.“
Co Annin strýc chce v pondělí pít?
Večer poslala Pavlovi dvě fotky.
Kdo chce číst knihu?
Muž nechce plavat v jezeře, protože je nemocný.
Co chce Anna jíst?
Byla tvoje babička v pondělí nemocná?
Chceme dnes koupit počítač.
Je hrnek v kuchyni?
V kanceláři je bílá židle.
Moje teta běhá v lese.
Chtějí jíst rýži, ale nechtějí jíst kaši.
Kolik fotek mi chce tvůj bratr poslat?
Mikko ví, že Pavel nemá hlad.
Lékař každý den pije mléko.
Náš dědeček chce koupit bílý klobouk.
Eva se zeptala: „Kde velký pes v pondělí plaval?“
Byl v košíku pomeranč?
Ukazuje starému farmáři svůj dům.
Kolik míčů Anna koupila v obchodě?
Lékaři nečetli zajímavou knihu, protože byli unavení.
Mikko je ve škole.
Můj kamarád chce koupit čaj, pomeranče a rajčata.
Prodal jsem své kolo.
Na posteli jsou tři telefony.
Chlapec řekl: „Jsme v Helsinkách.“
Chce ukázat svému bratrovi své kolo.
Koupil jsem tři kabáty a chlapec koupil pomeranč.
Mikko ví, že hrnek je špinavý.
Tento sýr není chutný.
Nechceme zítra zpívat v kuchyni.
Eva má ráda krávy a naše sestra má ráda opice.
Martinův strýc má malou kozu, ale nemá kolo.
Chce tvoje babička večer prodat svůj počítač?
Chlapec pije vodu a Anna pije mléko.
Náš pes často pije v kuchyni vodu.
Mikkův otec myje talíř, protože je špinavý.
Laura ví, že Evin strýc má žízeň.
Pavel chce uvařit polévku, ale nechce uvařit kaši.
Mira nechce spát pod stromem.
Pavel chce večer koupit chléb, rajčata a banány.
Eva chce ukázat své matce své kolo.
Malé děti si chtějí dnes hrát v parku.
Kolik okurek snědl Pavel?
Můj soused večer měl hlad.
Mladý farmář každý den zpívá doma.
Náš dědeček řekl: „Nejsme v parku.“
Co jí Mikkova matka?
Starý lékař chce jít na trh.
Lauřina teta přinesla židli.
Proč jsi ukázal ženě své auto?
V pátek Martin otevřel bránu.
Moje matka není v Londýně.
Pije Annin pes v kuchyni mléko?
Náš soused chce zavřít okno.
Mohan pracoval v kanceláři.
Mira našla svou knihu a zpěvačka našla svůj deštník.
Cukr je velmi levný.
Laura koupila židli, ale nekoupila kolo.
Dnes student otevřel okno.
Kde Mikko teď jí banán?
Učitelka prodala své kolo, ale neprodala své auto.
Zpívá Anna někdy na zahradě?
Lauřin dědeček minulý týden koupil velké rajče.
Moje babička našla deštník.
Na posteli byla dvě trička.
Laura se zeptala: „Jsou židle těžké?“
Martin ví, že trička jsou modrá.
V pondělí jsem našel klíč.
Pavel ukázal své babičce své auto.
Mohan myje své auto, protože je špinavé.
Sedí opice v lese?
Večer student prodal svou kozu.
Pavel pije s Martinem čaj.
Můj klobouk není na polici.
Nezpíváme v kuchyni, protože jsme smutní.
Každý den pracujeme doma.
Kupuje tvůj kamarád teď v obchodě okurky?
Kolik knih tvoje babička chce dát Pavlovi?
Na zahradě je velký pes.
Laura vaří doma kaši.
Kdy Pavlova babička chce umýt své auto za domem?
Zpěvačka nikdy nejí maso.
Můj strýc v neděli koupil čokoládu, kávu a vejce.
Student koupil počítač, ale nekoupil telefon.
Náš dědeček chce zpívat na zahradě.
Kočky často spí v kuchyni.
Farmář ráno koupil pomeranče, kávu a máslo.
Ráno lékař umyl okno.
Jí malý králík každý den jablka?
Anna jí horkou polévku a Mira jí chléb.
Plave se svým strýcem v řece?
Farmář nešel do parku.
Můj dědeček večer jel do Tallinnu.
Anna potřebuje pomeranče, sýr a kávu.
Květiny jsou na stole.
Píše své matce dlouhé dopisy.
Je na polici nový klobouk?
Každý den Eva tančí na zahradě.
Anna řekla: „Moje kniha je stará.“
Dívka ztratila svou tašku na trhu.
Kdo bydlí v Dillí?
Pavel chce pít mléko.
Na zahradě byly tři kachny.
Mladá žena chce jíst banány.
Můj bratr jde domů.
Kdy jsi šla na nádraží?
Chce dnes zpívat v kuchyni.
Můj kamarád je farmář.
Lauřina sestra neběhala v parku, protože byla unavená.
Náš otec dnes našel svůj klobouk pod postelí.
Malé děti si nechtějí hrát za domem.
Miřina kočka každý den pije vodu.
Taška není v kuchyni.
Laura řekla: „Klobouk je bílý.“
Co tvůj soused dal Evě?
Kolik jablek lékař včera snědl?
Plave Mohanův pes teď v řece?
Moje matka nemyje talíř.
Učitelka potřebuje čaj, okurky a jablka.
Kdo teď čte doma novou knihu?
Mohan teď plave v řece.
Můj strýc nešel na trh, protože byl nemocný.
Staří muži nám dnes poslali tři e-maily.
Anna myje velký hrnek.
Ráno jsme přinesli velký hrnek.
Každé ráno čtu v kuchyni zajímavé knihy.
Mohan prodává na trhu okurky.
Kde tvoje babička hledá svého psa?
Vím, že čaj je sladký.
Na polici byla kniha.
Chce koupit čaj, rýži a maso.
Kočka si nikdy nehraje na zahradě.
Koupil jsem telefon, ale nekoupil jsem kabát.
Moje taška je velmi velká.
Černý kůň často spí pod stromem.
Opice si nikdy nehraje na zahradě.
Mira se zeptala: „Je dům velký?“
Pavlova teta řekla: „Ráno jsem byla v restauraci.“
Mikko nikdy neprodává banány.
Můj otec ví, že jablko je velmi sladké.
Starý farmář koupil vejce a jablka.
Jím jablko a můj bratr jí banán.
Jedou se svou matkou do Helsinek.
Naše matka běhá v lese.
Naše sestra každý den pije v kuchyni čaj.
Mladá učitelka prodala svou kozu, ale neprodala svůj dům.
Co Martin v neděli dal zpěvačce?
V kanceláři je nový počítač.
Student chce tančit se svou matkou doma.
Kdo večer zavřel bránu?
Byla tvoje matka v pondělí na zahradě?
Lauřina babička chce bydlet v Helsinkách.
Učitelka dnes prodala svou krávu.
Můj otec je unavený.
Mléko bylo velmi horké.
Evin kabát není dlouhý.
Chceš jít se svým strýcem do lesa?
Zpěvačky v neděli nebyly v obchodě.
Je tento míč žlutý?
Martinova babička prodala své auto, protože bylo staré.
Kolik dopisů chceš poslat studentovi?
Můj soused jedl velká rajčata.
Večer Annin pes pil mléko.
Chtějí plavat v jezeře.
Byla na posteli dvě trička?
Náš kamarád chce nakrmit psa.
Vím, že tato káva není studená.
Moje kočka každý den spí pod postelí.
Nechce pomoct svému sousedovi.
Náš soused každé ráno posílá Evě dopisy.
Teď Mikkova teta čte v kuchyni dlouhý e-mail.
Moje sestra se vrátila ze školy.
Chce žena spát doma?
Mladý muž minulý týden netančil v parku.
Proč čekali na mladého farmáře?
Mira chce bydlet se svým dědečkem v Londýně.
Mladá učitelka v pondělí prodala svou kozu.
Ztratil svůj deštník na trhu.
Martin myje své auto.
Někdy zpívám v kuchyni.
Mohan myje velký talíř.
Můj otec prodal své kolo, ale neprodal svůj dům.
Kdo v neděli snědl tři rajčata?
Můj kamarád chce bydlet v Praze.
Minulý týden mladé zpěvačky koupily v obchodě banán.
Jela jsem se svým bratrem do Londýna.
Lauřina teta ráno hledala svou knihu.
Mikko se zeptal: „Jsou tyto klobouky bílé?“
Děti pomáhají Mohanovi v kuchyni.
Pil tvůj kamarád v pátek vodu?
V pátek hledala svůj telefon.
Lauřin otec každé ráno posílá učitelce e-maily.
Kupuje učitelka často v obchodě květiny?
Můj dům je starý.
Mohan ví, že student včera nebyl unavený.
Mira opravila svůj telefon.
Teď vaří doma kaši.
Náš strýc snědl banán a zpěvačka snědla tři vejce.
Martinův soused chce pomoct muži.
Student nejede do Londýna, protože je nemocný.
Přinesli minulý týden z kuchyně vodu?
Nechci pomoct učitelce, protože jsem unavený.
Pes neplaval v řece.
Kde si psi někdy hrají?
Kde plaval Annin pes?
Mikko jim v pondělí neukázal své auto.
Mohanův soused má rád ptáky, ale nemá rád kočky.
Večer jsme byli velmi unavení.
Můj kamarád nejede do Tallinnu, protože je nemocný.
Můj králík není bílý.
Můj strýc ji nezná.
Můj dědeček ztratil svůj telefon na nádraží.
Vaří učitelka každý den polévku?
Proč student nechce nakrmit svého psa?
Náš kamarád je v obchodě.
Chce Anna v pátek koupit auto?
Kdo někdy pije doma čaj?
Je tvůj klobouk na polici?
Mladý muž nejí v restauraci polévku.
Telefony nejsou v tašce.
Moje matka pracovala v kanceláři.
Koupila vejce, chléb a mléko.
Je na stole krásná fotka?
Umyl své kolo, protože bylo špinavé.
Každé ráno staří muži pracují doma.
Moje teta nikdy nečte knihy.
Pavel netančí v parku, protože je unavený.
Anna ví, že naše auto je za domem.
Dívka si hraje doma.
Student nezpíval v kuchyni, protože byl smutný.
Bílý pes běhá za domem.
Náš kamarád řekl: „Náš klobouk je na posteli.“
Můj bratr krmí svou kočku.
Večer náš soused našel svůj deštník v kuchyni.
Mira nejede do Prahy, protože je nemocná.
Moje babička v pátek napsala Lauře dlouhý dopis.
Martin se zeptal: „Jsou deštníky modré?“
Farmář nechce večer zavřít okno.
Jedí na zahradě jablko.
Můj kamarád je v nemocnici.
Malá dívka chce běhat v parku.
Martin každé ráno píše svému otci dopisy.
Stará žena zavřela okno, ale nezavřela bránu.
Můj dědeček někdy jí rýži.
Náš dědeček myje hrnek.
Večer chtějí uvařit horkou polévku.
Večer si malý chlapec chce hrát v parku.
Annin strýc ráno ztratil svůj klíč na trhu.
Kde Annina sestra čte e-maily?
Byly děti v neděli v restauraci?
Večer byli v obchodě.
Naše babička řekla: „Moje kočka někdy jí maso.“
Miřin otec někdy pije v kuchyni kávu.
Moje babička ví, že maso není čerstvé.
Náš dědeček řekl: „Moje auto je rozbité.“
Čekali minulý týden na farmáře doma?
Mohanův bratr pracoval na zahradě.
Vracejí se z knihovny.
Anna ukázala starému farmáři svou fotku.
Lauřina sestra četla knihu.
Kolik opic minulý týden viděla?
Kolik koz viděly malé děti?
Pavel napsal dlouhý dopis.
V ledničce bylo máslo.
Je tato okurka malá?
Pod postelí byly dva klíče.
Dívka si nehrála na zahradě, protože byla nemocná.
Miřin kamarád řekl: „Fotky jsou krásné.“
Naše teta umyla talíř, ale neumyla modrý hrnek.
Můj bratr poslal zpěvačce fotky.
Můj bratr koupil pět jablek a Mikkova sestra koupila tašku.
Mohan ví, že moje kočka je na střeše.
Dívka si nehraje za domem, protože je nemocná.
Má tvůj dědeček rád psy?
Pil čerstvý džus, ale nepil čaj.
Kráva někdy jí zelená jablka.
Chci spát pod stromem.
Mikkova kočka si hraje za domem.
Mira nevaří v kuchyni kaši.
Mladý farmář chce prodat svůj počítač.
Na stole jsou čtyři květiny.
Martin v pátek koupil v obchodě máslo.
Mira se vrací z obchodu.
Lékař nikdy nechodí do lesa.
Chtějí jít do knihovny?
Chlapec řekl: „Můj králík je bílý.“
Mohan chce umýt své kolo, protože je špinavé.
Kdo večer koupil na trhu hrnek?
Můj otec dnes netančil v parku.
Lékař nám v pondělí ukázal svůj dům.
Můj otec nikdy nevaří čaj.
Kde tvůj strýc někdy čte knihy?
Můj strýc často běhá v parku.
Chce zítra jít do obchodu.
Náš otec ví, že lékař chce v neděli jít domů.
Chceme zpívat doma a Eva chce zpívat na zahradě.
Náš otec chce zítra jít do obchodu.
Farmář chce koupit vejce a kávu.
Mira v neděli nešla do knihovny.
Náš strýc jde domů.
Laura ukazuje svému dědečkovi své auto.
Opice nikdy nejí pomeranče.
Anna nečeká na ženu.
Mira myje hrnek, protože je špinavý.
Mira čeká na nás.
Jedl chléb, ale nejedl polévku.
Koupil počítač, ale nekoupil stůl.
Martin chce číst pod stromem starou knihu.
Náš dědeček jede do Tallinnu.
Stoly jsou velmi velké.
Naše kočka jedla maso.
Teď Mohan pracuje v kanceláři.
Nepracuji v kanceláři, protože jsem nemocný.
Chtějí jíst rajčata, ale nechtějí jíst rýži.
Opravuje student svůj počítač?
Nevrací se ze školy.
Proč jsi nepracovala v kanceláři?
Chci pracovat v Helsinkách.
Můj králík nikdy nespí pod stromem.
Eva večer koupila vejce a kávu.
Je tvůj klíč pod postelí?
Našla svou tašku na zahradě.
Kdo ráno nakreslil doma ptáka?
Ženy chtějí v neděli uvařit v kuchyni rýži.
Kde někdy čtou e-maily?
Martin večer měl žízeň.
Kolik okurek tvoje sestra v pátek snědla?
Mají telefon, ale nemají koně.
Můj strýc teď netančí v parku.
Studenti jdou do knihovny.
Miřin pes je velký.
Chtějí děti v pondělí koupit v obchodě tři kabáty?
Eva dnes nebyla v restauraci.
Moje babička jde domů.
Proč učitelky netančily na zahradě?
Náš pes běhá na poli.
Můj otec pracuje v Praze.
Martin nechce zítra nakrmit kočku.
Mikko chce jíst maso.
Můj dědeček neuvařil doma rýži.
Chlapec nechce tančit na zahradě, protože je unavený.
Annina taška je černá.
Víme, že fotka je krásná.
Proč Pavel chce poslat učitelce e-maily?
Jde tvoje babička do obchodu?
Bílé kočky teď jedí maso.
Jedí opice někdy sladké pomeranče?
Nechceme plavat v jezeře, protože jsme nemocní.
Každý den pije kávu.
Zpěvačka četla dlouhé dopisy a žena četla e-mail.
Mikko koupil čaj a kávu.
Eva nechce zavřít bránu.
Náš dědeček nesedí v parku.
Večer jsme koupili v obchodě sýr.
Minulý týden jsem poslala své tetě e-maily.
Martin nikdy nepomáhá Evě v kuchyni.
Eva večer dala svému kamarádovi květinu.
Mohan hledá svou knihu v parku.
Proč tvůj strýc nepřinesl velké hrnky?
Proč Pavlův pes pil vodu?
Eva napsala dlouhý dopis.
Na stole je malá okurka.
Mikko často pracuje doma.
Martin minulý týden hledal svého králíka.
Máme rádi rajčata a Martin má rád maso.
Student ti poslal dvě fotky.
Anna jela do Dillí.
Děti v pátek nakrmily kozu.
Děti si večer hrály s Evou za domem.
Pavel chce nakreslit koně.
Laura nikdy neprodává okurky.
Evina babička ráno měla žízeň.
Lauřin klíč není v tašce.
Ráno jsem uvařil rýži.
Pavel řekl: „Náš klobouk je černý.“
Naše sestra chce jíst s Mikkem doma rýži.
Plave s Evou v řece.
Pavel opravil svůj počítač a farmář opravil kolo.
Víme, že Mira v pátek byla v nemocnici.
V pátek dívka našla svou tašku na zahradě.
Můj králík nespí pod stromem.
Lékař teď pije čaj.
Moje sestra řekla: „Neznám mladou učitelku.“
Kde běhá velký pes?
Můj dědeček jel s Evou do Tallinnu.
Můj kamarád našel svůj kabát a Mohan našel svůj klíč.
Stará žena v pátek hledala svou tašku.
Moje babička nechce jíst sýr.
Můj kamarád jí nepomáhá.
Pavel kreslí ve škole malou kočku.
Moje babička teď nečte na zahradě knihu.
Tento dům není malý.
Mohanův klíč není na stole.
Můj soused čte staré knihy.
Chce jíst maso, ale nechce jíst kaši.
V kuchyni byli tři psi.
Naše teta není zpěvačka.
Byla Anna včera unavená?
Kdo dnes viděl Annu?
Laura každý den posílá učitelce dopisy.
Muž nakrmil koně a Miřina teta nakrmila psa.
Můj kamarád řekl: „Můj kabát není na posteli.“
Večer Martin hledal svou kočku.
Koně minulý týden spali na poli.
Pavel někdy čte doma dopisy.
Chlapec v pátek zpíval ve škole.
Můj otec chce bydlet v Dillí.
Na polici jsou dva talíře.
Můj strýc čte v parku knihu.
Anna chce koupit telefon.
Martin chce spát doma.
Chce tvoje babička nakrmit kočku?
V košíku jsou tři rajčata.
Za domem je černé auto.
Laura pije čaj a Anna pije kávu.
Farmáři četli knihu a Mikkova matka četla dopisy.
Je na polici fotka?
Dívka čekala na tebe.
Mladý lékař je velmi smutný.
Na zahradě je květina.
Židle není v kuchyni.
Je toto tričko zelené?
Píšou každé ráno dopisy?
Kolik králíků viděl na zahradě?
Martinův soused řekl: „Tento kabát je velmi špinavý.“
Tančí každý den s Laurou doma?
Martin ví, že naše babička v pátek byla na zahradě.
Chlapci nechtějí tančit doma.
Ráno jsem běhala se svou babičkou v lese.
Kdo si někdy hraje za domem?
Moje sestra každý den čte e-maily.
Můj kamarád se zeptal: „Jí malá opice banány?“
Anna řekla: „Kachna plave v jezeře.“
Opice teď jí červená jablka.
Chlapci si každý den hrají na zahradě.
Martin sedí v kuchyni.
Chci koupit džus a mléko.
Mira jedla rajčata, ale nejedla chléb.
Dívka není v parku.
Tato čokoláda je drahá.
Martin ví, že žena někdy kupuje v obchodě sýr.
Proč Eva dala Anně klobouky?
Můj počítač není drahý.
Dívka si často hraje se svým sousedem za domem.
Laura neplave v jezeře, protože je nemocná.
Mohan v neděli koupil na trhu květiny.
Anna prodala svůj telefon.
Moje teta není smutná.
Můj kamarád jde do knihovny.
Náš kamarád neplaval v řece, protože byl nemocný.
Moje sestra večer byla v parku.
Moje teta v pondělí ztratila svůj deštník.
Student v neděli neumyl své kolo.
Kdo viděl na poli dvě kozy?
Můj strýc večer byl v kuchyni.
Mikko ví, že moje kočka není malá.
Pavlův bratr je velmi šťastný.
Co tvůj dědeček chce dát Anně?
Náš kabát je dlouhý.
Chce v neděli koupit máslo, maso a cukr.
Martinův bratr chce pít čaj, ale nechce pít kávu.
Pavel řekl: „Nejsme v knihovně.“
Na posteli jsou tři tašky.
Žena chce koupit jablka a Eva chce koupit džus.
Teď ukazuje svému kamarádovi své auto.
Běhá tvůj králík někdy za domem?
Děti si v pátek hrály v parku.
Martin ráno jedl rýži.
Pavel chce jíst malé okurky.
Pila čaj, protože měla žízeň.
Mira potřebuje nový deštník a Eva potřebuje počítač.
Moje babička chce číst knihu.
Chce koupit pomeranče a sýr.
Mira chce v pátek tančit na zahradě.
Eva prodává pomeranče a moje sestra prodává květiny.
Mohanův otec chce večer koupit novou židli.
Pavlův kamarád minulý týden četl knihy.
Mira často prodává sýr.
Plave muž často s Laurou v řece?
Kam chce Eva jít?
Proč chce plavat v řece?
Náš strýc ví, že Mohan minulý týden byl velmi šťastný.
Tato kniha je drahá.
Zpěvačka chce v pondělí koupit rajčata a mléko.
Naše kočka každý den jí sýr.
Co žena uvařila v kuchyni?
Mira kreslí ve škole ptáka.
Dnes chci koupit jablka, mléko a okurky.
Je v ledničce mléko?
Přinesl Mikko dnes hrnek?
Na stole byl nový telefon.
Martin není na nádraží.
Laura dala své sestře banán.
Chce v neděli plavat v jezeře.
Anna jí nikdy neposílá dopisy.
Pavel chce pít kávu.
Zpěvačka mu večer ukázala své kolo.
Byla v tašce zajímavá kniha?
V pondělí Laura umyla své auto za domem.
Chce číst starou knihu.
Anna jedla rajčata, ale nejedla banány.
Pavel šel na trh a Mira šla do obchodu.
Moje sestra se zeptala: „Byl Lauřin deštník levný?“
Mikko ví, že Evin kabát je na posteli.
Můj pes plaval v řece.
Vracíme se z Prahy.
Je Miřino tričko v tašce?
Můj soused není nemocný.
Malé děti netančí v parku, protože jsou unavené.
Mohan chce v pondělí číst novou knihu.
Kdy Martin ukázal své babičce svůj dům?
Martin je v nemocnici.
Každý den plave v řece.
Co zpěvačky chtějí večer dát Miře?
Míč je pod postelí.
Moje sestra chce koupit rýži a čokoládu.
Pavel chce koupit čaj, jablka a vejce.
Zpěvačky večer koupily mléko a rýži.
Pavlova babička jedla vejce, ale nejedla čokoládu.
Večer jsem neumyla své kolo.
Martinova matka nikdy neběhá v lese.
Učitelka opravila kolo a můj otec opravil své auto.
Naše sestra ví, že Laura chce jít na trh.
Co učitelka v pondělí četla v kuchyni?
Dívka řekla: „Tyto kabáty nejsou špinavé.“
Byl na stole chléb?
Kolik okurek přinesl tvůj bratr?
Eva každý den plave v řece.
Miřin klobouk je zelený.
Farmář chce jíst maso a Eva chce jíst rýži.
Je tvoje sestra v Praze?
Studenti neplavou v jezeře.
Evin bratr řekl: „Toto mléko není čerstvé.“
V košíku je jablko.
Kde Mohan čte dopisy?
Můj kamarád nikdy neotevírá okno.
Mohan ráno koupil jablka a rýži.
Mladá učitelka někdy kupuje v obchodě sladké pomeranče.
Pavel chce prodat svou kozu.
Proč se Martin vrátil z obchodu?
Nechci zítra pít džus.
Pod stromem nebyli králíci.
Je tvoje teta učitelka?
Proč Martin našel svůj deštník?
Muž nechce prodat své auto.
Mohan ráno nečekal na nás.
Eva četla v kuchyni dopisy.
Mikko minulý týden koupil čaj, máslo a banány.
Eva včera koupila maso, okurky a mléko.
Kdo každé ráno vaří doma polévku?
Chtějí si děti v pondělí hrát v parku?
Teď dívka myje talíř.
Přinesl okurky, ale nepřinesl rajčata.
Mladé učitelky ráno byly ve škole.
Moje sestra jí s Laurou v kuchyni maso.
Jsou tyto knihy dlouhé?
Můj strýc jde do obchodu a Mikko jde do parku.
Mikko v pátek nakreslil doma bílého králíka.
Je na stole cukr?
Ukázala v neděli svému sousedovi svou fotku?
Dívka si nehrála doma, protože byla nemocná.
Mikko chce koupit maso, džus a rajčata.
Mira někdy krmí svou kočku.
Můj dědeček ví, že Anna nechce otevřít bránu.
Jí teď v kuchyni pomeranč?
Naše teta bydlí v Praze.
Mira ví, že žena v pondělí byla nemocná.
Byl pod stolem modrý deštník?
Kde tvoje teta v pondělí našla klíč?
Lékař chce uvařit kávu a moje matka chce uvařit rýži.
Náš otec chce napsat dopisy.
Měl jsi minulý týden hlad?
Moje teta nemá hlad.
Prodává tvůj kamarád na trhu jablka?
Co Pavel v pátek koupil?
Naše teta jí rajčata a Eva jí rýži.
Mladá zpěvačka našla klíč a Lauřina teta našla tašku.
Naše matka je v knihovně.
Pavel dnes měl žízeň.
Kdo často pije vodu?
Eva chce bydlet s Mohanem v Tallinnu.
Starý farmář našel svůj klíč.
Dívka není v nemocnici.
Chlapec si včera nehrál doma.
Pavel nechce jet do Londýna.
Kachna včera plavala v řece.
Co Pavel v pondělí koupil na trhu?
Kdo každý den plave v řece?
Večer jsme byli šťastní.
Kolik hrnků má Mira?
Učitelky nechtějí tančit na zahradě.
Učitelka se zeptala: „Je tento kůň černý?“
Vím, že Pavel je v restauraci.
Martin koupil nový míč a Laura koupila tři rajčata.
Děti v pátek přinesly z kuchyně vodu.
Proč Eva jí rýži?
Můj soused řekl: „Koza někdy jí červená jablka.“
Klobouk není na posteli.
Malá dívka řekla: „Opice nikdy nejí pomeranče.“
V pondělí jsem ztratila svůj telefon na trhu.
Našla svou tašku, ale nenašla svůj klíč.
Mira chce koupit máslo a čokoládu.
Klíče jsou v tašce.
Náš dědeček chce zítra koupit banány, jablka a chléb.
Mladá učitelka uvařila kaši a Mohan uvařil rýži.
Mladá žena je nemocná.
Pavel zpívá v kuchyni, protože je šťastný.
Večer Laura chce koupit jablka a chléb.
Můj bratr chce prodat své auto, protože je staré.
Mikko pracuje v kanceláři a Pavel pracuje na zahradě.
Hraje si tvoje kočka teď na zahradě?
Na poli je bílá kráva.
Kdy Mohan šel do parku?
Kam chce Martinova matka jít?
Večer napsali Mikkovi dopisy.
Mikkův soused nepomohl malému chlapci.
Ráno Mohan dal Anně dva pomeranče.
Moje matka jí v kuchyni kaši.
Pil lékař včera černý čaj?
Moje matka pomáhá Pavlovi.
Chce žena koupit židli?
Kdo si hraje v parku?
Náš kamarád má hlad.
Co Mohan dnes jedl se svým otcem?
Moje babička chce bydlet v Helsinkách.
Chci večer koupit na trhu sýr.
Umyla žena večer své kolo za domem?
Víme, že můj strýc minulý týden nebyl unavený.
Víme, že Lauřino auto je za domem.
Kolik květin Martin v pátek přinesl ze zahrady?
Můj bratr řekl: „Moje kočka včera pila v kuchyni mléko.“
Lékař koupil cukr a rýži.
Můj dědeček jede do Prahy.
Naše teta koupila dlouhý kabát, ale nekoupila dům.
Moje sestra nekoupila auto, protože bylo drahé.
Moje teta jde domů a Martin jde na trh.
Má rád kozy, ale nemá rád psy.
Zpěvačka neukázala muži své auto.
Co chlapec chce dnes pít?
Běhal tvůj soused v parku?
Eva nechce běhat v lese.
Mohan často plave v řece.
Kdy mladí farmáři chtějí koupit stůl?
Co Mohanův soused vaří v kuchyni?
Mladá zpěvačka každé ráno čte e-maily.
Byl Annin kamarád v neděli unavený?
Můj kamarád každý den pije doma kávu.
Chci jít do školy a Martin chce jít na trh.
Lékař minulý týden šel domů.
Na stole je kaše.
Čekají na Mohana v knihovně.
Můj otec minulý týden snědl tři vejce.
Můj soused chce pít čaj.
Pod stolem je červený míč.
Mikko večer plaval v řece.
Kdy dívka chce nakreslit doma kozu?
Dívka mi v pátek dala tři míče.
Pavel nepracuje v Helsinkách.
Náš bratr je na trhu.
V parku jsou tři psi.
Na polici byl černý čaj.
Naše matka každý den pije kávu.
V neděli šel domů.
Opice si často hraje za domem.
Včera jsme byli v knihovně.
Brána je velmi stará.
Teď se vrací z Helsinek.
Mira koupila chléb a pomeranče.
Martin v pondělí našel klobouk.
Dnes moje teta chce koupit židli.
Na polici je hrnek.
Naše sestra je v Dillí.
V pátek Laura tančila v parku.
Mohanův kamarád chce jít domů, protože je unavený.
Minulý týden přinesli ze zahrady čtyři jablka.
Moje babička včera šla domů.
Lékař chce večer tančit s Pavlem v parku.
Martin nechce v pátek otevřít bránu.
Proč koupili novou knihu?
Můj klíč je v tašce.
Zpívala zpěvačka se svým strýcem doma?
Farmáři chtějí koupit chléb a pomeranče.
Starý lékař každé ráno pije s Annou na zahradě kávu.
Pavlova matka není učitelka.
Starý muž nikdy nepracuje v kanceláři.
Martinova matka otevřela okno.
Kdy Anna chce opravit telefon?
Telefon je na stole.
Moje sestra prodala své auto, ale neprodala svůj dům.
Je tvoje kočka na posteli?
Muž večer koupil kabát.
Naše babička v pondělí neuvařila kaši.
Plave s Laurou v jezeře.
Mohan včera byl v nemocnici.
Chci nakreslit malou opici.
Eva chce nakreslit ve škole krásného koně.
Zpěvačka chce jít na nádraží.
Krásní koně jedí jablka.
Chtějí koupit chléb a mléko.
Mikkova sestra opravila své auto.
Lauřin strýc napsal e-mail.
Mira řekla: „Umyla jsem hrnek.“
Martin se zeptal: „Je tvůj klíč pod postelí?“
Jíme čokoládu a moje sestra jí rajčata.
Kdo každý den plave v jezeře?
Naše matka chce prodat své auto.
V košíku je velké rajče.
Evina sestra neběhá v parku, protože je unavená.
Dívka si ráno nehrála na zahradě.
Muž chce jít do obchodu.
Proč čekají na Evu?
Martin často posílá svému bratrovi fotky.
Evin dědeček se zeptal: „Je dopis dlouhý?“
Nechtějí pomoct Anně, protože jsou unavení.
Můj strýc nakrmil svého králíka, ale nenakrmil svou kočku.
Ráno byl v parku.
Martinův dědeček v neděli koupil jablko.
V neděli kachna plavala v řece.
Kdo kreslí doma malého ptáka?
Chtějí bydlet se svým bratrem v Londýně.
Kolik klobouků jí minulý týden dali?
Starý muž jde do knihovny.
Snědl pět velkých jablek, protože měl hlad.
Moje matka nešla do školy, protože byla nemocná.
Minulý týden mladé zpěvačky nakrmily kozu.
Malá dívka si hraje se svou matkou za domem.
Dnes byl ve škole.
Pes minulý týden nespal na zahradě.
Chce mi pomoct na zahradě.
Chtějí malé děti otevřít okno?
Je tento dům krásný?
Lauřina kočka jedla maso.
Má Mira ráda kachny?
Voda je velmi studená.
Malá dívka nám chce dát pět květin.
Co Laura nakreslila doma?
Chce Evina teta číst v parku knihu?
Můj dům je velmi velký.
Chceme jíst červená jablka.
Anna ztratila svou tašku.
Kniha není na polici.
Krávy každý den spí pod stromem.
Náš otec ví, že Pavel nepil čaj.
Malé dívky znají Lauru.
Muž minulý týden nebyl v nemocnici.
Pavel nechce běhat v lese.
Náš bratr je lékař.
Teď opice jí banány.
Eva někdy otevírá okno.
Zpěvačka dnes neprodala svou krávu.
Kde malý chlapec často kupuje vejce?
Večer Pavel četl v kuchyni e-maily.
Martin hledá svůj telefon a Laura hledá svůj klíč.
Anna jí v kuchyni jablko.
Učitelka večer nedala starému muži míče.
Můj dědeček chce číst knihu.
Proč děti jedou do Tallinnu?
Ženy v pondělí nešly do parku.
Mohan řekl: „Zítra chceme pít vodu.“
Na stole není máslo.
Kam jde mladá zpěvačka?
Eva chce v pondělí nakrmit svého psa.
Martin chce zítra koupit tři trička.
Kolik jablek přinesl student?
Chce Martin umýt své kolo?
Náš dědeček chce koupit stůl, protože je levný.
Náš bratr každé ráno pije čerstvé mléko.
Moje teta nechce zpívat ve škole.
Na stole byl sýr.
Miřina kočka je velmi malá.
Má Anna ráda jablka?
Moje matka minulý týden prodala svůj dům.
Naše tričko není levné.
Velká kráva někdy spí na poli.
Moje babička má dva míče.
Na stole je horká polévka.
Lékař chce jít domů, protože je unavený.
Chce v pátek poslat Pavlovi dopis.
Stará žena jde do kanceláře.
Bílý králík spí na zahradě.
Evina sestra má krávu.
Vrátil se Mikko z Tallinnu?
Proč mladý farmář nechce jíst rýži?
V neděli chce koupit rýži, pomeranče a chléb.
Včera jsme nepomohli své matce.
Mladá žena chce otevřít bránu.
Mohan chce v pondělí nakreslit ve škole květinu.
Mikko chce pít džus, ale nechce pít vodu.
Kdo běhal s Annou v parku?
Martin často pije s Laurou čaj.
Nepila jsem na zahradě kávu.
Eva nikdy nejí maso.
Kolik okurek přinesly ženy?
Pavel řekl: „Jsem smutný.“
Kde pracuje Pavlův kamarád?
Za domem je bílé auto.
Malé děti jsou v restauraci.
Starý lékař v pondělí měl hlad.
Mohan řekl: „Můj počítač je v kanceláři.“
Tato auta jsou nová.
Malá dívka si nehrála za domem, protože byla nemocná.
Miřina sestra nešla do kanceláře, protože byla nemocná.
Naše babička chce ukázat lékaři své auto.
Kolik talířů jsi večer koupil?
Opice teď jí banány.
Včera Anna četla knihu.
Náš bratr čeká na Miru.
Proč děti nenakrmily králíka?
Martinova teta pila vodu a Pavel pil mléko.
Chceš v neděli uvařit v kuchyni kávu?
Náš strýc nikdy neprodává na trhu květiny.
Nechci jít do obchodu, protože jsem nemocný.
Kde si hraje opice?
Chlapci si často hrají na zahradě.
Mohan řekl: „Opice každý den jí červená jablka.“
Mikko bydlí v Praze.
Náš bratr chce plavat v řece.
Dnes jsem přinesla šest rajčat.
Stará žena je nemocná.
Moje kočka není bílá.
Učitelka našla své tričko, ale nenašla svou tašku.
Laura myje své kolo na zahradě.
Annina sestra mu ukazuje svůj dům.
Prodala Anna své kolo?
Můj dědeček potřebuje rajčata, rýži a máslo.
Nešli do školy, protože byli nemocní.
Posílají lékaři někdy dívce dopisy?
Je tvůj míč pod stolem?
Proč pes nejí sýr?
Lauřin dědeček řekl: „Ráno jsme byli šťastní.“
Farmář chce v pondělí koupit kávu, jablka a okurky.
Eva řekla: „Vejce byla čerstvá.“
Spal tvůj pes v parku?
Děti nejsou v knihovně.
Kůň nikdy neběhá za domem.
Miřina matka chce v pátek uvařit doma čaj.
Farmář koupil okurky, ale nekoupil kávu.
Lékař je ve škole.
Chlapec si hrál doma a dívka si hrála v parku.
Pavel koupil maso, ale nekoupil květiny.
Miřina kniha je na stole.
V pátek kachna plavala v řece.
Mohan nechce jít na trh, protože je nemocný.
Sedí farmář teď s Evou na zahradě?
Eva v neděli nebyla na trhu.
Mikko nechce večer prodat svůj dům.
Naše matka spí na zahradě, protože je unavená.
Kdy chce nakreslit ve škole bílou krávu?
Otevřela Annina babička okno?
Malá dívka řekla: „Psi nepijí vodu.“
Teď kočka pije vodu.
Na stole jsou dva dopisy.
Kdy jsi pil vodu?
Co píše Miřin kamarád?
Kam šel tvůj soused?
Na polici byly tři knihy.
Mohan každé ráno tančí doma.
Každé ráno otevírám okno.
Laura šla na trh a náš strýc šel do parku.
Kam šla Mikkova sestra?
Lauřin kamarád často pije mléko.
Mladý muž minulý týden byl v Dillí.
Na stole je kniha.
Malé děti si nehrály doma, protože byly nemocné.
Co chce v pondělí číst v knihovně?
Anna nechce v pátek jet do Prahy.
Moje babička chce koupit džus, ale nechce koupit mléko.
V pondělí běhala v parku.
Ráno Mohan umyl své auto.
Můj soused se zeptal: „Kde plave malá kachna?“
Proč si děti nechtějí hrát v parku?
Dnes jsme byli unavení.
Mikko večer umyl okno.
Moje sestra řekla: „Martinův telefon je v tašce.“
Co nám chce večer poslat?
Muž včera byl velmi unavený.
Minulý týden jsem jim poslal tři dopisy.
Laura nechce v pondělí nakreslit doma malého králíka.
Eva chce plavat se svým dědečkem v jezeře.
Starý farmář chce dnes jet do Dillí.
Bílá kočka jedla sýr a můj pes jedl maso.
Moje kočka jedla sýr.
Minulý týden zpívali doma.
Můj kabát není nový.
Mira potřebuje cukr a rýži.
Moje babička teď jí velké pomeranče.
Kde chtějí pít kávu?
Teď staří lékaři zpívají v kuchyni.
Mladý muž není šťastný.
Moje kniha není na stole.
Můj kamarád ví, že můj strýc často plave v jezeře.
Spal bílý králík na zahradě?
Kdo v pátek nakreslil krávu?
Mikko je v kuchyni.
Co Mikko chce poslat zpěvačce?
Kdy uvařil doma kávu?
Student má rád opice, ale nemá rád psy.
Můj kabát je černý.
Na stole nejsou knihy.
Vím, že učitelka je unavená.
Tento chléb není chutný.
Mikko jde na trh.
Mikkova teta čte v kuchyni knihy.
Kde Laura každé ráno jí s Annou rýži?
Kdo mi chce poslat e-mail?
Naše babička nejede do Londýna.
Mira jedla kaši, ale nejedla maso.
Moje sestra často krmí svou kočku.
Proč tvůj dědeček tančil v parku?
Na zahradě jsou tři velké míče.
Pavel četl e-mail a mladá žena četla dopisy.
Chlapec chce v neděli tančit na zahradě.
Anna dnes koupila kávu.
V ledničce byla tři rajčata.
Miřin dědeček čte zajímavou knihu.
Kdy Mohan chce uvařit doma rýži?
Můj strýc v pondělí snědl vejce.
Mira jela do Tallinnu a Anna jela do Dillí.
V pondělí jsem neotevřel okno.
Moje kočka jedla maso.
Chci koupit židli, protože je levná.
Kdo chce pít čaj?
Pavel mu chce pomoct.
Mohan v neděli nebyl v obchodě.
Co Mikko v pátek nakreslil doma?
Kde si hraje pes?
Můj strýc nikdy nepíše dopisy.
Co Anna teď čte v kuchyni?
Žena jela s Mikkem do Helsinek.
Tyto talíře byly čisté.
Laura v neděli jela do Dillí.
Můj strýc ztratil svůj telefon.
Náš strýc ví, že dívka netančí na zahradě.
Pes pil v kuchyni vodu.
Eva umyla své auto, protože bylo špinavé.
Můj strýc se nevrací z obchodu.
Mohan jedl zelená jablka a můj strýc jedl banány.
Pavel ví, že Martin nepracuje v Dillí.
Mohan chce zavřít bránu.
Moje teta našla svůj míč, ale nenašla svůj kabát.
Dívka si každý den hraje doma.
Včera jsme přinesli ze zahrady pět květin.
Večer Mira viděla pod stromem dva králíky.
Pije tvůj kamarád v kuchyni kávu?
Moje teta je zpěvačka.
Mohan řekl: „Jsem na zahradě.“
Dnes Pavel chce koupit kávu, okurky a pomeranče.
Každé ráno si malé děti hrají na zahradě.
Dívka někdy krmí svou kočku.
Eva mu chce poslat dopis.
Ráno naše sestra šla domů.
Kdy farmář chce koupit počítač?
Krávy spaly na poli.
Mira řekla: „Tento telefon není starý.“
Čekám na svou babičku.
Naše babička chce koupit banány, maso a chléb.
Moje teta chce večer umýt své kolo na zahradě.
Večer jsem hledala svůj klíč.
Naše babička není nemocná.
Teď Annin soused kupuje v obchodě džus.
Nikdy nejí v restauraci maso.
Často plaveme v řece.
Můj klíč je malý.
Evina kočka pije mléko a Annin pes pije vodu.
Chtějí koupit v obchodě čtyři banány.
Můj pes v neděli jedl sýr.
Chceme zítra opravit kolo.
Kdo pracuje v Dillí?
Kde každý den vaří kaši?
Kolik dopisů jim učitelka v pondělí poslala?
Víme, že čaj byl velmi horký.
Plavou zpěvačky s Mirou v jezeře?
Chceme koupit na trhu dva hrnky.
Muži večer byli v Dillí.
Víme, že malý chlapec hledal svůj klíč.
Dívka nám nikdy nepomáhá v kuchyni.
Annin bratr nechce zavřít okno.
Proč šla do kanceláře?
Co student jí se svou sestrou v restauraci?
V lese byli dva ptáci.
Mohan chce prodat své auto.
Můj dědeček přinesl vodu.
Co tvoje kočka v pondělí jedla?
Mira v neděli byla nemocná.
Nikdy netančí v parku.
Anna umyla své auto.
Plaval Mohan se svou matkou v jezeře?
Co Mira ráno jedla?
Pavel ví, že Mohan ráno nezavřel bránu.
Studenti dnes byli nemocní.
Kdy mladý muž běhal v lese?
Na poli jsou dva velcí koně.
Kůň často jí velká jablka.
Chceme napsat tři e-maily a Mohan chce napsat dva dlouhé dopisy.
Každé ráno náš kamarád jí v kuchyni rýži.
Žena uvařila doma kávu.
Náš bratr má kozu.
Malá dívka pije mléko.
Chce Anna v pátek koupit rajče?
Děti si v neděli hrály doma.
Moje matka nikdy nezpívá v kuchyni.
Pavel hledal svou knihu a moje sestra hledala svůj kabát.
Eva hledala svého králíka.
Kdy pes spal na zahradě?
Dopis je velmi dlouhý.
Kolik dopisů mi tvoje teta chce dnes napsat?
Chlapec si hraje s Laurou za domem.
Dívka si chce zítra hrát s Mirou doma.
Má tvůj strýc rád kávu?
Naše matka jde domů.
Proč tvůj kamarád spí na zahradě?
Můj kamarád nikdy nepracuje v kanceláři.
Teď dívky zpívají v kuchyni.
Toto kolo není červené.
Anna v pondělí byla na trhu.
Je na zahradě bílá kachna?
Ráno Martin nakrmil kočku.
Každé ráno jim posíláme e-maily.
Proč Martin pracuje v kanceláři?
Nechce večer uvařit kaši.
Včera Mikkova matka zpívala s Mirou ve škole.
Králík běhá na poli.
Mohan dnes byl v knihovně.
Náš deštník je žlutý.
Laura chce tančit doma, protože je šťastná.
Minulý týden farmář plaval v řece.
Mladé učitelky v neděli měly hlad.
Kdy se tvoje matka vrátila z obchodu?
Náš strýc má rád kachny, ale nemá rád psy.
Martin nezpívá v kuchyni.
Studenti dali farmáři jablka.
Byl Mohan ráno šťastný?
Mohan ví, že taška byla drahá.
Opice jedí velká jablka.
Každé ráno jí Martin pomáhá.
Moje babička nikdy netančí na zahradě.
Mira potřebuje čtyři rajčata.
Mladý lékař jim chce pomoct.
Anna zpívá v kuchyni.
Koupil jsem květiny, ale nekoupil jsem čaj.
Na zahradě nejsou kozy.
Lauřina sestra často zpívá ve škole.
Kdo často plave v jezeře?
Dívky spí pod stromem, protože jsou unavené.
Můj soused chce bydlet v Praze.
Moje matka nejí doma maso.
Můj bratr někdy prodává na trhu vejce.
Jí pes každý den sýr?
Náš bratr jí na zahradě zelené jablko.
Učitelky chtějí koupit čerstvý džus a Anna chce koupit rajčata.
Co kočka v pondělí pila?
Prodal Mohan v pátek svůj počítač?
Moje babička včera nepila čaj.
V pondělí jsem byl velmi šťastný.
Učitelka ti píše dopisy.
Nepomáhají dívce, protože jsou unavení.
Student chce jít na trh.
Přinesli jsme dvě rajčata.
Kdo dnes našel pod stromem míč?
Toto maso bylo čerstvé.
Pavel koupil jablka a Mikko koupil cukr.
Naše matka nechce koupit židli, protože je drahá.
Martin ví, že Eva dnes byla velmi smutná.
Proč tvůj otec nejedl polévku?
Můj kamarád umyl okno, protože bylo špinavé.
Stará žena včera byla v Dillí.
Králík je velmi malý.
Můj kamarád četl v knihovně novou knihu.
Kolik míčů jsi dala své tetě?
Vracíme se z Londýna a dívka se vrací z trhu.
Prodal v neděli svůj telefon?
Proč tvoje teta neopravila své auto?
Naše kniha není na polici.
Martin každý den kupuje na trhu čokoládu.
Starý lékař chce nakrmit svého koně.
Netančil jsem doma, protože jsem byl unavený.
Tento banán je velmi sladký.
Mohan čeká na učitelku v restauraci.
Naše sestra nejela do Tallinnu, protože byla nemocná.
Naše sestra nepije mléko.
Pavel řekl: „Moje tričko je na posteli.“
Teď moje matka jede do Helsinek.
Kde zpěvačka v pondělí běhala?
V neděli jsme koupili jablka, sýr a cukr.
Chce Martin běhat s Evou v parku?
Pavel chce pomoct dívce v kuchyni.
Laura čeká na svého strýce.
Farmář chce dát své tetě jablko.
Kam chce Laura jet?
Chce nám napsat e-maily.
Naše teta někdy pomáhá Evě.
Kolik krav studenti viděli pod stromem?
Kdo často kupuje v obchodě květiny?
Proč Laura opravila svůj telefon?
Student je v parku.
Snědl jsem sladký pomeranč.
Dnes přinesla ze zahrady tři okurky.
Náš otec ví, že Mohan včera byl šťastný.
Laura chce koupit vejce a rýži.
V pátek chceme koupit rýži, mléko a čokoládu.
Chce Mohan v pátek prodat svůj počítač?
Kde zpíval tvůj otec?
Martin ví, že Mira je v restauraci.
Anna se zeptala: „Je tvůj kabát na posteli?“
Lauřina sestra řekla: „Tato čokoláda nebyla drahá.“
Tato kniha je nová.
Eva chce zavřít bránu.
Laura často prodává na trhu banány.
Můj soused myje své kolo.
Každé ráno Pavel jí rýži.
Pavel řekl: „Můj králík nejí trávu.“
Večer Pavel koupil jablka, čaj a banány.
Malé děti si chtějí hrát v parku.
Naše teta nezpívá ve škole.
Malý chlapec minulý týden neotevřel bránu.
Mohan potřebuje čerstvé mléko.
Mohan neplaval v jezeře.
Anna řekla: „Auto je bílé.“
Byla v pondělí v Tallinnu?
Moje matka koupila cukr, okurky a rajčata.
Martin minulý týden koupil na trhu tři tašky.
Mikko ví, že Pavel večer měl žízeň.
Kdy Mikkův pes pil vodu?
V košíku jsou tři květiny.
Kdo chce jíst banány?
Mohan tančil doma a Martin tančil v parku.
Netančila v parku, protože byla unavená.
Moje teta nejela do Tallinnu, protože byla nemocná.
Mikkova matka ví, že můj soused je v nemocnici.
Pijí studenou vodu, protože mají žízeň.
Mohan se vrátil z Helsinek.
Martin dnes poslal své sestře e-maily.
Proč tvůj strýc umyl okno?
Tento džus byl velmi studený.
Chlapec si hrál na zahradě a děti si hrály v parku.
Laura pracuje na zahradě.
Jde Miřin bratr teď do kanceláře?
Náš dědeček v pondělí byl doma.
Naše teta v pondělí otevřela bránu.
Včera nešli do kanceláře.
Pavel minulý týden čekal na Martina.
Každý den tančí se svým strýcem v parku.
Náš kamarád má žízeň.
Stará žena teď spí doma.
Náš otec večer nekoupil kabát.
Minulý týden Mira umyla hrnek.
Žena chce koupit kabát, protože je levný.
Mikko řekl: „Tato polévka byla horká.“
Večer můj dědeček zpíval v kuchyni.
Chlapci se v pátek nevrátili z Helsinek.
Mladý farmář pracoval doma.
Jsou tato rajčata levná?
Tančí Laura s Mikkem v parku?
Annina sestra jde do kanceláře.
Mohan řekl: „Tyto deštníky jsou modré.“
Mohan ví, že tato fotka je velmi krásná.
Dívka nečetla knihu, protože byla unavená.
Kam Eva v pondělí šla?
Miřina babička teď jde do školy.
Čteme knihy a Pavel čte e-mail.
Miřin strýc často tančí na zahradě.
Dívka si někdy hraje s Laurou doma.
Chtějí v pondělí jít domů.
Chlapec teď nejí rýži.
Mikko našel svůj telefon a Laura našla svůj deštník.
Velcí koně spali pod stromem a koza spala na zahradě.
Můj bratr ví, že kráva nespala na poli.
Každý den otevírá bránu.
Můj strýc šel do kanceláře.
Anna tančí se svým kamarádem doma.
Kde je tvůj telefon?
Malá dívka každý den chodí do obchodu.
Studenti každé ráno pijí džus.
Lauřin soused snědl dva banány.
Židle jsou v kuchyni.
Moje sestra tančila s Evou na zahradě.
Mira včera koupila sýr a jablka.
Minulý týden koupila vejce a cukr.
Lauřin otec vaří horkou polévku.
Mohanova babička spí doma, protože je unavená.
Martinův strýc v pondělí koupil rýži, vejce a máslo.
Mira ví, že toto vejce je levné.
Mikko často jí jablka.
Pavel kreslí doma žlutou květinu.
Mira se nevrací z Prahy.
Naše matka se zeptala: „Je tvoje tričko modré?“
Mikko chce dnes číst knihu.
Je tato taška černá?
Kdo chce v pondělí pít na zahradě čaj?
Moje teta se zeptala: „Plaval tvůj pes večer v jezeře?“
Lékař chce večer koupit na trhu pomeranče.
Chlapci si chtějí dnes hrát doma.
Stará žena každé ráno otevírá okno.
Chce dát Pavlovi velké pomeranče.
Martinův strýc minulý týden koupil banány, čaj a vejce.
Náš dědeček má rád maso, ale nemá rád sýr.
Proč nešli na trh?
Potřebujeme cukr, kávu a rýži.
Dívka přinesla studenou vodu.
Spí koně na poli?
Hledá tvůj strýc svou tašku?
Je Lauřin otec farmář?
Annin soused řekl: „Můj míč není na zahradě.“
Sedí králíci na zahradě?
Kdo tančí v parku?
Eva se vrací se svým sousedem ze školy.
Dnes Laura ukázala svému kamarádovi svou fotku.
Zpívá muž každé ráno ve škole?
Děti si každý den hrají doma.
Kam chce Mikko jet?
Moje auto je nové.
Byly tyto počítače drahé?
Co tvoje babička píše Anně?
Mladé ženy často zpívají s Martinem na zahradě.
Plavali jsme v jezeře a můj kamarád plaval v řece.
Mikko chce prodat svůj telefon.
Je na poli kůň?
Můj kamarád nikdy nepije čaj.
Co chtějí malé dívky jíst?
Starý lékař chce spát na zahradě.
Lauřin strýc chce jít s Mikkem domů.
Chlapec chce jíst maso.
Teď jde do knihovny.
Nechtějí v neděli poslat svému kamarádovi fotky.
Mohan jde do školy a děti jdou do kuchyně.
Pavel v pátek byl unavený.
Zpěvačky někdy jedí sýr.
Martin ví, že židle není v kanceláři.
Chce dívka zítra jít do školy?
Annina babička má ráda banány, ale nemá ráda mléko.
Miřina teta přinesla rajčata a zpěvačka přinesla šest okurek.
Teď kreslím doma kozu.
Mikko šel do parku.
Ztratila tvoje sestra včera svůj klobouk v parku?
Proč neběhali v parku?
Pavel se zeptal: „Je Lauřin pes malý?“
Student bydlí se svým sousedem v Londýně.
Mira každý den pije kávu.
Koza nespí na zahradě.
Chceme tančit s Mikkem v parku.
Naše teta včera nešla na trh.
Martin řekl: „Králík někdy spí na zahradě.“
Kdy Mira šla do obchodu?
Lauřin strýc chce jíst vejce.
Annina sestra v pondělí pomohla Evě.
Co jsi v pátek pila?
Nakreslila Anna ve škole krávu?
Anna nechce zítra umýt své kolo za domem.
Eva řekla: „Nejsem unavená.“
Kdy tvoje sestra plavala v řece?
Martinův otec jde do obchodu.
Martin každý den chodí s Evou do lesa.
Teď můj králík jí zelená jablka.
Muž pije studenou vodu.
Náš pes někdy jí maso.
Mohan neukázal Pavlovi svůj dům.
Anna chce prodat svůj dům, protože je starý.
Mohan nám neukázal své kolo.
Chce zítra běhat v parku.
Nepracuje v kanceláři, protože je nemocný.
Laura nechce jít do knihovny.
Chce Pavlova matka jít do parku?
Náš bratr chce pracovat v Praze.
Farmář nechce jít do restaurace.
Farmář přinesl dvě květiny.
Tito koně nejsou bílí.
Večer můj pes pil mléko.
Lauřina matka ví, že kočka je na střeše.
Má tvůj soused dva velké talíře?
Annin strýc potřebuje čaj a sýr.
Krásný kůň spí pod stromem.
Eva chce koupit okurky, ale nechce koupit sýr.
Je tento králík bílý?
Můj bratr v pátek čekal na něj v knihovně.
Velký kůň spí pod stromem.
Každý den jím čokoládu.
V ledničce je maso.
Můj kamarád nikdy nečte dopisy.
Pavel chce opravit kolo.
Můj bratr je v knihovně.
V ledničce byla studená voda.
Miřin soused minulý týden opravil počítač.
Náš strýc nakrmil svého psa.
Kolik rajčat chce koupit?
Co jí tvůj strýc dnes dal?
Mladá učitelka minulý týden nebyla nemocná.
Kde Eva chce večer spát?
Každý den bílí králíci jedí jablka.
Koza spí na poli.
Opice si teď nehraje za domem.
Naše sestra nechce nakrmit svého psa.
Laura ví, že tato kaše je studená.
Na zahradě je míč.
Teď náš otec jí v kuchyni maso.
Nechce zítra prodat své auto.
Mira chce spát doma.
Martinova sestra řekla: „Klíč není malý.“
Každé ráno prodávají okurky.
Chceme zpívat s Martinem v kuchyni.
Proč Annin kamarád jde do nemocnice?
Eva chce večer jíst maso.
Náš bratr pije mléko.
Student chce pomoct svému sousedovi.
Mikko každé ráno pije čerstvý džus.
Lauřin dědeček nikdy nepracuje na zahradě.
Moje matka neběhala v parku, protože byla unavená.
Pije farmář každé ráno v kuchyni kávu?
Kachna každé ráno plave v jezeře.
Pavel chce číst v parku novou knihu.
Proč Eva nepila kávu?
Bílý kůň často spí na poli.
Martin ví, že Laura ráno měla hlad.
Mikko chce prodat své auto, protože je staré.
Mira má dvě tašky a Anna má talíř.
Večer Mikkův bratr čekal na něj.
Jde žena do obchodu?
Laura snědla pomeranč a Pavel snědl vejce.
Mladé zpěvačky často vaří polévku.
Vrátil se z obchodu.
Každé ráno můj soused pije kávu.
Mikko šel do obchodu.
Moje babička má žízeň.
Je na stole rajče?
Kdo chce koupit dům?
V pondělí šla do kanceláře.
Můj bratr myje své auto, protože je špinavé.
Mohan jde do kanceláře.
Mikko tančil v parku, protože byl šťastný.
Malý chlapec si každé ráno hraje na zahradě.
Našel jsem v lese černý deštník.
Byli malí chlapci v pátek nemocní?
Nechtějí koupit počítač, protože je drahý.
Laura nakreslila velkou krávu, ale nenakreslila dům.
Mikko má malého psa a moje teta má dvě tašky.
Laura uvařila doma kávu.
Mladá učitelka chce koupit okurky, čokoládu a mléko.
Moje matka včera byla velmi smutná.
Můj strýc minulý týden nekoupil malé okurky.
Bílý pes plave v řece.
Ráno jsem koupil jablka, okurky a čaj.
Mohan není na trhu.
Koza v pondělí nespala na poli.
Moje teta každý den jí v kuchyni rýži.
Můj strýc ví, že Laura nechce běhat v parku.
Anna večer zavřela bránu.
Eva nikdy nepracuje doma.
Jíme polévku a zpěvačka jí maso.
Můj soused má rád čokoládu a žena má ráda pomeranče.
Kdo zpívá s Mikkem na zahradě?
Ráno děti tančily s Evou v parku.
Kde Martin chce koupit dva talíře?
Martinův pes není pod stolem.
Černý pes večer nepil vodu.
Studenti chtějí koupit rýži, ale nechtějí koupit okurky.
Moje matka spí na zahradě.
Je Anna v kuchyni?
Mira není na trhu.
Pavel čekal na ni doma.
Zpívá doma, protože je šťastná.
Plavali psi v neděli v jezeře?
Naše kočka jí maso.
Můj kamarád potřebuje džus a rýži.
Večer moje babička přinesla talíř.
Laura v pátek neuvařila polévku.
Nechce nám večer poslat dopisy.
Malé děti si někdy hrají za domem.
Kdy kráva spala na poli?
Laura ti ukázala svůj dům.
Kde tvůj dědeček pomáhá mladému muži?
Jsou malí chlapci nemocní?
Dívka nečetla zajímavou knihu, protože byla unavená.
Nepomáhám Pavlovi, protože jsem unavená.
Kde je tvůj bratr?
V neděli Pavel chce číst zajímavou knihu.
Mikko minulý týden měl hlad.
Dnes Annin bratr chce prodat svou kozu.
Mohan myje své kolo za domem.
Mikkův dědeček chce koupit stůl.
Pavlova babička potřebuje telefon a Mohan potřebuje židli.
Kočka jí maso a velký pes jí sýr.
Moje matka chce koupit kávu, cukr a rýži.
Teď sedíme v knihovně.
Chce Eva jít do nemocnice?
Pili jsme džus, ale nepili jsme mléko.
Pavel chce pít mléko, protože má žízeň.
Student umyl své auto, protože bylo špinavé.
Můj kamarád netančil v parku.
Malá dívka řekla: „Králíci jsou pod stromem.“
Jíme maso, protože máme hlad.
Náš otec v pátek nebyl šťastný.
Malá dívka zpívala na zahradě, protože byla šťastná.
Někdy chodí do knihovny.
Mohan v neděli nepomohl Evě.
Naše taška je pod stolem.
Někdy kupuje v obchodě pomeranče.
Mohan ví, že tato čokoláda je drahá.
Děti pily černý čaj a učitelka pila mléko.
Eva umyla hrnek, protože byl špinavý.
Proč malé dívky nesedí v knihovně?
Annina babička řekla: „Tento dopis je dlouhý.“
Dnes Mohan koupil tašku.
Děti neznají starého lékaře.
Pavel snědl červené jablko, protože měl hlad.
Chci pracovat v Praze.
Malé dívky nakreslily krásnou květinu, ale nenakreslily králíka.
Často pije v kuchyni kávu.
Evin dědeček našel modrý deštník a můj bratr našel tašku.
Je tvůj pes velký?
Moje matka jde do lesa a Anna jde do knihovny.
Můj soused řekl: „Naše auto je velmi staré.“
Lauřina kniha je stará.
Můj strýc chce dnes koupit banány, kávu a sýr.
Kráva každý den jí trávu.
Chlapec umyl bílý talíř a moje matka umyla hrnek.
Včera ženy zavřely bránu.
Nechce koupit telefon, protože je drahý.
Každý den mladí muži zpívají ve škole.
Kam chce Mohan jít?
Moje teta nečte v parku knihu.
Farmář jede do Dillí.
Chlapci si chtějí hrát za domem.
Čeká Anna na svého otce?
Žena chce dnes spát doma.
Lékař je na zahradě.
Mira řekla: „Dopisy jsou dlouhé.“
Anna snědla okurku, protože měla hlad.
Mikko večer hledal svůj míč v parku.
Annin otec pracuje v Praze a Martin pracuje v Tallinnu.
Anna není v obchodě.
Naše sestra nepracuje na zahradě.
Kdy student chce otevřít okno?
Nejdou do parku, protože jsou nemocní.
Zpěvačka minulý týden nenašla svůj telefon.
Pavel nezpívá na zahradě.
Náš otec nejede do Dillí.
Pavel dnes četl doma zajímavou knihu.
Psi každý den plavou v řece.
Muž v pondělí byl nemocný.
Kachna v pondělí plavala v řece.
Proč si malý chlapec hraje za domem?
Eva v pátek nebyla v Londýně.
Minulý týden byl doma.
Anna jí se svou tetou v restauraci polévku.
Eva zpívala ve škole, protože byla šťastná.
Toto vejce není levné.
Prodala svůj dům, protože byl starý.
Mikko se zeptal: „Kam jsi ráno šla?“
Náš strýc chce pít doma čaj.
Kdo chce koupit stůl?
Moje sestra ví, že Mikko není v Londýně.
Můj bratr chce prodat svůj počítač.
Kdo čte doma knihy?
Naše teta chce koupit džus, rýži a mléko.
Dnes jsme šli do kanceláře.
Na zahradě jsou dva míče.
Opice si hraje na zahradě.
Chci večer dát Anně černé klobouky.
Můj kamarád nechce koupit telefon.
Kde Mohanův pes každé ráno spí?
Kolik tašek má student?
Včera jsem našla v lese velký míč.
Ženy dnes jely do Dillí.
Co tvoje sestra v pátek pila?
Pavlova teta je v restauraci.
Jedla Eva dnes doma polévku?
Zpívali jsme v kuchyni, protože jsme byli šťastní.
Kdy jsi šla domů?
Velká kráva jí jablka.
Každé ráno kachny plavou v řece.
Stará žena jí jablko a Martin jí sladký pomeranč.
Proč student nechce číst knihu?
Pavel teď nekreslí ptáka.
Večer jsem šel domů.
V pátek prodala své kolo.
Chceme koupit vejce, ale nechceme koupit cukr.
Talíř je velmi špinavý.
Proč chce prodat svou kozu?
Malá dívka jde domů.
Kdy Mikko koupil čtyři vejce?
Nechtějí napsat dlouhé dopisy.
Můj králík je bílý.
Proč Annin soused nechce jít domů?
Čeká na malého chlapce.
Mohan nechce otevřít okno.
Vím, že tato květina není červená.
Můj strýc nechce opravit svůj telefon.
Malý chlapec si minulý týden nehrál doma.
Ženy chtějí plavat s Martinem v jezeře.
Kolik rajčat přinesla Mira?
V tašce je bílé tričko.
Laura chce pít studenou vodu.
Kolik knih včera koupil na trhu?
Miřina babička řekla: „Počítač je nový.“
Student chce napsat tři dopisy.
Annin bratr pil čaj, ale nepil džus.
Moje matka nechce jíst vejce.
Naše teta nakrmila psa, ale nenakrmila koně.
Každé ráno kočka pije v kuchyni vodu.
Můj dědeček koupil velké jablko a Mikko koupil hrnek.
Večer byla v obchodě.
Mira tančila se svou tetou na zahradě.
Malé kočky často pijí studenou vodu.
Byl tento čaj horký?
Kdo v neděli přinesl okurky?
Laura má kozu a mladý muž má krávu.
Našel v parku klobouk.
Na zahradě je malý králík.
V pondělí moje kočka pila v kuchyni vodu.
Můj otec potřebuje malý stůl.
Moje matka chce dát Mikkovi čokoládu.
V pondělí ho neviděli.
Anna večer byla nemocná.
Moje sestra jí v restauraci polévku.
Naše babička se zeptala: „Jedly kočky maso?“
Králík spal pod stromem.
Tento klobouk není černý.
V neděli mu chce pomoct.
Eva chce jet do Londýna a Annina matka chce jet do Prahy.
Kdy mi Martinův dědeček napsal tři dopisy?
Náš bratr mi chce pomoct v kuchyni.
Malé děti mají hlad.
Pavel večer byl v Praze.
Anna plave v řece.
Mohan ví, že malí králíci nikdy neběhají na poli.
Moje kolo není za domem.
Na stole byl banán.
Naše matka prodává mléko.
Je Annin otec nemocný?
Tato polévka je velmi studená.
Můj králík jí jablka.
Chtějí běhat se svým dědečkem v parku.
Můj strýc nechce číst pod stromem knihu.
Každé ráno chodíme na trh.
Pavel jedl sýr, ale nejedl čokoládu.
Pavel opravil nový počítač, ale neopravil auto.
Dnes jsme nebyli na trhu.
Zítra náš dědeček chce koupit cukr, rajčata a čaj.
Květiny jsou v košíku.
Kdy Anna nakrmila králíka?
Teď si opice hraje za domem.
Martin každé ráno pije džus.
Kupuje na trhu čaj.
Proč žena zavřela bránu?
Často jí se svou tetou horkou polévku.
Často chodíme do knihovny.
Děti si nehrály doma, protože byly nemocné.
Starý farmář je nemocný.
Náš soused přinesl ze zahrady květiny.
Tento hrnek je bílý.
Každé ráno Mikko běhá s Evou v lese.
Mira potřebuje cukr, ale nepotřebuje rýži.
Starý muž chce pracovat v Dillí.
Minulý týden jsem prodal své auto.
Pavel večer neopravil nový telefon.
Můj bratr nakrmil psa.
Jíme horkou polévku a chlapci jedí maso.
Moje sestra koupila jablka a rýži.
Annin bratr tančí v parku.
Každé ráno chlapec otevírá bránu.
Staří lékaři v pondělí šli s Mikkem do kuchyně.
Moje sestra každý den kupuje na trhu džus.
Měl jsi včera žízeň?
Děti večer byly v Dillí.
Kdy student napsal své matce dva e-maily?
V pondělí mi chce napsat dopis.
Můj otec večer neviděl svého souseda na nádraží.
Žena minulý týden nebyla unavená.
Muž teď spí pod stromem.
Co chce Mira napsat?
Můj pes každý den jí sýr.
Eva dnes byla velmi šťastná.
Laura ví, že můj míč je pod stolem.
Kdo chce zítra poslat Mikkovi dva e-maily?
Mladý lékař ráno byl v knihovně.
Kam Annina teta chce v neděli jít?
Na stole je nový počítač.
Včera jsem šla do školy.
Náš soused jedl maso, ale nejedl rýži.
Zavřeli jsme okno a Mira zavřela bránu.
Můj kamarád řekl: „Toto okno je malé.“
Taška je v kuchyni.
Moje kolo je rozbité.
Student chce dnes jít domů.
Můj otec v neděli četl e-maily.
Kde si malá dívka ráno hrála?
V pondělí jsem přinesla z trhu pět čerstvých rajčat.
Nakreslil kozu, ale nenakreslil květinu.
Náš dědeček neběhá v lese.
Je tato voda studená?
Proč Martin vaří kaši?
Chce Eva prodat svůj počítač?
Kůň nespí na poli.
Ženy chtějí pracovat v Praze.
Mira minulý týden běhala v parku.
Laura ráno byla na trhu.
Mira se vrátila s Evou z Prahy.
V pondělí student šel do školy.
Kolik rajčat potřebuje zpěvačka?
Co Eva večer pila?
Kolik fotek mu tvůj bratr chce v neděli poslat?
Martin chce umýt své kolo.
Šli jsme do kanceláře.
Eva prodala své auto, ale neprodala svůj telefon.
Laura každý den otevírá bránu.
Kde králík každý den spí?
Mira v pátek byla smutná.
Teď ukazuje dívce své auto.
Eva dnes koupila židli.
Chce Mira pracovat v nemocnici?
Tato kaše je studená.
Kolik knih Laura v neděli dala Anně?
Mladá žena prodala svůj počítač, ale neprodala svůj dům.
Mladé zpěvačky nechtějí jet do Prahy, protože jsou nemocné.
Moje sestra nechce plavat v jezeře, protože je nemocná.
Moje matka kupuje v obchodě vejce.
Každý den jim Martin pomáhá na zahradě.
Mohan ráno byl velmi unavený.
Učitelky nikdy netančí doma.
Žena minulý týden pracovala na zahradě.
Toto maso nebylo čerstvé.
Zpíval tvůj bratr doma?
Dívky minulý týden byly unavené.
Kolik banánů farmáři chtějí v pondělí koupit?
Zpívá ve škole, protože je šťastná.
Eva ráno byla doma.
Studenti chtějí zavřít bránu.
Můj dědeček řekl: „Tato židle není nová.“
Mohan čte v parku novou knihu.
Co Mohanova teta chce v pátek koupit v obchodě?
Anna šla do parku a naše teta šla do školy.
Farmář nepracuje v kanceláři.
Zítra Mohan chce jíst polévku.
Eva našla své tričko.
Co mladí farmáři ráno viděli na zahradě?
Můj strýc se nevrací z Londýna.
Pavel chce jet do Helsinek a Anna chce jet do Tallinnu.
Chlapec neběhal v lese, protože byl unavený.
Malý chlapec si nikdy nehraje v parku.
Náš dědeček umyl velký talíř a učitelka umyla hrnek.
Kolik klobouků chtějí koupit v obchodě?
Žena chce prodat svou kozu.
Starý muž jí ukazuje svůj dům.
Kdy jim lékaři dali klobouk?
Jedla jsem s Mirou v kuchyni kaši.
Mohan pil vodu, protože měl žízeň.
Každý den zpíváme s Laurou ve škole.
Evin otec ví, že mladí lékaři nešli do obchodu.
Mikkův bratr čeká na zpěvačku.
Mikko chce prodat své auto.
Mohan prodal svůj dům.
Starý lékař teď opravuje počítač.
Můj pes každý den jí maso.
Můj klobouk je černý.
Eva ráno nekoupila tričko.
Proč farmář nenakrmil kočku?
Byly mladé zpěvačky v pondělí v restauraci?
Annin soused ví, že Mikko minulý týden nebyl v Dillí.
Evina sestra řekla: „Tento e-mail není dlouhý.“
Co Laura kreslí doma?
Anna pila vodu, protože měla žízeň.
Naše sestra řekla: „Koně jsou velmi krásní.“
Annin soused chce koupit na trhu mléko.
Klíče nejsou v tašce.
Mohanův strýc každý den posílá studentovi fotky.
Starý lékař neplaval v řece, protože byl nemocný.
Je na posteli dlouhý kabát?
Moje babička ví, že Martin v pátek byl v kuchyni.
Mladé učitelky nepracují doma.
Teď černí koně běhají na poli.
Minulý týden nebyli v Londýně.
Někdy jí pomáhají v kuchyni.
Chce tvůj bratr v pondělí zavřít bránu?
Bílý pes teď plave v řece.
Náš soused teď nečte v kuchyni dopis.
Pavlův bratr není na nádraží.
Můj dědeček jí chléb.
Krávy teď jedí trávu.
Pes neplave v jezeře.
Pavel ví, že děti jsou šťastné.
Jsou na polici dvě krásné fotky?
Učitelka je v Praze.
Náš pes teď pije na zahradě vodu.
Náš dědeček nenapsal Lauře e-mail.
Laura se zeptala: „Kde je deštník?“
Chce koupit maso, kávu a sýr.
Laura se zeptala: „Je tvůj míč na zahradě?“
Anna chce prodat svou krávu.
Moje matka chce číst knihu.
Mira koupila tři nové knihy.
Kolik dopisů napsaly malé děti?
Můj strýc řekl: „Martinův počítač byl rozbitý.“
Můj počítač byl rozbitý.
Mohanova teta minulý týden koupila džus a pomeranče.
Dívka někdy běhá s Pavlem v lese.
Co chce tvůj bratr uvařit?
Muž chce večer pít čaj.
Kdy Laura chce prodat své auto?
Muž koupil banány, ale nekoupil rýži.
Anna nechce opravit svůj počítač.
Chci pít džus, ale nechci pít vodu.
Naše babička je v obchodě.
Dívka si chce hrát se svou babičkou za domem.
Kde dívka teď tančí se svou sestrou?
Mira šla se svým bratrem do lesa.
Annin strýc šel do kanceláře.
Dívky si nikdy nehrají doma.
Laura ví, že černý pes nikdy nepije studenou vodu.
Malý chlapec si chce hrát na zahradě.
Mira v neděli četla v knihovně knihu.
Náš pes není pod stolem.
Chlapci koupili na trhu maso.
Učitelka prodala své kolo.
Moje tričko je bílé.
Pavel neprodal své kolo.
Na stole jsou čtyři jablka.
Staří farmáři chtějí dnes otevřít okno.
Náš kamarád pracuje v Dillí.
Černý kůň teď nejí trávu.
V kanceláři jsou tři nové židle.
Kdo čte doma knihu?
V pátek jsem pracovala v kanceláři.
Martin jde do knihovny.
Jdu s Pavlem na nádraží.
Náš kamarád hledá svou knihu a Mohan hledá svůj deštník.
Každé ráno pracuje v kanceláři.
Mira řekla: „Naše kočka včera pila studenou vodu.“
Mladá učitelka potřebuje máslo, vejce a jablka.
Evino auto není za domem.
Mira teď nekrmí svého králíka.
Toto maso je čerstvé.
Mohan chce bydlet v Tallinnu.
Moje babička jedla kaši, ale nejedla rýži.
Kdo pracuje v obchodě?
Studenti jedí kaši a Eva jí polévku.
Kůň každý den spí pod stromem.
Naše tričko je v tašce.
Zpíval jsem v kuchyni a Pavel zpíval ve škole.
Klíč je na stole.
Mikko potřebuje okurky, džus a vejce.
Psi teď běhají za domem.
Kdo se vrací z trhu?
Laura nakreslila kočku a Mikko nakreslil krásného koně.
Kdy jí Anna ukázala svou fotku?
Staré ženy chtějí jít na trh.
Moje sestra ví, že Mira minulý týden byla nemocná.
Toto auto je velmi malé.
Kdy jsi ztratila svůj klobouk?
Učitelka je v parku.
Kdo se vrátil z Dillí?
Kolik rajčat Laura v neděli přinesla z trhu?
Kolik jablek Anna večer přinesla z trhu?
V pátek si dívka hrála doma.
Na stole byl cukr.
Můj bratr je farmář.
Žena večer četla doma knihy.
Kočka pije na zahradě mléko.
Chtějí děti jít do nemocnice?
Annina teta nejde na trh.
Farmář neběhá v lese, protože je unavený.
Kolik jablek snědl tvůj otec?
Laura se zeptala: „Kde plavala kachna?“
Pod stromem nejsou králíci.
Naše auto není bílé.
Žena chce jít domů, protože je unavená.
Každý den můj otec chodí do knihovny.
Kde bílá koza každý den spí?
Mohan nečekal na Evu.
Martin je na zahradě.
Dívky si nehrály v parku, protože byly nemocné.
Mohan řekl: „Včera jsme nebyli unavení.“
V tašce není čokoláda.
Zpívá tvoje teta doma?
Můj otec neplave v řece.
Učitelky přinesly z kuchyně židle.
Kdo chce v neděli běhat v parku?
Spí králík někdy na zahradě?
Naše babička jedla rýži, ale nejedla polévku.
Žena chce v neděli jíst doma polévku.
Jedla jablka, ale nejedla okurky.
Jí Anna v kuchyni pomeranč?
Dívka si chce večer hrát na zahradě.
Farmář nikdy nekupuje v obchodě maso.
Kam chlapec ráno šel?
Malý chlapec nakrmil svého psa.
V neděli jsme byli v Praze.
Umyl Pavel večer talíř?
Lékař koupil máslo, čokoládu a rajčata.
Náš míč je pod stolem.
Sedí Evin bratr s Mohanem pod stromem?
Učitelka každé ráno plave v řece.
Ženy chtějí koupit rajčata a džus.
Mladá učitelka nikdy neplave v řece.
Co dívka četla v knihovně?
Jedla Laura v neděli s Mirou v restauraci rýži?
Mohan ví, že můj bratr je v Praze.
Lékař ráno pil na zahradě kávu.
Učitelka se zeptala: „Kde je kočka?“
Chce pracovat v obchodě.
V pondělí žena chce koupit červené květiny.
Moje teta každé ráno prodává květiny.
Můj otec ví, že farmář čekal na ni.
Můj bratr nechce nakrmit koně.
Martin čte doma knihu.
Můj kamarád je lékař.
Chce učitelka napsat dlouhé e-maily?
Můj strýc není lékař.
Můj kamarád řekl: „Taška je pod stolem.“
Náš otec koupil chléb a mléko.
Mira ví, že Mikko v neděli nebyl nemocný.
Chce opravit s Evou své auto?
Moje matka umyla své kolo, protože bylo špinavé.
Moje matka chce prodat svůj dům.
Pije pes na zahradě vodu?
Kachna plavala v řece.
Můj strýc je v obchodě.
Jí tvoje matka pomeranč?
Kdo šel do knihovny?
Pavel zavřel okno a Miřin strýc zavřel bránu.
Na polici je fotka.
Běhá chlapec často v lese?
Můj dědeček chce jíst čerstvý chléb.
Tyto květiny nejsou bílé.
Anna nechce koupit auto, protože je drahé.
Naše teta se zeptala: „Co jí malá koza?“
Můj soused viděl králíka a Pavel viděl krásného ptáka.
Mikko nechce dnes opravit kolo.
Kachna včera neplavala v jezeře.
Zpěvačka chce dnes koupit čaj a mléko.
Kolik rajčat potřebuje Mikko?
Kdo chce jít do parku?
Na stole byly dvě knihy.
Co pil Annin bratr?
Mikko napsal Martinovi dva dopisy.
Kdy farmář zpíval doma?
Laura jí velký pomeranč.
Tito psi jsou velcí.
Mohan řekl: „Tento e-mail není dlouhý.“
Děti snědly tři vejce, protože měly hlad.
Stará žena nikdy neplave v řece.
Mladý farmář pije na zahradě kávu.
Muž včera přinesl modrý hrnek.
Chci koupit banány, kávu a rýži.
Mohan chce jít do knihovny.
Lauřina babička chce koupit jablka, okurky a kávu.
Opice někdy jí sladké pomeranče.
Proč Mohan nevaří kávu?
Laura v pátek nebyla v nemocnici.
Kdy tvůj strýc prodal svůj telefon?
Kdy Anna chce koupit šest rajčat?
Farmáři jeli s Mohanem do Dillí.
V ledničce nebyly okurky.
Student myje okno a Martin myje talíř.
Laura ví, že moje babička není nemocná.
Chceme pít čerstvý džus, ale nechceme pít studenou vodu.
Naše teta jedla polévku, ale nejedla maso.
Plavou kachny často v jezeře?
V ledničce jsou dvě okurky.
Moje matka v pátek našla svůj klobouk.
Potřebuji nový počítač, ale nepotřebuji židli.
Pavel bydlí s Martinem v Tallinnu.
Lékař nejde do knihovny, protože je nemocný.
Mohanovo auto je za domem.
Martin nakrmil svého koně.
Pavel často jí kaši.
Mikkova matka pila černý čaj.
Jsou tyto domy velké?
Večer si chlapec hrál za domem.
Co chce Anna koupit?
Hraje si dívka doma?
Můj telefon je nový.
Králík spí na zahradě.
Kde tančila s Martinem?
Martinův strýc je zná.
Kolik kabátů Eva chce koupit na trhu?
Moje matka ráno neuvařila rýži.
Toto kolo je nové.
Martin ví, že Pavel neplave v řece.
Lauřin strýc nepíše e-maily.
Jsou pod stolem tři černé tašky?
Tato kniha je dlouhá.
Lauřin králík někdy běhá za domem.
Chci prodat svůj dům, ale nechci prodat svůj počítač.
Moje babička jedla doma rýži.
Kde je tvůj kabát?
Mohan viděl na zahradě kachnu.
Mohan hledá svůj klobouk.
Mira myje své kolo a student myje své auto.
Žena nepomáhá Anně, protože je unavená.
Mikkův bratr nechce v neděli jet do Londýna.
Kdy Mohanův otec čekal na Miru?
V pátek dívka jedla v restauraci polévku.
Martin chce koupit kolo.
Náš bratr má rád kachny.
Lékaři dnes byli na trhu.
Chci večer jít do obchodu.
Tato fotka není krásná.
Kolik pomerančů starý lékař dal zpěvačce?
Kde dnes koupili maso?
Snědl chlapec večer čtyři rajčata?
Farmáři dnes nekoupili talíř.
Proč pomohla svému dědečkovi?
Moje sestra chce pít s Laurou doma kávu.
V ledničce byla čtyři vejce.
Chce večer koupit okurku?
Co Martin chce uvařit v kuchyni?
Chce tvoje teta v neděli pít v kuchyni kávu?
Můj otec našel svůj klíč, ale nenašel své tričko.
Přinesli jsme ze zahrady tři květiny.
Martinův kamarád nekoupil kolo, protože bylo drahé.
Moje matka řekla: „Malá opice každý den jí banány.“
Učitelka jela do Tallinnu.
Večer viděl dva psy.
Kdo včera umyl okno?
Naše kočka jí sýr.
Mohanova teta chce koupit sýr, ale nechce koupit okurky.
Čte Eva v knihovně knihu?
Mohan chce koupit chléb, pomeranče a maso.
Proč chceš pít mléko?
Lauřin otec potřebuje auto a moje sestra potřebuje deštník.
Každý den jim Mira píše dopisy.
Každý den staří muži zpívají na zahradě.
Evino kolo je červené.
Kdy jsi jedla vejce?
Mladá učitelka řekla: „Kabáty byly velmi drahé.“
Lékař koupil na trhu červený kabát.
Mikko neviděl na zahradě králíka.
Annin bratr řekl: „V neděli jsem uvařil rýži.“
Byla na polici káva?
Anna se zeptala: „Myješ hrnek?“
Moje babička nám večer neukázala své auto.
Dívka ti často píše dopisy.
Každé ráno student posílá muži fotky.
Můj strýc nepracuje doma, protože je nemocný.
Tato brána je zelená.
Mladá zpěvačka je ve škole.
Kolik tašek tvůj otec dnes koupil?
Malá kachna neplavala v jezeře.
Jí starý muž často chléb?
Vrátila se Laura z knihovny?
Mikko nešel do kanceláře, protože byl nemocný.
Kam chtějí studenti jít?
Anna ví, že čokoláda není drahá.
Pes minulý týden pil v kuchyni čerstvé mléko.
Martin chce pít kávu.
Snědla tvoje babička tři vejce?
Miřina teta umyla okno, ale neumyla hrnek.
Náš kamarád spí doma, protože je unavený.
Pes běhá na poli.
Na poli je krásný kůň.
Každý den pije mléko.
Co chce tvoje teta koupit?
Koupili jablka, ale nekoupili rajčata.
V neděli pila čaj.
Eva ví, že Mohanův deštník není černý.
Laura ví, že student je v kuchyni.
Můj bratr je lékař.
Kdy farmář koupil na trhu čtyři velká jablka?
Stará žena jí nikdy neposílá fotky.
Vrací se Martinův soused z trhu?
Mikko čeká na svou sestru v parku.
Kdy muž prodal svého koně?
Králíci běhají na poli.
Žena nejde do kanceláře.
Mikkův kamarád je v obchodě.
Víme, že mléko je velmi studené.
Martin chce pít vodu, protože má žízeň.
Mira někdy pomáhá farmáři v kuchyni.
Chlapec neběhá v parku.
Eva každé ráno vaří doma kaši.
Kdy děti běhaly v lese?
Zpěvačka v pátek neplavala v řece.
Zpěvačka nikdy nepije čaj.
Kůň často běhá na poli.
Kdo chce pomoct Lauře na zahradě?
Malá opice jí pomeranče.
Potřebuji okurky a moje teta potřebuje rajčata.
Mira ví, že Laura nepila kávu.
Pod stromem byli dva koně.
Kdo chce koupit v obchodě sladká jablka?
Pije Pavel každé ráno mléko?
Lékař má rád kachny.
Laura ukázala své matce své kolo.
Proč tvoje matka nechce běhat v parku?
Muž včera měl žízeň.
Proč tvůj dědeček umyl talíř?
V pátek chceme spát doma.
Annina sestra jde domů.
Evina babička chce ukázat svému kamarádovi své auto.
Můj bratr má hlad.
Co chce Eva napsat?
Ráno jsem byla v Londýně.
V neděli lékař chce koupit sýr a maso.
Našla jsem na nádraží nový míč.
Mira každý den plave v jezeře.
Eva jde do kanceláře.
Pracuje Anna každý den v kanceláři?
Moje sestra spí na zahradě, protože je unavená.
Dívka včera byla v kuchyni.
Anna umyla okno a můj strýc umyl hrnek.
Chlapec řekl: „Tento džus není studený.“
Mikko chce umýt své auto za domem.
Kde Evina sestra chce umýt své kolo?
Na posteli jsou dva černé kabáty.
Chce Mikko večer ukázat zpěvačce svůj dům?
Mira potřebuje rýži, vejce a rajčata.
Kolik e-mailů Mikko chce poslat Miře?
Ráno malé kachny plavaly v jezeře.
Pes každý den plave v řece.
Každé ráno opice jí pomeranče.
Lauřina teta řekla: „Tyto klobouky jsou černé.“
Pavlova teta nejela do Prahy, protože byla nemocná.
Je tvůj deštník v tašce?
Teď moje matka běhá v parku.
Co Miřin strýc chce pít v kuchyni?
Martin chce prodat svůj počítač, protože je starý.
Žena viděla starého farmáře na trhu.
Minulý týden nepil čerstvé mléko.
Chtějí koupit počítač, protože je levný.
Moje teta chce ukázat Pavlovi své auto.
Každý den Annin pes jí sýr.
Eva chce pracovat v Helsinkách.
Mikko chce v pátek pít kávu.
Máslo bylo velmi drahé.
Můj dům nebyl drahý.
Chtějí pít se svou babičkou čaj.
Moje matka řekla: „Nejsme unavení.“
Na stole není voda.
Proč pes nepije studenou vodu?
Bydlí s Martinem v Londýně.
Eva nezpívá ve škole, protože je smutná.
Můj bratr neběhá v lese.
Evina kniha je stará.
Tato brána je těžká.
Měly děti v pondělí hlad?
Jedou mladé zpěvačky do Helsinek?
Student každý den plave se svou sestrou v řece.
Večer Mohan umyl své kolo.
Moje sestra se minulý týden vrátila z Prahy.
Martin nechce jít do knihovny, protože je nemocný.
Zpěvačka bydlí v Londýně.
Můj kamarád ráno byl unavený.
Chce tvoje babička číst v knihovně knihu?
Eva četla pod stromem zajímavou knihu.
Mikko ví, že tito králíci jsou velmi malí.
Děti plavaly v jezeře a Martin plaval v řece.
Dívky našly v parku modrý deštník.
Tančíš teď v parku?
Kdy muž koupil na trhu čtyři jablka?
Moje sestra večer koupila kávu a vejce.
Spal pes v parku?
Naše babička zpívá doma.
Evina babička ví, že stůl není velký.
Kam chceš večer jít?
Každé ráno moje sestra chodí do knihovny.
Kde tě viděly děti?
Bílá kachna často plave v řece.
Mikko někdy posílá svému strýci e-maily.
Každé ráno jí maso.
Můj soused zpíval v kuchyni a Eva zpívala ve škole.
Byla tato kniha drahá?
Můj otec včera jedl v restauraci polévku.
Vím, že Martin pracuje doma.
Mira chce otevřít bránu.
Učitelka každé ráno jí v restauraci polévku.
Dívky jedí na zahradě pomeranč.
Ráno zpívali ve škole.
Pavel ví, že Martinův počítač je velmi starý.
Anna minulý týden byla velmi šťastná.
Laura ví, že Miřin kamarád dnes byl nemocný.
Laura koupila jablka a muž koupil květiny.
Mladá žena v neděli byla unavená.
Na stole je káva.
Opravuje se svou tetou kolo.
Co tvůj otec dnes našel?
Tyto krávy jsou velmi velké.
Eva chce plavat s Laurou v řece.
Víme, že moje teta má žízeň.
Často posílá zpěvačce krásné fotky.
Tato okna jsou čistá.
Prodávají často na trhu pomeranče?
Mikko chce nakrmit svého psa.
Lékař chce tančit na zahradě, protože je šťastný.
Farmář prodává na trhu květiny.
Někdy plavou s Mirou v řece.
Potřebují sýr, čokoládu a čaj.
Uvařila tvoje teta v kuchyni polévku?
Každý den Martin vaří v kuchyni čaj.
Moje matka nejede do Helsinek.
Nakrmila jsem svého psa a náš kamarád nakrmil malou kočku.
Mikko jim chce dát květiny.
Anna potřebuje sýr, čaj a cukr.
Každé ráno Eva krmí svého králíka.
Každý den jím s Mirou v restauraci rýži.
Mladá zpěvačka včera nakrmila svého koně.
Můj strýc našel své tričko.
Naše matka je učitelka.
Pavlův kamarád jí banán.
Můj pes spal v kuchyni.
Našel jsem pod stromem nový míč.
Naše kolo je za domem.
Chlapec koupil banán, ale nekoupil čerstvou okurku.
Malá dívka si nehraje doma, protože je nemocná.
Náš bratr v pátek měl hlad.
Martin dnes byl v parku.
Můj soused ho viděl na trhu.
Můj strýc nikdy neběhá v lese.
Martinův kamarád přinesl ze zahrady okurky.
Děti chtějí koupit jablka, kávu a pomeranče.
Martin ráno zavřel okno.
Velký kůň v neděli nespal pod stromem.
Anna ví, že lékař nejí v kuchyni pomeranč.
Chci prodat své auto, ale nechci prodat svůj dům.
Chceme jíst vejce a farmář chce jíst chléb.
Večer můj strýc koupil červený kabát.
Anna řekla: „Můj pes někdy plave v jezeře.“
Mira včera šla do kanceláře.
Mikko chce koupit čerstvý chléb, ale nechce koupit jablka.
Mohan teď nečte e-maily.
Kočka pije na zahradě čerstvé mléko.
Zpívali jsme na zahradě a Pavel zpíval ve škole.
Naše kočka není černá.
Jsou pod postelí tři míče?
Kolik ptáků tvoje teta viděla v lese?
Muž jedl horkou polévku.
Byla mladá učitelka dnes v nemocnici?
Mohan pracuje v restauraci.
Moje teta chce zavřít bránu.
Naše kočka nikdy nepije vodu.
Co jedla s Evou?
Minulý týden koupili starý dům.
Mira má velkou krávu.
Evin kamarád v pondělí koupil na trhu máslo.
Ukazuje učitelka svému dědečkovi své kolo?
Můj dědeček teď nezpívá doma.
Pije tvůj bratr každé ráno v restauraci čaj?
Fotka je na polici.
Martin večer dal farmáři šest květin.
Mira chce nakrmit svou kočku.
Kdo se teď vrací s Mirou z trhu?
Naše sestra nejede do Prahy.
Kdo někdy jí kaši?
Můj kamarád přinesl pět rajčat.
Studenti nikdy nepijí čaj.
Prodala Anna svůj počítač?
Muži koupili džus, maso a vejce.
Co chce dát Evě?
Minulý týden student běhal v parku.
Můj soused četl doma e-mail.
Jí tvůj pes každý den sýr?
Laura dnes nebyla v Helsinkách.
Učitelky chtějí koupit zelené kolo.
Proč malé dívky koupily kávu?
Co nakreslili malí chlapci?
Otevřela učitelka dnes bránu?
Kde jsi večer pracovala?
Pavlova matka večer umyla své kolo.
Děti jedí kaši a muž jí maso.
Chce Annin kamarád zpívat doma?
Naše matka pije doma kávu.
Jí Martin často se svou tetou kaši?
Evin soused chce prodat svůj počítač.
Večer nebyla v Tallinnu.
Můj otec každé ráno prodává na trhu krásné květiny.
Eva ztratila svůj deštník na trhu.
Můj pes nejedl maso.
Moje sestra ví, že studenti ráno byli velmi šťastní.
Naše matka řekla: „Minulý týden jsme měli hlad.“
Mikko chce pít v kuchyni čaj.
Kdy dala Evě pomeranč?
Na stole byla polévka.
Eva bydlí s Mikkem v Praze.
Večer je můj dědeček viděl v parku.
Martin nikdy nepomáhá Lauře.
Mira není v Helsinkách.
Byla na zahradě květina?
Eva minulý týden hledala své tričko v kuchyni.
Dívka často tančí doma.
Chci napsat svému dědečkovi dlouhý e-mail.
Pavel chce tančit se svým otcem v parku.
Mira hledá svou knihu na zahradě.
Mira chce pít doma čaj.
Mira jedla maso, ale nejedla jablka.
Náš telefon byl rozbitý.
Chce stará žena večer koupit nový počítač?
V pátek byli v kuchyni.
Četl Martinův otec doma e-maily?
Kdo zpívá s Martinem ve škole?
Jsou tito koně bílí?
Kde Eva v pátek hledala své tričko?
Chce koupit banány, okurky a maso.
Dnes jedl červená jablka.
Co chtějí děti jíst?
Chceme jít domů, protože jsme unavení.
Na zahradě jsou tři květiny.
Dnes moje teta chce spát doma.
V pondělí mladá učitelka zavřela bránu.
Vrací se Mikko s Mohanem ze školy?
V pátek byli v Tallinnu.
Můj otec chce koupit židli, protože je levná.
Učitelka v neděli snědla dvě vejce.
Můj strýc chce pít vodu.
Kdo chce nakrmit černou kozu?
Lauřin dědeček uvařil v kuchyni kaši.
Mikko šel se svým bratrem domů.
Mohan našel svůj míč a můj soused našel svou knihu.
Mira řekla: „Náš kabát není na posteli.“
Teď čte na zahradě knihu.
Nechce v pondělí spát na zahradě.
Kůň neběhá za domem.
Martin chce dnes jíst vejce.
Minulý týden ukázal Anně své kolo.
Děti nikdy nepíšou dopisy.
Zpěvačka často vaří doma polévku.
Mladý farmář každý den pracuje na zahradě.
Nechceme dnes jít do parku.
Tato voda byla velmi studená.
Byly na stole dvě fotky?
Mikko neběhá v parku.
Co zpěvačka jí v kuchyni?
Pavel chce nakreslit ve škole bílého koně.
Mikko v pondělí šel domů.
Eva jde do školy a náš kamarád jde do obchodu.
Mikko někdy pije čaj.
V neděli Eva pila vodu.
Naše teta chce pít studenou vodu.
Kdy chceš jíst kaši?
Moje matka řekla: „Naše tričko je velmi špinavé.“
Nečetl knihu, protože byl unavený.
Pes ráno jedl sýr.
Koza minulý týden nespala na zahradě.
Byli v lese dva ptáci?
Martinova sestra je učitelka.
Pavlův pes sedí v kuchyni.
Laura nejela do Londýna, protože byla nemocná.
Muž jedl maso, ale nejedl kaši.
Minulý týden otevřel okno.
Annin pes někdy pije mléko.
Učitelka nechce pomoct svému dědečkovi.
Teď můj králík spí pod stromem.
Vím, že naše teta je unavená.
Na stole je vejce.
Můj otec ví, že Mikkův bratr v pondělí nebyl nemocný.
Jsou na polici dvě staré knihy?
Moje matka jí banán.
Lékaři spí pod stromem, protože jsou unavení.
Mikko jede do Tallinnu.
Pták nesedí na zahradě.
Moje sestra ráno šla do knihovny.
Můj strýc v pondělí neměl žízeň.
Mladý lékař nešel na trh, protože byl nemocný.
Ráno jsme nebyli v nemocnici.
Pijí malé kočky někdy v kuchyni mléko?
Kdo uvařil v kuchyni rýži?
Mohan chce tančit v parku.
Pavel ráno byl šťastný.
Můj kamarád včera byl v restauraci.
Máme psa a starý muž má míč.
Martinovo tričko je velmi levné.
Mira chce spát na zahradě.
Můj strýc prodal svůj telefon.
Náš bratr ráno byl smutný.
Minulý týden chlapci koupili rajčata, vejce a kávu.
Náš kamarád nikdy nepracuje na zahradě.
Pavel chce jet do Dillí a Anna chce jet do Prahy.
Kde tvoje sestra teď tančí?
Můj počítač je rozbitý.
Naše babička jedla kaši, ale nejedla rýži.
Annina matka nejí polévku.
Můj kamarád každý den jí doma kaši.
Pavel je v Helsinkách.
Mladá zpěvačka čekala na svou tetu na nádraží.
Moje matka potřebuje čokoládu a čaj.
Byla Anna v pátek na zahradě?
Martin potřebuje banány a jablka.
Mladá učitelka čekala na ně.
Kde farmáři chtějí pít s Pavlem čaj?
Tyto květiny jsou velmi krásné.
Je Pavlův dům nový?
Kočka pije v kuchyni vodu.
Mohan nechce koupit stůl, protože je drahý.
Poslala zpěvačka Evě dopis?
Můj pes pil na zahradě vodu.
Plavala jsi minulý týden v řece?
Miřina taška není těžká.
Kdo každý den otevírá okno?
Kdo minulý týden otevřel okno?
Nechci běhat v lese, protože jsem unavený.
Mira minulý týden četla v kuchyni dlouhý e-mail.
V pondělí nakreslila králíka.
Pod postelí je klíč.
Chlapec řekl: „Pes večer nespal pod stolem.“
V neděli bílý králík spal na zahradě.
Dnes chci nakrmit svou kozu.
Mohan jí kaši, protože má hlad.
Náš klobouk není na posteli.
Martin se zeptal: „Kde je kniha?“
Bílá koza teď jí trávu.
Jeli jsme do Prahy a Mohan jel do Londýna.
Chlapec nám chce napsat dopisy.
Lauřin soused je v Tallinnu.
Proč lékaři chtějí poslat studentovi staré fotky?
Mladý lékař není v kuchyni.
Pod stolem byly tři deštníky.
Byla v parku bílá kachna?
Můj bratr otevřel okno a Mohan otevřel bránu.
Mikko nikdy nepije kávu.
Koupila jablka a chléb.
Děti jdou do knihovny.
Moje matka ví, že moje babička nespí pod stromem.
Kde chce Annina babička bydlet?
Můj otec četl novou knihu a moje teta četla dlouhé dopisy.
Kolik banánů studenti v pátek snědli?
Kde tvůj strýc často pracuje?
Chci prodat své auto.
Je tvůj telefon starý?
Staří farmáři jdou do knihovny.
Co čte Evin strýc?
Dívka si nehrála za domem.
Ráno jsme byli velmi unavení.
Kdy chce pít v restauraci černý čaj?
Mikko nakreslil psa, ale nenakreslil kozu.
Proč tvůj soused nezavřel bránu?
Chceme otevřít okno, ale nechceme otevřít bránu.
Malá opice nejí jablka.
Je Pavel na trhu?
Můj dědeček nechce zítra jít do obchodu.
Martinův bratr jedl rýži, ale nejedl čokoládu.
Mira řekla: „Pes nepije mléko.“
Moje babička jí chléb.
Kde byly malé děti ráno?
Student píše Miře e-maily.
Moje matka nepracuje na zahradě.
Dívka se vrací se svým kamarádem z Tallinnu.
Malý pes nepije v kuchyni mléko.
Psi si hrají na zahradě.
Nakreslila jsem koně a Pavel nakreslil černou kočku.
Proč muž pije čaj?
Víme, že můj králík je pod stromem.
Toto jablko je zelené.
Kdy Mikko šel do kanceláře?
Moje sestra neplave v jezeře, protože je nemocná.
Ženy chtějí jíst rýži, protože mají hlad.
Anna jí polévku a Evina teta jí rýži.
Lékař nechce číst knihu, protože je unavený.
Můj kamarád ví, že Pavel chce bydlet v Dillí.
Náš dědeček tě v pátek neviděl.
Mladý lékař šel do školy a malí chlapci šli do obchodu.
Náš soused nikdy nejí horkou polévku.
Student je velmi šťastný.
Vím, že jablko není velké.
Mikkův pes je v parku.
Na stole je sýr.
Proč Eva prodala své auto?
Je Miřin míč žlutý?
Chlapec koupil čokoládu a maso.
Pracoval jsi v kanceláři?
Je tvoje kočka pod postelí?
Má malá dívka ráda králíky?
Malé dívky zpívají ve škole a Mohan zpívá v kuchyni.
Učitelka nechce prodat svůj telefon.
Je tvůj pes bílý?
Laura chce jít do parku.
Proč Laura nevaří polévku?
Martin řekl: „Můj klobouk je zelený.“
Na střeše byla opice.
Snědl Mohan minulý týden jablko?
Kozy každý den jedí trávu.
Na stole je okurka.
Náš soused pracuje v nemocnici.
Co chce dívka jíst?
V ledničce není máslo.
Moje taška není v kuchyni.
Pes večer pil v kuchyni mléko.
Kolik triček chce tvůj dědeček koupit?
Byla na zahradě malá kachna?
Anna prodává čerstvé mléko.
Muž často plave v jezeře.
Zpěvačka v pátek netančila na zahradě.
Náš kamarád se zeptal: „Je voda studená?“
Chlapci si někdy hrají v parku.
Anna je v kuchyni.
Kolik talířů má tvůj strýc?
Víme, že Mikko nikdy nevaří kaši.
Co tvoje babička dnes přinesla z kuchyně?
Co Mohan pije v kuchyni?
Byl tento banán levný?
Králíci každé ráno běhají za domem.
Co Mikko napsal svému kamarádovi?
Náš kamarád ví, že učitelka je v parku.
Mira chce bydlet v Helsinkách a Mohan chce bydlet v Tallinnu.
Anna řekla: „Klíč je pod postelí.“
Můj otec se vrátil z Prahy.
Učitelka ráno nejela do Tallinnu.
Mira nechce večer koupit květiny.
Můj bratr potřebuje džus, rajčata a banány.
Kolik okurek Mohan přinesl ze zahrady?
Můj otec umyl své kolo, protože bylo špinavé.
Annin otec pracuje v nemocnici.
Králík často jí trávu.
Malá dívka si nechce hrát na zahradě.
Dívka snědla dvě jablka, protože měla hlad.
Kráva spí pod stromem.
Lauřin dědeček nechce plavat v řece, protože je nemocný.
Dala jsi jim ráno míč?
Mohan je v neděli viděl.
Mikko prodává na trhu květiny.
Kdo chce jet do Tallinnu?
Mikko minulý týden nejedl v kuchyni polévku.
Mikko každý den krmí svou kozu.
Mikkův klíč je v tašce.
V parku je pes.
Annin soused nejde domů.
Kdo jí často posílá dopisy?
V pátek nakreslila ve škole velký dům.
Martin je ve škole.
Mikko běhá v parku.
Můj pes nikdy nepije na zahradě mléko.
Farmáři šli na trh a učitelka šla do obchodu.
Chce tvůj dědeček nakrmit kozu?
Jsou v ledničce dvě vejce?
Náš dědeček ví, že stůl není nový.
Chceme běhat v parku.
Učitelka chce prodat svůj počítač, protože je starý.
Zítra lékaři chtějí tančit v parku.
Annina teta nepracuje v restauraci.
Má tvoje teta hlad?
Chtějí chlapci plavat v řece?
Kde mladá zpěvačka umyla své kolo?
Bílá kočka pije vodu.
Nekreslím ve škole žlutého ptáka.
Kdy Annina kočka jedla maso?
Proč mladý farmář jde do parku?
Anna jim chce dnes ukázat svůj dům.
Mohan včera byl v knihovně.
Dnes jsem jedla v kuchyni rýži.
Potřebuje Anna pět rajčat?
Moje matka ví, že muž ráno byl ve škole.
Mladá zpěvačka v pátek viděla Mikka.
Kde Mohan chce koupit velká rajčata?
Tento stůl je malý.
Martin včera byl velmi šťastný.
Nepracovali jsme na zahradě.
Chceme jim v pátek dát dvě květiny.
Martin ví, že student je v Helsinkách.
Kdo chce otevřít okno?
Naše matka snědla banán, protože měla hlad.
Anna dnes nebyla nemocná.
Proč Mira nechce koupit tašku?
Student každé ráno kupuje v obchodě džus.
V pondělí byl na trhu.
Mikko jí banán a Mohan jí pomeranč.
Vím, že Mohan je smutný.
Kdy žena otevřela okno?
Na polici byly tři malé hrnky.
Toto rajče je velké.
Mira teď jede do Londýna.
Laura řekla: „Malí králíci teď nesedí na zahradě.“
Pavlův kamarád chce dnes dát Martinovi květinu.
Martin řekl: „Jsme v Dillí.“
Jí tvůj králík každé ráno jablka?
V neděli jsem neposlal své matce dlouhé dopisy.
Za domem jsou dvě malá auta.
Opice si každé ráno hrají za domem.
Plave teď v řece?
Mikkův strýc řekl: „Tato čokoláda byla velmi drahá.“
Eva ráno měla hlad.
Sedí králík pod stromem?
Na stole nebyla jablka.
Zpěvačka večer přinesla z trhu dvě jablka.
Muž pomohl své tetě v kuchyni.
Zpívala jsem v kuchyni.
Martinova kniha není na stole.
Moje teta pracuje doma.
Mladí farmáři teď tančí na zahradě.
Mira chce nakreslit malou kozu.
Muž není v Tallinnu.
Tento stůl je těžký.
V neděli moje babička jedla polévku.
Náš bratr nechce koupit nový míč.
Martin nikdy nekrmí psa.
Můj kamarád koupil telefon, protože byl levný.
Byla na stole rýže?
Ptáci sedí na zahradě.
Ráno zpěvačka přinesla ze zahrady rajčata.
Můj kamarád běhá v lese.
Psi ráno plavali v řece.
Laura chce zpívat s Evou v kuchyni.
Tento klíč je malý.
Kůň nikdy neběhá na poli.
Kdo chce v pátek tančit s Evou v parku?
Chlapec včera přinesl šest okurek.
Proč si kočky hrají na zahradě?
Martin v pondělí jedl maso.
Mikko jde domů, protože je unavený.
Poslal tvůj otec Mohanovi e-maily?
Annin soused se zeptal: „Co Evina kočka pila na zahradě?“
Mira mu v neděli dala knihy.
Kdo přinesl z kuchyně vodu?
Laura večer byla nemocná.
Večer jsme se nevrátili z Londýna.
Kočka spí na posteli.
Zpívám ve škole, protože jsem šťastná.
Mohan nevaří doma kávu.
Proč Anna nezpívala ve škole?
Mohan neběhá v parku, protože je unavený.
Moje babička nemá hlad.
Byly na stole tři dopisy?
Laura často kupuje velká rajčata.
Můj pes neběhá za domem.
Mira čeká na ně na nádraží.
Vaří Anna doma rýži?
Laura prodala svůj počítač.
Náš otec řekl: „Náš deštník není v tašce.“
Naše babička chce v pondělí jíst okurky.
Zpěvačka má ráda koně a Mira má ráda ptáky.
Kolik jablek včera snědla?
Martin ví, že Eva večer byla v Praze.
Byla Annina teta v pátek unavená?
Malé děti si teď hrají v parku.
Co dívka chce jíst s Martinem v kuchyni?
Muž nespí na zahradě.
Kdy Pavlův strýc umyl hrnek?
Mikko řekl: „Kočky nejedí sýr.“
Chlapec nikdy nekrmí svého psa.
Včera malý pes pil na zahradě mléko.
Kde student jí rýži?
Dnes si dívky hrály na zahradě.
Zpěvačka nechce koupit kolo, protože je drahé.
Můj strýc je v Dillí.
Malý pták sedí na zahradě.
Kdy tvoje matka četla v kuchyni knihu?
Stará žena má ráda sýr.
Přinesla Miřina teta minulý týden šest jablek?
Kdy student běhal v lese?
Laura každý den krmí koně.
Martin pil čaj, ale nepil džus.
Pavel pomáhá studentovi v kuchyni.
Minulý týden můj bratr pil čaj.
Běhá králík teď za domem?
Potřebují vejce, máslo a banány.
Starý farmář nikdy neplave v řece.
Dnes jsem koupil džus a čokoládu.
Tato kočka je bílá.
Kdo chce jíst rýži?
Bílá kachna nikdy neplave v řece.
Ráno jsme nenapsali e-mail.
Mikko prodal své kolo a můj otec prodal svůj telefon.
Nakreslila velkou opici, ale nenakreslila kočku.
Pavel nečte starou knihu, protože je unavený.
Dnes můj dědeček chce pomoct mladému muži na zahradě.
Kde Eva umyla své auto?
Mira se vrátila z Londýna.
Co mladá zpěvačka teď čte?
Každý den pije džus.
Kolik hrnků má tvůj dědeček?
Muž koupil židli, ale nekoupil dům.
Lékaři bydlí v Tallinnu.
Chce spát na zahradě, protože je unavený.
Kdo chce koupit okurku?
Mohan chce jít do školy.
Dnes naše babička prodala své kolo.
Kdo v neděli jel do Tallinnu?
Anna včera jedla se svým kamarádem polévku.
Laura řekla: „Tato okna jsou velmi malá.“
Laura řekla: „Máslo je velmi drahé.“
Učitelka chce koupit na trhu džus.
Laura v pátek byla velmi unavená.
Můj králík každé ráno jí trávu.
Kde si děti někdy hrají?
Dívky si chtějí v pondělí hrát za domem.
Kdy jsi prodal svého koně?
Lékař chce v pátek koupit kávu.
Lékař koupil klobouk a Anna koupila čtyři vejce.
Náš kamarád ví, že Martin nechce prodat svou krávu.
Koupili máslo, rajčata a banány.
Student každý den tančí na zahradě.
Učitelka řekla: „Můj míč je pod postelí.“
Annin soused tančil na zahradě a Mohan tančil v parku.
Pavel mi nechce pomoct, protože je unavený.
Naše babička ví, že Mikko je smutný.
Je v ledničce čerstvý džus?
Můj soused nechce plavat v jezeře, protože je nemocný.
Naše teta jde domů, protože je unavená.
Mikkův králík není bílý.
Kachna plavala v jezeře.
Chceme pít mléko, ale nechceme pít čerstvý džus.
Laura často pije vodu.
Co v pondělí jedli doma?
Laura potřebuje džus, čokoládu a rýži.
Eva ví, že opice nikdy nejí pomeranče.
Tričko je v tašce.
Proč Mikko plaval v jezeře?
Polévka je velmi studená.
Mohan každé ráno posílá svému otci dlouhé dopisy.
Víme, že klíč je velmi malý.
Žena čte knihy a Martin čte dopisy.
Pavlův strýc někdy pracuje v kanceláři.
Kde byla Anna ráno?
Proč Mikko chce pracovat v knihovně?
Mohan chce prodat své kolo, protože je staré.
Kde Mohanův králík někdy spí?
Dívka včera byla na trhu.
Je tvůj soused v Dillí?
Pes často plave v řece.
Martin chce umýt své kolo, protože je špinavé.
Brány jsou velmi staré.
Kupujeme na trhu máslo.
Mohanova matka nepřinesla rajčata.
Student chce v neděli plavat s Mohanem v jezeře.
Naše babička v pátek nebyla v obchodě.
Malí chlapci chtějí večer koupit na trhu dva míče.
Náš pes je velký.
Malé děti běhaly v lese a učitelky běhaly v parku.
Muž čeká na Pavla.
Můj soused jim chce zítra dát dva deštníky.
Pije Pavlova matka s Mikkem čaj?
Učitelka krmí velkého psa a Eva krmí kozu.
Co koupila v obchodě?
Anna minulý týden byla ve škole.
Eva chce koupit rajčata, rýži a čokoládu.
Student koupil džus, vejce a okurky.
Zpíval jsem na zahradě a Anna zpívala doma.
Farmář nespí pod stromem.
Mira se zeptala: „Co tvůj pes teď jí?“
Je tvůj soused lékař?
Minulý týden jsem neprodala své kolo.
Kde kočky každé ráno pijí vodu?
Mladá žena zná malou dívku.
Můj dědeček se vrací z Dillí.
Eva někdy pomáhá svému kamarádovi v kuchyni.
Chce bydlet v Tallinnu.
Mladá učitelka nikdy nepracuje doma.
Kdy chce zavřít bránu?
Mohanův soused řekl: „Vejce je čerstvé.“
Lékaři uvařili rýži, ale neuvařili kávu.
Co Mira kreslí doma?
Pes spí v kuchyni.
Každý den jím doma maso.
Chceme zpívat ve škole.
Žena přinesla židle, ale nepřinesla talíře.
Koupil Mikkův dědeček v pondělí na trhu květiny?
Náš soused má rád banány, ale nemá rád pomeranče.
Mikko řekl: „Květina je červená.“
Mikkova sestra v pátek neplavala v jezeře.
Ukazuje zpěvačka teď své babičce svůj dům?
Moje matka dala učitelce bílý klobouk.
Anna netančí na zahradě, protože je unavená.
Eva otevřela okno, ale neotevřela bránu.
Mira včera byla nemocná.
Mira šla domů, protože byla unavená.
Čteme v kuchyni dlouhé e-maily.
Kdy Pavel přinesl ze zahrady šest rajčat?
Můj bratr teď prodává na trhu sýr.
Mikko ví, že Mohanův otec je nemocný.
Jdeš teď do obchodu?
Umyl okno, protože bylo špinavé.
Farmář večer šel do parku.
V kuchyni je bílý pes.
Miřina kočka nejedla maso.
Mohan řekl: „Můj kabát je na posteli.“
Mikko nekoupil auto, protože bylo drahé.
Velký pes si nikdy nehraje za domem.
Moje matka ráno neuvařila polévku.
Na stole jsou dva telefony.
Mohan chce v pátek nakreslit koně.
Mohan má dvě trička.
Laura chce číst zajímavou knihu.
Na polici byla fotka.
Malí králíci běhají za domem.
Mohan řekl: „Mám hlad.“
Tento dům byl drahý.
Malé kachny každý den plavou v řece.
Moje teta chce zpívat ve škole.
Žena jede do Dillí.
Večer jsem byl smutný.
Naše sestra se zeptala: „Jsou tyto okurky malé?“
Pes večer spal v parku.
Náš bratr kupuje na trhu rýži.
Eva je velmi šťastná.
Naše sestra chce uvařit kávu a Mohan chce uvařit rýži.
Našla učitelka večer svůj míč pod postelí?
Kdy si dívka hrála doma?
Náš klobouk není nový.
Anna pila čaj, protože měla žízeň.
Proč Laura našla míč?
Kdo každý den kupuje cukr?
Kachna nikdy neplave v jezeře.
Moje teta nemá počítač.
Eva plave v řece.
Černé kočky jedly sýr.
V pátek Pavel chce jíst polévku.
Naše teta nezpívala ve škole, protože byla smutná.
Minulý týden můj soused prodal svůj telefon.
Otevírá Mira často bránu?
Můj králík často spí na zahradě.
Hrály si děti v neděli za domem?
Je dopis v tašce?
Zpěvačka ráno běhala s Pavlem v lese.
Proč Anna neprodává vejce?
Co tvůj bratr v pátek koupil v obchodě?
Naše babička nemá žízeň.
Včera jsme nekoupili na trhu banán.
Moje babička řekla: „Jsem doma.“
Můj kamarád řekl: „Klobouk je na posteli.“
Posílá nám student často dopisy?
Kolik triček student chce dnes koupit?
Byla Anna v pátek doma?
Pavlova sestra v pátek koupila pomeranče, máslo a sýr.
Proč muži pijí kávu?
Tančíš každý den doma?
Ráno bílý králík spal na zahradě.
Moje babička často plave s Martinem v řece.
Eva nemá ráda opice.
Laura řekla: „Můj klobouk není na posteli.“
Proč se vrátil z Helsinek?
Děti jsou na nádraží.
Mohan nechce číst knihu, protože je unavený.
Eva teď nejde do kanceláře.
Mohanův strýc nikdy netančí doma.
Pod stromem je bílý králík.
Kdy se Pavel vrátil ze školy?
Chlapci chtějí dnes jíst kaši.
Martin ví, že Anna umyla své kolo na zahradě.
Chci napsat Martinovi dlouhý e-mail.
Náš kamarád v pátek ukázal Miře svou fotku.
Co tvoje kočka pije v kuchyni?
Učitelky přinesly jablka, ale nepřinesly květiny.
Anna ví, že Mohanův dům je velmi krásný.
Evin dědeček ví, že tato okurka není malá.
Kde byla stará žena včera?
Náš kabát je na posteli.
Mikkova taška je pod stolem.
Přinesl Miřin otec minulý týden jablka?
Hledá tvoje teta teď svůj telefon na zahradě?
Za domem je červené kolo.
Moje teta nám někdy posílá dopisy.
Kočka každý den jí maso.
Můj dědeček pil s Mikkem čaj.
Anna chce koupit auto, protože je levné.
Šel minulý týden do knihovny?
Mladá žena zná Mohana.
Mikko jede do Dillí.
Pavel ví, že moje babička není nemocná.
Martinova teta řekla: „Auta jsou za domem.“
Eva včera byla nemocná.
Eva večer jedla kaši.
Kolik dopisů jí poslala Anna?
Kdo pracuje v Helsinkách?
Farmář chce zpívat doma.
Eva nakrmila kozu, ale nenakrmila psa.
Co chce Annin strýc koupit?
Kde ho viděl Pavel?
V pátek šli do kuchyně.
Můj dědeček ráno četl v kuchyni e-maily.
Martinův soused někdy čte knihy.
Eva nečetla knihu, protože byla unavená.
Co čte v knihovně?
Mohan je na nádraží.
Náš otec jde domů, protože je unavený.
Pavlova sestra v pátek měla žízeň.
Můj pes každé ráno pije na zahradě mléko.
Myje mladý lékař talíř?
Mohan v neděli nakrmil psa.
Můj strýc ví, že lékaři v pátek nekoupili židli.
Mikko ví, že můj kabát je na posteli.
Náš dědeček řekl: „Náš deštník je v tašce.“
Dnes si chlapec hrál s Mohanem za domem.
Laura ví, že dívky dnes byly unavené.
Je tvůj dům malý?
Co Martin kreslí ve škole?
Lékař chce v pátek jet do Helsinek.
Mohan nebydlí v Praze.
Bylo za domem auto?
Eva v pondělí našla v parku červený míč.
Můj dědeček nakrmil králíka a Martin nakrmil černého koně.
Co jí tvůj králík?
Můj otec chce v neděli číst pod stromem knihu.
Laura nám poslala starou fotku.
Mohan v pátek měl hlad.
Student má auto, ale nemá telefon.
Pavel je v Tallinnu.
Pomáhá mu Miřin dědeček?
Nakreslila jsem malý dům, ale nenakreslila jsem kachnu.
Tento sýr byl velmi drahý.
Jsou tyto krávy bílé?
Mira minulý týden neprodala své kolo.
Poslala zpěvačka svému kamarádovi dopisy?
Martin nechce tančit v parku.
Tento džus je velmi studený.
Eva se zeptala: „Co jíš?“
Náš soused neběhal v parku, protože byl unavený.
Je na stole kaše?
Minulý týden otevřela bránu.
Pavlova babička ví, že toto tričko je modré.
Za domem jsou tři bílá auta.
Student nechce číst knihu.
Naše sestra šla domů.
Na stole jsou dvě staré fotky.
Pes často pije čerstvé mléko.
Moje babička nikdy nechodí do knihovny.
Můj pes nikdy neběhá na poli.
Kdy Mohanův pes plaval v jezeře?
Mira chce koupit rýži, ale nechce koupit džus.
Laura řekla: „Tato okurka byla čerstvá.“
Mira nečetla zajímavou knihu, protože byla unavená.
Prodávají na trhu jablka?
Malé děti chtějí pít čerstvý džus, protože mají žízeň.
Chce jíst vejce, ale nechce jíst sýr.
Můj otec každé ráno kupuje cukr.
Co jim večer napsal?
Dnes našla svůj klíč v kuchyni.
Tato kniha není nová.
Martin jede s Annou do Londýna.
Černá koza ráno nespala na poli.
Moje sestra je doma.
Byli chlapci v pátek v kuchyni?
Mladá učitelka myje talíř.
Černý kůň někdy jí trávu.
Chtějí koupit vejce a džus.
Proč Martin nechce jít do kuchyně?
Muž v pondělí neumyl své auto.
Pes pil vodu a moje kočka pila mléko.
Chceš zítra dát Evě tři míče?
Pavel každé ráno pije kávu.
Eva ví, že brána je zelená.
Můj pes si každý den hraje na zahradě.
Kolik vajec snědli mladí muži?
Je na stole talíř?
Žena pije čerstvý džus.
Chce student v pondělí plavat v jezeře?
Martin řekl: „Voda je čistá.“
Můj soused nechce v pondělí jít do knihovny.
Černá koza spí na zahradě.
Pavel není ve škole.
Mladý muž jede do Tallinnu.
Mira minulý týden pila džus.
Kdo každé ráno vaří rýži?
Dnes ztratil svou tašku na nádraží.
Kde zpěvačka čekala na mladou ženu?
Eva se zeptala: „Hraje si kočka někdy za domem?“
Jí mladá zpěvačka často s Mohanem polévku?
Bylo toto vejce levné?
Tyto kozy nejsou bílé.
Proč lékař nečekal na ni?
Proč pes plave v řece?
Prodávám mléko a Pavel prodává vejce.
Nechce prodat svůj počítač.
Snědla jsem šest rajčat a moje babička snědla jablko.
Vím, že mladé ženy často pijí černý čaj.
Jí opice teď pomeranče?
Mohan chce koupit velké pomeranče a zpěvačka chce koupit máslo.
Děti včera byly unavené.
Často zpívá v kuchyni.
Náš soused chce poslat Miře tři fotky.
Anna ví, že Evina kočka někdy pije v kuchyni vodu.
Pavlův dědeček ví, že můj strýc koupil v obchodě zelené tričko.
Moje taška je velmi těžká.
V pátek byli nemocní.
Mohan ví, že Evina sestra dnes měla hlad.
Chceme jíst kaši a moje matka chce jíst polévku.
Ráno učitelka našla své tričko.
Je tento pomeranč drahý?
Evin dědeček chce dát svému kamarádovi banány.
Náš dědeček nechce dnes zavřít okno.
Naše babička teď pije čaj.
V neděli byla smutná.
Eva uvařila v kuchyni čaj.
Mira jde do parku.
Martin sedí v knihovně.
Stoly jsou na zahradě.
Naše teta řekla: „Polévka byla velmi studená.“
Eva netančí v parku, protože je unavená.
Hraje si kočka někdy za domem?
Kráva spala na poli a psi spali pod stolem.
Kde chce v pátek uvařit polévku?
Chceme koupit dům, protože je levný.
Můj otec pracuje na zahradě.
Miřin bratr ví, že tato jablka jsou červená.
Chce tvůj soused jíst rajčata?
V lese nejsou opice.
Moje matka chce napsat Pavlovi dlouhý dopis.
Malý chlapec ráno byl v kuchyni.
Kdy farmář viděl pod stromem koně?
Tato kráva je bílá.
Pes pil studenou vodu a moje kočka pila mléko.
Plave bílá kachna v řece?
Mikko ví, že dívka v pátek nebyla v restauraci.
Můj soused teď pracuje na zahradě.
Moje sestra hledala svůj míč.
Co chceš koupit na trhu?
Naše kočka nejí sýr.
Proč malý chlapec nechce koupit máslo?
Jí Martin malé okurky?
Chce jíst rýži, ale nechce jíst chléb.
Kdy Mikko ztratil svou tašku na trhu?
Můj soused se zeptal: „Kde si opice někdy hrají?“
Můj soused nechce pít kávu.
Muž koupil na trhu šest banánů.
Moje teta řekla: „Můj kabát je na posteli.“
Můj kamarád řekl: „Tráva není zelená.“
Pila Eva včera na zahradě čaj?
Můj kamarád večer našel svou tašku.
Lékař netančí doma, protože je unavený.
Moje teta nikdy nekupuje chléb.
Mohan je v Dillí.
Můj bratr často chodí na trh.
Naše matka ráno měla hlad.
Zpíval starý lékař v neděli v kuchyni?
Muži potřebují čaj, jablka a cukr.
Student jel do Dillí a Laura jela do Londýna.
Pavel řekl: „Máslo nebylo čerstvé.“
Mira nechce bydlet v Dillí.
Na zahradě byla bílá kachna.
Náš deštník je pod stolem.
Na stole nebyla vejce.
Moje matka potřebuje stůl.
Naše kočka si nehraje na zahradě.
Kdy Martinova sestra šla na trh?
Eva potřebuje chléb, kávu a jablka.
Toto auto je staré.
Šel Mohan v pátek do kanceláře?
Běhala se svou babičkou v lese.
Mohan někdy pije doma kávu.
Martin plaval s Laurou v jezeře.
Pije tvůj pes každé ráno vodu?
Mohan se zeptal: „Kde jsou míče?“
Krásný pták teď sedí na střeše.
Co viděl tvůj dědeček?
Můj strýc vaří horkou polévku.
Kdo minulý týden snědl vejce?
Chci v pondělí jít do obchodu.
Student dnes četl starou knihu.
Pes nikdy nepije na zahradě mléko.
Malá dívka nechce nakrmit svého koně.
Můj kabát je dlouhý.
V pondělí umyla své auto za domem.
Kdo večer běhal v lese?
Pod stolem byl nový deštník.
Moje teta ví, že tento cukr je velmi levný.
Moje babička chce napsat dopisy.
Je pod stolem nový míč?
Moje sestra koupila počítač, protože byl levný.
Starý farmář potřebuje nové auto.
Auta jsou za domem.
Na zahradě byli tři králíci.
Co nám chce dívka napsat?
Je na polici hrnek?
Naše matka chce zítra jíst s Annou v kuchyni rýži.
Zpěvačka nechce dnes koupit židli.
Moje sestra řekla: „Minulý týden jsme neběhali v lese.“
Kde tvoje sestra chce tančit se svým kamarádem?
Byl tento hrnek čistý?
Kde v pondělí umyl své auto?
Naše teta nikdy neběhá v parku.
Bydlí Pavel v Dillí?
Kdy Pavel našel pod stromem deštník?
Pomáhá Anna každý den chlapci na zahradě?
Dnes jsme pili s Mirou doma kávu.
Mohan potřebuje jablka a vejce.
Byly na stole dvě staré fotky?
Má mladá učitelka hlad?
Děti chtějí koupit cukr, okurky a máslo.
Plave muž každý den se svou sestrou v jezeře?
Zpěvačka každé ráno jí vejce.
Moje babička prodala své kolo, protože bylo staré.
Nakreslila doma malou kachnu.
Farmář nám nedal klobouk.
Starý lékař chce koupit vejce, jablka a kávu.
Kočka minulý týden nejedla sýr.
Kde Annin bratr v pondělí jedl s Mirou maso?
Miřin pes si nikdy nehraje na zahradě.
Můj strýc teď jede s Martinem do Londýna.
Na posteli jsou dvě nová trička.
Farmář jí okurky, protože má hlad.
Mohan večer uvařil doma čaj.
Můj soused večer otevřel okno.
V pondělí jsem četl novou knihu.
Černá kočka si teď nehraje za domem.
Pod stolem nejsou psi.
Laura umyla své kolo.
Včera četl dlouhé dopisy.
Snědl Mohan dvě rajčata?
Můj kamarád chce jíst vejce.
Anna chce koupit velký stůl.
Farmář teď nezpívá doma.
Martin ví, že tato káva není drahá.
Martinův otec je na nádraží.
Králík každý den běhá na poli.
Chtějí zítra koupit chléb a džus.
Je Evino kolo červené?
Lékař jedl s Martinem rýži.
Chlapci běhali v parku.
Chce prodat svou kozu?
Můj dědeček koupil maso, džus a okurky.
Jí Laura v restauraci rýži?
Anna nechce zpívat ve škole.
Martinův strýc chce koupit chléb.
Co Mikkův dědeček chce v pátek koupit?
Pod postelí je červený míč.
Psi jsou na zahradě.
Martin řekl: „Jsem na trhu.“
Chtějí jít do lesa.
Pavlova babička ví, že Mohanův otec má žízeň.
V pondělí lékař chce koupit rýži, cukr a máslo.
Náš bratr ukázal Mohanovi své kolo.
Pavel v pátek nebyl nemocný.
Můj pes někdy plave v řece.
Mikko v neděli viděl na střeše tři opice.
Zpívá se svým otcem na zahradě.
Nikdy neplave v řece.
Tato kaše je velmi horká.
Chtějí jet do Prahy?
Tričko je na posteli.
Co jí tvůj pes?
Je lékař v parku?
Kolik dopisů chce napsat svému kamarádovi?
Učitelka koupila černý kabát, ale nekoupila kolo.
Kolik e-mailů chce v pondělí napsat?
Evina matka v pátek byla v Londýně.
Mikko řekl: „Tato voda není čistá.“
Nikdy nepomáhá svému kamarádovi v kuchyni.
Mira viděla v parku tři kachny.
Můj kamarád opravil své auto.
Moje babička koupila dům.
Mohanův bratr ví, že naše sestra je velmi unavená.
Tančí s Mohanem v parku.
Eva teď spí doma.
Včera pracovali na zahradě.
Eva každé ráno plave v řece.
Každé ráno zpívá ve škole.
Dívka šla do obchodu a můj dědeček šel na trh.
Laura opravila s Martinem své kolo.
Můj soused neběhá v parku.
Můj kamarád chce bydlet v Londýně.
Annin dědeček nechce jet do Helsinek.
Naše matka ví, že tato kniha je velmi zajímavá.
Student bydlí v Tallinnu.
Mikko dnes byl v restauraci.
Chci jíst kaši, ale nechci jíst jablka.
Chceme jet do Dillí.
Proč netančí v parku?
Děti si hrají doma a dívka si hraje na zahradě.
Starý farmář koupil počítač a Miřina matka koupila nový telefon.
Chtějí pracovat v Dillí.
Co pil Miřin otec?
Kolik kachen Laura ráno viděla?
Lékař koupil velký talíř.
Toto jablko je velmi velké.
Malá dívka píše Evě dlouhý e-mail.
Co chce Martin koupit?
Anna je v restauraci.
Laura chce bydlet v Londýně.
Kdy tvoje babička šla do školy?
Můj klobouk není na posteli.
Chceme poslat starému farmáři dlouhé e-maily.
Můj soused nikdy nejí banány.
Nekoupila jsem v obchodě chléb.
Eva řekla: „Tento banán je velmi sladký.“
Anna nikdy nevaří kaši.
Velká kráva každý den jí sladká jablka.
Králíci často spí na zahradě.
Co jsi našla v lese?
Nezpívám na zahradě, protože jsem smutný.
Na polici jsou tři klobouky.
Mira uvařila polévku a Mohan uvařil rýži.
Co jsi dnes přinesl?
Chtějí v pátek koupit máslo, sýr a čokoládu.
Kolik dopisů tvůj kamarád ráno napsal?
Martinův strýc je farmář.
Moje sestra uvařila kávu.
Naše kolo nebylo špinavé.
Má tvůj soused rád psy?
Eva nešla do parku, protože byla nemocná.
Student má rád krávy.
Na posteli jsou tři dlouhé kabáty.
Pavel často píše dívce dlouhé e-maily.
Kde Laura v pondělí koupila máslo?
Proč děti netančily na zahradě?
Dívky běhají v lese.
Jedl jsi v neděli polévku?
Tyto počítače nejsou nové.
Moje teta každé ráno pracuje v kanceláři.
Mikko se vrátil z Tallinnu.
Minulý týden moje matka zpívala v kuchyni.
Kdo se vrací ze školy?
Lauřin dědeček včera jedl sýr.
Na stole byl dlouhý dopis.
Byla na polici krásná fotka?
Chce jíst banány, ale nechce jíst sýr.
Byl chlapec v neděli v kuchyni?
Bylo v košíku jablko?
Moje kočka jí maso.
Muž krmí bílou kočku a naše matka krmí svou kozu.
Mohan v neděli četl na zahradě knihu.
Kam chce Pavel jít?
Můj otec neprodal své auto.
Můj králík spí pod stromem.
Proč muž nechce prodat své auto?
Lékaři krmí psa a Anna krmí králíka.
Umyla tvoje sestra okno?
V parku nebyli psi.
Eva nechce číst novou knihu, protože je unavená.
Teď sedí pod stromem.
Co prodáváš na trhu?
Eva řekla: „Moje tričko bylo velmi špinavé.“
Teď Eva tančí s Mohanem v parku.
Moje babička nechce zpívat ve škole, protože je smutná.
Moje sestra ví, že můj soused minulý týden byl nemocný.
Opice si hraje za domem.
Bílá kachna plave v jezeře.
Moje kolo není na zahradě.
Našli jsme na nádraží tašku.
Zpívá chlapec každé ráno ve škole?
Děti čekají na tebe.
Chce tvoje babička v neděli nakrmit svou kočku?
Kde Eva chce bydlet se svým dědečkem?
Byly na střeše tři kočky?
Můj otec nám ukazuje své kolo.
Martin nepracuje v nemocnici.
Můj soused chce jíst doma polévku.
Malý chlapec si chce hrát v parku.
Je Mikkova matka šťastná?
Anna jela s Evou do Londýna.
Malý chlapec řekl: „Toto mléko je studené.“
Je tvůj strýc farmář?
Náš strýc každý den kupuje maso.
Každé ráno chodíme se svou babičkou do knihovny.
Kdy Laura plavala v jezeře?
Mohanův dědeček prodal svůj počítač.
Mohan netančí doma, protože je unavený.
Mladá učitelka někdy píše e-maily.
Proč bílý králík běhá na poli?
Dívka chce napsat Evě dopisy.
Můj soused ti poslal dopis.
Anna v neděli viděla na poli tři bílé kozy.
Anna chce prodat svůj dům a Laura chce prodat své auto.
Tento e-mail není dlouhý.
Náš klobouk je velmi krásný.
Náš strýc koupil sladký pomeranč, ale nekoupil rajče.
Pije mladý lékař někdy čaj?
Bílá kočka často pije na zahradě mléko.
Tato židle je nová.
Pavlův soused chce uvařit čaj a Anna chce uvařit horkou polévku.
Co vaří tvůj kamarád?
Mira ví, že opice jí jablka.
Dívka se nevrací z Prahy.
V košíku je chléb.
Děti chtějí zpívat na zahradě, protože jsou šťastné.
Farmáři nejeli do Prahy, protože byli nemocní.
Potřebuji máslo, pomeranče a cukr.
Proč Mira chce jít do knihovny?
Ráno byla na nádraží.
Mohan v pátek jedl rýži.
Chtějí jíst s Mohanem rýži.
Včera malá kočka pila mléko.
Velká opice teď jí banány.
Martin chce zítra zavřít okno.
Mladí muži koupili na trhu čokoládu.
Kdo někdy tančí doma?
Proč ženy nekoupily kolo?
Mikkův kamarád pracoval na zahradě a moje babička pracovala v kanceláři.
Můj strýc netančil doma.
Eva v neděli koupila maso.
Laura chce dát Mohanovi míče.
Nešel jsem do obchodu, protože jsem byl nemocný.
Můj otec chce pracovat v nemocnici.
Kolo je za domem.
Pavel chce dnes koupit nové auto.
Chtějí si děti v neděli hrát v parku?
Mikko zavřel okno, ale nezavřel bránu.
Mohanova sestra myje talíř.
Tato kaše byla velmi studená.
Eva přinesla z kuchyně hrnek.
Mira minulý týden snědla šest banánů.
V lese jsou tři opice.
Zpěvačka ukazuje lékaři svou fotku.
Teď mladá zpěvačka myje své kolo na zahradě.
Chce v neděli uvařit čaj?
Učitelka včera byla velmi unavená.
Naše matka řekla: „V neděli jsem měla žízeň.“
Pavel ráno koupil v obchodě maso.
Moje kolo je za domem.
Mám rád ptáky, ale nemám rád opice.
Moje babička čte v kuchyni dlouhý dopis.
Annin soused minulý týden nepřinesl hrnky.
Na stole není chléb.
Mikko nejde do kanceláře.
Anna netančila v parku, protože byla unavená.
Kde běhá tvůj strýc?
Kde si dívka ráno hrála?
Tyto stoly nebyly špinavé.
Moje matka každý den chodí do obchodu.
Lékař včera nepomohl svému bratrovi v kuchyni.
Mladý farmář chce koupit kolo, protože je levné.
Večer jsme otevřeli okno.
Nechce pít černý čaj.
Můj soused je doma.
Je Mohanův králík na zahradě?
Pavlova matka má ráda ptáky, ale nemá ráda kachny.
Moje taška je nová.
Moje matka koupila telefon, protože byl levný.
Co mladá učitelka chce zítra pít?
Koupil jsi šest rajčat?
Plave bílá kachna někdy v řece?
Moje sestra ukázala Mikkovi svou fotku.
Děti plavou v řece a Martin plave v jezeře.
Pavlova sestra jde domů.
Malá kočka v pondělí jedla sýr.
Můj kabát je na posteli.
Chlapec teď kreslí ve škole bílého králíka.
Dívka včera nezpívala v kuchyni.
Bylo v ledničce maso?
Ztratila jsem svůj klíč na nádraží.
Prodala svou krávu, ale neprodala svou kozu.
Moje kočka si často hraje za domem.
Četla Mira doma dopisy?
Chce prodat svůj počítač.
Eva chce běhat s Laurou v lese.
Kde Eva minulý týden tančila?
Má tvůj otec tři kabáty?
Eva chce jít do parku a Mohan chce jít do školy.
Nezpíval jsem ve škole.
Farmář jde s Mohanem do lesa.
Můj kamarád myje talíř.
Pes každé ráno plave v řece.
Byl tvůj kamarád večer smutný?
V pátek chci koupit sýr, chléb a okurky.
Náš pes si nikdy nehraje na zahradě.
Neumyl jsem své auto.
Kolik okurek tvůj otec v pátek přinesl ze zahrady?
Neběhali v parku, protože byli unavení.
Chceme pracovat v obchodě.
Prodáváme mléko a Laura prodává rajčata.
Můj bratr jí polévku.
Opice někdy jedí banány.
Nekoupili stůl, protože byl drahý.
Můj kamarád minulý týden přinesl vodu.
Tento stůl je nový.
Můj kamarád nakrmil kočku, ale nenakrmil koně.
Žena chce uvařit polévku, ale nechce uvařit čaj.
Vrátila se s Martinem z nemocnice.
Zpěvačka koupila zelenou židli.
Lauřino auto je černé.
Teď čtou na zahradě knihu.
Chce poslat Anně fotky.
Kde chce student spát?
Mira snědla okurku, protože měla hlad.
Teď Eva plave v řece.
Eva řekla: „Kozy spaly na poli.“
Hrál si malý chlapec večer za domem?
Lékař má klobouk, ale nemá knihu.
Naše matka chce umýt své auto.
Eva v neděli umyla talíř.
Zítra chtějí jet do Helsinek.
Laura ví, že můj soused není na trhu.
Pod stolem jsou tři psi.
Farmář krmí bílého králíka.
Dívky umyly okno, ale neumyly hrnek.
Moje matka potřebuje sýr a rajčata.
Laura chce pít džus, ale nechce pít čaj.
Proč tvůj dědeček jí rýži?
Dnes zpěvačka chce uvařit čaj.
Koupil cukr, rajčata a vejce.
Často běháme v parku.
Jíme v parku banán.
Tento cukr není levný.
Mohanova teta chce pít čaj, ale nechce pít kávu.
Každý den psi běhají na poli.
Mira večer běhala se svým otcem v parku.
Kolik tašek má Martin?
Žena chce otevřít okno.
Okno je velmi velké.
Je tato okurka čerstvá?
Pavel často běhá v lese.
Každé ráno chodíme do lesa.
Piji na zahradě kávu.
Laura je v obchodě.
Zpěvačka pila kávu, ale nepila čaj.
Moje teta je v restauraci.
Hraje si tvoje kočka často za domem?
Malé děti nezpívají doma, protože jsou smutné.
Četl Pavel večer dopis?
V ledničce je voda.
Kdy ti chce dát pomeranč?
Černý pes každý den jí sýr.
V tašce byl nový deštník.
Můj bratr neviděl v parku kachnu.
Nikdy nekupuje v obchodě okurky.
Proč opice nejí banány?
Laura ví, že máslo bylo velmi drahé.
Kolik banánů student včera koupil na trhu?
Kdy Mohan umyl své auto?
Laura teď nespí na zahradě.
Mladí muži nepomohli studentovi, protože byli unavení.
Kde Laura v pondělí plavala se svou babičkou?
Eva ví, že králíci nejsou malí.
Kachna někdy plave v řece.
Martin nešel do školy, protože byl nemocný.
Moje kočka pije mléko.
Kdy prodal svého koně?
Anna ví, že Eva je ve škole.
Náš bratr čekal na něj.
Farmář někdy pije kávu.
Můj bratr chce plavat s Pavlem v řece.
Můj kabát je nový.
Můj kamarád často plave s Mirou v jezeře.
Kde dívka našla tašku?
Anna v pondělí nešla do kanceláře.
Martin chce v neděli dát dívce dva míče.
Toto kolo je červené.
Annin bratr řekl: „Hrnek není v kuchyni.“
Miřina kočka sedí v kuchyni.
Je pod stolem červený míč?
Mladá žena chce jíst okurky.
Moje teta ráno byla velmi smutná.
Zavřela v neděli okno?
Chceme jet do Tallinnu a Anna chce jet do Prahy.
Laura chce v neděli pomoct starému farmáři.
Pavlův dědeček jede do Dillí.
Lauřin kamarád chce zítra jít do parku.
Chtějí dát Mikkovi míč.
Dívka nechce číst knihu, protože je unavená.
Tančili jsme na zahradě.
Každé ráno krmí koně.
Annin soused pracuje v Londýně.
Kdo každé ráno prodává na trhu vejce?
Byl Mohan ráno unavený?
Na posteli byly tři kabáty.
Chtějí pít s Mirou kávu.
Můj soused nechce v pátek jíst polévku.
Naše babička nechce dnes jíst polévku.
Proč Martin nepřinesl židle?
Moje babička chce napsat dlouhý e-mail.
Anna řekla: „Moje kočka je na posteli.“
Potřebujeme maso, cukr a čokoládu.
Mikkova teta je nemocná.
Kolik tašek mladý farmář v pátek koupil v obchodě?
Eva nakrmila svou kočku.
Okna jsou velmi velká.
Koupil jsem kabát, protože byl levný.
Běhají králíci každé ráno za domem?
Muž nechce koupit cukr.
Bílá kočka každé ráno jí maso.
Kolik pomerančů snědl Mohan?
Mladí farmáři nejedou do Londýna.
Dnes hledal svého psa.
Učitelka nenapsala lékaři dopisy.
Pavel myje své kolo na zahradě.
Kdy Mohan chce pomoct Mikkovi v kuchyni?
Můj bratr ví, že tato květina je žlutá.
Mira řekla: „Moje kniha je v tašce.“
Co v pondělí četl?
Můj soused v pátek opravil svůj počítač.
Proč tvůj pes běhá za domem?
Chce ukázat ženě svůj dům.
Je tato kniha zajímavá?
Eva chce jíst kaši.
Děti v pátek běhaly s Evou v lese.
Laura je v Praze.
Šla domů, protože byla unavená.
Mikko nešel do obchodu, protože byl nemocný.
Pomohl jsem svému strýci.
Na střeše jsou tři ptáci.
Má Pavlův kamarád tři míče?
Mikko často pije vodu.
Co Pavel večer našel?
Můj otec pomáhá mladému farmáři v kuchyni.
Můj dědeček krmí svého králíka.
Mikkův kamarád chce zavřít okno.
Můj pes teď neběhá za domem.
Kolik opic Pavel včera viděl na střeše?
Učitelka nejela do Londýna.
Kdy starý muž chce napsat Mikkovi dopisy?
Nakrmila svého koně, ale nenakrmila svou kočku.
Šla žena do kanceláře?
Vrátil se starý lékař z parku?
Na stole byly tři dopisy.
Kdo teď jde do knihovny?
Učitelka otevřela okno, ale neotevřela bránu.
Kolik jablek jsi včera koupila v obchodě?
Naše babička nechce jít na trh, protože je nemocná.
Martin nepomohl své babičce v kuchyni.
Farmář je v nemocnici.
Chtějí jít do knihovny.
Lauřin deštník je pod stolem.
Lauřina matka jde domů, protože je unavená.
Pavel teď myje své kolo za domem.
Malá dívka mi nikdy nepomáhá.
Chtějí koupit na trhu maso.
Farmář je velmi unavený.
Učitelka nechce v pondělí plavat v jezeře.
Lékař se v pondělí nevrátil z nemocnice.
Mira plave v řece.
Moje tričko je zelené.
Naše kočka často pije vodu.
Píše mu každý den e-maily?
Vím, že opice nejedí sladké pomeranče.
Včera jsme nepřinesli židli.
Náš králík je malý.
Zpěvačka jedla chléb, protože měla hlad.
Student nespí na zahradě.
Eva ví, že mladý lékař nikdy neběhá v parku.
Martin jde na trh.
Tento chléb není čerstvý.
Eva chce pít džus.
Kde Pavlův pes v pondělí plaval?
Evin dědeček v neděli četl pod stromem knihu.
Učitelka v neděli byla v kuchyni.
Můj dědeček řekl: „Můj pes není malý.“
Muž myje své kolo, protože je špinavé.
Martin řekl: „Auta jsou za domem.“
Otevřela Laura včera okno?
Eva pomáhá své matce.
Můj kamarád tančil v parku.
Mikko prodává na trhu banány.
Pes někdy pije na zahradě mléko.
Pavel řekl: „Náš pes není v parku.“
Děti chtějí zítra číst knihu.
Bílé kachny každé ráno plavou v řece.
Chlapci si hráli doma a dívka si hrála za domem.
Chce v neděli zpívat ve škole.
Můj klobouk je na polici.
Kde mladá zpěvačka včera uvařila kávu?
Pes nikdy neplave v jezeře.
Každý den student pracuje doma.
Večer nepomohli svému bratrovi.
V ledničce je okurka.
Moje matka ví, že náš pes teď běhá na poli.
Pavel řekl: „Náš dům je velmi krásný.“
Eva ví, že Mikko minulý týden byl nemocný.
Viděla jsi včera Evu v parku?
Můj otec potřebuje cukr, banány a džus.
Proč Anna chce uvařit polévku?
Naše matka jí kaši.
Martin plaval se svou sestrou v řece.
Malé děti jedly s Pavlem maso.
Teď psi plavou v jezeře.
Mohan chce koupit květiny.
Proč se Martin vrací z obchodu?
Má Mikkova sestra žízeň?
Učitelka nechce pomoct Mohanovi, protože je unavená.
Každé ráno pracujeme v kanceláři.
Náš otec koupil mléko a máslo.
Jí rýži, protože má hlad.
Kam jde tvůj kamarád?
Chce Evin otec pít mléko?
Náš bratr řekl: „Okurka je čerstvá.“
Viděl Pavel svou tetu?
Často chodí do knihovny.
Jde starý lékař domů?
Kdo pracoval v kanceláři?
Kočka nikdy nejí maso.
Malá dívka včera byla v nemocnici.
Mira minulý týden opravila své auto.
Velký pes plaval v řece a kachna plavala v jezeře.
Je tvůj otec v Londýně?
Anna ztratila svůj telefon.
Martinův otec plaval v jezeře.
Kde Mikkova matka někdy pomáhá Martinovi?
Mikko chce opravit své auto.
Chtějí dnes nakrmit koně.
Moje babička chce jít do restaurace.
Tato fotka je stará.
Mikkova matka nejde do kanceláře, protože je nemocná.
Každé ráno Pavel tančí s Laurou na zahradě.
Na střeše byli dva ptáci.
Chce umýt své auto na zahradě.
Lauřina babička viděla pod stromem koně.
Mladý lékař má rád banány a Mira má ráda kaši.
Moje sestra v neděli byla velmi unavená.
V neděli jsem viděl psa.
Byl tvůj počítač rozbitý?
Náš králík je velmi malý.
Čtou někdy doma e-maily?
Ženy nikdy neběhají v lese.
Student se vrátil z Dillí a naše matka se vrátila z Helsinek.
Na stole je talíř.
Je v košíku banán?
Bydlí Evina sestra v Helsinkách?
Pavel nechce koupit v obchodě vejce.
Můj dědeček chce poslat Mikkovi tři e-maily.
Pomáhá své matce v kuchyni?
Zpěvačka chce pomoct Pavlovi.
Chce dnes prodat své kolo?
Laura chce koupit banány a cukr.
Každý den Anna jí rýži.
Nejeli jsme do Dillí, protože jsme byli nemocní.
Můj bratr v neděli jedl banány.
Můj kamarád potřebuje auto.
Eva chce jet s Pavlem do Prahy.
Chlapec si chce v pondělí hrát za domem.
Můj králík ráno spal na zahradě.
Chce zítra jet se svou sestrou do Londýna.
Můj bratr minulý týden přinesl jablka.
Pavel nechce prodat své kolo.
Děti si chtějí hrát na zahradě.
Laura nechce v pátek pít čaj.
Moje teta v pátek pila čerstvé mléko.
Byla Miřina matka dnes šťastná?
Mikkova babička nepila v restauraci kávu.
Nechci zítra pít čaj.
Mikko v pátek jedl kaši.
Martin je v parku.
Umyli talíř, protože byl špinavý.
Mladá žena pracuje doma.
Chlapec nechce jíst kaši.
Pavel večer uvařil doma kaši.
Můj soused nečte knihu.
Můj otec chce koupit na trhu džus.
Včera jsem byl šťastný.
Na posteli je červený kabát.
Mikko viděl tři krásné ptáky a můj otec viděl malou kozu.
V pondělí našel žlutý deštník.
Malá kachna večer neplavala v řece.
Student chce jít se svým bratrem do parku.
Evin strýc chce bydlet v Dillí.
Dívka si nechce hrát na zahradě, protože je nemocná.
Kdy Martin chce otevřít bránu?
Annina teta neplavala v jezeře, protože byla nemocná.
Za domem jsou dvě auta.
Děti chtějí jíst maso a lékař chce jíst rýži.
Mira každý den běhá v parku.
Černý kůň včera spal pod stromem.
Nechce koupit auto, protože je drahé.
Vrací se z obchodu.
Můj kamarád často tančí v parku.
Mohanův kamarád nezpívá na zahradě.
Viděl tvůj dědeček včera na poli kozu?
Klobouky jsou velmi krásné.
Kolik jablek minulý týden snědla?
Kde Mira chce koupit jablko?
Jede učitelka teď se svou matkou do Dillí?
Chce Evin dědeček jít domů?
Kolik banánů chlapci dali starému farmáři?
Student chce v neděli koupit sýr, džus a mléko.
Myje tvůj kamarád své kolo?
Chceme v pátek koupit sýr a mléko.
Mladý muž každé ráno pije s Laurou černý čaj.
Pavel řekl: „Stůl je velmi těžký.“
Kolik rajčat jsi v neděli přinesl z trhu?
Večer šla do obchodu.
Jedli jsme rajčata, ale nejedli jsme sýr.
Večer mladá učitelka pila mléko.
Malé opice každé ráno jedí velké pomeranče.
Byla v neděli v Londýně?
Laura řekla: „Kniha je na stole.“
Kde byl farmář v neděli?
Lauřin strýc chce jet do Helsinek.
Poslala dnes lékaři dopisy?
Můj dědeček řekl: „V neděli jsme nebyli v obchodě.“
V neděli jsem jedl velká jablka.
Mikko nechce uvařit kaši.
Chce pít mléko, protože má žízeň.
Proč ženy neplavou v řece?
Můj dědeček chce jíst banány, ale nechce jíst okurky.
Chlapec řekl: „Máme žízeň.“
Kdy tvůj kamarád chce pít čaj?
Co farmář četl v kuchyni?
Každé ráno vaří doma kávu.
V kanceláři jsou tři židle.
Moje taška je v kuchyni.
Laura nechce pomoct Mikkovi na zahradě.
Kam chtějí muži jít?
Můj pes je velmi malý.
Náš kamarád chce prodat své auto.
Náš pes někdy běhá za domem.
Laura chce v pondělí jít do školy.
Malá opice někdy jí jablka.
Co Anna chce večer číst?
Eva ví, že Pavel dnes byl v restauraci.
Dívky tančily na zahradě.
Martin opravuje své auto a moje babička opravuje červené kolo.
V neděli jsme byli v nemocnici.
Můj míč je na zahradě.
Co Eva včera nakreslila ve škole?
V neděli čekali na nás v knihovně.
Martinova sestra nechce pít čaj.
Laura řekla: „Tyto domy jsou staré.“
Učitelky nikdy neplavou v jezeře.
Můj dědeček se vrací z Helsinek a zpěvačka se vrací z Prahy.
Kdo čeká na lékaře?
Mikko chce pracovat v knihovně.
Můj bratr chce pracovat v restauraci.
Lékař sedí se svým sousedem na zahradě.
Moje sestra minulý týden šla domů.
V tašce jsou dva klíče.
Kolik triček zpěvačka chce koupit v obchodě?
Poslal Mohanův soused v pátek Miře dopis?
Co pije v restauraci?
Evina babička umyla okno.
Pavlova teta minulý týden umyla modrý hrnek.
Učitelka v pátek neviděla chlapce.
Pavel prodal svůj počítač, ale neprodal své auto.
Jsou na zahradě dvě kachny?
Pavel chce pít vodu.
Kdo minulý týden snědl šest okurek?
Chtějí dívky dnes spát na zahradě?
Kde Laura chce jíst s Evou maso?
Pod stromem byl kůň.
Kde Miřina teta dnes čekala na Mohana?
Náš kamarád nemá hlad.
Mohanova teta ví, že Pavel je v Helsinkách.
Farmáři potřebují kávu, čokoládu a džus.
V neděli moje sestra koupila banány, jablka a pomeranče.
Byli studenti v pátek unavení?
Psi běhají na poli.
Co ráno jedl v restauraci?
Chtějí zpívat v kuchyni, protože jsou šťastní.
Chce malý chlapec v pátek jít domů?
Proč Lauřin dědeček uvařil kávu?
Pod stromem byly tři krávy.
Zpívá tvoje babička často v kuchyni?
Můj dědeček se zeptal: „Jedí králíci trávu?“
Náš soused nechce pomoct starému lékaři, protože je unavený.
Evina babička má nový deštník.
Prodává každé ráno na trhu banány?
Toto tričko je špinavé.
V kuchyni byla bílá židle.
Kolik ptáků viděli malí chlapci?
Viděla ho Laura v pondělí v parku?
Koupila chléb, čokoládu a kávu.
Martin potřebuje červené auto.
Proč nám Pavlova sestra ukázala své kolo?
Pila čaj, ale nepila džus.
Kde chceš v pátek běhat s Laurou?
Kdy Laura napsala své babičce dlouhý e-mail?
Opravuje s Mikkem svůj telefon?
Naše matka řekla: „Dům je velmi drahý.“
Chce Anna v neděli koupit v obchodě talíř?
Student v pondělí umyl své auto.
V neděli Annin kamarád pil vodu.
Chce student v pondělí umýt své kolo na zahradě?
Moje babička je šťastná.
Náš strýc ví, že studenti minulý týden byli nemocní.
Moje matka není učitelka.
Kde student v pátek plaval?
Ráno pes plaval v řece.
Náš soused večer otevřel bránu.
Tento dopis není dlouhý.
Náš kamarád má rád kachny.
Toto maso bylo drahé.
Mladý muž jí každý den pomáhá.
Mira v pátek byla ve škole.
Laura každé ráno otevírá okno.
Dívka si nechce hrát v parku, protože je nemocná.
Mira v pátek koupila jablka, banány a cukr.
Dívky chtějí otevřít okno a Eva chce otevřít bránu.
Kdy Laura nakreslila dům?
Na střeše byla malá kočka.
Dnes dala svému sousedovi dva klobouky.
Laura večer nekoupila chléb.
Chceme koupit na trhu tři kabáty.
Chlapec chce spát na zahradě.
Laura ví, že dopisy nejsou dlouhé.
Učitelka jí se svým strýcem v restauraci polévku.
Moje babička řekla: „Moje tričko je modré.“
Mladá zpěvačka šla domů, protože byla unavená.
Malý pes pije mléko.
Co Mohan v neděli našel pod stromem?
Kdo chce spát doma?
Mikkova teta nejde do obchodu, protože je nemocná.
Zpíval Annin soused v pátek se svým kamarádem v kuchyni?
Každý den Pavel kupuje v obchodě sýr.
V pátek Martin chce zavřít bránu.
Co mladá učitelka večer uvařila v kuchyni?
Tyto kočky jsou velmi malé.
Kdo někdy krmí králíka?
Žena kupuje krásné květiny.
Martin viděl v lese tři opice.
Pije pes každé ráno mléko?
Anna každý den čte dlouhé e-maily.
Malé dívky si minulý týden hrály na zahradě.
Každé ráno koza spí na zahradě.
Můj bratr nechce zavřít bránu.
Žena jde domů, protože je unavená.
Co student četl doma?
Kdy malý pes jedl maso?
Naše kočka pije na zahradě vodu.
Kdy tvůj bratr chce koupit hrnek?
Vím, že dům není nový.
Tento míč je nový.
Chlapec čekal na mě.
Žena v neděli prodala svůj dům.
Eva netančila na zahradě.
Anna napsala Miře dlouhý e-mail.
Žena jedla maso a student jedl kaši.
Čte Laura v parku starou knihu?
Kdy Laura koupila vejce?
Kdy Mikko přinesl z trhu okurky?
Mira minulý týden dala svému bratrovi šest jablek.
Mladá zpěvačka chce koupit pomeranče, maso a banány.
Martin prodal svého koně a mladý muž prodal své kolo.
Laura pije černý čaj.
Každý den ti moje babička píše dlouhé e-maily.
Chlapec minulý týden nebyl unavený.
Muž včera byl velmi šťastný.
Mohan chce prodat svůj telefon.
Můj dědeček nejel do Dillí, protože byl nemocný.
Chce ukázat studentovi svou fotku?
Nakreslil velkého psa, ale nenakreslil králíka.
Starý farmář ti teď nepomáhá.
Kdy Anna chce nakreslit králíka?
Byl Martin v pátek v Helsinkách?
Minulý týden můj kamarád plaval v jezeře.
Chlapec si nehraje za domem.
Laura jim chce ukázat své auto.
Chce Eva nakrmit svou kočku?
Kdy tvůj kamarád běhal v parku?
Pod stromem je králík.
Kočky si hrají za domem.
Jela Eva minulý týden do Prahy?
Krmí tvoje babička psa?
Proč Miřin otec plave v jezeře?
Annin strýc nechce v pondělí jít do knihovny.
Pavel řekl: „Psi nikdy nespí v parku.“
Chce Martin v neděli zavřít okno?
Opravuji bílé auto a naše babička opravuje telefon.
Pavel řekl: „Nechceme zítra koupit dům.“
Chce Mira otevřít bránu?
Chlapec chce nakreslit doma bílou krávu.
Malá dívka chce jít do školy.
Laura v pátek nakreslila ve škole psa.
Naše sestra se zeptala: „Chceš koupit v obchodě vejce?“
Jsou stoly na zahradě?
Proč starý farmář jel do Londýna?
Pavel spí pod stromem.
Mikkova teta myje své auto na zahradě.
Na stole je krásná květina.
Chtějí dnes koupit nový telefon.
Mohan řekl: „Náš telefon je velmi drahý.“
Mikkův kamarád řekl: „Večer jsme byli velmi smutní.“
Náš dědeček nevaří kávu.
Plaval mladý muž v neděli v řece?
Na polici je černý čaj.
Velká kráva každé ráno jí jablka.
Někdy krmí svého koně.
Starý lékař má rád ptáky.
Pavel se zeptal: „Je tvůj deštník v tašce?“
Moje teta jde domů, protože je unavená.
Martin teď nekupuje rýži.
Martin ví, že květina není na stole.
Laura v neděli jela s Martinem do Helsinek.
Moje sestra ztratila svůj klobouk na nádraží.
Moje matka má žízeň.
Jedou se svou tetou do Helsinek.
Tyto květiny jsou žluté.
Kráva každé ráno spí pod stromem.
Annina kočka teď nepije čerstvé mléko.
Náš bratr řekl: „Jsme doma.“
Každý den malá kočka jí maso.
Chci večer jít domů.
Student nikdy nepracuje v kanceláři.
Víme, že můj kabát není na posteli.
Kde jsou staří muži?
Stará žena neběhala v parku, protože byla unavená.
Kde Mohan každé ráno prodává vejce?
Tančí Annina sestra v parku?
Můj pes každé ráno běhá za domem.
Chce jí Pavel pomoct na zahradě?
Umyl Pavel v pátek své kolo?
Náš otec ví, že Martinův bratr nikdy neběhá v parku.
Pavel řekl: „Tyto klíče jsou malé.“
Chce Mira tančit na zahradě?
Žena jí rajčata, protože má hlad.
Anna zavřela okno a Mira zavřela bránu.
Anna jde do kanceláře.
Pavlova babička nikdy neplave v jezeře.
Teď dívka spí pod stromem.
Mikko v pátek nebyl v parku.
Teď můj pes běhá na poli.
Na stole je počítač.
Malé dívky chtějí pomoct Mohanovi v kuchyni.
Chce lékař jíst sladká jablka?
Kolik e-mailů chceš napsat starému lékaři?
Náš strýc má nový telefon.
Mira v neděli zavřela bránu.
Chce tančit na zahradě.
V neděli jedli s Mikkem maso.
Večer jsem pracoval na zahradě.
Annin otec prodal svůj dům.
Mladý lékař chce pít kávu.
Mohan netančí v parku.
V pátek nejedl sýr.
Má Martin rád kaši?
Mohan je v Praze.
Martinova teta chce napsat starému muži dva e-maily.
Mladá učitelka řekla: „Opice jí jablka.“
Laura chce jít do obchodu.
Kočka ráno nespala pod postelí.
Starý lékař nechce jíst polévku.
Můj otec jedl banány, protože měl hlad.
Kdy chceš tančit se svým bratrem v parku?
V tašce jsou tři zelená trička.
Kolik kabátů Pavel v pátek koupil?
V pondělí jsem jedl chléb.
Kdy dal lékaři klobouky?
Laura koupila modré tričko a student koupil vejce.
Náš kamarád každé ráno píše muži dlouhé e-maily.
Moje sestra tančila s Laurou v parku.
Eva v pátek byla v parku.
Pije malý chlapec mléko?
Kdo zpívá na zahradě?
Kolik květin dnes přinesl z trhu?
Má lékař rád čokoládu?
Včera Eva dala své matce čokoládu.
Náš klíč je v tašce.
Můj soused nejde do kanceláře, protože je nemocný.
Je tento sýr drahý?
Běhal chlapec minulý týden s Mikkem v lese?
Kolik rajčat přinesla z trhu?
Pavel teď jde domů.
Pavel šel do parku.
V ledničce nebyl džus.
Kam tvůj soused v pondělí šel?
Naše babička pila černý čaj.
Koupili na trhu dva červené míče.
Martin čeká na něj v restauraci.
Kde Anna plave s Mirou?
Tato polévka je velmi horká.
Opice někdy jí banány.
Tento dopis je dlouhý.
Učitelka ráno šla se svým sousedem do restaurace.
Kdo sedí v kuchyni?
Eva v pondělí viděla dva psy.
Laura koupila cukr, pomeranče a kávu.
Bílé krávy nikdy nespí pod stromem.
Učitelka v pátek nejela do Tallinnu.
Lékaři chtějí koupit sýr, cukr a mléko.
Je Annin deštník modrý?
Chceme večer číst na zahradě knihu.
Mohan řekl: „Tento klíč není malý.“
Kdy Evin kamarád koupil stůl?
V tašce jsou dva deštníky.
Náš kamarád nekoupil klobouk.
Pavel nám nikdy nepomáhá.
Laura chce pít mléko, protože má žízeň.
Můj bratr není lékař.
Moje teta neprodává vejce.
Co mladý lékař večer jedl s Annou?
Evin soused jde do kanceláře.
Každý den pes běhá za domem.
Eva řekla: „Tyto knihy nejsou nové.“
Miřin dědeček koupil sýr, rýži a máslo.
Můj otec prodal svou krávu.
Jí opice někdy jablka?
Malé děti si hrají s Martinem za domem.
Jedli jsme rýži, ale nejedli jsme polévku.
Kdy děti nakrmily kozu?
Annin otec je velmi smutný.
Pod stromem je bílá kráva.
Dnes šla se svým dědečkem do parku.
Mira čte v kuchyni dlouhé e-maily.
Kdo v pondělí pil v restauraci kávu?
Starý lékař v pondělí šel do školy.
Můj soused ji včera neviděl na nádraží.
Laura bydlí v Tallinnu a Eva bydlí v Praze.
Krávy někdy spí pod stromem.
Otevírá tvůj dědeček často bránu?
Kde Martinův soused prodává rajčata?
Náš bratr nečte knihu, protože je unavený.
Proč Pavlův strýc neplaval v jezeře?
Večer viděli na poli dvě černé krávy.
Pavel kreslí doma psa.
Prodávám sýr a Eva prodává okurky.
Mohan pil mléko, ale nepil džus.
Chce jet se svou tetou do Tallinnu?
Opice si nikdy nehraje za domem.
Mikko ví, že tento kabát je červený.
Pavel nebydlí v Dillí.
Můj strýc řekl: „Náš pes je černý.“
Tento klobouk je velmi krásný.
Co Pavel v pondělí poslal Mohanovi?
Můj strýc krmí svou kočku.
Tento pomeranč je drahý.
Staří farmáři často jedí s Martinem maso.
Mladí farmáři jedí chléb.
Náš králík každý den spí pod stromem.
Náš pes ráno nejedl sýr.
Velká opice si každý den hraje na zahradě.
Mladí farmáři nikdy nečtou dopisy.
Dívka nechce zavřít bránu.
Dnes Mohan šel do nemocnice.
Pavlova kočka pije na zahradě studenou vodu.
Anna někdy pije kávu.
Můj bratr nemá rád kozy.
Piješ s Mikkem na zahradě kávu?
Lauřina matka neposlala Mohanovi fotky.
Naše teta přinesla dvě rajčata a Mohan přinesl okurky.
Evina kniha je v tašce.
Mikko ví, že můj míč je nový.
V ledničce jsou dva banány.
Kdy tvůj kamarád napsal svému sousedovi e-maily?
Můj bratr ví, že Mira není v parku.
Na poli jsou dvě krávy.
Moje babička chce jít do školy.
Koupil jablka, ale nekoupil rýži.
Mikkova matka ráno přinesla rajčata.
Náš kamarád mi napsal dlouhé e-maily.
Chce tvůj kamarád pít na zahradě kávu?
Eva chce spát doma, protože je unavená.
Kdo teď zpívá doma?
Moje teta pila v kuchyni černý čaj.
Martin má bílý talíř.
Vaří tvoje sestra polévku?
Chtějí uvařit kaši, ale nechtějí uvařit polévku.
Lékař se vrací ze školy a student se vrací z Helsinek.
Pavel ví, že pomeranč je velmi velký.
Náš kamarád se zeptal: „Je tvůj kabát na posteli?“
Plave tvůj soused každé ráno v jezeře?
Tento hrnek je modrý.
Kam chce tvoje babička jít?
Dnes lékař chce poslat muži fotky.
Naše sestra spí na zahradě.
Starý farmář opravuje s Martinem svůj telefon.
Teď kachna plave v řece.
Moje matka každé ráno posílá mladé učitelce e-maily.
Muži dnes měli žízeň.
Dívky jsou v Londýně.
Co Laura kreslí ve škole?
Anna někdy píše dívce dlouhé dopisy.
Annina kočka minulý týden nepila mléko.
Myje tvoje sestra své kolo?
Chce dívka v pondělí jíst okurky?
Chlapci ho večer viděli.
Nechci koupit stůl, protože je drahý.
Eva ví, že Martin každý den jí sýr.
Na stole byla čokoláda.
Nechceme jet do Prahy, protože jsme nemocní.
Nechce pomoct ženě, protože je unavená.
Můj bratr v pondělí nebyl na zahradě.
Můj dědeček neprodal své auto.
Mohanův pes si nehraje za domem.
Jedl jsem rýži a studenti jedli polévku.
Myje Laura bílý hrnek?
Zpěvačka zpívala na zahradě a Mira zpívala ve škole.
Annin pes spal na zahradě.
Moje babička má hlad.
Lékař chce koupit sýr a Mira chce koupit čerstvá rajčata.
Kde mladá zpěvačka chce koupit kávu?
Zpívali jsme ve škole, protože jsme byli šťastní.
Krmím koně a Anna krmí svého psa.
Můj dědeček pil mléko.
Anna chce jet do Tallinnu.
Každé ráno pes běhá za domem.
Můj bratr jim neukázal své kolo.
Tento deštník není černý.
Proč pracuješ v kanceláři?
Mira sedí s Laurou v knihovně.
Eva kreslí doma malou kočku.
Myje okno, protože je špinavé.
V neděli naše teta chce koupit v obchodě sladké jablko.
Ráno dívka přinesla talíře.
Anna chce v pondělí jíst rýži.
Laura umyla hrnek, ale neumyla okno.
Nečteme knihu, protože jsme unavení.
Na posteli byly dvě tašky.
Pavel chce pít džus.
Ráno přinesl ze zahrady pět květin.
Chci napsat svému otci tři dopisy.
Kdy muž četl e-mail?
Starý farmář nechce nakrmit svého králíka.
Martin našel své tričko a student našel svou knihu.
Mohan hledá svou tašku.
Kočka často pije vodu.
Koupili židli, ale nekoupili auto.
Mira řekla: „Kolo bylo špinavé.“
Chce žena jít na trh?
Laura každý den jí vejce.
Psi pijí vodu a kočka pije čerstvé mléko.
Mikko četl dopis a moje sestra četla dlouhý e-mail.
Je v košíku chléb?
Zpíval Mohan ve škole?
Pila kočka v pondělí mléko?
Stará žena nakrmila malou kočku.
Kdy tančil s Mohanem na zahradě?
Nechceme tančit v parku, protože jsme unavení.
Lékař včera šel do parku.
Kde kočka každé ráno pije vodu?
Můj kamarád nemá žízeň.
Pavel minulý týden byl v knihovně.
Nechtějí zpívat ve škole, protože jsou smutní.
Pavel řekl: „Jsme ve škole.“
Je Mohan v parku?
Kde pracovala tvoje teta?
Martinův bratr je velmi smutný.
Mohan chce spát na zahradě, protože je unavený.
Můj počítač je v kanceláři.
Annin otec chce jíst čerstvá rajčata a náš strýc chce jíst kaši.
Opice někdy jedí zelená jablka.
Naše matka nezpívá ve škole, protože je smutná.
Laura řekla: „Dopisy nejsou dlouhé.“
Včera Mohan plaval v jezeře.
Pavel přinesl velká rajčata a náš kamarád přinesl čerstvé okurky.
Kam šel Pavlův bratr?
Moje matka často tančí v parku.
Mohan nejel do Prahy, protože byl nemocný.
Velký pes spal pod stolem.
Eva pracuje v Helsinkách.
Četla dopisy, ale nečetla e-maily.
Neplave v jezeře, protože je nemocná.
Naše kočka spí na zahradě.
Malý chlapec chce napsat dva e-maily.
Náš králík je bílý.
Laura koupila velké rajče a naše matka koupila deštník.
Malý chlapec chce dnes koupit banány, maso a cukr.
Byl student v neděli nemocný?
Mira chce jít domů.
Jedli jsme s Mikkem v kuchyni kaši.
Co jedí bílé kozy?
Je na polici stará fotka?
Na poli byly dvě kozy.
Kdy mladá zpěvačka chce spát pod stromem?
Mohan neběhá v lese.
Jsou v tašce tři klíče?
Nechce bydlet v Helsinkách.
Annin bratr zavřel bránu.
Mohan chce nakrmit koně.
Co student chce v pondělí jíst?
Kráva včera spala na poli.
Mikko každý den pije v kuchyni kávu.
V košíku nejsou pomeranče.
Laura každý den chodí s Mirou do lesa.
Laura nikdy nepíše svému sousedovi dopisy.
Náš kamarád se zeptal: „Jsou počítače v kanceláři?“
Kde plave tvůj pes?
Opice často jí banány.
Chci poslat starému lékaři tři dopisy.
Student našel nový míč.
Na zahradě jsou dvě židle.
Mikkův pes nikdy neběhá na poli.
Zpěvačky nikdy nečtou v kuchyni dopisy.
V pondělí jsem byl v nemocnici.
Mladá zpěvačka má hlad.
Mikko chce plavat v řece.
Mladý muž je na nádraží.
Viděla zpěvačka dva koně?
Laura se zeptala: „Kde je tvůj telefon?“
Pavel neběhal v lese, protože byl unavený.
Malá kachna plave v jezeře.
Proč opravila svůj telefon?
Kolik dopisů tvůj strýc chce poslat Miře?
Tento klíč je velmi malý.
Prodáváme na trhu banány.
Mira chce večer jíst čerstvá rajčata.
Proč farmář nejde do obchodu?
Náš dědeček chce koupit na trhu vejce.
Mikko chce zavřít bránu.
Mohan řekl: „Nikdy nejíme polévku.“
Učitelka nikdy nečte knihy.
Chtějí uvařit rýži, ale nechtějí uvařit čaj.
Kdy si děti chtějí hrát v parku?
Mohan ví, že zpěvačka večer byla v knihovně.
Chci běhat v lese.
Laura chce nakreslit květinu a děti chtějí nakreslit kočku.
Kdo si teď hraje s Annou doma?
Bílé krávy teď nespí na poli.
Mohan běhá v parku.
Pavel řekl: „Můj kabát je velmi dlouhý.“
Na stole byla káva.
Dívka večer neměla hlad.
Proč Mohan netančil na zahradě?
Pavlův klíč je malý.
Student nemá rád psy.
Dívky jely do Helsinek a můj bratr jel do Dillí.
Můj kamarád minulý týden byl v Tallinnu.
Kolik koní viděl Pavel?
Umyl tvůj dědeček minulý týden talíř?
Žena krmí kočku a Martin krmí králíka.
Muž chce v neděli uvařit kaši.
Moje sestra potřebuje pět rajčat.
Náš králík je na zahradě.
Pavel ví, že Mira nikdy nepije vodu.
Na stole bylo vejce.
Nechci zítra běhat v parku.
Proč si děti hrají v parku?
Moje babička není v Dillí.
Myje Mikko teď své kolo na zahradě?
Kdy mladý farmář plaval s Pavlem v jezeře?
Chceme poslat ženě e-maily.
Moje matka jí v kuchyni banán.
Farmáři často tančí na zahradě.
Malé dívky si nehrají na zahradě.
Mohanův soused ví, že Evina teta nepracuje na zahradě.
Psi nikdy nepijí mléko.
Tento cukr byl levný.
Na stole nejsou květiny.
Laura teď neplave v jezeře.
Mira nechce večer prodat své auto.
Student nechce jít domů.
Velký kůň někdy běhá za domem.
Můj dědeček umyl hrnek a Mikko umyl okno.
V ledničce bylo maso.
Eva zpívala na zahradě, protože byla šťastná.
Chlapec si hraje doma.
Kolik hrnků má Evina matka?
Lauřina teta chce koupit kávu a čaj.
V pátek chce poslat svému dědečkovi tři e-maily.
Na stole nejsou jablka.
Opravila Laura dnes se svým bratrem auto?
Laura ví, že klobouky jsou na posteli.
Chce Pavel jít domů?
Mladá zpěvačka pila na zahradě černý čaj.
Moje sestra se zeptala: „Je židle zelená?“
Můj otec řekl: „Sýr je velmi drahý.“
Chci spát doma, protože jsem unavený.
Malé dívky si chtějí hrát doma.
Můj kamarád nikdy nekrmí svou kozu.
Martin má rád kachny a náš bratr má rád ptáky.
Každý den chodí do parku.
Bydlí ženy s Annou v Dillí?
Kdo zpíval s Martinem doma?
Náš dědeček řekl: „Mám rád vejce.“
Kráva večer spala na poli.
Kde je tvoje kniha?
Evina matka koupila míč, ale nekoupila rajče.
Mohan chce večer koupit černý čaj.
Martin minulý týden nebyl nemocný.
Eva v pondělí nebyla na trhu.
Mikko nebydlí v Londýně.
Proč tvoje babička našla deštník?
Lékař teď běhá v parku.
Co Mikko dnes koupil?
Mira koupila kolo, protože bylo levné.
Koně jsou velmi krásní.
Naše babička jí s Laurou rýži.
Nezpívá doma, protože je smutná.
Student bydlí se svou matkou v Dillí.
Malý chlapec nechce nakreslit kočku.
Dnes nám Pavel chce pomoct.
Co velký pes v neděli jedl?
Kolik fotek jsi v pondělí poslal mladé zpěvačce?
Co Anna chce poslat muži?
Kde zpěvačky čtou starou knihu?
Moje teta uvařila kaši.
Lauřin pes je malý.
Muži neplavali v jezeře, protože byli nemocní.
Pavel dnes jel s Annou do Prahy.
Můj soused v pondělí byl šťastný.
Studenti nechtějí napsat Evě dlouhé e-maily.
Mira včera nebyla v Londýně.
Pavel jim ukazuje svůj dům.
Kdo v pátek jedl polévku?
Mohan nenakrmil svou kočku.
Proč starý farmář nešel do kuchyně?
Chlapci nepřinesli z trhu jablka.
Dívky nečtou knihu, protože jsou unavené.
Kdy Eva umyla okno?
Dívka se zeptala: „Kde jsi byla večer?“
Někdy posílám Miře fotky.
Mohanova matka je v Tallinnu.
Proč student neotevřel bránu?
Kde Pavel chce zítra jíst rýži?
Moje matka jí doma maso.
Laura zpívala ve škole.
Bílá kočka nikdy nepije na zahradě vodu.
Káva je velmi drahá.
Laura chce prodat své kolo.
Mira chce koupit cukr, maso a rajčata.
Večer Mira chce koupit čokoládu, vejce a maso.
V neděli jsem byl na trhu.
Náš bratr nechce zpívat doma, protože je smutný.
Chci nakrmit svého koně.
Student chce koupit čaj, chléb a máslo.
Kdy kachna plavala v jezeře?
Student dnes byl v Praze.
Večer jsme byli v Dillí.
Pavel pije čaj a Eva pije džus.
