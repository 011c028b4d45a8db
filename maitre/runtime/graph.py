"""Run a trained model's graph by plain calls. Rasa's own runner has Dask plan it anew for every prediction."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphNode, GraphNodeHook, GraphSchema
from rasa.engine.runner.interface import GraphRunner
from rasa.engine.storage.storage import ModelStorage


class DirectRunner(GraphRunner):
    def __init__(self, schema: GraphSchema, nodes: dict[str, GraphNode]) -> None:
        self._schema, self._nodes = schema, nodes

    @classmethod
    def create(
        cls,
        graph_schema: GraphSchema,
        model_storage: ModelStorage,
        execution_context: ExecutionContext,
        hooks: list[GraphNodeHook] | None = None,
    ) -> DirectRunner:
        nodes = {
            name: GraphNode.from_schema_node(name, node, model_storage, execution_context, hooks)
            for name, node in graph_schema.nodes.items()
        }
        return cls(graph_schema, nodes)

    def run(self, inputs: dict[str, Any] | None = None, targets: list[str] | None = None) -> dict[str, Any]:
        known = dict(inputs or {})
        return dict(self._output(target, known) for target in targets or self._schema.target_names)

    def _output(self, name: str, known: dict[str, Any]) -> tuple[str, Any]:
        if name not in known:
            needs = self._schema.nodes[name].needs.values()
            _, known[name] = self._nodes[name](*(self._output(need, known) for need in needs))
        return name, known[name]
