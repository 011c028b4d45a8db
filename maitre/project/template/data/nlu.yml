# For developers: examples, rules and stories in this folder are added to the built-in bot's.
version: "3.1"
nlu: []
