# As broad_en.yaml, in Polish.
filler:
  - "Temat: $topic. Czytelnicy pytają nas o to częściej niż o cokolwiek innego, więc usiedliśmy i zebraliśmy wszystko, co przyszło nam do głowy."
  - Zanim przejdziemy do rzeczy, dwa słowa o tym, skąd wziął się ten tekst. Zaczęło się od długiej rozmowy w redakcyjnej kuchni, której nikt nie umiał skończyć.
  - "$topic to sprawa, o której w internecie napisano wiele, choć nie zawsze z sensem. Staraliśmy się, żeby ta strona była krótka i konkretna."
  - Nasz serwis jest bezpłatny i utrzymuje się z wpłat czytelników. Jeśli ci pomógł, powiedz o nim znajomym albo zapisz się na piątkowy biuletyn.
  - Każdy dom jest inny i to, co sprawdza się u jednych, u innych się nie sprawdzi. Weź stąd to, co ci się przyda, a resztę pomiń.
  - Co jakiś czas poprawiamy tę stronę. Jeśli w dziale $topic znajdziesz pomyłkę, napisz do nas przez formularz, a przyjrzymy się sprawie.
  - To wszystko na teraz. W archiwum czeka więcej podobnych tekstów, od pierwszych wpisów po długie reportaże z ostatniego sezonu.
cases:
  - question: Porównaj pralki Fala 7 i Neris X
    topic: Pralki
    facts: [7 kg, 9 kg, 52 dB, 47 dB, 1499 zł, 2199 zł]
    pages:
      - title: Test pralki Fala 7
        text: |
          ## Dane techniczne
          | Parametr | Wartość |
          |--|--|
          | Wsad | 7 kg |
          | Hałas | 52 dB |
          | Cena | 1499 zł |
      - title: Neris X po roku używania
        text: Neris X mieści 9 kg prania i pracuje z głośnością 47 dB. Kosztuje 2199 zł.
  - question: Czym różni się konto Sokół od konta Żuraw?
    topic: Konta bankowe
    facts: [0 zł, 12 zł, 3 zł, bez opłat, 5 procent]
    pages:
      - title: Tabela opłat
        text: |
          ## Opłaty
          | | Sokół | Żuraw |
          |--|--|--|
          | Prowadzenie | 0 zł | 12 zł |
          | Bankomaty | 3 zł | bez opłat |
      - title: Gdzie trzymać oszczędności
        text: Tylko konto Żuraw daje dostęp do lokaty na 5 procent.
  - question: Wady i zalety ogrzewania podłogowego
    topic: Ogrzewanie podłogowe
    facts: [równomiernie, 35 stopni, kilka godzin, kucia posadzki, 180 zł]
    pages:
      - title: Podłogówka bez tajemnic
        text: |
          ## Plusy
          - Grzeje równomiernie
          - Wystarcza woda o temperaturze 35 stopni
          ## Minusy
          - Nagrzewa się kilka godzin
          - Naprawa wymaga kucia posadzki
      - title: Koszty instalacji
        text: Ogrzewanie podłogowe kosztuje z montażem około 180 zł za metr.
  - question: Jak zainstalować Kormorana na Ubuntu?
    topic: Kormoran
    facts: [apt install kormoran, kormoran konfiguruj, ufw allow 8450]
    pages:
      - title: Instalacja programu Kormoran
        text: |
          ## Ubuntu
          ```
          sudo apt install kormoran
          ```
          ## Pierwsze uruchomienie
          Utwórz ustawienia i otwórz port:
          ```
          kormoran konfiguruj
          sudo ufw allow 8450
          ```
          ## macOS
          Przeciągnij ikonę do folderu z programami.
  - question: jak wymienic detke w rowerze
    topic: Rower
    facts: [Zdejmij koło, łyżkami, czy nie ma w niej szkła, 4 barów]
    pages:
      - title: Wymiana dętki krok po kroku
        text: |
          ## Kolejność
          1. Zdejmij koło.
          2. Podważ oponę łyżkami.
          3. Sprawdź, czy nie ma w niej szkła.
          4. Włóż nową dętkę i załóż oponę.
      - title: Ciśnienie w oponach
        text: Po wymianie dętki w rowerze miejskim napompuj ją do 4 barów.
  - question: przepis na pierogi ruskie
    topic: Pierogi ruskie
    facts: [500 g mąki, 250 ml, 300 g twarogu, 500 g ziemniaków, 3 minuty]
    pages:
      - title: Pierogi ruskie jak u babci
        text: |
          ## Ciasto
          - 500 g mąki
          - 250 ml gorącej wody
          ## Farsz
          - 500 g ziemniaków
          - 300 g twarogu
          - 1 cebula
          ## Przygotowanie
          1. Zagnieć ciasto i rozwałkuj.
          2. Nałóż farsz i zlep brzegi.
          3. Gotuj 3 minuty od wypłynięcia.
      - title: Skąd nazwa pierogów ruskich
        text: Pierogi ruskie wzięły nazwę od dawnego województwa ruskiego.
  - question: Jak upiec szarlotkę?
    topic: Szarlotka
    facts: ["1,5 kg jabłek", 200 g masła, cynamon, 180 stopni, 50 minut]
    pages:
      - title: Szarlotka na kruchym cieście
        text: |
          ## Składniki
          - 1,5 kg jabłek
          - 400 g mąki
          - 200 g masła
          - cynamon
          ## Wykonanie
          Wyłóż formę połową ciasta, dodaj owoce i przykryj resztą. Nagrzej piekarnik do 180 stopni. Piecz 50 minut.
  - question: Piec Termia pokazuje błąd F28, co zrobić?
    topic: Piece gazowe
    facts: [Brak zapłonu, zawór gazu, RESET, po trzech próbach]
    pages:
      - title: Kody błędów pieców Termia
        text: |
          ## Kody
          | Kod | Znaczenie |
          |--|--|
          | F22 | Za mało wody |
          | F28 | Brak zapłonu |
          | F75 | Usterka pompy |
      - title: F28 w piecu
        text: |
          ## Co sprawdzić
          1. Otwórz zawór gazu.
          2. Przytrzymaj RESET.
          3. Jeśli piec nie ruszy po trzech próbach, wezwij serwis.
  - question: Jak naprawić błąd 417 w programie Fakturnik?
    topic: Fakturnik
    facts: [certyfikat wygasł, fakturnik --odnow-certyfikat, wersji 12.3]
    pages:
      - title: Błąd 417 przy wysyłce
        text: |
          ## Rozwiązanie
          Ten kod oznacza, że certyfikat wygasł. Uruchom:
          ```
          fakturnik --odnow-certyfikat
          ```
      - title: Lista zmian
        text: Od wersji 12.3 Fakturnik sam zapobiega błędowi 417.
  - question: Jaka będzie pogoda w Dębowie w weekend?
    topic: Pogoda w Dębowie
    facts: [3°C, deszcz ze śniegiem, -2°C, słonecznie, gołoledź]
    pages:
      - title: Prognoza dla Dębowa
        age: 0
        text: |
          ## Najbliższe dni
          | Dzień | Temperatura | Niebo |
          |--|--|--|
          | Piątek | 5°C | pochmurno |
          | Sobota | 3°C | deszcz ze śniegiem |
          | Niedziela | -2°C | słonecznie |
      - title: Ostrzeżenie dla kierowców
        age: 0
        text: W nocy z soboty na niedzielę w Dębowie możliwa gołoledź.
      - title: Pogoda w Dębowie na weekend
        age: 180
        text: Pogoda w Dębowie w weekend będzie upalna, do 33°C.
  - question: czy jutro będzie padać w Jarzębinie
    topic: Jarzębin
    facts: [od godziny 14, 20 mm, 80 km/h]
    pages:
      - title: Jarzębin, prognoza godzinowa
        age: 0
        text: |
          ## Jutro
          Rano sucho, od godziny 14 ulewny deszcz. Spadnie do 20 mm wody.
      - title: Alert pogodowy
        age: 0
        text: Jutro wieczorem w Jarzębinie porywy wiatru do 80 km/h.
  - question: Rozkład jazdy pociągów Dębowo Jarzębin
    topic: Pociągi
    facts: ["6:12", "10:47", "16:30", "21:05", tylko w dni robocze]
    pages:
      - title: Dębowo – Jarzębin
        text: |
          ## Odjazdy
          | Odjazd | Przyjazd | Uwagi |
          |--|--|--|
          | 6:12 | 7:01 | tylko w dni robocze |
          | 10:47 | 11:36 | |
          | 16:30 | 17:19 | |
          | 21:05 | 21:54 | |
      - title: Dębowo – Lipnik
        text: Pociągi z Dębowa do Lipnika odjeżdżają o 8:20 i 14:20.
  - question: godziny otwarcia basenu w Dębowie
    topic: Basen
    facts: [6:00–22:00, 8:00–20:00, przerwa techniczna]
    pages:
      - title: Pływalnia miejska w Dębowie
        text: |
          ## Zapraszamy
          - poniedziałek–piątek: 6:00–22:00
          - sobota i niedziela: 8:00–20:00

          W pierwszy wtorek miesiąca jest przerwa techniczna.
  - question: Dzisiejsze wiadomości z Dębowa
    topic: Dębowo
    facts: [most zostanie zamknięty, 120 miejsc, awansowali]
    pages:
      - title: Remont mostu od poniedziałku
        age: 0
        text: W Dębowie most zostanie zamknięty na sześć tygodni.
      - title: Nowy żłobek
        age: 0
        text: Dębowo otwiera żłobek na 120 miejsc.
      - title: Sukces siatkarzy
        age: 1
        text: Siatkarze z Dębowa awansowali do pierwszej ligi.
      - title: Wiadomości z Dębowa
        age: 500
        text: "Dzisiejsze wiadomości z Dębowa: sprzedano stare kino."
  - question: Co się dzieje w sprawie strajku kolejarzy?
    topic: Strajk kolejarzy
    facts: [48 godzin, 900 zł, co piąty pociąg, zwrot]
    pages:
      - title: Strajk jednak się odbędzie
        age: 0
        text: Kolejarze przerwą pracę we wtorek na 48 godzin. Żądają 900 zł podwyżki.
      - title: Poradnik pasażera
        age: 1
        text: Podczas strajku pojedzie co piąty pociąg. Za bilety przysługuje pełny zwrot.
  - question: Co warto zobaczyć w Jarzębinie?
    topic: Jarzębin
    facts: [zamek, muzeum zegarów, wieża widokowa, spływ]
    pages:
      - title: Atrakcje Jarzębina
        text: |
          ## Nasza lista
          - gotycki zamek
          - muzeum zegarów
          - wieża widokowa na Lisiej Górze
      - title: Aktywny weekend
        text: Będąc w Jarzębinie, warto wybrać się na spływ Łosośną.
