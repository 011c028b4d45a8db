# The study that home_0005.sql holds.
name: stored
design: within
participants: 4
questionnaire: rating
wording: wording_0005.yml
arms: [{name: ours, mishear: 0.1, confirm_each: true}, {name: theirs, url: "http://127.0.0.1:9/", delay: 1}]
cards:
  - name: supper
    goal: A table for {party_size} on {date}.
    key: {party_size: 2, date: friday}
