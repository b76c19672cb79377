# Model-written. The weights in retrieve/bearing.py were fitted on this set.
documents:
  Tenancy 14 Larkhill.md: |
    # Tenancy agreement

    Property: Flat 3, 14 Larkhill Terrace, Leeds
    Landlord: Cedric Ombersley
    Tenants: Kacper Drozdowicz and Nia Drozdowicz
    Managing agent: Thackwell & Roe Lettings
    Start date: 1 October 2025

    ## Rent and deposit
    The rent is £1,075 a month, payable by standing order on the first. A deposit of £1,240 has been received and will be protected for the length of the tenancy. The Tenants pay for energy, water and council tax.

    ## Use of the flat
    The Tenants may keep one rabbit. Smoking is not allowed anywhere in the building. Bicycles must be kept in the rear shed, never on the landing. Shelves may be put up only with written consent.

    ## Repairs and visits
    The Landlord will give 48 hours' notice before any inspection. Emergency repairs should be reported on 0113 496 0721. The Tenants must test the smoke alarms monthly. A lost door fob is charged at £32.
  energy_statement_Q1.md: |
    # Fernlight Energy: your statement

    Account holder: Mrs N Drozdowicz
    Account number: FE-3092-775
    Period: 1 January to 31 March 2026
    Tariff: Steady Oak Fixed, ending 14 October 2026

    | Fuel | Used | Unit rate | Standing charge |
    |---|---|---|---|
    | Electricity | 712 kWh | 25.3p | 54p a day |
    | Gas | 3,940 kWh | 6.2p | 31p a day |

    ## Your balance
    After this quarter's charges and payments, your account is £63.18 in credit. We have reviewed your usage, and from May your monthly Direct Debit will be £128. You do not need to do anything.

    ## Leaving early
    If you switch supplier before the last seven weeks of your tariff, an exit fee of £45 per fuel applies.

    This statement is based on actual readings sent by your smart meter. Please tell us if anyone at home relies on medical equipment.
  nursery welcome letter.txt: |
    Little Teasels Day Nursery

    Dear Nia and Kacper,

    We are delighted that Ola will join the Hedgehog Room on 13 April 2026. Her key person will be Bethan Ackrill, who will meet you at both settling-in visits.

    Ola is booked for Mondays, Tuesdays and Thursdays. The fee is £67 a day, including meals, invoiced monthly in advance. We open at half past seven and close at six. Late collection costs £12 for each quarter of an hour. Anyone else collecting her must give the password you chose, which is bluebell.

    Please send a named bag with nappies, wellies and two changes of clothes. A comforter for nap time is welcome, but other toys are best left at home.

    The nursery will be shut for staff training on 3 July. Should you wish to give up the place, we need six weeks' notice in writing.

    Warm wishes,
    Rosalind Featherby, Manager
  garage invoice feb.txt: |
    HOLLINGSHAW MOTOR WORKS
    Service record and invoice 20614

    Date: 17 February 2026
    Customer: K Drozdowicz
    Vehicle: Honda Jazz 1.3, 2017
    Mileage: 64,218
    Technician: Imran Sattley

    WORK DONE
    - Annual service, with new oil and filter (0W-20, fully synthetic)
    - Pollen filter replaced
    - Front brake pads replaced
    - Wiper blades replaced
    - MOT test: passed, certificate valid until 22 February 2027

    ADVISORIES
    The rear left tyre is worn to 2.4 mm and should be changed before the autumn. There is light surface rust on the exhaust, which needs no action for now. The locking wheel nut key has been put back in the glovebox.

    Parts: £148.60
    Labour and test: £224.00
    Total including VAT: £372.60

    Paid by debit card. Parts and labour are guaranteed for twelve months. Thank you for your custom.
  Contents insurance.md: |
    # Wrenbury Mutual contents cover: schedule

    Policy number: WM-C-551803
    Policyholders: Nia and Kacper Drozdowicz
    Renewal date: 5 November 2026
    Annual premium: £163.40

    ## What is covered

    | Section | Limit |
    |---|---|
    | General contents | £42,000 |
    | Bicycles, each | £850 |
    | Food in the freezer | £300 |
    | Cash in the home | £250 |

    Specified item: Nia's cello, insured for £6,800, at home and away.

    ## Excess
    You pay the first £150 of any claim, or £400 where the damage is caused by escaping water.

    ## Conditions
    Cover is suspended if the flat is left empty for more than 35 consecutive days. Theft must be reported to the police within a day of discovery. We do not pay for wear and tear or for damage caused by pets chewing or scratching. Please check this schedule and tell us if anything is wrong.
  allotment notes.txt: |
    Allotment, things to remember (Nia)

    We are plot 23B at Cinder Lane. The gate padlock is 7419, and it has to be scrambled again after you go through. Plot rent is £58 a year, paid in January to the treasurer, Wilf Harbottle, who only takes cheques.

    What went in this spring:
    - Bed one: Charlotte potatoes, planted 28 March
    - Bed two: broad beans and beetroot
    - Bed three: dill and pickling cucumbers for Kacper, once the frosts are over
    - By the fence: rhubarb, do not pick this year

    The taps are turned off from November to March. Bonfires are only allowed on the first Saturday of the month. We lent the strimmer to Priyamvada two plots down and still need to get it back.

    Next year: net the cabbages earlier, the pigeons had the lot.
  wypis tata szpital.txt: |
    SZPITAL REJONOWY IM. DOKTORA WIELISŁAWA ORZECHA
    Oddział Ortopedii
    KARTA INFORMACYJNA LECZENIA SZPITALNEGO

    Pacjent: Mieczysław Drozdowicz, lat 72
    Pobyt: od 2.03.2026 do 7.03.2026
    Rozpoznanie: zwyrodnienie prawego stawu biodrowego
    Uczulenia: penicylina

    Przebieg: w dniu 3 marca wszczepiono endoprotezę bezcementową. Operował dr Bartłomiej Szczygielnik. Zabieg przebiegł bez powikłań, pacjenta pionizowano w pierwszej dobie. Wypisany do domu w stanie dobrym, pod opieką syna.

    Zalecenia:
    1. Zastrzyki przeciwzakrzepowe raz dziennie przez 35 dni.
    2. Chodzenie o dwóch kulach przez sześć tygodni.
    3. Nie zakładać nogi na nogę, nie siadać na niskich fotelach.
    4. Zmiana opatrunku co dwa dni, zdjęcie szwów 17 marca.
    5. Kontrola w poradni ortopedycznej 21 kwietnia, gabinet 114.

    W razie gorączki, duszności lub wycieku z rany należy pilnie zgłosić się na izbę przyjęć.
  Umowa sala chrzciny.md: |
    # Umowa o organizację przyjęcia

    Zawarta 14 lutego 2026 r. między Gospodą Pod Złotym Sumem w Sandomierzu a Kacprem Drozdowiczem.

    ## Termin i goście
    Przyjęcie z okazji chrztu Aleksandry odbędzie się 26 lipca 2026 r. w Sali Kominkowej, od godziny trzynastej do dwudziestej. Zamawiający przewiduje 34 osoby dorosłe. Ostateczną liczbę gości należy podać najpóźniej dziesięć dni wcześniej.

    ## Menu
    - zupa: krem z borowików
    - danie główne: kaczka z jabłkami
    - dla wegetarian: gołąbki z kaszą
    - zimna płyta, kawa i herbata bez ograniczeń

    ## Płatności
    Cena wynosi 215 zł od osoby, dzieci do lat pięciu bezpłatnie. Wpłacono zadatek 1800 zł, który przepada w razie rezygnacji. Reszta jest płatna w dniu przyjęcia. Za podanie własnego tortu lokal pobiera opłatę 90 zł.

    Osoba do kontaktu: Jagoda Pstrągowska, tel. 555 940 126
  kawalerka Kielce oplaty.md: |
    # Spółdzielnia Mieszkaniowa Świetlik w Kielcach

    Zawiadomienie o wysokości opłat od 1 kwietnia 2026 r.

    Właściciel: Kacper Drozdowicz
    Lokal: ul. Krzemienna 8 m. 52
    Powierzchnia: 31,7 m²

    | Składnik | Miesięcznie |
    |---|---|
    | Eksploatacja | 142,65 zł |
    | Fundusz remontowy | 76,08 zł |
    | Centralne ogrzewanie | 158,50 zł |
    | Woda i ścieki | 84,00 zł |
    | Odpady | 33,00 zł |
    | Razem | 494,23 zł |

    Opłaty należy wnosić do 20. dnia miesiąca na dotychczasowy rachunek. Zmiana wynika ze wzrostu cen ciepła.

    Informujemy także, że wymiana wodomierzy odbędzie się 9 czerwca w godzinach przedpołudniowych. Prosimy o udostępnienie lokalu. Walne zgromadzenie członków zwołano na 23 czerwca w świetlicy osiedlowej. Osoby przebywające za granicą prosimy o pozostawienie kluczy zaufanej osobie. Przypominamy, że na klatkach schodowych i w korytarzach piwnicznych nie wolno przechowywać mebli ani innych przedmiotów utrudniających przejście.

    Administratorka budynku: Eugenia Tracz-Wolna
  ekspres instrukcja.txt: |
    EKSPRES DO KAWY BRAVELLO AROMA 5
    Skrócona instrukcja obsługi

    Pojemność zbiornika na wodę: 1,7 litra
    Pojemnik na ziarna: 280 g
    Automatyczne wyłączenie: po 25 minutach

    PIERWSZE URUCHOMIENIE
    Wypłucz zbiornik, napełnij go zimną wodą i podstaw kubek pod wylewkę. Urządzenie samo przepłucze obieg. Nie wsypuj ziaren karmelizowanych ani aromatyzowanych.

    MŁYNEK
    Stopień mielenia zmieniaj tylko podczas pracy młynka. Do espresso producent zaleca pozycję 3.

    CZYSZCZENIE
    Blok zaparzający płucz raz w tygodniu letnią wodą, bez detergentów. Filtr wody wymieniaj co 50 litrów. Odkamienianie uruchamia się, przytrzymując przycisk pary przez pięć sekund. Program trwa około pół godziny i nie wolno go przerywać.

    KONTROLKI
    Czerwona ciągła: brak wody
    Czerwona migająca: pełny pojemnik na fusy
    Pomarańczowa: konieczne odkamienianie

    Przed każdym czyszczeniem obudowy odłącz urządzenie od zasilania i poczekaj, aż ostygnie.
  bigos_taty.md: |
    # Bigos według taty

    Porcja na duży garnek, starcza dla dziesięciu osób. Kapustę kupować w polskim sklepie, tę z beczki, nie ze słoika.

    ## Co trzeba mieć
    - 2 kg kapusty kiszonej
    - pół główki białej kapusty
    - 700 g łopatki
    - 400 g kiełbasy jałowcowej
    - 12 suszonych śliwek
    - garść suszonych grzybów
    - dwie cebule, liść laurowy, ziele angielskie
    - szklanka wytrawnego wina

    ## Robota
    Grzyby namoczyć poprzedniego wieczoru. Mięso pokroić w kostkę, obsmażyć na smalcu z cebulą i dorzucić do kapusty. Dusić przez trzy dni, po dwie godziny dziennie, a na noc odstawiać w zimne miejsce. Śliwki i wino dodać drugiego dnia.

    Jeśli wyjdzie za kwaśny, tata dodaje łyżkę miodu gryczanego. Koncentratu pomidorowego nie uznaje. Mieszać często, bo nasz garnek przypala. Co zostanie, przełożyć do pudełek i zamrozić. Podawać z razowym chlebem.
  polska szkola - list.txt: |
    Polska Szkoła Sobotnia "Żuraw" w Leeds

    Drodzy Rodzice,

    miło nam potwierdzić, że Staś Drozdowicz został przyjęty do klasy drugiej. Rok szkolny zaczynamy 12 września 2026 r. Lekcje trwają od 9:30 do 12:45, z jedną przerwą na drugie śniadanie. Klasę poprowadzi pani Marzena Kołodziejek.

    Czesne wynosi 135 funtów za semestr i jest płatne przelewem przed pierwszymi zajęciami. W tytule prosimy wpisać imię i nazwisko ucznia.

    Będziemy korzystać z podręcznika "Literkowy most", który można odebrać w sekretariacie. Dziecko powinno mieć też zeszyt w trzy linie, kredki i obuwie na zmianę.

    Każda rodzina pełni dwa dyżury na korytarzu w ciągu roku. Państwa pierwszy dyżur przypada 17 października. Nieobecności prosimy zgłaszać wychowawczyni do piątku wieczorem. Przypominamy, że nie wolno parkować przed bramą.

    Z serdecznymi pozdrowieniami
    Dyrekcja szkoły
answered:
  - {question: "how much is our rent", file: "Tenancy 14 Larkhill.md", expect: "£1,075", across: false}
  - {question: "emergency repairs number flat", file: "Tenancy 14 Larkhill.md", expect: "0113 496 0721", across: false}
  - {question: "where are we supposed to keep the bikes", file: "Tenancy 14 Larkhill.md", expect: "rear shed", across: false}
  - {question: "ile kaucji wplacilismy za mieszkanie w leeds", file: "Tenancy 14 Larkhill.md", expect: "£1,240", across: true}
  - {question: "Z jakim wyprzedzeniem właściciel musi zapowiedzieć inspekcję?", file: "Tenancy 14 Larkhill.md", expect: "48 hours", across: true}
  - {question: "when does my fixed energy tariff end", file: "energy_statement_Q1.md", expect: "14 October 2026", across: false}
  - {question: "fernlight exit fee", file: "energy_statement_Q1.md", expect: "£45 per fuel", across: false}
  - {question: "How much is the gas and electric direct debit?", file: "energy_statement_Q1.md", expect: "£128", across: false}
  - {question: "ile pradu zuzylismy w pierwszym kwartale", file: "energy_statement_Q1.md", expect: "712 kWh", across: true}
  - {question: "jaką mamy nadpłatę za energię", file: "energy_statement_Q1.md", expect: "£63.18", across: true}
  - {question: "who is Ola's key worker", file: "nursery welcome letter.txt", expect: "Bethan Ackrill", across: false}
  - {question: "nursery pickup password", file: "nursery welcome letter.txt", expect: "bluebell", across: false}
  - {question: "what do they charge if i'm late picking up my daughter", file: "nursery welcome letter.txt", expect: "£12", across: false}
  - {question: "ile kosztuje dzień w żłobku Oli", file: "nursery welcome letter.txt", expect: "£67", across: true}
  - {question: "kiedy zlobek zamkniety przez szkolenie", file: "nursery welcome letter.txt", expect: "3 July", across: true}
  - {question: "when is my MOT due", file: "garage invoice feb.txt", expect: "22 February 2027", across: false}
  - {question: "which tyre needs changing", file: "garage invoice feb.txt", expect: "rear left", across: false}
  - {question: "locking wheel nut key where", file: "garage invoice feb.txt", expect: "glovebox", across: false}
  - {question: "Ile kosztował serwis hondy?", file: "garage invoice feb.txt", expect: "£372.60", across: true}
  - {question: "jaki olej wlali do naszego auta", file: "garage invoice feb.txt", expect: "0W-20", across: true}
  - {question: "how much is the cello insured for", file: "Contents insurance.md", expect: "£6,800", across: false}
  - {question: "contents policy number", file: "Contents insurance.md", expect: "WM-C-551803", across: false}
  - {question: "How long can we leave the flat empty and still be covered?", file: "Contents insurance.md", expect: "35 consecutive days", across: false}
  - {question: "when does our contents insurance renew", file: "Contents insurance.md", expect: "5 November 2026", across: false}
  - {question: "do jakiej kwoty ubezpieczony jest rower", file: "Contents insurance.md", expect: "£850", across: true}
  - {question: "allotment gate code", file: "allotment notes.txt", expect: "7419", across: false}
  - {question: "who borrowed our strimmer", file: "allotment notes.txt", expect: "Priyamvada", across: false}
  - {question: "what kind of potatoes did we plant", file: "allotment notes.txt", expect: "Charlotte", across: false}
  - {question: "When are bonfires allowed at Cinder Lane?", file: "allotment notes.txt", expect: "first Saturday", across: false}
  - {question: "komu płacimy za ogródek działkowy", file: "allotment notes.txt", expect: "Wilf Harbottle", across: true}
  - {question: "kiedy tata ma kontrole u ortopedy", file: "wypis tata szpital.txt", expect: "21 kwietnia", across: false}
  - {question: "kto operował mojego ojca", file: "wypis tata szpital.txt", expect: "Bartłomiej Szczygielnik", across: false}
  - {question: "ile dni zastrzyki po operacji taty", file: "wypis tata szpital.txt", expect: "35 dni", across: false}
  - {question: "what is my dad allergic to", file: "wypis tata szpital.txt", expect: "penicylina", across: true}
  - {question: "How long does Mieczysław have to use crutches?", file: "wypis tata szpital.txt", expect: "sześć tygodni", across: true}
  - {question: "chrzciny cena za osobe", file: "Umowa sala chrzciny.md", expect: "215 zł", across: false}
  - {question: "Jaka zupa będzie na chrzcinach?", file: "Umowa sala chrzciny.md", expect: "krem z borowików", across: false}
  - {question: "ile zadatku dalismy za sale", file: "Umowa sala chrzciny.md", expect: "1800 zł", across: false}
  - {question: "what date is the christening party", file: "Umowa sala chrzciny.md", expect: "26 lipca 2026", across: true}
  - {question: "what does the restaurant charge if we bring our own cake", file: "Umowa sala chrzciny.md", expect: "90 zł", across: true}
  - {question: "jaki czynsz do spoldzielni za kawalerke", file: "kawalerka Kielce oplaty.md", expect: "494,23 zł", across: false}
  - {question: "kiedy wymiana wodomierzy", file: "kawalerka Kielce oplaty.md", expect: "9 czerwca", across: false}
  - {question: "fundusz remontowy Krzemienna", file: "kawalerka Kielce oplaty.md", expect: "76,08 zł", across: false}
  - {question: "how big is my flat in Kielce", file: "kawalerka Kielce oplaty.md", expect: "31,7 m²", across: true}
  - {question: "who manages the building on Krzemienna", file: "kawalerka Kielce oplaty.md", expect: "Eugenia Tracz-Wolna", across: true}
  - {question: "ekspres miga na czerwono", file: "ekspres instrukcja.txt", expect: "pojemnik na fusy", across: false}
  - {question: "co ile wymieniac filtr w moim ekspresie", file: "ekspres instrukcja.txt", expect: "co 50 litrów", across: false}
  - {question: "Na ile ustawić młynek Bravello do espresso?", file: "ekspres instrukcja.txt", expect: "pozycję 3", across: false}
  - {question: "which button starts descaling on our coffee machine", file: "ekspres instrukcja.txt", expect: "przycisk pary", across: true}
  - {question: "bravello water tank capacity", file: "ekspres instrukcja.txt", expect: "1,7 litra", across: true}
  - {question: "ile kiszonej kapusty do bigosu taty", file: "bigos_taty.md", expect: "2 kg", across: false}
  - {question: "co tata dodaje jak bigos za kwasny", file: "bigos_taty.md", expect: "miodu gryczanego", across: false}
  - {question: "jaka kiełbasa do bigosu taty", file: "bigos_taty.md", expect: "kiełbasy jałowcowej", across: false}
  - {question: "Kiedy w przepisie taty dolać wino?", file: "bigos_taty.md", expect: "drugiego dnia", across: false}
  - {question: "how many prunes go in dad's bigos", file: "bigos_taty.md", expect: "12 suszonych śliwek", across: true}
  - {question: "czesne polska szkola", file: "polska szkola - list.txt", expect: "135 funtów", across: false}
  - {question: "kiedy mamy dyżur w szkole sobotniej", file: "polska szkola - list.txt", expect: "17 października", across: false}
  - {question: "z jakiego podrecznika bedzie sie uczyl Stas", file: "polska szkola - list.txt", expect: "Literkowy most", across: false}
  - {question: "O której kończą się lekcje w Żurawiu?", file: "polska szkola - list.txt", expect: "12:45", across: false}
  - {question: "who is Staś's teacher at Polish school", file: "polska szkola - list.txt", expect: "Marzena Kołodziejek", across: true}
near_misses:
  - {question: "what is the average rent in Leeds"}
  - {question: "When was council tax introduced?"}
  - {question: "how long do rabbits live"}
  - {question: "who sets the energy price cap"}
  - {question: "how do smart meters send readings"}
  - {question: "what do hedgehogs eat"}
  - {question: "legal staff to child ratio in nurseries england"}
  - {question: "what does MOT stand for"}
  - {question: "Where is the Honda Jazz built?"}
  - {question: "minimum legal tyre tread depth uk"}
  - {question: "who wrote the most famous cello concerto"}
  - {question: "what is a mutual insurance company"}
  - {question: "are rhubarb leaves poisonous"}
  - {question: "history of allotments in britain"}
  - {question: "what causes potato blight"}
  - {question: "z czego zrobiona jest endoproteza biodra"}
  - {question: "Kto odkrył penicylinę?"}
  - {question: "ile sie czeka na operacje biodra na nfz"}
  - {question: "co warto zobaczyć w Sandomierzu"}
  - {question: "w którym roku był chrzest Polski"}
  - {question: "jak odroznic borowika od goryczaka"}
  - {question: "czym się różni spółdzielnia od wspólnoty mieszkaniowej"}
  - {question: "ceny mieszkan kielce"}
  - {question: "jak działa wodomierz ultradźwiękowy"}
  - {question: "kto wynalazł ekspres do kawy"}
  - {question: "ile kofeiny ma espresso"}
  - {question: "Skąd się wzięło słowo bigos?"}
  - {question: "jakie witaminy ma kapusta kiszona"}
  - {question: "ilu polakow mieszka w wielkiej brytanii"}
  - {question: "dokąd odlatują żurawie na zimę"}
  - {question: "which council tax band is our flat in"}
  - {question: "how much is our water bill"}
  - {question: "what's the landlord's bank account number"}
  - {question: "what is my gas meter serial number"}
  - {question: "what's our wifi password"}
  - {question: "when are Ola's next jabs"}
  - {question: "what's for lunch at Little Teasels on Monday"}
  - {question: "who is my car insured with"}
  - {question: "how much did we pay for the Honda"}
  - {question: "what's the frame number of my bike"}
  - {question: "When is Nia's next cello lesson?"}
  - {question: "do we have life insurance"}
  - {question: "what size is the shed on our allotment"}
  - {question: "which vet do we take the rabbit to"}
  - {question: "how much does Kacper earn"}
  - {question: "jaką grupę krwi ma tata"}
  - {question: "ile wynosi emerytura taty"}
  - {question: "jak nazywa sie kardiolog mojego ojca"}
  - {question: "kto będzie chrzestnym Oli"}
  - {question: "ile bierze nasz fotograf za chrzciny"}
  - {question: "w której cukierni zamówiliśmy tort"}
  - {question: "o ktorej mamy lot do Polski w lipcu"}
  - {question: "kod do domofonu Krzemienna"}
  - {question: "za ile kupiłem kawalerkę w Kielcach"}
  - {question: "Do kiedy mamy gwarancję na ekspres?"}
  - {question: "gdzie kupilismy ekspres bravello"}
  - {question: "przepis taty na żurek"}
  - {question: "jakie oceny miał Staś na świadectwie"}
  - {question: "kiedy Stas ma basen"}
  - {question: "do kiedy ważny jest mój paszport"}
