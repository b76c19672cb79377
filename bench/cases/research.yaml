# Model-written, about made-up things. All pages form one web. `facts` are what an answer needs.
- question: When was the architect of the Saltmarsh Bridge born?
  facts: [Brandvold, "1871"]
  pages:
    Saltmarsh Bridge: The bridge crosses the estuary on five arches. Ida Brandvold was the architect of the Saltmarsh Bridge, which opened in 1909.
    Ida Brandvold: Ida Brandvold trained as an engineer. She was born in 1871 and died in 1950.
- question: What is the population of the town where Kestrel Bikes has its factory?
  facts: [Dunmarrow, "18,400"]
  pages:
    About Kestrel Bikes: We began in a shed. Every Kestrel Bikes frame is welded at our factory in Dunmarrow.
    Dunmarrow: Dunmarrow lies on a chalk ridge. It had a population of 18,400 at the last census.
- question: Which university did the founder of Lumen Dairy attend?
  facts: [Okonedo, Harrowgate]
  pages:
    Lumen Dairy turns twenty: The company sells cheese in nine countries. Lumen Dairy was founded by Tomas Okonedo.
    An interview with Tomas Okonedo: He grew up on a farm. Okonedo studied chemistry at Harrowgate University.
- question: How long is the river that flows through Pellam Cross?
  facts: [Averne, "212"]
  pages:
    Visit Pellam Cross: Markets are held on Fridays. The River Averne flows through the middle of Pellam Cross.
    River Averne: The Averne rises in peat moors. It is 212 kilometres long.
- question: Who coaches the club that won the Tidewater Cup?
  facts: [Corrow Athletic, Vasquith]
  pages:
    Tidewater Cup final: A late goal settled it. Corrow Athletic won the Tidewater Cup on Saturday.
    Corrow Athletic staff: The ground holds six thousand. Maren Vasquith has been the head coach since 2024.
- question: What instrument does the author of The Glass Orchard play?
  facts: [Fennimore, oboe]
  pages:
    The Glass Orchard, reviewed: It is a slow and lovely book. The Glass Orchard is the third novel by Edda Fennimore.
    Edda Fennimore at home: Her study is small. In the evenings Fennimore plays the oboe in an amateur quintet.
- question: Who owns the company that makes the Borealis kettle?
  facts: [Hartwick Appliances, Sundgren]
  pages:
    Borealis kettle test: It boils a litre in three minutes. The Borealis kettle is made by Hartwick Appliances.
    Hartwick Appliances sold: The deal closed in May. Hartwick Appliances is now owned by Sundgren Holdings.
- question: How high is the mountain on which the Vell Observatory stands?
  facts: [Tarrow, "2,310"]
  pages:
    Vell Observatory: Tours run in summer. The Vell Observatory stands on the summit of Mount Tarrow.
    Climbing Mount Tarrow: The north path is the easiest. Mount Tarrow is 2,310 metres high.
- question: In which year did the director of Paper Harbour win her first award?
  facts: [Lindqvar, "2009"]
  pages:
    Paper Harbour (film): Shooting took six weeks. Paper Harbour was directed by Sunniva Lindqvar.
    Sunniva Lindqvar: She began in radio. Lindqvar won her first award in 2009, for a short film.
- question: Gdzie urodził się założyciel wytwórni Modrzew?
  facts: [Wielgorsk, Borzęcin]
  pages:
    Wytwórnia Modrzew: Firma produkuje meble gięte. Założycielem wytwórni Modrzew był Kajetan Wielgorski.
    Kajetan Wielgorski: Był stolarzem i radnym. Kajetan Wielgorski urodził się w Borzęcinie Dolnym.
- question: Ilu mieszkańców ma miasto, w którym stoi Wieża Solna?
  facts: [Łęgowie, "12 300"]
  pages:
    Wieża Solna: Zabytek jest czynny latem. Wieża Solna stoi przy rynku w Starym Łęgowie.
    Stary Łęgów: Leży nad jeziorem. Stary Łęgów ma 12 300 mieszkańców.
- question: Kto jest trenerem klubu, który zdobył Puchar Nadrzecza?
  facts: [Orkan, Szumiło]
  pages:
    Finał Pucharu Nadrzecza: O wyniku zdecydowały karne. Puchar Nadrzecza zdobył Orkan Białobrzeg.
    Orkan Białobrzeg: Stadion mieści dwa tysiące osób. Trenerem drużyny jest Marcin Szumiło.
- question: Compare the price and the weight of the Nimbus Air and the Corvid Slim
  facts: ["899", "1.1", "1,240", "1.4"]
  pages:
    Nimbus Air in the shop: It ships in two days. The price of the Nimbus Air is 899 euros.
    Nimbus Air specifications: The case is aluminium. The Nimbus Air has a weight of 1.1 kg.
    Corvid Slim in the shop: Stock is low. The price of the Corvid Slim is 1,240 euros.
    Corvid Slim specifications: The case is magnesium. The Corvid Slim has a weight of 1.4 kg.
- question: Which is deeper, Lake Orrin, Lake Sable or Lake Wenna?
  facts: ["84", "131", "47"]
  pages:
    Lake Orrin: Pike live here. Lake Orrin is 84 metres deep.
    Lake Sable: Its water is dark. Lake Sable is 131 metres deep.
    Lake Wenna: It freezes in winter. Lake Wenna is 47 metres deep.
- question: Is rent higher in Eastmoor or in Quarrendon?
  facts: ["760", "935"]
  pages:
    Living in Eastmoor: Buses run hourly. The usual rent for a flat in Eastmoor is 760 pounds.
    Living in Quarrendon: There are two parks. The usual rent for a flat in Quarrendon is 935 pounds.
- question: Compare the range and charging time of the Volta Uno and the Ampero City
  facts: ["410", "28 minutes", "330", "41 minutes"]
  pages:
    Volta Uno road test: It is quiet. We measured a range of 410 km in the Volta Uno.
    Volta Uno at the plug: We used a fast station. The charging time of the Volta Uno was 28 minutes.
    Ampero City road test: It is easy to park. We measured a range of 330 km in the Ampero City.
    Ampero City at the plug: We used a fast station. The charging time of the Ampero City was 41 minutes.
- question: Which opened first, the Marlow Museum or the Tennick Gallery?
  facts: ["1894", "1921"]
  pages:
    Marlow Museum: It shows fossils. The Marlow Museum opened in 1894.
    Tennick Gallery: It shows prints. The Tennick Gallery opened in 1921.
- question: How do the fees of Alder Bank, Brook Bank and Cairn Bank differ?
  facts: [4 euros, no monthly, 7 euros]
  pages:
    Alder Bank tariff: Cards are free. Alder Bank charges a monthly fee of 4 euros.
    Brook Bank tariff: Transfers are instant. Brook Bank has no monthly fee.
    Cairn Bank tariff: Branches open at nine. Cairn Bank charges a monthly fee of 7 euros.
- question: Is the author of Winter Ledger older than fifty?
  facts: [Prewitt, "1988"]
  pages:
    Winter Ledger: The story follows an auditor. The author of Winter Ledger is Calum Prewitt.
    Calum Prewitt: He lives by the sea. Prewitt was born in 1988, and is 38 years old.
- question: Porównaj cenę i pojemność lodówek Polaris Mini i Arktyk Duo
  facts: ["1299", "140", "2150", "310"]
  pages:
    Polaris Mini w sklepie: Dostawa jest bezpłatna. Cena lodówki Polaris Mini to 1299 zł.
    Polaris Mini, dane techniczne: Ma trzy półki. Pojemność Polaris Mini wynosi 140 litrów.
    Arktyk Duo w sklepie: Można ją kupić na raty. Cena lodówki Arktyk Duo to 2150 zł.
    Arktyk Duo, dane techniczne: Ma dwoje drzwi. Pojemność Arktyk Duo wynosi 310 litrów.
- question: Który szczyt jest wyższy, Sokola Turnia czy Wilczy Groń?
  facts: ["1412", "1187"]
  pages:
    Sokola Turnia: Prowadzi tu żółty szlak. Szczyt Sokola Turnia ma 1412 m wysokości.
    Wilczy Groń: Na górze stoi wiata. Szczyt Wilczy Groń ma 1187 m wysokości.
- question: Czy bilet jest tańszy w Zoo Dąbrowa czy w Zoo Jaworze?
  facts: [35 zł, 48 zł]
  pages:
    Zoo Dąbrowa, cennik: Kasy są czynne od dziewiątej. Bilet normalny do Zoo Dąbrowa kosztuje 35 zł.
    Zoo Jaworze, cennik: Parking jest płatny. Bilet normalny do Zoo Jaworze kosztuje 48 zł.
