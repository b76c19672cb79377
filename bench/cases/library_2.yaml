# Model-written. The weights in retrieve/bearing.py were fitted on this set.
documents:
  kredyt hipoteczny - umowa.md: |
    # Umowa kredytu mieszkaniowego nr KM/48217/22

    Zawarta 9 maja 2022 r. w Opolu między Bankiem Nadodrzańskim Jaspis S.A. a Weroniką Pellow i Duncanem Pellowem, zwanymi dalej Kredytobiorcami.

    ## § 1. Kwota i cel
    Bank udziela kredytu w kwocie 486 000 zł na zakup domu w zabudowie bliźniaczej przy ul. Derkaczy 17. Wkład własny w wysokości 134 000 zł został wpłacony sprzedającemu przed podpisaniem umowy.

    ## § 2. Oprocentowanie
    Przez pierwsze pięć lat obowiązuje stała stopa 6,84% w skali roku. Po tym okresie oprocentowanie będzie sumą wskaźnika referencyjnego i marży wynoszącej 1,95 p.p.

    ## § 3. Spłata
    Kredyt jest spłacany w 300 równych ratach. Rata wynosi 3385,50 zł i jest pobierana z rachunku wspólnego 12. dnia każdego miesiąca. Nadpłata jest bezpłatna, przy czym jednorazowo nie może być niższa niż 1500 zł.

    ## § 4. Zabezpieczenie
    Zabezpieczeniem jest hipoteka wpisana na pierwszym miejscu. O zmianie adresu do korespondencji należy zawiadomić Bank w ciągu czternastu dni.

    Opiekun klienta: Radosław Cierpiał
  Polisa_auto_2026.txt: |
    TOWARZYSTWO UBEZPIECZEŃ "KORMORAN POLNY" S.A.
    POLISA KOMUNIKACYJNA OC + AC

    Numer polisy: KP-7730-1946
    Ubezpieczający: Weronika Pellow
    Pojazd: Skoda Octavia kombi, rok produkcji 2019
    Numer rejestracyjny: OP 4K72R
    Okres ubezpieczenia: od 18.02.2026 do 17.02.2027
    Składka łączna: 2764 zł, opłacona jednorazowo

    AUTOCASCO
    Suma ubezpieczenia: 58 300 zł
    Udział własny w każdej szkodzie: 700 zł
    Wariant naprawy: warsztat partnerski, części oryginalne
    Ochrona obejmuje kolizję, kradzież, grad oraz zderzenie ze zwierzęciem. Nie obejmuje szkód powstałych podczas odpłatnego przewozu osób.

    ASSISTANCE
    Holowanie po awarii lub wypadku: do 350 km
    Samochód zastępczy: maksymalnie 6 dni
    Centrum alarmowe, czynne całą dobę: 555 310 884

    ZGŁASZANIE SZKÓD
    Szkodę należy zgłosić w ciągu trzech dni roboczych, a kradzież niezwłocznie po zawiadomieniu policji. Do czasu oględzin nie wolno rozpoczynać naprawy. Prosimy przygotować dowód rejestracyjny i zdjęcia uszkodzeń.

    Agent: Lucyna Wierzbołowska
  zielona szkoła 4b.txt: |
    Szanowni Rodzice uczniów klasy 4b,

    potwierdzam, że zielona szkoła odbędzie się w dniach 18-22 maja 2026 r. Dzieci zamieszkają w ośrodku Pod Rysiem w Międzygórzu, w pokojach czteroosobowych. W programie są wycieczka do wodospadu, warsztaty czerpania papieru i ognisko.

    Zbiórka w poniedziałek o 6:45 na parkingu za salą gimnastyczną. Wracamy w piątek około siedemnastej.

    Całkowity koszt to 1140 zł od dziecka. Pieniądze zbiera skarbniczka, pani Oliwia Gędłek, do 24 kwietnia. Cena obejmuje autokar, noclegi i pełne wyżywienie.

    Proszę spakować:
    - buty za kostkę i kapcie,
    - kurtkę przeciwdeszczową,
    - mały plecak, bidon i latarkę,
    - legitymację szkolną.

    Kieszonkowe nie powinno przekraczać 80 zł. Telefony będą przechowywane u opiekunów i wydawane na pół godziny po kolacji. Leki proszę przekazać mi osobiście w podpisanym woreczku.

    Z pozdrowieniami
    Halina Strzępek, wychowawczyni
  wyniki_WP_marzec.md: |
    # Laboratorium Analityczne Probówka Opolska

    Pacjentka: Weronika Pellow
    Data pobrania: 11.03.2026, godz. 7:20, na czczo
    Lekarz zlecający: dr Ksawery Młodożeń
    Materiał: krew żylna

    | Badanie | Wynik | Zakres referencyjny |
    |---|---|---|
    | Hemoglobina | 11,6 g/dl | 12,0–16,0 |
    | Ferrytyna | 9 ng/ml | 15–150 |
    | TSH | 2,37 mIU/l | 0,27–4,20 |
    | Glukoza | 88 mg/dl | 70–99 |
    | Witamina D | 24 ng/ml | 30–50 |

    ## Dopisek z konsultacji
    Pacjentka od stycznia skarży się na zmęczenie. Zalecono preparat Ferrovian, jedna tabletka co drugi dzień, rano przed śniadaniem. W razie bólu brzucha proszę skontaktować się z przychodnią, nie odstawiać leku samodzielnie. Badania kontrolne należy wykonać za 10 tygodni, skierowanie jest już wystawione w systemie.

    Próbkę przyjęto bez zastrzeżeń. Zakresy referencyjne dotyczą osób dorosłych i mogą się różnić między laboratoriami. Wydruk prosimy zachować i zabrać ze sobą na następną wizytę.

    Wynik autoryzowała: mgr Dobrosława Kieć
  kociol przeglad.txt: |
    PROTOKÓŁ PRZEGLĄDU KOTŁA GAZOWEGO nr 311/2025
    Zakład Instalacyjny Płomyk i Syn

    Data wizyty: 7 października 2025
    Adres: ul. Derkaczy 17, Opole
    Urządzenie: Calderon Eko 24, kondensacyjny, dwufunkcyjny
    Serwisant: Zenon Pałubicki, tel. 555 672 019

    Wykonane czynności:
    1. Oczyszczono palnik, wymiennik i syfon kondensatu.
    2. Wymieniono elektrodę zapłonową, która była nadpalona.
    3. Dopompowano naczynie przeponowe.
    4. Sprawdzono szczelność połączeń gazowych, bez uwag.
    5. Wykonano analizę spalin, wyniki prawidłowe.

    Zalecenia dla użytkownika: ciśnienie w zimnej instalacji utrzymywać na poziomie 1,4 bara. Wodę dopuszcza się niebieskim zaworem pod kotłem, powoli i przy wyłączonym urządzeniu. Nie zasłaniać kratki wentylacyjnej i nie składować farb w kotłowni.

    Należność za usługę wraz z częściami: 465 zł, zapłacono kartą.
    Następny przegląd: do 30 września 2026.
    Urządzenie dopuszczono do dalszej eksploatacji.
  sernik cioci Reni.md: |
    # Sernik cioci Reni

    Spisane przez telefon przed Wielkanocą. Ciocia mówi, żeby niczego nie ulepszać.

    ## Składniki
    - 1,2 kg twarogu tłustego, zmielonego dwa razy
    - 7 jajek
    - 220 g cukru
    - 150 g miękkiego masła
    - 3 łyżki kaszy manny
    - garść skórki pomarańczowej
    - paczka herbatników na spód

    ## Wykonanie
    Tortownicę o średnicy 26 cm wyłożyć papierem i pokruszonymi herbatnikami. Masło utrzeć z cukrem, dodawać po jednym żółtku na zmianę z serem. Wsypać kaszę i skórkę. Białka ubić na sztywno i delikatnie wmieszać łopatką.

    Piec 75 minut w 165 stopniach, grzanie góra i dół. Studzić przy uchylonych drzwiczkach, a potem wstawić na całą noc do lodówki.

    Rodzynek nie dajemy, bo Tymek i tak wszystkie wydłubie. Polewę robić dopiero następnego dnia. Kroić nożem zanurzonym w gorącej wodzie, wtedy kawałki się nie kruszą.
  Cottage booking Aug.txt: |
    From: Gullhaven Holiday Cottages
    To: Duncan Pellow
    Subject: Your stay is confirmed

    Dear Mr Pellow,

    Thank you for booking Samphire Cottage near Alnmouth, Northumberland.

    Booking reference: GH-60938
    Arrival: Saturday 8 August 2026, from 4 pm
    Departure: Saturday 22 August 2026, by 9.30 am
    Party: two adults, two children
    Total price: £1,890
    Deposit received: £470

    The balance of £1,420 is due by 27 June. You may cancel without charge up to 45 days before arrival; after that we keep the deposit.

    The keys are in a key safe beside the log store, and the code is 5082. There is room for one car on the gravel. Bed linen and bath towels are provided, but please bring your own beach towels.

    If anything is wrong when you arrive, our housekeeper, Morag Tindle, lives at the end of the lane.

    Best wishes,
    The Gullhaven team
  dryer quick guide.md: |
    # Norvella HD-820 heat pump tumble dryer

    ## Programmes

    | Programme | Maximum load | Duration |
    |---|---|---|
    | Cottons | 8 kg | 165 min |
    | Synthetics | 3.5 kg | 70 min |
    | Bedding | 4 kg | 130 min |
    | Express | 1 kg | 34 min |

    ## Care
    Empty the water tank and wipe the door filter after each load. Rinse the plinth filter under the tap every 15 cycles and let it dry before refitting. Never dry foam rubber or anything stained with oil.

    ## Child lock
    Hold Delay and Buzzer together for four seconds. A padlock appears on the display.

    ## Fault codes
    - E14: door not closed
    - E27: drain pump blocked
    - E52: room too cold

    ## Guarantee
    The appliance is guaranteed for 30 months from delivery. Keep the receipt with this guide. Repairs must be carried out by an approved engineer.
  DP_translation_agreement_final2.md: |
    # Freelance services agreement

    This agreement is made on 12 January 2026 between Quillmere Press Ltd (the Publisher) and Duncan Pellow (the Translator).

    ## 1. The work
    The Translator will translate from Polish into English the novel The Salt Orchard by Ireneusz Bałdyga, about 96,000 words long. The complete manuscript must be delivered by 16 November 2026.

    ## 2. Fee
    The Publisher will pay £104 per thousand words, one third on signature and the remainder on acceptance. Invoices are settled within 21 days. The Translator also receives a royalty of 2.5% of net receipts.

    ## 3. Editing
    The editor in charge is Philippa Garrowby. The Translator will have two weeks to review the proofs, and no substantial change will be made without his consent.

    ## 4. Credit and copies
    The Translator's name will appear on the front cover. On publication he will be sent twelve free copies. The work may not be subcontracted.
  notes for Mum.txt: |
    Mum, a few things for the week you're in charge.

    The wifi is called Derkacz17 and the password is marmalade-otter-61. The router is behind the piano if it needs a kick.

    Cat: Pierog gets 55 g of dry food a day, split between morning and evening. He will tell you he hasn't been fed. No milk, and keep him in after dark.

    Children: Tymek has judo on Wednesdays at 5.15, and his kit is in the hall cupboard. Hania must be collected from nursery by four. She is allergic to cashews, so please check biscuit packets.

    Bins: mixed rubbish goes out on Monday night. Glass can wait until we're back.

    If a pipe bursts, the stopcock is under the cellar stairs. The spare key is with Mrs Zawiejska across the road, who speaks a little English and will try to give you plums.

    Love, D
  broadband bill april.txt: |
    LUMENIKA FIBRE
    Monthly statement (English version)

    Customer: Duncan Pellow
    Account number: 8841-2096
    Billing period: 1 to 30 April 2026
    Plan: Home Fibre Plus, 600 Mb/s download, 100 Mb/s upload

    CHARGES
    Internet subscription: PLN 79.00
    Router rental: PLN 8.50
    Television, basic package: PLN 35.00
    Paperless discount: PLN -5.00
    Total to pay: PLN 117.50
    Payment due: 19 April 2026

    Your previous statement was paid in full. Thank you. Please quote your account number in the title of the transfer so that we can match your payment.

    YOUR CONTRACT
    Your minimum term ends on 31 January 2027. After that date the service continues from month to month. Rented equipment remains our property and must be returned when the service ends.

    To report a fault, call 555 208 447, any day between seven and ten in the evening.
  Tymek orthodontist plan.md: |
    # Brightarch Orthodontics: treatment plan

    Patient: Tymoteusz (Tymek) Pellow, aged ten
    Seen by: Dr Amara Lindqvell
    Date: 26 February 2026

    ## Findings
    Tymek has a crossbite on the left side and mild crowding of the upper front teeth. His gums are healthy and no extractions are needed.

    ## Treatment
    We propose a removable upper plate, to be worn 14 hours a day, including overnight. Turn the screw once each Sunday in the direction of the arrow. The plate should come out for meals and sport and be kept in its box. We expect treatment to take about eighteen months.

    ## Fees
    - Appliance and fitting: PLN 1,650
    - Each check-up: PLN 140
    - Replacing a lost plate: PLN 900

    The next appointment is on 4 May at 15:40. Please bring the plate with you, and give us a day's notice if you cannot come.
answered:
  - {question: "Ile wynosi rata kredytu?", file: "kredyt hipoteczny - umowa.md", expect: "3385,50 zł", across: false}
  - {question: "marza banku hipoteka", file: "kredyt hipoteczny - umowa.md", expect: "1,95 p.p.", across: false}
  - {question: "jaka najmniejsza kwote mozemy nadplacic", file: "kredyt hipoteczny - umowa.md", expect: "1500 zł", across: false}
  - {question: "what's the interest rate on our mortgage", file: "kredyt hipoteczny - umowa.md", expect: "6,84%", across: true}
  - {question: "how much did we put down on the house", file: "kredyt hipoteczny - umowa.md", expect: "134 000 zł", across: true}
  - {question: "do kiedy mam ubezpieczony samochod", file: "Polisa_auto_2026.txt", expect: "17.02.2027", across: false}
  - {question: "nr polisy skoda", file: "Polisa_auto_2026.txt", expect: "KP-7730-1946", across: false}
  - {question: "na ile dni dają auto zastępcze", file: "Polisa_auto_2026.txt", expect: "6 dni", across: false}
  - {question: "car insurance excess", file: "Polisa_auto_2026.txt", expect: "700 zł", across: true}
  - {question: "How far will they tow the car if it breaks down?", file: "Polisa_auto_2026.txt", expect: "350 km", across: true}
  - {question: "ile kosztuje zielona szkola", file: "zielona szkoła 4b.txt", expect: "1140 zł", across: false}
  - {question: "O której zbiórka na wyjazd klasowy?", file: "zielona szkoła 4b.txt", expect: "6:45", across: false}
  - {question: "kto jest wychowawczynią 4b", file: "zielona szkoła 4b.txt", expect: "Halina Strzępek", across: false}
  - {question: "how much pocket money can the kids take on the school trip", file: "zielona szkoła 4b.txt", expect: "80 zł", across: true}
  - {question: "when is the class trip to Miedzygorze", file: "zielona szkoła 4b.txt", expect: "18-22 maja", across: true}
  - {question: "jaka mam ferrytyne", file: "wyniki_WP_marzec.md", expect: "9 ng/ml", across: false}
  - {question: "tsh weronika", file: "wyniki_WP_marzec.md", expect: "2,37", across: false}
  - {question: "Jak często mam brać Ferrovian?", file: "wyniki_WP_marzec.md", expect: "co drugi dzień", across: false}
  - {question: "what was Weronika's blood sugar", file: "wyniki_WP_marzec.md", expect: "88 mg/dl", across: true}
  - {question: "when do I need to repeat my blood tests", file: "wyniki_WP_marzec.md", expect: "za 10 tygodni", across: true}
  - {question: "kiedy nastepny przeglad pieca", file: "kociol przeglad.txt", expect: "30 września 2026", across: false}
  - {question: "telefon do serwisanta kotła", file: "kociol przeglad.txt", expect: "555 672 019", across: false}
  - {question: "co wymienili w kotle", file: "kociol przeglad.txt", expect: "elektrodę zapłonową", across: false}
  - {question: "ile zaplacilismy za przeglad kotla", file: "kociol przeglad.txt", expect: "465 zł", across: false}
  - {question: "what pressure should our boiler be at", file: "kociol przeglad.txt", expect: "1,4 bara", across: true}
  - {question: "ile twarogu na sernik cioci", file: "sernik cioci Reni.md", expect: "1,2 kg", across: false}
  - {question: "sernik reni jak dlugo piec", file: "sernik cioci Reni.md", expect: "75 minut", across: false}
  - {question: "Jaka tortownica do sernika cioci Reni?", file: "sernik cioci Reni.md", expect: "26 cm", across: false}
  - {question: "ile cukru daje ciocia renia do sernika", file: "sernik cioci Reni.md", expect: "220 g", across: false}
  - {question: "how many eggs in aunt Renia's cheesecake", file: "sernik cioci Reni.md", expect: "7 jajek", across: true}
  - {question: "cottage key safe code", file: "Cottage booking Aug.txt", expect: "5082", across: false}
  - {question: "when do we have to pay the rest for the cottage", file: "Cottage booking Aug.txt", expect: "27 June", across: false}
  - {question: "What is our Gullhaven booking reference?", file: "Cottage booking Aug.txt", expect: "GH-60938", across: false}
  - {question: "do ktorej trzeba sie wymeldowac z domku w anglii", file: "Cottage booking Aug.txt", expect: "9.30 am", across: true}
  - {question: "ile kosztuje cały pobyt w Samphire Cottage", file: "Cottage booking Aug.txt", expect: "£1,890", across: true}
  - {question: "dryer shows E27", file: "dryer quick guide.md", expect: "drain pump blocked", across: false}
  - {question: "how often to rinse plinth filter", file: "dryer quick guide.md", expect: "every 15 cycles", across: false}
  - {question: "How long is the warranty on my tumble dryer?", file: "dryer quick guide.md", expect: "30 months", across: false}
  - {question: "jak wlaczyc blokade rodzicielska w suszarce", file: "dryer quick guide.md", expect: "Delay and Buzzer", across: true}
  - {question: "ile kg pościeli wejdzie do suszarki", file: "dryer quick guide.md", expect: "4 kg", across: true}
  - {question: "salt orchard deadline", file: "DP_translation_agreement_final2.md", expect: "16 November 2026", across: false}
  - {question: "who's my editor at Quillmere", file: "DP_translation_agreement_final2.md", expect: "Philippa Garrowby", across: false}
  - {question: "what royalty does Duncan get", file: "DP_translation_agreement_final2.md", expect: "2.5%", across: false}
  - {question: "jaką stawkę ma Duncan za tłumaczenie książki", file: "DP_translation_agreement_final2.md", expect: "£104 per thousand words", across: true}
  - {question: "ile darmowych egzemplarzy dostane od wydawnictwa", file: "DP_translation_agreement_final2.md", expect: "twelve free copies", across: true}
  - {question: "wifi password", file: "notes for Mum.txt", expect: "marmalade-otter-61", across: false}
  - {question: "where do i turn off the water", file: "notes for Mum.txt", expect: "under the cellar stairs", across: false}
  - {question: "Who has our spare key?", file: "notes for Mum.txt", expect: "Mrs Zawiejska", across: false}
  - {question: "na co uczulona jest Hania", file: "notes for Mum.txt", expect: "cashews", across: true}
  - {question: "ile karmy dziennie dla naszego kota", file: "notes for Mum.txt", expect: "55 g", across: true}
  - {question: "how much is the internet bill", file: "broadband bill april.txt", expect: "PLN 117.50", across: false}
  - {question: "when is our broadband contract up", file: "broadband bill april.txt", expect: "31 January 2027", across: false}
  - {question: "lumenika account number", file: "broadband bill april.txt", expect: "8841-2096", across: false}
  - {question: "What download speed are we paying for?", file: "broadband bill april.txt", expect: "600 Mb/s", across: false}
  - {question: "pod jaki numer zglosic awarie internetu", file: "broadband bill april.txt", expect: "555 208 447", across: true}
  - {question: "how many hours a day should Tymek wear his brace", file: "Tymek orthodontist plan.md", expect: "14 hours", across: false}
  - {question: "next orthodontist appointment", file: "Tymek orthodontist plan.md", expect: "4 May", across: false}
  - {question: "what does it cost if my son loses his plate", file: "Tymek orthodontist plan.md", expect: "PLN 900", across: false}
  - {question: "which day do we turn the screw", file: "Tymek orthodontist plan.md", expect: "Sunday", across: false}
  - {question: "Jak długo potrwa leczenie Tymka u ortodonty?", file: "Tymek orthodontist plan.md", expect: "eighteen months", across: true}
near_misses:
  - {question: "Czym różni się WIBOR od WIRON?"}
  - {question: "kto ustala stopy procentowe w polsce"}
  - {question: "jaka jest kara za brak OC"}
  - {question: "gdzie produkuje się Skodę Octavię"}
  - {question: "Jak wysoki jest wodospad w Międzygórzu?"}
  - {question: "kiedy wprowadzono gimnazja w polsce"}
  - {question: "co to jest ferrytyna"}
  - {question: "ktore produkty maja najwiecej witaminy d"}
  - {question: "jak działa kocioł kondensacyjny"}
  - {question: "od kiedy zakaz piecow gazowych w UE"}
  - {question: "Skąd pochodzi sernik baskijski?"}
  - {question: "ile kalorii ma twaróg tłusty"}
  - {question: "ilu mieszkancow ma opole"}
  - {question: "kto wymyślił judo"}
  - {question: "dlaczego koty mruczą"}
  - {question: "who founded the first building society"}
  - {question: "What is the largest town in Northumberland?"}
  - {question: "is samphire edible raw"}
  - {question: "how does a heat pump tumble dryer work"}
  - {question: "who invented the tumble dryer"}
  - {question: "Which Polish novels have won the International Booker Prize?"}
  - {question: "how long does copyright in a translation last"}
  - {question: "what does wifi stand for"}
  - {question: "where do cashews grow"}
  - {question: "can cats see in the dark"}
  - {question: "which country has the fastest broadband"}
  - {question: "How does optical fibre carry data?"}
  - {question: "what causes a crossbite"}
  - {question: "when were dental braces invented"}
  - {question: "average car insurance premium uk"}
  - {question: "jaki jest numer księgi wieczystej naszego domu"}
  - {question: "ile zaplacilismy notariuszowi za dom"}
  - {question: "kiedy kończy się przegląd techniczny skody"}
  - {question: "jaki przebieg ma nasza octavia"}
  - {question: "Jaki jest numer VIN mojego samochodu?"}
  - {question: "kiedy zebranie rodziców w 4b"}
  - {question: "z kim Tymek jest w pokoju na zielonej szkole"}
  - {question: "jaki mam cholesterol"}
  - {question: "grupa krwi Weroniki"}
  - {question: "ile wyniósł ostatni rachunek za gaz"}
  - {question: "kiedy był u nas kominiarz"}
  - {question: "przepis cioci Reni na makowiec"}
  - {question: "numer telefonu do cioci reni"}
  - {question: "ile płacimy za przedszkole Hani"}
  - {question: "Ile wynosi nasz podatek od nieruchomości?"}
  - {question: "what time is our flight to England in August"}
  - {question: "what's the wifi password at Samphire Cottage"}
  - {question: "how much did we pay for the dryer"}
  - {question: "our washing machine model"}
  - {question: "when does Duncan's passport expire"}
  - {question: "what is the print run for The Salt Orchard"}
  - {question: "who is my accountant"}
  - {question: "when is Pierog's next vaccination"}
  - {question: "who is Tymek's judo coach"}
  - {question: "what's the code for our burglar alarm"}
  - {question: "how much is my mobile phone bill"}
  - {question: "router admin password"}
  - {question: "When is Hania's dentist appointment?"}
  - {question: "who insures our house"}
  - {question: "when does Mum's train arrive"}
