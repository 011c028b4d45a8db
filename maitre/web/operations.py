"""For those who run the server: its health, its metrics, and a log line for each request."""

import ipaddress
import time

import prometheus_client as prometheus
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from evaluation.study.log import hashed
from maitre import logs
from maitre.web.health import Health
from maitre.web.tokens import Bearer, require_token

METHODS = ("GET", "HEAD", "POST", "DELETE", "OPTIONS")
SECONDS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20)
POLLED = ("/healthz", "/metrics")
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = prometheus.CollectorRegistry()
        labels = ["method", "route"]
        self.requests = prometheus.Counter(
            "maitre_requests", "Requests answered", [*labels, "status"], registry=registry
        )
        self.seconds = prometheus.Histogram(
            "maitre_request_seconds", "From a request to its reply", labels, registry=registry, buckets=SECONDS
        )
        self.under_way = prometheus.Gauge("maitre_requests_under_way", "Requests not yet answered", registry=registry)
        self.up = prometheus.Gauge("maitre_up", "Whether a part works", ["part"], registry=registry)
        prometheus.ProcessCollector(registry=registry)


class Observed:
    """A route is named by its pattern, never by its path, which may hold a private link."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.monotonic(), None

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        self._metrics.under_way.inc()
        try:
            return await self._app(scope, receive, noting)
        except Exception:
            status = status or 500
            raise
        finally:
            self._metrics.under_way.dec()
            if status:  # Without one, the client left before it had asked.
                self._record(scope, status, time.monotonic() - began)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.requests.labels(method, route, status).inc()
        self._metrics.seconds.labels(method, route).observe(seconds)
        if not (route in POLLED and status == 200):
            facts = {"method": method, "route": route, "status": status, "ms": round(1000 * seconds, 1)}
            if conversation := scope.get("state", {}).get("conversation"):
                facts["conversation"] = conversation
            logs.requests.info("request", extra={"facts": facts})


def operations_routes(health: Health, metrics: Metrics, staff_token: str) -> APIRouter:
    router = APIRouter(tags=["operations"])

    @router.head("/healthz", include_in_schema=False)
    @router.get("/healthz", response_model=dict[str, str])
    async def check_health() -> Response:
        """200 once a message would be answered. Otherwise 503, and the part that fails."""
        parts = await health.parts()
        if all(parts.values()):
            return JSONResponse({"status": "ok"})
        failing = " and ".join(part for part, is_up in parts.items() if not is_up)
        states = {part: "ok" if is_up else "failing" for part, is_up in parts.items()}
        return JSONResponse({"status": "failing", "detail": f"Failing: {failing}. The log says why.", **states}, 503)

    @router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def read_the_metrics(request: Request, bearer: Bearer) -> Response:
        """For Prometheus. From another machine or through a proxy, it takes the staff token."""
        if not _is_from_here(request):
            require_token(bearer, hashed(staff_token), "the staff token")
        for part, is_up in (await health.parts()).items():
            metrics.up.labels(part).set(is_up)
        return Response(prometheus.generate_latest(metrics.registry), media_type="text/plain; version=0.0.4")

    return router


def _is_from_here(request: Request) -> bool:
    try:
        is_loopback = bool(request.client and ipaddress.ip_address(request.client.host).is_loopback)
    except ValueError:
        return False
    return is_loopback and not any(name in request.headers for name in PROXY_HEADERS)
