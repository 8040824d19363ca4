# From the repository's root: docker build -f deploy/Dockerfile -t sayso .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sayso \
    && /opt/sayso/bin/pip install --no-cache-dir -c deploy/constraints.txt '.[postgres]'

FROM python:3.11-slim
RUN groupadd --gid 10001 sayso \
    && useradd --uid 10001 --gid 10001 --no-log-init --home-dir /var/lib/sayso --shell /usr/sbin/nologin sayso \
    && install -d -o 10001 -g 10001 -m 700 /var/lib/sayso
COPY --from=build /opt/sayso /opt/sayso
ENV PATH=/opt/sayso/bin:$PATH \
    SAYSO_CONFIG=/var/lib/sayso/sayso.yaml \
    SAYSO_LOG_FORMAT=json
USER 10001:10001
WORKDIR /var/lib/sayso
EXPOSE 8470
# http.client, because urllib would send the check through a proxy that the environment names.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client, sys; c = http.client.HTTPConnection('127.0.0.1', 8470, timeout=4); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
# No shell in between, so SIGTERM reaches the server and it drains.
ENTRYPOINT ["sayso"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8470"]
