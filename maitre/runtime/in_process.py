"""The SDK's actions in this process, with no action server."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from rasa.utils.endpoints import ClientResponseError, EndpointConfig
from rasa_sdk.executor import ActionExecutor
from rasa_sdk.interfaces import ActionExecutionRejection

Watcher = Callable[[str, Exception | None], None]  # told each custom action that ran, and what it raised
crashed: ContextVar[bool] = ContextVar("crashed", default=False)


class InProcessActions(EndpointConfig):
    """Answers as the SDK's action server would."""

    def __init__(self, project: Path, watcher: Watcher) -> None:
        super().__init__(url="in-process", enable_selective_domain=True)
        self._watcher = watcher
        sys.path.insert(0, str(project.resolve()))
        self._executor = ActionExecutor()
        self._executor.register_package("actions")

    def is_built_in(self, name: str) -> bool:
        action = getattr(self._executor.actions.get(name), "__self__", None)
        return type(action).__module__.startswith("maitre.actions.")

    async def request(self, *args: Any, **kwargs: Any) -> Any:
        call, raised = kwargs["json"], None
        try:
            # Through JSON, so that an action shares no object with the tracker. Ours only read it.
            handed = call if self.is_built_in(call["next_action"]) else json.loads(json.dumps(call))
            return json.loads(json.dumps(await self._executor.run(handed)))
        except ActionExecutionRejection as rejection:
            body = {"action_name": rejection.action_name, "error": rejection.message}
            raise ClientResponseError(400, "Rejected", json.dumps(body)) from None
        except Exception as error:
            raised = error
            crashed.set(True)
            raise ClientResponseError(500, "Action failed", repr(error)) from error
        finally:
            self._watcher(call["next_action"], raised)
