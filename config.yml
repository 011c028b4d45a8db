recipe: default.v1
assistant_id: maitre
language: en

importers:
  - name: maitre.components.Importer   # adds the tasks that actions/ declares
    built_in: false                    # since domain.yml and data/ here are the built-in bot

pipeline:
  - name: WhitespaceTokenizer
  - name: maitre.components.IntentClassifier
    out_of_scope_threshold: 0.1   # chosen by benchmarks/scope.py
  - name: maitre.components.ValueReader

policies:
  - name: MemoizationPolicy
    max_history: 2
  - name: RulePolicy
    core_fallback_action_name: utter_acknowledge
