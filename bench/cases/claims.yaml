# Model-written English passages, each with a right answer in English and in Polish.
# Every {right|wrong} gives one more claim with that name or number swapped.
- question: ["How much memory does the card have?", "Ile pamięci ma ta karta?"]
  passage: Nvidia's new card ships with 24 GB of memory and goes on sale in March.
  claims: ["The card from {Nvidia|Intel} has {24|64} GB of memory.", "Karta firmy {Nvidia|Intel} ma {24|64} GB pamięci."]
- question: ["Where is the summit?", "Gdzie odbędzie się szczyt?"]
  passage: Leaders of 27 countries will meet in Vienna on Thursday to discuss energy prices.
  claims: ["The summit of {27|31} countries takes place in {Vienna|Geneva}.", "Szczyt {27|31} państw odbędzie się w {Wiedniu|Genewie}."]
- question: ["Who won the final?", "Kto wygrał finał?"]
  passage: Spain beat England by two goals to one in Sunday's final in Berlin.
  claims: ["{Spain|Italy} won the final in {Berlin|Munich}.", "Finał w {Berlinie|Monachium} wygrała {Hiszpania|Francja}."]
- question: ["How many people were evacuated?", "Ile osób ewakuowano?"]
  passage: About 12,000 residents were evacuated as the fire spread north of Athens.
  claims: ["Roughly {12,000|21,000} people were evacuated near {Athens|Lisbon}.", "W pobliżu {Aten|Lizbony} ewakuowano około {12|21} tysięcy osób."]
- question: ["What did the bank decide?", "Co postanowił bank?"]
  passage: The central bank of Norway cut its main rate to 3.75 percent, the third cut this year.
  claims: ["The bank lowered its rate to {3.75|4.25}%, its {third|fifth} cut this year.", "Bank centralny {Norwegii|Szwecji} obniżył stopę do {3,75|4,25} proc."]
- question: ["How much was the fine?", "Ile wyniosła kara?"]
  passage: Regulators in Ireland fined Meta 1.2 billion euros over data transfers.
  claims: ["{Meta|Google} was fined {1.2|2.4} billion euros.", "{Meta|Google} zapłaci {1,2|2,4} mld euro kary w {Irlandii|Holandii}."]
- question: ["When does the mission launch?", "Kiedy startuje misja?"]
  passage: NASA plans to launch the probe to Jupiter on October 10, with arrival in 2030.
  claims: ["The probe launches on {October|November} {10|19}.", "Sonda wystartuje {10|19} {października|listopada} i doleci w {2030|2034} roku."]
- question: ["How long is the tunnel?", "Jak długi jest tunel?"]
  passage: At 57 kilometres, the Gotthard tunnel in Switzerland is the longest railway tunnel in the world.
  claims: ["The {Gotthard|Brenner} tunnel is {57|75} km long.", "Tunel {Gotarda|Brenner} w {Szwajcarii|Austrii} ma {57|75} km długości."]
- question: ["Who bought the studio?", "Kto kupił studio?"]
  passage: Sony has agreed to buy the game studio for $400 million, the companies said on Monday.
  claims: ["{Sony|Nintendo} bought the studio for ${400|900} million.", "Studio kupiła firma {Sony|Nintendo} za {400|900} mln dolarów."]
- question: ["What is the dose?", "Jaka jest dawka?"]
  passage: Adults may take 500 mg up to four times a day, leaving six hours between doses.
  claims: ["Adults can take {500|800} mg, at most {4|8} times daily.", "Dorośli mogą brać {500|800} mg do {czterech|ośmiu} razy dziennie."]
- question: ["How strong was the earthquake?", "Jak silne było trzęsienie ziemi?"]
  passage: A magnitude 7.4 earthquake struck the east coast of Taiwan early on Wednesday, killing nine people.
  claims: ["The earthquake in {Taiwan|Japan} had a magnitude of {7.4|6.1}.", "Trzęsienie na {Tajwanie|Filipinach} miało magnitudę {7,4|6,1} i zabiło {dziewięć|siedem} osób."]
- question: ["Which city will host the games?", "Które miasto zorganizuje igrzyska?"]
  passage: Brisbane was chosen to host the 2032 Summer Olympics, the third Australian city to do so.
  claims: ["{Brisbane|Perth} will host the {2032|2036} Olympics.", "Igrzyska w {2032|2036} roku zorganizuje {Brisbane|Perth}."]
- question: ["Who wrote the novel?", "Kto napisał tę powieść?"]
  passage: Solaris, published in 1961, is the best-known novel by Stanislaw Lem.
  claims: ["The novel was written by Stanislaw {Lem|Mrozek} in {1961|1971}.", "Powieść została napisana przez Stanisława {Lema|Mrożka} i wydana w {1961|1971} roku."]
- question: ["How high is the mountain?", "Jak wysoka jest ta góra?"]
  passage: Kilimanjaro in Tanzania rises 5,895 metres above sea level.
  claims: ["{Kilimanjaro|Elbrus} is {5,895|4,895} metres high.", "{Kilimandżaro|Elbrus} w {Tanzanii|Kenii} ma {5895|4895} m wysokości."]
- question: ["What is the new minimum wage?", "Ile wyniesie płaca minimalna?"]
  passage: Germany's minimum wage rises to 13.90 euros an hour in January.
  claims: ["It will be {13.90|15.20} euros an hour from {January|July}.", "Od {stycznia|lipca} płaca minimalna w {Niemczech|Belgii} wyniesie {13,90|15,20} euro za godzinę."]
- question: ["Which version fixes the bug?", "Która wersja naprawia błąd?"]
  passage: The crash was fixed in Firefox 131, which Mozilla released on Tuesday.
  claims: ["The bug is fixed in {Firefox|Chrome} {131|128}.", "Błąd naprawiono w {Firefoksie|Chromie} {131|128}."]
- question: ["How many jobs will go?", "Ile osób straci pracę?"]
  passage: Volkswagen will cut 35,000 jobs by 2030 but close no plants.
  claims: ["{Volkswagen|Toyota} plans to shed {35,000|53,000} jobs.", "{Volkswagen|Toyota} zlikwiduje {35|53} tys. miejsc pracy do {2030|2028} roku."]
- question: ["Where was the wreck found?", "Gdzie znaleziono wrak?"]
  passage: Divers found the wreck off Sweden, at a depth of 58 metres, with 100 bottles of champagne aboard.
  claims: ["The wreck lies off {Sweden|Denmark}, {58|85} metres down.", "Wrak znaleziono u wybrzeży {Szwecji|Danii} na głębokości {58|85} metrów."]
- question: ["When is the museum open?", "Kiedy muzeum jest otwarte?"]
  passage: The Louvre opens at 9:00 every day except Tuesday.
  claims: ["It opens at {9|11}:00 daily, apart from {Tuesday|Monday}.", "Muzeum jest otwarte od {9|11}:00 codziennie oprócz {wtorku|poniedziałku}."]
- question: ["Who discovered polonium?", "Kto odkrył polon?"]
  passage: Polonium was discovered in Paris in 1898 by Marie and Pierre Curie.
  claims: ["Marie and Pierre {Curie|Becquerel} discovered it in {1898|1903}.", "Polon odkryli w {Paryżu|Londynie} Maria i Pierre {Curie|Becquerel}."]
- question: ["What is the battery's range?", "Jaki jest zasięg?"]
  passage: Renault quotes a range of 410 km for the larger battery and 300 km for the smaller one.
  claims: ["With the larger battery, the {Renault|Peugeot} covers {410|510} km.", "{Renault|Peugeot} z większą baterią przejeżdża {410|510} km."]
- question: ["How many seats did the party win?", "Ile mandatów zdobyła partia?"]
  passage: Labour won 411 of the 650 seats in Britain's general election.
  claims: ["{Labour|Reform} took {411|311} seats.", "W wyborach w Wielkiej Brytanii partia zdobyła {411|311} z {650|560} mandatów."]
- question: ["Which river flooded?", "Która rzeka wylała?"]
  passage: The Danube burst its banks in Budapest, peaking at 8.3 metres on Saturday.
  claims: ["The {Danube|Rhine} flooded {Budapest|Belgrade}.", "{Dunaj|Ren} wylał w {Budapeszcie|Belgradzie}, osiągając {8,3|9,6} m."]
- question: ["How long does the visa last?", "Jak długo ważna jest wiza?"]
  passage: Canada's visitor visa allows a stay of six months and costs 100 dollars.
  claims: ["You can stay in {Canada|Mexico} for {6|9} months.", "Wiza do {Kanady|Meksyku} pozwala na pobyt przez {sześć|dziewięć} miesięcy."]
