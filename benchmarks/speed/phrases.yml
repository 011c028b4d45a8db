# What the benchmark's guests say. Model-written; the names are invented.
given: [Amelia, Oliver, Priya, Tomasz, Grace, Hassan, Freya, Daniel, Mei, Callum, Sofia, Kwame, Hannah, Luca, Aisha,
        George, Niamh, Ravi, Charlotte, Mateo, Elena, Samuel, Yuki, Rhys, Fatima, Henry, Ingrid, Omar, Lucy, Stefan]
family: [Hughes, Patel, Kowalski, Bennett, Okafor, Lindqvist, Murphy, Chen, Fraser, Rossi, Mensah, Whitaker, Khan,
         Dawson, Tanaka, Pritchard, Novak, Ellison, Haddad, Sinclair, Moreno, Atkinson, Sharma, Gallagher, Weber]

hello: [Hello, Hi there, "Good evening", "Hello there!", "Hi", "Good afternoon"]
request:
  - I'd like to book a table
  - Can I make a reservation please?
  - Could I reserve a table?
  - Hi, I want to book a table
  - We'd like to make a booking
  - Book a table please
request_with_party:
  - I'd like to book a table for {party}
  - Can I get a table for {party} people?
  - Could you reserve a table for {party} please
request_with_table:
  - I'd like a table for {party} on {day} at {time}
  - Can I book for {party} people on {day} at {time}?
  - Please reserve a table on {day} at {time} for {party} people
  - Hi, could we have a table for {party} at {time} on {day}?
request_in_full:
  - Please book a table for {party} on {day} at {time}. My name is {name} and my number is {phone}
  - I'd like a table for {party} people on {day} at {time}, under the name {name}, phone {phone}
  - Hi, my name is {name}. Can I book a table for {party} on {day} at {time}? My number is {phone}
party: ["{party}", "{party} people", "There will be {party} of us", "For {party} please", "We are {party}"]
day: ["{day}", "On {day}", "{day} please", "We'd like {day}", "Let's say {day}"]
time: ["{time}", "At {time}", "{time} please", "Let's say {time}", "{time} would be good"]
name: ["{name}", "It's {name}", "My name is {name}", "Put it under {name}", "The name is {name}"]
phone: ["{phone}", "It's {phone}", "My number is {phone}", "You can reach me on {phone}"]
correction:
  - Actually, make it {party} people
  - Sorry, there will be {party} of us
  - No, it's for {party} people
consent: ["Yes", "Yes please", "Yes, that's right", "Yes, go ahead", "That's correct", "Yes, book it"]
thanks: [Thanks, Thank you very much, "Great, thanks!", "Lovely, thank you", "Thanks a lot"]
goodbye: [Bye, Goodbye, "Bye for now", "See you then, bye"]

# One of each of these three makes a question, so that few come twice.
lead_in: ["", "", "Quick question: ", "Also, ", "One thing: ", "Sorry, ", "By the way, ", "Just wondering, "]
question:
  - is there parking nearby
  - where can we leave the car
  - are dogs allowed
  - do you have wheelchair access
  - do you have high chairs
  - is there a dress code
  - can we bring our own wine
  - do you take cash
  - can I pay by card
  - do you have tables outside
  - do you sell gift vouchers
  - do you do takeaway
  - is there wifi
  - what is your address
  - what vegan dishes do you have
  - what desserts are on the menu
  - do you have anything gluten-free on the menu
  - how much is the pork belly
  - what are your opening hours
ending: ["?", "?", "", " please?", ", please?"]
enquiry:
  - What are your opening hours on {day}?
  - Are you open on {day}?
  - What times are free on {day} for {party} people?
