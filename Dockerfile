# tests/durability/test_containers.py runs these steps without Docker, and docs/hosting.md explains them.

FROM python:3.13-slim AS build
WORKDIR /build
RUN python -m venv installer && installer/bin/pip install --quiet uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/bullheads UV_PYTHON_DOWNLOADS=never
# The libraries come first, so that a change to Bullheads alone does not download them again.
COPY pyproject.toml uv.lock ./
RUN installer/bin/uv sync --frozen --no-default-groups --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY src src
RUN installer/bin/uv sync --frozen --no-default-groups --extra postgres --no-editable

FROM python:3.13-slim
COPY --from=build /opt/bullheads /opt/bullheads
# A new volume takes its owner from this folder. 65534 is the user `nobody`.
RUN install -d -m 700 -o 65534 -g 65534 /data
USER 65534:65534
VOLUME /data
WORKDIR /data
ENV PATH=/opt/bullheads/bin:$PATH BULLHEADS_DATABASE=sqlite:////data/bullheads.db
# Compiled code, the bots' and Python's own, is kept so that a restart is quick.
ENV XDG_CACHE_HOME=/data/cache PYTHONPYCACHEPREFIX=/data/cache/python
EXPOSE 6066
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:6066/healthz', trust_env=False).raise_for_status()"]
ENTRYPOINT ["bullheads", "serve", "--no-browser", "--host", "0.0.0.0", "--port", "6066"]
