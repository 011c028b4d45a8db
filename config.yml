recipe: default.v1
assistant_id: maitre
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: maitre.components.IntentClassifier
  - name: maitre.components.ValueReader
  - name: FallbackClassifier
    threshold: 0.3
    ambiguity_threshold: 0.0

policies:
  - name: MemoizationPolicy
    max_history: 2
  - name: RulePolicy
    core_fallback_action_name: utter_acknowledge
