# Model-written. A related question names the text that its evidence must hold.
documents:
  lease.md: |
    # Lease of the flat at the old mill
    The rent is 2,400 PLN a month, due on the tenth day. The deposit is 4,800 PLN.
    Either side may end the lease with three months' notice. Pets need the landlord's written consent.
  boiler manual.md: |
    # Thermex 24 gas boiler
    The water pressure should be between 1.0 and 1.5 bar when cold.

    | Code | Meaning | What to do |
    |--|--|--|
    | F22 | Low water pressure | Open the filling valve |
    | F28 | No ignition | Check the gas tap |

    The warranty lasts five years if the boiler is serviced every year.
  car insurance.txt: |
    Policy for the blue estate car.
    The cover ends on 14 March 2027. The excess for each claim is 500 PLN. Towing is free within 150 km.
  szczepienia.txt: |
    Książeczka zdrowia psa Burka.
    Szczepienie przeciw wściekliźnie wykonano 3 maja 2026. Pies waży 17 kg i ma alergię na kurczaka.
  przepis babci.md: |
    # Sernik babci
    Potrzeba kilograma twarogu i sześciu jajek. Sernik piecze się 70 minut w 170 stopniach.
related:
  How much is my rent?: 2,400
  When does our car insurance end?: 14 March
  Can I keep a cat in my flat?: Pets
  What does F22 mean on the boiler?: filling valve
  What pressure should the Thermex 24 have?: 1.5 bar
  how long is the warranty on my boiler: five years
  How much notice do I have to give to end the lease?: three months
  What is the excess on my policy?: 500 PLN
  Kiedy nasz pies miał szczepienie na wściekliznę?: 3 maja
  Na co Burek ma alergię?: kurczaka
  Ile minut piecze się sernik babci?: 70 minut
  How big was the deposit that we paid?: 4,800
unrelated:
  - Who is the president of France?
  - What is the water temperature in the Baltic Sea today?
  - Write a poem about a blue car
  - What is normal blood pressure?
  - When does the football season end?
  - How do I open a bank account?
  - Why is my laptop so slow?
  - What is the price of gas in Germany?
  - Ile waży słoń afrykański?
  - Jaka będzie pogoda w maju?
  - Mój telefon nie chce się ładować, co robić?
  - How old is the oldest mill in Europe?
