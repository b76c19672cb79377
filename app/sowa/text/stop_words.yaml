# Words that say nothing about a subject. They also tell the languages apart.
en: >
  a about after again all also am an and any are as at be because been before being between both
  but by can could d did didn do does doesn doing don during each for from had has have having he her here
  hers him his how i if in into is isn it its just ll m many me might more most much must my no nor
  not of off ok okay on once only or other our out over own please re s same shall she should so some
  such t tell than that the their them then there these they this those through to too under
  until up ve very was wasn we were what when where whether which while who whom whose why will with
  would you your
pl: >
  a aby albo ale ani aż bardzo bez bo by być był była było byli były będzie będą ci cię co czego
  czemu czy czym dla dlaczego do dokąd gdy gdzie go i ich ile ilu im iż ja jak jaka jaki jakich
  jakie jakiego jakiej jakim jaką jako je jego jej jest jestem jeszcze jeśli jeżeli już ją kiedy
  kim kogo komu kto która które którego której który których którym którzy którą lub ma mają mam
  mi miał miała mieć mnie mogę moja moje mojego mojej moim może można mu mój na nad nam nas nawet
  nich nie niego niej nim niż o od on ona one oni ono oraz po pod podaj powiedz proszę przed przez
  przy się skąd sobie są swoje swój ta tak taki także tam te tego tej ten też to tu ty tych tylko
  tym tę u w we według więc wszystko z za ze został została zostało że żeby
de: >
  aber auf aus bei das dem den der die ein eine einen es für gibt hat heute ich im ist kann mit
  nach nicht oder sich sind und viel vom von wann war warum was welche welcher wer wie wird wo zu
fr: >
  à au aux avec ce combien comment dans de des du elle en est et il je la le les ou où par pas
  pour pourquoi quand que quel quelle qui quoi sont sur un une
es: >
  al como con cuál cuándo cuánto de del dónde el en es está hay hoy la las los para por que qué
  quién se son su un una y
it: >
  che chi come con cosa da del della di dove è gli il la le nel non oggi per perché qual quale
  quando quanto sono un una
pt: >
  como da das de dos é em está hoje não onde os para por qual quando quanto que quem são um uma
nl: >
  de een het hoe hoeveel ik is met niet op van vandaag voor waar waarom wanneer wat welke wie zijn
cs: >
  a bude co dnes do jak jaká jaké jaký je jsou kde kdo kdy kolik který na nebo pro proč se v ve z
uk: >
  в де до з за і коли на не скільки сьогодні та у хто це чи чому що як яка яке який
ru: >
  в где для из и как какая какой когда кто на не по почему с сегодня сколько что это
