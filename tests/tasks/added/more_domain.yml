intents: [subscribe]
responses:
  utter_ask_how_often:
    - text: "How often would you like it?"
  utter_subscribed:
    - text: "You'll get it {how_often}."
slots:
  how_often:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: newsletter_form, requested_slot: how_often}]}]
forms:
  newsletter_form:
    required_slots: [how_often]
