# Model-written. Nothing was fitted on this set.
documents:
  kredyt.md: |
    # Bank Morski Latarnia S.A.
    ## Najważniejsze warunki kredytu hipotecznego

    Numer umowy: KH/2022/09317
    Kredytobiorcy: Tomasz Rudawiec i Niamh Rudawiec
    Cel: zakup domu przy ul. Szyprów Bałtyckich 6 w Gdyni
    Kwota kredytu: 585 000 zł
    Wkład własny: 165 000 zł

    ### Oprocentowanie
    Do 30 czerwca 2027 r. obowiązuje stała stopa 6,85% w skali roku. Po tej dacie oprocentowanie będzie sumą wskaźnika WIBOR 6M i marży banku, która wynosi 1,95 p.p.

    ### Spłata
    Kredyt jest spłacany w ratach równych po 4079 zł, pobieranych z rachunku osobistego 12. dnia miesiąca. Ostatnia rata przypada w czerwcu 2047 r. Nadpłata jest wolna od prowizji, a jej minimalna kwota to 2000 zł.

    ### Obowiązki
    Kredytobiorcy utrzymują ubezpieczenie nieruchomości z cesją na bank i co roku dostarczają kopię polisy.

    Opiekun klienta: Sylwia Czarnołęcka, oddział w Orłowie
  heat pump handover.md: |
    # Calderon Aero 9 heat pump: owner's notes

    Installed by: Fjordline Heating
    Commissioned: 14 October 2023
    Serial number: CA9-5520871

    ## Everyday settings
    Hot water is set to 48 °C. A disinfection cycle runs automatically on Sunday nights. For extra hot water when guests stay, press the Boost button once. Before a long trip, select the suitcase symbol rather than switching the unit off.

    ## Checks
    The gauge in the utility room should read 1.2 to 1.8 bar. If it is lower, open the black filling valve slowly until the needle recovers. Keep leaves and snow away from the outdoor unit.

    ## Alarms

    | Code | Meaning | Action |
    |---|---|---|
    | A07 | low water flow | clean the strainer |
    | A19 | outdoor sensor fault | call the installer |
    | A33 | fan obstructed | isolate and clear |

    ## Warranty
    The compressor is covered for seven years, provided the unit is inspected every September. Book on 555 640 218.
  IMG_4471.txt: |
    Przedszkole Niepubliczne "Bursztynowa Foka"
    Komunikat dla rodziców na rok 2026

    Drodzy Rodzice Leosia,

    od stycznia Wasz syn należy do grupy Wiewiórki, którą prowadzi pani Honorata Zięblik. Placówka jest czynna od 6:45 do 17:15. Za każde rozpoczęte pół godziny spóźnienia przy odbiorze doliczamy 45 zł.

    Czesne wynosi 1280 zł miesięcznie. Wyżywienie kosztuje dodatkowo 23 zł za dzień. Nieobecność zgłoszona SMS-em do ósmej rano zwalnia z opłaty za posiłki.

    Zajęcia dodatkowe:
    - rytmika w poniedziałki,
    - logopeda w środy,
    - judo w piątki.

    Bal karnawałowy odbędzie się 6 lutego, prosimy o przebrania bez mieczy i masek. Przerwa wakacyjna potrwa od 3 do 14 sierpnia.

    W szafce powinny być zawsze kapcie, kalosze i komplet ubrań na zmianę. Wszystkie rzeczy prosimy podpisać. Zabawki z domu zostawiamy rano w szatni.

    Dyrekcja
  Fwd booking confirmation.txt: |
    Skerry Air - your itinerary

    Booking reference: QX7R4M
    Passengers: Niamh Rudawiec, Tomasz Rudawiec, Leon Rudawiec (child)

    Outbound: flight SK 2214, Gdansk to Cork
    Tuesday 4 August 2026, departs 11:25, arrives 13:20
    Seats: 17A, 17B, 17C

    Return: flight SK 2215, Cork to Gdansk
    Thursday 13 August 2026, departs 14:05, arrives 17:55
    Seats will be assigned at check-in.

    Baggage
    Each passenger may bring one small cabin bag. Your booking also includes two checked suitcases of up to 22 kg each. A folding pushchair travels free. Bag drop closes fifty minutes before departure.

    Changes
    This fare is not refundable. Dates may be changed for EUR 55 per person plus any difference in fare.

    Total paid: EUR 874.60

    All times are local. Thank you for choosing Skerry Air, and we look forward to welcoming you aboard.
  ortopeda.txt: |
    Centrum Medyczne Kamienna Przystań
    Konsultacja ortopedyczna, 9 marca 2026

    Pacjent: Tomasz Rudawiec, lat 41
    Lekarz: dr Maurycy Olszaniec

    Pacjent zgłasza ból prawego kolana po skręceniu podczas gry w siatkówkę trzy tygodnie temu. Staw stabilny, niewielki wysięk, bez blokowania.

    Rezonans magnetyczny wykazał częściowe pęknięcie łąkotki przyśrodkowej. Więzadła krzyżowe i poboczne bez uszkodzeń. Obecnie nie ma wskazań do operacji.

    Uczulenia: penicylina

    Zalecenia:
    1. Orteza podczas chodzenia przez 4 tygodnie.
    2. Fizjoterapia, 15 zabiegów, skierowanie wydano.
    3. Doraźnie przy bólu Naprovex, najwyżej dwie tabletki na dobę, po jedzeniu.
    4. Zakaz biegania i skakania do końca czerwca. Dozwolony rower stacjonarny.
    5. Chłodne okłady wieczorem.

    Zwolnienie lekarskie wystawiono do 27 marca. Wizyta kontrolna 22 kwietnia o godzinie 12:40, gabinet 5. Proszę przynieść płytę z badaniem obrazowym.
  pet_policy.md: |
    # Whiskerby Pet Cover: certificate

    Certificate number: WPC-318809
    Owner: Niamh Rudawiec
    Pet: Pretzel, female cat, British Shorthair
    Date of birth: 2 May 2020
    Monthly premium: PLN 64

    ## Benefits per policy year

    | Benefit | Maximum |
    |---|---|
    | Veterinary fees for illness or injury | PLN 9,000 |
    | Dental treatment after an accident | PLN 1,100 |
    | Advertising and reward if she goes missing | PLN 600 |

    You pay the first PLN 180 of each claim.

    ## Exclusions
    We do not pay for vaccinations, flea treatment, grooming or prescription food. The following existing condition, declared when you applied, is also excluded: feline asthma.

    ## Claims
    Send the itemised invoice and the vet's notes within 60 days of treatment. We normally reimburse you by bank transfer. Cover renews automatically every November unless you tell us otherwise.
  pierniki_cioci_Wandy.md: |
    # Pierniczki cioci Wandy

    Przepis z zeszytu w kratkę, wychodzi około 90 sztuk.

    ## Składniki
    - 650 g mąki pszennej
    - 280 g miodu gryczanego
    - 120 g masła
    - 100 g cukru
    - 2 jajka
    - łyżeczka sody
    - trzy łyżki przyprawy korzennej
    - szczypta czarnego pieprzu

    ## Wykonanie
    Miód podgrzać z masłem, cukrem i przyprawami, nie gotować. Ostudzić, dodać jajka oraz mąkę z sodą i zagnieść. Ciasto będzie lepkie, ale nie wolno dosypywać mąki. Przykryć ściereczką i odstawić w chłodne miejsce na trzy doby.

    Wałkować na grubość 4 mm i wykrawać foremkami. Piec 9 minut w 175 stopniach, góra i dół. Po upieczeniu są twarde. Żeby zmiękły, ciocia wkłada do puszki ćwiartkę jabłka. Lukrować dopiero dzień przed Wigilią, najlepiej z dziećmi. Część warto od razu schować, bo inaczej nie doczekają świąt.
  au pair rules.md: |
    # Welcome, Solveig! How our house works

    ## Your week
    You look after Leo on weekday afternoons and babysit one evening a week, usually Thursday. Weekends are your own. Your allowance is PLN 475 a week, paid on Fridays.

    ## Leo
    - Cartoons: 25 minutes a day at most, and never at meals.
    - He must not eat kiwi or cashews. His antihistamine is in the red tin on the fridge.
    - He will not sleep without his toy walrus.

    ## The house
    - Shoes off at the door, please, and no smoking anywhere.
    - Quiet after 10:30 pm.
    - Friends may stay for up to three nights if you ask first.
    - The cat stays indoors, however much she complains.

    ## Useful things
    Wifi network: Rudawiec-Dom
    Wifi password: Mewa!Kettle2209
    Burglar alarm: 830514
    In an emergency, if neither of us answers, go to Mr Dobosz across the road.
  Rechnung.txt: |
    Radhaus Elsterblick GmbH, Greifswald
    Rechnung Nr. 25-4108 vom 16. Mai 2025

    Kunde: Tomasz Rudawiec

    Artikel: Elektro-Lastenrad Tragfalk Family, moosgrün
    Rahmennummer: TF25K006731
    Akku: 630 Wh, herausnehmbar
    Zubehör: Regenverdeck, Kindersitzbank, Kettenschloss
    Gesamtbetrag: 4.290 Euro, mit Karte bezahlt

    Hinweise zur Nutzung
    Die Transportkiste darf mit höchstens 85 kg beladen werden. Kinder müssen während der Fahrt angeschnallt sein. Den Akku im Winter bitte trocken und bei Zimmertemperatur lagern und nur mit dem mitgelieferten Ladegerät laden. Eine volle Ladung dauert etwa fünf Stunden.

    Garantie
    Auf den Rahmen gewähren wir zehn Jahre Garantie, auf Motor und Akku zwei Jahre. Verschleißteile wie Kette, Reifen und Bremsbeläge sind ausgeschlossen. Die erste Inspektion nach 400 km ist kostenlos.

    Bitte bewahren Sie diese Rechnung als Eigentumsnachweis auf. Wir wünschen Ihnen allzeit gute Fahrt!
  woda 03-2026.txt: |
    Wodociągi Klifowe sp. z o.o.
    Rozliczenie za wodę i odprowadzanie ścieków

    Odbiorca: Tomasz Rudawiec
    Adres: ul. Szyprów Bałtyckich 6, Gdynia
    Kod odbiorcy: W-115092
    Okres: styczeń - marzec 2026

    Wodomierz główny
    Odczyt początkowy: 508
    Odczyt końcowy: 545
    Zużycie: 37 m³

    Woda: 6,40 zł za metr sześcienny, razem 236,80 zł
    Ścieki: 10,20 zł za metr sześcienny, razem 377,40 zł
    Abonament: 27,00 zł
    Należność ogółem: 641,20 zł
    Zapłata do: 20 kwietnia 2026

    Informujemy, że kończy się okres legalizacji Państwa wodomierza. Bezpłatną wymianę zaplanowano na 12 maja między ósmą a dwunastą. Prosimy o zapewnienie monterowi dostępu do urządzenia oraz obecność osoby pełnoletniej.

    Awarie sieci i wycieki prosimy zgłaszać całodobowo dyspozytorowi pod numerem 555 994 100. Dokument wystawiono elektronicznie, nie wymaga podpisu ani pieczęci. Wszystkie ceny podano w kwotach brutto.
  contract_final_v2.md: |
    # Teaching agreement

    Between Harbourlight Language College ("the College") and Niamh Rudawiec ("the Teacher").

    1. **Term.** This agreement runs from 1 October 2025 until 30 September 2026.
    2. **Duties.** The Teacher gives 18 lessons a week at the Sopot campus, mainly preparing adults for Cambridge examinations, and keeps attendance records.
    3. **Fees.** The College pays PLN 115 per lesson. Marking a mock examination is paid separately at PLN 30 a script.
    4. **Invoices.** The Teacher submits her invoice by the third working day of the following month to the bursar, Edwin Marchlow.
    5. **Cancellations.** A lesson called off by a student with less than 24 hours' warning is paid in full.
    6. **Restriction.** The Teacher shall not teach the College's students privately for nine months after leaving.
    7. **Termination.** Either side may withdraw on six weeks' notice, given in writing.

    Signed in two copies, one for each party.
  skan_0007.txt: |
    Rodzinny Ogród Działkowy "Pod Czaplą"
    Zawiadomienie dla działkowców, sezon 2026

    Użytkownik: Tomasz Rudawiec
    Działka nr 143, aleja Porzeczkowa, powierzchnia 340 m²

    Zarząd informuje, że opłata ogrodowa za bieżący rok wynosi 528 zł i należy ją uregulować do końca maja. Walne zebranie odbędzie się 25 kwietnia o godz. 11 w świetlicy.

    Od początku sezonu zmieniamy szyfr kłódki na bramie głównej na 2871. Prosimy nie podawać go osobom postronnym. Bramę należy zawsze za sobą zamykać. Wjazd samochodem jest dozwolony tylko w soboty, na czas rozładunku.

    Przypominamy zasady porządkowe:
    - żywopłot od strony alejki może mieć najwyżej 1,2 m,
    - palenie liści i gałęzi jest zabronione przez cały rok,
    - w niedziele nie używamy kosiarek ani pił,
    - każdy działkowiec odpracowuje 6 godzin rocznie na rzecz ogrodu.

    Prezes zarządu: Zenon Kwiatoń
  car.md: |
    # Toyota Corolla hybrid: service history

    Registration: GA 7316P
    Bought: February 2021, from Redlow Motors
    Tyre size: 205/55 R16

    | Date | Mileage | Work | Cost |
    |---|---|---|---|
    | March 2023 | 31,200 km | oil, filters, brake fluid | PLN 940 |
    | April 2024 | 47,850 km | oil, air conditioning regassed | PLN 1,210 |
    | January 2025 | 59,400 km | new 12V battery | PLN 680 |
    | February 2026 | 76,120 km | oil, spark plugs, hybrid check | PLN 1,560 |

    ## Notes
    The next roadworthiness test is due by 19 February 2027. The locking wheel nut key lives under the boot floor, in a grey pouch. The rattle on cobbles turned out to be a loose heat shield, which the workshop tightened for nothing. Ask for Mirek when booking. The stamped service book and all the receipts are in the glovebox.
  ubezp dom.md: |
    # Ubezpieczenie domu "Spokojny Dach"

    Ubezpieczyciel: Kaszubskie Towarzystwo Asekuracyjne Gryfon
    Polisa nr: GD-904417
    Ubezpieczeni: Tomasz i Niamh Rudawiec
    Ochrona trwa do: 27 czerwca 2026

    ## Sumy ubezpieczenia
    - Mury i elementy stałe: 980 000 zł
    - Wyposażenie: 110 000 zł
    - Instalacja fotowoltaiczna: 34 000 zł
    - OC w życiu prywatnym: 200 000 zł

    ## Zakres
    Polisa obejmuje pożar, zalanie, huragan, grad, przepięcie oraz kradzież z włamaniem. Nie obejmuje powodzi ani osunięcia ziemi. Warunkiem wypłaty po pożarze jest aktualny przegląd kominiarski.

    ## Pomoc domowa
    Ubezpieczyciel organizuje i opłaca wizytę hydraulika, elektryka lub ślusarza, najwyżej trzy razy w roku.

    Składka roczna wynosi 865 zł. Prawa z polisy przeniesiono na bank kredytujący. Ubezpieczeni potwierdzają otrzymanie ogólnych warunków przed zawarciem umowy. Szkody i pytania prosimy kierować do agenta: Patryk Lewandor, tel. 555 771 036.
answered:
  - {question: "Ile wynosi rata kredytu?", file: kredyt.md, expect: "4079 zł", across: false}
  - {question: "do kiedy mamy stale oprocentowanie", file: kredyt.md, expect: "30 czerwca 2027", across: false}
  - {question: "minimalna nadpłata", file: kredyt.md, expect: "2000 zł", across: false}
  - {question: "When will our mortgage be paid off?", file: kredyt.md, expect: "czerwcu 2047", across: true}
  - {question: "how much did we borrow for the house", file: kredyt.md, expect: "585 000 zł", across: true}
  - {question: "heat pump A07", file: heat pump handover.md, expect: "low water flow", across: false}
  - {question: "What should the pressure gauge read?", file: heat pump handover.md, expect: "1.2 to 1.8 bar", across: false}
  - {question: "who put in our heating", file: heat pump handover.md, expect: "Fjordline Heating", across: false}
  - {question: "ile lat gwarancji ma sprezarka w naszej pompie ciepla", file: heat pump handover.md, expect: "seven years", across: true}
  - {question: "ile czesne", file: IMG_4471.txt, expect: "1280 zł", across: false}
  - {question: "W jakiej grupie jest mój syn?", file: IMG_4471.txt, expect: "Wiewiórki", across: false}
  - {question: "kiedy bal przebierancow", file: IMG_4471.txt, expect: "6 lutego", across: false}
  - {question: "what time does nursery close", file: IMG_4471.txt, expect: "17:15", across: true}
  - {question: "Which day does Leo have judo?", file: IMG_4471.txt, expect: "w piątki", across: true}
  - {question: "flight booking ref", file: Fwd booking confirmation.txt, expect: "QX7R4M", across: false}
  - {question: "What time does our plane to Cork leave?", file: Fwd booking confirmation.txt, expect: "11:25", across: false}
  - {question: "how heavy can the suitcases be", file: Fwd booking confirmation.txt, expect: "22 kg", across: false}
  - {question: "kiedy wracamy z Irlandii", file: Fwd booking confirmation.txt, expect: "13 August 2026", across: true}
  - {question: "co wyszło na moim rezonansie", file: ortopeda.txt, expect: "pęknięcie łąkotki przyśrodkowej", across: false}
  - {question: "jak dlugo nosic orteze", file: ortopeda.txt, expect: "4 tygodnie", across: false}
  - {question: "Do kiedy Tomek jest na L4?", file: ortopeda.txt, expect: "27 marca", across: false}
  - {question: "what is Tomasz allergic to", file: ortopeda.txt, expect: "penicylina", across: true}
  - {question: "when is my knee follow-up appointment", file: ortopeda.txt, expect: "22 kwietnia", across: true}
  - {question: "What's the excess on the cat insurance?", file: pet_policy.md, expect: "PLN 180", across: false}
  - {question: "pretzel's birthday", file: pet_policy.md, expect: "2 May 2020", across: false}
  - {question: "how long do i have to claim back a vet bill", file: pet_policy.md, expect: "60 days", across: false}
  - {question: "Jakiej rasy jest nasza kotka?", file: pet_policy.md, expect: "British Shorthair", across: true}
  - {question: "ile miodu do pierniczkow", file: pierniki_cioci_Wandy.md, expect: "280 g", across: false}
  - {question: "Co ciocia robi, żeby pierniki nie były twarde?", file: pierniki_cioci_Wandy.md, expect: "ćwiartkę jabłka", across: false}
  - {question: "how long do aunt wanda's gingerbread biscuits bake", file: pierniki_cioci_Wandy.md, expect: "9 minut", across: true}
  - {question: "How much do we pay the au pair?", file: au pair rules.md, expect: "PLN 475", across: false}
  - {question: "how much screen time is leo allowed", file: au pair rules.md, expect: "25 minutes", across: false}
  - {question: "what's our alarm code", file: au pair rules.md, expect: "830514", across: false}
  - {question: "haslo do wifi", file: au pair rules.md, expect: "Mewa!Kettle2209", across: true}
  - {question: "Czego Leoś nie może jeść?", file: au pair rules.md, expect: "kiwi or cashews", across: true}
  - {question: "numer ramy mojego roweru", file: Rechnung.txt, expect: "TF25K006731", across: true}
  - {question: "How much weight can the cargo bike carry?", file: Rechnung.txt, expect: "85 kg", across: true}
  - {question: "ile kosztował rower cargo", file: Rechnung.txt, expect: "4.290 Euro", across: true}
  - {question: "Wie lange lädt der Akku vom Lastenrad?", file: Rechnung.txt, expect: "fünf Stunden", across: false}
  - {question: "rachunek za wode ile", file: woda 03-2026.txt, expect: "641,20 zł", across: false}
  - {question: "Kiedy przyjdą wymienić nasz licznik wody?", file: woda 03-2026.txt, expect: "12 maja", across: false}
  - {question: "gdzie dzwonic jak jest awaria wodociagu", file: woda 03-2026.txt, expect: "555 994 100", across: false}
  - {question: "how much water did we use last quarter", file: woda 03-2026.txt, expect: "37 m³", across: true}
  - {question: "What's my rate per lesson?", file: contract_final_v2.md, expect: "PLN 115", across: false}
  - {question: "who do i send my invoice to", file: contract_final_v2.md, expect: "Edwin Marchlow", across: false}
  - {question: "niamh non-compete how long", file: contract_final_v2.md, expect: "nine months", across: false}
  - {question: "Jaki okres wypowiedzenia ma Niamh w szkole językowej?", file: contract_final_v2.md, expect: "six weeks", across: true}
  - {question: "kod do bramy na dzialkach", file: skan_0007.txt, expect: "2871", across: false}
  - {question: "Jak wysoki może być żywopłot?", file: skan_0007.txt, expect: "1,2 m", across: false}
  - {question: "jaki numer ma nasza działka", file: skan_0007.txt, expect: "nr 143", across: false}
  - {question: "How much is the allotment fee?", file: skan_0007.txt, expect: "528 zł", across: true}
  - {question: "what size are my tyres", file: car.md, expect: "205/55 R16", across: false}
  - {question: "Where is the locking wheel nut key?", file: car.md, expect: "under the boot floor", across: false}
  - {question: "when were the spark plugs last changed", file: car.md, expect: "February 2026", across: false}
  - {question: "do kiedy przeglad techniczny auta", file: car.md, expect: "19 February 2027", across: true}
  - {question: "Kiedy kończy się ubezpieczenie naszego domu?", file: ubezp dom.md, expect: "27 czerwca 2026", across: false}
  - {question: "czy polisa obejmuje powodz", file: ubezp dom.md, expect: "Nie obejmuje powodzi", across: false}
  - {question: "kto jest moim agentem ubezpieczeniowym", file: ubezp dom.md, expect: "Patryk Lewandor", across: false}
  - {question: "what are the solar panels insured for", file: ubezp dom.md, expect: "34 000 zł", across: true}
  - {question: "can solveig have friends to sleep over", file: au pair rules.md, expect: "up to three nights", across: false}
near_misses:
  - {question: "Kiedy Gdynia otrzymała prawa miejskie?"}
  - {question: "who invented the heat pump"}
  - {question: "ile wynosi dzisiaj wibor 6m"}
  - {question: "What is there to see in Cork?"}
  - {question: "jak zbudowany jest staw kolanowy"}
  - {question: "Who discovered penicillin?"}
  - {question: "how long do british shorthair cats live"}
  - {question: "Skąd pochodzi tradycja pieczenia pierników?"}
  - {question: "what does au pair literally mean"}
  - {question: "czy rower elektryczny wymaga prawa jazdy"}
  - {question: "jak dziala oczyszczalnia sciekow"}
  - {question: "How long is the pier in Sopot?"}
  - {question: "Ile jest ogrodów działkowych w Polsce?"}
  - {question: "how does a toyota hybrid engine work"}
  - {question: "jak powstaje grad"}
  - {question: "Which countries generate the most solar power?"}
  - {question: "kolejność pasów w judo"}
  - {question: "why do airlines limit liquids in cabin bags"}
  - {question: "Jak działa rezonans magnetyczny?"}
  - {question: "where do cashews grow"}
  - {question: "ile kalorii ma miod gryczany"}
  - {question: "What is the pass mark for the Cambridge C1 exam?"}
  - {question: "kiedy najlepiej sadzić porzeczki"}
  - {question: "what causes asthma in cats"}
  - {question: "Od jakiego wieku przedszkole jest obowiązkowe w Polsce?"}
  - {question: "where does the word mortgage come from"}
  - {question: "What is Greifswald known for?"}
  - {question: "czym sie rozni huragan od tornada"}
  - {question: "how do spark plugs work"}
  - {question: "Ile wody zużywa się do produkcji pary dżinsów?"}
  - {question: "ile płacimy podatku od nieruchomości"}
  - {question: "How much was our last electricity bill?"}
  - {question: "jaki mam limit na karcie kredytowej"}
  - {question: "numer księgi wieczystej naszego domu"}
  - {question: "Which hotel are we staying at in Cork?"}
  - {question: "what's leo's passport number"}
  - {question: "Kiedy Leoś ma następne szczepienie?"}
  - {question: "who is our car insured with"}
  - {question: "what's the cat's microchip number"}
  - {question: "ile wazy nasza kotka"}
  - {question: "Jakie miałem wyniki morfologii?"}
  - {question: "how much does Tomasz earn"}
  - {question: "ile dni urlopu mi zostało"}
  - {question: "przepis cioci Wandy na makowiec"}
  - {question: "When is Solveig's birthday?"}
  - {question: "what day do our bins go out"}
  - {question: "kiedy ostatnio byl u nas kominiarz"}
  - {question: "How many kWh did our solar panels make last year?"}
  - {question: "jak włączyć samoczyszczenie w naszym piekarniku"}
  - {question: "when does our broadband contract end"}
  - {question: "PIN do mojej karty SIM"}
  - {question: "Who is the beneficiary of my life insurance?"}
  - {question: "kiedy Niamh ma wizytę u okulisty"}
  - {question: "what's my staff email password at the college"}
  - {question: "Ile zapłaciliśmy za altanę na działce?"}
  - {question: "is our tumble dryer still under warranty"}
  - {question: "co jest jutro na obiad w przedszkolu"}
  - {question: "How much is in our savings account?"}
  - {question: "do kiedy mam zaplacic mandat za parkowanie"}
  - {question: "what's Mr Dobosz's phone number"}
