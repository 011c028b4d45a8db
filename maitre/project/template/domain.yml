# For developers: intents, slots, forms and responses of your own. They are added to the built-in bot's, and their
# examples and rules go in data/. A response with a built-in name takes that one's place:
#
# responses:
#   utter_goodbye:
#     - text: "Cheerio!"
version: "3.1"
