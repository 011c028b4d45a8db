# `maitre test` plays these. They hold for any restaurant.yml.
tests:
  - name: A guest starts a booking, and thinks better of it
    steps:
      - say: I'd like to book a table
        expects: party_size
      - say: never mind
        response: utter_given_up
        book: []
