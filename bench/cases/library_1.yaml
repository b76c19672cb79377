# Model-written. The weights in retrieve/bearing.py were fitted on this set.
documents:
  umowa_najmu.md: |
    # Umowa najmu lokalu mieszkalnego

    Zawarta 20 sierpnia 2025 r. w Toruniu pomiędzy Bogusławem Trzaską (Wynajmujący) a Martą Halloway i Owenem Hallowayem (Najemcy).

    ## § 1. Przedmiot
    Wynajmujący oddaje w najem lokal nr 9 przy ul. Jarzębinowej 41 o powierzchni 68,4 m², składający się z trzech pokoi, kuchni i łazienki. Do lokalu przynależy piwnica oraz miejsce postojowe nr 27 w hali garażowej.

    ## § 2. Opłaty
    Czynsz wynosi 3150 zł miesięcznie i jest płatny z góry do 8. dnia każdego miesiąca przelewem. Najemcy sami rozliczają się z dostawcą energii elektrycznej. Przy podpisaniu umowy wpłacono kaucję w wysokości 5800 zł, która podlega zwrotowi w ciągu miesiąca od opróżnienia lokalu.

    ## § 3. Korzystanie z lokalu
    Wynajmujący zgadza się na trzymanie jednego psa. Podnajem jest zabroniony. Malowanie ścian wymaga pisemnej zgody. Drobne naprawy do kwoty 250 zł obciążają Najemców.

    ## § 4. Czas trwania
    Umowę zawarto do 31 sierpnia 2027 r. W razie zmiany miejsca pracy Najemcy mogą ją rozwiązać z dwumiesięcznym wypowiedzeniem.

    Kontakt do Wynajmującego: 555 014 382, najlepiej po południu.
  Employment contract OH signed.md: |
    # Statement of employment terms

    Employer: Brindlewick Analytics sp. z o.o.
    Employee: Owen Halloway
    Position: Senior Technical Writer
    Start date: 3 March 2025
    Reports to: Ingrid Vasseur

    ## Pay
    The gross monthly salary is PLN 14,600, transferred on the 26th of each month. Pay is reviewed each April. The Employee may spend up to PLN 4,500 a year on courses and conferences agreed with the line manager.

    ## Hours and place of work
    Normal working time is forty hours a week. The Employee attends the Bydgoszcz office on Tuesdays and Thursdays and may work remotely on the remaining days. Overtime must be approved beforehand and is compensated with time off.

    ## Leave
    The Employee is entitled to 28 working days of paid annual leave. Sickness must be reported to the line manager before ten on the first morning of absence.

    ## Ending the employment
    After probation, either party may end this contract by giving three months' written notice. The company laptop and access badge must be handed back on the final day. Confidentiality obligations continue after the employment ends.
  scan0012.txt: |
    PRZYCHODNIA WETERYNARYJNA "POD BORSUKIEM"
    KARTA INFORMACYJNA WIZYTY z dnia 12.02.2026

    Pacjent: Fuks, pies, beagle, samiec kastrowany
    Właściciel: Marta Halloway
    Masa ciała: 15,8 kg
    Nr mikroczipa: 616093900471258

    Wywiad: od tygodnia trzepie głową i drapie się po lewej stronie. Apetyt i pragnienie w normie, bez wymiotów.

    Badanie: temperatura prawidłowa, lewy przewód słuchowy zaczerwieniony, z brązową wydzieliną. Błona bębenkowa zachowana. Niewielki kamień nazębny. Lekka nadwaga.

    Rozpoznanie: drożdżakowe zapalenie ucha

    Zalecenia:
    - Otiveral, 5 kropli do lewego ucha rano i wieczorem przez 10 dni
    - nie kąpać do końca leczenia
    - ograniczyć suchą karmę do 170 g dziennie, bez resztek ze stołu
    - kontrola 26 lutego o godz. 17:20

    Szczepienie przeciw wściekliźnie ważne do 09.10.2026.

    Do zapłaty za wizytę i leki: 215 zł, zapłacono kartą.
    Lekarz prowadzący: lek. wet. Klaudia Ormińska
  dishwasher.md: |
    # Norvella DW-460 dishwasher: quick guide

    ## Programmes

    | Programme | Temperature | Duration | Use for |
    |---|---|---|---|
    | Eco | 50 °C | 215 min | everyday loads |
    | Intensive | 70 °C | 140 min | pots and baked-on food |
    | Crystal | 40 °C | 85 min | delicate glass |
    | Express | 45 °C | 32 min | lightly soiled plates |

    ## Care
    Rinse the filter under the tap every two weeks. Twist it anticlockwise to lift it out. Refill the salt reservoir when the amber S lights up. Never put wooden boards or cast iron in the machine.

    ## Fault codes
    - E14: inlet tap closed. Open it and restart.
    - E22: blocked drain pump. Unplug the appliance and remove any debris.
    - E31: leak in the base. Turn off the supply and call an engineer.

    ## Child lock
    To lock or unlock the panel, hold Delay and Start together for four seconds.

    ## Guarantee
    The appliance is guaranteed for 36 months from purchase, for domestic use only. Keep your receipt.
  wycieczka 4b.txt: |
    Szkoła Podstawowa im. Leśnych Odkrywców
    Informacja dla rodziców uczniów klasy 4b

    Szanowni Państwo,

    zapraszamy dzieci na jednodniową wycieczkę do Biskupina, która odbędzie się 21 maja 2026 r. Zbiórka o godz. 7:35 na parkingu przy sali gimnastycznej. Powrót planujemy około 17:30 w to samo miejsce.

    W programie zwiedzanie osady z przewodnikiem, warsztaty lepienia z gliny oraz ognisko. Koszt wynosi 135 zł od ucznia i obejmuje autokar, bilety oraz ciepły posiłek. Pieniądze proszę przekazać skarbnikowi klasowemu, panu Arturowi Wielgoszowi, do 30 kwietnia. W tym samym terminie należy oddać podpisaną zgodę.

    Dziecko powinno mieć ze sobą:
    - legitymację szkolną,
    - kurtkę przeciwdeszczową i wygodne buty,
    - drugie śniadanie i wodę,
    - kieszonkowe, najwyżej 40 zł.

    Telefony komórkowe zostają w domu. Jeżeli dziecko źle znosi jazdę autokarem, proszę o wcześniejszą wiadomość.

    Z poważaniem
    Dorota Kalwińska, wychowawczyni
  notes.txt: |
    For whoever is looking after the flat (Gran, this means you)

    Internet
    Network: Halloway_Upstairs
    Password: pierogi-Otter-73
    The router sits on top of the hall bookcase. If the light goes red, pull the plug, count to thirty and plug it back in.

    Getting in
    Street door code: 4719
    The spare key is with Mrs Gajda in number 11. She is in most mornings but does not speak English, so just smile and point.

    If something goes wrong
    The water stopcock is behind the washing machine, a blue lever. The fuse box is above the coat rack. Running the oven and the kettle together trips it.

    Odds and ends
    Glass and paper are collected on Wednesday, everything else on Monday. Water the fern twice a week and leave the cactus alone. Zosia has to be in bed by 8:45 pm on school nights, whatever she tells you.
  polisa_auto_2026.md: |
    # Towarzystwo Ubezpieczeń Wiślana Tarcza
    ## Potwierdzenie zawarcia ubezpieczenia OC/AC

    Numer polisy: WT-7730-48215
    Ubezpieczona: Marta Halloway
    Pojazd: Skoda Octavia kombi, rok produkcji 2019
    Numer rejestracyjny: CT 482KM
    Okres ochrony: od 15.01.2026 do 14.01.2027

    | Zakres | Suma ubezpieczenia | Składka |
    |---|---|---|
    | OC | ustawowa | 690 zł |
    | Autocasco | 57 000 zł | 1420 zł |
    | Assistance | według wariantu | 130 zł |
    | Razem | | 2240 zł |

    Udział własny w każdej szkodzie z autocasco wynosi 750 zł. Nie stosuje się go przy wymianie szyby czołowej.

    Assistance obejmuje holowanie do 300 km od miejsca zdarzenia oraz samochód zastępczy na 5 dni po wypadku lub kradzieży.

    Szkodę należy zgłosić w ciągu tygodnia pod całodobowym numerem 555 200 900. Kradzież trzeba dodatkowo niezwłocznie zgłosić policji. Składka została opłacona jednorazowo przelewem. Prosimy sprawdzić poprawność danych i przechowywać potwierdzenie razem z dokumentami pojazdu.
  garage.txt: |
    TWO PISTONS MOTOR WORKS - English-speaking garage
    Service record, customer copy

    Vehicle: Skoda Octavia estate 1.5 petrol
    Customer: O. Halloway
    Date of visit: 6 November 2025
    Odometer: 94,310 km

    Work carried out
    - Engine oil and filter changed, 4.3 litres of 0W-20
    - Pollen filter replaced
    - Front brake pads replaced, discs within tolerance
    - Winter tyres fitted and balanced, inflated to 2.4 bar all round
    - Battery tested, good

    Advisories
    The rear left shock absorber is weeping slightly and should be looked at in spring. Wiper blades are starting to smear. No other faults were stored in the control unit.

    Your summer tyres are stored with us on rack F-18. Please ring a week ahead when you want them back on.

    Total including parts and labour: PLN 1,385
    Next service due at 109,000 km or in twelve months.
    Mechanic: Radek Sulima
  wyniki_marta.md: |
    # Laboratorium Diagnostyczne Hemalux

    Pacjentka: Marta Halloway
    Data pobrania: 17.03.2026
    Materiał: krew żylna, na czczo
    Lekarz zlecający: dr Irena Pasławska

    | Badanie | Wynik | Uwagi |
    |---|---|---|
    | Hemoglobina | 12,4 g/dl | w normie |
    | Ferrytyna | 9 ng/ml | obniżona |
    | Glukoza | 88 mg/dl | w normie |
    | TSH | 2,17 mIU/l | w normie |
    | Cholesterol całkowity | 212 mg/dl | podwyższony |
    | Witamina D | 19 ng/ml | obniżona |

    ## Komentarz lekarza
    Wyniki wskazują na niedobór żelaza bez niedokrwistości. Proszę przyjmować preparat Ferrovin, jedną tabletkę dziennie przed śniadaniem, nie popijać kawą ani herbatą. Dodatkowo witamina D w dawce 4000 j.m. do obiadu. Badania proszę powtórzyć za 12 tygodni i zgłosić się z wynikami do gabinetu. W razie bólu brzucha proszę o wcześniejszy kontakt. Wynik autoryzował diagnosta laboratoryjny. Dokument wygenerowano elektronicznie i nie wymaga on podpisu. Prosimy zachować wydruk do porównania przy kolejnej wizycie.
  Buchung_88213.txt: |
    Ferienhof Möwenkamp, Insel Rügen
    Buchungsbestätigung Nr. MK-88213

    Sehr geehrte Familie Halloway,

    vielen Dank für Ihre Reservierung. Wir bestätigen Ihnen die Ferienwohnung "Sanddorn" für zwei Erwachsene, ein Kind und einen Hund.

    Anreise: 18. Juli 2026, ab 15:30 Uhr
    Abreise: 25. Juli 2026, bis 10 Uhr
    Gesamtpreis: 965 Euro

    Ihre Anzahlung von 200 Euro haben wir erhalten. Der Restbetrag ist zwei Wochen vor der Anreise zu überweisen. Bettwäsche, Handtücher und Endreinigung sind im Preis enthalten, ebenso der Aufenthalt des Hundes. Die Kurtaxe zahlen Sie bitte vor Ort.

    Eine kostenlose Stornierung ist bis zum 18. Juni möglich. Danach berechnen wir achtzig Prozent des Gesamtpreises.

    Den Schlüssel finden Sie im Schlüsselkasten neben der Scheune, der Code lautet 6052. Ein Parkplatz steht direkt am Haus zur Verfügung.

    Mit freundlichen Grüßen
    Heike Brodersen
  grans crumble.md: |
    # Gran's rhubarb crumble

    Written down at last, Easter 2024. Serves six, or four if Owen is home.

    ## Filling
    - 700 g rhubarb, cut into thumb lengths
    - 90 g caster sugar
    - juice of one orange
    - two balls of stem ginger, chopped (the secret ingredient)

    ## Topping
    - 220 g plain flour
    - 130 g cold butter
    - 80 g demerara
    - a handful of oats

    ## Method
    Toss the filling together in the blue dish. Rub the fat into the flour until it looks like breadcrumbs, then stir in the demerara and oats. Scatter it over the fruit and do not press it down. Bake at 190 °C for 40 minutes, until the juice bubbles up at the edges. Let it stand a little before serving with custard.
  faktura (3).txt: |
    Energia Nadwiślańska Jantar S.A.
    Faktura za energię elektryczną nr 2026/03/551907

    Nabywca: Marta Halloway, ul. Jarzębinowa 41/9, Toruń
    Numer klienta: 40881723
    Taryfa: G11
    Okres rozliczeniowy: 01.01.2026 - 28.02.2026

    Numer licznika: 72015534
    Wskazanie poprzednie: 11 204
    Wskazanie bieżące: 11 616
    Zużycie: 412 kWh

    Sprzedaż energii: 256,10 zł
    Usługa dystrybucji i opłaty stałe: 211,28 zł
    Razem do zapłaty: 467,38 zł
    Termin płatności: 24.03.2026

    W tytule przelewu prosimy podać numer faktury. Za opóźnienie w zapłacie naliczamy odsetki ustawowe. Na dzień wystawienia dokumentu na koncie nie ma zaległości ani nadpłaty.

    Następny odczyt zostanie wykonany zdalnie na koniec kwietnia, obecność domowników nie jest wymagana. Reklamacje przyjmuje biuro obsługi klienta od poniedziałku do piątku w godzinach 8-18 pod numerem 555 310 310. Dziękujemy za terminowe wpłaty. Wszystkie podane kwoty są kwotami brutto.
  contents_cover.md: |
    # Larchmere Mutual: home contents schedule

    Policy number: LM-H-206644
    Policyholders: Owen and Marta Halloway
    Renewal date: 1 September 2026
    Annual premium: PLN 410

    | Section | Limit |
    |---|---|
    | General contents | PLN 90,000 |
    | Jewellery and watches | PLN 12,000 |
    | Bicycles in a locked cellar | PLN 6,500 |
    | Liability to neighbours | PLN 150,000 |

    ## What is insured
    Fire, burglary, escape of water and power surges at the insured address. An excess of PLN 300 applies to each claim.

    ## What is not insured
    Wear and tear, damage caused by pets, and any loss occurring when the home has been unoccupied for more than 45 consecutive days.

    ## Making a claim
    Ring 555 870 112 within three working days. Photograph the damage and keep broken items until our assessor has seen them.
  Document1.txt: |
    Blue Heron Swim School
    Spring term confirmation

    Dear Mr and Mrs Halloway,

    We are pleased to confirm a place for Zosia in the Dolphins group, taught in English. Lessons take place on Saturdays at 9:15 in the small pool and last forty-five minutes. Her instructor this term is Callum Frayne.

    The term runs from 7 March to 20 June, with no lesson on Easter weekend. The fee of PLN 720 has been received with thanks.

    Please bring goggles, flip-flops and a yellow swimming cap, so that we can tell the groups apart. Lockers take a two-zloty coin. Parents are welcome to watch from the upstairs gallery but may not come onto the poolside.

    If your child is unwell, let us know the evening before. Up to two missed lessons can be made up each term.

    Kind regards,
    The office team
answered:
  - {question: "Ile wynosi kaucja?", file: umowa_najmu.md, expect: "5800 zł", across: false}
  - {question: "do kiedy trzeba placic za mieszkanie", file: umowa_najmu.md, expect: "do 8. dnia", across: false}
  - {question: "które miejsce w garażu jest nasze", file: umowa_najmu.md, expect: "nr 27", across: false}
  - {question: "How much is the rent?", file: umowa_najmu.md, expect: "3150 zł", across: true}
  - {question: "when does our lease end", file: umowa_najmu.md, expect: "31 sierpnia 2027", across: true}
  - {question: "how many days of holiday do i get", file: Employment contract OH signed.md, expect: "28 working days", across: false}
  - {question: "What's my notice period if I quit my job?", file: Employment contract OH signed.md, expect: "three months", across: false}
  - {question: "when is payday", file: Employment contract OH signed.md, expect: "26th", across: false}
  - {question: "ile zarabia Owen", file: Employment contract OH signed.md, expect: "14,600", across: true}
  - {question: "W jakie dni muszę być w biurze?", file: Employment contract OH signed.md, expect: "Tuesdays and Thursdays", across: true}
  - {question: "ile wazy fuks", file: scan0012.txt, expect: "15,8 kg", across: false}
  - {question: "numer czipa mojego psa", file: scan0012.txt, expect: "616093900471258", across: false}
  - {question: "Kiedy kontrola u weterynarza?", file: scan0012.txt, expect: "26 lutego", across: false}
  - {question: "when does our dog's rabies jab run out", file: scan0012.txt, expect: "09.10.2026", across: true}
  - {question: "dishwasher e22", file: dishwasher.md, expect: "blocked drain pump", across: false}
  - {question: "How long does the eco cycle take?", file: dishwasher.md, expect: "215 min", across: false}
  - {question: "how do i turn off the child lock on our dishwasher", file: dishwasher.md, expect: "Delay and Start", across: false}
  - {question: "jak czesto czyscic filtr w zmywarce", file: dishwasher.md, expect: "every two weeks", across: true}
  - {question: "kiedy wycieczka", file: wycieczka 4b.txt, expect: "21 maja", across: false}
  - {question: "O której zbiórka na wyjazd do Biskupina?", file: wycieczka 4b.txt, expect: "7:35", across: false}
  - {question: "ile kieszonkowego moze wziac moje dziecko", file: wycieczka 4b.txt, expect: "40 zł", across: false}
  - {question: "how much is the school trip", file: wycieczka 4b.txt, expect: "135 zł", across: true}
  - {question: "wifi password", file: notes.txt, expect: "pierogi-Otter-73", across: false}
  - {question: "Who has our spare key?", file: notes.txt, expect: "Mrs Gajda", across: false}
  - {question: "where do i shut the water off", file: notes.txt, expect: "behind the washing machine", across: false}
  - {question: "kiedy odbierają szkło i papier", file: notes.txt, expect: "Wednesday", across: true}
  - {question: "gdzie sa bezpieczniki", file: notes.txt, expect: "above the coat rack", across: true}
  - {question: "Do kiedy mam ważne OC?", file: polisa_auto_2026.md, expect: "14.01.2027", across: false}
  - {question: "udzial wlasny ac", file: polisa_auto_2026.md, expect: "750 zł", across: false}
  - {question: "jak daleko odholują nasze auto", file: polisa_auto_2026.md, expect: "300 km", across: false}
  - {question: "What is my car insurance policy number?", file: polisa_auto_2026.md, expect: "WT-7730-48215", across: true}
  - {question: "what oil does my car take", file: garage.txt, expect: "0W-20", across: false}
  - {question: "When is the next service due?", file: garage.txt, expect: "109,000 km", across: false}
  - {question: "what did the mechanic say needs looking at in spring", file: garage.txt, expect: "rear left shock absorber", across: false}
  - {question: "gdzie są nasze letnie opony", file: garage.txt, expect: "rack F-18", across: true}
  - {question: "jaka mam ferrytyne", file: wyniki_marta.md, expect: "9 ng/ml", across: false}
  - {question: "Kiedy powtórzyć badania krwi?", file: wyniki_marta.md, expect: "za 12 tygodni", across: false}
  - {question: "moje tsh", file: wyniki_marta.md, expect: "2,17", across: false}
  - {question: "what was Marta's blood sugar", file: wyniki_marta.md, expect: "88 mg/dl", across: true}
  - {question: "What time can we check in on Rügen?", file: Buchung_88213.txt, expect: "15:30", across: true}
  - {question: "do kiedy mozna za darmo odwolac nocleg na rugii", file: Buchung_88213.txt, expect: "18. Juni", across: true}
  - {question: "key box code for our holiday flat", file: Buchung_88213.txt, expect: "6052", across: true}
  - {question: "Wie hoch ist der Gesamtpreis der Ferienwohnung?", file: Buchung_88213.txt, expect: "965 Euro", across: false}
  - {question: "What's the secret ingredient in Gran's crumble?", file: grans crumble.md, expect: "stem ginger", across: false}
  - {question: "crumble oven temp", file: grans crumble.md, expect: "190 °C", across: false}
  - {question: "ile rabarbaru do deseru babci", file: grans crumble.md, expect: "700 g", across: true}
  - {question: "ile za prad", file: faktura (3).txt, expect: "467,38 zł", across: false}
  - {question: "Jaki jest mój numer klienta u dostawcy energii?", file: faktura (3).txt, expect: "40881723", across: false}
  - {question: "numer licznika pradu", file: faktura (3).txt, expect: "72015534", across: false}
  - {question: "When is the electricity bill due?", file: faktura (3).txt, expect: "24.03.2026", across: true}
  - {question: "how much power did we use in january and february", file: faktura (3).txt, expect: "412 kWh", across: true}
  - {question: "how much are the bikes insured for", file: contents_cover.md, expect: "6,500", across: false}
  - {question: "When does our home insurance renew?", file: contents_cover.md, expect: "1 September 2026", across: false}
  - {question: "how long can the flat stand empty and still be covered", file: contents_cover.md, expect: "45 consecutive days", across: false}
  - {question: "Na ile ubezpieczona jest moja biżuteria?", file: contents_cover.md, expect: "12,000", across: true}
  - {question: "what time is swimming", file: Document1.txt, expect: "Saturdays at 9:15", across: false}
  - {question: "Who is my daughter's swimming teacher?", file: Document1.txt, expect: "Callum Frayne", across: false}
  - {question: "how many missed lessons can zosia make up", file: Document1.txt, expect: "two missed lessons", across: false}
  - {question: "jaki kolor czepka na basen", file: Document1.txt, expect: "yellow", across: true}
  - {question: "Jak nazywa się wychowawczyni 4b?", file: wycieczka 4b.txt, expect: "Dorota Kalwińska", across: false}
near_misses:
  - {question: "Ilu mieszkańców ma Toruń?"}
  - {question: "kto odkryl osade w biskupinie"}
  - {question: "How big is the island of Rügen?"}
  - {question: "who invented the dishwasher"}
  - {question: "ile lat żyje beagle"}
  - {question: "How is rabies transmitted to humans?"}
  - {question: "are rhubarb leaves poisonous"}
  - {question: "Jakie produkty mają najwięcej żelaza?"}
  - {question: "czym sie rozni cholesterol hdl od ldl"}
  - {question: "What is the minimum wage in Poland?"}
  - {question: "where is the skoda octavia built"}
  - {question: "Jaka jest kara za brak OC?"}
  - {question: "co to jest najem okazjonalny"}
  - {question: "how does a shock absorber work"}
  - {question: "Are winter tyres compulsory in Germany?"}
  - {question: "difference between wpa2 and wpa3 wifi"}
  - {question: "ile energii elektrycznej w Polsce pochodzi z węgla"}
  - {question: "how fast can dolphins swim"}
  - {question: "What is the length of an Olympic swimming pool?"}
  - {question: "srednie ceny wynajmu mieszkan w warszawie"}
  - {question: "how is glass recycled"}
  - {question: "Jak działa mikroczip RFID?"}
  - {question: "what is a mutual insurance company"}
  - {question: "kto wynalazł licznik energii elektrycznej"}
  - {question: "Where does demerara sugar get its name?"}
  - {question: "pogoda bydgoszcz jutro"}
  - {question: "how do ferns reproduce"}
  - {question: "W jakiej temperaturze wypala się glinę?"}
  - {question: "which country has the most public holidays"}
  - {question: "za co odpowiada hemoglobina"}
  - {question: "When is my tax return due?"}
  - {question: "ile wyszedl ostatni rachunek za gaz"}
  - {question: "Jaką mam grupę krwi?"}
  - {question: "what was owen's cholesterol"}
  - {question: "When does my passport expire?"}
  - {question: "washing machine error F05"}
  - {question: "do kiedy jest gwarancja na naszą lodówkę"}
  - {question: "what's the router admin login"}
  - {question: "ile płacimy za internet"}
  - {question: "Kiedy jest zebranie z rodzicami?"}
  - {question: "what time is Zosia's piano lesson"}
  - {question: "ile kosztuja obiady w szkole zosi"}
  - {question: "What's our travel insurance policy number?"}
  - {question: "numer VIN naszej skody"}
  - {question: "how much did we pay for the car"}
  - {question: "Kiedy Fuks był ostatnio odrobaczany?"}
  - {question: "which kennel did we book for the dog at christmas"}
  - {question: "How much does Marta earn?"}
  - {question: "how much is in my pension pot"}
  - {question: "numer konta właściciela mieszkania"}
  - {question: "kiedy mam wizyte u dentysty"}
  - {question: "gran's christmas pudding recipe"}
  - {question: "What time is our flight to Manchester?"}
  - {question: "stan licznika ciepłej wody"}
  - {question: "what's the code for my bike lock"}
  - {question: "Do kiedy ważne jest moje prawo jazdy?"}
  - {question: "when is gran's birthday"}
  - {question: "jaki numer telefonu ma pani Gajda"}
  - {question: "How do I cancel my gym membership?"}
  - {question: "na co Zosia jest uczulona"}
