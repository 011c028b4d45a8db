# The pipeline and policies are Maitre's own, unless you give others here.
recipe: default.v1
assistant_id: maitre
language: en

importers:
  - name: maitre.components.Importer   # lays this folder's domain.yml, data/ and tasks over the built-in bot
