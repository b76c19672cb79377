# Model-written questions that need more than one fact, with made-up pages in Markdown.
# `facts` are strings that good evidence holds. `age` is in days.
filler:
  - Readers write to us about $topic more often than about almost anything else, so we sat down and put together everything that we could think of on the subject.
  - Before we get to it, a word about why $topic has been on our minds. It began with a long conversation in the office kitchen that nobody managed to finish.
  - There are many opinions about $topic on the internet, and not all of them are helpful. We have tried to keep this page short and to the point.
  - Our site is free to read and paid for by its readers. If you find it useful, consider telling a friend, or joining the newsletter that goes out on Fridays.
  - Everyone's circumstances differ, and what suits one household will not suit the next. Take what is of use here and leave the rest.
  - We update this page from time to time. If you spot a mistake in what we say about $topic, let us know through the contact form and we will look into it.
  - That is all for now. Browse the archive for more like this, from the first posts that we wrote in a spare room to last season's long reads.
cases:
  - question: Compare the Velox 3 and the Arden S e-bikes
    topic: e-bikes
    facts: [90 km, 120 km, 21 kg, 26 kg, "1,900", "2,450"]
    pages:
      - title: Velox 3 review
        text: |
          ## Specifications
          | Item | Value |
          |--|--|
          | Range | 90 km |
          | Weight | 21 kg |
          | Price | £1,900 |
          ## On the road
          The Velox 3 feels light and turns quickly, though its saddle is hard.
      - title: Arden S long-term test
        text: |
          ## The numbers
          After a year, the Arden S still covers 120 km on a charge. It weighs 26 kg and sells for £2,450.
  - question: What is the difference between a Roth plan and a Harbour plan?
    topic: savings plans
    facts: [taxed when you pay in, taxed when you draw, "7,000", "23,000", age 73]
    pages:
      - title: Savings plans side by side
        text: |
          ## At a glance
          | | Roth plan | Harbour plan |
          |--|--|--|
          | Tax | taxed when you pay in | taxed when you draw |
          | Yearly limit | 7,000 | 23,000 |
      - title: When must you start drawing?
        text: A Harbour plan has to be drawn from age 73, while a Roth plan can be left alone for life.
  - question: Pros and cons of air-source heat pumps in an old house
    topic: heat pumps
    facts: [three units of heat, no gas standing charge, larger radiators, 45 decibels, "£9,000"]
    pages:
      - title: Heat pumps in old houses
        text: |
          ## In favour
          - It gives three units of heat for each unit of electricity
          - There is no gas standing charge
          ## Against
          - Most rooms need larger radiators
          - The outdoor unit hums at about 45 decibels
      - title: What a retrofit costs
        text: Fitting an air-source heat pump to an old house averages £9,000 before grants.
  - question: How do I install Quillbase on Debian?
    topic: Quillbase
    facts: [apt install quillbase-server, quillbase init --data, systemctl enable --now quillbase, port 7410]
    pages:
      - title: Installing Quillbase
        text: |
          ## Debian and Ubuntu
          Install the package:
          ```
          sudo apt install quillbase-server
          ```
          ## First start
          Create the data folder, then start the service:
          ```
          sudo quillbase init --data /var/lib/quillbase
          sudo systemctl enable --now quillbase
          ```
          It listens on port 7410.
          ## Windows
          Download the installer and follow the wizard.
      - title: Why we moved to Quillbase
        text: Quillbase replaced three other tools in our shop, and it runs well on Debian.
  - question: how to bleed a radiator
    topic: radiators
    facts: [Turn the heating off, quarter turn, until water, 1.2 bar]
    pages:
      - title: Bleeding a radiator in five minutes
        text: |
          ## What to do
          1. Turn the heating off and let it cool.
          2. Hold a cloth under the valve.
          3. Open the valve a quarter turn with the key.
          4. Wait until water comes out instead of air, then close it.
      - title: Boiler pressure explained
        text: After you bleed a radiator, check the boiler's gauge and top it up to 1.2 bar.
  - question: How can I renew a Northmark passport online?
    topic: passports
    facts: [digital photo, old passport by post, 88 crowns, three weeks]
    pages:
      - title: Renew your Northmark passport
        text: |
          ## Steps
          1. Sign in to the citizen portal.
          2. Upload a digital photo.
          3. Send your old passport by post.
          ## Fees
          | Way | Fee |
          |--|--|
          | Online | 88 crowns |
          | On paper | 100 crowns |
      - title: Passport waiting times fall
        age: 12
        text: An online renewal of a Northmark passport now takes about three weeks.
  - question: banana bread recipe
    topic: banana bread
    facts: [3 ripe bananas, 250 g flour, 100 g butter, 175°C, 55 minutes]
    pages:
      - title: The only banana bread you need
        text: |
          ## Ingredients
          - 3 ripe bananas
          - 250 g flour
          - 100 g butter
          - 120 g sugar
          - 2 eggs
          ## Method
          1. Heat the oven to 175°C.
          2. Mash the fruit and stir in everything else.
          3. Bake for 55 minutes.
      - title: A short history of banana bread
        text: Banana bread spread in the 1930s, when baking powder became cheap.
  - question: How do I make red lentil soup?
    topic: lentil soup
    facts: [200 g red lentils, 1 litre stock, cumin, 20 minutes, lemon]
    pages:
      - title: Red lentil soup
        text: |
          ## You will need
          - 200 g red lentils
          - 1 onion
          - 1 litre stock
          - 1 teaspoon cumin
          ## Directions
          Soften the onion in oil. Add the rest and simmer for 20 minutes. Blend, and finish with lemon.
  - question: "How to fix ZephyrLockError: database is held by another process"
    topic: Zephyr errors
    facts: [zephyr unlock --stale, lock_timeout = 30, version 4.2]
    pages:
      - title: "ZephyrLockError: database is held by another process"
        text: |
          ## Accepted answer
          A crashed run leaves its lock behind. Remove it:
          ```
          zephyr unlock --stale
          ```
          If two jobs really overlap, let one wait:
          ```
          [database]
          lock_timeout = 30
          ```
      - title: Zephyr release notes
        text: From version 4.2, a ZephyrLockError left by a crash is cleared by itself.
  - question: Brisa dishwasher error E24
    topic: dishwashers
    facts: [does not drain, Clean the filter, drain hose, pump cover]
    pages:
      - title: Brisa dishwasher codes
        text: |
          ## Codes
          | Code | Meaning |
          |--|--|
          | E09 | The heater has failed |
          | E15 | Water in the base |
          | E24 | The machine does not drain |
      - title: Mending E24 yourself
        text: |
          ## Try these in order
          1. Clean the filter.
          2. Straighten the drain hose.
          3. Click the pump cover back into place.
  - question: What's the weather in Oakport this weekend?
    topic: the weather in Oakport
    facts: [14°C, showers, 17°C, sunny, 70 km/h]
    pages:
      - title: Oakport forecast
        age: 0
        text: |
          ## Next days
          | Day | High | Sky |
          |--|--|--|
          | Friday | 12°C | overcast |
          | Saturday | 14°C | showers |
          | Sunday | 17°C | sunny |
      - title: Wind warning for the coast
        age: 0
        text: Gusts of 70 km/h are expected in Oakport on Saturday night.
      - title: Oakport weekend weather
        age: 200
        text: The weather in Oakport this weekend will be hot, with 31°C on both days.
  - question: Will it snow in Highfell tomorrow?
    topic: Highfell
    facts: [15 cm, minus 6, pass will be closed]
    pages:
      - title: Highfell mountain forecast
        age: 0
        text: |
          ## Tomorrow
          Snow from midday, 15 cm by nightfall. Temperatures fall to minus 6.
      - title: Road news
        age: 0
        text: Because of the snow, the Highfell pass will be closed from noon tomorrow.
  - question: Oakport to Millbay ferry timetable
    topic: the ferry
    facts: ["07:15", "12:40", "18:05", no 07:15 sailing on Sundays]
    pages:
      - title: Oakport to Millbay
        text: |
          ## Sailings
          | Leaves Oakport | Arrives Millbay |
          |--|--|
          | 07:15 | 08:00 |
          | 12:40 | 13:25 |
          | 18:05 | 18:50 |

          There is no 07:15 sailing on Sundays.
      - title: Oakport to Stone Isle
        text: The ferry to Stone Isle leaves Oakport at 09:30 and 15:30.
  - question: What are the opening hours of the Millbay museum?
    topic: the Millbay museum
    facts: [closed, 10:00 to 17:00, 10:00 to 20:00, 45 minutes]
    pages:
      - title: Plan your visit to Millbay Museum
        text: |
          ## When we are open
          - Monday: closed
          - Tuesday to Friday: 10:00 to 17:00
          - Weekends: 10:00 to 20:00

          The last entry is 45 minutes before closing.
  - question: What's the news in Oakport today?
    topic: Oakport
    facts: [bridge will close, 4 percent, won the cup]
    pages:
      - title: Harbour bridge to close for repairs
        age: 0
        text: Oakport's harbour bridge will close for six weeks from Monday, the council said.
      - title: Bus fares go up
        age: 0
        text: Bus fares in Oakport rise by 4 percent next month.
      - title: Rovers lift the trophy
        age: 1
        text: Oakport Rovers won the cup last night after extra time.
      - title: Oakport news today
        age: 400
        text: The news in Oakport today is that the old cinema has been sold.
  - question: Latest news on the Northmark rail strike
    topic: the rail strike
    facts: [48 hours, 6 percent, one train in five, refund]
    pages:
      - title: Rail strike to go ahead
        age: 0
        text: Northmark's rail workers will stop for 48 hours from Tuesday. Their union wants a rise of 6 percent.
      - title: What passengers need to know
        age: 1
        text: During the Northmark strike, one train in five will run. Ticket holders can claim a full refund.
