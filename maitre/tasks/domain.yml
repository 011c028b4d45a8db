# Added to the domain of a project that declares a task, with the values `task` and `respond_and_task` of `move`.
version: "3.1"

slots:
  job: {type: any, mappings: [{type: custom}]}          # the project's task under way, and its values
  turn_costs: {type: any, mappings: [{type: custom}]}   # what the task counted in this turn

actions:
  - action_task

responses:
  utter_task_what_to_change:
    - text: "What should I change? Or say \"stop\" to leave it."
  utter_task_dropped:
    - text: "All right, I've left that."
  utter_task_was_done:
    - text: "That had gone through already. To undo it, please ring us on {restaurant_phone}."
  utter_task_help:
    - text: "I need a few details for this. At any point you can correct me, or say \"start again\" or \"stop\"."
  utter_task_needs_it:
    - text: "I can't do this without it. You can say \"stop\", and ring our staff on {restaurant_phone}."
  utter_task_noted:
    - text: "I'll add the note “{noted}”."
  utter_task_first:
    - text: "Let's finish this first. Please ask me for the table afterwards."
  utter_task_too_long:
    - text: "That's more than I can keep. Please put it in {most} characters or fewer."
  utter_task_failed:
    - text: "Sorry, something went wrong on my side, and I can't tell whether that went through. Please ring us on {restaurant_phone}."
  utter_task_back_to_the_booking:
    - text: "Now back to your table."
