version: "3.1"
nlu:
  - intent: subscribe
    examples: |
      - sign me up for your newsletter
      - can I join your mailing list?
      - I'd like to get your newsletter
      - subscribe me to your e-mails
      - send me your news by e-mail
rules:
  - rule: Start to subscribe
    steps:
      - intent: subscribe
      - action: newsletter_form
      - active_loop: newsletter_form
  - rule: Subscribe
    condition:
      - active_loop: newsletter_form
    steps:
      - action: newsletter_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_subscribed
